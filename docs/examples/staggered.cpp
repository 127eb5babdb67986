//===- staggered.cpp - Lattice QCD with fields ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The average plaquette and the staggered hopping term of an SU(3) gauge field,
// and what a gauge transformation does to them.
//
//   uop-staggered [X Y Z T]
//
//===----------------------------------------------------------------------===//

#include "uop/Field/Field.h"

#include <cstdio>
#include <random>

using namespace uopfield;

using Complex = std::complex<double>;
using ColourMatrix = Matrix<Complex, 3>;
using ColourVector = Vector<Complex, 3>;
/// The links along each direction.
using GaugeField = std::vector<Field<ColourMatrix>>;

static constexpr int kDimensions = 4;

/// Returns the mean of Re tr(U_mu(x) U_nu(x+mu) U_mu(x+nu)^+ U_nu(x)^+) / 3.
static double measurePlaquette(const Lattice &lattice, const GaugeField &u) {
  double total = sum(lattice, [&](Site x) {
    Expr<double> planes;
    for (int mu = 0; mu != kDimensions; ++mu)
      for (int nu = 0; nu != mu; ++nu)
        planes += real(
            dot(u[nu][x] * u[mu][x.shift(nu)], u[mu][x] * u[nu][x.shift(mu)]));
    return planes;
  });
  return total / (3 * 6) / static_cast<double>(lattice.getNumSites());
}

/// out(x) = sum of eta_mu(x) (U_mu(x) in(x+mu) - U_mu(x-mu)^+ in(x-mu)) / 2.
static void hop(Field<ColourVector> &out, const GaugeField &u,
                const Field<ColourVector> &in) {
  each(out.getLattice(), [&](Site x) {
    Expr<ColourVector> total;
    Expr<int> earlier;
    for (int mu = 0; mu != kDimensions; ++mu) {
      Site ahead = x.shift(mu), behind = x.shift(mu, -1);
      auto eta = 1 - 2 * (earlier & 1);
      total +=
          eta * (u[mu][x] * in[ahead] - adjoint(u[mu][behind]) * in[behind]);
      earlier += x.coordinate(mu);
    }
    out[x] = 0.5 * total;
  });
}

/// The values depend on the site alone, and not on which rank has it.
template <typename T>
static void fillGaussian(Field<T> &field, unsigned seed) {
  field.fill([&](int64_t site) {
    std::mt19937_64 engine(site * 64 + seed);
    std::normal_distribution<double> normal;
    T value;
    for (Complex &element : value.elements)
      element = {normal(engine), normal(engine)};
    return value;
  });
}

/// Fills `field` with SU(3) matrices at about `spread` from the identity.
static void fillSpecialUnitary(Field<ColourMatrix> &field, double spread,
                               unsigned seed) {
  fillGaussian(field, seed);
  each(field.getLattice(), [&](Site x) {
    auto m = one<ColourMatrix>() + spread * field[x];
    Expr<ColourVector> a, b;
    for (int i = 0; i != 3; ++i) {
      a[i] = m(0, i);
      b[i] = m(1, i);
    }
    a /= sqrt(norm2(a));
    b -= dot(a, b) * a;
    b /= sqrt(norm2(b));
    for (int i = 0; i != 3; ++i) {
      int j = (i + 1) % 3, k = (i + 2) % 3;
      m(0, i) = a[i];
      m(1, i) = b[i];
      m(2, i) = conj(a[j] * b[k] - a[k] * b[j]);
    }
    field[x] = m;
  });
}

static void report(const char *name, double value) {
  if (getRank() == 0)
    std::printf("%-34s %.12f\n", name, value);
}

static void run(const Lattice &lattice) {
  GaugeField u;
  for (int mu = 0; mu != kDimensions; ++mu)
    u.emplace_back(lattice);
  for (Field<ColourMatrix> &links : u)
    each(lattice, [&](Site x) { links[x] = one<ColourMatrix>(); });
  report("plaquette of the unit field", measurePlaquette(lattice, u));

  for (int mu = 0; mu != kDimensions; ++mu)
    fillSpecialUnitary(u[mu], /*spread=*/0.2, /*seed=*/mu);
  report("plaquette of a random field", measurePlaquette(lattice, u));
  Field<ColourVector> psi(lattice), before(lattice), after(lattice);
  fillGaussian(psi, /*seed=*/4);
  hop(before, u, psi);
  double norm = sum(lattice, [&](Site x) { return norm2(psi[x]); });
  Complex overlap =
      sum(lattice, [&](Site x) { return dot(psi[x], before[x]); });

  Field<ColourMatrix> g(lattice);
  fillSpecialUnitary(g, /*spread=*/100, /*seed=*/5);
  each(lattice, [&](Site x) {
    for (int mu = 0; mu != kDimensions; ++mu)
      u[mu][x] = g[x] * u[mu][x] * adjoint(g[x.shift(mu)]);
    psi[x] = g[x] * psi[x];
  });
  report("after a gauge transformation", measurePlaquette(lattice, u));

  // D is anti-Hermitian, and D psi transforms as psi does.
  hop(after, u, psi);
  Vector<double, 2> norms = sum(lattice, [&](Site x) {
    Expr<Vector<double, 2>> terms;
    terms[0] = norm2(after[x]);
    terms[1] = norm2(after[x] - g[x] * before[x]);
    return terms;
  });
  report("|D psi|^2 / |psi|^2", norms[0] / norm);
  report("|Re <psi, D psi>| / |psi|^2", std::abs(overlap.real()) / norm);
  report("|D' g psi - g D psi| / |psi|", std::sqrt(norms[1] / norm));
}

int main(int argc, char **argv) {
  std::vector<int64_t> extents(kDimensions, 8);
  bool isValid = argc == 1 || argc == 1 + kDimensions;
  for (int mu = 0; isValid && mu + 1 != argc; ++mu) {
    char *end = nullptr;
    extents[mu] = std::strtoll(argv[mu + 1], &end, 10);
    isValid = *end == '\0' && extents[mu] % 2 == 0;
  }
  try {
    if (!isValid)
      throw Error("give four even extents, or none");
    run(Lattice(extents));
  } catch (const Error &error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return EXIT_FAILURE;
  }
}
