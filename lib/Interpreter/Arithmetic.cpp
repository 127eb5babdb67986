//===- Arithmetic.cpp - The arith and math dialects -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Floats are computed in double and then rounded. For the four basic operations
// and the square root, that gives the correctly rounded result in every type.
//
//===----------------------------------------------------------------------===//

#include "Assembler.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/StringSwitch.h"

#include <cmath>

using namespace mlir;
using namespace mlir::uop;
using namespace mlir::uop::interp;

//===----------------------------------------------------------------------===//
// Combiners
//===----------------------------------------------------------------------===//

/// Returns `function` of two doubles as a function of bits.
template <typename Function>
static auto onDoubles(Format format, Function function) {
  return [=](Bits a, Bits b) {
    return format.fromDouble(function(format.toDouble(a), format.toDouble(b)));
  };
}

/// Returns a minimum or maximum for which -0 is less than +0.
static Combiner getFloatExtremum(Format format, bool isMax, bool keepsNaN) {
  return [=](Bits a, Bits b) {
    double x = format.toDouble(a), y = format.toDouble(b);
    if (std::isnan(x) || std::isnan(y))
      return std::isnan(x) == keepsNaN ? a : b;
    bool isLess = x == y ? std::signbit(x) : x < y;
    return isLess == isMax ? b : a;
  };
}

Combiner interp::getCombiner(vector::CombiningKind kind, Format format) {
  auto isLess = [=](Bits a, Bits b) {
    return format.toSigned(a) < format.toSigned(b);
  };
  using enum vector::CombiningKind;
  switch (kind) {
  case ADD:
    if (format.isFloat())
      return onDoubles(format, std::plus<>());
    return [=](Bits a, Bits b) { return format.wrap(a + b); };
  case MUL:
    if (format.isFloat())
      return onDoubles(format, std::multiplies<>());
    return [=](Bits a, Bits b) { return format.wrap(a * b); };
  case MINUI:
    return [](Bits a, Bits b) { return std::min(a, b); };
  case MAXUI:
    return [](Bits a, Bits b) { return std::max(a, b); };
  case MINSI:
    return [=](Bits a, Bits b) { return std::min(a, b, isLess); };
  case MAXSI:
    return [=](Bits a, Bits b) { return std::max(a, b, isLess); };
  case AND:
    return std::bit_and<>();
  case OR:
    return std::bit_or<>();
  case XOR:
    return std::bit_xor<>();
  case MINNUMF:
  case MAXNUMF:
    return getFloatExtremum(format, kind == MAXNUMF, /*keepsNaN=*/false);
  case MINIMUMF:
  case MAXIMUMF:
    return getFloatExtremum(format, kind == MAXIMUMF, /*keepsNaN=*/true);
  }
  llvm_unreachable("unknown combining kind");
}

//===----------------------------------------------------------------------===//
// Tables
//===----------------------------------------------------------------------===//

static std::optional<vector::CombiningKind> getCombiningKind(StringRef name) {
  using enum vector::CombiningKind;
  return StringSwitch<std::optional<vector::CombiningKind>>(name)
      .Cases({"arith.addf", "arith.addi"}, ADD)
      .Cases({"arith.mulf", "arith.muli"}, MUL)
      .Case("arith.minui", MINUI)
      .Case("arith.maxui", MAXUI)
      .Case("arith.minsi", MINSI)
      .Case("arith.maxsi", MAXSI)
      .Case("arith.andi", AND)
      .Case("arith.ori", OR)
      .Case("arith.xori", XOR)
      .Case("arith.minnumf", MINNUMF)
      .Case("arith.maxnumf", MAXNUMF)
      .Case("arith.minimumf", MINIMUMF)
      .Case("arith.maximumf", MAXIMUMF)
      .Default(std::nullopt);
}

