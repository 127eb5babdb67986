//===- GpuDevice.h - What CUDA and HIP have in common ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_RUNTIME_GPUDEVICE_H
#define UOP_LIB_RUNTIME_GPUDEVICE_H

#include "uop/Runtime/Device.h"

#include <thread>

namespace uoprt::gpu {

/// A context, module, function, stream, event, graph or program being compiled.
using Handle = void *;

/// Returns the vendor's text for a status, or null.
using Explainer = const char *(*)(int status);

/// An entry point of a driver or of its compiler.
template <typename... Parameters>
struct Function {
  /// Returns the bare status, for callers that cannot act on a failure.
  int call(Parameters... arguments) const {
    return reinterpret_cast<int (*)(Parameters...)>(address)(arguments...);
  }
  llvm::Error operator()(Parameters... arguments) const {
    int status = call(arguments...);
    if (status == 0)
      return llvm::Error::success();
    if (const char *text = explain ? explain(status) : nullptr)
      return llvm::createStringError("%s failed: %s", name, text);
    return llvm::createStringError("%s failed with status %d", name, status);
  }

  const char *name = nullptr;
  Explainer explain = nullptr;
  void *address = nullptr;
};

/// CUDA's device addresses are 64-bit integers, which are passed as pointers.
struct Api {
  Function<> synchronize;
  Function<Handle> synchronizeStream;
  Function<void **, size_t> allocate;
  Function<void *> free;
  Function<void *, const void *, size_t> copyToDevice, copyToHost;
  Function<void *, const void *, size_t, Handle> copyOnDevice;
  Function<Handle *, const void *> loadModule;
  Function<Handle> unloadModule;
  Function<Handle *, Handle, const char *> getFunction;
  Function<Handle, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
           unsigned, Handle, const void **, void **>
      launch;
  Function<Handle *, unsigned> createEvent;
  Function<Handle> destroyEvent;
  Function<Handle, Handle> recordEvent;
  Function<float *, Handle, Handle> getElapsedTime;

  Function<Handle *, const char *, const char *, int, const char **,
           const char **>
      createProgram;
  Function<Handle *> destroyProgram;
  Function<Handle, int, const char **> compileProgram;
  Function<Handle, size_t *> getLogSize, getCodeSize;
  Function<Handle, char *> getLog, getCode;
};

/// A launch's arguments as a driver takes them. A `Shared` parameter is an
/// `int`, its offset in the dynamic shared memory.
struct Arguments {
  Arguments(const Kernel &kernel, const Launch &launch);
  Arguments(const Arguments &) = delete;

  llvm::SmallVector<int64_t, 4> offsets;
  llvm::SmallVector<const void *, 16> pointers;
  int64_t sharedBytes;
};

class GpuDevice;

/// The kernels of a program, in one or more of the driver's modules.
class GpuModule : public Module {
public:
  GpuModule(const Api &api, GpuDevice &device, const Program &program)
      : device(device), program(program), functions(program.kernels.size()),
        api(api) {}
  ~GpuModule() override;

  llvm::Error load(const std::string &code, llvm::ArrayRef<unsigned> kernels);

protected:
  llvm::Error queue(const Launch &launch, int64_t sharedBytes,
                    const void **pointers, void **extra) const;

  GpuDevice &device;
  const Program &program;
  std::vector<Handle> functions;

private:
  const Api &api;
  std::vector<Handle> modules;
};

/// What a GPU says of itself, and how to compile for it.
struct Description {
  std::string name, target;
  Limits limits;
  std::vector<std::string> compileOptions;
};

class GpuDevice : public Device {
public:
  GpuDevice(const Api &api, Description description)
      : api(api), description(std::move(description)) {}
  ~GpuDevice() override;

  std::string getName() const override { return description.name; }
  std::string getTarget() const override { return description.target; }
  Limits getLimits() const override { return description.limits; }
  llvm::Error setStream(Handle next) override;
  Handle getStream() const { return stream; }
  llvm::Expected<std::unique_ptr<Module>>
  build(const Program &program, const CodeCache &cache) override;

  llvm::Expected<DeviceMemory> allocate(size_t bytes) override;
  llvm::Error write(void *memory, llvm::ArrayRef<char> data) override;
  llvm::Error read(const void *memory, size_t offset,
                   llvm::MutableArrayRef<char> data) override;
  llvm::Error copy(void *to, const void *from, size_t bytes) override;
  llvm::Error synchronize() override {
    return stream ? api.synchronizeStream(stream) : synchronizeAll();
  }
  llvm::Error synchronizeAll() override { return api.synchronize(); }
  llvm::Error time(llvm::function_ref<llvm::Error()> work,
                   llvm::MutableArrayRef<double> microseconds) override;

protected:
  virtual std::unique_ptr<GpuModule> createModule(const Program &program) = 0;

private:
  llvm::Expected<std::string> compile(llvm::StringRef source) const;

  const Api &api;
  Description description;
  std::vector<Handle> events;
  Handle stream = nullptr;
  std::thread::id streamThread;
};

} // namespace uoprt::gpu

#endif // UOP_LIB_RUNTIME_GPUDEVICE_H
