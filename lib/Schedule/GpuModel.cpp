//===- GpuModel.cpp - Default schedules for GPUs --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The model chooses the axis along which neighbouring threads run, so that a
// warp touches few memory sectors, and then finds enough threads to fill the
// device.
//
//===----------------------------------------------------------------------===//

#include "Legality.h"
#include "Planner.h"

using namespace mlir;
using namespace mlir::uop;

using enum AxisKind;

static constexpr int64_t kBlockSize = 256;
/// The threads on each multiprocessor that hide the latency of memory.
static constexpr int64_t kThreadsPerProcessor = 1024;
/// Memory moves in pieces of this many bytes.
static constexpr int64_t kSectorBytes = 32;
/// The loads that one thread keeps in flight in a loop.
static constexpr int64_t kLoadsInFlight = 4;
/// What half of a thread's registers hold.
static constexpr int64_t kMaxBytesInFlight = 512;
/// A thread's share of a row is written out, and so kept in registers between
/// passes over the row, up to this many elements.
static constexpr int64_t kMaxRowShare = 64;
/// The instructions of a loop's body that still fit the instruction cache.
static constexpr int64_t kMaxUnrolledWork = 1024;
/// An axis this short is not worth threads of its own.
static constexpr int64_t kTinyAxis = 4;

namespace {
class GpuModel {
public:
  explicit GpuModel(Planner &planner)
      : planner(planner), target(planner.target),
        blockSize(planner.vary("block", std::min(kBlockSize, target.maxThreads),
                               2 * target.warpSize, target.maxThreads)),
        wanted(target.processors * planner.vary("occupancy",
                                                kThreadsPerProcessor, 1,
                                                4 * kThreadsPerProcessor)) {}
  void plan();

private:
  double estimateTraffic(Operation *scope, unsigned lanes);
  std::pair<AxisId, double> chooseLanes(AxisOpInterface op);
  int64_t chooseWidth(Operation *scope, unsigned axis);
  void unrollReduce(AxisOpInterface op, unsigned axis);
  void planNestedReduces();
  AxisId splitLongReduce(int64_t threads, unsigned axis, int64_t unit);

  bool planTranspose();
  void planOuterLanes();
  void planInnerLanes();

  Planner &planner;
  const Target &target;
  int64_t blockSize, wanted;
};
} // namespace

/// Returns the bytes that warps along `lanes` would ask for in `scope`.
double GpuModel::estimateTraffic(Operation *scope, unsigned lanes) {
  double used = std::min(planner.getExtent(lanes), target.warpSize);
  double total = 0;
  for (const Access &access : planner.getAccesses(scope)) {
    std::optional<int64_t> stride = planner.getStride(access, lanes);
    double apart =
        stride ? std::min<double>(std::abs(static_cast<double>(*stride)) *
                                      access.bytes,
                                  kSectorBytes)
               : kSectorBytes;
    total += access.executions * std::max(apart, kSectorBytes / used);
  }
  return total;
}

std::pair<AxisId, double> GpuModel::chooseLanes(AxisOpInterface op) {
  std::pair<AxisId, double> best = {std::nullopt, INFINITY};
  for (AxisIds axes = Planner::getIds(op); unsigned axis : llvm::reverse(axes))
    if (double traffic = estimateTraffic(op, axis); traffic < best.second)
      best = {axis, traffic};
  return best;
}

/// Returns the elements along `axis` that make the largest access a wide one.
int64_t GpuModel::chooseWidth(Operation *scope, unsigned axis) {
  SmallVector<Access> accesses = planner.getAccesses(scope);
  llvm::erase_if(accesses, [&](const Access &access) {
    return planner.getStride(access, axis) == 0;
  });
  if (accesses.empty())
    return 1;
  // Of equals the last is taken: a store, whose rows a copy may have padded.
  const Access &largest = *llvm::max_element(
      llvm::reverse(accesses), [](const Access &lhs, const Access &rhs) {
        return lhs.footprint * lhs.bytes < rhs.footprint * rhs.bytes;
      });
  int64_t width = target.vectorBytes / largest.bytes;
  // Many accesses keep memory busy as they are, and wide ones would spill.
  while (width > 1 &&
         std::ssize(accesses) * width * largest.bytes > kMaxBytesInFlight)
    width /= 2;
  while (width > 1 && (!planner.isMultipleOf(axis, width) ||
                       !isPacked(largest.op, planner.getValue(axis), width)))
    width /= 2;
  return width;
}

