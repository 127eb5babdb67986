// RUN: uop-opt %s --split-input-file --convert-linalg-to-uop --verify-diagnostics

// expected-error @below {{argument 0 has type 'tensor<*xf32>', but only ranked tensors are supported}}
func.func @dynamic(%x: tensor<*xf32>) -> tensor<*xf32> {
  return %x : tensor<*xf32>
}

// -----

// expected-error @below {{argument 0 has type 'tensor<4xi4>', which is not supported}}
func.func @element(%x: tensor<4xi4>) -> tensor<4xi4> {
  return %x : tensor<4xi4>
}

// -----

// expected-error @below {{which is more than the 256 TiB of memory that can be addressed}}
func.func @huge(%x: tensor<4294967296x4294967296xf32>) -> tensor<4294967296x4294967296xf32> {
  return %x : tensor<4294967296x4294967296xf32>
}

// -----

func.func @op(%x: tensor<4xf32>, %at: tensor<1x1xindex>, %y: tensor<1xf32>) -> tensor<4xf32> {
  // expected-error @below {{'tensor.scatter' is not supported}}
  %r = tensor.scatter %y into %x[%at] scatter_dims([0]) unique
      : (tensor<1xf32>, tensor<4xf32>, tensor<1x1xindex>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

func.func @in_body(%x: tensor<4xi1>) -> tensor<4xi1> {
  %r = linalg.map ins(%x : tensor<4xi1>) outs(%x : tensor<4xi1>) (%a: i1, %o: i1) {
    // expected-error @below {{'vector.print' is not supported}}
    vector.print %a : i1
    linalg.yield %a : i1
  }
  return %r : tensor<4xi1>
}

// -----

func.func @diagonal(%x: tensor<4xf32>, %y: tensor<4x4xf32>) -> tensor<4x4xf32> {
  // expected-error @below {{the indexing map of result 0 is not a permutation of the parallel loops}}
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i, i)>],
                       iterator_types = ["parallel"]}
      ins(%x : tensor<4xf32>) outs(%y : tensor<4x4xf32>) {
  ^bb0(%a: f32, %o: f32):
    linalg.yield %a : f32
  } -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}

// -----

func.func @no_data() -> tensor<3xf32> {
  // expected-error @below {{needs 12 bytes, but resource 'elided' has 0}}
  %r = arith.constant dense_resource<elided> : tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func private @odd(%x: f32) -> f32 {
  // expected-error @below {{cannot call 'even': recursion is not supported}}
  %r = call @even(%x) : (f32) -> f32
  return %r : f32
}
func.func @even(%x: f32) -> f32 {
  %r = call @odd(%x) : (f32) -> f32
  return %r : f32
}

// -----

func.func private @outside(f32) -> f32
func.func @no_body(%x: f32) -> f32 {
  // expected-error @below {{cannot call 'outside': it has no body}}
  %r = call @outside(%x) : (f32) -> f32
  return %r : f32
}

// -----

ml_program.global private mutable @state(dense_resource<__elided__> : tensor<3xf32>) : tensor<3xf32>
func.func @elided_global() -> tensor<3xf32> {
  // expected-error @below {{needs 12 bytes, but resource '__elided__' has 0}}
  %r = ml_program.global_load @state : tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

ml_program.global private @weights(#ml_program.extern<tensor<3xf32>>) : tensor<3xf32>
func.func @external_global() -> tensor<3xf32> {
  // expected-error @below {{the global 'weights' has no value of type 'tensor<3xf32>'}}
  %r = ml_program.global_load_const @weights : tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @yielded_memref(%c: i1, %a: memref<f32>, %b: memref<f32>) -> f32 {
  // expected-error @below {{'scf.if' is not supported on memrefs}}
  %m = scf.if %c -> memref<f32> {
    scf.yield %a : memref<f32>
  } else {
    scf.yield %b : memref<f32>
  }
  %r = memref.load %m[] : memref<f32>
  return %r : f32
}

// -----

func.func @store_in_a_body(%x: memref<4xf32>, %last: memref<f32>) {
  // expected-error @below {{'linalg.map' is not supported with a write in its body}}
  linalg.map ins(%x : memref<4xf32>) outs(%x : memref<4xf32>) (%a: f32, %o: f32) {
    memref.store %a, %last[] : memref<f32>
    linalg.yield %a : f32
  }
  return
}

// -----

func.func @integer_softmax(%x: tensor<9x7xi64>) -> tensor<9x7xi64> {
  // expected-error @below {{'linalg.softmax' is not supported}}
  %r = linalg.softmax dimension(1) ins(%x : tensor<9x7xi64>) outs(%x : tensor<9x7xi64>) -> tensor<9x7xi64>
  return %r : tensor<9x7xi64>
}
