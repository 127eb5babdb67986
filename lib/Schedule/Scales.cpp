//===- Scales.cpp - Taking scales out of a softmax's maximum --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// `exp(c x - max(c x))` is `exp(c (x - max x))` for a positive c. The
// hardware's `exp` multiplies its argument anyway, so the second form saves an
// instruction for each term.
//
//===----------------------------------------------------------------------===//

#include "Legality.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::uop;

/// Returns the constant that `value` is a positive multiple of something by.
static FloatAttr matchScale(Value value) {
  FloatAttr scale;
  if (!matchPattern(value,
                    m_Op<arith::MulFOp>(matchers::m_Any(), m_Constant(&scale))))
    return {};
  return scale.getValue().isNormal() && !scale.getValue().isNegative()
             ? scale
             : FloatAttr();
}

/// Scales a term after it is masked, not before.
static void scaleAfterMask(RewriterBase &rewriter, arith::SelectOp select) {
  for (unsigned shown : {1U, 2U}) {
    Value term = select->getOperand(shown);
    if (!matchScale(term) ||
        !matchPattern(select->getOperand(3 - shown), m_NegInfFloat()))
      continue;
    Operation *product = term.getDefiningOp();
    rewriter.setInsertionPointAfter(select);
    Operation *scaled = rewriter.clone(*product);
    rewriter.replaceAllUsesWith(select, scaled->getResult(0));
    scaled->setOperand(0, select);
    return select->setOperand(shown, product->getOperand(0));
  }
}

static bool isApproximateExp(Operation *op) {
  auto exp = dyn_cast<math::ExpOp>(op);
  return exp &&
         bitEnumContainsAny(exp.getFastmath(), arith::FastMathFlags::afn);
}

static void scaleAfterMaximum(RewriterBase &rewriter, ReduceOp maximum) {
  using vector::CombiningKind;
  SmallVector<CombiningKind> kinds = maximum.getKindList();
  if (kinds.size() != 1 || kinds[0] != CombiningKind::MAXIMUMF ||
      !matchPattern(maximum.getInitial()[0], m_NegInfFloat()))
    return;
  Value term = maximum.getYielded()[0];
  FloatAttr scale = matchScale(term);
  if (!scale || !llvm::all_of(maximum->getUsers(), [&](Operation *user) {
        return isa<arith::SubFOp>(user) &&
               matchScale(user->getOperand(0)) == scale &&
               llvm::all_of(user->getUsers(), isApproximateExp);
      }))
    return;
  maximum.getBody()->getTerminator()->setOperand(
      0, term.getDefiningOp()->getOperand(0));
  for (Operation *difference : llvm::to_vector(maximum->getUsers())) {
    Operation *product = difference->getOperand(0).getDefiningOp();
    rewriter.setInsertionPointAfter(difference);
    Operation *scaled = rewriter.clone(*product);
    rewriter.replaceAllOpUsesWith(difference, scaled->getResults());
    scaled->setOperand(0, difference->getResult(0));
    difference->setOperand(0, product->getOperand(0));
  }
}

void uop::takeScalesOutOfMaxima(RewriterBase &rewriter, RangeOp range) {
  range.walk([&](arith::SelectOp op) { scaleAfterMask(rewriter, op); });
  for (ReduceOp reduce : range.getOps<ReduceOp>())
    scaleAfterMaximum(rewriter, reduce);
}
