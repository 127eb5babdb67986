// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Calls standalone CUDA over stand-ins for the runtime's functions, which print
// what they are asked. It is built against NVIDIA's header.

#include "load.h"

#include <cstdio>
#include <cstring>
#include <cuda.h>

static auto *const kStream = reinterpret_cast<cudaStream_t>(8);

cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t bytes,
                            cudaMemcpyKind, cudaStream_t) {
  std::memcpy(to, from, bytes);
  return cudaSuccess;
}
cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
  std::printf("wait%s\n", stream == kStream ? "" : " elsewhere");
  return cudaSuccess;
}
cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *, const void *) {
  std::puts("load a kernel");
  return cudaSuccess;
}
cudaError_t
cudaGetDriverEntryPointByVersion(const char *, void **function, unsigned,
                                 unsigned long long,
                                 cudaDriverEntryPointQueryResult *) {
  *function = reinterpret_cast<void *>(cuTensorMapEncodeTiled);
  return cudaSuccess;
}
cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *launch, const void *,
                                void **arguments) {
  std::printf("launch %u of %u%s: %g %d %d\n", launch->gridDim.x,
              launch->blockDim.x, launch->stream == kStream ? "" : " elsewhere",
              *static_cast<float *>(arguments[0]),
              *static_cast<short *>(arguments[2]),
              *static_cast<int *>(arguments[4]));
  return cudaSuccess;
}

int main() {
  alignas(16) static char memory[4096];
  alignas(16) static float data[2];
  load_workspace workspace = {};
  auto report = [](int status) { std::puts(status ? load_error() : "ok"); };
  report(load(1, data, 1, data, 1, &workspace, kStream));
  report(load_open(&workspace, memory, 100, kStream));
  report(load_open(&workspace, memory, load_workspace_bytes(-3, 70), kStream));
  report(load(1.5, data, -3, data, 70, &workspace, kStream));
  report(load(1.5, data, -3, nullptr, 0, &workspace, kStream));
  report(load(1.5, data + 1, -3, data, 70, &workspace, kStream));
  report(load_finish(&workspace, kStream));
  load_close(&workspace);
}
