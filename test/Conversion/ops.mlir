// RUN: %check-values %s
// RUN: %check-values %s --device=interp --target=cuda:sm_90

// INPUT: normal((3, 4), f32)
// INPUT: f32(2.5)
// INPUT: i1(True)
// RESULT: x0 * x1
// RESULT: x0[1, 2] + x1
func.func @scalars(%x: tensor<3x4xf32>, %scale: f32, %use: tensor<i1>)
    -> (tensor<3x4xf32>, f32) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %flag = tensor.extract %use[] : tensor<i1>
  %scales = tensor.splat %scale : tensor<3x4xf32>
  %scaled = arith.mulf %x, %scales : tensor<3x4xf32>
  %chosen = arith.select %flag, %scaled, %x : tensor<3x4xf32>
  %one = tensor.extract %x[%c1, %c2] : tensor<3x4xf32>
  %sum = arith.addf %one, %scale : f32
  return %chosen, %sum : tensor<3x4xf32>, f32
}

// -----

// INPUT: i64(3)
// RESULT: i32(fromfunction(lambda i, j: (i * 7 + j) // 2 + 3, (5, 7)))
func.func @generate(%offset: index) -> tensor<5x7xi32> {
  %t = tensor.generate {
  ^bb0(%i: index, %j: index):
    %half = affine.apply affine_map<(i, j)[s] -> ((i * 7 + j) floordiv 2 + s)>(%i, %j)[%offset]
    %value = arith.index_cast %half : index to i32
    tensor.yield %value : i32
  } : tensor<5x7xi32>
  return %t : tensor<5x7xi32>
}

// -----

