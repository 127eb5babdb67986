//===- Siblings.cpp - Fusing reductions that read the same input ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "uop/Dialect/UOp/Utils/Utils.h"

using namespace mlir;
using namespace mlir::uop;

/// Each result of a reduce takes registers, and shared memory on a GPU.
static constexpr unsigned kMaxResults = 4;
/// How many kernels back a sibling is looked for.
static constexpr size_t kWindow = 8;
/// Some targets give a kernel 31 arguments, and schedule steps add a few.
static constexpr size_t kMaxBuffers = 20;

/// What a reduce reads anew at each of its points, by buffer and offset.
using Streams = SmallVector<std::pair<Value, AffineExpr>>;

/// Returns the loads of `reduce` that vary along it and all axes around it,
/// with the axes numbered so that those of different reduces can be compared.
static Streams findStreams(ReduceOp reduce) {
  IndexMath math(reduce.getContext());
  SmallVector<Value> axes = getEnclosingAxes(reduce.getBody()->getTerminator());
  llvm::erase_if(axes, [](Value axis) { return getSize(axis) == 1; });
  for (Value axis : axes)
    math.get(axis);
  Streams streams;
  for (LoadOp load : reduce.getBody()->getOps<LoadOp>())
    if (AffineExpr offset = math.getOffset(load);
        math.getValues(offset) == axes)
      streams.emplace_back(load.getBuffer(), offset);
  return streams;
}

/// Whether one pass over the points of both reduces would read less than two.
static bool areSiblings(ReduceOp first, ReduceOp second) {
  if (first.getAxisSizes() != second.getAxisSizes() || !first.isReorderable() ||
      !second.isReorderable() ||
      first.getNumResults() + second.getNumResults() > kMaxResults)
    return false;
  Streams streams = findStreams(first);
  return llvm::any_of(findStreams(second), [&](auto stream) {
    return llvm::is_contained(streams, stream);
  });
}

//===----------------------------------------------------------------------===//
// Reduces
//===----------------------------------------------------------------------===//

/// Replaces two reduces by one that stands where the second does.
static ReduceOp join(RewriterBase &rewriter, ReduceOp first, ReduceOp second) {
  // What needs the first, and stands between the two, moves down with it.
  Dependents byFirst(first.getResults());
  auto between = llvm::to_vector(llvm::make_pointer_range(llvm::make_range(
      std::next(first->getIterator()), second->getIterator())));
  for (Operation *op : llvm::reverse(between))
    if (byFirst.contains(op))
      op->moveAfter(second);

  rewriter.setInsertionPoint(second);
  SmallVector<Value> initial = first.getInitial(), terms;
  llvm::append_range(initial, second.getInitial());
  SmallVector<vector::CombiningKind> kinds = first.getKindList();
  kinds.append(second.getKindList());
  auto both = ReduceOp::create(rewriter, first.getLoc(), first.getAxisList(),
                               initial, kinds);
  ValueRange results = both.getResults();
  for (ReduceOp reduce : {first, second}) {
    rewriter.mergeBlocks(reduce.getBody(), both.getBody(),
                         both.getAxisValues());
    Operation *yield = &both.getBody()->back();
    llvm::append_range(terms, yield->getOperands());
    rewriter.eraseOp(yield);
    size_t count = reduce.getNumResults();
    rewriter.replaceOp(reduce, results.take_front(count));
    results = results.drop_front(count);
  }
  rewriter.setInsertionPointToEnd(both.getBody());
  YieldOp::create(rewriter, both.getLoc(), terms);
  return both;
}

/// Whether `kernel` comes back to a buffer that it writes, so that its ops must
/// keep their order.
static bool revisitsBuffer(RangeOp kernel) {
  return kernel
      .walk([&](StoreOp store) {
        return WalkResult(success(
            llvm::none_of(store.getBuffer().getUsers(), [&](Operation *user) {
              return user != store && kernel->isAncestor(user);
            })));
      })
      .wasInterrupted();
}

