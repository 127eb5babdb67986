//===- GridTest.cpp - Folding axes into a grid ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Draws axes for targets whose limits are so small that every thread of every
// workgroup can be followed. Each point must be stored exactly once.
//
//===----------------------------------------------------------------------===//

#include "Properties.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "uop/Dialect/UOp/IR/IndexMath.h"
#include "uop/Dialect/UOp/Transforms/Passes.h"
#include "uop/Target/Registry.h"
#include "llvm/Support/FormatVariadic.h"

#include <map>

using namespace mlir;
using namespace mlir::uop;

/// The value of `s0`.
static constexpr int64_t kSize = 3;

/// The options are a seed for the limits.
static llvm::Expected<Target> describeCramped(StringRef options) {
  Random random(std::stoul(options.str()));
  Target target = llvm::cantFail(Target::parse("cuda:sm_80"));
  target.maxGrid = {random.pick({13, 40, 1000}), random.pick({1, 5, 12}),
                    random.pick({1, 4, 30})};
  target.maxThreads = 64;
  target.maxBlock = {64, random.pick({1, 4, 64}), random.pick({1, 2, 64})};
  return target;
}

namespace {
/// A kernel that stores to each element of its buffer.
struct Sample {
  Sample(Random &random, unsigned seed) {
    SmallVector<std::string> axes, indices, dims, sizes;
    auto add = [&](StringRef kind, int64_t extent, bool isDynamic) {
      size_t id = shape.size();
      sizes.push_back(isDynamic ? "s0" : std::to_string(extent));
      dims.push_back(isDynamic ? "?x" : sizes.back() + "x");
      indices.push_back(llvm::formatv("%i{0}", id));
      axes.push_back(
          llvm::formatv("%i{0} = {1} {0} : {2}", id, kind, sizes.back()));
      shape.push_back(isDynamic ? kSize : extent);
    };
    for (int64_t left = random.pick({1, 2, 3, 4, 5, 6}); left != 0; --left) {
      bool isDynamic = random() % 10 == 0;
      add("global", random.pick({1, 2, 2, 3, 4, 5, 7, 13}), isDynamic);
      hasSize |= isDynamic;
      if (llvm::product_of(shape) > 150)
        break;
    }
    workgroups = llvm::product_of(shape);
    for (int64_t left = random.pick({0, 1, 2, 3, 4}); left != 0; --left)
      if (int64_t extent = random.pick({1, 2, 2, 3, 5});
          llvm::product_of(shape) * extent <= 24 * workgroups)
        add(random() % 4 == 0 ? "warp" : "local", extent, false);

    std::string type =
        "memref<" + llvm::join(dims, "") + "i8" +
        (hasSize ? ", #uop.shape<" + llvm::join(sizes, ", ") + ">>" : ">");
    text = llvm::formatv(R"(module attributes {{uop.target = "cramped:{0}"} {{
      uop.kernel @k(%out: {1}, %x: i8) {{
        uop.range {2} {{
          uop.store %x, %out[{3}] : {1}
        }
      }
    })",
                         seed, type, llvm::join(axes, ", "),
                         llvm::join(indices, ", "));
  }

  std::string text;
  SmallVector<int64_t> shape;
  int64_t workgroups = 1;
  bool hasSize = false;
};
} // namespace

/// Returns how often the threads of a launch store to each element.
static std::map<SmallVector<int64_t>, int>
countStores(KernelOp kernel, ArrayRef<int64_t> gridAndBlock) {
  std::map<SmallVector<int64_t>, int> counts;
  kernel.walk([&](StoreOp store) {
    IndexMath math(kernel.getContext());
    SmallVector<AffineExpr> exprs = math.getCoordinates(store);
    size_t rank = exprs.size();
    exprs.append(math.getConditions(store.getGate()).value());
    auto [map, operands] = math.bind(exprs);
    forEachPoint(gridAndBlock, [&](ArrayRef<int64_t> ids) {
      auto dims = llvm::map_to_vector(operands, [&](Value operand) {
        auto special = cast<SpecialOp>(operand.getDefiningOp());
        return ids[special.getDimension() +
                   (special.getKind() == SpecialKind::Local ? 3 : 0)];
      });
      auto values = llvm::map_to_vector(map.getResults(), [&](AffineExpr expr) {
        return evaluate(expr, dims, kSize);
      });
      if (llvm::all_of(llvm::drop_begin(values, rank),
                       [](int64_t condition) { return condition >= 0; }))
        ++counts[SmallVector<int64_t>(ArrayRef(values).take_front(rank))];
    });
  });
  return counts;
}

TEST(Grid, CoversEachPointOnceWithinTheLimits) {
  constexpr unsigned kNumSeeds = 1000;
  static bool isRegistered = !registerTarget("cramped", describeCramped);
  ASSERT_TRUE(isRegistered);
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<UOpDialect>();
  PassManager manager(&context);
  manager.addNestedPass<KernelOp>(createOrderRangesPass());
  manager.addNestedPass<KernelOp>(createGpuDimsPass());
  std::string problem;
  ScopedDiagnosticHandler handler(
      &context, [&](Diagnostic &diagnostic) { problem = diagnostic.str(); });

  unsigned folded = 0;
  forEachSeed(kNumSeeds, [&](Random &random, unsigned seed) {
    Sample sample(random, seed);
    SCOPED_TRACE(sample.text);
    auto module = parseSourceString<ModuleOp>(sample.text, &context);
    ASSERT_TRUE(module) << problem;
    FailureOr<Target> target = Target::of(*module);
    if (failed(manager.run(*module))) {
      ASSERT_TRUE(StringRef(problem).contains("more workgroups")) << problem;
      ASSERT_GT(sample.workgroups, target->maxGrid[0]);
      return;
    }
    folded += sample.workgroups > target->maxGrid[0];

    KernelOp kernel = *module->getOps<KernelOp>().begin();
    SmallVector<int64_t> launch;
    for (auto [dim, size] : llvm::enumerate(kernel.getGridSizes())) {
      launch.push_back(evaluate(size, {}, kSize));
      // A launch checks a first dimension that depends on sizes.
      if (dim != 0 || !hasSize(size))
        ASSERT_LE(launch.back(), target->maxGrid[dim]);
    }
    for (auto [dim, size] : llvm::enumerate(kernel.getBlockSizes())) {
      launch.push_back(evaluate(size, {}, kSize));
      ASSERT_LE(launch.back(), target->maxBlock[dim]);
    }
    std::map<SmallVector<int64_t>, int> once;
    forEachPoint(sample.shape, [&](ArrayRef<int64_t> point) {
      once[SmallVector<int64_t>(point)] = 1;
    });
    ASSERT_TRUE(countStores(kernel, launch) == once);
  });
  EXPECT_GT(folded, kNumSeeds / 20);
}
