//===- Layout.cpp - How threads share out a tile --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/Utils/Layout.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

#include <numeric>

using namespace mlir;
using namespace mlir::uop;

/// The threads for a kernel whose tiles are its only parallel work.
static constexpr int64_t kDefaultBlockSize = 128;

std::optional<Layout> uop::getLayout(StageOp stage) {
  if (!llvm::all_of(stage.getAxisSizes(), getStaticSize))
    return std::nullopt;
  Layout layout;
  for (AxisAttr axis : stage.getAxisList())
    layout.push_back(
        {axis.getKind(), axis.getExtent(), axis.getStride(), 0, 0});
  for (auto [dim, coordinate] :
       llvm::enumerate(stage.getLayout().getResults())) {
    LinearSum sum = LinearSum::of(coordinate);
    llvm::sort(sum.terms,
               [](auto lhs, auto rhs) { return lhs.factor < rhs.factor; });
    int64_t weight = 1;
    for (const LinearSum::Term &term : sum.terms) {
      auto axis = dyn_cast<AffineDimExpr>(term.atom);
      if (!axis || term.factor != weight || sum.constant != 0 ||
          layout[axis.getPosition()].weight != 0)
        return std::nullopt;
      LayoutDigit &digit = layout[axis.getPosition()];
      digit.dim = dim;
      digit.weight = weight;
      weight *= digit.extent;
    }
  }
  if (llvm::any_of(layout, [](LayoutDigit digit) { return digit.weight == 0; }))
    return std::nullopt;
  return layout;
}

void uop::applyLayout(
    RewriterBase &rewriter, AxisOpInterface op, const Layout &layout,
    const llvm::SmallDenseMap<unsigned, unsigned> &positions) {
  // The digits of a ragged tile count past its end.
  for (unsigned position = 0; position != op.getNumAxes(); ++position) {
    int64_t points = 1;
    for (const LayoutDigit &digit : layout)
      if (positions.lookup_or(digit.dim, UINT_MAX) == position)
        points *= digit.extent;
    padAxis(rewriter, op, position, points);
  }

  SmallVector<AxisAttr> axes;
  SmallVector<AffineExpr> oldValues(op.getNumAxes(),
                                    rewriter.getAffineConstantExpr(0));
  for (unsigned position = 0; position != op.getNumAxes(); ++position) {
    if (llvm::is_contained(llvm::make_second_range(positions), position))
      continue;
    oldValues[position] = rewriter.getAffineDimExpr(axes.size());
    axes.push_back(op.getAxis(position));
  }
  unsigned id = getFreeAxisId(op->getParentOfType<KernelOp>());
  for (const LayoutDigit &digit : layout) {
    auto position = positions.find(digit.dim);
    if (position == positions.end())
      continue;
    AffineExpr &value = oldValues[position->second];
    value = value + rewriter.getAffineDimExpr(axes.size()) * digit.weight;
    AxisKind kind = digit.kind;
    if (isa<ReduceOp>(op))
      kind = digit.stride ? AxisKind::GroupReduce : AxisKind::Thread;
    axes.push_back(
        AxisAttr::get(op.getContext(), kind, id++, digit.extent, digit.stride));
  }
  replaceAxes(rewriter, op, axes, oldValues);
}

/// Lays `fragment`s of `size` over a tile. `split` says among how many warps
/// each dimension is shared out.
static Layout tileFragments(const FragmentLayout &fragment,
                            std::array<int64_t, 2> size,
                            ArrayRef<int64_t> shape,
                            std::array<int64_t, 2> split,
                            std::array<int64_t, 2> warpStrides) {
  Layout layout;
  for (unsigned dim : {0u, 1u})
    layout.push_back({AxisKind::Local, split[dim], warpStrides[dim], dim,
                      shape[dim] / split[dim]});
  int64_t stride = 1;
  for (const FragmentDigit &digit : fragment.lane) {
    layout.push_back(
        {AxisKind::Warp, digit.extent, stride, digit.dim, digit.stride});
    stride *= digit.extent;
  }
  for (unsigned dim : {0u, 1u})
    layout.push_back({AxisKind::Thread, shape[dim] / split[dim] / size[dim], 0,
                      dim, size[dim]});
  for (const FragmentDigit &digit : llvm::reverse(fragment.element))
    layout.push_back(
        {AxisKind::Thread, digit.extent, 0, digit.dim, digit.stride});
  // Lanes that repeat each other need no axis.
  llvm::erase_if(layout, [](LayoutDigit digit) {
    return digit.extent == 1 || digit.weight == 0;
  });
  return layout;
}

Layout uop::getAccumulatorLayout(const MatrixInstruction &instruction,
                                 ArrayRef<int64_t> shape,
                                 ArrayRef<int64_t> warps) {
  return tileFragments(instruction.c, {instruction.m, instruction.n}, shape,
                       {warps[0], warps[1]},
                       {instruction.lanes * warps[1], instruction.lanes});
}

