// RUN: uop-opt %s --uop-set-target=target=cuda:sm_90 --uop-decompose --convert-linalg-to-uop | FileCheck %s
// RUN: uop-opt %s --uop-lower=target=cuda:sm_90 | FileCheck %s --check-prefix=MATRIX

// CHECK-LABEL: func.func @attention(
// CHECK-NOT: memref.alloc
// CHECK: uop.launch
// CHECK-NEXT: return
// MATRIX-LABEL: uop.kernel @attention
// MATRIX: uop.wgmma
// MATRIX: func.func @attention(
!heads = tensor<8x256x64xf16>
func.func @attention(%q: !heads, %k: !heads, %v: !heads, %mask: tensor<1x256x256xi1>) -> !heads {
  %0 = tm_tensor.attention ins(%q, %k, %v, %mask : !heads, !heads, !heads, tensor<1x256x256xi1>) outs(%q : !heads) -> !heads
  return %0 : !heads
}

// MATRIX: uop.wmma
// MATRIX: func.func @bf16_accumulator(
!matrix = tensor<128x128xbf16>
func.func @bf16_accumulator(%a: !matrix, %b: !matrix, %c: !matrix) -> !matrix {
  %0 = linalg.matmul ins(%a, %b : !matrix, !matrix) outs(%c : !matrix) -> !matrix
  return %0 : !matrix
}

// CHECK: memref.global {{.*}} : memref<2x2xi8> = dense<{{\[}}[33, 67], [-17, -128]]>
// CHECK-LABEL: func.func @packed(
// CHECK-NOT: uop.keep
// CHECK: uop.launch
// CHECK-NOT: uop.launch
func.func @packed(%x: tensor<5x2xi8>, %y: tensor<5x4xi32>) -> tensor<5x4xi32> {
  %w = arith.constant dense<[[1, 2, 3, 4], [-1, -2, 0, -8]]> : tensor<2x4xi4>
  %0 = linalg.matmul ins(%x, %w : tensor<5x2xi8>, tensor<2x4xi4>) outs(%y : tensor<5x4xi32>) -> tensor<5x4xi32>
  return %0 : tensor<5x4xi32>
}
