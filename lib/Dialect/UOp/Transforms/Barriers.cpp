//===- Barriers.cpp - Barriers around shared tiles ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles.h"

#include "llvm/ADT/SetOperations.h"

using namespace mlir;
using namespace mlir::uop;

namespace {
/// The buffers that some ops read and write.
struct Accesses {
  llvm::SmallDenseSet<Value> reads, writes;

  bool conflictsWith(const Accesses &other) const {
    return llvm::set_intersects(writes, other.reads) ||
           llvm::set_intersects(writes, other.writes) ||
           llvm::set_intersects(reads, other.writes);
  }
  void add(const Accesses &other) {
    reads.insert_range(other.reads);
    writes.insert_range(other.writes);
  }
};
} // namespace

static Accesses getAccesses(Operation *op, ArrayRef<Value> buffers) {
  Accesses accesses;
  op->walk([&](AccessOpInterface access) {
    if (llvm::is_contained(buffers, access.getAccessed()))
      (isa<AtomicOp, StoreOp>(access) ? accesses.writes : accesses.reads)
          .insert(access.getAccessed());
  });
  return accesses;
}

/// Orders the ops of `block`. `pending` is what has happened since the last
/// barrier.
static void orderBlock(Block &block, ArrayRef<Value> buffers,
                       Accesses &pending) {
  for (Operation &op : block) {
    if (isa<BarrierOp>(op))
      pending = {};
    Accesses accesses = getAccesses(&op, buffers);
    auto axisOp = dyn_cast<AxisOpInterface>(op);
    // Only a loop that fills and reads a tile needs barriers inside it.
    if (llvm::set_intersects(accesses.reads, accesses.writes) &&
        !(axisOp && hasThreadAxes(axisOp))) {
      Accesses before = pending;
      int visits =
          axisOp && !isRepeated(axisOp.getBody()->getTerminator()) ? 1 : 2;
      for (Region &region : op.getRegions())
        for (int visit = 0; visit != visits && !region.empty(); ++visit) {
          if (!axisOp)
            pending.add(before);
          orderBlock(region.front(), buffers, pending);
          before.add(pending);
        }
      if (!axisOp)
        pending = before;
      continue;
    }
    if (accesses.conflictsWith(pending)) {
      OpBuilder builder(&op);
      BarrierOp::create(builder, op.getLoc());
      pending = {};
    }
    pending.add(accesses);
  }
}

void uop::insertBarriers(KernelOp kernel, ArrayRef<Value> buffers) {
  Accesses pending;
  orderBlock(*kernel.getBody(), buffers, pending);
}
