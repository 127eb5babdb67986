//===- Online.cpp - Running dependent reductions in one pass --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The reduces become one loop over blocks of their axis, which carries a tile
// for each result. In each block come the maxima, then the terms that decay
// with them, and then the sums. A variance also carries the mean so far.
//
//===----------------------------------------------------------------------===//

#include "Legality.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Utils/StructuredOpsUtils.h"
#include "mlir/IR/Matchers.h"
#include "uop/Dialect/UOp/Utils/ReduceChain.h"
#include "uop/Schedule/Schedule.h"

using namespace mlir;
using namespace mlir::uop;
using llvm::Error;
using vector::CombiningKind;
using Member = ReduceChain::Member;

namespace {
/// A tile, and the values of the original axes that it runs along.
struct Tile {
  Value value;
  SmallVector<Value> axes;
};

/// Sums of `x - center` and of its square.
struct Moments {
  Value center, distances, squares;
};

class OnlineBuilder {
public:
  /// `points` is the range around the chain. Its axes become those of tiles.
  OnlineBuilder(RewriterBase &rewriter, const ReduceChain &chain,
                RangeOp points, int64_t length, const Target &target)
      : rewriter(rewriter), members(chain.getMembers()), points(points),
        position(chain.getTerms().getAxisValues()[0]), length(length),
        loc(points.getLoc()), kernel(points->getParentOfType<KernelOp>()),
        isGpu(target.hasWorkgroups()) {}

  /// Builds the loop, and returns the values that replace the members' results.
  SmallVector<Value> build(unsigned loopId);

private:
  using Body = function_ref<SmallVector<Value>(IRMapping &)>;

  SmallVector<Value> findAxes(ValueRange values, bool withPosition);
  SmallVector<Tile> createTiles(ArrayRef<Value> axes, TypeRange types,
                                Body body);
  Value read(const Tile &tile, const IRMapping &at);
  Value enterBlock(IRMapping &mapping, Value offset);
  Value clone(Value value, IRMapping &mapping) {
    return cloneSlice(rewriter, value, points, mapping).front();
  }
  template <typename Op>
  Value make(Value lhs, Value rhs) {
    return Op::create(rewriter, loc, lhs, rhs);
  }
  Value convert(Value value, Type type);
  void keepInTile(Value value, Value outside = {});
  ValueRange reduceBlock(ValueRange initial, CombiningKind kind,
                         const IRMapping &at, bool needsGate, Body terms);
  bool isWeight(const Member &member, Value value);
  Value createReduce(const Member &member, Value initial, const IRMapping &at);
  Value createCount(AffineExpr count, IndexMath &math, Type type);
  Moments recenter(Moments moments, Value count, Value center);
  SmallVector<Tile> updateSpread(const Member &member, ArrayRef<Tile> old);
  Tile updateMaximum(const Member &member, const Tile &old);
  Tile update(const Member &member, const Tile &old);
  void stopWhenHidden();
  Value finish(const Member &member, ArrayRef<Tile> totals, IRMapping &results);

  RewriterBase &rewriter;
  ArrayRef<Member> members;
  RangeOp points, loop;
  /// The chain's axis.
  Value position;
  int64_t length;
  Location loc;
  KernelOp kernel;
  bool isGpu;
  /// What the tiles of this block hold.
  llvm::MapVector<Value, Tile> kept;
  /// For each decay, what the earlier blocks' terms must be multiplied by.
  DenseMap<Operation *, Tile> corrections;
};
} // namespace

static Value createLowest(OpBuilder &builder, Location loc, Type type) {
  return createIdentity(builder, loc, CombiningKind::MAXIMUMF, type);
}

SmallVector<Value> OnlineBuilder::findAxes(ValueRange values,
                                           bool withPosition) {
  SmallVector<Value> axes;
  for (Value axis : points.getAxisValues())
    if (Dependents dependents(axis); llvm::any_of(
            values, [&](Value value) { return dependents.contains(value); }))
      axes.push_back(axis);
  // A CPU's lanes run along the last axis, and should not be a reduce's.
  if (withPosition)
    axes.insert(isGpu ? axes.end() : axes.begin(), position);
  return axes;
}

