// RUN: uop-opt %s --split-input-file --uop-schedule='target=cuda:sm_80' --uop-stage | FileCheck %s
// RUN: %check-values %s --device=interp --target=cuda:sm_80

// Each thread reads what it holds, so the tile stays in its registers.
// CHECK-LABEL: @local_reads
// CHECK-SAME: block = array<i64: 32, 1, 1>
// CHECK: uop.buffer : memref<2xi32, #uop.space<register>>
// CHECK-NOT: uop.barrier
// INPUT: i32(arange(64))
// INPUT: i32(zeros(64))
// RESULT: x0 * 2
uop.kernel @local_reads(%x: memref<64xi32>, %y: memref<64xi32>) {
  %t = uop.stage register %e = thread 0 : 2, %l = local 1 : 32 at [%e * 32 + %l] -> !uop.tile<64xi32> {
    %v = uop.load %x[%e * 32 + %l] : memref<64xi32>
    uop.yield %v : i32
  }
  uop.range %e = thread 2 : 2, %l = local 3 : 32 {
    %v = uop.load %t[%e * 32 + %l] : !uop.tile<64xi32>
    %twice = arith.addi %v, %v : i32
    uop.store %twice, %y[%e * 32 + %l] : memref<64xi32>
  }
}

// -----

// Another thread holds the element, so the tile goes through shared memory.
// CHECK-LABEL: @foreign_reads
// CHECK: %[[SHARED:.*]] = uop.buffer : memref<32xi32, #uop.space<shared>>
// CHECK: uop.store %{{.*}}, %[[SHARED]]
// CHECK: uop.barrier
// CHECK: uop.load %[[SHARED]]
// INPUT: i32(arange(32))
// RESULT: x0[::-1]
uop.kernel @foreign_reads(%x: memref<32xi32>) {
  %t = uop.stage register %l = local 0 : 32 -> !uop.tile<32xi32> {
    %v = uop.load %x[%l] : memref<32xi32>
    uop.yield %v : i32
  }
  uop.range %l = local 1 : 32 {
    %v = uop.load %t[31 - %l] : !uop.tile<32xi32>
    uop.store %v, %x[%l] : memref<32xi32>
  }
}

// -----

// Carried tiles trade places, and each step reads a neighbour's element.
// CHECK-LABEL: @rotate
// CHECK-NOT: !uop.tile
// INPUT: i32(arange(40))
// RESULT: roll(x0, -2)
uop.kernel @rotate(%x: memref<40xi32>) {
  %first = uop.stage shared %l = local 0 : 40 -> !uop.tile<40xi32> {
    %v = uop.load %x[%l] : memref<40xi32>
    uop.yield %v : i32
  }
  %last:2 = uop.range %k = reduce 1 : 4 carry(%a = %first, %b = %first)
      -> (!uop.tile<40xi32>, !uop.tile<40xi32>) {
    %next = uop.stage shared %l = local 2 : 40 -> !uop.tile<40xi32> {
      %v = uop.load %b[(%l + 1) mod 40] : !uop.tile<40xi32>
      uop.yield %v : i32
    }
    uop.yield %next, %a : !uop.tile<40xi32>, !uop.tile<40xi32>
  }
  uop.range %l = local 3 : 40 {
    %v = uop.load %last#0[%l] : !uop.tile<40xi32>
    uop.store %v, %x[%l] : memref<40xi32>
  }
}
