//===- Executable.h - A program that is ready to be called ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_EXECUTABLE_H
#define UOP_RUNTIME_EXECUTABLE_H

#include "uop/Runtime/Device.h"

namespace uoprt {

/// A plan together with its kernels and all its buffers, on one device.
class Executable {
public:
  /// Allocates the buffers and fills the constants. Results start as all ones,
  /// which is NaN in each float type, so that an element left unwritten shows.
  static llvm::Expected<Executable> load(Device &device, LaunchPlan plan,
                                         std::unique_ptr<Module> module);

  const LaunchPlan &getPlan() const { return plan; }

  /// Sets an input to `array`, which must have its type.
  llvm::Error setInput(unsigned position, const Array &array);
  /// Queues all the launches.
  llvm::Error call();
  /// Waits for the device, and returns a result.
  llvm::Expected<Array> getResult(unsigned position);

  /// Warms up, calls the program for about `milliseconds`, and returns the
  /// median time of a call in microseconds.
  llvm::Expected<double> benchmark(double milliseconds);

private:
  Executable(Device &device, LaunchPlan plan, std::unique_ptr<Module> module)
      : device(&device), plan(std::move(plan)), module(std::move(module)),
        buffers(this->plan.slots.size()), scalars(this->plan.slots.size()) {}

  llvm::Error fill(unsigned slot, llvm::ArrayRef<char> data);

  Device *device;
  LaunchPlan plan;
  std::unique_ptr<Module> module;
  /// Each slot has an entry in one of these.
  std::vector<DeviceMemory> buffers;
  std::vector<int64_t> scalars;
};

} // namespace uoprt

#endif // UOP_RUNTIME_EXECUTABLE_H
