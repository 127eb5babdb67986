// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Stands in for libcuda, and prints what it is asked. It is built against
// NVIDIA's header, so the names and signatures are the real ones.

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cuda.h>

static CUresult done() { return CUDA_SUCCESS; }

CUresult cuInit(unsigned) {
  return std::getenv("NO_GPU") ? CUDA_ERROR_NO_DEVICE : done();
}
CUresult cuGetErrorString(CUresult, const char **text) {
  *text = "no device";
  return done();
}
CUresult cuDeviceGet(CUdevice *device, int ordinal) {
  *device = ordinal;
  return ordinal < 2 ? done() : CUDA_ERROR_INVALID_DEVICE;
}
CUresult cuDeviceGetName(char *name, int size, CUdevice device) {
  std::snprintf(name, size, "Logger %d", device);
  return done();
}
CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute name, CUdevice) {
  *value = name == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR   ? 9
           : name == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR ? 0
                                                                  : -1;
  return done();
}
CUresult cuDevicePrimaryCtxRetain(CUcontext *, CUdevice) { return done(); }
CUresult cuDevicePrimaryCtxRelease(CUdevice) {
  std::puts("release");
  return done();
}
CUresult cuCtxSetCurrent(CUcontext) { return done(); }
CUresult cuCtxSynchronize() { return done(); }
CUresult cuMemAlloc(CUdeviceptr *memory, size_t bytes) {
  *memory = (CUdeviceptr)std::malloc(bytes);
  return done();
}
CUresult cuMemFree(CUdeviceptr memory) {
  std::puts("free");
  std::free((void *)memory);
  return done();
}
CUresult cuMemcpyHtoD(CUdeviceptr to, const void *from, size_t bytes) {
  std::memcpy((void *)to, from, bytes);
  return done();
}
CUresult cuMemcpyDtoH(void *to, CUdeviceptr from, size_t bytes) {
  std::memcpy(to, (void *)from, bytes);
  return done();
}
CUresult cuModuleLoadData(CUmodule *, const void *image) {
  std::printf("load %.3s\n", (const char *)image + 1);
  return done();
}
CUresult cuModuleUnload(CUmodule) {
  std::puts("unload");
  return done();
}
CUresult cuModuleGetFunction(CUfunction *, CUmodule, const char *name) {
  std::printf("find %s\n", name);
  return done();
}
CUresult cuFuncSetAttribute(CUfunction, CUfunction_attribute name, int value) {
  if (name == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES)
    std::printf("allow %d\n", value);
  return done();
}
CUresult cuLaunchKernel(CUfunction, unsigned gridX, unsigned gridY,
                        unsigned gridZ, unsigned blockX, unsigned blockY,
                        unsigned blockZ, unsigned shared, CUstream,
                        void **arguments, void **) {
  std::printf("launch (%u, %u, %u) (%u, %u, %u) %u with %g, %g, %d\n", gridX,
              gridY, gridZ, blockX, blockY, blockZ, shared,
              *(float *)arguments[0], **(float **)arguments[1],
              *(short *)arguments[2]);
  return done();
}
CUresult cuEventCreate(CUevent *, unsigned) { return done(); }
CUresult cuEventDestroy(CUevent) { return done(); }
CUresult cuEventRecord(CUevent, CUstream) { return done(); }
// NVRTC asks for this, to reach the driver's cache.
CUresult cuGetExportTable(const void **, const CUuuid *) {
  return CUDA_ERROR_NOT_SUPPORTED;
}
// CUDA 13's header renames this, but drivers export the first name too.
#undef cuEventElapsedTime
extern "C" CUresult cuEventElapsedTime(float *milliseconds, CUevent, CUevent) {
  *milliseconds = 0.25F;
  return done();
}
