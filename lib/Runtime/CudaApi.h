//===- CudaApi.h - The CUDA entry points that we call ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Declaring them here, and finding them at run time, lets one build run on
// machines with and without CUDA.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_RUNTIME_CUDAAPI_H
#define UOP_LIB_RUNTIME_CUDAAPI_H

#include "llvm/Support/Error.h"

namespace uoprt::cuda {

/// A context, module, function, stream, event or NVRTC program.
using Handle = void *;

/// The values of `CUdevice_attribute` and `CUfunction_attribute` that we use.
constexpr int kComputeCapabilityMajor = 75;
constexpr int kComputeCapabilityMinor = 76;
constexpr int kMaxDynamicSharedBytes = 8;

/// Turns the status that the function `name` returned into an error.
llvm::Error check(const char *name, int status);

/// An entry point of the driver or of NVRTC.
template <typename... Parameters>
struct Function {
  const char *name;
  void *address = nullptr;

  /// Returns the bare status, for callers that cannot act on a failure.
  int call(Parameters... arguments) const {
    return reinterpret_cast<int (*)(Parameters...)>(address)(arguments...);
  }
  llvm::Error operator()(Parameters... arguments) const {
    return check(name, call(arguments...));
  }
};

/// A device address is a 64-bit integer, which is passed as a pointer is.
struct Api {
  Function<unsigned> init{"cuInit"};
  Function<int *, int> getDevice{"cuDeviceGet"};
  Function<char *, int, int> getName{"cuDeviceGetName"};
  Function<int *, int, int> getAttribute{"cuDeviceGetAttribute"};
  Function<Handle *, int> retainContext{"cuDevicePrimaryCtxRetain"};
  Function<int> releaseContext{"cuDevicePrimaryCtxRelease_v2"};
  Function<Handle> setContext{"cuCtxSetCurrent"};
  Function<> synchronize{"cuCtxSynchronize"};
  Function<void **, size_t> allocate{"cuMemAlloc_v2"};
  Function<void *> free{"cuMemFree_v2"};
  Function<void *, const void *, size_t> copyToDevice{"cuMemcpyHtoD_v2"};
  Function<void *, const void *, size_t> copyToHost{"cuMemcpyDtoH_v2"};
  Function<Handle *, const void *> loadModule{"cuModuleLoadData"};
  Function<Handle> unloadModule{"cuModuleUnload"};
  Function<Handle *, Handle, const char *> getFunction{"cuModuleGetFunction"};
  Function<Handle, int, int> setFunctionAttribute{"cuFuncSetAttribute"};
  Function<Handle, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
           unsigned, Handle, const void **, void **>
      launch{"cuLaunchKernel"};
  Function<Handle *, unsigned> createEvent{"cuEventCreate"};
  Function<Handle> destroyEvent{"cuEventDestroy_v2"};
  Function<Handle, Handle> recordEvent{"cuEventRecord"};
  Function<float *, Handle, Handle> getElapsedTime{"cuEventElapsedTime"};
  Function<int, const char **> getErrorString{"cuGetErrorString"};

  Function<Handle *, const char *, const char *, int, const char **,
           const char **>
      createProgram{"nvrtcCreateProgram"};
  Function<Handle *> destroyProgram{"nvrtcDestroyProgram"};
  Function<Handle, int, const char **> compileProgram{"nvrtcCompileProgram"};
  Function<Handle, size_t *> getLogSize{"nvrtcGetProgramLogSize"};
  Function<Handle, char *> getLog{"nvrtcGetProgramLog"};
  Function<Handle, size_t *> getCubinSize{"nvrtcGetCUBINSize"};
  Function<Handle, char *> getCubin{"nvrtcGetCUBIN"};
};

/// Opens the libraries on the first call.
llvm::Expected<const Api &> loadApi();

} // namespace uoprt::cuda

#endif // UOP_LIB_RUNTIME_CUDAAPI_H
