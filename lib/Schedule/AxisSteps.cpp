//===- AxisSteps.cpp - Steps that cut, join and mark axes -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::Error;

/// Extents and factors stay far from overflow below this.
static constexpr int64_t kMaxExtent = int64_t{1} << 56;
static constexpr int64_t kMaxPipelineDepth = 16;

Scheduler::Scheduler(KernelOp kernel, const Target &target,
                     SymbolTable *symbols)
    : kernel(kernel), target(target), symbols(symbols),
      rewriter(kernel.getContext()) {
  markReadOnlyArguments(kernel);
  simplify(kernel);
  hasMemoryOrder = markSerialAxes(kernel);
}

Error Scheduler::apply(Attribute step) {
  if (kernel.getBlock() || kernel.getGrid())
    return refuse("the kernel already has a block or a grid");
  Error error =
      TypeSwitch<Attribute, Error>(step)
          .Case<AssignStepAttr, ClusterStepAttr, MergeStepAttr, OnlineStepAttr,
                PackedDotStepAttr, PadStepAttr, PersistStepAttr,
                PipelineStepAttr, ProducersStepAttr, ReorderStepAttr,
                ShareStepAttr, SplitReduceStepAttr, SplitStepAttr,
                StageStepAttr, StreamStepAttr, TensorCoreStepAttr>(
              [&](auto known) { return apply(known); })
          .Default([](Attribute) { return refuse("this is not a step"); });
  if (!error)
    simplify(kernel);
  return error;
}

Error Scheduler::forEach(unsigned id, PlaceAction action) {
  SmallVector<Place> places;
  SetVector<unsigned> ids;
  kernel.walk<WalkOrder::PreOrder>([&](AxisOpInterface op) {
    if (std::optional<unsigned> position = findAxis(op, id))
      places.push_back({op, *position});
    for (AxisAttr axis : op.getAxisList())
      ids.insert(axis.getId());
  });
  if (places.empty())
    return refuse("there is no axis {0}; the kernel's are [{1}]", id,
                  llvm::make_range(ids.begin(), ids.end()));
  for (Place place : places)
    if (Error error = action(place))
      return error;
  return Error::success();
}

llvm::Expected<Scheduler::Place> Scheduler::findOnly(unsigned id) {
  SmallVector<Place> places;
  if (Error error = forEach(id, [&](Place place) {
        places.push_back(place);
        return Error::success();
      }))
    return error;
  if (places.size() != 1)
    return refuse("several ops have axis {0}", id);
  return places.front();
}

llvm::Expected<unsigned>
Scheduler::chooseId(std::optional<unsigned> requested) {
  if (!requested)
    return getFreeAxisId(kernel);
  if (*requested > INT32_MAX)
    return refuse("id {0} is too large", *requested);
  if (!llvm::errorToBool(
          forEach(*requested, [](Place) { return Error::success(); })))
    return refuse("there is already an axis {0}", *requested);
  return *requested;
}

Error Scheduler::checkKind(Place place, AxisKind kind) {
  using enum AxisKind;
  AxisAttr axis = place.getAxis();
  if (axis.getStride())
    return refuse("axis {0} is already placed on threads", axis.getId());
  if (isSerial(place.op, axis) && kind != Reduce && kind != Unroll)
    return refuse(
        "the points of axis {0} must run in order, as reduce or unroll",
        axis.getId());
  if (!admitsKind(place.op, kind))
    return refuse(
        "axis {0} belongs to a {1}, which cannot have a {2} axis{3}",
        axis.getId(), place.op->getName().getStringRef(), stringifyEnum(kind),
        isa<ReduceOp>(place.op) && kind == Global ? "; use split_reduce" : "");
  bool needsThreads = axis.withExtent(1).withKind(kind).isThreadBound();
  if (needsThreads && !target.hasWorkgroups())
    return refuse("{0} has no workgroups, so no {1} axes", target.name,
                  stringifyEnum(kind));
  if ((needsThreads || kind == Placeholder) && hasMemoryOrder &&
      !(kind == Local && holdsAllEffects(place.op)))
    return refuse(
        "threads would race: the kernel's points depend on each other "
        "through memory");
  return Error::success();
}

