//===- TransformOps.cpp - Schedule steps as transform ops -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An op only adds to the kernel's `schedule`, which `uop-apply-schedule`
// carries out. It first rehearses the steps on a copy, so a refusal points at
// the op and leaves the kernel as it was.
//
//===----------------------------------------------------------------------===//

#include "uop/TransformOps/TransformOps.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"
#include "uop/Schedule/Schedule.h"

using namespace mlir;
using namespace mlir::uop;

static DiagnosedSilenceableFailure appendStep(RewriterBase &rewriter,
                                              Location loc, Operation *op,
                                              Attribute step) {
  auto refuse = [&](const Twine &problem) {
    DiagnosedSilenceableFailure failure = emitSilenceableFailure(loc, problem);
    failure.attachNote(op->getLoc()) << "the payload is here";
    return failure;
  };
  auto kernel = dyn_cast<KernelOp>(op);
  if (!kernel)
    return refuse("expected a uop.kernel, but the payload is a " +
                  op->getName().getStringRef());
  FailureOr<Target> target = Target::of(kernel);
  if (failed(target))
    return DiagnosedSilenceableFailure::definiteFailure();

  SmallVector<Attribute> steps;
  if (ScheduleAttr schedule = kernel.getScheduleAttr())
    llvm::append_range(steps, schedule.getSteps());
  steps.push_back(step);
  OwningOpRef<KernelOp> copy = kernel.clone();
  Scheduler scheduler(*copy, *target, /*symbols=*/nullptr);
  for (Attribute next : steps)
    if (llvm::Error error = scheduler.apply(next))
      return refuse("cannot apply " + ScheduleAttr::formatStep(next) + " to @" +
                    kernel.getName() + ": " + toString(std::move(error)));
  rewriter.modifyOpInPlace(kernel, [&] {
    kernel.setScheduleAttr(ScheduleAttr::get(kernel.getContext(), steps));
  });
  return DiagnosedSilenceableFailure::success();
}

#define GET_OP_CLASSES
#include "uop/TransformOps/TransformOps.h.inc"
#define GET_OP_CLASSES
#include "uop/TransformOps/TransformOps.cpp.inc"

namespace {
struct Extension : transform::TransformDialectExtension<Extension> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Extension)

  void init() {
    declareDependentDialect<UOpDialect>();
    declareGeneratedDialect<memref::MemRefDialect>();
    declareGeneratedDialect<scf::SCFDialect>();
    registerTransformOps<
#define GET_OP_LIST
#include "uop/TransformOps/TransformOps.cpp.inc"
        >();
  }
};
} // namespace

void uop::registerTransformDialectExtension(DialectRegistry &registry) {
  registry.addExtensions<Extension>();
}
