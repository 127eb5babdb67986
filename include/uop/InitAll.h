//===- InitAll.h - All that uopc adds to an MLIR tool ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_INITALL_H
#define UOP_INITALL_H

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace mlir::uop {

/// Registers the pipeline's dialects, and the transform dialect with our ops.
void registerAllDialects(DialectRegistry &registry);

/// Registers the pipeline, its passes and `uop-offload`.
void registerAllPasses();

} // namespace mlir::uop

#endif // UOP_INITALL_H
