//===- ScalarOps.cpp - Gates on single ops, and their cost ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Matchers.h"
#include "uop/Dialect/UOp/Utils/Checks.h"

using namespace mlir;
using namespace mlir::uop;

int64_t uop::countLanes(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector ? vector.getNumElements() : 1;
}

Value uop::getLane(OpBuilder &builder, Location loc, Value value,
                   int64_t lane) {
  if (!value || !isa<VectorType>(value.getType()))
    return value;
  return builder.createOrFold<vector::ExtractOp>(loc, value, lane);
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
  if (auto check = dyn_cast<CheckOp>(op))
    return strengthen(check);
  if (auto assertion = dyn_cast<AssertOp>(op)) {
    Value on = arith::ConstantIntOp::create(rewriter, loc, 1, 1);
    Value holds =
        arith::OrIOp::create(rewriter, loc, assertion.getCondition(),
                             arith::XOrIOp::create(rewriter, loc, gate, on));
    return rewriter.modifyOpInPlace(
        op, [&] { assertion.getConditionMutable().set(holds); });
  }

  APInt constant;
  if (!isIntegerDivision(op) || op->getOperand(1).getDefiningOp<CheckOp>() ||
      (matchPattern(op->getOperand(1), m_ConstantInt(&constant)) &&
       constant.isStrictlyPositive()))
    return;
  Value divisor = op->getOperand(1);
  Value one = arith::ConstantOp::create(rewriter, loc,
                                        rewriter.getOneAttr(divisor.getType()));
  divisor = arith::SelectOp::create(rewriter, loc, gate, divisor, one);
  rewriter.modifyOpInPlace(op, [&] { op->setOperand(1, divisor); });
}

int64_t uop::estimateWork(Operation *op) {
  if (op->getNumRegions() != 0) {
    uint64_t work = isa<ReduceOp>(op);
    for (Region &region : op->getRegions())
      for (Operation &nested : region.getOps())
        work = llvm::SaturatingAdd<uint64_t>(work, estimateWork(&nested));
    if (auto loop = dyn_cast<AxisOpInterface>(op))
      work = llvm::SaturatingMultiply<uint64_t>(work, estimatePoints(loop));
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
