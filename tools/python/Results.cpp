//===- Results.cpp - Memory for results, as Python's arrays ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Results.h"

using namespace uopc;

using uoprt::DeviceMemory;

/// `malloc` itself uses smaller blocks again.
static constexpr size_t kLeastKeptBytes = 64 << 10;

llvm::Expected<DeviceMemory> ResultMemory::allocate(size_t bytes) {
  if (!gpu && bytes < kLeastKeptBytes)
    return uoprt::allocateOnHost(bytes);
  DeviceMemory memory;
  {
    std::scoped_lock lock(mutex);
    auto reversed = llvm::reverse(kept);
    if (auto block = std::ranges::find(reversed, bytes, &Block::bytes);
        block != reversed.end()) {
      memory = std::move(block->memory);
      kept.erase(std::prev(block.base()));
    }
  }
  if (!memory)
    if (llvm::Error error =
            (gpu ? gpu->allocate(bytes) : uoprt::allocateOnHost(bytes))
                .moveInto(memory))
      return error;

  auto free = std::move(memory.get_deleter());
  if (gpu)
    return DeviceMemory(memory.release(), [free, gpu = gpu](void *address) {
      // Other streams may still be reading it.
      consumeError(gpu->whileSelected([&] {
        llvm::Error error = gpu->synchronizeAll();
        free(address);
        return error;
      }));
    });
  return DeviceMemory(memory.release(),
                      [free, bytes, owner = weak_from_this()](void *address) {
                        DeviceMemory memory(address, free);
                        if (std::shared_ptr<ResultMemory> alive = owner.lock())
                          alive->keep({bytes, std::move(memory)});
                      });
}

void ResultMemory::keep(Block block) {
  std::scoped_lock lock(mutex);
  kept.push_back(std::move(block));
  if (kept.size() > numKept)
    kept.erase(kept.begin());
}

Result::Result(const uoprt::ArrayType &type, dlpack::Device device,
               DeviceMemory memory)
    : element(type.element), memory(std::move(memory)),
      shape(uoprt::View::of(type, nullptr).shape), strides(shape.size(), 1) {
  for (size_t axis = shape.size(); axis > 1; --axis)
    strides[axis - 2] =
        strides[axis - 1] * std::max<int64_t>(shape[axis - 1], 1);
  managed.context = this;
  managed.deleter = [](dlpack::Managed *managed) {
    delete static_cast<Result *>(managed->context);
  };
  managed.tensor = {
      this->memory.get(),   device,       static_cast<int32_t>(shape.size()),
      getDataType(element), shape.data(), strides.data()};
}

nb::object Result::giveTo(const Framework &framework,
                          std::unique_ptr<Result> result) {
  if (framework.exchange) {
    void *object = nullptr;
    if (framework.exchange->toObject(&result.release()->managed, &object) != 0)
      throw nb::python_error();
    return nb::steal(static_cast<PyObject *>(object));
  }
  dlpack::Tensor tensor = result->managed.tensor;
  uoprt::ElementType element = result->element;
  nb::capsule owner(result.get(), [](void *result) noexcept {
    delete static_cast<Result *>(result);
  });
  llvm::SmallVector<size_t, 4> shape(llvm::ArrayRef(result.release()->shape));
  auto exportAs = [&]<typename Kind>(Kind) {
    return nb::ndarray<Kind>(tensor.data, shape.size(), shape.data(), owner,
                             tensor.strides, tensor.dtype,
                             tensor.device.device_type, tensor.device.device_id)
        .cast();
  };
  if (framework.wrap.is_none())
    return exportAs(nb::array_api());
  if (!framework.isNumPy)
    return framework.wrap(exportAs(nb::array_api()), getDtypeName(element));
  if (!isForeignToNumPy(element))
    return exportAs(nb::numpy());
  tensor.dtype.code = llvm::to_underlying(dlpack::Code::UInt);
  return framework.wrap(exportAs(nb::numpy()), getDtypeName(element));
}
