//===- NarrowFloats.cpp - Floats of 8 and 16 bits, computed in f32 --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A narrow float is moved, chosen and converted, and some targets add and
// multiply it. Any other op widens its operands and rounds its result.
// Conversions that the target lacks are integer arithmetic without branches, so
// they work on whole vectors.
//
//===----------------------------------------------------------------------===//

#include "Formula.h"
#include "Patterns.h"

#include <cmath>

using namespace mlir;
using namespace mlir::uop;

static constexpr unsigned kF32Fraction = 23;
static constexpr int kF32Bias = 127;
static constexpr uint32_t kF32Infinity = 0x7f800000, kF32QuietNaN = 0x7fc00000;

namespace {
/// A float whose exponent has fewer bits than that of f32.
struct NarrowFormat {
  explicit NarrowFormat(Type type) {
    const llvm::fltSemantics &format =
        cast<FloatType>(type).getFloatSemantics();
    width = APFloat::getSizeInBits(format);
    fraction = APFloat::semanticsPrecision(format) - 1;
    minExponent = APFloat::semanticsMinExponent(format);
    overflow = APFloat::getLargest(format).bitcastToAPInt().getZExtValue() + 1;
    nan = APFloat::getQNaN(format).bitcastToAPInt().getZExtValue();
    hasInfinity = APFloat::semanticsHasInf(format);
  }

  uint32_t getSignBit() const { return 1U << (width - 1); }
  /// The FNUZ kinds use its code for their only NaN.
  bool hasNegativeZero() const { return nan != getSignBit(); }
  /// What to add to the bits of a normal number, once they are in f32's place.
  uint32_t getRebias() const {
    return (kF32Bias - 1 + minExponent) << kF32Fraction;
  }
  double getSmallest() const {
    return std::ldexp(1.0, minExponent - static_cast<int>(fraction));
  }

  unsigned width, fraction;
  int minExponent;
  /// The code after the largest number: infinity, or NaN if there is none.
  uint32_t overflow;
  uint32_t nan;
  bool hasInfinity;
};
} // namespace

//===----------------------------------------------------------------------===//
// Conversions
//===----------------------------------------------------------------------===//

static Formula widen(Builder &builder, const Target &target, Formula x) {
  Type type = x.getElementType(), f32 = builder.getF32Type();
  if (target.converts(type))
    return x.to<arith::ExtFOp>(f32);
  Formula bits = x.getBits().to<arith::ExtUIOp>(builder.getI32Type());
  if (type.isBF16())
    return (bits << 16).asFloat(f32);

  NarrowFormat format(type);
  Formula size = bits & (format.getSignBit() - 1);
  Formula shifted = size << (kF32Fraction - format.fraction);
  Formula denormal = size.to<arith::SIToFPOp>(f32) * format.getSmallest();
  Formula isSpecial = format.hasNegativeZero() ? size > format.overflow - 1
                                               : bits.equals(format.nan);
  Formula wide =
      (shifted + format.getRebias())
          .unless(size < (1U << format.fraction), denormal.getBits())
          .unless(isSpecial, format.hasInfinity ? shifted | kF32Infinity
                                                : size.lift(kF32QuietNaN));
  return (wide | ((bits & format.getSignBit()) << (32 - format.width)))
      .asFloat(f32);
}

/// Drops the low `count` bits, rounding to nearest even.
static Formula roundOff(Formula bits, unsigned count) {
  return (bits + ((1U << (count - 1)) - 1) + ((bits >> count) & 1)) >> count;
}

