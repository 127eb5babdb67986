//===- Pipeline.cpp - The whole way from linalg to program form -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Pipeline/Pipeline.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Transforms/Passes.h"
#include "uop/Conversion/Passes.h"
#include "uop/Dialect/TMTensor/TMTensor.h"
#include "uop/Dialect/UOp/Transforms/Passes.h"
#include "uop/Schedule/Passes.h"

using namespace mlir;
using namespace mlir::uop;

void uop::buildPipeline(OpPassManager &manager,
                        const PipelineOptions &options) {
  buildSchedulingPipeline(manager, options);
  buildLoweringPipeline(manager);
}

void uop::buildSchedulingPipeline(OpPassManager &manager,
                                  const PipelineOptions &options) {
  manager.addPass(createCheckLimitsPass());
  manager.addPass(createSetTargetPass({.target = options.target}));
  manager.addNestedPass<KernelOp>(createInsertChecksPass());
  manager.addPass(createDecomposePass());
  manager.addPass(createConvertLinalgToUOpPass({.precise = options.precise}));
  manager.addNestedPass<KernelOp>(
      createLowerF64Pass({.demote = options.demoteF64}));
  manager.addPass(createSchedulePass({.target = options.target,
                                      .schedule = options.schedule,
                                      .tuning = options.tuning,
                                      .tf32 = options.tf32}));
}

void uop::buildLoweringPipeline(OpPassManager &manager) {
  manager.addPass(createApplySchedulePass());
  manager.addPass(createGuardKernelsPass());
  manager.addPass(createKeepConstantsPass());
  OpPassManager &kernels = manager.nest<KernelOp>();
  kernels.addPass(createOrderRangesPass());
  kernels.addPass(createTensorCoresPass());
  kernels.addPass(createPipelinePass());
  kernels.addPass(createStagePass());
  kernels.addPass(createGroupReducePass());
  kernels.addPass(createGpuDimsPass());
  kernels.addPass(createUpcastPass());
  kernels.addPass(createUnrollPass());
  kernels.addPass(createLinearizePass());
  kernels.addPass(createOverlapPass());
  kernels.addPass(createLegalizePass());
}

void uop::registerDialects(DialectRegistry &registry) {
  registry.insert<
      UOpDialect, affine::AffineDialect, arith::ArithDialect,
      bufferization::BufferizationDialect, cf::ControlFlowDialect,
      complex::ComplexDialect, func::FuncDialect, linalg::LinalgDialect,
      math::MathDialect, memref::MemRefDialect, ml_program::MLProgramDialect,
      scf::SCFDialect, tensor::TensorDialect, tm_tensor::TMTensorDialect,
      tosa::TosaDialect, vector::VectorDialect>();
}

void uop::registerPasses() {
  registerUOpConversionPasses();
  registerUOpSchedulePasses();
  registerUOpPasses();
  PassPipelineRegistration<PipelineOptions>(
      "uop-lower", "Lower linalg or kernels to the legal program form",
      buildPipeline);
}
