// RUN: uop-opt %s --split-input-file --verify-diagnostics | uop-opt --split-input-file | FileCheck %s

// Numbers at the ends of their types, and ops that a verifier meets before they
// are verified themselves.

// CHECK: uop.index -9223372036854775808
uop.kernel @k() {
  %least = uop.index -9223372036854775807 - 1
}

// -----

uop.kernel @k() {
  // expected-error @below {{integer value too large}}
  %past = uop.index 9223372036854775808
}

// -----

uop.kernel @k() {
  // expected-error @below {{axis id 4294967295 is too large}}
  uop.range %i = loop 4294967295 : 4 {
  }
}

// -----

// expected-error @below {{has more threads in its block than can be counted}}
uop.kernel @k() attributes {block = array<i64: 4294967296, 4294967296, 1>} {
}

// -----

// expected-error @below {{has a negative extent in its grid or its block}}
uop.kernel @k() attributes {grid = #uop.shape<s0, -1, 1>} {
}

// -----

// expected-error @below {{#uop.aosoa<8> is not a schedule step}}
uop.kernel @k() attributes {schedule = #uop.schedule<aosoa>} {
}

// -----

uop.kernel @k(%x: memref<4xi32>) {
}
func.func @f(%x: memref<4xi0>) {
  // expected-error @below {{arguments do not match the kernel's type}}
  uop.launch @k(%x) : memref<4xi0>
  return
}

// -----

uop.kernel @k() {
  %b = uop.buffer : memref<8x8xf32, #uop.space<shared>>
  // expected-error @below {{gives each lane one, two or four 32-bit words}}
  %v = uop.load_matrix %b[0, 0] : memref<8x8xf32, #uop.space<shared>>, vector<4611686018427387905xf32>
}

// -----

uop.kernel @k() {
  // expected-error @below {{can be swizzled only as}}
  %b = "uop.buffer"() <{swizzled}> : () -> memref<1x1x8x4611686018427387912xf32, #uop.space<shared>>
}

// -----

uop.kernel @k() {
  // expected-error @below {{takes only register and swizzled buffers}}
  uop.async_fence %b : memref<4xf32, #uop.space<shared>>
  %b = "uop.buffer"() <{swizzled}> : () -> memref<4xf32, #uop.space<shared>>
}

// -----

uop.kernel @k() {
  uop.producer 1 {
    // expected-error @below {{result #0 must be a contiguous memref}}
    %b = "uop.buffer"() : () -> f32
  }
}

// -----

uop.kernel @k(%i: index) {
  %ring = "uop.buffer"() <{swizzled}> : () -> memref<1x1x8x8xf32, #uop.space<shared>>
  %own = memref.cast %own : memref<8x8xf32> to memref<8x8xf32>
  // expected-error @below {{between a kernel's argument and a swizzled buffer}}
  uop.store_box %ring[%i, %i] to %own[%i, %i] along 0
      : memref<1x1x8x8xf32, #uop.space<shared>>, memref<8x8xf32>
}

// -----

uop.kernel @k(%x: memref<8xf32>) {
  %b = uop.buffer : memref<8xf32, #uop.space<shared>>
  // expected-error @below {{copies 4, 8 or 16 bytes}}
  uop.copy_async 4611686018427387905 from %x[0] to %b[0] : memref<8xf32>, memref<8xf32, #uop.space<shared>>
}
