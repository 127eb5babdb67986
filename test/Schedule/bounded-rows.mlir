// RUN: uop-opt %s --convert-linalg-to-uop --uop-schedule=target=clang:x86_64 | FileCheck %s
// RUN: uop-run %s --check --calls=3 --dims=9,301,20,65536,20,65537

// The bound must not hide that the rows are independent.
// CHECK-LABEL: uop.kernel @softmax_0_bounded
// CHECK-SAME:    share(2, 3)
// CHECK-SAME:    assign(0 to global)
func.func @softmax(%x: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %y = linalg.softmax dimension(1) ins(%x : tensor<?x?xf32>) outs(%x : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %y : tensor<?x?xf32>
}
