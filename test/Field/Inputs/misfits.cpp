// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Each line must give one error, and nothing else may.

#include "uop/Field/Field.h"

using namespace uopfield;

void misfit(Site x, Field<Matrix<float, 2, 3>> &m, Field<Vector<float, 2>> &v,
            Field<std::complex<float>> &z, Field<int32_t> &n) {
  // CHECK: error: {{.*}}the operands of + must have the same shape
  // CHECK: misfits.cpp:[[#@LINE+1]]:
  m[x] + v[x];
  // CHECK: error: {{.*}}as many columns as the right one has rows
  // CHECK: misfits.cpp:[[#@LINE+1]]:
  (m[x] * v[x]);
  // CHECK: error: {{.*}}use dot() or outer()
  (v[x] * v[x]);
  // CHECK: error: {{.*}}a divisor must be a scalar
  v[x] / v[x];
  // CHECK: error: {{.*}}only a square matrix has a trace
  trace(m[x]);
  // CHECK: error: {{.*}}another shape than what it is assigned to
  m[x] = adjoint(m[x]);
  // CHECK: error: {{.*}}use real()
  v[x][0] = z[x];
  // CHECK: error: {{.*}}use cast()
  n[x] = v[x][0];
  // CHECK: error: {{.*}}complex numbers have no order
  z[x] < 1;
  // CHECK: error: {{.*}}a math function takes a float or complex scalar
  exp(m[x]);
  // CHECK: error: {{.*}}a number is no condition
  where(n[x], 1, 2);
  // CHECK: error: {{.*}}use where()
  if (n[x] > 0)
    n[x] = 0;
}
// CHECK: 12 errors generated
