// Launches a tiny kernel `n` times in a row, to measure what a launch costs.
uop.kernel @increment(%count: memref<i32>) {
  %one = arith.constant 1 : i32
  %old = uop.load %count[] : memref<i32>
  %new = arith.addi %old, %one : i32
  uop.store %new, %count[] : memref<i32>
}

func.func @launches(%n: index, %count: memref<i32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    uop.launch @increment(%count) : memref<i32>
  }
  return
}
