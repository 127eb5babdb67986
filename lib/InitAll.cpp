//===- InitAll.cpp - All that uopc adds to an MLIR tool -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/InitAll.h"

#include "mlir/Dialect/Linalg/TransformOps/DialectExtension.h"
#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "uop/Offload/Passes.h"
#include "uop/Pipeline/Pipeline.h"
#include "uop/TransformOps/TransformOps.h"

using namespace mlir;

void uop::registerAllDialects(DialectRegistry &registry) {
  registerDialects(registry);
  registry.insert<transform::TransformDialect>();
  // A script finds kernels with its `transform.structured.match`.
  linalg::registerTransformDialectExtension(registry);
  registerTransformDialectExtension(registry);
}

void uop::registerAllPasses() {
  registerPasses();
  registerUOpOffloadPasses();
}
