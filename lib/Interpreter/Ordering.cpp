//===- Ordering.cpp - Which accesses precede which ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Ordering.h"

using namespace mlir;
using namespace mlir::uop;
using namespace mlir::uop::interp;

using Times = DenseMap<uint64_t, Time>;

static constexpr int64_t kDevice = -1;

/// Adds what `other` knows to `clock`.
static void learn(Clock &clock, const Clock &other) {
  if (!clock)
    clock = other;
  if (!other || clock == other || llvm::all_of(*other, [&](const auto &entry) {
        return entry.second <= clock->lookup(entry.first);
      }))
    return;
  Times times = *clock;
  for (auto [key, time] : *other)
    times[key] = std::max(times.lookup(key), time);
  clock = std::make_shared<Times>(std::move(times));
}

uint64_t Ordering::getKey(Team team, const Moment &member) const {
  uint32_t number = team == Team::Thread ? member.thread
                    : team == Team::Warp ? member.thread / warpSize
                                         : 0;
  return uint64_t{member.workgroup} << 32 | number << 2 |
         llvm::to_underlying(team);
}

bool Ordering::hasLearnt(const Moment &moment) const {
  for (Team team : {Team::Thread, Team::Warp, Team::Workgroup})
    if (moment.time < known->lookup(getKey(team, moment)))
      return true;
  return false;
}

void Ordering::passBarrier(ArrayRef<Ordering *> members, Team team, Time now) {
  Clock pooled;
  for (Ordering *member : members)
    learn(pooled, member->known);
  for (Ordering *member : members) {
    member->known = pooled;
    (team == Team::Warp ? member->lastWarpBarrier : member->lastBarrier) = now;
  }
}

void Ordering::release(Clock &clock, Time now) const {
  Moment self = at(now);
  learn(clock, known);
  learn(clock, std::make_shared<Times>(
                   Times{{getKey(Team::Thread, self), now},
                         {getKey(Team::Warp, self), lastWarpBarrier},
                         {getKey(Team::Workgroup, self), lastBarrier}}));
}

void Ordering::acquire(const Clock &clock) { learn(known, clock); }

void Ordering::passFence(FenceScope scope, Time now) {
  auto acquireAll = [&](Scope &from) {
    for (const Clock &clock : std::exchange(from.found, {}))
      acquire(clock);
  };
  acquireAll(block);
  if (scope == FenceScope::Device)
    acquireAll(device);

  release(block.released, now);
  if (scope == FenceScope::Device)
    device.released = block.released;
}

void Ordering::passAtomic(Releases &releases) {
  auto trade = [&](Scope &scope, int64_t key) {
    Clock left = releases.lookup(key);
    if (left && !llvm::is_contained(scope.found, left))
      scope.found.push_back(left);
    if (scope.released)
      learn(releases[key], scope.released);
  };
  trade(block, workgroup);
  trade(device, kDevice);
}
