// What needs f64 or 64-bit atomics.

// PROGRAM: simt.shuffles("f64")
// INPUT: [f64(normal(128, f64) * 1000), simt.masks(), f64(zeros((4, 17, 128)))]
// RESULT: simt.shuffled(x0, W)

// -----

// PROGRAM: simt.atomics("i64", "global")
// INPUT: simt.atomic_inputs(int64)
// RESULT: simt.updated(x0, x1)
// RESULT: x1

// -----

// PROGRAM: simt.atomics("i64", "shared")
// INPUT: simt.atomic_inputs(int64)
// RESULT: simt.updated(x0, x1)
// RESULT: x1

// -----

!part = memref<f64, #uop.space<shared>>

// All threads contend for one element in each space.
// INPUT: [f64(arange(512) / 4), f64(0.5)]
// RESULT: x0.sum() + x1
uop.kernel @float_sum(%in: memref<512xf64>, %total: memref<f64>)
    attributes {grid = array<i64: 4, 1, 1>, block = array<i64: 128, 1, 1>} {
  %zero = arith.constant 0.0 : f64
  %part = uop.buffer : !part
  %t = uop.special lidx 0
  %leads = uop.gate -%t >= 0
  uop.store %zero, %part[] if %leads : !part
  uop.barrier
  %i = uop.query global_index 0
  %x = uop.load %in[%i] : memref<512xf64>
  %old = uop.atomic add %part[], %x : !part
  uop.barrier
  scf.if %leads {
    %sum = uop.load %part[] : !part
    %before = uop.atomic add %total[], %sum : memref<f64>
  }
}
