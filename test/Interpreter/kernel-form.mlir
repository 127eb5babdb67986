// RUN: %check-values %s --device=interp --as-is

// INPUT: normal((5, 7), f32)
// INPUT: f32(zeros((7, 7)))
// RESULT: pad(x0, ((1, 1), (0, 0)), constant_values=9).T
uop.kernel @gates(%in: memref<5x7xf32>, %out: memref<7x7xf32>) {
  %nine = arith.constant 9.0 : f32
  uop.range %i = global 0 : 7, %j = local 1 : 8 {
    %inside = uop.gate %i - 1 >= 0, 5 - %i >= 0, 6 - %j >= 0
    %x = uop.load %in[%i - 1, %j] if %inside else %nine : memref<5x7xf32>
    %real = uop.gate 6 - %j >= 0
    uop.store %x, %out[%j, %i] if %real : memref<7x7xf32>
    uop.barrier
  }
}

// -----

// INPUT: i64(zeros((9, 3)))
// RESULT: stack([arange(-4, 5) // 3, -(-arange(-4, 5) // 3), arange(-4, 5) % 3], 1)
uop.kernel @negative_indices(%out: memref<9x3xindex>) {
  uop.range %i = loop 0 : 9 {
    %floor = uop.index (%i - 4) floordiv 3
    %ceil = uop.index (%i - 4) ceildiv 3
    %rest = uop.index (%i - 4) mod 3
    uop.store %floor, %out[%i, 0] : memref<9x3xindex>
    uop.store %ceil, %out[%i, 1] : memref<9x3xindex>
    uop.store %rest, %out[%i, 2] : memref<9x3xindex>
  }
}

// -----

// Carried values all change at once.
// INPUT: i32([0, 1])
// RESULT: i32([55, 89])
uop.kernel @fibonacci(%pair: memref<2xi32>) {
  %first = uop.load %pair[0] : memref<2xi32>
  %second = uop.load %pair[1] : memref<2xi32>
  %last:2 = uop.range %k = reduce 0 : 5, %r = unroll 1 : 2
      carry(%b = %second, %a = %first) -> (i32, i32) {
    %sum = arith.addi %a, %b : i32
    uop.yield %sum, %b : i32, i32
  }
  uop.store %last#1, %pair[0] : memref<2xi32>
  uop.store %last#0, %pair[1] : memref<2xi32>
}

// -----

// INPUT: i8(arange(24).reshape(6, 4) * 37)
// INPUT: i8(ones((3, 4)))
// RESULT: i8([x0.sum(0) + 1, x0.max(0), 1 - x0.sum(0)])
uop.kernel @reductions(%in: memref<6x4xi8>, %out: memref<3x4xi8>) {
  %start = uop.load %out[0, 0] : memref<3x4xi8>, vector<4xi8>
  %named:2 = uop.reduce add, maxsi %g = group_reduce 0 : 2, %k = reduce 1 : 3
      init %start, %start : vector<4xi8>, vector<4xi8> {
    %x = uop.load %in[%g * 3 + %k, 0] : memref<6x4xi8>, vector<4xi8>
    uop.yield %x, %x : vector<4xi8>, vector<4xi8>
  }
  %rest = uop.reduce %k = reduce 2 : 6 init %start : vector<4xi8> {
    %x = uop.load %in[%k, 0] : memref<6x4xi8>, vector<4xi8>
    uop.yield %x : vector<4xi8>
  } combine {
  ^bb0(%total: vector<4xi8>, %term: vector<4xi8>):
    %next = arith.subi %total, %term : vector<4xi8>
    uop.yield %next : vector<4xi8>
  }
  uop.store %named#0, %out[0, 0] : memref<3x4xi8>, vector<4xi8>
  uop.store %named#1, %out[1, 0] : memref<3x4xi8>, vector<4xi8>
  uop.store %rest, %out[2, 0] : memref<3x4xi8>, vector<4xi8>
}

// -----

