//===- NarrowProducts.cpp - Keeping products on a matrix unit -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Exporters widen the operands of attention to f32, and then scale them. These
// rewrites lead back to products of 16-bit floats.
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::uop;

/// Whether `value` is a constant that is neither zero nor infinite.
static bool isScale(Value value) {
  if (auto narrowed = value.getDefiningOp<arith::TruncFOp>())
    value = narrowed.getIn();
  APFloat scale(0.0);
  // Far from 1, a scale may be what keeps a product in range.
  constexpr int kMaxExponent = 16;
  return matchPattern(value, m_ConstantFloat(&scale)) &&
         scale.isFiniteNonZero() && std::abs(ilogb(scale)) <= kMaxExponent;
}

/// Returns the 16-bit float that `value` widens, or null.
static Value getNarrow(Value value) {
  auto widened = value.getDefiningOp<arith::ExtFOp>();
  return widened && widened.getIn().getType().getIntOrFloatBitWidth() == 16
             ? widened.getIn()
             : Value();
}

/// Moves the constant factor of a widened operand outside the sum.
static LogicalResult hoistScales(ReduceOp op, PatternRewriter &rewriter) {
  if (!matchSumOfProducts(op) ||
      !matchPattern(op.getInitial()[0], m_AnyZeroFloat()))
    return failure();
  Operation *product = op.getYielded()[0].getDefiningOp();
  for (OpOperand &factor : product->getOpOperands()) {
    auto scaled = factor.get().getDefiningOp<arith::MulFOp>();
    if (!scaled || !getNarrow(scaled.getLhs()) || !isScale(scaled.getRhs()) ||
        op->isAncestor(scaled.getRhs().getDefiningOp()))
      continue;
    rewriter.modifyOpInPlace(product, [&] { factor.set(scaled.getLhs()); });
    rewriter.setInsertionPointAfter(op);
    auto sum = arith::MulFOp::create(rewriter, scaled.getLoc(), op.getResult(0),
                                     scaled.getRhs());
    rewriter.replaceAllUsesExcept(op.getResult(0), sum, sum);
    return success();
  }
  return failure();
}

/// Whether `value` is the weight of a softmax, and may be approximated.
static bool isLooseWeight(Value value) {
  if (auto select = value.getDefiningOp<arith::SelectOp>();
      select && matchPattern(select.getTrueValue(), m_AnyZeroFloat()))
    value = select.getFalseValue();
  if (auto quotient = value.getDefiningOp<arith::DivFOp>())
    value = quotient.getLhs();
  auto exp = value.getDefiningOp<math::ExpOp>();
  auto shift =
      exp ? exp.getOperand().getDefiningOp<arith::SubFOp>() : arith::SubFOp();
  return shift && shift.getRhs().getDefiningOp<ReduceOp>() &&
         bitEnumContainsAll(exp.getFastmath(), arith::FastMathFlags::afn);
}

/// Rounds the weights of attention to the type of its values.
static LogicalResult narrowWeights(ReduceOp op, PatternRewriter &rewriter) {
  if (!matchSumOfProducts(op) || op.getBody()->getOps<ReduceOp>().empty())
    return failure();
  Operation *product = op.getYielded()[0].getDefiningOp();
  Value weight = product->getOperand(0),
        value = getNarrow(product->getOperand(1));
  if (!value || !isLooseWeight(weight))
    return failure();
  rewriter.setInsertionPoint(product);
  Location loc = weight.getLoc();
  Value rounded =
      arith::TruncFOp::create(rewriter, loc, value.getType(), weight);
  Value widened =
      arith::ExtFOp::create(rewriter, loc, weight.getType(), rounded);
  rewriter.modifyOpInPlace(product, [&] { product->setOperand(0, widened); });
  return success();
}

void uop::populateNarrowProductPatterns(RewritePatternSet &patterns) {
  patterns.add(hoistScales).add(narrowWeights);
}
