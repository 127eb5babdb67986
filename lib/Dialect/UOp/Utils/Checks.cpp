//===- Checks.cpp - Building checks ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/Utils/Checks.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::uop;

//===----------------------------------------------------------------------===//
// Ranges
//===----------------------------------------------------------------------===//

/// How far a range is traced, which keeps the cost of a query constant.
static constexpr unsigned kMaxRangeDepth = 8;

static ConstantIntRanges getRange(Value value,
                                  unsigned depth = kMaxRangeDepth) {
  Type element = getElementTypeOrSelf(value);
  unsigned width = ConstantIntRanges::getStorageBitwidth(element);
  ConstantIntRanges range = ConstantIntRanges::maxRange(width);
  if (value.getType().isIndex()) {
    Interval bounds = getBounds(value);
    range = ConstantIntRanges::fromSigned(
        APInt(width, bounds.lo, /*isSigned=*/true),
        APInt(width, bounds.hi, /*isSigned=*/true));
  }
  auto op = value.getDefiningOp<InferIntRangeInterface>();
  if (!op || depth == 0 || op->getNumRegions() != 0)
    return range;
  SmallVector<ConstantIntRanges> operands;
  for (Value operand : op->getOperands()) {
    if (!getElementTypeOrSelf(operand).isIntOrIndex())
      return range;
    operands.push_back(getRange(operand, depth - 1));
  }
  op.inferResultRanges(operands,
                       [&](Value result, const ConstantIntRanges &inferred) {
                         if (result == value)
                           range = range.intersection(inferred);
                       });
  return range;
}

bool uop::isIntegerDivision(Operation *op) {
  return isa<arith::DivSIOp, arith::DivUIOp, arith::RemSIOp, arith::RemUIOp,
             arith::CeilDivSIOp, arith::CeilDivUIOp, arith::FloorDivSIOp>(op);
}

static bool isNonZero(Value value) {
  if (auto check = value.getDefiningOp<CheckOp>();
      check && check.getKind() == CheckKind::Divisor)
    return true;
  ConstantIntRanges range = getRange(value);
  return !range.umin().isZero() || range.smin().isStrictlyPositive() ||
         range.smax().isNegative();
}

bool uop::needsDivisorCheck(Operation *op) {
  return isIntegerDivision(op) && !isNonZero(op->getOperand(1));
}

bool uop::isInside(IndexMath &math, AffineExpr coordinate, AffineExpr extent) {
  for (Value value : math.getValues(coordinate)) {
    ConstantIntRanges range = getRange(value);
    math.assume(value, {range.smin().getSExtValue(),
                        range.smax().getSExtValue(), getBounds(value).end});
  }
  return math.isNonNegative(coordinate) &&
         math.isNonNegative(extent - 1 - coordinate);
}

//===----------------------------------------------------------------------===//
// Checks
//===----------------------------------------------------------------------===//

Value uop::createNonEmptyGate(OpBuilder &builder, Location loc,
                              ArrayRef<AffineExpr> sizes) {
  return IndexMath(builder.getContext())
      .createGate(builder, loc, llvm::map_to_vector(sizes, [](AffineExpr size) {
                    return size - 1;
                  }));
}

Value uop::createCheck(OpBuilder &builder, Location loc, CheckKind kind,
                       Value value, Value other, Value gate) {
  // A combiner does not see its axes, but is moved as freely as the body.
  SmallVector<AffineExpr> sizes;
  for (Operation *op = builder.getInsertionBlock()->getParentOp(); op;
       op = op->getParentOp())
    if (auto parent = dyn_cast<AxisOpInterface>(op))
      sizes.append(parent.getAxisSizes());
  gate = createConjunction(builder, loc, gate,
                           createNonEmptyGate(builder, loc, sizes));
  return CheckOp::create(builder, loc, kind, value, other, gate);
}

LogicalResult uop::removeProvenCheck(CheckOp op, PatternRewriter &rewriter) {
  IndexMath math(op.getContext());
  if (op.getKind() == CheckKind::Divisor
          ? !isNonZero(op.getValue())
          : !op.getType().isIndex() || !isInside(math, math.get(op.getValue()),
                                                 math.get(op.getOther())))
    return failure();
  rewriter.replaceOp(op, op.getValue());
  return success();
}

void uop::checkDivisor(OpBuilder &builder, Operation *division, Value gate) {
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPoint(division);
  division->setOperand(
      1, createCheck(builder, division->getLoc(), CheckKind::Divisor,
                     division->getOperand(1), division->getOperand(0), gate));
}

//===----------------------------------------------------------------------===//
// Data flow
//===----------------------------------------------------------------------===//

Operation *uop::getControlledOp(OpOperand &use) {
  Operation *user = use.getOwner();
  if (auto loop = dyn_cast<scf::ForOp>(user))
    return use.getOperandNumber() < loop.getNumControlOperands() ? user
                                                                 : nullptr;
  if (isa<scf::ConditionOp>(user) && use.getOperandNumber() == 0)
    return user->getParentOp();
  return isa<scf::IfOp>(user) ? user : nullptr;
}

/// Returns the values that `use` flows into.
static SmallVector<Value> getDependents(OpOperand &use) {
  if (Operation *controlled = getControlledOp(use)) {
    SmallVector<Value> chosen = controlled->getResults();
    for (Region &region : controlled->getRegions())
      llvm::append_range(chosen, region.getArguments());
    return chosen;
  }
  Operation *user = use.getOwner();
  Operation *owner =
      user->hasTrait<OpTrait::IsTerminator>() ? user->getParentOp() : user;
  unsigned position = use.getOperandNumber();
  if (auto loop = dyn_cast<scf::ForOp>(owner)) {
    position -= user == owner ? loop.getNumControlOperands() : 0;
    return {loop.getRegionIterArg(position), loop.getResult(position)};
  }
  if (auto loop = dyn_cast<RangeOp>(owner))
    return {loop.getRegionIterArgs()[position], loop.getResult(position)};
  if (auto loop = dyn_cast<scf::WhileOp>(owner)) {
    if (isa<scf::ConditionOp>(user))
      return {loop.getAfterArguments()[position - 1],
              loop.getResult(position - 1)};
    return {loop.getBeforeArguments()[position]};
  }
  if (isa<scf::IfOp>(owner))
    return {owner->getResult(position)};
  SmallVector<Value> results = owner->getResults();
  if (auto reduce = dyn_cast<ReduceOp>(owner))
    llvm::append_range(results, reduce.getCombiner().getArguments());
  return results;
}

void uop::addDerivedValues(SetVector<Value> &values) {
  for (size_t next = 0; next != values.size(); ++next)
    for (OpOperand &use : Value(values[next]).getUses())
      values.insert_range(getDependents(use));
}

SetVector<Value> uop::findDataDependentValues(KernelOp kernel) {
  SetVector<Value> values;
  for (Value argument : kernel.getArguments())
    if (!isa<MemRefType>(argument.getType()))
      values.insert(argument);
  kernel.walk(
      [&](AccessOpInterface op) { values.insert_range(op->getResults()); });
  addDerivedValues(values);
  return values;
}
