// RUN: uop-opt %s --split-input-file --uop-unroll | FileCheck %s

// CHECK-LABEL: @in_order
// CHECK: uop.range %Ridx0 = reduce 0 : 4 carry(%[[ACC:.*]] = %arg2)
// CHECK:   %[[A:.*]] = uop.load %arg1[%Ridx0, 0]
// CHECK:   %[[B:.*]] = uop.load %arg1[%Ridx0, 1]
// CHECK:   %[[C:.*]] = arith.divf %[[ACC]], %[[A]]
// CHECK:   %[[D:.*]] = arith.divf %[[C]], %[[B]]
// CHECK:   uop.yield %[[D]]
uop.kernel @in_order(%out: memref<f32>, %in: memref<4x2xf32>, %start: f32) {
  %s = uop.reduce %k = reduce 0 : 4, %r = unroll 1 : 2 init %start : f32 {
    %x = uop.load %in[%k, %r] : memref<4x2xf32>
    uop.yield %x : f32
  } combine {
  ^bb0(%acc: f32, %term: f32):
    %next = arith.divf %acc, %term : f32
    uop.yield %next : f32
  }
  uop.store %s, %out[] : memref<f32>
}

// -----

// CHECK-LABEL: @outer_axis
// CHECK: uop.range %Lidx1 = loop 1 : 5 {
// CHECK-NEXT: uop.store %arg1, %arg0[0, %Lidx1]
// CHECK: uop.range %Lidx1 = loop 1 : 5 {
// CHECK-NEXT: uop.store %arg1, %arg0[1, %Lidx1]
uop.kernel @outer_axis(%out: memref<2x5xf32>, %x: f32) {
  uop.range %r = unroll 0 : 2, %i = loop 1 : 5 {
    uop.store %x, %out[%r, %i] : memref<2x5xf32>
  }
}
