//===- Reorder.cpp - The reorder step -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::Error;

/// Returns the positions in `op` of those of `ids` that it has.
static SmallVector<unsigned> findAxes(AxisOpInterface op,
                                      ArrayRef<unsigned> ids) {
  SmallVector<unsigned> positions;
  for (unsigned id : ids)
    if (std::optional<unsigned> position = findAxis(op, id))
      positions.push_back(*position);
  return positions;
}

/// Moves axes of `reduce` outside the axes of its range that follow them in
/// `order`. Those become the axes of an accumulator tile.
Error Scheduler::hoistReduce(ReduceOp reduce, ArrayRef<unsigned> order) {
  auto range = cast<RangeOp>(reduce->getParentOp());
  auto inReduce = [&](unsigned id) { return findAxis(reduce, id).has_value(); };
  order = order.drop_until(inReduce);
  ArrayRef<unsigned> movedIds = order.take_while(inReduce);
  ArrayRef<unsigned> tileIds =
      order.drop_front(movedIds.size()).take_until(inReduce);
  if (!llvm::all_of(order.drop_front(movedIds.size() + tileIds.size()),
                    inReduce))
    return refuse("the axes that leave the reduce must be next to each other");

  SmallVector<unsigned> moved = findAxes(reduce, movedIds);
  SmallVector<unsigned> tiled = findAxes(range, tileIds);
  SmallVector<AxisAttr> movedAxes, tileAxes;
  for (auto [index, position] : llvm::enumerate(moved)) {
    AxisAttr axis = movedAxes.emplace_back(reduce.getAxis(position));
    if (axis.getKind() != AxisKind::Reduce &&
        axis.getKind() != AxisKind::Unroll)
      return refuse("only reduce and unroll axes can leave a reduce");
    if (!reduce.isReorderable() && position != index)
      return refuse("the terms must stay in order, so only the first axes can "
                    "leave the reduce");
  }
  for (unsigned position : tiled) {
    AxisAttr axis = tileAxes.emplace_back(range.getAxis(position));
    if (axis.getKind() == AxisKind::Global || isSerial(range, axis))
      return refuse("a reduce cannot move outside {0} axis {1}",
                    stringifyEnum(axis.getKind()), axis.getId());
  }
  if (followsWrite(reduce))
    return refuse("the range writes memory before the reduce");
  if (llvm::any_of(reduce.getResultTypes(), llvm::IsaPred<VectorType>))
    return refuse("a tile cannot hold vectors");

  auto positions = llvm::filter_to_vector(
      llvm::seq(range.getNumAxes()),
      [&](unsigned position) { return !llvm::is_contained(tiled, position); });
  size_t numOuter = positions.size();
  positions.append(tiled);
  permuteAxes(rewriter, range, positions);
  RangeOp inner = nestRange(rewriter, range, numOuter);

  Location loc = reduce.getLoc();
  auto createTile =
      [&](function_ref<SmallVector<Value>(StageOp, IRMapping &)> body) {
        auto stage = StageOp::create(rewriter, loc, tileAxes, Space::Register,
                                     reduce.getResultTypes());
        OpBuilder::InsertionGuard guard(rewriter);
        rewriter.setInsertionPointToStart(stage.getBody());
        IRMapping mapping;
        mapping.map(inner.getAxisValues(), stage.getAxisValues());
        YieldOp::create(rewriter, loc, body(stage, mapping));
        return stage.getResults();
      };
  auto readAll = [&](ValueRange tiles, AxisOpInterface at) {
    return llvm::map_to_vector(tiles, [&](Value tile) -> Value {
      return LoadOp::create(rewriter, loc, tile,
                            rewriter.getMultiDimIdentityMap(tileAxes.size()),
                            at.getAxisValues());
    });
  };

  rewriter.setInsertionPoint(inner);
  auto loop = RangeOp::create(
      rewriter, loc, movedAxes, createTile([&](StageOp, IRMapping &mapping) {
        return cloneSlice(rewriter, reduce.getInitial(), inner, mapping);
      }));
  rewriter.setInsertionPointToStart(loop.getBody());
  YieldOp::create(
      rewriter, loc, createTile([&](StageOp stage, IRMapping &mapping) {
        SmallVector<Value> sums = readAll(loop.getRegionIterArgs(), stage);
        SmallVector<Value> results =
            cloneSlice(rewriter, reduce.getResults(), inner, mapping);
        auto block = results.front().getDefiningOp<ReduceOp>();
        block.getInitialMutable().assign(sums);
        for (auto [id, value] : llvm::zip(movedIds, loop.getAxisValues()))
          eraseAxis(rewriter, block, *findAxis(block, id), value);
        return results;
      }));
  rewriter.setInsertionPoint(reduce);
  rewriter.replaceOp(reduce, readAll(loop.getResults(), inner));
  return Error::success();
}

/// Checks that no axis of `order` lies in an op inside that of a later one.
static Error checkNesting(KernelOp kernel, ArrayRef<unsigned> order) {
  SmallVector<std::pair<AxisOpInterface, size_t>> places;
  kernel.walk([&](AxisOpInterface op) {
    for (auto [index, id] : llvm::enumerate(order))
      if (findAxis(op, id))
        places.emplace_back(op, index);
  });
  for (auto [inner, early] : places)
    for (auto [outer, late] : places)
      if (early < late && outer->isProperAncestor(inner))
        return refuse(
            "axis {0} cannot move outside axis {1}: only a reduce can "
            "move out of the range directly around it",
            order[early], order[late]);
  return Error::success();
}

Error Scheduler::apply(ReorderStepAttr step) {
  ArrayRef<unsigned> order = step.getAxes();
  ReduceOp leaving;
  for (auto [index, id] : llvm::enumerate(order)) {
    ArrayRef<unsigned> later = order.drop_front(index + 1);
    if (llvm::is_contained(later, id))
      return refuse("axis {0} is named twice", id);
    if (Error error = forEach(id, [&](Place place) {
          auto range = dyn_cast<RangeOp>(place.op->getParentOp());
          if (isa<ReduceOp>(place.op) && range &&
              !findAxes(range, later).empty())
            leaving = cast<ReduceOp>(*place.op);
          return Error::success();
        }))
      return error;
  }
  if (leaving)
    if (Error error = hoistReduce(leaving, order))
      return error;
  if (Error error = checkNesting(kernel, order))
    return error;

  WalkResult result = kernel.walk([&](AxisOpInterface op) {
    SmallVector<unsigned> wanted = findAxes(op, order), places = wanted;
    llvm::sort(places);
    auto positions = llvm::to_vector(llvm::seq(op.getNumAxes()));
    for (auto [place, position] : llvm::zip(places, wanted))
      positions[place] = position;
    if (!llvm::is_sorted(
            llvm::filter_to_vector(positions, [&](unsigned position) {
              return isSerial(op, op.getAxis(position));
            })))
      return WalkResult::interrupt();
    if (wanted.size() > 1) {
      permuteAxes(rewriter, op, positions);
      op->setAttr("ordered", rewriter.getUnitAttr());
    }
    return WalkResult::advance();
  });
  if (result.wasInterrupted())
    return refuse("it would change the order of points that must run in order");
  return Error::success();
}
