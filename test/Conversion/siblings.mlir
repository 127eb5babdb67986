// RUN: uop-opt %s --split-input-file --convert-linalg-to-uop | FileCheck %s
// RUN: %check-values %s

// Independent reductions of one input share a pass over it.
// CHECK-LABEL: uop.kernel @both_0
// CHECK:         uop.reduce {{add, maxsi|maxsi, add}}
// CHECK-NEXT:      uop.load
// CHECK-NEXT:      uop.yield
// CHECK-NOT:     {{uop.reduce|uop.kernel}}
// CHECK:       func.func
// INPUT: [i32(normal((70, 300), f32) * 99), i32(arange(70))]
// RESULT: x1 + i32(x0.sum(1))
// RESULT: maximum(x1, x0.max(1))
func.func @both(%x: tensor<70x300xi32>, %start: tensor<70xi32>) -> (tensor<70xi32>, tensor<70xi32>) {
  %sum = linalg.reduce { arith.addi } ins(%x : tensor<70x300xi32>) outs(%start : tensor<70xi32>) dimensions = [1]
  %most = linalg.reduce { arith.maxsi } ins(%x : tensor<70x300xi32>) outs(%start : tensor<70xi32>) dimensions = [1]
  return %sum, %most : tensor<70xi32>, tensor<70xi32>
}

// -----

// Reductions along different axes do not.
// CHECK-LABEL: uop.kernel @across_0
// CHECK:         uop.reduce add %
// CHECK:         uop.reduce add %
// INPUT: [i32(normal((300, 300), f32) * 99), i32(arange(300))]
// RESULT: x1 + i32(x0.sum(1))
// RESULT: x1 + i32(x0.sum(0))
func.func @across(%x: tensor<300x300xi32>, %start: tensor<300xi32>) -> (tensor<300xi32>, tensor<300xi32>) {
  %rows = linalg.reduce { arith.addi } ins(%x : tensor<300x300xi32>) outs(%start : tensor<300xi32>) dimensions = [1]
  %columns = linalg.reduce { arith.addi } ins(%x : tensor<300x300xi32>) outs(%start : tensor<300xi32>) dimensions = [0]
  return %rows, %columns : tensor<300xi32>, tensor<300xi32>
}
