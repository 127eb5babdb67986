// RUN: uop-opt %s --sccp --cse --loop-invariant-code-motion --canonicalize | FileCheck %s

// A reduce's result is not the term that it yields.
// CHECK-LABEL: @sum_of_ones
uop.kernel @sum_of_ones(%out: memref<i32>) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  // CHECK: %[[SUM:.*]] = uop.reduce add
  %sum = uop.reduce add %k = reduce 0 : 8 init %zero : i32 {
    uop.yield %one : i32
  }
  // CHECK: uop.store %[[SUM]]
  uop.store %sum, %out[] : memref<i32>
}

// A range that ignores its index still runs for each value of it.
// CHECK-LABEL: @only_immutable_loads_are_hoisted
uop.kernel @only_immutable_loads_are_hoisted(%step: memref<f32> {uop.readonly},
                                             %total: memref<f32>) {
  // CHECK-NEXT: uop.load %arg0[]
  // CHECK-NEXT: uop.range %Lidx0 = loop 0 : 8 {
  // CHECK-NEXT: uop.load %arg1[]
  uop.range %i = loop 0 : 8 {
    %x = uop.load %step[] : memref<f32>
    %old = uop.load %total[] : memref<f32>
    %new = arith.addf %old, %x : f32
    uop.store %new, %total[] : memref<f32>
  }
}
