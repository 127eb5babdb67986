//===- Linearize.cpp - The uop-linearize pass -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Expander.h"

#include "mlir/Transforms/WalkPatternRewriteDriver.h"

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
  IndexMath math(op.getContext());
  if (!condition ||
      !math.isNonNegative(math.get(condition->base) - condition->threshold))
    return failure();
  rewriter.replaceOpWithNewOp<arith::ConstantOp>(
      op, rewriter.getOneAttr(op.getType()));
  return success();
}

/// Whether a gate or mask in `range` is needed by its last iteration alone.
static bool hasRaggedEnd(RangeOp range) {
  IndexMath math(range.getContext());
  SmallVector<AffineExpr> conditions;
  for (Operation &op : *range.getBody())
    conditions.append(getConditions(math, &op));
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
    if (axis.getKind() == AxisKind::Thread || axis.isDynamic() ||
        !range.getOps<StopOp>().empty() || !range.getOps<RangeOp>().empty() ||
        !hasRaggedEnd(range))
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
      IndexMath(range.getContext()).createIndex(rewriter, loc, axis.getSize()),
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

/// Returns how many iterations of `loop` meet `condition`, if those are the
/// first ones.
static AffineExpr countIterations(IndexMath &math, scf::ForOp loop,
                                  AffineExpr condition) {
  Value counter = loop.getInductionVar();
  int64_t stride = math.getStride(condition, counter).value_or(0);
  AffineExpr first = math.substitute(condition, counter, math.get(int64_t{0}));
  if (stride >= 0 || !llvm::all_of(math.getValues(first), [&](Value value) {
        return loop.isDefinedOutsideOfLoop(value);
      }))
    return {};
  return first.floorDiv(-stride) + 1;
}

static LogicalResult lowerStop(StopOp op, PatternRewriter &rewriter) {
  IndexMath math(op.getContext());
  auto loop = dyn_cast<scf::ForOp>(op->getParentOp());
  auto conditions = math.getConditions(op.getGate());
  if (loop && conditions && isZeroInteger(loop.getLowerBound()) &&
      isOneInteger(loop.getStep())) {
    rewriter.setInsertionPoint(loop);
    for (AffineExpr condition : *conditions) {
      AffineExpr count = countIterations(math, loop, condition);
      if (!count)
        continue;
      Value end = arith::MinSIOp::create(
          rewriter, op.getLoc(), math.createIndex(rewriter, op.getLoc(), count),
          loop.getUpperBound());
      rewriter.modifyOpInPlace(loop, [&] { loop.setUpperBound(end); });
    }
  }
  rewriter.eraseOp(op);
  return success();
}

/// Whether a second copy of `loop` is small enough, and safe. Threads may leave
/// it at different times, so none may wait in it.
static bool canCopy(scf::ForOp loop, const Target &target) {
  constexpr size_t kMaxNestOps = 512;
  size_t count = 0;
  bool isNest = false;
  WalkResult result = loop.getBody()->walk([&](Operation *op) {
    ++count;
    isNest |= isa<scf::ForOp>(op);
    // On a CPU a gate in the inner loop is a branch, or a slow masked access.
    return WalkResult(
        success(isa<scf::ForOp>(op)
                    ? !target.hasWorkgroups() && op->getParentOp() == loop
                    : op->getNumRegions() == 0 && (isa<LoadOp, StoreOp>(op) ||
                                                   isMemoryEffectFree(op))));
  });
  return !result.wasInterrupted() && (!isNest || count <= kMaxNestOps);
}

/// Runs the iterations of an inner loop that come before a run-time edge in a
/// copy of it that does not test for the edge.
static void splitAtEdge(RewriterBase &rewriter, scf::ForOp loop,
                        const Target &target) {
  auto axis = loop->getAttrOfType<AxisAttr>(UOpDialect::kAxisAttrName);
  if (!axis || axis.getKind() == AxisKind::Thread ||
      !isZeroInteger(loop.getLowerBound()) || !isOneInteger(loop.getStep()) ||
      !canCopy(loop, target))
    return;
  Location loc = loop.getLoc();
  IndexMath math(loop.getContext());
  SetVector<AffineExpr> counts;
  loop.walk([&](Operation *op) {
    for (AffineExpr condition : getConditions(math, op))
      if (AffineExpr count = countIterations(math, loop, condition);
          count && hasSize(count))
        counts.insert(math.simplify(count));
  });
  if (counts.empty())
    return;
  rewriter.setInsertionPoint(loop);
  Value edge;
  for (AffineExpr count : counts) {
    if (llvm::any_of(counts, [&](AffineExpr other) {
          return other != count && math.isNonNegative(count - other);
        }))
      continue;
    Value value = math.createIndex(rewriter, loc, count);
    edge = edge ? arith::MinSIOp::create(rewriter, loc, edge, value) : value;
  }
  edge = arith::MinSIOp::create(rewriter, loc, edge, loop.getUpperBound());
  Value rest =
      arith::MaxSIOp::create(rewriter, loc, edge, loop.getLowerBound());
  auto inside = cast<scf::ForOp>(rewriter.clone(*loop));
  inside.setUpperBound(edge);
  loop.setLowerBound(rest);
  loop.getInitArgsMutable().assign(inside.getResults());
  inside.walk([&](Operation *op) {
    SmallVector<AffineExpr> conditions = getConditions(math, op);
    size_t count = conditions.size();
    llvm::erase_if(conditions, [&](AffineExpr condition) {
      return hasSize(condition) && countIterations(math, inside, condition);
    });
    if (conditions.size() == count)
      return;
    rewriter.setInsertionPoint(op);
    Value gate = math.createGate(rewriter, loc, conditions);
    rewriter.replaceOp(
        op, gate ? gate
                 : arith::ConstantOp::create(
                       rewriter, loc,
                       rewriter.getOneAttr(op->getResult(0).getType())));
  });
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
    RewritePatternSet stops(&getContext());
    stops.add(lowerStop);
    walkAndApplyPatterns(kernel, std::move(stops));
    bool isDynamic = !kernel.getSizeParameters().empty();
    IRRewriter rewriter(&getContext());
    if (isDynamic)
      kernel.walk(
          [&](scf::ForOp loop) { splitAtEdge(rewriter, loop, *target); });
    if (target->hasWorkgroups())
      skipMasks(kernel);
    if (isDynamic || target->hasWorkgroups())
      simplify(kernel);
  }
};
} // namespace