SmallVector<Tile> OnlineBuilder::createTiles(ArrayRef<Value> axes,
                                             TypeRange types, Body body) {
  auto sizes = llvm::map_to_vector(axes, [&](Value axis) {
    return axis == position ? rewriter.getAffineConstantExpr(length)
                            : getSize(axis);
  });
  auto stage =
      StageOp::create(rewriter, loc, getAxes(AxisKind::Placeholder, sizes),
                      Space::Register, types);
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPointToStart(stage.getBody());
  IRMapping at;
  at.map(axes, stage.getAxisValues());
  YieldOp::create(rewriter, loc, body(at));
  return llvm::map_to_vector(stage.getResults(), [&](Value tile) {
    return Tile{tile, llvm::to_vector(axes)};
  });
}

Value OnlineBuilder::read(const Tile &tile, const IRMapping &at) {
  return LoadOp::create(rewriter, loc, tile.value,
                        rewriter.getMultiDimIdentityMap(tile.axes.size()),
                        llvm::map_to_vector(tile.axes, [&](Value axis) {
                          return at.lookupOrDefault(axis);
                        }));
}

/// Maps the chain's axis, and all that tiles hold, to the point at `offset` in
/// the block. Returns a gate for its being inside the range, or null.
Value OnlineBuilder::enterBlock(IRMapping &mapping, Value offset) {
  IndexMath math(rewriter.getContext());
  AffineExpr index =
      math.get(loop.getAxisValues()[0]) * length + math.get(offset);
  Value gate = math.createGate(rewriter, loc, getSize(position) - 1 - index);
  mapping.map(position, offset);
  for (const auto &[value, tile] : kept)
    if (llvm::all_of(tile.axes,
                     [&](Value axis) { return mapping.contains(axis); }))
      mapping.map(value, read(tile, mapping));
  mapping.map(position, math.createIndex(rewriter, loc, index));
  return gate;
}

Value OnlineBuilder::convert(Value value, Type type) {
  return isa<FloatType>(value.getType())
             ? convertScalarToDtype(rewriter, loc, value, type,
                                    /*isUnsignedCast=*/false)
             : value;
}

/// Computes `value` once for each point of the block. Past the end of the range
/// it is `outside`, unless it reads only tiles and there is none.
void OnlineBuilder::keepInTile(Value value, Value outside) {
  if (kept.contains(value))
    return;
  Tile tile =
      createTiles(
          findAxes(value, /*withPosition=*/true), value.getType(),
          [&](IRMapping &at) -> SmallVector<Value> {
            Value offset = at.lookup(position), gate = enterBlock(at, offset);
            Value element = clone(value, at);
            if (!gate || !outside)
              return {element};
            gatePoints(rewriter,
                       cast<StageOp>(offset.getParentBlock()->getParentOp()),
                       offset, gate);
            return {
                arith::SelectOp::create(rewriter, loc, gate, element, outside)};
          })
          .front();
  kept[value] = tile;
}

/// Returns `initial` combined with `terms` at each point of this block.
ValueRange OnlineBuilder::reduceBlock(ValueRange initial, CombiningKind kind,
                                      const IRMapping &at, bool needsGate,
                                      Body terms) {
  auto reduce = ReduceOp::create(
      rewriter, loc,
      getAxes(AxisKind::Reduce, rewriter.getAffineConstantExpr(length)),
      initial, SmallVector<CombiningKind>(initial.size(), kind));
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPointToStart(reduce.getBody());
  IRMapping mapping = at;
  Value gate = enterBlock(mapping, reduce.getAxisValues()[0]);
  YieldOp::create(rewriter, loc, terms(mapping));
  if (gate && needsGate) {
    for (Operation &op :
         llvm::make_early_inc_range(llvm::reverse(*reduce.getBody())))
      if (isOpTriviallyDead(&op) && &op != gate.getDefiningOp())
        rewriter.eraseOp(&op);
    gatePoints(rewriter, reduce, reduce.getAxisValues()[0], gate);
  }
  return reduce.getResults();
}

