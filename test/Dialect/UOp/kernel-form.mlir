// RUN: uop-opt %s | FileCheck %s
// RUN: uop-opt %s | uop-opt | FileCheck %s
// RUN: uop-opt %s --mlir-print-op-generic | uop-opt | FileCheck %s
// RUN: uop-opt %s --emit-bytecode | uop-opt | FileCheck %s

// CHECK-LABEL: uop.kernel @axes(%arg0: memref<64xf32> {uop.readonly}, %arg1: memref<64xf32>)
// CHECK-SAME: attributes {block = array<i64: 64, 1, 1>, tf32}
uop.kernel @axes(%in: memref<64xf32> {uop.readonly}, %out: memref<64xf32>)
    attributes {block = array<i64: 64, 1, 1>, tf32} {
  // CHECK-NEXT: uop.range %gidx0 = global 0 : 2, %widx1 = warp 1 : 32 stride 1, %lidx2 = local 2 : 2 stride 32 {
  uop.range %g = global 0 : 2, %w = warp 1 : 32 stride 1, %l = local 2 : 2 stride 32 {
    // CHECK-NEXT: uop.range %Lidx3 = loop 3 : 5, %uidx4 = upcast 4 : 4, %tidx5 = thread 5 : 2, %idx6 = placeholder 6 : 3 attributes {ordered} {
    uop.range %i = loop 3 : 5, %u = upcast 4 : 4, %t = thread 5 : 2, %p = placeholder 6 : 3 attributes {ordered} {
      // CHECK-NEXT: %[[X:.*]] = uop.load %arg0[%lidx2 * 32 + %widx1] : memref<64xf32>
      %x = uop.load %in[%l * 32 + %w] : memref<64xf32>
      // CHECK-NEXT: uop.store %[[X]], %arg1[(%gidx0 + %Lidx3) mod 4] : memref<64xf32>
      uop.store %x, %out[(%g + %i) mod 4] : memref<64xf32>
    }
  }
}

// CHECK-LABEL: uop.kernel @reductions
uop.kernel @reductions(%x: f32, %n: i32) {
  // CHECK-NEXT: uop.reduce add, maxsi %Gidx0 = group_reduce 0 : 32, %Ridx1 = reduce 1 : 8, %ridx2 = unroll 2 : 4 init %arg0, %arg1 : f32, i32 {
  // CHECK-NEXT: uop.yield %arg0, %arg1 : f32, i32
  %named:2 = uop.reduce add, maxsi %g = group_reduce 0 : 32, %k = reduce 1 : 8, %r = unroll 2 : 4 init %x, %n : f32, i32 {
    uop.yield %x, %n : f32, i32
  }
  // CHECK: uop.reduce %Ridx3 = reduce 3 : 8 init %arg0 : f32 {
  // CHECK-NEXT: uop.yield %arg1 : i32
  // CHECK-NEXT: } combine {
  // CHECK-NEXT: ^bb0(%[[ACC:.*]]: f32, %{{.*}}: i32):
  // CHECK-NEXT: uop.yield %[[ACC]] : f32
  %ordered = uop.reduce %k = reduce 3 : 8 init %x : f32 {
    uop.yield %n : i32
  } combine {
  ^bb0(%acc: f32, %term: i32):
    uop.yield %acc : f32
  }
  // CHECK: uop.reduce add %Ridx4 = reduce 4 : 16 init %arg0 : f32 attributes {warps = array<i64: 2, 4>} {
  %marked = uop.reduce add %k = reduce 4 : 16 init %x : f32 attributes {warps = array<i64: 2, 4>} {
    uop.yield %x : f32
  }
}

