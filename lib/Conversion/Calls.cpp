//===- Calls.cpp - Inlines calls ------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Prepare.h"

#include "mlir/Transforms/Inliner.h"
#include "mlir/Transforms/InliningUtils.h"

using namespace mlir;
using namespace mlir::uop;

namespace {
/// No call can stay, so no dialect is asked.
struct InlineAll : InlinerInterface {
  using InlinerInterface::handleTerminator;
  using InlinerInterface::InlinerInterface;
  using InlinerInterface::isLegalToInline;

  bool isLegalToInline(Region *, Region *, bool, IRMapping &) const override {
    return true;
  }
  bool isLegalToInline(Operation *, Region *, bool,
                       IRMapping &) const override {
    return true;
  }
  bool shouldAnalyzeRecursively(Operation *) const override { return false; }
  bool allowSingleBlockOptimization(
      iterator_range<Region::iterator>) const override {
    return true;
  }
  void handleTerminator(Operation *op, ValueRange results) const override {
    for (auto [result, value] : llvm::zip_equal(results, op->getOperands()))
      result.replaceAllUsesWith(value);
  }
};
} // namespace

/// Callees go first, so that a location lists its whole chain of calls.
static LogicalResult inlineInto(func::FuncOp function, SymbolTable &symbols,
                                SmallPtrSetImpl<Operation *> &callers) {
  SmallVector<func::CallOp> calls;
  function.walk([&](func::CallOp call) { calls.push_back(call); });
  callers.insert(function);
  InlineAll interface(function.getContext());
  for (func::CallOp call : calls) {
    auto callee = symbols.lookup<func::FuncOp>(call.getCallee());
    auto fail = [&] {
      return emitError(call.getLoc(), "cannot call '")
             << call.getCallee() << "': ";
    };
    if (callers.contains(callee))
      return fail() << "recursion is not supported";
    if (callee.isExternal())
      return fail() << "it has no body";
    if (!callee.getBody().hasOneBlock() ||
        !isa<func::ReturnOp>(callee.front().back()))
      return fail() << "branches between blocks are not supported";
    if (failed(inlineInto(callee, symbols, callers)) ||
        failed(inlineRegion(interface, InlinerConfig().getCloneCallback(),
                            &callee.getBody(), call, call.getOperands(),
                            call.getResults(), call.getLoc())))
      return failure();
    call.erase();
  }
  callers.erase(function);
  return success();
}

LogicalResult uop::inlineCalls(func::FuncOp function, SymbolTable &symbols) {
  SmallPtrSet<Operation *, 8> callers;
  return inlineInto(function, symbols, callers);
}
