//===- Results.cpp - Building results where they belong -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::uop;

/// Adds the intermediates that `buffer` may be. Fails if one has another name,
/// or may change once `end` has begun.
static LogicalResult findOrigins(Value buffer, Operation *end,
                                 SmallVectorImpl<memref::AllocOp> &origins) {
  Operation *op = buffer.getDefiningOp();
  if (!isa_and_present<memref::AllocOp, scf::IfOp>(op) ||
      op->getBlock() != end->getBlock())
    return failure();
  for (Operation *user : buffer.getUsers())
    if (!isa<LoadOp, memref::LoadOp>(user) &&
        !(user == end && llvm::count(end->getOperands(), buffer) == 1) &&
        !(isa<StoreOp>(user) &&
          end->getBlock()->findAncestorOpInBlock(*user)->isBeforeInBlock(end)))
      return failure();
  if (auto alloc = dyn_cast<memref::AllocOp>(op))
    origins.push_back(alloc);
  for (Region &side : op->getRegions()) {
    Operation *yield = side.front().getTerminator();
    if (failed(findOrigins(
            yield->getOperand(cast<OpResult>(buffer).getResultNumber()), yield,
            origins)))
      return failure();
  }
  return success();
}

/// Returns the buffer that `store` copies to the whole of a result, if any.
static Value findCopied(StoreOp store) {
  auto load = store.getValue().getDefiningOp<LoadOp>();
  Value result = store.getBuffer();
  IndexMath math(store.getContext());
  return load && isResult(result) && result.hasOneUse() && !load.getGate() &&
                 !store.getGate() &&
                 load.getBuffer().getType() == result.getType() &&
                 math.getOffset(store) == math.getOffset(load)
             ? load.getBuffer()
             : Value();
}

void uop::buildResultsInPlace(func::FuncOp function) {
  for (RangeOp range : function.getOps<RangeOp>()) {
    for (StoreOp store : llvm::make_early_inc_range(range.getOps<StoreOp>())) {
      SmallVector<memref::AllocOp> origins;
      Value copied = findCopied(store);
      if (!copied || failed(findOrigins(copied, range, origins)))
        continue;
      for (memref::AllocOp alloc : origins) {
        alloc.replaceAllUsesWith(store.getBuffer());
        alloc.erase();
      }
      store.erase();
    }
  }
}
