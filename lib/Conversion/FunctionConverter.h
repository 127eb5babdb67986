//===- FunctionConverter.h - Converts a function's blocks to host code ----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A tensor is a stage until control flow or an update needs it in a buffer.
// Such a tensor owns its buffer, and the op that uses it last may overwrite it.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_FUNCTIONCONVERTER_H
#define UOP_FUNCTIONCONVERTER_H

#include "StageBuilder.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

namespace mlir::uop {

/// Converts ops a run at a time. The shapes of a whole run are found first, so
/// that its stages know which sizes are equal. A run ends at control flow, and
/// where a size depends on a tensor's contents.
class FunctionConverter {
public:
  FunctionConverter(func::FuncOp function, SymbolTable &symbols)
      : function(function), symbols(symbols),
        builder(function.getContext(),
                std::bind_front(&FunctionConverter::readOnHost, this)) {}

  LogicalResult run();

private:
  /// How one value crosses the edge of a region.
  struct Slot {
    /// The host's scalar or buffer for it; a buffer of no known shape is
    /// accompanied by its dynamic extents.
    Type type;
    /// The buffer with a place of its own that may be passed on here.
    Value home = {};
  };

  // Functions.cpp
  LogicalResult addArgument(BlockArgument input, bool isUpdated);
  /// Converts `ops`, which are those of a block but for its terminator.
  LogicalResult convertOps(ArrayRef<Operation *> ops);
  void convertPending();
  /// Builds a range that stores each of `values`, of one shape, to its buffer.
  void createCopy(Location loc, ArrayRef<Value> values,
                  ArrayRef<Value> buffers);
  Value copyToNewBuffer(Value original);
  Value readOnHost(Value original, ArrayRef<AffineExpr> at);
  void convertResults(func::ReturnOp returned);

  // Updates.cpp
  void own(Value original, Value buffer);
  /// Returns the buffer of the used tensor, if the user may overwrite it.
  Value findDying(OpOperand &use);
  /// Returns that buffer, or else a copy.
  Value takeBuffer(OpOperand &use);
  /// Converts an insertion that can be done in place; false for any other op.
  bool updateInPlace(Operation *op);
  void convertNest(Operation *op);
  void updateArguments(func::ReturnOp returned);

  // ControlFlow.cpp
  LogicalResult convertControlFlow(Operation *op);
  LogicalResult convert(scf::ForOp op);
  LogicalResult convert(scf::IfOp op);
  LogicalResult convert(scf::WhileOp op);
  LogicalResult convertBody(Block &body);
  SmallVector<Value> enterLoop(LoopLikeOpInterface loop,
                               SmallVectorImpl<Slot> &slots);
  Value release(OpOperand &use, Value home);
  SmallVector<Value> releaseAll(MutableOperandRange uses, ArrayRef<Slot> slots);
  SmallVector<Value> pack(ValueRange originals, ValueRange values,
                          ArrayRef<Slot> slots);
  void unpack(ValueRange originals, ValueRange values, ArrayRef<Slot> slots);
  SmallVector<Slot> unpackArguments(ValueRange originals, ValueRange values,
                                    SmallVector<Slot> slots);

  func::FuncOp function;
  SymbolTable &symbols;
  StageBuilder builder;
  /// Tensors and their buffers, until the next run has settled their shapes.
  SmallVector<std::pair<Value, Value>> inputs;
  SmallVector<Operation *> pending;
  /// Those of each new argument.
  SmallVector<NamedAttrList> attributes;
  /// The tensors whose buffers may be overwritten after their last use.
  DenseMap<Value, Value> owned;
  /// The buffers in which a caller or a loop expects a value. Outside the ops
  /// that they are handed to, no other buffer is the same memory.
  DenseSet<Value> homes;
  bool hasFailed = false;
};

} // namespace mlir::uop

#endif // UOP_FUNCTIONCONVERTER_H
