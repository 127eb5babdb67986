//===- Boxes.cpp - Tiles that the copy engine can move --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Boxes.h"
#include "Tiles.h"

using namespace mlir;
using namespace mlir::uop;

/// Makes one dimension of those from `first` to `last`.
void Box::collapse(unsigned first, unsigned last) {
  auto getPart = [&](ArrayRef<AffineExpr> list) {
    return list.slice(first, last + 1 - first);
  };
  origin[first] = math.getOffset(getPart(origin), getPart(shape));
  shape[first] = multiplySizes(getPart(shape), access.getContext());
  for (SmallVector<AffineExpr> *list : {&origin, &shape})
    list->erase(list->begin() + first + 1, list->begin() + last + 1);
}

/// Whether the access does what the copy engine does at the buffer's edges.
bool Box::endsAtEdges() {
  auto load = dyn_cast<LoadOp>(*access);
  auto gate = math.getConditions(load ? load.getGate()
                                      : cast<StoreOp>(*access).getGate());
  if (!gate || (load && !fillsWithZeros(load)))
    return false;
  SmallVector<AffineExpr> given = math.simplifyConditions(*gate);
  SmallVector<AffineExpr> inside =
      math.simplifyConditions(getBoundsConditions(origin, shape));
  auto implies = [&](ArrayRef<AffineExpr> known, ArrayRef<AffineExpr> wanted) {
    return llvm::all_of(wanted, [&](AffineExpr condition) {
      return llvm::any_of(known, [&](AffineExpr fact) {
        return math.isNonNegative(condition - fact);
      });
    });
  };
  return implies(given, inside) &&
         ((load && !load.getFill()) || implies(inside, given));
}

std::optional<Box> Box::match(AccessOpInterface access, Value row,
                              Value column) {
  if (!isa<BlockArgument>(access.getAccessed()) ||
      !isa<MemRefType>(access.getAccessed().getType()) ||
      isSharedBuffer(access.getAccessed().getType()) ||
      getAxisOf(row).getMaxExtent() > Panel::kMaxBoxRows)
    return std::nullopt;

  Box box(access);
  IndexMath &math = box.math;
  for (Value axis : {column, row}) {
    auto dims = llvm::filter_to_vector(
        llvm::seq<unsigned>(box.origin.size()),
        [&](unsigned dim) { return math.dependsOn(box.origin[dim], axis); });
    if (dims.empty())
      return std::nullopt;
    box.rowDimension = dims.front();
    box.collapse(dims.front(),
                 axis == column ? box.origin.size() - 1 : dims.back());
    if (math.getStride(box.origin[dims.front()], axis) != 1)
      return std::nullopt;
  }
  if (box.rowDimension + 1 == box.origin.size() ||
      box.origin.size() > Panel::kMaxRank || !box.endsAtEdges())
    return std::nullopt;

  Dependents inside(ValueRange{row, column});
  for (auto [coordinate, size] : llvm::zip(box.origin, box.shape)) {
    for (Value axis : {row, column})
      coordinate = math.substitute(coordinate, axis, math.get(int64_t{0}));
    if (getStaticSize(size) > kMaxSize ||
        llvm::any_of(math.getValues(coordinate),
                     [&](Value value) { return inside.contains(value); }))
      return std::nullopt;
  }
  int64_t piece = Panel::kPieceBytes /
                  getByteWidth(getElementTypeOrSelf(access.getAccessed()));
  if (getSizeDivisor(box.shape.back()) % piece != 0 ||
      math.getDivisor(box.origin.back()) % piece != 0)
    return std::nullopt;
  return box;
}

std::optional<Box> Box::match(StageOp stage) {
  auto load = stage.getYielded()[0].getDefiningOp<LoadOp>();
  if (!load || load->getParentOp() != stage || stage.getNumAxes() != 2 ||
      !stage.getLayout().isIdentity() ||
      !llvm::equal(stage.getAxisSizes(), getSizes(stage.getResult(0))))
    return std::nullopt;
  return match(load, stage.getAxisValues()[0], stage.getAxisValues()[1]);
}

bool Box::isSharedAlong(Value axis, int64_t length) {
  Dependents dependents(axis);
  AffineExpr first = math.get(axis).floorDiv(length) * length;
  return llvm::all_of(origin, [&](AffineExpr coordinate) {
    return math.substitute(coordinate, axis, first) == coordinate &&
           llvm::none_of(math.getValues(coordinate), [&](Value value) {
             return value != axis && dependents.contains(value);
           });
  });
}

