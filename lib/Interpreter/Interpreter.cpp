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

LogicalResult uop::interpret(KernelOp kernel, ArrayRef<void *> buffers,
                             ArrayRef<int64_t> scalars) {
  assert(buffers.size() + scalars.size() == kernel.getNumArguments() &&
         "expected one buffer or scalar for each argument");
  Program program;
  if (failed(Assembler(kernel, program).assembleKernel(scalars)))
    return failure();

  Workgroup workgroup(program, buffers);
  int64_t count =
      llvm::product_of(kernel.getGrid().value_or(ArrayRef<int64_t>()));
  for (int64_t index = 0; index < count; ++index)
    if (failed(workgroup.run(index)))
      return failure();
  return success();
}
