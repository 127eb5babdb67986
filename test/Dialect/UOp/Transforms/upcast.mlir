// RUN: uop-opt %s --split-input-file --uop-upcast | FileCheck %s

// The last axis becomes lanes. The other becomes copies in one loop.
// CHECK-LABEL: @register_tile
// CHECK: %[[SUMS:.*]]:2 = uop.reduce add, add %Ridx2 = reduce 2 : 9 {{.*}} : vector<4xf32>, vector<4xf32> {
// CHECK:   uop.load %arg2[%Ridx2, 0] : memref<9x4xf32>, vector<4xf32>
// CHECK:   uop.load %arg1[0, %Ridx2] : memref<2x9xf32>
// CHECK:   uop.load %arg1[1, %Ridx2] : memref<2x9xf32>
// CHECK-NOT: uop.load
// CHECK: uop.store %[[SUMS]]#0, %arg0[0, 0] : memref<2x4xf32>, vector<4xf32>
// CHECK: uop.store %[[SUMS]]#1, %arg0[1, 0] : memref<2x4xf32>, vector<4xf32>
uop.kernel @register_tile(%c: memref<2x4xf32>, %a: memref<2x9xf32>, %b: memref<9x4xf32>) {
  %zero = arith.constant 0.0 : f32
  uop.range %i = upcast 0 : 2, %j = upcast 1 : 4 {
    %s = uop.reduce add %k = reduce 2 : 9 init %zero : f32 {
      %x = uop.load %a[%i, %k] : memref<2x9xf32>
      %y = uop.load %b[%k, %j] : memref<9x4xf32>
      %p = arith.mulf %x, %y : f32
      uop.yield %p : f32
    }
    uop.store %s, %c[%i, %j] : memref<2x4xf32>
  }
}

// -----

// CHECK-LABEL: @lanes_of_a_reduce
// CHECK: %[[LANES:.*]] = uop.reduce add %Ridx0 = reduce 0 : 3 {{.*}} : vector<4xi32> {
// CHECK:   %[[MASK:.*]] = arith.cmpi sge, {{.*}} : vector<4xi32>
// CHECK:   uop.load %arg1[%Ridx0 * 4] if lanes %[[MASK]] else
// CHECK: vector.reduction <add>, %[[LANES]]
uop.kernel @lanes_of_a_reduce(%out: memref<i32>, %in: memref<10xi32>) {
  %zero = arith.constant 0 : i32
  %s = uop.reduce add %k = reduce 0 : 3, %u = upcast 1 : 4 init %zero : i32 {
    %inside = uop.gate 9 - %k * 4 - %u >= 0
    %x = uop.load %in[%k * 4 + %u] if %inside else %zero : memref<10xi32>
    uop.yield %x : i32
  }
  uop.store %s, %out[] : memref<i32>
}

// -----

// CHECK-LABEL: @strided
// CHECK: %[[A:.*]] = uop.load %arg1[0] : memref<4xf32>
// CHECK: %[[B:.*]] = uop.load %arg1[3] : memref<4xf32>
// CHECK: vector.from_elements %[[A]], %[[B]]
uop.kernel @strided(%out: memref<2xf32>, %in: memref<4xf32>) {
  uop.range %u = upcast 0 : 2 {
    %x = uop.load %in[%u * 3] : memref<4xf32>
    uop.store %x, %out[%u] : memref<2xf32>
  }
}

// -----

// CHECK-LABEL: @transposed
// CHECK-COUNT-4: uop.load %arg1[{{[0-3]}}, 0] : memref<4x4xf32>, vector<4xf32>
// CHECK: vector.shuffle %{{.*}} [0, 1, 4, 5]
// CHECK: %[[COLUMN:.*]] = vector.shuffle %{{.*}} [0, 2, 4, 6]
// CHECK-NEXT: uop.store %[[COLUMN]], %arg0[0, 0]
uop.kernel @transposed(%out: memref<4x4xf32>, %in: memref<4x4xf32> {uop.readonly}) {
  uop.range %i = upcast 0 : 4, %j = upcast 1 : 4 {
    %x = uop.load %in[%j, %i] : memref<4x4xf32>
    uop.store %x, %out[%i, %j] : memref<4x4xf32>
  }
}
