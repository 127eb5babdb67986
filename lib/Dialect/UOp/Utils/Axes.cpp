//===- Axes.cpp - Edits to the axes of an op ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"
#include "uop/Dialect/UOp/Utils/Utils.h"

using namespace mlir;
using namespace mlir::uop;

unsigned uop::getFreeAxisId(Operation *root) {
  unsigned id = 0;
  root->walk([&](AxisOpInterface op) {
    for (AxisAttr axis : op.getAxisList())
      id = std::max(id, axis.getId() + 1);
  });
  return id;
}

int64_t uop::countPoints(ArrayRef<AxisAttr> axes) {
  uint64_t count = 1;
  for (AxisAttr axis : axes)
    count = llvm::SaturatingMultiply<uint64_t>(count, axis.getMaxExtent());
  return std::min<uint64_t>(count, INT64_MAX);
}

int64_t uop::estimatePoints(ValueRange axes) {
  uint64_t count = 1;
  for (Value axis : axes)
    count = llvm::SaturatingMultiply<uint64_t>(
        count,
        estimateSize(getSize(axis), axis.getParentBlock()->getParentOp()));
  return std::min<uint64_t>(count, INT64_MAX);
}

SmallVector<AxisAttr> uop::getAxes(AxisKind kind, ArrayRef<AffineExpr> sizes,
                                   unsigned firstId) {
  return llvm::map_to_vector(sizes, [&](AffineExpr size) {
    return AxisAttr::get(size.getContext(), kind, firstId++, size, 0);
  });
}

std::optional<unsigned> uop::findAxis(AxisOpInterface op, unsigned id) {
  for (unsigned position = 0; position != op.getNumAxes(); ++position)
    if (op.getAxis(position).getId() == id)
      return position;
  return std::nullopt;
}

SmallVector<Value> uop::getEnclosingAxes(Operation *op) {
  SmallVector<Value> values;
  for (Region *region = op->getParentRegion(); region;
       region = region->getParentRegion())
    if (auto parent = dyn_cast<AxisOpInterface>(region->getParentOp());
        parent && region->getRegionNumber() == 0)
      values.insert(values.begin(), parent.getAxisValues().begin(),
                    parent.getAxisValues().end());
  return values;
}

void uop::setAxes(AxisOpInterface op, ArrayRef<AxisAttr> axes) {
  op.setAxesAttr(
      ArrayAttr::get(op.getContext(), llvm::to_vector_of<Attribute>(axes)));
}

SmallVector<AffineExpr> uop::getDigits(AffineExpr number,
                                       ArrayRef<AffineExpr> radices) {
  SmallVector<AffineExpr> digits(radices.size());
  for (size_t index = radices.size(); index-- != 0;) {
    digits[index] = index == 0 ? number : number % radices[index];
    number = number.floorDiv(radices[index]);
  }
  return digits;
}

void uop::replaceAxes(RewriterBase &rewriter, AxisOpInterface op,
                      ArrayRef<AxisAttr> axes, ArrayRef<AffineExpr> oldValues) {
  Block *body = op.getBody();
  auto old = llvm::to_vector_of<Value>(op.getAxisValues());
  rewriter.modifyOpInPlace(op, [&] {
    for (size_t count = axes.size(); count != 0; --count)
      body->insertArgument(0u, rewriter.getIndexType(), op.getLoc());
    setAxes(op, axes);
    if (auto stage = dyn_cast<StageOp>(*op)) {
      auto bounds = llvm::map_to_vector(
          axes, [](AxisAttr axis) { return Interval::below(axis.getSize()); });
      auto coordinates = llvm::map_to_vector(
          stage.getLayout().getResults(), [&](AffineExpr coordinate) {
            return simplifyIndex(coordinate.replaceDims(oldValues), bounds);
          });
      stage.setLayout(getIndexMap(axes.size(), coordinates, op.getContext()));
    }
  });

  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPointToStart(body);
  IndexMath math(op.getContext());
  auto map = getIndexMap(axes.size(), oldValues, op.getContext());
  for (auto [value, expr] :
       llvm::zip_equal(old, math.get(map, op.getAxisValues())))
    rewriter.replaceAllUsesWith(value,
                                math.createIndex(rewriter, op.getLoc(), expr));
  body->eraseArguments(axes.size(), old.size());
}

