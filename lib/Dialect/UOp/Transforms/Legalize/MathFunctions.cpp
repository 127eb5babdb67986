//===- MathFunctions.cpp - How each target computes math functions --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// C's library takes one scalar at a time, so for a target with vector
// arithmetic the common f32 functions are spelled out here. The coefficients
// are minimax fits of the relative error, and the accuracy does not depend on
// fused multiply-adds.
//
//===----------------------------------------------------------------------===//

#include "Formula.h"
#include "Patterns.h"
#include "mlir/IR/Matchers.h"

#include <cmath>
#include <numbers>

using namespace mlir;
using namespace mlir::uop;

static constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// ln 2 in two parts. The first is so short that its multiples are exact.
static constexpr double kLn2High = 0x1.63p-1,
                        kLn2Low = std::numbers::ln2 - kLn2High;

/// The coefficients start with the constant term.
static Formula evaluate(Formula x, ArrayRef<double> coefficients) {
  Formula sum = x.lift(coefficients.back());
  for (double coefficient : llvm::reverse(coefficients.drop_back()))
    sum = sum * x + coefficient;
  return sum;
}

/// Returns 2^(x·scale), as 2^n times what `getFraction` makes of x and n.
static Formula
computePower(Formula x, double scale,
             function_ref<Formula(Formula x, Formula n)> getFraction) {
  // A result that rounds to zero is not computed, since underflow is slow.
  Formula vanishes = x < -151 / scale;
  x = x.unless(vanishes, 0).unless(x > 129 / scale, 129 / scale);

  // Adding this rounds to an integer, and leaves it in the low bits with twice
  // the exponent's bias. Two factors then reach the denormals and infinity.
  constexpr double kRounder = 0x1.8p23 + 2 * 127;
  Formula rounded = x * scale + kRounder;
  Formula both = rounded.getBits(), first = both >> 1;
  Type f32 = x.getElementType();
  Formula power = getFraction(x, rounded - kRounder) *
                  (first << 23).asFloat(f32) *
                  ((both - first) << 23).asFloat(f32);
  return power.unless(vanishes, 0);
}

static Formula computeExp(Formula argument) {
  return computePower(argument, std::numbers::log2e, [](Formula x, Formula n) {
    return evaluate(x - n * kLn2High - n * kLn2Low,
                    {1, 1, 0.49999994, 0.166665152, 0.041668456, 0.00836941041,
                     0.00138131611});
  });
}

static Formula computeExp2(Formula argument) {
  return computePower(argument, 1, [](Formula x, Formula n) {
    return evaluate(x - n, {1, 0.693147182, 0.240226477, 0.0555033237,
                            0.00961843692, 0.0013398875, 0.00015353362});
  });
}

static Formula computeLog(Formula x) {
  // x is (1 + f) * 2^n, with 1 + f between the square roots of 1/2 and 2.
  Type f32 = x.getElementType();
  Formula isDenormal = x < 0x1p-126;
  Formula bits = x.unless(isDenormal, x * 0x1p23).getBits();
  Formula exponent = (bits - x.lift(std::numbers::sqrt2 / 2).getBits())
                         .apply<arith::ShRSIOp>(23);
  Formula f = (bits - (exponent << 23)).asFloat(f32) - 1;
  Formula n =
      exponent.unless(isDenormal, exponent - 23).to<arith::SIToFPOp>(f32);
  Formula rest =
      f * f *
      evaluate(f, {-0.499999911, 0.333339512, -0.250017554, 0.199620724,
                   -0.165705085, 0.149179742, -0.143075183, 0.0873483643});
  return (n * kLn2High + (f + (n * kLn2Low + rest)))
      .unless(x.equals(kInfinity), kInfinity)
      .unless(x.equals(0), -kInfinity)
      .unless(x.compare(arith::CmpFPredicate::ULT, 0),
              std::numeric_limits<double>::quiet_NaN());
}

static Formula computeTanh(Formula x) {
  Formula size = x.abs(), square = x * x;
  Formula small =
      size + size * square *
                 evaluate(square, {-0.333332807, 0.133314416, -0.0537397154,
                                   0.020639088, -0.00570498733});
  Formula large = x.lift(1) - x.lift(2) / (computeExp(size * 2) + 1);
  return large.unless(size < 0.625, small).apply<math::CopySignOp>(x);
}

static Formula computeErf(Formula x) {
  Formula size = x.abs(), square = x * x;
  Formula ratio =
      evaluate(square, {1.12837911, 0.187898919, 0.0524798669, 0.00367398234,
                        0.000285675953, 2.10827102e-06}) /
      evaluate(square, {1, 0.499853939, 0.113129459, 0.0147849973,
                        0.00114551338, 3.87318869e-05});
  Formula result = size * ratio;
  // From 3.85 on, the nearest f32 is 1.
  return result.unless((result > 1) | (size > 3.85), 1)
      .apply<math::CopySignOp>(x);
}

template <typename Op, Formula (*Compute)(Formula)>
static LogicalResult expandF32(Op op, PatternRewriter &rewriter) {
  if (!getElementTypeOrSelf(op.getType()).isF32())
    return failure();
  rewriter.replaceOp(op, Value(Compute(getOperand(rewriter, op))));
  return success();
}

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

static LogicalResult approximateExp(math::ExpOp op, PatternRewriter &rewriter) {
  if (!op.getType().isF32() ||
      !bitEnumContainsAny(op.getFastmath(), arith::FastMathFlags::afn))
    return failure();
  rewriter.replaceOpWithNewOp<math::Exp2Op>(
      op, getOperand(rewriter, op) * std::numbers::log2e, op.getFastmath());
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
  rewriter.replaceOp(op, Value(getOperand(rewriter, op) * reciprocal));
  return success();
}

void uop::populateMathPatterns(RewritePatternSet &patterns,
                               const Target &target) {
  using namespace math;
  if (!target.hasVectorArithmetic) {
    patterns.add(approximateExp).add(multiplyByReciprocal);
    return;
  }
  patterns.add(expandF32<ExpOp, computeExp>)
      .add(expandF32<Exp2Op, computeExp2>)
      .add(expandF32<LogOp, computeLog>)
      .add(expandF32<TanhOp, computeTanh>)
      .add(expandF32<ErfOp, computeErf>)
      .add(expandRsqrt);
  addLibraryCalls<AcosOp, AcoshOp, AsinOp, AsinhOp, AtanOp, Atan2Op, AtanhOp,
                  CbrtOp, CosOp, CoshOp, ErfOp, ErfcOp, ExpOp, Exp2Op, ExpM1Op,
                  LogOp, Log10Op, Log1pOp, Log2Op, PowFOp, SinOp, SinhOp, TanOp,
                  TanhOp, arith::RemFOp>(patterns);
}
