//===- IndexMathTest.cpp - Fuzzes the index simplifier --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each test draws expressions from fixed seeds, and compares what the
// simplifier claims with their values at every point of a small box.
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/IR/IndexMath.h"

#include <gtest/gtest.h>

#include <random>

using namespace mlir;
using namespace mlir::uop;

/// The run-time sizes, and then the dimensions.
using Point = SmallVector<int64_t, 5>;

static constexpr unsigned kNumSizes = 2, kNumDims = 3;
static constexpr unsigned kNumSeeds = 20000;

static int64_t evaluate(AffineExpr expr, const Point &point) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue();
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return point[kNumSizes + dim.getPosition()];
  if (auto size = dyn_cast<AffineSymbolExpr>(expr))
    return point[size.getPosition()];
  int64_t lhs = evaluate(cast<AffineBinaryOpExpr>(expr).getLHS(), point);
  int64_t rhs = evaluate(cast<AffineBinaryOpExpr>(expr).getRHS(), point);
  switch (expr.getKind()) {
  case AffineExprKind::Add:
    return lhs + rhs;
  case AffineExprKind::Mul:
    return lhs * rhs;
  case AffineExprKind::FloorDiv:
    return llvm::divideFloorSigned(lhs, rhs);
  case AffineExprKind::CeilDiv:
    return llvm::divideCeilSigned(lhs, rhs);
  default:
    return llvm::mod(lhs, rhs);
  }
}

namespace {
/// Bounds for each dimension, the points to try, and expressions to try them
/// on.
class Sample {
public:
  Sample(MLIRContext &context, unsigned seed) : context(context), engine(seed) {
    hasSizes = seed % 2 != 0;
    if (hasSizes)
      points = {{1, 1}, {1, 4}, {2, 3}, {3, 1}, {5, 2}};
    for (unsigned dim = 0; dim < kNumDims; ++dim) {
      int64_t lo = pick({0, 0, 0, 0, 1, 5, -3, -16});
      int64_t extent = pick({1, 2, 3, 4, 4, 6, 8, 16});
      bool isKnown = engine() % 8 != 0;
      bounds.push_back(isKnown ? Interval{lo, lo + extent - 1} : Interval{});
      AffineExpr end = getAffineConstantExpr(lo + extent, &context);
      if (hasSizes && engine() % 4 != 0) {
        lo = 0;
        end = simplifySize(drawSize());
        bounds.back() = Interval::below(end);
      }
      std::vector<Point> longer;
      for (const Point &point : points)
        for (int64_t value = lo; value < evaluate(end, point); ++value)
          longer.emplace_back(point).push_back(value);
      points = std::move(longer);
    }
  }

  AffineExpr draw(unsigned depth = 4) {
    if (depth == 0 || engine() % 8 == 0)
      return getAffineDimExpr(engine() % kNumDims, &context);
    AffineExpr left = draw(depth - 1);
    AffineExpr radix = drawFactor();
    switch (engine() % 10) {
    case 0:
      return left + pick({-33, -8, -1, 1, 2, 7, 16, 100});
    case 1:
      return left * pick({-8, -2, -1, 2, 3, 4, 16});
    case 2:
      return left.floorDiv(radix);
    case 3:
      return left.ceilDiv(radix);
    case 4:
      return left % radix;
    case 5:
      return drawDigits(left, radix);
    case 6:
      return left - draw(depth - 1);
    default:
      return left * radix + draw(depth - 1);
    }
  }

  /// The extent of an axis is what products and quotients most often cancel.
  AffineExpr drawFactor() {
    if (!hasSizes || engine() % 3 == 0)
      return getAffineConstantExpr(drawRadix(), &context);
    AffineExpr extent = bounds[engine() % kNumDims].end;
    return extent ? extent : drawSize();
  }

  SmallVector<Interval> bounds;
  std::vector<Point> points = {{0, 0}};

private:
  int64_t pick(ArrayRef<int64_t> choices) {
    return choices[engine() % choices.size()];
  }
  int64_t drawRadix() { return pick({1, 2, 2, 3, 4, 4, 6, 8, 12, 16, 32}); }

