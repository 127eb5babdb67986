//===- OpenCLDevice.cpp - Runs kernels through OpenCL ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OpenCLApi.h"
#include "uop/Runtime/Device.h"

#include <map>

using namespace llvm;
using namespace uoprt;
using namespace uoprt::opencl;

namespace {
/// The address of its memory is a `cl_mem`.
class OpenCLDevice : public Device {
public:
  OpenCLDevice(const Api &api, DeviceInfo info, Owned<cl_context> context,
               Owned<cl_command_queue> queue)
      : api(api), info(std::move(info)), context(std::move(context)),
        queue(std::move(queue)) {}

  std::string getName() const override { return info.name; }
  std::string getTarget() const override { return info.target; }
  StringRef getLanguage() const override { return "OpenCL"; }
  Limits getLimits() const override { return info.limits; }
  bool computesIn(ElementType type) const override {
    return (type != ElementType::F16 || info.hasF16) &&
           (type != ElementType::F64 || info.hasF64);
  }
  /// OpenCL's drivers have caches of their own.
  Expected<std::unique_ptr<uoprt::Module>> build(const Program &program,
                                                 const CodeCache &) override;

  Sharing getSharing() const override { return Sharing::Allocations; }
  Expected<DeviceMemory> allocate(size_t bytes) override {
    auto buffer = api.clCreateBuffer.create(
        api.clReleaseMemObject, context.get(), CL_MEM_READ_WRITE,
        std::max<size_t>(bytes, 1), /*host=*/nullptr);
    if (!buffer)
      return buffer.takeError();
    return DeviceMemory(buffer->release(), [this](void *memory) {
      images.erase(static_cast<cl_mem>(memory));
      api.clReleaseMemObject.get()(static_cast<cl_mem>(memory));
    });
  }
  Error write(void *memory, ArrayRef<char> data) override {
    return transfer(api.clEnqueueWriteBuffer, memory, /*offset=*/0, data);
  }
  Error read(const void *memory, size_t offset,
             MutableArrayRef<char> data) override {
    return transfer(api.clEnqueueReadBuffer, memory, offset, data);
  }
  Error copy(void *to, const void *from, size_t bytes) override {
    return enqueue(api.clEnqueueCopyBuffer, getBuffer(from), getBuffer(to),
                   /*source offset=*/0, /*destination offset=*/0, bytes);
  }
  Error synchronize() override { return api.clFinish(queue.get()); }
  Error time(function_ref<Error()> work,
             MutableArrayRef<double> microseconds) override;

  Error launch(cl_kernel function, const Kernel &kernel, const Launch &launch);

private:
  static cl_mem getBuffer(const void *memory) {
    return static_cast<cl_mem>(const_cast<void *>(memory));
  }
  Error enqueue(const auto &command, auto... arguments) {
    cl_event event = nullptr;
    Error error = command(queue.get(), arguments..., /*waits=*/0, nullptr,
                          lastCommand ? &event : nullptr);
    if (lastCommand)
      lastCommand->reset(event);
    return error;
  }
  Error transfer(const auto &command, const void *memory, size_t offset,
                 auto data) {
    return enqueue(command, getBuffer(memory), /*blocking=*/CL_TRUE, offset,
                   data.size(), data.data());
  }
  Expected<cl_mem> getImage(cl_mem buffer, const Parameter &parameter);

  const Api &api;
  DeviceInfo info;
  Owned<cl_context> context;
  Owned<cl_command_queue> queue;
  /// The images of each buffer, by their size and type.
  using ImageKey = std::pair<std::array<int64_t, 2>, ElementType>;
  std::map<cl_mem, std::map<ImageKey, Owned<cl_mem>>> images;
  /// While a call is being timed, where the event of its last command goes.
  Owned<cl_event> *lastCommand = nullptr;
};

class OpenCLModule : public uoprt::Module {
public:
  explicit OpenCLModule(OpenCLDevice &device) : device(device) {}

  Error launch(const Launch &launch) override {
    const auto &[kernel, function] = kernels[launch.kernel];
    return device.launch(function.get(), *kernel, launch);
  }

  OpenCLDevice &device;
  std::vector<std::pair<const Kernel *, Owned<cl_kernel>>> kernels;
};
} // namespace

Expected<std::unique_ptr<uoprt::Module>>
OpenCLDevice::build(const Program &program, const CodeCache &) {
  auto module = std::make_unique<OpenCLModule>(*this);
  if (program.kernels.empty())
    return module;
  std::string source = program.getSource();
  const char *text = source.data();
  size_t size = source.size();
  auto built = api.clCreateProgramWithSource.create(
      api.clReleaseProgram, context.get(), 1, &text, &size);
  if (!built)
    return built.takeError();
  if (Error error =
          api.clBuildProgram(built->get(), 1, &info.id,
                             info.buildOptions.c_str(), nullptr, nullptr)) {
    auto getLog = std::bind_front(api.clGetProgramBuildInfo.get(), built->get(),
                                  info.id, CL_PROGRAM_BUILD_LOG);
    getLog(0, nullptr, &size);
    std::string log(size, '\0');
    getLog(size, log.data(), nullptr);
    return joinErrors(std::move(error), createStringError("%s", log.c_str()));
  }
  // Each kernel keeps the program alive.
  for (const Kernel &kernel : program.kernels) {
    auto function = api.clCreateKernel.create(api.clReleaseKernel, built->get(),
                                              kernel.name.c_str());
    if (!function)
      return function.takeError();
    module->kernels.emplace_back(&kernel, std::move(*function));
  }
  return module;
}

