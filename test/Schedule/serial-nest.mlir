// RUN: %check-values %s
// RUN: %check-values %s --schedule='split(1 by 2 into unroll)'

// Each point needs one that an earlier row wrote further right, so neither the
// ids nor the kinds may sort the rows inside the columns.

// INPUT: i32(arange(15).reshape(5, 3))
// RESULT: i32([[0, 1, 2], [1, 2, 5], [2, 5, 8], [5, 8, 11], [8, 11, 14]])
uop.kernel @shear(%x: memref<5x3xi32>) {
  uop.range %i = reduce 1 : 4, %j = reduce 0 : 2 {
    %above = uop.load %x[%i, %j + 1] : memref<5x3xi32>
    uop.store %above, %x[%i + 1, %j] : memref<5x3xi32>
  }
}
