//===- Reuse.cpp - How a reduce shares its loads --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/Utils/Reuse.h"

#include "uop/Dialect/UOp/Utils/Utils.h"

using namespace mlir;
using namespace mlir::uop;

Reuse::Reuse(ValueRange axes, ArrayRef<Operation *> loads)
    : left(loads.size()), right(loads.size()) {
  for (Value axis : llvm::reverse(axes)) {
    Dependents dependents(axis);
    llvm::SmallBitVector readers(loads.size());
    for (auto [index, load] : llvm::enumerate(loads))
      readers[index] = dependents.contains(load);
    SmallVector<Value> *group = &batch;
    if (readers.any() && !readers.all() && !readers.anyCommon(left) &&
        (right.none() || readers.anyCommon(right))) {
      right |= readers;
      group = &columns;
    } else if (readers.any() && right.any() && !readers.anyCommon(right)) {
      left |= readers;
      group = &rows;
    }
    group->insert(group->begin(), axis);
  }
}

int64_t Reuse::countLeast() const {
  return std::min(estimatePoints(rows), estimatePoints(columns));
}
