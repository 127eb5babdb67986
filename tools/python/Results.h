//===- Results.h - Memory for results, as Python's arrays -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_TOOLS_PYTHON_RESULTS_H
#define UOP_TOOLS_PYTHON_RESULTS_H

#include "Arrays.h"

#include "uop/Runtime/Device.h"

#include <mutex>

namespace uopc {

/// Gives out the memory of a function's results, which may outlive it. Nothing
/// here needs the GIL.
class ResultMemory : public std::enable_shared_from_this<ResultMemory> {
public:
  /// With no `gpu` the memory is the host's, and up to `numKept` large blocks
  /// are used again: to fault fresh pages in can take longer than the kernel.
  ResultMemory(std::shared_ptr<uoprt::Device> gpu, size_t numKept)
      : gpu(std::move(gpu)), numKept(numKept) {}

  /// A GPU must be selected.
  llvm::Expected<uoprt::DeviceMemory> allocate(size_t bytes);

private:
  struct Block {
    size_t bytes;
    uoprt::DeviceMemory memory;
  };

  void keep(Block block);

  std::shared_ptr<uoprt::Device> gpu;
  size_t numKept;
  std::mutex mutex;
  /// The oldest is first.
  std::vector<Block> kept;
};

/// A row-major array that owns its memory.
class Result {
public:
  Result(const uoprt::ArrayType &type, dlpack::Device device,
         uoprt::DeviceMemory memory);

  /// Returns an array of `framework` that owns the result.
  static nb::object giveTo(const Framework &framework,
                           std::unique_ptr<Result> result);

private:
  uoprt::ElementType element;
  uoprt::DeviceMemory memory;
  llvm::SmallVector<int64_t, 4> shape, strides;
  dlpack::Managed managed;
};

} // namespace uopc

#endif // UOP_TOOLS_PYTHON_RESULTS_H
