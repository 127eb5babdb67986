// RUN: uop-opt %s --split-input-file --verify-diagnostics --canonicalize | uop-opt --split-input-file | FileCheck %s

// CHECK-LABEL: @reshapes_cancel
// CHECK: uop.range %[[I:.*]] = loop 0 : s0, %[[J:.*]] = loop 1 : s1 + 1 {
// CHECK-NEXT: uop.load %{{.*}}[%[[I]], %[[J]]] : memref<?x?xf32, #uop.shape<s0, s1 + 1>>
// CHECK-NEXT: uop.store %{{.*}}[%[[I]], %[[J]]] :
!buffer = memref<?x?xf32, #uop.shape<s0, s1 + 1>>
uop.kernel @reshapes_cancel(%out: !buffer, %in: !buffer) {
  uop.range %i = loop 0 : s0, %j = loop 1 : s1 + 1 {
    %flat = uop.index %i * (s1 + 1) + %j
    %inside = uop.gate s0 * (s1 + 1) - 1 - %flat >= 0
    %x = uop.load %in[%flat floordiv (s1 + 1), %flat mod (s1 + 1)] if %inside : !buffer
    uop.store %x, %out[%i, %j] : !buffer
  }
}

// -----

// Only the last lanes of the last block can lie past the end.
// CHECK-LABEL: @first_lane_is_inside
// CHECK: %[[GATE:.*]] = uop.gate {{.*}} + s0 - 4 >= 0
// CHECK: uop.load %{{[^ ]*}}[%{{.*}} * 4] :
// CHECK: uop.store {{.*}} if %[[GATE]]
!buffer = memref<?xf32, #uop.shape<s0>>
uop.kernel @first_lane_is_inside(%buffer: !buffer) {
  uop.range %i = loop 0 : s0 ceildiv 4 {
    %first = uop.gate s0 - 1 - %i * 4 >= 0
    %last = uop.gate s0 - 4 - %i * 4 >= 0
    %x = uop.load %buffer[%i * 4] if %first : !buffer
    uop.store %x, %buffer[%i * 4 + 3] if %last : !buffer
  }
}

// -----

uop.kernel @dynamic_lanes() {
  // expected-error @below {{upcast axis 0 needs a static extent}}
  uop.range %i = upcast 0 : s0 {
  }
}

// -----

// expected-error @below {{needs a run-time size for each '?'}}
uop.kernel @wrong_shape(%buffer: memref<?x4xf32, #uop.shape<s0, s1>>) {
}

// -----

uop.kernel @copy(%buffer: memref<?xf32, #uop.shape<s1>>) {
}
func.func @other_size(%buffer: memref<?xf32, #uop.shape<s0>>) {
  // expected-error @below {{arguments do not match the kernel's type}}
  uop.launch @copy(%buffer) : memref<?xf32, #uop.shape<s0>>
  return
}
