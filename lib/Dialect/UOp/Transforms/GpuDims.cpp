//===- GpuDims.cpp - The uop-gpu-dims pass --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PassDetail.h"

#include "mlir/Transforms/WalkPatternRewriteDriver.h"

namespace mlir::uop {
#define GEN_PASS_DEF_GPUDIMSPASS
#include "uop/Dialect/UOp/Transforms/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

using Sizes = SmallVector<int64_t, 3>;

static SmallVector<Value> getAxesIf(KernelOp kernel,
                                    function_ref<bool(AxisAttr)> predicate) {
  SmallVector<Value> values;
  kernel.walk<WalkOrder::PreOrder>([&](AxisOpInterface op) {
    for (Value value : op.getAxisValues())
      if (predicate(getAxisOf(value)))
        values.push_back(value);
  });
  return values;
}

/// Checks that no two workgroups would do the same store.
static LogicalResult verifyStores(KernelOp kernel, ArrayRef<Value> globals) {
  WalkResult result = kernel.walk([&](StoreOp store) -> WalkResult {
    SmallVector<Value> around = getEnclosingAxes(store);
    for (Value global : globals)
      if (getSpace(store.getBuffer().getType()) == Space::Global &&
          !llvm::is_contained(around, global))
        return store.emitOpError("is outside global axis ")
               << getAxisOf(global).getId()
               << ", so each workgroup would do it";
    return WalkResult::advance();
  });
  return failure(result.wasInterrupted());
}

/// Returns the dimension of the grid for each axis. The last axes get their
/// own where the limits allow; the first then share the last dimension.
static SmallVector<unsigned> chooseGridDims(ArrayRef<Value> globals,
                                            const Target &target) {
  for (size_t shared = 1; shared <= globals.size(); ++shared) {
    SmallVector<unsigned> dims(globals.size(), 0);
    std::array<uint64_t, 3> sizes = {1, 1, 1};
    for (auto [index, global] : llvm::enumerate(llvm::reverse(globals))) {
      unsigned dim =
          index < shared ? 0 : std::min<size_t>(index - shared + 1, 2);
      dims[globals.size() - 1 - index] = dim;
      // The first dimension is the widest. A launch checks what goes there.
      AxisAttr axis = getAxisOf(global);
      if (dim != 0 || !axis.isDynamic())
        sizes[dim] =
            llvm::SaturatingMultiply<uint64_t>(sizes[dim], axis.getMaxExtent());
    }
    if (llvm::all_of_zip(sizes, target.maxGrid, std::less_equal<uint64_t>()))
      return dims;
  }
  return {};
}

/// Cuts the block where no axis spans the cut, so that most axes are a
/// hardware index of their own.
static Sizes chooseBlock(ArrayRef<Value> axes, int64_t threads,
                         const Target &target) {
  Sizes block;
  int64_t last = 1;
  for (int64_t cut = 2; cut < threads && block.size() < 2; ++cut) {
    auto startsHere = [&](Value value) {
      return getAxisOf(value).getStride() == cut;
    };
    auto staysClear = [&](Value value) {
      AxisAttr axis = getAxisOf(value);
      return axis.getStride() % cut == 0 ||
             cut % (axis.getStride() * axis.getExtent()) == 0;
    };
    if (cut % last == 0 && llvm::any_of(axes, startsHere) &&
        llvm::all_of(axes, staysClear)) {
      block.push_back(cut / last);
      last = cut;
    }
  }
  block.push_back(threads / last);
  block.resize(3, 1);
  if (!llvm::all_of_zip(block, target.maxBlock, std::less_equal<>()))
    return {threads, 1, 1};
  return block;
}

namespace {
/// What each global and thread-bound axis is in terms of hardware indices.
class Binding {
public:
  Binding(KernelOp kernel, const Target &target)
      : kernel(kernel), target(target), math(kernel.getContext()) {}

  void chooseThreads();
  LogicalResult chooseGroups();
  LogicalResult gateRepeatedStore(StoreOp store, PatternRewriter &rewriter);
  LogicalResult replaceAxes(AxisOpInterface op, PatternRewriter &rewriter);

private:
  void bind(ArrayRef<Value> globals, AffineExpr index, Operation *scope);
  void persist(ArrayRef<Value> globals, AffineExpr points, int64_t workgroups);

