//===- Planner.cpp - What the cost models share ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Planner.h"

#include "Legality.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "uop/Dialect/UOp/Utils/Reuse.h"

using namespace mlir;
using namespace mlir::uop;

/// Below this extent an axis gives no reuse worth tiling for.
static constexpr int64_t kMinReuse = 4;

Planner::Planner(KernelOp original, const Target &target, Choices *choices)
    : target(target), choices(choices), original(original),
      isLaunched(!original->getParentOfType<ModuleOp>()
                      .getOps<func::FuncOp>()
                      .empty()),
      kernel(original.clone()),
      scheduler(*kernel, target, /*symbols=*/nullptr) {}

/// Removes the first step that `kernel` refuses, if there is one. A refused
/// step may be half done, so the later ones cannot be tried on the same copy.
static bool dropRefusedStep(KernelOp kernel, const Target &target,
                            SmallVectorImpl<Attribute> &steps) {
  OwningOpRef<KernelOp> copy = kernel.clone();
  Scheduler scheduler(*copy, target, /*symbols=*/nullptr);
  for (Attribute &step : steps)
    if (llvm::Error error = scheduler.apply(step)) {
      remarkMissed(kernel.getLoc(), "uop-schedule",
                   ScheduleAttr::formatStep(step) +
                       " is left out: " + llvm::toString(std::move(error)));
      steps.erase(&step);
      return true;
    }
  return false;
}

ScheduleAttr Planner::finish() {
  while (wasRefused)
    wasRefused = dropRefusedStep(original, target, steps);
  return ScheduleAttr::get(original.getContext(), steps);
}

unsigned Planner::chooseRank(StringRef name, unsigned count) {
  if (!choices || count < 2)
    return 0;
  choices->counts[name] = count;
  auto found = choices->ranks.find(name);
  return found == choices->ranks.end() ? 0 : std::min(found->second, count - 1);
}

int64_t Planner::vary(StringRef name, int64_t own, int64_t least,
                      int64_t most) {
  SmallVector<int64_t> options = {own};
  for (int64_t other : {own * 2, own / 2, own * 4, own / 4})
    if (other >= least && other <= most)
      options.push_back(other);
  return options[chooseRank(name, options.size())];
}

//===----------------------------------------------------------------------===//
// Steps
//===----------------------------------------------------------------------===//

void Planner::add(Attribute step) {
  steps.push_back(step);
  wasRefused |= llvm::errorToBool(scheduler.apply(step));
}

AxisId Planner::split(unsigned axis, int64_t factor, AxisKind kind) {
  if (factor <= 1)
    return std::nullopt;
  unsigned id = getFreeAxisId(*kernel);
  add(SplitStepAttr::get(original.getContext(), axis, /*even=*/false, factor,
                         kind, id));
  return id;
}

AxisId Planner::splitEvenly(unsigned axis, int64_t most, AxisKind kind) {
  if (most <= 1)
    return std::nullopt;
  if (!isDynamic(axis))
    return split(axis,
                 llvm::divideCeil(getExtent(axis),
                                  llvm::divideCeil(getExtent(axis), most)),
                 kind);
  unsigned id = getFreeAxisId(*kernel);
  add(SplitStepAttr::get(original.getContext(), axis, /*even=*/true, most, kind,
                         id));
  return id;
}

void Planner::assign(AxisId axis, AxisKind kind) {
  if (axis && isDynamic(*axis) && !admitsDynamicExtent(kind))
    split(*axis, getExtent(*axis), kind);
  else if (axis && (isDynamic(*axis) || getExtent(*axis) > 1))
    add(AssignStepAttr::get(original.getContext(), *axis, kind));
}

void Planner::pad(unsigned axis, int64_t multiple) {
  if (!isMultipleOf(axis, multiple))
    add(PadStepAttr::get(original.getContext(), axis, multiple));
}

AxisId Planner::merge(ArrayRef<unsigned> axes) {
  if (axes.empty())
    return std::nullopt;
  for (unsigned inner : axes.drop_front())
    add(MergeStepAttr::get(original.getContext(), axes.front(), inner));
  return axes.front();
}

void Planner::reorder(ArrayRef<AxisId> axes) {
  AxisIds ids;
  for (AxisId axis : axes)
    if (axis)
      ids.push_back(*axis);
  if (ids.size() > 1)
    add(ReorderStepAttr::get(original.getContext(), ids));
}

void Planner::stage(unsigned argument, AxisId axis, Space space, AxisId along) {
  if (space != Space::Global && kernel->getArgument(argument).hasOneUse())
    along.reset();
  add(StageStepAttr::get(original.getContext(), argument, along, axis, space));
}

unsigned Planner::splitReduce(unsigned axis, int64_t parts) {
  unsigned id = getFreeAxisId(*kernel);
  add(SplitReduceStepAttr::get(original.getContext(), axis, parts, id));
  return id;
}

