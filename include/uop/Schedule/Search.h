//===- Search.h - Schedules near the default --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_SCHEDULE_SEARCH_H
#define UOP_SCHEDULE_SEARCH_H

#include "uop/Schedule/Schedule.h"

#include <random>
#include <set>

namespace mlir::uop {

/// Proposes schedules for one kernel by overruling the cost model's choices.
/// From the best so far it changes one choice at a time, the model's favourites
/// first, and then several at random.
class ScheduleSearch {
public:
  /// `kernel` and `target` must outlive it.
  ScheduleSearch(KernelOp kernel, const Target &target);

  /// Returns a legal schedule that it has not proposed before, or null.
  ScheduleAttr propose();
  /// Goes on from the last proposal.
  void accept() { best = last; }

private:
  ScheduleAttr plan(Choices::Ranks ranks);

  KernelOp kernel;
  const Target &target;
  Choices best, last;
  std::set<Choices::Ranks> planned;
  DenseSet<Attribute> proposed;
  std::minstd_rand random;
};

} // namespace mlir::uop

#endif // UOP_SCHEDULE_SEARCH_H
