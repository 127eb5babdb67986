// RUN: %check-values %s --device=interp --target=cuda:sm_80

// Each step writes over what other threads wrote in the step before.

// INPUT: i32(zeros(66))
// INPUT: i32(arange(64))
// RESULT: i32([0, 0, *range(64)])
uop.kernel @slide(%y: memref<66xi32>, %x: memref<64xi32>) {
  uop.range %step = loop 0 : 3 {
    uop.range %j = local 1 : 64 {
      %here = uop.load %x[%j] : memref<64xi32>
      uop.store %here, %y[%step + %j] : memref<66xi32>
    }
  }
}