static Error checkFactor(int64_t factor) {
  if (factor < 1 || factor > kMaxExtent)
    return refuse("{0} is not between 1 and {1}", factor, kMaxExtent);
  return Error::success();
}

static Error checkSize(AffineExpr size, AxisKind kind) {
  if (!getStaticSize(size) && !admitsDynamicExtent(kind))
    return refuse("a {0} axis needs a static extent, not {1}; split one off",
                  stringifyEnum(kind), size);
  return Error::success();
}

Error Scheduler::pad(Place place, int64_t multiple) {
  if (Error error = checkFactor(multiple))
    return error;
  return extend(place, place.getAxis().getSize().ceilDiv(multiple) * multiple);
}

Error Scheduler::extend(Place place, AffineExpr size) {
  AxisAttr axis = place.getAxis();
  if (simplifySize(size) == axis.getSize())
    return Error::success();
  if (axis.getStride())
    return refuse("axis {0} is already placed on threads", axis.getId());
  WalkResult ungated = place.op.getBody()->walk([](Operation *op) {
    return WalkResult(success(
        !isa<BoxOpInterface, CopyAsyncOp, LoadMatrixOp, ViewOp, WgmmaOp>(op) &&
        (!isa<scf::SCFDialect>(op->getDialect()) ||
         isa<scf::ConditionOp, scf::ForOp, scf::WhileOp, scf::YieldOp>(op)) &&
        llvm::none_of(op->getOperandTypes(), llvm::IsaPred<VectorType>)));
  });
  if ((isa<RangeOp>(place.op) && place.op->getNumResults() != 0) ||
      ungated.wasInterrupted())
    return refuse("axis {0} carries values or holds the program form, so it "
                  "cannot be padded from {1} to {2}",
                  axis.getId(), axis.getSize(), size);
  extendAxis(rewriter, place.op, place.position, size);
  return Error::success();
}

Error Scheduler::apply(PadStepAttr step) {
  return forEach(step.getAxis(),
                 [&](Place place) { return pad(place, step.getMultiple()); });
}

Error Scheduler::apply(SplitStepAttr step) {
  llvm::Expected<unsigned> id = chooseId(step.getId());
  if (!id)
    return id.takeError();
  return forEach(step.getAxis(), [&](Place place) -> Error {
    if (Error error = checkKind(place, step.getKind()))
      return error;
    int64_t factor = step.getFactor();
    if (Error error = checkFactor(factor))
      return error;
    AxisAttr axis = place.getAxis();
    AffineExpr outer = simplifySize(axis.getSize().ceilDiv(factor));
    AffineExpr inner = rewriter.getAffineConstantExpr(factor);
    // The remainder changes nothing, but it shows the bound.
    if (step.getEven())
      inner = simplifySize((axis.getSize() - 1).floorDiv(outer) % factor + 1);
    if (Error error = checkSize(inner, step.getKind()))
      return error;
    if (Error error = extend(place, outer * inner))
      return error;
    splitAxis(
        rewriter, place.op, place.position,
        {axis.withSize(outer),
         AxisAttr::get(step.getContext(), step.getKind(), *id, inner, 0)});
    return Error::success();
  });
}

Error Scheduler::apply(AssignStepAttr step) {
  return forEach(step.getAxis(), [&](Place place) -> Error {
    if (Error error = checkKind(place, step.getKind()))
      return error;
    if (Error error = checkSize(place.getAxis().getSize(), step.getKind()))
      return error;
    SmallVector<AxisAttr> axes = place.op.getAxisList();
    axes[place.position] = place.getAxis().withKind(step.getKind());
    setAxes(place.op, axes);
    return Error::success();
  });
}

Error Scheduler::apply(MergeStepAttr step) {
  return forEach(step.getOuter(), [&](Place outer) -> Error {
    std::optional<unsigned> inner = findAxis(outer.op, step.getInner());
    if (!inner || *inner == outer.position)
      return refuse("axis {0} is not another axis of the op that has axis {1}",
                    step.getInner(), step.getOuter());
    AxisAttr first = outer.getAxis(), second = outer.op.getAxis(*inner);
    if (first.getKind() != second.getKind() || first.getStride() ||
        second.getStride())
      return refuse("the axes must be of one kind, and not placed on threads");
    if (isSerial(outer.op, first) && *inner != outer.position + 1)
      return refuse(
          "the points must run in order, so the axes must be neighbours");
    if (!first.isDynamic() && !second.isDynamic() &&
        countPoints({first, second}) > kMaxExtent)
      return refuse("the axis would have more than {0} points", kMaxExtent);
    mergeAxes(rewriter, outer.op, outer.position, *inner);
    return Error::success();
  });
}

