// Each workgroup waits for the one before it, which may have stopped.
// INPUT: [i32([1, 1, 1, 1]), i32(zeros(2))]
// RESULT: i32([4, 4])
uop.kernel @relay(%steps: memref<4xi32>, %counts: memref<2xi32>)
    attributes {grid = array<i64: 4, 1, 1>, block = array<i64: 1, 1, 1>} {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %ticket = uop.atomic add %counts[0], %one : memref<2xi32>
  scf.while : () -> () {
    %served = uop.atomic add %counts[1], %zero : memref<2xi32>
    %waits = arith.cmpi ne, %served, %ticket : i32
    scf.condition(%waits)
  } do {
    scf.yield
  }
  %i = arith.index_cast %ticket : i32 to index
  %step = uop.load %steps[%i] : memref<4xi32>
  %isOne = arith.cmpi eq, %step, %one : i32
  // FAILS: x0[1] = 2 => the step is not 1
  cf.assert %isOne, "the step is not 1"
  %old = uop.atomic add %counts[1], %step : memref<2xi32>
}
