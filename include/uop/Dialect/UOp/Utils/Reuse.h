//===- Reuse.h - How a reduce shares its loads ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_UTILS_REUSE_H
#define UOP_DIALECT_UOP_UTILS_REUSE_H

#include "uop/Dialect/UOp/IR/UOp.h"
#include "llvm/ADT/SmallBitVector.h"

namespace mlir::uop {

/// The axes around some loads, sorted as those of a matmul. The `left` loads
/// are reused along the columns, and the `right` ones along the rows.
struct Reuse {
  /// The columns are the axes that behave as the last one with any reuse does.
  Reuse(ValueRange axes, ArrayRef<Operation *> loads);

  /// Returns how often the less reused side is read.
  int64_t countLeast() const;

  SmallVector<Value> batch, rows, columns;
  llvm::SmallBitVector left, right;
};

} // namespace mlir::uop

#endif // UOP_DIALECT_UOP_UTILS_REUSE_H
