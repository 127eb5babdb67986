// Arguments keep their type, and are rounded to f32 as they are loaded: at ties,
// among the denormals, and where f32 ends.
// INPUT: concatenate([ldexp(normal(4000, f64), arange(4000) % 320 - 170), ldexp(arange(1, 41), -150), ldexp(2.0**24 + arange(20), 3), ldexp(2.0**25 - arange(4), 103), [0, -0.0, inf, -inf, nan, 1e-320]])
// RESULT: f64(-f32(x0))
func.func @negate(%x: tensor<4070xf64>) -> tensor<4070xf64> {
  %y = arith.negf %x : tensor<4070xf64>
  return %y : tensor<4070xf64>
}

// -----

// INPUT: normal((5, 300), f32)
// INPUT: f64(0.25)
// RESULT-NEAR 1e-5: (f64(x0) * 0.1).sum(1) + 0.25
func.func @sum(%x: tensor<5x300xf32>, %start: f64) -> tensor<5xf64> {
  %tenth = arith.constant dense<0.1> : tensor<5x300xf64>
  %wide = arith.extf %x : tensor<5x300xf32> to tensor<5x300xf64>
  %terms = arith.mulf %wide, %tenth : tensor<5x300xf64>
  %init = tensor.splat %start : tensor<5xf64>
  %sum = linalg.reduce { arith.addf } ins(%terms : tensor<5x300xf64>)
      outs(%init : tensor<5xf64>) dimensions = [1]
  return %sum : tensor<5xf64>
}
