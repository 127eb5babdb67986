//===- StageBuilder.h - Builds the stage for each tensor ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_CONVERSION_STAGEBUILDER_H
#define UOP_LIB_CONVERSION_STAGEBUILDER_H

#include "Shapes.h"
#include "Stages.h"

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
  /// Defines the tensor or scalar `original` by its elements.
  void define(Value original, Element element);
  void pin(StageOp stage) { stage->setAttr(kPinnedAttrName, getUnitAttr()); }

  /// Reads an element of `original` where all `conditions` are non-negative,
  /// and gives `otherwise` elsewhere.
  Value read(Location loc, Value original, ArrayRef<AffineExpr> coordinates,
             ArrayRef<AffineExpr> conditions = {}, Value otherwise = {});
  /// Returns a size or offset of the original function.
  AffineExpr readIndex(Location loc, OpFoldResult index);
  /// Returns `coordinate`, forced into the `extent` that it may not be proven
  /// to lie in.
  AffineExpr clamp(Location loc, AffineExpr coordinate, AffineExpr extent);
  /// The same for a coordinate that is read at every point of its axes. If it
  /// is linear in them, the host checks its two ends instead.
  AffineExpr requireInside(Location loc, AffineExpr coordinate,
                           AffineExpr extent);
  Value createZero(Location loc, Type type);
  Value createSize(Location loc, AffineExpr size, Type type);

  /// Copies an op on scalars, whose operands `scalars` maps or else are values
  /// of the function.
  void copyScalarOp(Operation *op, IRMapping &scalars);
  Value lookupScalar(Value original, IRMapping &scalars);

  /// Knows the values of the stage that is being built.
  IndexMath math;
  Shapes shapes;

private:
  DenseMap<Value, Value> sources;
};

/// Whether a tensor of this shape is empty whatever the sizes are.
bool isEmpty(ArrayRef<AffineExpr> shape);

/// Whether `copyScalarOp` can copy `op`.
bool isScalarOp(Operation *op);

/// Converts a structured op, or reports why it cannot.
LogicalResult convertLinalgOp(StageBuilder &builder, linalg::LinalgOp op);

/// Converts an op of the tensor dialect. Returns false for one it does not
/// know.
bool convertTensorOp(StageBuilder &builder, Operation *op);

} // namespace mlir::uop

#endif // UOP_LIB_CONVERSION_STAGEBUILDER_H
