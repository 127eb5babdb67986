//===- Staging.cpp - The stage step ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::Error;

/// A source row at least this long is worth keeping as a row of its copy.
static constexpr int64_t kMinRow = 16;

namespace {
/// A value worth computing once, and the axes that it varies along.
struct Operand {
  Value value;
  SmallVector<Value> axes;
};
} // namespace

/// Whether what `source` gives is used only to compute `value`.
static bool feedsOnly(Value source, Value value, Operation *scope) {
  SmallVector<Operation *> slice = getSlice(value, scope);
  SetVector<Value> reached;
  reached.insert(source);
  for (size_t index = 0; index != reached.size(); ++index) {
    if (reached[index] == value)
      continue;
    for (Operation *user : reached[index].getUsers()) {
      if (!llvm::is_contained(slice, user))
        return false;
      reached.insert_range(user->getResults());
    }
  }
  return true;
}

/// Follows `load` through the ops that add no axis inside `scope` to it.
static Operand growOperand(LoadOp load, Operation *scope,
                           const Target &target) {
  Operand operand = {load, {}};
  SmallVector<Value> others;
  auto classify = [&](Operation *op) {
    for (Value axis : getEnclosingAxes(op))
      if (scope->isAncestor(axis.getParentBlock()->getParentOp()) &&
          !llvm::is_contained(operand.axes, axis))
        (op == load && Dependents(axis).contains(load.getResult())
             ? operand.axes
             : others)
            .push_back(axis);
  };
  classify(load);
  // A CPU also follows a value that is taken apart and put together again.
  for (Value value = load;
       target.hasWorkgroups() ? value.hasOneUse() : !value.use_empty();) {
    Operation *user = *value.user_begin();
    classify(user);
    // With no other axis there is no reuse, and nothing to gain.
    if (others.empty() || !user->hasTrait<OpTrait::Elementwise>() ||
        user->getNumResults() != 1 || Dependents(others).contains(user) ||
        !llvm::all_of(getSlice(user->getResults(), scope), [](Operation *op) {
          return isPure(op) && op->getNumRegions() == 0;
        }))
      break;
    // Shared memory is scarce, so there a value is widened when it is read.
    bool widens = user->getNumOperands() == 1 &&
                  getByteWidth(user->getResult(0).getType()) >
                      getByteWidth(value.getType());
    value = user->getResult(0);
    if (target.hasWorkgroups() ? !widens : feedsOnly(load, value, scope))
      operand.value = value;
  }
  return operand;
}

/// Puts the lanes of the reader last: a packed panel.
static void sortAsRead(MutableArrayRef<Value> axes) {
  std::stable_partition(axes.begin(), axes.end(), [](Value axis) {
    return getAxisOf(axis).getKind() != AxisKind::Upcast;
  });
}

static void readInstead(RewriterBase &rewriter, const Operand &operand,
                        Value copy, const BoundMap &at) {
  rewriter.setInsertionPoint(*operand.value.user_begin());
  if (!operand.value.hasOneUse())
    rewriter.setInsertionPointAfterValue(operand.value);
  rewriter.replaceAllUsesWith(operand.value,
                              LoadOp::create(rewriter, operand.value.getLoc(),
                                             copy, at.map, at.operands));
}

static SmallVector<LoadOp> getLoads(Value buffer, Operation *scope) {
  SmallVector<LoadOp> loads;
  scope->walk([&](LoadOp load) {
    if (load.getBuffer() == buffer && !isa<VectorType>(load.getType()))
      loads.push_back(load);
  });
  return loads;
}

