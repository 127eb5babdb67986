// INPUT: [complex64(normal((5, 7), f32) + 1j * normal((5, 7), f32)), complex64(normal((3, 7), f32) + 1j * normal((3, 7), f32)).T]
// RESULT-NEAR 1e-5: complex64(x0 @ x1 + (1 - 2j))
func.func @complex_matmul(%a: tensor<5x?xcomplex<f32>>, %b: tensor<?x3xcomplex<f32>>) -> tensor<5x3xcomplex<f32>> {
  %start = arith.constant dense<(1.0, -2.0)> : tensor<5x3xcomplex<f32>>
  %0 = linalg.matmul ins(%a, %b : tensor<5x?xcomplex<f32>>, tensor<?x3xcomplex<f32>>) outs(%start : tensor<5x3xcomplex<f32>>) -> tensor<5x3xcomplex<f32>>
  return %0 : tensor<5x3xcomplex<f32>>
}

// -----

// INPUT: [normal(9, f64) + 1j * normal(9, f64), asarray(2 + 3j)]
// RESULT-NEAR 1e-12: append(exp(x0) / x1, [4j, 4j, 1 + 2j, 3 + 4j])
// RESULT-NEAR 1e-12: abs(x0)
// RESULT: x0[2]
!numbers = tensor<?xcomplex<f64>>
func.func private @magnitudes(%x: !numbers) -> tensor<?xf64> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %x, %c0 : !numbers
  %empty = tensor.empty(%n) : tensor<?xf64>
  %0 = linalg.map { complex.abs } ins(%x : !numbers) outs(%empty : tensor<?xf64>)
  return %0 : tensor<?xf64>
}
func.func @complex_functions(%x: !numbers, %y: complex<f64>) -> (!numbers, tensor<?xf64>, complex<f64>) {
  %0 = linalg.map ins(%x : !numbers) outs(%x : !numbers) (%z: complex<f64>, %out: complex<f64>) {
    %power = complex.exp %z : complex<f64>
    %quotient = complex.div %power, %y : complex<f64>
    linalg.yield %quotient : complex<f64>
  }
  %filler = complex.constant [0.0, 4.0] : complex<f64>
  %1 = tensor.pad %0 low[0] high[2] {
  ^bb0(%i: index):
    tensor.yield %filler : complex<f64>
  } : !numbers to !numbers
  %tail = arith.constant dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f64>>
  %2 = tensor.concat dim(0) %1, %tail : (!numbers, tensor<2xcomplex<f64>>) -> !numbers
  %3 = call @magnitudes(%x) : (!numbers) -> tensor<?xf64>
  %c2 = arith.constant 2 : index
  %4 = tensor.extract %x[%c2] : !numbers
  return %2, %3, %4 : !numbers, tensor<?xf64>, complex<f64>
}

// -----

// INPUT: [i8(normal((17, 40), f32) * 50), i8(normal((40, 9), f32) * 50), i32(ones((17, 9))), i32(-3)]
// RESULT: x2 + (i32(x0) + 3) @ (i32(x1) - 5)
func.func @quantized_matmul(%a: tensor<?x?xi8>, %b: tensor<?x9xi8>, %c: tensor<?x9xi32>, %zero: i32) -> tensor<?x9xi32> {
  %five = arith.constant 5 : i32
  %0 = linalg.quantized_matmul ins(%a, %b, %zero, %five : tensor<?x?xi8>, tensor<?x9xi8>, i32, i32) outs(%c : tensor<?x9xi32>) -> tensor<?x9xi32>
  return %0 : tensor<?x9xi32>
}

// -----

// INPUT: [i8(normal((1, 7, 7, 4), f32) * 50), i8(normal((3, 3, 4, 6), f32) * 50)]
// RESULT: einsum("nchwrs,rscf->nhwf", references.windows(i32(x0).transpose(0, 3, 1, 2), 3, 2) - 5, i32(x1) - 5)
func.func @quantized_convolution(%x: tensor<1x7x7x4xi8>, %w: tensor<3x3x4x6xi8>) -> tensor<1x3x3x6xi32> {
  %five = arith.constant 5 : i32
  %zero = arith.constant dense<0> : tensor<1x3x3x6xi32>
  %0 = linalg.conv_2d_nhwc_hwcf_q {strides = dense<2> : vector<2xi64>}
    ins(%x, %w, %five, %five : tensor<1x7x7x4xi8>, tensor<3x3x4x6xi8>, i32, i32) outs(%zero : tensor<1x3x3x6xi32>) -> tensor<1x3x3x6xi32>
  return %0 : tensor<1x3x3x6xi32>
}

// -----