/// Whether every index inside `op` has `outer` and `inner` only as one number.
static bool runAsOne(AxisOpInterface op, Value outer, Value inner) {
  for (Operation *user :
       llvm::concat<Operation *>(outer.getUsers(), inner.getUsers())) {
    IndexMath math(op.getContext());
    auto access = dyn_cast<AccessOpInterface>(user);
    if (!access)
      return false;
    AffineExpr offset = math.getOffset(access);
    AffineExpr next = math.substitute(offset, outer, math.get(outer) + 1);
    if (!math.simplify(next - offset).isSymbolicOrConstant() ||
        next !=
            math.substitute(offset, inner, math.get(inner) + getSize(inner)))
      return false;
  }
  return true;
}

void Planner::mergeContiguousAxes(std::optional<AxisKind> kind) {
  SmallVector<AxisOpInterface> ops;
  kernel->walk([&](AxisOpInterface op) { ops.push_back(op); });
  for (AxisOpInterface op : ops)
    for (unsigned inner = op.getNumAxes(); inner-- > 1;)
      if (AxisKind own = op.getAxis(inner).getKind();
          own == kind.value_or(own) && own == op.getAxis(inner - 1).getKind() &&
          runAsOne(op, op.getAxisValues()[inner - 1],
                   op.getAxisValues()[inner]))
        merge({op.getAxis(inner - 1).getId(), op.getAxis(inner).getId()});
}

//===----------------------------------------------------------------------===//
// Queries
//===----------------------------------------------------------------------===//

RangeOp Planner::getRoot() { return *kernel->getOps<RangeOp>().begin(); }

SmallVector<AxisOpInterface> Planner::getInnerOps() {
  return llvm::filter_to_vector(
      getRoot().getOps<AxisOpInterface>(),
      [](AxisOpInterface op) { return op.getNumAxes() != 0; });
}

AxisIds Planner::getIds(AxisOpInterface op) {
  return llvm::map_to_vector(op.getAxisList(), std::mem_fn(&AxisAttr::getId));
}

Value Planner::getValue(unsigned axis) {
  Value value;
  kernel->walk([&](AxisOpInterface op) {
    if (std::optional<unsigned> position = findAxis(op, axis))
      value = op.getAxisValues()[*position];
  });
  return value;
}

int64_t Planner::countPoints(ArrayRef<unsigned> axes) {
  return estimatePoints(
      llvm::map_to_vector(axes, [&](unsigned axis) { return getValue(axis); }));
}

static double countExecutions(Operation *op) {
  double count = 1;
  for (Value axis : getEnclosingAxes(op))
    count *= estimatePoints(axis);
  return count;
}

SmallVector<Access> Planner::getAccesses(Operation *scope) {
  SmallVector<Access> accesses;
  (scope ? scope : kernel->getOperation())->walk([&](AccessOpInterface op) {
    auto argument = dyn_cast<BlockArgument>(op.getAccessed());
    auto type = dyn_cast<MemRefType>(op.getAccessed().getType());
    if (!argument || !type)
      return;
    double executions = countExecutions(op);
    double elements =
        estimateSize(multiplySizes(getSizes(type), op.getContext()), op);
    accesses.push_back({op, argument.getArgNumber(),
                        getByteWidth(type.getElementType()), elements,
                        std::min(elements, executions), executions});
  });
  return accesses;
}

std::optional<int64_t> Planner::getStride(const Access &access, unsigned axis,
                                          int64_t width) {
  AffineExpr step = getRunStep(access.op, getValue(axis), width);
  if (!step)
    return std::nullopt;
  // A stride that is 1 only by chance is of no use.
  return getStaticSize(step).value_or(
      std::max<int64_t>(estimateSize(step, access.op), 2));
}

double Planner::getRepeatedWork(unsigned axis, bool countLoads) {
  Value value = getValue(axis);
  Dependents dependents(value);
  double work = 0;
  value.getParentBlock()->walk([&](Operation *op) {
    if (op->getNumRegions() == 0 && !dependents.contains(op) &&
        (countLoads || !isa<LoadOp>(op)))
      work += countExecutions(op) * estimateWork(op);
  });
  return work;
}

int64_t Planner::getComputeBytes() {
  int64_t bytes = 1;
  kernel->walk([&](Operation *op) {
    // The indices of an argmax or a gather are not the bulk of the work.
    for (Type type : op->getResultTypes())
      if (isa<FloatType>(type))
        bytes = std::max({bytes, getByteWidth(type), int64_t{4}});
      else if (type.isInteger() && isa<arith::MulIOp>(op))
        bytes = std::max(bytes, getByteWidth(type));
      else if (type.isInteger() && !isa<arith::ConstantOp>(op))
        bytes = std::max(bytes, std::min<int64_t>(getByteWidth(type), 4));
  });
  return bytes;
}

