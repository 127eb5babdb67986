//===- Pipeline.cpp - The uop-pipeline pass -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With d slots, iteration k waits for its own tiles, passes one barrier, and
// starts on those of iteration k + d - 1. Their slot was last read before that
// barrier, so one barrier an iteration is enough.
//
//===----------------------------------------------------------------------===//

#include "Boxes.h"
#include "Tiles.h"

#include "mlir/IR/Matchers.h"

namespace mlir::uop {
#define GEN_PASS_DEF_PIPELINEPASS
#include "uop/Dialect/UOp/Transforms/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

namespace {
/// A shared tile of the loop, and the slots that take turns to hold it.
struct Ring {
  StageOp stage;
  Value buffer;
  bool isAsync;
};

class Pipeliner {
public:
  Pipeliner(RangeOp loop, PatternRewriter &rewriter, const Target &target)
      : loop(loop), loc(loop.getLoc()), rewriter(rewriter), target(target),
        math(loop.getContext()), depth(*loop.getDepth()) {}
  void run();

private:
  StageOp cloneFor(StageOp stage, AffineExpr iteration);
  Value createSlot(AffineExpr iteration) {
    return math.createIndex(rewriter, loc, iteration % depth);
  }
  void fill(const Ring &ring, AffineExpr iteration);
  void prefetch(const Ring &ring, AffineExpr iteration);

