//===- Pipeline.h - The whole way from linalg to program form -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_PIPELINE_PIPELINE_H
#define UOP_PIPELINE_PIPELINE_H

#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassOptions.h"

namespace mlir::uop {

struct PipelineOptions : PassPipelineOptions<PipelineOptions> {
  Option<std::string> target{
      *this, "target",
      llvm::cl::desc("The target; by default the module's, or else clang")};
  Option<std::string> schedule{
      *this, "schedule",
      llvm::cl::desc("Steps to use in place of the default")};
  Option<std::string> tuning{
      *this, "tuning", llvm::cl::desc("A tuning file to take schedules from")};
  Option<bool> tf32{*this, "tf32",
                    llvm::cl::desc("Let matrix units round f32 to TF32")};
  Option<bool> precise{
      *this, "precise",
      llvm::cl::desc("Use no approximations for results of narrow types")};
  Option<bool> demoteF64{*this, "demote-f64",
                         llvm::cl::desc("Compute f64 in f32")};
};

/// Adds the passes that take a module of linalg, or of kernels in either form,
/// to what the emitters print.
void buildPipeline(OpPassManager &manager, const PipelineOptions &options);
/// The two halves of that. Between them, each kernel has its `schedule`.
void buildSchedulingPipeline(OpPassManager &manager,
                             const PipelineOptions &options);
void buildLoweringPipeline(OpPassManager &manager);

/// Registers the dialects that the pipeline reads and writes.
void registerDialects(DialectRegistry &registry);

/// Registers each pass, and the pipeline as `uop-lower`.
void registerPasses();

} // namespace mlir::uop

#endif // UOP_PIPELINE_PIPELINE_H
