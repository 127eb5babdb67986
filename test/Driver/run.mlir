// RUN: uop-run %s --entry=host --input=3.5 --input=1 | FileCheck %s
// RUN: uop-run %s --entry=host --input=3.5 --input=1 --device=interp --as-is | FileCheck %s
// RUN: uop-opt %s --emit-bytecode | uop-run --entry=host --input=3.5 --input=1 | FileCheck %s

// An element that is never written shows as NaN. An argument that is written
// follows the results.
// CHECK: result 0: f32[3] = 11.5 26 -nan
// CHECK-NEXT: result 1: f32[] = 3.5

// RUN: uop-run %s --entry=host --bench --bench-ms=10 --json | FileCheck %s --check-prefix=JSON
// JSON: {"compile_ms":{{[0-9.]+}},"kernels":4,"median_us":{{[0-9.]+}},"parse_ms":{{[0-9.]+}},"results":["f32[3] =

// RUN: uop-run %s --entry=add > %t.first
// RUN: uop-run %s --entry=add | diff - %t.first

// RUN: uop-run %s --entry=host --mlir-timing --mlir-print-ir-after=uop-legalize 2>&1 | FileCheck %s --check-prefix=MLIR
// MLIR: IR Dump After LegalizePass
// MLIR: Execution time report
// MLIR: Build

// RUN: not uop-run %s 2>&1 | FileCheck %s --check-prefix=SEVERAL
// SEVERAL: error: choose one with --entry: host, unsupported
// RUN: not uop-run %s --entry=other 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: error: there is no function or kernel called 'other'
// RUN: not uop-run %s --entry=host --input=1 2>&1 | FileCheck %s --check-prefix=INPUTS
// INPUTS: error: the entry has 2 inputs, but --input gives 1
// RUN: not uop-run %s --entry=host --input=1 --input=one 2>&1 | FileCheck %s --check-prefix=LITERAL
// LITERAL: error: input 1: 'one' is not a value of type f32
// RUN: not uop-run %s --entry=host --output=%t.npy 2>&1 | FileCheck %s --check-prefix=OUTPUTS
// OUTPUTS: error: the entry has 2 results, but --output gives 1
// RUN: not uop-run %s --entry=host --target=cuda:sm_90 2>&1 | FileCheck %s --check-prefix=TARGET
// TARGET: error: the device runs clang, not cuda:sm_90
// RUN: not uop-run %s --entry=host --as-is 2>&1 | FileCheck %s --check-prefix=AS-IS
// AS-IS: error: --as-is needs --device=interp
// RUN: not uop-run %s --entry=unsupported --device=interp --as-is 2>&1 | FileCheck %s --check-prefix=HOST
// HOST: run.mlir:{{[0-9]+}}:8: error: 'arith.addf' op is not supported in a host function

// If one output cannot be written, none is.
// RUN: rm -rf %t.dir && mkdir %t.dir && echo kept > %t.dir/first.npy
// RUN: not uop-run %s --entry=host --output=%t.dir/first.npy --output=%t.dir/no/second.npy 2>&1 | FileCheck %s --check-prefix=WRITE
// RUN: grep -x kept %t.dir/first.npy
// RUN: ls %t.dir | count 1
// WRITE: error: '{{.*}}second.npy': No such file or directory

memref.global "private" constant @dense : memref<2xf32> = dense<[1.0, 2.0]>
memref.global "private" constant @splat : memref<2xf32> = dense<0.5>
memref.global "private" constant @blob : memref<2xf32> = dense_resource<blob>

uop.kernel @add(%a: memref<2xf32>, %scale: f32, %b: memref<2xf32>, %out: memref<2xf32>) {
  %x = uop.load %a[0] : memref<2xf32>, vector<2xf32>
  %y = uop.load %b[0] : memref<2xf32>, vector<2xf32>
  %scales = vector.broadcast %scale : f32 to vector<2xf32>
  %sum = math.fma %x, %scales, %y : vector<2xf32>
  uop.store %sum, %out[0] : memref<2xf32>, vector<2xf32>
}

uop.kernel @copy(%in: memref<2xf32>, %out: memref<3xf32>) {
  %x = uop.load %in[0] : memref<2xf32>, vector<2xf32>
  uop.store %x, %out[0] : memref<3xf32>, vector<2xf32>
}

uop.kernel @set(%x: f32, %out: memref<f32>) {
  uop.store %x, %out[] : memref<f32>
}

func.func @host(%scale: f32, %state: memref<f32>, %out: memref<3xf32> {uop.result}) {
  %dense = memref.get_global @dense : memref<2xf32>
  %splat = memref.get_global @splat : memref<2xf32>
  %blob = memref.get_global @blob : memref<2xf32>
  %two = arith.constant 2.0 : f32
  %first = memref.alloc() : memref<2xf32>
  %second = memref.alloc() : memref<2xf32>
  uop.launch @add(%dense, %scale, %splat, %first) : memref<2xf32>, f32, memref<2xf32>, memref<2xf32>
  uop.launch @add(%first, %two, %blob, %second) : memref<2xf32>, f32, memref<2xf32>, memref<2xf32>
  uop.launch @copy(%second, %out) : memref<2xf32>, memref<3xf32>
  uop.launch @set(%scale, %state) : f32, memref<f32>
  return
}

func.func @unsupported(%x: f32) {
  %y = arith.addf %x, %x : f32
  return
}

{-#
  dialect_resources: {builtin: {blob: "0x040000000000604000003041"}}
#-}
