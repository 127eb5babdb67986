//===- CpuModel.h - What the cost models for CPUs share ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_SCHEDULE_CPUMODEL_H
#define UOP_LIB_SCHEDULE_CPUMODEL_H

#include "Planner.h"

namespace mlir::uop {

/// Independent chains that keep the arithmetic units busy.
constexpr int64_t kChains = 4;
/// The work items for each processor that even out their speeds.
constexpr int64_t kItemsPerProcessor = 4;

/// Returns the lanes of a vector along an axis of this extent.
int64_t countLanesFor(Planner &planner, int64_t extent);

/// Writes out the last axes of each reduce, if they are very short.
void unrollTinyReduces(Planner &planner);

/// The accumulators that an inner loop keeps in registers.
struct RegisterTile {
  /// Returns the cycles in which it takes in one term of each.
  double estimateStep() const;

  int64_t rows, vectors;
};

/// Runs tiles of accumulators down blocks of rows, against packed panels.
void planCpuContraction(Planner &planner, bool isParallel);

} // namespace mlir::uop

#endif // UOP_LIB_SCHEDULE_CPUMODEL_H
