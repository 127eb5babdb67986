// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The stand-in for libcuda takes the host's memory, and any number as a stream.

#include "check.h"

int main(int argc, char **argv) {
  UOpExecutable chain = loadFile(argv[1], "chain", "cuda:1");
  _Alignas(16) float data[] = {2, 3};
  float scalar = 1;
  UOpArray inputs[] = {{UOpElementF32, 0, NULL, NULL, &scalar},
                       {UOpElementF32, 0, NULL, NULL, data}};
  puts("first");
  REQUIRE(!report(uopExecutableRun(chain, 2, inputs, 0, NULL, (void *)77)));
  puts("second");
  REQUIRE(!report(uopExecutableRun(chain, 2, inputs, 0, NULL, (void *)77)));
  REQUIRE(!report(uopExecutableWait(chain)));
  puts("misaligned");
  inputs[1].data = data + 1;
  REQUIRE(!report(uopExecutableRun(chain, 2, inputs, 0, NULL, (void *)88)));
  puts("end");
  uopExecutableDestroy(chain);
}
