// The f32s on both sides of an f64 constant compare as they do in f64.
// INPUT: f32([nextafter(f32(0.1), f32(0)), 0.1, 0.5, nan])
// RESULT: f64(x0) < 0.1
// RESULT: f64(x0) <= 0.1
// RESULT: 0.1 < f64(x0)
// RESULT: ~(0.1 < f64(x0))
// RESULT: f64(x0) == 0.1
// RESULT: f64(x0) != 0.1
// RESULT: f64(x0) == 0.5
!bits = tensor<4xi1>
!wide = tensor<4xf64>
func.func @compare(%x: tensor<4xf32>) -> (!bits, !bits, !bits, !bits, !bits, !bits, !bits) {
  %tenth = arith.constant dense<0.1> : !wide
  %half = arith.constant dense<0.5> : !wide
  %w = arith.extf %x : tensor<4xf32> to !wide
  %0 = arith.cmpf olt, %w, %tenth : !wide
  %1 = arith.cmpf ole, %w, %tenth : !wide
  %2 = arith.cmpf olt, %tenth, %w : !wide
  %3 = arith.cmpf uge, %tenth, %w : !wide
  %4 = arith.cmpf oeq, %w, %tenth : !wide
  %5 = arith.cmpf une, %w, %tenth : !wide
  %6 = arith.cmpf oeq, %w, %half : !wide
  return %0, %1, %2, %3, %4, %5, %6 : !bits, !bits, !bits, !bits, !bits, !bits, !bits
}
