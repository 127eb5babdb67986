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
/// A thread's share of a tile is unrolled up to this many steps.
static constexpr int64_t kMaxUnrolledShare = 32;

std::optional<Layout> uop::getLayout(StageOp stage) {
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
  return tileFragments(instruction.a, {instruction.m, instruction.k}, shape,
                       {warps[0], 1}, {instruction.lanes * warps[1], 0});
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

int64_t uop::getBlockSize(KernelOp kernel, const Target &target) {
  if (std::optional<ArrayRef<int64_t>> block = kernel.getBlock())
    return llvm::product_of(*block);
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
    if (int64_t size = (*kernel.getBlock())[dim]; size > 1)
      id = id * size + math.get(SpecialOp::create(builder, kernel.getLoc(),
                                                  SpecialKind::Local, dim));
  return id;
}

bool uop::isRepeated(Operation *op) {
  return op->getParentOfType<scf::ForOp>() ||
         llvm::any_of(getEnclosingAxes(op), [](Value value) {
           AxisAttr axis = getAxisOf(value);
           return !axis.isThreadBound() && axis.getKind() != AxisKind::Global &&
                  axis.getKind() != AxisKind::Upcast;
         });
}

/// Returns the accesses of global memory inside `op`.
static SmallVector<AccessOpInterface> getGlobalAccesses(Operation *op) {
  SmallVector<AccessOpInterface> accesses;
  op->walk([&](AccessOpInterface access) {
    auto type = dyn_cast<MemRefType>(access.getAccessed().getType());
    if (type && getSpace(type) == Space::Global)
      accesses.push_back(access);
  });
  return accesses;
}

bool uop::isPacked(AccessOpInterface access, Value axis, int64_t width) {
  IndexMath math(access.getContext());
  AffineExpr run = math.addUnknown({0, (getExtent(axis) - 1) / width}) * width;
  auto lane = cast<AffineDimExpr>(math.addUnknown({0, width - 1}));
  auto load = dyn_cast<LoadOp>(*access);
  auto conditions = math.getConditions(load ? load.getGate() : Value());
  if (!conditions || getRunStride(access, axis, width) != 1 ||
      math.getDivisor(math.substitute(math.getOffset(access), axis, run)) %
              width !=
          0)
    return false;
  for (AffineExpr &condition : *conditions)
    condition = math.substitute(condition, axis, run + lane);
  return llvm::none_of(math.simplifyConditions(*conditions),
                       [&](AffineExpr condition) {
                         return condition.isFunctionOfDim(lane.getPosition());
                       });
}

/// Returns how many elements along `axis` one thread should take together.
static int64_t chooseWidth(AxisOpInterface op, Value axis, int64_t threads,
                           const Target &target) {
  int64_t bytes = isa<StageOp>(op) ? 1 : 4;
  for (Type type : op.getYielded().getTypes())
    bytes = std::max(bytes, getByteWidth(type));
  int64_t width = target.vectorBytes / bytes;
  if (target.hasVectorArithmetic)
    return std::min<int64_t>(width, llvm::bit_floor<uint64_t>(getExtent(axis)));
  while (width > 1 &&
         (getExtent(axis) % width != 0 ||
          countPoints(op.getAxisList()) < width * threads ||
          !llvm::all_of(getGlobalAccesses(op), [&](AccessOpInterface access) {
            return getRunStride(access, axis, width) == 0 ||
                   isPacked(access, axis, width);
          })))
    width /= 2;
  return width;
}

void uop::distribute(RewriterBase &rewriter, AxisOpInterface op,
                     int64_t threads, const Target &target) {
  SmallVector<unsigned> order, open;
  for (auto [position, axis] : llvm::enumerate(op.getAxisList()))
    (axis.getKind() == AxisKind::Placeholder ? open : order)
        .push_back(position);
  if (open.empty())
    return;
  // Threads that are already spoken for cannot share this work.
  bool isNested = llvm::any_of(getEnclosingAxes(op), [](Value value) {
    return getAxisOf(value).isThreadBound();
  });
  bool holdsTiles = op.getBody()
                        ->walk([](StageOp) { return WalkResult::interrupt(); })
                        .wasInterrupted();
  if (isNested || holdsTiles || hasThreadAxes(op))
    threads = 1;
  unsigned first = order.size();
  order.append(open);
  permuteAxes(rewriter, op, order);

  unsigned id = getFreeAxisId(op->getParentOfType<KernelOp>());
  auto splitOff = [&](unsigned position, AxisKind kind, int64_t extent,
                      int64_t stride) {
    padAxis(rewriter, op, position, extent);
    AxisAttr axis = op.getAxis(position);
    splitAxis(rewriter, op, position,
              {axis.withExtent(axis.getExtent() / extent),
               AxisAttr::get(op.getContext(), kind, id++, extent, stride)});
  };
  unsigned last = op.getNumAxes() - 1;
  if (int64_t width =
          chooseWidth(op, op.getAxisValues()[last], threads, target);
      width > 1 && !holdsTiles) {
    splitOff(last, AxisKind::Upcast, width, 0);
    // A source that lies the other way is read in squares, and transposed.
    for (unsigned position = first;
         position != last && target.hasVectorArithmetic; ++position) {
      Value axis = op.getAxisValues()[position];
      if (getExtent(axis) < width ||
          llvm::none_of(getGlobalAccesses(op), [&](AccessOpInterface access) {
            return getRunStride(access, axis, width) == 1;
          }))
        continue;
      splitOff(position, AxisKind::Upcast, width, 0);
      ++last;
      break;
    }
  }

  // Whole digits keep indices simple. Failing that, all points are dealt out.
  SmallVector<int64_t> shares(last + 1, 1);
  int64_t remaining = threads;
  for (unsigned position = last + 1; position-- != first;) {
    int64_t extent = op.getAxis(position).getExtent();
    shares[position] = std::gcd(extent, remaining);
    remaining /= shares[position];
    if (shares[position] != extent)
      break;
  }
  if (remaining != 1) {
    for (; last != first; --last)
      mergeAxes(rewriter, op, last - 1, last);
    shares[first] = threads;
  }
  int64_t stride = 1;
  for (unsigned position = last + 1; position-- != first;) {
    if (shares[position] > 1)
      splitOff(position, AxisKind::Local, shares[position], stride);
    stride *= shares[position];
  }

  auto isOpen = [](AxisAttr axis) {
    return axis.getKind() == AxisKind::Placeholder;
  };
  SmallVector<AxisAttr> axes = op.getAxisList();
  bool unroll =
      target.hasWorkgroups() && !holdsTiles &&
      countPoints(llvm::filter_to_vector(axes, isOpen)) <= kMaxUnrolledShare;
  for (AxisAttr &axis : llvm::make_filter_range(axes, isOpen))
    axis = axis.withKind(unroll ? AxisKind::Thread : AxisKind::Loop);
  rewriter.modifyOpInPlace(op, [&] { setAxes(op, axes); });
  (void)dropUnitAxes(rewriter, op);
}

SmallVector<int64_t> uop::getPaddedShape(Value tile, const Target &target) {
  auto type = cast<TileType>(tile.getType());
  SmallVector<int64_t> shape(type.getShape());
  if (!target.hasWorkgroups() || shape.size() < 2)
    return shape;
  // Products read rows in wide pieces; a transpose reads single words.
  bool isWide = llvm::any_of(tile.getUsers(), [](Operation *user) {
    return isa<DotOp>(user) || user->getParentOfType<ReduceOp>();
  });
  int64_t unit = llvm::divideCeil(isWide ? target.vectorBytes : 4,
                                  getByteWidth(type.getElementType()));
  // An odd number of units to a row puts each row in other banks.
  shape.back() = (llvm::divideCeil(shape.back(), unit) | 1) * unit;
  return shape;
}

bool uop::canRunAhead(StageOp stage, RangeOp loop) {
  Dependents carried(loop.getRegionIterArgs());
  return stage.getSpace() == Space::Shared && stage.getNumResults() == 1 &&
         !carried.contains(stage.getResult(0)) &&
         llvm::all_of(stage->getUsers(), llvm::IsaPred<LoadOp, DotOp>) &&
         llvm::all_of(getSlice(stage.getResults(), loop), [&](Operation *op) {
           return isPure(op) && (op == stage || op->getNumRegions() == 0);
         });
}

Value uop::createBoundsGate(OpBuilder &builder, Location loc,
                            const IndexMath &math, ArrayRef<AffineExpr> at,
                            ArrayRef<int64_t> shape) {
  SmallVector<AffineExpr> conditions;
  for (auto [coordinate, extent] : llvm::zip_equal(at, shape))
    conditions.append({coordinate, extent - 1 - coordinate});
  return math.createGate(builder, loc, conditions);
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
  if (slot)
    at.insert(at.begin(), math.get(slot));
  for (auto [element, buffer] : llvm::zip_equal(yield->getOperands(), buffers))
    math.createStore(rewriter, loc, element, buffer, at, gate);
  rewriter.modifyOpInPlace(yield, [&] { yield->setOperands({}); });
  return range;
}
