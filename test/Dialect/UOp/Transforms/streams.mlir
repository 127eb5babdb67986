// RUN: uop-opt %s --uop-upcast | FileCheck %s

// Each row is finished before the next is begun.
// CHECK-LABEL: @rows
// CHECK: uop.store %{{.*}}, %arg0[0, 0]
// CHECK-NEXT: uop.store %{{.*}}, %arg0[0, 4]
// CHECK-NEXT: uop.store %{{.*}}, %arg0[1, 0]
// CHECK-NEXT: uop.store %{{.*}}, %arg0[1, 4]
uop.kernel @rows(%out: memref<2x8xf64> {uop.streamed}, %x: f64) {
  uop.range %half = upcast 0 : 2, %lane = upcast 1 : 4 {
    uop.store %x, %out[0, %half * 4 + %lane] : memref<2x8xf64>
    uop.store %x, %out[1, %half * 4 + %lane] : memref<2x8xf64>
  }
}

// CHECK-LABEL: @overlapping
// CHECK: uop.store %{{.*}}, %arg0[2]
// CHECK: uop.store %{{.*}}, %arg0[0]
uop.kernel @overlapping(%out: memref<8xf64> {uop.streamed}) {
  %x = arith.constant dense<1.0> : vector<4xf64>
  %y = arith.constant dense<2.0> : vector<4xf64>
  uop.store %x, %out[2] : memref<8xf64>, vector<4xf64>
  uop.store %y, %out[0] : memref<8xf64>, vector<4xf64>
}
