//===- OrderRanges.cpp - The uop-order-ranges pass ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PassDetail.h"

#include <numeric>

namespace mlir::uop {
#define GEN_PASS_DEF_ORDERRANGESPASS
#include "uop/Dialect/UOp/Transforms/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

/// Whether the order of an op's points is part of its meaning, or was chosen.
static bool keepsOrder(AxisOpInterface op) {
  if (auto reduce = dyn_cast<ReduceOp>(*op); reduce && !reduce.isReorderable())
    return true;
  return op->hasAttr("ordered") || (isa<RangeOp>(op) && op->getNumResults());
}

/// Gives a range's serial axes their old order, in the places that they have in
/// `order`.
static void restoreSerialAxes(AxisOpInterface range,
                              MutableArrayRef<unsigned> order) {
  auto isSerial = [&](unsigned position) {
    return llvm::is_contained({AxisKind::Reduce, AxisKind::Unroll},
                              range.getAxis(position).getKind());
  };
  auto serial = llvm::filter_to_vector(llvm::seq(range.getNumAxes()), isSerial);
  llvm::copy(serial, llvm::make_filter_range(order, isSerial).begin());
}

namespace {
struct SortAxes : OpInterfaceRewritePattern<AxisOpInterface> {
  using Base::Base;

  LogicalResult matchAndRewrite(AxisOpInterface op,
                                PatternRewriter &rewriter) const override {
    auto order = llvm::to_vector(llvm::seq(op.getNumAxes()));
    llvm::sort(order, [&](unsigned lhs, unsigned rhs) {
      AxisAttr left = op.getAxis(lhs), right = op.getAxis(rhs);
      return std::pair(getPriority(left.getKind()), left.getId()) <
             std::pair(getPriority(right.getKind()), right.getId());
    });
    if (isa<RangeOp>(op))
      restoreSerialAxes(op, order);
    if (keepsOrder(op) || llvm::is_sorted(order))
      return failure();
    permuteAxes(rewriter, op, order);
    return success();
  }
};
} // namespace

/// Places the axes of `op` and of the ops inside it on the digits of the thread
/// number from `stride` up. Returns the first stride that is still free.
static int64_t place(Operation *op, int64_t stride, int64_t limit) {
  auto axisOp = dyn_cast<AxisOpInterface>(op);
  SmallVector<AxisAttr> axes;
  if (axisOp)
    axes = axisOp.getAxisList();
  auto placeOwn = [&](bool lanes) {
    for (AxisAttr &axis : llvm::reverse(axes)) {
      if (!axis.isThreadBound() || (axis.getKind() == AxisKind::Warp) != lanes)
        continue;
      if (!axis.getStride())
        axis = axis.withStride(stride);
      // Past the limit only the fact matters, so the numbers stay small.
      stride = std::min(std::lcm(stride, std::min(axis.getStride(), limit) *
                                             std::min(axis.getExtent(), limit)),
                        limit);
    }
  };
  placeOwn(/*lanes=*/true);
  int64_t first = stride;
  for (Region &region : op->getRegions())
    for (Operation &nested : region.getOps())
      stride = std::min(std::lcm(stride, place(&nested, first, limit)), limit);
  placeOwn(/*lanes=*/false);
  if (axisOp)
    setAxes(axisOp, axes);
  return stride;
}

/// Checks that the axes at and around `op` take separate digits, and that all
/// threads come to it if they work together in it.
static LogicalResult verifyThreads(AxisOpInterface op) {
  auto stage = dyn_cast<StageOp>(*op);
  if ((findLastAxis(op, AxisKind::GroupReduce) ||
       (stage && hasThreadAxes(stage))) &&
      (op->getParentOfType<scf::IfOp>() || op->getParentOfType<scf::WhileOp>()))
    return op.emitOpError(
        "needs every thread, so it cannot be under a condition");

  SmallVector<AxisAttr> axes;
  for (Value value : getEnclosingAxes(op.getBody()->getTerminator()))
    if (AxisAttr axis = getAxisOf(value); axis.isThreadBound())
      axes.push_back(axis);
  llvm::sort(axes, [](AxisAttr lhs, AxisAttr rhs) {
    return std::pair(lhs.getStride(), lhs.getExtent()) <
           std::pair(rhs.getStride(), rhs.getExtent());
  });
  for (auto [low, high] :
       llvm::zip(axes, llvm::drop_begin(axes, !axes.empty())))
    if (high.getStride() % (low.getStride() * low.getExtent()) != 0)
      return op.emitOpError("axes ") << low.getId() << " and " << high.getId()
                                     << " overlap in the thread number";
  return success();
}

LogicalResult uop::placeThreadAxes(KernelOp kernel, const Target &target) {
  constexpr int64_t kCountLimit = 1 << 20;
  int64_t threads = place(kernel, 1, kCountLimit);
  auto fits = [](AffineExpr size, int64_t limit) {
    return getStaticSize(size) <= limit;
  };
  if (!llvm::all_of_zip(kernel.getBlockSizes(), target.maxBlock, fits)) {
    threads = kCountLimit;
  } else if (kernel.getBlock()) {
    int64_t given = kernel.getNumThreads().value_or(target.maxThreads);
    if (given % threads != 0)
      return emitError(kernel.getLoc(), "the kernel's axes need a multiple of ")
             << threads << " threads in its block";
    threads = given;
  }
  if (threads > 1 && !target.hasWorkgroups())
    return emitError(kernel.getLoc())
           << "the kernel needs workgroups, which " << target.name
           << " lacks; run it on a GPU, or with --device=interp and a GPU's "
              "--target";
  if (threads > target.maxThreads)
    return emitError(kernel.getLoc())
           << "the kernel's workgroup is larger than the " << target.maxThreads
           << " threads that " << target.name << " allows";
  return failure(kernel
                     .walk([](AxisOpInterface op) {
                       return WalkResult(verifyThreads(op));
                     })
                     .wasInterrupted());
}

namespace {
struct OrderRanges : uop::impl::OrderRangesPassBase<OrderRanges> {
  void runOnOperation() override {
    KernelOp kernel = getOperation();
    FailureOr<Target> target = Target::of(kernel);
    RewritePatternSet patterns(&getContext());
    patterns.add<SortAxes>(&getContext());
    populateTrivialAxisPatterns(patterns);
    if (failed(target) ||
        failed(applyWithSimplifications(kernel, std::move(patterns))) ||
        failed(placeThreadAxes(kernel, *target)))
      signalPassFailure();
  }
};
} // namespace
