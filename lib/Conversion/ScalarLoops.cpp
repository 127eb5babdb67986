//===- ScalarLoops.cpp - Loops and branches inside kernels ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A branch runs both its sides, each gated, and selects their results. A loop
// is an axis if the host knows how often it runs, and else stays a loop.
//
//===----------------------------------------------------------------------===//

#include "Lifetimes.h"
#include "StageBuilder.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "uop/Dialect/UOp/Utils/Checks.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::uop;

static bool isTensor(Value value) { return isa<TensorType>(value.getType()); }

//===----------------------------------------------------------------------===//
// Recognition
//===----------------------------------------------------------------------===//

/// Whether `op` is control flow on scalars, and on tensors that each stay in
/// one buffer.
static bool staysInBuffers(Operation *op) {
  if (!isa<scf::ForOp, scf::IfOp, scf::WhileOp, scf::ConditionOp, scf::YieldOp>(
          op))
    return false;
  return llvm::all_of(op->getResults(), [&](Value result) {
    return isTensor(result)
               ? !isa<scf::WhileOp>(op) && findDestination(result) != result
               : isSupportedScalar(result.getType());
  });
}

bool uop::isScalarNest(Operation *root) {
  auto fits = [&](Operation *op) {
    if (op->getNumRegions() == 0 && isScalarOp(op))
      return true;
    if (!isa<tensor::InsertOp>(op) && !staysInBuffers(op))
      return false;
    // Only a counted loop brings tensors in, so others cannot be written.
    return llvm::all_of(op->getOpOperands(), [&](OpOperand &use) {
      if (!isTensor(use.get()))
        return isSupportedScalar(use.get().getType());
      return isa<scf::ForOp>(root) && !isa<scf::WhileOp>(op) &&
             (op == root || isLastUse(use));
    });
  };
  return !root->walk<WalkOrder::PreOrder>(
                  [&](Operation *op) { return WalkResult(success(fits(op))); })
              .wasInterrupted();
}

bool uop::isScalarControlFlow(Operation *op) {
  return isa<scf::ForOp, scf::IfOp, scf::WhileOp>(op) &&
         llvm::none_of(op->getResults(), isTensor) &&
         !op->walk([](cf::AssertOp) {
              return WalkResult::interrupt();
            }).wasInterrupted() &&
         isScalarNest(op);
}

//===----------------------------------------------------------------------===//
// Copies
//===----------------------------------------------------------------------===//

namespace {
/// A tensor is mapped to its buffer, so only scalars are carried.
class ControlFlowCopier {
public:
  ControlFlowCopier(StageBuilder &builder, IRMapping &scalars)
      : builder(builder), scalars(scalars) {}

  void copy(scf::ForOp op);
  void copy(scf::IfOp op);
  void copy(scf::WhileOp op);
  /// Returns how often `op` runs, or null if the host cannot tell.
  AffineExpr countTrips(scf::ForOp op);
  /// Maps the arguments of the loop's body, for the trip that `axis` counts.
  void enter(scf::ForOp op, AffineExpr axis);
  /// Copies the ops of `body`, and returns the scalars that it passes on.
  SmallVector<Value> copyBody(Block &body);

private:
  SmallVector<Value> lookup(ValueRange originals);
  void map(ValueRange originals, ValueRange values);
  void shareBuffers(ValueRange originals, ValueRange tensors);
  Value getActive(Location loc);
  void copyAsReduce(scf::ForOp op, AffineExpr count, ValueRange inits);

  StageBuilder &builder;
  IRMapping &scalars;
};
} // namespace

SmallVector<Value> ControlFlowCopier::lookup(ValueRange originals) {
  SmallVector<Value> values;
  for (Value original : originals)
    if (!isTensor(original))
      values.push_back(builder.lookupScalar(original, scalars));
  return values;
}

void ControlFlowCopier::map(ValueRange originals, ValueRange values) {
  scalars.map(llvm::make_filter_range(originals, std::not_fn(isTensor)),
              values);
}

void ControlFlowCopier::shareBuffers(ValueRange originals, ValueRange tensors) {
  for (auto [original, tensor] : llvm::zip_equal(originals, tensors))
    if (isTensor(original) && !scalars.contains(original))
      scalars.map(original, scalars.lookup(tensor));
}

Value ControlFlowCopier::getActive(Location loc) {
  return builder.active ? builder.active
                        : arith::ConstantIntOp::create(builder, loc, 1, 1);
}

SmallVector<Value> ControlFlowCopier::copyBody(Block &body) {
  for (Operation &op : body.without_terminator())
    builder.copyScalarOp(&op, scalars);
  return lookup(body.back().getOperands());
}

void ControlFlowCopier::copy(scf::IfOp op) {
  Location loc = op.getLoc();
  Value condition = lookup(op.getCondition()).front(), outer = builder.active;
  llvm::SaveAndRestore gated(builder.active,
                             createConjunction(builder, loc, outer, condition));
  SmallVector<Value> values = copyBody(*op.thenBlock());
  if (!op.elseBlock())
    return;
  Value opposite =
      arith::XOrIOp::create(builder, loc, condition,
                            arith::ConstantIntOp::create(builder, loc, 1, 1));
  builder.active = createConjunction(builder, loc, outer, opposite);
  for (auto [value, other] : llvm::zip(values, copyBody(*op.elseBlock())))
    value = arith::SelectOp::create(builder, loc, condition, value, other);
  map(op.getResults(), values);
  shareBuffers(op.getResults(), op.thenYield().getResults());
}

