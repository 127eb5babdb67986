//===- Executable.h - A program on a device -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_EXECUTABLE_H
#define UOP_RUNTIME_EXECUTABLE_H

#include "uop/Runtime/Device.h"
#include "llvm/Support/FormatVariadic.h"

namespace uoprt {

/// One input of a call: a buffer in the device's memory, or a scalar. A buffer
/// has the layout that the program's type for it says.
struct Argument {
  ElementType element;
  llvm::ArrayRef<int64_t> shape;
  void *address = nullptr;
  /// A scalar's bits are the low ones.
  int64_t bits = 0;
};

/// Returns an error that blames the arguments of a call.
llvm::Error rejectArgument(const char *format, const auto &...values) {
  return llvm::createStringError(
      std::make_error_code(std::errc::invalid_argument),
      llvm::formatv(format, values...));
}

/// Returns device memory for a result. It stays the caller's.
using ResultAllocator = llvm::function_ref<llvm::Expected<void *>(
    unsigned position, const ArrayType &type)>;

/// A program whose kernels are built. One thread may use it at a time.
class Executable {
public:
  /// Checks that `device` can run `program`, and builds it. Sizes above the
  /// device's maximum are lowered to it.
  static llvm::Expected<Executable> build(Device &device, Program program,
                                          const CodeCache &cache);
  Executable(Executable &&) noexcept;
  ~Executable();

  Device &getDevice() const;
  /// Its constants lose their bytes at the first call.
  const Program &getProgram() const;

  /// Queues the program's work, and waits only where host code reads a buffer.
  /// A call with the shapes and scalars of the one before allocates nothing.
  llvm::Error call(llvm::ArrayRef<Argument> inputs, ResultAllocator allocate);
  /// Waits for the calls so far, and returns the first check that failed in
  /// them. Later calls start afresh.
  llvm::Error synchronize();
  /// Has the calls that `work` makes wait for each launch, and gives `record`
  /// the microseconds that it took.
  llvm::Error
  timeLaunches(llvm::function_ref<llvm::Error()> work,
               llvm::function_ref<void(const Launch &, double)> record);

  /// Returns the launches in the last call.
  size_t getNumLaunches() const;

  struct State;

private:
  explicit Executable(std::unique_ptr<State> state);

  std::unique_ptr<State> state;
};

/// Fails unless `device` has the language and the types of `program`.
llvm::Error checkSupport(const Device &device, const Program &program);

/// Each of these fails unless `program` has so many.
llvm::Error checkNumInputs(const Program &program, size_t count);
llvm::Error checkNumResults(const Program &program, size_t count);

/// Lowers each size of `program` to the device's maximum, if it is above that.
void limitSizes(const Device &device, Program &program);

} // namespace uoprt

#endif // UOP_RUNTIME_EXECUTABLE_H
