// RUN: %check-values %s --device=interp --target=cuda:sm_90 --as-is

uop.kernel @past_the_end(%in: memref<2x5xf32>) {
  // FAULT: 'uop.load' is out of bounds: element 10 of 'memref<2x5xf32>'
  %x = uop.load %in[1, 2] : memref<2x5xf32>, vector<4xf32>
}

// -----

uop.kernel @before_the_start(%out: memref<4xf32>, %x: f32) {
  // FAULT: 'uop.store' is out of bounds: element -1
  uop.store %x, %out[-1] : memref<4xf32>
}

// -----

uop.kernel @outside_a_tile(%x: f32) {
  %tile = uop.stage shared %i = loop 0 : 4 -> !uop.tile<4xf32> {
    uop.yield %x : f32
  }
  // FAULT: is out of bounds: element 4 of '!uop.tile<4xf32>'
  %y = uop.load %tile[4] : !uop.tile<4xf32>
}

// -----

uop.kernel @false_promise(%in: memref<8xf32>) {
  // FAULT: is misaligned: byte 8 is no multiple of 16
  %x = uop.load %in[2] {alignment = 16} : memref<8xf32>, vector<4xf32>
}

// -----

uop.kernel @misaligned_copy(%in: memref<8xf32>) {
  %tile = uop.buffer : memref<8xf32, #uop.space<shared>>
  // FAULT: 'uop.copy_async' is misaligned: byte 4 is no multiple of 8
  uop.copy_async 2 from %in[0] to %tile[1] : memref<8xf32>, memref<8xf32, #uop.space<shared>>
}

// -----

uop.kernel @misaligned_row() attributes {block = array<i64: 32, 1, 1>} {
  %tile = uop.buffer : memref<32x12xf16, #uop.space<shared>>
  %l = uop.special lidx 0
  %zeros = arith.constant dense<0.0> : vector<12xf16>
  uop.store %zeros, %tile[%l, 0] : memref<32x12xf16, #uop.space<shared>>, vector<12xf16>
  // FAULT: 'uop.load_matrix' is misaligned: byte 24 is no multiple of 16
  %x = uop.load_matrix %tile[%l, 0] : memref<32x12xf16, #uop.space<shared>>, vector<8xf16>
}

// -----

// INPUT: i32([1, 0])
uop.kernel @zero_divisor(%in: memref<2xi32>) {
  %x = uop.load %in[0] : memref<2xi32>, vector<2xi32>
  // FAULT: 'arith.remsi' divides by zero
  %y = arith.remsi %x, %x : vector<2xi32>
}

// -----

// INPUT: i64(0)
uop.kernel @endless_loop(%zero: index) {
  %one = arith.constant 1 : index
  // FAULT: 'scf.for' has a step that is not positive
  scf.for %i = %zero to %one step %zero {
  }
}

// -----

uop.kernel @divergent_barrier() attributes {block = array<i64: 4, 1, 1>} {
  %t = uop.special lidx 0
  %early = uop.gate 2 - %t >= 0
  scf.if %early {
    // FAULT: 'uop.barrier' is never reached by thread 3
    uop.barrier
  } else {
    uop.barrier
  }
}

// -----

uop.kernel @divergent_shuffle(%x: i32) attributes {block = array<i64: 64, 1, 1>} {
  %t = uop.special lidx 0
  %early = uop.gate 39 - %t >= 0
  scf.if %early {
    // FAULT: 'uop.shuffle' is never reached by thread 40
    %y = uop.shuffle xor %x, %x : i32
  }
}

// -----

uop.kernel @part_of_a_warp(%x: i32) attributes {block = array<i64: 48, 1, 1>} {
  // FAULT: needs a block that is a multiple of 32 threads
  %y = uop.shuffle xor %x, %x : i32
}

// -----

uop.kernel @too_few_threads() attributes {block = array<i64: 8, 1, 1>} {
  // FAULT: axis 0 needs a stride that spreads it over 8 threads
  uop.range %t = local 0 : 4 stride 4 {
  }
}

// -----

uop.kernel @read_after_write(%x: f32) attributes {block = array<i64: 2, 1, 1>} {
  %slots = uop.buffer : memref<2xf32, #uop.space<shared>>
  %t = uop.special lidx 0
  uop.store %x, %slots[%t] : memref<2xf32, #uop.space<shared>>
  // FAULT: races: it reads shared element 0, which thread 0 wrote
  %y = uop.load %slots[0] : memref<2xf32, #uop.space<shared>>
}

// -----

// The loop lacks a barrier at its end.
uop.kernel @write_after_read() attributes {block = array<i64: 2, 1, 1>} {
  %slots = uop.buffer : memref<2xindex, #uop.space<shared>>
  uop.range %k = loop 0 : 2, %t = local 1 : 2 stride 1 {
    // FAULT: races: it writes shared element 0, which thread 1 read
    uop.store %k, %slots[%t] : memref<2xindex, #uop.space<shared>>
    uop.barrier
    %y = uop.load %slots[0] : memref<2xindex, #uop.space<shared>>
    %sum = uop.reduce add %g = group_reduce 2 : 2 stride 1 init %k : index {
      uop.yield %y : index
    }
  }
}

// -----

