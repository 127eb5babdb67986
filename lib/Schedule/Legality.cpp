//===- Legality.cpp - What schedule steps may rely on ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality.h"

#include "uop/Dialect/UOp/Utils/Checks.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::uop;

static bool mayWrite(Operation *op, Value buffer) {
  if (auto copy = dyn_cast<CopyAsyncOp>(op))
    return copy.getDest() == buffer;
  return !isa<LoadOp, LoadMatrixOp, ViewOp>(op);
}

void uop::markReadOnlyArguments(KernelOp kernel) {
  for (BlockArgument argument : kernel.getArguments())
    if (isa<MemRefType>(argument.getType()) &&
        llvm::none_of(argument.getUsers(), [&](Operation *user) {
          return mayWrite(user, argument);
        }))
      kernel.setArgAttr(argument.getArgNumber(), UOpDialect::kReadOnlyAttrName,
                        UnitAttr::get(kernel.getContext()));
}

/// Whether `value` is the same at all points of a kernel.
static bool isUniform(Value value) {
  Operation *op = value.getDefiningOp();
  if (!op)
    return isa<KernelOp>(value.getParentBlock()->getParentOp());
  return !isa<SpecialOp>(op) && op->getNumRegions() == 0 &&
         isMemoryEffectFree(op) && llvm::all_of(op->getOperands(), isUniform);
}

/// Whether `expr` takes a different value at each point of the axes in it.
static bool isInjective(IndexMath &math, AffineExpr expr) {
  SmallVector<std::pair<AffineExpr, Value>> digits;
  for (Value axis : math.getValues(expr)) {
    if (isUniform(axis))
      continue;
    AffineExpr step =
        math.simplify(math.substitute(expr, axis, math.get(axis) + 1) - expr);
    if (!getAxisOf(axis) || !step.isSymbolicOrConstant())
      return false;
    digits.emplace_back(math.isNonNegative(step) ? step : -step, axis);
  }
  auto estimate = [](auto digit) {
    return estimateSize(digit.first,
                        digit.second.getParentBlock()->getParentOp());
  };
  llvm::sort(digits,
             [&](auto lhs, auto rhs) { return estimate(lhs) < estimate(rhs); });
  AffineExpr span = math.get(int64_t{0});
  for (auto [step, axis] : digits) {
    if (!math.isNonNegative(step - span - 1))
      return false;
    span = span + step * (getSize(axis) - 1);
  }
  return true;
}

/// Whether a coordinate is known to leave its dimension, and so to reach into
/// other rows.
static bool crossesRows(IndexMath &math, AccessOpInterface access) {
  for (Operation *op = access; op; op = op->getParentOp())
    if (op->hasAttr(kInsideAttrName))
      return false;
  auto type = cast<MemRefType>(access.getAccessed().getType());
  auto hasGate = [](auto op) { return op && op.getGate(); };
  if (hasGate(dyn_cast<LoadOp>(*access)) || hasGate(dyn_cast<StoreOp>(*access)))
    return false;
  return llvm::any_of(
      llvm::zip(math.getCoordinates(access), getSizes(type)), [&](auto pair) {
        auto [coordinate, extent] = pair;
        return llvm::all_of(math.getValues(coordinate), getAxisOf) &&
               !(math.isNonNegative(coordinate) &&
                 math.isNonNegative(extent - 1 - coordinate));
      });
}

/// Whether each point of `axis` has a part of `buffer` to itself.
static bool separates(Value axis, Value buffer) {
  IndexMath math(axis.getContext());
  SmallVector<AffineExpr> common;
  for (Operation *user : buffer.getUsers()) {
    auto access = dyn_cast<AccessOpInterface>(user);
    if (!access || isa<LoadMatrixOp>(user) ||
        llvm::any_of(
            llvm::concat<Value>(user->getOperands(), user->getResults()),
            [](Value value) { return isa<VectorType>(value.getType()); }))
      return false;
    SmallVector<AffineExpr> at = math.getCoordinates(access);
    if (crossesRows(math, access))
      llvm::fill(at, AffineExpr());
    at.push_back(math.getOffset(access));
    if (common.empty())
      common = at;
    for (auto [agreed, coordinate] : llvm::zip(common, at))
      if (agreed != coordinate)
        agreed = {};
  }
  // The digits of a merged axis tell its points apart only together.
  SmallVector<AffineExpr> digits, radices;
  for (auto [coordinate, extent] : llvm::zip(common, getSizes(buffer))) {
    if (coordinate && math.dependsOn(coordinate, axis)) {
      digits.push_back(coordinate);
      radices.push_back(extent);
    }
  }
  if (digits.size() > 1)
    common.push_back(math.simplify(math.getOffset(digits, radices)));
  return llvm::any_of(common, [&](AffineExpr coordinate) {
    return coordinate && math.dependsOn(coordinate, axis) &&
           isInjective(math, coordinate);
  });
}

bool uop::markSerialAxes(KernelOp kernel) {
  bool found = false;
  kernel.walk([&](RangeOp range) {
    SetVector<Value> written;
    bool synchronizes = false;
    range.walk([&](Operation *op) {
      synchronizes |= isa<ArriveOp, AwaitOp, BarrierOp, CommitOp, ShuffleOp,
                          WaitOp, WgmmaOp, WmmaOp>(op);
      for (Value operand : op->getOperands())
        if (isa<MemRefType>(operand.getType()) && !isImmutable(operand))
          written.insert(operand);
    });
    SmallVector<AxisAttr> axes = range.getAxisList();
    for (auto [axis, value] : llvm::zip(axes, range.getAxisValues())) {
      if (axis.getKind() != AxisKind::Loop || axis.getSize() == 1 ||
          (!synchronizes && llvm::all_of(written, [&](Value buffer) {
            return separates(value, buffer);
          })))
        continue;
      axis = axis.withKind(AxisKind::Reduce);
      range.setOrdered(true);
      found = true;
    }
    setAxes(range, axes);
  });
  return found;
}

bool uop::holdsAllEffects(AxisOpInterface op) {
  return isa<RangeOp>(op) && isa<KernelOp>(op->getParentOp()) &&
         llvm::all_of(*op->getBlock(), [&](Operation &other) {
           return &other == op || isMemoryEffectFree(&other);
         });
}

bool uop::isSerial(AxisOpInterface op, AxisAttr axis) {
  if (auto reduce = dyn_cast<ReduceOp>(*op))
    return !reduce.isReorderable();
  return isa<RangeOp>(op) &&
         (op->getNumResults() != 0 || axis.getKind() == AxisKind::Reduce ||
          axis.getKind() == AxisKind::Unroll);
}
