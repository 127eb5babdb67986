// Names that mean something in C or CUDA.
// INPUT: f32([1, 2])
// RESULT: -x0
func.func @double(%x: tensor<2xf32>) -> tensor<2xf32> {
  %result = arith.negf %x : tensor<2xf32>
  return %result : tensor<2xf32>
}

// -----

// INPUT: f32([1, 2])
// RESULT: -x0
func.func @kernel(%x: tensor<2xf32>) -> tensor<2xf32> {
  %result = arith.negf %x : tensor<2xf32>
  return %result : tensor<2xf32>
}

// -----

// INPUT: f32([1, 2])
// RESULT: -x0
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %result = arith.negf %x : tensor<2xf32>
  return %result : tensor<2xf32>
}

// -----

// INPUT: f32([1, 2])
// RESULT: -x0
func.func @threadIdx(%x: tensor<2xf32>) -> tensor<2xf32> {
  %result = arith.negf %x : tensor<2xf32>
  return %result : tensor<2xf32>
}

// -----

// Text stays text.
// INPUT: f32([1, 2])
// RESULT: -x0
func.func @"1 \22 */ %n \0A#error"(%x: tensor<2xf32>) -> tensor<2xf32> {
  %result = arith.negf %x : tensor<2xf32>
  return %result : tensor<2xf32>
}
