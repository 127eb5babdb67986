//===- Tiles.h - The parts of uop-stage -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_DIALECT_UOP_TRANSFORMS_TILES_H
#define UOP_LIB_DIALECT_UOP_TRANSFORMS_TILES_H

#include "PassDetail.h"

namespace mlir::uop {

/// Inserts the copies that let tiles live in buffers. Afterwards, the values
/// that a range carries in one position, and a dot's `c` and result, can share
/// a buffer; and each thread holds all that it reads of a register tile.
void insertTileCopies(KernelOp kernel, RewriterBase &rewriter);

/// Returns where, among its own elements, a thread finds what `load` reads of a
/// tile with this layout. Fails if another thread may hold it.
FailureOr<AffineExpr> locateInThread(LoadOp load, const Layout &layout,
                                     IndexMath &math);

/// Whether `stage` gives each thread a part of its tiles to keep.
inline bool isDistributed(StageOp stage) {
  return stage.getSpace() == Space::Register && hasThreadAxes(stage);
}

/// Whether `load` reads the element that `stage`, around it, is computing.
bool readsOwnElement(LoadOp load, StageOp stage);

/// The memory that holds a tile.
struct TileStorage {
  Value buffer;
  /// The leading coordinate, if the buffer is a ring.
  Value slot;
  /// Which thread holds what, if the tile is spread over their registers.
  std::optional<Layout> layout;
};

/// Emits the matrix instructions that update `c` in place.
LogicalResult lowerDot(RewriterBase &rewriter, DotOp dot, const TileStorage &a,
                       const TileStorage &b, const TileStorage &c,
                       const Target &target);

/// Adds the barriers that order the threads' accesses to `buffers`.
void insertBarriers(KernelOp kernel, ArrayRef<Value> buffers);

} // namespace mlir::uop

#endif // UOP_LIB_DIALECT_UOP_TRANSFORMS_TILES_H
