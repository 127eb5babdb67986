//===- MathLibrary.cpp - Math functions of f32, as arithmetic -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The coefficients are minimax fits of the relative error. There are no
// branches, so the formulas work on whole vectors, and their accuracy does not
// depend on fused multiply-adds.
//
//===----------------------------------------------------------------------===//

#include "Formula.h"
#include "Patterns.h"
#include "llvm/ADT/StringSwitch.h"

#include <numbers>

using namespace mlir;
using namespace mlir::uop;

using std::numbers::pi;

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

static Formula computeErfc(Formula x) {
  // From 10.1 on, the nearest f32 is 0.
  Formula size = x.abs().unless(x.abs() > 10.2, 10.2);
  Formula scaled =
      evaluate((size - 2) / (size + 2),
               {1.27697837, -0.0927639827, -0.166031465, 0.164055422,
                -0.0542038828, -0.00806014333, 0.00863009784, 0.00131330988,
                -0.00122800237, -0.000399449607});
  // The square of a number of 12 bits is exact.
  Formula high = (size.getBits() & ~0xfff).asFloat(x.getElementType());
  Formula tail = scaled / (size * 2 + 1) *
                 computeExp((high - size) * (high + size)) *
                 computeExp(high * high * -1);
  return tail.unless(x < 0, x.lift(2) - tail);
}

static Formula computeExpm1(Formula x) {
  Formula small =
      x + x * x *
              evaluate(x, {0.5, 0.166666672, 0.0416667834, 0.00833328255,
                           0.00138844701, 0.000198476933, 2.5412166e-05,
                           2.75705111e-06});
  return (computeExp(x) - 1).unless(x.abs() < 1, small).unless(x.equals(0), x);
}

static Formula computeLog1p(Formula x) {
  // The second term makes up for what the sum lost.
  Formula sum = x + 1, log = computeLog(sum);
  return log.unless(log.abs() < 20, log + (x - (sum - 1)) / sum)
      .unless(sum.equals(1), x);
}

static Formula computeAtanh(Formula x) {
  Formula size = x.abs(), twice = size * 2, rest = x.lift(1) - size;
  Formula ratio =
      (twice / rest).unless(size < 0.5, twice + twice * size / rest);
  return (computeLog1p(ratio) * 0.5).apply<math::CopySignOp>(x);
}

static Formula computeCbrt(Formula x) {
  Formula size = x.abs();
  Formula guess = computeExp(computeLog(size) * (1.0 / 3));
  Formula root = guess + (size / (guess * guess) - guess) * (1.0 / 3);
  return root.apply<math::CopySignOp>(x).unless(
      size.equals(0) | size.equals(kInfinity), x);
}

/// Returns `angle - x`, for an angle that f32 cannot hold exactly.
static Formula subtractFrom(double angle, Formula x) {
  double high = static_cast<float>(angle);
  return x.lift(high) - (x - (angle - high));
}

static Formula computeAtan2(Formula y, Formula x) {
  Formula isSteep = y.abs() > x.abs();
  Formula low = y.abs().unless(isSteep, x.abs());
  Formula high = x.abs().unless(isSteep, y.abs());
  // Two zeros and two infinities have an angle, though they have no quotient.
  Formula t =
      (low / high)
          .unless(low.equals(high), x.lift(1).unless(high.equals(0), 0));
  Formula square = t * t;
  Formula angle =
      t + t * square *
              evaluate(square, {-0.333331525, 0.199937731, -0.142110527,
                                0.106659934, -0.0755218938, 0.0432115644,
                                -0.0163677447, 0.00292064599});
  angle = angle.unless(isSteep, subtractFrom(pi / 2, angle));
  return angle.unless(x.getBits().isNegative(), subtractFrom(pi, angle))
      .apply<math::CopySignOp>(y);
}

