// RUN: uop-compile %s --target=clang:x86_64 | FileCheck %s --check-prefix=CPU
// RUN: uop-compile %s --target=cuda:sm_90 | FileCheck %s --check-prefix=GPU
// RUN: uop-compile %s --target=clang --plan=- -o /dev/null | FileCheck %s --check-prefix=PLAN
// RUN: uop-compile %s --target=clang --emit=program -o %t.uop
// RUN: uop-run %s > %t.direct
// RUN: uop-run %t.uop | diff - %t.direct

// CPU: *(f32x8 *)(data0 + idx0 + 8) =
// GPU: int [[AT:idx[0-9]+]] = {{.*}} * 24 + (lidx0 & 7) + {{.*}} * 8;
// GPU: data0[[[AT]]] =
// PLAN: "shape":[125,3,8]
!vectors = tensor<999x3xf32, #uop.aosoa<8>>
func.func @scale(%v: !vectors, %s: tensor<999xf32, #uop.aosoa<8>>) -> !vectors {
  %spread = linalg.broadcast ins(%s : tensor<999xf32, #uop.aosoa<8>>) outs(%v : !vectors) dimensions = [1]
  %r = arith.mulf %v, %spread : !vectors
  return %r : !vectors
}