void Box::forEachPanel(
    OpBuilder &builder, Value ring,
    function_ref<void(Value array, ValueRange at, Value panel)> create) {
  Location loc = access.getLoc();
  Value array = createReshape(
      builder, loc, access.getAccessed(),
      getBufferType(shape, getElementTypeOrSelf(access.getAccessed())));
  // A gathered coordinate may be loaded beside the access.
  BoundMap bound = math.bind(origin);
  IRMapping mapping;
  SmallVector<Value> indices =
      cloneSlice(builder, bound.operands, access->getParentOp(), mapping);
  auto type = cast<MemRefType>(ring.getType());
  for (int64_t panel : llvm::seq(type.getDimSize(1))) {
    SmallVector<AffineExpr> corner = math.get(bound.map, indices);
    corner.back() = corner.back() + panel * type.getDimSize(3);
    auto at = llvm::map_to_vector(corner, [&](AffineExpr coordinate) {
      return math.createIndex(builder, loc, coordinate);
    });
    create(array, at, arith::ConstantIndexOp::create(builder, loc, panel));
  }
}

void Box::createLoads(OpBuilder &builder, Value ring, Value slot, Value signals,
                      bool multicast) {
  forEachPanel(builder, ring, [&](Value array, ValueRange at, Value panel) {
    LoadBoxOp::create(builder, access.getLoc(), array, at, rowDimension, ring,
                      slot, panel, signals, multicast);
  });
}

void Box::createStores(OpBuilder &builder, Value ring, Value slot) {
  forEachPanel(builder, ring, [&](Value array, ValueRange at, Value panel) {
    StoreBoxOp::create(builder, access.getLoc(), array, at, rowDimension, ring,
                       slot, panel);
  });
}

/// Returns the store of a range that does no more than copy a shared tile.
static StoreOp matchCopyOut(RangeOp range) {
  if (range.getNumAxes() != 2 || !hasOnlyOpenAxes(range) ||
      !llvm::hasSingleElement(range.getOps<StoreOp>()))
    return {};
  StoreOp store = *range.getOps<StoreOp>().begin();
  auto load = store.getValue().getDefiningOp<LoadOp>();
  auto stage = load ? load.getBuffer().getDefiningOp<StageOp>() : StageOp();
  if (!stage || load.getFill() || stage.getSpace() != Space::Shared ||
      stage.getNumResults() != 1 || !stage->hasOneUse() ||
      stage->getBlock() != range->getBlock() ||
      !store.getBuffer().hasOneUse() || !load.getMap().isIdentity() ||
      !llvm::equal(load.getIndices(), range.getAxisValues()) ||
      !llvm::equal(getSizes(load.getBuffer()), range.getAxisSizes()))
    return {};
  bool doesMore = llvm::any_of(*range.getBody(), [&](Operation &op) {
    return &op != store && !isMemoryEffectFree(&op);
  });
  bool isForAll = llvm::none_of(getEnclosingAxes(range), [](Value axis) {
    return getAxisOf(axis).isThreadBound();
  });
  return doesMore || !isForAll || range->getParentOfType<scf::IfOp>() ||
                 range->getParentOfType<scf::WhileOp>()
             ? StoreOp()
             : store;
}

LogicalResult uop::storeAsBox(RangeOp range, PatternRewriter &rewriter) {
  StoreOp store = matchCopyOut(range);
  if (!store)
    return failure();
  Value tile = store.getValue().getDefiningOp<LoadOp>().getBuffer();
  auto stage = tile.getDefiningOp<StageOp>();
  std::optional<Box> box =
      Box::match(store, range.getAxisValues()[0], range.getAxisValues()[1]);
  Value buffer =
      box ? createSwizzledBuffer(tile, 1, stage.getShape()[1]) : Value();
  if (!buffer)
    return failure();

  Location loc = range.getLoc();
  auto waitForStores = [&] { WaitOp::create(rewriter, loc, 0, Queue::Stores); };
  rewriter.setInsertionPoint(stage);
  Value slot = arith::ConstantIndexOp::create(rewriter, loc, 0);
  if (isRepeated(range)) {
    waitForStores();
    BarrierOp::create(rewriter, loc);
  }
  lowerToStores(rewriter, stage, buffer, slot);

  rewriter.setInsertionPoint(range);
  BarrierOp::create(rewriter, loc);
  AsyncFenceOp::create(rewriter, loc, buffer);
  box->createStores(rewriter, buffer, slot);
  CommitOp::create(rewriter, loc, Queue::Stores);
  if (isRepeated(range))
    rewriter.setInsertionPointToEnd(
        range->getParentOfType<KernelOp>().getBody());
  waitForStores();
  rewriter.eraseOp(range);
  rewriter.eraseOp(stage);
  return success();
}
