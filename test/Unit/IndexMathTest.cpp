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
#include "Properties.h"

using namespace mlir;
using namespace mlir::uop;

/// The run-time sizes, and then the dimensions.
using Point = SmallVector<int64_t, 5>;

static constexpr unsigned kNumSizes = 2, kNumDims = 3;
static constexpr unsigned kNumSeeds = 20000;

static int64_t evaluate(AffineExpr expr, const Point &point) {
  return evaluate(expr, ArrayRef(point).drop_front(kNumSizes), point);
}

namespace {
/// Bounds for each dimension, the points to try, and expressions to try them
/// on.
class Sample {
public:
  Sample(MLIRContext &context, Random &engine, bool hasSizes)
      : context(context), engine(engine), hasSizes(hasSizes) {
    if (hasSizes)
      points = {{1, 1}, {1, 4}, {2, 3}, {3, 1}, {5, 2}};
    for (unsigned dim = 0; dim < kNumDims; ++dim) {
      int64_t lo = engine.pick({0, 0, 0, 0, 1, 5, -3, -16});
      int64_t extent = engine.pick({1, 2, 3, 4, 4, 6, 8, 16});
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
      return left + engine.pick({-33, -8, -1, 1, 2, 7, 16, 100});
    case 1:
      return left * engine.pick({-8, -2, -1, 2, 3, 4, 16});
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
  int64_t drawRadix() {
    return engine.pick({1, 2, 2, 3, 4, 4, 6, 8, 12, 16, 32});
  }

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
  Random &engine;
  bool hasSizes;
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
  forEachSeed(kNumSeeds, [&](Random &random, unsigned seed) {
    Sample sample(context, random, /*hasSizes=*/seed % 2 != 0);
    check(context, sample);
  });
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

// Wide accesses rely on this for their alignment.
TEST(IndexMath, DivisorsDivideEveryValue) {
  unsigned proofs = 0;
  forEachSample([&](MLIRContext &context, Sample &sample) {
    IndexMath math(&context);
    for (Interval range : sample.bounds)
      math.addUnknown(range);
    AffineExpr expr = math.simplify(sample.draw() * sample.drawFactor());
    int64_t divisor = math.getDivisor(expr);
    proofs += divisor > 1;
    for (const Point &point : sample.points) {
      int64_t value = evaluate(expr, point);
      ASSERT_EQ(divisor == 0 ? value : value % divisor, 0)
          << describe(expr) << " by " << divisor;
    }
  });
  EXPECT_GT(proofs, kNumSeeds / 10);
}

// The bounds of real buffers are too wide to walk, and their products overflow.
TEST(IndexMath, WideBoundsKeepValuesAtTheirEnds) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  forEachSeed(kNumSeeds, [&](Random &random, unsigned) {
    Sample sample(context, random, /*hasSizes=*/false);
    for (Interval &range : sample.bounds)
      range = {0, random.pick({255, 65536, kMaxSize, int64_t{1} << 32,
                               int64_t{1} << 62, INT64_MAX - 1})};
    AffineExpr expr = sample.draw(3);
    AffineExpr simple = simplifyIndex(expr, sample.bounds);
    Interval values = getBounds(expr, sample.bounds);
    for (unsigned trial = 0; trial != 16; ++trial) {
      Point point(kNumSizes);
      for (Interval range : sample.bounds) {
        // The expression itself must not overflow.
        int64_t last = std::min(range.hi, int64_t{1} << 40);
        point.push_back(random.pick({0, 1, last / 3, last - 1, last}));
      }
      int64_t value = evaluate(expr, point);
      ASSERT_EQ(value, evaluate(simple, point)) << describe({expr, simple});
      ASSERT_TRUE(values.lo <= value && value <= values.hi) << describe(expr);
    }
  });
}
