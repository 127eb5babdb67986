//===- TensorCores.cpp - The uop-tensor-cores pass ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles.h"

#include "mlir/IR/Matchers.h"

namespace mlir::uop {
#define GEN_PASS_DEF_TENSORCORESPASS
#include "uop/Dialect/UOp/Transforms/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

using Positions = llvm::SmallDenseMap<unsigned, unsigned>;

//===----------------------------------------------------------------------===//
// Sums of products
//===----------------------------------------------------------------------===//

/// Returns `value`, a function of two axes inside `scope`, as a tile.
static StageOp stageValue(PatternRewriter &rewriter, Value value,
                          ArrayRef<Value> axes, Operation *scope, Space space) {
  return createStageOf(rewriter, value, axes, scope, space,
                       getFreeAxisId(scope->getParentOfType<KernelOp>()));
}

/// Returns a shared tile that holds a factor, and whether it is transposed. If
/// `last` is given, that axis runs along its rows.
static std::pair<Value, bool> getSharedOperand(PatternRewriter &rewriter,
                                               Value factor, Value first,
                                               Value second, Operation *scope,
                                               Value last) {
  IndexMath math(rewriter.getContext());
  auto load = factor.getDefiningOp<LoadOp>();
  for (bool transposed : {false, true}) {
    Value rows = transposed ? second : first;
    Value columns = transposed ? first : second;
    if ((!last || columns == last) && load && !load.getGate() &&
        isSharedTile(load.getBuffer()) &&
        !scope->isAncestor(load.getBuffer().getDefiningOp()) &&
        llvm::equal(getSizes(load.getBuffer()),
                    ArrayRef{getSize(rows), getSize(columns)}) &&
        llvm::equal(math.getCoordinates(load),
                    ArrayRef{math.get(rows), math.get(columns)}))
      return {load.getBuffer(), transposed};
  }
  SmallVector<Value> axes = {first, second};
  sortByStride(axes, getSlice(factor, scope));
  if (axes.front() == last)
    std::swap(axes[0], axes[1]);
  return {stageValue(rewriter, factor, axes, scope, Space::Shared).getResult(0),
          axes.front() == second};
}

static bool readsRegisterTile(Value value, Operation *scope) {
  return llvm::any_of(getSlice(value, scope), [](Operation *op) {
    auto load = dyn_cast<LoadOp>(op);
    return load && isa<TileType>(load.getBuffer().getType()) &&
           !isSharedTile(load.getBuffer());
  });
}

static void rewriteToDot(ReduceOp reduce, const MatrixProduct &product,
                         PatternRewriter &rewriter) {
  Location loc = reduce.getLoc();
  Operation *tile = reduce->getParentOp();
  const MatrixInstruction &instruction = *product.instruction;
  ArrayRef<int64_t> warps = *reduce.getWarps();
  const Positions inOrder = {{0, 0}, {1, 1}};
  // A warpgroup can transpose only 16-bit elements as it reads them.
  Value last =
      instruction.isWarpgroup() && getByteWidth(product.a.getType()) != 2
          ? product.depth
          : Value();
  Value initial = reduce.getInitial()[0];
  rewriter.setInsertionPoint(tile);
  bool addsLater =
      instruction.maxTerms != 0 && !matchPattern(initial, m_AnyZeroFloat());
  Value start = addsLater
                    ? createIdentity(rewriter, loc, vector::CombiningKind::ADD,
                                     initial.getType())
                    : initial;
  Value a;
  bool transposeA = false;
  if (readsRegisterTile(product.a, tile)) {
    StageOp stage =
        stageValue(rewriter, product.a, {product.row, product.depth}, tile,
                   Space::Register);
    applyLayout(rewriter, stage,
                getOperandLayout(instruction, stage.getShape(), warps),
                inOrder);
    a = stage.getResult(0);
  } else {
    std::tie(a, transposeA) = getSharedOperand(rewriter, product.a, product.row,
                                               product.depth, tile, last);
  }
  auto [b, transposeB] = getSharedOperand(rewriter, product.b, product.depth,
                                          product.column, tile, last);

  StageOp c = stageValue(rewriter, start, {product.row, product.column}, tile,
                         Space::Register);
  applyLayout(rewriter, c,
              getAccumulatorLayout(instruction, c.getShape(), warps), inOrder);
  Value result = DotOp::create(rewriter, loc, instruction.name, a, b,
                               c.getResult(0), warps, transposeA, transposeB);

  auto stage = dyn_cast<StageOp>(tile);
  if (!addsLater && stage && stage.getSpace() == Space::Register &&
      stage.getLayout().isIdentity() && stage.getType(0) == result.getType() &&
      llvm::equal(stage.getYielded(), reduce.getResults()))
    return rewriter.replaceOp(stage, result);
  rewriter.setInsertionPoint(reduce);
  Value sum =
      LoadOp::create(rewriter, loc, result, rewriter.getMultiDimIdentityMap(2),
                     ValueRange{product.row, product.column});
  rewriter.replaceOp(
      reduce,
      addsLater ? arith::AddFOp::create(rewriter, loc, initial, sum) : sum);
}

//===----------------------------------------------------------------------===//
// Spreading layouts
//===----------------------------------------------------------------------===//

/// Returns the layout of a register tile that is spread over threads.
static std::optional<Layout> getThreadLayout(Value tile) {
  StageOp stage = getDefiningStage(tile);
  if (!stage || stage.getSpace() != Space::Register || !hasThreadAxes(stage))
    return std::nullopt;
  return getLayout(stage);
}

/// Returns, for each dimension that `load` runs along with an axis of `op`,
/// that axis's position.
static Positions matchAxes(LoadOp load, AxisOpInterface op) {
  Positions positions;
  IndexMath math(load.getContext());
  for (auto [dim, coordinate, extent] :
       llvm::enumerate(math.getCoordinates(load),
                       cast<ShapedType>(load.getBuffer().getType()).getShape()))
    for (BlockArgument axis : op.getAxisValues())
      if (coordinate == math.get(axis) && getSize(axis) == extent &&
          !llvm::is_contained(llvm::make_second_range(positions),
                              axis.getArgNumber()))
        positions[dim] = axis.getArgNumber();
  return positions;
}

/// Returns the digits of those dimensions, renumbered by the axes' positions.
static Layout project(const Layout &layout, const Positions &positions) {
  Layout projected;
  for (LayoutDigit digit : layout) {
    auto position = positions.find(digit.dim);
    if (position == positions.end())
      continue;
    digit.dim = position->second;
    projected.push_back(digit);
  }
  return projected;
}

static Positions getIdentity(unsigned rank) {
  Positions positions;
  for (unsigned dim = 0; dim != rank; ++dim)
    positions[dim] = dim;
  return positions;
}

/// Gives `op` the layout of a register tile that it reads, and spreads each
/// reduce along that tile over the threads that hold the terms.
static LogicalResult followLoads(AxisOpInterface op,
                                 PatternRewriter &rewriter) {
  std::optional<Layout> chosen;
  SmallVector<LoadOp> loads;
  op->walk([&](LoadOp load) { loads.push_back(load); });
  for (LoadOp load : loads) {
    std::optional<Layout> layout = getThreadLayout(load.getBuffer());
    if (!layout)
      continue;
    Positions positions = matchAxes(load, op);
    Layout own = project(*layout, positions);
    if (positions.size() != op.getNumAxes() || (chosen && own != *chosen))
      continue;
    chosen = own;
    auto reduce = dyn_cast<ReduceOp>(load->getParentOp());
    if (reduce && reduce->getParentOp() == op && reduce.isReorderable() &&
        !hasThreadAxes(reduce))
      applyLayout(rewriter, reduce, *layout, matchAxes(load, reduce));
  }
  if (!chosen)
    return failure();
  // Neighbouring elements go to memory together.
  auto stage = dyn_cast<StageOp>(*op);
  if (LayoutDigit &last = chosen->back();
      (!stage || stage.getSpace() != Space::Register) && !last.stride &&
      last.weight == 1)
    last.kind = AxisKind::Upcast;
  applyLayout(rewriter, op, *chosen, getIdentity(op.getNumAxes()));
  return success();
}

/// Returns the layout that `use` would like its tile in: that of the later
/// values of a carried tile, or that of a stage that reads element by element.
static std::optional<Layout> getWantedLayout(OpOperand &use) {
  if (auto range = dyn_cast<RangeOp>(use.getOwner()))
    return getThreadLayout(range.getYielded()[use.getOperandNumber()]);
  auto load = dyn_cast<LoadOp>(use.getOwner());
  auto reader = dyn_cast<StageOp>(use.getOwner()->getParentOp());
  if (load && reader && readsOwnElement(load, reader) &&
      reader.getShape() == cast<TileType>(use.get().getType()).getShape())
    return getThreadLayout(reader.getResult(0));
  return std::nullopt;
}

static LogicalResult followUses(StageOp stage, PatternRewriter &rewriter) {
  if (stage.getSpace() != Space::Register || !stage.getLayout().isIdentity())
    return failure();
  for (OpOperand &use : stage->getUses()) {
    if (std::optional<Layout> layout = getWantedLayout(use)) {
      applyLayout(rewriter, stage, *layout, getIdentity(stage.getNumAxes()));
      return success();
    }
  }
  return failure();
}

namespace {
struct SpreadLayout : OpInterfaceRewritePattern<AxisOpInterface> {
  using Base::Base;

