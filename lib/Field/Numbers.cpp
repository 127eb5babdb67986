//===- Numbers.cpp - The ops on one element -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Numbers.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace uopfield::detail;

using FieldOp = uopfield::detail::Op;
using FieldType = uopfield::detail::TensorType;

static bool isFloatValue(Value value) {
  return isa<FloatType>(value.getType());
}

Type NumberBuilder::getRealType(Real type) {
  return std::array<Type, 5>{getI1Type(), getI32Type(), getI64Type(),
                             getF32Type(),
                             getF64Type()}[llvm::to_underlying(type)];
}

Number NumberBuilder::constant(FieldType type, int64_t value) {
  auto create = [&](int64_t part) {
    return createScalarOrSplatConstant(*this, getLoc(), getI64Type(), part);
  };
  return convert({create(value), type.isComplex ? create(0) : Value()},
                 type.real);
}

Value NumberBuilder::convert(Value value, Type type) {
  return convertScalarToDtype(*this, getLoc(), value, type,
                              /*isUnsignedCast=*/value.getType().isInteger(1));
}

Number NumberBuilder::convert(Number number, Real type) {
  for (Value *part : {&number.real, &number.imaginary})
    if (*part)
      *part = convert(*part, getRealType(type));
  return number;
}

template <typename FloatOp, typename IntegerOp>
Value NumberBuilder::createEither(Value lhs, Value rhs) {
  if (isFloatValue(lhs))
    return FloatOp::create(*this, lhs, rhs);
  return IntegerOp::create(*this, lhs, rhs);
}

Value NumberBuilder::add(Value lhs, Value rhs) {
  if (!lhs || !rhs)
    return lhs ? lhs : rhs;
  return createEither<arith::AddFOp, arith::AddIOp>(lhs, rhs);
}

Value NumberBuilder::subtract(Value lhs, Value rhs) {
  if (!lhs || !rhs)
    return lhs ? lhs : negate(rhs);
  return createEither<arith::SubFOp, arith::SubIOp>(lhs, rhs);
}

Value NumberBuilder::multiply(Value lhs, Value rhs) {
  return lhs && rhs ? createEither<arith::MulFOp, arith::MulIOp>(lhs, rhs)
                    : Value();
}

Value NumberBuilder::negate(Value value) {
  if (!value)
    return {};
  if (isFloatValue(value))
    return arith::NegFOp::create(*this, value);
  return arith::SubIOp::create(*this, orZero({}, value.getType()), value);
}

Value NumberBuilder::orZero(Value value, Type type) {
  return value ? value : arith::ConstantOp::create(*this, getZeroAttr(type));
}

Number NumberBuilder::add(Number lhs, Number rhs) {
  return {add(lhs.real, rhs.real), add(lhs.imaginary, rhs.imaginary)};
}

Number NumberBuilder::multiplyAdd(Number lhs, Number rhs, Number sum) {
  Value real = add(sum.real, multiply(lhs.real, rhs.real));
  real = subtract(real, multiply(lhs.imaginary, rhs.imaginary));
  Value imaginary = add(sum.imaginary, multiply(lhs.real, rhs.imaginary));
  return {real, add(imaginary, multiply(lhs.imaginary, rhs.real))};
}

Value NumberBuilder::join(Number number) {
  Type part = number.real.getType();
  return complex::CreateOp::create(*this, ComplexType::get(part), number.real,
                                   orZero(number.imaginary, part));
}

Number NumberBuilder::split(Value value) {
  if (!isa<ComplexType>(value.getType()))
    return {value};
  return {complex::ReOp::create(*this, value),
          complex::ImOp::create(*this, value)};
}

template <typename RealOp, typename ComplexOp>
Number NumberBuilder::callFunction(ArrayRef<Number> operands) {
  bool isComplex = llvm::any_of(
      operands, [](Number operand) { return operand.imaginary != nullptr; });
  auto values = llvm::map_to_vector(operands, [&](Number operand) {
    return isComplex ? join(operand) : operand.real;
  });
  if (!isComplex)
    return {RealOp::create(*this, values.front().getType(), values,
                           ArrayRef<NamedAttribute>())};
  Type type = std::is_same_v<ComplexOp, complex::AbsOp>
                  ? operands.front().real.getType()
                  : values.front().getType();
  return split(
      ComplexOp::create(*this, type, values, ArrayRef<NamedAttribute>()));
}

Number NumberBuilder::divide(Number lhs, Number rhs) {
  if (rhs.imaginary)
    return callFunction<arith::DivFOp, complex::DivOp>({lhs, rhs});
  for (Value *part : {&lhs.real, &lhs.imaginary})
    if (*part)
      *part = createEither<arith::DivFOp, arith::DivSIOp>(*part, rhs.real);
  return lhs;
}

