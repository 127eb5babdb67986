//===- Limits.cpp - Bounds on the size of the input -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Prepare.h"

#include "uop/Conversion/Passes.h"
#include "uop/Dialect/UOp/IR/UOp.h"

namespace mlir::uop {
#define GEN_PASS_DEF_CHECKLIMITSPASS
#include "uop/Conversion/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;

static constexpr int64_t kMaxRank = 64;
static constexpr uint64_t kMaxBytes = uint64_t{1} << 48, kMaxExtent = kMaxBytes;
static constexpr size_t kMaxDynamicDims = 16;
static constexpr int64_t kMaxDepth = 128, kMaxOps = 4'000'000;

namespace {
/// Of an op and all that is in it, once calls are inlined.
struct Bulk {
  int64_t ops = 1, depth = 0;
};

class LimitChecker {
public:
  /// `level` counts the regions and calls around `op`.
  FailureOr<Bulk> measure(Operation *op, int64_t level);

private:
  FailureOr<Bulk> measureContents(Operation *op, int64_t level);

  SymbolTableCollection symbols;
  DenseMap<Operation *, Bulk> functions;
};
} // namespace

LogicalResult uop::checkBytes(Location loc, ShapedType type) {
  Type element = type.getElementType();
  uint64_t bytes = element.isIntOrIndexOrFloat() ? getByteWidth(element) : 1;
  // Even an empty tensor has strides.
  for (int64_t extent : type.getShape())
    bytes =
        llvm::SaturatingMultiply<uint64_t>(bytes, std::max<int64_t>(extent, 1));
  if (bytes <= kMaxBytes)
    return success();
  return emitError(loc, "the type is ")
         << type
         << ", which is more than the 256 TiB of memory that can be addressed";
}

static LogicalResult checkExtents(Operation *op) {
  if (auto nest = dyn_cast<uop::AxisOpInterface>(op))
    for (uop::AxisAttr axis : nest.getAxisList())
      if (!axis.isDynamic() && std::cmp_greater(axis.getExtent(), kMaxExtent))
        return emitError(op->getLoc(), "an axis has extent ")
               << axis.getExtent() << ", but the limit is " << kMaxExtent;
  return success();
}

static LogicalResult checkShapes(ValueRange values) {
  for (Value value : values) {
    auto type = dyn_cast<ShapedType>(value.getType());
    if (!type || !type.hasRank())
      continue;
    if (type.getRank() > kMaxRank)
      return emitError(value.getLoc(), "the rank is ")
             << type.getRank() << ", but the limit is " << kMaxRank;
    if (type.getNumDynamicDims() > kMaxDynamicDims)
      return emitError(value.getLoc())
             << type.getNumDynamicDims()
             << " dimensions are dynamic, but the limit is " << kMaxDynamicDims;
    if (failed(uop::checkBytes(value.getLoc(), type)))
      return failure();
  }
  return success();
}

static LogicalResult checkDepth(Operation *op, int64_t depth) {
  if (depth <= kMaxDepth)
    return success();
  return emitError(op->getLoc(), "regions and calls nest deeper than ")
         << kMaxDepth << ", which is the limit";
}

FailureOr<Bulk> LimitChecker::measureContents(Operation *op, int64_t level) {
  SmallVector<Operation *> parts;
  if (auto call = dyn_cast<func::CallOp>(op))
    parts.push_back(symbols.lookupNearestSymbolFrom(op, call.getCalleeAttr()));
  for (Region &region : op->getRegions())
    for (Block &block : region) {
      if (failed(checkShapes(block.getArguments())))
        return failure();
      llvm::append_range(parts, llvm::make_pointer_range(block));
    }

  Bulk whole;
  for (Operation *part : parts) {
    FailureOr<Bulk> bulk = measure(part, level + 1);
    if (failed(bulk))
      return failure();
    whole = {whole.ops + bulk->ops, std::max(whole.depth, bulk->depth + 1)};
  }
  if (whole.ops > kMaxOps)
    return emitError(op->getLoc(), "this holds ")
           << whole.ops << " ops once calls are inlined, but the limit is "
           << kMaxOps;
  return whole;
}

FailureOr<Bulk> LimitChecker::measure(Operation *op, int64_t level) {
  // A function is entered before it is measured, so recursion ends here.
  bool isFunction = isa<func::FuncOp>(op);
  if (isFunction && !functions.try_emplace(op).second) {
    Bulk known = functions.at(op);
    return failed(checkDepth(op, level + known.depth)) ? FailureOr<Bulk>()
                                                       : known;
  }
  if (failed(checkDepth(op, level)) || failed(checkShapes(op->getResults())) ||
      failed(checkExtents(op)))
    return failure();
  FailureOr<Bulk> bulk = measureContents(op, level);
  if (isFunction && succeeded(bulk))
    functions[op] = *bulk;
  return bulk;
}

namespace {
struct CheckLimits : uop::impl::CheckLimitsPassBase<CheckLimits> {
  void runOnOperation() override {
    LimitChecker checker;
    for (Operation &op : getOperation().getOps())
      if (failed(checker.measure(&op, /*level=*/0)))
        return signalPassFailure();
    markAllAnalysesPreserved();
  }
};
} // namespace
