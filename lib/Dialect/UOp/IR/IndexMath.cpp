//===- IndexMath.cpp - Affine index arithmetic with bounds ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/IR/IndexMath.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"

#include <numeric>

using namespace mlir;
using namespace mlir::uop;

/// How far bounds are traced through arithmetic that is not affine. The limit
/// keeps the cost of a query constant.
static constexpr unsigned kMaxBoundsDepth = 4;

static Interval getBoundsWithin(Value value, unsigned depth) {
  if (std::optional<int64_t> constant = getConstantIntValue(value))
    return {*constant, *constant};
  if (AxisAttr axis = getAxisOf(value))
    return Interval::below(axis.getSize());
  if (auto special = value.getDefiningOp<SpecialOp>()) {
    Interval bounds = Interval::below(special.getSize());
    if (bounds.end)
      bounds.hi = std::min<int64_t>(bounds.hi, INT32_MAX - 1);
    return bounds;
  }
  if (auto index = value.getDefiningOp<IndexOp>()) {
    AffineExpr expr = index.getMap().getResult(0);
    Interval bounds = getBounds(
        expr, llvm::map_to_vector(index.getIndices(), [&](Value operand) {
          return getBoundsWithin(operand, depth);
        }));
    bounds.end = expr.isSymbolicOrConstant() ? expr + 1 : AffineExpr();
    return bounds;
  }
  if (depth == 0)
    return {};
  // Upstream also returns the loop for a value that it carries.
  if (scf::ForOp loop = scf::getForInductionVarOwner(value);
      loop && loop.getInductionVar() == value && !loop.getUnsignedCmp()) {
    int64_t first = getBoundsWithin(loop.getLowerBound(), depth - 1).lo;
    Interval end = getBoundsWithin(loop.getUpperBound(), depth - 1);
    return {first, end.hi > first ? end.hi - 1 : first,
            end.end ? end.end - 1 : end.end};
  }
  Operation *op = value.getDefiningOp();
  if (auto check = dyn_cast_if_present<CheckOp>(op);
      check && check.getKind() == CheckKind::Index)
    return {0, std::max<int64_t>(
                   getBoundsWithin(check.getOther(), depth - 1).hi, 1) -
                   1};
  if (isa_and_present<arith::IndexCastUIOp>(op))
    if (auto remainder = op->getOperand(0).getDefiningOp<arith::RemUIOp>())
      if (int64_t divisor = getConstantIntValue(remainder.getRhs()).value_or(0);
          divisor > 0)
        return {0, divisor - 1};
  if (!isa_and_present<arith::MinSIOp, arith::MaxSIOp>(op))
    return {};
  Interval lhs = getBoundsWithin(op->getOperand(0), depth - 1);
  Interval rhs = getBoundsWithin(op->getOperand(1), depth - 1);
  if (isa<arith::MinSIOp>(op))
    return {std::min(lhs.lo, rhs.lo), std::min(lhs.hi, rhs.hi),
            rhs.end ? rhs.end : lhs.end};
  return {std::max(lhs.lo, rhs.lo), std::max(lhs.hi, rhs.hi)};
}

Interval Interval::below(AffineExpr size) {
  return {0, getBounds(size, {}).hi - 1,
          getStaticSize(size) ? AffineExpr() : size};
}

Interval uop::getBounds(Value value) {
  return getBoundsWithin(value, kMaxBoundsDepth);
}

/// Returns the result of `op` as an expression, if it is affine.
static AffineExpr getAffineArithmetic(IndexMath &math, Operation *op) {
  if (auto index = dyn_cast<IndexOp>(op))
    return math.get(index.getMap(), index.getIndices()).front();
  if (!isa<arith::AddIOp, arith::SubIOp, arith::MulIOp, arith::DivSIOp,
           arith::DivUIOp, arith::RemSIOp, arith::RemUIOp, arith::FloorDivSIOp>(
          op))
    return {};
  AffineExpr lhs = math.get(op->getOperand(0));
  AffineExpr rhs = math.get(op->getOperand(1));
  auto constant = dyn_cast<AffineConstantExpr>(rhs);
  if (isa<arith::AddIOp>(op))
    return lhs + rhs;
  if (isa<arith::SubIOp>(op))
    return lhs - rhs;
  if (isa<arith::MulIOp>(op))
    return lhs.isSymbolicOrConstant() || rhs.isSymbolicOrConstant()
               ? lhs * rhs
               : AffineExpr();
  // The kinds of division agree where nothing is negative or wraps.
  if (!constant || constant.getValue() < 1 || math.getBounds(lhs).lo < 0)
    return {};
  return isa<arith::RemSIOp, arith::RemUIOp>(op) ? lhs % rhs
                                                 : lhs.floorDiv(rhs);
}

