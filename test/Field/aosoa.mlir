// RUN: uop-opt %s --split-input-file --verify-diagnostics --uop-decompose --convert-linalg-to-uop | FileCheck %s

// The parts of a complex number are two elements. The caller's size comes from
// `uop.sites`.
// CHECK-LABEL: func.func @negate
// CHECK-SAME: %arg0: memref<?x2x2x8xf32, #uop.shape<(s0 + 7) floordiv 8, 2, 2, 8>> {uop.complex, uop.sites = #uop.shape<s0>}
!pairs = tensor<?x2xcomplex<f32>, #uop.aosoa>
func.func @negate(%a: !pairs) -> !pairs {
  %r = linalg.map { complex.neg } ins(%a : !pairs) outs(%a : !pairs)
  return %r : !pairs
}

// -----

// The lanes become the last axis, and the padding is left alone.
// CHECK-LABEL: uop.kernel @transpose_0
// CHECK-NEXT: uop.range %[[E:.*]] = loop 0 : 2, %[[G:.*]] = loop 1 : 4, %[[L:.*]] = loop 2 : 4
// CHECK-NEXT: %[[IN:.*]] = uop.gate %[[G]] * -4 - %[[L]] + 12 >= 0
// CHECK-NEXT: uop.load %arg1[%[[G]], %[[E]], %[[L]]] if %[[IN]] : memref<4x2x4xi32>
// CHECK-NEXT: uop.store %{{.*}}, %arg0[%[[E]], %[[G]] * 4 + %[[L]]] if %[[IN]]
func.func @transpose(%a: tensor<13x2xi32, #uop.aosoa<4>>) -> tensor<2x13xi32> {
  %empty = tensor.empty() : tensor<2x13xi32>
  %r = linalg.transpose ins(%a : tensor<13x2xi32, #uop.aosoa<4>>) outs(%empty : tensor<2x13xi32>) permutation = [1, 0]
  return %r : tensor<2x13xi32>
}

// -----

// expected-error @+1 {{a group has from 1 to 1024 lanes, not 0}}
func.func private @none(tensor<8xf32, #uop.aosoa<0>>)

// -----

// expected-error @+1 {{but no dimension for the sites}}
func.func @scalar(%a: tensor<f32, #uop.aosoa>) {
  return
}