// INPUT: f32([10, 20, 30])
// RESULT: f32([11.5, 23.5, 35.5])
ml_program.global private mutable @global_seed(dense<0> : tensor<i64>) : tensor<i64>
func.func private @unused(tensor<?xf32>)
func.func @constants(%x: tensor<3xf32> {foreign.name = "x"}) -> tensor<3xf32>
    attributes {foreign.flag} {
  %blob = arith.constant dense_resource<weights> : tensor<3xf32>
  %list = arith.constant dense<[0.5, 1.5, 2.5]> : tensor<3xf32>
  %sum = arith.addf %x, %blob {foreign.note = 1} : tensor<3xf32>
  %total = arith.addf %sum, %list : tensor<3xf32>
  return %total : tensor<3xf32>
}
{-# dialect_resources: {builtin: {weights: "0x040000000000803F0000004000004040"}} #-}

// -----

// INPUT: normal((6, 5), f32)
// INPUT: i32([[4], [0], [4], [3]])
// RESULT: x0[[4, 0, 4, 3]]
// RESULT: x0.T[[4, 0, 4, 3]]
func.func @gather(%x: tensor<6x5xf32>, %rows: tensor<4x1xi32>)
    -> (tensor<4x5xf32>, tensor<4x6xf32>) {
  %a = tensor.gather %x[%rows] gather_dims([0])
      : (tensor<6x5xf32>, tensor<4x1xi32>) -> tensor<4x5xf32>
  %b = tensor.gather %x[%rows] gather_dims([1])
      : (tensor<6x5xf32>, tensor<4x1xi32>) -> tensor<4x6x1xf32>
  %c = tensor.collapse_shape %b [[0], [1, 2]] : tensor<4x6x1xf32> into tensor<4x6xf32>
  return %a, %c : tensor<4x5xf32>, tensor<4x6xf32>
}

// -----

// INPUT: i32(arange(12).reshape(3, 4))
// INPUT: i64(2)
// INPUT: i32(-1)
// RESULT: x0[2]
// RESULT: i32([[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, -1, 11]])
// RESULT: i32([[0, 1, 2, 3], [4, 5, 6, 7], [-1, 5, 5, -1]])
func.func @offsets(%x: tensor<3x4xi32>, %at: index, %value: i32)
    -> (tensor<4xi32>, tensor<3x4xi32>, tensor<3x4xi32>) {
  %five = arith.constant 5 : i32
  %row = tensor.extract_slice %x[%at, 0] [1, 4] [1, 1] : tensor<3x4xi32> to tensor<4xi32>
  %one = tensor.insert %value into %x[%at, %at] : tensor<3x4xi32>
  %new = tensor.from_elements %value, %five, %five, %value : tensor<4xi32>
  %all = tensor.insert_slice %new into %x[%at, 0] [1, 4] [1, 1]
      : tensor<4xi32> into tensor<3x4xi32>
  return %row, %one, %all : tensor<4xi32>, tensor<3x4xi32>, tensor<3x4xi32>
}

// -----

// Results with different maps, one of them a transpose.
// INPUT: normal((5, 9), f32)
// RESULT: -x0
// RESULT: x0.T > 0
#id = affine_map<(i, j) -> (i, j)>
func.func @two_results(%x: tensor<5x9xf32>) -> (tensor<5x9xf32>, tensor<9x5xi1>) {
  %zero = arith.constant 0.0 : f32
  %e0 = tensor.empty() : tensor<5x9xf32>
  %e1 = tensor.empty() : tensor<9x5xi1>
  %r:2 = linalg.generic {indexing_maps = [#id, #id, affine_map<(i, j) -> (j, i)>],
                         iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<5x9xf32>) outs(%e0, %e1 : tensor<5x9xf32>, tensor<9x5xi1>) {
  ^bb0(%a: f32, %o0: f32, %o1: i1):
    %minus = arith.negf %a : f32
    %positive = arith.cmpf ogt, %a, %zero : f32
    linalg.yield %minus, %positive : f32, i1
  } -> (tensor<5x9xf32>, tensor<9x5xi1>)
  return %r#0, %r#1 : tensor<5x9xf32>, tensor<9x5xi1>
}

// -----

// INPUT: normal((7, 33), f32)
// RESULT-NEAR 1e-6: exp(x0) / exp(x0).sum(0)
func.func @softmax(%x: tensor<7x33xf32>) -> tensor<7x33xf32> {
  %e = tensor.empty() : tensor<7x33xf32>
  %r = linalg.softmax dimension(0) ins(%x : tensor<7x33xf32>)
      outs(%e : tensor<7x33xf32>) -> tensor<7x33xf32>
  return %r : tensor<7x33xf32>
}

// -----

// INPUT: normal((1, 6, 6, 3), f32)
// INPUT: f32(full((1, 3, 3, 3), -inf))
// RESULT: x0.reshape(1, 3, 2, 3, 2, 3).max((2, 4))
func.func @pool(%x: tensor<1x6x6x3xf32>, %start: tensor<1x3x3x3xf32>) -> tensor<1x3x3x3xf32> {
  %window = tensor.empty() : tensor<2x2xf32>
  %r = linalg.pooling_nhwc_max {strides = dense<2> : vector<2xi64>}
      ins(%x, %window : tensor<1x6x6x3xf32>, tensor<2x2xf32>)
      outs(%start : tensor<1x3x3x3xf32>) -> tensor<1x3x3x3xf32>
  return %r : tensor<1x3x3x3xf32>
}

// -----

// In bf16 this sum would stop at 256.
// INPUT: bf16(ones(1024))
// INPUT: bf16(0)
// RESULT: bf16(1024)
func.func @narrow_sum(%x: tensor<1024xbf16>, %start: tensor<bf16>) -> tensor<bf16> {
  %r = linalg.dot ins(%x, %x : tensor<1024xbf16>, tensor<1024xbf16>)
      outs(%start : tensor<bf16>) -> tensor<bf16>
  return %r : tensor<bf16>
}

// -----

// INPUT: f32([1, -2])
// RESULT: x0
// RESULT: x0
// RESULT: x0.view(int32)
func.func @pass_through(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xi32>) {
  %bits = tensor.bitcast %x : tensor<2xf32> to tensor<2xi32>
  return %x, %x, %bits : tensor<2xf32>, tensor<2xf32>, tensor<2xi32>
}

// -----

// A long argmax runs in parallel. It still takes the first of equals, keeps its
// start if nothing beats that, and looks no further than a NaN.
// INPUT: f32([[0] * 700 + [5, 5] + [1] * 298, [-inf] * 1000, [-0.0] * 999 + [0],  [1, 2, nan, 9] * 250, [nan] * 1000])
// RESULT: f32([5, -inf, 0, nan, nan])
// RESULT: i32([700, -1, 0, 1, -1])
#row = affine_map<(i, j) -> (i)>
func.func @argmax(%x: tensor<5x1000xf32>) -> (tensor<5xf32>, tensor<5xi32>) {
  %lowest = arith.constant dense<0xFF800000> : tensor<5xf32>
  %none = arith.constant dense<-1> : tensor<5xi32>
  %r:2 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, #row, #row],
                         iterator_types = ["parallel", "reduction"]}
      ins(%x : tensor<5x1000xf32>) outs(%lowest, %none : tensor<5xf32>, tensor<5xi32>) {
  ^bb0(%a: f32, %best: f32, %where: i32):
    %j = linalg.index 1 : index
    %here = arith.index_cast %j : index to i32
    %max = arith.maximumf %a, %best : f32
    %greater = arith.cmpf ogt, %a, %best : f32
    %new = arith.select %greater, %here, %where : i32
    linalg.yield %max, %new : f32, i32
  } -> (tensor<5xf32>, tensor<5xi32>)
  return %r#0, %r#1 : tensor<5xf32>, tensor<5xi32>
}

// -----

// This argmin takes the last of equals, and passes over NaNs.
// INPUT: f16([[3, nan, -2, -2, 7] * 200, [nan] * 1000])
// RESULT: f16([-2, inf])
// RESULT: i64([998, -1])
#row = affine_map<(i, j) -> (i)>
func.func @argmin(%x: tensor<2x1000xf16>) -> (tensor<2xf16>, tensor<2xindex>) {
  %highest = arith.constant dense<0x7C00> : tensor<2xf16>
  %none = arith.constant dense<-1> : tensor<2xindex>
  %r:2 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, #row, #row],
                         iterator_types = ["parallel", "reduction"]}
      ins(%x : tensor<2x1000xf16>) outs(%highest, %none : tensor<2xf16>, tensor<2xindex>) {
  ^bb0(%a: f16, %best: f16, %where: index):
    %here = linalg.index 1 : index
    %better = arith.cmpf oge, %best, %a : f16
    %min = arith.select %better, %a, %best : f16
    %new = arith.select %better, %here, %where : index
    linalg.yield %min, %new : f16, index
  } -> (tensor<2xf16>, tensor<2xindex>)
  return %r#0, %r#1 : tensor<2xf16>, tensor<2xindex>
}
