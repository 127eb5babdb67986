// RUN: uop-opt %s --uop-legalize | FileCheck %s
// RUN: uop-run %s --device=interp --check --entry=widest
// RUN: uop-run %s --device=interp --check --entry=misaligned
// RUN: uop-run %s --device=interp --check --entry=lane_gates
// RUN: uop-run %s --device=interp --check --entry=reduction

module attributes {uop.target = "cuda:sm_90"} {

// CHECK-LABEL: uop.kernel @widest
// CHECK-COUNT-2: uop.load {{.*}} vector<4xf32>
// CHECK-COUNT-8: arith.negf %{{.*}} : f32
// CHECK-COUNT-2: uop.store {{.*}} vector<4xf32>
uop.kernel @widest(%data: memref<4x8xf32>) attributes {block = array<i64: 4, 1, 1>} {
  %l = uop.special lidx 0
  %x = uop.load %data[%l, 0] : memref<4x8xf32>, vector<8xf32>
  %y = arith.negf %x : vector<8xf32>
  uop.store %y, %data[%l, 0] : memref<4x8xf32>, vector<8xf32>
}

// CHECK-LABEL: uop.kernel @misaligned
// CHECK: uop.load %{{.*}} + 1] : memref<64xf32>{{$}}
// CHECK: uop.load %{{.*}} + 2] {{.*}} vector<2xf32>
// CHECK: uop.load %{{.*}} + 4] {{.*}} vector<4xf32>
// CHECK-COUNT-7: uop.store {{.*}} : memref<28xf32>{{$}}
uop.kernel @misaligned(%in: memref<64xf32>, %out: memref<28xf32>) attributes {block = array<i64: 4, 1, 1>} {
  %l = uop.special lidx 0
  %x = uop.load %in[%l * 8 + 1] : memref<64xf32>, vector<7xf32>
  uop.store %x, %out[%l * 7] : memref<28xf32>, vector<7xf32>
}

// CHECK-LABEL: uop.kernel @promised
// CHECK: uop.load {{.*}} vector<4xf16>
// CHECK: uop.load {{.*}} vector<4xf16>
// CHECK: uop.store {{.*}} vector<8xf16>
uop.kernel @promised(%in: memref<64xf16>, %out: memref<8xf16>, %at: index) {
  %x = uop.load %in[%at] {alignment = 8} : memref<64xf16>, vector<8xf16>
  uop.store %x, %out[0] : memref<8xf16>, vector<8xf16>
}

// CHECK-LABEL: uop.kernel @lane_gates
// CHECK-COUNT-4: uop.load {{.*}} if {{.*}} else {{.*}} : memref<14xf32>{{$}}
// CHECK: uop.store {{.*}} vector<4xf32>
uop.kernel @lane_gates(%in: memref<14xf32>, %out: memref<16xf32>) attributes {block = array<i64: 4, 1, 1>} {
  %l = uop.special lidx 0
  %left = uop.index 14 - %l * 4
  %lefts = vector.broadcast %left : index to vector<4xindex>
  %lanes = vector.step : vector<4xindex>
  %inside = arith.cmpi slt, %lanes, %lefts : vector<4xindex>
  %fill = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : vector<4xf32>
  %x = uop.load %in[%l * 4] if lanes %inside else %fill : memref<14xf32>, vector<4xf32>
  uop.store %x, %out[%l * 4] : memref<16xf32>, vector<4xf32>
}

// CHECK-LABEL: uop.kernel @reduction
// CHECK-COUNT-6: arith.addi %{{.*}} : i32
// CHECK-NOT: arith.addi
uop.kernel @reduction(%in: memref<7xi32>, %out: memref<i32>) {
  %x = uop.load %in[0] : memref<7xi32>, vector<7xi32>
  %sum = vector.reduction <add>, %x : vector<7xi32> into i32
  uop.store %sum, %out[] : memref<i32>
}

}
