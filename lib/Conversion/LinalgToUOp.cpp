//===- LinalgToUOp.cpp - The convert-linalg-to-uop pass -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Prepare.h"
#include "Stages.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "uop/Conversion/Passes.h"
#include "uop/Target/Target.h"

namespace mlir::uop {
#define GEN_PASS_DEF_CONVERTLINALGTOUOPPASS
#include "uop/Conversion/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

/// Whether `function` already has the form that this pass gives. One that only
/// works on memrefs does if it has an op or attribute of this dialect.
static bool isHostFunction(func::FuncOp function) {
  bool isOurs =
      llvm::any_of(function.getArguments(), [&](BlockArgument argument) {
        auto buffer = dyn_cast<MemRefType>(argument.getType());
        return (buffer && isa<ShapeAttr>(buffer.getLayout())) ||
               function.getArgAttr(argument.getArgNumber(),
                                   UOpDialect::kResultAttrName);
      });
  WalkResult result = function.walk([&](Operation *op) {
    isOurs |= isa_and_present<UOpDialect>(op->getDialect());
    return WalkResult(success(
        !isa<linalg::LinalgOp>(op) &&
        llvm::none_of(op->getResultTypes(), llvm::IsaPred<TensorType>)));
  });
  return isOurs && function.getNumResults() == 0 &&
         llvm::none_of(function.getArgumentTypes(),
                       llvm::IsaPred<TensorType>) &&
         !result.wasInterrupted();
}

static LogicalResult decomposeSoftmax(linalg::SoftmaxOp op,
                                      PatternRewriter &rewriter) {
  if (!op.hasPureTensorSemantics() ||
      !isa<FloatType>(op.getInputOperandType().getElementType()))
    return failure();
  FailureOr<SmallVector<Value>> results = op.decomposeOperation(rewriter);
  if (succeeded(results))
    rewriter.replaceOp(op, *results);
  return results;
}

static LogicalResult convertFunction(func::FuncOp function,
                                     SymbolTable &symbols, bool precise) {
  Operation &last = function.front().back();
  if (!isa<func::ReturnOp>(last) || !function.getBody().hasOneBlock())
    return emitError(last.getLoc())
           << "'" << last.getName() << "' is not supported";
  // The attributes that `Prepare.h` describes are not for input to set.
  for (unsigned index : llvm::seq(function.getNumResults()))
    function.removeResultAttr(
        index, StringAttr::get(function.getContext(), kUpdatesAttrName));
  for (unsigned index : llvm::seq(function.getNumArguments()))
    function.removeArgAttr(index, kInitialAttrName);
  resolveDestinations(function);
  if (failed(normalizeLoops(function)) ||
      failed(replaceBuffers(function, symbols)))
    return failure();
  dropSigns(function);
  reuseWritableArguments(function);
  RewritePatternSet decompositions(function.getContext());
  decompositions.add(decomposeSoftmax);
  (void)applyWithSimplifications(function, std::move(decompositions));
  hoistFromLoops(function);
  if (failed(convertToStages(function, symbols)))
    return failure();

  FailureOr<Target> target = Target::of(function);
  if (failed(target))
    return failure();
  RewritePatternSet precision(function.getContext());
  populatePrecisionPatterns(precision);
  populateZeroPointPatterns(precision, *target);
  (void)applyWithSimplifications(function, std::move(precision));
  // By now a search whose index goes unused is a plain maximum.
  RewritePatternSet searches(function.getContext());
  populateSearchPatterns(searches);
  (void)applyWithSimplifications(function, std::move(searches));
  if (!precise)
    allowApproximations(function);
  pinHazards(function);
  fuseChains(function);
  markEpilogues(function);
  fuseStages(function, *target);
  RewritePatternSet products(function.getContext());
  // An exponent that was a tensor is known only now.
  populatePrecisionPatterns(products);
  if (!target->matrixInstructions.empty())
    populateNarrowProductPatterns(products);
  (void)applyWithSimplifications(function, std::move(products));
  fuseSiblings(function);
  buildResultsInPlace(function);
  layOutSites(function);
  limitArguments(function, target->maxArguments);
  outlineKernels(function, symbols, precise);
  return success();
}

namespace {
struct ConvertLinalgToUOp
    : uop::impl::ConvertLinalgToUOpPassBase<ConvertLinalgToUOp> {
  using Base::Base;

  void runOnOperation() override {
    ModuleOp module = getOperation();
    SymbolTableCollection tables;
    SymbolTable &symbols = tables.getSymbolTable(module);
    SmallVector<func::FuncOp> functions;
    for (Operation &op : module.getOps()) {
      auto function = dyn_cast<func::FuncOp>(op);
      if (function && function.isPublic()) {
        functions.push_back(function);
        if (failed(inlineCalls(function, symbols)))
          return signalPassFailure();
      } else if (!isa<SymbolOpInterface>(op) || isa<ModuleOp>(op)) {
        op.emitError() << "'" << op.getName()
                       << "' is not supported at the top of a module";
        return signalPassFailure();
      }
    }
    for (auto function :
         llvm::make_early_inc_range(module.getOps<func::FuncOp>()))
      if (!function.isPublic())
        symbols.erase(function);
    for (func::FuncOp function : functions)
      if (!isHostFunction(function) &&
          failed(convertFunction(function, symbols, precise)))
        return signalPassFailure();

    SymbolUserMap users(tables, module);
    for (Operation &op : llvm::make_early_inc_range(module.getOps()))
      if (!isa<func::FuncOp, KernelOp>(op) && users.useEmpty(&op))
        symbols.erase(&op);
  }
};
} // namespace
