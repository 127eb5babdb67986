// All 64 threads meet the barrier, though only 48 have work.
// INPUT: f32(arange(48))
// INPUT: f32(zeros(48))
// RESULT: x0[::-1]
uop.kernel @reverse(%in: memref<48xf32>, %out: memref<48xf32>)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 64, 1, 1>} {
  %slots = uop.buffer : memref<48xf32, #uop.space<shared>>
  %t = uop.special lidx 0
  %busy = uop.gate 47 - %t >= 0
  scf.if %busy {
    %x = uop.load %in[%t] : memref<48xf32>
    uop.store %x, %slots[%t] : memref<48xf32, #uop.space<shared>>
  }
  uop.barrier
  scf.if %busy {
    %x = uop.load %slots[47 - %t] : memref<48xf32, #uop.space<shared>>
    uop.store %x, %out[%t] : memref<48xf32>
  }
}
