//===- uop-opt.cpp - Runs passes on MLIR ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"
#include "uop/Pipeline/Pipeline.h"

using namespace mlir;

int main(int argc, char **argv) {
  DialectRegistry registry;
  uop::registerDialects(registry);
  registerTransformsPasses();
  uop::registerPasses();
  return asMainReturnCode(
      MlirOptMain(argc, argv, "uopc optimizer driver\n", registry));
}
