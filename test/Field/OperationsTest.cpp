//===- OperationsTest.cpp - Each operation against plain loops ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These run on the devices that `UOP_DEVICES` names. Inputs are small integers,
// so all results but those of division and math functions are exact.
//
//===----------------------------------------------------------------------===//

#include "uop/Field/Field.h"
#include "gtest/gtest.h"

#include <random>

using namespace uopfield;

using detail::kIsComplex;
using detail::kIsFloat;
using detail::RealOf;

/// Its 45 sites leave a ragged group at each width but 1.
static Lattice makeLattice(int lanes) {
  return Lattice({5, 3, 3}, {.lanes = lanes});
}

/// No part is zero, so any element can divide.
template <typename T>
static std::vector<T> fillRandom(Field<T> &field, unsigned seed) {
  using Real = RealOf<T>;
  std::mt19937 engine(seed);
  std::vector<T> values(field.getLattice().getNumSites());
  auto *reals = reinterpret_cast<Real *>(values.data());
  std::generate_n(reals, values.size() * sizeof(T) / sizeof(Real), [&] {
    auto value = static_cast<int>(engine() % 14) - 7;
    return static_cast<Real>(value < 0 ? value : value + 1);
  });
  field.write(values);
  return values;
}

template <typename T>
static T conjugate(T value) {
  if constexpr (kIsComplex<T>)
    return std::conj(value);
  return value;
}

template <typename T>
static void checkAlgebra(int lanes) {
  using Wide = Matrix<T, 2, 3>;
  using Tall = Matrix<T, 3, 2>;
  using Square = Matrix<T, 2>;
  Lattice lattice = makeLattice(lanes);
  Field<Wide> a(lattice);
  Field<Tall> b(lattice), turned(lattice);
  Field<Square> d(lattice), product(lattice), spread(lattice);
  Field<Vector<T, 3>> v(lattice);
  Field<Vector<T, 2>> w(lattice), image(lattice);
  Field<T> s(lattice);
  Field<Vector<T, 6>> scalars(lattice);
  auto as = fillRandom(a, 1);
  auto bs = fillRandom(b, 2);
  auto ds = fillRandom(d, 3);
  auto vs = fillRandom(v, 4);
  auto ws = fillRandom(w, 5);
  auto ss = fillRandom(s, 6);
  const Vector<T, 2> offset = {{T(3), T(-2)}};

  Square total = sum(lattice, [&](Site x) {
    product[x] = a[x] * b[x] + d[x];
    image[x] = a[x] * v[x.shift(0)] - s[x] * w[x.shift(2, -1)] * 2 + offset;
    turned[x] = adjoint(a[x]) - b[x];
    spread[x] = outer(w[x], image[x]) + transpose(-d[x]) + one<Square>();
    scalars[x][0] = trace(product[x]);
    scalars[x][1] = dot(w[x], image[x]) + norm2(v[x]);
    scalars[x][2] = a[x](1, 2) * x.coordinate(1) + x.shift(1).index();
    scalars[x][3] = where(real(s[x]) > 0 && s[x] != v[x][0], s[x], conj(s[x]));
    scalars[x][4] = imag(s[x]) - real(s[x]) + cast<T>(s[x] == v[x][1]);
    d[x](0, 1) += s[x];
    return product[x];
  });

  Square expectedTotal = {};
  auto products = product.read(), spreads = spread.read(), newDs = d.read();
  auto images = image.read();
  auto turneds = turned.read();
  auto results = scalars.read();
  for (int64_t x = 0; x != lattice.getNumSites(); ++x) {
    SCOPED_TRACE("site " + std::to_string(x));
    int64_t i = x % 5, j = x / 5 % 3, k = x / 15;
    auto at = [](int64_t i, int64_t j, int64_t k) {
      return i % 5 + j % 3 * 5 + k % 3 * 15;
    };
    Square p = ds[x], o;
    Vector<T, 2> m = offset;
    Tall t;
    for (int row = 0; row != 2; ++row) {
      m[row] -= ss[x] * ws[at(i, j, k + 2)][row] * T(2);
      for (int inner = 0; inner != 3; ++inner) {
        m[row] += as[x](row, inner) * vs[at(i + 1, j, k)][inner];
        t(inner, row) = conjugate(as[x](row, inner)) - bs[x](inner, row);
        for (int column = 0; column != 2; ++column)
          p(row, column) += as[x](row, inner) * bs[x](inner, column);
      }
    }
    for (int row = 0; row != 2; ++row) {
      for (int column = 0; column != 2; ++column) {
        o(row, column) = ws[x][row] * conjugate(m[column]) -
                         ds[x](column, row) + T(row == column);
        expectedTotal(row, column) += p(row, column);
      }
    }
    Vector<T, 6> e = {};
    e[0] = p(0, 0) + p(1, 1);
    e[1] = conjugate(ws[x][0]) * m[0] + conjugate(ws[x][1]) * m[1];
    for (T element : vs[x].elements)
      e[1] += conjugate(element) * element;
    e[2] = as[x](1, 2) * T(j) + T(at(i, j + 1, k));
    e[3] = std::real(ss[x]) > 0 && ss[x] != vs[x][0] ? ss[x] : conjugate(ss[x]);
    e[4] = T(std::imag(ss[x]) - std::real(ss[x])) + T(ss[x] == vs[x][1]);
    ds[x](0, 1) += ss[x];
    ASSERT_EQ(products[x], p);
    ASSERT_EQ(images[x], m);
    ASSERT_EQ(turneds[x], t);
    ASSERT_EQ(spreads[x], o);
    ASSERT_EQ(newDs[x], ds[x]);
    for (int index = 0; index != 6; ++index)
      ASSERT_EQ(results[x][index], e[index]) << "scalar " << index;
  }
  EXPECT_EQ(total, expectedTotal);
}

