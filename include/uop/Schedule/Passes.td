//===- Passes.td - Choosing and applying schedules ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_SCHEDULE_PASSES_TD
#define UOP_SCHEDULE_PASSES_TD

include "mlir/Pass/PassBase.td"

def SchedulePass : Pass<"uop-schedule", "::mlir::ModuleOp"> {
  let summary = "Attach a schedule to each kernel";
  let description = [{
    Records the target in the module, and gives each kernel that has no
    `schedule` the one that the cost model picks. A kernel in the program form
    needs none.

    A kernel with run-time sizes may become several versions, each scheduled for
    other sizes. Its launches then choose among them by thresholds.

    The `schedule` option overrides both. It is a list of steps for the
    module's only kernel, or several lists that each follow a kernel's name:
    `@main_0: split(0 by 8 into upcast) @main_2: assign(0 to global)`.
  }];
  let options = [
    Option<"target", "target", "std::string", "",
           "The target; by default the module's, or else clang">,
    Option<"schedule", "schedule", "std::string", "",
           "Steps to use in place of the default">,
    Option<"tuning", "tuning", "std::string", "",
           "A tuning file, whose schedules come before the default">,
    Option<"tf32", "tf32", "bool", "false",
           "Let matrix units round f32 to TF32">
  ];
  let dependentDialects = [
    "::mlir::scf::SCFDialect", "::mlir::uop::UOpDialect"
  ];
}

def ApplySchedulePass : Pass<"uop-apply-schedule", "::mlir::ModuleOp"> {
  let summary = "Carry out each kernel's schedule";
  let description = [{
    Applies the steps in order, or reports the first that is not legal and why.
    A `loop` axis whose points depend on each other through memory first
    becomes a `reduce` axis, which no step runs out of order. A kernel that a
    step adds gets the default schedule.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::memref::MemRefDialect"
  ];
}

def KeepConstantsPass : Pass<"uop-keep-constants", "::mlir::ModuleOp"> {
  let summary = "Launch only once the kernels that read only constants";
  let description = [{
    Such a launch goes into a `uop.once`, and each buffer that it fills becomes
    a `uop.keep`, which counts as a constant in its turn. Weights are thus
    scaled, transposed and packed in the first call alone.
  }];
  let dependentDialects = ["::mlir::uop::UOpDialect"];
}

#endif // UOP_SCHEDULE_PASSES_TD
