//===- Drivers.cpp - Simplification of whole kernels ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/Dominance.h"
#include "mlir/IR/Remarks.h"
#include "mlir/Transforms/CSE.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/LoopInvariantCodeMotionUtils.h"
#include "uop/Dialect/UOp/Utils/Utils.h"

using namespace mlir;
using namespace mlir::uop;

void uop::remarkMissed(Location loc, StringRef category, const Twine &reason) {
  remark::missed(loc, remark::RemarkOpts::name("").category(category))
      << remark::reason("{0}", reason.str());
}

static FrozenRewritePatternSet addSimplifications(RewritePatternSet patterns) {
  MLIRContext *context = patterns.getContext();
  for (RegisteredOperationName name : context->getRegisteredOperations())
    if (isa<UOpDialect>(name.getDialect()))
      name.getCanonicalizationPatterns(patterns, context);
  return patterns;
}

static GreedyRewriteConfig getConfig() {
  return GreedyRewriteConfig()
      .setUseTopDownTraversal()
      .setMaxIterations(GreedyRewriteConfig::kNoLimit)
      .setRegionSimplificationLevel(GreedySimplifyRegionLevel::Disabled);
}

LogicalResult uop::applyWithSimplifications(Operation *root,
                                            RewritePatternSet patterns) {
  return applyPatternsGreedily(root, addSimplifications(std::move(patterns)),
                               getConfig());
}

void uop::simplifyInside(Operation *root, RewritePatternSet patterns) {
  SmallVector<Operation *> ops;
  root->getRegion(0).walk([&](Operation *op) { ops.push_back(op); });
  (void)applyOpPatternsGreedily(ops, addSimplifications(std::move(patterns)),
                                getConfig().setScope(&root->getRegion(0)));
}

void uop::simplify(Operation *root) {
  (void)applyWithSimplifications(root, RewritePatternSet(root->getContext()));
}

void uop::hoistAndMerge(Operation *root) {
  root->getRegion(0).walk([](LoopLikeOpInterface loop) {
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
