// RUN: uop-translate --uop-to-source %s | FileCheck %s
// RUN: uop-run %s --device=interp --check

// Two chained products, as in attention: the first's result is rounded and
// becomes the second's A operand. Fragments pass through register buffers.

// CHECK-DAG: typedef struct __align__(16) { unsigned v[4]; } bf16x8;
// CHECK-DAG: cp.async.cg.shared.global [%0], [%1], 16;
// CHECK-DAG: cp.async.cg.shared.global [%0], [%1], 16, %2;
// CHECK-DAG: "r"(gate ? 16 : 0)
// CHECK-DAG: ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];
// CHECK-DAG: ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];
// CHECK-DAG: mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};
// CHECK-DAG: cvt.rn.bf16x2.f32 %0, %2, %1;

// CHECK-LABEL: extern "C" __global__ void __launch_bounds__(32) chain(const bf16 *__restrict__ data0, const bf16 *__restrict__ data1, float *data2) {
// CHECK-NEXT: int lidx0 = threadIdx.x;
// CHECK: __shared__ __align__(16) bf16 smem0[384];
// CHECK: for (int Ridx0 = 0; Ridx0 < 5; Ridx0++) {
// CHECK: uop_copy_async16_if(smem1 + {{.*}}, data1 + {{.*}}, {{.*}} <= 69);
// CHECK-NEXT: cp.async.commit_group;
// CHECK-NEXT: cp.async.wait_group 0;
// CHECK-NEXT: __syncthreads();
// CHECK: #pragma unroll
// CHECK-NEXT: for (int tidx0 = 0; tidx0 < 2; tidx0++) {
// CHECK: bf16x8 [[B:val[0-9]+]] = uop_ldmatrix_trans_bf16x8(
// CHECK: bf16x4{[[B]].v[2], [[B]].v[3]}
// CHECK: acc1 = uop_mma_m16n8k16_bf16_f32({{.*}}, acc1);

!tile = memref<16x24xbf16, #uop.space<shared>>
!fragment = memref<8xbf16, #uop.space<register>>
module attributes {uop.target = "cuda:sm_90"} {
  uop.kernel @chain(%q: memref<16x16xbf16>, %k: memref<70x16xbf16>, %out: memref<16x16xf32>)
      attributes {block = array<i64: 32, 1, 1>} {
    %l = uop.special lidx 0
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c5 = arith.constant 5 : index
    %zero = arith.constant dense<0.0> : vector<4xf32>
    %qs = uop.buffer : !tile
    %ks = uop.buffer : !tile
    %qr = uop.buffer : !fragment
    %kr = uop.buffer : !fragment
    %pr = uop.buffer : !fragment
    uop.copy_async 8 from %q[%l floordiv 2, %l mod 2 * 8] to %qs[%l floordiv 2, %l mod 2 * 8]
        : memref<16x16xbf16>, !tile
    uop.commit
    uop.wait 0
    uop.barrier
    %qf = uop.load_matrix %qs[%l mod 16, %l floordiv 16 * 8] : !tile, vector<8xbf16>
    uop.store %qf, %qr[0] : !fragment, vector<8xbf16>
    %o:2 = scf.for %b = %c0 to %c5 step %c1 iter_args(%o0 = %zero, %o1 = %zero) -> (vector<4xf32>, vector<4xf32>) {
      %inside = uop.gate 69 - %b * 16 - %l floordiv 2 >= 0
      uop.copy_async 8 from %k[%b * 16 + %l floordiv 2, %l mod 2 * 8] to %ks[%l floordiv 2, %l mod 2 * 8] if %inside
          : memref<70x16xbf16>, !tile
      uop.commit
      uop.wait 0
      uop.barrier
      %kf = uop.load_matrix %ks[%l floordiv 16 * 8 + %l mod 8, %l floordiv 8 mod 2 * 8] : !tile, vector<8xbf16>
      uop.store %kf, %kr[0] : !fragment, vector<8xbf16>
      scf.for %n = %c0 to %c2 step %c1 {
        %lhs = uop.load %qr[0] : !fragment, vector<8xbf16>
        %rhs = uop.load %kr[%n * 4] : !fragment, vector<4xbf16>
        %s = uop.wmma "mma_m16n8k16_bf16_f32" %lhs, %rhs, %zero : vector<8xbf16>, vector<4xbf16>, vector<4xf32>
        %p = arith.truncf %s : vector<4xf32> to vector<4xbf16>
        uop.store %p, %pr[%n * 4] : !fragment, vector<4xbf16>
      } {uop.axis = #uop.axis<thread 1 : 2>}
      %pf = uop.load %pr[0] : !fragment, vector<8xbf16>
      %vf = uop.load_matrix transpose %ks[%l mod 16, %l floordiv 16 * 8] : !tile, vector<8xbf16>
      %v0 = vector.extract_strided_slice %vf {offsets = [0], sizes = [4], strides = [1]} : vector<8xbf16> to vector<4xbf16>
      %v1 = vector.extract_strided_slice %vf {offsets = [4], sizes = [4], strides = [1]} : vector<8xbf16> to vector<4xbf16>
      %n0 = uop.wmma "mma_m16n8k16_bf16_f32" %pf, %v0, %o0 : vector<8xbf16>, vector<4xbf16>, vector<4xf32>
      %n1 = uop.wmma "mma_m16n8k16_bf16_f32" %pf, %v1, %o1 : vector<8xbf16>, vector<4xbf16>, vector<4xf32>
      uop.barrier
      scf.yield %n0, %n1 : vector<4xf32>, vector<4xf32>
    } {uop.axis = #uop.axis<reduce 0 : 5>}
    uop.store %o#0, %out[%l floordiv 2, %l mod 2 * 8] : memref<16x16xf32>, vector<4xf32>
    uop.store %o#1, %out[%l floordiv 2, %l mod 2 * 8 + 4] : memref<16x16xf32>, vector<4xf32>
  }
}
