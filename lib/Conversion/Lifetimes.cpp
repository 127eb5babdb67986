//===- Lifetimes.cpp - Which tensors can share a buffer -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lifetimes.h"
#include "Prepare.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::uop;

bool uop::mayFollow(Operation *op, Operation *point) {
  for (Operation *at = point;; at = at->getParentOp())
    if (Operation *beside = at->getBlock()->findAncestorOpInBlock(*op))
      return beside == at ? at == point || !isa<scf::IfOp>(at) || op == at
                          : at->isBeforeInBlock(beside);
}

bool uop::isLastUse(OpOperand &use) {
  Operation *user = use.getOwner();
  for (Operation *at = user; at->getBlock() != use.get().getParentBlock();)
    if (at = at->getParentOp(); !isa<scf::IfOp>(at))
      return false;
  return llvm::none_of(use.get().getUses(), [&](OpOperand &other) {
    return &other != &use && !isa<tensor::DimOp>(other.getOwner()) &&
           mayFollow(other.getOwner(), user);
  });
}

bool uop::isOwnDestination(BlockArgument carried) {
  Operation *op = carried.getOwner()->getParentOp();
  if (auto loop = dyn_cast<scf::ForOp>(op))
    return findDestination(loop.getTiedLoopYieldedValue(carried)->get()) ==
           carried;
  auto loop = cast<scf::WhileOp>(op);
  unsigned index = carried.getArgNumber();
  return index < loop.getNumResults() &&
         findDestination(loop.getConditionOp().getArgs()[index]) == carried &&
         findDestination(loop.getYieldOp().getOperand(index)) ==
             loop.getAfterArguments()[index];
}

/// Returns the tensor that `result` is built in, or null.
static Value getDestination(OpResult result) {
  Operation *op = result.getOwner();
  unsigned index = result.getResultNumber();
  if (auto style = dyn_cast<DestinationStyleOpInterface>(op))
    return style.getTiedOpOperand(result)->get();
  if (auto branch = dyn_cast<scf::IfOp>(op)) {
    Value first = findDestination(branch.thenYield().getOperand(index));
    return first == findDestination(branch.elseYield().getOperand(index))
               ? first
               : Value();
  }
  if (!isa<scf::ForOp, scf::WhileOp>(op))
    return {};
  auto loop = cast<LoopLikeOpInterface>(op);
  return index < loop.getInits().size() &&
                 isOwnDestination(loop.getRegionIterArgs()[index])
             ? loop.getInits()[index]
             : Value();
}

Value uop::findDestination(Value tensor) {
  while (auto result = dyn_cast<OpResult>(tensor)) {
    Value destination = getDestination(result);
    if (!destination)
      break;
    tensor = destination;
  }
  return tensor;
}

void uop::reuseWritableArguments(func::FuncOp function) {
  DenseSet<Value> reused;
  for (OpOperand &result : function.front().back().getOpOperands()) {
    if (!isa<TensorType>(result.get().getType()))
      continue;
    auto argument = dyn_cast<BlockArgument>(findDestination(result.get()));
    unsigned index = result.getOperandNumber();
    if (!argument || argument == result.get() ||
        function.getResultAttr(index, kUpdatesAttrName))
      continue;
    auto writable = function.getArgAttrOfType<BoolAttr>(
        argument.getArgNumber(),
        bufferization::BufferizationDialect::kWritableAttrName);
    if (writable && writable.getValue() && reused.insert(argument).second)
      function.setResultAttr(
          index, kUpdatesAttrName,
          Builder(function).getIndexAttr(argument.getArgNumber()));
  }
}
