// RUN: uop-translate --uop-to-source %s | FileCheck %s --check-prefixes=CHECK,WRAPPER
// RUN: uop-translate --uop-to-source --no-wrapper %s | FileCheck %s --check-prefixes=CHECK,PLAIN
// RUN: uop-translate --uop-to-source %s | clang -x c -O1 -Wall -Wno-unused -Werror -c - -o %t.o
// RUN: uop-run %s --check

// CHECK: typedef float f32x8 __attribute__((ext_vector_type(8), aligned(4)));
// WRAPPER: static void uop_body_matvec(
// PLAIN: void matvec(
// CHECK-SAME: const float *restrict data0, float arg1, const float *restrict data2, u8 arg3, float *restrict data4, int first, int last) {
// CHECK-NEXT: for (int gidx0 = first; gidx0 < last; gidx0++) {
// CHECK-NEXT: int idx0 = gidx0 * 16;
// CHECK-NEXT: f32x8 acc0 = (f32x8)0.0f;
// CHECK-NEXT: for (int Ridx0 = 0; Ridx0 < 24; Ridx0++) {
// CHECK-NEXT: f32x8 alu0 = (f32x8)data2[Ridx0];
// CHECK-NEXT: f32x8 val0 = *(const f32x8 *)(data0 + (idx0 + Ridx0 * 48) + 8);
// CHECK-NEXT: acc0 = acc0 + val0 * alu0;
// CHECK-NEXT: }
// CHECK-NEXT: *(f32x8 *)(data4 + idx0 + 8) = acc0;
// CHECK-NEXT: data4[idx0] = (float)(i8)arg3 * arg1;

// WRAPPER: void matvec(const unsigned long long *bufs, const long long *vals) {
// WRAPPER-NEXT: uop_body_matvec((const float *)bufs[0], __builtin_bit_cast(float, (u32)vals[0]), (const float *)bufs[1], (u8)vals[1], (float *)bufs[2], vals[2], vals[3]);
// PLAIN-NOT: bufs
uop.kernel @matvec(%matrix: memref<24x48xf32>, %scale: f32, %vector: memref<24xf32>, %bias: i8, %out: memref<48xf32>)
    attributes {grid = array<i64: 3, 1, 1>} {
  %g = uop.special gidx 0
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c24 = arith.constant 24 : index
  %zero = arith.constant dense<0.0> : vector<8xf32>
  %sum = scf.for %k = %c0 to %c24 step %c1 iter_args(%acc = %zero) -> vector<8xf32> {
    %x = uop.load %vector[%k] : memref<24xf32>
    %xs = vector.broadcast %x : f32 to vector<8xf32>
    %row = uop.load %matrix[%k, %g * 16 + 8] : memref<24x48xf32>, vector<8xf32>
    %product = arith.mulf %row, %xs : vector<8xf32>
    %next = arith.addf %acc, %product : vector<8xf32>
    scf.yield %next : vector<8xf32>
  } {uop.axis = #uop.axis<reduce 0 : 24>}
  uop.store %sum, %out[%g * 16 + 8] : memref<48xf32>, vector<8xf32>
  %wide = arith.sitofp %bias : i8 to f32
  %scaled = arith.mulf %wide, %scale : f32
  uop.store %scaled, %out[%g * 16] : memref<48xf32>
}
