//===- CpuModel.cpp - Default schedules for CPUs --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The model chooses the axis whose points become vector lanes, then register
// tiles that share loads, then the outer axes that make the pool's work items.
//
//===----------------------------------------------------------------------===//

#include "CpuModel.h"
#include "Legality.h"

using namespace mlir;
using namespace mlir::uop;

using enum AxisKind;

/// Less work than this, in scalar instructions, is done before a second thread
/// would have started.
static constexpr double kMinParallelWork = 1 << 18;
/// The work beside which it costs little to find a work item's coordinates.
static constexpr double kMinItemWork = 1 << 14;
/// Axes this short are written out in full.
static constexpr int64_t kTinyAxis = 4, kMaxTinyPoints = 16;
/// A point of this many instructions may be written out many times.
static constexpr double kLightWork = 24;
/// The prefetcher follows this many rows at once, if runs are this long.
static constexpr int64_t kStreams = 8, kRunBytes = 2048;

namespace {
class CpuModel {
public:
  explicit CpuModel(Planner &planner)
      : planner(planner), target(planner.target),
        width(target.vectorBytes / planner.getComputeBytes()),
        work(estimateWork(planner.getRoot())),
        isParallel(work > 16 * kMinParallelWork ||
                   planner.vary("parallel", work >= kMinParallelWork)) {}
  void plan();

private:
  int64_t getLanes(unsigned axis) {
    return countLanesFor(planner, planner.getExtent(axis));
  }
  double estimateTime(Operation *scope, AxisId lanes);
  std::pair<AxisId, double> chooseLanes(AxisOpInterface op);
  SmallVector<AxisId> takeTinyAxes(AxisIds &axes);
  void spread(ArrayRef<unsigned> axes);
  void splitLongReduce();
  void straightenSmallOperand();

  int64_t streamResults(unsigned lanes);
  AxisId findStreamedAxis();
  void planOuterLanes(unsigned axis);
  void readLongRowsOnce();
  bool shareDearWork();
  void planInnerLanes();

  Planner &planner;
  const Target &target;
  int64_t width;
  double work;
  bool isParallel;
};
} // namespace

/// Returns the instructions that `scope` takes with `lanes` as its vector axis.
double CpuModel::estimateTime(Operation *scope, AxisId lanes) {
  double total = estimateWork(scope);
  for (Value axis : getEnclosingAxes(scope))
    total *= estimatePoints(axis);
  if (!lanes)
    return total;
  int64_t extent = planner.getExtent(*lanes), count = getLanes(*lanes);
  double time = total * llvm::divideCeil(extent, count) / extent;
  for (const Access &access : planner.getAccesses(scope)) {
    std::optional<int64_t> stride = planner.getStride(access, *lanes, count);
    // A store under a mask may take as long as this many instructions.
    constexpr double kMaskedStoreWork = 24;
    if (stride == 1 && !access.isLoad() && extent % count != 0 &&
        access.bytes < target.maskedStoreBytes)
      time += access.executions / extent * kMaskedStoreWork;
    if (stride == 0 || stride == 1)
      continue;
    if (stride == 2 && access.isLoad()) {
      time += access.executions * 3 / count;
      continue;
    }
    // What tiny axes take from a lane's own short run is transposed.
    if (stride >= kTinyAxis && stride <= kMaxTinyPoints &&
        llvm::all_of(getEnclosingAxes(access.op), [&](Value axis) {
          return getAxisOf(axis).getId() == *lanes ||
                 estimatePoints(axis) <= kTinyAxis;
        })) {
      time += access.footprint / 2;
      continue;
    }
    // Lanes are fetched one by one; if they are read often, into a packed tile.
    double repeats = access.executions / access.footprint;
    time += access.isLoad() && repeats >= width ? access.footprint
                                                : access.executions;
  }
  // The lanes of a reduce are combined at its end.
  if (isa<ReduceOp>(scope))
    time += total / estimateWork(scope) * 2 * llvm::Log2_64(count);
  return time;
}

/// Returns the best vector axis of `op`, if any, and the time that it gives.
std::pair<AxisId, double> CpuModel::chooseLanes(AxisOpInterface op) {
  std::pair<AxisId, double> best = {std::nullopt,
                                    estimateTime(op, std::nullopt)};
  auto reduce = dyn_cast<ReduceOp>(*op);
  if (reduce ? !reduce.isReorderable() : op->getNumResults() != 0) {
    for (ReduceOp nested : op.getBody()->getOps<ReduceOp>())
      best.second -=
          estimateTime(nested, std::nullopt) - chooseLanes(nested).second;
    return best;
  }
  for (AxisIds axes = Planner::getIds(op); unsigned axis : llvm::reverse(axes))
    if (double time = estimateTime(op, axis);
        time < best.second && planner.getExtent(axis) > 1)
      best = {axis, time};
  return best;
}

