//===- Arguments.cpp - Keeps kernels within the limit on arguments --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace mlir::uop;

/// What a kernel that can fail takes ahead of its own arguments.
static constexpr int64_t kFailureParameters = 3;

static AffineExpr countElements(Value buffer) {
  return multiplySizes(getSizes(buffer), buffer.getContext());
}

/// Copies `buffers` end to end before `kernel`, which then reads the copy.
static void pack(RangeOp kernel, ArrayRef<Value> buffers) {
  // Each buffer starts where any access is aligned.
  constexpr int64_t kAlignment = 16;
  SmallVector<AffineExpr> starts = {
      getAffineConstantExpr(0, kernel.getContext())};
  for (Value buffer : buffers)
    starts.push_back(
        simplifySize(starts.back() +
                     countElements(buffer).ceilDiv(kAlignment) * kAlignment));
  Location loc = kernel.getLoc();
  OpBuilder builder(kernel);
  Value packed = createAlloc(
      builder, loc,
      getBufferType(starts.back(), getElementTypeOrSelf(buffers[0])));

  for (auto [buffer, start] : llvm::zip(buffers, starts)) {
    for (Operation *user : llvm::make_early_inc_range(buffer.getUsers())) {
      if (!kernel->isAncestor(user))
        continue;
      auto load = cast<LoadOp>(user);
      IndexMath math(kernel.getContext());
      math.setCoordinates(load, math.getOffset(load) + start);
      load.getBufferMutable().assign(packed);
    }
    SmallVector<AffineExpr> shape = getSizes(buffer);
    if (countElements(buffer) == 0)
      continue;
    builder.setInsertionPoint(kernel);
    auto copy = RangeOp::create(builder, loc, getAxes(AxisKind::Loop, shape));
    builder.setInsertionPointToStart(copy.getBody());
    IndexMath math(kernel.getContext());
    SmallVector<AffineExpr> at = math.get(
        builder.getMultiDimIdentityMap(shape.size()), copy.getAxisValues());
    math.createStore(builder, loc, math.createLoad(builder, loc, buffer, at),
                     packed, math.getOffset(at, shape) + start);
  }
}

void uop::limitArguments(func::FuncOp function, int64_t limit) {
  for (RangeOp kernel : getHostOps<RangeOp>(function)) {
    SetVector<Value> arguments;
    getUsedValuesDefinedAbove(kernel.getRegion(), arguments);
    arguments.remove_if(
        [](Value value) { return value.getDefiningOp<arith::ConstantOp>(); });
    int64_t excess = std::ssize(arguments) + std::ssize(findSizes(kernel)) +
                     (canFail(kernel) ? kFailureParameters : 0) - limit;
    if (excess <= 0)
      continue;
    kernel.walk([&](StoreOp store) { arguments.remove(store.getBuffer()); });
    SmallVector<Value> read =
        llvm::filter_to_vector(arguments, [](Value value) {
          return isa<MemRefType>(value.getType());
        });
    // The smallest are the cheapest to copy.
    llvm::stable_sort(read, [&](Value lhs, Value rhs) {
      return estimateSize(countElements(lhs), kernel) <
             estimateSize(countElements(rhs), kernel);
    });
    llvm::MapVector<Type, SmallVector<Value>> groups;
    for (Value buffer : read) {
      SmallVector<Value> &group = groups[getElementTypeOrSelf(buffer)];
      group.push_back(buffer);
      if (group.size() > 1 && --excess == 0)
        break;
    }
    for (ArrayRef<Value> group : llvm::make_second_range(groups))
      if (group.size() > 1)
        pack(kernel, group);
  }
}
