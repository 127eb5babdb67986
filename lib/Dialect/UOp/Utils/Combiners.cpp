//===- Combiners.cpp - Identities and combiners of reduces ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/TypeUtilities.h"
#include "uop/Dialect/UOp/Utils/Utils.h"

using namespace mlir;
using namespace mlir::uop;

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

ReduceOp uop::createSumOf(OpBuilder &builder, Value term, ReduceOp reduce,
                          ArrayRef<AxisAttr> axes) {
  OpBuilder::InsertionGuard guard(builder);
  Location loc = reduce.getLoc();
  vector::CombiningKind add = vector::CombiningKind::ADD;
  auto sum =
      ReduceOp::create(builder, loc, axes,
                       createIdentity(builder, loc, add, term.getType()), add);
  builder.setInsertionPointToStart(sum.getBody());
  IRMapping mapping;
  mapping.map(reduce.getAxisValues(), sum.getAxisValues());
  YieldOp::create(builder, loc, cloneSlice(builder, term, reduce, mapping));
  return sum;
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
