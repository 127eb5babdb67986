//===- Prepare.h - Brings a function to the form that becomes stages ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// That form has no calls, globals, memrefs or signed types. What a function
// does to its arguments and to globals is told by attributes.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_PREPARE_H
#define UOP_PREPARE_H

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace mlir::uop {

/// On a result: the number of the argument that takes its value instead.
constexpr StringLiteral kUpdatesAttrName = "uop.updates";

/// On an argument that no caller gives, as it lasts from call to call: its
/// first value.
constexpr StringLiteral kInitialAttrName = "uop.initial";

/// Fails if the static extents of `type` come to more than an address space.
LogicalResult checkBytes(Location loc, ShapedType type);

/// Replaces each call by its callee's body, located at the call site.
LogicalResult inlineCalls(func::FuncOp function, SymbolTable &symbols);

/// Has the ops that write a tensor of a writable buffer name that buffer.
void resolveDestinations(func::FuncOp function);

/// Leaves `scf.for`, `scf.if` and `scf.while` as the only control flow, and has
/// loads and stores address buffers rather than views of them.
LogicalResult normalizeLoops(func::FuncOp function);

/// Moves the integers that a loop does not change out of it, and has it carry
/// an element that it alone updates as a scalar.
void hoistFromLoops(func::FuncOp function);

/// Replaces each memref and global by the tensors that it holds in turn.
LogicalResult replaceBuffers(func::FuncOp function, SymbolTable &symbols);

/// Has each result that is built in a `bufferization.writable` argument update
/// that argument.
void reuseWritableArguments(func::FuncOp function);

/// Makes all integers signless, and marks the arguments and results that were
/// unsigned.
void dropSigns(func::FuncOp function);

} // namespace mlir::uop

#endif // UOP_PREPARE_H
