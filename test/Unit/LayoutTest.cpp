//===- LayoutTest.cpp - The algebra of tile layouts -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/Utils/Layout.h"

#include "Properties.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::uop;

using Pair = std::array<int64_t, 2>;

/// Returns the elements that a thread holds, in its own order.
static std::vector<Pair> getHeld(const Layout &layout, int64_t thread) {
  Pair first = {0, 0};
  Layout own;
  for (const LayoutDigit &digit : layout) {
    if (digit.stride)
      first[digit.dim] += thread / digit.stride % digit.extent * digit.weight;
    else
      own.push_back(digit);
  }
  std::vector<Pair> held;
  forEachPoint(llvm::map_to_vector(own, std::mem_fn(&LayoutDigit::extent)),
               [&](ArrayRef<int64_t> values) {
                 Pair &at = held.emplace_back(first);
                 for (auto [digit, value] : llvm::zip_equal(own, values))
                   at[digit.dim] += value * digit.weight;
               });
  return held;
}

/// Returns what a lane needs for a block of fragments that starts at `origin`.
static std::vector<Pair> getNeeded(const FragmentLayout &fragment, Pair size,
                                   Pair counts, Pair origin, int64_t lane) {
  std::vector<Pair> needed;
  forEachPoint({counts[0], counts[1], fragment.getNumElements()},
               [&](ArrayRef<int64_t> at) {
                 auto [row, column] = fragment.getCoordinates(lane, at[2]);
                 needed.push_back({origin[0] + at[0] * size[0] + row,
                                   origin[1] + at[1] * size[1] + column});
               });
  return needed;
}

TEST(Layout, GivesEachLaneItsFragmentsInOrder) {
  for (const MatrixInstruction &mma : getMatrixInstructions()) {
    SCOPED_TRACE(mma.name);
    forEachSeed(8, [&](Random &random, unsigned) {
      Pair warps = {random.pick({1, 2, 3}), random.pick({1, 2, 4})};
      int64_t rows = random.pick({1, 2, 3}), columns = random.pick({1, 2, 5});
      int64_t depth = random.pick({1, 2}), m = warps[0] * rows * mma.m;
      Layout c =
          getAccumulatorLayout(mma, {m, warps[1] * columns * mma.n}, warps);
      Layout a = getOperandLayout(mma, {m, depth * mma.k}, warps);
      for (int64_t thread : llvm::seq(warps[0] * warps[1] * mma.lanes)) {
        int64_t warp = thread / mma.lanes, lane = thread % mma.lanes;
        int64_t top = warp / warps[1] * rows * mma.m;
        ASSERT_EQ(getHeld(c, thread),
                  getNeeded(mma.c, {mma.m, mma.n}, {rows, columns},
                            {top, warp % warps[1] * columns * mma.n}, lane));
        ASSERT_EQ(getHeld(a, thread), getNeeded(mma.a, {mma.m, mma.k},
                                                {rows, depth}, {top, 0}, lane));
      }
    });
  }
}

/// Draws digits in any order, and sets `points` to what they count.
static Layout drawLayout(Random &random, Pair &points) {
  Layout layout;
  points = {1, 1};
  for (unsigned dim : {0u, 1u}) {
    for (int64_t left = random.pick({1, 2, 3}); left != 0; --left) {
      int64_t extent = random.pick({2, 2, 3, 4});
      layout.push_back({AxisKind::Thread, extent, 0, dim, points[dim]});
      points[dim] *= extent;
    }
  }
  llvm::shuffle(layout.begin(), layout.end(), random);
  int64_t stride = 1;
  for (LayoutDigit &digit : layout) {
    if (random() % 2 == 0)
      continue;
    digit.kind = AxisKind::Local;
    digit.stride = std::exchange(stride, stride * digit.extent);
  }
  return layout;
}

TEST(Layout, IsReadBackAsAppliedAndKeepsEachElement) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<UOpDialect>();
  forEachSeed(500, [&](Random &random, unsigned) {
    Pair points;
    Layout layout = drawLayout(random, points);
    // A ragged tile has fewer elements than its digits count.
    Pair shape = {points[0] - random.pick({0, 0, 1}),
                  points[1] - random.pick({0, 0, 1})};
    std::string text = llvm::formatv(R"(
      uop.kernel @k(%x: memref<{0}x{1}xf32> {{uop.readonly}) {{
        %tile = uop.stage register %i = loop 0 : {0}, %j = loop 1 : {1}
            -> !uop.tile<{0}x{1}xf32> {{
          %element = uop.load %x[%i, %j] : memref<{0}x{1}xf32>
          uop.yield %element : f32
        }
      })",
                                     shape[0], shape[1]);
    auto module = parseSourceString<ModuleOp>(text, &context);
    ASSERT_TRUE(module);
    KernelOp kernel = *module->getOps<KernelOp>().begin();
    StageOp stage = *kernel.getOps<StageOp>().begin();
    IRRewriter rewriter(stage);
    applyLayout(rewriter, stage, layout, {{0, 0}, {1, 1}});
    ASSERT_TRUE(succeeded(verify(*module)));
    ASSERT_TRUE(getLayout(stage) == layout);

    // The axes become the first dimensions, in their order.
    IndexMath math(&context);
    SmallVector<int64_t> extents;
    for (auto [axis, digit] : llvm::zip_equal(stage.getAxisValues(), layout)) {
      math.get(axis);
      extents.push_back(digit.extent);
    }
    LoadOp load = *stage.getOps<LoadOp>().begin();
    SmallVector<AffineExpr> read = math.getCoordinates(load);
    SmallVector<AffineExpr> gate = math.getConditions(load.getGate()).value();
    forEachPoint(extents, [&](ArrayRef<int64_t> values) {
      Pair at = {0, 0};
      for (auto [digit, value] : llvm::zip_equal(layout, values))
        at[digit.dim] += value * digit.weight;
      bool isInside = at[0] < shape[0] && at[1] < shape[1];
      ASSERT_EQ(isInside, llvm::all_of(gate, [&](AffineExpr condition) {
                  return evaluate(condition, values, {}) >= 0;
                }));
      if (isInside)
        ASSERT_EQ(at, (Pair{evaluate(read[0], values, {}),
                            evaluate(read[1], values, {})}));
    });
  });
}
