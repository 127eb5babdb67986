// RUN: uop-compile %s --target=opencl:cl_khr_fp16 --emit=listing | grep '^types:.* f16'
// RUN: uop-compile %s --target=opencl --emit=listing | not grep '^types:.* f16'

// The tests' OpenCL device holds f16, but cannot compute in it.
// RUN: uop-run %s --device=opencl --input=1.5 | grep 'f16\[\] = 3$'
// RUN: uop-run --list-devices | grep 'opencl:0.*cl_khr_fp16' || not uop-run %s --device=opencl --target=opencl:cl_khr_fp16 2>&1 \
// RUN:   | grep 'error: the program computes in f16, which .* lacks'

func.func @twice(%x: f16) -> f16 {
  %y = arith.addf %x, %x : f16
  return %y : f16
}
