//===- ZeroPoints.cpp - Taking offsets out of products of bytes -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Instructions multiply bytes as they are stored, but quantized programs first
// subtract a zero point. The sum of `(x - z) y` is that of `x y`, less z times
// that of y. This is exact, as integers wrap.
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

#include "uop/Target/Target.h"

using namespace mlir;
using namespace mlir::uop;

namespace {
/// A widened byte, less a zero point that may be null.
struct Factor {
  OpOperand *use;
  Operation *widening;
  Value zeroPoint;
};

class ExpandZeroPoint : public OpRewritePattern<ReduceOp> {
public:
  ExpandZeroPoint(MLIRContext *context, bool needsSigns)
      : OpRewritePattern(context), needsSigns(needsSigns) {}

  LogicalResult matchAndRewrite(ReduceOp reduce,
                                PatternRewriter &rewriter) const override;

private:
  /// Whether the target multiplies only signed bytes.
  bool needsSigns;
};
} // namespace

static std::optional<Factor> matchFactor(OpOperand &use, ReduceOp reduce) {
  Factor factor = {&use, use.get().getDefiningOp(), nullptr};
  if (auto difference = dyn_cast_if_present<arith::SubIOp>(factor.widening)) {
    factor.widening = difference.getLhs().getDefiningOp();
    factor.zeroPoint = difference.getRhs();
    if (Dependents(reduce.getAxisValues()).contains(factor.zeroPoint))
      return std::nullopt;
  }
  if (!isa_and_present<arith::ExtSIOp, arith::ExtUIOp>(factor.widening) ||
      !factor.widening->getOperand(0).getType().isInteger(8))
    return std::nullopt;
  return factor;
}

/// Returns the sum of `term` over the axes of `reduce`, read from a new stage.
static Value stageSum(PatternRewriter &rewriter, Value term, ReduceOp reduce) {
  auto stage = cast<StageOp>(reduce->getParentOp());
  ReduceOp sum = createSumOf(rewriter, term, reduce, reduce.getAxisList());
  SmallVector<Value> axes;
  for (Value axis : stage.getAxisValues())
    if (Dependents(axis).contains(term))
      axes.push_back(axis);
  OpBuilder before(stage, rewriter.getListener());
  StageOp sums = createStageOf(before, sum.getResult(0), axes, stage,
                               Space::Global, getFreeAxisId(stage));
  rewriter.eraseOp(sum);
  return LoadOp::create(rewriter, reduce.getLoc(), sums.getResult(0),
                        rewriter.getMultiDimIdentityMap(axes.size()), axes);
}

/// Writes an unsigned byte x as the signed `x ^ 128`, less -128.
static void makeSigned(PatternRewriter &rewriter, Factor factor) {
  Location loc = factor.widening->getLoc();
  Value byte = factor.widening->getOperand(0);
  Type word = factor.use->get().getType();
  rewriter.setInsertionPoint(factor.use->getOwner());
  Value flipped = arith::XOrIOp::create(
      rewriter, loc, byte,
      arith::ConstantIntOp::create(rewriter, loc, byte.getType(), INT8_MIN));
  Value zeroPoint = arith::ConstantIntOp::create(rewriter, loc, word, INT8_MIN);
  if (factor.zeroPoint)
    zeroPoint =
        arith::AddIOp::create(rewriter, loc, factor.zeroPoint, zeroPoint);
  Value difference = arith::SubIOp::create(
      rewriter, loc, arith::ExtSIOp::create(rewriter, loc, word, flipped),
      zeroPoint);
  rewriter.modifyOpInPlace(factor.use->getOwner(),
                           [&] { factor.use->set(difference); });
}

static void takeOutZeroPoint(PatternRewriter &rewriter, ReduceOp reduce,
                             Factor factor, Value other) {
  Location loc = reduce.getLoc();
  rewriter.setInsertionPointAfter(reduce);
  IRMapping mapping;
  Value zeroPoint = cloneSlice(rewriter, factor.zeroPoint, reduce, mapping)[0];
  Value excess = arith::MulIOp::create(
      rewriter, loc, stageSum(rewriter, other, reduce), zeroPoint);
  auto sum = arith::SubIOp::create(rewriter, loc, reduce.getResult(0), excess);
  rewriter.replaceAllUsesExcept(reduce.getResult(0), sum, sum);
  auto product = cast<arith::MulIOp>(factor.use->getOwner());
  rewriter.modifyOpInPlace(product, [&] {
    factor.use->set(factor.widening->getResult(0));
    product.setOverflowFlags(arith::IntegerOverflowFlags::none);
  });
}

LogicalResult
ExpandZeroPoint::matchAndRewrite(ReduceOp reduce,
                                 PatternRewriter &rewriter) const {
  auto stage = dyn_cast<StageOp>(reduce->getParentOp());
  if (!stage || !matchSumOfProducts(reduce) ||
      !reduce.getType(0).isInteger(32) || !isContraction(stage) ||
      !isPure(stage))
    return failure();
  Operation *product = reduce.getYielded()[0].getDefiningOp();
  std::optional<Factor> left = matchFactor(product->getOpOperand(0), reduce),
                        right = matchFactor(product->getOpOperand(1), reduce);
  if (!left || !right)
    return failure();
  for (auto [factor, other] :
       {std::pair(*left, *right), std::pair(*right, *left)}) {
    if (needsSigns && isa<arith::ExtUIOp>(factor.widening)) {
      makeSigned(rewriter, factor);
      factor = *matchFactor(*factor.use, reduce);
    }
    if (factor.zeroPoint) {
      takeOutZeroPoint(rewriter, reduce, factor, other.use->get());
      return success();
    }
  }
  return failure();
}

void uop::populateZeroPointPatterns(RewritePatternSet &patterns,
                                    const Target &target) {
  bool hasMatrixUnit =
      llvm::any_of(target.matrixInstructions, [](const MatrixInstruction *mma) {
        return mma->input == MatrixType::S8;
      });
  if (hasMatrixUnit || !target.packedDots.empty())
    patterns.add<ExpandZeroPoint>(patterns.getContext(),
                                  /*needsSigns=*/hasMatrixUnit);
}
