//===- WrittenTiles.cpp - Default steps for kernels tiled by hand ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality.h"
#include "Planner.h"

using namespace mlir;
using namespace mlir::uop;

static constexpr int64_t kMaxWarps = 8, kThreads = 128;

/// Whether a step that names `axis` would act on no other.
static bool isUnique(Planner &planner, AxisAttr axis) {
  unsigned count = 0;
  planner.getKernel().walk([&](AxisOpInterface op) {
    count += findAxis(op, axis.getId()).has_value();
  });
  return count == 1;
}

/// Whether the kernel has only serial loops and accesses to its arguments.
static bool isOneThreadsWork(KernelOp kernel) {
  WalkResult result = kernel.getBody()->walk([](Operation *op) {
    if (auto nest = dyn_cast<AxisOpInterface>(op))
      return WalkResult(
          success(!isa<StageOp>(op) &&
                  llvm::all_of(nest.getAxisList(), [](AxisAttr axis) {
                    return axis.getKind() == AxisKind::Loop ||
                           axis.getKind() == AxisKind::Reduce;
                  })));
    return WalkResult(success(
        !isa<UOpDialect>(op->getDialect()) ||
        isa<AssertOp, CheckOp, GateOp, IndexOp, LoadOp, StoreOp, YieldOp>(op)));
  });
  return !result.wasInterrupted();
}

/// On a CPU, where the last axis is free and runs along memory but others are
/// serial, has each work item take a long run of it through the serial ones.
static void planRuns(Planner &planner, RangeOp root) {
  constexpr int64_t kMinVectors = 16;
  if (root.getNumAxes() < 2 ||
      root.getAxisList().back().getKind() != AxisKind::Loop ||
      llvm::any_of(*root.getBody(), [](Operation &op) {
        return op.getNumRegions() != 0 || isa<AssertOp>(op) ||
               llvm::any_of(op.getOperandTypes(), llvm::IsaPred<VectorType>);
      }))
    return;
  SmallVector<AxisId> order, serial;
  for (AxisAttr axis : root.getAxisList())
    (isSerial(root, axis) ? serial : order).push_back(axis.getId());
  unsigned last = root.getAxisList().back().getId();
  int64_t lanes = planner.target.vectorBytes / planner.getComputeBytes();
  int64_t vectors = planner.getExtent(last) / lanes;
  if (serial.empty() || vectors == 0 || root.getNumResults() != 0 ||
      llvm::any_of(planner.getAccesses(), [&](const Access &access) {
        std::optional<int64_t> stride = planner.getStride(access, last, lanes);
        return stride != 0 && stride != 1;
      }))
    return;
  AxisId lane = planner.split(last, lanes, AxisKind::Upcast);
  order.append(serial);
  order.append(
      {planner.splitEvenly(
           last, std::max(kMinVectors, vectors / planner.target.processors),
           AxisKind::Loop),
       lane});
  planner.reorder(order);
}

/// Spreads the outermost independent loops over workgroups, unless the author
/// has done so.
static void planGrid(Planner &planner) {
  KernelOp kernel = planner.getKernel();
  if (!llvm::hasSingleElement(kernel.getOps<RangeOp>()))
    return;
  RangeOp root = planner.getRoot();
  WalkResult chosen = kernel.walk([&](Operation *op) {
    if (auto nest = dyn_cast<AxisOpInterface>(op))
      for (AxisAttr axis : nest.getAxisList())
        if (axis.getKind() == AxisKind::Global)
          return WalkResult::interrupt();
    return WalkResult(success(!isa<StoreOp>(op) || root->isAncestor(op)));
  });
  if (chosen.wasInterrupted())
    return;
  auto axes = llvm::filter_to_vector(root.getAxisList(), [&](AxisAttr axis) {
    return axis.getKind() == AxisKind::Loop && isUnique(planner, axis);
  });
  bool isUntouched = holdsAllEffects(root) && isOneThreadsWork(kernel);
  if (isUntouched && !planner.target.hasWorkgroups())
    planRuns(planner, root);
  else if (isUntouched && countPoints(axes) > kThreads)
    planner.split(axes.back().getId(),
                  std::min(kThreads, axes.back().getMaxExtent()),
                  AxisKind::Local);
  for (AxisAttr axis : axes)
    planner.assign(axis.getId(), AxisKind::Global);
}

/// Puts each product of tiles on the matrix unit. Warps share the rows alone,
/// so that a row's later reductions stay within a warp, and one product's
/// result is already in place to be the next one's operand.
static void planProducts(Planner &planner) {
  SmallVector<ReduceOp> reduces;
  planner.getKernel().walk([&](ReduceOp reduce) {
    if (!reduce.getWarps())
      reduces.push_back(reduce);
  });
  auto fits = [&](ReduceOp reduce, int64_t warps) {
    return !llvm::errorToBool(
               MatrixProduct::match(reduce, {warps, 1}, planner.target)
                   .takeError()) &&
           isa<StageOp>(reduce->getParentOp()) &&
           isUnique(planner, reduce.getAxis(0));
  };
  llvm::erase_if(reduces, [&](ReduceOp reduce) { return !fits(reduce, 1); });
  int64_t warps = kMaxWarps;
  while (!llvm::all_of(reduces,
                       [&](ReduceOp reduce) { return fits(reduce, warps); }))
    --warps;
  for (ReduceOp reduce : reduces)
    planner.add(TensorCoreStepAttr::get(reduce.getContext(),
                                        reduce.getAxis(0).getId(),
                                        /*warpgroups=*/false, warps, 1));
}

/// Fills a carrying loop's tiles one iteration ahead, if they fit twice.
static void planPipelines(Planner &planner) {
  int64_t bytes = 0;
  planner.getKernel().walk([&](StageOp stage) {
    if (stage.getSpace() == Space::Shared)
      for (Value tile : stage.getResults())
        bytes += llvm::product_of(getPaddedShape(tile, planner.target)) *
                 getByteWidth(getElementTypeOrSelf(tile));
  });
  SmallVector<RangeOp> loops;
  planner.getKernel().walk([&](RangeOp loop) {
    if (loop.getNumResults() != 0 && loop.getNumAxes() == 1 &&
        !loop.getDepth() && loop.getAxis(0).getKind() == AxisKind::Reduce &&
        llvm::any_of(loop.getOps<StageOp>(),
                     [&](StageOp stage) { return canRunAhead(stage, loop); }))
      loops.push_back(loop);
  });
  for (RangeOp loop : loops)
    if (isUnique(planner, loop.getAxis(0)) &&
        2 * bytes <= planner.target.sharedBytes)
      planner.add(
          PipelineStepAttr::get(loop.getContext(), loop.getAxis(0).getId(), 2));
}

void uop::planWrittenTiles(Planner &planner) {
  planGrid(planner);
  if (!planner.target.hasWorkgroups())
    return;
  planProducts(planner);
  planPipelines(planner);
}
