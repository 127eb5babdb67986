// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "check.h"

#include <cuda_runtime_api.h>

enum { kSize = 1 << 24 };

int main(int argc, char **argv) {
  UOpExecutable scale = loadFile(argv[1], "scale", "cuda");
  cudaStream_t stream;
  float *host, *device, factor = 2;
  size_t bytes = kSize * sizeof(float);
  REQUIRE(!cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  REQUIRE(!cudaMallocHost((void **)&host, bytes));
  REQUIRE(!cudaMalloc((void **)&device, 3 * bytes));
  int64_t size = kSize;
  // Aligned, misaligned, and with the result over the input.
  float *places[][2] = {{device, device + kSize},
                        {device + 1, device + kSize + 3},
                        {device, device + 4}};
  for (int turn = 0; turn != 3; ++turn) {
    for (int i = 0; i != kSize; ++i)
      host[i] = (float)(i % 1000 + turn);
    UOpArray inputs[] = {{UOpElementF32, 1, &size, NULL, places[turn][0]},
                         {UOpElementF32, 0, NULL, NULL, &factor}};
    UOpArray result = {UOpElementF32, 1, &size, NULL, places[turn][1]};
    // On any other stream, the kernel would run during the first copy.
    REQUIRE(!cudaMemcpyAsync(inputs[0].data, host, bytes, cudaMemcpyDefault,
                             stream));
    REQUIRE(!report(uopExecutableRun(scale, 2, inputs, 1, &result, stream)));
    REQUIRE(
        !cudaMemcpyAsync(host, result.data, bytes, cudaMemcpyDefault, stream));
    REQUIRE(!cudaStreamSynchronize(stream));
    for (int i = 0; i != kSize; ++i)
      REQUIRE(host[i] == (float)(i % 1000 + turn) * factor);
  }
  REQUIRE(!cudaStreamDestroy(stream));
  uopExecutableDestroy(scale);
}