/// Writes out what a thread has left of `axis`, or a few steps of it.
void GpuModel::unrollReduce(AxisOpInterface op, unsigned axis) {
  int64_t extent = planner.getExtent(axis);
  int64_t work = estimateWork(op) / estimatePoints(op);
  if (extent <= 2 * kLoadsInFlight && work <= kMaxRowShare)
    planner.assign(axis, Unroll);
  else
    planner.split(
        axis,
        planner.vary("unroll",
                     chooseFactor(extent, 2,
                                  work > kMaxUnrolledWork / kLoadsInFlight
                                      ? 2
                                      : kLoadsInFlight),
                     1, 4 * kLoadsInFlight),
        Unroll);
}

/// Writes out each short reduce inside another, so that what it loads can stay
/// in registers across the outer one.
void GpuModel::planNestedReduces() {
  SmallVector<ReduceOp> nested;
  planner.getKernel().walk([&](ReduceOp reduce) {
    if (reduce->getParentOp() != planner.getRoot() &&
        reduce.getNumAxes() == 1 && !reduce.getAxis(0).isDynamic() &&
        reduce.getBody()->getOps<ReduceOp>().empty() &&
        uop::countPoints(reduce.getAxisList()) <= kMaxRowShare)
      nested.push_back(reduce);
  });
  for (ReduceOp reduce : nested) {
    unsigned axis = reduce.getAxis(0).getId();
    if (reduce.isReorderable())
      planner.split(axis, std::min(chooseWidth(reduce, axis), kTinyAxis),
                    Upcast);
    planner.assign(axis, Unroll);
  }
}

/// Cuts the kernel's only reduce into parts if `threads` cannot fill the
/// device. Each part is a multiple of `unit` long. Returns the axis of the
/// parts.
AxisId GpuModel::splitLongReduce(int64_t threads, unsigned axis, int64_t unit) {
  if (!planner.getMovableReduce() || !planner.canAddKernels() ||
      threads > wanted / 4)
    return std::nullopt;
  int64_t parts = std::min(2 * wanted / threads,
                           planner.getExtent(axis) / (unit * kLoadsInFlight));
  if (parts < kLoadsInFlight)
    return std::nullopt;
  parts = llvm::bit_floor<uint64_t>(parts);
  planner.pad(axis, parts * unit);
  return planner.splitReduce(axis, parts);
}

/// Reads operands that lie across the results through a tile in shared memory.
bool GpuModel::planTranspose() {
  constexpr int64_t kMinSide = 16, kMaxSide = 64, kMaxTileBytes = 24 << 10;
  AxisIds outer = Planner::getIds(planner.getRoot());
  if (outer.size() < 2 || !planner.getInnerOps().empty())
    return false;
  unsigned column = outer.pop_back_val();
  AxisId row;
  SetVector<unsigned> crossing;
  for (const Access &access : planner.getAccesses()) {
    std::optional<int64_t> stride = planner.getStride(access, column);
    if (!isPure(access.op) || stride == 0 || stride == 1)
      continue;
    for (unsigned axis : outer)
      if (planner.getStride(access, axis) == 1 &&
          planner.getExtent(axis) >= kMinSide && row.value_or(axis) == axis) {
        row = axis;
        crossing.insert(access.argument);
      }
  }
  // A tile may hold something wider than what was loaded.
  int64_t bytes = 0;
  for (const Access &access : planner.getAccesses())
    if (crossing.contains(access.argument))
      bytes += std::max(access.bytes, planner.getComputeBytes());
  int64_t side = kMaxSide;
  while (side * (side + kTinyAxis) * bytes >
         std::min(kMaxTileBytes, target.sharedBytes))
    side /= 2;
  if (!row || planner.getExtent(column) < kMinSide || side < kMinSide)
    return false;
  side = planner.vary("side", side, kMinSide, kMaxSide);

  auto fit = [&](unsigned axis) {
    return std::min<int64_t>(side,
                             llvm::bit_ceil<uint64_t>(planner.getExtent(axis)));
  };
  int64_t rows = fit(*row), columns = fit(column);
  int64_t width = 1;
  for (const Access &access : planner.getAccesses())
    if (!access.isLoad())
      width = std::min(chooseWidth(access.op, column), kTinyAxis);
  unsigned tileRow = *planner.split(*row, rows, Loop);
  unsigned tileColumn = *planner.split(column, columns, Loop);
  outer.push_back(column);
  SmallVector<AxisId> order(outer.begin(), outer.end());
  order.append({tileRow, tileColumn});
  planner.reorder(order);
  for (unsigned argument : crossing)
    planner.stage(argument, column, Space::Shared);
  planner.split(tileColumn, width, Upcast);
  planner.assign(tileColumn, Local);
  planner.split(tileRow, std::min(rows, blockSize * width / columns), Local);
  planner.assign(tileRow, Unroll);
  for (unsigned axis : outer)
    planner.assign(axis, Global);
  return true;
}

