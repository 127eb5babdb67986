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

// -----

// A sum that starts in memory is stored once, and so can be tiled.
// CHECK-LABEL: uop.kernel @row_sums_0
// CHECK-NOT:     uop.store
// CHECK:         uop.reduce add
// INPUT: [i32(arange(12).reshape(3, 4)), i32([9, 9, 9])]
// RESULT: i32(x0.sum(1))
func.func @row_sums(%x: memref<3x4xi32>, %y: memref<3xi32>) {
  %zero = arith.constant 0 : i32
  affine.for %i = 0 to 3 {
    affine.store %zero, %y[%i] : memref<3xi32>
    affine.for %j = 0 to 4 {
      %term = affine.load %x[%i, %j] : memref<3x4xi32>
      %old = affine.load %y[%i] : memref<3xi32>
      %new = arith.addi %old, %term : i32
      affine.store %new, %y[%i] : memref<3xi32>
    }
  }
  return
}
