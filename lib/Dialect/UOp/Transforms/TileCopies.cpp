//===- TileCopies.cpp - Copies that let tiles live in buffers -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles.h"

using namespace mlir;
using namespace mlir::uop;

/// Copies `tile` with the axes of `model`, or plainly if there is none.
static Value createCopy(RewriterBase &rewriter, Value tile, StageOp model,
                        Space space) {
  Location loc = tile.getLoc();
  auto type = cast<TileType>(tile.getType());
  SmallVector<AxisAttr> axes;
  for (int64_t extent : type.getShape())
    axes.push_back(AxisAttr::get(rewriter.getContext(), AxisKind::Loop,
                                 axes.size(), extent, 0));
  auto copy = StageOp::create(rewriter, loc, model ? model.getAxisList() : axes,
                              space, type.getElementType());
  if (model)
    copy.setLayout(model.getLayout());
  copy.getResult(0).setType(type);

  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPointToStart(copy.getBody());
  IndexMath math(rewriter.getContext());
  SmallVector<AffineExpr> at = math.get(copy.getLayout(), copy.getAxisValues());
  Value gate = createBoundsGate(rewriter, loc, math, at, type.getShape());
  YieldOp::create(rewriter, loc,
                  math.createLoad(rewriter, loc, tile, at, gate).getResult());
  return copy.getResult(0);
}

static void replaceByCopy(RewriterBase &rewriter, OpOperand &use,
                          StageOp model) {
  rewriter.setInsertionPoint(use.getOwner());
  use.set(createCopy(rewriter, use.get(), model,
                     model ? model.getSpace() : Space::Register));
}

static bool haveSameStorage(StageOp lhs, StageOp rhs) {
  if (!lhs || !rhs || lhs.getSpace() != rhs.getSpace() ||
      isDistributed(lhs) != isDistributed(rhs))
    return false;
  if (!isDistributed(lhs))
    return true;
  return llvm::equal(*getLayout(lhs), *getLayout(rhs),
                     [](LayoutDigit left, LayoutDigit right) {
                       left.kind = right.kind;
                       return left == right;
                     });
}

/// Whether the op at `use` may overwrite the tile.
static bool canOverwrite(OpOperand &use) {
  Value tile = use.get();
  return tile.hasOneUse() && !tile.getDefiningOp<ViewOp>() &&
         tile.getParentBlock() == use.getOwner()->getBlock();
}

bool uop::readsOwnElement(LoadOp load, StageOp stage) {
  IndexMath math(stage.getContext());
  return stage->isAncestor(load) &&
         math.getCoordinates(load) ==
             math.get(stage.getLayout(), stage.getAxisValues());
}

/// Whether the yielded tile can be computed in the place of the `carried` one.
static bool canUpdateInPlace(OpOperand &yielded, BlockArgument carried) {
  Value tile = yielded.get();
  if (llvm::count(yielded.getOwner()->getOperands(), tile) != 1)
    return false;
  Block *body = carried.getOwner();
  while (tile.getParentBlock() == body && tile.getDefiningOp<DotOp>())
    tile = tile.getDefiningOp<DotOp>().getC();
  if (tile == carried)
    return true;
  auto writer = tile.getDefiningOp<StageOp>();
  if (!writer || writer->getBlock() != body ||
      !haveSameStorage(writer, getDefiningStage(carried)))
    return false;
  return llvm::all_of(carried.getUsers(), [&](Operation *user) {
    auto load = dyn_cast<LoadOp>(user);
    if (!load)
      return false;
    // Threads that repeat an element must not see each other's new value.
    if (writer->isAncestor(load))
      return writer.getSpace() == Space::Register &&
             readsOwnElement(load, writer);
    return body->findAncestorOpInBlock(*load)->isBeforeInBlock(writer);
  });
}