/// Gives each thread its own outputs. If they are few, several threads share
/// the reduces of each.
void GpuModel::planOuterLanes() {
  RangeOp root = planner.getRoot();
  AxisIds outer = Planner::getIds(root);
  AxisIds rereading = planner.takeRereadingAxes(outer);
  double work = estimateWork(root);
  int64_t copies = 1;
  while (outer.size() > 1 && !planner.isDynamic(outer.back()) &&
         copies * planner.getExtent(outer.back()) <= kTinyAxis &&
         planner.getRepeatedWork(outer.back(), /*countLoads=*/false) >
             work / 4) {
    copies *= planner.getExtent(outer.back());
    planner.assign(outer.pop_back_val(), Upcast);
  }
  planNestedReduces();

  SmallVector<AxisOpInterface> inner = planner.getInnerOps();
  int64_t terms = 1;
  bool canShare = !inner.empty();
  for (AxisOpInterface op : inner) {
    terms = std::max(terms, estimatePoints(op));
    canShare &= !isSerial(op, op.getAxis(0));
  }
  int64_t width = 1;
  if (!outer.empty()) {
    unsigned lanes = outer.back();
    if (terms > kTinyAxis)
      for (unsigned axis : outer)
        if (planner.getExtent(axis) >= target.warpSize / 2 &&
            estimateTraffic(root, axis) < estimateTraffic(root, lanes) / 2)
          lanes = axis;
    llvm::erase(outer, lanes);
    outer.push_back(lanes);
    // Points in one thread share loads, or make them wide.
    width = chooseWidth(root, lanes);
    if (terms > kTinyAxis &&
        planner.getRepeatedWork(lanes, /*countLoads=*/true) > work / 16)
      width = kTinyAxis;
    // They also share the division that tells dynamic axes apart.
    if (width == 1 && inner.empty() && outer.size() > 1 &&
        planner.isDynamic(lanes))
      width = kTinyAxis;
    int64_t threads = planner.countPoints(outer) *
                      (canShare ? std::max<int64_t>(terms / 16, 1) : 1);
    while (width > 1 && threads / width < wanted / kTinyAxis)
      width /= 2;
    width = planner.vary("width", width, 1,
                         std::min(planner.getExtent(lanes), 4 * kTinyAxis));
  }

  int64_t outputs = llvm::divideCeil(planner.countPoints(outer), width),
          sharers = 1;
  int64_t lanes =
      std::min<int64_t>(target.warpSize, llvm::bit_ceil<uint64_t>(outputs));
  while (canShare && outputs * sharers < wanted &&
         2 * lanes * sharers <= std::min(2 * blockSize, target.maxThreads) &&
         terms / sharers >= 4 * kLoadsInFlight)
    sharers *= 2;

  SmallVector<unsigned> innerAxes;
  for (AxisOpInterface op : inner) {
    AxisIds ids = Planner::getIds(op);
    innerAxes.push_back(sharers > 1 ? *planner.merge(ids) : ids.back());
  }
  AxisId parts;
  if (sharers > 1 && copies == 1)
    parts = splitLongReduce(outputs * sharers, innerAxes.front(), sharers);
  for (auto [op, axis] : llvm::zip(inner, innerAxes)) {
    planner.split(axis, sharers, isa<ReduceOp>(op) ? GroupReduce : Local);
    unrollReduce(op, axis);
  }
  if (!outer.empty()) {
    planner.split(outer.back(), width, Upcast);
    unsigned flat = *planner.merge(outer);
    int64_t threads = sharers > 1 ? lanes : blockSize;
    // Small blocks reach more multiprocessors.
    while (threads > target.warpSize &&
           outputs / threads < 2 * target.processors)
      threads /= 2;
    planner.split(flat, threads, sharers > 1 ? Warp : Local);
    planner.assign(flat, Global);
  }
  planner.assign(parts, Global);
  for (unsigned axis : rereading)
    planner.assign(axis, Upcast);
}