AffineExpr IndexMath::get(Value value) {
  if (AffineExpr expr = known.lookup(value))
    return expr;
  AffineExpr expr;
  if (std::optional<int64_t> constant = getConstantIntValue(value))
    expr = get(*constant);
  else if (Operation *op = value.getDefiningOp())
    expr = getAffineArithmetic(*this, op);
  if (!expr) {
    expr = addUnknown(uop::getBounds(value));
    values.back() = value;
  }
  return known[value] = expr;
}

SmallVector<AffineExpr> IndexMath::get(AffineMap map, ValueRange operands) {
  auto dims =
      llvm::map_to_vector(operands, [&](Value value) { return get(value); });
  return llvm::map_to_vector(map.getResults(), [&](AffineExpr result) {
    return simplify(result.replaceDims(dims));
  });
}

AffineExpr IndexMath::getOffset(ArrayRef<AffineExpr> coordinates,
                                ArrayRef<AffineExpr> shape) const {
  AffineExpr offset = get(int64_t{0});
  for (auto [coordinate, extent] : llvm::zip_equal(coordinates, shape))
    offset = offset * extent + coordinate;
  return simplify(offset);
}

AffineExpr IndexMath::getOffset(AccessOpInterface access) {
  return getOffset(getCoordinates(access), getSizes(access.getAccessed()));
}

std::optional<SmallVector<AffineExpr>> IndexMath::getConditions(Value gate) {
  if (!gate || matchPattern(gate, m_One()))
    return SmallVector<AffineExpr>();
  if (auto op = gate.getDefiningOp<GateOp>())
    return get(op.getMap(), op.getIndices());
  auto both = gate.getDefiningOp<arith::AndIOp>();
  if (!both)
    return std::nullopt;
  auto lhs = getConditions(both.getLhs()), rhs = getConditions(both.getRhs());
  if (!lhs || !rhs)
    return std::nullopt;
  lhs->append(*rhs);
  return lhs;
}

AffineExpr IndexMath::addUnknown(Interval range) {
  values.emplace_back();
  bounds.push_back(range);
  return getAffineDimExpr(values.size() - 1, context);
}

SmallVector<Value> IndexMath::getValues(AffineExpr expr) const {
  SmallVector<Value> used;
  for (auto [position, value] : llvm::enumerate(values))
    if (value && expr.isFunctionOfDim(position))
      used.push_back(value);
  return used;
}

void IndexMath::assume(Value value, Interval range) {
  if (auto dim = dyn_cast<AffineDimExpr>(get(value)))
    bounds[dim.getPosition()] = range;
}

AffineExpr IndexMath::substitute(AffineExpr expr, Value value,
                                 AffineExpr replacement) {
  return simplify(expr.replace(get(value), replacement));
}

bool IndexMath::dependsOn(AffineExpr expr, Value value) const {
  auto dim = dyn_cast_if_present<AffineDimExpr>(known.lookup(value));
  return dim && expr.isFunctionOfDim(dim.getPosition());
}

std::optional<int64_t> IndexMath::getStride(AffineExpr expr, Value value) {
  int64_t stride = 0;
  for (const LinearSum::Term &term : LinearSum::of(simplify(expr)).terms) {
    if (!dependsOn(term.atom, value))
      continue;
    if (!isa<AffineDimExpr>(term.atom))
      return std::nullopt;
    stride = term.factor;
  }
  return stride;
}

int64_t IndexMath::getDivisor(AffineExpr expr) const {
  LinearSum sum = LinearSum::of(simplify(expr));
  int64_t divisor = std::abs(sum.constant);
  for (const LinearSum::Term &term : sum.terms)
    divisor = std::gcd(divisor, term.factor);
  return divisor;
}

/// Divides a condition by the largest factor that leaves out its small terms:
/// `4x + y >= 0` is `x >= 0` if y lies in 0..3.
static AffineExpr reduceCondition(const IndexMath &math, AffineExpr condition) {
  LinearSum sum = LinearSum::of(condition);
  llvm::stable_sort(sum.terms, [](const auto &lhs, const auto &rhs) {
    return std::abs(lhs.factor) > std::abs(rhs.factor);
  });
  int64_t factor = 0;
  LinearSum large;
  for (const LinearSum::Term &term : sum.terms) {
    factor = std::gcd(factor, term.factor);
    large.add(term.atom, term.factor);
    Interval small = math.getBounds(
        math.simplify(condition - large.toExpr(condition.getContext())));
    if (factor > 1 && llvm::divideFloorSigned(small.lo, factor) ==
                          llvm::divideFloorSigned(small.hi, factor))
      return math.simplify(condition.floorDiv(factor));
  }
  return condition;
}

SmallVector<AffineExpr>
IndexMath::simplifyConditions(ArrayRef<AffineExpr> conditions) const {
  SmallVector<AffineExpr> kept;
  for (AffineExpr condition : conditions) {
    condition = simplify(condition);
    Interval range = getBounds(condition);
    if (range.hi < 0)
      return {get(-1)};
    if (uop::isNonNegative(condition, bounds))
      continue;
    condition = reduceCondition(*this, condition);
    auto implies = [&](AffineExpr strong, AffineExpr weak) {
      return isNonNegative(weak - strong);
    };
    if (llvm::any_of(
            kept, [&](AffineExpr other) { return implies(other, condition); }))
      continue;
    llvm::erase_if(kept,
                   [&](AffineExpr other) { return implies(condition, other); });
    kept.push_back(condition);
  }
  return kept;
}

