//===- WarpgroupModel.cpp - Costs of products by warpgroups ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Times are in cycles of one multiprocessor, as measured on an H100.
//
//===----------------------------------------------------------------------===//

#include "GpuContraction.h"

using namespace mlir;
using namespace mlir::uop;

/// The bytes that a multiprocessor gets from the L2 cache in a cycle, and that
/// the whole device gets from memory.
static constexpr double kCacheRate = 48, kMemoryRate = 1700;
/// Starting a kernel, and filling its pipeline.
static constexpr double kLaunchCycles = 3500;
/// A lone warpgroup leaves the matrix unit idle for this long in each step.
static constexpr double kIdleCycles = 100;

static double estimateCycles(ProductSize size, TileShape shape, int64_t bytes,
                             const Target &target) {
  // In a step, each row and column takes in one line of a panel.
  constexpr double kLine = Panel::kMaxRowBytes, kGroupRows = 64;
  double steps =
      llvm::divideCeil(size.terms * bytes, Panel::kMaxRowBytes * shape.parts);
  double compute =
      shape.rows / kGroupRows *
      std::max<double>(shape.columns, kGroupRows + shape.columns / 2.0);
  if (shape.down * shape.across == 1)
    compute += kIdleCycles;
  double lines =
      std::min(shape.rows, size.rows) + std::min(shape.columns, size.columns);
  double step = std::max(compute, lines * kLine / kCacheRate);
  double epilogue = 400 + shape.rows * shape.columns / 24.0;
  double cycles = llvm::divideCeil(shape.countBlocks(size), target.processors) *
                  (steps * step + epilogue);

  double batches = size.batches;
  double traffic =
      batches * (size.rows + size.columns) * size.terms * bytes / kMemoryRate;
  // Memory bounds all tiles alike, so the quickest of those is preferred.
  cycles = std::max(cycles, traffic) + cycles / 8;
  if (shape.parts > 1)
    cycles += kLaunchCycles + batches * size.rows * size.columns * shape.parts *
                                  2 * sizeof(float) / kMemoryRate;
  return cycles;
}

TileShape uop::chooseWarpgroupTile(Planner &planner, ProductSize size,
                                   const MatrixInstruction &instruction) {
  static constexpr TileShape kShapes[] = {
      {128, 256, 2, 1}, {256, 128, 2, 1}, {128, 192, 2, 1}, {128, 128, 2, 1},
      {64, 256, 1, 2},  {256, 64, 2, 1},  {128, 96, 2, 1},  {128, 64, 2, 1},
      {64, 128, 1, 2},  {64, 64, 1, 1},   {128, 32, 2, 1},  {64, 32, 1, 1},
      {128, 16, 2, 1},  {64, 16, 1, 1}};
  constexpr int64_t kMaxSums = 128, kMinPartDepth = 256;
  int64_t bytes = Panel::kMinRowBytes / instruction.k;
  SmallVector<std::pair<double, TileShape>> options;
  for (TileShape shape : kShapes) {
    // Sums that must be added to others take twice the registers.
    if (shape.rows * shape.columns * (instruction.maxTerms ? 2 : 1) >
        kMaxSums * shape.down * shape.across * instruction.lanes)
      continue;
    for (; shape.parts == 1 ||
           (planner.canAddKernels() &&
            shape.hasUsefulParts(size, kMinPartDepth, planner.target));
         shape.parts *= 2)
      options.emplace_back(estimateCycles(size, shape, bytes, planner.target),
                           shape);
  }
  return planner.chooseCheapest("tile", std::move(options));
}

bool uop::isReadWidely(const Access &access, int64_t bytes,
                       const Target &target) {
  return llvm::any_of(getEnclosingAxes(access.op), [&](Value axis) {
    return getSizeDivisor(getSize(axis)) % (target.vectorBytes / bytes) == 0 &&
           isPacked(access.op, axis, target.vectorBytes / bytes);
  });
}

int64_t uop::stageResults(Planner &planner, unsigned level, int64_t elements,
                          int64_t room) {
  auto stores =
      llvm::filter_to_vector(planner.getAccesses(), [](const Access &access) {
        return !access.isLoad();
      });
  if (stores.size() != 1 || !stores[0].op.getAccessed().hasOneUse() ||
      llvm::any_of(*stores[0].op->getBlock(), llvm::IsaPred<AssertOp>))
    return 0;
  // The tile's rows may be padded.
  int64_t bytes = elements * stores[0].bytes * 17 / 16;
  if (bytes > room || !planner.vary("stages results", true))
    return 0;
  planner.stage(stores[0].argument, level, Space::Shared);
  return bytes;
}
