// REQUIRES: nvcc
// RUN: mkdir -p %t
// RUN: nvcc -shared -cudart=none -Xcompiler=-fPIC %S/Inputs/logging-driver.cpp -o %t/libcuda.so.1
// RUN: uop-compile %s --target=cuda:sm_90 --emit=program -o %t/saved.uop
// DEFINE: %{run} = env LD_LIBRARY_PATH=%t uop-run %t/saved.uop --device=cuda
// RUN: %{run} --dims=70 | FileCheck %s
// RUN: %{run} --dims=0 | FileCheck %s --check-prefix=EMPTY

// The launch has the producer's threads too.
// CHECK: map 70x40 by 80 bytes, box 16x32
// CHECK: launch (1, 1, 1) (256, 1, 1)
// No map can be empty, so that one is of zeros.
// EMPTY: map 1x8 by 16 bytes, box 16x32

!rows = memref<?x40xf16, #uop.shape<s0, 40>>
!ring = memref<1x1x16x32xf16, #uop.space<shared>>
!signals = memref<1xi64, #uop.space<shared>>
uop.kernel @load(%x: f32, %data: memref<f32>, %n: i16, %rows: !rows)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 128, 1, 1>} {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %ring = uop.buffer {swizzled} : !ring
  %full = uop.buffer {arrivals = 1} : !signals
  uop.producer 1 {
    uop.load_box %rows[%zero, %zero] along 0 to %ring[%zero, %zero] signal %full : !rows, !ring, !signals
  }
  uop.await %full[%zero] phases %one : !signals
}
