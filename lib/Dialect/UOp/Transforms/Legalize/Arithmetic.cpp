//===- Arithmetic.cpp - The arith and math ops that C lacks ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Formula.h"
#include "Patterns.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"
#include "uop/Dialect/UOp/IR/IndexMath.h"

using namespace mlir;
using namespace mlir::uop;

static bool readsSigned(Operation *op) {
  using namespace arith;
  if (auto compare = dyn_cast<CmpIOp>(op))
    return stringifyEnum(compare.getPredicate()).starts_with("s");
  return isa<DivSIOp, RemSIOp, CeilDivSIOp, FloorDivSIOp, MinSIOp, MaxSIOp,
             ShRSIOp, ExtSIOp, SIToFPOp, IndexCastOp, MulSIExtendedOp,
             math::AbsIOp, math::IPowIOp, math::FPowIOp>(op);
}

//===----------------------------------------------------------------------===//
// Division
//===----------------------------------------------------------------------===//

template <typename Op>
static LogicalResult guardDivision(Op op, PatternRewriter &rewriter) {
  APInt constant;
  if (matchPattern(op.getRhs(), m_ConstantInt(&constant))
          ? !constant.isZero() && !constant.isAllOnes()
          : op.getType().isIndex() && getBounds(op.getRhs()).lo > 0)
    return failure();
  Formula dividend = getOperand(rewriter, op, 0),
          divisor = getOperand(rewriter, op, 1);
  Formula traps = divisor.equals(0);
  if (readsSigned(op))
    traps = traps | (divisor.equals(-1) &
                     dividend.equals(uint64_t{1} << (divisor.getWidth() - 1)));
  Value safe = divisor.unless(traps, 1);
  rewriter.modifyOpInPlace(op, [&] { op.getRhsMutable().set(safe); });
  return success();
}

void uop::populateDivisionGuardPatterns(RewritePatternSet &patterns) {
  using namespace arith;
  patterns.add(guardDivision<DivSIOp>)
      .add(guardDivision<DivUIOp>)
      .add(guardDivision<RemSIOp>)
      .add(guardDivision<RemUIOp>)
      .add(guardDivision<CeilDivSIOp>)
      .add(guardDivision<CeilDivUIOp>)
      .add(guardDivision<FloorDivSIOp>);
}

//===----------------------------------------------------------------------===//
// Booleans
//===----------------------------------------------------------------------===//

static bool isBool(Type type) {
  return getElementTypeOrSelf(type).isInteger(1);
}

/// Returns 0 or, where `flag` is on, what a true i1 is as a number of `type`.
static Value createNumber(PatternRewriter &rewriter, Value flag, Type type,
                          bool isSigned) {
  Location loc = flag.getLoc();
  Formula zero(
      rewriter, loc,
      arith::ConstantOp::create(rewriter, loc, rewriter.getZeroAttr(type)));
  return zero.unless(flag, isSigned ? -1 : 1);
}

static Value getLowBit(Formula integer) {
  return (integer & 1).compare(arith::CmpIPredicate::ne, 0);
}

namespace {
/// C's booleans have only the logical operators, and a conversion to them does
/// not truncate. Everything else is computed in i8.
struct PromoteBool : RewritePattern {
  explicit PromoteBool(MLIRContext *context)
      : RewritePattern(MatchAnyOpTypeTag(), kPromote, context) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    using namespace arith;
    if (!isArithmetic(op) ||
        isa<AndIOp, OrIOp, XOrIOp, SelectOp, BitcastOp, AddUIExtendedOp>(op))
      return failure();
    bool takesBool = isBool(op->getOperand(0).getType());
    Type type = op->getResult(0).getType();
    if (takesBool && isa<CastOpInterface>(op)) {
      rewriter.replaceOp(
          op, createNumber(rewriter, op->getOperand(0), type, readsSigned(op)));
      return success();
    }
    if (isBool(type) && isa<TruncIOp, IndexCastOp, IndexCastUIOp>(op)) {
      rewriter.replaceOp(op, getLowBit(getOperand(rewriter, op)));
      return success();
    }
    if (takesBool &&
        isa<math::CountLeadingZerosOp, math::CountTrailingZerosOp>(op)) {
      rewriter.replaceOp(op, Value(~getOperand(rewriter, op)));
      return success();
    }
    if (!takesBool && !(isBool(type) && isa<FPToSIOp, FPToUIOp>(op)))
      return failure();

