//===- Distribute.cpp - Shares out placeholder axes -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/Utils/Layout.h"

#include <numeric>

using namespace mlir;
using namespace mlir::uop;

/// A thread's share of a tile is unrolled up to this many steps.
static constexpr int64_t kMaxUnrolledShare = 32;

/// Returns the accesses of global memory inside `op`.
static SmallVector<AccessOpInterface> getGlobalAccesses(Operation *op) {
  SmallVector<AccessOpInterface> accesses;
  op->walk([&](AccessOpInterface access) {
    auto type = dyn_cast<MemRefType>(access.getAccessed().getType());
    if (type && getSpace(type) == Space::Global)
      accesses.push_back(access);
  });
  return accesses;
}

bool uop::isPacked(AccessOpInterface access, Value axis, int64_t width) {
  IndexMath math(access.getContext());
  AffineExpr run = math.addUnknown(Interval::below(
                       simplifySize(getSize(axis).ceilDiv(width)))) *
                   width;
  auto lane = cast<AffineDimExpr>(math.addUnknown({0, width - 1}));
  auto load = dyn_cast<LoadOp>(*access);
  auto conditions = math.getConditions(load ? load.getGate() : Value());
  if (!conditions || getRunStride(access, axis, width) != 1 ||
      math.getDivisor(math.substitute(math.getOffset(access), axis, run)) %
              width !=
          0)
    return false;
  for (AffineExpr &condition : *conditions)
    condition = math.substitute(condition, axis, run + lane);
  return llvm::none_of(math.simplifyConditions(*conditions),
                       [&](AffineExpr condition) {
                         return condition.isFunctionOfDim(lane.getPosition());
                       });
}

/// Returns how many elements along `axis` one thread should take together.
static int64_t chooseWidth(AxisOpInterface op, Value axis, int64_t threads,
                           const Target &target) {
  int64_t bytes = isa<StageOp>(op) ? 1 : 4;
  for (Type type : op.getYielded().getTypes())
    bytes = std::max(bytes, getByteWidth(type));
  int64_t width = target.vectorBytes / bytes;
  if (target.hasVectorArithmetic)
    return std::min<int64_t>(width,
                             llvm::bit_floor<uint64_t>(estimatePoints(axis)));
  while (width > 1 &&
         (getSizeDivisor(getSize(axis)) % width != 0 ||
          estimatePoints(op) < width * threads ||
          !llvm::all_of(getGlobalAccesses(op), [&](AccessOpInterface access) {
            return getRunStride(access, axis, width) == 0 ||
                   isPacked(access, axis, width);
          })))
    width /= 2;
  return width;
}

void uop::distribute(RewriterBase &rewriter, AxisOpInterface op,
                     int64_t threads, const Target &target) {
  SmallVector<unsigned> order, open;
  for (auto [position, axis] : llvm::enumerate(op.getAxisList()))
    (axis.getKind() == AxisKind::Placeholder ? open : order)
        .push_back(position);
  if (open.empty())
    return;
  // Threads that are already spoken for cannot share this work.
  bool isNested = isInsideThreadAxis(op);
  bool holdsTiles = op.getBody()
                        ->walk([](StageOp) { return WalkResult::interrupt(); })
                        .wasInterrupted();
  if (isNested || holdsTiles || hasThreadAxes(op))
    threads = 1;
  unsigned first = order.size();
  order.append(open);
  permuteAxes(rewriter, op, order);

  unsigned id = getFreeAxisId(op->getParentOfType<KernelOp>());
  auto splitOff = [&](unsigned position, AxisKind kind, int64_t extent,
                      int64_t stride) {
    padAxis(rewriter, op, position, extent);
    AxisAttr axis = op.getAxis(position);
    splitAxis(rewriter, op, position,
              {axis.withSize(axis.getSize().floorDiv(extent)),
               AxisAttr::get(op.getContext(), kind, id++, extent, stride)});
  };
  unsigned last = op.getNumAxes() - 1;
  if (int64_t width =
          chooseWidth(op, op.getAxisValues()[last], threads, target);
      width > 1 && !holdsTiles) {
    splitOff(last, AxisKind::Upcast, width, 0);
    // A source that lies the other way is read in squares, and transposed.
    for (unsigned position = first;
         position != last && target.hasVectorArithmetic; ++position) {
      Value axis = op.getAxisValues()[position];
      auto findRun = [&](AccessOpInterface access) {
        return WalkResult(failure(getRunStride(access, axis, width) == 1));
      };
      if (estimatePoints(axis) < width || !op->walk(findRun).wasInterrupted())
        continue;
      splitOff(position, AxisKind::Upcast, width, 0);
      ++last;
      break;
    }
  }

  // Whole digits keep indices simple. Failing that, all points are dealt out.
  SmallVector<int64_t> shares(last + 1, 1);
  int64_t remaining = threads;
  for (unsigned position = last + 1; position-- != first;) {
    AffineExpr extent = op.getAxis(position).getSize();
    shares[position] = std::gcd(getSizeDivisor(extent), remaining);
    remaining /= shares[position];
    if (extent != shares[position])
      break;
  }
  if (remaining != 1) {
    for (; last != first; --last)
      mergeAxes(rewriter, op, last - 1, last);
    shares[first] = threads;
  }
  int64_t stride = 1;
  for (unsigned position = last + 1; position-- != first;) {
    if (shares[position] > 1)
      splitOff(position, AxisKind::Local, shares[position], stride);
    stride *= shares[position];
  }

  auto isOpen = [](AxisAttr axis) {
    return axis.getKind() == AxisKind::Placeholder;
  };
  SmallVector<AxisAttr> axes = op.getAxisList();
  bool unroll =
      target.hasWorkgroups() && !holdsTiles &&
      countPoints(llvm::filter_to_vector(axes, isOpen)) <= kMaxUnrolledShare;
  for (AxisAttr &axis : llvm::make_filter_range(axes, isOpen))
    axis = axis.withKind(unroll && !axis.isDynamic() ? AxisKind::Thread
                                                     : AxisKind::Loop);
  rewriter.modifyOpInPlace(op, [&] { setAxes(op, axes); });
  (void)dropUnitAxes(rewriter, op);
}
