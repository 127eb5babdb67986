// RUN: uop-opt %s --uop-upcast --verify-diagnostics

!scratch = memref<1xf32, #uop.space<register>>
uop.kernel @scratch(%x: memref<4xf32>, %y: memref<4xf32>) {
  uop.range %i = upcast 0 : 4 {
    // expected-error @+1 {{cannot be inside upcast axis 0}}
    %own = uop.buffer : !scratch
    %here = uop.load %x[%i] : memref<4xf32>
    uop.store %here, %own[0] : !scratch
    %back = uop.load %own[0] : !scratch
    uop.store %back, %y[%i] : memref<4xf32>
  }
}
