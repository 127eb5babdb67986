//===- Lifetimes.h - Which tensors can share a buffer ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIFETIMES_H
#define UOP_LIFETIMES_H

#include "mlir/IR/Operation.h"

namespace mlir::uop {

/// Whether `op` may run during or after `point`, in one pass through the loops
/// around both.
bool mayFollow(Operation *op, Operation *point);

/// Whether nothing reads the elements of a value during or after this use.
bool isLastUse(OpOperand &use);

/// Follows `tensor` back through the ops that build it in a destination, to the
/// first tensor that is not so built. All have one shape.
Value findDestination(Value tensor);

/// Whether the loop's block argument `carried` is built in itself each time.
bool isOwnDestination(BlockArgument carried);

} // namespace mlir::uop

#endif // UOP_LIFETIMES_H