ReduceOp Planner::getMovableReduce() {
  SmallVector<AxisOpInterface> inner = getInnerOps();
  auto reduce =
      inner.size() == 1 ? dyn_cast<ReduceOp>(*inner.front()) : ReduceOp();
  bool isMovable = reduce && reduce.isReorderable() && isPure(reduce) &&
                   !followsWrite(reduce);
  return isMovable ? reduce : ReduceOp();
}

AxisIds Planner::takeRereadingAxes(AxisIds &axes) {
  AxisIds taken;
  ReduceOp reduce = getMovableReduce();
  SmallVector<Access> loads =
      reduce ? getAccesses(reduce) : SmallVector<Access>();
  if (loads.empty())
    return taken;
  Access largest =
      *llvm::max_element(loads, [](const Access &lhs, const Access &rhs) {
        return lhs.footprint * lhs.bytes < rhs.footprint * rhs.bytes;
      });
  for (unsigned axis : AxisIds(axes))
    if (axes.size() > 1 && !isDynamic(axis) &&
        countPoints(taken) * getExtent(axis) < kMinReuse &&
        getStride(largest, axis) == 0) {
      taken.push_back(axis);
      llvm::erase(axes, axis);
    }
  return taken;
}

std::optional<Contraction> Planner::findContraction() {
  ReduceOp reduce = getMovableReduce();
  if (!reduce || !reduce.getBody()->getOps<ReduceOp>().empty() ||
      estimatePoints(reduce) < kMinReuse)
    return std::nullopt;

  SmallVector<Access> loads = getAccesses(reduce);
  Reuse reuse(getRoot().getAxisValues(),
              llvm::map_to_vector(
                  loads, [](Access &load) -> Operation * { return load.op; }));
  if (reuse.countLeast() < kMinReuse)
    return std::nullopt;
  auto toIds = [](ArrayRef<Value> axes) -> AxisIds {
    return llvm::map_to_vector(
        axes, [](Value axis) { return getAxisOf(axis).getId(); });
  };
  Contraction contraction;
  contraction.batch = toIds(reuse.batch);
  contraction.rows = toIds(reuse.rows);
  contraction.columns = toIds(reuse.columns);
  contraction.depth = getIds(reduce);

  // The largest load goes first, and takes the smaller ones into its tile.
  auto order = llvm::to_vector(llvm::seq<size_t>(loads.size()));
  llvm::stable_sort(order, [&](size_t lhs, size_t rhs) {
    return loads[lhs].footprint > loads[rhs].footprint;
  });
  for (size_t index : order) {
    if (reuse.left[index])
      contraction.left.push_back(loads[index].argument);
    if (reuse.right[index])
      contraction.right.push_back(loads[index].argument);
  }
  return contraction;
}

bool uop::isFactor(const Access &access) {
  auto reduce = dyn_cast<ReduceOp>(access.op->getParentOp());
  auto factors = reduce ? matchSumOfProducts(reduce) : std::nullopt;
  return factors && llvm::any_of(*factors, [&](OpOperand *factor) {
           return factor->get().getDefiningOp() == access.op;
         });
}

int64_t uop::chooseFactor(int64_t extent, int64_t least, int64_t most) {
  if (extent <= most)
    return extent;
  for (int64_t factor = most; factor >= least; --factor)
    if (extent % factor == 0)
      return factor;
  return most;
}

bool uop::isPlainNest(KernelOp kernel) {
  if (!llvm::hasSingleElement(kernel.getOps<RangeOp>()))
    return false;
  RangeOp root = *kernel.getOps<RangeOp>().begin();
  DenseSet<unsigned> ids;
  WalkResult result = kernel.getBody()->walk([&](Operation *op) {
    bool isPlain =
        !isa<BufferOp, StageOp>(op) &&
        !isa<scf::SCFDialect>(op->getDialect()) &&
        llvm::none_of(op->getOperandTypes(), llvm::IsaPred<VectorType>) &&
        (!isa<StoreOp>(op) || root->isAncestor(op)) &&
        (!isa<RangeOp>(op) || op == root || op->getParentOp() == root);
    if (auto nest = dyn_cast<AxisOpInterface>(op))
      for (AxisAttr axis : nest.getAxisList())
        isPlain &= ids.insert(axis.getId()).second &&
                   axis.getKind() ==
                       (isa<RangeOp>(op) ? AxisKind::Loop : AxisKind::Reduce);
    return WalkResult(success(isPlain));
  });
  return !result.wasInterrupted();
}

ScheduleAttr uop::chooseSchedule(KernelOp kernel, const Target &target,
                                 Choices *choices) {
  Planner planner(kernel, target, choices);
  if (!isPlainNest(planner.getKernel()))
    planWrittenTiles(planner);
  else if (std::optional<ProductChain> chain = planner.findProductChain())
    planProductChain(planner, *chain);
  else if (target.hasWorkgroups())
    planForGpu(planner);
  else
    planForCpu(planner);
  return planner.finish();
}