Error Scheduler::stageInKernel(BlockArgument argument, Place level,
                               StageStepAttr step) {
  if (level.position + 1 != level.op.getNumAxes()) {
    auto range = dyn_cast<RangeOp>(*level.op);
    if (!range)
      return refuse("axis {0} is not the last of its {1}; reorder it out first",
                    level.getAxis().getId(),
                    level.op->getName().getStringRef());
    nestRange(rewriter, range, level.position + 1);
  }
  // Tiles that come out the same get the same ids, and are then merged.
  unsigned firstId = getFreeAxisId(kernel);
  bool staged = false;
  for (LoadOp load : getLoads(argument, level.op)) {
    Operation *scope = level.op.getBody()->findAncestorOpInBlock(*load);
    if (!scope || !isa<AxisOpInterface>(scope) || load->use_empty())
      continue;
    for (Operation *op = load; op != scope; op = op->getParentOp())
      if (!isa<AxisOpInterface>(op->getParentOp()) ||
          op->getParentRegion()->getRegionNumber() != 0)
        return refuse("a load of argument {0} is not under axes alone",
                      argument.getArgNumber());
    Operand operand = growOperand(load, scope, target);
    if (operand.value.use_empty())
      continue;
    if (step.getAlong() && llvm::none_of(operand.axes, [&](Value axis) {
          return getAxisOf(axis).getId() == step.getAlong();
        }))
      continue;
    SmallVector<Operation *> slice = getSlice(operand.value, scope);
    for (Operation *op : slice)
      for (Value input : op->getOperands())
        if (!isPure(op) ||
            (isa<BlockArgument>(input) && !getAxisOf(input) &&
             scope->isAncestor(input.getParentBlock()->getParentOp())))
          return refuse("the load's coordinates are not known at axis {0}",
                        level.getAxis().getId());
    bool hasLanes = llvm::any_of(operand.axes, [](Value axis) {
      return getAxisOf(axis).getKind() == AxisKind::Upcast;
    });
    if (target.hasWorkgroups() || !hasLanes)
      sortByStride(operand.axes, slice);
    else
      sortAsRead(operand.axes);
    rewriter.setInsertionPoint(scope);
    readInstead(
        rewriter, operand,
        createStageOf(rewriter, operand.value, operand.axes, scope,
                      step.getSpace(), firstId)
            .getResult(0),
        {rewriter.getMultiDimIdentityMap(operand.axes.size()), operand.axes});
    staged = true;
  }
  if (!staged)
    return refuse("no axis inside axis {0} reads argument {1}",
                  level.getAxis().getId(), argument.getArgNumber());
  simplify(kernel);
  mergeEqualOps(kernel);
  return Error::success();
}

/// Returns the range that holds `store` and the axes that follow the one at
/// `position` in `level`, or null if there is none.
static RangeOp separateRange(RewriterBase &rewriter, StoreOp store,
                             AxisOpInterface level, unsigned position) {
  auto range = dyn_cast<RangeOp>(store->getParentOp());
  if (range == level && position + 1 != range.getNumAxes())
    range = nestRange(rewriter, range, position + 1);
  return range && range->getParentOp() == level ? range : RangeOp();
}

Error Scheduler::stageResult(BlockArgument argument, Place level) {
  auto store = cast<StoreOp>(*argument.user_begin());
  RangeOp range = separateRange(rewriter, store, level.op, level.position);
  if (!range || !hasOnlyOpenAxes(range) ||
      isa<VectorType>(store.getValue().getType()) ||
      !llvm::all_of(range.getAxisSizes(), getStaticSize))
    return refuse("argument {0} must be stored in a range of static loop axes, "
                  "directly inside axis {1}",
                  argument.getArgNumber(), level.getAxis().getId());
  if (llvm::any_of(*range.getBody(), [&](Operation &op) {
        return &op != store && mightHaveEffect<MemoryEffects::Write>(&op);
      }))
    return refuse("the range that stores argument {0} has other effects",
                  argument.getArgNumber());

  SmallVector<Value> axes(range.getAxisValues());
  rewriter.setInsertionPoint(range);
  StageOp tile = createStageOf(rewriter, store.getValue(), axes, range,
                               Space::Shared, getFreeAxisId(kernel));
  rewriter.setInsertionPoint(store);
  store.getValueMutable().assign(
      LoadOp::create(rewriter, store.getLoc(), tile.getResult(0),
                     rewriter.getMultiDimIdentityMap(axes.size()), axes));
  setAxes(range, getAxes(AxisKind::Placeholder, range.getAxisSizes(),
                         getFreeAxisId(kernel)));
  return Error::success();
}

