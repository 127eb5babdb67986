// RUN: uop-opt %s --split-input-file --verify-diagnostics

uop.kernel @k(%i: index) {
  // expected-error @below {{map needs one dimension for each index}}
  %j = "uop.index"(%i) <{map = affine_map<(a, b) -> (a + b)>}> : (index) -> index
}

// -----

uop.kernel @k(%i: index) {
  // expected-error @below {{map must have one result}}
  %j = "uop.index"(%i) <{map = affine_map<(a) -> (a, a)>}> : (index) -> index
}

// -----

uop.kernel @k(%i: index) {
  // expected-error @below {{may only multiply by constants and sizes, and divide by positive constants and sizes}}
  %j = uop.index %i floordiv -2
}

// -----

uop.kernel @k(%i: index) {
  // expected-error @below {{expected an integer or a size such as s0}}
  %j = uop.index symbol(%i)
}

// -----

uop.kernel @k() {
  // expected-error @below {{needs a condition}}
  %on = "uop.gate"() <{map = affine_map<() -> ()>}> : () -> i1
}

// -----

uop.kernel @k() {
  // expected-error @below {{must be in shared or register space}}
  %b = uop.buffer : memref<4xf32>
}

// -----

uop.kernel @k(%i: index) {
  %b = uop.buffer : memref<2x8xf32, #uop.space<shared>>
  // expected-error @below {{tile does not fit a slot of the buffer}}
  %t = uop.view %b[%i] : memref<2x8xf32, #uop.space<shared>> -> !uop.tile<9xf32>
}

// -----

uop.kernel @k(%m: memref<8xf32>) {
  // expected-error @below {{has 2 coordinates for a rank of 1}}
  %x = uop.load %m[0, 0] : memref<8xf32>
}

// -----

uop.kernel @k(%m: memref<8xf32>) {
  // expected-error @below {{cannot access 'memref<8xf32>' as 'vector<4xi32>'}}
  %x = uop.load %m[0] : memref<8xf32>, vector<4xi32>
}

// -----

uop.kernel @k(%m: memref<8xf32>, %x: f32) {
  // expected-error @below {{'else' needs a gate, and the result's type}}
  %y = "uop.load"(%m, %x) <{map = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 1, 0, 0, 1>}>
      : (memref<8xf32>, f32) -> f32
}

// -----

uop.kernel @k(%m: memref<8xf32>) {
  %on = arith.constant dense<true> : vector<2xi1>
  // expected-error @below {{gate must have one bit for each lane}}
  %y = "uop.load"(%m, %on) <{map = affine_map<() -> (0)>, operandSegmentSizes = array<i32: 1, 0, 1, 0>}>
      : (memref<8xf32>, vector<2xi1>) -> vector<4xf32>
}

// -----

uop.kernel @k(%m: memref<8xf32>, %x: f32, %on: i1) {
  // expected-error @below {{a store has no 'else'}}
  uop.store %x, %m[0] if %on else %x : memref<8xf32>
}

// -----

uop.kernel @k(%m: memref<8xf32> {uop.readonly}, %x: f32) {
  // expected-error @below {{writes an argument marked uop.readonly}}
  uop.store %x, %m[0] : memref<8xf32>
}

// -----

uop.kernel @k(%m: memref<8xf32>) {
  // expected-error @below {{copies one element type from global to shared memory}}
  uop.copy_async 4 from %m[0] to %m[4] : memref<8xf32>, memref<8xf32>
}

// -----

uop.kernel @k(%m: memref<8xf32>) {
  %b = uop.buffer : memref<2x8xf32, #uop.space<shared>>
  // expected-error @below {{copies 4, 8 or 16 bytes, not 12}}
  uop.copy_async 3 from %m[0] to %b[0, 0] : memref<8xf32>, memref<2x8xf32, #uop.space<shared>>
}

// -----

uop.kernel @k(%m: memref<8xf32>) {
  %b = uop.buffer : memref<2x8xf32, #uop.space<shared>>
  // expected-error @below {{has 1 coordinates for a rank of 2}}
  uop.copy_async 4 from %m[0] to %b[0] : memref<8xf32>, memref<2x8xf32, #uop.space<shared>>
}

// -----

uop.kernel @k(%m: memref<8xf32>) {
  // expected-error @below {{reads shared memory only}}
  %v = uop.load_matrix %m[0] : memref<8xf32>, vector<4xf32>
}

// -----

uop.kernel @k() {
  %b = uop.buffer : memref<2x8xf32, #uop.space<shared>>
  // expected-error @below {{gives each lane one, two or four 32-bit words}}
  %v = uop.load_matrix %b[0, 0] : memref<2x8xf32, #uop.space<shared>>, vector<3xf32>
}

// -----

uop.kernel @k() {
  %b = uop.buffer : memref<2x8xf32, #uop.space<shared>>
  // expected-error @below {{transposes 16-bit elements only}}
  %v = uop.load_matrix transpose %b[0, 0] : memref<2x8xf32, #uop.space<shared>>, vector<4xf32>
}

// -----

uop.kernel @k() {
  // expected-error @below {{needs a kernel with a 'grid'}}
  %g = uop.special gidx 0
}

// -----

uop.kernel @k() {
  // expected-error @below {{needs a kernel with a 'block'}}
  %l = uop.special lidx 0
}
