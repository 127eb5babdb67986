// torch-mlir's export of cumsum, cumprod, topk, kthvalue, scatter_add and index_put,
// with PyTorch's results.
// INPUT: f32(sin(arange(12))).reshape(3, 4)
// RESULT-NEAR 1e-5: f32([0.0, 0.841471, 1.750768, 1.891888, -0.7568025, -1.715727, -1.995142, -1.338156, 0.9893582, 1.401477, 0.8574556, -0.1425346]).reshape(3, 4)
// RESULT-NEAR 1e-5: f32([0.0, 0.841471, 0.9092974, 0.14112, -0.0, -0.8069069, -0.2540718, 0.09271395, -0.0, -0.3325413, 0.1382204, -0.09271304]).reshape(3, 4)
// RESULT-NEAR 1e-5: f32([0.9092974, 0.841471, 0.6569866, -0.2794155, 0.9893582, 0.4121185]).reshape(3, 2)
// RESULT-NEAR 1e-5: i64([2.0, 1.0, 3.0, 2.0, 0.0, 1.0]).reshape(3, 2)
// RESULT-NEAR 1e-5: f32([0.14112, -0.7568025, -0.5440211]).reshape(3,)
// RESULT-NEAR 1e-5: i64([3.0, 0.0, 2.0]).reshape(3,)
// RESULT-NEAR 1e-5: f32([0.0, 2.733359, 0.9092974, 0.14112, -2.751945, -0.3019377, -0.2794155, 0.6569866, -0.5546531, 1.813595, -0.5440211, -0.9999902]).reshape(3, 4)
// RESULT-NEAR 1e-5: f32([0.2325557, 0.2946652, 0.08586079, -0.2018836, -0.7568025, -0.9589243, -0.2794155, 0.6569866, 0.9893582, 0.4121185, -0.5440211, -0.9999902]).reshape(3, 4)
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0) -> (d0, 0)>
module {
  func.func @main(%arg0: tensor<3x4xf32>) -> (tensor<3x4xf32>, tensor<3x4xf32>, tensor<3x2xf32>, tensor<3x2xi64>, tensor<3xf32>, tensor<3xi64>, tensor<3x4xf32>, tensor<3x4xf32>) {
    %c0_i32 = arith.constant 0 : i32
    %c0_i64 = arith.constant 0 : i64
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %cst = arith.constant 0xFF800000 : f32
    %cst_0 = arith.constant 0x7F800000 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant 0.000000e+00 : f32
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %0 = tensor.empty() : tensor<3x4xf32>
    %1 = linalg.fill ins(%cst_2 : f32) outs(%0 : tensor<3x4xf32>) -> tensor<3x4xf32>
    %2 = tensor.empty() : tensor<3xf32>
    %3 = linalg.fill ins(%cst_2 : f32) outs(%2 : tensor<3xf32>) -> tensor<3xf32>
    %4:2 = tm_tensor.scan dimension(1) inclusive(true) ins(%arg0 : tensor<3x4xf32>) outs(%1, %3 : tensor<3x4xf32>, tensor<3xf32>) {
    ^bb0(%arg1: f32, %arg2: f32):
      %39 = arith.addf %arg1, %arg2 : f32
      tm_tensor.yield %39 : f32
    } -> tensor<3x4xf32>, tensor<3xf32>
    %5 = linalg.fill ins(%cst_1 : f32) outs(%0 : tensor<3x4xf32>) -> tensor<3x4xf32>
    %6 = tensor.empty() : tensor<4xf32>
    %7 = linalg.fill ins(%cst_1 : f32) outs(%6 : tensor<4xf32>) -> tensor<4xf32>
    %8:2 = tm_tensor.scan dimension(0) inclusive(true) ins(%arg0 : tensor<3x4xf32>) outs(%5, %7 : tensor<3x4xf32>, tensor<4xf32>) {
    ^bb0(%arg1: f32, %arg2: f32):
      %39 = arith.mulf %arg1, %arg2 : f32
      tm_tensor.yield %39 : f32
    } -> tensor<3x4xf32>, tensor<4xf32>
    %9 = tensor.empty() : tensor<3x4xi64>
    %10 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%9 : tensor<3x4xi64>) {
    ^bb0(%out: i64):
      %39 = linalg.index 1 : index
      %40 = arith.index_cast %39 : index to i64
      linalg.yield %40 : i64
    } -> tensor<3x4xi64>
    %11:2 = tm_tensor.sort dimension(1) outs(%arg0, %10 : tensor<3x4xf32>, tensor<3x4xi64>) {
    ^bb0(%arg1: f32, %arg2: f32, %arg3: i64, %arg4: i64):
      %39 = arith.cmpf oge, %arg1, %arg2 : f32
      tm_tensor.yield %39 : i1
    } -> tensor<3x4xf32>, tensor<3x4xi64>
    %extracted_slice = tensor.extract_slice %11#0[0, 0] [3, 2] [1, 1] : tensor<3x4xf32> to tensor<3x2xf32>
    %extracted_slice_3 = tensor.extract_slice %11#1[0, 0] [3, 2] [1, 1] : tensor<3x4xi64> to tensor<3x2xi64>
    %12 = tensor.empty() : tensor<3x2xf32>
    %13 = linalg.fill ins(%cst_0 : f32) outs(%12 : tensor<3x2xf32>) -> tensor<3x2xf32>
    %14 = tensor.empty() : tensor<3x2xi32>
    %15 = linalg.fill ins(%c2147483647_i32 : i32) outs(%14 : tensor<3x2xi32>) -> tensor<3x2xi32>
    %16:2 = tm_tensor.topk dimension(1) ins(%arg0 : tensor<3x4xf32>) outs(%13, %15 : tensor<3x2xf32>, tensor<3x2xi32>) {
    ^bb0(%arg1: f32, %arg2: f32):
      %39 = arith.cmpf olt, %arg1, %arg2 : f32
      tm_tensor.yield %39 : i1
    } -> tensor<3x2xf32>, tensor<3x2xi32>
    %17 = linalg.fill ins(%cst : f32) outs(%2 : tensor<3xf32>) -> tensor<3xf32>
    %18 = tensor.empty() : tensor<3xi64>
    %19 = linalg.fill ins(%c0_i64 : i64) outs(%18 : tensor<3xi64>) -> tensor<3xi64>
    %20:2 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "reduction"]} ins(%16#0 : tensor<3x2xf32>) outs(%17, %19 : tensor<3xf32>, tensor<3xi64>) {
    ^bb0(%in: f32, %out: f32, %out_9: i64):
      %39 = linalg.index 1 : index
      %40 = arith.index_cast %39 : index to i64
      %41 = arith.maximumf %in, %out : f32
      %42 = arith.cmpf ogt, %in, %out : f32
      %43 = arith.select %42, %40, %out_9 : i64
      linalg.yield %41, %43 : f32, i64
    } -> (tensor<3xf32>, tensor<3xi64>)
    %21 = tensor.empty() : tensor<3xi32>
    %22 = linalg.fill ins(%c0_i32 : i32) outs(%21 : tensor<3xi32>) -> tensor<3xi32>
    %23 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%20#1 : tensor<3xi64>) outs(%22 : tensor<3xi32>) {
    ^bb0(%in: i64, %out: i32):
      %39 = arith.index_cast %in : i64 to index
      %40 = linalg.index 0 : index
      %extracted = tensor.extract %16#1[%40, %39] : tensor<3x2xi32>
      linalg.yield %extracted : i32
    } -> tensor<3xi32>
    %24 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%23 : tensor<3xi32>) outs(%19 : tensor<3xi64>) {
    ^bb0(%in: i32, %out: i64):
      %39 = arith.index_cast %in : i32 to index
      %40 = arith.index_cast %39 : index to i64
      linalg.yield %40 : i64
    } -> tensor<3xi64>
    %25 = tensor.empty() : tensor<3x4xi1>
    %26 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<3x4xf32>) outs(%25 : tensor<3x4xi1>) {
    ^bb0(%in: f32, %out: i1):
      %39 = arith.cmpf ogt, %in, %cst_2 : f32
      linalg.yield %39 : i1
    } -> tensor<3x4xi1>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%26 : tensor<3x4xi1>) outs(%9 : tensor<3x4xi64>) {
    ^bb0(%in: i1, %out: i64):
      %39 = arith.extui %in : i1 to i64
      linalg.yield %39 : i64
    } -> tensor<3x4xi64>
    %28 = tensor.empty() : tensor<12x1xi64>
    %29 = linalg.fill ins(%c0_i64 : i64) outs(%28 : tensor<12x1xi64>) -> tensor<12x1xi64>
    %30 = tensor.empty() : tensor<12xf32>
    %31 = linalg.fill ins(%cst_2 : f32) outs(%30 : tensor<12xf32>) -> tensor<12xf32>
    %32:3 = linalg.generic {indexing_maps = [#map3, #map3, #map2], iterator_types = ["parallel"]} outs(%29, %29, %31 : tensor<12x1xi64>, tensor<12x1xi64>, tensor<12xf32>) {
    ^bb0(%out: i64, %out_9: i64, %out_10: f32):
      %39 = linalg.index 0 : index
      %40 = arith.remsi %39, %c4 : index
      %41 = arith.divsi %39, %c4 : index
      %42 = arith.remsi %41, %c3 : index
      %extracted = tensor.extract %27[%42, %40] : tensor<3x4xi64>
      %extracted_11 = tensor.extract %arg0[%42, %40] : tensor<3x4xf32>
      %43 = arith.index_cast %42 : index to i64
      linalg.yield %43, %extracted, %extracted_11 : i64, i64, f32
    } -> (tensor<12x1xi64>, tensor<12x1xi64>, tensor<12xf32>)
    %33 = tensor.empty() : tensor<12x2xi64>
    %34 = linalg.fill ins(%c0_i64 : i64) outs(%33 : tensor<12x2xi64>) -> tensor<12x2xi64>
    %inserted_slice = tensor.insert_slice %32#0 into %34[0, 0] [12, 1] [1, 1] : tensor<12x1xi64> into tensor<12x2xi64>
    %inserted_slice_4 = tensor.insert_slice %32#1 into %inserted_slice[0, 1] [12, 1] [1, 1] : tensor<12x1xi64> into tensor<12x2xi64>
    %35 = tm_tensor.scatter {dimension_map = array<i64: 0, 1>} unique_indices(false) ins(%32#2, %inserted_slice_4 : tensor<12xf32>, tensor<12x2xi64>) outs(%arg0 : tensor<3x4xf32>) {
    ^bb0(%arg1: f32, %arg2: f32):
      %39 = arith.addf %arg2, %arg1 : f32
      tm_tensor.yield %39 : f32
    } -> tensor<3x4xf32>
    %extracted_slice_5 = tensor.extract_slice %arg0[0, 0] [2, 4] [1, 1] : tensor<3x4xf32> to tensor<2x4xf32>
    %extracted_slice_6 = tensor.extract_slice %extracted_slice_5[0, 0] [2, 1] [1, 1] : tensor<2x4xf32> to tensor<2x1xf32>
    %collapsed = tensor.collapse_shape %extracted_slice_6 [[0, 1]] : tensor<2x1xf32> into tensor<2xf32>
    %36 = tensor.empty() : tensor<2xi64>
    %37 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%collapsed : tensor<2xf32>) outs(%36 : tensor<2xi64>) {
    ^bb0(%in: f32, %out: i64):
      %39 = arith.fptosi %in : f32 to i64
      linalg.yield %39 : i64
    } -> tensor<2xi64>
    %extracted_slice_7 = tensor.extract_slice %arg0[1, 0] [2, 4] [1, 1] : tensor<3x4xf32> to tensor<2x4xf32>
    %expanded = tensor.expand_shape %37 [[0, 1]] output_shape [2, 1] : tensor<2xi64> into tensor<2x1xi64>
    %expanded_8 = tensor.expand_shape %extracted_slice_7 [[0], [1, 2]] output_shape [2, 1, 4] : tensor<2x4xf32> into tensor<2x1x4xf32>
    %38 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(false) ins(%expanded_8, %expanded : tensor<2x1x4xf32>, tensor<2x1xi64>) outs(%arg0 : tensor<3x4xf32>) {
    ^bb0(%arg1: f32, %arg2: f32):
      %39 = arith.addf %arg2, %arg1 : f32
      tm_tensor.yield %39 : f32
    } -> tensor<3x4xf32>
    return %4#0, %8#0, %extracted_slice, %extracted_slice_3, %20#0, %24, %35, %38 : tensor<3x4xf32>, tensor<3x4xf32>, tensor<3x2xf32>, tensor<3x2xi64>, tensor<3xf32>, tensor<3xi64>, tensor<3x4xf32>, tensor<3x4xf32>
  }
}
