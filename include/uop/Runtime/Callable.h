//===- Callable.h - Calls on arrays that a caller owns --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_CALLABLE_H
#define UOP_RUNTIME_CALLABLE_H

#include "uop/Runtime/Executable.h"
#include "uop/Runtime/View.h"

#include <mutex>

namespace uoprt {

/// Returns the array that is to take a result of `type`.
using ResultProvider = llvm::function_ref<llvm::Expected<View>(
    unsigned position, const ArrayType &type)>;

/// An executable for a host that has its own arrays, threads and GPU context.
/// Any number of threads may call it, and they take turns.
///
/// Kernels work on the caller's arrays where they can. One that is strided or
/// misaligned, or that overlaps what is written, goes through a copy.
class Callable {
public:
  /// Builds with the user's cache. `device` need not be selected. On CUDA and
  /// HIP, arrays lie on the GPU unless `takesHostArrays`.
  static llvm::Expected<std::unique_ptr<Callable>>
  build(std::shared_ptr<Device> device, Program program,
        bool takesHostArrays = false);
  ~Callable();

  const std::shared_ptr<Device> &getDevice() const { return device; }
  /// The constants are not for reading.
  const Program &getProgram() const { return executable->getProgram(); }

  /// Makes a call. On a GPU's arrays it is queued on `stream`, and is waited
  /// for only on request.
  llvm::Error call(llvm::ArrayRef<View> inputs, ResultProvider provide,
                   void *stream, bool waits);
  /// Waits for the calls so far, and returns the first check that failed.
  llvm::Error wait();

private:
  /// An input or a result.
  struct Slot : StridedArray {
    void *getAddress() const { return isCopied ? copy.get() : data; }
    ArrayType getDeviceType() const {
      return {type.element, type.shape, lanes};
    }

    /// As messages have it.
    std::string name;
    int64_t lanes = 1;
    bool isWritten = false, isCopied = false;
    /// Lasts from call to call.
    DeviceMemory copy;
    size_t capacity = 0;
  };

  Callable(std::shared_ptr<Device> device, Executable built,
           bool takesHostArrays);

  llvm::Error assign(Slot &slot, const View &view, ElementType wanted);
  llvm::Error place(Slot &slot, bool mustCopy);
  llvm::Error copyIn(const Slot &slot);
  llvm::Error copyOut(const Slot &slot);
  llvm::Error bindInputs(llvm::ArrayRef<View> views);
  llvm::Expected<void *> bindResult(Slot &slot, const ArrayType &type,
                                    const View &view);
  llvm::Error run(llvm::ArrayRef<View> views, ResultProvider provide,
                  bool waits);

  std::shared_ptr<Device> device;
  bool isGpu;
  std::mutex mutex;
  std::optional<Executable> executable;
  /// The inputs, and then the results.
  std::vector<Slot> slots;
  std::vector<Argument> arguments;
};

} // namespace uoprt

#endif // UOP_RUNTIME_CALLABLE_H
