//===- Checks.h - Building checks -----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_UTILS_CHECKS_H
#define UOP_DIALECT_UOP_UTILS_CHECKS_H

#include "uop/Dialect/UOp/Utils/Utils.h"

namespace mlir::uop {

/// Marks a range in which each coordinate has been checked to lie in its
/// dimension.
constexpr StringLiteral kInsideAttrName = "uop.inside";

bool isIntegerDivision(Operation *op);

/// Whether `op` is an integer division whose divisor may be zero.
bool needsDivisorCheck(Operation *op);

/// Whether `coordinate` is proven to lie in `extent`. `math` keeps what this
/// learns of the values' ranges.
bool isInside(IndexMath &math, AffineExpr coordinate, AffineExpr extent);

/// Returns a gate that is on if none of `sizes` is 0; null if none can be.
Value createNonEmptyGate(OpBuilder &builder, Location loc,
                         ArrayRef<AffineExpr> sizes);

/// Builds a check that fails only where `gate`, which may be null, is on and
/// the axes around it have a point.
Value createCheck(OpBuilder &builder, Location loc, CheckKind kind, Value value,
                  Value other, Value gate);

/// Removes a check that cannot fail, which fusion may have brought to light.
LogicalResult removeProvenCheck(CheckOp op, PatternRewriter &rewriter);

/// Has `division` take its divisor through a check.
void checkDivisor(OpBuilder &builder, Operation *division, Value gate);

/// Returns the op whose regions `use` decides to run or not, if there is one.
Operation *getControlledOp(OpOperand &use);

/// Adds to `values` all that are computed from them, or chosen by them. Memory
/// is not followed.
void addDerivedValues(SetVector<Value> &values);

/// Returns the values that depend on memory or on scalar arguments.
SetVector<Value> findDataDependentValues(KernelOp kernel);

} // namespace mlir::uop

#endif // UOP_DIALECT_UOP_UTILS_CHECKS_H
