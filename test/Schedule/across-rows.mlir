// RUN: %check-values %s
// RUN: %check-values %s --device=interp --target=cuda:sm_80

// Both accesses name row i, but the store's column runs on into the next row.

// INPUT: i32(arange(32).reshape(4, 8))
// RESULT: i32([x0[0]] * 4)
uop.kernel @repeat(%x: memref<4x8xi32>) {
  uop.range %i = loop 0 : 3, %j = loop 1 : 8 {
    %here = uop.load %x[%i, %j] : memref<4x8xi32>
    uop.store %here, %x[%i, %j + 8] : memref<4x8xi32>
  }
}
