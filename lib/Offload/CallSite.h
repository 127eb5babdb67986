//===- CallSite.h - The body of an offloaded function ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The body calls `uoprtCall(key, blob, words)`. The blob is the device's name,
// a zero and the saved program, and the key is its hash. The words are:
//
//   for each input    its base address, offset, extents and strides
//   for each result   its address, bytes and extents, which the call fills in
//
// A scalar is a buffer of rank 0, and a complex number is one element.
// `uoprtAdopt(address, bytes)` makes a result a memref that its caller owns.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_OFFLOAD_CALLSITE_H
#define UOP_LIB_OFFLOAD_CALLSITE_H

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace mlir::uop {

/// Checks that the call can carry the arguments and results of `function`.
LogicalResult verifyCallable(func::FuncOp function);

/// Replaces the body of `function` by a call of the program in `blob`.
LogicalResult replaceByCall(func::FuncOp function, StringRef blob,
                            SymbolTable &symbols);

} // namespace mlir::uop

#endif // UOP_LIB_OFFLOAD_CALLSITE_H
