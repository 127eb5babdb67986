//===- Operators.h - Arithmetic on expressions ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These only work out types, and refuse what does not fit.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_FIELD_OPERATORS_H
#define UOP_FIELD_OPERATORS_H

#include "uop/Field/Expr.h"

namespace uopfield {
namespace detail {

template <typename A, typename B>
concept Operands = Operand<A> && Operand<B> && (Expression<A> || Expression<B>);

/// Returns the real type that a host value takes beside an expression. Floats
/// keep the expression's precision, so that `0.5 * a` does not widen `a`.
template <typename Host, typename Other>
constexpr auto chooseReal() {
  using Given = RealOf<Host>;
  if constexpr (kIsFloat<Other>)
    return RealOf<Other>();
  else if constexpr (kIsFloat<Host>)
    return std::conditional_t<std::is_same_v<Given, float>, float, double>();
  else if constexpr (std::is_same_v<Given, bool>)
    return bool();
  else if constexpr (std::is_same_v<decltype(+Given()), int>)
    return int32_t();
  else
    return int64_t();
}

/// The type that operand `A` has beside operand `B`.
template <typename A, typename B>
using Beside = std::conditional_t<
    Expression<A>, TypeOf<A>,
    Like<A, ComplexIf<decltype(chooseReal<TypeOf<A>, TypeOf<B>>()),
                      kIsComplex<A>>>>;

/// The element type of arithmetic on two operands.
template <typename A, typename B>
using Common = Promoted<Beside<A, B>, Beside<B, A>>;

template <typename Result, typename T>
Expr<Result> apply(Op op, const Expr<T> &value) {
  return Expr<Result>(record(op, getType<Result>(), {value.getHandle()}));
}

/// The result has the shape of `Shaped`.
template <typename Shaped, typename A, typename B>
auto apply(Op op, const A &lhs, const B &rhs) {
  using Result = Like<Shaped, Common<A, B>>;
  static_assert(!std::is_same_v<Common<A, B>, bool>,
                "conditions have no arithmetic; use where() or cast()");
  return Expr<Result>(
      record(op, getType<Result>(),
             {recordAs<Beside<A, B>>(lhs), recordAs<Beside<B, A>>(rhs)}));
}

template <typename A, typename B>
constexpr bool kCanMultiply =
    kRank<A> != 2 || Shape<A>::kColumns == Shape<B>::kRows;

template <typename T>
constexpr bool kIsSquare = Shape<T>::kRows == Shape<T>::kColumns;

template <typename... Ts>
constexpr bool kAreScalars = ((kRank<TypeOf<Ts>> == 0) && ...);

template <typename A, typename B>
auto applyToIntegers(Op op, const A &lhs, const B &rhs) {
  static_assert(kAreScalars<A, B> && !kIsFloat<Common<A, B>>,
                "%, &, | and ^ take integer scalars");
  return apply<int>(op, lhs, rhs);
}

template <typename A, typename B>
auto applyToReals(Op op, const A &lhs, const B &rhs) {
  static_assert(kAreScalars<A, B> && !kIsComplex<Common<A, B>>,
                "min, max and atan2 take real scalars");
  return apply<int>(op, lhs, rhs);
}

template <typename T>
Expr<T> applyFunction(Op op, const Expr<T> &value) {
  static_assert(kRank<T> == 0 && kIsFloat<T>,
                "a math function takes a float or complex scalar");
  return apply<T>(op, value);
}

template <Op Predicate, typename A, typename B>
Expr<bool> compare(const A &lhs, const B &rhs) {
  using Type = Common<A, B>;
  if constexpr (!kAreScalars<A, B>)
    static_assert(!sizeof(A *), "only scalars can be compared");
  else if constexpr (Predicate != Op::Equal && kIsComplex<Type>)
    static_assert(!sizeof(A *), "complex numbers have no order");
  else
    return Expr<bool>(record(Predicate, getType<bool>(),
                             {recordAs<Type>(lhs), recordAs<Type>(rhs)}));
  return {};
}

inline Expr<bool> combine(Op op, const Expr<bool> &lhs, const Expr<bool> &rhs) {
  return Expr<bool>(
      record(op, getType<bool>(), {lhs.getHandle(), rhs.getHandle()}));
}

} // namespace detail

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

template <typename A, typename B>
  requires detail::Operands<A, B>
auto operator+(const A &lhs, const B &rhs) {
  static_assert(detail::kHaveSameShape<detail::TypeOf<A>, detail::TypeOf<B>>,
                "the operands of + must have the same shape");
  return detail::apply<detail::TypeOf<A>>(detail::Op::Add, lhs, rhs);
}

template <typename A, typename B>
  requires detail::Operands<A, B>
auto operator-(const A &lhs, const B &rhs) {
  static_assert(detail::kHaveSameShape<detail::TypeOf<A>, detail::TypeOf<B>>,
                "the operands of - must have the same shape");
  return detail::apply<detail::TypeOf<A>>(detail::Op::Subtract, lhs, rhs);
}

/// Scales by a scalar, or multiplies a matrix with a matrix or a vector.
template <typename A, typename B>
  requires detail::Operands<A, B>
auto operator*(const A &lhs, const B &rhs) {
  using Left = detail::Shape<detail::TypeOf<A>>;
  using Right = detail::Shape<detail::TypeOf<B>>;
  if constexpr (Left::kRank == 0 || Right::kRank == 0) {
    return detail::apply<
        detail::TypeOf<std::conditional_t<Left::kRank == 0, B, A>>>(
        detail::Op::Multiply, lhs, rhs);
  } else {
    static_assert(Left::kRank == 2, "a vector cannot be the left operand of a "
                                    "product; use dot() or outer()");
    static_assert(detail::kCanMultiply<detail::TypeOf<A>, detail::TypeOf<B>>,
                  "the left operand of * must have as many columns as the "
                  "right one has rows");
    return detail::apply<
        std::conditional_t<Right::kRank == 1, Vector<int, Left::kRows>,
                           Matrix<int, Left::kRows, Right::kColumns>>>(
        detail::Op::MatrixProduct, lhs, rhs);
  }
}

template <typename A, typename B>
  requires detail::Operands<A, B>
auto operator/(const A &lhs, const B &rhs) {
  static_assert(detail::kAreScalars<B>, "a divisor must be a scalar");
  return detail::apply<detail::TypeOf<A>>(detail::Op::Divide, lhs, rhs);
}

template <typename T>
Expr<T> operator-(const Expr<T> &value) {
  return detail::apply<T>(detail::Op::Negate, value);
}

#define UOP_FIELD_BINARY(name, function, op)                                   \
  template <typename A, typename B>                                            \
    requires detail::Operands<A, B>                                            \
  auto name(const A &lhs, const B &rhs) {                                      \
    return detail::function(detail::Op::op, lhs, rhs);                         \
  }
UOP_FIELD_BINARY(operator%, applyToIntegers, Remainder)
UOP_FIELD_BINARY(operator&, applyToIntegers, And)
UOP_FIELD_BINARY(operator|, applyToIntegers, Or)
UOP_FIELD_BINARY(operator^, applyToIntegers, Xor)
UOP_FIELD_BINARY(min, applyToReals, Min)
UOP_FIELD_BINARY(max, applyToReals, Max)
#undef UOP_FIELD_BINARY

// Where `std::min` and `std::max` are visible too, these are the better match.
template <template <typename> typename Kind, typename T>
  requires detail::Expression<Kind<T>>
Expr<T> min(const Kind<T> &lhs, const Kind<T> &rhs) {
  return detail::applyToReals(detail::Op::Min, lhs, rhs);
}
template <template <typename> typename Kind, typename T>
  requires detail::Expression<Kind<T>>
Expr<T> max(const Kind<T> &lhs, const Kind<T> &rhs) {
  return detail::applyToReals(detail::Op::Max, lhs, rhs);
}

#define UOP_FIELD_UPDATE(symbol)                                               \
  template <typename A, detail::Operand B>                                     \
    requires detail::Expression<std::remove_reference_t<A>>                    \
  void operator symbol## = (A && place, const B &value) {                      \
    auto updated = place symbol value;                                         \
    std::forward<A>(place) = updated;                                          \
  }
