// Products of bytes, large enough for matrix and dot instructions.

// Zero points on both sides, one of them known only at run time.
// INPUT: [i8(normal((70, 203), f32) * 99), i8(normal((203, 45), f32) * 99), i32(normal((70, 45), f32) * 99), i32(-77777777)]
// RESULT: x2 + (i32(x0) - x3) @ (i32(x1) - 5)
func.func @zero_points(%a: tensor<?x?xi8>, %b: tensor<?x45xi8>, %c: tensor<?x45xi32>, %zero: i32) -> tensor<?x45xi32> {
  %five = arith.constant 5 : i32
  %0 = linalg.quantized_matmul ins(%a, %b, %zero, %five : tensor<?x?xi8>, tensor<?x45xi8>, i32, i32) outs(%c : tensor<?x45xi32>) -> tensor<?x45xi32>
  return %0 : tensor<?x45xi32>
}

// -----

// INPUT: [i8(normal((130, 272), f32) * 99), i8(normal((272, 144), f32) * 99)]
// RESULT: i32(x0.view(uint8)) @ i32(x1.view(uint8))
func.func @unsigned_bytes(%a: tensor<130x272xi8>, %b: tensor<272x144xi8>) -> tensor<130x144xi32> {
  %zero = arith.constant dense<0> : tensor<130x144xi32>
  %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
    ins(%a, %b : tensor<130x272xi8>, tensor<272x144xi8>) outs(%zero : tensor<130x144xi32>) -> tensor<130x144xi32>
  return %0 : tensor<130x144xi32>
}

// -----

// Unsigned activations, and signed weights with a zero point for each column.
// INPUT: [i8(normal((33, 100), f32) * 99), i8(normal((50, 100), f32) * 99), i32(normal(50, f32) * 99)]
// RESULT: (i32(x0.view(uint8)) - 131) @ (i32(x1).T - x2)
func.func @per_channel(%a: tensor<33x100xi8>, %b: tensor<50x100xi8>, %zeros: tensor<50xi32>) -> tensor<33x50xi32> {
  %zero = arith.constant dense<0> : tensor<33x50xi32>
  %offset = arith.constant 131 : i32
  %0 = linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>,
                       affine_map<(i, j, k) -> (j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b, %zeros : tensor<33x100xi8>, tensor<50x100xi8>, tensor<50xi32>) outs(%zero : tensor<33x50xi32>) {
  ^bb0(%x: i8, %y: i8, %z: i32, %sum: i32):
    %wide_x = arith.extui %x : i8 to i32
    %wide_y = arith.extsi %y : i8 to i32
    %left = arith.subi %wide_x, %offset : i32
    %right = arith.subi %wide_y, %z : i32
    %product = arith.muli %left, %right : i32
    %next = arith.addi %sum, %product : i32
    linalg.yield %next : i32
  } -> tensor<33x50xi32>
  return %0 : tensor<33x50xi32>
}

// -----

// A byte that is widened first with its sign, and then without.
// INPUT: [i8(normal((32, 64), f32) * 99), i8(normal((64, 32), f32) * 99)]
// RESULT: i32(i16(x0).view(uint16)) @ i32(x1)
func.func @widened_twice(%a: tensor<32x64xi8>, %b: tensor<64x32xi8>) -> tensor<32x32xi32> {
  %zero = arith.constant dense<0> : tensor<32x32xi32>
  %half = arith.extsi %a : tensor<32x64xi8> to tensor<32x64xi16>
  %wide = arith.extui %half : tensor<32x64xi16> to tensor<32x64xi32>
  %0 = linalg.matmul ins(%wide, %b : tensor<32x64xi32>, tensor<64x32xi8>) outs(%zero : tensor<32x32xi32>) -> tensor<32x32xi32>
  return %0 : tensor<32x32xi32>
}

// -----

// The image is padded with its zero point.
// INPUT: [i8(normal((1, 9, 9, 32), f32) * 99), i8(normal((3, 3, 32, 24), f32) * 99)]
// RESULT: einsum("nchwrs,rscf->nhwf", references.windows(pad(i32(x0) - 5, [[0], [1], [1], [0]]).transpose(0, 3, 1, 2), 3, 1), i32(x1) + 2)
func.func @convolution(%x: tensor<1x9x9x32xi8>, %w: tensor<3x3x32x24xi8>) -> tensor<1x9x9x24xi32> {
  %byte = arith.constant 5 : i8
  %five = arith.constant 5 : i32
  %other = arith.constant -2 : i32
  %padded = tensor.pad %x low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %v: index, %c: index):
    tensor.yield %byte : i8
  } : tensor<1x9x9x32xi8> to tensor<1x11x11x32xi8>
  %zero = arith.constant dense<0> : tensor<1x9x9x24xi32>
  %0 = linalg.conv_2d_nhwc_hwcf_q
    ins(%padded, %w, %five, %other : tensor<1x11x11x32xi8>, tensor<3x3x32x24xi8>, i32, i32) outs(%zero : tensor<1x9x9x24xi32>) -> tensor<1x9x9x24xi32>
  return %0 : tensor<1x9x9x24xi32>
}

// -----

// Scores of bytes, and a softmax of them.
// INPUT: [i8(normal((70, 40), f32) * 40), i8(normal((40, 70), f32) * 40), normal((70, 24), f32)]
// RESULT-NEAR 1e-4: f32((lambda w: w / w.sum(1, keepdims=True))(exp((i32(x0) @ i32(x1)) / 8192)) @ x2)
func.func @attention(%q: tensor<70x40xi8>, %k: tensor<40x70xi8>, %v: tensor<70x24xf32>) -> tensor<70x24xf32> {
  %no_scores = arith.constant dense<0> : tensor<70x70xi32>
  %scale = arith.constant dense<1.220703125e-4> : tensor<70x70xf32>
  %zero = arith.constant dense<0.0> : tensor<70x24xf32>
  %sums = linalg.matmul ins(%q, %k : tensor<70x40xi8>, tensor<40x70xi8>) outs(%no_scores : tensor<70x70xi32>) -> tensor<70x70xi32>
  %real = arith.sitofp %sums : tensor<70x70xi32> to tensor<70x70xf32>
  %scores = arith.mulf %real, %scale : tensor<70x70xf32>
  %weights = linalg.softmax dimension(1) ins(%scores : tensor<70x70xf32>) outs(%scores : tensor<70x70xf32>) -> tensor<70x70xf32>
  %0 = linalg.matmul ins(%weights, %v : tensor<70x70xf32>, tensor<70x24xf32>) outs(%zero : tensor<70x24xf32>) -> tensor<70x24xf32>
  return %0 : tensor<70x24xf32>
}