  /// Returns an expression of sizes that is positive at every point.
  AffineExpr drawSize() {
    AffineExpr size = getAffineSymbolExpr(engine() % kNumSizes, &context);
    AffineExpr other = getAffineSymbolExpr(engine() % kNumSizes, &context);
    std::array<AffineExpr, 8> choices = {
        size,     size,         size,         size + 1,
        size * 2, size * other, size + other, size.ceilDiv(2)};
    return choices[engine() % choices.size()];
  }

  /// Takes a number apart and puts it together, as two reshapes do.
  AffineExpr drawDigits(AffineExpr number, AffineExpr radix) {
    AffineExpr high = number.floorDiv(radix);
    if (engine() % 2 == 0)
      high = high % drawFactor();
    return high * (engine() % 4 == 0 ? drawFactor() : radix) + number % radix;
  }

  MLIRContext &context;
  std::mt19937 engine;
  bool hasSizes = false;
};
} // namespace

static std::string describe(ArrayRef<AffineExpr> exprs) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::interleaveComma(exprs, stream);
  return text;
}

static void forEachSample(function_ref<void(MLIRContext &, Sample &)> check) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  for (unsigned seed = 0; seed < kNumSeeds && !testing::Test::HasFailure();
       ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Sample sample(context, seed);
    check(context, sample);
  }
}

TEST(IndexMath, SimplifyingKeepsValues) {
  forEachSample([](MLIRContext &, Sample &sample) {
    AffineExpr expr = sample.draw();
    AffineExpr simple = simplifyIndex(expr, sample.bounds);
    for (const Point &point : sample.points)
      ASSERT_EQ(evaluate(expr, point), evaluate(simple, point))
          << describe({expr, simple});
  });
}

// Canonicalisers simplify until nothing changes, so a cycle would hang them.
TEST(IndexMath, SimplifyingSettles) {
  forEachSample([](MLIRContext &, Sample &sample) {
    constexpr unsigned kMaxRounds = 4;
    SmallVector<AffineExpr> forms = {sample.draw()};
    for (unsigned round = 0; round <= kMaxRounds; ++round)
      forms.push_back(simplifyIndex(forms.back(), sample.bounds));
    ASSERT_TRUE(forms.back() == forms[kMaxRounds]) << describe(forms);
  });
}

TEST(IndexMath, BoundsHoldEveryValue) {
  forEachSample([](MLIRContext &, Sample &sample) {
    AffineExpr expr = sample.draw();
    Interval range = getBounds(expr, sample.bounds);
    for (const Point &point : sample.points) {
      int64_t value = evaluate(expr, point);
      ASSERT_TRUE(range.lo <= value && value <= range.hi) << describe(expr);
    }
  });
}

TEST(IndexMath, WhatIsProvenNonNegativeIs) {
  unsigned proofs = 0;
  forEachSample([&](MLIRContext &, Sample &sample) {
    AffineExpr expr = simplifyIndex(sample.drawFactor() * sample.drawFactor() -
                                        sample.draw(2),
                                    sample.bounds);
    if (!isNonNegative(expr, sample.bounds))
      return;
    proofs += hasSize(expr);
    for (const Point &point : sample.points)
      ASSERT_GE(evaluate(expr, point), 0) << describe(expr);
  });
  EXPECT_GT(proofs, kNumSeeds / 100);
}

TEST(IndexMath, SimplifiedConditionsHoldAtTheSamePoints) {
  forEachSample([](MLIRContext &context, Sample &sample) {
    IndexMath math(&context);
    for (Interval range : sample.bounds)
      math.addUnknown(range);
    // Conditions that share a part may imply one another.
    AffineExpr shared = sample.draw(3);
    int64_t middle = evaluate(shared, sample.points[sample.points.size() / 2]);
    SmallVector<AffineExpr> conditions = {
        shared - middle, shared - middle + sample.draw(1), sample.draw(2)};
    SmallVector<AffineExpr> simple = math.simplifyConditions(conditions);
    for (const Point &point : sample.points) {
      auto holds = [&](AffineExpr expr) { return evaluate(expr, point) >= 0; };
      ASSERT_EQ(llvm::all_of(conditions, holds), llvm::all_of(simple, holds))
          << describe(conditions) << " became " << describe(simple);
    }
  });
}
