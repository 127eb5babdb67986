//===- LinalgOps.cpp - Structured ops as stages and reduces ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "StageBuilder.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace mlir::uop;

namespace {
/// Builds the elements of a structured op's results at one parallel point.
class LinalgConverter {
public:
  LinalgConverter(StageBuilder &builder, linalg::LinalgOp op)
      : builder(builder), op(op), loc(op.getLoc()), body(*op.getBlock()),
        extents(op.getNumLoops()), point(op.getNumLoops()) {
    for (OpOperand &operand : llvm::reverse(op->getOpOperands()))
      for (auto [size, coordinate] :
           llvm::zip(builder.shapes.get(operand.get()),
                     op.getMatchingIndexingMap(&operand).getResults()))
        if (auto loop = dyn_cast<AffineDimExpr>(coordinate))
          if (AffineExpr &extent = extents[loop.getPosition()];
              !extent || hasSize(extent))
            extent = size;
    op.getParallelDims(parallelDims);
    op.getReductionDims(reductionDims);
  }

  LogicalResult convert();

private:
  void buildAssertions();
  SmallVector<Value> buildElements(ArrayRef<AffineExpr> at);
  SmallVector<Value> buildReduce(ValueRange initial);
  Value read(OpOperand &operand);
  void copy(Operation &scalarOp, IRMapping &mapping);

  StageBuilder &builder;
  linalg::LinalgOp op;
  Location loc;
  Block &body;
  Shape extents;
  SmallVector<unsigned> parallelDims, reductionDims;
  /// The value of each loop.
  SmallVector<AffineExpr> point;
  IRMapping scalars;
};
} // namespace

Value LinalgConverter::read(OpOperand &operand) {
  SmallVector<AffineExpr> coordinates;
  for (auto [result, extent] :
       llvm::zip_equal(op.getMatchingIndexingMap(&operand).getResults(),
                       builder.shapes.get(operand.get()))) {
    // The host has checked that a loop's extents are equal.
    AffineExpr coordinate = result.replaceDims(point);
    coordinates.push_back(isa<AffineDimExpr>(result)
                              ? coordinate
                              : builder.requireInside(loc, coordinate, extent));
  }
  return builder.read(loc, operand.get(), coordinates);
}

void LinalgConverter::copy(Operation &scalarOp, IRMapping &mapping) {
  if (auto index = dyn_cast<linalg::IndexOp>(scalarOp))
    mapping.map(index.getResult(),
                builder.math.createIndex(builder, loc, point[index.getDim()]));
  else
    builder.copyScalarOp(&scalarOp, mapping);
}

void uop::buildCombiner(StageBuilder &builder, ReduceOp reduce, Block &body,
                        ValueRange accumulators, IRMapping &scalars) {
  Location loc = reduce.getLoc();
  Dependents accumulated(accumulators);
  OpBuilder::InsertionGuard guard(builder);
  Block *combiner = builder.createBlock(&reduce.getCombiner());
  IRMapping inside;
  for (Value accumulator : accumulators)
    inside.map(accumulator, combiner->addArgument(accumulator.getType(), loc));

  SmallVector<Value> terms;
  for (Operation &scalarOp : body) {
    bool isYield = &scalarOp == body.getTerminator();
    if (!isYield && !accumulated.contains(&scalarOp))
      continue;
    SetVector<Value> used(llvm::from_range, scalarOp.getOperands());
    getUsedValuesDefinedAbove(scalarOp.getRegions(), used);
    for (Value operand : used) {
      if (isa<ShapedType>(operand.getType()))
        inside.map(operand, scalars.lookupOrDefault(operand));
      if (inside.contains(operand))
        continue;
      OpBuilder::InsertionGuard termGuard(builder);
      builder.setInsertionPointToEnd(reduce.getBody());
      terms.push_back(builder.lookupScalar(operand, scalars));
      inside.map(operand, combiner->addArgument(operand.getType(), loc));
    }
    if (!isYield)
      builder.copyScalarOp(&scalarOp, inside);
  }
  YieldOp::create(
      builder, loc,
      llvm::map_to_vector(body.getTerminator()->getOperands(),
                          [&](Value v) { return inside.lookup(v); }));
  builder.setInsertionPointToEnd(reduce.getBody());
  YieldOp::create(builder, loc, terms);
}

SmallVector<Value> LinalgConverter::buildReduce(ValueRange initial) {
  auto shape = llvm::map_to_vector(reductionDims,
                                   [&](unsigned dim) { return extents[dim]; });
  if (isEmpty(shape))
    return initial;
  auto reduce = ReduceOp::create(builder, loc, getAxes(AxisKind::Reduce, shape),
                                 initial, ArrayRef<vector::CombiningKind>());
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(reduce.getBody());
  for (auto [dim, value] : llvm::zip(reductionDims, reduce.getAxisValues()))
    point[dim] = builder.math.get(value);
  for (OpOperand *input : op.getDpsInputOperands())
    scalars.map(op.getMatchingBlockArgument(input), read(*input));
  Dependents accumulated(op.getRegionOutputArgs());
  for (Operation &scalarOp : body.without_terminator())
    if (!accumulated.contains(&scalarOp))
      copy(scalarOp, scalars);
  buildCombiner(builder, reduce, body, op.getRegionOutputArgs(), scalars);
  return reduce.getResults();
}