static void prepareInits(RewriterBase &rewriter, RangeOp range) {
  for (auto [init, yielded] :
       llvm::zip(range.getInitsMutable(), range.getYielded())) {
    if (!isa<TileType>(yielded.getType()))
      continue;
    StageOp first = getDefiningStage(init.get());
    StageOp model = getDefiningStage(yielded);
    if (!model)
      model = first;
    if (!canOverwrite(init) || !haveSameStorage(first, model))
      replaceByCopy(rewriter, init, model);
  }
}

static void prepareYields(RewriterBase &rewriter, RangeOp range) {
  SmallVector<std::pair<OpOperand *, StageOp>> copies;
  for (auto [yielded, carried] :
       llvm::zip(*range.getYieldedValuesMutable(), range.getRegionIterArgs())) {
    if (!isa<TileType>(carried.getType()) || canUpdateInPlace(yielded, carried))
      continue;
    // What another position holds is saved before any is overwritten.
    if (!yielded.get().getDefiningOp<StageOp>() ||
        llvm::count(range.getYielded(), yielded.get()) != 1)
      replaceByCopy(rewriter, yielded, getDefiningStage(yielded.get()));
    copies.emplace_back(&yielded, getDefiningStage(carried));
  }
  for (auto [yielded, model] : copies)
    replaceByCopy(rewriter, *yielded, model);
}

FailureOr<AffineExpr> uop::locateInThread(LoadOp load, const Layout &layout,
                                          IndexMath &math) {
  auto kernel = load->getParentOfType<KernelOp>();
  AffineExpr thread = math.addUnknown({0, *kernel.getNumThreads() - 1});
  SmallVector<AffineExpr> at = math.getCoordinates(load);
  AffineExpr index = math.get(int64_t{0});
  for (const LayoutDigit &digit : layout) {
    AffineExpr value =
        math.simplify(at[digit.dim].floorDiv(digit.weight) % digit.extent);
    if (!digit.stride) {
      index = index * digit.extent + value;
      continue;
    }
    for (Value operand : math.getValues(value))
      if (AxisAttr axis = getAxisOf(operand); axis && axis.isThreadBound())
        value = math.substitute(
            value, operand,
            getThreadDigit(thread, axis.getStride(), axis.getExtent()));
    if (value !=
        math.simplify(getThreadDigit(thread, digit.stride, digit.extent)))
      return failure();
  }
  return index;
}

/// Sends what threads read from each other's registers through shared memory.
static void shareForeignReads(KernelOp kernel, RewriterBase &rewriter) {
  SmallVector<LoadOp> loads;
  kernel.walk([&](LoadOp load) { loads.push_back(load); });
  DenseMap<Value, Value> shared;
  for (LoadOp load : loads) {
    Value tile = load.getBuffer();
    StageOp stage =
        isa<TileType>(tile.getType()) ? getDefiningStage(tile) : StageOp();
    IndexMath math(kernel.getContext());
    if (!stage || !isDistributed(stage) ||
        (!isa<VectorType>(load.getType()) &&
         succeeded(locateInThread(load, *getLayout(stage), math))))
      continue;
    Value &copy = shared[tile];
    if (!copy) {
      rewriter.setInsertionPointAfterValue(tile);
      copy = createCopy(rewriter, tile, stage, Space::Shared);
    }
    load.getBufferMutable().assign(copy);
  }
}

void uop::insertTileCopies(KernelOp kernel, RewriterBase &rewriter) {
  // With no digits to go by, a thread cannot find an element in its registers.
  kernel.walk([](StageOp stage) {
    if (isDistributed(stage) && !getLayout(stage))
      stage.setSpace(Space::Shared);
  });
  kernel.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (auto range = dyn_cast<RangeOp>(op))
      prepareInits(rewriter, range);
    if (auto dot = dyn_cast<DotOp>(op); dot && !canOverwrite(dot.getCMutable()))
      replaceByCopy(rewriter, dot.getCMutable(), getDefiningStage(dot.getC()));
  });
  kernel.walk([&](RangeOp range) { prepareYields(rewriter, range); });
  shareForeignReads(kernel, rewriter);
}
