//===- Stage.cpp - The uop-stage pass -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles.h"

#include "mlir/Transforms/WalkPatternRewriteDriver.h"
#include "llvm/ADT/EquivalenceClasses.h"

namespace mlir::uop {
#define GEN_PASS_DEF_STAGEPASS
#include "uop/Dialect/UOp/Transforms/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

namespace {
/// Gives each tile a buffer, and rewrites the ops that make and read tiles.
class TileLowering {
public:
  TileLowering(KernelOp kernel, const Target &target, ArrayRef<Value> written)
      : kernel(kernel), target(target), sharedBuffers(written) {}
  LogicalResult run();

private:
  void joinTiles();
  void allocate(StageOp stage, Value tile);
  TileStorage &getStorage(Value tile) {
    return storage[classes.getOrInsertLeaderValue(tile.getAsOpaquePointer())];
  }
  bool isNoOp(StageOp stage);
  LogicalResult lowerLoad(LoadOp load, PatternRewriter &rewriter);
  LogicalResult lowerProduct(DotOp dot, PatternRewriter &rewriter);
  LogicalResult lowerStage(StageOp stage, PatternRewriter &rewriter);

  KernelOp kernel;
  const Target &target;

  /// The tiles that take turns in one buffer.
  llvm::EquivalenceClasses<void *> classes;
  std::map<void *, TileStorage> storage;
  /// The buffers through which threads may depend on each other.
  SmallVector<Value> sharedBuffers;
  DenseSet<Operation *> noOps;
  /// The dots that do not read the tile that they start from.
  DenseSet<Operation *> overwriting;
  bool isRefused = false;
};
} // namespace

void TileLowering::joinTiles() {
  auto join = [&](Value lhs, Value rhs) {
    classes.unionSets(lhs.getAsOpaquePointer(), rhs.getAsOpaquePointer());
  };
  kernel.walk([&](DotOp dot) { join(dot.getC(), dot); });
  kernel.walk([&](RangeOp range) {
    for (auto [init, carried, yielded, result] :
         llvm::zip(range.getInits(), range.getRegionIterArgs(),
                   range.getYielded(), range.getResults()))
      if (isa<TileType>(init.getType()))
        for (Value tile : {Value(carried), yielded, Value(result)})
          join(init, tile);
  });
}

void TileLowering::allocate(StageOp stage, Value tile) {
  TileStorage &found = getStorage(tile);
  if (found.buffer)
    return;
  SmallVector<int64_t> shape(stage.getShape());
  Space space = target.hasWorkgroups() ? stage.getSpace() : Space::Register;
  OpBuilder builder(stage);
  if (space == Space::Shared) {
    found.buffer = createSharedBuffer(tile, /*slots=*/0, target);
    return sharedBuffers.push_back(found.buffer);
  }
  if (isDistributed(stage)) {
    found.layout = getLayout(stage);
    shape = {1};
    for (const LayoutDigit &digit : *found.layout)
      shape[0] *= digit.stride ? 1 : digit.extent;
  }
  found.buffer = BufferOp::create(builder, stage.getLoc(), shape,
                                  getElementTypeOrSelf(tile), space);
}

/// Whether `stage` copies a tile onto itself.
bool TileLowering::isNoOp(StageOp stage) {
  auto load = stage.getYielded()[0].getDefiningOp<LoadOp>();
  return stage.getNumResults() == 1 && load && !load.getFill() &&
         isa<TileType>(load.getBuffer().getType()) &&
         &getStorage(load.getBuffer()) == &getStorage(stage.getResult(0)) &&
         readsOwnElement(load, stage);
}

LogicalResult TileLowering::lowerLoad(LoadOp load, PatternRewriter &rewriter) {
  if (!isa<TileType>(load.getBuffer().getType()))
    return failure();
  const TileStorage &tile = getStorage(load.getBuffer());
  IndexMath math(load.getContext());
  SmallVector<AffineExpr> at =
      locateInBuffer(math, tile.buffer, tile.slot, math.getCoordinates(load));
  if (tile.layout)
    at = {*locateInThread(load, *tile.layout, math)};
  rewriter.modifyOpInPlace(load, [&] {
    math.setCoordinates(load, at);
    load.getBufferMutable().assign(tile.buffer);
    // A thread's own elements are always there to be read.
    if (tile.layout && !load.getFill())
      load.getGateMutable().clear();
  });
  return success();
}

LogicalResult TileLowering::lowerProduct(DotOp dot, PatternRewriter &rewriter) {
  TileStorage sums = getStorage(dot);
  sums.isUnwritten = overwriting.contains(dot);
  isRefused |= failed(lowerDot(rewriter, dot, getStorage(dot.getA()),
                               getStorage(dot.getB()), sums, target));
  return success(!isRefused);
}

LogicalResult TileLowering::lowerStage(StageOp stage,
                                       PatternRewriter &rewriter) {
  if (noOps.contains(stage) || isRefused)
    return failure();
  auto buffers = llvm::map_to_vector(
      stage.getResults(), [&](Value tile) { return getStorage(tile).buffer; });
  if (isDistributed(stage)) {
    // The stage becomes one that makes just this thread's elements.
    AffineExpr index = rewriter.getAffineConstantExpr(0);
    for (auto [position, axis] : llvm::enumerate(stage.getAxisList()))
      if (!axis.isThreadBound())
        index = index * axis.getExtent() + rewriter.getAffineDimExpr(position);
    stage.setLayout(AffineMap::get(stage.getNumAxes(), 0, index));
    auto own = cast<MemRefType>(buffers[0].getType());
    stage.getResult(0).setType(
        TileType::get(own.getShape(), own.getElementType()));
  }
  lowerToStores(rewriter, stage, buffers);
  return success();
}

static LogicalResult dropCarriedTiles(RangeOp range,
                                      PatternRewriter &rewriter) {
  BitVector isTile(range.getNumResults());
  SmallVector<Value> inits;
  for (auto [index, init] : llvm::enumerate(range.getInits())) {
    isTile[index] = isa<TileType>(init.getType());
    if (!isTile[index])
      inits.push_back(init);
  }
  if (isTile.none())
    return failure();
  auto plain =
      RangeOp::create(rewriter, range.getLoc(), range.getAxisList(), inits);
  plain.getRegion().takeBody(range.getRegion());
  plain.getBody()->getTerminator()->eraseOperands(isTile);
  plain.getBody()->eraseArguments([](BlockArgument argument) {
    bool isCarriedTile = isa<TileType>(argument.getType());
    if (isCarriedTile)
      argument.dropAllUses();
    return isCarriedTile;
  });
  auto kept = plain.result_begin();
  for (OpResult result : range.getResults()) {
    if (isTile[result.getResultNumber()])
      result.dropAllUses();
    else
      result.replaceAllUsesWith(*kept++);
  }
  rewriter.eraseOp(range);
  return success();
}

LogicalResult TileLowering::run() {
  IRRewriter rewriter(kernel.getContext());
  insertTileCopies(kernel, rewriter);
  joinTiles();
  SmallVector<Operation *> makers;
  kernel.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (auto view = dyn_cast<ViewOp>(op))
      getStorage(view) = {view.getBuffer(), view.getSlot(), std::nullopt};
    if (isa<StageOp>(op))
      for (Value tile : op->getResults())
        allocate(cast<StageOp>(op), tile);
    if (isa<DotOp, StageOp, ViewOp>(op))
      makers.push_back(op);
  });

  kernel.walk([&](StageOp stage) {
    if (isNoOp(stage))
      noOps.insert(stage);
  });
  kernel.walk([&](DotOp dot) {
    if (overwritesZeros(dot)) {
      overwriting.insert(dot);
      noOps.insert(dot.getC().getDefiningOp());
    }
  });
  // Tiles name their storage until the last reader is done, so they go last.
  RewritePatternSet patterns(kernel.getContext()), carried(kernel.getContext());
  addRewrite<LoadOp>(patterns, std::bind_front(&TileLowering::lowerLoad, this));
  addRewrite<DotOp>(patterns,
                    std::bind_front(&TileLowering::lowerProduct, this));
  addRewrite<StageOp>(patterns,
                      std::bind_front(&TileLowering::lowerStage, this));
  walkAndApplyPatterns(kernel, std::move(patterns));
  if (isRefused)
    return failure();
  carried.add(dropCarriedTiles);
  walkAndApplyPatterns(kernel, std::move(carried));
  for (Operation *op : llvm::reverse(makers)) {
    op->dropAllUses();
    op->erase();
  }
  simplify(kernel);
  insertBarriers(kernel, sharedBuffers);
  return success();
}

