// Offsets pass 2^31.
// INPUT: i8(arange(4194304) % 251)
// RESULT: broadcast_to(x0, (522, 4194304))
func.func @broadcast(%x: tensor<4194304xi8>) -> tensor<522x4194304xi8> {
  %empty = tensor.empty() : tensor<522x4194304xi8>
  %result = linalg.broadcast ins(%x : tensor<4194304xi8>)
      outs(%empty : tensor<522x4194304xi8>) dimensions = [0]
  return %result : tensor<522x4194304xi8>
}

// -----

// Sums of small integers are exact in any order.
// INPUT: f32(normal((33, 903168), i8))
// INPUT: f32(normal((903168, 33), i8))
// RESULT: x0 @ x1 + 0
func.func @deep_matmul(%a: tensor<33x903168xf32>, %b: tensor<903168x33xf32>)
    -> tensor<33x33xf32> {
  %zeros = arith.constant dense<0.0> : tensor<33x33xf32>
  %result = linalg.matmul ins(%a, %b : tensor<33x903168xf32>, tensor<903168x33xf32>)
      outs(%zeros : tensor<33x33xf32>) -> tensor<33x33xf32>
  return %result : tensor<33x33xf32>
}

// -----

// INPUT: f32(normal((1, 4096), i8))
// INPUT: f32(normal((4096, 4096), i8))
// RESULT: x0 @ x1 + 0
func.func @one_row(%a: tensor<1x4096xf32>, %b: tensor<4096x4096xf32>)
    -> tensor<1x4096xf32> {
  %zeros = arith.constant dense<0.0> : tensor<1x4096xf32>
  %result = linalg.matmul ins(%a, %b : tensor<1x4096xf32>, tensor<4096x4096xf32>)
      outs(%zeros : tensor<1x4096xf32>) -> tensor<1x4096xf32>
  return %result : tensor<1x4096xf32>
}
