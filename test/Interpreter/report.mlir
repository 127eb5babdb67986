// RUN: not uop-run %s --device=interp --target=cuda:sm_90 2>&1 | FileCheck %s

// A fault names both places and both threads.
uop.kernel @shift(%data: memref<9xf32>)
    attributes {grid = array<i64: 2, 1, 1>, block = array<i64: 4, 1, 1>} {
  %i = uop.query global_index 0
  %x = uop.load %data[%i + 1] : memref<9xf32>
  uop.barrier
  // CHECK: report.mlir:[[#@LINE+3]]:3: error: 'uop.store' races: it writes global element 4, which thread 3 of workgroup 0 read
  // CHECK: note: in thread 0 of workgroup 1
  // CHECK: report.mlir:[[#@LINE-4]]:8: note: the other access is here
  uop.store %x, %data[%i] : memref<9xf32>
}