    Type byte = withElementType(type, rewriter.getI8Type());
    auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
      return takesBool ? createNumber(rewriter, operand, byte, readsSigned(op))
                       : operand;
    });
    bool compares = isa<CmpIOp>(op);
    Operation *wide = cloneWith(rewriter, op, operands, [&](Type old) {
      return compares ? old : byte;
    });
    rewriter.replaceOp(
        op, llvm::map_to_vector(wide->getResults(), [&](Value result) {
          return compares ? result
                          : getLowBit({rewriter, op->getLoc(), result});
        }));
    return success();
  }
};
} // namespace

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

static LogicalResult expandAddWithCarry(arith::AddUIExtendedOp op,
                                        PatternRewriter &rewriter) {
  Formula sum = getOperand(rewriter, op) + op.getRhs();
  rewriter.replaceOp(op, SmallVector<Value>{sum, sum < op.getLhs()});
  return success();
}

template <typename Op>
static LogicalResult expandWideProduct(Op op, PatternRewriter &rewriter) {
  Formula a = getOperand(rewriter, op, 0), b = getOperand(rewriter, op, 1);
  // Long multiplication with digits of half the width.
  unsigned half = a.getWidth() / 2;
  uint64_t mask = llvm::maskTrailingOnes<uint64_t>(half);
  Formula first =
      (a >> half) * (b & mask) + (((a & mask) * (b & mask)) >> half);
  Formula second = (a & mask) * (b >> half) + (first & mask);
  Formula high = (a >> half) * (b >> half) + (first >> half) + (second >> half);
  if (readsSigned(op))
    high = high - a.lift(0).unless(a.isNegative(), b) -
           a.lift(0).unless(b.isNegative(), a);
  rewriter.replaceOp(op, SmallVector<Value>{a * b, high});
  return success();
}

static LogicalResult expandAbs(math::AbsIOp op, PatternRewriter &rewriter) {
  Formula x = getOperand(rewriter, op);
  rewriter.replaceOp(op, Value(x.apply<arith::MaxSIOp>(x.lift(0) - x)));
  return success();
}

static LogicalResult expandTrailingZeros(math::CountTrailingZerosOp op,
                                         PatternRewriter &rewriter) {
  Formula x = getOperand(rewriter, op);
  rewriter.replaceOp(op, Value((~x & (x - 1)).apply<math::CtPopOp>()));
  return success();
}

/// Bits are counted in scalars of type i32 and i64 only.
template <typename Op>
static LogicalResult promoteBitCount(Op op, PatternRewriter &rewriter) {
  if (succeeded(scalarize(op, rewriter)))
    return success();
  Formula x = getOperand(rewriter, op);
  Type type = op.getType();
  if (type.isIndex()) {
    Formula count =
        x.to<arith::IndexCastOp>(rewriter.getI64Type()).template apply<Op>();
    rewriter.replaceOp(op, Value(count.to<arith::IndexCastOp>(type)));
    return success();
  }
  if (x.getWidth() >= 32)
    return failure();
  Formula count =
      x.to<arith::ExtUIOp>(rewriter.getI32Type()).template apply<Op>();
  if (std::is_same_v<Op, math::CountLeadingZerosOp>)
    count = count - (32 - x.getWidth());
  rewriter.replaceOp(op, Value(count.to<arith::TruncIOp>(type)));
  return success();
}

static LogicalResult expandIntegerPower(math::IPowIOp op,
                                        PatternRewriter &rewriter) {
  Location loc = op.getLoc();
  Formula base = getOperand(rewriter, op, 0),
          exponent = getOperand(rewriter, op, 1);
  auto getIndex = [&](int64_t value) -> Value {
    return arith::ConstantIndexOp::create(rewriter, loc, value);
  };
  auto squareAndMultiply = [&](OpBuilder &builder, Location, Value,
                               ValueRange carried) {
    Formula product(builder, loc, carried[0]), square(builder, loc, carried[1]),
        bits(builder, loc, carried[2]);
    scf::YieldOp::create(
        builder, loc,
        SmallVector<Value>{product.unless(getLowBit(bits), product * square),
                           square * square, bits >> 1});
  };
  auto loop = scf::ForOp::create(
      rewriter, loc, getIndex(0), getIndex(base.getWidth()), getIndex(1),
      SmallVector<Value>{base.lift(1), base, exponent}, squareAndMultiply);
  // A negative power rounds to zero, unless the base is 1 or -1.
  Formula vanishes =
      exponent.isNegative() & ~(base.equals(1) | base.equals(-1));
  rewriter.replaceOp(op,
                     Value(base.lift(loop.getResult(0)).unless(vanishes, 0)));
  return success();
}

