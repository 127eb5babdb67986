//===- PlainLoop.h - The product without the library ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_UTILS_FIELD_BENCH_PLAINLOOP_H
#define UOP_UTILS_FIELD_BENCH_PLAINLOOP_H

#include <complex>

template <typename Real>
struct StandardMatrix {
  std::complex<Real> elements[3][3];
};

/// Its arithmetic is written out, as that of `std::complex` tests for NaNs.
template <typename Real>
struct PlainMatrix {
  struct {
    Real real, imaginary;
  } elements[3][3];
};

// These are built for the host's CPU, in a file that has nothing else.
template <typename Real>
void multiplyPlainly(StandardMatrix<Real> *c, const StandardMatrix<Real> *a,
                     const StandardMatrix<Real> *b, size_t count);
template <typename Real>
void multiplyPlainly(PlainMatrix<Real> *c, const PlainMatrix<Real> *a,
                     const PlainMatrix<Real> *b, size_t count);

#endif // UOP_UTILS_FIELD_BENCH_PLAINLOOP_H
