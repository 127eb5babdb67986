// RUN: uop-opt %s --split-input-file --uop-order-ranges --verify-diagnostics | FileCheck %s

module attributes {uop.target = "cuda:sm_80"} {
  // Priority decides, then the id. An axis of one point goes.
  // CHECK-LABEL: @sorted
  // CHECK: uop.range %Lidx5 = loop 5 : 2, %gidx2 = global 2 : 2, %gidx4 = global 4 : 2, %widx3 = warp 3 : 2 stride 1, %lidx1 = local 1 : 2 stride 2, %uidx0 = upcast 0 : 2 {
  // CHECK-NEXT: uop.store %arg1, %arg0[%uidx0, %lidx1, %gidx4, %widx3, %gidx2, %Lidx5]
  uop.kernel @sorted(%out: memref<2x2x2x2x2x2xf32>, %x: f32) {
    uop.range %a = upcast 0 : 2, %b = local 1 : 2, %c = global 4 : 2, %d = warp 3 : 2,
              %e = global 2 : 2, %f = loop 5 : 2, %g = loop 6 : 1 {
      uop.store %x, %out[%a + %g, %b, %c, %d, %e, %f] : memref<2x2x2x2x2x2xf32>
    }
  }

  // An order that a step chose stays. Inner ops take the low thread digits.
  // CHECK-LABEL: @chosen
  // CHECK: uop.range %lidx1 = local 1 : 4 stride 32, %Lidx0 = loop 0 : 2 attributes {ordered}
  // CHECK: uop.reduce add %Gidx2 = group_reduce 2 : 32 stride 1
  uop.kernel @chosen(%out: memref<4x2xf32>, %x: f32) {
    uop.range %i = local 1 : 4, %j = loop 0 : 2 attributes {ordered} {
      %s = uop.reduce add %k = group_reduce 2 : 32 init %x : f32 {
        uop.yield %x : f32
      }
      uop.store %s, %out[%i, %j] : memref<4x2xf32>
    }
  }
}

// -----

module attributes {uop.target = "cuda:sm_80"} {
  uop.kernel @conditional(%out: memref<f32>, %x: f32, %wanted: i1) {
    scf.if %wanted {
      // expected-error @below {{needs every thread, so it cannot be under a condition}}
      %s = uop.reduce add %k = group_reduce 0 : 8 init %x : f32 {
        uop.yield %x : f32
      }
      uop.store %s, %out[] : memref<f32>
    }
  }
}
