// Scales each row of a matrix by its own factor.
func.func @scale(%x: tensor<256x1000xf32>, %factors: tensor<256xf32>)
    -> tensor<256x1000xf32> {
  %empty = tensor.empty() : tensor<256x1000xf32>
  %spread = linalg.broadcast ins(%factors : tensor<256xf32>)
      outs(%empty : tensor<256x1000xf32>) dimensions = [1]
  %y = arith.mulf %x, %spread : tensor<256x1000xf32>
  return %y : tensor<256x1000xf32>
}
