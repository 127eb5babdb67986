//===- TransformOps.h - Schedule steps as transform ops -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_TRANSFORMOPS_TRANSFORMOPS_H
#define UOP_TRANSFORMOPS_TRANSFORMOPS_H

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace mlir::uop {

/// Gives the transform dialect an op for each schedule step, such as
/// `transform.uop.split`, which adds that step to the schedules of kernels.
void registerTransformDialectExtension(DialectRegistry &registry);

} // namespace mlir::uop

#endif // UOP_TRANSFORMOPS_TRANSFORMOPS_H
