//===- Interpreter.h - Runs kernels without compiling them ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_INTERPRETER_INTERPRETER_H
#define UOP_INTERPRETER_INTERPRETER_H

#include "uop/Dialect/UOp/IR/UOp.h"
#include "llvm/ADT/BitVector.h"

namespace mlir::uop {

/// Which elements have been written, for each buffer that started undefined. An
/// empty vector stands for none, and a buffer with no entry is wholly defined.
using WrittenElements = DenseMap<void *, llvm::BitVector>;

/// A check or assert that did not hold.
struct Failure {
  Location location;
  StringRef message;
  SmallVector<int64_t, 2> values;
};

/// Runs one launch of `kernel`, at any stage between the kernel form and the
/// legal program form. `buffers` holds the buffer arguments' memory and
/// `scalars` the scalar arguments' bits, each in the kernel's order, and then
/// its run-time sizes. A shared argument counts as a scalar, which is ignored.
/// Returns the first failure, if any. A fault is reported as a diagnostic at
/// the op that made it.
FailureOr<std::optional<Failure>> interpret(KernelOp kernel,
                                            ArrayRef<void *> buffers,
                                            ArrayRef<int64_t> scalars,
                                            WrittenElements &written);

} // namespace mlir::uop

#endif // UOP_INTERPRETER_INTERPRETER_H