void uop::permuteAxes(RewriterBase &rewriter, AxisOpInterface op,
                      ArrayRef<unsigned> positions) {
  SmallVector<AxisAttr> axes;
  SmallVector<AffineExpr> oldValues(positions.size());
  for (unsigned position : positions) {
    oldValues[position] = rewriter.getAffineDimExpr(axes.size());
    axes.push_back(op.getAxis(position));
  }
  replaceAxes(rewriter, op, axes, oldValues);
}

void uop::splitAxis(RewriterBase &rewriter, AxisOpInterface op,
                    unsigned position, ArrayRef<AxisAttr> digits) {
  SmallVector<AxisAttr> axes;
  SmallVector<AffineExpr> oldValues;
  for (auto [index, axis] : llvm::enumerate(op.getAxisList())) {
    AffineExpr &value =
        oldValues.emplace_back(rewriter.getAffineConstantExpr(0));
    for (AxisAttr digit : index == position ? digits : ArrayRef(axis)) {
      value = value * digit.getSize() + rewriter.getAffineDimExpr(axes.size());
      axes.push_back(digit);
    }
  }
  replaceAxes(rewriter, op, axes, oldValues);
}

void uop::mergeAxes(RewriterBase &rewriter, AxisOpInterface op, unsigned outer,
                    unsigned inner) {
  SmallVector<AxisAttr> axes = op.getAxisList();
  auto oldValues = llvm::map_to_vector(
      llvm::seq<unsigned>(axes.size()), [&](unsigned position) {
        return rewriter.getAffineDimExpr(position - (position > outer));
      });
  AffineExpr radix = axes[inner].getSize();
  oldValues[outer] = oldValues[inner].floorDiv(radix);
  oldValues[inner] = oldValues[inner] % radix;
  axes[inner] = axes[outer].withSize(axes[outer].getSize() * radix);
  axes.erase(axes.begin() + outer);
  replaceAxes(rewriter, op, axes, oldValues);
}

/// Makes `operand` take `otherwise` where `gate` is off.
static void maskOperand(RewriterBase &rewriter, OpOperand &operand, Value gate,
                        Value otherwise) {
  rewriter.setInsertionPoint(operand.getOwner());
  Value masked = arith::SelectOp::create(rewriter, operand.getOwner()->getLoc(),
                                         gate, operand.get(), otherwise);
  rewriter.modifyOpInPlace(operand.getOwner(), [&] { operand.set(masked); });
}

/// Makes a factor zero where `gate` is off. A load that is already under the
/// gate does so for free.
static void zeroFactor(RewriterBase &rewriter, OpOperand &factor, Value gate,
                       bool isUnderGate) {
  auto load = factor.get().getDefiningOp<LoadOp>();
  bool canFill =
      isUnderGate && load && load->hasOneUse() &&
      (!load.getFill() || matchPattern(load.getFill(), m_AnyZeroFloat()) ||
       matchPattern(load.getFill(), m_Zero()));
  rewriter.setInsertionPoint(canFill ? load : factor.getOwner());
  Value zero =
      arith::ConstantOp::create(rewriter, factor.getOwner()->getLoc(),
                                rewriter.getZeroAttr(factor.get().getType()));
  if (canFill)
    rewriter.modifyOpInPlace(load, [&] { load.getFillMutable().assign(zero); });
  else
    maskOperand(rewriter, factor, gate, zero);
}

