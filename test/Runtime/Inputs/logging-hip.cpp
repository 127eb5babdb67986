// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Stands in for ROCm's runtime and hipRTC, and prints what they are asked. It
// is built against ROCm's headers, so the names and signatures are the real
// ones.

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>
#include <string>

hipError_t hipInit(unsigned) { return hipSuccess; }
const char *hipGetErrorString(hipError_t) { return "invalid device"; }
hipError_t hipSetDevice(int) { return hipSuccess; }
hipError_t hipGetDevice(int *device) {
  *device = 0;
  return hipSuccess;
}
hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
  if (device != 0)
    return hipErrorInvalidDevice;
  std::strcpy(properties->name, "Logger");
  std::strcpy(properties->gcnArchName, "gfx942:sramecc+:xnack-");
  properties->sharedMemPerBlock = 65536;
  properties->maxThreadsPerBlock = 1024;
  for (int dimension = 0; dimension != 3; ++dimension) {
    properties->maxThreadsDim[dimension] = 1024;
    properties->maxGridSize[dimension] = INT32_MAX;
  }
  return hipSuccess;
}
hipError_t hipDeviceSynchronize() { return hipSuccess; }
hipError_t hipStreamSynchronize(hipStream_t) { return hipSuccess; }
hipError_t hipMalloc(void **memory, size_t bytes) {
  *memory = std::malloc(bytes);
  return hipSuccess;
}
hipError_t hipFree(void *memory) {
  std::puts("free");
  std::free(memory);
  return hipSuccess;
}
hipError_t hipMemcpyHtoD(hipDeviceptr_t to, void *from, size_t bytes) {
  std::memcpy(to, from, bytes);
  return hipSuccess;
}
hipError_t hipMemcpyDtoH(void *to, hipDeviceptr_t from, size_t bytes) {
  std::memcpy(to, from, bytes);
  return hipSuccess;
}
hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t to, hipDeviceptr_t from,
                              size_t bytes, hipStream_t) {
  std::memcpy(to, from, bytes);
  return hipSuccess;
}
hipError_t hipModuleLoadData(hipModule_t *, const void *image) {
  std::printf("load %.35s\n", (const char *)image);
  return hipSuccess;
}
hipError_t hipModuleUnload(hipModule_t) {
  std::puts("unload");
  return hipSuccess;
}
hipError_t hipModuleGetFunction(hipFunction_t *, hipModule_t,
                                const char *name) {
  std::printf("find %s\n", name);
  return hipSuccess;
}
hipError_t hipModuleLaunchKernel(hipFunction_t, unsigned gridX, unsigned gridY,
                                 unsigned gridZ, unsigned blockX,
                                 unsigned blockY, unsigned blockZ,
                                 unsigned shared, hipStream_t, void **pointers,
                                 void **extra) {
  if (pointers || extra[0] != HIP_LAUNCH_PARAM_BUFFER_POINTER ||
      extra[2] != HIP_LAUNCH_PARAM_BUFFER_SIZE ||
      extra[4] != HIP_LAUNCH_PARAM_END)
    return hipErrorInvalidValue;
  struct Arguments {
    float x;
    float *data;
    short n;
    int size;
  } *arguments = (Arguments *)extra[1];
  std::printf(
      "launch (%u, %u, %u) (%u, %u, %u) %u with %g, %g, %d, %d in %zu\n", gridX,
      gridY, gridZ, blockX, blockY, blockZ, shared, arguments->x,
      *arguments->data, arguments->n, arguments->size, *(size_t *)extra[3]);
  return hipSuccess;
}
hipError_t hipEventCreateWithFlags(hipEvent_t *, unsigned) {
  return hipSuccess;
}
hipError_t hipEventDestroy(hipEvent_t) { return hipSuccess; }
hipError_t hipEventRecord(hipEvent_t, hipStream_t) { return hipSuccess; }
hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t, hipEvent_t) {
  *milliseconds = 0.25F;
  return hipSuccess;
}

// A program's code is its source.
struct _hiprtcProgram {
  std::string source;
};
static constexpr char kLog[] = "no such luck";

hiprtcResult hiprtcCreateProgram(hiprtcProgram *program, const char *source,
                                 const char *, int, const char **,
                                 const char **) {
  *program = new _hiprtcProgram{source};
  return HIPRTC_SUCCESS;
}
hiprtcResult hiprtcDestroyProgram(hiprtcProgram *program) {
  delete *program;
  return HIPRTC_SUCCESS;
}
hiprtcResult hiprtcCompileProgram(hiprtcProgram, int, const char **options) {
  std::printf("compile %s\n", options[0]);
  return std::getenv("REJECT") ? HIPRTC_ERROR_COMPILATION : HIPRTC_SUCCESS;
}
hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram, size_t *size) {
  *size = sizeof(kLog);
  return HIPRTC_SUCCESS;
}
hiprtcResult hiprtcGetProgramLog(hiprtcProgram, char *log) {
  std::strcpy(log, kLog);
  return HIPRTC_SUCCESS;
}
hiprtcResult hiprtcGetCodeSize(hiprtcProgram program, size_t *size) {
  *size = program->source.size();
  return HIPRTC_SUCCESS;
}
hiprtcResult hiprtcGetCode(hiprtcProgram program, char *code) {
  program->source.copy(code, program->source.size());
  return HIPRTC_SUCCESS;
}
