//===- Emit.h - Source and launch plans from the program form -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_EMIT_EMIT_H
#define UOP_EMIT_EMIT_H

#include "uop/Dialect/UOp/IR/UOp.h"
#include "uop/Runtime/Device.h"
#include "uop/Target/Target.h"

namespace mlir::func {
class FuncOp;
} // namespace mlir::func

namespace mlir::uop {

struct EmitOptions {
  /// Whether a C kernel hides its typed signature behind the fixed ABI,
  /// `void name(const unsigned long long *bufs, const long long *vals)`.
  bool wrapper = true;
  /// Whether C is for any compiler with GNU's extensions, not for Clang 22
  /// alone. Its kernels then have wrappers, and are local to their file.
  bool isPortable = false;
};

/// Returns the kernels of `module` in its target's language. They must be in
/// the form that `uop-legalize` leaves.
FailureOr<std::string> emitSource(ModuleOp module,
                                  const EmitOptions &options = {});

/// Whether a function of this name would clash with one of our languages, or
/// with what the printers define.
bool isReservedName(StringRef name);

/// Returns the limits of the least device that has `target`.
inline uoprt::Limits getLimits(const Target &target) {
  return {target.maxGrid, target.maxBlock, target.maxThreads,
          target.maxGlobalSize, target.sharedBytes};
}

/// Whether a kernel stores to `buffer`, one of its arguments.
bool isWritten(Value buffer);

/// Returns the message of a check at `loc`.
uoprt::Message describeCheck(Location loc, StringRef text, unsigned numValues);

struct HostProgram {
  uoprt::Program program;
  /// The op for each of the program's kernels.
  SmallVector<KernelOp> kernels;
};

/// Reads a host function. Its kernels may be at any stage, and get no source.
FailureOr<HostProgram> readHostFunction(func::FuncOp function);

/// Returns the program of a host function whose kernels are as `uop-legalize`
/// leaves them.
FailureOr<uoprt::Program> emitProgram(func::FuncOp function,
                                      const EmitOptions &options = {});

} // namespace mlir::uop

#endif // UOP_EMIT_EMIT_H
