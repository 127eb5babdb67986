//===- Linearize.cpp - The uop-linearize pass -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Expander.h"

namespace mlir::uop {
#define GEN_PASS_DEF_LINEARIZEPASS
#include "uop/Dialect/UOp/Transforms/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

static LogicalResult lowerReduce(ReduceOp reduce, PatternRewriter &rewriter) {
  lowerToRange(rewriter, reduce);
  return success();
}

static LogicalResult separateAxes(RangeOp range, PatternRewriter &rewriter) {
  if (range.getNumAxes() < 2)
    return failure();
  nestRange(rewriter, range, 1);
  return success();
}

static LogicalResult foldFullMask(arith::CmpIOp op, PatternRewriter &rewriter) {
  std::optional<LaneCondition> condition = LaneCondition::match(op);
  if (!condition || getBounds(condition->base).lo < condition->threshold)
    return failure();
  rewriter.replaceOpWithNewOp<arith::ConstantOp>(
      op, rewriter.getOneAttr(op.getType()));
  return success();
}

/// Whether a gate or mask in `range` is needed by its last iteration alone.
static bool hasRaggedEnd(RangeOp range) {
  IndexMath math(range.getContext());
  SmallVector<AffineExpr> conditions;
  for (Operation &op : *range.getBody()) {
    if (auto gate = dyn_cast<GateOp>(op))
      conditions.append(*math.getConditions(gate));
    if (auto compare = dyn_cast<arith::CmpIOp>(op))
      if (std::optional<LaneCondition> lanes = LaneCondition::match(compare))
        conditions.push_back(math.get(lanes->base) - lanes->threshold);
  }
  auto holds = [&](AffineExpr condition) {
    return math.getBounds(condition).lo >= 0;
  };
  llvm::erase_if(conditions, holds);
  math.assume(range.getAxisValues()[0], {0, range.getAxis(0).getExtent() - 2});
  return llvm::any_of(conditions, holds);
}

/// Peels the ragged end off each innermost loop. Further out, a test costs
/// little and a second copy of the body much.
static void peelRaggedEnds(KernelOp kernel) {
  IRRewriter rewriter(kernel.getContext());
  kernel.walk([&](RangeOp range) {
    AxisAttr axis = range.getAxis(0);
    if (axis.getKind() == AxisKind::Thread ||
        !range.getOps<RangeOp>().empty() || !hasRaggedEnd(range))
      return;
    refineResults(rewriter, range, [&] {
      return cloneIteration(rewriter, range, axis.getExtent() - 1,
                            range.getResults());
    });
    setAxes(range, axis.withExtent(axis.getExtent() - 1));
  });
}

static LogicalResult lowerToFor(RangeOp range, PatternRewriter &rewriter) {
  Location loc = range.getLoc();
  AxisAttr axis = range.getAxis(0);
  auto [first, end, step] = std::array<Value, 3>{
      arith::ConstantIndexOp::create(rewriter, loc, 0),
      arith::ConstantIndexOp::create(rewriter, loc, axis.getExtent()),
      arith::ConstantIndexOp::create(rewriter, loc, 1)};
  auto loop =
      scf::ForOp::create(rewriter, loc, first, end, step, range.getInits());
  loop->setAttr(UOpDialect::kAxisAttrName, axis);
  rewriter.eraseBlock(loop.getBody());
  rewriter.inlineRegionBefore(range.getRegion(), loop.getRegion(),
                              loop.getRegion().end());
  Operation *yield = loop.getBody()->getTerminator();
  rewriter.setInsertionPoint(yield);
  rewriter.replaceOpWithNewOp<scf::YieldOp>(yield, yield->getOperands());
  rewriter.replaceOp(range, loop);
  return success();
}

/// Checks that the kernel's own buffers fit the target.
static LogicalResult verifyMemory(KernelOp kernel, const Target &target) {
  uint64_t bytes = 0;
  kernel.walk([&](BufferOp buffer) {
    MemRefType type = buffer.getType();
    if (getSpace(type) == Space::Shared || !target.hasWorkgroups())
      bytes = llvm::SaturatingMultiplyAdd<uint64_t>(
          type.getNumElements(), getByteWidth(type.getElementType()), bytes);
  });
  if (bytes > static_cast<uint64_t>(target.sharedBytes))
    return emitError(kernel.getLoc(), "the kernel's tiles take ")
           << bytes << " bytes, but " << target.name << " allows "
           << target.sharedBytes;
  return success();
}

namespace {
struct Linearize : uop::impl::LinearizePassBase<Linearize> {
  void runOnOperation() override {
    using enum AxisKind;
    KernelOp kernel = getOperation();
    FailureOr<Target> target = Target::of(kernel);
    if (failed(target) || failed(rejectTiles(kernel)) ||
        failed(rejectAxes(kernel, Placeholder, "uop-stage")) ||
        failed(rejectAxes(kernel, GroupReduce, "uop-group-reduce")) ||
        failed(rejectAxes(kernel, {Global, Warp, Local}, "uop-gpu-dims")) ||
        failed(verifyMemory(kernel, *target)))
      return signalPassFailure();

    auto tidyLoops = [&] {
      RewritePatternSet patterns(&getContext());
      patterns.add(lowerReduce);
      patterns.add(separateAxes);
      patterns.add(foldFullMask);
      populateTrivialAxisPatterns(patterns);
      (void)applyWithSimplifications(kernel, std::move(patterns));
      hoistAndMerge(kernel);
    };
    tidyLoops();
    peelRaggedEnds(kernel);
    tidyLoops();
    (void)applyRewrite<RangeOp>(kernel, lowerToFor);
  }
};
} // namespace
