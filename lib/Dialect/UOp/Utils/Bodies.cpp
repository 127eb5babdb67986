//===- Bodies.cpp - Queries and edits of a kernel's body ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/CSE.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/LoopInvariantCodeMotionUtils.h"
#include "mlir/Transforms/RegionUtils.h"
#include "uop/Dialect/UOp/Utils/Utils.h"

using namespace mlir;
using namespace mlir::uop;

/// Returns the values that change when the operand `use` does. What the
/// ops that own the `roots` give out covers all their points, so it does not.
static SmallVector<Value> getAffected(OpOperand &use, ValueRange roots) {
  Operation *user = use.getOwner();
  if (auto store = dyn_cast<StoreOp>(user))
    return {store.getBuffer()};
  if (auto copy = dyn_cast<CopyAsyncOp>(user))
    return {copy.getDest()};
  // What a region op takes or yields may reach all that it carries.
  Operation *op =
      user->hasTrait<OpTrait::IsTerminator>() ? user->getParentOp() : user;
  SmallVector<Value> affected;
  if (op == user || llvm::none_of(roots, [&](Value root) {
        return isa<BlockArgument>(root) &&
               root.getParentBlock() == user->getBlock();
      }))
    affected = op->getResults();
  if (auto loop = dyn_cast<LoopLikeOpInterface>(op))
    llvm::append_range(affected, loop.getRegionIterArgs());
  if (auto reduce = dyn_cast<ReduceOp>(op); reduce && !reduce.isReorderable())
    llvm::append_range(affected, reduce.getCombiner().getArguments());
  return affected;
}

Dependents::Dependents(ValueRange roots) {
  SmallVector<Value> worklist(roots);
  values.insert_range(roots);
  while (!worklist.empty()) {
    for (OpOperand &use : worklist.pop_back_val().getUses()) {
      for (Operation *op = use.getOwner(); op && ops.insert(op).second;)
        op = op->getParentOp();
      for (Value value : getAffected(use, roots))
        if (values.insert(value).second)
          worklist.push_back(value);
    }
  }
}

SmallVector<Operation *> uop::getSlice(ValueRange values, Operation *scope,
                                       const IRMapping &known) {
  DenseSet<Operation *> needed;
  SmallVector<Value> worklist(values);
  while (!worklist.empty()) {
    Value value = worklist.pop_back_val();
    Operation *op = value.getDefiningOp();
    if (!op || known.contains(value) || !scope->isProperAncestor(op) ||
        !needed.insert(op).second)
      continue;
    llvm::append_range(worklist, op->getOperands());
    visitUsedValuesDefinedAbove(op->getRegions(), [&](OpOperand *operand) {
      worklist.push_back(operand->get());
    });
  }
  SmallVector<Operation *> slice;
  scope->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (!needed.contains(op))
      return WalkResult::advance();
    slice.push_back(op);
    return WalkResult::skip();
  });
  return slice;
}

SmallVector<Value> uop::cloneSlice(OpBuilder &builder, ValueRange values,
                                   Operation *scope, IRMapping &mapping) {
  for (Operation *op : getSlice(values, scope, mapping))
    builder.clone(*op, mapping);
  return llvm::map_to_vector(
      values, [&](Value value) { return mapping.lookupOrDefault(value); });
}

StageOp uop::createStageOf(OpBuilder &builder, Value value,
                           ArrayRef<Value> axes, Operation *scope, Space space,
                           unsigned firstId) {
  auto own = llvm::map_to_vector(axes, [&](Value axis) {
    return AxisAttr::get(builder.getContext(), AxisKind::Placeholder, firstId++,
                         getExtent(axis), 0);
  });
  auto stage =
      StageOp::create(builder, value.getLoc(), own, space, value.getType());
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(stage.getBody());
  IRMapping mapping;
  mapping.map(axes, stage.getAxisValues());
  YieldOp::create(builder, value.getLoc(),
                  cloneSlice(builder, value, scope, mapping));
  return stage;
}

std::optional<int64_t> uop::getRunStride(AccessOpInterface access, Value axis,
                                         int64_t width) {
  IndexMath math(access.getContext());
  AffineExpr offset = math.getOffset(access);
  if (!llvm::all_of(math.getValues(offset), getAxisOf) &&
      llvm::any_of(math.getValues(offset), [&](Value index) {
        return index != axis && Dependents(axis).contains(index);
      }))
    return std::nullopt;
  AffineExpr run = math.addUnknown({0, (getExtent(axis) - 1) / width}) * width;
  AffineExpr lane = math.addUnknown({0, width - 1});
  LinearSum step =
      LinearSum::of(math.simplify(math.substitute(offset, axis, run + lane) -
                                  math.substitute(offset, axis, run)));
  if (step.terms.empty())
    return 0;
  if (step.terms.size() == 1 && step.terms[0].atom == lane)
    return step.terms[0].factor;
  return std::nullopt;
}

