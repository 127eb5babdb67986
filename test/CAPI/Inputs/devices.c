// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Runs on each of the devices named, and prints the LLVMs that are loaded.

#include "check.h"

int main(int argc, char **argv) {
  for (int device = 2; device != argc; ++device) {
    UOpExecutable scale = loadFile(argv[1], "scale", argv[device]);
    checkScale(scale, 1001, 3);
    uopExecutableDestroy(scale);
  }
  char line[4096];
  for (FILE *maps = fopen("/proc/self/maps", "r");
       fgets(line, sizeof(line), maps);)
    if (strstr(line, "libLLVM") || strstr(line, "libMLIR"))
      fputs(strrchr(line, '/') + 1, stdout);
}
