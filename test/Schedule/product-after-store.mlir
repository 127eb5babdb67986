// RUN: not uop-compile %s --target=cuda:sm_80 --tf32 --schedule='tensor_core(2 warps 1 by 1)' 2>&1 | FileCheck %s
// RUN: uop-run %s --check --device=interp --target=cuda:sm_80

// A product of whole tiles would read its initial values before they are stored.
// CHECK: tensor_core(2 warps 1 by 1): the range writes memory before the reduce
uop.kernel @product(%c: memref<16x16xf32>, %a: memref<16x16xf32>) {
  %hundred = arith.constant 100.0 : f32
  uop.range %i = loop 0 : 16, %j = loop 1 : 16 {
    uop.store %hundred, %c[%i, %j] : memref<16x16xf32>
    %start = uop.load %c[%i, %j] : memref<16x16xf32>
    %sum = uop.reduce add %k = reduce 2 : 16 init %start : f32 {
      %x = uop.load %a[%i, %k] : memref<16x16xf32>
      %y = uop.load %a[%k, %j] : memref<16x16xf32>
      %product = arith.mulf %x, %y : f32
      uop.yield %product : f32
    }
    uop.store %sum, %c[%i, %j] : memref<16x16xf32>
  }
}
