// Every op, in the types that all GPUs have.

!out = memref<17x16x12x16xindex>

// INPUT: i64(zeros((17, 16, 12, 16)))
// RESULT: (lambda z, y, x: i64(broadcast_arrays(x % 8, y % 4, z % 4, x // 8, y // 4, z // 4, 8, 4, 4, 2, 3, 4, 16, 12, 16, (x % 8 + y % 4 * 8 + z % 4 * 32) % W, W)))(*indices((16, 12, 16)))
uop.kernel @indices(%out: !out)
    attributes {grid = array<i64: 2, 3, 4>, block = array<i64: 8, 4, 4>} {
  %i0 = uop.query global_index 0
  %i1 = uop.query global_index 1
  %i2 = uop.query global_index 2
  %l0 = uop.special lidx 0
  %l1 = uop.special lidx 1
  %l2 = uop.special lidx 2
  %g0 = uop.special gidx 0
  %g1 = uop.special gidx 1
  %g2 = uop.special gidx 2
  %b0 = uop.query block_size 0
  %b1 = uop.query block_size 1
  %b2 = uop.query block_size 2
  %n0 = uop.query grid_size 0
  %n1 = uop.query grid_size 1
  %n2 = uop.query grid_size 2
  %s0 = uop.query global_size 0
  %s1 = uop.query global_size 1
  %s2 = uop.query global_size 2
  %lane = uop.query lane
  %w = uop.query warp_size
  uop.store %l0, %out[0, %i2, %i1, %i0] : !out
  uop.store %l1, %out[1, %i2, %i1, %i0] : !out
  uop.store %l2, %out[2, %i2, %i1, %i0] : !out
  uop.store %g0, %out[3, %i2, %i1, %i0] : !out
  uop.store %g1, %out[4, %i2, %i1, %i0] : !out
  uop.store %g2, %out[5, %i2, %i1, %i0] : !out
  uop.store %b0, %out[6, %i2, %i1, %i0] : !out
  uop.store %b1, %out[7, %i2, %i1, %i0] : !out
  uop.store %b2, %out[8, %i2, %i1, %i0] : !out
  uop.store %n0, %out[9, %i2, %i1, %i0] : !out
  uop.store %n1, %out[10, %i2, %i1, %i0] : !out
  uop.store %n2, %out[11, %i2, %i1, %i0] : !out
  uop.store %s0, %out[12, %i2, %i1, %i0] : !out
  uop.store %s1, %out[13, %i2, %i1, %i0] : !out
  uop.store %s2, %out[14, %i2, %i1, %i0] : !out
  uop.store %lane, %out[15, %i2, %i1, %i0] : !out
  uop.store %w, %out[16, %i2, %i1, %i0] : !out
}

// -----

// PROGRAM: simt.shuffles("i32")
// INPUT: [i32(normal(128, f64) * 1000), simt.masks(), i32(zeros((4, 17, 128)))]
// RESULT: simt.shuffled(x0, W)

// -----

// PROGRAM: simt.shuffles("f32")
// INPUT: [f32(normal(128, f64) * 1000), simt.masks(), f32(zeros((4, 17, 128)))]
// RESULT: simt.shuffled(x0, W)

// -----

// PROGRAM: simt.shuffles("i64")
// INPUT: [i64(normal(128, f64) * 2**60), simt.masks(), i64(zeros((4, 17, 128)))]
// RESULT: simt.shuffled(x0, W)

// -----

// PROGRAM: simt.shuffles("f16")
// INPUT: [f16(normal(128, f64) * 1000), simt.masks(), f16(zeros((4, 17, 128)))]
// RESULT: simt.shuffled(x0, W)

// -----

// PROGRAM: simt.atomics("i32", "global")
// INPUT: simt.atomic_inputs(int32)
// RESULT: simt.updated(x0, x1)
// RESULT: x1

// -----

// PROGRAM: simt.atomics("i32", "shared")
// INPUT: simt.atomic_inputs(int32)
// RESULT: simt.updated(x0, x1)
// RESULT: x1

// -----

!part = memref<f32, #uop.space<shared>>

// All threads contend for one element in each space.
// INPUT: [f32(arange(512) / 4), f32(0.5)]
// RESULT: x0.sum() + x1
uop.kernel @float_sum(%in: memref<512xf32>, %total: memref<f32>)
    attributes {grid = array<i64: 4, 1, 1>, block = array<i64: 128, 1, 1>} {
  %zero = arith.constant 0.0 : f32
  %part = uop.buffer : !part
  %t = uop.special lidx 0
  %leads = uop.gate -%t >= 0
  uop.store %zero, %part[] if %leads : !part
  uop.barrier
  %i = uop.query global_index 0
  %x = uop.load %in[%i] : memref<512xf32>
  %old = uop.atomic add %part[], %x : !part
  uop.barrier
  scf.if %leads {
    %sum = uop.load %part[] : !part
    %before = uop.atomic add %total[], %sum : memref<f32>
  }
}

// -----

