//===- Device.h - What runs kernels ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_DEVICE_H
#define UOP_RUNTIME_DEVICE_H

#include "uop/Runtime/LaunchPlan.h"

#include <functional>
#include <memory>

namespace uoprt {

/// Owns an allocation in a device's address space.
using DeviceMemory = std::unique_ptr<void, std::function<void(void *)>>;

/// Kernels that have been built for a device.
class Module {
public:
  virtual ~Module() = default;

  /// Queues one launch. `buffers` and `scalars` are each in the order of the
  /// kernel's parameters, and a scalar's bits are the low ones of its word.
  virtual llvm::Error launch(unsigned kernel, llvm::ArrayRef<void *> buffers,
                             llvm::ArrayRef<int64_t> scalars) = 0;
};

/// A device does what it is asked in order. It must outlive its memory and its
/// modules.
class Device {
public:
  virtual ~Device() = default;

  /// Returns what its maker calls the device.
  virtual std::string getName() const = 0;
  /// Returns the name of the target that suits the device best.
  virtual std::string getTarget() const = 0;
  virtual llvm::Expected<std::unique_ptr<Module>>
  build(llvm::StringRef source, llvm::ArrayRef<Kernel> kernels) = 0;

  /// Returns memory that is aligned to at least 64 bytes.
  virtual llvm::Expected<DeviceMemory> allocate(size_t bytes) = 0;
  virtual llvm::Error write(void *memory, llvm::ArrayRef<char> data) = 0;
  virtual llvm::Error read(const void *memory,
                           llvm::MutableArrayRef<char> data) = 0;
  /// Fills memory that kernels must write, so that an element they miss shows.
  virtual llvm::Error poison(void *memory, size_t bytes) {
    return write(memory, std::vector<char>(bytes, '\xff'));
  }
  /// Waits for all launches, and returns the failure of any.
  virtual llvm::Error synchronize() = 0;

  /// Calls `work` once for each of `microseconds`, and sets it to the time that
  /// the device took over the launches.
  virtual llvm::Error time(llvm::function_ref<llvm::Error()> work,
                           llvm::MutableArrayRef<double> microseconds) = 0;
};

/// A device that computes in this process, and is done when a launch returns.
class HostDevice : public Device {
public:
  std::string getName() const override;
  std::string getTarget() const override { return "clang"; }
  llvm::Expected<DeviceMemory> allocate(size_t bytes) override;
  llvm::Error write(void *memory, llvm::ArrayRef<char> data) override;
  llvm::Error read(const void *memory,
                   llvm::MutableArrayRef<char> data) override;
  llvm::Error synchronize() override { return llvm::Error::success(); }
  llvm::Error time(llvm::function_ref<llvm::Error()> work,
                   llvm::MutableArrayRef<double> microseconds) override;
};

/// Opens the CPU, with as many threads as `THREADS` and `CPU_COUNT` ask for.
llvm::Expected<std::unique_ptr<Device>> openCpuDevice();

/// Loads NVIDIA's driver and NVRTC, and opens one of the visible GPUs.
llvm::Expected<std::unique_ptr<Device>> openCudaDevice(unsigned index);

/// Loads the ICD loader, and opens one of its devices. The GPUs come first.
llvm::Expected<std::unique_ptr<Device>> openOpenCLDevice(unsigned index);

/// Opens `cpu`, `cuda[:N]` or `opencl[:N]`.
llvm::Expected<std::unique_ptr<Device>> openDevice(llvm::StringRef name);

/// Opens in turn each device that this machine has.
void forEachDevice(
    llvm::function_ref<void(llvm::StringRef name, const Device &)> visit);

} // namespace uoprt

#endif // UOP_RUNTIME_DEVICE_H