void ControlFlowCopier::copy(scf::WhileOp op) {
  Location loc = op.getLoc();
  llvm::SaveAndRestore gated(builder.active, getActive(loc));
  auto loop = scf::WhileOp::create(builder, loc, op.getResultTypes(),
                                   lookup(op.getInits()), nullptr, nullptr);
  OpBuilder::InsertionGuard guard(builder);
  auto copyRegion = [&](Region &from, Region &to) {
    builder.setInsertionPointToEnd(&to.front());
    map(from.getArguments(), to.getArguments());
    return copyBody(from.front());
  };
  SmallVector<Value> values = copyRegion(op.getBefore(), loop.getBefore());
  scf::ConditionOp::create(
      builder, loc,
      createConjunction(builder, loc, builder.active, values.front()),
      ArrayRef(values).drop_front());
  scf::YieldOp::create(builder, loc,
                       copyRegion(op.getAfter(), loop.getAfter()));
  map(op.getResults(), loop.getResults());
}

AffineExpr ControlFlowCopier::countTrips(scf::ForOp op) {
  Shapes &shapes = builder.shapes;
  Value lower = op.getLowerBound(), upper = op.getUpperBound();
  int64_t step = getConstantIntValue(op.getStep()).value_or(0);
  if (builder.active || step < 1 || op.getUnsignedCmp() ||
      !shapes.isKnownOnHost(lower) || !shapes.isKnownOnHost(upper))
    return {};
  if (shapes.lookup(lower) && shapes.lookup(upper)) {
    IndexMath math(op.getContext());
    AffineExpr span =
        math.simplify(shapes.lookup(upper) - shapes.lookup(lower));
    if (math.isNonNegative(-span))
      return math.get(int64_t{0});
    if (math.isNonNegative(span))
      return simplifySize(span.ceilDiv(step));
  }

  OpBuilder::InsertionGuard guard(builder);
  if (SmallVector<AxisOpInterface> open = builder.getOpenOps(); !open.empty())
    builder.setInsertionPoint(open.back());
  Location loc = op.getLoc();
  IndexMath math(op.getContext());
  auto getBound = [&](Value bound) {
    return math.get(getValueOrCreateCastToIndexLike(
        builder, loc, builder.getIndexType(), shapes.createOnHost(bound)));
  };
  AffineExpr first = getBound(lower);
  Value count =
      math.createIndex(builder, loc, (getBound(upper) - first).ceilDiv(step));
  Value zero = arith::ConstantIndexOp::create(builder, loc, 0);
  return shapes.define(loc, arith::MaxSIOp::create(builder, loc, count, zero));
}

void ControlFlowCopier::enter(scf::ForOp op, AffineExpr axis) {
  Location loc = op.getLoc();
  Value lower = getValueOrCreateCastToIndexLike(
      builder, loc, builder.getIndexType(), lookup(op.getLowerBound()).front());
  int64_t step = getConstantIntValue(op.getStep()).value_or(1);
  scalars.map(op.getInductionVar(),
              builder.createSize(loc, builder.math.get(lower) + axis * step,
                                 op.getInductionVar().getType()));
  shareBuffers(op.getResults(), op.getInitArgs());
  shareBuffers(op.getRegionIterArgs(), op.getResults());
}

void ControlFlowCopier::copyAsReduce(scf::ForOp op, AffineExpr count,
                                     ValueRange inits) {
  auto reduce =
      ReduceOp::create(builder, op.getLoc(), getAxes(AxisKind::Reduce, count),
                       inits, ArrayRef<vector::CombiningKind>());
  builder.setInsertionPointToStart(reduce.getBody());
  enter(op, builder.math.get(reduce.getAxisValues().front()));
  Dependents accumulated(op.getRegionIterArgs());
  for (Operation &nested : op.getBody()->without_terminator())
    if (!accumulated.contains(&nested))
      builder.copyScalarOp(&nested, scalars);
  buildCombiner(builder, reduce, *op.getBody(), op.getRegionIterArgs(),
                scalars);
  map(op.getResults(), reduce.getResults());
}

/// Whether the loop only folds values, in ops that are no loops themselves.
static bool isReduction(scf::ForOp op) {
  Dependents accumulated(op.getRegionIterArgs());
  return op.getNumResults() != 0 && isScalarControlFlow(op) &&
         !op.getBody()
              ->walk([&](LoopLikeOpInterface loop) {
                return WalkResult(
                    success(!accumulated.contains(loop.getOperation())));
              })
              .wasInterrupted();
}

