//===- PlainLoop.cpp - The product without the library --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PlainLoop.h"

template <typename Real>
void multiplyPlainly(StandardMatrix<Real> *__restrict c,
                     const StandardMatrix<Real> *__restrict a,
                     const StandardMatrix<Real> *__restrict b, size_t count) {
  for (size_t site = 0; site != count; ++site) {
    for (int row = 0; row != 3; ++row) {
      for (int column = 0; column != 3; ++column) {
        std::complex<Real> sum;
        for (int inner = 0; inner != 3; ++inner)
          sum += a[site].elements[row][inner] * b[site].elements[inner][column];
        c[site].elements[row][column] = sum;
      }
    }
  }
}

template <typename Real>
void multiplyPlainly(PlainMatrix<Real> *__restrict c,
                     const PlainMatrix<Real> *__restrict a,
                     const PlainMatrix<Real> *__restrict b, size_t count) {
  for (size_t site = 0; site != count; ++site) {
    for (int row = 0; row != 3; ++row) {
      for (int column = 0; column != 3; ++column) {
        Real real = 0, imaginary = 0;
        for (int inner = 0; inner != 3; ++inner) {
          auto x = a[site].elements[row][inner];
          auto y = b[site].elements[inner][column];
          real += x.real * y.real - x.imaginary * y.imaginary;
          imaginary += x.real * y.imaginary + x.imaginary * y.real;
        }
        c[site].elements[row][column] = {real, imaginary};
      }
    }
  }
}

template void multiplyPlainly(StandardMatrix<float> *,
                              const StandardMatrix<float> *,
                              const StandardMatrix<float> *, size_t);
template void multiplyPlainly(StandardMatrix<double> *,
                              const StandardMatrix<double> *,
                              const StandardMatrix<double> *, size_t);
template void multiplyPlainly(PlainMatrix<float> *, const PlainMatrix<float> *,
                              const PlainMatrix<float> *, size_t);
template void multiplyPlainly(PlainMatrix<double> *,
                              const PlainMatrix<double> *,
                              const PlainMatrix<double> *, size_t);
