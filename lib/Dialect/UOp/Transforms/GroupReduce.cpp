//===- GroupReduce.cpp - The uop-group-reduce pass ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PassDetail.h"
#include "mlir/IR/TypeUtilities.h"

namespace mlir::uop {
#define GEN_PASS_DEF_GROUPREDUCEPASS
#include "uop/Dialect/UOp/Transforms/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

/// Up to this many parts in shared memory are combined without a loop.
static constexpr int64_t kMaxUnrolledParts = 32;
/// Without shuffles, one level of the tree in shared memory combines this many.
static constexpr int64_t kTreeRadix = 8;

/// Returns the shape of the buffer through which `op` exchanges one part.
/// Upcast axes run together, so each of their points needs its own slot.
static SmallVector<int64_t> getExchangeShape(ReduceOp op) {
  SmallVector<int64_t> shape = {
      *op->getParentOfType<KernelOp>().getNumThreads()};
  for (Value value : getEnclosingAxes(op))
    if (getAxisOf(value).getKind() == AxisKind::Upcast)
      shape.push_back(getExtent(value));
  return shape;
}

/// Whether shared memory can hold a buffer for each part of each reduce.
static bool hasRoomForAll(KernelOp kernel, const Target &target) {
  int64_t bytes = 0;
  auto add = [&](ArrayRef<int64_t> shape, Type element) {
    bytes += llvm::alignTo(llvm::product_of(shape) * getByteWidth(element),
                           target.vectorBytes);
  };
  kernel.walk([&](BufferOp op) {
    if (getSpace(op.getType()) == Space::Shared)
      add(op.getType().getShape(), op.getType().getElementType());
  });
  kernel.walk([&](ReduceOp op) {
    if (findLastAxis(op, AxisKind::GroupReduce))
      for (Type type : op.getResultTypes())
        add(getExchangeShape(op), getElementTypeOrSelf(type));
  });
  return bytes <= target.sharedBytes;
}

/// The buffers, by type, that all parts take turns in.
using Scratch = DenseMap<Type, Value>;

namespace {
class GroupCombiner {
public:
  GroupCombiner(ReduceOp op, PatternRewriter &rewriter, const Target &target,
                Scratch *scratch)
      : op(op), loc(op.getLoc()), kernel(op->getParentOfType<KernelOp>()),
        rewriter(rewriter), target(target), scratch(scratch),
        math(op.getContext()), thread(createThreadId(rewriter, math, kernel)),
        threads(*kernel.getNumThreads()) {}
  void run();

private:
  AxisAttr shuffle(AxisAttr axis);
  void exchange(ArrayRef<AxisAttr> axes);
  void exchange(ArrayRef<AxisAttr> axes, size_t first, size_t count);
  SmallVector<Value> createIdentities();

