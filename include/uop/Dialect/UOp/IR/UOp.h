//===- UOp.h - The uop dialect --------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_UOP_H
#define UOP_DIALECT_UOP_IR_UOP_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/InferIntRangeInterface.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "uop/Dialect/UOp/IR/UOpDialect.h.inc"
#include "uop/Dialect/UOp/IR/UOpEnums.h.inc"

#define GET_ATTRDEF_CLASSES
#include "uop/Dialect/UOp/IR/UOpAttrs.h.inc"

#define GET_TYPEDEF_CLASSES
#include "uop/Dialect/UOp/IR/UOpTypes.h.inc"

namespace mlir::uop::detail {
LogicalResult verifyAxes(Operation *op);
LogicalResult verifyAccess(Operation *op);
LogicalResult verifyMap(Operation *op, AffineMap map, ValueRange indices);
bool isBuffer(Type type);
bool isInProgramForm(Operation *op);
} // namespace mlir::uop::detail

#include "uop/Dialect/UOp/IR/UOpInterfaces.h.inc"

#define GET_OP_CLASSES
#include "uop/Dialect/UOp/IR/UOpOps.h.inc"

namespace mlir::uop {

/// Axes with a lower priority nest further out.
int getPriority(AxisKind kind);

/// Returns the letter that starts the names of such axes, as in `Ridx0`.
char getLetter(AxisKind kind);

/// Whether `op`, which has axes, may have one of this kind.
bool admitsKind(Operation *op, AxisKind kind);

/// Whether the extent of such an axis may depend on run-time sizes.
bool admitsDynamicExtent(AxisKind kind);

/// Returns the axis that `value` counts along, or null if it is no such value.
AxisAttr getAxisOf(Value value);

/// Returns the space of a buffer.
Space getSpace(MemRefType type);

/// Returns `type` with each `count` neighbours in a row as one integer, or null
/// if its rows are not known to be a multiple of that long.
MemRefType getGroupedType(MemRefType type, int64_t count);

/// Returns how many elements of a buffer of `type` one of `grouped` covers.
int64_t countGrouped(Type type, Type grouped);

bool isSharedBuffer(Type type);
/// Returns the buffer that `buffer` shows in another shape, or else itself.
Value stripViews(Value buffer);

/// One of the matrices that a swizzled buffer is made of.
struct Panel {
  /// Pieces of this size are permuted, in a pattern of this many rows.
  static constexpr int64_t kPieceBytes = 16, kPeriod = 8;
  static constexpr int64_t kMinRowBytes = 32, kMaxRowBytes = 128;
  /// The limits of the copy engine.
  static constexpr int64_t kMaxBoxRows = 256, kMaxRank = 5;

  /// Returns the panel of a swizzled buffer, or of a view of one.
  static std::optional<Panel> of(Value buffer);
  int64_t getRowBytes() const { return columns * elementBytes; }
  int64_t getBytes() const { return rows * getRowBytes(); }

  int64_t rows, columns, elementBytes;
};

/// Returns the bytes that a scalar takes in memory: 1 for i1, 8 for index.
int64_t getByteWidth(Type type);

/// Whether kernels may compute with scalars of this type.
bool isSupportedScalar(Type type);

/// Whether `type` is, or is a vector of, a float of fewer than 32 bits.
bool isNarrowFloat(Type type);

/// Whether `source` is a tile or a buffer marked `uop.readonly`.
bool isImmutable(Value source);

/// Whether `root` is or holds a `uop.assert`, `uop.check` or `uop.fail`.
bool canFail(Operation *root);

/// Returns what a check says when it fails.
StringRef getMessage(CheckKind kind);

} // namespace mlir::uop

#endif // UOP_DIALECT_UOP_IR_UOP_H
