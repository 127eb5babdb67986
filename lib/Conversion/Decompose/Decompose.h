//===- Decompose.h - The parts of uop-decompose ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_CONVERSION_DECOMPOSE_DECOMPOSE_H
#define UOP_LIB_CONVERSION_DECOMPOSE_DECOMPOSE_H

#include "TensorBuilder.h"
#include "uop/Dialect/TMTensor/TMTensor.h"

namespace mlir::uop {

// Each `decompose` returns what replaces the op's results. With `manyThreads`
// it does more work, so as to have a thread for each element.
Values decompose(TensorBuilder &builder, tm_tensor::AttentionOp op);
Values decompose(TensorBuilder &builder, tm_tensor::ScanOp op,
                 bool manyThreads);
Values decompose(TensorBuilder &builder, tm_tensor::ScatterOp op,
                 bool manyThreads);
Values decompose(TensorBuilder &builder, tm_tensor::SortOp op,
                 bool manyThreads);
Values decompose(TensorBuilder &builder, tm_tensor::TopkOp op,
                 bool manyThreads);

/// Given an element of each tensor at two places, says whether they are in
/// order. It may say either of equals.
using Order = function_ref<Value(ValueRange, ValueRange)>;

/// Sorts `tensors` together, and leaves equals as they were. Given a `limit`,
/// it may leave out the elements after that many.
Values sortStably(TensorBuilder &builder, ValueRange tensors, unsigned dim,
                  Order order, bool manyThreads,
                  std::optional<int64_t> limit = std::nullopt);

/// Whether `type` is a tensor with a `#uop.aosoa` encoding.
bool isAosoa(Type type);

/// Moves that encoding to attributes of public functions.
LogicalResult stripAosoa(ModuleOp module);

/// Replaces each complex value by its two parts.
LogicalResult splitComplex(ModuleOp module);

/// Whether `type` is an integer of 2 to 7 bits, or has such elements.
bool isNarrowInteger(Type type);

/// Computes narrow integers in bytes, and packs their constants.
LogicalResult widenNarrowIntegers(ModuleOp module);

/// Whether an operand, a result or an argument of `op` is, or has elements,
/// of a type that `matches`.
bool hasElementType(Operation *op, function_ref<bool(Type)> matches);

} // namespace mlir::uop

#endif // UOP_LIB_CONVERSION_DECOMPOSE_DECOMPOSE_H
