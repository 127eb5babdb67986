// Counts how often each byte occurs. A workgroup counts in shared memory, where
// atomics are cheap, and then adds its counts to those in global memory.
//
// INPUT: i8(normal(20000, f32) * 25)
// INPUT: i32(zeros(256))
// RESULT: i32(bincount(x0.view(uint8), minlength=256))
!bins = memref<256xi32, #uop.space<shared>>

uop.kernel @histogram(%bytes: memref<20000xi8>, %counts: memref<256xi32>)
    attributes {grid = array<i64: 8, 1, 1>, block = array<i64: 256, 1, 1>} {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %length = arith.constant 20000 : index
  %bins = uop.buffer : !bins
  %thread = uop.special lidx 0
  uop.store %zero, %bins[%thread] : !bins
  uop.barrier

  %first = uop.query global_index 0
  %threads = uop.query global_size 0
  scf.for %i = %first to %length step %threads {
    %byte = uop.load %bytes[%i] : memref<20000xi8>
    %bin = arith.index_castui %byte : i8 to index
    %old = uop.atomic add %bins[%bin], %one : !bins
  }
  uop.barrier

  %count = uop.load %bins[%thread] : !bins
  %old = uop.atomic add %counts[%thread], %count : memref<256xi32>
}
