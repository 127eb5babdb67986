// RUN: uop-opt %s --split-input-file --uop-gpu-dims | FileCheck %s

module attributes {uop.target = "cuda:sm_80"} {
  // CHECK-LABEL: @own_indices
  // CHECK-SAME: block = array<i64: 8, 4, 1>, grid = array<i64: 7, 5, 1>
  // CHECK: uop.store %arg1, %arg0[%gidx1, %gidx0, %lidx1, %lidx0] :
  uop.kernel @own_indices(%out: memref<5x7x4x8xf32>, %x: f32) {
    uop.range %a = global 0 : 5, %b = global 1 : 7, %c = local 2 : 4, %d = local 3 : 8 {
      uop.store %x, %out[%a, %b, %c, %d] : memref<5x7x4x8xf32>
    }
  }

  // The second dimension of a grid ends at 65535.
  // CHECK-LABEL: @folded
  // CHECK-SAME: grid = array<i64: 196611, 5, 14>
  // CHECK: uop.store %arg1, %arg0[%gidx2 floordiv 7, %gidx2 mod 7, %gidx1, %gidx0 floordiv 3, %gidx0 mod 3]
  uop.kernel @folded(%out: memref<2x7x5x65537x3xi8>, %x: i8) {
    uop.range %a = global 0 : 2, %b = global 1 : 7, %c = global 2 : 5,
              %d = global 3 : 65537, %e = global 4 : 3 {
      uop.store %x, %out[%a, %b, %c, %d, %e] : memref<2x7x5x65537x3xi8>
    }
  }

  // CHECK-LABEL: @repeated
  // CHECK: %[[FIRST:.*]] = uop.gate -%lidx0 >= 0
  // CHECK: uop.store %arg2, %arg1[] if %[[FIRST]]
  uop.kernel @repeated(%out: memref<8xf32>, %once: memref<f32>, %x: f32) {
    uop.range %i = local 0 : 8 {
      uop.store %x, %out[%i] : memref<8xf32>
    }
    uop.store %x, %once[] : memref<f32>
  }
}