int64_t uop::countLanesFor(Planner &planner, int64_t extent) {
  return std::min<int64_t>(planner.target.vectorBytes /
                               planner.getComputeBytes(),
                           llvm::bit_ceil<uint64_t>(extent));
}

void uop::unrollTinyReduces(Planner &planner) {
  AxisIds tiny;
  planner.getKernel().walk([&](ReduceOp reduce) {
    int64_t copies =
        reduce.getBody()->getOps<ReduceOp>().empty() ? 1 : kMaxTinyPoints;
    SmallVector<AxisAttr> axes = reduce.getAxisList();
    for (AxisAttr axis : llvm::reverse(axes)) {
      int64_t extent = planner.getExtent(axis.getId());
      copies *= extent;
      if (extent > kTinyAxis || copies > kMaxTinyPoints ||
          axis.getKind() != Reduce || (axis.isDynamic() && axis != axes.back()))
        break;
      tiny.push_back(axis.getId());
    }
  });
  for (unsigned axis : tiny)
    planner.assign(axis, Unroll);
}

/// Upcasts the tiny axes among `axes`, so that their points share work.
SmallVector<AxisId> CpuModel::takeTinyAxes(AxisIds &axes) {
  SmallVector<AxisId> tiny;
  int64_t copies = 1;
  for (unsigned axis : llvm::reverse(axes)) {
    int64_t extent = planner.getExtent(axis);
    if (planner.isDynamic(axis) || extent > kTinyAxis ||
        copies * extent > kMaxTinyPoints)
      break;
    copies *= extent;
    planner.assign(axis, Upcast);
    tiny.insert(tiny.begin(), axis);
  }
  axes.pop_back_n(tiny.size());
  return tiny;
}

/// Makes work items of as few of the outermost `axes` as give enough of them.
void CpuModel::spread(ArrayRef<unsigned> axes) {
  if (!isParallel)
    return;
  int64_t items = 1;
  for (unsigned axis : axes) {
    int64_t enough =
        target.processors * (axis == axes.back() ? 1 : kItemsPerProcessor);
    if (items >= enough)
      break;
    // A dynamic axis may have one point. Telling an item's coordinates apart
    // then takes a division, which a run of points shares.
    if (axis == axes.back() && axes.size() > 1 &&
        llvm::any_of(axes,
                     [&](unsigned other) { return planner.isDynamic(other); }))
      planner.splitEvenly(
          axis,
          static_cast<int64_t>(kMinItemWork * planner.countPoints(axes) / work),
          Loop);
    items *= planner.isDynamic(axis) ? 1 : planner.getExtent(axis);
    planner.assign(axis, Global);
  }
}

/// Cuts a long reduce into parts if the outputs are too few to share out.
void CpuModel::splitLongReduce() {
  ReduceOp reduce = planner.getMovableReduce();
  if (!reduce || !planner.canAddKernels())
    return;
  // Outputs that share a vector or a register tile are one piece of work.
  AxisIds outputs = Planner::getIds(planner.getRoot());
  int64_t pieces = planner.countPoints(outputs);
  if (planner.findContraction())
    pieces = llvm::divideCeil(pieces, width * width * width);
  else if (chooseLanes(planner.getRoot()).second < chooseLanes(reduce).second)
    pieces = llvm::divideCeil(pieces, width * kChains);
  unsigned axis = reduce.getAxis(0).getId();
  int64_t unit = reduce.getNumAxes() == 1 ? width * kChains : 1;
  int64_t parts =
      std::min<int64_t>({target.processors * kItemsPerProcessor / pieces,
                         static_cast<int64_t>(work / kMinParallelWork),
                         planner.getExtent(axis) / (unit * kChains)});
  if (pieces >= target.processors / 2 || parts < 2)
    return;
  parts = llvm::bit_floor<uint64_t>(parts);
  planner.pad(axis, parts * unit);
  planner.splitReduce(axis, parts);
}