uop.kernel @write_after_write() attributes {block = array<i64: 2, 1, 1>} {
  %slot = uop.buffer : memref<index, #uop.space<shared>>
  %t = uop.special lidx 0
  // FAULT: races: it writes shared element 0, which thread 0 wrote
  uop.store %t, %slot[] : memref<index, #uop.space<shared>>
}

// -----

// A barrier before the wait does not cover the copy.
uop.kernel @barrier_before_wait(%in: memref<2xf32>) attributes {block = array<i64: 2, 1, 1>} {
  %slots = uop.buffer : memref<2xf32, #uop.space<shared>>
  %t = uop.special lidx 0
  uop.copy_async 1 from %in[%t] to %slots[%t] : memref<2xf32>, memref<2xf32, #uop.space<shared>>
  uop.commit
  uop.barrier
  uop.wait 0
  // FAULT: races: it reads shared element 0, which thread 0 wrote
  %y = uop.load %slots[0] : memref<2xf32, #uop.space<shared>>
}

// -----

uop.kernel @foreign_op(%in: memref<f32>) {
  // FAULT: cannot interpret 'memref.load'
  %x = memref.load %in[] : memref<f32>
}

// -----

uop.kernel @huge_buffer() {
  // FAULT: is too large to interpret
  %all = uop.buffer : memref<4294967296x4294967296xf32, #uop.space<shared>>
}

// -----

uop.kernel @atomic_past_the_end(%bins: memref<4xi32>, %x: i32)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 8, 1, 1>} {
  %t = uop.special lidx 0
  // FAULT: 'uop.atomic' is out of bounds: element 4
  %old = uop.atomic add %bins[%t], %x : memref<4xi32>
}

// -----

uop.kernel @unwritten_register() {
  %new = uop.buffer : memref<f32, #uop.space<register>>
  // FAULT: reads register element 0, which has not been written
  %x = uop.load %new[] : memref<f32, #uop.space<register>>
}

// -----

// What one workgroup wrote is gone in the next.
uop.kernel @unwritten_shared(%x: f32)
    attributes {grid = array<i64: 2, 1, 1>, block = array<i64: 2, 1, 1>} {
  %slots = uop.buffer : memref<2xf32, #uop.space<shared>>
  %g = uop.special gidx 0
  %t = uop.special lidx 0
  %writes = uop.gate 1 - %g - %t >= 0
  uop.store %x, %slots[%t] if %writes : memref<2xf32, #uop.space<shared>>
  uop.barrier
  // FAULT: reads shared element 1, which has not been written
  %y = uop.load %slots[1] : memref<2xf32, #uop.space<shared>>
}

// -----

uop.kernel @copy_in_flight(%in: memref<2xf32>) {
  %slots = uop.buffer : memref<2xf32, #uop.space<shared>>
  uop.copy_async 1 from %in[0] to %slots[0] : memref<2xf32>, memref<2xf32, #uop.space<shared>>
  uop.commit
  uop.copy_async 1 from %in[1] to %slots[1] : memref<2xf32>, memref<2xf32, #uop.space<shared>>
  uop.commit
  uop.wait 1
  // FAULT: reads shared element 1, which has not been written
  %x = uop.load %slots[0] : memref<2xf32, #uop.space<shared>>, vector<2xf32>
}

// -----

uop.kernel @count(%total: memref<i32>, %x: i32)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 1, 1, 1>} {
  // FAULT: 'uop.atomic' reads global element 0, which has not been written
  %old = uop.atomic add %total[], %x : memref<i32>
}
func.func @unwritten_result(%x: i32, %total: memref<i32> {uop.result}) {
  uop.launch @count(%total, %x) : memref<i32>, i32
  return
}

// -----

uop.kernel @write_one(%out: memref<2xf32>, %x: f32) {
  uop.store %x, %out[0] : memref<2xf32>
}
uop.kernel @read_both(%in: memref<2xf32>) {
  // FAULT: reads global element 1, which has not been written
  %x = uop.load %in[0] : memref<2xf32>, vector<2xf32>
}
func.func @unwritten_intermediate(%x: f32) {
  %between = memref.alloc() : memref<2xf32>
  uop.launch @write_one(%between, %x) : memref<2xf32>, f32
  uop.launch @read_both(%between) : memref<2xf32>
  return
}

// -----

uop.kernel @divergent_vote() attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 32, 1, 1>} {
  %t = uop.special lidx 0
  %early = uop.gate 9 - %t >= 0
  scf.if %early {
    // FAULT: 'uop.vote' is never reached by thread 10
    %y = uop.vote any %early
  }
}

// -----

uop.kernel @divergent_warp_barrier()
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 32, 1, 1>} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = uop.special lidx 0
  scf.for %i = %c0 to %t step %c1 {
    // FAULT: 'uop.warp_barrier' is never reached by thread 0
    uop.warp_barrier
  }
}

// -----

// INPUT: i32(0)
uop.kernel @nobody_answers(%flag: memref<i32>)
    attributes {grid = array<i64: 3, 1, 1>, block = array<i64: 64, 1, 1>} {
  %zero = arith.constant 0 : i32
  // FAULT: 'scf.while' never ends
  scf.while : () -> () {
    %now = uop.atomic or %flag[], %zero : memref<i32>
    %waits = arith.cmpi eq, %now, %zero : i32
    %any = uop.vote any %waits
    scf.condition(%any)
  } do {
    scf.yield
  }
}
