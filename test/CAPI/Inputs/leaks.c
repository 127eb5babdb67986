// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Repeats calls and compilations, and fails if the heap or the mappings grow.

#include "check.h"

#include <malloc.h>

typedef struct {
  long heapBytes, mappings;
} Usage;

static Usage measure(void) {
  struct mallinfo2 heap = mallinfo2();
  Usage usage = {(long)(heap.uordblks + heap.hblkhd), 0};
  FILE *maps = fopen("/proc/self/maps", "r");
  for (int next; (next = getc(maps)) != EOF;)
    usage.mappings += next == '\n';
  fclose(maps);
  return usage;
}

static const char *path;
static UOpExecutable scale;

static void call(int number) { checkScale(scale, 1 + number % 5000, 2); }

static void compile(int number) {
  UOpExecutable own = loadFile(path, "scale", "cpu");
  checkScale(own, 100, (float)number);
  uopExecutableDestroy(own);
  UOpCompileOptions options = {0};
  UOpProgram none;
  UOpError error = uopProgramCompile("oops", 4, &options, &none);
  REQUIRE(!uopErrorIsNull(error));
  uopErrorDestroy(error);
}

/// The first tenth fills what is made once. The rest may move what malloc keeps
/// in its caches, but no more.
static void repeat(const char *name, void (*step)(int), int count) {
  Usage before = {0};
  for (int number = 0; number != count; ++number) {
    if (number == count / 10)
      before = measure();
    step(number);
  }
  Usage after = measure();
  printf("%s: %ld bytes, %ld mappings\n", name,
         after.heapBytes - before.heapBytes, after.mappings - before.mappings);
  REQUIRE(after.heapBytes - before.heapBytes < 64 << 10);
  REQUIRE(after.mappings - before.mappings < 16);
}

int main(int argc, char **argv) {
  path = argv[1];
  scale = loadFile(path, "scale", "cpu");
  repeat("calls", call, 100000);
  repeat("compilations", compile, atoi(argv[2]));
  uopExecutableDestroy(scale);
}
