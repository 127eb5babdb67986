//===- Expander.h - Runs a block for all points of one axis at once -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_DIALECT_UOP_TRANSFORMS_EXPANDER_H
#define UOP_LIB_DIALECT_UOP_TRANSFORMS_EXPANDER_H

#include "PassDetail.h"

namespace mlir::uop {

/// Builds code that does the work of every point of an axis. What does not
/// depend on the axis is built once, and so is each loop. What does depend on
/// it becomes either a vector or one copy for each point.
class Expander {
public:
  enum class Mode { Vector, Copies };

  Expander(OpBuilder &builder, Value axis, Mode mode)
      : builder(builder), axis(axis), width(getExtent(axis)), mode(mode),
        dependents(axis) {}

  /// Says what stands for a value that does not depend on the axis.
  void map(Value from, Value to) { shared.map(from, to); }

  /// Builds the ops of `block` but for its terminator.
  void expand(Block &block);

  /// Returns the vector, or the copies, that stand for `value`.
  SmallVector<Value> getWide(Value value);

private:
  void expandLoop(AxisOpInterface loop);
  void expandByCopies(ArrayRef<Operation *> ops);
  void expandByVector(Operation *op);
  LogicalResult loadAcross(Operation *op);
  Value vectorize(Operation *op);
  Value vectorizeLoad(LoadOp load);
  Value loadAlternate(LoadOp load);
  LogicalResult vectorizeStore(StoreOp store);
  void vectorizeAssert(AssertOp op);
  Value vectorizeIndex(IndexOp op);
  Value vectorizeGate(GateOp op);

  /// Returns what stands for `value` at one point.
  Value getPoint(Value value, int64_t point);
  Value getVector(Value value) { return getWide(value).front(); }
  /// Returns a gate as it is, or as a vector if it differs between points.
  Value getGate(Value gate);
  VectorType getVectorType(Type element) const {
    return VectorType::get(width, element);
  }
  std::optional<int64_t> getStride(IndexMath &math, AffineExpr expr);
  /// Returns `exprs` at the first point, over the values that have been built.
  BoundMap bindFirst(IndexMath &math, ArrayRef<AffineExpr> exprs);

  OpBuilder &builder;
  Value axis;
  int64_t width;
  Mode mode;
  Dependents dependents;
  IRMapping shared;
  DenseMap<Value, SmallVector<Value>> wide;
};

/// A comparison that `Expander` makes of one condition of a gate. All its lanes
/// are on if `base` is at least `threshold`.
struct LaneCondition {
  static std::optional<LaneCondition> match(arith::CmpIOp op);

  Value base;
  int64_t threshold;
};

/// Returns what is non-negative where a gate, or each lane of a mask, is on.
SmallVector<AffineExpr> getConditions(IndexMath &math, Operation *op);

/// Has each tile in registers that lies wholly inside its masks skip them.
void skipMasks(KernelOp kernel);

} // namespace mlir::uop

#endif // UOP_LIB_DIALECT_UOP_TRANSFORMS_EXPANDER_H