static SmallVector<Value> getWrittenArguments(KernelOp kernel) {
  return llvm::filter_to_vector(
      ValueRange(kernel.getArguments()), [](Value argument) {
        return llvm::any_of(argument.getUsers(), llvm::IsaPred<StoreOp>);
      });
}

/// Checks that tiles are only made, read and carried, by ops of the dialect.
static LogicalResult verifyTileUses(KernelOp kernel) {
  WalkResult result = kernel.walk([](Operation *op) -> WalkResult {
    if (!isa<UOpDialect>(op->getDialect()) &&
        llvm::any_of(op->getOperandTypes(), llvm::IsaPred<TileType>))
      return op->emitOpError("cannot take a tile");
    return WalkResult::advance();
  });
  return failure(result.wasInterrupted());
}

namespace {
struct Stage : uop::impl::StagePassBase<Stage> {
  void runOnOperation() override {
    KernelOp kernel = getOperation();
    FailureOr<Target> target = Target::of(kernel);
    if (failed(target) || failed(placeThreadAxes(kernel, *target)) ||
        failed(verifyTileUses(kernel)) || failed(rejectMisplacedTiles(kernel)))
      return signalPassFailure();

    int64_t threads = getBlockSize(kernel, *target);
    auto share = [&](AxisOpInterface op, PatternRewriter &rewriter) {
      if (!findLastAxis(op, AxisKind::Placeholder))
        return failure();
      distribute(rewriter, op, threads, *target);
      return success();
    };
    (void)applyRewrite<StageOp>(kernel, share);
    (void)applyRewrite<RangeOp>(kernel, share);
    // An author who gives a block also gives the barriers.
    SmallVector<Value> written;
    if (!kernel.getBlock()) {
      kernel.setBlockSizes({threads, 1, 1});
      if (threads > 1)
        written = getWrittenArguments(kernel);
    }
    if (failed(TileLowering(kernel, *target, written).run()))
      signalPassFailure();
  }
};
} // namespace