static void fuseSiblingReduces(RangeOp kernel) {
  if (revisitsBuffer(kernel))
    return;
  IRRewriter rewriter(kernel.getContext());
  SmallVector<ReduceOp> earlier;
  for (ReduceOp second : llvm::to_vector(kernel.getOps<ReduceOp>())) {
    auto *first = llvm::find_if(earlier, [&](ReduceOp other) {
      return areSiblings(other, second) &&
             !Dependents(other.getResults()).contains(second.getOperation());
    });
    if (first == earlier.end())
      earlier.push_back(second);
    else
      *first = join(rewriter, *first, second);
  }
}

//===----------------------------------------------------------------------===//
// Kernels
//===----------------------------------------------------------------------===//

/// Returns the only op with axes inside `kernel`, if that is a reduce.
static ReduceOp getOnlyReduce(RangeOp kernel) {
  auto inner = kernel.getOps<AxisOpInterface>();
  return llvm::hasSingleElement(inner) ? dyn_cast<ReduceOp>(**inner.begin())
                                       : ReduceOp();
}

/// Whether `first` can wait until just before `second`, and `second` does not
/// need it to be over.
static bool canDelay(RangeOp first, RangeOp second) {
  SetVector<Value> buffers;
  bool isNeeded = false;
  first.walk([&](StoreOp store) {
    for (Operation *user : store.getBuffer().getUsers())
      if (Operation *op = first->getBlock()->findAncestorOpInBlock(*user);
          op != first)
        isNeeded |= !op || !second->isBeforeInBlock(op);
  });
  for (RangeOp kernel : {first, second})
    kernel.walk([&](AccessOpInterface access) {
      buffers.insert(access.getAccessed());
    });
  // Nor may what `first` reads change meanwhile.
  for (Operation &op : llvm::make_range(std::next(first->getIterator()),
                                        std::next(second->getIterator()))) {
    isNeeded |= isa<memref::CopyOp>(op) ||
                (op.getNumRegions() != 0 && !isa<RangeOp>(op));
    op.walk([&](StoreOp store) {
      isNeeded |=
          llvm::any_of(store.getBuffer().getUsers(), [&](Operation *user) {
            return first->isAncestor(user);
          });
    });
  }
  return !isNeeded && buffers.size() <= kMaxBuffers;
}

static void fuseSiblingKernels(RewriterBase &rewriter, Block &block) {
  SmallVector<RangeOp> earlier;
  for (RangeOp second : llvm::to_vector(block.getOps<RangeOp>())) {
    ReduceOp reduce = getOnlyReduce(second);
    if (!reduce || revisitsBuffer(second))
      continue;
    auto *first = llvm::find_if(earlier, [&](RangeOp other) {
      return other.getAxisSizes() == second.getAxisSizes() &&
             areSiblings(getOnlyReduce(other), reduce) &&
             canDelay(other, second);
    });
    if (first != earlier.end()) {
      rewriter.eraseOp(first->getBody()->getTerminator());
      rewriter.inlineBlockBefore(first->getBody(), &second.getBody()->front(),
                                 second.getAxisValues());
      rewriter.eraseOp(*first);
      earlier.erase(first);
      // Stores go last, so that the reduces can be joined.
      for (StoreOp store : llvm::to_vector(second.getOps<StoreOp>()))
        store->moveBefore(second.getBody()->getTerminator());
      fuseSiblingReduces(second);
    }
    if (earlier.size() == kWindow)
      earlier.erase(earlier.begin());
    if (getOnlyReduce(second))
      earlier.push_back(second);
  }
}

void uop::fuseSiblings(func::FuncOp function) {
  IRRewriter rewriter(function.getContext());
  SetVector<Block *> blocks;
  for (RangeOp kernel : getHostOps<RangeOp>(function)) {
    fuseSiblingReduces(kernel);
    blocks.insert(kernel->getBlock());
  }
  for (Block *block : blocks)
    fuseSiblingKernels(rewriter, *block);
}
