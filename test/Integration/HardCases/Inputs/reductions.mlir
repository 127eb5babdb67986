// Lanes past the end must add nothing.
// INPUT: f32(ones(17))
// INPUT: f32(0)
// RESULT: f32(17)
func.func @padded_sum(%x: tensor<17xf32>, %start: tensor<f32>) -> tensor<f32> {
  %result = linalg.reduce ins(%x : tensor<17xf32>) outs(%start : tensor<f32>)
      dimensions = [0] (%a: f32, %total: f32) {
    %one = arith.constant 1.0 : f32
    %inverse = arith.divf %one, %a : f32
    %r = arith.addf %total, %inverse : f32
    linalg.yield %r : f32
  }
  return %result : tensor<f32>
}

// -----

// INPUT: f32(full(17, -1))
// INPUT: f32(-inf)
// RESULT: f32(-1)
func.func @padded_max(%x: tensor<17xf32>, %start: tensor<f32>) -> tensor<f32> {
  %result = linalg.reduce ins(%x : tensor<17xf32>) outs(%start : tensor<f32>)
      dimensions = [0] (%a: f32, %total: f32) {
    %r = arith.maximumf %total, %a : f32
    linalg.yield %r : f32
  }
  return %result : tensor<f32>
}

// -----

// INPUT: i8([50, 30, 10, 5])
// INPUT: i8(100)
// RESULT: i8(5)
func.func @in_order(%x: tensor<4xi8>, %start: tensor<i8>) -> tensor<i8> {
  %result = linalg.reduce ins(%x : tensor<4xi8>) outs(%start : tensor<i8>)
      dimensions = [0] (%a: i8, %total: i8) {
    %r = arith.subi %total, %a : i8
    linalg.yield %r : i8
  }
  return %result : tensor<i8>
}

// -----

// The initial value counts once, however the work is shared.
// INPUT: i32(arange(70001) % 7)
// INPUT: i32(1000)
// RESULT: i32(1000 + x0.sum())
func.func @initial_value(%x: tensor<70001xi32>, %start: tensor<i32>) -> tensor<i32> {
  %result = linalg.reduce ins(%x : tensor<70001xi32>) outs(%start : tensor<i32>)
      dimensions = [0] (%a: i32, %total: i32) {
    %r = arith.addi %total, %a : i32
    linalg.yield %r : i32
  }
  return %result : tensor<i32>
}

// -----

// INPUT: f32([3, nan, 1, 5])
// INPUT: f32(-inf)
// RESULT: f32(nan)
func.func @maximum_keeps_nan(%x: tensor<4xf32>, %start: tensor<f32>) -> tensor<f32> {
  %result = linalg.reduce ins(%x : tensor<4xf32>) outs(%start : tensor<f32>)
      dimensions = [0] (%a: f32, %total: f32) {
    %r = arith.maximumf %total, %a : f32
    linalg.yield %r : f32
  }
  return %result : tensor<f32>
}

// -----

// INPUT: f32([3, nan, 1, 5])
// INPUT: f32(-inf)
// RESULT: f32(5)
func.func @maxnum_drops_nan(%x: tensor<4xf32>, %start: tensor<f32>) -> tensor<f32> {
  %result = linalg.reduce ins(%x : tensor<4xf32>) outs(%start : tensor<f32>)
      dimensions = [0] (%a: f32, %total: f32) {
    %r = arith.maxnumf %total, %a : f32
    linalg.yield %r : f32
  }
  return %result : tensor<f32>
}

// -----

// The first of equal elements wins.
// INPUT: f32([2, 4, 3, 2, 4, 4, 3, 4])
// INPUT: f32(-inf)
// INPUT: i64(0)
// RESULT: i64(1)
func.func @argmax(%x: tensor<8xf32>, %lowest: tensor<f32>, %first: tensor<i64>)
    -> tensor<i64> {
  %result:2 = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>,
                       affine_map<(i) -> ()>],
      iterator_types = ["reduction"]}
      ins(%x : tensor<8xf32>) outs(%lowest, %first : tensor<f32>, tensor<i64>) {
  ^bb0(%a: f32, %best: f32, %place: i64):
    %i = linalg.index 0 : index
    %here = arith.index_cast %i : index to i64
    %better = arith.cmpf ogt, %a, %best : f32
    %next = arith.select %better, %a, %best : f32
    %at = arith.select %better, %here, %place : i64
    linalg.yield %next, %at : f32, i64
  } -> (tensor<f32>, tensor<i64>)
  return %result#1 : tensor<i64>
}

// -----

// INPUT: f32(zeros((2, 0, 4)))
// INPUT: f32(zeros((2, 4)))
// RESULT: x1
func.func @empty_sum(%x: tensor<2x0x4xf32>, %start: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %result = linalg.reduce ins(%x : tensor<2x0x4xf32>) outs(%start : tensor<2x4xf32>)
      dimensions = [1] (%a: f32, %total: f32) {
    %r = arith.addf %total, %a : f32
    linalg.yield %r : f32
  }
  return %result : tensor<2x4xf32>
}

// -----

// INPUT: f32(zeros((2, 0, 4)))
// INPUT: f32(ones((2, 4)))
// RESULT: x1
func.func @empty_product(%x: tensor<2x0x4xf32>, %start: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %result = linalg.reduce ins(%x : tensor<2x0x4xf32>) outs(%start : tensor<2x4xf32>)
      dimensions = [1] (%a: f32, %total: f32) {
    %r = arith.mulf %total, %a : f32
    linalg.yield %r : f32
  }
  return %result : tensor<2x4xf32>
}

// -----

// INPUT: f32([[-inf] * 1024 + [-60000] * 2, [-inf] * 1026])
// RESULT-NEAR 1e-7: [[0] * 1024 + [0.5] * 2, [nan] * 1026]
func.func @masked_softmax(%x: tensor<2x1026xf32>) -> tensor<2x1026xf32> {
  %empty = tensor.empty() : tensor<2x1026xf32>
  %result = linalg.softmax dimension(1) ins(%x : tensor<2x1026xf32>)
      outs(%empty : tensor<2x1026xf32>) -> tensor<2x1026xf32>
  return %result : tensor<2x1026xf32>
}

// -----

// The mean of squares less the square of the mean would cancel.
// INPUT: f32([40000, 40001, 40002, 40003])
// RESULT-NEAR 1e-5: [-1.34164, -0.44721, 0.44721, 1.34164]
func.func @layer_norm(%x: tensor<4xf32>) -> tensor<4xf32> {
  %count = arith.constant 4.0 : f32
  %zero = arith.constant dense<0.0> : tensor<f32>
  %sum = linalg.reduce { arith.addf } ins(%x : tensor<4xf32>)
      outs(%zero : tensor<f32>) dimensions = [0]
  %total = tensor.extract %sum[] : tensor<f32>
  %mean = arith.divf %total, %count : f32
  %means = tensor.splat %mean : tensor<4xf32>
  %centred = arith.subf %x, %means : tensor<4xf32>
  %squares = arith.mulf %centred, %centred : tensor<4xf32>
  %sum_of_squares = linalg.reduce { arith.addf } ins(%squares : tensor<4xf32>)
      outs(%zero : tensor<f32>) dimensions = [0]
  %spread = tensor.extract %sum_of_squares[] : tensor<f32>
  %variance = arith.divf %spread, %count : f32
  %scale = math.rsqrt %variance : f32
  %scales = tensor.splat %scale : tensor<4xf32>
  %result = arith.mulf %centred, %scales : tensor<4xf32>
  return %result : tensor<4xf32>
}
