//===- SplitReduce.cpp - The split_reduce step ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::Error;

SmallVector<LaunchOp> uop::findLaunches(KernelOp kernel) {
  SmallVector<LaunchOp> launches;
  for (auto function :
       kernel->getParentOfType<ModuleOp>().getOps<func::FuncOp>())
    function.walk([&](LaunchOp launch) {
      if (launch.getKernelAttr().getAttr() == kernel.getSymNameAttr())
        launches.push_back(launch);
    });
  return launches;
}

llvm::Expected<SmallVector<LaunchOp>> Scheduler::getLaunches() {
  SmallVector<LaunchOp> launches;
  if (!symbols)
    return launches;
  launches = findLaunches(kernel);
  if (launches.empty())
    return refuse("it adds a kernel, so a host function must launch this one");
  return launches;
}

void Scheduler::addKernel(KernelOp other, StringRef suffix) {
  other.setName((kernel.getName() + suffix).str());
  other.removeScheduleAttr();
  other.setExpectedAttr(kernel.getExpectedAttr());
  symbols->insert(other, kernel->getIterator());
  added.push_back(other);
}

/// Makes `reduce`, in a copy of the kernel, sum the stored parts.
static void combineParts(RewriterBase &rewriter, ReduceOp reduce,
                         AxisAttr partAxis, ValueRange buffers) {
  Location loc = reduce.getLoc();
  rewriter.setInsertionPoint(reduce);
  auto total = ReduceOp::create(rewriter, loc, partAxis, reduce.getInitial(),
                                reduce.getKindList());
  rewriter.setInsertionPointToStart(total.getBody());
  auto at = llvm::to_vector_of<Value>(total.getAxisValues());
  at.append(getEnclosingAxes(reduce));
  YieldOp::create(
      rewriter, loc, llvm::map_to_vector(buffers, [&](Value buffer) -> Value {
        return LoadOp::create(rewriter, loc, buffer,
                              rewriter.getMultiDimIdentityMap(at.size()), at);
      }));
  rewriter.replaceOp(reduce, total);
}

Error Scheduler::splitReduce(Place place, int64_t parts, unsigned id) {
  llvm::Expected<SmallVector<LaunchOp>> launches = getLaunches();
  if (!launches)
    return launches.takeError();
  auto reduce = dyn_cast<ReduceOp>(*place.op);
  if (!reduce || !reduce.isReorderable() ||
      place.getAxis().getKind() != AxisKind::Reduce ||
      llvm::any_of(reduce.getResultTypes(), llvm::IsaPred<VectorType>))
    return refuse("axis {0} must be a reduce axis with named combiners",
                  place.getAxis().getId());
  auto range = dyn_cast<RangeOp>(reduce->getParentOp());
  if (!range || range->getParentOp() != kernel ||
      !llvm::hasSingleElement(kernel.getOps<RangeOp>()) ||
      !kernel.getOps<StoreOp>().empty() || !isPure(reduce) ||
      followsWrite(reduce) ||
      !llvm::all_of(range.getAxisList(), [](AxisAttr axis) {
        return axis.getKind() == AxisKind::Loop;
      }))
    return refuse(
        "the reduce must read only inputs, and come before any store in the "
        "kernel's only range, whose axes must all be loops");
  if (Error error = pad(place, parts))
    return error;

  Location loc = reduce.getLoc();
  AxisAttr axis = place.getAxis();
  auto partAxis =
      AxisAttr::get(loc.getContext(), AxisKind::Reduce, id, parts, 0);
  SmallVector<AffineExpr> shape = {partAxis.getSize()};
  shape.append(range.getAxisSizes());
  SmallVector<Value> buffers;
  for (Type type : reduce.getResultTypes()) {
    (void)kernel.insertArgument(kernel.getNumArguments(),
                                getBufferType(shape, type), {}, loc);
    buffers.push_back(kernel.getArguments().back());
  }

  if (symbols) {
    IRMapping mapping;
    auto combiner = cast<KernelOp>(kernel->clone(mapping));
    combineParts(rewriter,
                 cast<ReduceOp>(mapping.lookup(reduce.getOperation())),
                 partAxis, combiner.getArguments().take_back(buffers.size()));
    addKernel(combiner, "_combine");
    for (LaunchOp launch : *launches) {
      rewriter.setInsertionPoint(launch);
      for (Value buffer : buffers)
        launch.getArgumentsMutable().append(
            createAlloc(rewriter, loc, cast<MemRefType>(buffer.getType())));
      rewriter.setInsertionPointAfter(launch);
      LaunchOp::create(rewriter, loc, combiner.getName(),
                       launch.getArguments());
    }
  }

  range.walk([](StoreOp store) { store.erase(); });
  SmallVector<AxisAttr> axes = range.getAxisList();
  axes.insert(axes.begin(), partAxis.withKind(AxisKind::Loop));
  Value part =
      range.getBody()->insertArgument(0u, rewriter.getIndexType(), loc);
  setAxes(range, axes);
  splitAxis(rewriter, reduce, place.position,
            {partAxis, axis.withSize(axis.getSize().floorDiv(parts))});
  eraseAxis(rewriter, reduce, place.position, part);
  for (auto [initial, kind, result, buffer] :
       llvm::zip(reduce.getInitialMutable(), reduce.getKindList(),
                 reduce.getResults(), buffers)) {
    rewriter.setInsertionPoint(reduce);
    initial.set(createIdentity(rewriter, loc, kind, result.getType()));
    rewriter.setInsertionPointAfter(reduce);
    StoreOp::create(rewriter, loc, result, buffer,
                    rewriter.getMultiDimIdentityMap(axes.size()),
                    range.getAxisValues());
  }
  return Error::success();
}

Error Scheduler::apply(SplitReduceStepAttr step) {
  llvm::Expected<unsigned> id = chooseId(step.getId());
  if (!id)
    return id.takeError();
  llvm::Expected<Place> place = findOnly(step.getAxis());
  if (!place)
    return place.takeError();
  return splitReduce(*place, step.getParts(), *id);
}
