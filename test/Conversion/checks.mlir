// RUN: uop-opt %s --convert-linalg-to-uop --split-input-file | FileCheck %s

// CHECK-LABEL: uop.kernel @proven_0
// CHECK-NOT: uop.check
// CHECK: func.func @proven
func.func @proven(%table: tensor<256xi32>, %byte: i8, %x: i32) -> (i32, i32, i32) {
  %one = arith.constant 1 : i32
  %mask = arith.constant 255 : i32
  %count = arith.constant 200 : i32
  %i = arith.index_castui %byte : i8 to index
  %a = tensor.extract %table[%i] : tensor<256xi32>
  %masked = arith.andi %a, %mask : i32
  %j = arith.index_cast %masked : i32 to index
  %b = tensor.extract %table[%j] : tensor<256xi32>
  %wrapped = arith.remui %b, %count : i32
  %k = arith.index_cast %wrapped : i32 to index
  %c = tensor.extract %table[%k] : tensor<256xi32>
  %positive = arith.maxsi %c, %one : i32
  %odd = arith.ori %c, %one : i32
  %q = arith.divsi %x, %positive : i32
  %r = arith.remsi %x, %odd : i32
  return %c, %q, %r : i32, i32, i32
}

// -----

// A signed byte may be negative.
// CHECK-LABEL: uop.kernel @unproven_0
// CHECK: uop.check index
// CHECK: uop.check divisor
func.func @unproven(%table: tensor<256xi32>, %byte: i8, %x: i32) -> i32 {
  %i = arith.index_cast %byte : i8 to index
  %a = tensor.extract %table[%i] : tensor<256xi32>
  %q = arith.divsi %x, %a : i32
  return %q : i32
}

// -----

// An assert's kernel has only the axes that it depends on.
// CHECK-LABEL: uop.kernel @rows_0
// CHECK: uop.range %{{[^ ]*}} = loop 0 : 8 {
// CHECK: uop.assert %{{.*}}, "off"
func.func @rows(%on: tensor<8xi1>, %x: tensor<8x100xf32>) -> tensor<8x100xf32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%on : tensor<8xi1>) outs(%x : tensor<8x100xf32>) {
  ^bb0(%a: i1, %b: f32):
    cf.assert %a, "off"
    linalg.yield %b : f32
  } -> tensor<8x100xf32>
  return %r : tensor<8x100xf32>
}
