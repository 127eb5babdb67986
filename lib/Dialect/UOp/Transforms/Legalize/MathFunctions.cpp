//===- MathFunctions.cpp - How each target computes math functions --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Formula.h"
#include "Patterns.h"
#include "mlir/IR/Matchers.h"

#include <cmath>
#include <numbers>

using namespace mlir;
using namespace mlir::uop;

static LogicalResult expandRsqrt(math::RsqrtOp op, PatternRewriter &rewriter) {
  Formula x = getOperand(rewriter, op);
  rewriter.replaceOp(op, Value(x.lift(1) / x.apply<math::SqrtOp>()));
  return success();
}

template <typename... Ops>
static void addLibraryCalls(RewritePatternSet &patterns) {
  // Any expansion is tried first.
  (patterns.add(
       +[](Ops op, PatternRewriter &rewriter) {
         return scalarize(op, rewriter);
       },
       /*benefit=*/0),
   ...);
}

//===----------------------------------------------------------------------===//
// Hardware approximations
//===----------------------------------------------------------------------===//

/// Returns the first operand of `op` times `factor`, in one multiplication if
/// the operand is itself a constant's multiple.
static Value scaleOperand(PatternRewriter &rewriter, Operation *op,
                          double factor) {
  APFloat scale(0.0F);
  auto product = op->getOperand(0).getDefiningOp<arith::MulFOp>();
  if (product && matchPattern(product.getRhs(), m_ConstantFloat(&scale)))
    if (double both = scale.convertToFloat() * factor;
        std::isnormal(static_cast<float>(both)))
      return Formula(rewriter, op->getLoc(), product.getLhs()) * both;
  return getOperand(rewriter, op) * factor;
}

static LogicalResult approximateExp(math::ExpOp op, PatternRewriter &rewriter) {
  if (!op.getType().isF32() ||
      !bitEnumContainsAny(op.getFastmath(), arith::FastMathFlags::afn))
    return failure();
  rewriter.replaceOpWithNewOp<math::Exp2Op>(
      op, scaleOperand(rewriter, op, std::numbers::log2e), op.getFastmath());
  return success();
}

/// An approximate tanh is too coarse near -1 for `1 + tanh(x)`, which is
/// `2 / (1 + exp(-2x))`.
static LogicalResult approximateLogistic(arith::AddFOp op,
                                         PatternRewriter &rewriter) {
  constexpr auto kFlags =
      arith::FastMathFlags::afn | arith::FastMathFlags::arcp;
  auto tanh = op.getLhs().getDefiningOp<math::TanhOp>();
  if (!tanh || !op.getType().isF32() ||
      !matchPattern(op.getRhs(), m_OneFloat()) ||
      !bitEnumContainsAny(tanh.getFastmath(), arith::FastMathFlags::afn))
    return failure();
  Formula power(rewriter, op.getLoc(),
                math::Exp2Op::create(
                    rewriter, op.getLoc(),
                    scaleOperand(rewriter, tanh, -2 * std::numbers::log2e),
                    kFlags));
  rewriter.replaceOpWithNewOp<arith::DivFOp>(op, power.lift(2), power + 1,
                                             kFlags);
  return success();
}

static LogicalResult multiplyByReciprocal(arith::DivFOp op,
                                          PatternRewriter &rewriter) {
  APFloat divisor(0.0F);
  if (!op.getType().isF32() ||
      !bitEnumContainsAny(op.getFastmath(), arith::FastMathFlags::arcp) ||
      !matchPattern(op.getRhs(), m_ConstantFloat(&divisor)))
    return failure();
  float reciprocal = 1 / divisor.convertToFloat();
  if (!std::isnormal(reciprocal))
    return failure();
  rewriter.replaceOp(op, scaleOperand(rewriter, op, reciprocal));
  return success();
}

void uop::populateMathPatterns(RewritePatternSet &patterns,
                               const Target &target) {
  using namespace math;
  populateMathLibraryPatterns(patterns, target.missingFunctions);
  if (!target.hasVectorArithmetic) {
    patterns.add(approximateExp).add(multiplyByReciprocal);
    if (!llvm::is_contained(target.missingFunctions, "tanh"))
      patterns.add(approximateLogistic);
    return;
  }
  // C's library takes one scalar at a time.
  populateMathLibraryPatterns(patterns,
                              {"atan", "atan2", "atanh", "cbrt", "cos", "erf",
                               "erfc", "exp", "exp2", "expm1", "log", "log1p",
                               "log2", "powf", "sin", "tan", "tanh"});
  patterns.add(expandRsqrt);
  addLibraryCalls<AcosOp, AcoshOp, AsinOp, AsinhOp, AtanOp, Atan2Op, AtanhOp,
                  CbrtOp, CosOp, CoshOp, ErfOp, ErfcOp, ExpOp, Exp2Op, ExpM1Op,
                  LogOp, Log10Op, Log1pOp, Log2Op, PowFOp, SinOp, SinhOp, TanOp,
                  TanhOp, arith::RemFOp>(patterns);
}
