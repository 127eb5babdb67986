// DEFINE: %{sum} = %uop_source_dir/docs/examples/sum.mlir
// RUN: %python -c "import numpy as np; [np.save(f'%t.{n}.npy', np.arange(n, dtype='i')) for n in (0, 100, 5000)]"
// RUN: printf 'sum.threads=48\nsum.groups=3' > %t.tuning
// DEFINE: %{calls} = --calls=3 --input=%t.0.npy --input=%t.100.npy --input=%t.5000.npy
// RUN: uop-run %{sum} %{calls} --device=opencl | FileCheck %s --check-prefix=SUM
// RUN: uop-run %{sum} %{calls} --device=opencl --tuning=%t.tuning | FileCheck %s --check-prefix=SUM
// RUN: uop-run %{sum} %{calls} --device=interp --target=cuda:sm_90 --tuning=%t.tuning | FileCheck %s --check-prefix=SUM
// RUN: %if cuda-gpu %{ uop-run %{sum} %{calls} --device=cuda --tuning=%t.tuning | FileCheck %s --check-prefix=SUM %}
// SUM: i32[] = 0
// SUM-NEXT: i32[] = 4950
// SUM-NEXT: i32[] = 12497500

// DEFINE: %{two} = uop-run %s --calls=2 --input=1 --input=5 --input=2 --input=8000
// RUN: %{two} --device=opencl | FileCheck %s
// RUN: %{two} --device=interp --target=amd:gfx942 | FileCheck %s
// RUN: %if cuda-gpu %{ %{two} --device=cuda | FileCheck %s %}
// CHECK: i64[] = 132
// CHECK-NEXT: i64[] = 8191

// RUN: %python %S/../Inputs/real_compilers.py amd:gfx942 %s | grep ds_write_b8
// RUN: %if nvcc %{ %python %S/../Inputs/real_compilers.py cuda:sm_90 %s | grep -F ".extern .shared" %}
// RUN: uop-compile %s --target=cuda:sm_90 | FileCheck %s --check-prefix=CUDA
// CUDA: __launch_bounds__(1024) two(int part0, int part1,
// CUDA: data1 = ({{.*}} *)(uop_shared + part1);
// RUN: uop-compile %s --target=metal:apple7 | grep -F 'threadgroup uint4 *part1 [[threadgroup(1)]]'
// Our header for Metal defines the keyword as a macro, which spoils the attribute.
// RUN: uop-compile %s --target=metal:apple7 | sed 's/\[threadgroup(/[buffer(/g' | clang -xc++ -std=c++14 -w -I%S/../Inputs/Emulator -fsyntax-only -

// DEFINE: %{refuse} = not uop-run %s --device=interp --target=cuda:sm_90
// RUN: %{refuse} --input=1 --input=100000 2>&1 | grep 'two needs 800256 bytes of shared memory, but the device has 232448'
// RUN: %{refuse} --input=17 --input=1 2>&1 | grep -F 'two with a block of [1088, 1, 1]'
// RUN: %{refuse} --input=0 --input=1 2>&1 | grep -F 'two with a block of [0, 1, 1]'
// RUN: not uop-run %s 2>&1 | grep 'the CPU has no workgroups'
// RUN: sed 's/s0 \* 64/s0/' %s | not uop-compile --target=cuda:sm_90 2>&1 | grep 'needs a block that is a multiple of 32'
// RUN: sed 's/, block = #uop.shape<[^>]*>//' %s | not uop-opt 2>&1 | grep 'takes shared memory, so it needs a block'
// RUN: sed 's/grid = array<[^>]*>, //' %s | not uop-opt 2>&1 | grep 'has a dynamic block, so it needs a grid and no axes'

!bytes = memref<?xi8, #uop.shape<s0 * 64>, #uop.space<shared>>
!words = memref<?x1xindex, #uop.shape<s1, 1>, #uop.space<shared>>
!own = memref<1xindex, #uop.space<shared>>

// The last thread leaves a number in each of three buffers, for the first.
uop.kernel @two(%bytes: !bytes, %words: !words, %out: memref<index>)
    attributes {grid = array<i64: 1, 1, 1>, block = #uop.shape<s0 * 64, 1, 1>} {
  %own = uop.buffer : !own
  %thread = uop.special lidx 0
  %is_last = uop.gate %thread + 1 - s0 * 64 >= 0
  %is_first = uop.gate -%thread >= 0
  %number = arith.index_cast %thread : index to i32
  %one = arith.constant 1 : i32
  %neighbour = uop.shuffle xor %number, %one : i32
  %byte = arith.trunci %neighbour : i32 to i8
  %length = uop.index s1
  %mark = arith.constant 65 : index
  uop.store %byte, %bytes[%thread] : !bytes
  uop.store %length, %words[s1 - 1, 0] if %is_last : !words
  uop.store %mark, %own[0] if %is_last : !own
  uop.barrier
  scf.if %is_first {
    %a = uop.load %bytes[s0 * 64 - 1] : !bytes
    %b = uop.load %words[s1 - 1, 0] : !words
    %c = uop.load %own[0] : !own
    %wide = arith.index_castui %a : i8 to index
    %sum = uop.index %wide + %b + %c
    uop.store %sum, %out[] : memref<index>
  }
}

func.func @host(%warps: index, %length: index, %out: memref<index> {uop.result}) {
  uop.define s0 = %warps
  uop.define s1 = %length
  %bytes = uop.buffer : !bytes
  %words = uop.buffer : !words
  uop.launch @two(%bytes, %words, %out) : !bytes, !words, memref<index>
  return
}