/// Makes `reduce` take in nothing where `gate` is off.
static void maskTerms(RewriterBase &rewriter, ReduceOp reduce, Value gate,
                      const Dependents &underGate) {
  // A product of zeros keeps the form that FMAs and matrix units need.
  if (auto factors = matchSumOfProducts(reduce)) {
    for (OpOperand *factor : *factors)
      zeroFactor(rewriter, *factor, gate, underGate.contains(factor->get()));
    return;
  }
  Operation *yield = reduce.getBody()->getTerminator();
  if (reduce.isReorderable()) {
    rewriter.setInsertionPoint(yield);
    for (auto [term, kind] :
         llvm::zip(yield->getOpOperands(), reduce.getKindList()))
      maskOperand(rewriter, term, gate,
                  createIdentity(rewriter, reduce.getLoc(), kind,
                                 term.get().getType()));
    return;
  }
  Block &combiner = reduce.getCombiner().front();
  yield->insertOperands(yield->getNumOperands(), gate);
  Value isReal = combiner.addArgument(gate.getType(), reduce.getLoc());
  combiner.walk([&](Operation *op) { applyGate(rewriter, op, isReal); });
  for (OpOperand &next : combiner.getTerminator()->getOpOperands())
    maskOperand(rewriter, next, isReal,
                combiner.getArgument(next.getOperandNumber()));
}

/// Makes sure that the points of an axis from `extent` on fall outside the
/// tile. Those of an inner digit would otherwise land on other points'
/// elements.
static void moveOutsideTile(StageOp stage, unsigned position,
                            AffineExpr extent) {
  auto bounds = llvm::map_to_vector(stage.getAxisList(), [](AxisAttr axis) {
    return Interval::below(axis.getSize());
  });
  bounds[position].lo = getStaticSize(extent).value_or(0);
  SmallVector<AffineExpr> at(stage.getLayout().getResults());
  // The points of a whole coordinate can land only on elements of their own.
  if (at.empty() ||
      llvm::is_contained(at, getAffineDimExpr(position, stage.getContext())) ||
      llvm::any_of(llvm::zip(at, stage.getShape()), [&](auto pair) {
        return getBounds(std::get<0>(pair), bounds).lo >= std::get<1>(pair);
      }))
    return;
  int64_t distance = stage.getShape()[0] - getBounds(at[0], bounds).lo;
  at[0] =
      at[0] + getAffineDimExpr(position, stage.getContext()).floorDiv(extent) *
                  distance;
  stage.setLayout(getIndexMap(bounds.size(), at, stage.getContext()));
}

void uop::padAxis(RewriterBase &rewriter, AxisOpInterface op, unsigned position,
                  int64_t multiple) {
  AffineExpr size = op.getAxis(position).getSize();
  extendAxis(rewriter, op, position, size.ceilDiv(multiple) * multiple);
}

void uop::extendAxis(RewriterBase &rewriter, AxisOpInterface op,
                     unsigned position, AffineExpr size) {
  SmallVector<AxisAttr> axes = op.getAxisList();
  AffineExpr extent = axes[position].getSize();
  axes[position] = axes[position].withSize(size);
  if (axes[position].getSize() == extent)
    return;
  rewriter.modifyOpInPlace(op, [&] {
    setAxes(op, axes);
    if (auto stage = dyn_cast<StageOp>(*op))
      moveOutsideTile(stage, position, extent);
  });

  Value value = op.getAxisValues()[position];
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPointToStart(op.getBody());
  IndexMath math(op.getContext());
  if (Value gate =
          math.createGate(rewriter, op.getLoc(), extent - 1 - math.get(value)))
    gatePoints(rewriter, op, value, gate);
}

/// A loop whose length depends on a point might never end at one that is off.
static void gateLoop(RewriterBase &rewriter, Operation *op, Value gate,
                     const Dependents &dependents) {
  rewriter.setInsertionPoint(op);
  auto varies = [&](Value value) { return dependents.contains(value); };
  if (auto test = dyn_cast<scf::ConditionOp>(op);
      test && varies(test.getCondition()))
    test.getConditionMutable().set(
        createConjunction(rewriter, op->getLoc(), test.getCondition(), gate));
  if (auto loop = dyn_cast<scf::ForOp>(op);
      loop &&
      llvm::any_of(op->getOperands().take_front(loop.getNumControlOperands()),
                   varies))
    loop.setUpperBound(arith::SelectOp::create(rewriter, op->getLoc(), gate,
                                               loop.getUpperBound(),
                                               loop.getLowerBound()));
}

