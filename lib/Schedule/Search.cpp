//===- Search.cpp - Schedules near the default ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Schedule/Search.h"

using namespace mlir;
using namespace mlir::uop;

ScheduleSearch::ScheduleSearch(KernelOp kernel, const Target &target)
    : kernel(kernel), target(target), proposed{kernel.getScheduleAttr()} {}

/// Returns null if the schedule is not new.
ScheduleAttr ScheduleSearch::plan(Choices::Ranks ranks) {
  std::erase_if(ranks, [](const auto &entry) { return entry.second == 0; });
  if (!planned.insert(ranks).second)
    return {};
  last = {std::move(ranks), {}};
  ScopedDiagnosticHandler silence(kernel.getContext(), [](Diagnostic &) {});
  ScheduleAttr schedule = chooseSchedule(kernel, target, &last);
  if (last.ranks.empty())
    best = last;
  return proposed.insert(schedule).second ? schedule : ScheduleAttr();
}

ScheduleAttr ScheduleSearch::propose() {
  // The kernel may have come with another schedule than the model's own.
  if (ScheduleAttr schedule = plan({}))
    return schedule;
  if (best.counts.empty())
    return {};

  unsigned most = *llvm::max_element(llvm::make_second_range(best.counts));
  for (unsigned rank : llvm::seq(most)) {
    for (auto [name, count] : best.counts) {
      Choices::Ranks ranks = best.ranks;
      ranks[name] = std::min(rank, count - 1);
      if (ScheduleAttr schedule = plan(std::move(ranks)))
        return schedule;
    }
  }

  constexpr unsigned kAttempts = 32, kMostChanges = 3;
  for (unsigned attempt = 0; attempt != kAttempts; ++attempt) {
    Choices::Ranks ranks = best.ranks;
    for (unsigned change = 0; change != kMostChanges; ++change) {
      auto [name, count] = best.counts.begin()[random() % best.counts.size()];
      ranks[name] = random() % count;
    }
    if (ScheduleAttr schedule = plan(std::move(ranks)))
      return schedule;
  }
  return {};
}