  LogicalResult matchAndRewrite(AxisOpInterface op,
                                PatternRewriter &rewriter) const override {
    WalkResult nested = op.getBody()->walk([](AxisOpInterface inner) {
      return WalkResult(success(!hasThreadAxes(inner) && !isa<StageOp>(inner)));
    });
    if (op.getNumAxes() == 0 || !hasOnlyOpenAxes(op) ||
        isInsideThreadAxis(op) || nested.wasInterrupted())
      return failure();
    auto stage = dyn_cast<StageOp>(*op);
    return success(succeeded(followLoads(op, rewriter)) ||
                   (stage && succeeded(followUses(stage, rewriter))));
  }
};

struct TensorCores : uop::impl::TensorCoresPassBase<TensorCores> {
  void runOnOperation() override {
    KernelOp kernel = getOperation();
    FailureOr<Target> target = Target::of(kernel);
    if (failed(target))
      return signalPassFailure();
    bool isRefused = false;
    (void)applyRewrite<ReduceOp>(kernel, [&](ReduceOp op,
                                             PatternRewriter &rewriter) {
      if (!op.getWarps() || isRefused)
        return failure();
      auto product =
          MatrixProduct::match(op, *op.getWarps(), *target, op.getWarpgroups());
      if (!product) {
        isRefused = true;
        return LogicalResult(op.emitOpError("cannot use the matrix unit: ")
                             << llvm::toString(product.takeError()));
      }
      rewriteToDot(op, *product, rewriter);
      return success();
    });
    RewritePatternSet patterns(&getContext());
    patterns.add<SpreadLayout>(&getContext());
    if (isRefused ||
        failed(applyWithSimplifications(kernel, std::move(patterns))))
      signalPassFailure();
  }
};
} // namespace