void uop::gatePoints(RewriterBase &rewriter, AxisOpInterface op, Value axis,
                     Value gate) {
  Dependents dependents(axis);
  SmallVector<Operation *> affected;
  op.getBody()->walk([&](Operation *nested) {
    if (dependents.contains(nested) || isa<AssertOp, StoreOp>(nested))
      affected.push_back(nested);
  });
  OpBuilder::InsertionGuard guard(rewriter);
  for (Operation *nested : affected) {
    applyGate(rewriter, nested, gate);
    gateLoop(rewriter, nested, gate, dependents);
  }
  if (auto reduce = dyn_cast<ReduceOp>(*op))
    maskTerms(rewriter, reduce, gate, dependents);
}

void uop::eraseAxis(RewriterBase &rewriter, AxisOpInterface op,
                    unsigned position, Value value) {
  rewriter.replaceAllUsesWith(op.getAxisValues()[position], value);
  rewriter.modifyOpInPlace(op, [&] {
    SmallVector<AxisAttr> axes = op.getAxisList();
    axes.erase(axes.begin() + position);
    op.getBody()->eraseArgument(position);
    setAxes(op, axes);
  });
}

LogicalResult uop::dropUnitAxes(RewriterBase &rewriter, AxisOpInterface op) {
  SmallVector<AxisAttr> axes;
  SmallVector<AffineExpr> oldValues;
  for (AxisAttr axis : op.getAxisList()) {
    bool isUnit = axis.getSize() == 1;
    oldValues.push_back(isUnit ? rewriter.getAffineConstantExpr(0)
                               : rewriter.getAffineDimExpr(axes.size()));
    if (!isUnit)
      axes.push_back(axis);
  }
  if (axes.size() == op.getNumAxes())
    return failure();
  replaceAxes(rewriter, op, axes, oldValues);
  return success();
}

namespace {
struct DropTrivialAxes : OpInterfaceRewritePattern<AxisOpInterface> {
  using Base::Base;

  LogicalResult matchAndRewrite(AxisOpInterface op,
                                PatternRewriter &rewriter) const override {
    if (op.getNumAxes() != 0 || isa<StageOp>(op))
      return dropUnitAxes(rewriter, op);
    auto range = dyn_cast<RangeOp>(*op);
    if (!range)
      range = lowerToRange(rewriter, cast<ReduceOp>(*op));
    Operation *yield = range.getBody()->getTerminator();
    rewriter.inlineBlockBefore(range.getBody(), range, range.getInits());
    rewriter.replaceOp(range, yield->getOperands());
    rewriter.eraseOp(yield);
    return success();
  }
};
} // namespace

void uop::populateTrivialAxisPatterns(RewritePatternSet &patterns) {
  patterns.add<DropTrivialAxes>(patterns.getContext());
}

RangeOp uop::nestRange(RewriterBase &rewriter, RangeOp range,
                       unsigned position) {
  OpBuilder::InsertionGuard guard(rewriter);
  Location loc = range.getLoc();
  Block *body = range.getBody();
  SmallVector<AxisAttr> axes = range.getAxisList();
  rewriter.setInsertionPointToStart(body);
  auto inner =
      RangeOp::create(rewriter, loc, ArrayRef(axes).drop_front(position),
                      range.getRegionIterArgs());
  inner.setOrdered(range.getOrdered());
  inner.getBody()->clear();
  inner.getBody()->getOperations().splice(
      inner.getBody()->end(), body->getOperations(),
      std::next(inner->getIterator()), body->end());
  for (auto [from, to] :
       llvm::zip_equal(body->getArguments().drop_front(position),
                       inner.getBody()->getArguments()))
    rewriter.replaceAllUsesExcept(from, to, inner);
  rewriter.setInsertionPointToEnd(body);
  YieldOp::create(rewriter, loc, inner.getResults());
  rewriter.modifyOpInPlace(range, [&] {
    body->eraseArguments(position, axes.size() - position);
    setAxes(range, ArrayRef(axes).take_front(position));
  });
  return inner;
}
