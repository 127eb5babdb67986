// RUN: uop-opt %s --split-input-file --verify-diagnostics

uop.kernel @no_launch(%count: memref<i32>, %x: i32) {
  // expected-error @below {{it is in a kernel with a 'grid' and a 'block'}}
  %old = uop.atomic add %count[], %x : memref<i32>
}

// -----

uop.kernel @in_a_range(%count: memref<i32>, %x: i32)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 32, 1, 1>} {
  uop.range %i = upcast 0 : 4 {
    // expected-error @below {{in no op with axes}}
    %old = uop.atomic add %count[], %x : memref<i32>
  }
}

// -----

uop.kernel @float_maximum(%most: memref<f32>, %x: f32)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 32, 1, 1>} {
  // expected-error @below {{can only add floats}}
  %old = uop.atomic maxsi %most[], %x : memref<f32>
}

// -----

uop.kernel @nothing_expected(%lock: memref<i32>, %x: i32)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 32, 1, 1>} {
  // expected-error @below {{takes 'expecting' if and only if it is 'cas'}}
  %old = uop.atomic cas %lock[], %x : memref<i32>
}

// -----

uop.kernel @in_a_register(%x: i32)
    attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 32, 1, 1>} {
  %own = uop.buffer : memref<i32, #uop.space<register>>
  // expected-error @below {{updates global or shared memory only}}
  %old = uop.atomic add %own[], %x : memref<i32, #uop.space<register>>
}

// -----

uop.kernel @no_dimension() attributes {grid = array<i64: 1, 1, 1>, block = array<i64: 32, 1, 1>} {
  // expected-error @below {{block_size needs a dimension}}
  %n = uop.query block_size
}
