//===- Boxes.h - Tiles that the copy engine can move ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_DIALECT_UOP_TRANSFORMS_BOXES_H
#define UOP_LIB_DIALECT_UOP_TRANSFORMS_BOXES_H

#include "PassDetail.h"

namespace mlir::uop {

/// The elements that an access touches along two axes, where those are rows of
/// a rectangle in a kernel's argument, cut off at the argument's edges.
class Box {
public:
  static std::optional<Box> match(AccessOpInterface access, Value row,
                                  Value column);
  /// Matches a stage that copies a box.
  static std::optional<Box> match(StageOp stage);

  /// Whether each run of `length` points along `axis` has the same box.
  bool isSharedAlong(Value axis, int64_t length);

  /// These two copy the box to or from a slot of `ring`, a panel at a time.
  void createLoads(OpBuilder &builder, Value ring, Value slot, Value signals,
                   bool multicast);
  void createStores(OpBuilder &builder, Value ring, Value slot);

private:
  explicit Box(AccessOpInterface access)
      : access(access), math(access.getContext()),
        shape(getSizes(access.getAccessed())),
        origin(math.getCoordinates(access)) {}

  void collapse(unsigned first, unsigned last);
  bool endsAtEdges();
  void forEachPanel(
      OpBuilder &builder, Value ring,
      function_ref<void(Value array, ValueRange at, Value panel)> create);

  AccessOpInterface access;
  IndexMath math;
  SmallVector<AffineExpr> shape, origin;
  unsigned rowDimension = 0;
};

/// Leaves a range that copies a shared tile to a box to the copy engine.
LogicalResult storeAsBox(RangeOp range, PatternRewriter &rewriter);

} // namespace mlir::uop

#endif // UOP_LIB_DIALECT_UOP_TRANSFORMS_BOXES_H
