// RUN: uop-opt %s --uop-schedule=target=cuda:sm_80 --uop-apply-schedule | FileCheck %s
// RUN: %check-values %s
// RUN: %check-values %s --device=interp --target=cuda:sm_80
// RUN: not uop-compile %s --schedule='split(1 by 4 into upcast)' 2>&1 | FileCheck %s --check-prefix=SPLIT
// RUN: %check-values %s --device=interp --target=cuda:sm_80 --schedule='assign(0 to local)'
// RUN: not uop-compile %s --target=cuda:sm_80 --schedule='split(0 by 32 into warp)' 2>&1 | FileCheck %s --check-prefix=THREADS

// Rows are independent, but each column needs the one before.
// CHECK: uop.range %gidx0 = global 0 : 5, %Ridx1 = reduce 1 : 39
// SPLIT: the points of axis 1 must run in order, as reduce or unroll
// THREADS: the kernel's points depend on each other through memory

// INPUT: i32(arange(200).reshape(5, 40))
// RESULT: i32(x0.cumsum(1))
uop.kernel @running_sum(%x: memref<5x40xi32>) {
  uop.range %i = loop 0 : 5, %j = loop 1 : 39 {
    %before = uop.load %x[%i, %j] : memref<5x40xi32>
    %here = uop.load %x[%i, %j + 1] : memref<5x40xi32>
    %sum = arith.addi %before, %here : i32
    uop.store %sum, %x[%i, %j + 1] : memref<5x40xi32>
  }
}
