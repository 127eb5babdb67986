//===- Tensor.h - What a field holds at one site ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_FIELD_TENSOR_H
#define UOP_FIELD_TENSOR_H

#include <complex>
#include <cstdint>
#include <type_traits>

namespace uopfield {

template <typename T, int Size>
struct Vector {
  T &operator[](int index) { return elements[index]; }
  const T &operator[](int index) const { return elements[index]; }
  bool operator==(const Vector &) const = default;

  T elements[Size];
};

/// Its elements are in row-major order.
template <typename T, int Rows, int Columns = Rows>
struct Matrix {
  T &operator()(int row, int column) {
    return elements[row * Columns + column];
  }
  const T &operator()(int row, int column) const {
    return elements[row * Columns + column];
  }
  bool operator==(const Matrix &) const = default;

  T elements[Rows * Columns];
};

namespace detail {

/// A scalar counts as one row and one column, and a vector as one column.
template <typename T>
struct Shape {
  using Scalar = T;
  template <typename U>
  using With = U;
  static constexpr int kRank = 0, kRows = 1, kColumns = 1;
};
template <typename T, int Size>
struct Shape<Vector<T, Size>> {
  using Scalar = T;
  template <typename U>
  using With = Vector<U, Size>;
  static constexpr int kRank = 1, kRows = Size, kColumns = 1;
};
template <typename T, int Rows, int Columns>
struct Shape<Matrix<T, Rows, Columns>> {
  using Scalar = T;
  template <typename U>
  using With = Matrix<U, Rows, Columns>;
  static constexpr int kRank = 2, kRows = Rows, kColumns = Columns;
};

template <typename T>
using ScalarOf = typename Shape<T>::Scalar;
/// The shape of `T`, with elements of type `Scalar`.
template <typename T, typename Scalar>
using Like = typename Shape<T>::template With<Scalar>;
template <typename T>
constexpr int kRank = Shape<T>::kRank;
template <typename A, typename B>
constexpr bool kHaveSameShape = std::is_same_v<Like<A, int>, Like<B, int>>;

template <typename T>
struct Parts {
  using Real = T;
};
template <typename T>
struct Parts<std::complex<T>> {
  using Real = T;
};

/// The type of an element of `T`, or of each part of a complex one.
template <typename T>
using RealOf = typename Parts<ScalarOf<T>>::Real;
template <typename T>
constexpr bool kIsComplex = !std::is_same_v<RealOf<T>, ScalarOf<T>>;
template <typename T>
constexpr bool kIsFloat = std::is_floating_point_v<RealOf<T>>;
template <typename Real, bool IsComplex>
using ComplexIf = std::conditional_t<IsComplex, std::complex<Real>, Real>;

/// The element type that arithmetic on `A` and `B` gives.
template <typename A, typename B>
using Promoted = ComplexIf<std::common_type_t<RealOf<A>, RealOf<B>>,
                           kIsComplex<A> || kIsComplex<B>>;

/// Whether a field can hold `T`.
template <typename T>
constexpr bool kIsStorable =
    std::is_same_v<RealOf<T>, float> || std::is_same_v<RealOf<T>, double> ||
    std::is_same_v<ScalarOf<T>, int32_t> ||
    std::is_same_v<ScalarOf<T>, int64_t>;

enum class Real : uint8_t { Bool, I32, I64, F32, F64 };

/// A tensor's type, for code that is no template.
struct TensorType {
  int countElements() const { return rows * columns; }
  /// Counts each part of a complex number.
  int countReals() const { return countElements() * (isComplex ? 2 : 1); }

  Real real = Real::Bool;
  bool isComplex = false;
  uint16_t rows = 1, columns = 1;
};

template <typename T>
constexpr TensorType getType() {
  static_assert(kIsStorable<T> || std::is_same_v<T, bool>,
                "an element must be int32_t, int64_t, float, double, or a "
                "std::complex of float or double");
  Real narrow = kIsFloat<T> ? Real::F32 : Real::I32;
  Real wide = kIsFloat<T> ? Real::F64 : Real::I64;
  Real real = sizeof(RealOf<T>) == sizeof(int64_t) ? wide : narrow;
  return {std::is_same_v<T, bool> ? Real::Bool : real, kIsComplex<T>,
          Shape<T>::kRows, Shape<T>::kColumns};
}

} // namespace detail
} // namespace uopfield

#endif // UOP_FIELD_TENSOR_H