UOP_FIELD_UPDATE(+)
UOP_FIELD_UPDATE(-)
UOP_FIELD_UPDATE(*)
UOP_FIELD_UPDATE(/)
#undef UOP_FIELD_UPDATE

/// Converts each element to `Scalar`. A float is rounded towards zero.
template <typename Scalar, typename T>
auto cast(const Expr<T> &value) {
  static_assert(detail::kIsComplex<Scalar> || !detail::kIsComplex<T>,
                "a complex value cannot become a real one; use real()");
  static_assert(!std::is_same_v<Scalar, bool>,
                "a number is no condition; compare it");
  return detail::apply<detail::Like<T, Scalar>>(detail::Op::Convert, value);
}

//===----------------------------------------------------------------------===//
// Complex numbers
//===----------------------------------------------------------------------===//

template <typename T>
Expr<T> conj(const Expr<T> &value) {
  return detail::apply<T>(detail::Op::Conjugate, value);
}

template <typename T>
auto real(const Expr<T> &value) {
  return detail::apply<detail::Like<T, detail::RealOf<T>>>(detail::Op::RealPart,
                                                           value);
}

template <typename T>
auto imag(const Expr<T> &value) {
  return detail::apply<detail::Like<T, detail::RealOf<T>>>(
      detail::Op::ImaginaryPart, value);
}