/// Joins the axes of `range` that `store` runs through as one, and puts the one
/// along its rows last.
static void followRows(RewriterBase &rewriter, RangeOp range, StoreOp store) {
  auto getStep = [&](unsigned position) {
    return getRunStep(store, range.getAxisValues()[position], /*width=*/2);
  };
  for (unsigned inner = range.getNumAxes(); inner-- > 1;)
    if (AffineExpr step = getStep(inner);
        step && getStep(inner - 1) ==
                    simplifySize(step * range.getAxis(inner).getSize()))
      mergeAxes(rewriter, range, inner - 1, inner);
  auto order = llvm::to_vector(llvm::seq(range.getNumAxes()));
  std::stable_partition(order.begin(), order.end(), [&](unsigned position) {
    return !getStep(position) || getStep(position) != 1;
  });
  permuteAxes(rewriter, range, order);
}

Error Scheduler::stageSums(BlockArgument argument, Place level) {
  auto store = cast<StoreOp>(*argument.user_begin());
  RangeOp range = separateRange(rewriter, store, level.op, level.position);
  auto isFree = [](AxisAttr axis) {
    return axis.getKind() == AxisKind::Loop ||
           axis.getKind() == AxisKind::Upcast;
  };
  if (!range || !llvm::all_of(range.getAxisList(), isFree) ||
      !llvm::hasSingleElement(range.getOps<AxisOpInterface>()) ||
      range.getOps<ReduceOp>().empty())
    return refuse("argument {0} must be stored after one reduce, in a range of "
                  "loop and upcast axes directly inside axis {1}",
                  argument.getArgNumber(), level.getAxis().getId());
  ReduceOp reduce = *range.getOps<ReduceOp>().begin();
  if (!isPure(reduce) || followsWrite(reduce) || hasMemoryOrder ||
      llvm::any_of(reduce.getResultTypes(), llvm::IsaPred<VectorType>))
    return refuse("the reduce must read only inputs, and give scalars");

  Location loc = reduce.getLoc();
  rewriter.setInsertionPoint(range);
  auto sums = StageOp::create(rewriter, loc, range.getAxisList(),
                              Space::Register, reduce.getResultTypes());
  sums->setAttr("ordered", rewriter.getUnitAttr());
  rewriter.setInsertionPointToStart(sums.getBody());
  IRMapping mapping;
  mapping.map(range.getAxisValues(), sums.getAxisValues());
  YieldOp::create(rewriter, loc,
                  cloneSlice(rewriter, reduce.getResults(), range, mapping));
  rewriter.setInsertionPoint(reduce);
  rewriter.replaceOp(
      reduce, llvm::map_to_vector(sums.getResults(), [&](Value tile) -> Value {
        return LoadOp::create(
            rewriter, loc, tile,
            rewriter.getMultiDimIdentityMap(range.getNumAxes()),
            range.getAxisValues());
      }));
  setAxes(range, getAxes(AxisKind::Placeholder, range.getAxisSizes(),
                         getFreeAxisId(kernel)));
  range.setOrdered(true);
  followRows(rewriter, range, store);
  return Error::success();
}

namespace {
/// A dimension of a copy in global memory.
struct Dimension {
  /// The axis that runs along it while the copy is made.
  Value axis;
  /// Where the kernel reads it, and its extent.
  AffineExpr position, size;
};
} // namespace

