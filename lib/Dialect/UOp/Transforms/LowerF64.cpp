//===- LowerF64.cpp - The uop-lower-f64 pass ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PassDetail.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

namespace mlir::uop {
#define GEN_PASS_DEF_LOWERF64PASS
#include "uop/Dialect/UOp/Transforms/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

static bool isDouble(Type type) { return getElementTypeOrSelf(type).isF64(); }

static APFloat roundTo(Type type, APFloat value,
                       llvm::RoundingMode mode = APFloat::rmNearestTiesToEven) {
  bool isInexact = false;
  value.convert(cast<FloatType>(type).getFloatSemantics(), mode, &isInexact);
  return value;
}

//===----------------------------------------------------------------------===//
// What gives the same answer in f32
//===----------------------------------------------------------------------===//

/// `arith` folds this only if nothing is lost.
static LogicalResult foldNarrowedConstant(arith::TruncFOp op,
                                          PatternRewriter &rewriter) {
  FloatAttr constant;
  if (op.getRoundingmode() || !matchPattern(op.getIn(), m_Constant(&constant)))
    return failure();
  rewriter.replaceOpWithNewOp<arith::ConstantOp>(
      op,
      FloatAttr::get(op.getType(), roundTo(op.getType(), constant.getValue())));
  return success();
}

static LogicalResult narrowComparison(arith::CmpFOp op,
                                      PatternRewriter &rewriter) {
  using enum arith::CmpFPredicate;
  if (!op.getLhs().getType().isF64() ||
      !llvm::all_of(op->getOperands(), [](Value side) {
        return side.getDefiningOp<arith::ExtFOp>() ||
               matchPattern(side, m_Constant());
      }))
    return failure();
  Type f32 = rewriter.getF32Type();
  arith::CmpFPredicate predicate = op.getPredicate();
  // An f32 is less than c if it is less than the first f32 from c up.
  bool roundsRightUp = llvm::is_contained({OLT, ULT, OGE, UGE}, predicate);
  SmallVector<Value> sides;
  for (auto [isRight, side] : llvm::enumerate(op->getOperands())) {
    APFloat wide(0.0);
    if (!matchPattern(side, m_ConstantFloat(&wide))) {
      Value narrow = side.getDefiningOp<arith::ExtFOp>().getIn();
      sides.push_back(
          narrow.getType() == f32
              ? narrow
              : arith::ExtFOp::create(rewriter, op.getLoc(), f32, narrow));
      continue;
    }
    APFloat bound =
        roundTo(f32, wide,
                roundsRightUp == (isRight != 0) ? APFloat::rmTowardPositive
                                                : APFloat::rmTowardNegative);
    sides.push_back(arith::ConstantOp::create(rewriter, op.getLoc(),
                                              FloatAttr::get(f32, bound)));
    // No f32 equals a constant that had to be rounded.
    if (!wide.isNaN() && roundTo(side.getType(), bound) != wide)
      predicate = predicate == OEQ   ? AlwaysFalse
                  : predicate == UNE ? AlwaysTrue
                  : predicate == ONE ? ORD
                  : predicate == UEQ ? UNO
                                     : predicate;
  }
  rewriter.replaceOpWithNewOp<arith::CmpFOp>(op, predicate, sides[0], sides[1]);
  return success();
}

//===----------------------------------------------------------------------===//
// Demotion
//===----------------------------------------------------------------------===//

static Type demote(Type type) {
  if (!isDouble(type))
    return type;
  Type f32 = Float32Type::get(type.getContext());
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? shaped.clone(f32) : f32;
}

static TypedAttr demote(TypedAttr constant) {
  Type f32 = Float32Type::get(constant.getContext());
  if (auto scalar = dyn_cast<FloatAttr>(constant))
    return FloatAttr::get(f32, roundTo(f32, scalar.getValue()));
  return cast<DenseFPElementsAttr>(constant).mapValues(
      f32,
      [&](const APFloat &lane) { return roundTo(f32, lane).bitcastToAPInt(); });
}

/// Whether `op` takes or gives the bits of an f64, in a buffer or an integer.
static bool needsBits(Operation *op) {
  auto access = dyn_cast<AccessOpInterface>(op);
  return isa<arith::BitcastOp>(op) ||
         (access && isa<MemRefType>(access.getAccessed().getType()) &&
          isa<BlockArgument>(access.getAccessed()));
}

/// Makes every f64 an f32, and converts where the kernel meets its arguments.
static void demoteKernel(KernelOp kernel) {
  SmallVector<Operation *> ops;
  SmallVector<Value> kept;
  SmallVector<std::pair<OpOperand *, Type>> wideUses;
  for (Value argument : kernel.getArguments())
    if (argument.getType().isF64())
      kept.push_back(argument);
  kernel.getBody()->walk([&](Operation *op) {
    if (!needsBits(op))
      return ops.push_back(op);
    for (OpOperand &use : op->getOpOperands())
      if (Type type = use.get().getType();
          isDouble(type) && !isa<MemRefType>(type))
        wideUses.emplace_back(&use, type);
    for (Value result : op->getResults())
      if (isDouble(result.getType()))
        kept.push_back(result);
  });

  IRRewriter rewriter(kernel.getContext());
  for (Value value : kept) {
    rewriter.setInsertionPointAfterValue(value);
    auto narrow = arith::TruncFOp::create(rewriter, value.getLoc(),
                                          demote(value.getType()), value);
    value.replaceAllUsesExcept(narrow, narrow);
  }
  for (Operation *op : ops) {
    if (auto constant = dyn_cast<arith::ConstantOp>(op);
        constant && isDouble(constant.getType()))
      constant.setValueAttr(demote(constant.getValue()));
    SmallVector<Value> values = op->getResults();
    for (Region &region : op->getRegions())
      llvm::append_range(values, region.getArguments());
    for (Value value : values)
      value.setType(demote(value.getType()));
  }
  for (Operation *op : ops)
    if (isa<arith::ExtFOp, arith::TruncFOp>(op) &&
        op->getOperand(0).getType() == op->getResult(0).getType())
      rewriter.replaceOp(op, op->getOperand(0));
  for (auto [use, type] : wideUses) {
    rewriter.setInsertionPoint(use->getOwner());
    use->set(arith::ExtFOp::create(rewriter, use->getOwner()->getLoc(), type,
                                   use->get()));
  }
}

/// An f64 that is only moved needs nothing of the target.
static LogicalResult refuseDoubles(KernelOp kernel, const Target &target) {
  WalkResult result = kernel.walk([&](Operation *op) -> WalkResult {
    if (!isa<arith::ArithDialect, math::MathDialect>(op->getDialect()) &&
        !isa<ReduceOp, vector::ReductionOp>(op))
      return WalkResult::advance();
    if (isa<arith::BitcastOp, arith::ConstantOp, arith::SelectOp>(op) ||
        (llvm::none_of(op->getOperandTypes(), isDouble) &&
         llvm::none_of(op->getResultTypes(), isDouble)))
      return WalkResult::advance();
    return emitError(op->getLoc())
           << target.name
           << " has no f64; with --demote-f64 this is computed in f32";
  });
  return failure(result.wasInterrupted());
}

namespace {
struct LowerF64 : uop::impl::LowerF64PassBase<LowerF64> {
  using Base::Base;

  void runOnOperation() override {
    KernelOp kernel = getOperation();
    FailureOr<Target> target = Target::of(kernel);
    if (failed(target))
      return signalPassFailure();

    RewritePatternSet patterns(&getContext());
    patterns.add(foldNarrowedConstant).add(narrowComparison);
    WalkResult doubles = kernel.walk([](Operation *op) {
      return WalkResult(
          success(llvm::none_of(op->getOperandTypes(), isDouble)));
    });
    if (doubles.wasInterrupted())
      (void)applyWithSimplifications(kernel, std::move(patterns));
    if (demote)
      demoteKernel(kernel);
    else if (!target->hasF64 && failed(refuseDoubles(kernel, *target)))
      signalPassFailure();
  }
};
} // namespace
