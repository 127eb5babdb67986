//===- Interpreter.cpp - Runs kernels without compiling them --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Interpreter/Interpreter.h"

#include "Assembler.h"

using namespace mlir;
using namespace mlir::uop;
using namespace mlir::uop::interp;

FailureOr<std::optional<Failure>> uop::interpret(KernelOp kernel,
                                                 ArrayRef<void *> buffers,
                                                 ArrayRef<int64_t> scalars,
                                                 WrittenElements &written) {
  assert(buffers.size() + scalars.size() ==
             kernel.getNumArguments() + kernel.getSizeParameters().size() &&
         "expected one buffer or scalar for each argument and size");
  FailureOr<Target> target = Target::of(kernel);
  Program program;
  if (failed(target) ||
      failed(Assembler(kernel, *target, program).assembleKernel(scalars)))
    return failure();

  Launch launch(program, buffers, written);
  if (failed(launch.run()) && !launch.isStopped)
    return failure();
  return launch.firstFailure;
}