/// Whether the ops see `axis` only in the sum `carrier + factor * axis`.
static bool isOnlyAdded(IndexMath &math, ArrayRef<Operation *> ops, Value axis,
                        int64_t factor, Value carrier) {
  return llvm::all_of(ops, [&](Operation *op) {
    if (!isa<GateOp, IndexOp, LoadOp>(op))
      return !llvm::is_contained(op->getOperands(), axis) &&
             !llvm::is_contained(op->getOperands(), carrier);
    auto load = dyn_cast<LoadOp>(op);
    return llvm::all_of(
        math.get(op->getAttrOfType<AffineMapAttr>("map").getValue(),
                 load ? load.getIndices() : op->getOperands()),
        [&](AffineExpr index) {
          std::optional<int64_t> stride = math.getStride(index, carrier);
          return stride && math.getStride(index, axis) == *stride * factor;
        });
  });
}

/// Gives one dimension to the axes of each window that `load` slides.
static void joinWindows(IndexMath &math, LoadOp load,
                        ArrayRef<Operation *> slice,
                        SmallVectorImpl<Dimension> &dimensions) {
  for (AffineExpr coordinate : math.getCoordinates(load)) {
    auto *carrier = llvm::find_if(dimensions, [&](const Dimension &each) {
      return math.getStride(coordinate, each.axis) == 1;
    });
    if (carrier == dimensions.end())
      continue;
    for (Dimension &other : dimensions) {
      int64_t factor = math.getStride(coordinate, other.axis).value_or(0);
      AffineExpr size = simplifySize(carrier->size + (other.size - 1) * factor);
      if (&other == carrier || factor < 1 || getBounds(size, {}).lo < 0 ||
          !isOnlyAdded(math, slice, other.axis, factor, carrier->axis))
        continue;
      carrier->size = size;
      carrier->position =
          carrier->position + std::exchange(other.position, {}) * factor;
    }
    llvm::erase_if(dimensions,
                   [](const Dimension &each) { return !each.position; });
  }
}

Error Scheduler::precompute(Value value, ArrayRef<Value> dimensions,
                            MemRefType type, unsigned position) {
  llvm::Expected<SmallVector<LaunchOp>> launches = getLaunches();
  if (!launches || !symbols)
    return launches.takeError();
  Location loc = value.getLoc();
  auto types = llvm::to_vector(kernel.getArgumentTypes());
  types.push_back(type);
  rewriter.clearInsertionPoint();
  auto packer = KernelOp::create(rewriter, loc, kernel.getName(), types);
  rewriter.setInsertionPointToStart(packer.getBody());
  SmallVector<AxisAttr> axes = getAxes(AxisKind::Loop, getSizes(type));
  auto range = RangeOp::create(rewriter, loc, axes);
  rewriter.setInsertionPointToStart(range.getBody());
  IRMapping mapping;
  mapping.map(kernel.getArguments(), packer.getArguments());
  Value zero = arith::ConstantIndexOp::create(rewriter, loc, 0);
  for (Value axis : getEnclosingAxes(value.getDefiningOp()))
    mapping.map(axis, zero);
  mapping.map(dimensions, range.getAxisValues());
  StoreOp::create(
      rewriter, loc, cloneSlice(rewriter, value, kernel, mapping)[0],
      packer.getArguments().back(),
      rewriter.getMultiDimIdentityMap(axes.size()), range.getAxisValues());
  addKernel(packer, "_pack");
  for (LaunchOp launch : *launches) {
    rewriter.setInsertionPoint(launch);
    auto arguments = llvm::to_vector_of<Value>(launch.getArguments());
    arguments.push_back(createAlloc(rewriter, loc, type));
    LaunchOp::create(rewriter, loc, packer.getName(), arguments);
    if (position == launch.getNumOperands())
      launch.getArgumentsMutable().append(arguments.back());
    else
      launch.setOperand(position, arguments.back());
  }
  return Error::success();
}

