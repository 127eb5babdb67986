// RUN: uop-translate --uop-to-source %s | FileCheck %s

// CHECK-DAG: max.NaN.f32
// CHECK-DAG: ex2.approx.ftz.f32
// CHECK-DAG: rcp.approx.f32
// CHECK-DAG: cvt.rna.tf32.f32
// CHECK-DAG: mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9},
// CHECK-DAG: mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e4m3.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9},
// CHECK-DAG: mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%0, %1}, {%2, %3}, {%4}, {%0, %1};
module attributes {uop.target = "cuda:sm_90"} {

// CHECK-LABEL: __launch_bounds__(256) wide_accesses(
// CHECK-NEXT: int gidx0 = blockIdx.x;
// CHECK-NEXT: int lidx0 = threadIdx.x;
// CHECK: bf16x8 val0 = gate0 ? *(const bf16x8 *)(data0 + [[AT:idx[0-9]+]]) : bf16x8{};
// CHECK-COUNT-4: uop_to_bf16x2(
// CHECK: if (gate0) *(bf16x8 *)(data1 + [[AT]]) =
uop.kernel @wide_accesses(%in: memref<4000xbf16>, %out: memref<4000xbf16>)
    attributes {grid = array<i64: 2, 1, 1>, block = array<i64: 256, 1, 1>} {
  %g = uop.special gidx 0
  %l = uop.special lidx 0
  %inside = uop.gate 499 - %g * 256 - %l >= 0
  %x = uop.load %in[%g * 2048 + %l * 8] if %inside : memref<4000xbf16>, vector<8xbf16>
  %y = arith.divf %x, %x : vector<8xbf16>
  uop.store %y, %out[%g * 2048 + %l * 8] if %inside : memref<4000xbf16>, vector<8xbf16>
}

// CHECK-LABEL: // Launch with grid (1, 1, 1), block (64, 2, 1) and 65664 bytes of dynamic shared memory.
// CHECK: extern __shared__ __align__(128) unsigned char uop_shared[];
// CHECK: u8 *smem0 = (u8 *)(uop_shared + 0);
// CHECK: float *smem1 = (float *)(uop_shared + 128);
// CHECK-DAG: (lidx0 >> 2)
// CHECK-DAG: (int)((unsigned)lidx0 % 3) * 128
uop.kernel @large_tile(%out: memref<64xf32>) attributes {block = array<i64: 64, 2, 1>} {
  %x = uop.special lidx 0
  %small = uop.buffer : memref<3xi8, #uop.space<shared>>
  %large = uop.buffer : memref<128x128xf32, #uop.space<shared>>
  %byte = arith.constant 1 : i8
  %one = arith.constant 1.0 : f32
  uop.store %byte, %small[0] : memref<3xi8, #uop.space<shared>>
  uop.store %one, %large[%x mod 3, %x floordiv 4] : memref<128x128xf32, #uop.space<shared>>
  uop.barrier
  %v = uop.load %large[0, %x] : memref<128x128xf32, #uop.space<shared>>
  uop.store %v, %out[%x] : memref<64xf32>
}

// CHECK-LABEL: shuffles(
// CHECK: f16 {{.*}} = uop_shuffle_xor_f16(arg0, 16u);
// CHECK: double {{.*}} = uop_shuffle_xor_double(arg1, 16u);
// CHECK: i64 {{.*}} = uop_shuffle_xor_i64(lidx0, 16u);
uop.kernel @shuffles(%h: f16, %d: f64, %hs: memref<32xf16>, %ds: memref<32xf64>, %is: memref<32xindex>)
    attributes {block = array<i64: 32, 1, 1>} {
  %l = uop.special lidx 0
  %mask = arith.constant 16 : i32
  %a = uop.shuffle xor %h, %mask : f16
  %b = uop.shuffle xor %d, %mask : f64
  %c = uop.shuffle xor %l, %mask : index
  uop.store %a, %hs[%l] : memref<32xf16>
  uop.store %b, %ds[%l] : memref<32xf64>
  uop.store %c, %is[%l] : memref<32xindex>
}

// CHECK-LABEL: approximations(
// CHECK-DAG: uop_ex2_approx_ftz({{.*}} * 1.442695f)
// CHECK-DAG: uop_tanh_approx(arg1)
// CHECK-DAG: * uop_rcp_approx(
// CHECK-DAG: * 0.1f
// CHECK-DAG: expf(arg1)
uop.kernel @approximations(%x: f32, %y: f32, %out: memref<f32>) {
  %ten = arith.constant 10.0 : f32
  %a = math.exp %x fastmath<afn> : f32
  %b = math.tanh %y fastmath<afn> : f32
  %c = arith.divf %a, %b fastmath<arcp> : f32
  %d = arith.divf %c, %ten fastmath<arcp> : f32
  %e = math.exp %y : f32
  %f = arith.maximumf %d, %e : f32
  uop.store %f, %out[] : memref<f32>
}

// CHECK-LABEL: other_matrix_types(
uop.kernel @other_matrix_types(%f: memref<32x4xf32>, %e: memref<32x16xf8E4M3FN>, %h: memref<32x4xf16>)
    attributes {block = array<i64: 32, 1, 1>} {
  %l = uop.special lidx 0
  %fa = uop.load %f[%l, 0] : memref<32x4xf32>, vector<4xf32>
  %fb = uop.load %f[%l, 0] : memref<32x4xf32>, vector<2xf32>
  %ea = uop.load %e[%l, 0] : memref<32x16xf8E4M3FN>, vector<16xf8E4M3FN>
  %eb = uop.load %e[%l, 0] : memref<32x16xf8E4M3FN>, vector<8xf8E4M3FN>
  %ha = uop.load %h[%l, 0] : memref<32x4xf16>, vector<4xf16>
  %hb = uop.load %h[%l, 0] : memref<32x4xf16>, vector<2xf16>
  %a = uop.wmma "mma_m16n8k8_tf32_f32" %fa, %fb, %fa : vector<4xf32>, vector<2xf32>, vector<4xf32>
  %b = uop.wmma "mma_m16n8k32_e4m3_f32" %ea, %eb, %a : vector<16xf8E4M3FN>, vector<8xf8E4M3FN>, vector<4xf32>
  %c = uop.wmma "mma_m16n8k8_f16_f16" %ha, %hb, %ha : vector<4xf16>, vector<2xf16>, vector<4xf16>
  uop.store %b, %f[%l, 0] : memref<32x4xf32>, vector<4xf32>
  uop.store %c, %h[%l, 0] : memref<32x4xf16>, vector<4xf16>
}

}
