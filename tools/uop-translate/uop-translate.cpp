//===- uop-translate.cpp - Prints the program form as source --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Pass/PassManager.h"
#include "mlir/Tools/mlir-translate/MlirTranslateMain.h"
#include "mlir/Tools/mlir-translate/Translation.h"
#include "uop/Dialect/UOp/Transforms/Passes.h"
#include "uop/Emit/Emit.h"
#include "uop/Pipeline/Pipeline.h"

using namespace mlir;
using namespace mlir::uop;

int main(int argc, char **argv) {
  llvm::cl::opt<bool> noWrapper(
      "no-wrapper", llvm::cl::desc("Give C kernels their typed signatures"));
  auto translate = [&](ModuleOp module, raw_ostream &os) -> LogicalResult {
    // The program form that people write need not be legal yet.
    auto manager = PassManager::on<ModuleOp>(module.getContext());
    manager.addNestedPass<KernelOp>(createLowerF64Pass());
    manager.addNestedPass<KernelOp>(createLegalizePass());
    if (failed(manager.run(module)))
      return failure();
    FailureOr<std::string> source = emitSource(module, {.wrapper = !noWrapper});
    if (succeeded(source))
      os << *source;
    return source;
  };
  TranslateFromMLIRRegistration registration(
      "uop-to-source", "Print the program form in its target's language",
      translate, registerDialects);
  return failed(mlirTranslateMain(argc, argv, "uopc translation driver\n"))
             ? EXIT_FAILURE
             : EXIT_SUCCESS;
}
