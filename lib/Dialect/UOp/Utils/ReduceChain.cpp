//===- ReduceChain.cpp - Reductions that can share one pass ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/Utils/ReduceChain.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Matchers.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::uop;
using vector::CombiningKind;

Value uop::skipPositiveScale(Value value) {
  Operation *op = value.getDefiningOp();
  APFloat scale(0.0);
  while (isa_and_present<arith::ExtFOp, arith::TruncFOp>(op) ||
         (isa_and_present<arith::MulFOp, arith::DivFOp>(op) &&
          matchPattern(op->getOperand(1), m_ConstantFloat(&scale)) &&
          scale.isFiniteNonZero() && !scale.isNegative())) {
    value = op->getOperand(0);
    op = value.getDefiningOp();
  }
  return value;
}

static Value skipWidening(Value value) {
  while (auto widened = value.getDefiningOp<arith::ExtFOp>())
    value = widened.getIn();
  return value;
}

/// Whether `value` is `maximum` where that is finite, and else 0.
static bool isGuardOf(Value value, Value maximum) {
  using enum arith::CmpFPredicate;
  auto select = value.getDefiningOp<arith::SelectOp>();
  auto compare = select ? select.getCondition().getDefiningOp<arith::CmpFOp>()
                        : arith::CmpFOp();
  if (!compare || !matchPattern(compare.getRhs(), m_PosInfFloat()) ||
      !llvm::is_contained({OEQ, UEQ, ONE, UNE}, compare.getPredicate()))
    return false;
  Value finite = select.getTrueValue(), infinite = select.getFalseValue();
  if (llvm::is_contained({OEQ, UEQ}, compare.getPredicate()))
    std::swap(finite, infinite);
  auto size = skipWidening(compare.getLhs()).getDefiningOp<math::AbsFOp>();
  return size && size.getOperand() == maximum && finite == maximum &&
         matchPattern(infinite, m_AnyZeroFloat());
}

/// Whether `value` is a count, as a float.
static bool isCount(Value value) {
  Operation *op = skipPositiveScale(value).getDefiningOp();
  auto cast = isa_and_present<arith::SIToFPOp, arith::UIToFPOp>(op)
                  ? op->getOperand(0).getDefiningOp<arith::IndexCastOp>()
                  : arith::IndexCastOp();
  IndexMath math(value.getContext());
  return cast && cast.getIn().getType().isIndex() &&
         math.isNonNegative(math.get(cast.getIn()));
}

/// The divisor need not be the number of terms. What matters is that a sample
/// which is not finite gives NaN, as it will with the mean so far.
bool ReduceChain::isMeanOf(Value mean, Value sample) const {
  Value sum = skipPositiveScale(mean);
  if (auto quotient = sum.getDefiningOp<arith::DivFOp>();
      quotient && isCount(quotient.getRhs()))
    sum = skipPositiveScale(quotient.getLhs());
  return llvm::any_of(members, [&](const Member &member) {
    return member.result == sum && member.kind == CombiningKind::ADD &&
           skipWidening(member.term) == skipWidening(sample);
  });
}

bool ReduceChain::findSpread(Member &member,
                             const Dependents &byResults) const {
  auto square = skipWidening(member.term).getDefiningOp<arith::MulFOp>();
  auto distance =
      square && square.getLhs() == square.getRhs()
          ? skipWidening(square.getLhs()).getDefiningOp<arith::SubFOp>()
          : arith::SubFOp();
  // A narrow float cannot count the terms.
  if (!distance || isNarrowFloat(member.term.getType()))
    return false;
  Value sample = distance.getLhs(), mean = distance.getRhs();
  if (byResults.contains(sample))
    std::swap(sample, mean);
  if (!byResults.contains(sample) && isMeanOf(mean, sample))
    member.spread = {sample, mean};
  return member.spread.has_value();
}

