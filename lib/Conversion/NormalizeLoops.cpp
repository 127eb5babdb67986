//===- NormalizeLoops.cpp - Leaves one kind of loop, and plain accesses ---===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Prepare.h"

#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Transforms/Transforms.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/MemRef/Transforms/Transforms.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/SCF/Transforms/Transforms.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/LoopInvariantCodeMotionUtils.h"

using namespace mlir;
using namespace mlir::uop;

/// The scheduler finds again that the iterations are independent.
static LogicalResult serialize(scf::ParallelOp op, PatternRewriter &rewriter) {
  if (op.getNumResults() != 0)
    return failure();
  return scf::parallelForToNestedFors(rewriter, op);
}

/// Only the top level of a body can name its loops.
static LogicalResult hoistIndex(linalg::IndexOp op, PatternRewriter &rewriter) {
  Block *body = op->getParentOfType<linalg::LinalgOp>().getBlock();
  if (op->getBlock() == body)
    return failure();
  rewriter.moveOpBefore(op, body, body->begin());
  return success();
}

LogicalResult uop::normalizeLoops(func::FuncOp function) {
  MLIRContext *context = function.getContext();
  ConversionTarget target(*context);
  target.markUnknownOpDynamicallyLegal([](Operation *) { return true; });
  target.addIllegalOp<affine::AffineForOp, affine::AffineIfOp,
                      affine::AffineLoadOp, affine::AffineMaxOp,
                      affine::AffineMinOp, affine::AffineParallelOp,
                      affine::AffineStoreOp, affine::AffineYieldOp>();
  RewritePatternSet lowerings(context);
  populateAffineToStdConversionPatterns(lowerings);
  if (failed(applyPartialConversion(function, target, std::move(lowerings))))
    return failure();

  RewritePatternSet patterns(context);
  patterns.add(serialize).add(hoistIndex);
  memref::populateFoldMemRefAliasOpPatterns(patterns);
  affine::populateAffineExpandIndexOpsAsAffinePatterns(patterns);
  (void)applyPatternsGreedily(
      function, std::move(patterns),
      GreedyRewriteConfig().enableFolding(false).setRegionSimplificationLevel(
          GreedySimplifyRegionLevel::Disabled));
  return success();
}

/// If `loop` runs, and only reads and writes one element of the tensor that it
/// carries in `carried`, has it carry that element instead.
static void carryElement(scf::ForOp loop, BlockArgument carried) {
  OpOperand &yielded = *loop.getTiedLoopYieldedValue(carried);
  auto insert = yielded.get().getDefiningOp<tensor::InsertOp>();
  if (!insert || insert.getDest() != carried || !insert->hasOneUse() ||
      !llvm::all_of(
          insert.getIndices(),
          [&](Value index) { return loop.isDefinedOutsideOfLoop(index); }) ||
      !llvm::all_of(carried.getUsers(), [&](Operation *user) {
        auto extract = dyn_cast<tensor::ExtractOp>(user);
        return user == insert || (extract && llvm::equal(extract.getIndices(),
                                                         insert.getIndices()));
      }))
    return;
  std::optional<APInt> trips = loop.getStaticTripCount();
  if (!trips || trips->isZero())
    return;

  IRRewriter rewriter(loop);
  OpOperand &init = *loop.getTiedLoopInit(carried);
  Value whole = init.get(), result = loop.getTiedLoopResult(carried);
  init.set(tensor::ExtractOp::create(rewriter, insert.getLoc(), whole,
                                     insert.getIndices()));
  yielded.set(insert.getScalar());
  insert->moveAfter(loop);
  result.replaceAllUsesWith(insert);
  insert.getScalarMutable().set(result);
  insert.getDestMutable().set(whole);
  for (Value value : {Value(carried), result})
    value.setType(init.get().getType());
  for (Operation *extract : llvm::to_vector(carried.getUsers()))
    if (isa<tensor::ExtractOp>(extract))
      rewriter.replaceOp(extract, carried);
}

void uop::hoistFromLoops(func::FuncOp function) {
  SmallVector<LoopLikeOpInterface> loops;
  function.walk([&](LoopLikeOpInterface loop) { loops.push_back(loop); });
  for (LoopLikeOpInterface loop : loops) {
    moveLoopInvariantCode(
        loop.getLoopRegions(),
        [&](Value value, Region *) {
          return loop.isDefinedOutsideOfLoop(value);
        },
        [](Operation *op, Region *) {
          auto isInteger = [](Type type) { return type.isIntOrIndex(); };
          return isa<tensor::DimOp>(op) ||
                 (isPure(op) && op->getNumRegions() == 0 &&
                  op->getNumOperands() != 0 &&
                  llvm::all_of(op->getOperandTypes(), isInteger) &&
                  llvm::all_of(op->getResultTypes(), isInteger));
        },
        [&](Operation *op, Region *) { loop.moveOutOfLoop(op); });
    if (auto counted = dyn_cast<scf::ForOp>(*loop))
      for (BlockArgument carried : counted.getRegionIterArgs())
        carryElement(counted, carried);
  }
}
