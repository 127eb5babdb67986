// INPUT: i16(zeros((0, 2)))
// INPUT: i16(7)
// RESULT: i16(full((3, 3), 7))
func.func @pad_nothing(%x: tensor<0x2xi16>, %fill: i16) -> tensor<3x3xi16> {
  %result = tensor.pad %x low[1, 0] high[2, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %fill : i16
  } : tensor<0x2xi16> to tensor<3x3xi16>
  return %result : tensor<3x3xi16>
}

// -----

// More rows than a grid's second dimension allows.
// INPUT: normal((65536, 2, 16), f64)
// RESULT: x0.mT
func.func @many_rows(%x: tensor<65536x2x16xf64>) -> tensor<65536x16x2xf64> {
  %empty = tensor.empty() : tensor<65536x16x2xf64>
  %result = linalg.transpose ins(%x : tensor<65536x2x16xf64>)
      outs(%empty : tensor<65536x16x2xf64>) permutation = [0, 2, 1]
  return %result : tensor<65536x16x2xf64>
}

// -----

// The pair is not aligned to its size.
// INPUT: f16([[1, 2, 3]])
// RESULT: x0[:, 1:]
func.func @unaligned_pair(%x: tensor<1x3xf16>) -> tensor<1x2xf16> {
  %result = tensor.extract_slice %x[0, 1] [1, 2] [1, 1]
      : tensor<1x3xf16> to tensor<1x2xf16>
  return %result : tensor<1x2xf16>
}

// -----

// INPUT: normal((1024, 2048), f32)
// RESULT: concatenate([x0[:1], x0[:-1]])
func.func @shift_into_itself(%x: tensor<1024x2048xf32>) -> tensor<1024x2048xf32> {
  %top = tensor.extract_slice %x[0, 0] [1023, 2048] [1, 1]
      : tensor<1024x2048xf32> to tensor<1023x2048xf32>
  %result = tensor.insert_slice %top into %x[1, 0] [1023, 2048] [1, 1]
      : tensor<1023x2048xf32> into tensor<1024x2048xf32>
  return %result : tensor<1024x2048xf32>
}

// -----

// INPUT: normal((80000, 5, 5), f32)
// RESULT: x0.mT
func.func @transpose_into_itself(%x: tensor<80000x5x5xf32>) -> tensor<80000x5x5xf32> {
  %result = linalg.transpose ins(%x : tensor<80000x5x5xf32>)
      outs(%x : tensor<80000x5x5xf32>) permutation = [0, 2, 1]
  return %result : tensor<80000x5x5xf32>
}
