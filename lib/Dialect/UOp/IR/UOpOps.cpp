//===- UOpOps.cpp - Generated definitions of the operations ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Syntax.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "uop/Dialect/UOp/IR/UOp.h"

using namespace mlir;
using namespace mlir::uop;

#define GET_OP_CLASSES
#include "uop/Dialect/UOp/IR/UOpOps.cpp.inc"

void UOpDialect::initialize() {
  // Reduces name their combiners with the vector dialect's attribute.
  getContext()->loadDialect<vector::VectorDialect>();
  registerAttributes();
  registerTypes();
  addOperations<
#define GET_OP_LIST
#include "uop/Dialect/UOp/IR/UOpOps.cpp.inc"
      >();
}
