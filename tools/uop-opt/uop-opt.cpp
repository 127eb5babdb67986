//===- uop-opt.cpp - Runs passes on MLIR ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Transform/Transforms/Passes.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "mlir/Transforms/Passes.h"
#include "uop/InitAll.h"

using namespace mlir;

int main(int argc, char **argv) {
  DialectRegistry registry;
  uop::registerAllDialects(registry);
  registerTransformsPasses();
  transform::registerTransformPasses();
  uop::registerAllPasses();
  return asMainReturnCode(
      MlirOptMain(argc, argv, "uopc optimizer driver\n", registry));
}
