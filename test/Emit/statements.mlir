// RUN: uop-translate --uop-to-source %s | FileCheck %s
// RUN: uop-run %s --check --entry=swap
// RUN: uop-run %s --check --entry=branches
// RUN: uop-run %s --check --entry=load_then_store
// RUN: uop-run %s --check --entry=literals
// RUN: uop-run %s --check --entry=order

// CHECK-LABEL: void uop_body_swap(
// CHECK: u32 next0 = acc0 + acc1;
// CHECK-NEXT: acc0 = acc1;
// CHECK-NEXT: acc1 = next0;
uop.kernel @swap(%out: memref<i32>) {
  %first = arith.constant -3 : i32
  %end = arith.constant 9 : i32
  %one = arith.constant 1 : i32
  %r:2 = scf.for %i = %first to %end step %one iter_args(%a = %one, %b = %one) -> (i32, i32) : i32 {
    %sum = arith.addi %a, %b : i32
    scf.yield %b, %sum : i32, i32
  }
  uop.store %r#0, %out[] : memref<i32>
}

// CHECK-LABEL: void uop_body_branches(
// CHECK: _Alignas(64) float buf0[4];
// CHECK: float phi0;
// CHECK-NEXT: if (gidx0 >= 2 && gidx0 <= 5) {
// CHECK: } else {
// CHECK-NEXT: phi0 = -2.5f;
uop.kernel @branches(%data: memref<8xf32>) attributes {grid = array<i64: 8, 1, 1>} {
  %g = uop.special gidx 0
  %tile = uop.buffer : memref<4xf32, #uop.space<register>>
  %inside = uop.gate %g - 2 >= 0, 5 - %g >= 0
  %y = scf.if %inside -> f32 {
    %x = uop.load %data[%g] : memref<8xf32>
    %square = arith.mulf %x, %x : f32
    uop.store %square, %tile[%g - 2] : memref<4xf32, #uop.space<register>>
    %back = uop.load %tile[%g - 2] : memref<4xf32, #uop.space<register>>
    scf.yield %back : f32
  } else {
    %other = arith.constant -2.5 : f32
    scf.yield %other : f32
  }
  uop.store %y, %data[%g] : memref<8xf32>
}

// A load goes inline only as far as the next store.
// CHECK-LABEL: void uop_body_load_then_store(
// CHECK-NEXT: float alu0 = -data0[0];
// CHECK-NEXT: data0[0] = data0[1];
// CHECK-NEXT: data0[1] = alu0;
uop.kernel @load_then_store(%data: memref<2xf32>) {
  %a = uop.load %data[0] : memref<2xf32>
  %negated = arith.negf %a : f32
  %b = uop.load %data[1] : memref<2xf32>
  uop.store %b, %data[0] : memref<2xf32>
  uop.store %negated, %data[1] : memref<2xf32>
}

// CHECK-LABEL: void uop_body_literals(
// CHECK-NEXT: = 3.141592653589793;
// CHECK-NEXT: = 0x7c00;
// CHECK-NEXT: = __builtin_bit_cast(float, 0x7fc00123u);
// CHECK-NEXT: = 1e-45f;
// CHECK-NEXT: = -9223372036854775807 - 1;
uop.kernel @literals(%d: memref<f64>, %h: memref<f16>, %f: memref<2xf32>, %i: memref<index>) {
  %pi = arith.constant 3.141592653589793 : f64
  %infinity = arith.constant 0x7C00 : f16
  %nan = arith.constant 0x7FC00123 : f32
  %tiny = arith.constant 0x00000001 : f32
  %least = arith.constant -9223372036854775808 : index
  uop.store %pi, %d[] : memref<f64>
  uop.store %infinity, %h[] : memref<f16>
  uop.store %nan, %f[0] : memref<2xf32>
  uop.store %tiny, %f[1] : memref<2xf32>
  uop.store %least, %i[] : memref<index>
}

// Arithmetic stays above the loads that follow it, and a sum that is the only
// reader of its accumulator updates it in place.
// CHECK-LABEL: void uop_body_order(
// CHECK: float val0 = data0[Lidx0];
// CHECK-NEXT: acc0 = acc0 + val0 * val0;
// CHECK-NEXT: float val1 = data0[Lidx0 + 8];
// CHECK-NEXT: acc1 = acc1 + val1 * val1;
// CHECK-NEXT: }
uop.kernel @order(%in: memref<2x8xf32>, %out: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %zero = arith.constant 0.0 : f32
  %sums:2 = scf.for %i = %c0 to %c8 step %c1 iter_args(%a = %zero, %b = %zero) -> (f32, f32) {
    %x = uop.load %in[0, %i] : memref<2x8xf32>
    %xx = arith.mulf %x, %x : f32
    %nextA = arith.addf %a, %xx : f32
    %y = uop.load %in[1, %i] : memref<2x8xf32>
    %yy = arith.mulf %y, %y : f32
    %nextB = arith.addf %b, %yy : f32
    scf.yield %nextA, %nextB : f32, f32
  }
  uop.store %sums#0, %out[0] : memref<2xf32>
  uop.store %sums#1, %out[1] : memref<2xf32>
}
