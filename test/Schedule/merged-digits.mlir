// An axis whose digits lie in several coordinates still has independent points,
// unless a digit is missing.

// RUN: uop-opt %s --uop-schedule='schedule={@whole: assign(0 to global)}' --uop-apply-schedule
// RUN: not uop-opt %s --uop-schedule='schedule={@lossy: assign(0 to global)}' --uop-apply-schedule 2>&1 | FileCheck %s
// CHECK: cannot apply step 1 of @lossy

uop.kernel @whole(%y: memref<2x5x3x3xf32>, %x: memref<18x5xf32>) {
  uop.range %i = loop 0 : 18, %c = loop 1 : 5 {
    %v = uop.load %x[%i, %c] : memref<18x5xf32>
    uop.store %v, %y[%i floordiv 9, %c, (%i floordiv 3) mod 3, %i mod 3] : memref<2x5x3x3xf32>
  }
}

uop.kernel @lossy(%y: memref<2x5x3x3xf32>, %x: memref<18x5xf32>) {
  uop.range %i = loop 0 : 18, %c = loop 1 : 5 {
    %v = uop.load %x[%i, %c] : memref<18x5xf32>
    uop.store %v, %y[%i floordiv 9, %c, 0, %i mod 3] : memref<2x5x3x3xf32>
  }
}
