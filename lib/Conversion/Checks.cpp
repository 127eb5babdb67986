//===- Checks.cpp - Run-time indices and asserts in stages ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/Utils/Checks.h"
#include "StageBuilder.h"

#include "mlir/IR/Matchers.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::uop;

//===----------------------------------------------------------------------===//
// Indices
//===----------------------------------------------------------------------===//

SmallVector<AxisOpInterface> StageBuilder::getOpenOps() {
  SmallVector<AxisOpInterface> ops;
  for (Operation *op = getInsertionBlock()->getParentOp();
       isa<AxisOpInterface>(op); op = op->getParentOp())
    ops.push_back(cast<AxisOpInterface>(op));
  return ops;
}

static Shape getOpenSizes(ArrayRef<AxisOpInterface> ops) {
  Shape sizes;
  for (AxisOpInterface op : ops)
    sizes.append(op.getAxisSizes());
  return sizes;
}

bool StageBuilder::isKnownOnHost(AffineExpr expr) {
  Region &inside = getOpenOps().back()->getRegion(0);
  return llvm::none_of(math.getValues(expr), [&](Value value) {
    return inside.isAncestor(value.getParentRegion());
  });
}

AffineExpr StageBuilder::check(Location loc, AffineExpr coordinate,
                               AffineExpr extent) {
  coordinate = math.simplify(coordinate);
  if (isInside(math, coordinate, extent))
    return coordinate;
  Value index = math.createIndex(*this, loc, coordinate);
  Value end = math.createIndex(*this, loc, extent);
  return math.get(
      createCheck(*this, loc, CheckKind::Index, index, end, active));
}

void StageBuilder::requireOnHost(Location loc, AffineExpr first,
                                 AffineExpr last, AffineExpr extent,
                                 ArrayRef<AffineExpr> counts) {
  if (isEmpty(counts))
    return;
  InsertionGuard guard(*this);
  setInsertionPoint(getOpenOps().back());
  shapes.requireInside(math, loc, first, last, extent, counts);
}

AffineExpr StageBuilder::requireInside(Location loc, AffineExpr coordinate,
                                       AffineExpr extent) {
  coordinate = math.simplify(coordinate);
  if (isInside(math, coordinate, extent))
    return coordinate;
  AffineExpr first = coordinate, last = coordinate;
  for (Value axis : math.getValues(coordinate)) {
    if (isKnownOnHost(math.get(axis)))
      continue;
    AffineExpr step = math.simplify(
        math.substitute(coordinate, axis, math.get(axis) + 1) - coordinate);
    bool rises = math.isNonNegative(step);
    if (!getAxisOf(axis) || !step.isSymbolicOrConstant() ||
        !(rises || math.isNonNegative(-step)))
      return check(loc, coordinate, extent);
    AffineExpr start = math.get(int64_t{0}), end = getSize(axis) - 1;
    first = math.substitute(first, axis, rises ? start : end);
    last = math.substitute(last, axis, rises ? end : start);
  }
  requireOnHost(loc, first, last, extent, getOpenSizes(getOpenOps()));
  return coordinate;
}

SmallVector<AffineExpr> StageBuilder::locate(Location loc, Value source,
                                             ValueRange indices,
                                             IRMapping &scalars) {
  SmallVector<AffineExpr> coordinates;
  for (auto [index, extent] : llvm::zip_equal(indices, shapes.get(source))) {
    AffineExpr coordinate = math.get(lookupScalar(index, scalars));
    coordinates.push_back(!active && (isInNest || hasSize(extent - coordinate))
                              ? requireInside(loc, coordinate, extent)
                              : check(loc, coordinate, extent));
  }
  return coordinates;
}

/// A failed check gives 0, which only an empty dimension lacks.
SmallVector<AffineExpr>
StageBuilder::getCheckedConditions(ArrayRef<AffineExpr> coordinates,
                                   ArrayRef<AffineExpr> shape) {
  SmallVector<AffineExpr> conditions;
  for (auto [coordinate, extent] : llvm::zip_equal(coordinates, shape))
    if (llvm::any_of(math.getValues(coordinate), [](Value value) {
          return value.getDefiningOp<CheckOp>() != nullptr;
        }))
      conditions.push_back(extent - 1);
  return conditions;
}

Value StageBuilder::readChecked(Location loc, Value original,
                                ArrayRef<AffineExpr> coordinates) {
  Shape shape = shapes.get(original);
  // No load is left to keep the checks alive.
  if (isEmpty(shape) && !active) {
    Shape counts = getOpenSizes(getOpenOps());
    InsertionGuard guard(*this);
    setInsertionPoint(getOpenOps().back());
    shapes.require(loc, -multiplySizes(counts, getContext()),
                   "cannot take an element of an empty tensor", {});
  }
  return read(loc, original, coordinates,
              getCheckedConditions(coordinates, shape));
}

//===----------------------------------------------------------------------===//
// Asserts
//===----------------------------------------------------------------------===//

void StageBuilder::copyAssert(cf::AssertOp op, IRMapping &scalars) {
  if (!copiesAsserts)
    return;
  Value holds = lookupScalar(op.getArg(), scalars);
  if (matchPattern(holds, m_One()))
    return;
  auto copy =
      AssertOp::create(*this, op.getLoc(), holds, op.getMsg(), ValueRange());
  if (IRRewriter rewriter(*this); active)
    applyGate(rewriter, copy, active);
}

void StageBuilder::createAssertions(
    Location loc, ArrayRef<AffineExpr> shape,
    function_ref<void(ArrayRef<AffineExpr>)> copyBody) {
  InsertionGuard guard(*this);
  llvm::SaveAndRestore copying(copiesAsserts, true);
  RangeOp range = createRange(loc, shape, copyBody);
  if (!range)
    return;

  // One point stands for all those of an axis that no assert depends on.
  IRRewriter rewriter(getContext());
  for (Operation &op :
       llvm::make_early_inc_range(llvm::reverse(*range.getBody())))
    if (isOpTriviallyDead(&op))
      rewriter.eraseOp(&op);
  SmallVector<AffineExpr> dropped;
  for (unsigned position = shape.size(); position-- != 0;) {
    if (Value axis = range.getAxisValues()[position]; axis.use_empty()) {
      dropped.push_back(shape[position]);
      eraseAxis(rewriter, range, position, axis);
    }
  }
  setInsertionPointToStart(range.getBody());
  if (Value gate = createNonEmptyGate(*this, loc, dropped))
    range.walk([&](Operation *op) { applyGate(rewriter, op, gate); });
}
