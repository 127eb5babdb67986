//===- Constants.cpp - Launching once what reads only constants -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Schedule/Passes.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "uop/Dialect/UOp/IR/Sizes.h"

namespace mlir::uop {
#define GEN_PASS_DEF_KEEPCONSTANTSPASS
#include "uop/Schedule/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

namespace {
struct KeepConstants : uop::impl::KeepConstantsPassBase<KeepConstants> {
  void runOnOperation() override {
    SymbolTable symbols(getOperation());
    for (auto function : getOperation().getOps<func::FuncOp>())
      function.walk([&](LaunchOp launch) { visit(launch, symbols); });
  }

  /// Whether the op at `use` cannot change the buffer.
  static bool onlyReads(OpOperand &use, SymbolTable &symbols) {
    auto launch = dyn_cast<LaunchOp>(use.getOwner());
    if (!launch)
      return isa<memref::LoadOp>(use.getOwner());
    Value argument = symbols.lookup<KernelOp>(launch.getKernel())
                         .getArgument(use.getOperandNumber());
    return argument.use_empty() || isImmutable(argument);
  }

  void visit(LaunchOp launch, SymbolTable &symbols) {
    auto kernel = symbols.lookup<KernelOp>(launch.getKernel());
    SmallVector<memref::AllocOp> written;
    bool readsConstant = false;
    for (auto [operand, argument] :
         llvm::zip(launch->getOpOperands(), kernel.getArguments())) {
      Value value = operand.get();
      auto alloc = value.getDefiningOp<memref::AllocOp>();
      if (argument.use_empty())
        continue;
      if (isImmutable(argument) &&
          (value.getDefiningOp<memref::GetGlobalOp>() ||
           kept.contains(value))) {
        readsConstant = true;
        continue;
      }
      // What the launch writes must last, so nothing else may write it.
      if (!alloc || isImmutable(argument) ||
          llvm::any_of(alloc->getUses(), [&](OpOperand &use) {
            return &use != &operand && !onlyReads(use, symbols);
          }))
        return;
      written.push_back(alloc);
    }
    if (!readsConstant || launch->getParentOfType<OnceOp>() ||
        kernel.getGrid() ||
        !llvm::all_of(*kernel.getBody(),
                      [](Operation &op) { return findSizes(&op).empty(); }) ||
        !llvm::all_of(written, [&](memref::AllocOp alloc) {
          return alloc->getBlock() == launch->getBlock() &&
                 alloc.getType().hasStaticShape();
        }))
      return;

    IRRewriter rewriter(launch.getContext());
    for (memref::AllocOp alloc : written) {
      rewriter.setInsertionPoint(alloc);
      kept.insert(rewriter.replaceOpWithNewOp<KeepOp>(alloc, alloc.getType()));
    }
    rewriter.setInsertionPoint(launch);
    Block &body =
        OnceOp::create(rewriter, launch.getLoc()).getRegion().emplaceBlock();
    launch->moveBefore(&body, body.end());
  }

  DenseSet<Value> kept;
};
} // namespace
