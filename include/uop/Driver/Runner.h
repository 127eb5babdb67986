//===- Runner.h - Runs a module on a device -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DRIVER_RUNNER_H
#define UOP_DRIVER_RUNNER_H

#include "uop/Driver/Driver.h"
#include "uop/Emit/Emit.h"
#include "uop/Runtime/Executable.h"

namespace mlir::uop {

/// A host function that is ready to be called, on a device or in the
/// interpreter. Failures are reported through the session.
class Runner {
public:
  /// Emits and builds the kernels that `entry` launches; with no `device`, they
  /// are interpreted, and `module` must outlive the runner.
  static FailureOr<Runner> build(Session &session, ModuleOp module,
                                 StringAttr entry, uoprt::Device *device);

  /// Returns the inputs that `specs` give, each a `.npy` file or a literal, or
  /// seeded random ones if there are no specs.
  FailureOr<std::vector<uoprt::Array>> readInputs(ArrayRef<std::string> specs);
  /// Allocates the buffers, calls the function once, and returns its results.
  /// A runner runs only once.
  FailureOr<std::vector<uoprt::Array>> run(ArrayRef<uoprt::Array> inputs);
  /// After `run`, returns the median time of a call in microseconds.
  FailureOr<double> benchmark(double milliseconds);

  const uoprt::LaunchPlan &getPlan() const {
    return executable ? executable->getPlan() : plan;
  }

private:
  Runner(Session &session, uoprt::Device *device)
      : session(&session), device(device) {}

  Session *session;
  std::unique_ptr<uoprt::Device> interpreter;
  uoprt::Device *device;
  /// These two become the executable.
  uoprt::LaunchPlan plan;
  std::unique_ptr<uoprt::Module> code;
  std::optional<uoprt::Executable> executable;
};

} // namespace mlir::uop

#endif // UOP_DRIVER_RUNNER_H