/// Multiplies by the imaginary unit, with no multiplication.
template <typename T>
auto timesI(const Expr<T> &value) {
  static_assert(detail::kIsFloat<T>, "timesI takes floats or complex numbers");
  return detail::apply<detail::Like<T, std::complex<detail::RealOf<T>>>>(
      detail::Op::TimesI, value);
}

//===----------------------------------------------------------------------===//
// Vectors and matrices
//===----------------------------------------------------------------------===//

template <typename T>
Expr<T> zero() {
  return {};
}

/// Returns the identity.
template <typename T>
Expr<T> one() {
  static_assert(detail::kIsSquare<T>,
                "only a square matrix or a scalar has an identity");
  return Expr<T>(
      detail::record(detail::Op::Identity, detail::getType<T>(), {}));
}

/// A vector gives a matrix of one row.
template <typename T>
auto transpose(const Expr<T> &value) {
  using Given = detail::Shape<T>;
  using Turned = Matrix<typename Given::Scalar, Given::kColumns, Given::kRows>;
  return detail::apply<std::conditional_t<Given::kRank == 0, T, Turned>>(
      detail::Op::Transpose, value);
}

template <typename T>
auto adjoint(const Expr<T> &value) {
  return conj(transpose(value));
}

template <typename T>
auto trace(const Expr<T> &value) {
  static_assert(detail::kIsSquare<T>, "only a square matrix has a trace");
  return detail::apply<detail::ScalarOf<T>>(detail::Op::Trace, value);
}

/// Returns the sum of `conj(lhs) * rhs` over all elements.
template <typename A, typename B>
auto dot(const Expr<A> &lhs, const Expr<B> &rhs) {
  static_assert(detail::kHaveSameShape<A, B>,
                "the operands of dot must have the same shape");
  // What the trace does not need is never computed.
  return detail::apply<detail::Promoted<A, B>>(detail::Op::Trace,
                                               adjoint(lhs) * rhs);
}

/// Returns the sum of the elements' squared magnitudes.
template <typename T>
auto norm2(const Expr<T> &value) {
  return real(dot(value, value));
}

/// Returns the matrix `lhs * adjoint(rhs)` of two vectors.
template <typename A, typename B>
auto outer(const Expr<A> &lhs, const Expr<B> &rhs) {
  static_assert(detail::kRank<A> == 1 && detail::kRank<B> == 1,
                "outer takes two vectors");
  return detail::apply<
      Matrix<int, detail::Shape<A>::kRows, detail::Shape<B>::kRows>>(
      detail::Op::MatrixProduct, lhs, adjoint(rhs));
}

//===----------------------------------------------------------------------===//
// Math functions
//===----------------------------------------------------------------------===//

#define UOP_FIELD_FUNCTION(name, op)                                           \
  template <typename T>                                                        \
  Expr<T> name(const Expr<T> &value) {                                         \
    return detail::applyFunction(detail::Op::op, value);                       \
  }
