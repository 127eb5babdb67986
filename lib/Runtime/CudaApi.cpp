//===- CudaApi.cpp - Finds the CUDA entry points --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CudaApi.h"

#include "VendorLibrary.h"

#include <mutex>

using namespace llvm;
using namespace uoprt;

static cuda::Api api;

Expected<const cuda::Api &> cuda::loadApi() {
  static std::mutex mutex;
  static bool loaded = false;
  std::scoped_lock lock(mutex);
  if (loaded)
    return api;
  if (Error error = bindLibrary(
          "the CUDA driver", {"libcuda.so.1"}, api.init, api.getDevice,
          api.getName, api.getAttribute, api.retainContext, api.releaseContext,
          api.setContext, api.synchronize, api.allocate, api.free,
          api.copyToDevice, api.copyToHost, api.loadModule, api.unloadModule,
          api.getFunction, api.setFunctionAttribute, api.launch,
          api.createEvent, api.destroyEvent, api.recordEvent,
          api.getElapsedTime, api.getErrorString))
    return error;
  if (Error error = bindLibrary("NVRTC",
                                {"libnvrtc.so.13", "libnvrtc.so.12",
                                 "/usr/local/cuda/lib64/libnvrtc.so"},
                                api.createProgram, api.destroyProgram,
                                api.compileProgram, api.getLogSize, api.getLog,
                                api.getCubinSize, api.getCubin))
    return error;
  loaded = true;
  return api;
}

Error cuda::check(const char *name, int status) {
  if (status == 0)
    return Error::success();
  const char *text = nullptr;
  if (StringRef(name).starts_with("cu") &&
      api.getErrorString.call(status, &text) == 0)
    return createStringError("%s failed: %s", name, text);
  return createStringError("%s failed with status %d", name, status);
}
