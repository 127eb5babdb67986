// INPUT: load(here / "logsumexp.npz")["arr_0"]
// RESULT-NEAR 1e-06: load(here / "logsumexp.npz")["arr_1"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> ()>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<1x4x?x?xf32>) -> tensor<1x4x?xf32> {
    %c2 = arith.constant 2 : index
    %c0_i64 = arith.constant 0 : i64
    %cst = arith.constant 0xFF800000 : f32
    %c3 = arith.constant 3 : index
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_2 = arith.constant 0x7FF0000000000000 : f64
    %dim = tensor.dim %arg0, %c2 : tensor<1x4x?x?xf32>
    %0 = tensor.empty(%dim) : tensor<1x4x?xi64>
    %1 = linalg.fill ins(%c0_i64 : i64) outs(%0 : tensor<1x4x?xi64>) -> tensor<1x4x?xi64>
    %2 = tensor.empty(%dim) : tensor<1x4x?xf32>
    %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<1x4x?xf32>) -> tensor<1x4x?xf32>
    %4:2 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0 : tensor<1x4x?x?xf32>) outs(%3, %1 : tensor<1x4x?xf32>, tensor<1x4x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_4: i64):
      %17 = linalg.index 3 : index
      %18 = arith.index_cast %17 : index to i64
      %19 = arith.maximumf %in, %out : f32
      %20 = arith.cmpf ogt, %in, %out : f32
      %21 = arith.select %20, %18, %out_4 : i64
      linalg.yield %19, %21 : f32, i64
    } -> (tensor<1x4x?xf32>, tensor<1x4x?xi64>)
    %expanded = tensor.expand_shape %4#0 [[0], [1], [2, 3]] output_shape [1, 4, %dim, 1] : tensor<1x4x?xf32> into tensor<1x4x?x1xf32>
    %5 = tensor.empty(%dim) : tensor<1x4x?x1xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded : tensor<1x4x?x1xf32>) outs(%5 : tensor<1x4x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %17 = math.absf %in : f32
      linalg.yield %17 : f32
    } -> tensor<1x4x?x1xf32>
    %7 = tensor.empty(%dim) : tensor<1x4x?x1xi1>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6 : tensor<1x4x?x1xf32>) outs(%7 : tensor<1x4x?x1xi1>) {
    ^bb0(%in: f32, %out: i1):
      %17 = arith.extf %in : f32 to f64
      %18 = arith.cmpf oeq, %17, %cst_2 : f64
      linalg.yield %18 : i1
    } -> tensor<1x4x?x1xi1>
    %9 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %cst_1, %expanded : tensor<1x4x?x1xi1>, tensor<f32>, tensor<1x4x?x1xf32>) outs(%5 : tensor<1x4x?x1xf32>) {
    ^bb0(%in: i1, %in_4: f32, %in_5: f32, %out: f32):
      %17 = arith.select %in, %in_4, %in_5 : f32
      linalg.yield %17 : f32
    } -> tensor<1x4x?x1xf32>
    %collapsed = tensor.collapse_shape %9 [[0], [1], [2, 3]] : tensor<1x4x?x1xf32> into tensor<1x4x?xf32>
    %dim_3 = tensor.dim %arg0, %c3 : tensor<1x4x?x?xf32>
    %10 = tensor.empty(%dim, %dim_3) : tensor<1x4x?x?xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0, %9 : tensor<1x4x?x?xf32>, tensor<1x4x?x1xf32>) outs(%10 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_4: f32, %out: f32):
      %17 = arith.subf %in, %in_4 : f32
      linalg.yield %17 : f32
    } -> tensor<1x4x?x?xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%11 : tensor<1x4x?x?xf32>) outs(%10 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %17 = math.exp %in : f32
      linalg.yield %17 : f32
    } -> tensor<1x4x?x?xf32>
    %13 = linalg.fill ins(%cst_0 : f32) outs(%2 : tensor<1x4x?xf32>) -> tensor<1x4x?xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%12 : tensor<1x4x?x?xf32>) outs(%13 : tensor<1x4x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %17 = arith.addf %in, %out : f32
      linalg.yield %17 : f32
    } -> tensor<1x4x?xf32>
    %15 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14 : tensor<1x4x?xf32>) outs(%2 : tensor<1x4x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %17 = math.log %in : f32
      linalg.yield %17 : f32
    } -> tensor<1x4x?xf32>
    %16 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15, %collapsed : tensor<1x4x?xf32>, tensor<1x4x?xf32>) outs(%2 : tensor<1x4x?xf32>) {
    ^bb0(%in: f32, %in_4: f32, %out: f32):
      %17 = arith.addf %in, %in_4 : f32
      linalg.yield %17 : f32
    } -> tensor<1x4x?xf32>
    return %16 : tensor<1x4x?xf32>
  }
}
