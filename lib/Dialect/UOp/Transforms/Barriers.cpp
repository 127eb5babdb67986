//===- Barriers.cpp - Barriers between accesses ---------------------------===//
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
  // The barrier goes before a product's fence, which must follow the writes.
  op->walk([&](Operation *reader) {
    if (isa<AsyncFenceOp, WgmmaOp>(reader))
      for (Value operand : reader->getOperands())
        if (llvm::is_contained(buffers, operand))
          accesses.reads.insert(operand);
  });
  return accesses;
}

/// Whether barriers may be needed inside `op`, and all threads would reach
/// them. Threads that each have a point of their own are independent.
static bool admitsBarriers(Operation *op) {
  auto axisOp = dyn_cast<AxisOpInterface>(op);
  int64_t points = 1;
  for (Value value :
       getEnclosingAxes(axisOp ? axisOp.getBody()->getTerminator() : op))
    if (getAxisOf(value).isThreadBound())
      points *= getExtent(value);
  auto kernel = op->getParentOfType<KernelOp>();
  return points == 1 || (axisOp && points < *kernel.getNumThreads());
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
    // Only a loop that reads what it writes, or whose order decides the last
    // write, needs barriers inside it.
    bool overwrites = !accesses.writes.empty() && axisOp &&
                      findLastAxis(axisOp, AxisKind::Reduce);
    if ((overwrites || llvm::set_intersects(accesses.reads, accesses.writes)) &&
        admitsBarriers(&op)) {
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
