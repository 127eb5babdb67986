//===- Field.h - A small tensor at each site of a lattice -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The one header that a program needs. docs/fields.md is the manual.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_FIELD_FIELD_H
#define UOP_FIELD_FIELD_H

#include "uop/Field/Operators.h"

#include <functional>

namespace uopfield {

namespace detail {
std::shared_ptr<Storage> createStorage(const Lattice &lattice, TensorType type);
/// Calls `get` for each site of this rank, with the room for its value.
void fill(Storage &field, const std::function<void(int64_t, void *)> &get);
/// Copies the values of a run of sites to where `getRoom` says.
void read(Storage &field, int64_t first, int64_t count,
          const std::function<void *()> &getRoom);
} // namespace detail

/// A `T` at each site, in the memory of the lattice's devices. All ranks must
/// make the same calls on it, in the same order.
template <typename T>
class Field {
  static_assert(!std::is_same_v<T, bool>, "a field cannot hold conditions");

public:
  /// Makes a field of zeros.
  explicit Field(const Lattice &lattice)
      : lattice(lattice),
        storage(detail::createStorage(lattice, detail::getType<T>())) {}
  Field(Field &&) = default;
  Field &operator=(Field &&) = default;

  const Lattice &getLattice() const { return lattice; }

  /// In the body of an `each` or a `sum`, gives the value at `site`.
  Expr<T> operator[](Site site) const {
    return Expr<T>(detail::recordLoad(storage, site.getHandle()));
  }
  Ref<T> operator[](Site site) {
    Expr<T> value(detail::recordLoad(storage, site.getHandle()));
    return Ref<T>(value, {value.getHandle()});
  }

  /// Sets each site to `get` of its number. A rank asks for its own sites only.
  void fill(const std::function<T(int64_t)> &get) {
    detail::fill(getStorage(), [&](int64_t site, void *value) {
      *static_cast<T *>(value) = get(site);
    });
  }
  /// Sets all sites, from a value for each site of the whole lattice.
  void write(const std::vector<T> &values) {
    if (std::ssize(values) != lattice.getNumSites())
      throw Error("cannot write " + std::to_string(values.size()) +
                  " values to a field of " +
                  std::to_string(lattice.getNumSites()) + " sites");
    fill([&](int64_t site) { return values[site]; });
  }

  /// Waits for the devices, and gives every rank the values of a run of sites.
  std::vector<T> read(int64_t first, int64_t count) const {
    std::vector<T> values;
    detail::read(getStorage(), first, count, [&] {
      values.resize(count);
      return values.data();
    });
    return values;
  }
  std::vector<T> read() const { return read(0, lattice.getNumSites()); }
  T read(int64_t site) const { return read(site, 1).front(); }

private:
  detail::Storage &getStorage() const {
    if (!storage)
      throw Error("a field is used after it was moved from");
    return *storage;
  }

  Lattice lattice;
  std::shared_ptr<detail::Storage> storage;
};

/// Queues the assignments of `body`, a function of a `Site`, for all sites.
/// They are compiled into one kernel the first time, and that is reused.
template <typename Body>
void each(const Lattice &lattice, Body &&body,
          std::source_location location = std::source_location::current()) {
  static_assert(std::is_void_v<std::invoke_result_t<Body, Site>>,
                "the body of an each returns nothing; use sum()");
  detail::Recording recording(lattice, location);
  body(Site(detail::record(detail::Op::Here, {}, {})));
  recording.run();
}

/// Does the same, and returns the sum over all sites of what `body` returns.
template <typename Body>
auto sum(const Lattice &lattice, Body &&body,
         std::source_location location = std::source_location::current()) {
  using Term = std::remove_cvref_t<std::invoke_result_t<Body, Site>>;
  static_assert(detail::Expression<Term>,
                "the body of a sum must return an expression");
  static_assert(!std::is_same_v<detail::TypeOf<Term>, bool>,
                "conditions cannot be summed; use cast<int64_t>()");
  detail::Recording recording(lattice, location);
  Term term = body(Site(detail::record(detail::Op::Here, {}, {})));
  detail::TypeOf<Term> result;
  recording.run(term.getHandle(), &result);
  return result;
}

} // namespace uopfield

#endif // UOP_FIELD_FIELD_H
