//===- Upcast.cpp - The uop-upcast pass -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Expander.h"

#include "uop/Dialect/UOp/Utils/Transpose.h"

namespace mlir::uop {
#define GEN_PASS_DEF_UPCASTPASS
#include "uop/Dialect/UOp/Transforms/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

/// The lanes of a vector are scalars, so only the innermost axis can be them.
static Expander::Mode chooseMode(Operation *op) {
  WalkResult result = op->walk([](Operation *nested) {
    auto isVector = llvm::IsaPred<VectorType>;
    return WalkResult(
        success(llvm::none_of(nested->getResultTypes(), isVector) &&
                llvm::none_of(nested->getOperandTypes(), isVector)));
  });
  return result.wasInterrupted() ? Expander::Mode::Copies
                                 : Expander::Mode::Vector;
}

/// Returns the axis to expand next: the last upcast one, once none is inside.
static std::optional<unsigned> findReadyAxis(AxisOpInterface op) {
  WalkResult inside = op.getBody()->walk([](AxisOpInterface nested) {
    return WalkResult(success(!findLastAxis(nested, AxisKind::Upcast)));
  });
  return inside.wasInterrupted() ? std::nullopt
                                 : findLastAxis(op, AxisKind::Upcast);
}

static LogicalResult upcastRange(RangeOp range, PatternRewriter &rewriter) {
  std::optional<unsigned> position = findReadyAxis(range);
  if (!position)
    return failure();
  SmallVector<AxisAttr> axes = range.getAxisList();
  axes.erase(axes.begin() + *position);
  auto rest = RangeOp::create(rewriter, range.getLoc(), axes);
  rewriter.setInsertionPointToStart(rest.getBody());
  auto values = llvm::to_vector(range.getAxisValues());
  Expander expander(rewriter, values[*position], chooseMode(range));
  values.erase(values.begin() + *position);
  for (auto [from, to] : llvm::zip(values, rest.getAxisValues()))
    expander.map(from, to);
  expander.expand(*range.getBody());
  rewriter.eraseOp(range);
  return success();
}

/// Gives each point of the axis its own accumulators, and combines them last.
static LogicalResult upcastReduce(ReduceOp reduce, PatternRewriter &rewriter) {
  std::optional<unsigned> position = findReadyAxis(reduce);
  if (!position)
    return failure();
  Location loc = reduce.getLoc();
  SmallVector<vector::CombiningKind> kinds = reduce.getKindList();
  SmallVector<Value> results = reduce.getInitial();
  Expander::Mode mode = chooseMode(reduce);

  auto points = RangeOp::create(rewriter, loc, reduce.getAxis(*position));
  rewriter.setInsertionPointToStart(points.getBody());
  SmallVector<Value> identities;
  for (auto [kind, type] : llvm::zip(kinds, reduce.getResultTypes()))
    identities.push_back(createIdentity(rewriter, loc, kind, type));
  auto partial = cast<ReduceOp>(rewriter.clone(*reduce));
  partial.getInitialMutable().assign(identities);
  eraseAxis(rewriter, partial, *position, points.getAxisValues()[0]);

  rewriter.setInsertionPoint(reduce);
  Expander expander(rewriter, points.getAxisValues()[0], mode);
  expander.expand(*points.getBody());
  for (auto [result, kind, value] :
       llvm::zip(results, kinds, partial.getResults())) {
    SmallVector<Value> parts = expander.getWide(value);
    if (mode == Expander::Mode::Vector)
      parts[0] = vector::ReductionOp::create(rewriter, loc, kind, parts[0]);
    for (size_t next = 0; next + 1 < parts.size(); next += 2)
      parts.push_back(vector::makeArithReduction(rewriter, loc, kind,
                                                 parts[next], parts[next + 1]));
    result =
        vector::makeArithReduction(rewriter, loc, kind, result, parts.back());
  }
  rewriter.eraseOp(points);
  rewriter.replaceOp(reduce, results);
  return success();
}

static LogicalResult transposeLoads(vector::FromElementsOp op,
                                    PatternRewriter &rewriter) {
  bool isLoaded = llvm::all_of(op.getElements(), [](Value element) {
    auto extract = element.getDefiningOp<vector::ExtractOp>();
    return extract && extract.getSource().getDefiningOp<LoadOp>();
  });
  return isLoaded ? transposeInRegisters(op, rewriter) : failure();
}

/// The points of an upcast axis run together, and would share a buffer.
static LogicalResult rejectBuffers(KernelOp kernel) {
  WalkResult result = kernel.walk([](BufferOp buffer) -> WalkResult {
    for (Value value : getEnclosingAxes(buffer))
      if (AxisAttr axis = getAxisOf(value); axis.getKind() == AxisKind::Upcast)
        return buffer.emitOpError("cannot be inside upcast axis ")
               << axis.getId();
    return WalkResult::advance();
  });
  return failure(result.wasInterrupted());
}

namespace {
struct Upcast : uop::impl::UpcastPassBase<Upcast> {
  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    patterns.add(upcastRange);
    patterns.add(upcastReduce);
    patterns.add(transposeLoads);
    populateTrivialAxisPatterns(patterns);
    if (failed(rejectTiles(getOperation())) ||
        failed(rejectBuffers(getOperation())) ||
        failed(applyWithSimplifications(getOperation(), std::move(patterns))))
      return signalPassFailure();
    orderStreamedStores(getOperation());
  }
};
} // namespace
