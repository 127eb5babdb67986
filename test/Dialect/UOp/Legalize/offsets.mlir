// RUN: uop-opt %s --uop-legalize | FileCheck %s
// RUN: uop-opt %s --uop-legalize --uop-legalize | FileCheck %s
// RUN: uop-run %s --entry=unrolled --check
// RUN: uop-run %s --entry=ragged_rows --check
// RUN: uop-run %s --entry=past_the_row --check

// Accesses that differ by a constant share an index, and each part of that is
// computed in the outermost loop that can.
// CHECK-LABEL: uop.kernel @unrolled
// CHECK: %[[FLAT:.*]] = memref.reinterpret_cast %arg0 {{.*}} to memref<512xf32>
// CHECK: scf.for %[[I:.*]] =
// CHECK: %[[ROW:.*]] = uop.index %[[I]] * 128
// CHECK: scf.for %[[J:.*]] =
// CHECK-NEXT: %[[AT:.*]] = uop.index %[[ROW]] + %[[J]]
// CHECK-NEXT: uop.load %[[FLAT]][%[[AT]]]
// CHECK-NEXT: uop.load %[[FLAT]][%[[AT]] + 64]
uop.kernel @unrolled(%in: memref<8x64xf32>, %out: memref<4x64xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c64 = arith.constant 64 : index
  scf.for %i = %c0 to %c4 step %c1 {
    scf.for %j = %c0 to %c64 step %c1 {
      %a = uop.load %in[%i * 2, %j] : memref<8x64xf32>
      %b = uop.load %in[%i * 2 + 1, %j] : memref<8x64xf32>
      %sum = arith.addf %a, %b : f32
      uop.store %sum, %out[%i, %j] : memref<4x64xf32>
    }
  }
}

// The row is clamped once, outside the loop along it.
// CHECK-LABEL: uop.kernel @ragged_rows
// CHECK: arith.minsi %{{.*}}, %c6
// CHECK: scf.for
// CHECK-NEXT: uop.index
// CHECK-NEXT: uop.load %{{[^ ]*}} : memref<35xf32>
uop.kernel @ragged_rows(%in: memref<7x5xf32> {uop.readonly}, %out: memref<7x5xf32>) attributes {grid = array<i64: 3, 1, 1>} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %g = uop.special gidx 0
  %inside = uop.gate 4 - %g * 3 >= 0
  scf.for %j = %c0 to %c5 step %c1 {
    %x = uop.load %in[%g * 3 + 2, %j] if %inside : memref<7x5xf32>
    uop.store %x, %out[%g * 3 + 2, %j] if %inside : memref<7x5xf32>
  }
}

// A coordinate may pass its dimension while the gate is on, so here only the
// whole offset can be clamped.
// CHECK-LABEL: uop.kernel @past_the_row
// CHECK: arith.minsi %{{.*}}, %c34
uop.kernel @past_the_row(%in: memref<7x5xf32> {uop.readonly}, %out: memref<40xf32>) attributes {grid = array<i64: 40, 1, 1>} {
  %g = uop.special gidx 0
  %inside = uop.gate 34 - %g >= 0
  %x = uop.load %in[0, %g] if %inside : memref<7x5xf32>
  uop.store %x, %out[%g] if %inside : memref<40xf32>
}

// An index that may be too low is clamped as well.
// CHECK-LABEL: uop.kernel @before_the_start
// CHECK: arith.maxsi %{{.*}}, %c0
// CHECK: uop.load %{{[^ ]*}} : memref<7xf32>
uop.kernel @before_the_start(%in: memref<7xf32> {uop.readonly}, %out: memref<7xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  scf.for %i = %c0 to %c7 step %c1 {
    %inside = uop.gate %i >= 1
    %x = uop.load %in[%i - 1] if %inside : memref<7xf32>
    uop.store %x, %out[%i] if %inside : memref<7xf32>
  }
}