static Formula narrow(Builder &builder, const Target &target, Formula x,
                      Type type) {
  if (target.converts(type))
    return x.to<arith::TruncFOp>(type);
  Formula bits = x.getBits();
  if (type.isBF16())
    return roundOff(bits, 16)
        .unless(x.isNaN(), kF32QuietNaN >> 16)
        .to<arith::TruncIOp>(builder.getI16Type())
        .asFloat(type);

  NarrowFormat format(type);
  Formula size = x.abs();
  Formula normal = roundOff(size.getBits() - format.getRebias(),
                            kF32Fraction - format.fraction);
  // Adding a number whose last place is the smallest denormal does the
  // rounding.
  Formula carrier = x.lift(std::ldexp(format.getSmallest(), kF32Fraction));
  Formula denormal = (size + carrier).getBits() - carrier.getBits();
  Formula code =
      normal.apply<arith::MinUIOp>(format.overflow)
          .unless(size < std::ldexp(1.0, format.minExponent), denormal)
          .unless(x.isNaN(), format.nan);
  Formula sign = (bits >> (32 - format.width)) & format.getSignBit();
  if (!format.hasNegativeZero())
    sign = sign.unless(code.equals(0), 0);
  return (code | sign)
      .to<arith::TruncIOp>(builder.getIntegerType(format.width))
      .asFloat(type);
}

/// Rounds f64 to the neighbouring f32 whose last bit is set, unless it is
/// exact. Rounding that to a narrower type gives what rounding once would.
static Formula roundToOdd(Builder &builder, Formula x) {
  Formula nearest = x.to<arith::TruncFOp>(builder.getF32Type());
  Formula back = nearest.to<arith::ExtFOp>(builder.getF64Type());
  Formula bits = nearest.getBits();
  Formula towardZero = bits.unless(back.abs() > x.abs(), bits - 1);
  return (towardZero | 1)
      .unless(back.compare(arith::CmpFPredicate::UEQ, x), bits)
      .asFloat(builder.getF32Type());
}

/// Converts an integer to f32, rounding a large one to odd at between 11 and 24
/// bits.
static Formula convertToOdd(Builder &builder, Formula x, bool isSigned) {
  constexpr unsigned kExactBits = 24, kStep = 14;
  Formula size = isSigned ? x.apply<math::AbsIOp>() : x;
  for (unsigned dropped = 0; kExactBits + dropped < x.getWidth();) {
    Formula isLarge = size > uint64_t{1} << (kExactBits + dropped);
    uint64_t low = llvm::maskTrailingOnes<uint64_t>(dropped += kStep);
    x = x.unless(isLarge, (x | ((x & low) + low)) & ~low);
  }
  return isSigned ? x.to<arith::SIToFPOp>(builder.getF32Type())
                  : x.to<arith::UIToFPOp>(builder.getF32Type());
}

//===----------------------------------------------------------------------===//
// Patterns
//===----------------------------------------------------------------------===//

namespace {
class PromoteNarrowFloat : public RewritePattern {
public:
  PromoteNarrowFloat(MLIRContext *context, const Target &target)
      : RewritePattern(MatchAnyOpTypeTag(), kPromote, context), target(target) {
  }

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    if (!needsPromotion(op))
      return failure();
    Location loc = op->getLoc();
    // Hardware conversions drop the sign of a NaN.
    if (auto copy = dyn_cast<math::CopySignOp>(op);
        copy && hasSignBit(copy.getType())) {
      Formula magnitude(rewriter, loc, copy.getLhs()),
          sign(rewriter, loc, copy.getRhs());
      uint64_t bit = uint64_t{1} << (sign.getWidth() - 1);
      rewriter.replaceOp(
          op, Value(((magnitude.getBits() & (bit - 1)) | (sign.getBits() & bit))
                        .asFloat(sign.getElementType())));
      return success();
    }
    auto operands =
        llvm::map_to_vector(op->getOperands(), [&](Value operand) -> Value {
          return isNarrowFloat(operand.getType())
                     ? widen(rewriter, target, {rewriter, loc, operand})
                     : operand;
        });
    SmallVector<Value> results = computeWide(rewriter, op, operands);
    for (auto [result, type] : llvm::zip_equal(results, op->getResultTypes())) {
      Formula wide(rewriter, loc, result);
      if (isNarrowFloat(type))
        result =
            narrow(rewriter, target,
                   wide.getWidth() == 64 ? roundToOdd(rewriter, wide) : wide,
                   getElementTypeOrSelf(type));
      else if (isa<arith::ExtFOp>(op))
        result = wide.to<arith::ExtFOp>(getElementTypeOrSelf(type));
    }
    rewriter.replaceOp(op, results);
    return success();
  }

private:
  /// Whether the top bit is always the sign. In FNUZ types it also marks NaN.
  static bool hasSignBit(Type type) {
    auto element = cast<FloatType>(getElementTypeOrSelf(type));
    return APFloat::getZero(element.getFloatSemantics(), /*Negative=*/true)
        .isNegative();
  }

