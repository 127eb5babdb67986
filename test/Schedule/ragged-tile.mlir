// RUN: %check-values %s --device=interp --target=cuda:sm_80 --schedule='split(0 by 8 into local)'

// Eight threads hold 72 elements of a tile of 70. The ops that take on that
// layout must neither add nor store the last two.

// INPUT: i32(arange(70))
// INPUT: i32(zeros(70))
// INPUT: i32(zeros(1))
// RESULT: x0 + 1
// RESULT: i32([(x0 + 1).sum()])
uop.kernel @ragged(%x: memref<70xi32>, %y: memref<70xi32>, %total: memref<1xi32>) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %t = uop.stage register %i = placeholder 0 : 70 -> !uop.tile<70xi32> {
    %here = uop.load %x[%i] : memref<70xi32>
    %next = arith.addi %here, %one : i32
    uop.yield %next : i32
  }
  uop.range %i = loop 1 : 70 {
    %here = uop.load %t[%i] : !uop.tile<70xi32>
    uop.store %here, %y[%i] : memref<70xi32>
  }
  %sum = uop.reduce add %k = reduce 2 : 70 init %zero : i32 {
    %here = uop.load %t[%k] : !uop.tile<70xi32>
    uop.yield %here : i32
  }
  uop.store %sum, %total[0] : memref<1xi32>
}
