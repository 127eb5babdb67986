//===- Streams.cpp - Orders the stores that pass the caches ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A CPU gathers such stores in a few buffers of a cache line each. If many
// lines are half written at once, each goes to memory in pieces, several times
// slower.
//
//===----------------------------------------------------------------------===//

#include "PassDetail.h"

using namespace mlir;
using namespace mlir::uop;

/// Moves `stores`, which are in one block and in its order, to the last of them
/// and sorts them by address, if they are known not to overlap.
static void sortStores(ArrayRef<StoreOp> stores) {
  StoreOp first = stores.front();
  IndexMath math(first.getContext());
  SmallVector<std::pair<int64_t, StoreOp>> sorted;
  for (StoreOp store : stores) {
    auto distance = dyn_cast<AffineConstantExpr>(
        math.simplify(math.getOffset(store) - math.getOffset(first)));
    if (!distance)
      return;
    sorted.emplace_back(distance.getValue(), store);
  }
  if (llvm::is_sorted(sorted, llvm::less_first()))
    return;
  llvm::sort(sorted, llvm::less_first());
  for (auto [lower, higher] : llvm::zip(sorted, llvm::drop_begin(sorted)))
    if (higher.first - lower.first <
        countLanes(lower.second.getValue().getType()))
      return;
  Block::iterator end = std::next(stores.back()->getIterator());
  for (StoreOp store : llvm::make_second_range(sorted))
    store->moveBefore(first->getBlock(), end);
}

void uop::orderStreamedStores(KernelOp kernel) {
  for (BlockArgument buffer : kernel.getArguments()) {
    if (!kernel.getArgAttr(buffer.getArgNumber(),
                           UOpDialect::kStreamedAttrName) ||
        !llvm::all_of(buffer.getUsers(), llvm::IsaPred<StoreOp>))
      continue;
    // A store inside a region ends a run, as nothing may move past it.
    SmallVector<SmallVector<StoreOp>> runs;
    kernel.walk([&](StoreOp store) {
      if (store.getBuffer() != buffer)
        return;
      if (runs.empty() || runs.back().back()->getBlock() != store->getBlock())
        runs.emplace_back();
      runs.back().push_back(store);
    });
    llvm::for_each(runs, sortStores);
  }
}