/// Returns the low 2 bits of the integer part of `size`·2/π, and 62 bits of its
/// fraction. `size` is at least 1/2.
static Formula countQuadrants(Formula size) {
  // The bits of 2/π, from 32 places before the point.
  static constexpr uint32_t kWords[] = {0,          0xa2f9836e, 0x4e441529,
                                        0xfc2757d1, 0xf534ddc0, 0xdb629599,
                                        0x3c439041, 0xfe5163ab};
  Formula bits = size.getBits().to<arith::ExtUIOp>(
      IntegerType::get(size.getElementType().getContext(), 64));
  // Bits before this one only add whole turns.
  Formula first = (bits >> 23) - 120;
  auto getWord = [&](unsigned number) {
    Formula pair = bits.lift(0);
    for (unsigned start = 0; start != 5; ++start)
      pair = pair.unless(
          (first >> 5).equals(start),
          llvm::Make_64(kWords[start + number], kWords[start + number + 1]));
    return (pair << (first & 31)) >> 32;
  };
  Formula significand = (bits & 0x7fffff) | 0x800000;
  Formula high = (significand * getWord(0)) << 32;
  Formula middle = significand * getWord(1);
  return high + middle + ((significand * getWord(2)) >> 32);
}

static Formula computeTan(Formula x) {
  Formula size = x.abs(), isSmall = size < pi / 4;
  Formula quadrants = countQuadrants(size);
  Formula isOdd = (((quadrants + (uint64_t{1} << 61)) >> 62) & 1).equals(1);
  // The distance to the nearest multiple of π/2 is rounded only once.
  constexpr auto kQuarterPi = static_cast<uint64_t>(pi / 4 * 0x1p31);
  Formula fraction = quadrants << 2;
  Formula scaled = fraction.apply<arith::ShRSIOp>(32) * kQuarterPi +
                   (((fraction & UINT32_MAX) * kQuarterPi) >> 32);
  Formula r = (scaled.to<arith::SIToFPOp>(x.getElementType()) * 0x1p-62)
                  .unless(isSmall, size);
  Formula square = r * r;
  Formula tangent =
      r + r * square *
              evaluate(square, {0.333331555, 0.133387998, 0.0534112118,
                                0.0244303793, 0.00311953342, 0.00938562956});
  return (tangent.unless(isOdd & ~isSmall, x.lift(-1) / tangent) *
          x.lift(1).apply<math::CopySignOp>(x))
      .unless(~(size < kInfinity), std::numeric_limits<double>::quiet_NaN());
}

static LogicalResult expandFunction(Operation *op, PatternRewriter &rewriter) {
  if (!getElementTypeOrSelf(op->getResult(0)).isF32())
    return failure();
  auto compute =
      llvm::StringSwitch<Formula (*)(Formula)>(op->getName().stripDialect())
          .Case("atan", [](Formula x) { return computeAtan2(x, x.lift(1)); })
          .Case("atanh", computeAtanh)
          .Case("cbrt", computeCbrt)
          .Case("erf", computeErf)
          .Case("erfc", computeErfc)
          .Case("exp", computeExp)
          .Case("exp2", computeExp2)
          .Case("expm1", computeExpm1)
          .Case("log", computeLog)
          .Case("log1p", computeLog1p)
          .Case("tan", computeTan)
          .Case("tanh", computeTanh)
          .Default(nullptr);
  Formula x = getOperand(rewriter, op);
  rewriter.replaceOp(op,
                     Value(isa<math::Atan2Op>(op)
                               ? computeAtan2(x, getOperand(rewriter, op, 1))
                               : compute(x)));
  return success();
}

namespace {
struct ExpandFunction : RewritePattern {
  ExpandFunction(MLIRContext *context, StringRef name)
      : RewritePattern(("math." + name).str(), /*benefit=*/1, context) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    return expandFunction(op, rewriter);
  }
};
} // namespace

void uop::populateMathLibraryPatterns(RewritePatternSet &patterns,
                                      ArrayRef<StringRef> functions) {
  for (StringRef name : functions)
    patterns.add<ExpandFunction>(patterns.getContext(), name);
}