// CHECK-LABEL: uop.kernel @tiles
uop.kernel @tiles(%h: f16, %x: f32, %slot: index) {
  // CHECK-NEXT: %[[A:.*]] = uop.stage shared %idx0 = placeholder 0 : 16, %idx1 = placeholder 1 : 16 -> !uop.tile<16x16xf16> {
  %a = uop.stage shared %i = placeholder 0 : 16, %k = placeholder 1 : 16 -> !uop.tile<16x16xf16> {
    uop.yield %h : f16
  }
  // CHECK: %[[C:.*]] = uop.stage register %widx2 = warp 2 : 32, %tidx3 = thread 3 : 4 at [%widx2 floordiv 2, (%widx2 mod 2) * 4 + %tidx3] -> !uop.tile<16x8xf32> {
  %c = uop.stage register %w = warp 2 : 32, %t = thread 3 : 4 at [%w floordiv 2, %w mod 2 * 4 + %t] -> !uop.tile<16x8xf32> {
    uop.yield %x : f32
  }
  // CHECK: %[[RING:.*]] = uop.buffer : memref<3x8x24xf16, #uop.space<shared>>
  %ring = uop.buffer : memref<3x8x24xf16, #uop.space<shared>>
  // CHECK-NEXT: uop.range %Ridx4 = reduce 4 : 6 carry(%[[ACC:.*]] = %[[C]]) -> !uop.tile<16x8xf32> attributes {depth = 3 : i64} {
  %d = uop.range %k = reduce 4 : 6 carry(%acc = %c) -> !uop.tile<16x8xf32> attributes {depth = 3} {
    // CHECK-NEXT: %[[B:.*]] = uop.view %[[RING]][%arg2] : memref<3x8x24xf16, #uop.space<shared>> -> !uop.tile<8x16xf16>
    %b = uop.view %ring[%slot] : memref<3x8x24xf16, #uop.space<shared>> -> !uop.tile<8x16xf16>
    // CHECK-NEXT: %[[D:.*]] = uop.dot "mma_m16n8k16_f16_f32" %[[A]], %[[B]], %[[ACC]] {transpose_b, warps = array<i64: 1, 1>} : !uop.tile<16x16xf16>, !uop.tile<8x16xf16>, !uop.tile<16x8xf32>
    %next = uop.dot "mma_m16n8k16_f16_f32" %a, %b, %acc {transpose_b, warps = array<i64: 1, 1>}
        : !uop.tile<16x16xf16>, !uop.tile<8x16xf16>, !uop.tile<16x8xf32>
    // CHECK-NEXT: uop.yield %[[D]] : !uop.tile<16x8xf32>
    uop.yield %next : !uop.tile<16x8xf32>
  }
  // CHECK: uop.load %{{.*}}[15, %arg2] : !uop.tile<16x8xf32>
  %last = uop.load %d[15, %slot] : !uop.tile<16x8xf32>
}

// CHECK-LABEL: uop.kernel @steps
// CHECK-SAME: #uop.schedule<split(0 by 16 into upcast 5), split(1 by 4 into unroll), merge(0, 1), assign(0 to global), pad(0 to 32), reorder(1, 0),
// CHECK-SAME: stage(1 at 4 in shared), stage(1 in global), tensor_core(5 warps 2 by 4), pipeline(2 depth 3), split_reduce(1 into 64 as 7), split_reduce(1 into 2)>
uop.kernel @steps() attributes {schedule = #uop.schedule<
    split(0 by 16 into upcast 5), split(1 by 4 into unroll), merge(0, 1),
    assign(0 to global), pad(0 to 32), reorder(1, 0), stage(1 at 4 in shared),
    stage(1 in global), tensor_core(5 warps 2 by 4), pipeline(2 depth 3),
    split_reduce(1 into 64 as 7), split_reduce(1 into 2)>} {
  uop.barrier
}

// CHECK-LABEL: func.func @host(%arg0: memref<64xf32>, %arg1: memref<64xf32> {uop.result})
func.func @host(%in: memref<64xf32>, %out: memref<64xf32> {uop.result}) {
  // CHECK-NEXT: uop.launch @axes(%arg0, %arg1) : memref<64xf32>, memref<64xf32>
  uop.launch @axes(%in, %out) : memref<64xf32>, memref<64xf32>
  // CHECK-NEXT: uop.launch @steps(){{$}}
  uop.launch @steps()
  return
}

uop.kernel @store_scalar(%x: f32, %unused: f32, %out: memref<f32>) {
  uop.store %x, %out[] : memref<f32>
}

// CHECK-LABEL: func.func @one_scalar_twice
func.func @one_scalar_twice(%x: f32, %out: memref<f32>) {
  // CHECK-NEXT: uop.launch @store_scalar(%arg0, %arg0, %arg1)
  uop.launch @store_scalar(%x, %x, %out) : f32, f32, memref<f32>
  return
}
