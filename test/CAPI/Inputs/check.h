// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What the tests of the C API share. A file is C.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uop-c/UOp.h>

#define REQUIRE(condition)                                                     \
  ((condition)                                                                 \
       ? (void)0                                                               \
       : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)))

/// Prints the error, and returns whether there was one.
static inline bool report(UOpError error) {
  bool isError = !uopErrorIsNull(error);
  if (isError)
    printf("failed: %s\n", uopErrorGetMessage(error));
  uopErrorDestroy(error);
  return isError;
}

static inline UOpProgram compileFile(const char *path, const char *entry,
                                     const char *device) {
  static _Thread_local char bytes[1 << 16];
  FILE *file = fopen(path, "rb");
  REQUIRE(file);
  size_t length = fread(bytes, 1, sizeof(bytes), file);
  fclose(file);
  UOpCompileOptions options = {.name = path, .device = device, .entry = entry};
  UOpProgram program;
  REQUIRE(!report(uopProgramCompile(bytes, length, &options, &program)));
  return program;
}

static inline UOpExecutable loadFile(const char *path, const char *entry,
                                     const char *device) {
  UOpProgram program = compileFile(path, entry, device);
  UOpExecutable executable;
  REQUIRE(!report(uopExecutableLoad(program, device, &executable)));
  uopProgramDestroy(program);
  return executable;
}

/// Calls `@scale` of functions.mlir on arrays in the host's memory.
static inline void checkScale(UOpExecutable scale, int64_t size, float factor) {
  float *x = malloc(2 * size * sizeof(float)), *y = x + size;
  for (int64_t i = 0; i != size; ++i)
    x[i] = (float)i;
  UOpArray inputs[] = {{UOpElementF32, 1, &size, NULL, x},
                       {UOpElementF32, 0, NULL, NULL, &factor}};
  UOpArray result = {UOpElementF32, 1, &size, NULL, y};
  REQUIRE(!report(uopExecutableRun(scale, 2, inputs, 1, &result, NULL)));
  for (int64_t i = 0; i != size; ++i)
    REQUIRE(y[i] == x[i] * factor);
  free(x);
}
