//===- Share.cpp - The share step -----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::Error;

CommonValue uop::findCommonValue(AxisOpInterface first,
                                 AxisOpInterface second) {
  CommonValue best;
  if (first->getBlock() != second->getBlock() ||
      !first->isBeforeInBlock(second) ||
      first.getAxisSizes() != second.getAxisSizes())
    return best;
  // What each value in the second op equals in the first.
  IRMapping twins;
  twins.map(second.getAxisValues(), first.getAxisValues());
  auto areEqual = [&](Value lhs, Value rhs) {
    return success(lhs == twins.lookupOrDefault(rhs));
  };
  for (Operation &op : *second.getBody()) {
    if (op.getNumResults() != 1 || op.getNumRegions() != 0 || !isPure(&op))
      continue;
    auto twin = llvm::find_if(*first.getBody(), [&](Operation &other) {
      return OperationEquivalence::isEquivalentTo(
          &other, &op, areEqual, nullptr,
          OperationEquivalence::IgnoreLocations);
    });
    if (twin == first.getBody()->end())
      continue;
    twins.map(op.getResult(0), twin->getResult(0));
    int64_t work = llvm::sum_of(
        llvm::map_range(getSlice(op.getResults(), second), estimateWork),
        int64_t{0});
    if (work > best.work && isSupportedScalar(op.getResult(0).getType()))
      best = {twin->getResult(0), op.getResult(0), work};
  }
  return best;
}

Error Scheduler::apply(ShareStepAttr step) {
  llvm::Expected<Place> first = findOnly(step.getFirst());
  if (!first)
    return first.takeError();
  llvm::Expected<Place> second = findOnly(step.getSecond());
  if (!second)
    return second.takeError();
  CommonValue common = findCommonValue(first->op, second->op);
  if (!common.first)
    return refuse("axes {0} and {1} must belong to ops of the same extents "
                  "that follow one another and compute a common value",
                  step.getFirst(), step.getSecond());
  rewriter.setInsertionPoint(first->op);
  StageOp tile = createStageOf(
      rewriter, common.first,
      llvm::to_vector_of<Value>(first->op.getAxisValues()), first->op,
      target.hasWorkgroups() ? Space::Shared : Space::Register,
      getFreeAxisId(kernel));
  for (auto [op, value] : {std::pair(first->op, common.first),
                           std::pair(second->op, common.second)}) {
    rewriter.setInsertionPointAfterValue(value);
    rewriter.replaceAllUsesWith(
        value, LoadOp::create(rewriter, value.getLoc(), tile.getResult(0),
                              rewriter.getMultiDimIdentityMap(op.getNumAxes()),
                              op.getAxisValues()));
  }
  return Error::success();
}
