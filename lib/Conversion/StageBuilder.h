//===- StageBuilder.h - Builds the stage for each tensor ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_CONVERSION_STAGEBUILDER_H
#define UOP_LIB_CONVERSION_STAGEBUILDER_H

#include "Shapes.h"
#include "Stages.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

namespace mlir::linalg {
class LinalgOp;
} // namespace mlir::linalg

namespace mlir::uop {

/// Keeps track of what stands for each value of the original function, and
/// builds the stages that compute them.
class StageBuilder : public OpBuilder {
public:
  /// Gives the elements of a stage's tiles at some coordinates.
  using Elements = function_ref<SmallVector<Value>(ArrayRef<AffineExpr>)>;
  using Element = function_ref<Value(ArrayRef<AffineExpr>)>;

  StageBuilder(MLIRContext *context, Shapes::ReadOnHost readOnHost)
      : OpBuilder(context), math(context),
        shapes(*this, std::move(readOnHost)) {}

  /// Records the tile, buffer or scalar that holds `original`.
  void bind(Value original, Value source) { sources[original] = source; }

  /// Builds a stage of `shape`, which must not be empty.
  StageOp createStage(Location loc, ArrayRef<AffineExpr> shape,
                      TypeRange elementTypes, Elements elements);
  /// Builds a range over `shape`; none if that is empty.
  RangeOp createRange(Location loc, ArrayRef<AffineExpr> shape,
                      function_ref<void(ArrayRef<AffineExpr>)> body);
  /// Builds a range that runs `op`, for which `isScalarNest` holds, and leaves
  /// its results in their `buffers`. Those of tensors hold their first values.
  void createNest(Operation *op, const IRMapping &buffers);
  /// Defines the tensor or scalar `original` by its elements.
  void define(Value original, Element element);
  /// Builds a range that runs the asserts which `copyBody` copies, for each
  /// point of `shape`. Anywhere else they are left out.
  void createAssertions(Location loc, ArrayRef<AffineExpr> shape,
                        function_ref<void(ArrayRef<AffineExpr>)> copyBody);
  void pin(StageOp stage) { stage->setAttr(kPinnedAttrName, getUnitAttr()); }

  /// Reads an element of `original` where all `conditions` are non-negative,
  /// and gives `otherwise` elsewhere.
  Value read(Location loc, Value original, ArrayRef<AffineExpr> coordinates,
             ArrayRef<AffineExpr> conditions = {}, Value otherwise = {});
  /// Returns a size or offset of the original function.
  AffineExpr readIndex(Location loc, OpFoldResult index);
  /// Returns `coordinate`, through a check unless it is proven to lie in
  /// `extent`.
  AffineExpr check(Location loc, AffineExpr coordinate, AffineExpr extent);
  /// The same for a coordinate that is read at every point of its axes. If it
  /// is linear in them, the host checks its two ends instead.
  AffineExpr requireInside(Location loc, AffineExpr coordinate,
                           AffineExpr extent);
  /// Has the host check, before the stage being built, that `first` to `last`
  /// lie in `extent` unless one of `counts` is 0.
  void requireOnHost(Location loc, AffineExpr first, AffineExpr last,
                     AffineExpr extent, ArrayRef<AffineExpr> counts);
  /// Reads `original` at coordinates that may have been through `check`.
  Value readChecked(Location loc, Value original,
                    ArrayRef<AffineExpr> coordinates);
  /// Returns the ops with axes that are being built, the innermost first.
  SmallVector<AxisOpInterface> getOpenOps();
  /// Whether `expr` needs no value from inside those ops.
  bool isKnownOnHost(AffineExpr expr);
  Value createZero(Location loc, Type type);
  Value createSize(Location loc, AffineExpr size, Type type);

  /// Copies an op on scalars, whose operands `scalars` maps or else are values
  /// of the function.
  void copyScalarOp(Operation *op, IRMapping &scalars);
  Value lookupScalar(Value original, IRMapping &scalars);

  /// Knows the values of the stage that is being built.
  IndexMath math;
  Shapes shapes;
  /// Where what is being built counts, and so may fail; null for everywhere.
  Value active;

private:
  void copyAssert(cf::AssertOp op, IRMapping &scalars);
  void copyControlFlow(Operation *op, IRMapping &scalars);
  void copyInsert(Operation *op, IRMapping &scalars);
  /// Returns the checked coordinates of an element of `source`.
  SmallVector<AffineExpr> locate(Location loc, Value source, ValueRange indices,
                                 IRMapping &scalars);
  /// Returns what must be non-negative for checked coordinates to be inside.
  SmallVector<AffineExpr> getCheckedConditions(ArrayRef<AffineExpr> coordinates,
                                               ArrayRef<AffineExpr> shape);

  bool copiesAsserts = false, isInNest = false;
  DenseMap<Value, Value> sources;
};

/// Whether a tensor of this shape is empty whatever the sizes are.
bool isEmpty(ArrayRef<AffineExpr> shape);

/// Whether `copyScalarOp` can copy `op`.
bool isScalarOp(Operation *op);

/// The same for an op with regions.
bool isScalarControlFlow(Operation *op);

/// Whether one kernel can run the loop or branch `op`, as it takes tensors an
/// element at a time and can update each in place.
bool isScalarNest(Operation *op);

/// Ends `reduce`, which has copies of the ops of `body` that do not depend on
/// `accumulators`. Those that do form the combiner, and what they take from the
/// rest are the terms.
void buildCombiner(StageBuilder &builder, ReduceOp reduce, Block &body,
                   ValueRange accumulators, IRMapping &scalars);

/// Converts a structured op, or reports why it cannot.
LogicalResult convertLinalgOp(StageBuilder &builder, linalg::LinalgOp op);

/// Converts an op of the tensor dialect. Returns false for one it does not
/// know.
bool convertTensorOp(StageBuilder &builder, Operation *op);

} // namespace mlir::uop

#endif // UOP_LIB_CONVERSION_STAGEBUILDER_H
