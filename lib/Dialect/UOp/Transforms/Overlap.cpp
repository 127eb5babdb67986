//===- Overlap.cpp - The uop-overlap pass ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A loop of "first product, arithmetic, second product" leaves the matrix unit
// idle during the arithmetic. So the second product is put off:
//
//   first(0), arithmetic(0)
//   for k from 1:  first(k), second(k - 1), arithmetic(k)
//   second(last)
//
//===----------------------------------------------------------------------===//

#include "PassDetail.h"

#include "llvm/ADT/SetOperations.h"

namespace mlir::uop {
#define GEN_PASS_DEF_OVERLAPPASS
#include "uop/Dialect/UOp/Transforms/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

/// Returns the buffers that `ops` touch, and that something may write.
static DenseSet<Value> getBuffers(ArrayRef<Operation *> ops) {
  DenseSet<Value> buffers;
  for (Operation *root : ops)
    root->walk([&](Operation *op) {
      for (Value operand : op->getOperands())
        if (isa<MemRefType>(operand.getType()) && !isImmutable(operand))
          buffers.insert(stripViews(operand));
    });
  return buffers;
}

/// Whether `op` may be part of starting a product, or of finishing it.
static bool canGoWithProduct(Operation *op) {
  if (auto access = dyn_cast<AccessOpInterface>(op))
    return access.getAccessed().getType() ==
           MemRefType::get(1, IntegerType::get(op->getContext(), 32),
                           MemRefLayoutAttrInterface(),
                           SpaceAttr::get(op->getContext(), Space::Register));
  return isa<ArriveOp, AsyncFenceOp, AwaitOp, WgmmaOp>(op) ||
         (op->getNumRegions() == 0 && op->getNumResults() != 0 && isPure(op));
}

/// Returns the ops from taking a product's slot to freeing it, given its wait.
static SmallVector<Operation *> getProductOps(WaitOp wait) {
  Operation *first = wait->getPrevNode(), *last = wait;
  while (canGoWithProduct(first->getPrevNode()))
    first = first->getPrevNode();
  while (isa<ArriveOp>(last->getNextNode()))
    last = last->getNextNode();
  return llvm::to_vector(llvm::make_pointer_range(
      llvm::make_range(first->getIterator(), std::next(last->getIterator()))));
}

/// Returns the waits of a loop that has two products, each waited for at once.
static SmallVector<WaitOp, 2> matchProducts(scf::ForOp loop) {
  SmallVector<WaitOp, 2> waits;
  WalkResult result = loop.walk([&](Operation *op) {
    auto wait = dyn_cast<WaitOp>(op);
    if (!wait)
      return WalkResult(success(!isa<BarrierOp>(op)));
    waits.push_back(wait);
    return WalkResult(success(op->getParentOp() == loop &&
                              wait.getQueue() == Queue::Products &&
                              wait.getPending() == 0 &&
                              isa_and_present<CommitOp>(op->getPrevNode())));
  });
  if (result.wasInterrupted() || waits.size() != 2 ||
      llvm::range_size(loop.getOps<CommitOp>()) != 2 ||
      loop.getNumResults() != 0)
    waits.clear();
  return waits;
}

/// Whether `ops` use no other value of `loop`, and nothing else uses theirs.
static bool standAlone(ArrayRef<Operation *> ops, scf::ForOp loop) {
  auto isOwn = [&](Operation *op) { return llvm::is_contained(ops, op); };
  return llvm::all_of(ops, [&](Operation *op) {
    return llvm::all_of(op->getUsers(), isOwn) &&
           llvm::all_of(op->getOperands(), [&](Value operand) {
             return loop.isDefinedOutsideOfLoop(operand) ||
                    isOwn(operand.getDefiningOp()) ||
                    operand.getDefiningOp<BufferOp>();
           });
  });
}

static void overlapProducts(RewriterBase &rewriter, scf::ForOp loop) {
  SmallVector<WaitOp, 2> waits = matchProducts(loop);
  if (waits.empty())
    return;
  SmallVector<Operation *> late = getProductOps(waits[1]);
  DenseSet<Value> buffers = getBuffers(late);
  auto others = llvm::filter_to_vector(
      llvm::make_pointer_range(loop.getBody()->without_terminator()),
      [&](Operation *op) { return !llvm::is_contained(late, op); });
  auto needing = llvm::filter_to_vector(others, [&](Operation *op) {
    return llvm::set_intersects(getBuffers(op), buffers);
  });
  if (needing.empty() || needing.front()->isBeforeInBlock(waits[0]) ||
      needing.front() == waits[0] ||
      waits[1]->isBeforeInBlock(needing.back()) || !standAlone(late, loop))
    return;

  Location loc = loop.getLoc();
  rewriter.setInsertionPoint(loop);
  auto unlessEmpty = scf::IfOp::create(
      rewriter, loc,
      arith::CmpIOp::create(rewriter, loc, arith::CmpIPredicate::slt,
                            loop.getLowerBound(), loop.getUpperBound()),
      /*withElseRegion=*/false);
  rewriter.moveOpBefore(loop, unlessEmpty.thenYield());

  rewriter.setInsertionPoint(loop);
  IRMapping mapping;
  mapping.map(loop.getInductionVar(), loop.getLowerBound());
  for (Operation *op : others) {
    if (isa<BufferOp>(op))
      rewriter.moveOpBefore(op, loop);
    else
      rewriter.clone(*op, mapping);
  }
  loop.setLowerBound(rewriter.createOrFold<arith::AddIOp>(
      loc, loop.getLowerBound(), loop.getStep()));
  rewriter.setInsertionPointAfter(loop);
  for (Operation *op : late)
    rewriter.clone(*op, mapping);

  Operation *place = waits[0];
  for (Operation *op : late) {
    if (op == waits[1])
      place = needing.front();
    rewriter.moveOpBefore(op, place);
  }
  waits[0].setPending(1);
}

namespace {
struct Overlap : uop::impl::OverlapPassBase<Overlap> {
  void runOnOperation() override {
    // Only slots that signals guard can be held into the next iteration.
    if (!getOperation().getProducer())
      return;
    IRRewriter rewriter(&getContext());
    getOperation().walk([&](scf::ForOp loop) {
      if (!loop.getUnsignedCmp())
        overlapProducts(rewriter, loop);
    });
    simplify(getOperation());
  }
};
} // namespace