/// Lists the functions of `a` and `b`, for expressions and for plain numbers.
template <typename T, typename Value>
static std::vector<Value> applyFunctions(const Value &a, const Value &b) {
  using namespace std;
  std::vector<Value> results = {a / b, Value(abs(a)), a / T(3)};
  if constexpr (kIsFloat<T>) {
    Value c = a / RealOf<T>(4);
    results.insert(results.end(),
                   {sqrt(c * c), exp(c), log(c * c), sin(c), cos(c), tan(c),
                    tanh(c), pow(c * c, b / T(8))});
  }
  if constexpr (!kIsComplex<T>)
    results.insert(results.end(), {min(a, b), max(a, b)});
  if constexpr (!kIsFloat<T>)
    results.insert(results.end(), {a % b, a & b, a | b, a ^ b});
  else if constexpr (!kIsComplex<T>)
    results.insert(results.end(), {floor(a / T(4)), atan2(a, b)});
  return results;
}

template <typename T>
static void checkFunctions(int lanes) {
  Lattice lattice = makeLattice(lanes);
  Field<T> a(lattice), b(lattice);
  Field<Vector<T, 16>> results(lattice);
  auto as = fillRandom(a, 1), bs = fillRandom(b, 2);
  each(lattice, [&](Site x) {
    int index = 0;
    for (const Expr<T> &result : applyFunctions<T, Expr<T>>(a[x], b[x]))
      results[x][index++] = result;
    if constexpr (kIsComplex<T>)
      results[x][15] = timesI(a[x]);
    else
      results[x][15] = where(a[x] <= b[x] || !(a[x] < 3), a[x], 0) +
                       cast<int32_t>(a[x] * 0.75) * cast<T>(a[x] >= b[x]);
  });

  // The loosest function, pow, may be 16 ULP off.
  double tolerance = 16 * std::numeric_limits<RealOf<T>>::epsilon();
  auto actual = results.read();
  for (int64_t x = 0; x != lattice.getNumSites(); ++x) {
    int index = 0;
    for (T expected : applyFunctions<T>(as[x], bs[x])) {
      ASSERT_LE(std::abs(actual[x][index] - expected),
                tolerance * std::abs(expected))
          << "function " << index << " of " << as[x] << " and " << bs[x];
      ++index;
    }
    if constexpr (kIsComplex<T>)
      ASSERT_EQ(actual[x][15], as[x] * T(0, 1));
    else
      ASSERT_EQ(actual[x][15],
                (as[x] <= bs[x] || as[x] >= 3 ? as[x] : 0) +
                    static_cast<int32_t>(as[x] * 0.75) * (as[x] >= bs[x]));
  }
}

namespace {
class Operations : public testing::TestWithParam<int> {};
} // namespace

#define TEST_TYPE(name, type)                                                  \
  TEST_P(Operations, Algebra##name) { checkAlgebra<type>(GetParam()); }        \
  TEST_P(Operations, Functions##name) { checkFunctions<type>(GetParam()); }
TEST_TYPE(I32, int32_t)
TEST_TYPE(I64, int64_t)
TEST_TYPE(F32, float)
TEST_TYPE(F64, double)
TEST_TYPE(C32, std::complex<float>)
TEST_TYPE(C64, std::complex<double>)

INSTANTIATE_TEST_SUITE_P(Lanes, Operations, testing::Values(1, 4, 8, 32),
                         testing::PrintToStringParamName());
