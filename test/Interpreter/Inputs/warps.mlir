// The fragments' layouts here are those of the PTX ISA, written out afresh.

// INPUT: f32(arange(64))
// RESULT: x0[arange(64) ^ 5]
uop.kernel @shuffle(%data: memref<64xf32>)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 64, 1, 1>} {
  %t = uop.special lidx 0
  %mask = arith.constant 5 : i32
  %x = uop.load %data[%t] : memref<64xf32>
  %y = uop.shuffle xor %x, %mask : f32
  uop.store %y, %data[%t] : memref<64xf32>
}

// -----

!a_tile = memref<16x16xbf16, #uop.space<shared>>
!b_tile = memref<16x8xbf16, #uop.space<shared>>

// INPUT: normal((16, 16), bf16)
// INPUT: normal((16, 8), bf16)
// INPUT: normal((16, 8), f32)
// RESULT-NEAR 1e-5: f64(x0) @ f64(x1) + x2
uop.kernel @staged_product(%a: memref<16x16xbf16>, %b: memref<16x8xbf16>, %c: memref<16x8xf32>)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 32, 1, 1>} {
  %l = uop.special lidx 0
  %a_tile = uop.buffer : !a_tile
  %b_tile = uop.buffer : !b_tile
  uop.copy_async 8 from %a[%l floordiv 2, %l mod 2 * 8] to %a_tile[%l floordiv 2, %l mod 2 * 8]
      : memref<16x16xbf16>, !a_tile
  uop.copy_async 4 from %b[%l floordiv 2, %l mod 2 * 4] to %b_tile[%l floordiv 2, %l mod 2 * 4]
      : memref<16x8xbf16>, !b_tile
  uop.commit
  uop.wait 0
  uop.barrier
  %left = uop.load_matrix %a_tile[%l mod 16, %l floordiv 16 * 8] : !a_tile, vector<8xbf16>
  %right = uop.load_matrix transpose %b_tile[%l mod 16, 0] : !b_tile, vector<4xbf16>
  %top = uop.load %c[%l floordiv 4, %l mod 4 * 2] : memref<16x8xf32>, vector<2xf32>
  %low = uop.load %c[%l floordiv 4 + 8, %l mod 4 * 2] : memref<16x8xf32>, vector<2xf32>
  %start = vector.shuffle %top, %low [0, 1, 2, 3] : vector<2xf32>, vector<2xf32>
  %sum = uop.wmma "mma_m16n8k16_bf16_f32" %left, %right, %start
      : vector<8xbf16>, vector<4xbf16>, vector<4xf32>
  %new_top = vector.shuffle %sum, %sum [0, 1] : vector<4xf32>, vector<4xf32>
  %new_low = vector.shuffle %sum, %sum [2, 3] : vector<4xf32>, vector<4xf32>
  uop.store %new_top, %c[%l floordiv 4, %l mod 4 * 2] : memref<16x8xf32>, vector<2xf32>
  uop.store %new_low, %c[%l floordiv 4 + 8, %l mod 4 * 2] : memref<16x8xf32>, vector<2xf32>
}

// -----

// 1 + 2^-11 is a tie in TF32, and goes away from zero.
// INPUT: f32(eye(16, 8) * (1 + 2**-11) - eye(16, 8, -8) * (1 + 2**-12))
// INPUT: f32(arange(1, 65).reshape(8, 8))
// INPUT: f32(zeros((16, 8)))
// RESULT: f32(concatenate([x1 * (1 + 2**-10), -x1]))
uop.kernel @tf32_product(%a: memref<16x8xf32>, %b: memref<8x8xf32>, %c: memref<16x8xf32>)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 32, 1, 1>} {
  %l = uop.special lidx 0
  %g = uop.index %l floordiv 4
  %t = uop.index %l mod 4
  %a0 = uop.load %a[%g, %t] : memref<16x8xf32>
  %a1 = uop.load %a[%g + 8, %t] : memref<16x8xf32>
  %a2 = uop.load %a[%g, %t + 4] : memref<16x8xf32>
  %a3 = uop.load %a[%g + 8, %t + 4] : memref<16x8xf32>
  %b0 = uop.load %b[%t, %g] : memref<8x8xf32>
  %b1 = uop.load %b[%t + 4, %g] : memref<8x8xf32>
  %left = vector.from_elements %a0, %a1, %a2, %a3 : vector<4xf32>
  %right = vector.from_elements %b0, %b1 : vector<2xf32>
  %zero = arith.constant dense<0.0> : vector<4xf32>
  %sum = uop.wmma "mma_m16n8k8_tf32_f32" %left, %right, %zero
      : vector<4xf32>, vector<2xf32>, vector<4xf32>
  %top = vector.shuffle %sum, %sum [0, 1] : vector<4xf32>, vector<4xf32>
  %low = vector.shuffle %sum, %sum [2, 3] : vector<4xf32>, vector<4xf32>
  uop.store %top, %c[%g, %t * 2] : memref<16x8xf32>, vector<2xf32>
  uop.store %low, %c[%g + 8, %t * 2] : memref<16x8xf32>, vector<2xf32>
}
