// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Times the C API for bench_doors.py, which loads this as a library.

#include <stdlib.h>
#include <string.h>
#include <uop-c/UOp.h>

static UOpExecutable executable;
static UOpArray inputs[2], result;

static UOpArray place(UOpArray type, void *data) {
  type.data = data;
  return type;
}

/// Takes a program with static shapes, two inputs and one result.
bool load(const char *text, void *a, void *b, void *c) {
  static UOpProgram program;
  uopExecutableDestroy(executable);
  uopProgramDestroy(program);
  if (!uopErrorIsNull(uopProgramCompile(text, strlen(text), NULL, &program)))
    return false;
  inputs[0] = place(uopProgramGetInput(program, 0), a);
  inputs[1] = place(uopProgramGetInput(program, 1), b);
  result = place(uopProgramGetResult(program, 0), c);
  return uopErrorIsNull(uopExecutableLoad(program, "cpu", &executable));
}

void call(int count) {
  while (count-- != 0)
    if (!uopErrorIsNull(
            uopExecutableRun(executable, 2, inputs, 1, &result, NULL)))
      abort();
}
