//===- Decompose.cpp - The uop-decompose pass -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Decompose.h"

#include "mlir/Conversion/ComplexToStandard/ComplexToStandard.h"
#include "mlir/Conversion/TosaToArith/TosaToArith.h"
#include "mlir/Conversion/TosaToLinalg/TosaToLinalg.h"
#include "mlir/Conversion/TosaToSCF/TosaToSCF.h"
#include "mlir/Conversion/TosaToTensor/TosaToTensor.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"
#include "uop/Conversion/Passes.h"
#include "uop/Target/Target.h"
#include "llvm/ADT/TypeSwitch.h"

namespace mlir::uop {
#define GEN_PASS_DEF_DECOMPOSEPASS
#include "uop/Conversion/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

static bool hasType(Operation *op, function_ref<bool(Type)> matches) {
  if (auto function = dyn_cast<func::FuncOp>(op))
    return llvm::any_of(function.getArgumentTypes(), matches) ||
           llvm::any_of(function.getResultTypes(), matches);
  return llvm::any_of(op->getOperandTypes(), matches) ||
         llvm::any_of(op->getResultTypes(), matches);
}

bool uop::hasElementType(Operation *op, function_ref<bool(Type)> matches) {
  return hasType(
      op, [&](Type type) { return matches(getElementTypeOrSelf(type)); });
}

/// Whether `type` is a buffer whose elements would have to change their form.
static bool isUnsupportedBuffer(Type type) {
  return isa<BaseMemRefType>(type) &&
         (isNarrowInteger(type) ||
          isa<ComplexType>(getElementTypeOrSelf(type)));
}

static bool contains(ModuleOp module, function_ref<bool(Operation *)> matches) {
  return module
      .walk([&](Operation *op) { return WalkResult(failure(matches(op))); })
      .wasInterrupted();
}

/// Whether an op has such elements. Named structured ops that do become
/// `linalg.generic`, whose body and operands may be edited.
static bool exposeElements(ModuleOp module, function_ref<bool(Type)> matches) {
  bool found = false;
  module.walk([&](Operation *op) {
    if (!hasElementType(op, matches))
      return;
    found = true;
    auto named = dyn_cast<linalg::LinalgOp>(op);
    if (!named || isa<linalg::GenericOp>(op))
      return;
    // `linalg::generalizeNamedOp` refuses some, such as `linalg.map`.
    TensorBuilder b(op);
    auto generic = linalg::GenericOp::create(
        b, op->getResultTypes(), named.getDpsInputs(), named.getDpsInits(),
        named.getIndexingMapsArray(), named.getIteratorTypesArray());
    generic.getRegion().takeBody(op->getRegion(0));
    op->replaceAllUsesWith(generic);
    op->erase();
  });
  return found;
}

static void addTosaPasses(OpPassManager &manager) {
  manager.addNestedPass<func::FuncOp>(createTosaToSCFPass());
  tosa::addTosaToLinalgPasses(manager, {}, {},
                              /*validationOptions=*/std::nullopt);
  manager.addNestedPass<func::FuncOp>(
      createTosaToArithPass({.includeApplyRescale = true}));
  manager.addNestedPass<func::FuncOp>(createTosaToTensorPass());
  manager.addPass(createCanonicalizerPass());
}

/// Upstream's Fourier transforms use these, and it has no way back to `arith`.
static void lowerIndexOp(Operation *op) {
  TensorBuilder b(op);
  Value value = TypeSwitch<Operation *, Value>(op)
                    .Case([&](index::AddOp add) {
                      return b.add(add.getLhs(), add.getRhs());
                    })
                    .Case([&](index::MulOp mul) {
                      return b.make<arith::MulIOp>(mul.getLhs(), mul.getRhs());
                    })
                    .Case([&](index::DivUOp div) {
                      return b.make<arith::DivUIOp>(div.getLhs(), div.getRhs());
                    })
                    .Case([&](index::RemUOp rem) {
                      return b.make<arith::RemUIOp>(rem.getLhs(), rem.getRhs());
                    })
                    .Case([&](index::CastUOp cast) {
                      return b.make<arith::IndexCastUIOp>(cast.getType(),
                                                          cast.getInput());
                    })
                    .Case([&](index::ConstantOp constant) {
                      return b.constant(constant.getValueAttr());
                    })
                    .Default(Value());
  if (value)
    IRRewriter(b).replaceOp(op, value);
}

static LogicalResult lowerPacking(Operation *op) {
  IRRewriter rewriter(op);
  if (auto pack = dyn_cast<linalg::PackOp>(op))
    return linalg::lowerPack(rewriter, pack,
                             /*lowerPadLikeWithInsertSlice=*/false);
  return linalg::lowerUnPack(rewriter, cast<linalg::UnPackOp>(op),
                             /*lowerUnpadLikeWithExtractSlice=*/false);
}

static LogicalResult decomposeOp(Operation *op) {
  if (hasType(op, isUnsupportedBuffer))
    return emitError(
        op->getLoc(),
        "a memref cannot hold complex numbers, or integers of 2 to 7 bits");
  if (isa<linalg::PackOp, linalg::UnPackOp>(op))
    return succeeded(lowerPacking(op))
               ? success()
               : op->emitOpError("is not supported with these tiles");
  if (!isa_and_present<tm_tensor::TMTensorDialect>(op->getDialect()) ||
      isa<tm_tensor::YieldOp>(op))
    return success();
  // A later torch-mlir may say more in them.
  for (NamedAttribute attribute : op->getDiscardableAttrs())
    if (!attribute.getName().strref().contains('.'))
      return op->emitOpError("is not supported with attribute ")
             << attribute.getName();
  FailureOr<Target> target = Target::of(op);
  if (failed(target))
    return failure();
  TensorBuilder b(op);
  Values values =
      TypeSwitch<Operation *, Values>(op)
          .Case<tm_tensor::ScanOp, tm_tensor::ScatterOp, tm_tensor::SortOp,
                tm_tensor::TopkOp>([&](auto known) {
            return decompose(b, known, target->hasWorkgroups());
          })
          .Case([&](tm_tensor::AttentionOp known) {
            return decompose(b, known);
          });
  for (auto [result, value] : llvm::zip_equal(op->getResults(), values))
    result.replaceAllUsesWith(b.castTo(result.getType(), value));
  op->erase();
  return success();
}

/// The rewrites make constants of the elements that they meet.
static WalkResult requireNumbers(Operation *op) {
  for (Type type : op->getOperandTypes())
    if (auto tensor = dyn_cast<TensorType>(type);
        tensor && !isa<IntegerType, IndexType, FloatType, ComplexType>(
                      tensor.getElementType()))
      return op->emitOpError("takes ")
             << type << ", whose elements are not numbers";
  return WalkResult::advance();
}

namespace {
struct Decompose : uop::impl::DecomposePassBase<Decompose> {
  void runOnOperation() override {
    if (failed(run(getOperation())))
      signalPassFailure();
  }

private:
  LogicalResult run(ModuleOp module) {
    if (module.walk(requireNumbers).wasInterrupted())
      return failure();
    OpPassManager tosa(ModuleOp::getOperationName()), complex = tosa;
    addTosaPasses(tosa);
    complex.addPass(createConvertComplexToStandardPass());
    auto isTosa = [](Operation *op) {
      return op->getName().getDialectNamespace() == "tosa";
    };
    if (contains(module, [](Operation *op) { return hasType(op, isAosoa); }) &&
        failed(stripAosoa(module)))
      return failure();
    if (contains(module, isTosa)) {
      if (failed(runPipeline(tosa, module)))
        return failure();
      module.walk(lowerIndexOp);
    }
    if (module.walk([](Operation *op) { return WalkResult(decomposeOp(op)); })
            .wasInterrupted())
      return failure();
    if (exposeElements(module, llvm::IsaPred<ComplexType>) &&
        (failed(runPipeline(complex, module)) || failed(splitComplex(module))))
      return failure();
    return exposeElements(module, isNarrowInteger) ? widenNarrowIntegers(module)
                                                   : success();
  }
};
} // namespace