  ReduceOp op;
  Location loc;
  KernelOp kernel;
  PatternRewriter &rewriter;
  const Target &target;
  /// Null if each part can have a buffer of its own.
  Scratch *scratch;
  IndexMath math;
  AffineExpr thread;
  int64_t threads;
  /// What this thread has combined so far.
  SmallVector<Value> parts;
  /// Where each part is exchanged, once it has been.
  SmallVector<Value> ownBuffers;
};
} // namespace

SmallVector<Value> GroupCombiner::createIdentities() {
  SmallVector<Value> identities;
  for (auto [kind, type] : llvm::zip(op.getKindList(), op.getResultTypes()))
    identities.push_back(createIdentity(rewriter, loc, kind, type));
  return identities;
}

/// Combines along the bits of `axis` that lie within a warp, by a butterfly.
/// Returns what is left of the axis.
AxisAttr GroupCombiner::shuffle(AxisAttr axis) {
  if (!target.hasShuffle || threads % target.warpSize != 0 ||
      !llvm::isPowerOf2_64(axis.getStride()) ||
      llvm::any_of(op.getResultTypes(), llvm::IsaPred<VectorType>))
    return axis;
  while (axis.getStride() < target.warpSize && axis.getExtent() % 2 == 0) {
    Value mask =
        arith::ConstantIntOp::create(rewriter, loc, axis.getStride(), 32);
    auto others = llvm::map_to_vector(parts, [&](Value part) -> Value {
      return ShuffleOp::create(rewriter, loc, part, mask);
    });
    parts = createCombine(rewriter, op, parts, others);
    axis =
        axis.withStride(axis.getStride() * 2).withExtent(axis.getExtent() / 2);
  }
  return axis;
}

/// Combines along `axes` through shared memory.
void GroupCombiner::exchange(ArrayRef<AxisAttr> axes) {
  if (!scratch)
    return exchange(axes, 0, parts.size());
  for (size_t position : llvm::seq(parts.size()))
    exchange(axes, position, 1);
}

/// Does so for `count` of the parts, from `first` on.
void GroupCombiner::exchange(ArrayRef<AxisAttr> axes, size_t first,
                             size_t count) {
  SmallVector<int64_t> shape = getExchangeShape(op);
  SmallVector<AffineExpr> at = {thread};
  for (Value value : getEnclosingAxes(op))
    if (getAxisOf(value).getKind() == AxisKind::Upcast)
      at.push_back(math.get(value));
  if (isRepeated(op) || scratch || !ownBuffers.empty())
    BarrierOp::create(rewriter, loc);
  ownBuffers.resize(parts.size());
  SmallVector<Value> buffers;
  for (size_t position : llvm::seq(first, first + count)) {
    Type type = parts[position].getType();
    Value &buffer = scratch ? (*scratch)[MemRefType::get(shape, type)]
                            : ownBuffers[position];
    OpBuilder atStart = OpBuilder::atBlockBegin(kernel.getBody());
    if (!buffer)
      buffer = BufferOp::create(atStart, loc, shape, type, Space::Shared);
    buffers.push_back(buffer);
    math.createStore(rewriter, loc, parts[position], buffer, at);
  }
  BarrierOp::create(rewriter, loc);

  AxisKind kind = countPoints(axes) <= kMaxUnrolledParts ? AxisKind::Thread
                                                         : AxisKind::Reduce;
  auto total = ReduceOp::create(
      rewriter, loc,
      llvm::map_to_vector(axes,
                          [&](AxisAttr axis) { return axis.withKind(kind); }),
      ArrayRef<Value>(createIdentities()).slice(first, count),
      ArrayRef<vector::CombiningKind>(op.getKindList()).slice(first, count));
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPointToStart(total.getBody());
  for (auto [axis, value] : llvm::zip(axes, total.getAxisValues()))
    at[0] = at[0] + (math.get(value) - getThreadDigit(thread, axis.getStride(),
                                                      axis.getExtent())) *
                        axis.getStride();
  YieldOp::create(rewriter, loc,
                  llvm::map_to_vector(buffers, [&](Value buffer) -> Value {
                    return math.createLoad(rewriter, loc, buffer, at);
                  }));
  llvm::copy(total.getResults(), parts.begin() + first);
}

void GroupCombiner::run() {
  rewriter.setInsertionPoint(op);
  SmallVector<Value> initial = op.getInitial();
  SmallVector<Value> identities = createIdentities();
  rewriter.modifyOpInPlace(op,
                           [&] { op.getInitialMutable().assign(identities); });
  SmallVector<AxisAttr> group;
  while (auto position = findLastAxis(op, AxisKind::GroupReduce)) {
    AxisAttr axis = group.emplace_back(op.getAxis(*position));
    AffineExpr value =
        getThreadDigit(thread, axis.getStride(), axis.getExtent());
    eraseAxis(rewriter, op, *position, math.createIndex(rewriter, loc, value));
  }

  refineResults(rewriter, op, [&] {
    parts = op.getResults();
    for (AxisAttr &axis : group) {
      axis = shuffle(axis);
      while (!target.hasShuffle && axis.getExtent() > 2 * kTreeRadix &&
             axis.getExtent() % kTreeRadix == 0) {
        exchange(axis.withExtent(kTreeRadix));
        axis = axis.withStride(axis.getStride() * kTreeRadix)
                   .withExtent(axis.getExtent() / kTreeRadix);
      }
    }
    llvm::erase_if(group, [](AxisAttr axis) { return axis.getExtent() == 1; });
    if (!group.empty())
      exchange(group);
    return createCombine(rewriter, op, initial, parts);
  });
}

namespace {
struct GroupReduce : uop::impl::GroupReducePassBase<GroupReduce> {
  void runOnOperation() override {
    KernelOp kernel = getOperation();
    FailureOr<Target> target = Target::of(kernel);
    if (failed(target) || failed(rejectTiles(kernel)) ||
        failed(placeThreadAxes(kernel, *target)))
      return signalPassFailure();
    if (!kernel.getBlock())
      kernel.setBlockSizes({getBlockSize(kernel, *target), 1, 1});
    Scratch storage;
    Scratch *scratch = hasRoomForAll(kernel, *target) ? nullptr : &storage;
    (void)applyRewrite<ReduceOp>(
        kernel, [&](ReduceOp op, PatternRewriter &rewriter) {
          if (!findLastAxis(op, AxisKind::GroupReduce))
            return failure();
          GroupCombiner(op, rewriter, *target, scratch).run();
          return success();
        });
  }
};
} // namespace
