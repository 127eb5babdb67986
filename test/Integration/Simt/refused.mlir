// RUN: split-file %s %t

// RUN: not uop-run %t/ragged.mlir 2>&1 | FileCheck %s --check-prefix=CPU
// RUN: not uop-run %t/wide.mlir 2>&1 | FileCheck %s --check-prefix=CPU
// CPU: error: {{.*}}workgroup{{.*}}--device=interp

// RUN: not uop-compile %t/ragged.mlir --target=cuda:sm_90 2>&1 | FileCheck %s --check-prefix=RAGGED
// RUN: not uop-compile %t/ragged.mlir --target=opencl 2>&1 | FileCheck %s --check-prefix=RAGGED
// RAGGED: ragged.mlir:3:{{.*}} needs a block that is a multiple of 32 threads

// RUN: not uop-compile %t/wide.mlir --target=metal:apple7 2>&1 | FileCheck %s --check-prefix=WIDE
// RUN: not uop-compile %t/wide.mlir --target=opencl 2>&1 | FileCheck %s --check-prefix=WIDE
// WIDE: wide.mlir:3:{{.*}} needs 64-bit atomics

// RUN: not uop-compile %t/parted.mlir --target=opencl 2>&1 | FileCheck %s --check-prefix=PARTED
// PARTED: parted.mlir:12:{{.*}} the whole workgroup must reach it
// PARTED: parted.mlir:7:{{.*}} threads may part ways here

//--- ragged.mlir
uop.kernel @ragged(%x: i1)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 48, 1, 1>} {
  %all = uop.vote all %x
}

//--- wide.mlir
uop.kernel @wide(%count: memref<i64>, %x: i64)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 1, 1, 1>} {
  %old = uop.atomic add %count[], %x : memref<i64>
}

//--- parted.mlir
uop.kernel @parted()
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 64, 1, 1>} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = uop.special lidx 0
  %step = uop.index %t floordiv 32 + 1
  %end = scf.while (%i = %c0) : (index) -> index {
    %more = arith.cmpi ule, %i, %c1 : index
    scf.condition(%more) %i : index
  } do {
  ^bb0(%i: index):
    uop.warp_barrier
    %next = arith.addi %i, %step : index
    scf.yield %next : index
  }
}
