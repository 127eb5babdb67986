// RUN: uop-opt %s --split-input-file --convert-linalg-to-uop | FileCheck %s
// RUN: %check-values %s

// Each side of a branch fills the result itself.
// CHECK-LABEL: func.func @branch
// CHECK-NOT:     memref.alloc
// CHECK:         } else {
// CHECK-NEXT:      uop.launch @{{.*}}(%arg2, %arg0)
// CHECK-NOT:     uop.launch
// INPUT: [i32([1, 2, 3]), i1(0)]
// RESULT: x0 * x0
func.func @branch(%x: tensor<3xi32>, %adds: i1) -> tensor<3xi32> {
  %y = scf.if %adds -> tensor<3xi32> {
    %sum = arith.addi %x, %x : tensor<3xi32>
    scf.yield %sum : tensor<3xi32>
  } else {
    %square = arith.muli %x, %x : tensor<3xi32>
    scf.yield %square : tensor<3xi32>
  }
  return %y : tensor<3xi32>
}

// -----

// A loop updates the first result in place. The second is still a copy.
// CHECK-LABEL: func.func @twice
// CHECK-NOT:     memref.alloc
// CHECK:         return
// INPUT: [i32(zeros(4)), i64([3, 1, 3])]
// RESULT: i32([0, 1, 0, 2])
// RESULT: i32([0, 1, 0, 2])
func.func @twice(%start: tensor<4xi32>, %at: tensor<3xindex>) -> (tensor<4xi32>, tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %one = arith.constant 1 : i32
  %counts = scf.for %i = %c0 to %c3 step %c1 iter_args(%sofar = %start) -> tensor<4xi32> {
    %place = tensor.extract %at[%i] : tensor<3xindex>
    %old = tensor.extract %sofar[%place] : tensor<4xi32>
    %new = arith.addi %old, %one : i32
    %next = tensor.insert %new into %sofar[%place] : tensor<4xi32>
    scf.yield %next : tensor<4xi32>
  }
  return %counts, %counts : tensor<4xi32>, tensor<4xi32>
}
