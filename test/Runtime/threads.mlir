// RUN: uop-run %s --check
// RUN: env THREADS=0 uop-run %s --check
// RUN: env CPU_COUNT=7 uop-run %s --check --bench --bench-ms=200
// RUN: not env CPU_COUNT=many uop-run %s 2>&1 | FileCheck %s

// CHECK: error: CPU_COUNT is 'many', but must be a number from 1 to 1024

// Each item must run exactly once, with 2 MiB of stack.
!tile = memref<524288xi32, #uop.space<shared>>
uop.kernel @increment(%counts: memref<1009xi32>, %slot: index) attributes {grid = array<i64: 1009, 1, 1>} {
  %g = uop.special gidx 0
  %tile = uop.buffer : !tile
  %one = arith.constant 1 : i32
  %old = uop.load %counts[%g] : memref<1009xi32>
  %new = arith.addi %old, %one : i32
  uop.store %one, %tile[%slot] : !tile
  uop.store %new, %tile[%g * 512 + 8] : !tile
  %step = uop.load %tile[%slot] : !tile
  %sum = arith.addi %old, %step : i32
  uop.store %sum, %counts[%g] : memref<1009xi32>
}
