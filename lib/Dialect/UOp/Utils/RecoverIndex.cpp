//===- RecoverIndex.cpp - Finding affine indices in integer arithmetic ----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Front ends compute indices and masks in i64, and guard against cases that
// the bounds of the axes rule out.
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/Utils/Utils.h"

#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

/// How many ops deep an integer is traced.
static constexpr unsigned kMaxDepth = 6;

/// Returns an integer as an affine function of index values, or null.
static AffineExpr getInteger(IndexMath &math, Value value,
                             unsigned depth = kMaxDepth) {
  Type type = value.getType();
  if (!type.isIntOrIndex() || type.isInteger(1))
    return {};
  if (std::optional<int64_t> constant = getConstantIntValue(value))
    return math.get(*constant);
  if (type.isIndex())
    return math.get(value);
  Operation *op = value.getDefiningOp();
  if (depth == 0 ||
      !isa_and_present<arith::AddIOp, arith::ExtSIOp, arith::IndexCastOp,
                       arith::MulIOp, arith::SubIOp, arith::TruncIOp>(op))
    return {};
  AffineExpr expr = getInteger(math, op->getOperand(0), depth - 1);
  if (expr && op->getNumOperands() == 2) {
    AffineExpr rhs = getInteger(math, op->getOperand(1), depth - 1);
    if (!rhs || (isa<arith::MulIOp>(op) && !expr.isSymbolicOrConstant() &&
                 !rhs.isSymbolicOrConstant()))
      return {};
    expr = isa<arith::AddIOp>(op)   ? expr + rhs
           : isa<arith::SubIOp>(op) ? expr - rhs
                                    : expr * rhs;
  }
  unsigned width = type.getIntOrFloatBitWidth();
  return expr && math.getBounds(expr).isWithin(llvm::minIntN(width),
                                               llvm::maxIntN(width))
             ? math.simplify(expr)
             : AffineExpr();
}

/// The same of an f64 that holds an integer exactly, as exporters make of
/// sizes.
static AffineExpr getWholeFloat(IndexMath &math, Value value,
                                unsigned depth = kMaxDepth) {
  Operation *op = value.getDefiningOp();
  if (!value.getType().isF64() || depth == 0)
    return {};
  AffineExpr expr;
  if (APFloat real(0.0); matchPattern(value, m_ConstantFloat(&real))) {
    if (real.isInteger() && std::abs(real.convertToDouble()) <= INT32_MAX)
      expr = math.get(static_cast<int64_t>(real.convertToDouble()));
  } else if (isa_and_present<arith::SIToFPOp>(op)) {
    expr = getInteger(math, op->getOperand(0));
  } else if (isa_and_present<arith::AddFOp>(op)) {
    AffineExpr lhs = getWholeFloat(math, op->getOperand(0), depth - 1);
    if (AffineExpr rhs = getWholeFloat(math, op->getOperand(1), depth - 1);
        lhs && rhs)
      expr = lhs + rhs;
  }
  constexpr int64_t kMaxExact = int64_t{1} << 53;
  return expr && math.getBounds(expr).isWithin(-kMaxExact, kMaxExact)
             ? expr
             : AffineExpr();
}

/// Returns a comparison as conditions that are all non-negative where it holds.
static SmallVector<AffineExpr> getConditions(IndexMath &math,
                                             arith::CmpIOp op) {
  AffineExpr lhs = getInteger(math, op.getLhs());
  AffineExpr rhs = getInteger(math, op.getRhs());
  constexpr int64_t kHalfRange = INT64_MAX / 4;
  if (!lhs || !rhs || !math.getBounds(lhs).isWithin(-kHalfRange, kHalfRange) ||
      !math.getBounds(rhs).isWithin(-kHalfRange, kHalfRange))
    return {};
  using enum arith::CmpIPredicate;
  arith::CmpIPredicate predicate = op.getPredicate();
  if (predicate == eq)
    return {lhs - rhs, rhs - lhs};
  if (predicate == sge || predicate == sgt)
    return {lhs - rhs - (predicate == sgt)};
  if (predicate == sle || predicate == slt)
    return {rhs - lhs - (predicate == slt)};
  return {};
}

