// RUN: uop-opt %s --uop-legalize --split-input-file --verify-diagnostics

uop.kernel @kernel_form(%out: memref<4xindex>) {
  // expected-error @below {{belongs to the kernel form, and must be lowered first}}
  uop.range %i = loop 0 : 4 {
    uop.store %i, %out[%i] : memref<4xindex>
  }
}

// -----

uop.kernel @odd_width(%x: i32) {
  // expected-error @below {{has a result of the unsupported type 'i7'}}
  %y = arith.trunci %x : i32 to i7
}

// -----

uop.kernel @directed_rounding(%x: f32) {
  // expected-error @below {{may only round to nearest even}}
  %y = arith.truncf %x downward : f32 to f16
}
