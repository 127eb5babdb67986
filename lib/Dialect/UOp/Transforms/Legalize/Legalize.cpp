//===- Legalize.cpp - Leaves only what the target's language can say ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Patterns.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Transforms/CSE.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/LoopInvariantCodeMotionUtils.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"
#include "uop/Dialect/UOp/Transforms/Passes.h"

namespace mlir::uop {
#define GEN_PASS_DEF_LEGALIZEPASS
#include "uop/Dialect/UOp/Transforms/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

static bool isSupportedType(Type type) {
  if (auto vector = dyn_cast<VectorType>(type))
    return vector.getRank() == 1 && !vector.isScalable() &&
           isSupportedScalar(vector.getElementType());
  if (auto buffer = dyn_cast<MemRefType>(type))
    return isSupportedScalar(buffer.getElementType());
  return isSupportedScalar(type);
}

/// Refuses what the patterns could only get wrong.
static LogicalResult checkProgramForm(Operation *op) {
  if (isa<AxisOpInterface, DotOp, ViewOp>(op))
    return op->emitOpError(
        "belongs to the kernel form, and must be lowered first");
  for (Type type : op->getResultTypes())
    if (!isSupportedType(type))
      return op->emitOpError("has a result of the unsupported type ") << type;
  auto kernel = op->getParentOfType<KernelOp>();
  if (isa<AssertOp>(op) ? kernel.getProducer() != nullptr
                        : isa<ProducerOp>(op) && kernel.getGuarded())
    return op->emitOpError(
        "would stop threads that a producer's signals wait for");
  auto narrowing = dyn_cast<arith::TruncFOp>(op);
  constexpr auto nearest = arith::RoundingMode::to_nearest_even;
  if (narrowing && narrowing.getRoundingmode().value_or(nearest) != nearest)
    return op->emitOpError("may only round to nearest even");
  return success();
}

static void hoistInvariants(KernelOp kernel) {
  kernel.walk([](scf::ForOp loop) { moveLoopInvariantCode(loop); });
}

namespace {
struct LegalizePass : uop::impl::LegalizePassBase<LegalizePass> {
  void getDependentDialects(DialectRegistry &registry) const override {
    Base::getDependentDialects(registry);
    registry.insert<memref::MemRefDialect, scf::SCFDialect>();
  }

  void runOnOperation() override {
    FailureOr<Target> target = Target::of(getOperation());
    if (failed(target) || failed(legalize(getOperation(), *target)))
      signalPassFailure();
  }

  LogicalResult legalize(KernelOp kernel, const Target &target) {
    if (kernel
            .walk<WalkOrder::PreOrder>(
                [](Operation *op) { return WalkResult(checkProgramForm(op)); })
            .wasInterrupted() ||
        failed(legalizeSimtOps(kernel, target)))
      return failure();
    MLIRContext *context = &getContext();
    lowerChecks(kernel, target);
    lowerAsserts(kernel, target);
    if (target.hasVectorArithmetic)
      joinRuns(kernel, target);
    flattenBuffers(kernel, target);

    RewritePatternSet guards(context);
    populateDivisionGuardPatterns(guards);
    walkAndApplyPatterns(kernel, std::move(guards));

    RewritePatternSet patterns(context);
    populateArithmeticPatterns(patterns);
    populateMathPatterns(patterns, target);
    populateNarrowFloatPatterns(patterns, target);
    if (!target.hasF64)
      populateDoubleAsBitsPatterns(patterns);
    populateVectorPatterns(patterns, target);
    GreedyRewriteConfig config;
    config.setUseTopDownTraversal().setRegionSimplificationLevel(
        GreedySimplifyRegionLevel::Disabled);
    if (failed(applyPatternsGreedily(kernel, std::move(patterns), config)))
      return kernel.emitOpError("could not be legalized");

    if (target.hasPairedConversion) {
      RewritePatternSet pairs(context);
      populatePairedConversionPatterns(pairs);
      walkAndApplyPatterns(kernel, std::move(pairs));
    }

    // An offset is split by where its operands are, so they move out first.
    hoistInvariants(kernel);
    splitOffsets(kernel);
    hoistInvariants(kernel);
    IRRewriter rewriter(context);
    DominanceInfo dominance;
    eliminateCommonSubExpressions(rewriter, dominance, kernel);
    return success();
  }
};
} // namespace
