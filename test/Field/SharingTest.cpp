//===- SharingTest.cpp - Lattices on several devices and ranks ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These run on the devices that `UOP_DEVICES` names, on any number of ranks.
// The values are exact, so all ways of sharing must give the same.
//
//===----------------------------------------------------------------------===//

#include "uop/Field/Field.h"
#include "gtest/gtest.h"

#include <random>

using namespace uopfield;

using Steps = std::vector<int64_t>;

static int64_t getNeighbour(const Lattice &lattice, int64_t site,
                            const Steps &steps) {
  Steps coordinates = lattice.getCoordinates(site);
  for (size_t dimension = 0; dimension != steps.size(); ++dimension)
    coordinates[dimension] += steps[dimension];
  return lattice.getSite(coordinates);
}

static Site shiftBy(Site site, const Steps &steps) {
  for (int dimension = 0; dimension != std::ssize(steps); ++dimension)
    site = site.shift(dimension, steps[dimension]);
  return site;
}

TEST(Sharing, Hopping) {
  using Complex = std::complex<double>;
  Lattice lattice({5, 3, 13}, {.lanes = 4});
  Field<Complex> link(lattice), psi(lattice);
  std::vector<Complex> links, values;
  for (int site = 0; site != lattice.getNumSites(); ++site) {
    links.emplace_back(site % 3 - 1, site % 2);
    values.emplace_back(site % 11, -site % 7);
  }
  link.write(links);
  psi.write(values);
  const Steps directions[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  auto reverse = [](const Steps &s) { return Steps{-s[0], -s[1], -s[2]}; };

  // The links keep their halo until they change; psi needs a new one each time.
  for (int round = 0; round != 4; ++round) {
    if (round == 2) {
      std::reverse(links.begin(), links.end());
      link.write(links);
    }
    Complex total = sum(lattice, [&](Site x) {
      Expr<Complex> hop;
      for (const Steps &steps : directions) {
        Site behind = shiftBy(x, reverse(steps));
        hop +=
            link[x] * psi[shiftBy(x, steps)] - conj(link[behind]) * psi[behind];
      }
      psi[x] = hop;
      return hop * x.coordinate(2);
    });
    std::vector<Complex> next(values.size());
    Complex expected;
    for (int64_t x = 0; x != lattice.getNumSites(); ++x) {
      for (const Steps &steps : directions) {
        int64_t behind = getNeighbour(lattice, x, reverse(steps));
        next[x] += links[x] * values[getNeighbour(lattice, x, steps)] -
                   std::conj(links[behind]) * values[behind];
      }
      expected += next[x] * static_cast<double>(lattice.getCoordinates(x)[2]);
    }
    values = next;
    EXPECT_EQ(psi.read(), values);
    EXPECT_EQ(total, expected);
  }
  EXPECT_EQ(lattice.getNumCompiled(), 1U);
  EXPECT_EQ(psi.read(61, 77),
            std::vector(values.begin() + 61, values.begin() + 138));
}

TEST(Sharing, FewerGroupsThanDevices) {
  Lattice lattice({3});
  Field<int32_t> a(lattice);
  a.write({1, 2, 4});
  EXPECT_EQ(sum(lattice, [&](Site x) { return a[x] * a[x.shift(0)]; }), 14);
}

/// Halos here are empty, one-sided, wider than a part, or all of the ring.
TEST(RandomShifts, MatchCoordinates) {
  std::mt19937 engine(testing::UnitTest::GetInstance()->random_seed() *
                      GTEST_FLAG_GET(shuffle));
  auto draw = [&](int least, int most) {
    return least + static_cast<int>(engine() % (most - least + 1));
  };
  for (int trial = 0; trial != 16; ++trial) {
    Steps extents(draw(1, 4)), first = extents, second = extents;
    for (size_t dimension = 0; dimension != extents.size(); ++dimension) {
      extents[dimension] = draw(1, 24 / static_cast<int>(extents.size()));
      first[dimension] = draw(0, 1) ? draw(-9, 9) : 0;
      second[dimension] = draw(-1, 1);
    }
    int lanes = std::array{1, 2, 3, 4, 8, 32}[draw(0, 5)];
    SCOPED_TRACE(
        testing::PrintToString(std::tuple(extents, lanes, first, second)));
    Lattice lattice(extents, {.lanes = lanes});
    Field<int32_t> a(lattice), b(lattice);
    Field<Vector<int32_t, 2>> seen(lattice);
    a.fill([](int64_t site) { return static_cast<int32_t>(site); });
    b.fill([](int64_t site) { return static_cast<int32_t>(-site); });
    each(lattice, [&](Site x) {
      seen[x][0] = a[shiftBy(x, first)];
      seen[x][1] = b[shiftBy(x, second)];
    });
    auto values = seen.read();
    for (int64_t x = 0; x != lattice.getNumSites(); ++x) {
      ASSERT_EQ(values[x][0], getNeighbour(lattice, x, first));
      ASSERT_EQ(values[x][1], -getNeighbour(lattice, x, second));
    }
  }
}

TEST(Ranks, MustAgree) {
  if (getNumRanks() == 1)
    GTEST_SKIP() << "needs mpirun";
  EXPECT_THROW(Lattice({8 + getRank()}), Error);
}