/// Takes the uses of earlier results in `value`, a factor of the member's term,
/// as deferred ops and decays. Returns false if there is another kind of use.
bool ReduceChain::factor(Member &member, Value value,
                         const Dependents &byResults,
                         const Dependents &byAxis) {
  if (!byResults.contains(value))
    return true;
  if (!byAxis.contains(value))
    return false;
  Operation *op = value.getDefiningOp();
  auto recurse = [&](unsigned operand) {
    return factor(member, op->getOperand(operand), byResults, byAxis);
  };
  // The op is linear in one operand, and `other` scales or selects that.
  auto passThrough = [&](unsigned operand, Value other) {
    if (!recurse(operand))
      return false;
    if (byResults.contains(other))
      member.deferred.push_back(&op->getOpOperand(operand));
    return !byResults.contains(other) || !byAxis.contains(other);
  };
  if (isa<arith::ExtFOp, arith::NegFOp, arith::TruncFOp>(op))
    return recurse(0);
  if (isa<arith::DivFOp>(op))
    return passThrough(0, op->getOperand(1));
  if (isa<arith::MulFOp>(op)) {
    for (unsigned operand : {0u, 1u})
      if (Value other = op->getOperand(1 - operand); !byAxis.contains(other))
        return passThrough(operand, other);
    return recurse(0) && recurse(1);
  }
  if (isa<arith::SelectOp>(op)) {
    for (unsigned operand : {1u, 2u})
      if (matchPattern(op->getOperand(3 - operand), m_AnyZeroFloat()))
        return passThrough(operand, op->getOperand(0));
    return false;
  }

  // Only the maximum of x itself keeps `exp` from overflowing on the way.
  auto shift =
      isa<math::ExpOp, math::Exp2Op>(op)
          ? skipPositiveScale(op->getOperand(0)).getDefiningOp<arith::SubFOp>()
          : arith::SubFOp();
  for (auto [index, maximum] : llvm::enumerate(members)) {
    if (shift && shift.getLhs() == maximum.term &&
        (shift.getRhs() == maximum.result ||
         isGuardOf(shift.getRhs(), maximum.result)) &&
        llvm::is_contained({CombiningKind::MAXIMUMF, CombiningKind::MAXNUMF},
                           maximum.kind)) {
      member.decays.push_back(
          {op, static_cast<unsigned>(index), shift.getRhs() != maximum.result});
      return true;
    }
  }
  return false;
}

llvm::Expected<ReduceChain> ReduceChain::match(ReduceOp reduce) {
  auto reduces = llvm::filter_to_vector(
      reduce->getBlock()->getOps<ReduceOp>(), [&](ReduceOp other) {
        return other.getAxisSizes() == reduce.getAxisSizes();
      });
  for (ReduceOp other : reduces)
    if (other.getNumAxes() != 1 || !other.isReorderable() || !isPure(other) ||
        other.getAxis(0).getKind() != AxisKind::Reduce || followsWrite(other) ||
        llvm::any_of(other.getResultTypes(), llvm::IsaPred<VectorType>))
      return llvm::createStringError(
          "each reduce must have one reduce axis and named combiners of "
          "scalars, read only inputs, and come before any store");

  ReduceChain chain;
  OpBuilder builder(reduce.getContext());
  builder.setInsertionPointAfter(reduces.back());
  chain.terms = RangeOp::create(builder, reduce.getLoc(), reduce.getAxis(0));
  RangeOp terms = chain.getTerms();
  Operation *yield = terms.getBody()->getTerminator();
  builder.setInsertionPoint(yield);
  SmallVector<Value> results;
  for (ReduceOp other : reduces) {
    IRMapping mapping;
    mapping.map(other.getAxisValues(), terms.getAxisValues());
    yield->insertOperands(
        yield->getNumOperands(),
        cloneSlice(builder, other.getYielded(), other, mapping));
    llvm::append_range(results, other.getResults());
    for (auto [result, initial, kind] :
         llvm::zip(other.getResults(), other.getInitial(), other.getKindList()))
      chain.members.push_back({result, initial, kind, {}, {}, {}, {}});
  }
  // Copies of an inner reduce differ only in their ids.
  terms.getBody()->walk([](ReduceOp inner) {
    unsigned id = 0;
    setAxes(inner, llvm::map_to_vector(inner.getAxisList(), [&](AxisAttr axis) {
              return axis.withId(id++);
            }));
  });
  mergeEqualOps(terms);
  for (auto [member, term] : llvm::zip(chain.members, yield->getOperands()))
    member.term = term;
  yield->setOperands({});

  Dependents byResults(results), byAxis(terms.getAxisValues());
  for (Member &member : chain.members) {
    bool isSum = member.kind == CombiningKind::ADD &&
                 isa<FloatType>(member.term.getType());
    if (byResults.contains(member.initial) ||
        (byResults.contains(member.term) &&
         !(isSum && (chain.findSpread(member, byResults) ||
                     chain.factor(member, member.term, byResults, byAxis)))))
      return llvm::createStringError(llvm::formatv(
          "the reduce over axis {0} uses an earlier result, but not as a "
          "factor of a sum, in exp(x - max x) or in (x - mean x)^2",
          cast<ReduceOp>(member.result.getOwner()).getAxis(0).getId()));
  }
  return chain;
}
