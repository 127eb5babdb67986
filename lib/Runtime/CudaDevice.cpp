//===- CudaDevice.cpp - Runs kernels on an NVIDIA GPU ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CudaApi.h"
#include "uop/Runtime/Device.h"
#include "llvm/ADT/ScopeExit.h"

using namespace llvm;
using namespace uoprt;

using cuda::Handle;

namespace {
class CudaModule : public uoprt::Module {
public:
  CudaModule(const cuda::Api &api, Handle module) : api(api), module(module) {}
  ~CudaModule() override { api.unloadModule.call(module); }

  Error addKernel(const Kernel &kernel) {
    Handle function = nullptr;
    if (Error error = api.getFunction(&function, module, kernel.name.c_str()))
      return error;
    kernels.emplace_back(kernel, function);
    if (kernel.dynamicSharedBytes == 0)
      return Error::success();
    return api.setFunctionAttribute(
        function, cuda::kMaxDynamicSharedBytes,
        static_cast<int>(kernel.dynamicSharedBytes));
  }

  Error launch(unsigned position, ArrayRef<void *> buffers,
               ArrayRef<int64_t> scalars) override {
    const auto &[kernel, function] = kernels[position];
    SmallVector<const void *, 16> arguments;
    const auto *buffer = buffers.begin();
    const auto *scalar = scalars.begin();
    for (const Parameter &parameter : kernel.parameters)
      arguments.push_back(
          parameter.isScalar ? static_cast<const void *>(scalar++) : buffer++);
    return api.launch(function, kernel.grid[0], kernel.grid[1], kernel.grid[2],
                      kernel.block[0], kernel.block[1], kernel.block[2],
                      kernel.dynamicSharedBytes, /*stream=*/nullptr,
                      arguments.data(), /*extra=*/nullptr);
  }

private:
  const cuda::Api &api;
  Handle module;
  std::vector<std::pair<Kernel, Handle>> kernels;
};

class CudaDevice : public Device {
public:
  /// Takes over a reference to the primary context of `device`.
  CudaDevice(const cuda::Api &api, int device, int arch)
      : api(api), device(device), arch(arch) {}
  ~CudaDevice() override {
    for (Handle event : events)
      api.destroyEvent.call(event);
    api.releaseContext.call(device);
  }

  std::string getName() const override {
    std::array<char, 256> name = {};
    api.getName.call(name.data(), name.size() - 1, device);
    return name.data();
  }
  std::string getTarget() const override {
    return "cuda:sm_" + std::to_string(arch);
  }
  Expected<std::unique_ptr<uoprt::Module>>
  build(StringRef source, ArrayRef<Kernel> kernels) override;

  Expected<DeviceMemory> allocate(size_t bytes) override {
    void *memory = nullptr;
    if (Error error = api.allocate(&memory, std::max<size_t>(bytes, 1)))
      return error;
    return DeviceMemory(memory,
                        [this](void *memory) { api.free.call(memory); });
  }
  Error write(void *memory, ArrayRef<char> data) override {
    return api.copyToDevice(memory, data.data(), data.size());
  }
  Error read(const void *memory, MutableArrayRef<char> data) override {
    return data.empty() ? Error::success()
                        : api.copyToHost(data.data(), memory, data.size());
  }
  Error synchronize() override { return api.synchronize(); }
  Error time(function_ref<Error()> work,
             MutableArrayRef<double> microseconds) override;

private:
  Expected<std::string> compileToCubin(StringRef source);

  const cuda::Api &api;
  int device;
  int arch;
  std::vector<Handle> events;
};
} // namespace

/// Returns one of the outputs of an NVRTC program.
static Expected<std::string>
fetch(Handle program, const cuda::Function<Handle, size_t *> &getSize,
      const cuda::Function<Handle, char *> &getData) {
  size_t size = 0;
  if (Error error = getSize(program, &size))
    return error;
  std::string data(size, '\0');
  if (Error error = getData(program, data.data()))
    return error;
  return data;
}

Expected<std::string> CudaDevice::compileToCubin(StringRef source) {
  Handle program = nullptr;
  if (Error error = api.createProgram(&program, source.str().c_str(),
                                      "kernels.cu", 0, nullptr, nullptr))
    return error;
  scope_exit destroy([&] { api.destroyProgram.call(&program); });
  std::string architecture = "--gpu-architecture=sm_" + std::to_string(arch);
  const char *options[] = {architecture.c_str(), "--disable-warnings"};
  if (api.compileProgram.call(program, std::size(options), options) == 0)
    return fetch(program, api.getCubinSize, api.getCubin);
  Expected<std::string> log = fetch(program, api.getLogSize, api.getLog);
  if (!log)
    return log.takeError();
  return createStringError("NVRTC rejected the source:\n%s", log->c_str());
}

Expected<std::unique_ptr<uoprt::Module>>
CudaDevice::build(StringRef source, ArrayRef<Kernel> kernels) {
  Expected<std::string> cubin = compileToCubin(source);
  if (!cubin)
    return cubin.takeError();
  Handle handle = nullptr;
  if (Error error = api.loadModule(&handle, cubin->data()))
    return error;
  auto module = std::make_unique<CudaModule>(api, handle);
  for (const Kernel &kernel : kernels)
    if (Error error = module->addKernel(kernel))
      return error;
  return module;
}

Error CudaDevice::time(function_ref<Error()> work,
                       MutableArrayRef<double> microseconds) {
  while (events.size() <= microseconds.size()) {
    Handle event = nullptr;
    if (Error error = api.createEvent(&event, /*flags=*/0))
      return error;
    events.push_back(event);
  }
  // Each event follows a call. The first call is not timed: it keeps the GPU
  // busy while the next is being queued.
  for (Handle event : ArrayRef(events).take_front(microseconds.size() + 1)) {
    if (Error error = work())
      return error;
    if (Error error = api.recordEvent(event, /*stream=*/nullptr))
      return error;
  }
  if (Error error = synchronize())
    return error;
  for (auto [position, sample] : enumerate(microseconds)) {
    float milliseconds = 0;
    if (Error error = api.getElapsedTime(&milliseconds, events[position],
                                         events[position + 1]))
      return error;
    sample = milliseconds * 1000.0;
  }
  return Error::success();
}

Expected<std::unique_ptr<Device>> uoprt::openCudaDevice(unsigned index) {
  Expected<const cuda::Api &> api = cuda::loadApi();
  if (!api)
    return api.takeError();
  int ordinal = 0, major = 0, minor = 0;
  Handle context = nullptr;
  if (Error error = api->init(0))
    return error;
  if (Error error = api->getDevice(&ordinal, static_cast<int>(index)))
    return error;
  if (Error error =
          api->getAttribute(&major, cuda::kComputeCapabilityMajor, ordinal))
    return error;
  if (Error error =
          api->getAttribute(&minor, cuda::kComputeCapabilityMinor, ordinal))
    return error;
  if (Error error = api->retainContext(&context, ordinal))
    return error;
  auto device = std::make_unique<CudaDevice>(*api, ordinal, major * 10 + minor);
  if (Error error = api->setContext(context))
    return error;
  return device;
}
