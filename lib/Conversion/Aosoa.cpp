//===- Aosoa.cpp - Lays out sites in groups of lanes ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Up to here a `#uop.aosoa` argument is a buffer in row-major order, so fusion
// and updates in place need not know of it. Now each access gets the real
// coordinates, and each axis along the sites is cut into groups and lanes.
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "uop/Dialect/UOp/IR/Signature.h"
#include "uop/Dialect/UOp/Utils/Checks.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace mlir::uop;

/// Returns the accesses to `buffer` and to its views, or nothing if it has any
/// other use. The views are listed after their own.
static std::optional<SmallVector<AccessOpInterface>>
findAccesses(Value buffer, SmallVectorImpl<Operation *> &views) {
  SmallVector<AccessOpInterface> accesses;
  for (Operation *user : buffer.getUsers()) {
    if (isa<LoadOp, StoreOp>(user)) {
      accesses.push_back(cast<AccessOpInterface>(user));
      continue;
    }
    auto view = dyn_cast<memref::ReinterpretCastOp>(user);
    auto inView = view ? findAccesses(view, views) : std::nullopt;
    if (!inView)
      return std::nullopt;
    accesses.append(*inView);
    views.push_back(view);
  }
  return accesses;
}

static void createCopy(OpBuilder &builder, Location loc, Value from, Value to) {
  OpBuilder::InsertionGuard guard(builder);
  auto copy =
      RangeOp::create(builder, loc, getAxes(AxisKind::Loop, getSizes(from)));
  builder.setInsertionPointToStart(copy.getBody());
  IndexMath math(builder.getContext());
  SmallVector<AffineExpr> at = math.get(
      builder.getMultiDimIdentityMap(copy.getNumAxes()), copy.getAxisValues());
  math.createStore(builder, loc, math.createLoad(builder, loc, from, at), to,
                   at);
}

/// Has the function work on a copy of `argument` in row-major order, as host
/// code needs that reads, copies or carries it.
static void workOnCopy(func::FuncOp function, BlockArgument argument) {
  Block &body = function.front();
  Operation *first = body.getTerminator();
  for (Operation *user : argument.getUsers())
    if (Operation *op = body.findAncestorOpInBlock(*user);
        op->isBeforeInBlock(first))
      first = op;
  Location loc = argument.getLoc();
  OpBuilder builder(first);
  Value copy = createAlloc(builder, loc, cast<MemRefType>(argument.getType()));
  argument.replaceAllUsesWith(copy);
  if (!isResult(argument))
    createCopy(builder, loc, argument, copy);
  builder.setInsertionPoint(body.getTerminator());
  if (isResult(argument) ||
      function.getArgAttr(argument.getArgNumber(), kUpdatedAttrName))
    createCopy(builder, loc, copy, argument);
}

/// Returns the axis that runs through the sites fastest, if any.
static Value findSiteAxis(IndexMath &math, AffineExpr site) {
  SmallVector<Value> values = math.getValues(site);
  for (Value value : values)
    if (getAxisOf(value) &&
        (values.size() == 1 || math.getStride(site, value) == 1))
      return value;
  return {};
}

/// The lanes to cut each axis into.
using SiteAxes = llvm::MapVector<Value, int64_t>;

static void layOut(func::FuncOp function, BlockArgument argument, int64_t lanes,
                   SiteAxes &axes) {
  SmallVector<Operation *> views;
  if (!findAccesses(argument, views))
    workOnCopy(function, argument);
  views.clear();
  SmallVector<AffineExpr> shape = getSizes(argument);
  SmallVector<AccessOpInterface> accesses = *findAccesses(argument, views);
  for (AccessOpInterface access : accesses) {
    IndexMath math(function.getContext());
    SmallVector<AffineExpr> at = math.getCoordinates(access);
    // Most views only have other names for the same sizes.
    SmallVector<AffineExpr> viewed = getSizes(access.getAccessed());
    if (viewed.size() != shape.size() ||
        !llvm::equal(llvm::drop_begin(viewed), llvm::drop_begin(shape)))
      at = getDigits(math.getOffset(access), shape);
    AffineExpr site = math.simplify(at.front());
    if (Value axis = findSiteAxis(math, site))
      axes[axis] = std::max(axes[axis], lanes);
    at.front() = site.floorDiv(lanes);
    at.push_back(site % lanes);
    access->replaceUsesOfWith(access.getAccessed(), argument);
    math.setCoordinates(access, at);
  }
  for (Operation *view : views)
    view->erase();

  MLIRContext *context = function.getContext();
  function.setArgAttr(argument.getArgNumber(), kSitesAttrName,
                      ShapeAttr::get(context, shape.front()));
  shape.front() = simplifySize(shape.front().ceilDiv(lanes));
  shape.push_back(getAffineConstantExpr(lanes, context));
  argument.setType(getBufferType(shape, getElementTypeOrSelf(argument)));
}

/// Whether the points of `op` may run in any order.
static bool mayReorder(AxisOpInterface op) {
  if (auto reduce = dyn_cast<ReduceOp>(*op))
    return reduce.isReorderable();
  // Loops over elements may depend on each other through memory.
  for (Operation *outer = op; outer; outer = outer->getParentOp())
    if (outer->hasAttr(kInsideAttrName))
      return false;
  return op->getNumResults() == 0;
}

/// Cuts an axis into groups and lanes. The lanes go innermost, where the cost
/// models look for a vector or for neighbouring threads.
static void cutIntoLanes(RewriterBase &rewriter, AxisOpInterface op,
                         unsigned position, int64_t lanes) {
  if (op.getAxis(position).getMaxExtent() <= lanes)
    return;
  padAxis(rewriter, op, position, lanes);
  AxisAttr axis = op.getAxis(position);
  splitAxis(rewriter, op, position,
            {axis.withSize(axis.getSize().floorDiv(lanes)),
             axis.withSize(rewriter.getAffineConstantExpr(lanes))
                 .withId(getFreeAxisId(op))});
  if (!mayReorder(op))
    return;
  auto order = llvm::to_vector(llvm::seq(op.getNumAxes()));
  std::rotate(&order[position + 1], &order[position + 1] + 1, order.end());
  permuteAxes(rewriter, op, order);
}

void uop::layOutSites(func::FuncOp function) {
  SiteAxes axes;
  for (BlockArgument argument : function.getArguments()) {
    auto layout = dyn_cast_if_present<AosoaAttr>(
        function.removeArgAttr(argument.getArgNumber(), kAosoaAttrName));
    if (layout && !getSizes(argument).empty())
      layOut(function, argument, layout.getLanes(), axes);
  }
  function.setType(FunctionType::get(function.getContext(),
                                     function.front().getArgumentTypes(),
                                     /*results=*/{}));

  // Cutting an axis replaces the values of its op, and moves the later axes.
  SmallVector<std::tuple<unsigned, AxisOpInterface, int64_t>> cuts;
  for (auto [axis, lanes] : axes)
    cuts.emplace_back(
        cast<BlockArgument>(axis).getArgNumber(),
        cast<AxisOpInterface>(axis.getParentBlock()->getParentOp()), lanes);
  llvm::stable_sort(cuts, llvm::less_first());
  IRRewriter rewriter(function.getContext());
  for (auto [position, op, lanes] : llvm::reverse(cuts))
    cutIntoLanes(rewriter, op, position, lanes);
}