Layout uop::getOperandLayout(const MatrixInstruction &instruction,
                             ArrayRef<int64_t> shape, ArrayRef<int64_t> warps) {
  Layout layout =
      tileFragments(instruction.a, {instruction.m, instruction.k}, shape,
                    {warps[0], 1}, {instruction.lanes * warps[1], 0});
  // The elements of one register are then rounded and packed together.
  if (instruction.isWarpgroup())
    layout.back().kind = AxisKind::Upcast;
  return layout;
}

StageOp uop::getDefiningStage(Value tile) {
  if (auto dot = tile.getDefiningOp<DotOp>())
    return getDefiningStage(dot.getC());
  if (auto range = tile.getDefiningOp<RangeOp>())
    return getDefiningStage(range.getTiedLoopInit(cast<OpResult>(tile))->get());
  if (auto argument = dyn_cast<BlockArgument>(tile)) {
    auto range = dyn_cast<RangeOp>(argument.getOwner()->getParentOp());
    return range ? getDefiningStage(range.getTiedLoopInit(argument)->get())
                 : StageOp();
  }
  return tile.getDefiningOp<StageOp>();
}

bool uop::isSharedTile(Value tile) {
  if (auto view = tile.getDefiningOp<ViewOp>())
    return getSpace(view.getBuffer().getType()) == Space::Shared;
  auto stage = tile.getDefiningOp<StageOp>();
  return stage && stage.getSpace() == Space::Shared;
}

bool uop::hasThreadAxes(AxisOpInterface op) {
  return llvm::any_of(op.getAxisList(), std::mem_fn(&AxisAttr::isThreadBound));
}

bool uop::isInsideThreadAxis(Operation *op) {
  return llvm::any_of(getEnclosingAxes(op), [](Value axis) {
    return getAxisOf(axis).isThreadBound();
  });
}

bool uop::hasOnlyOpenAxes(AxisOpInterface op) {
  return llvm::all_of(op.getAxisList(), [](AxisAttr axis) {
    return axis.getKind() == AxisKind::Loop ||
           axis.getKind() == AxisKind::Placeholder;
  });
}

int64_t uop::getBlockSize(KernelOp kernel, const Target &target) {
  if (kernel.getBlock())
    return kernel.getNumThreads().value_or(target.maxThreads);
  int64_t threads = 1;
  bool hasPlaceholders = false;
  kernel.walk([&](AxisOpInterface op) {
    for (AxisAttr axis : op.getAxisList()) {
      hasPlaceholders |= axis.getKind() == AxisKind::Placeholder;
      if (axis.getStride())
        threads = std::lcm(threads, axis.getStride() * axis.getExtent());
    }
  });
  return threads == 1 && hasPlaceholders
             ? std::min(kDefaultBlockSize, target.maxThreads)
             : threads;
}

AffineExpr uop::createThreadId(OpBuilder &builder, IndexMath &math,
                               KernelOp kernel) {
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(kernel.getBody());
  AffineExpr id = math.get(int64_t{0});
  for (unsigned dim : {2u, 1u, 0u})
    if (AffineExpr size = kernel.getBlockSizes()[dim]; size != 1)
      id = id * size + math.get(SpecialOp::create(builder, kernel.getLoc(),
                                                  SpecialKind::Local, dim));
  return id;
}

bool uop::isRepeated(Operation *op) {
  return op->getParentOfType<scf::ForOp>() ||
         llvm::any_of(getEnclosingAxes(op), [&](Value value) {
           AxisAttr axis = getAxisOf(value);
           if (axis.getKind() == AxisKind::Global)
             return op->getParentOfType<KernelOp>().getPersistent().has_value();
           return !axis.isThreadBound() && axis.getKind() != AxisKind::Upcast;
         });
}

Value uop::createBoundsGate(OpBuilder &builder, Location loc,
                            const IndexMath &math, ArrayRef<AffineExpr> at,
                            ArrayRef<int64_t> shape) {
  return math.createGate(
      builder, loc,
      getBoundsConditions(at,
                          getAffineConstantExprs(shape, builder.getContext())));
}

RangeOp uop::lowerToStores(RewriterBase &rewriter, StageOp stage,
                           ValueRange buffers, Value slot) {
  OpBuilder::InsertionGuard guard(rewriter);
  Location loc = stage.getLoc();
  rewriter.setInsertionPoint(stage);
  auto range = RangeOp::create(rewriter, loc, stage.getAxisList());
  range.getRegion().takeBody(stage.getRegion());
  Operation *yield = range.getBody()->getTerminator();
  rewriter.setInsertionPoint(yield);

  IndexMath math(stage.getContext());
  SmallVector<AffineExpr> at =
      math.get(stage.getLayout(), range.getAxisValues());
  Value gate = createBoundsGate(rewriter, loc, math, at, stage.getShape());
  for (auto [element, buffer] : llvm::zip_equal(yield->getOperands(), buffers))
    math.createStore(rewriter, loc, element, buffer,
                     locateInBuffer(math, buffer, slot, at), gate);
  rewriter.modifyOpInPlace(yield, [&] { yield->setOperands({}); });
  return range;
}
