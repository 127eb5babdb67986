//===- HipDevice.cpp - AMD's GPUs -----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GpuDevice.h"
#include "VendorLibrary.h"
#include "llvm/ADT/SmallString.h"

#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>

using namespace llvm;
using namespace uoprt;
using namespace uoprt::gpu;

namespace {
struct HipApi : Api {
  Function<unsigned> init;
  Function<int> getErrorString, setDevice;
  Function<int *> getDevice;
  Function<hipDeviceProp_t *, int> getProperties;
};

} // namespace

/// Is declared only if the header's function takes its parameters as ours does.
template <typename... Ours, typename Result, typename... Theirs>
  requires((sizeof(Ours) == sizeof(Theirs) &&
            std::is_pointer_v<Ours> == std::is_pointer_v<Theirs>) &&
           ...)
Function<Ours...> agree(Function<Ours...>, Result (*)(Theirs...));

static HipApi hip;

static const char *explain(int status) {
  return reinterpret_cast<decltype(&hipGetErrorString)>(
      hip.getErrorString.address)(static_cast<hipError_t>(status));
}

// The header may rename a function to the version that has its structures.
#define UOP_QUOTE(name) #name
#define UOP_BIND(member, name, explainer)                                      \
  (hip.member = decltype(agree(hip.member, &name)){UOP_QUOTE(name), explainer})

static Error loadLibraries() {
  if (Error error = bindLibrary(
          "the HIP runtime",
          {"libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5",
           "/opt/rocm/lib/libamdhip64.so"},
          UOP_BIND(init, hipInit, explain),
          UOP_BIND(getErrorString, hipGetErrorString, explain),
          UOP_BIND(setDevice, hipSetDevice, explain),
          UOP_BIND(getDevice, hipGetDevice, explain),
          UOP_BIND(getProperties, hipGetDeviceProperties, explain),
          UOP_BIND(synchronize, hipDeviceSynchronize, explain),
          UOP_BIND(synchronizeStream, hipStreamSynchronize, explain),
          UOP_BIND(allocate, hipMalloc, explain),
          UOP_BIND(free, hipFree, explain),
          UOP_BIND(copyToDevice, hipMemcpyHtoD, explain),
          UOP_BIND(copyToHost, hipMemcpyDtoH, explain),
          UOP_BIND(copyOnDevice, hipMemcpyDtoDAsync, explain),
          UOP_BIND(loadModule, hipModuleLoadData, explain),
          UOP_BIND(unloadModule, hipModuleUnload, explain),
          UOP_BIND(getFunction, hipModuleGetFunction, explain),
          UOP_BIND(launch, hipModuleLaunchKernel, explain),
          UOP_BIND(createEvent, hipEventCreateWithFlags, explain),
          UOP_BIND(destroyEvent, hipEventDestroy, explain),
          UOP_BIND(recordEvent, hipEventRecord, explain),
          UOP_BIND(getElapsedTime, hipEventElapsedTime, explain)))
    return error;
  // Early releases of ROCm 5 have hipRTC in the runtime's library.
  return bindLibrary("hipRTC",
                     {"libhiprtc.so.7", "libhiprtc.so.6", "libhiprtc.so.5",
                      "/opt/rocm/lib/libhiprtc.so", "libamdhip64.so.5"},
                     UOP_BIND(createProgram, hiprtcCreateProgram, nullptr),
                     UOP_BIND(destroyProgram, hiprtcDestroyProgram, nullptr),
                     UOP_BIND(compileProgram, hiprtcCompileProgram, nullptr),
                     UOP_BIND(getLogSize, hiprtcGetProgramLogSize, nullptr),
                     UOP_BIND(getLog, hiprtcGetProgramLog, nullptr),
                     UOP_BIND(getCodeSize, hiprtcGetCodeSize, nullptr),
                     UOP_BIND(getCode, hiprtcGetCode, nullptr));
}

namespace {
class HipModule : public GpuModule {
public:
  HipModule(GpuDevice &device, const Program &program)
      : GpuModule(hip, device, program) {}

  /// ROCm's header asks for the arguments in one block, each on its alignment.
  Error launch(const Launch &launch) override {
    const Kernel &kernel = program.kernels[launch.kernel];
    Arguments arguments(kernel, launch);
    SmallString<256> block;
    for (auto [parameter, value] :
         zip_equal(kernel.parameters, arguments.pointers)) {
      size_t bytes = parameter.kind == Parameter::Buffer ? sizeof(void *)
                     : parameter.kind == Parameter::Shared
                         ? sizeof(int)
                         : getByteWidth(parameter.type);
      block.resize(alignTo(block.size(), bytes));
      block += StringRef(static_cast<const char *>(value), bytes);
    }
    size_t size = block.size();
    void *extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, block.data(),
                     HIP_LAUNCH_PARAM_BUFFER_SIZE, &size, HIP_LAUNCH_PARAM_END};
    return queue(launch, arguments.sharedBytes, /*pointers=*/nullptr, extra);
  }
};

class HipDevice : public GpuDevice {
public:
  HipDevice(int ordinal, Description description)
      : GpuDevice(hip, std::move(description)), ordinal(ordinal) {}

  StringRef getLanguage() const override { return "HIP"; }
  Error select() override { return hip.setDevice(ordinal); }
  Error whileSelected(function_ref<Error()> work) override {
    int previous = 0;
    if (Error error = hip.getDevice(&previous))
      return error;
    if (Error error = select())
      return error;
    Error error = work();
    return joinErrors(std::move(error), hip.setDevice(previous));
  }

private:
  std::unique_ptr<GpuModule> createModule(const Program &program) override {
    return std::make_unique<HipModule>(*this, program);
  }

  int ordinal;
};
} // namespace

Expected<std::unique_ptr<Device>> uoprt::openHipDevice(unsigned index) {
  auto ordinal = static_cast<int>(index);
  hipDeviceProp_t properties = {};
  if (Error error = loadOnce<loadLibraries>())
    return error;
  if (Error error = hip.init(0))
    return error;
  if (Error error = hip.getProperties(&properties, ordinal))
    return error;

  Limits limits;
  llvm::copy(properties.maxGridSize, limits.grid.begin());
  llvm::copy(properties.maxThreadsDim, limits.block.begin());
  limits.threads = properties.maxThreadsPerBlock;
  limits.globalSize = UINT32_MAX;
  limits.sharedBytes = static_cast<int64_t>(properties.sharedMemPerBlock);
  // Features follow the name, as in `gfx942:sramecc+:xnack-`.
  std::string arch = properties.gcnArchName;
  return std::make_unique<HipDevice>(
      ordinal, Description{properties.name,
                           "amd:" + arch.substr(0, arch.find(':')),
                           limits,
                           {"--gpu-architecture=" + arch, "-O3", "-w"}});
}
