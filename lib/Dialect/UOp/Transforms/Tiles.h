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
  /// Whether the tile is zeros that have not been stored.
  bool isUnwritten = false;
};

/// Whether `dot` starts from zeros, which its instruction need not read.
bool overwritesZeros(DotOp dot);

/// Emits the matrix instructions that update `c` in place.
LogicalResult lowerDot(RewriterBase &rewriter, DotOp dot, const TileStorage &a,
                       const TileStorage &b, const TileStorage &c,
                       const Target &target);

/// Whether `load` may give zero where its gate is off.
bool fillsWithZeros(LoadOp load);

/// Replaces a distributed stage by what writes it to a slot of `ring`. Returns
/// whether that is done by asynchronous copies.
bool fillSlot(RewriterBase &rewriter, StageOp stage, Value ring, Value slot,
              const Target &target);

/// Leaves to a `uop.producer` the shared tiles that it can fill.
LogicalResult addProducer(KernelOp kernel, const Target &target);

/// Adds the barriers that order the threads' accesses to `buffers`.
void insertBarriers(KernelOp kernel, ArrayRef<Value> buffers);

} // namespace mlir::uop

#endif // UOP_LIB_DIALECT_UOP_TRANSFORMS_TILES_H
