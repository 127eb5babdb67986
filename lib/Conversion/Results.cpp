//===- Results.cpp - Building results where they belong -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace mlir::uop;

/// Returns the intermediate of which `store` makes a whole copy, if no op
/// changes it later and it has no other name.
static memref::AllocOp findCopied(StoreOp store, RangeOp range) {
  auto load = store.getValue().getDefiningOp<LoadOp>();
  auto alloc = load ? load.getBuffer().getDefiningOp<memref::AllocOp>()
                    : memref::AllocOp();
  IndexMath math(store.getContext());
  if (!alloc || load.getGate() || store.getGate() ||
      alloc.getType() != store.getBuffer().getType() ||
      alloc->getBlock() != range->getBlock() ||
      math.getOffset(store) != math.getOffset(load))
    return {};
  for (Operation *user : alloc->getUsers())
    if (!isa<LoadOp, memref::LoadOp>(user) &&
        !(isa<StoreOp>(user) &&
          range->getBlock()->findAncestorOpInBlock(*user)->isBeforeInBlock(
              range)))
      return {};
  return alloc;
}

void uop::buildResultsInPlace(func::FuncOp function) {
  for (RangeOp range : function.getOps<RangeOp>()) {
    for (StoreOp store : llvm::make_early_inc_range(range.getOps<StoreOp>())) {
      Value result = store.getBuffer();
      if (memref::AllocOp alloc = isResult(result) && result.hasOneUse()
                                      ? findCopied(store, range)
                                      : memref::AllocOp()) {
        store.erase();
        alloc.replaceAllUsesWith(result);
        alloc.erase();
      }
    }
  }
}