/// Whether `value` is what decays in `member`, perhaps rounded.
bool OnlineBuilder::isWeight(const Member &member, Value value) {
  if (auto narrow = value.getDefiningOp<arith::TruncFOp>())
    value = narrow.getIn();
  auto load = value.getDefiningOp<LoadOp>();
  return load && llvm::any_of(member.decays, [&](ReduceChain::Decay decay) {
           return kept.lookup(decay.exp->getResult(0)).value ==
                  load.getBuffer();
         });
}

Value OnlineBuilder::createReduce(const Member &member, Value initial,
                                  const IRMapping &at) {
  // Past the end, a kept maximum's term is -inf and so what decays with it is
  // 0.
  bool isHarmless =
      kept.contains(member.term) &&
      (member.kind == CombiningKind::MAXIMUMF || !member.decays.empty());
  // The program's own choices, as against those that a gate adds.
  SmallVector<arith::SelectOp> own;
  auto createTerm = [&](IRMapping &mapping) -> SmallVector<Value> {
    for (OpOperand *linear : member.deferred)
      mapping.map(linear->getOwner()->getResult(0),
                  clone(linear->get(), mapping));
    Value term = clone(member.term, mapping);
    own = llvm::to_vector(rewriter.getBlock()->getOps<arith::SelectOp>());
    return {term};
  };
  Value total =
      reduceBlock(initial, member.kind, at, !isHarmless, createTerm).front();
  // For the same reason, only the other factor of such a weight needs a gate.
  if (auto factors = matchSumOfProducts(total.getDefiningOp<ReduceOp>()))
    for (OpOperand *factor : *factors)
      if (auto select = factor->get().getDefiningOp<arith::SelectOp>();
          select && !llvm::is_contained(own, select) &&
          isWeight(member, select.getTrueValue()))
        factor->set(select.getTrueValue());
  // A CPU would round each weight again for every column.
  if (!isGpu && !member.decays.empty())
    total.getDefiningOp()->walk([&](arith::ExtFOp widen) {
      if (auto narrow = widen.getIn().getDefiningOp<arith::TruncFOp>();
          narrow && narrow.getIn().getType() == widen.getType())
        rewriter.replaceAllUsesWith(widen, narrow.getIn());
    });
  return total;
}

Value OnlineBuilder::createCount(AffineExpr count, IndexMath &math, Type type) {
  return arith::SIToFPOp::create(
      rewriter, loc, type,
      arith::IndexCastOp::create(rewriter, loc, rewriter.getI64Type(),
                                 math.createIndex(rewriter, loc, count)));
}

/// Returns the same sums of `count` terms about another center.
Moments OnlineBuilder::recenter(Moments moments, Value count, Value center) {
  Value step = make<arith::SubFOp>(moments.center, center);
  Value distances =
      make<arith::AddFOp>(moments.distances, make<arith::MulFOp>(count, step));
  Value gain = make<arith::MulFOp>(
      step, make<arith::AddFOp>(moments.distances, distances));
  return {center, distances, make<arith::AddFOp>(moments.squares, gain)};
}

/// Squares are taken about a mean that counts their own block, so nothing large
/// cancels. The sum of the distances makes up for the rounding of that mean.
SmallVector<Tile> OnlineBuilder::updateSpread(const Member &member,
                                              ArrayRef<Tile> old) {
  Type type = member.term.getType();
  auto update = [&](IRMapping &at) -> SmallVector<Value> {
    Moments moments = {read(old[0], at), read(old[1], at), read(old[2], at)};
    auto getDistance = [&](IRMapping &mapping) {
      return make<arith::SubFOp>(
          convert(clone(member.spread->sample, mapping), type), moments.center);
    };
    IndexMath math(rewriter.getContext());
    AffineExpr start = math.get(loop.getAxisValues()[0]) * length;
    Value count =
        make<arith::MinimumFOp>(createCount(start + length, math, type),
                                createCount(getSize(position), math, type));
    Value excess = reduceBlock(moments.distances, member.kind, at,
                               /*needsGate=*/true, [&](IRMapping &mapping) {
                                 return SmallVector{getDistance(mapping)};
                               })[0];
    moments = recenter(moments, createCount(start, math, type),
                       make<arith::AddFOp>(moments.center,
                                           make<arith::DivFOp>(excess, count)));
    ValueRange sums = reduceBlock(
        {moments.distances, moments.squares}, member.kind, at,
        /*needsGate=*/true, [&](IRMapping &mapping) {
          Value distance = getDistance(mapping);
          return SmallVector{distance, make<arith::MulFOp>(distance, distance)};
        });
    return {moments.center, sums[0], sums[1]};
  };
  return createTiles(old[0].axes, {type, type, type}, update);
}

