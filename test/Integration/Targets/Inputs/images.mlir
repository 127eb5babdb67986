// The operands have rows of whole pixels, and the second kernel reads what the
// first wrote.
// INPUT: normal((128, 512), f32)
// INPUT: normal((512, 256), f32)
// RESULT-NEAR 1e-3: (f64(x0) @ x1) @ f64(x1).T
func.func @twice(%a: tensor<128x512xf32>, %b: tensor<512x256xf32>) -> tensor<128x512xf32> {
  %zeros = arith.constant dense<0.0> : tensor<128x256xf32>
  %more = arith.constant dense<0.0> : tensor<128x512xf32>
  %c = linalg.matmul ins(%a, %b : tensor<128x512xf32>, tensor<512x256xf32>)
      outs(%zeros : tensor<128x256xf32>) -> tensor<128x256xf32>
  %d = linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (i, k)>,
      affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>]
      ins(%c, %b : tensor<128x256xf32>, tensor<512x256xf32>)
      outs(%more : tensor<128x512xf32>) -> tensor<128x512xf32>
  return %d : tensor<128x512xf32>
}