Value NumberBuilder::compare(FieldOp op, Value lhs, Value rhs) {
  using enum arith::CmpFPredicate;
  using enum arith::CmpIPredicate;
  auto [onFloats, onIntegers] = op == FieldOp::Less    ? std::pair(OLT, slt)
                                : op == FieldOp::Equal ? std::pair(OEQ, eq)
                                                       : std::pair(OLE, sle);
  if (isFloatValue(lhs))
    return arith::CmpFOp::create(*this, onFloats, lhs, rhs);
  return arith::CmpIOp::create(*this, onIntegers, lhs, rhs);
}

/// A part of the result that is known to be zero may be null.
Number NumberBuilder::compute(FieldOp op, ArrayRef<Number> operands) {
  using enum FieldOp;
  Number lhs = operands.front(), rhs = operands.back();
  switch (op) {
  case Convert:
    return lhs;
  case Negate:
    return {negate(lhs.real), negate(lhs.imaginary)};
  case Conjugate:
    return {lhs.real, negate(lhs.imaginary)};
  case RealPart:
    return {lhs.real};
  case ImaginaryPart:
    return {lhs.imaginary};
  case TimesI:
    return {negate(lhs.imaginary), lhs.real};
  case Add:
    return add(lhs, rhs);
  case Subtract:
    return {subtract(lhs.real, rhs.real),
            subtract(lhs.imaginary, rhs.imaginary)};
  case Multiply:
    return multiplyAdd(lhs, rhs, {});
  case Divide:
    return divide(lhs, rhs);
  case Remainder:
    return {arith::RemSIOp::create(*this, lhs.real, rhs.real)};
  case And:
    return {arith::AndIOp::create(*this, lhs.real, rhs.real)};
  case Or:
    return {arith::OrIOp::create(*this, lhs.real, rhs.real)};
  case Xor:
    return {arith::XOrIOp::create(*this, lhs.real, rhs.real)};
  case Min:
    return {
        createEither<arith::MinimumFOp, arith::MinSIOp>(lhs.real, rhs.real)};
  case Max:
    return {
        createEither<arith::MaximumFOp, arith::MaxSIOp>(lhs.real, rhs.real)};
  case Less:
  case LessOrEqual:
  case Equal: {
    Value holds = compare(op, lhs.real, rhs.real);
    if (lhs.imaginary)
      holds = arith::AndIOp::create(*this, holds,
                                    compare(op, lhs.imaginary, rhs.imaginary));
    return {holds};
  }
  case Not:
    return {arith::XOrIOp::create(
        *this, lhs.real, arith::ConstantOp::create(*this, getBoolAttr(true)))};
  case Select: {
    auto choose = [&](Value ifTrue, Value ifFalse) -> Value {
      return ifTrue ? arith::SelectOp::create(*this, lhs.real, ifTrue, ifFalse)
                    : Value();
    };
    return {choose(operands[1].real, rhs.real),
            choose(operands[1].imaginary, rhs.imaginary)};
  }
  case Abs:
    if (!isFloatValue(lhs.real))
      return {math::AbsIOp::create(*this, lhs.real)};
    return callFunction<math::AbsFOp, complex::AbsOp>(operands);
  case Sqrt:
    return callFunction<math::SqrtOp, complex::SqrtOp>(operands);
  case Exp:
    return callFunction<math::ExpOp, complex::ExpOp>(operands);
  case Log:
    return callFunction<math::LogOp, complex::LogOp>(operands);
  case Sin:
    return callFunction<math::SinOp, complex::SinOp>(operands);
  case Cos:
    return callFunction<math::CosOp, complex::CosOp>(operands);
  case Tan:
    return callFunction<math::TanOp, complex::TanOp>(operands);
  case Tanh:
    return callFunction<math::TanhOp, complex::TanhOp>(operands);
  case Pow:
    return callFunction<math::PowFOp, complex::PowOp>(operands);
  case Floor:
    return {math::FloorOp::create(*this, lhs.real)};
  case Atan2:
    return {math::Atan2Op::create(*this, lhs.real, rhs.real)};
  default:
    llvm_unreachable("not an op on each element");
  }
}

Number NumberBuilder::apply(FieldOp op, FieldType type,
                            ArrayRef<Number> operands) {
  // The operands of a condition have one type already, as do those of a choice.
  SmallVector<Number> converted(operands);
  if (type.real != Real::Bool && op != FieldOp::Select)
    for (Number &operand : converted)
      operand = convert(operand, type.real);
  Number result = compute(op, converted);
  Type part = getRealType(type.real);
  return {orZero(result.real, part),
          type.isComplex ? orZero(result.imaginary, part) : Value()};
}