/// Whether a buffer is only written, in long rows along `lanes` or else in full
/// by several stores, as the groups of a `#uop.aosoa` are.
static bool writesLongRuns(Planner &planner, Access access, unsigned lanes) {
  Value buffer = access.op.getAccessed();
  return llvm::all_of(buffer.getUsers(), llvm::IsaPred<StoreOp>) &&
         planner.getStride(access, lanes) == 1 &&
         (buffer.hasOneUse()
              ? planner.getExtent(lanes) * access.bytes >= kRunBytes / 2
              : access.footprint >= access.elements);
}

/// Where the larger operand runs along a long reduce, copies the other if it
/// lies across and many rows read it. Lanes can then run along the reduce.
void CpuModel::straightenSmallOperand() {
  constexpr int64_t kManyRows = 64;
  ReduceOp reduce = planner.getMovableReduce();
  if (!reduce || reduce.getNumAxes() != 1 || !planner.canAddKernels() ||
      !reduce.getBody()->getOps<ReduceOp>().empty() ||
      !planner.getKernel().getOps<ReduceOp>().empty() ||
      estimatePoints(reduce) < width * kChains)
    return;
  unsigned depth = reduce.getAxis(0).getId();
  SmallVector<Access> loads = planner.getAccesses(reduce);
  if (loads.size() != 2)
    return;
  if (loads[0].footprint < loads[1].footprint)
    std::swap(loads[0], loads[1]);
  Access small = loads[1];
  if (planner.getStride(loads[0], depth) == 1 &&
      planner.getStride(small, depth) > 1 &&
      small.op.getAccessed().hasOneUse() &&
      llvm::any_of(Planner::getIds(planner.getRoot()), [&](unsigned axis) {
        return planner.getExtent(axis) >= kManyRows &&
               !Dependents(planner.getValue(axis)).contains(small.op);
      }))
    planner.stage(small.argument, std::nullopt, Space::Global, depth);
}

/// Writes past the caches what lies along `lanes`, if the kernel touches too
/// much for that to be still there afterwards. Returns the vectors that must
/// then be written together, so that cache lines are whole.
int64_t CpuModel::streamResults(unsigned lanes) {
  constexpr int64_t kLineBytes = 64;
  int64_t together = 1;
  // An argument counts as one access, whose footprint is that of them all.
  llvm::SmallMapVector<unsigned, Access, 4> arguments;
  for (const Access &access : planner.getAccesses())
    if (auto [first, isNew] = arguments.try_emplace(access.argument, access);
        !isNew)
      first->second.footprint =
          std::min(first->second.footprint + access.footprint, access.elements);
  double bytes = 0;
  for (const Access &access : llvm::make_second_range(arguments))
    bytes += access.footprint * access.bytes;
  for (auto [argument, access] : arguments)
    if (writesLongRuns(planner, access, lanes) &&
        access.footprint * access.bytes >= target.lastCacheBytes / 4.0 &&
        planner.vary("streams results", bytes > target.lastCacheBytes)) {
      planner.add(StreamStepAttr::get(access.op.getContext(), argument));
      if (!access.op.getAccessed().hasOneUse())
        together = std::max(together, kLineBytes / access.bytes);
    }
  return llvm::divideCeil(std::min(together, planner.getExtent(lanes)),
                          getLanes(lanes));
}

/// Returns the axis of the kernel's only reduce if each step of it goes to
/// another page of an operand that is too large for the cache. The prefetcher
/// then needs long runs of each row.
AxisId CpuModel::findStreamedAxis() {
  ReduceOp reduce = planner.getMovableReduce();
  if (!reduce || reduce.getNumAxes() != 1 ||
      reduce.getAxis(0).getKind() != Reduce)
    return std::nullopt;
  unsigned axis = reduce.getAxis(0).getId();
  for (const Access &access : planner.getAccesses(reduce))
    if (planner.getExtent(axis) >= 4 * kStreams &&
        access.footprint * access.bytes > target.cacheBytes &&
        planner.getStride(access, axis).value_or(0) * access.bytes >= kRunBytes)
      return axis;
  return std::nullopt;
}

/// Whether `op` is in a reduce, and in none that has a dynamic axis.
static bool isInStaticReduce(Operation *op) {
  auto reduce = op->getParentOfType<ReduceOp>();
  return reduce && llvm::all_of(reduce.getAxisSizes(), getStaticSize) &&
         (!reduce->getParentOfType<ReduceOp>() || isInStaticReduce(reduce));
}

