//===- Drivers.cpp - Simplification of whole kernels ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/Dominance.h"
#include "mlir/Transforms/CSE.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/LoopInvariantCodeMotionUtils.h"
#include "uop/Dialect/UOp/Utils/Utils.h"

using namespace mlir;
using namespace mlir::uop;

LogicalResult uop::applyWithSimplifications(Operation *root,
                                            RewritePatternSet patterns) {
  MLIRContext *context = root->getContext();
  for (RegisteredOperationName name : context->getRegisteredOperations())
    if (isa<UOpDialect>(name.getDialect()))
      name.getCanonicalizationPatterns(patterns, context);
  return applyPatternsGreedily(
      root, std::move(patterns),
      GreedyRewriteConfig()
          .setUseTopDownTraversal()
          .setMaxIterations(GreedyRewriteConfig::kNoLimit)
          .setRegionSimplificationLevel(GreedySimplifyRegionLevel::Disabled));
}

void uop::simplify(Operation *root) {
  (void)applyWithSimplifications(root, RewritePatternSet(root->getContext()));
}

void uop::hoistAndMerge(Operation *root) {
  root->walk([](LoopLikeOpInterface loop) {
    // A range with no axes is the frame of a kernel that has one result.
    if (auto range = dyn_cast<RangeOp>(*loop);
        !range || range.getNumAxes() != 0)
      moveLoopInvariantCode(loop);
  });
  mergeEqualOps(root);
}

void uop::mergeEqualOps(Operation *root) {
  IRRewriter rewriter(root->getContext());
  DominanceInfo dominance(root);
  eliminateCommonSubExpressions(rewriter, dominance, root);
}
