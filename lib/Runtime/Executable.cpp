//===- Executable.cpp - A program that is ready to be called --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Executable.h"

#include <chrono>

using namespace llvm;
using namespace uoprt;

Expected<Executable> Executable::load(Device &device, LaunchPlan plan,
                                      std::unique_ptr<Module> module) {
  Executable executable(device, std::move(plan), std::move(module));
  for (auto [position, slot] : enumerate(executable.plan.slots)) {
    if (!slot.isScalar)
      if (Error error = device.allocate(slot.type.getNumBytes())
                            .moveInto(executable.buffers[position]))
        return error;
    size_t bytes = slot.type.getNumBytes();
    if (Error error =
            bytes != 0 && is_contained(executable.plan.results, position)
                ? device.poison(executable.buffers[position].get(), bytes)
                : executable.fill(position, std::exchange(slot.constant, {})))
      return error;
  }
  return executable;
}

Error Executable::fill(unsigned slot, ArrayRef<char> data) {
  if (data.empty())
    return Error::success();
  if (!plan.slots[slot].isScalar)
    return device->write(buffers[slot].get(), data);
  std::memcpy(&scalars[slot], data.data(), data.size());
  return Error::success();
}

Error Executable::setInput(unsigned position, const Array &array) {
  return fill(plan.inputs[position], array.bytes);
}

Error Executable::call() {
  SmallVector<void *, 16> addresses;
  SmallVector<int64_t, 16> values;
  for (const Launch &launch : plan.launches) {
    addresses.clear();
    values.clear();
    for (unsigned slot : launch.slots) {
      if (plan.slots[slot].isScalar)
        values.push_back(scalars[slot]);
      else
        addresses.push_back(buffers[slot].get());
    }
    if (Error error = module->launch(launch.kernel, addresses, values))
      return error;
  }
  return Error::success();
}

Expected<Array> Executable::getResult(unsigned position) {
  unsigned slot = plan.results[position];
  Array array(plan.slots[slot].type);
  if (Error error = device->synchronize())
    return error;
  if (Error error = device->read(buffers[slot].get(), array.bytes))
    return error;
  return array;
}

Expected<double> Executable::benchmark(double milliseconds) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> samples;
  // Calls go in batches of about 2 ms, which keep a device's queue full.
  size_t batch = 1;
  auto sample = [&](double duration, size_t atLeast) -> Error {
    auto end =
        Clock::now() + std::chrono::duration<double, std::milli>(duration);
    samples.clear();
    while (samples.size() < atLeast || Clock::now() < end) {
      samples.resize(samples.size() + batch);
      if (Error error = device->time([&] { return call(); },
                                     MutableArrayRef(samples).take_back(batch)))
        return error;
      batch = static_cast<size_t>(std::clamp(2000 / samples.back(), 1.0, 64.0));
    }
    return Error::success();
  };
  if (Error error = sample(milliseconds / 4, 1))
    return error;
  if (Error error = sample(milliseconds * 3 / 4, 3))
    return error;
  sort(samples);
  return samples[samples.size() / 2];
}