Tile OnlineBuilder::updateMaximum(const Member &member, const Tile &old) {
  Type type = member.term.getType();
  SetVector<Operation *> exps;
  for (const Member &sum : members)
    for (ReduceChain::Decay decay : sum.decays)
      if (&members[decay.maximum] == &member)
        exps.insert(decay.exp);
  Value lowest = createLowest(rewriter, loc, type);
  keepInTile(member.term, lowest);

  SmallVector<Type> types = {type, type};
  for (Operation *exp : exps)
    types.push_back(exp->getResult(0).getType());
  SmallVector<Tile> tiles = createTiles(old.axes, types, [&](IRMapping &at) {
    Value before = read(old, at), after = createReduce(member, before, at);
    // While every x is -inf, x - max x would be NaN.
    Value isEmpty = arith::CmpFOp::create(
        rewriter, loc, arith::CmpFPredicate::OEQ, after, lowest);
    Value zero =
        arith::ConstantOp::create(rewriter, loc, rewriter.getZeroAttr(type));
    SmallVector<Value> elements = {
        after, arith::SelectOp::create(rewriter, loc, isEmpty, zero, after)};
    // `maxnumf` may start from NaN, for "nothing yet".
    at.map(member.term,
           member.kind == CombiningKind::MAXNUMF
               ? arith::MaxNumFOp::create(rewriter, loc, before, lowest)
               : before);
    at.map(Value(member.result), elements[1]);
    for (Operation *exp : exps)
      elements.push_back(clone(exp->getResult(0), at));
    return elements;
  });
  kept[member.result] = tiles[1];
  for (auto [exp, tile] : llvm::zip(exps, llvm::drop_begin(tiles, 2))) {
    corrections[exp] = tile;
    keepInTile(exp->getResult(0));
  }
  return tiles[0];
}

Tile OnlineBuilder::update(const Member &member, const Tile &old) {
  Type type = member.term.getType();
  return createTiles(old.axes, type,
                     [&](IRMapping &at) -> SmallVector<Value> {
                       Value before = read(old, at);
                       for (ReduceChain::Decay decay : member.decays)
                         before = arith::MulFOp::create(
                             rewriter, loc, before,
                             convert(read(corrections[decay.exp], at), type));
                       return {createReduce(member, before, at)};
                     })
      .front();
}

/// Adds expressions that are non-negative wherever `condition` is `value`.
static void addImplied(IndexMath &math, Value condition, bool value,
                       SmallVectorImpl<AffineExpr> &implied) {
  Operation *op = condition.getDefiningOp();
  if (value ? isa_and_present<arith::AndIOp>(op)
            : isa_and_present<arith::OrIOp>(op)) {
    for (Value operand : op->getOperands())
      addImplied(math, operand, value, implied);
  } else if (isa_and_present<arith::XOrIOp>(op) &&
             matchPattern(op->getOperand(1), m_One())) {
    addImplied(math, op->getOperand(0), !value, implied);
  } else if (auto conditions = math.getConditions(condition)) {
    if (value)
      implied.append(*conditions);
    else if (conditions->size() == 1)
      implied.push_back(-conditions->front() - 1);
  }
}

/// Adds expressions that are non-negative wherever `score` is not masked out.
static void addVisible(IndexMath &math, Value score,
                       SmallVectorImpl<AffineExpr> &visible) {
  Operation *op = skipPositiveScale(score).getDefiningOp();
  if (isa_and_present<arith::AddFOp>(op))
    for (Value operand : op->getOperands())
      addVisible(math, operand, visible);
  if (!isa_and_present<arith::SelectOp>(op))
    return;
  for (unsigned operand : {1u, 2u}) {
    if (!matchPattern(op->getOperand(3 - operand), m_NegInfFloat()))
      continue;
    addImplied(math, op->getOperand(0), operand == 1, visible);
    addVisible(math, op->getOperand(operand), visible);
  }
}

