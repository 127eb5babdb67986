//===- MathLibrary.cpp - Math functions as arithmetic ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The coefficients for f32 are minimax fits of the relative error, and those
// for f64 are Taylor's. The formulas work on whole vectors, and their accuracy
// does not depend on fused multiply-adds.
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

static constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

/// ln 2 in two parts. The first is so short that its multiples are exact in the
/// type of `x`.
static double getLn2High(Formula x) {
  return x.getElementType().isF64() ? 0x1.62e42feep-1 : 0x1.63p-1;
}
static double getLn2Low(Formula x) {
  // What f64 itself lacks of ln 2.
  constexpr double kLost = 2.3190468138462996e-17;
  return std::numbers::ln2 - getLn2High(x) + kLost;
}

/// The coefficients start with the constant term.
static Formula evaluate(Formula x, ArrayRef<double> coefficients) {
  Formula sum = x.lift(coefficients.back());
  for (double coefficient : llvm::reverse(coefficients.drop_back()))
    sum = sum * x + coefficient;
  return sum;
}

/// Returns 1/`first`!, 1/(`first` + 1)! and so on to 1/13!.
static SmallVector<double> getExpSeries(int first) {
  SmallVector<double> series = {1};
  for (int power = 1; power <= 13; ++power)
    series.push_back(series.back() / power);
  return llvm::to_vector(llvm::drop_begin(series, first));
}

/// Returns log((1 + t) / (1 - t)) / t - 2, by `terms` terms of its series.
static Formula computeLogRatioTail(Formula t, int terms) {
  Formula square = t * t;
  return square *
         evaluate(square, llvm::map_to_vector(llvm::seq(terms), [](int term) {
                    return 2.0 / (2 * term + 3);
                  }));
}

namespace {
struct FloatFormat {
  explicit FloatFormat(Formula x)
      : type(cast<FloatType>(x.getElementType())),
        fractionBits(type.getFPMantissaWidth() - 1),
        bias(APFloat::semanticsMaxExponent(type.getFloatSemantics())),
        rounder(std::ldexp(1.5, fractionBits)) {}

  FloatType type;
  int fractionBits, bias;
  /// Adding this rounds to an integer, and leaves that in the low bits.
  double rounder;
};
} // namespace

/// Returns 2^(x·scale), as 2^n times what `getFraction` makes of x and n.
static Formula
computePower(Formula x, double scale,
             function_ref<Formula(Formula x, Formula n)> getFraction) {
  auto [type, fractionBits, bias, rounder] = FloatFormat(x);
  // A result that rounds to zero is not computed, since underflow is slow.
  Formula vanishes = x < -(bias + fractionBits + 1) / scale;
  x = x.unless(vanishes, 0);
  x = x.unless(x > (bias + 2) / scale, (bias + 2) / scale);

  // With twice the bias, two factors reach the denormals and infinity.
  rounder += 2 * bias;
  Formula rounded = x * scale + rounder;
  Formula both = rounded.getBits(), first = both >> 1;
  Formula power = getFraction(x, rounded - rounder) *
                  (first << fractionBits).asFloat(type) *
                  ((both - first) << fractionBits).asFloat(type);
  return power.unless(vanishes, 0);
}

/// Returns x - n ln 2.
static Formula reduceByLn2(Formula x, Formula n) {
  return x - n * getLn2High(x) - n * getLn2Low(x);
}

static Formula computeExp(Formula argument) {
  return computePower(argument, std::numbers::log2e, [](Formula x, Formula n) {
    if (x.getElementType().isF64())
      return evaluate(reduceByLn2(x, n), getExpSeries(0));
    return evaluate(reduceByLn2(x, n),
                    {1, 1, 0.49999994, 0.166665152, 0.041668456, 0.00836941041,
                     0.00138131611});
  });
}

/// Returns 2^x, for x from -1/2 to 1/2.
static Formula computeSmallExp2(Formula x) {
  return evaluate(x, {1, 0.693147182, 0.240226477, 0.0555033237, 0.00961843692,
                      0.0013398875, 0.00015353362});
}