Error Scheduler::apply(TensorCoreStepAttr step) {
  return forEach(step.getAxis(), [&](Place place) -> Error {
    auto reduce = dyn_cast<ReduceOp>(*place.op);
    if (!reduce)
      return refuse("axis {0} is not that of a reduce", step.getAxis());
    std::array<int64_t, 2> warps = {step.getRowWarps(), step.getColumnWarps()};
    if (auto product =
            MatrixProduct::match(reduce, warps, target, step.getWarpgroups());
        !product)
      return product.takeError();
    reduce.setWarps(warps);
    reduce.setWarpgroups(step.getWarpgroups());
    return Error::success();
  });
}

Error Scheduler::apply(StreamStepAttr step) {
  if (target.hasWorkgroups())
    return refuse("only a CPU streams its stores");
  if (step.getArgument() >= kernel.getNumArguments() ||
      llvm::none_of(kernel.getArgument(step.getArgument()).getUsers(),
                    llvm::IsaPred<StoreOp>))
    return refuse("argument {0} is not a buffer that the kernel writes",
                  step.getArgument());
  kernel.setArgAttr(step.getArgument(), UOpDialect::kStreamedAttrName,
                    rewriter.getUnitAttr());
  return Error::success();
}

static Error checkDepth(int64_t depth) {
  if (depth < 1 || depth > kMaxPipelineDepth)
    return refuse("the depth must be 1 to {0}", kMaxPipelineDepth);
  return Error::success();
}

Error Scheduler::apply(ProducersStepAttr step) {
  if (!target.hasCopyEngine)
    return refuse("{0} has no producers", target.name);
  if (Error error = checkDepth(step.getDepth()))
    return error;
  if (!kernel
           .walk([](StageOp stage) {
             return WalkResult(failure(canProduce(stage)));
           })
           .wasInterrupted())
    return refuse("the kernel has no shared tile that a producer can fill");
  kernel.setProducers(step.getDepth());
  return Error::success();
}

Error Scheduler::apply(PersistStepAttr step) {
  if (!target.hasWorkgroups())
    return refuse("{0} has no workgroups", target.name);
  if (step.getWorkgroups() < 1 || step.getWorkgroups() > UINT16_MAX)
    return refuse("1 to {0} workgroups may persist", UINT16_MAX);
  kernel.setPersistent(step.getWorkgroups());
  return Error::success();
}

Error Scheduler::apply(ClusterStepAttr step) {
  if (step.getSize() < 1 || step.getSize() > target.maxCluster)
    return refuse("a cluster of {0} has 1 to {1} workgroups", target.name,
                  target.maxCluster);
  kernel.setCluster(step.getSize());
  return Error::success();
}

Error Scheduler::apply(PipelineStepAttr step) {
  return forEach(step.getAxis(), [&](Place place) -> Error {
    auto loop = dyn_cast<RangeOp>(*place.op);
    AxisKind kind = place.getAxis().getKind();
    if (!target.hasWorkgroups())
      return refuse("{0} has no shared memory to fill ahead", target.name);
    if (!loop || loop.getNumAxes() != 1 ||
        (kind != AxisKind::Loop && kind != AxisKind::Reduce))
      return refuse("axis {0} must be the only axis of a range, and a loop or "
                    "reduce one",
                    step.getAxis());
    if (Error error = checkDepth(step.getDepth()))
      return error;
    if (llvm::none_of(loop.getOps<StageOp>(),
                      [&](StageOp stage) { return canRunAhead(stage, loop); }))
      return refuse("axis {0} has no shared tile that can be filled ahead",
                    step.getAxis());
    loop.setDepth(step.getDepth());
    return Error::success();
  });
}
