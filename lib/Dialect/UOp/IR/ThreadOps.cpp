//===- ThreadOps.cpp - What threads do together ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/IR/UOp.h"

using namespace mlir;
using namespace mlir::uop;

bool uop::detail::isInProgramForm(Operation *op) {
  auto kernel = op->getParentOfType<KernelOp>();
  return kernel && kernel.getGrid() && kernel.getBlock() &&
         !op->getParentOfType<AxisOpInterface>();
}

LogicalResult QueryOp::verify() {
  bool isOfWarp =
      getKind() == QueryKind::Lane || getKind() == QueryKind::WarpSize;
  if (isOfWarp == getDimension().has_value())
    return emitOpError(stringifyEnum(getKind()))
           << (isOfWarp ? " takes no dimension" : " needs a dimension");
  return success();
}

LogicalResult AtomicOp::verify() {
  if (getSpace(getBuffer().getType()) == Space::Register)
    return emitOpError("updates global or shared memory only");
  if (isa<FloatType>(getType()) && getKind() != AtomicKind::Add)
    return emitOpError("can only add floats");
  if ((getKind() == AtomicKind::CompareAndSwap) != (getExpected() != nullptr))
    return emitOpError("takes 'expecting' if and only if it is 'cas'");
  return success();
}
