//===- TransformOps.td - Schedule steps as transform ops ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_TRANSFORMOPS_TRANSFORMOPS_TD
#define UOP_TRANSFORMOPS_TRANSFORMOPS_TD

include "mlir/Dialect/Transform/IR/TransformDialect.td"
include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "uop/Dialect/UOp/IR/UOpAttrs.td"

class UOp_StepOp<AttrDef step> : Op<Transform_Dialect, "uop." # step.mnemonic, [
    MemoryEffectsOpInterface, TransformEachOpTrait, TransformOpInterface]> {
  let cppNamespace = "::mlir::uop::transform_ops";
  let summary = step.summary;
  let description = step.description;
  let arguments = (ins TransformHandleTypeInterface:$kernels, step:$step);
  let assemblyFormat = "$kernels $step attr-dict `:` type($kernels)";
  let extraClassDeclaration = [{
    DiagnosedSilenceableFailure
    applyToOne(transform::TransformRewriter &rewriter, Operation *kernel,
               transform::ApplyToEachResultList &, transform::TransformState &) {
      return appendStep(rewriter, getLoc(), kernel, getStep());
    }
    void getEffects(SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
      transform::onlyReadsHandle(getKernelsMutable(), effects);
      transform::modifiesPayload(effects);
    }
  }];
}

// Each step of the dialect gets its op, a new one too.
foreach step = !instances<AttrDef>("Step$") in
  def !subst("Attr", "Op", step.cppClassName) : UOp_StepOp<step>;

#endif // UOP_TRANSFORMOPS_TRANSFORMOPS_TD