SmallVector<Value> LinalgConverter::buildElements(ArrayRef<AffineExpr> at) {
  llvm::fill(point, builder.math.get(int64_t{0}));
  for (auto [dim, coordinate] : llvm::zip_equal(parallelDims, at))
    point[dim] = coordinate;
  if (!reductionDims.empty())
    return buildReduce(llvm::map_to_vector(
        op.getDpsInitsMutable(), [&](OpOperand &init) { return read(init); }));
  for (OpOperand *operand : op.getOpOperandsMatchingBBargs())
    scalars.map(op.getMatchingBlockArgument(operand), read(*operand));
  for (Operation &scalarOp : body.without_terminator())
    copy(scalarOp, scalars);
  return llvm::map_to_vector(body.getTerminator()->getOperands(), [&](Value v) {
    return builder.lookupScalar(v, scalars);
  });
}

/// Unless an assert reads an accumulator, all loops are as good as parallel.
void LinalgConverter::buildAssertions() {
  Dependents accumulated(op.getRegionOutputArgs());
  if (llvm::none_of(body.getOps<cf::AssertOp>(), [&](cf::AssertOp assertion) {
        return accumulated.contains(assertion.getOperation());
      }))
    parallelDims.append(std::exchange(reductionDims, {}));
  builder.createAssertions(
      loc,
      llvm::map_to_vector(parallelDims,
                          [&](unsigned dim) { return extents[dim]; }),
      [&](ArrayRef<AffineExpr> at) { buildElements(at); });
}

LogicalResult LinalgConverter::convert() {
  // A dimension of one element needs no axis.
  auto isUnit = [&](unsigned dim) { return extents[dim] == 1; };
  llvm::erase_if(parallelDims, isUnit);
  llvm::erase_if(reductionDims, isUnit);

  // For each result, which of its dimensions each parallel loop runs along.
  SmallVector<SmallVector<unsigned>> positions;
  for (OpOperand &init : op.getDpsInitsMutable()) {
    AffineMap map = op.getMatchingIndexingMap(&init);
    SmallVector<unsigned> &found = positions.emplace_back();
    for (unsigned dim : parallelDims)
      if (auto position = map.getResultPosition(builder.getAffineDimExpr(dim)))
        found.push_back(*position);
    size_t units = llvm::count_if(
        llvm::zip(map.getResults(), op.getShape(&init)), [&](auto pair) {
          auto loop = dyn_cast<AffineDimExpr>(std::get<0>(pair));
          return loop ? isUnit(loop.getPosition()) : std::get<1>(pair) == 1;
        });
    if (found.size() != parallelDims.size() ||
        units + found.size() != map.getNumResults())
      return op.emitOpError("is not supported: the indexing map of result ")
             << positions.size() - 1
             << " is not a permutation of the parallel loops";
  }

  auto shape = llvm::map_to_vector(parallelDims,
                                   [&](unsigned dim) { return extents[dim]; });
  if (isEmpty(shape)) {
    // A result's own sizes may be known to be zero only at run time.
    for (Value result : op->getResults())
      builder.define(result, [&](ArrayRef<AffineExpr>) {
        return builder.createZero(loc, getElementTypeOrSelf(result));
      });
    return success();
  }
  if (!body.getOps<cf::AssertOp>().empty())
    LinalgConverter(*this).buildAssertions();
  StageOp stage = builder.createStage(
      loc, shape, body.getTerminator()->getOperandTypes(),
      [&](ArrayRef<AffineExpr> at) { return buildElements(at); });
  for (auto [result, tile, dims] :
       llvm::zip_equal(op->getResults(), stage.getResults(), positions)) {
    if (llvm::is_sorted(dims) && builder.shapes.get(result) == shape) {
      builder.bind(result, tile);
      continue;
    }
    builder.define(result, [&](ArrayRef<AffineExpr> at) {
      return builder.read(
          loc, tile,
          llvm::map_to_vector(dims, [&](unsigned dim) { return at[dim]; }));
    });
  }
  return success();
}

LogicalResult uop::convertLinalgOp(StageBuilder &builder, linalg::LinalgOp op) {
  for (AffineMap map : op.getIndexingMapsArray())
    if (!llvm::all_of(map.getResults(), std::mem_fn(&AffineExpr::isPureAffine)))
      return op.emitOpError("is not supported: an indexing map is not affine");
  return LinalgConverter(builder, op).convert();
}
