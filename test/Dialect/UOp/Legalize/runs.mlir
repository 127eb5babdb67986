// RUN: uop-opt %s --uop-lower=target=clang:x86_64 | FileCheck %s
// RUN: uop-run %s --check

// Each lane reads and writes its own matrix in vectors of 8, and one more.
// CHECK-COUNT-8: uop.load {{.*}}, vector<8xf32>
// CHECK-COUNT-8: uop.store {{.*}}, vector<8xf32>
func.func @square(%a: tensor<101x3x3xf32>) -> tensor<101x3x3xf32> {
  %zeros = arith.constant dense<0.0> : tensor<101x3x3xf32>
  %y = linalg.batch_matmul ins(%a, %a : tensor<101x3x3xf32>, tensor<101x3x3xf32>)
      outs(%zeros : tensor<101x3x3xf32>) -> tensor<101x3x3xf32>
  return %y : tensor<101x3x3xf32>
}
