//===- Unroll.cpp - The uop-unroll pass -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Expander.h"

namespace mlir::uop {
#define GEN_PASS_DEF_UNROLLPASS
#include "uop/Dialect/UOp/Transforms/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

/// Computes the terms along the last unroll axes together, so that they share
/// loads and inner loops, and takes them in one after another.
static LogicalResult unrollReduce(ReduceOp reduce, PatternRewriter &rewriter) {
  std::optional<unsigned> position = findLastAxis(reduce, AxisKind::Unroll);
  if (!position)
    return failure();
  unsigned last = reduce.getNumAxes() - 1;
  bool writes = reduce.walk([](StoreOp) { return WalkResult::interrupt(); })
                    .wasInterrupted();
  if (*position != last || writes) {
    lowerToRange(rewriter, reduce);
    return success();
  }
  for (; last != 0 && reduce.getAxis(last - 1).getKind() == AxisKind::Unroll;
       --last)
    mergeAxes(rewriter, reduce, last - 1, last);

  auto range = RangeOp::create(rewriter, reduce.getLoc(),
                               ArrayRef(reduce.getAxisList()).drop_back(),
                               reduce.getInitial());
  rewriter.setInsertionPointToStart(range.getBody());
  Expander expander(rewriter, reduce.getAxisValues().back(),
                    Expander::Mode::Copies);
  for (auto [from, to] :
       llvm::zip(reduce.getAxisValues(), range.getAxisValues()))
    expander.map(from, to);
  expander.expand(*reduce.getBody());
  auto terms = llvm::map_to_vector(
      reduce.getYielded(), [&](Value term) { return expander.getWide(term); });
  auto accumulators = llvm::to_vector_of<Value>(range.getRegionIterArgs());
  for (int64_t point = 0; point != reduce.getAxis(last).getExtent(); ++point)
    accumulators =
        createCombine(rewriter, reduce, accumulators,
                      llvm::map_to_vector(terms, [&](ArrayRef<Value> copies) {
                        return copies[point];
                      }));
  YieldOp::create(rewriter, reduce.getLoc(), accumulators);
  rewriter.replaceOp(reduce, range);
  return success();
}

static LogicalResult unrollRange(RangeOp range, PatternRewriter &rewriter) {
  std::optional<unsigned> position = findLastAxis(range, AxisKind::Unroll);
  if (!position)
    return failure();
  if (range.getNumAxes() > 1) {
    nestRange(rewriter, range, std::max(*position, 1u));
    return success();
  }
  SmallVector<Value> carried = range.getInits();
  for (int64_t point = 0; point != range.getAxis(0).getExtent(); ++point)
    carried = cloneIteration(rewriter, range, point, carried);
  rewriter.replaceOp(range, carried);
  return success();
}

namespace {
struct Unroll : uop::impl::UnrollPassBase<Unroll> {
  void runOnOperation() override {
    KernelOp kernel = getOperation();
    RewritePatternSet patterns(&getContext());
    patterns.add(unrollReduce);
    patterns.add(unrollRange);
    populateTrivialAxisPatterns(patterns);
    if (failed(rejectTiles(kernel)) ||
        failed(rejectAxes(kernel, AxisKind::GroupReduce, "uop-group-reduce")) ||
        failed(rejectAxes(kernel, AxisKind::Upcast, "uop-upcast")) ||
        failed(applyWithSimplifications(kernel, std::move(patterns))))
      signalPassFailure();
  }
};
} // namespace
