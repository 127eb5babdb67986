//===- PassDetail.h - What the kernel passes share ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_DIALECT_UOP_TRANSFORMS_PASSDETAIL_H
#define UOP_LIB_DIALECT_UOP_TRANSFORMS_PASSDETAIL_H

#include "uop/Dialect/UOp/Transforms/Passes.h"
#include "uop/Dialect/UOp/Utils/Layout.h"

namespace mlir::uop {

/// Adds a pattern whose `matchAndRewrite` is a closure.
template <typename OpType, typename Rewrite>
void addRewrite(RewritePatternSet &patterns, Rewrite rewrite) {
  struct Pattern : OpRewritePattern<OpType> {
    Pattern(MLIRContext *context, Rewrite rewrite)
        : OpRewritePattern<OpType>(context), rewrite(rewrite) {}
    LogicalResult matchAndRewrite(OpType op,
                                  PatternRewriter &rewriter) const override {
      return rewrite(op, rewriter);
    }
    Rewrite rewrite;
  };
  patterns.add<Pattern>(patterns.getContext(), rewrite);
}

/// Runs one rewrite, with the dialect's simplifications, until neither applies.
template <typename OpType, typename Rewrite>
LogicalResult applyRewrite(KernelOp kernel, Rewrite rewrite) {
  RewritePatternSet patterns(kernel.getContext());
  addRewrite<OpType>(patterns, rewrite);
  return applyWithSimplifications(kernel, std::move(patterns));
}

/// Has the stores to each `uop.streamed` argument finish one cache line before
/// they start the next.
void orderStreamedStores(KernelOp kernel);

/// Returns the position of the last axis of this kind.
inline std::optional<unsigned> findLastAxis(AxisOpInterface op, AxisKind kind) {
  for (unsigned position = op.getNumAxes(); position-- != 0;)
    if (op.getAxis(position).getKind() == kind)
      return position;
  return std::nullopt;
}

/// Returns the global axes of the block, outermost first.
inline SmallVector<Value> getGlobalAxes(KernelOp kernel) {
  SmallVector<Value> axes;
  kernel.walk<WalkOrder::PreOrder>([&](AxisOpInterface op) {
    for (Value axis : op.getAxisValues())
      if (getAxisOf(axis).getKind() == AxisKind::Global &&
          !op->getParentOfType<ProducerOp>())
        axes.push_back(axis);
  });
  return axes;
}

/// Builds the body of a range of one axis for one point, and returns what it
/// would carry on.
inline SmallVector<Value> cloneIteration(OpBuilder &builder, RangeOp range,
                                         int64_t point, ValueRange carried) {
  IRMapping mapping;
  mapping.map(range.getAxisValues()[0],
              arith::ConstantIndexOp::create(builder, range.getLoc(), point));
  mapping.map(range.getRegionIterArgs(), carried);
  for (Operation &op : range.getBody()->without_terminator())
    builder.clone(op, mapping);
  return llvm::map_to_vector(range.getYielded(), [&](Value value) {
    return mapping.lookupOrDefault(value);
  });
}

/// Gives the users of `op` what `build`, inserting after `op`, makes of its
/// results.
inline void refineResults(RewriterBase &rewriter, Operation *op,
                          function_ref<SmallVector<Value>()> build) {
  SmallPtrSet<Operation *, 8> users(llvm::from_range, op->getUsers());
  rewriter.setInsertionPointAfter(op);
  rewriter.replaceOpUsesWithIf(op, build(), [&](OpOperand &use) {
    return users.contains(use.getOwner());
  });
}

/// Reports an axis of one of these kinds, which an earlier pass removes.
inline LogicalResult rejectAxes(KernelOp kernel, ArrayRef<AxisKind> kinds,
                                StringRef pass) {
  WalkResult result = kernel.walk([&](AxisOpInterface op) -> WalkResult {
    for (AxisAttr axis : op.getAxisList())
      if (llvm::is_contained(kinds, axis.getKind()))
        return op.emitOpError("still has ")
               << stringifyEnum(axis.getKind()) << " axis " << axis.getId()
               << "; run " << pass << " first";
    return WalkResult::advance();
  });
  return failure(result.wasInterrupted());
}

/// Reports a tile, which `uop-stage` removes.
inline LogicalResult rejectTiles(KernelOp kernel) {
  WalkResult result = kernel.walk([&](Operation *op) -> WalkResult {
    if (isa<StageOp, ViewOp>(op))
      return op->emitOpError("is still here; run uop-stage first");
    return WalkResult::advance();
  });
  return failure(result.wasInterrupted());
}

/// Reports a shared tile of which each thread or lane would need its own.
inline LogicalResult rejectMisplacedTiles(KernelOp kernel) {
  WalkResult result = kernel.walk([&](StageOp stage) -> WalkResult {
    for (Value value : getEnclosingAxes(stage))
      if (AxisAttr axis = getAxisOf(value);
          axis.getKind() == AxisKind::Upcast ||
          (axis.isThreadBound() && stage.getSpace() != Space::Register))
        return stage.emitOpError("cannot make a ")
               << stringifyEnum(stage.getSpace()) << " tile inside "
               << stringifyEnum(axis.getKind()) << " axis " << axis.getId();
    if (countPoints(stage.getAxisList()) > kMaxSize / 2)
      return stage.emitOpError("has too many elements; split its axes first");
    if (stage.getSpace() == Space::Global)
      return stage.emitOpError("cannot be in global space inside a kernel");
    return WalkResult::advance();
  });
  return failure(result.wasInterrupted());
}

/// Gives each thread-bound axis that lacks one its stride, and checks that the
/// workgroup fits the target.
LogicalResult placeThreadAxes(KernelOp kernel, const Target &target);

} // namespace mlir::uop

#endif // UOP_LIB_DIALECT_UOP_TRANSFORMS_PASSDETAIL_H