/// Returns an image that holds what `buffer` does at this point in the queue.
Expected<cl_mem> OpenCLDevice::getImage(cl_mem buffer,
                                        const Parameter &parameter) {
  std::array<size_t, 3> origin = {}, size = {1, 1, 1};
  llvm::copy(*parameter.image, size.begin());
  ImageKey key(*parameter.image, parameter.type);
  auto &known = images[buffer];
  if (!known.contains(key)) {
    cl_image_format format = {CL_RGBA, CL_FLOAT};
    if (parameter.type == ElementType::F16)
      format.image_channel_data_type = CL_HALF_FLOAT;
    cl_image_desc layout = {};
    layout.image_type = CL_MEM_OBJECT_IMAGE2D;
    layout.image_width = size[0];
    layout.image_height = size[1];
    layout.buffer = info.hasImageViews ? buffer : nullptr;
    auto image = api.clCreateImage.create(api.clReleaseMemObject, context.get(),
                                          CL_MEM_READ_ONLY, &format, &layout,
                                          /*host=*/nullptr);
    if (!image)
      return image.takeError();
    known.emplace(key, std::move(*image));
  }
  cl_mem image = known.at(key).get();
  if (!info.hasImageViews)
    if (Error error = enqueue(api.clEnqueueCopyBufferToImage, buffer, image,
                              /*offset=*/0, origin.data(), size.data()))
      return error;
  return image;
}

Error OpenCLDevice::launch(cl_kernel function, const Kernel &kernel,
                           const Launch &launch) {
  ArrayRef<void *> buffers = launch.buffers;
  ArrayRef<int64_t> scalars = launch.scalars;
  for (auto [position, parameter] : enumerate(kernel.parameters)) {
    if (parameter.kind != Parameter::Buffer) {
      // Local memory is a size with no value, and the size cannot be 0.
      const int64_t &word = scalars.consume_front();
      bool isLocal = parameter.kind == Parameter::Shared;
      size_t bytes =
          isLocal ? std::max<size_t>(word, 1) : getByteWidth(parameter.type);
      if (Error error = api.clSetKernelArg(function, position, bytes,
                                           isLocal ? nullptr : &word))
        return error;
      continue;
    }
    auto *memory = static_cast<cl_mem>(buffers.consume_front());
    if (parameter.image)
      if (Error error = getImage(memory, parameter).moveInto(memory))
        return error;
    if (Error error =
            api.clSetKernelArg(function, position, sizeof(cl_mem), &memory))
      return error;
  }
  std::array<size_t, 3> global, local;
  llvm::copy(launch.block, local.begin());
  std::ranges::transform(launch.grid, local, global.begin(), std::multiplies());
  return enqueue(api.clEnqueueNDRangeKernel, function, global.size(),
                 /*offset=*/nullptr, global.data(), local.data());
}

Error OpenCLDevice::time(function_ref<Error()> work,
                         MutableArrayRef<double> microseconds) {
  // A call lasts from the end of the one before. The first is not timed: it
  // keeps the device busy while the next is being queued.
  std::vector<Owned<cl_event>> events;
  while (events.size() <= microseconds.size()) {
    lastCommand = &events.emplace_back(nullptr, api.clReleaseEvent.get());
    Error error = work();
    lastCommand = nullptr;
    if (error)
      return error;
  }
  if (Error error = synchronize())
    return error;
  std::vector<cl_ulong> ends(events.size());
  for (auto [event, end] : zip_equal(events, ends))
    if (event)
      if (Error error =
              api.clGetEventProfilingInfo(event.get(), CL_PROFILING_COMMAND_END,
                                          sizeof(end), &end, nullptr))
        return error;
  for (auto [position, sample] : enumerate(microseconds))
    sample = static_cast<double>(ends[position + 1] - ends[position]) / 1000;
  return Error::success();
}

Expected<std::unique_ptr<Device>> uoprt::openOpenCLDevice(unsigned index) {
  Expected<const Api &> api = loadApi();
  if (!api)
    return api.takeError();
  Expected<DeviceInfo> info = findDevice(*api, index);
  if (!info)
    return info.takeError();
  auto context = api->clCreateContext.create(
      api->clReleaseContext, /*properties=*/nullptr, 1, &info->id,
      /*notify=*/nullptr, /*data=*/nullptr);
  if (!context)
    return context.takeError();
  auto queue = api->clCreateCommandQueue.create(api->clReleaseCommandQueue,
                                                context->get(), info->id,
                                                CL_QUEUE_PROFILING_ENABLE);
  if (!queue)
    return queue.takeError();
  return std::make_unique<OpenCLDevice>(*api, std::move(*info),
                                        std::move(*context), std::move(*queue));
}
