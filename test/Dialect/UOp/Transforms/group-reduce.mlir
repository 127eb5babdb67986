// RUN: uop-opt %s --split-input-file --uop-group-reduce | FileCheck %s

module attributes {uop.target = "cuda:sm_80"} {
  // CHECK-LABEL: @two_warps
  // CHECK: %[[PARTS:.*]] = uop.buffer : memref<64xf32, #uop.space<shared>>
  // CHECK: uop.reduce add %Ridx0 = reduce 0 : 4 init
  // CHECK-COUNT-5: uop.shuffle xor
  // CHECK: uop.store %{{.*}}, %[[PARTS]][%lidx0]
  // CHECK-NEXT: uop.barrier
  // CHECK: %[[ALL:.*]] = uop.reduce add %{{.*}} = thread 1 : 2
  // The initial value counts once.
  // CHECK: arith.addf %arg2, %[[ALL]]
  uop.kernel @two_warps(%out: memref<f32>, %in: memref<4x64xf32>, %start: f32) {
    %s = uop.reduce add %k = reduce 0 : 4, %g = group_reduce 1 : 64 init %start : f32 {
      %x = uop.load %in[%k, %g] : memref<4x64xf32>
      uop.yield %x : f32
    }
    uop.store %s, %out[] : memref<f32>
  }

  // Slower threads may still be reading the parts of the last iteration.
  // CHECK-LABEL: @repeated
  // CHECK: uop.barrier
  // CHECK-NEXT: uop.store
  // CHECK-NEXT: uop.barrier
  uop.kernel @repeated(%out: memref<4xf32>, %in: memref<4x64xf32>, %start: f32) {
    uop.range %i = loop 0 : 4 {
      %s = uop.reduce add %g = group_reduce 1 : 64 init %start : f32 {
        %x = uop.load %in[%i, %g] : memref<4x64xf32>
        uop.yield %x : f32
      }
      uop.store %s, %out[%i] : memref<4xf32>
    }
  }

  // CHECK-LABEL: @part_of_a_warp
  // CHECK-NOT: uop.shuffle
  // CHECK: uop.reduce maxsi %{{.*}} = thread 0 : 7
  uop.kernel @part_of_a_warp(%out: memref<i32>, %in: memref<7xi32>, %start: i32) {
    %s = uop.reduce maxsi %g = group_reduce 0 : 7 init %start : i32 {
      %x = uop.load %in[%g] : memref<7xi32>
      uop.yield %x : i32
    }
    uop.store %s, %out[] : memref<i32>
  }
}