  RangeOp loop;
  Location loc;
  PatternRewriter &rewriter;
  const Target &target;
  IndexMath math;
  int64_t depth;
};
} // namespace

static int64_t getWidth(AxisOpInterface op) {
  std::optional<unsigned> lanes = findLastAxis(op, AxisKind::Upcast);
  return lanes ? op.getAxis(*lanes).getExtent() : 1;
}

bool uop::fillsWithZeros(LoadOp load) {
  return !load.getFill() || matchPattern(load.getFill(), m_PosZeroFloat()) ||
         matchPattern(load.getFill(), m_Zero());
}

/// Whether each thread's part of the tile is aligned pieces of a buffer.
static bool isPlainCopy(StageOp stage, Value ring) {
  ArrayRef<int64_t> slotShape =
      Panel::of(ring)
          ? stage.getShape()
          : cast<MemRefType>(ring.getType()).getShape().drop_front();
  auto load = stage.getYielded()[0].getDefiningOp<LoadOp>();
  if (!load || load->getParentOp() != stage ||
      !isa<MemRefType>(load.getBuffer().getType()) || !fillsWithZeros(load) ||
      countPoints(stage.getAxisList()) != llvm::product_of(stage.getShape()))
    return false;
  int64_t width = getWidth(stage);
  if (!llvm::is_contained({4, 8, 16}, width * getByteWidth(load.getType())))
    return false;
  if (width == 1)
    return true;
  Value lane = stage.getAxisValues()[*findLastAxis(stage, AxisKind::Upcast)];
  IndexMath math(stage.getContext());
  AffineExpr offset = math.getOffset(
      math.get(stage.getLayout(), stage.getAxisValues()), slotShape);
  return isPacked(load, lane, width) && math.getStride(offset, lane) == 1 &&
         math.getDivisor(offset - math.get(lane)) % width == 0 &&
         llvm::product_of(slotShape) % width == 0;
}

/// Turns a range that loads and stores one element into asynchronous copies.
static void makeAsync(RangeOp range, RewriterBase &rewriter) {
  OpBuilder::InsertionGuard guard(rewriter);
  StoreOp store = *range.getOps<StoreOp>().begin();
  auto load = store.getValue().getDefiningOp<LoadOp>();
  int64_t width = getWidth(range);
  if (std::optional<unsigned> lanes = findLastAxis(range, AxisKind::Upcast)) {
    rewriter.setInsertionPoint(range);
    eraseAxis(rewriter, range, *lanes,
              arith::ConstantIndexOp::create(rewriter, range.getLoc(), 0));
  }
  rewriter.setInsertionPoint(store);
  rewriter.replaceOpWithNewOp<CopyAsyncOp>(
      store, width, load.getBuffer(), load.getMap(), load.getIndices(),
      store.getBuffer(), store.getMap(), store.getIndices(), load.getGate());
}

bool uop::fillSlot(RewriterBase &rewriter, StageOp stage, Value ring,
                   Value slot, const Target &target) {
  bool isAsync = target.hasAsyncCopy && isPlainCopy(stage, ring);
  RangeOp stores = lowerToStores(rewriter, stage, ring, slot);
  rewriter.eraseOp(stage);
  if (isAsync)
    makeAsync(stores, rewriter);
  return isAsync;
}

/// Returns a copy of `stage` for another iteration, which may be past the end.
StageOp Pipeliner::cloneFor(StageOp stage, AffineExpr iteration) {
  Value gate =
      math.createGate(rewriter, loc, loop.getAxis(0).getSize() - 1 - iteration);
  IRMapping mapping;
  mapping.map(loop.getAxisValues()[0],
              math.createIndex(rewriter, loc, iteration));
  Operation *copy = nullptr;
  for (Operation *op : getSlice(stage.getResults(), loop)) {
    copy = rewriter.clone(*op, mapping);
    if (gate)
      copy->walk([&](Operation *nested) { applyGate(rewriter, nested, gate); });
  }
  return cast<StageOp>(copy);
}

void Pipeliner::fill(const Ring &ring, AffineExpr iteration) {
  Value slot = createSlot(iteration);
  fillSlot(rewriter, cloneFor(ring.stage, iteration), ring.buffer, slot,
           target);
}

/// Computes a tile into registers here, and stores it at the end of the body,
/// so that the work between hides the latency of its loads.
void Pipeliner::prefetch(const Ring &ring, AffineExpr iteration) {
  StageOp copy = cloneFor(ring.stage, iteration);
  auto held = StageOp::create(rewriter, loc, copy.getAxisList(),
                              Space::Register, copy.getYielded().getTypes());
  held.getRegion().takeBody(copy.getRegion());

  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.moveOpBefore(copy, loop.getBody()->getTerminator());
  rewriter.setInsertionPoint(copy);
  Value slot = createSlot(iteration);
  Block *body = rewriter.createBlock(
      &copy.getRegion(), {}, held.getBody()->getArgumentTypes(),
      SmallVector<Location>(held.getNumAxes(), loc));
  YieldOp::create(rewriter, loc,
                  LoadOp::create(rewriter, loc, held.getResult(0),
                                 held.getLayout(), body->getArguments())
                      .getResult());
  lowerToStores(rewriter, copy, ring.buffer, slot);
  rewriter.eraseOp(copy);
}

void Pipeliner::run() {
  auto kernel = loop->getParentOfType<KernelOp>();
  int64_t threads = getBlockSize(kernel, target);
  SmallVector<Ring> rings;
  for (StageOp stage : loop.getOps<StageOp>()) {
    if (!canRunAhead(stage, loop))
      continue;
    distribute(rewriter, stage, threads, target);
    Value buffer = createSharedBuffer(stage.getResult(0), depth, target);
    rings.push_back(
        {stage, buffer, target.hasAsyncCopy && isPlainCopy(stage, buffer)});
  }
  if (rings.empty())
    return;
  bool hasAsync = llvm::any_of(rings, std::mem_fn(&Ring::isAsync));

  rewriter.setInsertionPoint(loop);
  if (isRepeated(loop))
    BarrierOp::create(rewriter, loc);
  auto prologue =
      RangeOp::create(rewriter, loc,
                      AxisAttr::get(loop.getContext(), AxisKind::Reduce,
                                    getFreeAxisId(kernel), depth - 1, 0));
  rewriter.setInsertionPointToStart(prologue.getBody());
  for (const Ring &ring : rings)
    fill(ring, math.get(prologue.getAxisValues()[0]));
  if (hasAsync)
    CommitOp::create(rewriter, loc);

  AffineExpr now = math.get(loop.getAxisValues()[0]);
  rewriter.setInsertionPointToStart(loop.getBody());
  if (hasAsync)
    WaitOp::create(rewriter, loc, depth - 2);
  BarrierOp::create(rewriter, loc);
  for (const Ring &ring : rings) {
    if (ring.isAsync)
      fill(ring, now + depth - 1);
    else
      prefetch(ring, now + depth - 1);
  }
  if (hasAsync) {
    CommitOp::create(rewriter, loc);
    rewriter.setInsertionPointAfter(loop);
    WaitOp::create(rewriter, loc, 0);
  }
  for (Ring &ring : rings) {
    rewriter.setInsertionPoint(ring.stage);
    rewriter.replaceOpWithNewOp<ViewOp>(ring.stage, ring.stage.getType(0),
                                        ring.buffer, createSlot(now));
  }
}

namespace {
struct Pipeline : uop::impl::PipelinePassBase<Pipeline> {
  void runOnOperation() override {
    KernelOp kernel = getOperation();
    FailureOr<Target> target = Target::of(kernel);
    if (failed(target) || failed(placeThreadAxes(kernel, *target)) ||
        failed(rejectMisplacedTiles(kernel)))
      return signalPassFailure();
    // The threads of a kernel that can stop must agree on that at barriers.
    bool canStop = kernel.getGuarded() ||
                   kernel.walk([](AssertOp) { return WalkResult::interrupt(); })
                       .wasInterrupted();
    if (kernel.getProducers() && !canStop &&
        failed(addProducer(kernel, *target)))
      return signalPassFailure();
    kernel.removeProducersAttr();
    if (target->hasCopyEngine && !canStop)
      (void)applyRewrite<RangeOp>(kernel, storeAsBox);
    (void)applyRewrite<RangeOp>(
        kernel, [&](RangeOp loop, PatternRewriter &rewriter) {
          if (!loop.getDepth())
            return failure();
          if (*loop.getDepth() > 1 && loop.getNumAxes() == 1 &&
              target->hasWorkgroups())
            Pipeliner(loop, rewriter, *target).run();
          rewriter.modifyOpInPlace(loop, [&] { loop.removeDepthAttr(); });
          return success();
        });
  }
};
} // namespace