/// Orders axes from the outermost, so that equal indices are written alike.
static auto getNestingKey(Value value) {
  unsigned depth = 0;
  for (Region *region = value.getParentRegion(); region;
       region = region->getParentRegion())
    ++depth;
  if (auto special = value.getDefiningOp<SpecialOp>())
    return std::tuple(0u, static_cast<unsigned>(special.getKind()),
                      2 - special.getDimension());
  auto argument = dyn_cast<BlockArgument>(value);
  return std::tuple(depth, argument ? 0u : 1u,
                    argument ? argument.getArgNumber() : 0u);
}

BoundMap IndexMath::bind(ArrayRef<AffineExpr> exprs) const {
  auto results = llvm::map_to_vector(
      exprs, [&](AffineExpr expr) { return simplify(expr); });
  SmallVector<unsigned> used;
  for (unsigned position = 0; position != values.size(); ++position)
    if (llvm::any_of(results, [&](AffineExpr result) {
          return result.isFunctionOfDim(position);
        }))
      used.push_back(position);
  llvm::stable_sort(used, [&](unsigned lhs, unsigned rhs) {
    return getNestingKey(values[lhs]) < getNestingKey(values[rhs]);
  });

  BoundMap bound;
  SmallVector<AffineExpr> renumbered(values.size(), get(int64_t{0}));
  SmallVector<Interval> usedBounds;
  for (unsigned position : used) {
    renumbered[position] = getAffineDimExpr(bound.operands.size(), context);
    bound.operands.push_back(values[position]);
    usedBounds.push_back(bounds[position]);
  }
  if (!llvm::is_sorted(used) || used.size() != values.size())
    for (AffineExpr &result : results)
      result = simplifyIndex(result.replaceDims(renumbered), usedBounds);
  bound.map = getIndexMap(used.size(), results, context);
  return bound;
}

Value IndexMath::createIndex(OpBuilder &builder, Location loc,
                             AffineExpr expr) const {
  BoundMap bound = bind(expr);
  return builder.createOrFold<IndexOp>(loc, bound.map, bound.operands);
}

Value IndexMath::createGate(OpBuilder &builder, Location loc,
                            ArrayRef<AffineExpr> conditions) const {
  SmallVector<AffineExpr> needed = simplifyConditions(conditions);
  if (needed.empty())
    return {};
  BoundMap bound = bind(needed);
  return GateOp::create(builder, loc, bound.map, bound.operands);
}

LoadOp IndexMath::createLoad(OpBuilder &builder, Location loc, Value buffer,
                             ArrayRef<AffineExpr> coordinates, Value gate,
                             Value fill) const {
  BoundMap bound = bind(coordinates);
  return LoadOp::create(builder, loc, buffer, bound.map, bound.operands, gate,
                        fill);
}

StoreOp IndexMath::createStore(OpBuilder &builder, Location loc, Value value,
                               Value buffer, ArrayRef<AffineExpr> coordinates,
                               Value gate) const {
  BoundMap bound = bind(coordinates);
  return StoreOp::create(builder, loc, value, buffer, bound.map, bound.operands,
                         gate);
}

void IndexMath::setCoordinates(AccessOpInterface access,
                               ArrayRef<AffineExpr> coordinates) const {
  BoundMap bound = bind(coordinates);
  access.setMap(bound.map);
  access.getIndicesMutable().assign(bound.operands);
}

SmallVector<AffineExpr> uop::getBoundsConditions(ArrayRef<AffineExpr> at,
                                                 ArrayRef<AffineExpr> shape) {
  SmallVector<AffineExpr> conditions;
  for (auto [coordinate, extent] : llvm::zip_equal(at, shape))
    conditions.append({coordinate, extent - 1 - coordinate});
  return conditions;
}

Value uop::createConjunction(OpBuilder &builder, Location loc, Value lhs,
                             Value rhs) {
  if (!lhs || !rhs || lhs == rhs)
    return lhs ? lhs : rhs;
  if (isa<VectorType>(rhs.getType()) && lhs.getType() != rhs.getType())
    std::swap(lhs, rhs);
  if (lhs.getType() != rhs.getType())
    rhs = vector::BroadcastOp::create(builder, loc, lhs.getType(), rhs);
  IndexMath math(builder.getContext());
  auto left = math.getConditions(lhs), right = math.getConditions(rhs);
  if (!left || !right)
    return arith::AndIOp::create(builder, loc, lhs, rhs);
  left->append(*right);
  Value both = math.createGate(builder, loc, *left);
  return both ? both : lhs;
}
