//===- Runner.h - What a tool needs to run a program ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DRIVER_RUNNER_H
#define UOP_DRIVER_RUNNER_H

#include "uop/Driver/Driver.h"
#include "uop/Emit/Emit.h"
#include "uop/Runtime/Device.h"

namespace mlir::uop {

/// Returns a device that runs `kernels` in place of a program's source.
std::unique_ptr<uoprt::Device> createInterpreter(const Target &target,
                                                 ArrayRef<KernelOp> kernels);

/// A program, and the device that is to run it.
struct Job {
  std::unique_ptr<uoprt::Device> device;
  uoprt::Program program;
};

/// Returns the program of a host function, and an interpreter of its kernels.
FailureOr<Job> prepareInterpreter(ModuleOp module, StringRef entry);

/// Returns the inputs that `specs` give, a `.npy` file or a literal for each.
llvm::Expected<std::vector<uoprt::Array>>
readInputs(const uoprt::Program &program, ArrayRef<std::string> specs);

/// Returns seeded random inputs. `dims` has the sizes that their shapes define,
/// in the order that those first appear; or one size for all; or none.
llvm::Expected<std::vector<uoprt::Array>>
getRandomInputs(const uoprt::Program &program, ArrayRef<unsigned> dims);

} // namespace mlir::uop

#endif // UOP_DRIVER_RUNNER_H
