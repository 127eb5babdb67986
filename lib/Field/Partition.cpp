//===- Partition.cpp - Which device has which sites -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Partition.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

using namespace uopfield::detail;

Partition::Partition(std::vector<int64_t> extents, int64_t lanes,
                     int64_t numParts)
    : extents(std::move(extents)), lanes(lanes), numParts(numParts),
      strides{1} {
  for (int64_t extent : this->extents)
    strides.push_back(strides.back() * extent);
}

int64_t Partition::getNumGroups() const {
  return llvm::divideCeilSigned(getNumSites(), lanes);
}

Run Partition::getGroups(int64_t part) const {
  auto [share, rest] = std::div(getNumGroups(), numParts);
  auto getFirst = [&](int64_t part) {
    return part * share + std::min(part, rest);
  };
  return {getFirst(part), getFirst(part + 1)};
}

Run Partition::getSites(int64_t part) const {
  Run groups = getGroups(part);
  return {std::min(groups.first * lanes, getNumSites()),
          std::min(groups.end * lanes, getNumSites())};
}

int64_t Partition::findPart(int64_t group) const {
  return *llvm::partition_point(llvm::seq(numParts), [&](int64_t part) {
    return getGroups(part).end <= group;
  });
}

namespace {
/// Bounds on how far a neighbour's number is from a site's, around the ring.
struct Distances {
  int64_t backward = 0, forward = 0;
  /// The two share an aligned block of this many sites.
  int64_t block = 1;
};
} // namespace

static Distances getDistances(const Partition &partition,
                              const Offset &offset) {
  Distances distances;
  for (auto [dimension, steps, extent] :
       llvm::enumerate(offset, partition.extents)) {
    if (steps == 0)
      continue;
    int64_t stride = partition.getStride(dimension);
    distances.block = stride * extent;
    // The slowest dimension wraps as the ring does, so one way round will do.
    bool isRing = distances.block == partition.getNumSites();
    bool isAhead = 2 * steps <= extent;
    if (!isRing || isAhead)
      distances.forward += steps * stride;
    if (!isRing || !isAhead)
      distances.backward += (extent - steps) * stride;
  }
  return distances;
}

Reach Partition::getReach(int64_t part, llvm::ArrayRef<Offset> offsets) const {
  Run sites = getSites(part);
  int64_t own = getGroups(part).size(), others = getNumGroups() - own;
  Reach reach{.interior = {0, own}};
  if (own == 0 || others == 0)
    return reach;
  // A way round the ring may cross the last group's padding.
  int64_t padding = getNumGroups() * lanes - getNumSites();
  auto countGroups = [&](int64_t count) {
    return count == 0 ? 0 : llvm::divideCeilSigned(count + padding, lanes);
  };
  for (const Offset &offset : offsets) {
    auto [backward, forward, block] = getDistances(*this, offset);
    int64_t before = backward, after = forward;
    if (block != getNumSites()) {
      before = std::min(before, sites.first % block);
      after = std::min(after, llvm::mod(-sites.end, block));
    }
    reach.before = std::max(reach.before, countGroups(before));
    reach.after = std::max(reach.after, countGroups(after));
    reach.interior = reach.interior.intersect(
        {before == 0 ? 0 : countGroups(backward),
         after == 0 ? own : own - countGroups(forward)});
  }
  if (reach.countGroups() > others) {
    reach.before = 0;
    reach.after = others;
  }
  return reach;
}
