// RUN: %check-values %s
// RUN: %check-values %s --device=interp --target=cuda:sm_80

// On a GPU a group of threads shares each row. All of them read the old total,
// and must do so before one of them replaces it.

// INPUT: i32(arange(6) * 1000)
// INPUT: i32(zeros((6, 70)))
// INPUT: i32(arange(420).reshape(6, 70))
// RESULT: i32(x0 + x2.sum(1))
// RESULT: i32(x0[:, None] + x2)
uop.kernel @accumulate(%totals: memref<6xi32>, %y: memref<6x70xi32>,
                       %x: memref<6x70xi32>) {
  uop.range %i = loop 0 : 6 {
    %old = uop.load %totals[%i] : memref<6xi32>
    %new = uop.reduce add %k = reduce 1 : 70 init %old : i32 {
      %term = uop.load %x[%i, %k] : memref<6x70xi32>
      uop.yield %term : i32
    }
    uop.store %new, %totals[%i] : memref<6xi32>
    uop.range %j = loop 2 : 70 {
      %here = uop.load %x[%i, %j] : memref<6x70xi32>
      %sum = arith.addi %old, %here : i32
      uop.store %sum, %y[%i, %j] : memref<6x70xi32>
    }
  }
}
