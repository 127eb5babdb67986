//===- Device.h - What runs kernels ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_DEVICE_H
#define UOP_RUNTIME_DEVICE_H

#include "uop/Runtime/CodeCache.h"
#include "uop/Runtime/Program.h"

#include <functional>
#include <memory>

namespace uoprt {

/// Owns an allocation in a device's address space.
using DeviceMemory = std::unique_ptr<void, std::function<void(void *)>>;

struct Launch {
  unsigned kernel;
  std::array<int64_t, 3> grid, block;
  /// The arguments of the `Buffer` parameters, and those of the others. A
  /// scalar's bits are the low ones of its word.
  llvm::SmallVector<void *, 4> buffers;
  llvm::SmallVector<int64_t, 2> scalars;
};

/// Returns the dynamic shared memory that `launch` needs, and calls `visit`
/// with the offset of each of the kernel's `Shared` parameters.
int64_t layOutSharedMemory(const Kernel &kernel, const Launch &launch,
                           llvm::function_ref<void(int64_t)> visit = {});

/// Launches that a device has prepared, and queues as one.
class Graph {
public:
  virtual ~Graph() = default;

  /// Gives one of the launches other arguments.
  virtual llvm::Error update(size_t position, const Launch &launch) = 0;
  virtual llvm::Error launch() = 0;
};

/// Kernels that have been built for a device. It must outlive its graphs.
class Module {
public:
  virtual ~Module() = default;

  /// Queues a launch that is not empty, and is within the device's limits.
  virtual llvm::Error launch(const Launch &launch) = 0;
  /// Returns a graph of `launches`, or null if that would gain nothing.
  virtual llvm::Expected<std::unique_ptr<Graph>>
  createGraph(llvm::ArrayRef<Launch> launches) {
    return nullptr;
  }
};

struct Limits {
  /// Returns the most that a size of this class may be.
  int64_t getMaxSize(SizeClass sizeClass) const;

  std::array<int64_t, 3> grid = {INT64_MAX, 1, 1};
  std::array<int64_t, 3> block = {1, 1, 1};
  int64_t threads = 1;
  /// The most threads that the whole grid may have along one dimension.
  int64_t globalSize = INT64_MAX;
  int64_t sharedBytes = 0;
};

/// How buffers that are never live together may share a device's memory.
enum class Sharing {
  /// At any offset, since its memory has addresses.
  Offsets,
  /// By taking turns with a whole allocation.
  Allocations,
  None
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
  /// Returns the language that it builds, as a program names it.
  virtual llvm::StringRef getLanguage() const = 0;
  virtual Limits getLimits() const = 0;
  virtual bool computesIn(ElementType type) const { return true; }
  /// Of several GPUs, the one that a thread last selected gets its work.
  virtual llvm::Error select() { return llvm::Error::success(); }
  /// Calls `work` with the device selected, and then gives the thread back the
  /// GPU that it had.
  virtual llvm::Error whileSelected(llvm::function_ref<llvm::Error()> work) {
    return work();
  }
  /// Has a GPU queue later work on a `CUstream` or `hipStream_t`, and do it
  /// after all earlier work. Null is the default stream.
  virtual llvm::Error setStream(void *stream) { return llvm::Error::success(); }
  /// Builds the kernels of `program`, which must outlive the module.
  virtual llvm::Expected<std::unique_ptr<Module>>
  build(const Program &program, const CodeCache &cache) = 0;

  /// Whether its memory is this process's own.
  virtual bool isHost() const { return false; }
  virtual Sharing getSharing() const { return Sharing::Offsets; }
  /// Returns memory that is aligned to at least 64 bytes.
  virtual llvm::Expected<DeviceMemory> allocate(size_t bytes) = 0;
  /// These three are never given 0 bytes.
  virtual llvm::Error write(void *memory, llvm::ArrayRef<char> data) = 0;
  virtual llvm::Error read(const void *memory, size_t offset,
                           llvm::MutableArrayRef<char> data) = 0;
  virtual llvm::Error copy(void *to, const void *from, size_t bytes) = 0;
  /// Fills memory that kernels must write, so that an element they miss shows.
  virtual llvm::Error poison(void *memory, size_t bytes) {
    return write(memory, std::vector<char>(bytes, '\xff'));
  }
  /// Waits for all launches, and returns the failure of any.
  virtual llvm::Error synchronize() = 0;
  /// Also waits for what others have queued on a GPU's streams.
  virtual llvm::Error synchronizeAll() { return synchronize(); }

  /// Calls `work` once for each of `microseconds`, and sets it to the time that
  /// the device took over the launches.
  virtual llvm::Error time(llvm::function_ref<llvm::Error()> work,
                           llvm::MutableArrayRef<double> microseconds) = 0;
};

/// Returns memory as `Device::allocate` does.
llvm::Expected<DeviceMemory> allocateOnHost(size_t bytes);

/// A device that computes in this process, and is done when a launch returns.
class HostDevice : public Device {
public:
  std::string getName() const override;
  std::string getTarget() const override { return "clang"; }
  llvm::StringRef getLanguage() const override { return "C"; }
  bool isHost() const override { return true; }
  llvm::Expected<DeviceMemory> allocate(size_t bytes) override {
    return allocateOnHost(bytes);
  }
  llvm::Error write(void *memory, llvm::ArrayRef<char> data) override;
  llvm::Error read(const void *memory, size_t offset,
                   llvm::MutableArrayRef<char> data) override;
  llvm::Error copy(void *to, const void *from, size_t bytes) override;
  llvm::Error synchronize() override { return llvm::Error::success(); }
  llvm::Error time(llvm::function_ref<llvm::Error()> work,
                   llvm::MutableArrayRef<double> microseconds) override;
};

/// Opens the CPU, with as many threads as `THREADS` and `CPU_COUNT` ask for.
/// All that a process opens share the threads of the first to run a kernel.
llvm::Expected<std::unique_ptr<Device>> openCpuDevice();

/// Loads NVIDIA's driver and NVRTC, and opens one of the visible GPUs.
llvm::Expected<std::unique_ptr<Device>> openCudaDevice(unsigned index);

/// Loads ROCm's HIP runtime and hipRTC, and opens one of the visible GPUs.
llvm::Expected<std::unique_ptr<Device>> openHipDevice(unsigned index);

/// Loads the ICD loader, and opens one of its devices. The GPUs come first.
llvm::Expected<std::unique_ptr<Device>> openOpenCLDevice(unsigned index);

/// Opens `cpu`, `cuda[:N]`, `hip[:N]` or `opencl[:N]`, but does not select it.
llvm::Expected<std::unique_ptr<Device>> findDevice(llvm::StringRef name);

/// Finds a device, and selects it.
llvm::Expected<std::unique_ptr<Device>> openDevice(llvm::StringRef name);

/// Opens in turn each device that this machine has.
void forEachDevice(
    llvm::function_ref<void(llvm::StringRef name, const Device &)> visit);

} // namespace uoprt

#endif // UOP_RUNTIME_DEVICE_H
