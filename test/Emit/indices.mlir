// RUN: uop-translate --uop-to-source %s | FileCheck %s
// RUN: uop-run %s --check --entry=negative
// RUN: uop-run %s --check --entry=wide

// CHECK-LABEL: void uop_body_negative(
// CHECK: = uop_floordiv_int(gidx0 - {{[0-9]+}}, 3)
// CHECK: = uop_mod_int(
// CHECK: >> 2
// CHECK: = gidx0 / 5;
uop.kernel @negative(%out: memref<5x20xindex>) attributes {grid = array<i64: 20, 1, 1>} {
  %g = uop.special gidx 0
  %a = uop.index (%g - 10) floordiv 3
  uop.store %a, %out[0, %g] : memref<5x20xindex>
  %b = uop.index (%g - 10) mod 3
  uop.store %b, %out[1, %g] : memref<5x20xindex>
  %c = uop.index (%g - 10) floordiv 4
  uop.store %c, %out[2, %g] : memref<5x20xindex>
  %d = uop.index %g floordiv 5
  uop.store %d, %out[3, %g] : memref<5x20xindex>
  %e = uop.index (%g - 10) ceildiv 7
  uop.store %e, %out[4, %g] : memref<5x20xindex>
}

// A step is wide if it may overflow, even where the whole does not.
// CHECK-LABEL: void uop_body_wide(
// CHECK: = (i64)gidx0 * 1500000000;
// CHECK: = (i64)gidx0 * 400000002 % 1000000007;
// CHECK: for (i64 Lidx0 = 2147483000; Lidx0 < 2147483600; Lidx0 += 500) {
uop.kernel @wide(%out: memref<3x9xindex>) attributes {grid = array<i64: 9, 1, 1>} {
  %g = uop.special gidx 0
  %a = uop.index %g * 1500000000
  uop.store %a, %out[0, %g] : memref<3x9xindex>
  %b = uop.index %g * 400000002 mod 1000000007
  uop.store %b, %out[1, %g] : memref<3x9xindex>
  %first = arith.constant 2147483000 : index
  %end = arith.constant 2147483600 : index
  %step = arith.constant 500 : index
  scf.for %i = %first to %end step %step {
    uop.store %i, %out[2, %g] : memref<3x9xindex>
  }
}

// CHECK-LABEL: void uop_body_large_buffer(
// CHECK: data0[(i64)gidx0 * 4194304 + 5] = arg1;
uop.kernel @large_buffer(%out: memref<522x4194304xi8>, %x: i8) attributes {grid = array<i64: 522, 1, 1>} {
  %g = uop.special gidx 0
  uop.store %x, %out[%g, 5] : memref<522x4194304xi8>
}
