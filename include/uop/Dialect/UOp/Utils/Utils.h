//===- Utils.h - Queries and edits that passes share ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_UTILS_UTILS_H
#define UOP_DIALECT_UOP_UTILS_UTILS_H

#include "mlir/IR/IRMapping.h"
#include "mlir/IR/PatternMatch.h"
#include "uop/Dialect/UOp/IR/IndexMath.h"

namespace mlir::uop {

//===----------------------------------------------------------------------===//
// Axes
//===----------------------------------------------------------------------===//

/// Returns an id that no axis under `root` has, nor any above it.
unsigned getFreeAxisId(Operation *root);

/// Returns the most points that these axes can have together.
int64_t countPoints(ArrayRef<AxisAttr> axes);

/// Returns what cost models should take the points of these axes to be.
int64_t estimatePoints(ValueRange axes);
inline int64_t estimatePoints(AxisOpInterface op) {
  return estimatePoints(op.getAxisValues());
}

/// Returns the extent of the axis that `value` counts along.
inline AffineExpr getSize(Value value) { return getAxisOf(value).getSize(); }

/// Returns the same of an axis that is not dynamic.
inline int64_t getExtent(Value value) { return getAxisOf(value).getExtent(); }

/// Returns where the axis with this id stands in `op`.
std::optional<unsigned> findAxis(AxisOpInterface op, unsigned id);

/// Returns the values of the axes around `op`, outermost first.
SmallVector<Value> getEnclosingAxes(Operation *op);

void setAxes(AxisOpInterface op, ArrayRef<AxisAttr> axes);

/// Gives `op` new axes. `oldValues` has each old axis as a function of them.
void replaceAxes(RewriterBase &rewriter, AxisOpInterface op,
                 ArrayRef<AxisAttr> axes, ArrayRef<AffineExpr> oldValues);

/// Puts the axes in the order of `positions`.
void permuteAxes(RewriterBase &rewriter, AxisOpInterface op,
                 ArrayRef<unsigned> positions);

/// Replaces one axis by its digits, the most significant first.
void splitAxis(RewriterBase &rewriter, AxisOpInterface op, unsigned position,
               ArrayRef<AxisAttr> digits);

/// Replaces two axes by one that stands where `inner` does and has the id and
/// kind of `outer`.
void mergeAxes(RewriterBase &rewriter, AxisOpInterface op, unsigned outer,
               unsigned inner);

/// Rounds an extent up. The new points store nothing and add no term.
void padAxis(RewriterBase &rewriter, AxisOpInterface op, unsigned position,
             int64_t multiple);

/// Makes an extent `size`, which is never less, in the same way.
void extendAxis(RewriterBase &rewriter, AxisOpInterface op, unsigned position,
                AffineExpr size);

/// Has the points of `axis` at which `gate` is off store nothing, read nothing
/// of their own and add no term.
void gatePoints(RewriterBase &rewriter, AxisOpInterface op, Value axis,
                Value gate);

/// Removes an axis of a range or reduce, whose uses take `value`.
void eraseAxis(RewriterBase &rewriter, AxisOpInterface op, unsigned position,
               Value value);

/// Removes the axes that have one point. Fails if there is none.
LogicalResult dropUnitAxes(RewriterBase &rewriter, AxisOpInterface op);

/// Moves the axes of `range` from `position` on, with its body, into a new
/// range inside it. Returns the new range.
RangeOp nestRange(RewriterBase &rewriter, RangeOp range, unsigned position);

/// Returns the digits of `number` in the given radices, the most significant
/// first. The first digit is not wrapped.
SmallVector<AffineExpr> getDigits(AffineExpr number,
                                  ArrayRef<AffineExpr> radices);

/// Returns one axis of `kind` for each size, numbered from `firstId`.
SmallVector<AxisAttr> getAxes(AxisKind kind, ArrayRef<AffineExpr> sizes,
                              unsigned firstId = 0);

/// Allocates a buffer in a host function.
Value createAlloc(OpBuilder &builder, Location loc, MemRefType type);

/// Returns `buffer` as a buffer of `type`, which has as many elements.
Value createReshape(OpBuilder &builder, Location loc, Value buffer,
                    MemRefType type);

//===----------------------------------------------------------------------===//
// Bodies
//===----------------------------------------------------------------------===//

/// What changes when some values do, through data or through memory.
class Dependents {
public:
  explicit Dependents(ValueRange roots);
  bool contains(Value value) const { return values.contains(value); }
  /// Whether `op`, or an op inside it, uses a dependent value.
  bool contains(Operation *op) const { return ops.contains(op); }

private:
  DenseSet<Value> values;
  DenseSet<Operation *> ops;
};

/// Whether an op before `op` in its block has an effect.
bool followsWrite(Operation *op);

/// Returns the ops inside `scope` that `values` need, definitions first. The
/// search stops at values that `known` maps.
SmallVector<Operation *> getSlice(ValueRange values, Operation *scope,
                                  const IRMapping &known = {});

/// Clones the slice of `values` inside `scope`, and returns their copies.
SmallVector<Value> cloneSlice(OpBuilder &builder, ValueRange values,
                              Operation *scope, IRMapping &mapping);

/// Builds a tile of `value`, which ops inside `scope` compute from `axes`. The
/// tile's own axes are placeholders, numbered from `firstId`.
StageOp createStageOf(OpBuilder &builder, Value value, ArrayRef<Value> axes,
                      Operation *scope, Space space, unsigned firstId);

/// Returns the distance, in elements, between what `access` touches at
/// neighbouring points of `axis`, if that is the same within each run of
/// `width` points.
AffineExpr getRunStep(AccessOpInterface access, Value axis, int64_t width);

/// Returns the same if it is a constant.
std::optional<int64_t> getRunStride(AccessOpInterface access, Value axis,
                                    int64_t width);

/// Orders `axes` as the largest buffer that `ops` load lays them out.
void sortByStride(MutableArrayRef<Value> axes, ArrayRef<Operation *> ops);

/// Returns the length of a vector type, and 1 for any other.
int64_t countLanes(Type type);

/// A scalar, or a null value, stands for itself in every lane.
Value getLane(OpBuilder &builder, Location loc, Value value, int64_t lane);

/// Keeps `op` from touching memory, trapping or failing where `gate` is off.
void applyGate(RewriterBase &rewriter, Operation *op, Value gate);

/// Returns the value that a combiner leaves any other unchanged by.
Value createIdentity(OpBuilder &builder, Location loc,
                     vector::CombiningKind kind, Type type);

/// Returns the accumulators of `reduce` after they take in `terms`.
SmallVector<Value> createCombine(OpBuilder &builder, ReduceOp reduce,
                                 ValueRange accumulators, ValueRange terms);

/// Replaces `reduce` by a range that carries its accumulators.
RangeOp lowerToRange(RewriterBase &rewriter, ReduceOp reduce);

/// Builds the sum of `term`, a value inside `reduce`, over `axes`, which stand
/// for those of `reduce`.
ReduceOp createSumOf(OpBuilder &builder, Value term, ReduceOp reduce,
                     ArrayRef<AxisAttr> axes);

/// Returns the two factors of a reduce that is one sum of products, with any
/// widening of them looked through.
std::optional<std::array<OpOperand *, 2>> matchSumOfProducts(ReduceOp reduce);

/// Returns a plainer value that equals the result of `op`, a cast, comparison
/// or choice of integers that are affine in indices; or null.
Value recoverIndex(OpBuilder &builder, Operation *op);
void populateRecoverIndexPatterns(RewritePatternSet &patterns);

/// Returns a rough count of the instructions that one run of `op` takes.
int64_t estimateWork(Operation *op);

//===----------------------------------------------------------------------===//
// Drivers
//===----------------------------------------------------------------------===//

/// The categories of remarks.
constexpr StringLiteral kFusionRemarks = "uop-fusion",
                        kMatrixRemarks = "uop-matrix-unit";

/// Tells whoever asked for remarks why an optimization was not done.
void remarkMissed(Location loc, StringRef category, const Twine &reason);

/// Applies `patterns` together with the dialect's simplifications.
LogicalResult applyWithSimplifications(Operation *root,
                                       RewritePatternSet patterns);

/// The same for the inside of an op that is not isolated from above.
void simplifyInside(Operation *root, RewritePatternSet patterns);

/// Adds patterns that remove axes of one point, and ops that have no axes.
void populateTrivialAxisPatterns(RewritePatternSet &patterns);

/// Folds, simplifies indices and gates, and removes dead ops.
void simplify(Operation *root);

/// Eliminates common subexpressions.
void mergeEqualOps(Operation *root);

/// Moves each pure op out of the loops that it does not depend on, and merges
/// equal ones.
void hoistAndMerge(Operation *root);

} // namespace mlir::uop

#endif // UOP_DIALECT_UOP_UTILS_UTILS_H