/// Gives each lane its own output.
void CpuModel::planOuterLanes(unsigned axis) {
  AxisIds outer = Planner::getIds(planner.getRoot());
  llvm::erase(outer, axis);
  int64_t lanes = getLanes(axis);
  SmallVector<unsigned> packed;
  AxisId across;
  bool isStrided = false;
  for (const Access &access : planner.getAccesses()) {
    std::optional<int64_t> stride = planner.getStride(access, axis, lanes);
    if (stride == 0 || stride == 1)
      continue;
    isStrided = true;
    if (access.isLoad() && access.executions >= width * access.footprint &&
        isInStaticReduce(access.op) && isPure(access.op) &&
        2 * access.footprint * width * kChains * sizeof(double) <=
            static_cast<double>(target.cacheBytes) * planner.getExtent(axis) &&
        !llvm::is_contained(packed, access.argument))
      packed.push_back(access.argument);
    for (unsigned other : outer)
      if (planner.getExtent(other) >= width &&
          planner.getStride(access, other) == 1)
        across = other;
  }

  bool isLight =
      work <= kLightWork * planner.countPoints(outer) * planner.getExtent(axis);
  SmallVector<AxisId> tiny = takeTinyAxes(outer);
  // A reduce is a chain of dependent instructions, so several run side by side.
  int64_t vectors = 1;
  if (!planner.getInnerOps().empty() && (!isStrided || !packed.empty()))
    vectors = std::clamp<int64_t>(planner.getExtent(axis) / lanes, 1,
                                  tiny.empty() ? kChains : 2);
  ReduceOp nest;
  for (ReduceOp reduce : planner.getRoot().getOps<ReduceOp>())
    for (ReduceOp nested : reduce.getBody()->getOps<ReduceOp>())
      if (reduce.getNumAxes() != 0 && estimatePoints(nested) > kTinyAxis)
        nest = reduce;
  // Each vector has several chains of a nested reduce, all in registers.
  if (nest)
    vectors = std::min(vectors, target.registers / (2 * kChains));
  vectors =
      planner.vary("vectors", vectors, 1,
                   std::min(planner.getExtent(axis) / lanes, 2 * kChains));
  if (nest) {
    unsigned last = Planner::getIds(nest).back();
    planner.split(
        last,
        planner.vary("chains",
                     chooseFactor(planner.getExtent(last), 2, kChains), 1,
                     2 * kChains),
        Unroll);
  }
  unrollTinyReduces(planner);
  if (!across && tiny.empty())
    vectors = std::max(vectors, streamResults(axis));
  AxisId streamed = isStrided || nest ? std::nullopt : findStreamedAxis();
  int64_t steps = 1;
  if (streamed) {
    planner.split(*streamed, planner.vary("streams", kStreams, 2, 2 * kStreams),
                  Unroll);
    int64_t all = llvm::divideCeil(planner.getExtent(axis), lanes * vectors);
    int64_t most =
        llvm::divideCeil(planner.vary("run", kRunBytes, 1, 4 * kRunBytes),
                         target.vectorBytes * vectors);
    steps = llvm::divideCeil(all, llvm::divideCeil(all, most));
  }

  planner.pad(axis, lanes * vectors * steps);
  AxisId lane = planner.split(axis, lanes, Upcast);
  AxisId vector = planner.split(axis, vectors, Upcast);
  AxisId step = planner.split(axis, steps, Loop);
  // A transposed operand is read in squares, a cache line to each lane.
  AxisId line;
  if (across && packed.empty())
    line = planner.split(*across, planner.vary("line", lanes, 2, 2 * lanes),
                         isLight ? Upcast : Loop);
  outer.push_back(axis);
  SmallVector<AxisId> order(outer.begin(), outer.end());
  order.append({streamed, step, line});
  order.append(tiny);
  order.append({vector, lane});
  planner.reorder(order);
  if (tiny.empty())
    for (unsigned argument : packed)
      planner.stage(argument, axis, Space::Shared, lane);
  // In a run of vectors, only those at the edge need masks.
  constexpr int64_t kRunVectors = 32;
  if (outer.size() == 1 && planner.isDynamic(axis) && isLight && !streamed &&
      packed.empty() && isParallel)
    planner.split(axis, kRunVectors, Loop);
  spread(outer);
}