UOP_FIELD_FUNCTION(sqrt, Sqrt)
UOP_FIELD_FUNCTION(exp, Exp)
UOP_FIELD_FUNCTION(log, Log)
UOP_FIELD_FUNCTION(sin, Sin)
UOP_FIELD_FUNCTION(cos, Cos)
UOP_FIELD_FUNCTION(tan, Tan)
UOP_FIELD_FUNCTION(tanh, Tanh)
#undef UOP_FIELD_FUNCTION

template <typename T>
auto abs(const Expr<T> &value) {
  static_assert(detail::kRank<T> == 0, "abs takes a scalar; use norm2()");
  return detail::apply<detail::RealOf<T>>(detail::Op::Abs, value);
}

template <typename T>
Expr<T> floor(const Expr<T> &value) {
  static_assert(!detail::kIsComplex<T>, "floor takes a real scalar");
  return detail::applyFunction(detail::Op::Floor, value);
}

template <typename A, typename B>
  requires detail::Operands<A, B>
auto pow(const A &base, const B &exponent) {
  static_assert(detail::kAreScalars<A, B> &&
                    detail::kIsFloat<detail::Common<A, B>>,
                "pow takes float or complex scalars");
  return detail::apply<int>(detail::Op::Pow, base, exponent);
}

template <typename A, typename B>
  requires detail::Operands<A, B>
auto atan2(const A &y, const B &x) {
  static_assert(detail::kIsFloat<detail::Common<A, B>>, "atan2 takes floats");
  return detail::applyToReals(detail::Op::Atan2, y, x);
}

//===----------------------------------------------------------------------===//
// Conditions
//===----------------------------------------------------------------------===//

inline Expr<bool> operator!(const Expr<bool> &condition) {
  return detail::apply<bool>(detail::Op::Not, condition);
}
inline Expr<bool> operator&&(const Expr<bool> &lhs, const Expr<bool> &rhs) {
  return detail::combine(detail::Op::And, lhs, rhs);
}
inline Expr<bool> operator||(const Expr<bool> &lhs, const Expr<bool> &rhs) {
  return detail::combine(detail::Op::Or, lhs, rhs);
}

#define UOP_FIELD_COMPARISON(symbol, result)                                   \
  template <typename A, typename B>                                            \
    requires detail::Operands<A, B>                                            \
  Expr<bool> operator symbol(const A &lhs, const B &rhs) {                     \
    return result;                                                             \
  }
UOP_FIELD_COMPARISON(<, detail::compare<detail::Op::Less>(lhs, rhs))
UOP_FIELD_COMPARISON(<=, detail::compare<detail::Op::LessOrEqual>(lhs, rhs))
UOP_FIELD_COMPARISON(>, detail::compare<detail::Op::Less>(rhs, lhs))
UOP_FIELD_COMPARISON(>=, detail::compare<detail::Op::LessOrEqual>(rhs, lhs))
UOP_FIELD_COMPARISON(==, detail::compare<detail::Op::Equal>(lhs, rhs))
UOP_FIELD_COMPARISON(!=, !detail::compare<detail::Op::Equal>(lhs, rhs))
#undef UOP_FIELD_COMPARISON

/// Chooses at each site. Both values are computed everywhere.
template <detail::Operand A, detail::Operand B>
auto where(const Expr<bool> &condition, const A &ifTrue, const B &ifFalse) {
  static_assert(detail::kHaveSameShape<detail::TypeOf<A>, detail::TypeOf<B>>,
                "the two values of where must have the same shape");
  using Scalar = std::conditional_t<
      detail::Operands<A, B>, detail::Common<A, B>,
      detail::Promoted<detail::Beside<A, int>, detail::Beside<B, int>>>;
  using Result = detail::Like<detail::TypeOf<A>, Scalar>;
  return Expr<Result>(
      detail::record(detail::Op::Select, detail::getType<Result>(),
                     {condition.getHandle(), detail::recordAs<Result>(ifTrue),
                      detail::recordAs<Result>(ifFalse)}));
}

} // namespace uopfield

#endif // UOP_FIELD_OPERATORS_H
