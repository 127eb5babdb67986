//===- Sizes.h - Sizes that are known only at run time --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A run-time size is an affine symbol: `s0`, `s1` and so on. It has no operand,
// so attributes and types can hold it, and it means the same in a host function
// and in every kernel that the function launches.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_SIZES_H
#define UOP_DIALECT_UOP_IR_SIZES_H

#include "uop/Dialect/UOp/IR/UOp.h"

namespace mlir::uop {

/// The largest run-time size. With any padding it still fits 32 bits.
constexpr int64_t kMaxSize = 2'000'000'000;

/// Returns a map with as many symbols as `results` need.
AffineMap getIndexMap(unsigned numDims, ArrayRef<AffineExpr> results,
                      MLIRContext *context);

/// Returns the canonical form of an expression of sizes.
AffineExpr simplifySize(AffineExpr size);

AffineExpr multiplySizes(ArrayRef<AffineExpr> sizes, MLIRContext *context);

/// Returns `size` if it is a constant.
std::optional<int64_t> getStaticSize(AffineExpr size);

/// Whether `expr` mentions a run-time size.
bool hasSize(AffineExpr expr);

/// Returns the largest number that is known to divide `size`; 0 if it is 0.
int64_t getSizeDivisor(AffineExpr size);

/// Returns `size` where symbol `i` is `values[i]`. Sums and products saturate.
int64_t evaluateSize(AffineExpr size, function_ref<int64_t(unsigned)> values);

/// Returns what cost models should take `size` to be, at `op`: at least 1.
int64_t estimateSize(AffineExpr size, Operation *op);

/// Returns the extents of a buffer.
SmallVector<AffineExpr> getSizes(MemRefType type);

/// Returns the extents of a buffer or tile; none for a scalar. Those of a tile
/// in global space are its stage's, and those of any other are static.
SmallVector<AffineExpr> getSizes(Value value);

MemRefType getBufferType(ArrayRef<AffineExpr> sizes, Type elementType,
                         Attribute space = {});

/// Returns the numbers of the sizes that `root` mentions, in rising order.
SmallVector<unsigned> findSizes(Operation *root);

/// Replaces each expression in the attributes and types under `root`.
void replaceSizes(Operation *root,
                  function_ref<AffineExpr(AffineExpr)> replace);

} // namespace mlir::uop

#endif // UOP_DIALECT_UOP_IR_SIZES_H