static SmallVector<AffineExpr> getConditions(IndexMath &math,
                                             arith::CmpFOp op) {
  using enum arith::CmpFPredicate;
  if (op.getPredicate() != OGE && op.getPredicate() != UGE)
    return {};
  AffineExpr lhs = getWholeFloat(math, op.getLhs());
  AffineExpr rhs = getWholeFloat(math, op.getRhs());
  if (!lhs || !rhs)
    return {};
  return {lhs - rhs};
}

/// Returns a choice between indices without the choice, or null.
static Value foldSelect(OpBuilder &builder, IndexMath &math,
                        arith::SelectOp select) {
  auto conditions = math.getConditions(select.getCondition());
  AffineExpr taken = getInteger(math, select.getTrueValue());
  AffineExpr other = getInteger(math, select.getFalseValue());
  if (!conditions || !taken || !other)
    return {};
  // A broadcast reads `size == 1 ? 0 : i`. Often i is below that size.
  auto isImplied = [&](AffineExpr claim) {
    return math.isNonNegative(claim) ||
           llvm::any_of(*conditions, [&](AffineExpr condition) {
             return math.isNonNegative(claim - condition);
           });
  };
  if (isImplied(taken - other) && isImplied(other - taken))
    return select.getFalseValue();
  // Otherwise it is i times a number that the sizes make 0 or 1.
  constexpr int64_t kRange = int64_t{1} << 31;
  AffineExpr excess = conditions->empty() ? AffineExpr() : conditions->front();
  if (conditions->size() != 2 || taken != 0 || !select.getType().isIndex() ||
      !excess.isSymbolicOrConstant() ||
      math.simplify(excess + conditions->back()) != 0 ||
      !math.getBounds(excess).isWithin(1 - kRange, kRange - 1))
    return {};
  return math.createIndex(builder, select.getLoc(),
                          other * (excess % kRange).ceilDiv(kRange));
}

Value uop::recoverIndex(OpBuilder &builder, Operation *op) {
  IndexMath math(op->getContext());
  Location loc = op->getLoc();
  return TypeSwitch<Operation *, Value>(op)
      .Case([&](arith::IndexCastOp cast) -> Value {
        AffineExpr index = cast.getType().isIndex()
                               ? getInteger(math, cast.getIn())
                               : AffineExpr();
        return index ? math.createIndex(builder, loc, index) : Value();
      })
      .Case<arith::CmpIOp, arith::CmpFOp>([&](auto compare) -> Value {
        SmallVector<AffineExpr> conditions = getConditions(math, compare);
        if (conditions.empty())
          return {};
        conditions = math.simplifyConditions(conditions);
        if (conditions.empty() || conditions.front() == -1)
          return arith::ConstantIntOp::create(builder, loc, conditions.empty(),
                                              1);
        return math.createGate(builder, loc, conditions);
      })
      .Case([&](arith::SelectOp select) -> Value {
        if (matchPattern(select.getCondition(), m_Zero()))
          return select.getFalseValue();
        return foldSelect(builder, math, select);
      })
      .Default(Value());
}

namespace {
struct RecoverIndex : RewritePattern {
  explicit RecoverIndex(MLIRContext *context)
      : RewritePattern(MatchAnyOpTypeTag(), /*benefit=*/1, context) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    Value recovered = recoverIndex(rewriter, op);
    if (recovered)
      rewriter.replaceOp(op, recovered);
    return success(recovered != nullptr);
  }
};
} // namespace

void uop::populateRecoverIndexPatterns(RewritePatternSet &patterns) {
  patterns.add<RecoverIndex>(patterns.getContext());
}