static Formula computeExp2(Formula argument) {
  return computePower(argument, 1, [](Formula x, Formula n) {
    return computeSmallExp2(x - n);
  });
}

/// Returns f and n such that x is (1 + f) * 2^n, with 1 + f between the square
/// roots of 1/2 and 2.
static std::pair<Formula, Formula> splitExponent(Formula x) {
  auto [type, fractionBits, bias, rounder] = FloatFormat(x);
  Formula isDenormal = x < std::ldexp(1.0, 1 - bias);
  Formula bits =
      x.unless(isDenormal, x * std::ldexp(1.0, fractionBits)).getBits();
  Formula exponent = (bits - x.lift(std::numbers::sqrt2 / 2).getBits())
                         .apply<arith::ShRSIOp>(fractionBits);
  return {(bits - (exponent << fractionBits)).asFloat(type) - 1,
          exponent.unless(isDenormal, exponent - fractionBits)
              .to<arith::TruncIOp>(IntegerType::get(type.getContext(), 32))
              .to<arith::SIToFPOp>(type)};
}

/// Returns `log`, a logarithm of x, but where x has no finite one.
static Formula withSpecialLogs(Formula log, Formula x) {
  return log.unless(x.equals(kInfinity), kInfinity)
      .unless(x.equals(0), -kInfinity)
      .unless(x.compare(arith::CmpFPredicate::ULT, 0), kNaN);
}

/// Returns log(1 + f) - f.
static Formula computeLogTail(Formula f) {
  if (f.getElementType().isF64()) {
    Formula t = f / (f + 2);
    return t * (computeLogRatioTail(t, 10) - f);
  }
  return f * f *
         evaluate(f, {-0.499999911, 0.333339512, -0.250017554, 0.199620724,
                      -0.165705085, 0.149179742, -0.143075183, 0.0873483643});
}

static Formula computeLog(Formula x) {
  auto [f, n] = splitExponent(x);
  Formula tail = computeLogTail(f);
  return withSpecialLogs(n * getLn2High(x) + (f + (n * getLn2Low(x) + tail)),
                         x);
}

static Formula computeLog2(Formula x) {
  auto [f, n] = splitExponent(x);
  return withSpecialLogs((f + computeLogTail(f)) * std::numbers::log2e + n, x);
}

/// The exponent of the result takes more bits than f32 has, so it is an f64.
static Formula computePow(Formula x, Formula y) {
  Formula size = x.abs();
  auto [f, n] = splitExponent(size);
  n = withSpecialLogs(n, size);
  Formula t = f.widen() / (f.widen() + 2);
  Formula log = t * (computeLogRatioTail(t, 5) + 2) * std::numbers::log2e;
  Formula exponent = (log + n.widen()) * y.widen();
  Formula power =
      computePower(exponent.narrow(), 1, [&](Formula, Formula whole) {
        return computeSmallExp2((exponent - whole.widen()).narrow());
      });

  auto isWhole = [](Formula value) {
    return value.equals(value.apply<math::TruncOp>());
  };
  power = power.unless(size.equals(1) & y.abs().equals(kInfinity), 1);
  return power
      .unless(isWhole(y) & ~isWhole(y * 0.5), power.apply<math::CopySignOp>(x))
      .unless((x < 0) & (size < kInfinity) & ~isWhole(y), kNaN)
      .unless(y.equals(0) | x.equals(1), 1);
}

