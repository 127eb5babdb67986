//===- PassesFuzzer.cpp - Fuzzes the passes and emitters ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IrFuzzer.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "uop/Emit/Emit.h"
#include "uop/Pipeline/Pipeline.h"

using namespace mlir;

void uop_fuzz::loadDialects(MLIRContext &context) {
  DialectRegistry registry;
  uop::registerDialects(registry);
  context.appendDialectRegistry(registry);
}

static LogicalResult emit(ModuleOp module) {
  for (auto function : module.getOps<func::FuncOp>())
    if (failed(uop::emitProgram(function)))
      return failure();
  return uop::emitSource(module);
}

/// The first line is a comment that names the target.
void uop_fuzz::tryModule(ModuleOp module, StringRef input,
                         const std::string &problem) {
  uop::PipelineOptions options;
  options.target = input.split('\n').first.ltrim("/ ").str();
  PassManager manager(module.getContext());
  uop::buildPipeline(manager, options);
  if (failed(manager.run(module)) || failed(emit(module)))
    require(!problem.empty(), "it fails with no message");
}