using UnaryFloatFunction = double (*)(double);
static UnaryFloatFunction getUnaryFloatFunction(StringRef name) {
  return StringSwitch<UnaryFloatFunction>(name)
      .Case("math.acos", std::acos)
      .Case("math.acosh", std::acosh)
      .Case("math.asin", std::asin)
      .Case("math.asinh", std::asinh)
      .Case("math.atan", std::atan)
      .Case("math.atanh", std::atanh)
      .Case("math.cbrt", std::cbrt)
      .Case("math.ceil", std::ceil)
      .Case("math.cos", std::cos)
      .Case("math.cosh", std::cosh)
      .Case("math.erf", std::erf)
      .Case("math.erfc", std::erfc)
      .Case("math.exp", std::exp)
      .Case("math.exp2", std::exp2)
      .Case("math.expm1", std::expm1)
      .Case("math.floor", std::floor)
      .Case("math.log", std::log)
      .Case("math.log10", std::log10)
      .Case("math.log1p", std::log1p)
      .Case("math.log2", std::log2)
      .Case("math.round", std::round)
      .Case("math.roundeven", std::nearbyint)
      .Case("math.rsqrt", [](double x) { return 1 / std::sqrt(x); })
      .Case("math.sin", std::sin)
      .Case("math.sinh", std::sinh)
      .Case("math.sqrt", std::sqrt)
      .Case("math.tan", std::tan)
      .Case("math.tanh", std::tanh)
      .Case("math.trunc", std::trunc)
      .Default(nullptr);
}

using BinaryFloatFunction = double (*)(double, double);
static BinaryFloatFunction getBinaryFloatFunction(StringRef name) {
  return StringSwitch<BinaryFloatFunction>(name)
      .Case("arith.subf", [](double x, double y) { return x - y; })
      .Case("arith.divf", [](double x, double y) { return x / y; })
      .Case("arith.remf", std::fmod)
      .Case("math.atan2", std::atan2)
      .Case("math.powf", std::pow)
      .Default(nullptr);
}

using FloatTest = bool (APFloat::*)() const;
static FloatTest getFloatTest(StringRef name) {
  return StringSwitch<FloatTest>(name)
      .Case("math.isfinite", &APFloat::isFinite)
      .Case("math.isinf", &APFloat::isInfinity)
      .Case("math.isnan", &APFloat::isNaN)
      .Case("math.isnormal", &APFloat::isNormal)
      .Default(nullptr);
}

using BitCount = unsigned (APInt::*)() const;
static BitCount getBitCount(StringRef name) {
  return StringSwitch<BitCount>(name)
      .Case("math.ctlz", &APInt::countl_zero)
      .Case("math.cttz", &APInt::countr_zero)
      .Case("math.ctpop", &APInt::popcount)
      .Default(nullptr);
}

using IntegerFunction = APInt (*)(const APInt &, const APInt &);
static IntegerFunction getDivision(StringRef name) {
  using Int = const APInt &;
  using enum APInt::Rounding;
  using llvm::APIntOps::RoundingSDiv, llvm::APIntOps::RoundingUDiv;
  return StringSwitch<IntegerFunction>(name)
      .Case("arith.divsi", [](Int a, Int b) { return a.sdiv(b); })
      .Case("arith.divui", [](Int a, Int b) { return a.udiv(b); })
      .Case("arith.remsi", [](Int a, Int b) { return a.srem(b); })
      .Case("arith.remui", [](Int a, Int b) { return a.urem(b); })
      .Case("arith.ceildivsi",
            [](Int a, Int b) { return RoundingSDiv(a, b, UP); })
      .Case("arith.ceildivui",
            [](Int a, Int b) { return RoundingUDiv(a, b, UP); })
      .Case("arith.floordivsi",
            [](Int a, Int b) { return RoundingSDiv(a, b, DOWN); })
      .Default(nullptr);
}