void ControlFlowCopier::copy(scf::ForOp op) {
  Location loc = op.getLoc();
  SmallVector<Value> inits = lookup(op.getInitArgs());
  shareBuffers(op.getResults(), op.getInitArgs());
  AffineExpr count = countTrips(op);
  if (count && isEmpty(count))
    return map(op.getResults(), inits);
  OpBuilder::InsertionGuard guard(builder);
  if (count && isReduction(op))
    return copyAsReduce(op, count, inits);
  if (count) {
    auto range = RangeOp::create(
        builder, loc,
        getAxes(inits.empty() ? AxisKind::Loop : AxisKind::Reduce, count),
        inits);
    builder.setInsertionPointToStart(range.getBody());
    enter(op, builder.math.get(range.getAxisValues().front()));
    map(op.getRegionIterArgs(), range.getRegionIterArgs());
    if (SmallVector<Value> values = copyBody(*op.getBody()); !values.empty())
      YieldOp::create(builder, loc, values);
    return map(op.getResults(), range.getResults());
  }

  llvm::SaveAndRestore gated(builder.active, getActive(loc));
  SmallVector<Value> bounds =
      lookup(op->getOperands().take_front(op.getNumControlOperands()));
  Value end = arith::SelectOp::create(builder, loc, builder.active, bounds[1],
                                      bounds[0]);
  auto loop = scf::ForOp::create(
      builder, loc, bounds[0], end, bounds[2], inits,
      [](OpBuilder &, Location, Value, ValueRange) {}, op.getUnsignedCmp());
  builder.setInsertionPointToStart(loop.getBody());
  shareBuffers(op.getRegionIterArgs(), op.getResults());
  map(op.getBody()->getArguments(), loop.getBody()->getArguments());
  scf::YieldOp::create(builder, loc, copyBody(*op.getBody()));
  map(op.getResults(), loop.getResults());
}

void StageBuilder::copyControlFlow(Operation *op, IRMapping &scalars) {
  ControlFlowCopier copier(*this, scalars);
  if (auto branch = dyn_cast<scf::IfOp>(op))
    copier.copy(branch);
  else if (auto loop = dyn_cast<scf::ForOp>(op))
    copier.copy(loop);
  else
    copier.copy(cast<scf::WhileOp>(op));
}

//===----------------------------------------------------------------------===//
// Nests
//===----------------------------------------------------------------------===//

/// Returns the last op of the loop's body, if it is a loop and the others only
/// compute indices.
static scf::ForOp getInnerLoop(scf::ForOp loop) {
  auto inner =
      dyn_cast_if_present<scf::ForOp>(loop.getBody()->back().getPrevNode());
  auto isIndexArithmetic = [](Operation &op) {
    return isPure(&op) && op.getNumRegions() == 0 &&
           llvm::none_of(op.getOperands(), isTensor);
  };
  return inner && std::all_of(loop.getBody()->begin(), inner->getIterator(),
                              isIndexArithmetic)
             ? inner
             : scf::ForOp();
}

void StageBuilder::createNest(Operation *op, const IRMapping &buffers) {
  IRMapping scalars;
  ControlFlowCopier copier(*this, scalars);
  for (Value result : llvm::make_filter_range(op->getResults(), isTensor))
    scalars.map(result, buffers.lookup(result));

  // The loops that hold nothing but each other are the kernel's own axes.
  SmallVector<scf::ForOp> loops;
  Shape shape;
  for (auto loop = dyn_cast<scf::ForOp>(op);
       loop && llvm::all_of(loop.getResults(), isTensor);
       loop = getInnerLoop(loop)) {
    AffineExpr count = copier.countTrips(loop);
    if (!count)
      break;
    loops.push_back(loop);
    shape.push_back(count);
  }

  llvm::SaveAndRestore copying(copiesAsserts, true), nesting(isInNest, true);
  createRange(op->getLoc(), shape, [&](ArrayRef<AffineExpr> at) {
    getOpenOps().back()->setAttr(kInsideAttrName, getUnitAttr());
    getOpenOps().back()->setAttr(kPinnedAttrName, getUnitAttr());
    for (auto [loop, axis] : llvm::zip_equal(loops, at)) {
      copier.enter(loop, axis);
      for (Operation &nested : loop.getBody()->without_terminator())
        if (!llvm::is_contained(loops, &nested))
          copyScalarOp(&nested, scalars);
    }
    if (!loops.empty())
      return;
    copyControlFlow(op, scalars);
    for (Value result : op->getResults())
      if (!isTensor(result))
        math.createStore(*this, op->getLoc(), scalars.lookup(result),
                         buffers.lookup(result), {});
  });
}

void StageBuilder::copyInsert(Operation *op, IRMapping &scalars) {
  auto insert = cast<tensor::InsertOp>(op);
  Location loc = op->getLoc();
  Value buffer = scalars.lookup(insert.getDest());
  SmallVector<AffineExpr> at =
      locate(loc, buffer, insert.getIndices(), scalars);
  Value gate =
      math.createGate(*this, loc, getCheckedConditions(at, getSizes(buffer)));
  math.createStore(*this, loc, lookupScalar(insert.getScalar(), scalars),
                   buffer, at, createConjunction(*this, loc, gate, active));
  scalars.map(insert.getResult(), buffer);
}
