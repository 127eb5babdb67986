//===- BodyTest.cpp - What the statements of a body mean ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Field/Field.h"
#include "gtest/gtest.h"

#include <optional>

using namespace uopfield;

using Ints = std::vector<int32_t>;

static void expectError(const std::string &text,
                        const std::function<void()> &action) {
  try {
    action();
    ADD_FAILURE() << "no error says: " << text;
  } catch (const Error &error) {
    EXPECT_PRED_FORMAT2(testing::IsSubstring, text, error.what());
  }
}

namespace {
struct Bodies : testing::Test {
  Bodies() {
    a.write({1, 2, 3, 4, 5});
    b.write({10, 20, 30, 40, 50});
  }
  void expectRefusal(const std::string &text,
                     const std::function<void(Site)> &body) {
    expectError(text, [&] { each(lattice, body); });
  }

  Lattice lattice{{5}, {.lanes = 2}};
  Field<int32_t> a{lattice}, b{lattice};
};
} // namespace

TEST_F(Bodies, VariablesAreCopies) {
  each(lattice, [&](Site x) {
    auto old = a[x];
    a[x] = b[x];
    old += 100;
    b[x] = old + a[x];
  });
  EXPECT_EQ(a.read(), Ints({10, 20, 30, 40, 50}));
  EXPECT_EQ(b.read(), Ints({111, 122, 133, 144, 155}));
}

TEST_F(Bodies, NeighboursHaveTheirOldValues) {
  for (int round = 0; round != 2; ++round)
    each(lattice, [&](Site x) { a[x] = a[x.shift(0, -1)]; });
  EXPECT_EQ(a.read(), Ints({4, 5, 1, 2, 3}));
}

TEST_F(Bodies, SumsSeeAssignmentsInOrder) {
  EXPECT_EQ(sum(lattice,
                [&](Site x) {
                  auto old = a[x];
                  a[x] *= 2;
                  return old * 100 + a[x];
                }),
            1530);
  EXPECT_EQ(a.read(), Ints({2, 4, 6, 8, 10}));
}

TEST_F(Bodies, MayDoNothing) {
  each(lattice, [](Site) {});
  each(lattice, [&](Site x) { a[x] = a[x]; });
  EXPECT_EQ(sum(lattice, [](Site) { return one<int32_t>(); }), 5);
  EXPECT_EQ(a.read(), Ints({1, 2, 3, 4, 5}));
}

TEST_F(Bodies, AreCompiledOnceForAllFieldsAndNumbers) {
  auto add = [&](Field<int32_t> &to, const Field<int32_t> &from, int factor) {
    each(lattice, [&](Site x) { to[x] += factor * from[x]; });
  };
  add(a, b, 1);
  add(b, a, -2);
  EXPECT_EQ(lattice.getNumCompiled(), 1U);
  add(a, a, 2);
  EXPECT_EQ(lattice.getNumCompiled(), 2U);
  EXPECT_EQ(a.read(), Ints({33, 66, 99, 132, 165}));
  EXPECT_EQ(b.read(4), -60);
}

TEST_F(Bodies, PromoteTypes) {
  Field<float> f(lattice);
  each(lattice, [&](Site x) {
    using std::is_same_v;
    static_assert(is_same_v<decltype(0.5 * f[x]), Expr<float>>);
    static_assert(is_same_v<decltype(0.5 * a[x]), Expr<double>>);
    static_assert(is_same_v<decltype(a[x] + x.index()), Expr<int64_t>>);
    static_assert(is_same_v<decltype(f[x] * std::complex(0.0, 1.0)),
                            Expr<std::complex<float>>>);
    f[x] = 0.5 * a[x] + where(a[x] > 4, 0.25, 0);
  });
  EXPECT_EQ(f.read(), std::vector({0.5F, 1.0F, 1.5F, 2.0F, 2.75F}));
}

TEST_F(Bodies, MayUseLanesAsWorkgroup) {
  for (auto [sites, lanes] : {std::pair(21, 4), {3, 8}, {3, 1}, {1, 1}}) {
    Lattice other({sites}, {.lanes = lanes, .lanesAsWorkgroup = true});
    Field<int64_t> c(other);
    each(other, [&](Site x) { c[x] = x.index() + 1; });
    EXPECT_EQ(sum(other, [&](Site x) { return c[x]; }),
              sites * (sites + 1) / 2);
  }
}

TEST_F(Bodies, FailOnZeroDivisorsAndRecover) {
  auto divide = [&](int offset) {
    each(lattice, [&](Site x) { b[x] = 60 / (a[x] - offset); });
    lattice.synchronize();
  };
  expectError("BodyTest.cpp:", [&] { divide(3); });
  divide(0);
  EXPECT_EQ(b.read(), Ints({60, 30, 20, 15, 12}));
}

TEST_F(Bodies, AreChecked) {
  expectRefusal("assigned at a shifted site",
                [&](Site x) { a[x.shift(0)] = 1; });
  expectRefusal("read at a shifted site after it is assigned", [&](Site x) {
    a[x] = 1;
    b[x] = a[x.shift(0)];
  });
  expectRefusal("dimension 1 is outside 0..0", [&](Site x) { x.shift(1); });
  expectRefusal("index 3 is outside 0..2",
                [&](Site) { zero<Matrix<float, 2, 3>>()(1, 3); });
  expectRefusal("in the body of another",
                [&](Site) { each(lattice, [](Site) {}); });
  Field<int32_t> other{Lattice({5})};
  expectRefusal("of another lattice", [&](Site x) { a[x] = other[x]; });

  std::optional<Expr<int32_t>> escaped;
  each(lattice, [&](Site x) { escaped = a[x]; });
  expectRefusal("from another body", [&](Site x) { a[x] = *escaped; });
  expectError("outside the body", [&] { -*escaped; });
  expectError("cannot write 2 values", [&] { a.write({1, 2}); });
  expectError("cannot read 2 sites from site 4", [&] { a.read(4, 2); });
  EXPECT_EQ(a.read(), Ints({1, 2, 3, 4, 5}));
}

TEST(Lattices, AreChecked) {
  expectError("at least one dimension",
              [] { Lattice(std::vector<int64_t>()); });
  expectError("dimension 1 of the lattice is 0", [] { Lattice({4, 0}); });
  expectError("at most", [] { Lattice({1 << 30, 1 << 30, 1 << 30}); });
  expectError("lanes, not 0", [] { Lattice({4}, {.lanes = 0}); });
  expectError("unknown device 'abacus'",
              [] { Lattice({4}, {.devices = {"abacus"}}); });
}

TEST(Lattices, PrintOneKernelOnce) {
  Lattice lattice({18}, {.devices = {"interp:cuda:sm_90"},
                         .lanes = 4,
                         .printKernels = true,
                         .lanesAsWorkgroup = true});
  Field<Matrix<std::complex<float>, 3>> a(lattice);
  Field<int32_t> b(lattice);
  auto print = [&] {
    testing::internal::CaptureStderr();
    each(lattice, [&](Site x) {
      a[x] = a[x] * adjoint(a[x.shift(0)]);
      b[x] += 1;
    });
    return testing::internal::GetCapturedStderr();
  };
  std::string source = print();
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "__launch_bounds__(4)", source);
  EXPECT_EQ(source.find("__global__"), source.rfind("__global__"));
  EXPECT_EQ(print(), "");
}
