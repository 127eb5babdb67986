//===- Dependence.cpp - What values need, and what they affect ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Transforms/RegionUtils.h"
#include "uop/Dialect/UOp/Utils/Utils.h"

using namespace mlir;
using namespace mlir::uop;

/// Returns the values that change when the operand `use` does. What the
/// ops that own the `roots` give out covers all their points, so it does not.
static SmallVector<Value> getAffected(OpOperand &use, ValueRange roots) {
  Operation *user = use.getOwner();
  if (auto store = dyn_cast<StoreOp>(user))
    return {store.getBuffer()};
  if (auto copy = dyn_cast<CopyAsyncOp>(user))
    return {copy.getDest()};
  // What a region op takes or yields may reach all that it carries.
  Operation *op =
      user->hasTrait<OpTrait::IsTerminator>() ? user->getParentOp() : user;
  SmallVector<Value> affected;
  if (op == user || llvm::none_of(roots, [&](Value root) {
        return isa<BlockArgument>(root) &&
               root.getParentBlock() == user->getBlock();
      }))
    affected = op->getResults();
  if (auto loop = dyn_cast<LoopLikeOpInterface>(op))
    llvm::append_range(affected, loop.getRegionIterArgs());
  if (auto loop = dyn_cast<scf::WhileOp>(op))
    llvm::append_range(affected, loop.getAfterArguments());
  if (auto reduce = dyn_cast<ReduceOp>(op); reduce && !reduce.isReorderable())
    llvm::append_range(affected, reduce.getCombiner().getArguments());
  return affected;
}

Dependents::Dependents(ValueRange roots) {
  SmallVector<Value> worklist(roots);
  values.insert_range(roots);
  while (!worklist.empty()) {
    for (OpOperand &use : worklist.pop_back_val().getUses()) {
      for (Operation *op = use.getOwner(); op && ops.insert(op).second;)
        op = op->getParentOp();
      for (Value value : getAffected(use, roots))
        if (values.insert(value).second)
          worklist.push_back(value);
    }
  }
}

bool uop::followsWrite(Operation *op) {
  return !std::all_of(
      op->getBlock()->begin(), op->getIterator(),
      [](Operation &before) { return wouldOpBeTriviallyDead(&before); });
}

SmallVector<Operation *> uop::getSlice(ValueRange values, Operation *scope,
                                       const IRMapping &known) {
  DenseSet<Operation *> needed;
  SmallVector<Value> worklist(values);
  while (!worklist.empty()) {
    Value value = worklist.pop_back_val();
    Operation *op = value.getDefiningOp();
    if (!op || known.contains(value) || !scope->isProperAncestor(op) ||
        !needed.insert(op).second)
      continue;
    llvm::append_range(worklist, op->getOperands());
    visitUsedValuesDefinedAbove(op->getRegions(), [&](OpOperand *operand) {
      worklist.push_back(operand->get());
    });
  }
  SmallVector<Operation *> slice;
  scope->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (!needed.contains(op))
      return WalkResult::advance();
    slice.push_back(op);
    return WalkResult::skip();
  });
  return slice;
}

SmallVector<Value> uop::cloneSlice(OpBuilder &builder, ValueRange values,
                                   Operation *scope, IRMapping &mapping) {
  for (Operation *op : getSlice(values, scope, mapping))
    builder.clone(*op, mapping);
  return llvm::map_to_vector(
      values, [&](Value value) { return mapping.lookupOrDefault(value); });
}

StageOp uop::createStageOf(OpBuilder &builder, Value value,
                           ArrayRef<Value> axes, Operation *scope, Space space,
                           unsigned firstId) {
  SmallVector<AxisAttr> own = getAxes(
      AxisKind::Placeholder, llvm::map_to_vector(axes, getSize), firstId);
  auto stage =
      StageOp::create(builder, value.getLoc(), own, space, value.getType());
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(stage.getBody());
  IRMapping mapping;
  mapping.map(axes, stage.getAxisValues());
  YieldOp::create(builder, value.getLoc(),
                  cloneSlice(builder, value, scope, mapping));
  return stage;
}

AffineExpr uop::getRunStep(AccessOpInterface access, Value axis,
                           int64_t width) {
  IndexMath math(access.getContext());
  AffineExpr offset = math.getOffset(access);
  if (!llvm::all_of(math.getValues(offset), getAxisOf) &&
      llvm::any_of(math.getValues(offset), [&](Value index) {
        return index != axis && Dependents(axis).contains(index);
      }))
    return {};
  AffineExpr run = math.addUnknown(Interval::below(
                       simplifySize(getSize(axis).ceilDiv(width)))) *
                   width;
  AffineExpr lane = math.addUnknown({0, width - 1});
  AffineExpr moved = math.simplify(math.substitute(offset, axis, run + lane) -
                                   math.substitute(offset, axis, run));
  AffineExpr step = math.simplify(moved.replace(lane, math.get(1)));
  bool isUniform =
      step.isSymbolicOrConstant() && math.simplify(step * lane) == moved;
  return isUniform ? step : AffineExpr();
}

std::optional<int64_t> uop::getRunStride(AccessOpInterface access, Value axis,
                                         int64_t width) {
  AffineExpr step = getRunStep(access, axis, width);
  return step ? getStaticSize(step) : std::nullopt;
}

void uop::sortByStride(MutableArrayRef<Value> axes, ArrayRef<Operation *> ops) {
  LoadOp largest;
  auto countElements = [](LoadOp load) {
    return estimateSize(
        multiplySizes(getSizes(load.getBuffer()), load.getContext()), load);
  };
  for (Operation *op : ops)
    if (auto load = dyn_cast<LoadOp>(op))
      if (!largest || countElements(load) > countElements(largest))
        largest = load;
  if (!largest)
    return;
  // The first step along an axis tells, even where later ones wrap around.
  IndexMath math(largest.getContext());
  AffineExpr offset = math.getOffset(largest);
  auto getFirstStep = [&](Value axis) {
    AffineExpr moved = offset, origin = offset;
    for (Value other : math.getValues(offset)) {
      moved = moved.replace(math.get(other), math.get(int64_t{other == axis}));
      origin = origin.replace(math.get(other), math.get(int64_t{0}));
    }
    int64_t step = math.getBounds(math.simplify(moved - origin)).hi;
    return step == 0 ? INT64_MAX : std::abs(step);
  };
  llvm::stable_sort(axes, [&](Value lhs, Value rhs) {
    return getFirstStep(lhs) > getFirstStep(rhs);
  });
}