using Shift = APInt (APInt::*)(unsigned) const;
static Shift getShift(StringRef name) {
  return StringSwitch<Shift>(name)
      .Case("arith.shli", &APInt::shl)
      .Case("arith.shrsi", &APInt::ashr)
      .Case("arith.shrui", &APInt::lshr)
      .Default(nullptr);
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

namespace {
/// Assembles an op that does the same to each lane.
class Elementwise {
public:
  Elementwise(Assembler &assembler, Operation *op)
      : assembler(assembler), op(op), name(op->getName().getStringRef()),
        in(op->getOperand(0).getType()), out(op->getResult(0).getType()) {}

  // Each returns whether the op was of its family.
  bool assembleCast();
  bool assembleFloatOp();
  bool assembleIntegerOp();
  bool assembleMixedOp();

private:
  /// Computes a result by a function of the bits of one to three operands.
  template <typename Function>
  bool apply(Function function, unsigned resultIndex = 0);
  /// Faults if the last operand is zero in a lane.
  void checkDivisor();

  Assembler &assembler;
  Operation *op;
  StringRef name;
  /// The formats of the first operand and of the first result.
  Format in, out;
};
} // namespace

template <typename Function>
bool Elementwise::apply(Function function, unsigned resultIndex) {
  std::array<Register, 3> first = {};
  // A scalar condition serves all lanes.
  Register step = isa<VectorType>(op->getOperand(0).getType());
  for (auto [number, operand] : llvm::zip(first, op->getOperands()))
    number = assembler.get(operand);
  Value result = op->getResult(resultIndex);
  Register to = assembler.get(result);
  int64_t count = getNumRegisters(result.getType());
  assembler.emit([=](Thread &thread) {
    for (int64_t lane = 0; lane < count; ++lane) {
      Bits a = thread[first[0] + lane * step];
      if constexpr (std::invocable<Function, Bits>)
        thread[to + lane] = function(a);
      else if constexpr (std::invocable<Function, Bits, Bits>)
        thread[to + lane] = function(a, thread[first[1] + lane]);
      else
        thread[to + lane] =
            function(a, thread[first[1] + lane], thread[first[2] + lane]);
    }
  });
  return true;
}

void Elementwise::checkDivisor() {
  assembler.emit([op = op, divisors = assembler.getAll(op->getOperand(1))](
                     Thread &thread) -> LogicalResult {
    for (Register divisor : divisors)
      if (thread[divisor] == 0)
        return thread.emitFault(op) << "divides by zero";
    return success();
  });
}

bool Elementwise::assembleCast() {
  if (isa<arith::BitcastOp, arith::ExtUIOp, arith::IndexCastUIOp,
          arith::TruncIOp>(op))
    return apply([*this](Bits a) { return out.wrap(a); });
  if (isa<arith::ExtSIOp, arith::IndexCastOp>(op))
    return apply([*this](Bits a) { return out.wrap(in.toSigned(a)); });
  if (auto trunc = dyn_cast<arith::TruncFOp>(op);
      trunc && trunc.getRoundingmode()) {
    // In the order of arith::RoundingMode.
    static constexpr llvm::RoundingMode kModes[] = {
        APFloat::rmNearestTiesToEven, APFloat::rmTowardNegative,
        APFloat::rmTowardPositive, APFloat::rmTowardZero,
        APFloat::rmNearestTiesToAway};
    llvm::RoundingMode mode =
        kModes[llvm::to_underlying(*trunc.getRoundingmode())];
    return apply([*this, mode](Bits a) {
      return out.fromAPFloat(in.toAPFloat(a), mode);
    });
  }
  if (isa<arith::ExtFOp, arith::TruncFOp>(op))
    return apply([*this](Bits a) { return out.fromDouble(in.toDouble(a)); });
  if (isa<arith::SIToFPOp, arith::UIToFPOp>(op))
    return apply([*this, isSigned = isa<arith::SIToFPOp>(op)](Bits a) {
      return out.fromInteger(in.toAPInt(a), isSigned);
    });
  if (isa<arith::FPToSIOp, arith::FPToUIOp>(op))
    return apply([*this, isUnsigned = isa<arith::FPToUIOp>(op)](Bits a) {
      APSInt integer(out.getWidth(), isUnsigned);
      bool isExact = false;
      APFloat::opStatus status = in.toAPFloat(a).convertToInteger(
          integer, APFloat::rmTowardZero, &isExact);
      return status == APFloat::opInvalidOp ? out.getPoison()
                                            : integer.getZExtValue();
    });
  return false;
}

bool Elementwise::assembleFloatOp() {
  auto applyUnary = [&](UnaryFloatFunction function, unsigned resultIndex) {
    return apply(
        [=, in = in](Bits a) {
          return in.fromDouble(function(in.toDouble(a)));
        },
        resultIndex);
  };
  if (UnaryFloatFunction function = getUnaryFloatFunction(name))
    return applyUnary(function, 0);
  if (isa<math::SincosOp>(op))
    return applyUnary(std::sin, 0) && applyUnary(std::cos, 1);
  if (BinaryFloatFunction function = getBinaryFloatFunction(name))
    return apply(onDoubles(in, function));
  if (FloatTest test = getFloatTest(name))
    return apply([*this, test](Bits a) { return (in.toAPFloat(a).*test)(); });

  Bits sign = in.getSignBit();
  // The FNUZ kinds have one zero and one NaN, which differ only in that bit.
  bool hasSignedZero = in.isFloat() && in.toDouble(sign) == 0;
  auto withSign = [=](Bits a, Bits b) {
    return hasSignedZero || (a & ~sign) ? (a & ~sign) | (b & sign) : a;
  };
  if (isa<arith::NegFOp>(op))
    return apply([=](Bits a) { return withSign(a, ~a); });
  if (isa<math::AbsFOp>(op))
    return apply([=](Bits a) { return withSign(a, 0); });
  if (isa<math::CopySignOp>(op))
    return apply(withSign);
  if (auto compare = dyn_cast<arith::CmpFOp>(op))
    return apply([*this, predicate = compare.getPredicate()](Bits a, Bits b) {
      return applyCmpPredicate(predicate, in.toAPFloat(a), in.toAPFloat(b));
    });
  if (isa<math::ClampFOp>(op))
    return apply([*this](Bits a, Bits low, Bits high) {
      APFloat above =
          llvm::maximum(APFloat(in.toDouble(a)), APFloat(in.toDouble(low)));
      return in.fromDouble(
          llvm::minimum(above, APFloat(in.toDouble(high))).convertToDouble());
    });
  if (isa<math::FmaOp, vector::FMAOp>(op))
    return apply([*this](Bits a, Bits b, Bits c) {
      if (in.getWidth() == 32)
        return in.fromDouble(std::fmaf(static_cast<float>(in.toDouble(a)),
                                       static_cast<float>(in.toDouble(b)),
                                       static_cast<float>(in.toDouble(c))));
      APFloat result = in.toAPFloat(a);
      result.fusedMultiplyAdd(in.toAPFloat(b), in.toAPFloat(c),
                              APFloat::rmNearestTiesToEven);
      return in.fromAPFloat(result);
    });
  return false;
}

static Bits raise(Format format, Bits base, Bits exponent) {
  if (format.toSigned(exponent) < 0) {
    // The exact result is a fraction, unless the base is 1 or -1.
    if (base == 0)
      return format.getPoison();
    if (base != 1 && format.toSigned(base) != -1)
      return 0;
  }
  Bits power = 1;
  for (; exponent != 0; exponent >>= 1, base *= base)
    if (exponent & 1)
      power *= base;
  return format.wrap(power);
}

bool Elementwise::assembleIntegerOp() {
  auto applyBinary = [&](IntegerFunction function, unsigned resultIndex) {
    return apply(
        [=, in = in](Bits a, Bits b) {
          return function(in.toAPInt(a), in.toAPInt(b)).getZExtValue();
        },
        resultIndex);
  };
  if (IntegerFunction divide = getDivision(name)) {
    checkDivisor();
    return applyBinary(divide, 0);
  }
  if (Shift shift = getShift(name))
    return apply([*this, shift](Bits a, Bits b) {
      return b < in.getWidth() ? (in.toAPInt(a).*shift)(b).getZExtValue()
                               : in.getPoison();
    });
  if (BitCount count = getBitCount(name))
    return apply([*this, count](Bits a) { return (in.toAPInt(a).*count)(); });
  if (auto compare = dyn_cast<arith::CmpIOp>(op))
    return apply([*this, predicate = compare.getPredicate()](Bits a, Bits b) {
      return applyCmpPredicate(predicate, in.toAPInt(a), in.toAPInt(b));
    });
  if (isa<arith::SubIOp>(op))
    return apply([*this](Bits a, Bits b) { return in.wrap(a - b); });
  if (isa<math::AbsIOp>(op))
    return apply(
        [*this](Bits a) { return in.toAPInt(a).abs().getZExtValue(); });
  if (isa<math::IPowIOp>(op))
    return apply([*this](Bits a, Bits b) { return raise(in, a, b); });
  if (isa<arith::AddUIExtendedOp>(op))
    return apply(getCombiner(vector::CombiningKind::ADD, in)) &&
           apply([*this](Bits a, Bits b) { return in.wrap(a + b) < a; }, 1);
  if (isa<arith::MulSIExtendedOp, arith::MulUIExtendedOp>(op))
    return apply(getCombiner(vector::CombiningKind::MUL, in)) &&
           applyBinary(isa<arith::MulSIExtendedOp>(op) ? llvm::APIntOps::mulhs
                                                       : llvm::APIntOps::mulhu,
                       1);
  return false;
}

static Bits addProducts(PackedKind kind, Format format, Bits a, Bits b,
                        Bits sum) {
  unsigned width = PackedDotOp::getElementWidth(kind);
  for (unsigned low = 0; low != format.getWidth(); low += width) {
    APInt x = APInt(32, a).extractBits(width, low),
          y = APInt(32, b).extractBits(width, low);
    if (kind == PackedKind::BF16)
      sum = format.fromDouble(format.toDouble(sum) +
                              format.toDouble(x.getZExtValue() << width) *
                                  format.toDouble(y.getZExtValue() << width));
    else
      sum = format.wrap(sum + (kind == PackedKind::U8I8 ? x.getZExtValue()
                                                        : x.getSExtValue()) *
                                  y.getSExtValue());
  }
  return sum;
}

bool Elementwise::assembleMixedOp() {
  if (auto dot = dyn_cast<PackedDotOp>(op))
    return apply([*this, kind = dot.getKind()](Bits a, Bits b, Bits sum) {
      return addProducts(kind, out, a, b, sum);
    });
  if (std::optional<vector::CombiningKind> kind = getCombiningKind(name))
    return apply(getCombiner(*kind, in));
  if (isa<arith::SelectOp>(op))
    return apply(
        [](Bits condition, Bits a, Bits b) { return condition ? a : b; });
  if (isa<math::FPowIOp>(op))
    return apply(
        [*this, integer = Format(op->getOperand(1).getType())](Bits a, Bits b) {
          // A double cannot tell whether a wide exponent is odd.
          double base = in.toDouble(a);
          double power = std::pow(std::abs(base), integer.toSigned(b));
          return in.fromDouble(b & 1 ? std::copysign(power, base) : power);
        });
  return false;
}

Outcome interp::assembleArithmetic(Assembler &assembler, Operation *op) {
  if (!op->hasTrait<OpTrait::Elementwise>() || op->getNumOperands() == 0 ||
      op->getNumResults() == 0)
    return std::nullopt;
  Elementwise elementwise(assembler, op);
  if (elementwise.assembleCast() || elementwise.assembleFloatOp() ||
      elementwise.assembleIntegerOp() || elementwise.assembleMixedOp())
    return success();
  return std::nullopt;
}
