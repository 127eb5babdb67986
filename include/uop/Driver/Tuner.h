//===- Tuner.h - Finds faster schedules by timing them ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DRIVER_TUNER_H
#define UOP_DRIVER_TUNER_H

#include "uop/Dialect/UOp/IR/UOp.h"
#include "uop/Driver/Driver.h"
#include "uop/Runtime/Executable.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::uop {

/// A module that has been lowered and built.
struct BuiltModule {
  OwningOpRef<ModuleOp> module;
  /// The op for each of the program's kernels.
  SmallVector<KernelOp> kernels;
  /// The module's own interpreter, if that runs it.
  std::unique_ptr<uoprt::Device> interpreter;
  uoprt::Executable executable;
};

/// Schedules by the names of their kernels.
using Schedules = llvm::MapVector<StringRef, ScheduleAttr>;

struct TuningState {
  /// The schedules that have beaten those that the module came with.
  Schedules schedules;
  unsigned candidates = 0;
  /// Those that did not compile or run, or that gave other results.
  unsigned rejected = 0;
  double seconds = 0, speedup = 1;
};

struct TunerOptions {
  double seconds;
  /// Lowers and builds a copy of the module.
  function_ref<FailureOr<BuiltModule>(OwningOpRef<ModuleOp>)> build;
  /// Called after each round of candidates. Returns whether to go on.
  function_ref<bool(const TuningState &, bool hasImproved)> report;
};

/// Gives the kernels of `module`, which is as `uop-schedule` leaves it, the
/// fastest schedules for `inputs` that it finds in time. Fails only if the
/// module does so as it is.
FailureOr<TuningState> tune(Session &session, ModuleOp module,
                            ArrayRef<uoprt::Array> inputs,
                            const TunerOptions &options);

} // namespace mlir::uop

#endif // UOP_DRIVER_TUNER_H
