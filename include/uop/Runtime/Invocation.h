//===- Invocation.h - Calls on arrays in host memory ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_INVOCATION_H
#define UOP_RUNTIME_INVOCATION_H

#include "uop/Runtime/Executable.h"

namespace uoprt {

/// Holds the device's copies of a call's inputs and results.
class Invocation {
public:
  /// `executable` and `inputs` must outlive it.
  Invocation(Executable &executable, llvm::ArrayRef<Array> inputs)
      : executable(executable), device(executable.getDevice()), inputs(inputs),
        results(executable.getProgram().results.size()) {}

  /// Copies the inputs, makes the call, and returns the results followed by the
  /// updated inputs. Results start as all ones, which is NaN in each float
  /// type, so that an element left unwritten shows.
  llvm::Expected<std::vector<Array>> run();
  /// After `run`, warms up, calls the program for about `milliseconds`, and
  /// returns the median time of a call in microseconds.
  llvm::Expected<double> benchmark(double milliseconds);

  /// After `run`, queues the call again.
  llvm::Error call();

private:
  struct DeviceArray {
    ArrayType type;
    DeviceMemory memory;
  };

  llvm::Error upload(const Array &input, const ValueType &wanted);

  Executable &executable;
  Device &device;
  llvm::ArrayRef<Array> inputs;
  std::vector<Argument> arguments;
  std::vector<DeviceMemory> inputMemory;
  std::vector<DeviceArray> results;
};

} // namespace uoprt

#endif // UOP_RUNTIME_INVOCATION_H