/// Ends the loop at the first block that a mask wholly hides.
void OnlineBuilder::stopWhenHidden() {
  Value score = members.front().term;
  if (kernel.getPrecise() || !llvm::all_of(members, [&](const Member &member) {
        return member.kind == CombiningKind::MAXIMUMF ||
                       member.kind == CombiningKind::MAXNUMF
                   ? member.term == score
                   : !member.decays.empty() &&
                         members[member.decays[0].maximum].term == score;
      }))
    return;
  IndexMath math(rewriter.getContext());
  SmallVector<AffineExpr> conditions, needed;
  addVisible(math, score, conditions);
  for (AffineExpr condition : conditions) {
    if (math.getStride(condition, position).value_or(0) >= 0)
      continue;
    // A block's most visible point is its first, in the row that sees furthest.
    condition = math.substitute(condition, position,
                                math.get(loop.getAxisValues()[0]) * length);
    for (Value axis : points.getAxisValues())
      if (std::optional<int64_t> stride = math.getStride(condition, axis))
        condition = math.substitute(condition, axis,
                                    *stride > 0 ? getSize(axis) - 1
                                                : math.get(int64_t{0}));
    // The first block always runs, so a maximum is never left as it started.
    if (math.isNonNegative(math.substitute(condition, loop.getAxisValues()[0],
                                           math.get(int64_t{0}))) &&
        llvm::none_of(math.getValues(condition), [&](Value value) {
          return points.getRegion().isAncestor(value.getParentRegion());
        }))
      needed.push_back(condition);
  }
  if (Value gate = math.createGate(rewriter, loc, needed))
    StopOp::create(rewriter, loc, gate);
}

/// Does to a dependent member's total what was left until it is complete.
Value OnlineBuilder::finish(const Member &member, ArrayRef<Tile> totals,
                            IRMapping &results) {
  Value total = read(totals.back(), {});
  if (!member.isDependent())
    return total;
  Type type = total.getType();
  IndexMath math(rewriter.getContext());
  if (member.spread) {
    Moments moments = {read(totals[0], {}), read(totals[1], {}), total};
    moments = recenter(moments, createCount(getSize(position), math, type),
                       convert(clone(member.spread->mean, results), type));
    // Rounding must not make a sum of squares negative.
    total = make<arith::MaximumFOp>(
        moments.squares, createIdentity(rewriter, loc, member.kind, type));
  }
  // If the maximum is still -inf, each term was NaN.
  for (ReduceChain::Decay decay : member.decays) {
    if (decay.isGuarded)
      continue;
    Value maximum =
        convert(results.lookup(Value(members[decay.maximum].result)), type);
    total = make<arith::AddFOp>(total, make<arith::SubFOp>(maximum, maximum));
  }
  for (OpOperand *linear : member.deferred) {
    Operation *op = linear->getOwner();
    auto operands =
        llvm::map_to_vector(op->getOpOperands(), [&](OpOperand &operand) {
          return &operand == linear
                     ? total
                     : convert(clone(operand.get(), results), type);
        });
    total = mlir::clone(rewriter, op, type, operands)->getResult(0);
  }
  total = arith::AddFOp::create(rewriter, loc, member.initial, total);
  Value hasTerms = math.createGate(rewriter, loc, getSize(position) - 1);
  return hasTerms ? arith::SelectOp::create(rewriter, loc, hasTerms, total,
                                            member.initial)
                  : total;
}

