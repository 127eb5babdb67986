// Sums a vector. Each thread adds up its share, each warp combines its lanes'
// sums by shuffles, and its first lane adds the result to the total.
//
// INPUT: f32(arange(10000) % 17)
// INPUT: f32(0)
// RESULT: x0.sum()
uop.kernel @sum(%in: memref<10000xf32>, %total: memref<f32>)
    attributes {grid = array<i64: 4, 1, 1>, block = array<i64: 128, 1, 1>} {
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1 : i32
  %count = arith.constant 10000 : index
  %first = uop.query global_index 0
  %threads = uop.query global_size 0
  %share = scf.for %i = %first to %count step %threads iter_args(%sum = %zero) -> f32 {
    %x = uop.load %in[%i] : memref<10000xf32>
    %next = arith.addf %sum, %x : f32
    scf.yield %next : f32
  }

  %size = uop.query warp_size
  %lanes = arith.index_cast %size : index to i32
  %warp:2 = scf.while (%sum = %share, %left = %lanes) : (f32, i32) -> (f32, i32) {
    %more = arith.cmpi ugt, %left, %one : i32
    scf.condition(%more) %sum, %left : f32, i32
  } do {
  ^bb0(%sum: f32, %left: i32):
    %half = arith.shrui %left, %one : i32
    %other = uop.shuffle down %sum, %half : f32
    %next = arith.addf %sum, %other : f32
    scf.yield %next, %half : f32, i32
  }

  %lane = uop.query lane
  %leads = uop.gate -%lane >= 0
  scf.if %leads {
    %old = uop.atomic add %total[], %warp#0 : memref<f32>
  }
}