//===----------------------------------------------------------------------===//
// Floats
//===----------------------------------------------------------------------===//

static LogicalResult expandFloatPower(math::FPowIOp op,
                                      PatternRewriter &rewriter) {
  Formula base = getOperand(rewriter, op, 0),
          exponent = getOperand(rewriter, op, 1);
  // A float may round the exponent, so the sign is found apart.
  Formula size = base.abs().apply<math::PowFOp>(
      exponent.to<arith::SIToFPOp>(base.getElementType()));
  rewriter.replaceOp(op,
                     Value(size.unless(getLowBit(exponent),
                                       size.apply<math::CopySignOp>(base))));
  return success();
}

static LogicalResult expandClamp(math::ClampFOp op, PatternRewriter &rewriter) {
  rewriter.replaceOp(op, Value(getOperand(rewriter, op)
                                   .apply<arith::MinimumFOp>(op.getMax())
                                   .apply<arith::MaximumFOp>(op.getMin())));
  return success();
}

static LogicalResult expandSincos(math::SincosOp op,
                                  PatternRewriter &rewriter) {
  Formula x = getOperand(rewriter, op);
  rewriter.replaceOp(
      op, SmallVector<Value>{x.apply<math::SinOp>(), x.apply<math::CosOp>()});
  return success();
}

template <typename Op>
static LogicalResult expandClassTest(Op op, PatternRewriter &rewriter) {
  Formula x = getOperand(rewriter, op);
  Value result;
  if (std::is_same_v<Op, math::IsNaNOp>) {
    result = x.isNaN();
  } else {
    // The limits are those of the operand's own type, which may lack infinity.
    const llvm::fltSemantics &format =
        cast<FloatType>(x.getElementType()).getFloatSemantics();
    double largest = APFloat::getLargest(format).convertToDouble();
    double smallest = APFloat::getSmallestNormalized(format).convertToDouble();
    Formula size = x.abs();
    if (std::is_same_v<Op, math::IsInfOp>)
      result = size > largest;
    else if (std::is_same_v<Op, math::IsFiniteOp>)
      result = size.compare(arith::CmpFPredicate::OLE, largest);
    else
      result =
          size.compare(arith::CmpFPredicate::OLE, largest) & ~(size < smallest);
  }
  rewriter.replaceOp(op, result);
  return success();
}

/// A dot that starts from zero may as well start from what it is added to.
template <typename AddOp>
static LogicalResult accumulateInDot(AddOp op, PatternRewriter &rewriter) {
  for (auto [term, sum] : {std::pair<Value, Value>(op.getRhs(), op.getLhs()),
                           std::pair<Value, Value>(op.getLhs(), op.getRhs())}) {
    auto dot = term.template getDefiningOp<PackedDotOp>();
    if (!dot || !dot->hasOneUse() ||
        !(matchPattern(dot.getC(), m_Zero()) ||
          matchPattern(dot.getC(), m_NegZeroFloat())))
      continue;
    rewriter.replaceOpWithNewOp<PackedDotOp>(op, op.getType(), dot.getKind(),
                                             dot.getA(), dot.getB(), sum);
    return success();
  }
  return failure();
}

void uop::populateArithmeticPatterns(RewritePatternSet &patterns) {
  arith::populateCeilFloorDivExpandOpsPatterns(patterns);
  patterns.add<PromoteBool>(patterns.getContext());
  patterns.add(accumulateInDot<arith::AddFOp>)
      .add(accumulateInDot<arith::AddIOp>)
      .add(expandAddWithCarry)
      .add(expandWideProduct<arith::MulSIExtendedOp>)
      .add(expandWideProduct<arith::MulUIExtendedOp>)
      .add(expandAbs)
      .add(expandTrailingZeros)
      .add(promoteBitCount<math::CtPopOp>)
      .add(promoteBitCount<math::CountLeadingZerosOp>)
      .add(expandIntegerPower)
      .add(expandFloatPower)
      .add(expandClamp)
      .add(expandSincos)
      .add(expandClassTest<math::IsNaNOp>)
      .add(expandClassTest<math::IsInfOp>)
      .add(expandClassTest<math::IsFiniteOp>)
      .add(expandClassTest<math::IsNormalOp>);
}