SmallVector<Value> OnlineBuilder::build(unsigned loopId) {
  rewriter.setInsertionPoint(points);
  // What each member carries.
  SmallVector<SmallVector<Tile>, 4> carried;
  for (const Member &member : members) {
    SmallVector<Type> types(member.spread ? 3 : 1, member.term.getType());
    carried.push_back(createTiles(
        findAxes(member.result, /*withPosition=*/false), types,
        [&](IRMapping &at) {
          return SmallVector<Value>(
              types.size(),
              member.isDependent()
                  ? createIdentity(rewriter, loc, member.kind, types[0])
                  : clone(member.initial, at));
        }));
  }
  auto getValues = [&] {
    SmallVector<Value> values;
    for (ArrayRef<Tile> tiles : carried)
      for (const Tile &tile : tiles)
        values.push_back(tile.value);
    return values;
  };
  auto setValues = [&](ValueRange values) {
    auto next = values.begin();
    for (MutableArrayRef<Tile> tiles : carried)
      for (Tile &tile : tiles)
        tile.value = *next++;
  };

  loop = RangeOp::create(
      rewriter, loc,
      getAxes(AxisKind::Reduce, simplifySize(getSize(position).ceilDiv(length)),
              loopId),
      getValues());
  rewriter.setInsertionPointToStart(loop.getBody());
  setValues(loop.getRegionIterArgs());
  stopWhenHidden();
  for (auto [member, tiles] : llvm::zip(members, carried)) {
    bool isFollowed = llvm::any_of(members, [&](const Member &sum) {
      return llvm::any_of(sum.decays, [&](auto decay) {
        return &members[decay.maximum] == &member;
      });
    });
    if (member.spread)
      tiles = updateSpread(member, tiles);
    else
      tiles[0] = isFollowed ? updateMaximum(member, tiles[0])
                            : update(member, tiles[0]);
  }
  YieldOp::create(rewriter, loc, getValues());
  // Ids go in the order of the text, so that later steps can tell them.
  unsigned id = getFreeAxisId(kernel);
  for (Operation &op :
       llvm::make_range(points->getBlock()->begin(), points->getIterator()))
    op.walk<WalkOrder::PreOrder>([&](AxisOpInterface nest) {
      if (nest != loop)
        setAxes(nest,
                llvm::map_to_vector(nest.getAxisList(), [&](AxisAttr axis) {
                  return axis.withId(id++);
                }));
    });

  setValues(loop.getResults());
  IRMapping results;
  return llvm::map_to_vector(llvm::zip(members, carried), [&](auto pair) {
    auto [member, tiles] = pair;
    rewriter.setInsertionPoint(member.result.getOwner());
    results.map(Value(member.result), finish(member, tiles, results));
    return results.lookup(Value(member.result));
  });
}

Error Scheduler::apply(OnlineStepAttr step) {
  llvm::Expected<Place> place = findOnly(step.getAxis());
  if (!place)
    return place.takeError();
  auto reduce = dyn_cast<ReduceOp>(*place->op);
  auto range = dyn_cast<RangeOp>(place->op->getParentOp());
  if (!reduce || !range || range.getNumResults() != 0)
    return refuse("axis {0} must be that of a reduce, directly inside a range "
                  "that carries nothing",
                  step.getAxis());
  if (step.getLength() < 1 || step.getLength() > UINT16_MAX)
    return refuse("a block has 1 to {0} points", UINT16_MAX);

  auto order = llvm::to_vector(llvm::seq(range.getNumAxes()));
  for (auto [count, id] : llvm::enumerate(step.getOver())) {
    std::optional<unsigned> position = findAxis(range, id);
    if (!position || range.getAxis(*position).getKind() != AxisKind::Loop ||
        llvm::is_contained(step.getOver().take_front(count), id))
      return refuse("axis {0} must be a loop axis of the range around the "
                    "reduce, named once",
                    id);
    llvm::erase(order, *position);
    order.push_back(*position);
  }
  permuteAxes(rewriter, range, order);
  RangeOp points =
      nestRange(rewriter, range, order.size() - step.getOver().size());

  if (!target.hasVectorArithmetic)
    takeScalesOutOfMaxima(rewriter, points);
  llvm::Expected<ReduceChain> chain = ReduceChain::match(reduce);
  if (!chain)
    return chain.takeError();
  SmallVector<Value> results =
      OnlineBuilder(rewriter, *chain, points, step.getLength(), target)
          .build(step.getAxis());
  for (auto [member, result] : llvm::zip(chain->getMembers(), results))
    rewriter.replaceAllUsesWith(member.result, result);
  return Error::success();
}