// INPUT: i8(normal((5, 2), f32) * 50)
// RESULT: i32(x0) @ i32([[-8, 7, -1, 0], [1, -2, 3, -4]])
func.func @i4_weights(%x: tensor<5x2xi8>) -> tensor<5x4xi32> {
  %w = arith.constant dense<[[-8, 7, -1, 0], [1, -2, 3, -4]]> : tensor<2x4xi4>
  %zero = arith.constant dense<0> : tensor<5x4xi32>
  %0 = linalg.matmul ins(%x, %w : tensor<5x2xi8>, tensor<2x4xi4>) outs(%zero : tensor<5x4xi32>) -> tensor<5x4xi32>
  return %0 : tensor<5x4xi32>
}

// -----

// Narrow integers wrap, and a caller gives and gets a byte for each.
// INPUT: i8(arange(-8, 8))
// RESULT: i8((x0 * 3 + 8) % 16 - 8)
// RESULT: i8(x0 * 3 % 16)
// RESULT: x0 * 3 % 16 >= 8
// RESULT: f32(x0 * 3 % 16 // 3)
func.func @i4_arithmetic(%x: tensor<16xi4>) -> (tensor<16xi4>, tensor<16xi8>, tensor<16xi1>, tensor<16xf32>) {
  %zero = arith.constant dense<0> : tensor<16xi4>
  %three = arith.constant dense<3> : tensor<16xi4>
  %0 = arith.muli %x, %three : tensor<16xi4>
  %1 = arith.extui %0 : tensor<16xi4> to tensor<16xi8>
  %2 = arith.cmpi slt, %0, %zero : tensor<16xi4>
  %third = arith.divui %0, %three : tensor<16xi4>
  %3 = arith.uitofp %third : tensor<16xi4> to tensor<16xf32>
  return %0, %1, %2, %3 : tensor<16xi4>, tensor<16xi8>, tensor<16xi1>, tensor<16xf32>
}

// -----

// Weights that the caller has packed, with a scale for each row.
// INPUT: [normal((32, 64), f16), i8(normal((32, 32), f32) * 70), f16(arange(32) % 4 + 1)]
// RESULT-NEAR 1e-3: f32(x0) @ f32(references.unpack_nibbles(x1) * x2[:, None]).T
func.func @packed_weights(%x: tensor<32x64xf16>, %packed: tensor<32x32xi8>, %scales: tensor<32xf16>) -> tensor<32x32xf32> {
  %empty = tensor.empty() : tensor<32x32x2xf16>
  %halves = linalg.generic {
      indexing_maps = [affine_map<(n, k, h) -> (n, k)>, affine_map<(n, k, h) -> (n)>, affine_map<(n, k, h) -> (n, k, h)>],
      iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%packed, %scales : tensor<32x32xi8>, tensor<32xf16>) outs(%empty : tensor<32x32x2xf16>) {
  ^bb0(%byte: i8, %scale: f16, %out: f16):
    %half = linalg.index 2 : index
    %number = arith.index_cast %half : index to i8
    %four = arith.constant 4 : i8
    %shift = arith.muli %number, %four : i8
    %shifted = arith.shrui %byte, %shift : i8
    %nibble = arith.trunci %shifted : i8 to i4
    %weight = arith.sitofp %nibble : i4 to f16
    %scaled = arith.mulf %weight, %scale : f16
    linalg.yield %scaled : f16
  } -> tensor<32x32x2xf16>
  %w = tensor.collapse_shape %halves [[0], [1, 2]] : tensor<32x32x2xf16> into tensor<32x64xf16>
  %zero = arith.constant dense<0.0> : tensor<32x32xf32>
  %0 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]
    ins(%x, %w : tensor<32x64xf16>, tensor<32x64xf16>) outs(%zero : tensor<32x32xf32>) -> tensor<32x32xf32>
  return %0 : tensor<32x32xf32>
}

// -----

// INPUT: [normal((33, 96), bf16), normal((96, 32), bf16), normal((33, 32), bf16)]
// RESULT-NEAR 4e-3: f32(x0) @ f32(x1) + f32(x2)
func.func @bf16_accumulator(%a: tensor<?x96xbf16>, %b: tensor<96x32xbf16>, %c: tensor<?x32xbf16>) -> tensor<?x32xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<?x96xbf16>, tensor<96x32xbf16>) outs(%c : tensor<?x32xbf16>) -> tensor<?x32xbf16>
  %1 = arith.extf %0 : tensor<?x32xbf16> to tensor<?x32xf32>
  return %1 : tensor<?x32xf32>
}

// -----

// RESULT: uint8([15, 1])
// RESULT: f32([15, 1])
func.func @unsigned_nibbles() -> (tensor<2xui4>, tensor<2xf32>) {
  %0 = arith.constant dense<[15, 1]> : tensor<2xi4>
  %1 = builtin.unrealized_conversion_cast %0 : tensor<2xi4> to tensor<2xui4>
  %2 = arith.uitofp %0 : tensor<2xi4> to tensor<2xf32>
  return %1, %2 : tensor<2xui4>, tensor<2xf32>
}
