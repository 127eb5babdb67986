// RUN: uop-opt %s | FileCheck %s
// RUN: uop-opt %s | uop-opt | FileCheck %s
// RUN: uop-opt %s --mlir-print-op-generic | uop-opt | FileCheck %s
// RUN: uop-opt %s --emit-bytecode | uop-opt | FileCheck %s

!shared = memref<16x24xf16, #uop.space<shared>>

// CHECK-LABEL: uop.kernel @indices
// CHECK-SAME: attributes {block = array<i64: 32, 2, 1>, grid = array<i64: 4, 1, 7>}
uop.kernel @indices() attributes {grid = array<i64: 4, 1, 7>, block = array<i64: 32, 2, 1>} {
  // CHECK-NEXT: %gidx2 = uop.special gidx 2
  %g = uop.special gidx 2
  // CHECK-NEXT: %lidx0 = uop.special lidx 0
  %l = uop.special lidx 0
  // CHECK-NEXT: %[[I:.*]] = uop.index %gidx2 * 16 + %lidx0 floordiv 4
  %i = uop.index %g * 16 + %l floordiv 4
  // CHECK-NEXT: uop.gate %[[I]] - 1 >= 0, -%[[I]] + 56 >= 0
  %inside = uop.gate %i >= 1, 56 - %i >= 0
  // CHECK-NEXT: scf.for
  // CHECK-NEXT: uop.barrier
  // CHECK-NEXT: } {uop.axis = #uop.axis<reduce 3 : 8>}
  scf.for %k = %g to %i step %l {
    uop.barrier
  } {uop.axis = #uop.axis<reduce 3 : 8>}
}

// CHECK-LABEL: uop.kernel @accesses
uop.kernel @accesses(%data: memref<8x8xf32>, %one: memref<f32>, %i: index, %on: i1) {
  %lanes = vector.broadcast %on : i1 to vector<4xi1>
  // CHECK: %[[X:.*]] = uop.load %arg1[] : memref<f32>
  %x = uop.load %one[] : memref<f32>
  // CHECK-NEXT: uop.load %arg0[%arg2 - 1, 3] if %arg3 else %[[X]] : memref<8x8xf32>
  %y = uop.load %data[%i - 1, 3] if %on else %x : memref<8x8xf32>
  // CHECK-NEXT: %[[V:.*]] = uop.load %arg0[%arg2, 4] if lanes %0 {alignment = 16 : i64} : memref<8x8xf32>, vector<4xf32>
  %v = uop.load %data[%i, 4] if lanes %lanes {alignment = 16} : memref<8x8xf32>, vector<4xf32>
  // CHECK-NEXT: uop.store %[[V]], %arg0[%arg2, %arg2] if %arg3 : memref<8x8xf32>, vector<4xf32>
  uop.store %v, %data[%i, %i] if %on : memref<8x8xf32>, vector<4xf32>
  // CHECK-NEXT: uop.buffer : memref<4xf32, #uop.space<register>>
  %own = uop.buffer : memref<4xf32, #uop.space<register>>
}

// CHECK-LABEL: uop.kernel @warps
uop.kernel @warps(%in: memref<16x16xf16>, %i: index, %on: i1, %x: f32, %mask: i32) {
  // CHECK-NEXT: %[[TILE:.*]] = uop.buffer
  %tile = uop.buffer : !shared
  // CHECK-NEXT: uop.copy_async 8 from %arg0[%arg1, 8] to %[[TILE]][%arg1, 16] if %arg2 : memref<16x16xf16>, memref<16x24xf16, #uop.space<shared>>
  uop.copy_async 8 from %in[%i, 8] to %tile[%i, 16] if %on : memref<16x16xf16>, !shared
  // CHECK-NEXT: uop.commit
  uop.commit
  // CHECK-NEXT: uop.wait 1
  uop.wait 1
  // CHECK-NEXT: %[[A:.*]] = uop.load_matrix %[[TILE]][%arg1 mod 16, 0] : memref<16x24xf16, #uop.space<shared>>, vector<8xf16>
  %a = uop.load_matrix %tile[%i mod 16, 0] : !shared, vector<8xf16>
  // CHECK-NEXT: %[[B:.*]] = uop.load_matrix transpose %[[TILE]][%arg1, 8] : memref<16x24xf16, #uop.space<shared>>, vector<4xf16>
  %b = uop.load_matrix transpose %tile[%i, 8] : !shared, vector<4xf16>
  // CHECK-NEXT: uop.shuffle xor %arg3, %arg4 : f32
  %other = uop.shuffle xor %x, %mask : f32
  %c = vector.broadcast %other : f32 to vector<4xf32>
  // CHECK: uop.wmma "mma_m16n8k16_f16_f32" %[[A]], %[[B]], %{{.*}} : vector<8xf16>, vector<4xf16>, vector<4xf32>
  %d = uop.wmma "mma_m16n8k16_f16_f32" %a, %b, %c : vector<8xf16>, vector<4xf16>, vector<4xf32>
}