void uop::sortByStride(MutableArrayRef<Value> axes, ArrayRef<Operation *> ops) {
  LoadOp largest;
  auto getSize = [](LoadOp load) {
    return cast<ShapedType>(load.getBuffer().getType()).getNumElements();
  };
  for (Operation *op : ops)
    if (auto load = dyn_cast<LoadOp>(op))
      if (!largest || getSize(load) > getSize(largest))
        largest = load;
  if (!largest)
    return;
  // The first step along an axis tells, even where later ones wrap around.
  IndexMath math(largest.getContext());
  AffineExpr offset = math.getOffset(largest);
  auto getFirstStep = [&](Value axis) {
    AffineExpr moved = offset, origin = offset;
    for (Value other : math.getValues(offset)) {
      moved = moved.replace(math.get(other), math.get(int64_t{other == axis}));
      origin = origin.replace(math.get(other), math.get(int64_t{0}));
    }
    int64_t step = math.getBounds(math.simplify(moved - origin)).hi;
    return step == 0 ? INT64_MAX : std::abs(step);
  };
  llvm::stable_sort(axes, [&](Value lhs, Value rhs) {
    return getFirstStep(lhs) > getFirstStep(rhs);
  });
}

static bool isIntegerDivision(Operation *op) {
  return isa<arith::DivSIOp, arith::DivUIOp, arith::RemSIOp, arith::RemUIOp,
             arith::CeilDivSIOp, arith::CeilDivUIOp, arith::FloorDivSIOp>(op);
}

void uop::applyGate(RewriterBase &rewriter, Operation *op, Value gate) {
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPoint(op);
  Location loc = op->getLoc();
  auto strengthen = [&](auto access) {
    Value both = createConjunction(rewriter, loc, access.getGate(), gate);
    rewriter.modifyOpInPlace(op, [&] { access.getGateMutable().assign(both); });
  };
  if (auto load = dyn_cast<LoadOp>(op))
    return strengthen(load);
  if (auto store = dyn_cast<StoreOp>(op))
    return strengthen(store);

  APInt constant;
  if (!isIntegerDivision(op) ||
      (matchPattern(op->getOperand(1), m_ConstantInt(&constant)) &&
       constant.isStrictlyPositive()))
    return;
  Value divisor = op->getOperand(1);
  Value one = arith::ConstantOp::create(rewriter, loc,
                                        rewriter.getOneAttr(divisor.getType()));
  divisor = arith::SelectOp::create(rewriter, loc, gate, divisor, one);
  rewriter.modifyOpInPlace(op, [&] { op->setOperand(1, divisor); });
}

static TypedAttr getFloatIdentity(vector::CombiningKind kind, FloatType type) {
  using enum vector::CombiningKind;
  const llvm::fltSemantics &format = type.getFloatSemantics();
  if (kind == MUL)
    return FloatAttr::get(type, 1.0);
  if (kind == ADD)
    return FloatAttr::get(type, APFloat::getZero(format, /*Negative=*/true));
  if (kind == MINNUMF || kind == MAXNUMF)
    return FloatAttr::get(type, APFloat::getQNaN(format));
  bool negative = kind == MAXIMUMF;
  return FloatAttr::get(type, APFloat::semanticsHasInf(format)
                                  ? APFloat::getInf(format, negative)
                                  : APFloat::getLargest(format, negative));
}

static TypedAttr getIntegerIdentity(vector::CombiningKind kind, Type type) {
  using enum vector::CombiningKind;
  unsigned width = type.isIndex() ? IndexType::kInternalStorageBitWidth
                                  : type.getIntOrFloatBitWidth();
  switch (kind) {
  case AND:
  case MINUI:
    return IntegerAttr::get(type, APInt::getAllOnes(width));
  case MINSI:
    return IntegerAttr::get(type, APInt::getSignedMaxValue(width));
  case MAXSI:
    return IntegerAttr::get(type, APInt::getSignedMinValue(width));
  default:
    return IntegerAttr::get(type, APInt(width, kind == MUL));
  }
}

Value uop::createIdentity(OpBuilder &builder, Location loc,
                          vector::CombiningKind kind, Type type) {
  Type element = getElementTypeOrSelf(type);
  TypedAttr value = isa<FloatType>(element)
                        ? getFloatIdentity(kind, cast<FloatType>(element))
                        : getIntegerIdentity(kind, element);
  if (auto vector = dyn_cast<VectorType>(type))
    value = DenseElementsAttr::get(vector, Attribute(value));
  return arith::ConstantOp::create(builder, loc, value);
}

SmallVector<Value> uop::createCombine(OpBuilder &builder, ReduceOp reduce,
                                      ValueRange accumulators,
                                      ValueRange terms) {
  SmallVector<Value> combined;
  if (reduce.isReorderable()) {
    for (auto [kind, accumulator, term] :
         llvm::zip_equal(reduce.getKindList(), accumulators, terms))
      combined.push_back(vector::makeArithReduction(builder, reduce.getLoc(),
                                                    kind, accumulator, term));
    return combined;
  }
  Block &combiner = reduce.getCombiner().front();
  IRMapping mapping;
  mapping.map(combiner.getArguments().take_front(accumulators.size()),
              accumulators);
  mapping.map(combiner.getArguments().take_back(terms.size()), terms);
  for (Operation &op : combiner.without_terminator())
    builder.clone(op, mapping);
  for (Value value : combiner.getTerminator()->getOperands())
    combined.push_back(mapping.lookupOrDefault(value));
  return combined;
}

