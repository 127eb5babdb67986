//===- Patterns.h - The parts of uop-legalize -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_DIALECT_UOP_TRANSFORMS_LEGALIZE_PATTERNS_H
#define UOP_LIB_DIALECT_UOP_TRANSFORMS_LEGALIZE_PATTERNS_H

#include "mlir/IR/PatternMatch.h"
#include "uop/Dialect/UOp/IR/UOp.h"
#include "uop/Target/Target.h"

namespace mlir::uop {

/// Pattern benefits. When several match an op, it is first cut into lanes, then
/// given a type that the target computes in, and only then expanded.
constexpr unsigned kScalarize = 3, kPromote = 2;

/// Answers each `uop.query`, and leaves only the warp ops that `target` has.
LogicalResult legalizeSimtOps(KernelOp kernel, const Target &target);

/// Replaces each `uop.check`. In a kernel whose threads may have to stop, it
/// becomes asserts.
void lowerChecks(KernelOp kernel, const Target &target);

/// Replaces each `uop.assert`, and has a `guarded` kernel test for an earlier
/// failure.
void lowerAsserts(KernelOp kernel, const Target &target);

/// Returns integers as the i64s that a message takes.
SmallVector<Value> widenMessageValues(OpBuilder &builder, Location loc,
                                      ValueRange values);

void createFailIf(OpBuilder &builder, Location loc, Value fails,
                  StringRef message, ValueRange values);

/// Joins the scalar accesses of one lane that lie in a row.
void joinRuns(KernelOp kernel, const Target &target);

/// Gives each buffer one dimension, and each access a row-major offset.
void flattenBuffers(KernelOp kernel, const Target &target);

/// Splits each offset into a part for each enclosing loop, and a constant.
void splitOffsets(KernelOp kernel);

/// Keeps integer divisions from trapping on what a gated-off lane holds.
void populateDivisionGuardPatterns(RewritePatternSet &patterns);

/// Expands the arith and math ops that C lacks.
void populateArithmeticPatterns(RewritePatternSet &patterns);

/// Converts between f32 and f64 by integer arithmetic.
void populateDoubleAsBitsPatterns(RewritePatternSet &patterns);

/// Computes narrow floats in f32, and expands the conversions that `target`
/// lacks.
void populateNarrowFloatPatterns(RewritePatternSet &patterns,
                                 const Target &target);

/// Joins pairs of conversions whose results share a word of a vector.
void populatePairedConversionPatterns(RewritePatternSet &patterns);

/// Spells out the f32 ops of the math dialect that `functions` names.
void populateMathLibraryPatterns(RewritePatternSet &patterns,
                                 ArrayRef<StringRef> functions);

/// Chooses how `target` computes each math function.
void populateMathPatterns(RewritePatternSet &patterns, const Target &target);

/// Leaves only the vector ops and accesses that `target` has.
void populateVectorPatterns(RewritePatternSet &patterns, const Target &target);

/// Replaces an elementwise op on vectors by one op for each lane.
LogicalResult scalarize(Operation *op, PatternRewriter &rewriter);

} // namespace mlir::uop

#endif // UOP_LIB_DIALECT_UOP_TRANSFORMS_LEGALIZE_PATTERNS_H
