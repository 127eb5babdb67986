// RUN: uop-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @digits_come_apart
uop.kernel @digits_come_apart(%out: memref<4x128xf32>, %x: f32) {
  uop.range %a = loop 0 : 4, %b = loop 1 : 128 {
    %flat = uop.index %a * 128 + %b
    // CHECK: uop.store %arg1, %arg0[%Lidx0, %Lidx1]
    uop.store %x, %out[%flat floordiv 128, %flat mod 128] : memref<4x128xf32>
  }
}

// CHECK-LABEL: @digits_join
uop.kernel @digits_join(%out: memref<60xf32>, %x: f32) {
  uop.range %i = loop 0 : 60 {
    %row = uop.index %i floordiv 6
    %column = uop.index %i mod 6
    // CHECK: uop.store %arg1, %arg0[%Lidx0]
    uop.store %x, %out[%row * 6 + %column] : memref<60xf32>
  }
}

// Signed division is floordiv only where nothing is negative.
// CHECK-LABEL: @arith_is_absorbed
uop.kernel @arith_is_absorbed(%out: memref<8x8xf32>, %x: f32) {
  %two = arith.constant 2 : index
  uop.range %i = loop 0 : 8 {
    %half = arith.divsi %i, %two : index
    %less = arith.subi %i, %two : index
    // CHECK: %[[KEPT:.*]] = arith.divsi
    %kept = arith.divsi %less, %two : index
    // CHECK: uop.store %arg1, %arg0[%Lidx0 floordiv 2, %[[KEPT]] + 1]
    uop.store %x, %out[%half, %kept + 1] : memref<8x8xf32>
  }
}

// CHECK-LABEL: @indices_fold
uop.kernel @indices_fold(%out: memref<2xindex>) {
  // CHECK-NEXT: %[[THREE:.*]] = arith.constant 3 : index
  uop.range %i = loop 0 : 4 {
    %constant = uop.index (%i + 12) floordiv 4
    %same = uop.index %i mod 8
    // CHECK: uop.store %[[THREE]], %arg0[0]
    uop.store %constant, %out[0] : memref<2xindex>
    // CHECK-NEXT: uop.store %Lidx0, %arg0[1]
    uop.store %same, %out[1] : memref<2xindex>
  }
}

// CHECK-LABEL: @gates
uop.kernel @gates(%data: memref<64xf32>, %fill: f32) {
  // CHECK-NEXT: %[[ZERO:.*]] = arith.constant 0.0
  // CHECK-NEXT: uop.range
  uop.range %i = loop 0 : 16, %u = upcast 1 : 4 {
    %always = uop.gate %i >= 0, 15 - %i >= 0
    %never = uop.gate %i >= 16
    // CHECK-NEXT: %[[SOME:.*]] = uop.gate -%Lidx0 + 12 >= 0{{$}}
    %some = uop.gate %u >= 0, 51 - %i * 4 - %u >= 0, 14 - %i >= 0
    // CHECK-NEXT: %[[X:.*]] = uop.load %arg0[%Lidx0] : memref
    %x = uop.load %data[%i] if %always else %fill : memref<64xf32>
    %y = uop.load %data[%i] if %never else %fill : memref<64xf32>
    %z = uop.load %data[%i] if %never : memref<64xf32>
    // CHECK-NEXT: uop.store %[[X]], %arg0[0] : memref
    uop.store %x, %data[0] if %always : memref<64xf32>
    uop.store %x, %data[1] if %never : memref<64xf32>
    // CHECK-NEXT: uop.store %arg1, %arg0[2] if %[[SOME]]
    uop.store %y, %data[2] if %some : memref<64xf32>
    // CHECK-NEXT: uop.store %[[ZERO]], %arg0[3]
    uop.store %z, %data[3] : memref<64xf32>
  }
}

// CHECK-LABEL: @hardware_indices_have_bounds
uop.kernel @hardware_indices_have_bounds(%in: memref<32x8xf16>)
    attributes {block = array<i64: 32, 1, 1>} {
  %tile = uop.buffer : memref<32x8xf16, #uop.space<shared>>
  %t = uop.special lidx 0
  %always = uop.gate 31 - %t >= 0
  // CHECK: uop.copy_async 8 from %arg0[%lidx0, 0] to %{{.*}}[%lidx0, 0] :
  uop.copy_async 8 from %in[%t mod 32, 0] to %tile[%t, %t floordiv 32] if %always
      : memref<32x8xf16>, memref<32x8xf16, #uop.space<shared>>
  // CHECK-NEXT: uop.load_matrix %{{.*}}[%lidx0, 0]
  %v = uop.load_matrix %tile[%t mod 64, 0] : memref<32x8xf16, #uop.space<shared>>, vector<8xf16>
}

// CHECK-LABEL: @unused_results_go
uop.kernel @unused_results_go(%out: memref<2xf32>, %x: f32, %n: i32) {
  // CHECK-NEXT: uop.reduce mul %Ridx0 = reduce 0 : 4 init %arg1 : f32 {
  %r:2 = uop.reduce add, mul %k = reduce 0 : 4 init %n, %x : i32, f32 {
    uop.yield %n, %x : i32, f32
  }
  // CHECK: uop.stage shared %Lidx1 = loop 1 : 4 -> !uop.tile<4xf32> {
  %t:2 = uop.stage shared %i = loop 1 : 4 -> (!uop.tile<4xi32>, !uop.tile<4xf32>) {
    uop.yield %n, %r#1 : i32, f32
  }
  %y = uop.load %t#1[0] : !uop.tile<4xf32>
  uop.store %y, %out[0] : memref<2xf32>
}

// The place of the greatest element depends on its value, but not on a count.
// CHECK-LABEL: @needed_accumulators_stay
uop.kernel @needed_accumulators_stay(%in: memref<4xf32>, %out: memref<index>,
                                     %low: f32, %first: index, %n: i32) {
  // CHECK-NEXT: uop.reduce %Ridx0 = reduce 0 : 4 init %arg2, %arg3 : f32, index {
  // CHECK-NOT: arith.addi
  %r:3 = uop.reduce %k = reduce 0 : 4 init %low, %first, %n : f32, index, i32 {
    %x = uop.load %in[%k] : memref<4xf32>
    uop.yield %x, %k : f32, index
  } combine {
  ^bb0(%best: f32, %place: index, %count: i32, %x: f32, %k: index):
    %better = arith.cmpf ogt, %x, %best : f32
    %next = arith.maximumf %x, %best : f32
    %at = arith.select %better, %k, %place : index
    %more = arith.addi %count, %n : i32
    uop.yield %next, %at, %more : f32, index, i32
  }
  // CHECK: uop.store
  uop.store %r#1, %out[] : memref<index>
}
