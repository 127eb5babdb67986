// RUN: uop-opt %s --split-input-file --uop-tensor-cores | FileCheck %s

module attributes {uop.target = "cuda:sm_80"} {
  // CHECK-LABEL: @transposed
  // CHECK: %[[A:.*]] = uop.stage shared {{.*}} -> !uop.tile<32x16xbf16>
  // CHECK: %[[B:.*]] = uop.stage shared {{.*}} -> !uop.tile<8x16xbf16>
  // CHECK: %[[C:.*]] = uop.stage register %{{.*}} = local {{[0-9]+}} : 2 stride 32, %{{.*}} = warp {{[0-9]+}} : 4 stride 1, %{{.*}} = warp {{[0-9]+}} : 8 stride 4,
  // CHECK: %[[D:.*]] = uop.dot "mma_m16n8k16_bf16_f32" %[[A]], %[[B]], %[[C]] {transpose_b, warps = array<i64: 2, 1>}
  // The epilogue runs where the results are, and stores neighbours together.
  // CHECK: uop.range %[[W:.*]] = local {{.*}} stride 32, %[[T:.*]] = warp {{.*}} stride 1, %[[G:.*]] = warp {{.*}} stride 4, %[[H:.*]] = thread {{.*}} : 2, %[[U:.*]] = upcast {{.*}} : 2 {
  // CHECK:   uop.load %[[D]][%[[W]] * 16 + %[[G]] + %[[H]] * 8, %[[T]] * 2 + %[[U]]]
  uop.kernel @transposed(%c: memref<32x8xf32>, %a: memref<32x16xbf16> {uop.readonly},
                         %b: memref<8x16xbf16> {uop.readonly}) {
    %zero = arith.constant 0.0 : f32
    uop.range %i = loop 0 : 32, %j = loop 1 : 8 {
      %s = uop.reduce add %k = reduce 2 : 16 init %zero : f32 attributes {warps = array<i64: 2, 1>} {
        %x = uop.load %a[%i, %k] : memref<32x16xbf16>
        %y = uop.load %b[%j, %k] : memref<8x16xbf16>
        %wide_x = arith.extf %x : bf16 to f32
        %wide_y = arith.extf %y : bf16 to f32
        %p = arith.mulf %wide_y, %wide_x : f32
        uop.yield %p : f32
      }
      uop.store %s, %c[%i, %j] : memref<32x8xf32>
    }
  }
}
