//===- Invocation.cpp - Calls on arrays in host memory --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Invocation.h"
#include "uop/Runtime/Aosoa.h"

#include <chrono>

using namespace llvm;
using namespace uoprt;

/// Returns the type that `input` has on the device. One of the wrong rank is
/// refused by the call.
static ArrayType getDeviceType(const Array &input, const ValueType &wanted) {
  return {input.type.element, input.type.shape,
          input.type.shape.empty() ? 1 : wanted.lanes};
}

Error Invocation::upload(const Array &input, const ValueType &wanted) {
  Argument &argument =
      arguments.emplace_back(input.type.element, input.type.shape);
  if (wanted.isScalar) {
    argument.bits = static_cast<int64_t>(input.getBits(0));
    return Error::success();
  }
  ArrayType type = getDeviceType(input, wanted);
  if (Error error = device.allocate(type.getNumBytes())
                        .moveInto(inputMemory.emplace_back()))
    return error;
  argument.address = inputMemory.back().get();
  return writeRows(device, type, argument.address, input.bytes);
}

Error Invocation::call() {
  return executable.call(
      arguments,
      [&](unsigned position, const ArrayType &type) -> Expected<void *> {
        DeviceArray &result = results[position];
        if (result.memory && result.type.shape == type.shape)
          return result.memory.get();
        // Queued launches may still write the memory that this replaces.
        if (Error error = device.synchronize())
          return error;
        size_t bytes = type.getNumBytes();
        if (Error error = device.allocate(bytes).moveInto(result.memory))
          return error;
        result.type = type;
        if (bytes != 0)
          if (Error error = device.poison(result.memory.get(), bytes))
            return error;
        return result.memory.get();
      });
}

Expected<std::vector<Array>> Invocation::run() {
  const Program &program = executable.getProgram();
  for (auto [input, type] : zip_equal(inputs, program.inputs))
    if (Error error = upload(input, type))
      return error;
  Error called = call();
  if (Error error = joinErrors(executable.synchronize(), std::move(called)))
    return error;

  std::vector<Array> arrays;
  auto download = [&](const ArrayType &type, void *memory) -> Error {
    Array &array = arrays.emplace_back(ArrayType{type.element, type.shape});
    return readRows(device, type, memory, array.bytes);
  };
  for (const DeviceArray &result : results)
    if (Error error = download(result.type, result.memory.get()))
      return error;
  for (unsigned input : program.updatedInputs)
    if (Error error =
            download(getDeviceType(inputs[input], program.inputs[input]),
                     arguments[input].address))
      return error;
  return arrays;
}

Expected<double> Invocation::benchmark(double milliseconds) {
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
      if (Error error = device.time([&] { return call(); },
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
  if (Error error = executable.synchronize())
    return error;
  sort(samples);
  return samples[samples.size() / 2];
}