// The first row is all set, the second all clear, and the third has one bit.
// INPUT: i1([ones(128), zeros(128), arange(128) == 127, normal(128, f32) > 0])
// INPUT: [i64(zeros((4, 128))), i1(zeros((4, 128))), i1(zeros((4, 128)))]
// RESULT: simt.ballots(x0, W)
// RESULT: x0.reshape(4, -1, W).any(2).repeat(W, 1)
// RESULT: x0.reshape(4, -1, W).all(2).repeat(W, 1)
uop.kernel @votes(%in: memref<4x128xi1>, %ballots: memref<4x128xi64>,
                  %anys: memref<4x128xi1>, %alls: memref<4x128xi1>)
    attributes {grid = array<i64: 4, 1, 1>, block = array<i64: 4, 32, 1>} {
  %g = uop.special gidx 0
  %x = uop.special lidx 0
  %y = uop.special lidx 1
  %t = uop.index %y * 4 + %x
  %set = uop.load %in[%g, %t] : memref<4x128xi1>
  %ballot = uop.ballot %set
  %any = uop.vote any %set
  %all = uop.vote all %set
  uop.store %ballot, %ballots[%g, %t] : memref<4x128xi64>
  uop.store %any, %anys[%g, %t] : memref<4x128xi1>
  uop.store %all, %alls[%g, %t] : memref<4x128xi1>
}

// -----

!slots = memref<128xi32, #uop.space<shared>>

// INPUT: i32(arange(128) ** 2)
// RESULT: x0[arange(128) ^ 7 ^ 2]
uop.kernel @within_warps(%data: memref<128xi32>)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 128, 1, 1>} {
  %two = arith.constant 2 : i32
  %slots = uop.buffer : !slots
  %t = uop.special lidx 0
  %x = uop.load %data[%t] : memref<128xi32>
  uop.store %x, %slots[%t] : !slots
  uop.warp_barrier
  %y = uop.load %slots[%t floordiv 8 * 8 + 7 - %t mod 8] : !slots
  %z = uop.shuffle xor %y, %two : i32
  uop.store %z, %data[%t] : memref<128xi32>
}

// -----

// Whichever workgroup ends last adds up what all of them wrote.
// INPUT: [i32(zeros(16)), i32(0), i32(0)]
// RESULT: i32(arange(1, 17))
// RESULT: i32(16)
// RESULT: i32(136)
uop.kernel @last_workgroup(%parts: memref<16xi32>, %done: memref<i32>, %total: memref<i32>)
    attributes {grid = array<i64: 16, 1, 1>, block = array<i64: 1, 1, 1>} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %others = arith.constant 15 : i32
  %g = uop.special gidx 0
  %groups = uop.query grid_size 0
  %number = uop.index %g + 1
  %part = arith.index_cast %number : index to i32
  uop.store %part, %parts[%g] : memref<16xi32>
  uop.fence device
  %before = uop.atomic add %done[], %one : memref<i32>
  %is_last = arith.cmpi eq, %before, %others : i32
  scf.if %is_last {
    uop.fence device
    %all = scf.for %i = %c0 to %groups step %c1 iter_args(%sum = %zero) -> i32 {
      %x = uop.load %parts[%i] : memref<16xi32>
      %next = arith.addi %sum, %x : i32
      scf.yield %next : i32
    }
    uop.store %all, %total[] : memref<i32>
  }
}

// -----

// Whichever thread ends last reads what its neighbour wrote.
// INPUT: [i32(zeros(64)), i32(0), i32(0)]
// RESULT: i32(full(64, 63))
// RESULT: i32(64)
// RESULT: i32(63)
uop.kernel @last_thread(%slots: memref<64xi32>, %done: memref<i32>, %seen: memref<i32>)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 64, 1, 1>} {
  %one = arith.constant 1 : i32
  %others = arith.constant 63 : i32
  %t = uop.special lidx 0
  uop.store %others, %slots[%t] : memref<64xi32>
  uop.fence block
  %before = uop.atomic add %done[], %one : memref<i32>
  %is_last = arith.cmpi eq, %before, %others : i32
  scf.if %is_last {
    uop.fence block
    %x = uop.load %slots[(%t + 1) mod 64] : memref<64xi32>
    uop.store %x, %seen[] : memref<i32>
  }
}

// -----

// The loop swaps what it carries, and leaves with other values than those.
// INPUT: [i32(arange(64) * 6 + 6), i32(arange(64) ** 2)]
// RESULT: where(gcd(x0, x1) > 2, gcd(x0, x1), -x1)
uop.kernel @euclid(%left: memref<64xi32>, %right: memref<64xi32>)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 64, 1, 1>} {
  %zero = arith.constant 0 : i32
  %two = arith.constant 2 : i32
  %t = uop.special lidx 0
  %x = uop.load %left[%t] : memref<64xi32>
  %y = uop.load %right[%t] : memref<64xi32>
  %end:2 = scf.while (%a = %x, %b = %y) : (i32, i32) -> (i32, i32) {
    %more = arith.cmpi ne, %b, %zero : i32
    scf.condition(%more) %b, %a : i32, i32
  } do {
  ^bb0(%b: i32, %a: i32):
    %rest = arith.remui %a, %b : i32
    scf.yield %b, %rest : i32, i32
  }
  %is_large = arith.cmpi ugt, %end#1, %two : i32
  %result = scf.if %is_large -> i32 {
    scf.yield %end#1 : i32
  } else {
    %negated = arith.subi %zero, %y : i32
    scf.yield %negated : i32
  }
  uop.store %result, %left[%t] : memref<64xi32>
}
