// REQUIRES: nvcc
// RUN: mkdir -p %t
// RUN: nvcc -shared -cudart=none -Xcompiler=-fPIC %S/Inputs/logging-driver.cpp -o %t/libcuda.so.1
// DEFINE: %{run} = LD_LIBRARY_PATH=%t uop-run %s --device=cuda --input=1.5 --input=2.5 --input=-3
// RUN: env %{run} | FileCheck %s
// RUN: env %{run} --bench --bench-ms=0 --json | FileCheck %s --check-prefix=BENCH
// RUN: not env NO_GPU=1 %{run} 2>&1 | FileCheck %s --check-prefix=NO-GPU
// RUN: not env %{run} --target=clang 2>&1 | FileCheck %s --check-prefix=TARGET
// RUN: env LD_LIBRARY_PATH=%t uop-run --list-devices | FileCheck %s --check-prefix=LIST
// RUN: not env LD_LIBRARY_PATH=%t uop-run %s --device=cuda:2 2>&1 | grep 'cuDeviceGet failed'

// A device that is lost under a call leaves the output as it was.
// RUN: echo kept > %t/trace
// RUN: not env LOST_GPU=1 %{run} --trace=%t/trace 2>&1 | grep 'error: cuCtxSynchronize failed'
// RUN: grep -x kept %t/trace

// NVRTC is real here, and the driver is a stand-in that runs nothing.

// CHECK: load ELF
// CHECK-NEXT: find launched
// CHECK-NEXT: allow 65536
// CHECK-NEXT: launch (2, 3, 4) (5, 6, 7) 65536 with 1.5, 2.5, -3
// CHECK-NEXT: free
// CHECK-NEXT: unload
// CHECK-NEXT: release
// LIST-DAG: cuda:0 Logger 0 (cuda:sm_90,units=114)
// LIST-DAG: cuda:1 Logger 1 (cuda:sm_90,units=114)
// BENCH: "median_us":250
// NO-GPU: error: cuInit failed: no device
// TARGET: error: the device runs cuda:sm_90,units=114, not clang

!tile = memref<16384xf32, #uop.space<shared>>
uop.kernel @launched(%x: f32, %data: memref<f32>, %n: i16)
    attributes {grid = array<i64: 2, 3, 4>, block = array<i64: 5, 6, 7>} {
  %tile = uop.buffer : !tile
  uop.store %x, %tile[0] : !tile
}