  bool needsPromotion(Operation *op) const {
    // Whether a number is normal depends on its type, so that is expanded
    // first.
    if (!isArithmetic(op) ||
        isa<arith::SelectOp, arith::BitcastOp, math::IsNormalOp>(op))
      return false;
    Type in = getElementTypeOrSelf(op->getOperand(0)),
         out = getElementTypeOrSelf(op->getResult(0));
    if (isa<arith::ExtFOp>(op) && target.converts(in) && out.isF32())
      return false;
    // A narrow operand is left to the printer, since `arith` would fold its
    // widening away again.
    if (isa<arith::TruncFOp>(op) && (in.isF32() || target.converts(in)) &&
        target.converts(out))
      return false;
    if (isa<arith::AddFOp, arith::SubFOp, arith::MulFOp>(op) &&
        target.computesIn(out))
      return false;
    return isNarrowFloat(in) || isNarrowFloat(out);
  }

  /// Returns the results of `op` before they are rounded.
  static SmallVector<Value> computeWide(PatternRewriter &rewriter,
                                        Operation *op, ValueRange operands) {
    if (isa<arith::ExtFOp, arith::TruncFOp>(op))
      return operands;
    // Only bf16 has numbers so large that f32 would round such an integer.
    Formula first(rewriter, op->getLoc(), operands.front());
    if (isa<arith::SIToFPOp, arith::UIToFPOp>(op) && first.getWidth() >= 32 &&
        getElementTypeOrSelf(op->getResult(0)).isBF16())
      return {convertToOdd(rewriter, first, isa<arith::SIToFPOp>(op))};
    return cloneWith(rewriter, op, operands,
                     [&](Type type) {
                       return isNarrowFloat(type)
                                  ? withElementType(type, rewriter.getF32Type())
                                  : type;
                     })
        ->getResults();
  }

  const Target &target;
};

/// One instruction rounds two f32s and packs them in a word.
struct PairConversions : OpRewritePattern<vector::FromElementsOp> {
  using Base::Base;

  LogicalResult matchAndRewrite(vector::FromElementsOp op,
                                PatternRewriter &rewriter) const override {
    Type element = op.getType().getElementType();
    if (!element.isF16() && !element.isBF16())
      return failure();
    Location loc = op.getLoc();
    bool changed = false;
    for (unsigned lane = 0; lane + 1 < op->getNumOperands(); lane += 2) {
      auto low = op->getOperand(lane).getDefiningOp<arith::TruncFOp>();
      auto high = op->getOperand(lane + 1).getDefiningOp<arith::TruncFOp>();
      if (!low || !high)
        continue;
      rewriter.setInsertionPoint(op);
      Value wide = vector::FromElementsOp::create(
          rewriter, loc, VectorType::get(2, low.getIn().getType()),
          ValueRange{low.getIn(), high.getIn()});
      Value pair = arith::TruncFOp::create(rewriter, loc,
                                           VectorType::get(2, element), wide);
      for (unsigned half : {0, 1}) {
        Value part =
            vector::ExtractOp::create(rewriter, loc, pair, int64_t{half});
        rewriter.modifyOpInPlace(op,
                                 [&] { op->setOperand(lane + half, part); });
      }
      changed = true;
    }
    return success(changed);
  }
};
} // namespace

void uop::populateNarrowFloatPatterns(RewritePatternSet &patterns,
                                      const Target &target) {
  patterns.add<PromoteNarrowFloat>(patterns.getContext(), target);
}

void uop::populatePairedConversionPatterns(RewritePatternSet &patterns) {
  patterns.add<PairConversions>(patterns.getContext());
}
