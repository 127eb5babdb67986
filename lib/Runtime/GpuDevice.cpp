//===- GpuDevice.cpp - What CUDA and HIP have in common -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GpuDevice.h"

#include "Batches.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace uoprt;
using namespace uoprt::gpu;

Arguments::Arguments(const Kernel &kernel, const Launch &launch)
    : sharedBytes(layOutSharedMemory(
          kernel, launch, [&](int64_t offset) { offsets.push_back(offset); })) {
  void *const *buffer = launch.buffers.data();
  const int64_t *scalar = launch.scalars.data(), *offset = offsets.data();
  for (const Parameter &parameter : kernel.parameters) {
    if (parameter.kind == Parameter::Buffer) {
      pointers.push_back(static_cast<const void *>(buffer++));
      continue;
    }
    pointers.push_back(parameter.kind == Parameter::Shared ? offset++ : scalar);
    ++scalar;
  }
}

GpuModule::~GpuModule() {
  for (Handle module : modules)
    api.unloadModule.call(module);
}

Error GpuModule::load(const std::string &code, ArrayRef<unsigned> kernels) {
  Handle module = nullptr;
  if (Error error = api.loadModule(&module, code.data()))
    return error;
  modules.push_back(module);
  for (unsigned kernel : kernels)
    if (Error error = api.getFunction(&functions[kernel], module,
                                      program.kernels[kernel].name.c_str()))
      return error;
  return Error::success();
}

Error GpuModule::queue(const Launch &launch, int64_t sharedBytes,
                       const void **pointers, void **extra) const {
  return api.launch(functions[launch.kernel], launch.grid[0], launch.grid[1],
                    launch.grid[2], launch.block[0], launch.block[1],
                    launch.block[2], sharedBytes, device.getStream(), pointers,
                    extra);
}

GpuDevice::~GpuDevice() {
  for (Handle event : events)
    api.destroyEvent.call(event);
}

Error GpuDevice::setStream(Handle next) {
  // This handle means another stream to each thread, in CUDA and in HIP.
  constexpr uintptr_t kPerThread = 2;
  std::thread::id thread = std::this_thread::get_id();
  if (next == stream && (reinterpret_cast<uintptr_t>(next) != kPerThread ||
                         thread == streamThread))
    return Error::success();
  stream = next;
  streamThread = thread;
  // The last stream may be gone by now, so no event can be recorded on it.
  return synchronizeAll();
}

/// Returns one of the compiler's outputs.
static Expected<std::string> fetch(Handle program,
                                   const Function<Handle, size_t *> &getSize,
                                   const Function<Handle, char *> &getData) {
  size_t size = 0;
  if (Error error = getSize(program, &size))
    return error;
  std::string data(size, '\0');
  if (Error error = getData(program, data.data()))
    return error;
  return data;
}

Expected<std::string> GpuDevice::compile(StringRef source) const {
  Handle program = nullptr;
  if (Error error = api.createProgram(&program, source.str().c_str(),
                                      "kernels.cu", 0, nullptr, nullptr))
    return error;
  scope_exit destroy([&] { api.destroyProgram.call(&program); });
  SmallVector<const char *> options;
  for (const std::string &option : description.compileOptions)
    options.push_back(option.c_str());
  if (api.compileProgram.call(program, static_cast<int>(options.size()),
                              options.data()) == 0)
    return fetch(program, api.getCodeSize, api.getCode);
  Expected<std::string> log = fetch(program, api.getLogSize, api.getLog);
  if (!log)
    return log.takeError();
  return createStringError("%s rejected the source:\n%s",
                           api.compileProgram.name, log->c_str());
}

Expected<std::unique_ptr<Module>> GpuDevice::build(const Program &program,
                                                   const CodeCache &cache) {
  std::string options = join(description.compileOptions, " ");
  auto batches = compileInBatches(
      program, cache,
      {.library = api.compileProgram.address,
       .options = options,
       .compile = [&](StringRef source) { return compile(source); }});
  if (!batches)
    return batches.takeError();
  std::unique_ptr<GpuModule> module = createModule(program);
  for (const Batch &batch : *batches)
    if (Error error = module->load(batch.code, batch.kernels))
      return error;
  return module;
}

Expected<DeviceMemory> GpuDevice::allocate(size_t bytes) {
  void *memory = nullptr;
  if (Error error = api.allocate(&memory, std::max<size_t>(bytes, 1)))
    return error;
  return DeviceMemory(memory, [this](void *memory) { api.free.call(memory); });
}

/// Copies from and to the host go on the default stream, which a non-blocking
/// stream neither follows nor leads.
Error GpuDevice::write(void *memory, ArrayRef<char> data) {
  if (stream)
    if (Error error = synchronize())
      return error;
  if (Error error = api.copyToDevice(memory, data.data(), data.size()))
    return error;
  return stream ? api.synchronizeStream(nullptr) : Error::success();
}

Error GpuDevice::read(const void *memory, size_t offset,
                      MutableArrayRef<char> data) {
  if (stream)
    if (Error error = synchronize())
      return error;
  return api.copyToHost(data.data(), static_cast<const char *>(memory) + offset,
                        data.size());
}

Error GpuDevice::copy(void *to, const void *from, size_t bytes) {
  return api.copyOnDevice(to, from, bytes, stream);
}

Error GpuDevice::time(function_ref<Error()> work,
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
    if (Error error = api.recordEvent(event, stream))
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
