//===- Precision.cpp - Where floats may be wider or looser than written ---===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::uop;

/// Whether a small error in an operand of `op` can change its result a lot.
static bool isDiscontinuous(Operation *op) {
  // Approximations keep infinities, as for which a masked row is tested.
  if (auto compare = dyn_cast<arith::CmpFOp>(op);
      compare && matchPattern(compare.getRhs(), m_NegInfFloat()))
    return false;
  return isa<arith::BitcastOp, arith::CmpFOp, arith::FPToSIOp, arith::FPToUIOp,
             arith::RemFOp, math::CeilOp, math::FloorOp, math::RoundOp,
             math::RoundEvenOp, math::TruncOp>(op);
}

void uop::allowApproximations(func::FuncOp function) {
  DenseSet<Operation *> exact;
  for (Operation &root : llvm::reverse(function.front())) {
    bool isExact = exact.contains(&root);
    root.walk([&](Operation *op) {
      auto store = dyn_cast<StoreOp>(op);
      isExact |= isDiscontinuous(op) ||
                 (store && !(isNarrowFloat(store.getValue().getType()) &&
                             isResult(store.getBuffer())));
    });
    root.walk([&](Operation *op) {
      if (auto load = dyn_cast<LoadOp>(op); load && isExact)
        exact.insert(load.getBuffer().getDefiningOp());
      auto flags = dyn_cast<arith::ArithFastMathInterface>(op);
      if (isExact || !flags || estimateWork(op) == 1)
        return;
      op->setAttr(
          flags.getFastMathAttrName(),
          arith::FastMathFlagsAttr::get(
              op->getContext(), flags.getFastMathFlagsAttr().getValue() |
                                    arith::FastMathFlags::afn |
                                    arith::FastMathFlags::arcp));
    });
  }
}

/// A long sum in 16 bits stops growing, and matrix units accumulate in f32.
static LogicalResult widenSum(ReduceOp op, PatternRewriter &rewriter) {
  Type narrow = op.getType(0), wide = rewriter.getF32Type();
  if (!llvm::equal(op.getKindList(), ArrayRef(vector::CombiningKind::ADD)) ||
      !isNarrowFloat(narrow))
    return failure();
  Location loc = op.getLoc();
  auto widen = [&](Value value) {
    return rewriter.createOrFold<arith::ExtFOp>(loc, wide, value);
  };
  auto sum = ReduceOp::create(rewriter, loc, op.getAxisList(),
                              widen(op.getInitial()[0]), op.getKindList());
  sum.getRegion().takeBody(op.getRegion());
  rewriter.replaceOpWithNewOp<arith::TruncFOp>(op, narrow, sum.getResult(0));

  Operation *yield = sum.getBody()->getTerminator();
  rewriter.setInsertionPoint(yield);
  Value term = yield->getOperand(0);
  if (auto product = term.getDefiningOp<arith::MulFOp>()) {
    Value lhs = widen(product.getLhs());
    term = arith::MulFOp::create(rewriter, product.getLoc(), lhs,
                                 widen(product.getRhs()));
  } else {
    term = widen(term);
  }
  rewriter.modifyOpInPlace(yield, [&] { yield->setOperand(0, term); });
  return success();
}

/// A small whole power is as accurate by products, and far cheaper.
template <typename Op>
static LogicalResult multiplyOutPower(Op op, PatternRewriter &rewriter) {
  APFloat real(0.0);
  APInt whole;
  double exponent = 0;
  if (matchPattern(op.getRhs(), m_ConstantFloat(&real)))
    exponent = FloatAttr::getValueAsDouble(real);
  else if (matchPattern(op.getRhs(), m_ConstantInt(&whole)))
    exponent = whole.signedRoundToDouble();
  if (exponent != 2 && exponent != 3 && exponent != 4)
    return failure();
  Location loc = op.getLoc();
  Value base = op.getLhs();
  // A narrow float would be rounded twice.
  if (exponent != 2 && isNarrowFloat(base.getType()))
    base = arith::ExtFOp::create(rewriter, loc, rewriter.getF32Type(), base);
  Value power = arith::MulFOp::create(rewriter, loc, base, base);
  if (exponent != 2)
    power = arith::MulFOp::create(rewriter, loc, power,
                                  exponent == 3 ? base : power);
  if (power.getType() != op.getType())
    power = arith::TruncFOp::create(rewriter, loc, op.getType(), power);
  rewriter.replaceOp(op, power);
  return success();
}

void uop::populatePrecisionPatterns(RewritePatternSet &patterns) {
  patterns.add(widenSum)
      .add(multiplyOutPower<math::FPowIOp>)
      .add(multiplyOutPower<math::PowFOp>);
}