/// Takes a mean and a variance in one pass, if their row overflows the cache.
void CpuModel::readLongRowsOnce() {
  constexpr int64_t kBlock = 1 << 11;
  AxisId axis = planner.findSpreadAxis();
  if (axis && planner.getExtent(*axis) * planner.getComputeBytes() >
                  2 * target.cacheBytes)
    planner.add(OnlineStepAttr::get(planner.getKernel().getContext(), *axis,
                                    kBlock, {}));
}

/// Keeps a row of what two passes over it would each take long to compute.
bool CpuModel::shareDearWork() {
  constexpr int64_t kDearWork = 12;
  SmallVector<AxisOpInterface> inner = planner.getInnerOps();
  for (auto [index, first] : llvm::enumerate(inner))
    for (AxisOpInterface second : ArrayRef(inner).drop_front(index + 1))
      if (CommonValue common = findCommonValue(first, second);
          common.work >= kDearWork &&
          countPoints(first.getAxisList()) <=
              target.cacheBytes / getByteWidth(common.first.getType()) &&
          planner.vary("shares", true)) {
        planner.add(ShareStepAttr::get(first.getContext(),
                                       first.getAxis(0).getId(),
                                       second.getAxis(0).getId()));
        return true;
      }
  return false;
}

/// Runs each reduce or range inside the root along its own vector axis.
void CpuModel::planInnerLanes() {
  bool hasTile = shareDearWork();
  AxisIds outer = Planner::getIds(planner.getRoot());
  AxisIds rereading = planner.takeRereadingAxes(outer);
  SmallVector<AxisOpInterface> inner = planner.getInnerOps();
  // Rows that read the same vector share each load of it.
  int64_t rows = 1;
  if (inner.size() == 1 && !outer.empty() && chooseLanes(inner.front()).first &&
      planner.getRepeatedWork(outer.back(), /*countLoads=*/true) > 0)
    rows = chooseFactor(planner.getExtent(outer.back()), 2,
                        rereading.empty() ? kChains : 3);
  if (!outer.empty() && !hasTile)
    rows = planner.vary("rows", rows, 1,
                        std::min(planner.getExtent(outer.back()), 2 * kChains));

  SmallVector<std::pair<AxisIds, unsigned>> choices;
  for (size_t index = 0; index != inner.size(); ++index) {
    AxisOpInterface op = inner[index];
    if (AxisId axis = chooseLanes(op).first)
      choices.emplace_back(Planner::getIds(op), *axis);
    else
      llvm::append_range(inner, op.getBody()->getOps<AxisOpInterface>());
  }
  for (auto &[ids, axis] : choices) {
    int64_t lanes = getLanes(axis);
    int64_t vectors = planner.getExtent(axis) / lanes;
    bool isReduce =
        isa<ReduceOp>(planner.getValue(axis).getParentBlock()->getParentOp());
    if (!isReduce && rows == 1)
      streamResults(axis);
    int64_t chains =
        isReduce && vectors >= kChains
            ? llvm::divideCeil(kChains,
                               llvm::bit_ceil<uint64_t>(
                                   rows * planner.countPoints(rereading)))
            : 1;
    vectors = planner.vary(isReduce ? "chains" : "vectors", chains, 1,
                           std::min(vectors, 2 * kChains));
    planner.pad(axis, lanes * vectors);
    AxisId lane = planner.split(axis, lanes, Upcast);
    AxisId vector = planner.split(axis, vectors, Upcast);
    llvm::erase(ids, axis);
    SmallVector<AxisId> order(ids.begin(), ids.end());
    order.append({axis, vector, lane});
    planner.reorder(order);
  }
  unrollTinyReduces(planner);
  if (rows > 1)
    planner.split(outer.back(), rows, Upcast);
  for (unsigned axis : rereading)
    planner.assign(axis, Upcast);
  spread(outer);
}

void CpuModel::plan() {
  planner.mergeContiguousAxes();
  splitLongReduce();
  if (planner.findContraction())
    return planCpuContraction(planner, isParallel);
  straightenSmallOperand();

  RangeOp root = planner.getRoot();
  auto [axis, outerTime] = chooseLanes(root);
  double innerTime = estimateTime(root, std::nullopt);
  for (AxisOpInterface op : planner.getInnerOps())
    innerTime -= estimateTime(op, std::nullopt) - chooseLanes(op).second;
  if (axis && outerTime <= innerTime)
    return planOuterLanes(*axis);
  readLongRowsOnce();
  planInnerLanes();
}

void uop::planForCpu(Planner &planner) { CpuModel(planner).plan(); }
