// RUN: uop-opt %s --convert-linalg-to-uop --uop-schedule=target=cuda:sm_90 | FileCheck %s

// A depth that is a product of sizes is estimated to be huge, but may be 1.
// Each of its parts takes a copy of the result.
// CHECK: split_reduce
// CHECK-NOT: split_reduce({{[0-9]+}} into {{[0-9][0-9][0-9]+}}
func.func @deep(%a: tensor<2016x?x?x?x?xf32>, %b: tensor<?x200xf32>) -> tensor<2016x200xf32> {
  %zero = arith.constant dense<0.0> : tensor<2016x200xf32>
  %flat = tensor.collapse_shape %a [[0], [1, 2, 3, 4]] : tensor<2016x?x?x?x?xf32> into tensor<2016x?xf32>
  %c = linalg.matmul ins(%flat, %b : tensor<2016x?xf32>, tensor<?x200xf32>) outs(%zero : tensor<2016x200xf32>) -> tensor<2016x200xf32>
  return %c : tensor<2016x200xf32>
}
