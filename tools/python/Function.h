//===- Function.h - A compiled function that Python calls -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_TOOLS_PYTHON_FUNCTION_H
#define UOP_TOOLS_PYTHON_FUNCTION_H

#include "Results.h"

#include "uop/Runtime/Callable.h"

namespace uopc {

/// These become the Python exceptions of their names.
struct CompileError : std::runtime_error {
  using runtime_error::runtime_error;
};
struct RunError : std::runtime_error {
  using runtime_error::runtime_error;
};

class Function {
public:
  Function(std::unique_ptr<uoprt::Callable> callable, std::string device,
           std::string schedule);

  /// `out` is None, an array, or a tuple with an array for each result.
  nb::object call(const nb::args &inputs, nb::handle out);

  const uoprt::Program &getProgram() const { return callable->getProgram(); }

  const std::string device, schedule;

private:
  class Call;

  std::unique_ptr<uoprt::Callable> callable;
  /// Where its arrays lie.
  dlpack::Device place;
  std::shared_ptr<ResultMemory> memory;
};

} // namespace uopc

#endif // UOP_TOOLS_PYTHON_FUNCTION_H
