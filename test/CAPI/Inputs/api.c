// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "check.h"

#include <pthread.h>

static const char *path;

static void print(const char *data, size_t length, void *file) {
  fwrite(data, 1, length, file);
}

static void describe(const char *saved) {
  UOpProgram program = compileFile(path, "scale", NULL);
  UOpArray x = uopProgramGetInput(program, 0);
  REQUIRE(uopProgramGetNumInputs(program) == 2);
  REQUIRE(uopProgramGetNumResults(program) == 1);
  REQUIRE(x.element == UOpElementF32 && x.rank == 1 && x.shape[0] == -1);
  REQUIRE(uopProgramGetInput(program, 1).rank == 0);
  REQUIRE(uopProgramGetResult(program, 0).rank == 1);
  REQUIRE(!uopProgramUpdatesInput(program, 0));
  // CHECK: void scale_0
  uopProgramPrintSource(program, print, stdout);
  // CHECK: @scale_0{{.*}}: {{.*}}split(
  uopProgramPrintSchedule(program, print, stdout);
  FILE *file = fopen(saved, "wb");
  uopProgramSave(program, print, file);
  fclose(file);
  uopProgramDestroy(program);

  UOpExecutable scale = loadFile(saved, NULL, NULL);
  checkScale(scale, 1000, 3);
  uopExecutableDestroy(scale);
  program = compileFile(path, "accumulate", NULL);
  REQUIRE(uopProgramUpdatesInput(program, 0));
  uopProgramDestroy(program);
}

static void *allocate(intptr_t position, UOpArray type, size_t bytes,
                      void *room) {
  REQUIRE(type.rank == 1 && type.shape[0] == 3 && bytes == 12);
  return room ? (float *)room + 3 * position : NULL;
}

static void callAndFail(void) {
  UOpExecutable both = loadFile(path, "both", NULL);
  float a[] = {7, 0, 8, 0, 9}, b[] = {4, 5, 6}, room[6];
  int64_t three = 3, two = 2;
  UOpArray inputs[] = {{UOpElementF32, 1, &three, &two, a},
                       {UOpElementF32, 1, &three, NULL, b}};
  REQUIRE(!report(
      uopExecutableRunWithAllocator(both, 2, inputs, allocate, room, NULL)));
  REQUIRE(memcmp(room, (float[]){11, 13, 15, 3, 3, 3}, sizeof(room)) == 0);

  // CHECK: failed: result {{[01]}} has no data
  report(uopExecutableRunWithAllocator(both, 2, inputs, allocate, NULL, NULL));
  // CHECK-NEXT: failed: both has 2 inputs, but was given 1
  report(uopExecutableRunWithAllocator(both, 1, inputs, allocate, room, NULL));
  UOpArray results[] = {{UOpElementF32, 1, &three, NULL, room},
                        {UOpElementF32, 1, &three, NULL, room + 2}};
  // CHECK-NEXT: failed: both has 2 results, but was given arrays for 1
  report(uopExecutableRun(both, 2, inputs, 1, results, NULL));
  // CHECK-NEXT: failed: result {{.}} and result {{.}} are both written, and
  // must not overlap
  report(uopExecutableRun(both, 2, inputs, 2, results, NULL));
  results[0].shape = &two;
  // CHECK-NEXT: failed: the array for result 0 is f32[2], but should be f32[3]
  report(uopExecutableRun(both, 2, inputs, 2, results, NULL));
  inputs[1].element = UOpElementI32;
  // CHECK-NEXT: failed: input 1 is i32[3], but should be f32[
  report(uopExecutableRun(both, 2, inputs, 2, results, NULL));
  inputs[1].element = 99;
  // CHECK-NEXT: failed: input 1 has an unknown element type
  report(uopExecutableRun(both, 2, inputs, 2, results, NULL));
  inputs[1] = (UOpArray){UOpElementF32, 1, &(int64_t){-1}, NULL, b};
  // CHECK-NEXT: failed: input 1 has the impossible type f32[-1]
  report(uopExecutableRun(both, 2, inputs, 2, results, NULL));
  uopExecutableDestroy(both);

  UOpExecutable divide = loadFile(path, "divide", NULL);
  int32_t numbers[] = {8, 4, 0, 1}, quotients[4];
  UOpArray array = {UOpElementI32, 1, &(int64_t){4}, NULL, numbers};
  UOpArray operands[] = {array, array};
  array.data = quotients;
  // CHECK-NEXT: failed: {{.*}}functions.mlir:{{[0-9]+}}:8: {{.*}}zero
  report(uopExecutableRun(divide, 2, operands, 1, &array, NULL));
  numbers[2] = 2;
  REQUIRE(!report(uopExecutableRun(divide, 2, operands, 1, &array, NULL)));
  REQUIRE(!report(uopExecutableWait(divide)) && quotients[2] == 1);
  uopExecutableDestroy(divide);
}

static void compileAndFail(void) {
  // The text has no zero after it.
  const char *text = "func.func @f() {\n  oops\n}and more";
  UOpProgram program;
  // CHECK-NEXT: failed: <input>:2:3: error: custom op 'oops' is unknown
  // CHECK-NEXT: {{^}}  oops
  report(uopProgramCompile(text, strlen(text) - 8, NULL, &program));
  UOpExecutable executable;
  // CHECK: failed: the program is null
  report(uopExecutableLoad(program, NULL, &executable));
  // CHECK-NEXT: failed: the executable is null
  report(uopExecutableRun(executable, 0, NULL, 0, NULL, NULL));
  uopExecutableDestroy(executable);
  uopProgramDestroy(program);

  text = "func.func @f() { return }";
  UOpCompileOptions options = {.target = "cuda:sm_90"};
  REQUIRE(!report(uopProgramCompile(text, strlen(text), &options, &program)));
  // CHECK-NEXT: failed: the device runs clang, not cuda:sm_90
  report(uopExecutableLoad(program, "cpu", &executable));
  // CHECK-NEXT: failed: unknown device 'abacus'
  report(uopExecutableLoad(program, "abacus", &executable));
  uopProgramDestroy(program);
}

static UOpExecutable shared;

static void *work(void *number) {
  UOpExecutable own = loadFile(path, "scale", NULL);
  for (int call = 0; call != 50; ++call) {
    checkScale(own, 100000 + call, (float)(intptr_t)number);
    checkScale(shared, 100000 + call, (float)(intptr_t)number);
  }
  uopExecutableDestroy(own);
  return NULL;
}

int main(int argc, char **argv) {
  path = argv[1];
  shared = loadFile(path, "scale", NULL);
  pthread_t threads[4];
  for (intptr_t number = 0; number != 4; ++number)
    pthread_create(&threads[number], NULL, work, (void *)number);
  for (int number = 0; number != 4; ++number)
    pthread_join(threads[number], NULL);
  uopExecutableDestroy(shared);
  describe(argv[2]);
  callAndFail();
  compileAndFail();
}
