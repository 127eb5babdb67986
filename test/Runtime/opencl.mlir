// RUN: uop-run --list-devices | FileCheck %s --check-prefix=LIST
// DEFINE: %{run} = uop-run %s --input=3 --input=0.5 --input=true --input=-2
// RUN: %{run} --device=opencl:0 | FileCheck %s
// RUN: %{run} --device=opencl --bench --bench-ms=10 --json | FileCheck %s --check-prefix=BENCH
// RUN: not %{run} --device=opencl:99 2>&1 | FileCheck %s --check-prefix=INDEX
// RUN: not %{run} --device=opencl:first 2>&1 | FileCheck %s --check-prefix=NAME
// RUN: not %{run} --device=opencl --target=metal:apple7 2>&1 | FileCheck %s --check-prefix=TARGET
// RUN: mkdir -p %t/none
// RUN: not env OCL_ICD_VENDORS=%t/none %{run} --device=opencl 2>&1 | FileCheck %s --check-prefix=INDEX

// LIST: cpu {{.*}}(clang)
// LIST: opencl:0 {{.*}}units={{[0-9]+}},threads={{[0-9]+}},shared=
// LIST: interp
// BENCH: "median_us":{{[0-9.]*[1-9]}}
// INDEX: error: there is no OpenCL device
// NAME: error: unknown device 'opencl:first'; expected cpu, interp, cuda[:N], hip[:N] or opencl[:N]
// TARGET: error: the device runs {{.*}}, not metal:apple7

// Scalars of each size reach the kernel.
// CHECK: result 0: f32[] = -2.5
func.func @scalars(%a: i8, %b: f16, %c: i1, %d: i64) -> f32 {
  %x = arith.sitofp %a : i8 to f32
  %y = arith.extf %b : f16 to f32
  %z = arith.sitofp %d : i64 to f32
  %less = arith.subf %y, %x : f32
  %either = arith.select %c, %less, %z : f32
  %0 = arith.minimumf %either, %z : f32
  return %0 : f32
}