  KernelOp kernel;
  const Target &target;
  IndexMath math;
  AffineExpr thread;
  /// The thread indices that the kernel already read.
  SmallVector<Value> ownIndices;
  DenseMap<Value, AffineExpr> values;
};
} // namespace

void Binding::chooseThreads() {
  SmallVector<Value> axes =
      getAxesIf(kernel, std::mem_fn(&AxisAttr::isThreadBound));
  kernel.walk([&](SpecialOp special) {
    if (special.getKind() == SpecialKind::Local)
      ownIndices.push_back(special);
  });
  if (ownIndices.empty() && !kernel.getProducer())
    kernel.setBlockSizes(
        chooseBlock(axes, getBlockSize(kernel, target), target));
  OpBuilder builder(kernel.getContext());
  thread = createThreadId(builder, math, kernel);
  for (Value value : axes)
    values[value] =
        getThreadDigit(thread, getAxisOf(value).getStride(), getExtent(value));
}

/// Whether a loop stops the later, the further along `axis` it is.
static bool lengthensLoop(KernelOp kernel, Value axis) {
  IndexMath math(kernel.getContext());
  return kernel
      .walk([&](StopOp stop) {
        auto conditions = math.getConditions(stop.getGate());
        return WalkResult(failure(
            conditions && llvm::any_of(*conditions, [&](AffineExpr condition) {
              return math.getStride(condition, axis) > 0;
            })));
      })
      .wasInterrupted();
}

/// Makes `globals` the digits of `index` in `scope`. A producer's axes go by
/// their ids.
void Binding::bind(ArrayRef<Value> globals, AffineExpr index,
                   Operation *scope) {
  SmallVector<AffineExpr> digits =
      getDigits(index, llvm::map_to_vector(globals, getSize));
  // The longest work starts first, so that none is left running alone.
  for (auto [global, digit] : llvm::zip(globals, digits))
    if (lengthensLoop(kernel, global))
      digit = getSize(global) - 1 - digit;
  scope->walk([&](AxisOpInterface op) {
    for (Value axis : op.getAxisValues())
      for (auto [global, digit] : llvm::zip(globals, digits))
        if (op->getParentOfType<ProducerOp>()
                ? getAxisOf(axis) == getAxisOf(global)
                : axis == global)
          values[axis] = digit;
  });
}

/// Has each workgroup loop over its share of the `points`.
void Binding::persist(ArrayRef<Value> globals, AffineExpr points,
                      int64_t workgroups) {
  kernel.setGridSizes({math.get(workgroups), math.get(1), math.get(1)});
  Location loc = kernel.getLoc();
  auto builder = OpBuilder::atBlockBegin(kernel.getBody());
  Value first = SpecialOp::create(builder, loc, SpecialKind::Group, 0);
  Value end = math.createIndex(builder, loc, points);
  Value step = arith::ConstantIndexOp::create(builder, loc, workgroups);
  kernel.walk<WalkOrder::PreOrder>([&](RangeOp range) {
    if (!findLastAxis(range, AxisKind::Global))
      return WalkResult::advance();
    builder.setInsertionPoint(range);
    auto loop = scf::ForOp::create(builder, loc, first, end, step);
    range->moveBefore(loop.getBody()->getTerminator());
    bind(globals, math.get(loop.getInductionVar()), loop);
    return WalkResult::skip();
  });
}

LogicalResult Binding::chooseGroups() {
  SmallVector<Value> globals = getGlobalAxes(kernel);
  if (failed(verifyStores(kernel, globals)))
    return failure();
  AffineExpr points =
      multiplySizes(llvm::map_to_vector(globals, getSize), kernel.getContext());
  int64_t workgroups = kernel.getPersistent().value_or(0);
  kernel.removePersistentAttr();
  if (int64_t cluster = kernel.getCluster().value_or(1);
      cluster != 1 && (globals.empty() || workgroups % cluster != 0 ||
                       getSizeDivisor(getSize(globals.back())) % cluster != 0))
    return emitError(kernel.getLoc(),
                     "the last global axis, and the number of persistent "
                     "workgroups, must be multiples of the cluster's ")
           << cluster;
  if (workgroups != 0 &&
      getStaticSize(points).value_or(INT64_MAX) > workgroups) {
    persist(globals, points, workgroups);
    return success();
  }

  SmallVector<unsigned> dims = chooseGridDims(globals, target);
  if (dims.size() != globals.size())
    return emitError(kernel.getLoc(), "the kernel has more workgroups than ")
           << target.name << " allows";
  std::array<SmallVector<Value>, 3> axesOfDim;
  for (auto [global, dim] : llvm::zip(globals, dims))
    axesOfDim[dim].push_back(global);
  kernel.setGridSizes(llvm::map_to_vector(axesOfDim, [&](ArrayRef<Value> axes) {
    return multiplySizes(llvm::map_to_vector(axes, getSize),
                         kernel.getContext());
  }));
  auto builder = OpBuilder::atBlockBegin(kernel.getBody());
  for (auto [dim, axes] : llvm::enumerate(axesOfDim)) {
    AffineExpr index = math.get(
        SpecialOp::create(builder, kernel.getLoc(), SpecialKind::Group, dim));
    bind(axes, index, kernel);
  }
  return success();
}

/// Leaves a store to the first of the threads that its axes do not tell apart.
LogicalResult Binding::gateRepeatedStore(StoreOp store,
                                         PatternRewriter &rewriter) {
  // A store that picks its place by the thread's number is that thread's own.
  IndexMath own(kernel.getContext());
  if (getSpace(store.getBuffer().getType()) == Space::Register ||
      llvm::any_of(own.getValues(own.getOffset(store)), [&](Value index) {
        return llvm::is_contained(ownIndices, index);
      }))
    return failure();

  SmallVector<std::pair<int64_t, int64_t>> digits = {
      {getBlockSize(kernel, target), 1}};
  for (Value value : getEnclosingAxes(store))
    if (AxisAttr axis = getAxisOf(value); axis.isThreadBound())
      digits.emplace_back(axis.getStride(), axis.getExtent());
  llvm::sort(digits);
  SmallVector<AffineExpr> conditions;
  int64_t covered = 1;
  for (auto [stride, extent] : digits) {
    conditions.push_back(-getThreadDigit(thread, covered, stride / covered));
    covered = stride * extent;
  }
  Value gate = math.createGate(rewriter, store.getLoc(), conditions);
  if (!gate)
    return failure();
  applyGate(rewriter, store, gate);
  return success();
}

LogicalResult Binding::replaceAxes(AxisOpInterface op,
                                   PatternRewriter &rewriter) {
  unsigned count = op.getNumAxes();
  for (unsigned position = count; position-- != 0;)
    if (AffineExpr value = values.lookup(op.getAxisValues()[position]))
      eraseAxis(rewriter, op, position,
                math.createIndex(rewriter, op.getLoc(), value));
  return success(op.getNumAxes() != count);
}

namespace {
struct GpuDims : uop::impl::GpuDimsPassBase<GpuDims> {
  void runOnOperation() override {
    KernelOp kernel = getOperation();
    FailureOr<Target> target = Target::of(kernel);
    if (failed(target) || failed(rejectTiles(kernel)) ||
        failed(rejectAxes(kernel, AxisKind::GroupReduce, "uop-group-reduce")) ||
        failed(placeThreadAxes(kernel, *target)))
      return signalPassFailure();
    // A kernel with a grid already says what each thread does.
    if (kernel.getGrid())
      return;
    Binding binding(kernel, *target);
    binding.chooseThreads();
    if (failed(binding.chooseGroups()))
      return signalPassFailure();

    // The walk comes to a store while the axes around it are still there.
    RewritePatternSet patterns(&getContext()), cleanups(&getContext());
    addRewrite<StoreOp>(patterns,
                        std::bind_front(&Binding::gateRepeatedStore, &binding));
    addRewrite<RangeOp>(patterns,
                        std::bind_front(&Binding::replaceAxes, &binding));
    walkAndApplyPatterns(kernel, std::move(patterns));
    populateTrivialAxisPatterns(cleanups);
    if (failed(applyWithSimplifications(kernel, std::move(cleanups))))
      return signalPassFailure();
    hoistAndMerge(kernel);
  }
};
} // namespace
