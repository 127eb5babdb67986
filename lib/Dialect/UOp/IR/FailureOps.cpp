//===- FailureOps.cpp - Checks in kernels ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "uop/Dialect/UOp/IR/UOp.h"

using namespace mlir;
using namespace mlir::uop;

LogicalResult CheckOp::verify() {
  Type element = getElementTypeOrSelf(getType());
  if (getKind() == CheckKind::Index ? !element.isIndex()
                                    : !element.isIntOrIndex())
    return emitOpError("cannot check ") << getType();
  if (getGate() && isa<VectorType>(getGate().getType()) &&
      failed(verifyCompatibleShape(getGate().getType(), getType())))
    return emitOpError("gate must have one bit for each lane");
  return success();
}

OpFoldResult CheckOp::fold(FoldAdaptor) {
  APInt value, extent;
  if (matchPattern(getValue(), m_ConstantInt(&value)) &&
      (getKind() == CheckKind::Divisor
           ? !value.isZero()
           : matchPattern(getOther(), m_ConstantInt(&extent)) &&
                 value.isNonNegative() && value.slt(extent)))
    return getValue();
  if (!getGate() || !matchPattern(getGate(), m_One()))
    return {};
  getGateMutable().clear();
  return getResult();
}

Speculation::Speculatability CheckOp::getSpeculatability() {
  // The gate is off wherever the axes have no point.
  return isa<AxisOpInterface>((*this)->getParentOp())
             ? Speculation::Speculatable
             : Speculation::NotSpeculatable;
}

bool uop::canFail(Operation *root) {
  return root
      ->walk([](Operation *op) {
        return WalkResult(failure(isa<AssertOp, CheckOp, FailOp>(op)));
      })
      .wasInterrupted();
}

StringRef uop::getMessage(CheckKind kind) {
  return kind == CheckKind::Index ? "index {0} is outside 0..{1}"
                                  : "cannot divide {0} by zero";
}