Error Scheduler::stageInGlobal(BlockArgument argument,
                               std::optional<unsigned> along) {
  SmallVector<LoadOp> loads = getLoads(argument, kernel);
  Operand operand;
  SmallVector<Operation *> slice;
  if (!loads.empty()) {
    operand = growOperand(loads.front(), kernel, target);
    slice = getSlice(operand.value, kernel);
  }
  if (loads.empty() || !feedsOnly(argument, operand.value, kernel))
    return refuse("argument {0} must be read by one load, or for one value",
                  argument.getArgNumber());
  LoadOp load = loads.front();
  for (Operation *op : slice)
    for (Value input : op->getOperands())
      if (!isPure(op) || op->getNumRegions() != 0 ||
          (isa<BlockArgument>(input) && !getAxisOf(input) &&
           input.getParentBlock() != kernel.getBody()))
        return refuse("the load's coordinates are not known before the launch");
  sortAsRead(operand.axes);
  if (target.hasWorkgroups())
    std::stable_partition(operand.axes.begin(), operand.axes.end(),
                          [&](Value axis) {
                            return estimatePoints(axis) < kMinRow ||
                                   getRunStride(load, axis, 2) != 1;
                          });

  IndexMath math(kernel.getContext());
  auto dimensions = llvm::map_to_vector(operand.axes, [&](Value axis) {
    return Dimension{axis, math.get(axis), getSize(axis)};
  });
  if (along) {
    auto isOther = [&](const Dimension &each) {
      return getAxisOf(each.axis).getId() != along;
    };
    if (std::stable_partition(dimensions.begin(), dimensions.end(), isOther) ==
        dimensions.end())
      return refuse("argument {0} is not read along axis {1}",
                    argument.getArgNumber(), *along);
    joinWindows(math, load, slice, dimensions);
  }
  Location loc = load.getLoc();
  MemRefType type = getBufferType(
      llvm::map_to_vector(dimensions, std::mem_fn(&Dimension::size)),
      operand.value.getType());
  if (Error error = precompute(
          operand.value,
          llvm::map_to_vector(dimensions, std::mem_fn(&Dimension::axis)), type,
          argument.getArgNumber()))
    return error;

  Value copy =
      kernel.getBody()->insertArgument(argument.getArgNumber(), type, loc);
  readInstead(rewriter, operand, copy,
              math.bind(llvm::map_to_vector(
                  dimensions, std::mem_fn(&Dimension::position))));
  for (Operation *op : llvm::reverse(slice))
    if (op->use_empty())
      op->erase();
  kernel.getBody()->eraseArgument(argument.getArgNumber());
  kernel.setType(
      rewriter.getFunctionType(kernel.getBody()->getArgumentTypes(), {}));
  return Error::success();
}

Error Scheduler::apply(StageStepAttr step) {
  if (step.getArgument() >= kernel.getNumArguments())
    return refuse("the kernel has {0} arguments", kernel.getNumArguments());
  BlockArgument argument = kernel.getArgument(step.getArgument());
  bool isResult = step.getSpace() != Space::Global &&
                  isa<MemRefType>(argument.getType()) && argument.hasOneUse() &&
                  isa<StoreOp>(*argument.user_begin());
  if (!isImmutable(argument) && !isResult)
    return refuse("argument {0} is not a buffer that the kernel only reads",
                  step.getArgument());
  if ((step.getSpace() == Space::Global) == step.getAxis().has_value())
    return refuse(
        "a shared or register tile needs an axis, and a global one takes none");
  if (!step.getAxis())
    return stageInGlobal(argument, step.getAlong());
  if (target.hasWorkgroups() && hasMemoryOrder)
    return refuse(
        "threads would race: the kernel's points depend on each other "
        "through memory");
  SmallVector<Place> levels;
  if (Error error = forEach(*step.getAxis(), [&](Place level) {
        if (levels.empty() ||
            llvm::any_of(argument.getUsers(), [&](Operation *user) {
              return level.op->isAncestor(user);
            }))
          levels.assign(1, level);
        return Error::success();
      }))
    return error;
  if (!isResult)
    return stageInKernel(argument, levels.front(), step);
  return step.getSpace() == Space::Shared
             ? stageResult(argument, levels.front())
             : stageSums(argument, levels.front());
}
