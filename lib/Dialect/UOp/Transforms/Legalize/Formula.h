//===- Formula.h - Builds arithmetic with C++ operators -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_DIALECT_UOP_TRANSFORMS_LEGALIZE_FORMULA_H
#define UOP_LIB_DIALECT_UOP_TRANSFORMS_LEGALIZE_FORMULA_H

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"

namespace mlir::uop {

/// A scalar or vector value, and the place to build ops on it. Integers are
/// unsigned unless a method says otherwise. A number that stands beside a
/// formula becomes a constant of its type.
class Formula {
public:
  Formula(OpBuilder &builder, Location loc, Value value)
      : builder(&builder), loc(loc), value(value) {}

  operator Value() const { return value; }
  Type getElementType() const { return getElementTypeOrSelf(value); }
  bool isFloat() const { return isa<FloatType>(getElementType()); }
  unsigned getWidth() const {
    return getElementType().isIndex()
               ? IndexType::kInternalStorageBitWidth
               : getElementType().getIntOrFloatBitWidth();
  }

  /// Returns `other`, a number or a value of this type, as a formula.
  Formula lift(Value other) const { return {*builder, loc, other}; }
  template <typename T>
    requires std::is_arithmetic_v<T>
  Formula lift(T number) const {
    Type element = getElementType();
    TypedAttr scalar;
    if (isFloat())
      scalar = builder->getFloatAttr(element, static_cast<double>(number));
    else
      scalar = builder->getIntegerAttr(
          element, APInt(64, static_cast<uint64_t>(number)).trunc(getWidth()));
    auto vector = dyn_cast<VectorType>(value.getType());
    return lift(arith::ConstantOp::create(
        *builder, loc,
        vector ? DenseElementsAttr::get(vector, Attribute(scalar)) : scalar));
  }

  /// Builds `Op` with this as its first operand.
  template <typename Op>
  Formula apply(auto... others) const {
    return lift(builder->createOrFold<Op>(loc, value, Value(lift(others))...));
  }
  /// Converts each lane to `element` with the cast `Op`.
  template <typename Op>
  Formula to(Type element) const {
    if (element == getElementType())
      return *this;
    auto vector = dyn_cast<VectorType>(value.getType());
    return lift(builder->createOrFold<Op>(
        loc, vector ? vector.clone(element) : element, value));
  }
  Formula getBits() const {
    return to<arith::BitcastOp>(builder->getIntegerType(getWidth()));
  }
  Formula asFloat(Type element) const { return to<arith::BitcastOp>(element); }
  Formula widen() const { return to<arith::ExtFOp>(builder->getF64Type()); }
  Formula narrow() const { return to<arith::TruncFOp>(builder->getF32Type()); }
  Formula abs() const { return apply<math::AbsFOp>(); }

  Formula operator+(auto rhs) const {
    return either<arith::AddFOp, arith::AddIOp>(rhs);
  }
  Formula operator-(auto rhs) const {
    return either<arith::SubFOp, arith::SubIOp>(rhs);
  }
  Formula operator*(auto rhs) const {
    return either<arith::MulFOp, arith::MulIOp>(rhs);
  }
  Formula operator/(auto rhs) const { return apply<arith::DivFOp>(rhs); }
  Formula operator&(auto rhs) const { return apply<arith::AndIOp>(rhs); }
  Formula operator|(auto rhs) const { return apply<arith::OrIOp>(rhs); }
  Formula operator~() const { return apply<arith::XOrIOp>(-1); }
  Formula operator<<(auto rhs) const { return apply<arith::ShLIOp>(rhs); }
  Formula operator>>(auto rhs) const { return apply<arith::ShRUIOp>(rhs); }

  Formula compare(arith::CmpFPredicate predicate, auto rhs) const {
    return lift(
        builder->createOrFold<arith::CmpFOp>(loc, predicate, value, lift(rhs)));
  }
  Formula compare(arith::CmpIPredicate predicate, auto rhs) const {
    return lift(
        builder->createOrFold<arith::CmpIOp>(loc, predicate, value, lift(rhs)));
  }
  /// These are false if either side is NaN.
  Formula operator<(auto rhs) const {
    return isFloat() ? compare(arith::CmpFPredicate::OLT, rhs)
                     : compare(arith::CmpIPredicate::ult, rhs);
  }
  Formula operator>(auto rhs) const {
    return isFloat() ? compare(arith::CmpFPredicate::OGT, rhs)
                     : compare(arith::CmpIPredicate::ugt, rhs);
  }
  Formula equals(auto rhs) const {
    return isFloat() ? compare(arith::CmpFPredicate::OEQ, rhs)
                     : compare(arith::CmpIPredicate::eq, rhs);
  }
  Formula isNaN() const { return compare(arith::CmpFPredicate::UNE, value); }
  /// Reads an integer as signed.
  Formula isNegative() const { return compare(arith::CmpIPredicate::slt, 0); }

  /// Returns `other` in the lanes where `condition` holds, and this elsewhere.
  Formula unless(Value condition, auto other) const {
    return lift(builder->createOrFold<arith::SelectOp>(loc, condition,
                                                       lift(other), value));
  }

  /// The same for lanes that seldom come. What `compute` builds is skipped
  /// unless there is one.
  Formula unlessRarely(Value condition, function_ref<Formula()> compute) const {
    Value any = condition;
    if (isa<VectorType>(any.getType()))
      any = vector::ReductionOp::create(*builder, loc,
                                        vector::CombiningKind::OR, any);
    auto branch = scf::IfOp::create(
        *builder, loc, any,
        [&](OpBuilder &, Location) {
          scf::YieldOp::create(*builder, loc,
                               Value(unless(condition, compute())));
        },
        [&](OpBuilder &, Location) {
          scf::YieldOp::create(*builder, loc, value);
        });
    return lift(branch.getResult(0));
  }

private:
  template <typename FloatOp, typename IntegerOp>
  Formula either(auto rhs) const {
    return isFloat() ? apply<FloatOp>(rhs) : apply<IntegerOp>(rhs);
  }

  OpBuilder *builder;
  Location loc;
  Value value;
};

inline Formula getOperand(OpBuilder &builder, Operation *op,
                          unsigned position = 0) {
  return {builder, op->getLoc(), op->getOperand(position)};
}

/// Returns a copy of an elementwise op that takes `operands`, and whose results
/// have the types that `retype` makes of the op's.
inline Operation *cloneWith(OpBuilder &builder, Operation *op,
                            ValueRange operands,
                            function_ref<Type(Type)> retype) {
  Operation *copy = op->clone();
  copy->setOperands(operands);
  for (Value result : copy->getResults())
    result.setType(retype(result.getType()));
  return builder.insert(copy);
}

/// Returns `type`, a scalar or a vector, with another element type.
inline Type withElementType(Type type, Type element) {
  auto vector = dyn_cast<VectorType>(type);
  return vector ? vector.clone(element) : element;
}

/// Whether `op` is an arith or math op with operands.
inline bool isArithmetic(Operation *op) {
  return isa_and_present<arith::ArithDialect, math::MathDialect>(
             op->getDialect()) &&
         op->getNumOperands() != 0;
}

} // namespace mlir::uop

#endif // UOP_LIB_DIALECT_UOP_TRANSFORMS_LEGALIZE_FORMULA_H
