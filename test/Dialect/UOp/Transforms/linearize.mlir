// RUN: uop-opt %s --split-input-file --uop-linearize --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @hoisted
// CHECK: scf.for %[[I:.*]] = %c0 to %c3 step %c1 {
// CHECK-NEXT: uop.load %arg1[%[[I]]]
// CHECK-NEXT: scf.for
// CHECK: } {uop.axis = #uop.axis<loop 1 : 5>}
uop.kernel @hoisted(%out: memref<3x5xf32>, %in: memref<3xf32> {uop.readonly}) {
  uop.range %i = loop 0 : 3, %j = loop 1 : 5 {
    %x = uop.load %in[%i] : memref<3xf32>
    uop.store %x, %out[%i, %j] : memref<3x5xf32>
  }
}

// -----

// Only the peeled iteration knew of the gate, and there it is off.
// CHECK-LABEL: @peeled
// CHECK: scf.for %[[I:.*]] = %c0 to %c9 step %c1 {
// CHECK-NEXT: uop.store %arg1, %arg0[%[[I]]] :
// CHECK-NOT: uop.store
uop.kernel @peeled(%out: memref<9xf32>, %x: f32) {
  uop.range %i = loop 0 : 10 {
    %inside = uop.gate 8 - %i >= 0
    uop.store %x, %out[%i] if %inside : memref<9xf32>
  }
}

// -----

uop.kernel @unassigned(%out: memref<4xf32>, %x: f32) {
  // expected-error @below {{still has placeholder axis 0; run uop-stage first}}
  uop.range %i = placeholder 0 : 4 {
    uop.store %x, %out[%i] : memref<4xf32>
  }
}
