// RUN: %python -c "import numpy as np; [np.save(f'%t.{n}.npy', np.arange(n, dtype='f')) for n in (0, 3, 4, 6)]"
// RUN: %python -c "import numpy as np; np.save('%t.huge.npy', np.zeros((2000000001, 0), 'f'))"
// DEFINE: %{run} = uop-run %s --entry=pairs
// RUN: %{run} --calls=2 --input=%t.3.npy --input=%t.3.npy --input=%t.6.npy --input=%t.0.npy --input=%t.0.npy --input=%t.0.npy | FileCheck %s
// CHECK: result 0: f32[3] = 0 5 12
// CHECK-NEXT: result 0: f32[0] =

// RUN: not %{run} --input=%t.3.npy --input=%t.4.npy --input=%t.6.npy 2>&1 | FileCheck %s --check-prefix=SAME
// SAME: error: dimension 0 of input 1 is 4, but should be s0; s0 is 3, from dimension 0 of input 0
// RUN: not %{run} --input=%t.3.npy --input=%t.3.npy --input=%t.4.npy 2>&1 | FileCheck %s --check-prefix=TWICE
// TWICE: error: dimension 0 of input 2 is 4, but should be s0 * 2; s0 is 3, from dimension 0 of input 0
// RUN: not uop-run %s --entry=empty --input=%t.huge.npy 2>&1 | FileCheck %s --check-prefix=HUGE
// HUGE: error: dimension 0 of input 0 is 2000000001, but a dynamic size can be at most 2000000000

// RUN: %{run} --check | grep 'f32\[67\]'
// RUN: %{run} --check --device=opencl --calls=2 --dims=1000,5 | FileCheck %s --check-prefix=DIMS
// DIMS: f32[1000]
// DIMS: f32[5]
// RUN: not %{run} --dims=1,2 2>&1 | FileCheck %s --check-prefix=COUNT
// COUNT: error: the inputs (f32[s0], f32[s0], f32[s0 * 2]) have 1 dynamic sizes, but --dims gives 2
// RUN: not uop-compile %s --entry=pairs --plan=%t.json 2>&1 | FileCheck %s --check-prefix=PLAN
// PLAN: error: a launch plan is a fixed list of launches, but 'pairs' has dynamic shapes

!list = memref<?xf32, #uop.shape<s0>>
!twice = memref<?xf32, #uop.shape<s0 * 2>>

uop.kernel @scale(%a: !list, %b: !list, %c: !twice, %out: !list) {
  uop.range %i = loop 0 : s0 {
    %x = uop.load %a[%i] : !list
    %y = uop.load %b[%i] : !list
    %z = uop.load %c[%i * 2] : !twice
    %sum = math.fma %x, %y, %z : f32
    %more = arith.addf %sum, %z : f32
    uop.store %more, %out[%i] : !list
  }
}

func.func @pairs(%a: !list, %b: !list, %c: !twice, %out: !list {uop.result}) {
  uop.launch @scale(%a, %b, %c, %out) : !list, !list, !twice, !list
  return
}

func.func @empty(%a: memref<?x0xf32, #uop.shape<s0, 0>>) {
  return
}

// RUN: not uop-run %s --entry=early 2>&1 | FileCheck %s --check-prefix=EARLY
func.func @early(%n: index, %out: !list {uop.result}) {
  // EARLY: shapes.mlir:[[@LINE+1]]:3: error: the size s0 has no value here
  memref.copy %out, %out : !list to !list
  uop.define s0 = %n
  return
}

// RUN: not uop-run %s --entry=again 2>&1 | FileCheck %s --check-prefix=AGAIN
func.func @again(%n: index, %a: !list) {
  // AGAIN: shapes.mlir:[[@LINE+1]]:3: error: 'uop.define' op defines s0, which has a value
  uop.define s0 = %n
  return
}
