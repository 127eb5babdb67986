//===- Legality.h - What schedule steps may rely on -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_SCHEDULE_LEGALITY_H
#define UOP_LIB_SCHEDULE_LEGALITY_H

#include "uop/Schedule/Schedule.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlir::uop {

/// Returns the reason why a step is not legal.
template <typename... Arguments>
llvm::Error refuse(const char *format, Arguments &&...arguments) {
  return llvm::createStringError(
      llvm::formatv(format, std::forward<Arguments>(arguments)...));
}

/// Marks each buffer argument that `kernel` only reads.
void markReadOnlyArguments(KernelOp kernel);

/// Makes a `reduce` axis of each `loop` axis whose points may depend on each
/// other through memory. Returns whether the kernel has such dependences.
bool markSerialAxes(KernelOp kernel);

/// Whether `op` is a range outside which its kernel has no effect. Threads can
/// then take its independent points, whatever order each needs within.
bool holdsAllEffects(AxisOpInterface op);

/// Whether the points of `axis` in `op` must run in order.
bool isSerial(AxisOpInterface op, AxisAttr axis);

/// Returns the target's best instruction for `reduce`, if that is a sum of
/// narrow products.
std::optional<PackedKind> findPackedKind(ReduceOp reduce, const Target &target);

/// A value as each of two ops computes it, and the instructions that takes.
struct CommonValue {
  Value first, second;
  int64_t work = 0;
};

/// Returns the dearest such value of two ops that run over the same points.
CommonValue findCommonValue(AxisOpInterface first, AxisOpInterface second);

/// Has the maxima directly inside `range` compare their terms unscaled, where
/// only approximate exponentials depend on them.
void takeScalesOutOfMaxima(RewriterBase &rewriter, RangeOp range);

} // namespace mlir::uop

#endif // UOP_LIB_SCHEDULE_LEGALITY_H