/// Gives each row a group of threads, which run along it.
void GpuModel::planInnerLanes() {
  planNestedReduces();
  SmallVector<AxisOpInterface> inner = planner.getInnerOps();
  AxisIds outer = Planner::getIds(planner.getRoot());
  AxisIds rereading = planner.takeRereadingAxes(outer);
  int64_t rows = planner.countPoints(outer), width = INT64_MAX, length = 1;
  SmallVector<unsigned> innerAxes;
  for (AxisOpInterface op : inner) {
    unsigned lanes = innerAxes.emplace_back(*chooseLanes(op).first);
    width = std::min(width, chooseWidth(op, lanes));
    length = std::max(length, estimatePoints(op));
  }
  // Rows that read the same vector share each load of it.
  int64_t together = 1;
  if (inner.size() == 1 && !outer.empty() &&
      planner.getRepeatedWork(outer.back(), /*countLoads=*/true) > 0 &&
      rows * blockSize / kTinyAxis >= wanted)
    together = planner.vary("rows", kTinyAxis, 1, 2 * kTinyAxis);

  // A thread takes a few wide loads, unless that leaves the device idle.
  int64_t pieces = length / width;
  int64_t threads = std::clamp<int64_t>(
      llvm::bit_ceil<uint64_t>(llvm::divideCeil(pieces, kLoadsInFlight)),
      std::min<int64_t>(llvm::bit_floor<uint64_t>(pieces), 8), blockSize);
  // Several passes over a row are quickest with no barrier between them.
  int64_t most =
      inner.size() > 1 && threads <= target.warpSize && target.hasShuffle
          ? target.warpSize
          : target.maxThreads;
  while (2 * threads <= std::min(pieces, most) &&
         (rows * threads < wanted ||
          (inner.size() > 1 && length / threads > kMaxRowShare / 2 &&
           length / target.maxThreads <= kMaxRowShare / 2)))
    threads *= 2;
  threads =
      planner.vary("threads", threads, 2, std::min(pieces, target.maxThreads));

  for (auto [op, axis] : llvm::zip(inner, innerAxes)) {
    AxisIds ids = Planner::getIds(op);
    llvm::erase(ids, axis);
    ids.push_back(axis);
    planner.split(axis, width, Upcast);
    axis = *planner.merge(ids);
  }
  if (AxisId parts =
          splitLongReduce(rows * blockSize, innerAxes.front(), blockSize)) {
    outer.insert(outer.begin(), *parts);
    threads = blockSize;
  }
  for (auto [op, axis] : llvm::zip(inner, innerAxes)) {
    planner.split(axis, threads, isa<ReduceOp>(op) ? GroupReduce : Local);
    if (planner.getExtent(axis) * width * together <= kMaxRowShare)
      planner.assign(axis, Unroll);
    else if (together == 1)
      unrollReduce(op, axis);
  }
  for (unsigned axis : rereading)
    planner.assign(axis, Upcast);
  if (outer.empty())
    return;
  planner.split(outer.back(), together, Upcast);
  unsigned flat = *planner.merge(outer);
  int64_t rowsInBlock = std::max<int64_t>(blockSize / 2 / threads, 1);
  planner.split(flat, rowsInBlock, Local);
  planner.assign(flat, Global);
}

void GpuModel::plan() {
  planner.mergeContiguousAxes();
  if (std::optional<Contraction> contraction = planner.findContraction();
      contraction && planGpuContraction(planner, *contraction))
    return;
  if (planTranspose())
    return;

  SmallVector<AxisOpInterface> inner = planner.getInnerOps();
  double innerTraffic = inner.empty() ? INFINITY : 0;
  for (AxisOpInterface op : inner)
    innerTraffic +=
        isSerial(op, op.getAxis(0)) || estimatePoints(op) <= kTinyAxis
            ? INFINITY
            : chooseLanes(op).second;
  if (innerTraffic < chooseLanes(planner.getRoot()).second)
    planInnerLanes();
  else
    planOuterLanes();
}

void uop::planForGpu(Planner &planner) { GpuModel(planner).plan(); }