RangeOp uop::lowerToRange(RewriterBase &rewriter, ReduceOp reduce) {
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPoint(reduce);
  auto range = RangeOp::create(rewriter, reduce.getLoc(), reduce.getAxisList(),
                               reduce.getInitial());
  rewriter.mergeBlocks(reduce.getBody(), range.getBody(),
                       range.getAxisValues());
  Operation *yield = range.getBody()->getTerminator();
  rewriter.setInsertionPoint(yield);
  SmallVector<Value> next = createCombine(
      rewriter, reduce, range.getRegionIterArgs(), yield->getOperands());
  // A term that is taken in at once holds no register.
  if (reduce.isReorderable())
    for (auto [sum, term] : llvm::zip(next, yield->getOperands()))
      if (Operation *op = term.getDefiningOp();
          op && op->getBlock() == range.getBody() && sum.getDefiningOp())
        rewriter.moveOpAfter(sum.getDefiningOp(), op);
  rewriter.modifyOpInPlace(yield, [&] { yield->setOperands(next); });
  rewriter.replaceOp(reduce, range);
  return range;
}

std::optional<std::array<OpOperand *, 2>>
uop::matchSumOfProducts(ReduceOp reduce) {
  if (!llvm::equal(reduce.getKindList(), ArrayRef(vector::CombiningKind::ADD)))
    return std::nullopt;
  Operation *product = reduce.getYielded().front().getDefiningOp();
  auto isPrivate = [&](Operation *op) {
    return op->getBlock() == reduce.getBody() && op->hasOneUse();
  };
  if (!isa_and_present<arith::MulFOp, arith::MulIOp>(product) ||
      !isPrivate(product))
    return std::nullopt;
  std::array<OpOperand *, 2> factors;
  for (auto [factor, operand] : llvm::zip(factors, product->getOpOperands())) {
    factor = &operand;
    for (Operation *op = operand.get().getDefiningOp();
         isa_and_present<arith::ExtFOp, arith::ExtSIOp, arith::ExtUIOp>(op) &&
         isPrivate(op);
         op = factor->get().getDefiningOp())
      factor = &op->getOpOperand(0);
  }
  return factors;
}

int64_t uop::estimateWork(Operation *op) {
  if (op->getNumRegions() != 0) {
    uint64_t work = isa<ReduceOp>(op);
    for (Region &region : op->getRegions())
      for (Operation &nested : region.getOps())
        work = llvm::SaturatingAdd<uint64_t>(work, estimateWork(&nested));
    if (auto loop = dyn_cast<AxisOpInterface>(op))
      work = llvm::SaturatingMultiply<uint64_t>(
          work, countPoints(loop.getAxisList()));
    return std::min<uint64_t>(work, INT64_MAX);
  }
  if (isa<IndexOp, GateOp, YieldOp, arith::ConstantOp>(op))
    return 0;
  if (isIntegerDivision(op) ||
      isa<arith::DivFOp, math::SqrtOp, math::RsqrtOp>(op))
    return 4;
  bool isLibraryFunction =
      isa<math::MathDialect>(op->getDialect()) &&
      !isa<math::AbsFOp, math::AbsIOp, math::CeilOp, math::CopySignOp,
           math::FloorOp, math::FmaOp, math::RoundEvenOp, math::TruncOp>(op);
  return isLibraryFunction ? 12 : 1;
}

LogicalResult uop::applyWithSimplifications(Operation *root,
                                            RewritePatternSet patterns) {
  MLIRContext *context = root->getContext();
  for (RegisteredOperationName name : context->getRegisteredOperations())
    if (isa<UOpDialect>(name.getDialect()))
      name.getCanonicalizationPatterns(patterns, context);
  return applyPatternsGreedily(
      root, std::move(patterns),
      GreedyRewriteConfig()
          .setUseTopDownTraversal()
          .setMaxIterations(GreedyRewriteConfig::kNoLimit)
          .setRegionSimplificationLevel(GreedySimplifyRegionLevel::Disabled));
}

void uop::simplify(Operation *root) {
  (void)applyWithSimplifications(root, RewritePatternSet(root->getContext()));
}

void uop::hoistAndMerge(Operation *root) {
  root->walk([](LoopLikeOpInterface loop) {
    // A range with no axes is the frame of a kernel that has one result.
    if (auto range = dyn_cast<RangeOp>(*loop);
        !range || range.getNumAxes() != 0)
      moveLoopInvariantCode(loop);
  });
  mergeEqualOps(root);
}

void uop::mergeEqualOps(Operation *root) {
  IRRewriter rewriter(root->getContext());
  DominanceInfo dominance(root);
  eliminateCommonSubExpressions(rewriter, dominance, root);
}
