//===- Numbers.h - The ops on one element -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_FIELD_NUMBERS_H
#define UOP_LIB_FIELD_NUMBERS_H

#include "Body.h"

#include "mlir/IR/Builders.h"

namespace uopfield::detail {

/// An element as its parts, so that a real operand costs no more than it must.
struct Number {
  mlir::Value real;
  /// Null if the number is not complex.
  mlir::Value imaginary = {};
};

class NumberBuilder : public mlir::ImplicitLocOpBuilder {
public:
  using ImplicitLocOpBuilder::ImplicitLocOpBuilder;

  mlir::Type getRealType(Real type);
  Number constant(TensorType type, int64_t value);
  mlir::Value convert(mlir::Value value, mlir::Type type);
  /// Gives the parts of `number` the real type of `type`.
  Number convert(Number number, Real type);
  /// Returns `sum + lhs * rhs`, in a form that fuses. `sum` may be null.
  Number multiplyAdd(Number lhs, Number rhs, Number sum);
  Number add(Number lhs, Number rhs);
  /// Applies an op that works on each element, and gives one of `type`.
  Number apply(Op op, TensorType type, llvm::ArrayRef<Number> operands);

private:
  template <typename FloatOp, typename IntegerOp>
  mlir::Value createEither(mlir::Value lhs, mlir::Value rhs);
  template <typename RealOp, typename ComplexOp>
  Number callFunction(llvm::ArrayRef<Number> operands);

  // To these a null value is a zero.
  mlir::Value add(mlir::Value lhs, mlir::Value rhs);
  mlir::Value subtract(mlir::Value lhs, mlir::Value rhs);
  mlir::Value multiply(mlir::Value lhs, mlir::Value rhs);
  mlir::Value negate(mlir::Value value);
  mlir::Value orZero(mlir::Value value, mlir::Type type);

  mlir::Value join(Number number);
  Number split(mlir::Value value);
  Number divide(Number lhs, Number rhs);
  mlir::Value compare(Op op, mlir::Value lhs, mlir::Value rhs);
  Number compute(Op op, llvm::ArrayRef<Number> operands);
};

} // namespace uopfield::detail

#endif // UOP_LIB_FIELD_NUMBERS_H
