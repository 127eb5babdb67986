// INPUT: load(here / "scores.npz")["arr_0"]
// INPUT: load(here / "scores.npz")["arr_1"]
// RESULT-NEAR 1e-06: load(here / "scores.npz")["arr_2"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> ()>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<1x4x?x8xf32>, %arg1: tensor<1x4x?x8xf32>) -> tensor<1x4x?xf32> {
    %c1_i64 = arith.constant 1 : i64
    %c4_i64 = arith.constant 4 : i64
    %c0_i64 = arith.constant 0 : i64
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_2 = arith.constant 0x7FF0000000000000 : f64
    %dim = tensor.dim %arg0, %c2 : tensor<1x4x?x8xf32>
    %0 = arith.index_cast %dim : index to i64
    %dim_3 = tensor.dim %arg1, %c2 : tensor<1x4x?x8xf32>
    %1 = arith.index_cast %dim_3 : index to i64
    %2 = tensor.empty(%dim_3) : tensor<1x4x8x?xf32>
    %transposed = linalg.transpose ins(%arg1 : tensor<1x4x?x8xf32>) outs(%2 : tensor<1x4x8x?xf32>) permutation = [0, 1, 3, 2] 
    %3 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %3, "unimplemented: dynamic negative broadcast sizes"
    %4 = tensor.empty(%dim) : tensor<1x4x?x8xf32>
    %5 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%4 : tensor<1x4x?x8xf32>) {
    ^bb0(%out: f32):
      %45 = linalg.index 1 : index
      %46 = linalg.index 2 : index
      %47 = linalg.index 3 : index
      %48 = arith.cmpi eq, %dim, %c1 : index
      %49 = arith.select %48, %c0, %46 : index
      %extracted = tensor.extract %arg0[%c0, %45, %49, %47] : tensor<1x4x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x?x8xf32>
    %collapsed = tensor.collapse_shape %5 [[0, 1], [2], [3]] : tensor<1x4x?x8xf32> into tensor<4x?x8xf32>
    %6 = arith.cmpi sge, %1, %c0_i64 : i64
    cf.assert %6, "unimplemented: dynamic negative broadcast sizes"
    %7 = tensor.empty(%dim_3) : tensor<1x4x8x?xf32>
    %8 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%7 : tensor<1x4x8x?xf32>) {
    ^bb0(%out: f32):
      %45 = linalg.index 1 : index
      %46 = linalg.index 2 : index
      %47 = linalg.index 3 : index
      %48 = arith.cmpi eq, %dim_3, %c1 : index
      %49 = arith.select %48, %c0, %47 : index
      %extracted = tensor.extract %transposed[%c0, %45, %46, %49] : tensor<1x4x8x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x8x?xf32>
    %collapsed_4 = tensor.collapse_shape %8 [[0, 1], [2], [3]] : tensor<1x4x8x?xf32> into tensor<4x8x?xf32>
    %9 = tensor.empty(%dim, %dim_3) : tensor<4x?x?xf32>
    %10 = linalg.fill ins(%cst : f32) outs(%9 : tensor<4x?x?xf32>) -> tensor<4x?x?xf32>
    %11 = linalg.batch_matmul ins(%collapsed, %collapsed_4 : tensor<4x?x8xf32>, tensor<4x8x?xf32>) outs(%10 : tensor<4x?x?xf32>) -> tensor<4x?x?xf32>
    %12 = arith.muli %0, %c4_i64 : i64
    %13 = arith.cmpi slt, %0, %c0_i64 : i64
    %14 = arith.select %13, %c4_i64, %12 : i64
    %15 = arith.extui %13 : i1 to i64
    %16 = arith.muli %14, %1 : i64
    %17 = arith.addi %15, %c1_i64 : i64
    %18 = arith.cmpi slt, %1, %c0_i64 : i64
    %19 = arith.select %18, %14, %16 : i64
    %20 = arith.select %18, %17, %15 : i64
    %21 = arith.cmpi sle, %20, %c1_i64 : i64
    cf.assert %21, "must have at most one inferred (negative) dimension"
    %22 = arith.muli %12, %1 : i64
    %23 = arith.divsi %22, %19 : i64
    %24 = arith.select %13, %23, %0 : i64
    %25 = arith.select %18, %23, %1 : i64
    %from_elements = tensor.from_elements %c1_i64, %c4_i64, %24, %25 : tensor<4xi64>
    %reshape = tensor.reshape %11(%from_elements) : (tensor<4x?x?xf32>, tensor<4xi64>) -> tensor<1x4x?x?xf32>
    %26 = arith.index_cast %24 : i64 to index
    %27 = tensor.empty(%26) : tensor<1x4x?xi64>
    %28 = linalg.fill ins(%c0_i64 : i64) outs(%27 : tensor<1x4x?xi64>) -> tensor<1x4x?xi64>
    %29 = tensor.empty(%26) : tensor<1x4x?xf32>
    %30 = linalg.fill ins(%cst_0 : f32) outs(%29 : tensor<1x4x?xf32>) -> tensor<1x4x?xf32>
    %31:2 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%reshape : tensor<1x4x?x?xf32>) outs(%30, %28 : tensor<1x4x?xf32>, tensor<1x4x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_6: i64):
      %45 = linalg.index 3 : index
      %46 = arith.index_cast %45 : index to i64
      %47 = arith.maximumf %in, %out : f32
      %48 = arith.cmpf ogt, %in, %out : f32
      %49 = arith.select %48, %46, %out_6 : i64
      linalg.yield %47, %49 : f32, i64
    } -> (tensor<1x4x?xf32>, tensor<1x4x?xi64>)
    %expanded = tensor.expand_shape %31#0 [[0], [1], [2, 3]] output_shape [1, 4, %26, 1] : tensor<1x4x?xf32> into tensor<1x4x?x1xf32>
    %32 = tensor.empty(%26) : tensor<1x4x?x1xf32>
    %33 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded : tensor<1x4x?x1xf32>) outs(%32 : tensor<1x4x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %45 = math.absf %in : f32
      linalg.yield %45 : f32
    } -> tensor<1x4x?x1xf32>
    %34 = tensor.empty(%26) : tensor<1x4x?x1xi1>
    %35 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%33 : tensor<1x4x?x1xf32>) outs(%34 : tensor<1x4x?x1xi1>) {
    ^bb0(%in: f32, %out: i1):
      %45 = arith.extf %in : f32 to f64
      %46 = arith.cmpf oeq, %45, %cst_2 : f64
      linalg.yield %46 : i1
    } -> tensor<1x4x?x1xi1>
    %36 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%35, %cst_1, %expanded : tensor<1x4x?x1xi1>, tensor<f32>, tensor<1x4x?x1xf32>) outs(%32 : tensor<1x4x?x1xf32>) {
    ^bb0(%in: i1, %in_6: f32, %in_7: f32, %out: f32):
      %45 = arith.select %in, %in_6, %in_7 : f32
      linalg.yield %45 : f32
    } -> tensor<1x4x?x1xf32>
    %collapsed_5 = tensor.collapse_shape %36 [[0], [1], [2, 3]] : tensor<1x4x?x1xf32> into tensor<1x4x?xf32>
    %37 = arith.index_cast %25 : i64 to index
    %38 = tensor.empty(%26, %37) : tensor<1x4x?x?xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape, %36 : tensor<1x4x?x?xf32>, tensor<1x4x?x1xf32>) outs(%38 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %45 = arith.subf %in, %in_6 : f32
      linalg.yield %45 : f32
    } -> tensor<1x4x?x?xf32>
    %40 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%39 : tensor<1x4x?x?xf32>) outs(%38 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %45 = math.exp %in : f32
      linalg.yield %45 : f32
    } -> tensor<1x4x?x?xf32>
    %41 = linalg.fill ins(%cst : f32) outs(%29 : tensor<1x4x?xf32>) -> tensor<1x4x?xf32>
    %42 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%40 : tensor<1x4x?x?xf32>) outs(%41 : tensor<1x4x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %45 = arith.addf %in, %out : f32
      linalg.yield %45 : f32
    } -> tensor<1x4x?xf32>
    %43 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42 : tensor<1x4x?xf32>) outs(%29 : tensor<1x4x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %45 = math.log %in : f32
      linalg.yield %45 : f32
    } -> tensor<1x4x?xf32>
    %44 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43, %collapsed_5 : tensor<1x4x?xf32>, tensor<1x4x?xf32>) outs(%29 : tensor<1x4x?xf32>) {
    ^bb0(%in: f32, %in_6: f32, %out: f32):
      %45 = arith.addf %in, %in_6 : f32
      linalg.yield %45 : f32
    } -> tensor<1x4x?xf32>
    return %44 : tensor<1x4x?xf32>
  }
}