/// Computes (e^2x - 1) / (e^2x + 1), whose numerator must not cancel.
static Formula computeTanh(Formula x) {
  auto [type, fractionBits, bias, rounder] = FloatFormat(x);
  // From 19.1 on, the nearest f64 is 1.
  Formula size = x.abs(), twice = size.unless(size > 20, 20) * 2;
  Formula rounded = twice * std::numbers::log2e + (rounder + bias);
  Formula r = reduceByLn2(twice, rounded - (rounder + bias));
  Formula scale = (rounded.getBits() << fractionBits).asFloat(type);
  Formula tail = type.isF64()
                     ? evaluate(r, getExpSeries(2))
                     : evaluate(r, {0.499999981, 0.166665431, 0.0416672023,
                                    0.00836659574, 0.00138825073});
  Formula excess = scale * (r + r * r * tail) + (scale - 1);
  return (excess / (excess + 2)).apply<math::CopySignOp>(x);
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
      .unless(~(size < kInfinity), kNaN);
}

/// Returns sin(size + `quarters` π/2). Its distance to the nearest zero is
/// found in f64, or from the bits of 2/π if it is huge.
static Formula computeShiftedSine(Formula size, int quarters) {
  constexpr double kHuge = 0x1p19;
  // π in two parts, of which the first has 33 bits.
  constexpr double kPiHigh = 0x1.921fb544p1, kPiLow = 0x1.0b4611a626331p-33;
  Type f32 = size.getElementType();
  auto flipIfOdd = [&](Formula r, Formula count) {
    return r.getBits().apply<arith::XOrIOp>(count << 31).asFloat(f32);
  };
  Formula wide = size.widen();
  Formula rounded =
      wide * std::numbers::inv_pi + quarters / 2.0 + FloatFormat(wide).rounder;
  Formula n = rounded - FloatFormat(wide).rounder - quarters / 2.0;
  Type i32 = IntegerType::get(f32.getContext(), 32);
  Formula r = flipIfOdd((wide - n * kPiHigh - n * kPiLow).narrow(),
                        rounded.getBits().to<arith::TruncIOp>(i32));
  r = r.unlessRarely(size > kHuge, [&] {
    Formula turns = countQuadrants(size) + (uint64_t(quarters) << 62);
    Formula rest = (turns << 1).to<arith::SIToFPOp>(wide.getElementType()) *
                   (pi * 0x1p-64);
    return flipIfOdd(
               rest.narrow(),
               ((turns + (uint64_t{1} << 62)) >> 63).to<arith::TruncIOp>(i32))
        .unless(size.equals(kInfinity), kNaN);
  });
  Formula square = r * r;
  return r + r * square *
                 evaluate(square, {-0.166666595, 0.0083330651, -0.000198095133,
                                   2.60557103e-06});
}

static Formula computeSin(Formula x) {
  return computeShiftedSine(x.abs(), 0) * x.lift(1).apply<math::CopySignOp>(x);
}

static LogicalResult expandFunction(Operation *op, PatternRewriter &rewriter) {
  Type type = getElementTypeOrSelf(op->getResult(0));
  // A library is as good for one f64 at a time.
  if (!type.isF32() &&
      !(type.isF64() && isa<VectorType>(op->getResult(0).getType()) &&
        isa<math::ExpOp, math::LogOp, math::TanhOp>(op)))
    return failure();
  auto compute =
      llvm::StringSwitch<Formula (*)(Formula)>(op->getName().stripDialect())
          .Case("atan", [](Formula x) { return computeAtan2(x, x.lift(1)); })
          .Case("atanh", computeAtanh)
          .Case("cbrt", computeCbrt)
          .Case("cos", [](Formula x) { return computeShiftedSine(x.abs(), 1); })
          .Case("erf", computeErf)
          .Case("erfc", computeErfc)
          .Case("exp", computeExp)
          .Case("exp2", computeExp2)
          .Case("expm1", computeExpm1)
          .Case("log", computeLog)
          .Case("log1p", computeLog1p)
          .Case("log2", computeLog2)
          .Case("sin", computeSin)
          .Case("tan", computeTan)
          .Case("tanh", computeTanh)
          .Default(nullptr);
  Formula x = getOperand(rewriter, op);
  auto *computeBinary = isa<math::Atan2Op>(op) ? computeAtan2 : computePow;
  rewriter.replaceOp(
      op, Value(compute ? compute(x)
                        : computeBinary(x, getOperand(rewriter, op, 1))));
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
