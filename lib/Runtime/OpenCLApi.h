//===- OpenCLApi.h - The OpenCL entry points that we call -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// They are found at run time in the ICD loader, so that one build runs on
// machines with and without OpenCL.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_RUNTIME_OPENCLAPI_H
#define UOP_LIB_RUNTIME_OPENCLAPI_H

#include "uop/Runtime/Device.h"

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl_ext.h>

namespace uoprt::opencl {

/// Turns the status that the function `name` returned into an error.
llvm::Error check(const char *name, cl_int status);

/// Owns a reference to an OpenCL object.
template <typename Handle>
using Owned =
    std::unique_ptr<std::remove_pointer_t<Handle>, cl_int (*)(Handle)>;

template <typename Signature>
struct Function {
  const char *name;
  void *address = nullptr;

  Signature *get() const { return reinterpret_cast<Signature *>(address); }
  llvm::Error operator()(auto... arguments) const {
    return check(name, get()(arguments...));
  }
  /// Calls a function that makes an object, and gives its status last.
  template <typename Handle>
  llvm::Expected<Owned<Handle>> create(const Function<cl_int(Handle)> &release,
                                       auto... arguments) const {
    cl_int status = CL_SUCCESS;
    Handle handle = get()(arguments..., &status);
    if (llvm::Error error = check(name, status))
      return error;
    return Owned<Handle>(handle, release.get());
  }
};

#define UOP_OPENCL_FUNCTIONS(DO)                                               \
  DO(clBuildProgram)                                                           \
  DO(clCreateBuffer)                                                           \
  DO(clCreateCommandQueue)                                                     \
  DO(clCreateContext)                                                          \
  DO(clCreateImage)                                                            \
  DO(clCreateKernel)                                                           \
  DO(clCreateProgramWithSource)                                                \
  DO(clEnqueueCopyBuffer)                                                      \
  DO(clEnqueueCopyBufferToImage)                                               \
  DO(clEnqueueNDRangeKernel)                                                   \
  DO(clEnqueueReadBuffer)                                                      \
  DO(clEnqueueWriteBuffer)                                                     \
  DO(clFinish)                                                                 \
  DO(clGetDeviceIDs)                                                           \
  DO(clGetDeviceInfo)                                                          \
  DO(clGetEventProfilingInfo)                                                  \
  DO(clGetPlatformIDs)                                                         \
  DO(clGetProgramBuildInfo)                                                    \
  DO(clReleaseCommandQueue)                                                    \
  DO(clReleaseContext)                                                         \
  DO(clReleaseEvent)                                                           \
  DO(clReleaseKernel)                                                          \
  DO(clReleaseMemObject)                                                       \
  DO(clReleaseProgram)                                                         \
  DO(clSetKernelArg)

struct Api {
#define UOP_DECLARE(name) Function<decltype(::name)> name{#name};
  UOP_OPENCL_FUNCTIONS(UOP_DECLARE)
#undef UOP_DECLARE
};

/// Opens the ICD loader on the first call.
llvm::Expected<const Api &> loadApi();

/// What a device says of itself.
struct DeviceInfo {
  cl_device_id id;
  std::string name, target, buildOptions;
  /// Whether an image can share a buffer's memory.
  bool hasImageViews;
  bool hasF16, hasF64;
  Limits limits;
};

/// Describes a device. Those of all platforms are counted, the GPUs first.
llvm::Expected<DeviceInfo> findDevice(const Api &api, unsigned index);

} // namespace uoprt::opencl

#endif // UOP_LIB_RUNTIME_OPENCLAPI_H
