// REQUIRES: nvcc
// RUN: mkdir -p %t
// RUN: nvcc -shared -cudart=none -Xcompiler=-fPIC %S/Inputs/logging-driver.cpp -o %t/libcuda.so.1
// DEFINE: %{run} = env LD_LIBRARY_PATH=%t uop-run %s --device=cuda
// RUN: %{run} --entry=chain --calls=4 --input=1 --input=2 --input=1 --input=3 --input=1 --input=4 --input=5 --input=6 \
// RUN:   | grep -v 'free\|update' | FileCheck %s
// RUN: %{run} --entry=chain --bench --bench-ms=0 --input=1 --input=2 | FileCheck %s --check-prefix=BENCH
// RUN: %{run} --entry=reads --bench --bench-ms=0 --input=1 --input=2 | not grep 'node\|replay'
// RUN: not %{run} --entry=wide --input=1 --input=2 --input=65536 2>&1 | FileCheck %s --check-prefix=GRID
// RUN: %{run} --entry=wide --input=1 --input=2 --input=0 | not grep '^launch'

// The first call launches each kernel. The second builds a graph of those
// before the copy, and the third reuses it. Another scalar starts afresh.
// CHECK: launch {{.*}} with 1, 2, 0
// CHECK-NEXT: launch {{.*}} with 1, 2, 1
// CHECK-NEXT: launch {{.*}} with 1, 2, 2
// CHECK-NEXT: copy 4
// CHECK-NEXT: launch {{.*}} with 1, 2, 9
// CHECK-NEXT: node (2, 3, 4) (5, 6, 7) 0 with 1, 3, 0
// CHECK-NEXT: node {{.*}} with 1, 3, 1
// CHECK-NEXT: node {{.*}} with 1, 3, 2
// CHECK-NEXT: replay 3
// CHECK-NEXT: copy 4
// CHECK-NEXT: launch {{.*}} with 1, 3, 9
// CHECK-NEXT: replay 3
// CHECK-NEXT: copy 4
// CHECK-NEXT: launch {{.*}} with 1, 4, 9
// CHECK-NEXT: destroy instance
// CHECK-NEXT: destroy graph
// CHECK-NEXT: launch {{.*}} with 5, 6, 0
// CHECK: unload
// CHECK-NEXT: release

// BENCH-COUNT-3: node
// BENCH-NOT: {{node|update}}
// BENCH: destroy instance

// GRID: error: cannot launch rows with a grid of [1, 65536, 1]; the device's limit is [2147483647, 65535, 65535]

uop.kernel @step(%x: f32, %data: memref<f32>, %n: i16)
    attributes {grid = array<i64: 2, 3, 4>, block = array<i64: 5, 6, 7>} {
  uop.barrier
}

uop.kernel @rows(%x: f32, %data: memref<f32>, %n: i16)
    attributes {grid = #uop.shape<1, s0, 1>, block = array<i64: 1, 1, 1>} {
  uop.barrier
}

func.func @chain(%x: f32, %data: memref<f32>) {
  %c0 = arith.constant 0 : i16
  %c1 = arith.constant 1 : i16
  %c3 = arith.constant 3 : i16
  %c9 = arith.constant 9 : i16
  scf.for %n = %c0 to %c3 step %c1 : i16 {
    uop.launch @step(%x, %data, %n) : f32, memref<f32>, i16
  }
  %copy = memref.alloc() : memref<f32>
  memref.copy %data, %copy : memref<f32> to memref<f32>
  uop.launch @step(%x, %copy, %c9) : f32, memref<f32>, i16
  return
}

func.func @reads(%x: f32, %data: memref<f32>) {
  %n = arith.constant 0 : i16
  %y = memref.load %data[] : memref<f32>
  uop.launch @step(%y, %data, %n) : f32, memref<f32>, i16
  uop.launch @step(%y, %data, %n) : f32, memref<f32>, i16
  uop.launch @step(%y, %data, %n) : f32, memref<f32>, i16
  return
}

func.func @wide(%x: f32, %data: memref<f32>, %rows: index) {
  %n = arith.constant 0 : i16
  uop.define s0 = %rows
  uop.launch @rows(%x, %data, %n) : f32, memref<f32>, i16
  return
}
