// Each workgroup gathers, passes the values round for a number of turns, and divides.
// INPUT: [i32(arange(50) + 1), i32(arange(192).reshape(3, 64) % 50), i64([1, 2, 3]), i32(zeros((3, 64)))]
// RESULT: i32([1000 // roll(x0[x1[g]], -x2[g]) for g in range(3)])
!shared = memref<64xi32, #uop.space<shared>>
uop.kernel @ring(%table: memref<50xi32>, %at: memref<3x64xi32>, %turns: memref<3xindex>, %out: memref<3x64xi32>)
    attributes {grid = array<i64: 3, 1, 1>, block = array<i64: 64, 1, 1>} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %limit = arith.constant 100 : i32
  %many = arith.constant 1000 : i32
  %g = uop.special gidx 0
  %t = uop.special lidx 0
  %ring = uop.buffer : !shared
  %a = uop.load %at[%g, %t] : memref<3x64xi32>
  %i = arith.index_cast %a : i32 to index
  // FAILS: x1[1, 40] = 4321 => index 4321 is outside 0..49
  %own = uop.load %table[%i] : memref<50xi32>
  %count = uop.load %turns[%g] : memref<3xindex>
  %last = scf.for %turn = %c0 to %count step %c1 iter_args(%x = %own) -> i32 {
    %small = arith.cmpi slt, %x, %limit : i32
    // FAILS: x0[49] = 100; x1[:2] = 0; x2[2] = 2**60 => too large
    cf.assert %small, "too large"
    uop.store %x, %ring[%t] : !shared
    uop.barrier
    %next = uop.load %ring[(%t + 1) mod 64] : !shared
    uop.barrier
    scf.yield %next : i32
  }
  // FAILS: x0[3] = 0 => cannot divide 1000 by zero
  %q = arith.divsi %many, %last : i32
  uop.store %q, %out[%g, %t] : memref<3x64xi32>
}

// -----

// A lane must not index shared memory with what a failed neighbour gives it.
// INPUT: [i32(arange(64)), i32(zeros(64))]
// RESULT: x0[x0[arange(64) ^ 1]]
!copy = memref<64xi32, #uop.space<shared>>
uop.kernel @neighbours(%in: memref<64xi32>, %out: memref<64xi32>)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 64, 1, 1>} {
  %one = arith.constant 1 : i32
  %size = arith.constant 64 : i32
  %t = uop.special lidx 0
  %copy = uop.buffer : !copy
  %x = uop.load %in[%t] : memref<64xi32>
  uop.store %x, %copy[%t] : !copy
  uop.barrier
  %inside = arith.cmpi ult, %x, %size : i32
  // FAILS: x0[33] = 2**30 => thread 33 has 1073741824
  uop.assert %inside, "thread {0} has {1}"(%t, %x) : index, i32
  %other = uop.shuffle xor %x, %one : i32
  %i = arith.index_cast %other : i32 to index
  %y = uop.load %copy[%i] : !copy
  uop.store %y, %out[%t] : memref<64xi32>
}

// -----

// INPUT: [i32(arange(128) % 10), i32(zeros(10))]
// RESULT: i32(bincount(x0))
uop.kernel @histogram(%in: memref<128xi32>, %bins: memref<10xi32>)
    attributes {grid = array<i64: 2, 1, 1>, block = array<i64: 64, 1, 1>} {
  %one = arith.constant 1 : i32
  %t = uop.query global_index 0
  %x = uop.load %in[%t] : memref<128xi32>
  %bin = arith.index_cast %x : i32 to index
  // FAILS: x0[100] = -5 => index -5 is outside 0..9
  %old = uop.atomic add %bins[%bin], %one : memref<10xi32>
}
