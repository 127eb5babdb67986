//===- compiler.cpp - A host compiler that embeds uopc --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Hands the functions marked `uop.offload` to uopc, lowers the others with
// upstream's passes, and prints the f32 that `@main` returns.
//
//===----------------------------------------------------------------------===//

#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "uop/Offload/Passes.h"
#include "uop/Offload/Runtime.h"
#include "uop/Pipeline/Pipeline.h"
#include "uop/Target/Registry.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"

#include <stdexcept>

using namespace mlir;
namespace cl = llvm::cl;

static cl::opt<std::string> input(cl::Positional, cl::Required);
static cl::opt<std::string> device("device", cl::init("cpu"),
                                   cl::desc("Where offloaded functions run"));
static cl::opt<std::string> target("target",
                                   cl::desc("By default, the device's own"));

/// What this compiler does with the functions that it keeps.
static constexpr StringLiteral kOwnPipeline =
    "one-shot-bufferize{bufferize-function-boundaries},"
    "buffer-deallocation-pipeline,convert-bufferization-to-memref,"
    "convert-linalg-to-loops,expand-strided-metadata,lower-affine,"
    "convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts";

/// An OpenCL device with small workgroups.
static llvm::Expected<uop::Target> describeTiny(StringRef options) {
  if (!options.empty())
    return llvm::createStringError("the target tiny has no options");
  uop::Target tiny = llvm::cantFail(uop::Target::parse("opencl"));
  tiny.maxThreads = 32;
  tiny.maxBlock = {32, 32, 1};
  return tiny;
}

static LogicalResult compile(ModuleOp module) {
  PassManager manager(module->getName());
  manager.addPass(uop::createOffloadPass(
      {.target =
           target.empty() ? uoprtGetTarget(device.c_str()) : target.getValue(),
       .device = device}));
  return failure(failed(parsePassPipeline(kOwnPipeline, manager)) ||
                 failed(applyPassManagerCLOptions(manager)) ||
                 failed(manager.run(module)));
}

static LogicalResult run(MLIRContext &context) {
  llvm::SourceMgr sources;
  SourceMgrDiagnosticHandler diagnostics(sources, &context);
  auto module = parseSourceFile<ModuleOp>(input, sources, &context);
  if (!module || failed(compile(*module)))
    return failure();

  // The engine finds uopc's runtime among the libraries of this process.
  llvm::ExitOnError check("error: ");
  std::unique_ptr<ExecutionEngine> engine =
      check(ExecutionEngine::create(*module));
  float result = 0;
  void *arguments[] = {&result};
  check(engine->invokePacked("main", arguments));
  llvm::outs() << llvm::format("%.1f\n", result);
  return success();
}

int main(int argc, char **argv) {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  registerAllPasses();
  uop::registerPasses();
  registerPassManagerCLOptions();
  cl::ParseCommandLineOptions(argc, argv);

  DialectRegistry registry;
  registerAllDialects(registry);
  registerAllExtensions(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  uop::registerDialects(registry);
  llvm::cantFail(uop::registerTarget("tiny", describeTiny));
  MLIRContext context(registry);

  uoprtSetFailureHandler(
      [](const char *message) { throw std::runtime_error(message); });
  bool isDone = false;
  try {
    isDone = succeeded(run(context));
  } catch (const std::runtime_error &error) {
    llvm::errs() << "uopc failed: " << error.what() << "\n";
  }
  uoprtRelease();
  return isDone ? EXIT_SUCCESS : EXIT_FAILURE;
}
