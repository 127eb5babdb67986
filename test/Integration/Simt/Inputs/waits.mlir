// Kernels whose threads go separate ways, or wait for each other.

// Only the second warp shuffles.
// INPUT: i32(arange(128))
// RESULT: where(x0 // W == 1, x0 ^ 1, x0)
uop.kernel @one_warp(%data: memref<128xi32>)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 128, 1, 1>} {
  %one = arith.constant 1 : i32
  %t = uop.special lidx 0
  %lane = uop.query lane
  %lanes = uop.query warp_size
  %first = uop.index %t - %lane
  %is_second = arith.cmpi eq, %first, %lanes : index
  scf.if %is_second {
    %x = uop.load %data[%t] : memref<128xi32>
    %y = uop.shuffle xor %x, %one : i32
    uop.store %y, %data[%t] : memref<128xi32>
  }
}

// -----

// Each workgroup waits for the next, and all its threads then update a row.
// INPUT: [i32(0), i32(arange(64))]
// RESULT: i32(4)
// RESULT: i32(x1 * 16 + 11)
uop.kernel @relay(%turn: memref<i32>, %row: memref<64xi32>)
    attributes {grid = array<i64: 4, 1, 1>, block = array<i64: 64, 1, 1>} {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %g = uop.special gidx 0
  %t = uop.special lidx 0
  %leads = uop.gate -%t >= 0
  %place = uop.index 3 - %g
  %mine = arith.index_cast %place : index to i32
  scf.if %leads {
    scf.while : () -> () {
      %now = uop.atomic or %turn[], %zero : memref<i32>
      %waits = arith.cmpi ne, %now, %mine : i32
      scf.condition(%waits)
    } do {
      scf.yield
    }
    uop.fence device
  }
  uop.barrier
  %x = uop.load %row[%t] : memref<64xi32>
  %twice = arith.addi %x, %x : i32
  %y = arith.addi %twice, %mine : i32
  uop.store %y, %row[%t] : memref<64xi32>
  uop.barrier
  scf.if %leads {
    uop.fence device
    %old = uop.atomic add %turn[], %one : memref<i32>
  }
}

// -----

// All threads take a lock in turn, and count their attempts as they wait.
// INPUT: [i32(0), i32(0)]
// RESULT: i32(0)
// RESULT: i32(128)
uop.kernel @lock(%lock: memref<i32>, %count: memref<i32>)
    attributes {grid = array<i64: 2, 1, 1>, block = array<i64: 64, 1, 1>} {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %attempts = scf.while (%n = %zero) : (i32) -> i32 {
    %old = uop.atomic cas %lock[], %one expecting %zero : memref<i32>
    %is_held = arith.cmpi ne, %old, %zero : i32
    scf.condition(%is_held) %n : i32
  } do {
  ^bb0(%n: i32):
    %next = arith.addi %n, %one : i32
    scf.yield %next : i32
  }
  uop.fence device
  %x = uop.load %count[] : memref<i32>
  %y = arith.addi %x, %one : i32
  uop.store %y, %count[] : memref<i32>
  uop.fence device
  %held = uop.atomic exchange %lock[], %zero : memref<i32>
}

// -----

// The first thread counts as it waits for the last one of the last workgroup.
// INPUT: i32(0)
// RESULT: i32(1)
uop.kernel @counts_and_waits(%flag: memref<i32>)
    attributes {grid = array<i64: 3, 1, 1>, block = array<i64: 64, 1, 1>} {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %i = uop.query global_index 0
  %is_first = uop.gate -%i >= 0
  %is_last = uop.gate %i - 191 >= 0
  scf.if %is_first {
    %attempts = scf.while (%n = %zero) : (i32) -> i32 {
      %now = uop.atomic or %flag[], %zero : memref<i32>
      %waits = arith.cmpi eq, %now, %zero : i32
      scf.condition(%waits) %n : i32
    } do {
    ^bb0(%n: i32):
      %next = arith.addi %n, %one : i32
      scf.yield %next : i32
    }
  }
  scf.if %is_last {
    %old = uop.atomic exchange %flag[], %one : memref<i32>
  }
}
