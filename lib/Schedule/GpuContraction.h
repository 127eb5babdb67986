//===- GpuContraction.h - Tiles for contractions on a GPU -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_SCHEDULE_GPUCONTRACTION_H
#define UOP_LIB_SCHEDULE_GPUCONTRACTION_H

#include "Planner.h"

namespace mlir::uop {

/// The sizes of a batch of matrix products.
struct ProductSize {
  int64_t batches, rows, columns, terms;
};

/// A workgroup's tile, and how many warpgroups, warps or threads share each of
/// its sides.
struct TileShape {
  /// Whether the parts are deep enough, and not far more than fill the device.
  /// A dynamic depth may turn out much less than its estimate.
  bool hasUsefulParts(ProductSize size, int64_t leastDepth,
                      const Target &target) const {
    constexpr int64_t kMostWaves = 32;
    return parts * leastDepth <= size.terms &&
           countBlocks(size) <= kMostWaves * target.processors;
  }
  int64_t countBlocks(ProductSize size) const {
    return size.batches * llvm::divideCeil(size.rows, rows) *
           llvm::divideCeil(size.columns, columns) * parts;
  }

  int64_t rows, columns, down, across;
  /// The parts that the depth is cut into, each for other workgroups.
  int64_t parts = 1;
};

/// Returns the tile that warpgroups finish a product soonest with.
TileShape chooseWarpgroupTile(Planner &planner, ProductSize size,
                              const MatrixInstruction &instruction);

/// The shared memory to set aside for a producer's signals.
constexpr int64_t kSignalBytes = 2048;

/// Whether a load along some axis is as wide as the target's widest.
bool isReadWidely(const Access &access, int64_t bytes, const Target &target);

/// Has the results of a tile inside `level` leave through shared memory, if
/// they take at most `room` bytes there. Returns the bytes that they take.
int64_t stageResults(Planner &planner, unsigned level, int64_t elements,
                     int64_t room);

} // namespace mlir::uop

#endif // UOP_LIB_SCHEDULE_GPUCONTRACTION_H
