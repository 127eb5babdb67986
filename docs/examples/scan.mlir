// Replaces each row by its running sums. A workgroup takes one row. Each warp
// scans its part by shuffles, and then adds the totals of the warps before it.
//
// INPUT: i32(normal((6, 256), f32) * 1000)
// RESULT: i32(cumsum(x0, axis=1))
!totals = memref<32xi32, #uop.space<shared>>

uop.kernel @scan(%rows: memref<6x256xi32>)
    attributes {grid = array<i64: 6, 1, 1>, block = array<i64: 256, 1, 1>} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %row = uop.special gidx 0
  %column = uop.special lidx 0
  %lane = uop.query lane
  %lanes = uop.query warp_size
  %x = uop.load %rows[%row, %column] : memref<6x256xi32>

  %part:2 = scf.while (%sum = %x, %reach = %c1) : (i32, index) -> (i32, index) {
    %more = arith.cmpi ult, %reach, %lanes : index
    scf.condition(%more) %sum, %reach : i32, index
  } do {
  ^bb0(%sum: i32, %reach: index):
    %distance = arith.index_cast %reach : index to i32
    %before = uop.shuffle up %sum, %distance : i32
    %both = arith.addi %sum, %before : i32
    %exists = arith.cmpi uge, %lane, %reach : index
    %next = arith.select %exists, %both, %sum : i32
    %twice = arith.addi %reach, %reach : index
    scf.yield %next, %twice : i32, index
  }

  %totals = uop.buffer : !totals
  %warp = arith.divui %column, %lanes : index
  %is_last = uop.gate %lane + 1 - %lanes >= 0
  uop.store %part#0, %totals[%warp] if %is_last : !totals
  uop.barrier

  %result = scf.for %w = %c0 to %warp step %c1 iter_args(%sum = %part#0) -> i32 {
    %total = uop.load %totals[%w] : !totals
    %next = arith.addi %sum, %total : i32
    scf.yield %next : i32
  }
  uop.store %result, %rows[%row, %column] : memref<6x256xi32>
}
