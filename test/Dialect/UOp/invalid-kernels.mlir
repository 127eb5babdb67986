// RUN: uop-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// expected-error @below {{cannot return values}}
"uop.kernel"() <{sym_name = "k", function_type = () -> f32}> ({
  uop.barrier
}) : () -> ()

// -----

// expected-error @below {{which is no supported scalar or contiguous buffer with a static shape or a #uop.shape}}
uop.kernel @k(%a: memref<?xf32>) {
  uop.barrier
}

// -----

// expected-error @below {{which is no supported scalar or contiguous buffer with a static shape or a #uop.shape}}
uop.kernel @k(%a: tensor<4xf32>) {
  uop.barrier
}

// -----

// expected-error @below {{which is no supported scalar or contiguous buffer with a static shape or a #uop.shape}}
uop.kernel @k(%a: i7) {
  uop.barrier
}

// -----

// expected-error @below {{attribute 'block' failed to satisfy constraint}}
uop.kernel @k() attributes {block = array<i64: 0, 1, 1>} {
  uop.barrier
}

// -----

func.func @host() {
  // expected-error @below {{@host is not a kernel}}
  uop.launch @host()
  return
}

// -----

uop.kernel @k(%in: memref<f32>, %out: memref<f32>) {
  %x = uop.load %in[] : memref<f32>
  uop.store %x, %out[] : memref<f32>
}
func.func @host(%a: memref<f32>) {
  // expected-error @below {{arguments do not match the kernel's type}}
  uop.launch @k(%a) : memref<f32>
  return
}

// -----

uop.kernel @k(%in: memref<f32>, %out: memref<f32>) {
  %x = uop.load %in[] : memref<f32>
  uop.store %x, %out[] : memref<f32>
}
func.func @host(%a: memref<f32>) {
  // expected-error @below {{passes twice a buffer that the kernel writes}}
  uop.launch @k(%a, %a) : memref<f32>, memref<f32>
  return
}

// -----

uop.kernel @k() {
  // expected-error @below {{body arguments do not match the axes}}
  "uop.range"() <{axes = [#uop.axis<loop 0 : 4>]}> ({
    uop.yield
  }) : () -> ()
}

// -----

uop.kernel @k() {
  // expected-error @below {{cannot have an axis of kind group_reduce}}
  uop.range %i = group_reduce 0 : 4 {
  }
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{cannot have an axis of kind global}}
  %s = uop.range %i = global 0 : 4 carry(%a = %x) -> f32 {
    uop.yield %x : f32
  }
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{cannot have an axis of kind local}}
  %s = uop.reduce add %k = local 0 : 4 init %x : f32 {
    uop.yield %x : f32
  }
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{cannot have an axis of kind reduce}}
  %t = uop.stage shared %i = reduce 0 : 4 -> !uop.tile<4xf32> {
    uop.yield %x : f32
  }
}

// -----

uop.kernel @k() {
  // expected-error @below {{has two axes with id 3}}
  uop.range %i = loop 3 : 4, %j = loop 3 : 4 {
  }
}

// -----

uop.kernel @k() {
  // expected-error @below {{axis 0 has a stride but is not bound to threads}}
  uop.range %i = loop 0 : 4 stride 2 {
  }
}

// -----

uop.kernel @k() {
  // expected-error @below {{axis 0 needs a positive extent}}
  uop.range %i = loop 0 : 0 {
  }
}

// -----

uop.kernel @k() {
  // expected-error @below {{axis 0 has a negative stride}}
  uop.range %i = local 0 : 4 stride -1 {
  }
}

// -----

uop.kernel @k() {
  // expected-error @below {{unknown axis kind 'sideways'}}
  uop.range %i = sideways 0 : 4 {
  }
}

// -----

uop.kernel @k() {
  // expected-error @below {{expected an axis}}
  uop.range %i = loop 0 : 4, {
  }
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{iter_arg and 0-th yielded value have different type}}
  %s = uop.range %k = reduce 0 : 4 carry(%a = %x) -> f32 {
    uop.yield %k : index
  }
}

// -----