// A stage may read the tile that it replaces. Points outside a tile are dropped.
// INPUT: normal((3, 3), f32)
// RESULT: x0.T
uop.kernel @carried_tiles(%data: memref<3x3xf32>) {
  %first = uop.stage register %w = warp 0 : 16 at [%w floordiv 4, %w mod 4]
      -> !uop.tile<3x3xf32> {
    %inside = uop.gate 2 - %w floordiv 4 >= 0, 2 - %w mod 4 >= 0
    %x = uop.load %data[%w floordiv 4, %w mod 4] if %inside : memref<3x3xf32>
    uop.yield %x : f32
  }
  %last = uop.range %k = reduce 1 : 3 carry(%tile = %first) -> !uop.tile<3x3xf32> {
    %next = uop.stage shared %i = placeholder 2 : 3, %j = placeholder 3 : 3
        -> !uop.tile<3x3xf32> {
      %x = uop.load %tile[%j, %i] : !uop.tile<3x3xf32>
      uop.yield %x : f32
    }
    uop.yield %next : !uop.tile<3x3xf32>
  }
  %all = uop.load %last[0, 0] : !uop.tile<3x3xf32>, vector<9xf32>
  uop.store %all, %data[0, 0] : memref<3x3xf32>, vector<9xf32>
}

// -----

// INPUT: normal((2, 16, 40), f16)
// INPUT: normal((8, 32), f16)
// INPUT: normal((16, 8), f32)
// RESULT-NEAR 1e-6: f64(x0[1, :, :32]) @ f64(x1).T + x2
uop.kernel @dot(%ring: memref<2x16x40xf16>, %b: memref<8x32xf16>, %c: memref<16x8xf32>) {
  %slot = arith.constant 1 : index
  %left = uop.view %ring[%slot] : memref<2x16x40xf16> -> !uop.tile<16x32xf16>
  %right = uop.stage shared %j = loop 0 : 8, %k = loop 1 : 32 -> !uop.tile<8x32xf16> {
    %x = uop.load %b[%j, %k] : memref<8x32xf16>
    uop.yield %x : f16
  }
  %start = uop.stage register %i = loop 2 : 16, %j = loop 3 : 8 -> !uop.tile<16x8xf32> {
    %x = uop.load %c[%i, %j] : memref<16x8xf32>
    uop.yield %x : f32
  }
  %sum = uop.dot "mma_m16n8k16_f16_f32" %left, %right, %start
      {transpose_b, warps = array<i64: 1, 1>}
      : !uop.tile<16x32xf16>, !uop.tile<8x32xf16>, !uop.tile<16x8xf32>
  %all = uop.load %sum[0, 0] : !uop.tile<16x8xf32>, vector<128xf32>
  uop.store %all, %c[0, 0] : memref<16x8xf32>, vector<128xf32>
}

// -----

// Each thread gets the total of its row, with the initial value in it once.
// INPUT: i32(arange(6 * 12).reshape(6, 12) ** 2)
// INPUT: i32(100)
// INPUT: i32(zeros((6, 4)))
// RESULT: i32(broadcast_to(x0.sum(1, keepdims=True) + 100, (6, 4)))
uop.kernel @group_reduce(%in: memref<6x12xi32>, %start: i32, %out: memref<6x4xi32>)
    attributes {block = array<i64: 8, 1, 1>} {
  uop.range %g = global 0 : 3, %l = local 1 : 2 stride 1 {
    %sum = uop.reduce add %t = group_reduce 2 : 4 stride 2, %k = reduce 3 : 3
        init %start : i32 {
      %x = uop.load %in[%g * 2 + %l, %k * 4 + %t] : memref<6x12xi32>
      uop.yield %x : i32
    }
    uop.range %t = local 4 : 4 stride 2 {
      uop.store %sum, %out[%g * 2 + %l, %t] : memref<6x4xi32>
    }
  }
}

// -----

// Each iteration of a global axis is a new workgroup, so needs no last barrier.
// INPUT: normal((3, 4), f32)
// RESULT: x0[:, ::-1]
uop.kernel @workgroups(%data: memref<3x4xf32>) attributes {block = array<i64: 4, 1, 1>} {
  %row = uop.buffer : memref<4xf32, #uop.space<shared>>
  uop.range %g = global 0 : 3, %t = local 1 : 4 stride 1 {
    %x = uop.load %data[%g, %t] : memref<3x4xf32>
    uop.store %x, %row[%t] : memref<4xf32, #uop.space<shared>>
    uop.barrier
    %y = uop.load %row[3 - %t] : memref<4xf32, #uop.space<shared>>
    uop.store %y, %data[%g, %t] : memref<3x4xf32>
  }
}
