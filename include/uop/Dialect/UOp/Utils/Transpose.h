//===- Transpose.h - Transposes in registers --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_UTILS_TRANSPOSE_H
#define UOP_DIALECT_UOP_UTILS_TRANSPOSE_H

#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace mlir::uop {

/// Builds a vector of the same lane of several others by a tree of shuffles.
/// Each level keeps the aligned block of columns around that lane, so the trees
/// of neighbouring lanes share their nodes, and together make a transpose.
LogicalResult transposeInRegisters(vector::FromElementsOp op,
                                   PatternRewriter &rewriter);

} // namespace mlir::uop

#endif // UOP_DIALECT_UOP_UTILS_TRANSPOSE_H
