//===- Expr.h - Values and places in the body of an each --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_FIELD_EXPR_H
#define UOP_FIELD_EXPR_H

#include "uop/Field/Recording.h"

namespace uopfield {

template <typename T>
class Expr;
template <typename T>
class Ref;

namespace detail {
template <typename T>
concept Expression = requires { typename T::IsExpression; };
/// A number, vector or matrix that is the same at all sites.
template <typename T>
concept HostValue = std::is_arithmetic_v<RealOf<T>>;
template <typename T>
concept Operand = Expression<T> || HostValue<T>;

template <typename T>
struct ValueOf {
  using Type = T;
};
template <Expression T>
struct ValueOf<T> {
  using Type = typename T::Value;
};
/// The tensor type of an operand.
template <typename T>
using TypeOf = typename ValueOf<T>::Type;

template <typename To, typename From>
To convertOnHost(const From &value) {
  if constexpr (kRank<To> != 0) {
    To result;
    for (size_t index = 0; index != std::size(value.elements); ++index)
      result.elements[index] =
          convertOnHost<ScalarOf<To>>(value.elements[index]);
    return result;
  } else if constexpr (kIsComplex<From>) {
    return static_cast<To>(value);
  } else {
    return static_cast<RealOf<To>>(value);
  }
}

/// Records `value` as a `To`, which has its shape.
template <typename To, typename From>
Handle recordAs(const From &value) {
  if constexpr (!Expression<From>) {
    To converted = convertOnHost<To>(value);
    return recordHostValue(getType<To>(), &converted);
  } else if constexpr (std::is_same_v<To, TypeOf<From>>) {
    return value.getHandle();
  } else {
    return record(Op::Convert, getType<To>(), {value.getHandle()});
  }
}
} // namespace detail

/// The value of type `T` that an expression has at each site. It lasts until
/// the end of the body that made it.
template <typename T>
class Expr {
  using Scalar = detail::ScalarOf<T>;
  static constexpr detail::TensorType kType = detail::getType<T>();

public:
  using IsExpression = void;
  using Value = T;

  /// Makes a zero.
  Expr() : handle(detail::record(detail::Op::Zero, kType, {})) {}
  explicit Expr(detail::Handle handle) : handle(handle) {}
  template <detail::Operand From>
  Expr(const From &value) {
    using Given = detail::TypeOf<From>;
    if constexpr (!detail::kHaveSameShape<T, Given>)
      static_assert(!sizeof(From *), "the value has another shape than what "
                                     "it is assigned to");
    else if constexpr (detail::kIsComplex<Given> && !detail::kIsComplex<T>)
      static_assert(!sizeof(From *),
                    "a complex value cannot become a real one; use real()");
    else if constexpr (detail::kIsFloat<Given> && !detail::kIsFloat<T>)
      static_assert(!sizeof(From *),
                    "a float does not become an integer by itself; use cast()");
    else if constexpr (std::is_same_v<T, bool> && !std::is_same_v<Given, bool>)
      static_assert(!sizeof(From *), "a number is no condition; compare it");
    else
      handle = detail::recordAs<T>(value);
  }
  Expr(const Expr &) = default;
  Expr &operator=(const Expr &) & = default;

  Expr<Scalar> operator[](int index) const & { return get(locate(index)); }
  Ref<Scalar> operator[](int index) & { return refer(locate(index), {}); }
  Expr<Scalar> operator()(int row, int column) const & {
    return get(locate(row, column));
  }
  Ref<Scalar> operator()(int row, int column) & {
    return refer(locate(row, column), {});
  }

  template <typename Never = T>
  explicit operator bool() const {
    static_assert(!sizeof(Never *), "this differs from site to site, so C++ "
                                    "cannot branch on it; use where()");
    return false;
  }

  detail::Handle getHandle() const { return handle; }

protected:
  static int32_t locate(int index) {
    static_assert(detail::kRank<T> == 1, "only a vector has [index]");
    return detail::locateElement(kType, index, 0);
  }
  static int32_t locate(int row, int column) {
    static_assert(detail::kRank<T> == 2, "only a matrix has (row, column)");
    return detail::locateElement(kType, row, column);
  }
  Expr<Scalar> get(int32_t element) const {
    return Expr<Scalar>(detail::record(
        detail::Op::Extract, detail::getType<Scalar>(), {handle}, element));
  }
  Ref<Scalar> refer(int32_t element, detail::Handle load) {
    return Ref<Scalar>(get(element), {load, &handle, kType, element});
  }

  detail::Handle handle;
};

namespace detail {
/// What an assignment changes.
struct Place {
  void assign(Handle value) const {
    if (whole)
      value = *whole = record(Op::Insert, type, {*whole, value}, element);
    if (load.node >= 0)
      recordStore(load, value);
  }

  /// The read of the field, unless the place is a variable's.
  Handle load;
  /// If the place is one element, the tensor around it.
  Handle *whole = nullptr;
  TensorType type = {};
  int32_t element = 0;
};
} // namespace detail

/// What `field[site]` or `matrix(row, column)` gives. Assigning to it changes
/// that place. Once it has a name, as with `auto`, it is a copy of the value.
template <typename T>
class Ref : public Expr<T> {
  using Scalar = detail::ScalarOf<T>;

public:
  Ref(const Expr<T> &value, detail::Place place)
      : Expr<T>(value), place(place) {}
  Ref(const Ref &) = default;

  Ref &operator=(const Ref &value) & {
    this->handle = value.handle;
    return *this;
  }
  template <detail::Operand From>
  void operator=(const From &value) & {
    this->handle = Expr<T>(value).getHandle();
  }
  template <detail::Operand From>
  void operator=(const From &value) && {
    place.assign(Expr<T>(value).getHandle());
  }

  using Expr<T>::operator[];
  using Expr<T>::operator();
  Ref<Scalar> operator[](int index) && {
    return this->refer(this->locate(index), place.load);
  }
  Ref<Scalar> operator()(int row, int column) && {
    return this->refer(this->locate(row, column), place.load);
  }

private:
  detail::Place place;
};

/// The site that a body is evaluated at, or one at a fixed offset from it.
class Site {
public:
  explicit Site(detail::Handle handle) : handle(handle) {}

  /// Returns the site `distance` steps along `dimension`, which wraps around.
  Site shift(int dimension, int64_t distance = 1) const {
    return Site(detail::recordShift(handle, dimension, distance));
  }
  Expr<int32_t> coordinate(int dimension) const {
    return Expr<int32_t>(detail::recordCoordinate(handle, dimension));
  }
  /// Returns the site's number in the whole lattice.
  Expr<int64_t> index() const {
    return Expr<int64_t>(detail::record(detail::Op::Index,
                                        detail::getType<int64_t>(), {handle}));
  }

  detail::Handle getHandle() const { return handle; }

private:
  detail::Handle handle;
};

} // namespace uopfield

#endif // UOP_FIELD_EXPR_H
