//===- Ordering.h - Which accesses precede which --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One access precedes another if one thread makes both, if a barrier lies
// between them, or if a chain of fences and atomics leads from one to the
// other. The order in which the interpreter happens to run threads counts for
// nothing.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_INTERPRETER_ORDERING_H
#define UOP_LIB_INTERPRETER_ORDERING_H

#include "uop/Dialect/UOp/IR/UOp.h"

#include <memory>

namespace mlir::uop::interp {

using Time = uint64_t;

/// A thread at some time.
struct Moment {
  /// Barriers do not order a producer, so it counts as another workgroup.
  static constexpr uint32_t kProducerBit = 1U << 31;

  Time time = 0;
  uint32_t workgroup = 0;
  uint32_t thread = 0;
};

/// For some threads, warps and workgroups, a time before which all that they
/// did is known to be past. A clock never changes, and null knows nothing.
using Clock = std::shared_ptr<const DenseMap<uint64_t, Time>>;

/// What atomics have left at one element: a clock for each workgroup, and one
/// for the device.
using Releases = DenseMap<int64_t, Clock>;

/// What one thread knows to be past.
class Ordering {
public:
  enum class Team { Thread, Warp, Workgroup };

  Ordering() = default;
  Ordering(uint32_t workgroup, uint32_t thread, uint32_t warpSize)
      : workgroup(workgroup), thread(thread), warpSize(warpSize) {}

  Moment at(Time now) const { return {now, workgroup, thread}; }
  bool isSelf(const Moment &moment) const {
    return moment.workgroup == workgroup && moment.thread == thread;
  }
  /// Whether `moment` precedes what the thread does next.
  bool follows(const Moment &moment) const {
    if (moment.workgroup == workgroup &&
        (moment.time < lastBarrier || moment.thread == thread ||
         (moment.time < lastWarpBarrier &&
          moment.thread / warpSize == thread / warpSize)))
      return true;
    return known && hasLearnt(moment);
  }

  /// `now` must be later than all that has happened.
  static void passBarrier(ArrayRef<Ordering *> members, Team team, Time now);
  void passFence(FenceScope scope, Time now);
  /// Adds to `clock` all that precedes `now` in this thread.
  void release(Clock &clock, Time now) const;
  void acquire(const Clock &clock);
  /// Trades knowledge with the element that the thread updates atomically.
  void passAtomic(Releases &releases);

private:
  uint64_t getKey(Team team, const Moment &member) const;
  bool hasLearnt(const Moment &moment) const;

  uint32_t workgroup = 0, thread = 0, warpSize = 1;
  Time lastBarrier = 0, lastWarpBarrier = 0;
  Clock known;

  struct Scope {
    /// What the thread knew at its last fence of this scope or a wider one.
    Clock released;
    /// What its atomics have found, and the next such fence will make known.
    SmallVector<Clock, 0> found;
  };
  Scope block, device;
};

} // namespace mlir::uop::interp

#endif // UOP_LIB_INTERPRETER_ORDERING_H
