// Calls nest, and may stand in a body.
// INPUT: normal((3, 5), f32)
// RESULT: (x0 * x0) * (x0 * x0)
// RESULT: x0 * x0
func.func private @times(%a: f32, %b: f32) -> f32 {
  %p = arith.mulf %a, %b : f32
  return %p : f32
}
func.func private @square(%x: tensor<?x5xf32>) -> tensor<?x5xf32> {
  %y = linalg.map ins(%x : tensor<?x5xf32>) outs(%x : tensor<?x5xf32>) (%a: f32, %o: f32) {
    %p = func.call @times(%a, %a) : (f32, f32) -> f32
    linalg.yield %p : f32
  }
  return %y : tensor<?x5xf32>
}
func.func private @both(%x: tensor<?x5xf32>) -> (tensor<?x5xf32>, tensor<?x5xf32>) {
  %y = call @square(%x) : (tensor<?x5xf32>) -> tensor<?x5xf32>
  %z = call @square(%y) : (tensor<?x5xf32>) -> tensor<?x5xf32>
  return %z, %y : tensor<?x5xf32>, tensor<?x5xf32>
}
func.func @calls(%x: tensor<?x5xf32>) -> (tensor<?x5xf32>, tensor<?x5xf32>) {
  %r:2 = call @both(%x) : (tensor<?x5xf32>) -> (tensor<?x5xf32>, tensor<?x5xf32>)
  return %r#0, %r#1 : tensor<?x5xf32>, tensor<?x5xf32>
}

// -----

// INPUT: f32([1, 2, 3])
// RESULT: x0 * f32([2, 3, 4]) + f32([1, 2, -2])
ml_program.global private @scale(dense<[2.0, 3.0, 4.0]> : tensor<3xf32>) : tensor<3xf32>
ml_program.global private @bias(dense_resource<bias> : tensor<3xf32>) : tensor<3xf32>
func.func @constant_globals(%x: tensor<3xf32>) -> tensor<3xf32> {
  %s = ml_program.global_load_const @scale : tensor<3xf32>
  %b = ml_program.global_load @bias : tensor<3xf32>
  %p = arith.mulf %x, %s : tensor<3xf32>
  %r = arith.addf %p, %b : tensor<3xf32>
  return %r : tensor<3xf32>
}
{-# dialect_resources: {builtin: {bias: "0x040000000000803F00000040000000C0"}} #-}

// -----

// A load keeps the value from before a store.
// INPUT: f32([1, 2, 3])
// RESULT: f32([5, 6, 7])
// RESULT: x0
ml_program.global private mutable @state(dense<[5.0, 6.0, 7.0]> : tensor<3xf32>) : tensor<3xf32>
func.func @exchange(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %old = ml_program.global_load @state : tensor<3xf32>
  ml_program.global_store @state = %x : tensor<3xf32>
  %new = ml_program.global_load @state : tensor<3xf32>
  return %old, %new : tensor<3xf32>, tensor<3xf32>
}

// -----

// INPUT: uint8([0, 7, 200, 255])
// INPUT: i32([-1, 2, -3, 4])
// RESULT: x0 // uint8([1, 2, 3, 250])
// RESULT: x1.view(uint32)
// RESULT: x1
func.func @signs(%x: tensor<4xui8>, %y: tensor<4xsi32>)
    -> (tensor<4xui8>, tensor<4xui32>, tensor<4xsi32>) {
  %a = builtin.unrealized_conversion_cast %x : tensor<4xui8> to tensor<4xi8>
  %d = arith.constant dense<[1, 2, 3, -6]> : tensor<4xi8>
  %q = arith.divui %a, %d : tensor<4xi8>
  %r = builtin.unrealized_conversion_cast %q : tensor<4xi8> to tensor<4xui8>
  %u = tensor.bitcast %y : tensor<4xsi32> to tensor<4xui32>
  return %r, %u, %y : tensor<4xui8>, tensor<4xui32>, tensor<4xsi32>
}

// -----

// TOSA casts in the body.
// INPUT: uint16([1, 40000, 65535])
// RESULT: f32(x0) + f32([1, 2, 60000])
ml_program.global private @more(dense<[1, 2, 60000]> : tensor<3xui16>) : tensor<3xui16>
func.func @casts_in_a_body(%x: tensor<?xui16>) -> tensor<3xf32> {
  %e = tensor.empty() : tensor<3xf32>
  %y = ml_program.global_load_const @more : tensor<3xui16>
  %z = tensor.cast %x : tensor<?xui16> to tensor<3xui16>
  %r = linalg.map ins(%z, %y : tensor<3xui16>, tensor<3xui16>) outs(%e : tensor<3xf32>)
      (%a: ui16, %b: ui16, %o: f32) {
    %i = builtin.unrealized_conversion_cast %a : ui16 to i16
    %j = builtin.unrealized_conversion_cast %b : ui16 to i16
    %f = arith.uitofp %i : i16 to f32
    %g = arith.uitofp %j : i16 to f32
    %s = arith.addf %f, %g : f32
    linalg.yield %s : f32
  }
  return %r : tensor<3xf32>
}