uop.kernel @k() {
  // expected-error @below {{needs at least one result}}
  "uop.reduce"() <{axes = [], kinds = []}> ({
    uop.yield
  }, {}) : () -> ()
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{needs either named combiners or a combine region}}
  %s = uop.reduce %k = reduce 0 : 4 init %x : f32 {
    uop.yield %x : f32
  }
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{needs one combiner and one term for each result}}
  %s = uop.reduce add, mul %k = reduce 0 : 4 init %x : f32 {
    uop.yield %x : f32
  }
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{cannot combine 'f32' by maxsi}}
  %s = uop.reduce maxsi %k = reduce 0 : 4 init %x : f32 {
    uop.yield %x : f32
  }
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{unknown combiner 'mean'}}
  %s = uop.reduce mean %k = reduce 0 : 4 init %x : f32 {
    uop.yield %x : f32
  }
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{combiner must take the accumulators and the terms}}
  %s = uop.reduce %k = reduce 0 : 4 init %x : f32 {
    uop.yield %x : f32
  } combine {
  ^bb0(%acc: f32):
    uop.yield %acc : f32
  }
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{combines in order, so cannot have an axis of kind upcast}}
  %s = uop.reduce %k = upcast 0 : 4 init %x : f32 {
    uop.yield %x : f32
  } combine {
  ^bb0(%acc: f32, %term: f32):
    uop.yield %acc : f32
  }
}

// -----

uop.kernel @k(%x: f32, %out: memref<f32>) {
  %s = uop.reduce add %k = reduce 0 : 4 init %x : f32 {
    // expected-error @below {{cannot write global memory inside uop.reduce}}
    uop.store %x, %out[] : memref<f32>
    uop.yield %x : f32
  }
}

// -----

uop.kernel @k(%x: f32, %out: memref<f32>) {
  %t = uop.stage shared %i = loop 0 : 4 -> !uop.tile<4xf32> {
    // expected-error @below {{cannot write global memory inside uop.stage}}
    uop.store %x, %out[] : memref<f32>
    uop.yield %x : f32
  }
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{must yield one element for each tile}}
  %t = uop.stage shared %i = loop 0 : 4 -> !uop.tile<4xf32> {
    uop.yield
  }
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{cannot make '!uop.tile<4xf16>' from elements of type 'f32'}}
  %t = uop.stage shared %i = loop 0 : 4 -> !uop.tile<4xf16> {
    uop.yield %x : f32
  }
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{needs one coordinate for each dimension of the tile}}
  %t = uop.stage shared %i = loop 0 : 4 -> !uop.tile<2x2xf32> {
    uop.yield %x : f32
  }
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{axes do not cover the tile}}
  %t = uop.stage shared %i = loop 0 : 4 -> !uop.tile<5xf32> {
    uop.yield %x : f32
  }
}

// -----

uop.kernel @k(%x: f32, %j: index) {
  // expected-error @below {{expected an axis of this stage}}
  %t = uop.stage shared %i = loop 0 : 4 at [%i + %j] -> !uop.tile<4xf32> {
    uop.yield %x : f32
  }
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{unknown space 'cache'}}
  %t = uop.stage cache %i = loop 0 : 4 -> !uop.tile<4xf32> {
    uop.yield %x : f32
  }
}

// -----

// expected-error @below {{a tile cannot hold 'i7'}}
func.func private @f(!uop.tile<4xi7>)

// -----

// expected-error @below {{a tile cannot be empty}}
func.func private @f(!uop.tile<0xf32>)

// -----

func.func @f(%a: !uop.tile<16x8xf32>) {
  // expected-error @below {{tiles are not M×K, K×N and M×N}}
  %d = uop.dot "mma_m16n8k8_tf32_f32" %a, %a, %a {warps = array<i64: 1, 1>}
      : !uop.tile<16x8xf32>, !uop.tile<16x8xf32>, !uop.tile<16x8xf32>
  return
}

// -----

// expected-error @below {{unknown schedule step 'twist'}}
uop.kernel @k() attributes {schedule = #uop.schedule<twist(0)>} {
  uop.barrier
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{may only multiply by constants and sizes, and divide by positive constants and sizes}}
  %t = uop.stage shared %i = loop 0 : 4 at [%i floordiv 0] -> !uop.tile<4xf32> {
    uop.yield %x : f32
  }
}

// -----

uop.kernel @k(%x: f32) {
  // expected-error @below {{regions must end with uop.yield}}
  %s = uop.reduce add %k = reduce 0 : 4 init %x : f32 {
    "other.terminator"() : () -> ()
  }
}

// -----

uop.kernel @packed(%a: i32, %sum: i32) {
  // expected-error @+1 {{must add words of i32 to f32}}
  %0 = uop.packed_dot bf16 %a, %a, %sum : i32, i32
}
