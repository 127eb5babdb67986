// INPUT: load(here / "bert.npz")["arr_0"]
// INPUT: load(here / "bert.npz")["arr_1"]
// RESULT-NEAR 1e-05: load(here / "bert.npz")["arr_2"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (0, d1, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map5 = affine_map<(d0, d1, d2) -> (d2)>
#map6 = affine_map<(d0) -> (d0)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map8 = affine_map<(d0, d1, d2, d3) -> ()>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, 0, 0, 0)>
#map10 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map11 = affine_map<(d0, d1, d2, d3) -> (0, d1, d2, 0)>
#map12 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map13 = affine_map<()[s0] -> (s0 * 2)>
#map14 = affine_map<(d0, d1) -> (d1)>
#map15 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map16 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map17 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
module {
  func.func @main(%arg0: tensor<2x?xi64>, %arg1: tensor<2x?xi64>) -> tensor<2x?x16xf32> {
    %c1_i64 = arith.constant 1 : i64
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c40 = arith.constant 40 : index
    %c2 = arith.constant 2 : index
    %c20 = arith.constant 20 : index
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %c3 = arith.constant 3 : index
    %c8_i64 = arith.constant 8 : i64
    %c4_i64 = arith.constant 4 : i64
    %cst_1 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_2 = arith.constant 1.000000e+00 : f32
    %cst_3 = arith.constant 5.000000e-01 : f32
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_5 = arith.constant dense<0xFF800000> : tensor<f32>
    %cst_6 = arith.constant dense<true> : tensor<i1>
    %cst_7 = arith.constant dense_resource<torch_tensor_16_torch.float32_10> : tensor<16xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_16_torch.float32_9> : tensor<16xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_16_torch.float32_8> : tensor<16xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_16_24_torch.float32> : tensor<16x24xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_24_torch.float32> : tensor<24xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_24_16_torch.float32> : tensor<24x16xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_16_torch.float32_7> : tensor<16xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_16_torch.float32_6> : tensor<16xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_16_torch.float32_5> : tensor<16xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_3> : tensor<16x16xf32>
    %cst_17 = arith.constant 0.59460355750136051 : f64
    %cst_18 = arith.constant 0xFFF0000000000000 : f64
    %cst_19 = arith.constant dense_resource<torch_tensor_16_torch.float32_4> : tensor<16xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_2> : tensor<16x16xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_16_torch.float32_3> : tensor<16xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_16_16_torch.float32_1> : tensor<16x16xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_16_torch.float32_2> : tensor<16xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_16_16_torch.float32> : tensor<16x16xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_16_torch.float32_1> : tensor<16xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_16_torch.float32> : tensor<16xf32>
    %cst_27 = arith.constant 9.9999999999999998E-13 : f64
    %cst_28 = arith.constant dense_resource<torch_tensor_40_16_torch.float32> : tensor<40x16xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_2_16_torch.float32> : tensor<2x16xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_20_16_torch.float32> : tensor<20x16xf32>
    %cst_31 = arith.constant 1.600000e+01 : f64
    %cst_32 = arith.constant 1.600000e+01 : f32
    %c32_i64 = arith.constant 32 : i64
    %cst_33 = arith.constant 1.41421354 : f32
    %c0_i64 = arith.constant 0 : i64
    %c2_i64 = arith.constant 2 : i64
    %cst_34 = arith.constant dense_resource<torch_tensor_1_40_torch.int64_1> : tensor<1x40xi64>
    %cst_35 = arith.constant dense_resource<torch_tensor_1_40_torch.int64> : tensor<1x40xi64>
    %dim = tensor.dim %arg0, %c1 : tensor<2x?xi64>
    %0 = arith.index_cast %dim : index to i64
    %1 = arith.cmpi slt, %dim, %c0 : index
    %2 = arith.addi %dim, %c40 : index
    %3 = arith.select %1, %2, %dim : index
    %4 = arith.cmpi slt, %3, %c0 : index
    %5 = arith.select %4, %c-1, %3 : index
    %6 = arith.minsi %5, %c40 : index
    %7 = arith.maxsi %6, %c0 : index
    %extracted_slice = tensor.extract_slice %cst_35[0, 0] [1, %7] [1, 1] : tensor<1x40xi64> to tensor<1x?xi64>
    %8 = tensor.empty(%7) : tensor<1x?xi64>
    %9 = linalg.fill ins(%c0_i64 : i64) outs(%8 : tensor<1x?xi64>) -> tensor<1x?xi64>
    %10 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x?xi64>) outs(%9 : tensor<1x?xi64>) {
    ^bb0(%in: i64, %out: i64):
      %220 = arith.index_cast %in : i64 to index
      %221 = arith.cmpi slt, %220, %c40 : index
      cf.assert %221, "index must be smaller than dim size"
      %222 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %222, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_34[%c0, %220] : tensor<1x40xi64>
      linalg.yield %extracted : i64
    } -> tensor<1x?xi64>
    %11 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %12 = tensor.empty(%dim) : tensor<2x?xi64>
    %13 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%12 : tensor<2x?xi64>) {
    ^bb0(%out: i64):
      %220 = linalg.index 1 : index
      %221 = arith.cmpi eq, %7, %c1 : index
      %222 = arith.select %221, %c0, %220 : index
      %extracted = tensor.extract %10[%c0, %222] : tensor<1x?xi64>
      linalg.yield %extracted : i64
    } -> tensor<2x?xi64>
    %14 = tensor.empty(%dim) : tensor<2x?x16xf32>
    %15 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x?xi64>) outs(%14 : tensor<2x?x16xf32>) {
    ^bb0(%in: i64, %out: f32):
      %220 = arith.index_cast %in : i64 to index
      %221 = linalg.index 2 : index
      %222 = arith.cmpi slt, %220, %c20 : index
      cf.assert %222, "index must be smaller than dim size"
      %223 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %223, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_30[%220, %221] : tensor<20x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x?x16xf32>
    %16 = tensor.empty(%dim) : tensor<2x?x16xf32>
    %17 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<2x?xi64>) outs(%16 : tensor<2x?x16xf32>) {
    ^bb0(%in: i64, %out: f32):
      %220 = arith.index_cast %in : i64 to index
      %221 = linalg.index 2 : index
      %222 = arith.cmpi slt, %220, %c2 : index
      cf.assert %222, "index must be smaller than dim size"
      %223 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %223, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_29[%220, %221] : tensor<2x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x?x16xf32>
    cf.assert %true, "mismatched size for broadcast"
    %18 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15, %17 : tensor<2x?x16xf32>, tensor<2x?x16xf32>) outs(%14 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.addf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    %19 = tensor.empty(%7) : tensor<1x?x16xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<1x?xi64>) outs(%19 : tensor<1x?x16xf32>) {
    ^bb0(%in: i64, %out: f32):
      %220 = arith.index_cast %in : i64 to index
      %221 = linalg.index 2 : index
      %222 = arith.cmpi slt, %220, %c40 : index
      cf.assert %222, "index must be smaller than dim size"
      %223 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %223, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_28[%220, %221] : tensor<40x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x?x16xf32>
    %21 = arith.cmpi eq, %dim, %7 : index
    cf.assert %21, "mismatched size for broadcast"
    %22 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18, %20 : tensor<2x?x16xf32>, tensor<1x?x16xf32>) outs(%14 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.addf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    %23 = tensor.empty(%dim) : tensor<2x?x16xf64>
    %24 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<2x?x16xf32>) outs(%23 : tensor<2x?x16xf64>) {
    ^bb0(%in: f32, %out: f64):
      %220 = arith.extf %in : f32 to f64
      linalg.yield %220 : f64
    } -> tensor<2x?x16xf64>
    %25 = tensor.empty(%dim) : tensor<2x?x1xf64>
    %26 = linalg.fill ins(%cst : f64) outs(%25 : tensor<2x?x1xf64>) -> tensor<2x?x1xf64>
    %27 = linalg.generic {indexing_maps = [#map2, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%24 : tensor<2x?x16xf64>) outs(%26 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %220 = arith.addf %in, %out : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x1xf64>
    %28 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<2x?x1xf64>) outs(%25 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %220 = arith.divf %in, %cst_31 : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x1xf64>
    %29 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24, %28 : tensor<2x?x16xf64>, tensor<2x?x1xf64>) outs(%23 : tensor<2x?x16xf64>) {
    ^bb0(%in: f64, %in_73: f64, %out: f64):
      %220 = arith.subf %in, %in_73 : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x16xf64>
    %30 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29, %29 : tensor<2x?x16xf64>, tensor<2x?x16xf64>) outs(%23 : tensor<2x?x16xf64>) {
    ^bb0(%in: f64, %in_73: f64, %out: f64):
      %220 = arith.mulf %in, %in_73 : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x16xf64>
    %31 = linalg.generic {indexing_maps = [#map2, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%30 : tensor<2x?x16xf64>) outs(%26 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %220 = arith.addf %in, %out : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x1xf64>
    %32 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%31 : tensor<2x?x1xf64>) outs(%25 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %220 = arith.divf %in, %cst_31 : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x1xf64>
    %33 = tensor.empty(%dim) : tensor<2x?x1xf32>
    %34 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32 : tensor<2x?x1xf64>) outs(%33 : tensor<2x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %220 = arith.truncf %in : f64 to f32
      linalg.yield %220 : f32
    } -> tensor<2x?x1xf32>
    %35 = linalg.fill ins(%cst_0 : f32) outs(%33 : tensor<2x?x1xf32>) -> tensor<2x?x1xf32>
    %36 = linalg.generic {indexing_maps = [#map2, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%22 : tensor<2x?x16xf32>) outs(%35 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = arith.addf %in, %out : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x1xf32>
    %37 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36 : tensor<2x?x1xf32>) outs(%33 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = arith.divf %in, %cst_32 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x1xf32>
    %38 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%34 : tensor<2x?x1xf32>) outs(%33 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = arith.truncf %cst_27 : f64 to f32
      %221 = arith.addf %in, %220 : f32
      linalg.yield %221 : f32
    } -> tensor<2x?x1xf32>
    %39 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38 : tensor<2x?x1xf32>) outs(%33 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = math.rsqrt %in : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x1xf32>
    %40 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22, %37 : tensor<2x?x16xf32>, tensor<2x?x1xf32>) outs(%14 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.subf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    %41 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%40, %39 : tensor<2x?x16xf32>, tensor<2x?x1xf32>) outs(%14 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.mulf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    %42 = linalg.generic {indexing_maps = [#map2, #map5, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41, %cst_26 : tensor<2x?x16xf32>, tensor<16xf32>) outs(%14 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.mulf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    %43 = linalg.generic {indexing_maps = [#map2, #map5, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42, %cst_25 : tensor<2x?x16xf32>, tensor<16xf32>) outs(%14 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.addf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    %dim_36 = tensor.dim %arg1, %c1 : tensor<2x?xi64>
    %44 = tensor.empty(%dim_36) : tensor<2x?xi1>
    %45 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<2x?xi64>) outs(%44 : tensor<2x?xi1>) {
    ^bb0(%in: i64, %out: i1):
      %220 = arith.cmpi ne, %in, %c0_i64 : i64
      linalg.yield %220 : i1
    } -> tensor<2x?xi1>
    %46 = tensor.empty() : tensor<2xi64>
    %47 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel"]} outs(%46 : tensor<2xi64>) {
    ^bb0(%out: i64):
      %220 = linalg.index 0 : index
      %221 = arith.index_cast %220 : index to i64
      linalg.yield %221 : i64
    } -> tensor<2xi64>
    %48 = tensor.empty(%dim) : tensor<?xi64>
    %49 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel"]} outs(%48 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %220 = linalg.index 0 : index
      %221 = arith.index_cast %220 : index to i64
      linalg.yield %221 : i64
    } -> tensor<?xi64>
    %expanded = tensor.expand_shape %47 [[0, 1, 2, 3]] output_shape [2, 1, 1, 1] : tensor<2xi64> into tensor<2x1x1x1xi64>
    %expanded_37 = tensor.expand_shape %49 [[0, 1, 2, 3]] output_shape [1, 1, %dim, 1] : tensor<?xi64> into tensor<1x1x?x1xi64>
    %expanded_38 = tensor.expand_shape %49 [[0, 1, 2, 3]] output_shape [1, 1, 1, %dim] : tensor<?xi64> into tensor<1x1x1x?xi64>
    %50 = tensor.empty(%dim) : tensor<1x1x?x1xi1>
    %51 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_37 : tensor<1x1x?x1xi64>) outs(%50 : tensor<1x1x?x1xi1>) {
    ^bb0(%in: i64, %out: i1):
      %220 = arith.cmpi sge, %in, %c0_i64 : i64
      linalg.yield %220 : i1
    } -> tensor<1x1x?x1xi1>
    %52 = linalg.generic {indexing_maps = [#map8, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_6, %51 : tensor<i1>, tensor<1x1x?x1xi1>) outs(%50 : tensor<1x1x?x1xi1>) {
    ^bb0(%in: i1, %in_73: i1, %out: i1):
      %220 = arith.andi %in, %in_73 : i1
      linalg.yield %220 : i1
    } -> tensor<1x1x?x1xi1>
    %dim_39 = tensor.dim %expanded_38, %c3 : tensor<1x1x1x?xi64>
    %53 = tensor.empty(%dim_39) : tensor<2x1x1x?xi1>
    %54 = linalg.generic {indexing_maps = [#map9, #map10, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_38 : tensor<2x1x1x1xi64>, tensor<1x1x1x?xi64>) outs(%53 : tensor<2x1x1x?xi1>) {
    ^bb0(%in: i64, %in_73: i64, %out: i1):
      %220 = arith.cmpi slt, %in, %c0_i64 : i64
      %221 = arith.addi %in, %c2_i64 : i64
      %222 = arith.select %220, %221, %in : i64
      %223 = arith.index_cast %222 : i64 to index
      %224 = arith.cmpi slt, %in_73, %c0_i64 : i64
      %225 = arith.index_cast %dim_36 : index to i64
      %226 = arith.addi %in_73, %225 : i64
      %227 = arith.select %224, %226, %in_73 : i64
      %228 = arith.index_cast %227 : i64 to index
      %extracted = tensor.extract %45[%223, %228] : tensor<2x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<2x1x1x?xi1>
    %55 = tensor.empty(%dim, %dim_39) : tensor<2x1x?x?xi1>
    %56 = linalg.generic {indexing_maps = [#map11, #map12, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%52, %54 : tensor<1x1x?x1xi1>, tensor<2x1x1x?xi1>) outs(%55 : tensor<2x1x?x?xi1>) {
    ^bb0(%in: i1, %in_73: i1, %out: i1):
      %220 = arith.andi %in, %in_73 : i1
      linalg.yield %220 : i1
    } -> tensor<2x1x?x?xi1>
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %57 = tensor.empty(%dim, %dim) : tensor<2x1x?x?xi1>
    %58 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%57 : tensor<2x1x?x?xi1>) {
    ^bb0(%out: i1):
      %220 = linalg.index 0 : index
      %221 = linalg.index 2 : index
      %222 = linalg.index 3 : index
      %223 = arith.cmpi eq, %dim, %c1 : index
      %224 = arith.select %223, %c0, %221 : index
      %225 = arith.cmpi eq, %dim_39, %c1 : index
      %226 = arith.select %225, %c0, %222 : index
      %extracted = tensor.extract %56[%220, %c0, %224, %226] : tensor<2x1x?x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<2x1x?x?xi1>
    %collapsed = tensor.collapse_shape %43 [[0, 1], [2]] : tensor<2x?x16xf32> into tensor<?x16xf32>
    %59 = tensor.empty() : tensor<16x16xf32>
    %transposed = linalg.transpose ins(%cst_24 : tensor<16x16xf32>) outs(%59 : tensor<16x16xf32>) permutation = [1, 0] 
    %60 = affine.apply #map13()[%dim]
    %61 = tensor.empty(%60) : tensor<?x16xf32>
    %62 = linalg.fill ins(%cst_0 : f32) outs(%61 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %63 = linalg.matmul ins(%collapsed, %transposed : tensor<?x16xf32>, tensor<16x16xf32>) outs(%62 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %64 = linalg.generic {indexing_maps = [#map, #map14, #map], iterator_types = ["parallel", "parallel"]} ins(%63, %cst_23 : tensor<?x16xf32>, tensor<16xf32>) outs(%61 : tensor<?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.addf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<?x16xf32>
    %65 = arith.divsi %60, %c2 : index
    %expanded_40 = tensor.expand_shape %64 [[0, 1], [2]] output_shape [2, %65, 16] : tensor<?x16xf32> into tensor<2x?x16xf32>
    %66 = arith.muli %0, %c2_i64 : i64
    %67 = arith.cmpi slt, %0, %c0_i64 : i64
    %68 = arith.select %67, %c2_i64, %66 : i64
    %69 = arith.extui %67 : i1 to i64
    %70 = arith.addi %69, %c1_i64 : i64
    %71 = arith.muli %68, %c8_i64 : i64
    %72 = arith.cmpi sle, %70, %c1_i64 : i64
    cf.assert %72, "must have at most one inferred (negative) dimension"
    %73 = arith.index_cast %65 : index to i64
    %74 = arith.muli %73, %c32_i64 : i64
    %75 = arith.divsi %74, %71 : i64
    %76 = arith.select %67, %75, %0 : i64
    %from_elements = tensor.from_elements %c2_i64, %76, %75, %c8_i64 : tensor<4xi64>
    %reshape = tensor.reshape %expanded_40(%from_elements) : (tensor<2x?x16xf32>, tensor<4xi64>) -> tensor<2x?x2x8xf32>
    %77 = arith.index_cast %76 : i64 to index
    %78 = tensor.empty(%77) : tensor<2x2x?x8xf32>
    %transposed_41 = linalg.transpose ins(%reshape : tensor<2x?x2x8xf32>) outs(%78 : tensor<2x2x?x8xf32>) permutation = [0, 2, 1, 3] 
    %transposed_42 = linalg.transpose ins(%cst_22 : tensor<16x16xf32>) outs(%59 : tensor<16x16xf32>) permutation = [1, 0] 
    %79 = linalg.matmul ins(%collapsed, %transposed_42 : tensor<?x16xf32>, tensor<16x16xf32>) outs(%62 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %80 = linalg.generic {indexing_maps = [#map, #map14, #map], iterator_types = ["parallel", "parallel"]} ins(%79, %cst_21 : tensor<?x16xf32>, tensor<16xf32>) outs(%61 : tensor<?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.addf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<?x16xf32>
    %expanded_43 = tensor.expand_shape %80 [[0, 1], [2]] output_shape [2, %65, 16] : tensor<?x16xf32> into tensor<2x?x16xf32>
    cf.assert %72, "must have at most one inferred (negative) dimension"
    %reshape_44 = tensor.reshape %expanded_43(%from_elements) : (tensor<2x?x16xf32>, tensor<4xi64>) -> tensor<2x?x2x8xf32>
    %transposed_45 = linalg.transpose ins(%cst_20 : tensor<16x16xf32>) outs(%59 : tensor<16x16xf32>) permutation = [1, 0] 
    %81 = linalg.matmul ins(%collapsed, %transposed_45 : tensor<?x16xf32>, tensor<16x16xf32>) outs(%62 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %82 = linalg.generic {indexing_maps = [#map, #map14, #map], iterator_types = ["parallel", "parallel"]} ins(%81, %cst_19 : tensor<?x16xf32>, tensor<16xf32>) outs(%61 : tensor<?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.addf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<?x16xf32>
    %expanded_46 = tensor.expand_shape %82 [[0, 1], [2]] output_shape [2, %65, 16] : tensor<?x16xf32> into tensor<2x?x16xf32>
    cf.assert %72, "must have at most one inferred (negative) dimension"
    %reshape_47 = tensor.reshape %expanded_46(%from_elements) : (tensor<2x?x16xf32>, tensor<4xi64>) -> tensor<2x?x2x8xf32>
    %transposed_48 = linalg.transpose ins(%reshape_47 : tensor<2x?x2x8xf32>) outs(%78 : tensor<2x2x?x8xf32>) permutation = [0, 2, 1, 3] 
    %83 = tensor.empty(%dim, %dim) : tensor<2x1x?x?xf32>
    %84 = linalg.generic {indexing_maps = [#map7, #map8, #map8, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%58, %cst_4, %cst_5 : tensor<2x1x?x?xi1>, tensor<f32>, tensor<f32>) outs(%83 : tensor<2x1x?x?xf32>) {
    ^bb0(%in: i1, %in_73: f32, %in_74: f32, %out: f32):
      %220 = arith.select %in, %in_73, %in_74 : f32
      linalg.yield %220 : f32
    } -> tensor<2x1x?x?xf32>
    %85 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_41 : tensor<2x2x?x8xf32>) outs(%78 : tensor<2x2x?x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = arith.truncf %cst_17 : f64 to f32
      %221 = arith.mulf %in, %220 : f32
      linalg.yield %221 : f32
    } -> tensor<2x2x?x8xf32>
    %86 = tensor.empty(%77) : tensor<2x2x8x?xf32>
    %transposed_49 = linalg.transpose ins(%reshape_44 : tensor<2x?x2x8xf32>) outs(%86 : tensor<2x2x8x?xf32>) permutation = [0, 2, 3, 1] 
    %87 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_49 : tensor<2x2x8x?xf32>) outs(%86 : tensor<2x2x8x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = arith.truncf %cst_17 : f64 to f32
      %221 = arith.mulf %in, %220 : f32
      linalg.yield %221 : f32
    } -> tensor<2x2x8x?xf32>
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %88 = tensor.empty(%dim) : tensor<2x2x?x8xf32>
    %89 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%88 : tensor<2x2x?x8xf32>) {
    ^bb0(%out: f32):
      %220 = linalg.index 0 : index
      %221 = linalg.index 1 : index
      %222 = linalg.index 2 : index
      %223 = linalg.index 3 : index
      %224 = arith.cmpi eq, %77, %c1 : index
      %225 = arith.select %224, %c0, %222 : index
      %extracted = tensor.extract %85[%220, %221, %225, %223] : tensor<2x2x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x2x?x8xf32>
    %collapsed_50 = tensor.collapse_shape %89 [[0, 1], [2], [3]] : tensor<2x2x?x8xf32> into tensor<4x?x8xf32>
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %90 = tensor.empty(%dim) : tensor<2x2x8x?xf32>
    %91 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%90 : tensor<2x2x8x?xf32>) {
    ^bb0(%out: f32):
      %220 = linalg.index 0 : index
      %221 = linalg.index 1 : index
      %222 = linalg.index 2 : index
      %223 = linalg.index 3 : index
      %224 = arith.cmpi eq, %77, %c1 : index
      %225 = arith.select %224, %c0, %223 : index
      %extracted = tensor.extract %87[%220, %221, %222, %225] : tensor<2x2x8x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x2x8x?xf32>
    %collapsed_51 = tensor.collapse_shape %91 [[0, 1], [2], [3]] : tensor<2x2x8x?xf32> into tensor<4x8x?xf32>
    %92 = tensor.empty(%dim, %dim) : tensor<4x?x?xf32>
    %93 = linalg.fill ins(%cst_0 : f32) outs(%92 : tensor<4x?x?xf32>) -> tensor<4x?x?xf32>
    %94 = linalg.batch_matmul ins(%collapsed_50, %collapsed_51 : tensor<4x?x8xf32>, tensor<4x8x?xf32>) outs(%93 : tensor<4x?x?xf32>) -> tensor<4x?x?xf32>
    %95 = arith.muli %0, %c4_i64 : i64
    %96 = arith.select %67, %c4_i64, %95 : i64
    %97 = arith.muli %96, %0 : i64
    %98 = arith.select %67, %c4_i64, %97 : i64
    %99 = arith.select %67, %70, %69 : i64
    %100 = arith.cmpi sle, %99, %c1_i64 : i64
    cf.assert %100, "must have at most one inferred (negative) dimension"
    %101 = arith.muli %95, %0 : i64
    %102 = arith.divsi %101, %98 : i64
    %103 = arith.select %67, %102, %0 : i64
    %from_elements_52 = tensor.from_elements %c2_i64, %c2_i64, %103, %103 : tensor<4xi64>
    %reshape_53 = tensor.reshape %94(%from_elements_52) : (tensor<4x?x?xf32>, tensor<4xi64>) -> tensor<2x2x?x?xf32>
    %104 = arith.index_cast %103 : i64 to index
    %105 = arith.cmpi eq, %104, %dim : index
    cf.assert %105, "mismatched size for broadcast"
    cf.assert %105, "mismatched size for broadcast"
    %106 = tensor.empty(%104, %104) : tensor<2x2x?x?xf32>
    %107 = linalg.generic {indexing_maps = [#map7, #map15, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_53, %84 : tensor<2x2x?x?xf32>, tensor<2x1x?x?xf32>) outs(%106 : tensor<2x2x?x?xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.addf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x2x?x?xf32>
    %108 = tensor.empty(%104) : tensor<2x2x?xi64>
    %109 = linalg.fill ins(%c0_i64 : i64) outs(%108 : tensor<2x2x?xi64>) -> tensor<2x2x?xi64>
    %110 = tensor.empty(%104) : tensor<2x2x?xf32>
    %111 = linalg.fill ins(%cst_1 : f32) outs(%110 : tensor<2x2x?xf32>) -> tensor<2x2x?xf32>
    %112:2 = linalg.generic {indexing_maps = [#map7, #map16, #map16], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%107 : tensor<2x2x?x?xf32>) outs(%111, %109 : tensor<2x2x?xf32>, tensor<2x2x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_73: i64):
      %220 = linalg.index 3 : index
      %221 = arith.index_cast %220 : index to i64
      %222 = arith.maximumf %in, %out : f32
      %223 = arith.cmpf ogt, %in, %out : f32
      %224 = arith.select %223, %221, %out_73 : i64
      linalg.yield %222, %224 : f32, i64
    } -> (tensor<2x2x?xf32>, tensor<2x2x?xi64>)
    %expanded_54 = tensor.expand_shape %112#0 [[0], [1], [2, 3]] output_shape [2, 2, %104, 1] : tensor<2x2x?xf32> into tensor<2x2x?x1xf32>
    %113 = linalg.generic {indexing_maps = [#map7, #map17, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%107, %expanded_54 : tensor<2x2x?x?xf32>, tensor<2x2x?x1xf32>) outs(%106 : tensor<2x2x?x?xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.subf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x2x?x?xf32>
    %114 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%113 : tensor<2x2x?x?xf32>) outs(%106 : tensor<2x2x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = math.exp %in : f32
      linalg.yield %220 : f32
    } -> tensor<2x2x?x?xf32>
    %115 = tensor.empty(%104) : tensor<2x2x?x1xf32>
    %116 = linalg.fill ins(%cst_0 : f32) outs(%115 : tensor<2x2x?x1xf32>) -> tensor<2x2x?x1xf32>
    %117 = linalg.generic {indexing_maps = [#map7, #map17], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%114 : tensor<2x2x?x?xf32>) outs(%116 : tensor<2x2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = arith.addf %in, %out : f32
      linalg.yield %220 : f32
    } -> tensor<2x2x?x1xf32>
    %118 = linalg.generic {indexing_maps = [#map7, #map17, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%114, %117 : tensor<2x2x?x?xf32>, tensor<2x2x?x1xf32>) outs(%106 : tensor<2x2x?x?xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.divf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x2x?x?xf32>
    %119 = tensor.empty(%104, %104) : tensor<2x2x?x?xi1>
    %120 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%107 : tensor<2x2x?x?xf32>) outs(%119 : tensor<2x2x?x?xi1>) {
    ^bb0(%in: f32, %out: i1):
      %220 = arith.extf %in : f32 to f64
      %221 = arith.cmpf oeq, %220, %cst_18 : f64
      linalg.yield %221 : i1
    } -> tensor<2x2x?x?xi1>
    %121 = tensor.empty(%104) : tensor<2x2x?x1xi1>
    %122 = linalg.fill ins(%true : i1) outs(%121 : tensor<2x2x?x1xi1>) -> tensor<2x2x?x1xi1>
    %123 = linalg.generic {indexing_maps = [#map7, #map17], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%120 : tensor<2x2x?x?xi1>) outs(%122 : tensor<2x2x?x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %220 = arith.andi %in, %out : i1
      linalg.yield %220 : i1
    } -> tensor<2x2x?x1xi1>
    %124 = arith.cmpi sge, %103, %c0_i64 : i64
    cf.assert %124, "negative values not allowed in new dimensions"
    %125 = arith.index_cast %103 : i64 to index
    cf.assert %124, "negative values not allowed in new dimensions"
    %126 = tensor.empty(%125, %125) : tensor<2x2x?x?xf32>
    %127 = linalg.generic {indexing_maps = [#map8, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_4 : tensor<f32>) outs(%126 : tensor<2x2x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x2x?x?xf32>
    %128 = arith.cmpi eq, %104, %125 : index
    cf.assert %128, "mismatched size for broadcast"
    %129 = arith.cmpi eq, %125, %104 : index
    cf.assert %129, "mismatched size for broadcast"
    %130 = tensor.empty(%104, %125) : tensor<2x2x?x?xf32>
    %131 = linalg.generic {indexing_maps = [#map17, #map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%123, %127, %118 : tensor<2x2x?x1xi1>, tensor<2x2x?x?xf32>, tensor<2x2x?x?xf32>) outs(%130 : tensor<2x2x?x?xf32>) {
    ^bb0(%in: i1, %in_73: f32, %in_74: f32, %out: f32):
      %220 = arith.select %in, %in_73, %in_74 : f32
      linalg.yield %220 : f32
    } -> tensor<2x2x?x?xf32>
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %132 = tensor.empty(%dim, %dim) : tensor<2x2x?x?xf32>
    %133 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%132 : tensor<2x2x?x?xf32>) {
    ^bb0(%out: f32):
      %220 = linalg.index 0 : index
      %221 = linalg.index 1 : index
      %222 = linalg.index 2 : index
      %223 = linalg.index 3 : index
      %224 = arith.cmpi eq, %104, %c1 : index
      %225 = arith.select %224, %c0, %222 : index
      %226 = arith.cmpi eq, %125, %c1 : index
      %227 = arith.select %226, %c0, %223 : index
      %extracted = tensor.extract %131[%220, %221, %225, %227] : tensor<2x2x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x2x?x?xf32>
    cf.assert %100, "must have at most one inferred (negative) dimension"
    %from_elements_55 = tensor.from_elements %c4_i64, %103, %103 : tensor<3xi64>
    %reshape_56 = tensor.reshape %133(%from_elements_55) : (tensor<2x2x?x?xf32>, tensor<3xi64>) -> tensor<4x?x?xf32>
    cf.assert %11, "unimplemented: dynamic negative broadcast sizes"
    %134 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%88 : tensor<2x2x?x8xf32>) {
    ^bb0(%out: f32):
      %220 = linalg.index 0 : index
      %221 = linalg.index 1 : index
      %222 = linalg.index 2 : index
      %223 = linalg.index 3 : index
      %224 = arith.cmpi eq, %77, %c1 : index
      %225 = arith.select %224, %c0, %222 : index
      %extracted = tensor.extract %transposed_48[%220, %221, %225, %223] : tensor<2x2x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x2x?x8xf32>
    %collapsed_57 = tensor.collapse_shape %134 [[0, 1], [2], [3]] : tensor<2x2x?x8xf32> into tensor<4x?x8xf32>
    %135 = arith.cmpi eq, %103, %0 : i64
    cf.assert %135, "mismatching contracting dimension"
    %136 = tensor.empty(%104) : tensor<4x?x8xf32>
    %137 = linalg.fill ins(%cst_0 : f32) outs(%136 : tensor<4x?x8xf32>) -> tensor<4x?x8xf32>
    %138 = linalg.batch_matmul ins(%reshape_56, %collapsed_57 : tensor<4x?x?xf32>, tensor<4x?x8xf32>) outs(%137 : tensor<4x?x8xf32>) -> tensor<4x?x8xf32>
    %expanded_58 = tensor.expand_shape %138 [[0, 1], [2], [3]] output_shape [2, 2, %104, 8] : tensor<4x?x8xf32> into tensor<2x2x?x8xf32>
    %139 = arith.select %67, %c2_i64, %c1_i64 : i64
    %140 = arith.cmpi sle, %139, %c1_i64 : i64
    cf.assert %140, "must have at most one inferred (negative) dimension"
    %141 = arith.muli %103, %c32_i64 : i64
    %142 = arith.divsi %141, %71 : i64
    %143 = arith.select %67, %142, %0 : i64
    %from_elements_59 = tensor.from_elements %c2_i64, %142, %143, %c8_i64 : tensor<4xi64>
    %reshape_60 = tensor.reshape %expanded_58(%from_elements_59) : (tensor<2x2x?x8xf32>, tensor<4xi64>) -> tensor<2x2x?x8xf32>
    %144 = arith.index_cast %143 : i64 to index
    %145 = tensor.empty(%144) : tensor<2x?x2x8xf32>
    %transposed_61 = linalg.transpose ins(%reshape_60 : tensor<2x2x?x8xf32>) outs(%145 : tensor<2x?x2x8xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %72, "must have at most one inferred (negative) dimension"
    %146 = arith.muli %143, %c32_i64 : i64
    %147 = arith.divsi %146, %68 : i64
    %148 = arith.select %67, %147, %0 : i64
    %from_elements_62 = tensor.from_elements %c2_i64, %148, %147 : tensor<3xi64>
    %reshape_63 = tensor.reshape %transposed_61(%from_elements_62) : (tensor<2x?x2x8xf32>, tensor<3xi64>) -> tensor<2x?x16xf32>
    %collapsed_64 = tensor.collapse_shape %reshape_63 [[0, 1], [2]] : tensor<2x?x16xf32> into tensor<?x16xf32>
    %transposed_65 = linalg.transpose ins(%cst_16 : tensor<16x16xf32>) outs(%59 : tensor<16x16xf32>) permutation = [1, 0] 
    %149 = arith.index_cast %148 : i64 to index
    %150 = affine.apply #map13()[%149]
    %151 = tensor.empty(%150) : tensor<?x16xf32>
    %152 = linalg.fill ins(%cst_0 : f32) outs(%151 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %153 = linalg.matmul ins(%collapsed_64, %transposed_65 : tensor<?x16xf32>, tensor<16x16xf32>) outs(%152 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %154 = linalg.generic {indexing_maps = [#map, #map14, #map], iterator_types = ["parallel", "parallel"]} ins(%153, %cst_15 : tensor<?x16xf32>, tensor<16xf32>) outs(%151 : tensor<?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.addf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<?x16xf32>
    %155 = arith.divsi %150, %c2 : index
    %expanded_66 = tensor.expand_shape %154 [[0, 1], [2]] output_shape [2, %155, 16] : tensor<?x16xf32> into tensor<2x?x16xf32>
    %156 = arith.cmpi eq, %155, %dim : index
    cf.assert %156, "mismatched size for broadcast"
    %157 = tensor.empty(%155) : tensor<2x?x16xf32>
    %158 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_66, %43 : tensor<2x?x16xf32>, tensor<2x?x16xf32>) outs(%157 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.addf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    %159 = tensor.empty(%155) : tensor<2x?x16xf64>
    %160 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%158 : tensor<2x?x16xf32>) outs(%159 : tensor<2x?x16xf64>) {
    ^bb0(%in: f32, %out: f64):
      %220 = arith.extf %in : f32 to f64
      linalg.yield %220 : f64
    } -> tensor<2x?x16xf64>
    %161 = tensor.empty(%155) : tensor<2x?x1xf64>
    %162 = linalg.fill ins(%cst : f64) outs(%161 : tensor<2x?x1xf64>) -> tensor<2x?x1xf64>
    %163 = linalg.generic {indexing_maps = [#map2, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%160 : tensor<2x?x16xf64>) outs(%162 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %220 = arith.addf %in, %out : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x1xf64>
    %164 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%163 : tensor<2x?x1xf64>) outs(%161 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %220 = arith.divf %in, %cst_31 : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x1xf64>
    %165 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%160, %164 : tensor<2x?x16xf64>, tensor<2x?x1xf64>) outs(%159 : tensor<2x?x16xf64>) {
    ^bb0(%in: f64, %in_73: f64, %out: f64):
      %220 = arith.subf %in, %in_73 : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x16xf64>
    %166 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%165, %165 : tensor<2x?x16xf64>, tensor<2x?x16xf64>) outs(%159 : tensor<2x?x16xf64>) {
    ^bb0(%in: f64, %in_73: f64, %out: f64):
      %220 = arith.mulf %in, %in_73 : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x16xf64>
    %167 = linalg.generic {indexing_maps = [#map2, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%166 : tensor<2x?x16xf64>) outs(%162 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %220 = arith.addf %in, %out : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x1xf64>
    %168 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167 : tensor<2x?x1xf64>) outs(%161 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %220 = arith.divf %in, %cst_31 : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x1xf64>
    %169 = tensor.empty(%155) : tensor<2x?x1xf32>
    %170 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%168 : tensor<2x?x1xf64>) outs(%169 : tensor<2x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %220 = arith.truncf %in : f64 to f32
      linalg.yield %220 : f32
    } -> tensor<2x?x1xf32>
    %171 = linalg.fill ins(%cst_0 : f32) outs(%169 : tensor<2x?x1xf32>) -> tensor<2x?x1xf32>
    %172 = linalg.generic {indexing_maps = [#map2, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%158 : tensor<2x?x16xf32>) outs(%171 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = arith.addf %in, %out : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x1xf32>
    %173 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%172 : tensor<2x?x1xf32>) outs(%169 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = arith.divf %in, %cst_32 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x1xf32>
    %174 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%170 : tensor<2x?x1xf32>) outs(%169 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = arith.truncf %cst_27 : f64 to f32
      %221 = arith.addf %in, %220 : f32
      linalg.yield %221 : f32
    } -> tensor<2x?x1xf32>
    %175 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%174 : tensor<2x?x1xf32>) outs(%169 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = math.rsqrt %in : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x1xf32>
    %176 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%158, %173 : tensor<2x?x16xf32>, tensor<2x?x1xf32>) outs(%157 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.subf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    %177 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%176, %175 : tensor<2x?x16xf32>, tensor<2x?x1xf32>) outs(%157 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.mulf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    %178 = linalg.generic {indexing_maps = [#map2, #map5, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%177, %cst_14 : tensor<2x?x16xf32>, tensor<16xf32>) outs(%157 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.mulf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    %179 = linalg.generic {indexing_maps = [#map2, #map5, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%178, %cst_13 : tensor<2x?x16xf32>, tensor<16xf32>) outs(%157 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.addf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    %collapsed_67 = tensor.collapse_shape %179 [[0, 1], [2]] : tensor<2x?x16xf32> into tensor<?x16xf32>
    %180 = tensor.empty() : tensor<16x24xf32>
    %transposed_68 = linalg.transpose ins(%cst_12 : tensor<24x16xf32>) outs(%180 : tensor<16x24xf32>) permutation = [1, 0] 
    %181 = affine.apply #map13()[%155]
    %182 = tensor.empty(%181) : tensor<?x24xf32>
    %183 = linalg.fill ins(%cst_0 : f32) outs(%182 : tensor<?x24xf32>) -> tensor<?x24xf32>
    %184 = linalg.matmul ins(%collapsed_67, %transposed_68 : tensor<?x16xf32>, tensor<16x24xf32>) outs(%183 : tensor<?x24xf32>) -> tensor<?x24xf32>
    %185 = linalg.generic {indexing_maps = [#map, #map14, #map], iterator_types = ["parallel", "parallel"]} ins(%184, %cst_11 : tensor<?x24xf32>, tensor<24xf32>) outs(%182 : tensor<?x24xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.addf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<?x24xf32>
    %186 = arith.divsi %181, %c2 : index
    %expanded_69 = tensor.expand_shape %185 [[0, 1], [2]] output_shape [2, %186, 24] : tensor<?x24xf32> into tensor<2x?x24xf32>
    %187 = tensor.empty(%186) : tensor<2x?x24xf32>
    %188 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_69 : tensor<2x?x24xf32>) outs(%187 : tensor<2x?x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = arith.divf %in, %cst_33 : f32
      %221 = math.erf %220 : f32
      %222 = arith.addf %221, %cst_2 : f32
      %223 = arith.mulf %222, %cst_3 : f32
      %224 = arith.mulf %in, %223 : f32
      linalg.yield %224 : f32
    } -> tensor<2x?x24xf32>
    %collapsed_70 = tensor.collapse_shape %188 [[0, 1], [2]] : tensor<2x?x24xf32> into tensor<?x24xf32>
    %189 = tensor.empty() : tensor<24x16xf32>
    %transposed_71 = linalg.transpose ins(%cst_10 : tensor<16x24xf32>) outs(%189 : tensor<24x16xf32>) permutation = [1, 0] 
    %190 = affine.apply #map13()[%186]
    %191 = tensor.empty(%190) : tensor<?x16xf32>
    %192 = linalg.fill ins(%cst_0 : f32) outs(%191 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %193 = linalg.matmul ins(%collapsed_70, %transposed_71 : tensor<?x24xf32>, tensor<24x16xf32>) outs(%192 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %194 = linalg.generic {indexing_maps = [#map, #map14, #map], iterator_types = ["parallel", "parallel"]} ins(%193, %cst_9 : tensor<?x16xf32>, tensor<16xf32>) outs(%191 : tensor<?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.addf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<?x16xf32>
    %195 = arith.divsi %190, %c2 : index
    %expanded_72 = tensor.expand_shape %194 [[0, 1], [2]] output_shape [2, %195, 16] : tensor<?x16xf32> into tensor<2x?x16xf32>
    %196 = arith.cmpi eq, %195, %155 : index
    cf.assert %196, "mismatched size for broadcast"
    %197 = tensor.empty(%195) : tensor<2x?x16xf32>
    %198 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_72, %179 : tensor<2x?x16xf32>, tensor<2x?x16xf32>) outs(%197 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.addf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    %199 = tensor.empty(%195) : tensor<2x?x16xf64>
    %200 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%198 : tensor<2x?x16xf32>) outs(%199 : tensor<2x?x16xf64>) {
    ^bb0(%in: f32, %out: f64):
      %220 = arith.extf %in : f32 to f64
      linalg.yield %220 : f64
    } -> tensor<2x?x16xf64>
    %201 = tensor.empty(%195) : tensor<2x?x1xf64>
    %202 = linalg.fill ins(%cst : f64) outs(%201 : tensor<2x?x1xf64>) -> tensor<2x?x1xf64>
    %203 = linalg.generic {indexing_maps = [#map2, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%200 : tensor<2x?x16xf64>) outs(%202 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %220 = arith.addf %in, %out : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x1xf64>
    %204 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%203 : tensor<2x?x1xf64>) outs(%201 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %220 = arith.divf %in, %cst_31 : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x1xf64>
    %205 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%200, %204 : tensor<2x?x16xf64>, tensor<2x?x1xf64>) outs(%199 : tensor<2x?x16xf64>) {
    ^bb0(%in: f64, %in_73: f64, %out: f64):
      %220 = arith.subf %in, %in_73 : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x16xf64>
    %206 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%205, %205 : tensor<2x?x16xf64>, tensor<2x?x16xf64>) outs(%199 : tensor<2x?x16xf64>) {
    ^bb0(%in: f64, %in_73: f64, %out: f64):
      %220 = arith.mulf %in, %in_73 : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x16xf64>
    %207 = linalg.generic {indexing_maps = [#map2, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%206 : tensor<2x?x16xf64>) outs(%202 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %220 = arith.addf %in, %out : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x1xf64>
    %208 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%207 : tensor<2x?x1xf64>) outs(%201 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %220 = arith.divf %in, %cst_31 : f64
      linalg.yield %220 : f64
    } -> tensor<2x?x1xf64>
    %209 = tensor.empty(%195) : tensor<2x?x1xf32>
    %210 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%208 : tensor<2x?x1xf64>) outs(%209 : tensor<2x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %220 = arith.truncf %in : f64 to f32
      linalg.yield %220 : f32
    } -> tensor<2x?x1xf32>
    %211 = linalg.fill ins(%cst_0 : f32) outs(%209 : tensor<2x?x1xf32>) -> tensor<2x?x1xf32>
    %212 = linalg.generic {indexing_maps = [#map2, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%198 : tensor<2x?x16xf32>) outs(%211 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = arith.addf %in, %out : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x1xf32>
    %213 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%212 : tensor<2x?x1xf32>) outs(%209 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = arith.divf %in, %cst_32 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x1xf32>
    %214 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%210 : tensor<2x?x1xf32>) outs(%209 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = arith.truncf %cst_27 : f64 to f32
      %221 = arith.addf %in, %220 : f32
      linalg.yield %221 : f32
    } -> tensor<2x?x1xf32>
    %215 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%214 : tensor<2x?x1xf32>) outs(%209 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %220 = math.rsqrt %in : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x1xf32>
    %216 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%198, %213 : tensor<2x?x16xf32>, tensor<2x?x1xf32>) outs(%197 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.subf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    %217 = linalg.generic {indexing_maps = [#map2, #map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%216, %215 : tensor<2x?x16xf32>, tensor<2x?x1xf32>) outs(%197 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.mulf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    %218 = linalg.generic {indexing_maps = [#map2, #map5, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%217, %cst_8 : tensor<2x?x16xf32>, tensor<16xf32>) outs(%197 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.mulf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    %219 = linalg.generic {indexing_maps = [#map2, #map5, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%218, %cst_7 : tensor<2x?x16xf32>, tensor<16xf32>) outs(%197 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_73: f32, %out: f32):
      %220 = arith.addf %in, %in_73 : f32
      linalg.yield %220 : f32
    } -> tensor<2x?x16xf32>
    return %219 : tensor<2x?x16xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_16_torch.float32_10: "0x040000008FF13DBFB8009C3D7BC5E73D0F1C8FBE5026233D6D1DA5BEDD2B66BC8866F93EE705263FB42F903E675990BD02B112BEC3124DBD37A4D6BE23CB98BE54A023BE",
      torch_tensor_16_torch.float32_9: "0x040000002F098EBDBDC9D93E13BFF0BE6A280ABE72DF1F3F574C013EA499043E3BC9B0BE3B8088BD0558E33D641A01BEC7632B3E08C223BEA4B2C93EB4833FBE13A0FC3E",
      torch_tensor_16_torch.float32_8: "0x04000000C0E95ABD7789783F46C9923E24E031BF8B110ABEA40239BF74B833BF5FEAB63B45A9823EA0A40CBF030B90BD368C48BEAF1FADBEE4FE97BDC53AF2BE5DCF71BE",
      torch_tensor_16_24_torch.float32: "0x040000006B1DEE3E03C7233EAFF9D2BEA14DB3BEF5B0C8BE5F4B083F1EAE11BF54D62D3F7F0E0DBE40D3D7BE0F90AF3D31C297BEDFFC663EBA80D0BD1E9594BE3B33153EAB7AB5BEA615BFBDD2AF893DE3DE1CBD97E5E5BE309ECEBE3A89533DEDD4BABEE1158FBEE894A6BE93DFA63E6B822EBF0BB5AABED329563FDFCE2EBEC1D20BBF212112BFBAE885BE629D993EC6ABA2BEFE72203EB26B843B1BCC60BE24383EBE67BB023F5C22C3BE7C6A15BF871E363F2AD534BF8B4EB53E15115E3F402D21BF8A3BB0BE30CF82BF8B7611BE18F8243EFFEFC13B404ADA3CFFE466BEB39700BFC71FB9BEE77942BF5A5AB13EA503DCBE5323E6BE1B44E1BEA5881A3EAF9087BED5FB10BE5B3C74BEA54E55BE6CE0873E83C0803E8BB32DBDD0E1CC3EF0CA97BE585A2DBF9BCB85BEBE35A33E9553CF3ECF66AE3DE70A0E3FBB3B373DFFE617BEF5BC1ABE5BE000BE80DD913E2F1AD2BEB12011BE89E41ABE72211A3FC01B21BFAFB411BEB540B93E336C2DBD68E622BF0D520FBFFA9B103F0F8C613FD05E08BF7C38C9BEDB96BEBAF784D83E8BE1843F30480CBF09D0123E8288563E9EE9C33EA502FFBE23FEECBE5BF6AB3D8F321DBE7E9A3EBFD3EEE43EE4DBAABEC7B7B0BE5BD855BE8B7C97BD314A89BB6FEEB1BEDAF7A7BD37DAA83EE833F33E1B29703EFD5C503FA37522BF0355A9BE41C1993D736951BF0FD53A3E44089A3C63AE503E7F0D1A3FAE072E3C82A7043EEBD3AD3E3370A0BE1B1C60BF0A1196BEFCB42CBE25E2E33D79364CBE01CE03BFEB41A33E3BB799BE7BD801BF7BBB2BBFA7C3B4BD6563E93E7D7BDBBD37EE91BE97B268BF020B11BF1C4CA93E987C26BE89B9B7BE30A1273F20435D3F15D40A3FB5B0CE3D8F4C993D1615123EFF35C8BE34E00CBFBB4A263F46ADC43D06AB093E99F99CBF0F05C7BFB20A06BD07D055BE03087ABDA017BB3E67BBF8BE52A9033FDDBCF5BD6BDE1B3FA46D43BE21E8013F2794073E1437C7BEB77CB2BD9FF8D03CD2A2CFBE7D3AD0BEF2B9EB3DA57749BFC8D530BC228881BFF0B977BE777E1D3E45E2DDBE0607A1BECFD4403C9D1676BE7018DABDDFECBB3ECBE69A3ED4239F3E3F00A0BEEF5F013FE7F9DEBE69FF363E8D6AD23EB3A1B2BE137EF13E138B00BF3185A9BFFACAC83ED0D2723EF825893E0B2BA23E8F1FB43E0B733C3EC26BF1BEE7225B3F7528063EF8EFB33D1BC4A33D33B973BE413D28BF189C7D3E40E7CCBEC37C63BED83233BE55A2063FD2AF323D9285753E35A6FA3E2E4308BFC12F893EBB9A383FCD880ABFE73D333E682BE4BE7F478CBF5544AF3ED2C8AEBEBEC48FBE5FBAAA3EEBC3B7BE9BC42F3F9A7277BE95BEF3BDB209503D88BC2C3ECFF3A63E07BAB9BE061CA93DB715C93E97345EBE2069D5BCC8DCF43D3615853E07FB1EBE9F474DBE0CEC1B3E29B541BC6076873E07F3883D29E8383FF77CC13E040A1EBF0489C73E5B5634BE8A00223F42E7B7BE14191E3F5166B3BEA80D7B3EBFFB0A3ECDF34C3E70DBD5BEA580103F1FEB943DC8F4F53ED2631D3E9FE5863E8FC52A3EB6A02CBDC935C13E503BE73D3F831E3ED184B33D99CB38BFD5B9183F6530163F761813BF3BCE833E4BDEEABD8B60F63DE2F7463E7562AA3E9153883E032E50BF1837E2BEFCB816BF6247E43E97715DBE037D87BE2B29863EDCA0A93E81E1A2BEFCA5BFBD6512BABC00BED5BEDBE627BD2D91103F0B64CFBE725C69BC2AC34F3EFA10963F5F57043F591BCABEDB8C22BE7A231F3DB749733F4BE3393E50AEE4BE454F33BF67FC57BE5F81B4BEA6ADB0BD87CB313F561A383FE495823E250A82BE8BDC223FD3FB7BBF5421B2BEE800F63DDA334FBEA00D8A3EFD40B83EF23262BE43E6333D6D9E50BBEF424ABE67FBD9BEA3FDDE3E3E011C3EF87AC5BE10B568B94F00B0BEE7BBEB3EF9A0193F85F6FC3AD59B043DC530A9BECC20233EE0C8AF3EAF8190BEC3A8CCBDA33A203F43562CBE6D71FA3E6AFEDDBECF10953D6FFADA3D2F89E63E41EAB53D68F6EABEA08CD33D55966F3FEB1910BDDB9B163D3C182FBE2AEB1F3F904EE23E78982A3DBD790E3F02ECB1BE7239FF3EAB2657BF9D6DE2BE737E0C3FBFC46D3EA0A770BCF35FCABEEE0C403FABA41FBF8FEA393E2F2082BE9482C3BE963D133E7F5D743DB3BB64BF2810C0BE",
      torch_tensor_24_torch.float32: "0x040000006E30043E9FFACDBED04956BEB698BCBEE4CD15BF5BAEE73E5087613E4F5B61BEE5B6EFBEBBEB3BBF1B0F8C3E239A5FBE1F7327BE89B4BA3E43E5FCBE5F6939BF18E09EBEF2B4E1BDDA3D853EFF9C293F27C4B73E905079BF56B7083E2F13323F",
      torch_tensor_24_16_torch.float32: "0x0400000035BB24BED37D17BF2D3CF0BE267FC2BEC3308DBEB9ED063F78176B3E4B0856BF2889C3BECC91853EFC410A3FA88136BD308909BE83E4283EED959D3DFEA5AE3E255204BEF5A36ABEE245263E2703193F2AB5543D78FEE9BEB8BA7B3EED7D3BBFFFF586BE9AB3E13DCD22FD3E02C4FEBED7306F3E5F7A73BD2EE31E3F9082FCBD3CA2133EA7113EBEC50EB73E5E55A73E8A39EFBC7FB81B3D3575AB3EA0CB433D2C7F153E1F46B1BEEA72C7BB486D2D3F05F6ED3E070E12BFD5F711BDBE07143DACF18F3ED4DDAC3DCC1710BF4B91013E834778BE90E6FFBE2DB895BE6E8E013E0F69AA3DD501F9BC15022E3E2C1FBABE61E18C3E390C163F07F98EBE5D7C73BE455EEB3EF3B417BE4BAB3F3ED5DE5D3EF29B00BF7F1174BE556C043EDE9B43BE0DBA78BD443A20BE1C9BA5BEAAEBA13E5D4B03BF1D76E43DE10FC03E34D9ADBE47364EBE35CE093F61E7243E9C5AB9BED3EC4E3E1FEAEE3DF5D2643F2B1FF0BE3D6E7FBD0D49673DD4A4413EB5AD7BBEFFAADEBD53856B3E542127BED30D9A3DEA03463FFB9286BF575040BEAA717A3E7B5BB3BD57F4503E46CEA83EE51156BECC0F833D33BD1B3E5B8A3E3E3CEC41BFC2EA563FFD796F3D9EA6133E057350BD2435113E95DCF23E6B9EC93DE518373E584D093FC30FA23EF04CEC3ECFF7E0BE8861BA3E68AD96BE3D27033E38A909BEA3D7C1BD0225BEBE87F51FBF3920093D95BDCB3D8F3CA8BE40496DBEC025EABE85671C3F0ECCBD3E82ECAB3EC92988BEFB7F22BE1B079E3D7FB007BCF3469D3EB882D73EE26FE23EF32CFABED8F8363E106E61BEF581E43DDF7CDBBE8988C2BC320F2BBEB18332BFDA5A583F85255F3EEDD8ECBE141E1DBEA560023EF0BEDA3E973C403EA051BBBBA5AFFDBC583FBBBD4650A63EE2F3E43E3EC391BEC70C1B3F6319983CF5FFE3BD299CBDBD23A777BE95F159BD85A59CBEA8A4F3BE6A5C5EBEE7503F3FA4BAC83E0B1BFD3EF31F9F3D7879313F59563EBDC91310BED71762BEBC98063F4854E73E355010BEACD9AD3DEB3F0EBE2E260BBFDBE3B6BE1049143E27F841BD3687333F66519FBE0FD2533E6B6C0EBC6F2DC33D7B248F3FEAA4F0BD6D6FA73D51F4BC3D4D02583D176FB9BD0F839FBD9F77463E525385BEF37A6B3F5B4C6EBE4ABDA43E1531643E4C7DA9BE49EF0DBFA1D104BFC2217A3E8AD6E3BE53C810BFA8D56EBE6D3744BD630E2CBE7AFEA53E780AE73E289AD4BE879C42BF2027303D537397BE87A2E1BEA93E903E37CDE2BB53630ABFE0E3B53C13E252BF579DFA3D47A6303F706DB03EB548A1BEC2ACD93DBC413EBD92D4E0BC72E1FEBE01C20C3FE5365C3F93E13CBD778878BD33FA88BE4343DDBDCEFDC7BEBB8003BF5E0D41BF5E141D3E97E1A5BEE711043FD5A7313FB9ACA1BC7C3010BE703D113EE59B9EBEA3E5B63EC3925FBE5715DC3EBA52B5BEEDC2FA3D5A1E903CABCDC13EFAD540BF59A5C5BE82A172BCFB0529BEB9AD043E3377C13D7ABACDBE797102BFB3A0A63C23F48CBE1846D2BE1BD9003E9530B3BE2F107DBF0C93163E1FD3CA3EE9BF25BE4193C03D50B68B3DBB332FBF3FF864BE3860943E3AED653CEABCCD3EAFCB993D5CE0163E07F0DB3DE20D423F376C09BE821020BFEB31DD3E7749F03E05DA53BFB33ED9BE4253193EAA2464BDE45AAEBEB09968BE068A973FA3C36B3EEA34D3BE67050C3FA3B2E6BEE006B5BEE838CA3CF9F1873E05F67A3E22CCE03D7717ECBE292699BD4F1FD1BE0B36273F827E8C3E9FA6EBBEA9188C3E9A645ABF4B76E03E362E3BBEE7BDD3BE263BAFBE5319B13E037C063FBA41243E5F6261BD08DA3F3C7800CF3A3CA8033F3622B2BEE0DC903EE079513FA6A4C13EFF84313E1F6A8CBE9B3584BD8B21853E3130BB3EA276E5BE52A7A8BDEBE78DBE9AAEA83E48E99A3D0106C3BDDF17073F762FBD3D6F4BDE3EC303CBBE42A08A3DFF78B33EDBD88ABE9E1E2B3D9D6E6CBFEF5851BD2B6C203F109A623E6924913DFD1DFBBEC0150F3FF2B1CD3D65CEAABE79B0B93E253262BE82489F3EE071D53EEEE324BC9479B0BD8F8AADBC2FC2A0BCCB99AC3E75EC5DBD15B398BD6C3A8C3E4B2742BEEAF051BE92C487BECD267CBD4225BABEE34DB8BE8C57833EB10BA5BEFECBAF3E3291B9BDB6708D3E4241AB3EB04FE73D",
      torch_tensor_16_torch.float32_7: "0x040000003BC8DABEB0F0F13E6790463FC06DB43E50314E3E044B90BE81FB893C2075733EFAF6D43E8435AFBEE8E11A3F06273A3E8F10073F507C753DB20400BD4334D0BE",
      torch_tensor_16_torch.float32_6: "0x04000000A54E303FC57D98BDDD24053FFA2AD8BEC48C0EBF92FBCEBE4921013F1BC5ACBD07DDAEBEE35DD33D250C5A3EDA1B063F9EC90CBFA8E220BE0665C83E9A67EA3E",
      torch_tensor_16_torch.float32_5: "0x04000000726990BE9AD220BF3CE249BF1D61B53EB51071BE8CF3873D3716953C825F293E9897CDBC8399173F73270C3F89DF47BE22A41DBEF0A5833E3F21A2BE6DFD323F",
      torch_tensor_16_16_torch.float32_3: "0x040000009F40313EED07BE3EFB468FBEC29B6DBECF06913ECA17373ECB4DB83B426B7ABFAE87953D818B2E3F190BC9BDB97B9A3E053DF0BE83B3B1BE8B74A6BEABADD83E83BBAABE9432193F0B12EB3D325A37BE7AACE53C90B0E33D392104BFBFC4ECBEDF88D93E23A0833D03B2D03D2D90A83EA257203EB863823EFD8FA73EC11B433CF9B7B53E4D4B18BF3C0F9DBD7A51F6BD2D7336BF6BF0D6BEFADE5ABFF37D7C3F65FDF8BE7B7E42BEDE42113FF923123F70E71DBF8BF5FF3D8B1E823E7A54C6BD57752FBF314BB7BE0751C5BE9A70513E987AC83D95FF523B7864ECBEFFA0F53B48238C3E2AEB2CBF19CB94BE2F8AF63EA7B5B63EDB1719BEB0CCBBBDA2E3BC3C4F5BA83E336B8D3E2503F2BD1B85C1BE78A65ABC69AE2DBFFD97C0BECF1C803E73A81ABFEBE4AFBE4E471BBF853A843E3B81493ED11980BFF72475BE7E43C93D033419BED280ECBD5C4F923D91104ABE4488063EA9AE06BD51099F3EB71D2B3C645C243F4280323FB08C2CBF3D2D163E4CF31BBF2FB9B4BEDF0AC0BEFF55DE3EBD6618BFDB1D923E63EC9DBE773AE73C13DA49BE18BDEA3E785AD73E4A43193F367EAC3D35F81DBF7790A63D32BE97BE582627BF02F3CC3E90FA5EBDD3E1D3BE360DC23E3E8290BE6F783ABF054151BECBDB3D3F493C8BBD98F5CB3D5375A3BC1305043F13240EBF451141BE1A71A3BE076AF0BE2F24193E0FD736BC3D4DD5BEA277363E519311BE1C3491BE754E183F02B42BBE2997BA3CCD009DBEFA8D2A3D1CB5443DC135913EA806A5BDFA9E2F3EF52635BF57A880BE11F391BCDB89A7BB830723BF22DEF9BE92E381BE1A50673E73C285BC681589BE4CCA283EF3A9B33D7265003FC840AFBD032DD63ED210D3BE33DC9CBDC7F9A63D2539763DFDF4333D13CE2FBED8CF96BEB9070ABFD566EA3E57B10EBFAAEEE5BD40F211BF69A389BD82A6F7BD72179C3EB301433E634E23BF4111CABECA40083F1819E63E7A5EF33D9BFB003D0802D3BD9CF43ABDB1B818BFFBB4BABEB07BBF3EDA4F57BEAF77ADBDEB166C3E87F445BED59E3A3E32E021BF12A8183F0AF18537D8DA64BE855EE7BDBC9E033F771AFABD76C6C23EF48FA7BD47EBB5BE4B2EAA3D9920163FB2347F3F912D82BEE84F2EBE282DD6BD9B25803F52F1AFBECD25D9BE10AD7F3D57FC2E3E71E33D3EDDDE91BDFA2106BF31BF29BE92BDF2BC20364F3E93B6EFBD3FF28BBE3D0B62BCFB94DD3D3D47FCBD2AFFE83EB9C5CB3ECC2A8BBEF733AF3D4AE886BD0B8032BFD53B8FBE0B70913E3B11233E079B1A3E86FB1EBE58D7723E3151163BCC5AB2BEBE6999BECBC6003F5DBD53BE2F5B3B3FA041D93E7BF426BFAB80043EFD1B1D3F70E8383F0D9FF8BDF73CDC3E4BC81D3E27FAC63C50F6D53E7D96593FBAE1ECBEB5A49ABE7B94D23E40D8B13EE8AF4EBE9FDF91BEE7B3E4BDE37031BD",
      torch_tensor_16_torch.float32_4: "0x04000000EAB15CBEBD56343E739C8D3E3BCC3EBF197C27BEC34F2EBF7301643E9545D4BD911891BE9DA683BC6BD3A1BE2A18543F7BABA1BEE3110CBCF0E5CF3E710B9F3D",
      torch_tensor_16_16_torch.float32_2: "0x04000000F0AB62BF6DDF7CBF9D50DE3DA73AFA3EF2D6D3BE80E6F03E87A655BEB6F619BFDBCE15BE7FE6DABC83C3A03E9FB2EA3E6880D63E81DDC33E401617BF3F341D3ED369DE3E3A6053BEBB09BFBD5EF6183F9736FABE4FB4E5BEDA7A403F279E76BE1416323E0289B33DE6783BBD224E6FBED1B1BF3DFBCB3BBD2DDAF4BE378D183FE70C21BEAE5296BEB7E5A13D706A75BE0039F73D22C1F5BEC8172E3EEAF671BE43BE2A3EDACF19BE882543BF2FED9EBD73B6483E1B532CBED83885BE785A3EBDD279DF3E4DF0E83C67694C3E7D24723C5BF8C73E4409463E5F77273F60D47D3EA32E2BBFBF64833EE7CD093ECA64F4BA079B82BE685DF0BE9B6501BFFFF90A3E678BDA3D6768273D2056733E669C043F6D25D73DC32F03BFB596ABBC67EB4ABDF7E59C3DC290D0BD98F97B3FD2C8BBBECB23E03EAA5CF7BD2F5199BE3217143F5685083F7637A83EEA3A4BBE3B0D39BE3D2AAC3EFB9B063D5582F33EECBC373F80E797BD95452B3EE93B1D3E0C9FACBE935F1C3EE3E7DFBDECC9963F78465CBEB2A09CBE514FC83C153588BE0D73773EA3206A3E0DA0FCBD53A8DFBD76B69DBEA8A53BBD3307F0BE01DCBC3DF2FD5D3E3F60ABBE8F1484BECF95D7BE4A0158BF6B2EF6BE200D7CBF46988E3DD1E821BDAFD6263D5F1F1A3D3E7B8FBE0F26E43DDA29F3BE9016923E283AFA3E7556FEBE6DC5AEBE9B011F3F334E003FD5D2ACBE9269013DFB5C5BBEF1D6BB3E08F4AD3E480A543DB22987BD82F1823CCB8913BF67B10D3F6933153EAF42753ED192323F4AD14BBE7A26E8BE03CA413E33EE4ABF58EC693E0F571ABF23CDDE3DBC881BBBDE3D253E92A6C2BCD5513EBE2FBAFEBD91CA323E7B07EF3ED0161CBD9E020B3E57DD0E3EE547B03E10DB163D3C26AA3EEF04173F01B644BF6008723CDFF9A2BEAD9BD43EACA8283F9EFFCBBE114637BF5B53703FAED1A2BE5D4F48BE8EC548BEF4BB023F58EB6ABE6731F03EE2DAF53EF268B63D0F7C873F7627293D76EE083C53FD3C3F430FD0BC1F3BF13EA2243ABE5ABF31BF371FAD3DD52888BED3C278BDDB67B93D529943BE5BABA1BE37BB06BFBB2A9F3ED117333F6C6485BF0BCF703E4930BCBEBB1D1FBE84C39DBE870CB7BD8FE15D3E3784A53CFD6C5CBF687BBBBA050A0C3FC79FA3BEC0A351BE85E74DBEA05D703E375025BED26781BEED4BF0BD7BA30F3F73379BBC5264903D4136AB3EA3B02EBFF56BA63E91FF1E3FF78665BFD88601BF72BB0D3F65AA88BE2548A9BE3CE2003F8E8706BF1BA3EDBDB246F63E182AA73DD409473D25E465BF574AABBE6318473F2A31363FD8F84DBD02286D3EEB7B82BEE76B4CBC9FE85F3E601303BD839B78BDF8D982BDBF8AE13DE23E6FBD1691063E7019803E54C801BE6BE2F63D5F5381BDCCC69BBDF20E4FBC5C52903F4847F4BE1846473E52BE17BF3D635ABA",
      torch_tensor_16_torch.float32_3: "0x0400000095FBEBBD0F5D76BE3347843F8063F83EBB540D3F621B82BF31A9B83E3BDA54BE01ED96BBF21CBCBE50D4B73E25F7AE3ECAE0D5BEC0AC2ABE8B8906BF098EC2BD",
      torch_tensor_16_16_torch.float32_1: "0x04000000AD2B8B3E55B8CFBE9452383F4E78803EF2A66C3DF7CA37BE5EB0203EBAAECABEEBD3AFBE8A895BBC6C3B84BEC4B984BF32D8CC3E612E3FBF0B6732BE721FE03DDF9BEA3E9A322D3EB5B0293FC7C3AD3D0E3E27BFFFDFCCBE9D6246BDBF41863BC47EC33ECF0FA2BF74C4933EE0E264BFA0DC263BC57AC6BED1180E3D4F3F3EBE106DA43EEFC044BCF08D75BFB16D243FD65432BD0647B23E3FDB9B3D05ADBBBEE68F393F9AF55BBE590132BFB8F8DA3D60AC5F3EFB01923D51A09FBF1A58893D7BD324BEDB6B47BF6F718F3D11DDAC3EE427323D7D394F3C876163BE8975A13DB7EB16BFBB3D2FBF42CB393F32BBD93E2E2DBBBE65611BBFDAEB5E3D7FC07CBE974012BE2BDCC8BA5652AFBDBB7191BE346EA9BCAA347B3F4B130C3F1D8AF4BE3302843EB3531E3F284E98BD3FD4903EB0E5293B932517BFA210953F3860323EE2E8533F116D163F2B6E533EEAD4203F1553D23DDF7A9D3E4781403D2AA5163F539138BD32BDC63E4A34C83D8717AC3EA3C6A0BCA38FA7BEF51194BEA6540F3F2D0012BE2D629ABE819C1A3F21338F3E747F00BF9040A43CFD2CD03D14C50F3F18E1E63D1D5177BE539E3F3D9358ABBDA0C65BBEDF2F5C3E7D01243FBB0F6DBE7B4BCD3D286AD43ECA0CD0BE7B39AB3EEDA7D7BD88C4F7BEB00A22BE4FCB74BF1775A3BE323ED9BD67094B3E2DB6A0BE1632243FBA3E62BFE180B1BEF31D4ABEADB8EABD5BA0EE3E559B6E3F8C452CBD3355E7BEB59A703E8A756BBE47D700BF50D548BEAB513A3E9FD0323E7D6D52BEEFF5BCBE75CAF1BEDA2A333E67D0C8BEDBD9E23E1BB08EBE88E5F13D3D34D73DB05E10BEB2D52CBFAC99BE3DACF903BF7D3B54BEE36B163EDA6A6C3EAF59A5BED3F1BBBE0FD7C93E87360B3D34E30BBF63D480BE9AC152BECBC2A6BC33594B3F50F8EEBE0C608BBE0A2A52BE2B1255BEF7F6F53E3F1BB9BC4CBD8FBEB1811DBEB0F5A43D50A6763E748BB9BB118A90BA385AEEBC47CDCA3D91FD0F3F6FA2B9BE36FBC2BE8F6EAD3D2A8D5FBE5A18E1BD6F55EEBE823942BFD3DE5F3EEF42273F67740FBD1BCC1FBC3A6C9A3BAE898EBE7B7D6DBF12C7B0BE40B5593DCB043E3FB21CFDBC7AB34C3DC5992E3E7FFB5EBEE7794A3E5F9304BF7DCBC13E18CD2EBE4054E4BCEF3AA2BE2DDA9BBEABAA71BCCFC8BE3E197D90BD8023723EBE7716BF4E3C02BFB4BAB7BE05655A3DFBFE863EB7B560BE17BB953EC31F1DBFD37F1FBF9E7CBCBE6D462FBDDB00043E8B2A7B3E05ABEA3E4837003E2AD880BCC0B8603C82439F3E97B304BF3D5508BF7811C53E73C7F93E6BE8A1BA66A73EBE4A3A07BD632C1E3E977C083F435622BFB857ABBEE58AE53DE270A23E0C20B8BE98DCAA3E612CB2BD003C6DBD0A61F0BE34D3BCBE4BC555BE50FEC13EC081C6BD59FE8D3D328BDEBE4B18CEBCDC474C3FA33E0FBF",
      torch_tensor_16_torch.float32_2: "0x0400000070386C3E74AA90BDF00A14BF87FCD13EDF6290BE116C413EEA6C843E664429BFFA137EBE5A5BD1BECA22FABC0BA6E5BED3B78EBE953F80BE43AF97BCE46E32BF",
      torch_tensor_16_16_torch.float32: "0x04000000ABB714BF7379193DD73C0ABF5A1D5C3E500216BF8335A6BD7657ABBE6D30B9BD6789C93D87F15C3E33EA253FE0D9CEBE34BFB63E2EAC193E01B8233F1020CE3E631D55BF22EE853E0FE5C93DD7D2DB3EE6E603BFA6BB023E360C0FBFA81C09BFA95A033D945034BF3F585EBE6C43163E7FFBB7BEDBF094BD47E74B3F8274DE3E5EDB06BE4F4ECB3E1276EFBEBA54633E4766373E6318063F4732E4BCA2B2633E7349D2BE816DA23D2B7B603DE765CDBE7A4EBDBD6862DE3ED2B8913E2DC9173EFF69623EBBB20EBFE22F43BFC5F09E3EDEDF2B3E3C88463E001DD33E70F2303FDB421BBF31582B3E8F9005BFDB028D3E35F6963ECB7B52BF878DB8BBB64D8FBFBE8B393E5BC8903F25D27BBE85AE403E4D8209BE3CA69DBD28978C3ED9D811BEF33EA93D8F97473E60CD9D3E8D5B6FBFB52AF4BE21CC12BFFECDBABEF54FA8BE4B9352BE5FFD32BFD87D9A3D1776183F426E57BE3EB892BE35F66A3EB0560CBF4B732CBF78E1D73D94DC0E3F873A8B3E237D18BE15E6FEBE60DC0E3E5A0A133E302FD9BE85AC84BD6BD7CEBE9BF6B5BE92D190BC1B062FBEEA120BBF0090263EFF1BE83E856FB3BAC722173CA391DFBEA5CD303C33CF3E3FE230903E4CA0373D8520C9BE8700C0BE07A70ABFDF83CF3D67D3CC3E8D5C4F3E271F33BF6344B8BEDFCE4CBE2D1C4FBE41F794BEC51C323E4881D93EAADC113F5748E33EBBD917BE74592DBFE35D44BE9376C93EDBDF17BE93144D3E3906163FD91B0EBE2012E7BE68CE25BE174ABE3CF562FFBE5F7FF2BD7D2BD5BEFA755CBEBC4BB73F95ED39BD37D5333F57340CBF3AF57BBEA030773EA898EB3D62662CBF3DA6883E8B84233EDD7B1A3EB74624BD4E6A48BF766CA53EC204703E374C393B8833EF3E739DF83D972CC4BD244A173F137F8D3FA28214BF2AF8D43C4A220C3E537DF2BE345E30BDCF43543E7E8E4A3FA192BB3E3DF09A3E12E9873FF25989BE413C45BF0D3BF63D01689BBEC822373FBE2B22BC5AA53A3D2F594DBF97CE023DF90D2BBDAAD8523EF28108BE9FCD9FBE6726393F4FD212BEC0CB943F0B317B3E31C1273FA81B2A3E6400C8BE0E30073EA3C7E8BD7B5B6CBC4BCC9DBEE70359BDDF9165BED0DC783DBA0F15BF2D67053F35C0AF3E222E933E0EB845BDC8795D3EA527F8BD8861693FA5C7E3BE59FE38BEFA1CA83C11021BBF95CD593EADD01CBF270F50BED852EBBDDFC00E3FF5EA6CBE2175A3BEB322963EFC3BA4BEE09D903CCB16A4BDC1553B3FC836983E9B26403FC3346C3AA583FD3EA7B0F63E1FAD18BEF59F663E18F816BEAEC726BD1F3A36BE4B1E84BD4CDC12BE57BD193E1FFEA63DF00809BF2DA541BFEF757CBEDAE5CDBED355DE3EAD88BB3E408B863F733B363F63BFEFBD77FCC3BE1D81623EDB6C58BF42132A3E791E47BE169E07BE4FD4E93E1F38DC3DEAA087BE",
      torch_tensor_16_torch.float32_1: "0x0400000074E51EBEA3359CBEAF6416BFAF0E03BF50A5E73EDB1DCF3EF75D893E2E33153E193945BC9B193BBF67DD6ABC22CF06BF4BB0533E6B709F3E9267DD3E184FC9BE",
      torch_tensor_16_torch.float32: "0x04000000DADBE73C974BAABE6FD0ACBE2B51583F2E790BBF17F4953E6617203F2B8EDD3B3F484B3FCFEFE53E3F3A273F58FB9ABE4A23DC3E5363283FEF8DDB3E1DF9583F",
      torch_tensor_40_16_torch.float32: "0x040000007B918EBED5259BBC1FA826BE5F8F223E50129BBD4340E73E6A3D97BECCE8043F9DFEA0BE8C3F363F2715653E0F23843EDFC2933EFE95293E46FEC43EBCB549BEC74608BFE5169F3DFFD30B3F0F7CA4BDB5F172BF14EE323FE4048C3E00E96FBE45FB41BF6DBF1A3E630A85BE3A6F35BD57D231BFF8C36B3EC92D9C3ED533773E8318D63E9B5B90BEEB7514BFC8A511BEED80F0BE83FCEEBE12BD153E42030BBF30F4CD3E71A831BF57DD01BF901E6E3F2AC459BE8BD4CABEA6B42C3FAB92773E5937913E305A1B3FA13901BF2545873E6AA784BF66893C3E77D8DA3DA8F2053FE8D7EFBE203FC73BC139BCBEC09B1CBDB9AAB83D6D2BC5BEB5DD803EB9CD31B99502CB3DCD5AA0BE439BEABEA5E4E33C28F9AABDA83F303E708F6ABD828F97BEE7321ABFA5116A3F5FCBA63F4334CA3E3B383A3E3AF0FDBE6D020A3E2AF55DBE1BFCFEBEA0F4F9BDA28EE0BD5F006EBF2386D2BE7D17C8BE29F486BED0B4FA3E5ADF7F3D1DFBF43D6E25CCBEB5D5453F58CC1BBF152F5D3EEAB125BFA76F523FFD8FEFBE3A3AA03D44E4113F37D3263E6D626E3FD3E22ABDEAC6B8BE45AC993E961D443FD959383ED7C1D83ECFADEC3E1169A1BE2FA032BE53F9523FAF2CE43DEB76C93DE3FFCABDF3DBF3BE8F5EA13E1976383FD287F53EEBFE8D3E6327003EE24DCEBDBB2D87BDBBB7623E373176BEF6873EBFBB76CCBE623EFABEDFFD9F3E9F8361BEE261E0BD9B4C0ABF68F1CCBD5394D5BE6E39B9BB56FE91BE6FFA46BEB5FA353EE3634CBF83BD76BE4AD7B83DCAE616BF17DD90BEE7D70C3F0D803BBE679D24BD55D8BABEC74F59BE5B3C86BE53E8553FDF52193F873A08BF623E313E358DF73EC5433B3ECD49F5BDB78F5EBDABCB283C95B3D43D029184BE4026E9BC1B6EF2BD5C288C3EA72D473F0214E2BEBE9A96BEDDBFF7BE835A57BF20CCCE3EDD07DE3EC36659BF5DEC5B3DE7C0FE3D178BA2BE6752173E5F1542BE7B3AF73ED79ACBBEECC0313F56662ABF0D06063E90A4D73EAE13473F73247D3EB2FD78BEDF29D4BEE5B7913D37D4F83E4B4C5EBF9DFF203F23391C3F136B46BFE709E5BEEF00283F42E7E93E21A414BE721275BD3A0E1ABF13DFF1BC3308B63E4BE520BEF03A2B3F3655173EC51F02BFA8CA1DBFA697CBBE78E9F6BD3EC3C6BD98DD38BF9EEB8ABCD70704BF6B5709BE07164B3FA32DB7BE25F1C9BEABC1373D93A48DBE5100C43EDB50003F6A85E8BDFD24F1BE9FEDCD3E7DDDF93E7BFE03BEFB2A74BCFF1E233FCB17673E09D834BE41D1B5BFC9FFCBBD0C96AC3E1FA7BBBC6316A6BE5B47093EB7769A3EB38976BE9DED823E5A86C7BC4D00513C420967BD3831083FDCABBFBE4023543EF4493CBEC98415BE510311BFD31EE53DC641413EA1B404BF6D48CE3DA3B63DBDD8C275BCCE9FA0BFA180BDBCDD5257BF70A2263E246A1BBE9F63EA3E51B015BE18C95ABF5A4E353D5D16DEBDD59D1E3E3732E6BE62EB053FF26130BED7AA873D1F94DCBECB6C48BE1516E1BECF0586BDBF073FBD538D3F3DD38675BF749430BFDF4186BC58E14EBFDFEF313ED233D43EA3CE85BCD0603FBCBFD35DBE0320E63D337EF3BECF4B93BE27ECB1BE4B87A73E5DB6643C5AD2D6BE0BF75DBE434AC53D500C343E956B593EFAF5BD3E9AE704BEA2D0DB3E7BA261BFDFDB1CBF73E9BCBE8867E9BC3B7D00BCCF8A9DBD2D229A3E84F0AD3E3B69A6BE5167493F1BFE723E7F76713E7D91503E29FA16BF0B991CBDA34D043F8231C73C0F7B27BFD0C8BE3E90E759BE876250BE5ADCCDBE4EB4453ECC498B3E1769953D82FE57BECDA0263CAADBDDBD57537BBE9216C33E7A5B14BE8B3FCEBEC58BD13C25368D3E97AA5C3F9B5C34BD53C9083D6FE30BBF11A8A13FAD75103E7EE608BF008F7B3D0279FDBC93FF0ABD25C3D2BD60778E3D8F7A4FBEC3827ABE1B75EE3C20E6EB3EB334FB3E92835CBFCB786EBE271B3FBEF24BDA3EDFDF09BD68A5903E4214303E75AAF6BED37199BDE3017C3E7A407BBDE3D4403FE3AC58BC67EAC9BE943D973ECDD3273EDA68F03E86658A3E10872C3F3849CF3D45FFD83E0759B13E5C6DBFBEB5B6743E1A8FCF3D555608BE58F7013F1700C8BE238E153EB24257BD4D3A9D3DB7DC393D997A2E3F20F9283EE234F1BE952C83BD1E668BBEEF3D10BF9B22A63D8F9F8FBE65CC01BD47EA293FE2A1B63B1F1C2A3E48EF0B3D80B460BD451E0FBEE513AD3ED7014A3EB113C3BECB66B8BEDCB1C4BD43A9E93E2B0C24BF0F54903DB7B8D93EF3FF0D3F65D7A8BE7511C5BD70A980BE37BA6B3EC2DC7DBEE71BBB3E829D62BE60150CBF110DA03EAFEBB6BE1187053F7DC6CF3D746C1B3FC9410BBF07F6E9BE9BD50BBDD7327BBE4E558DBDA90814BE58B60ABEBBA4C73EE781253FD7D76F3E36D3083FB37D22BFB3523EBF5BD408BED3EA82BD52C68C3E34B49F3EDB923A3F173ABBBEB75F403D1E7F183E1DA815BE4989183ED4C29DBECB1BA0BE9BD3E3BEABD02C3FC92816BFDD5CE43EC7B7363FFABEFCBE8B12FCBE93F6943DB28D33BE7252D33D188AD63D2A63E23E0EA8853E272028BE99FC86BE450DA4BD65616ABE353611BD750F0EBF7F9485BD33FC8CBEBB339EBE070A353EC3F155BFCF2451BE2CA82FBCC654193E24964ABC0DE605BF70626B3E1F45D6BB6F5153BCF30A223E70BAA2BEB288923D43D1C7BE2613163F6133A43E2B7A2C3EBFB9DE3D37ACB6BD8817CFBE31158C3D54EBA4BECDAB433E0EB9963CB0E823BF5F9A553FE65FAD3E8FCF2A3F7205FC3E06D120BE73356BBF1F4C083FF16A4CBCCFEF933DEF79043E8554C13ECDD9FCBEA3B792BEFD071DBFA37CA83C3286CEBE4BCA0B3EE7C5503E2F674DBF807EDA3E648EA83AC3BD123EEC7B8B3E94BC3CBE431CBF3EB26A66BEBE41013FE5D2263D8358C33E4B5EEDBE2FFC03BF19BDC1BB372ABA3E5BDF76BE349AB8BD2073643EFCDCC33E9A804BBF5DC7D33CA733413D11B185BE73E8C93E702DC13E038DA83D773A3DBE4C5CCBBEFFA76B3EC5828E3EE255083FDBBCCF3E5FAD0B3F377194BCD36524BF44EE8C3ED9431ABF352F6BBD36BE1E3F475ADEBE55FB413DD72F2B3FAA03AEBE3A931C3F8572D53E9A81DABEC2FBC0BC17F757BE57E8A93DFC6487BE9254333F18C3EABEDF99543E235EB83D68927BBD81704BBE3694CB3E0B2CB4BBD1A3003E92A2793CAF6BC73D70CEE0BD7340733E78506B3FD92E1CBF9CA0253FC0DD79BF36DAC2BDCF2BBC3EA770613FC2A698BCD597373F33B2903D429D56BE045BCBBD8B2CA7BE187AEFBD5D82AFBEEB7DB2BE535883BF0102823E370CFC3D8DBFFE3D0FFA133F57DFCC3E73A7F1BE3B89E33DC9C888BE67C697BE2AF695BEFA28DC3E8D76B03E7F582DBFDA78133EE072F43E3336533E44B619BD5B10CD3DC5E7DFBBFFD32F3E97310ABD6FC5043BF4A133BEDCCBA73EE96424BE9228A03E23E1CEBD97BB8DBE478E8CBE6F634C3D5324D83E1884983E199A9EBC3C4027BFB64B87BEBBF1BE3DFBDE19BECBAC44BE725C233ED1A8233F0753243E780225BEAF613EBF4BAFD33CF3DA17BFFDB0673D09CC3DBF0031583F261915BEA8972E3EA30D0CBFCF91E0BE50BFE8BE70E4FC3D",
      torch_tensor_2_16_torch.float32: "0x04000000B9F793BE53069F3E907AB2BE172CB0BE68A7163E2E338F3DE914B6BE5B00663F1BFB083ECF6151BFAC838BBEE08D57BEAEC53B3F55BA0DBB2721A43BB31BE63E8F7A9CBE061F1A3EDF39D93E6208203FC7FE5D3E3707053FD67D83BE4890DD3EC94045BEEC34CCBDB37A73BDFB6BCFBE5A58573E301841BD81A4BF3A233D0DBF",
      torch_tensor_20_16_torch.float32: "0x04000000EFA3D7BE4FD1953D17B08DBC51C310BF5533D8BDDAE2A0BE743B8BBEACA8A3BDD7CB00BDBB0E973D88A1593E98C34B3D60E962BD46C2163EA356CDBEA74D043FACFA2ABFDB6A9E3E62DEE6BE71E5253C1639A2BED023A0BE177F95BEC5E20EBE4F13343F1B2282BD2DF539BF3955AB3C77BECD3E35B6ED3E4263B73E6B7DB3BDA9B32EBF91D123BECD3C0CBF03489BBE5FE46ABD68FC53BC19AE2B3F52C49A3ED204173FAB62C3BE55BF42BC394E1DBF3836C23E8CED00BF0D27E8BE8B43CA3B6FD5C73D9B34F03C4DB66C3E0FF918BF735A4D3FB3A5BF3C9E16C13C3F3EB53E4A5662BEBF15563E439DB6BEEC929E3C1A24053F026D913DCA54F1BE034486BE63D38B3EAD193D3EDD22173F83D0A1BF3A66E33E681D7FBED5BAE63D580D02BE8342763CCF91D53D3C48C53D2F36ADBEBF60D03B201D66BF0F8BCB3E466314BE2514E4BE3759E33EFEF6C7BE9B394EBD6C1C903EFADB4ABE2FEC7CBE94184A3D7FE2ECBD86969BBE37DC84BDC1269BBEFD59F6BD1B7A8FBFB564393FB4583B3EF3FFE6BDFBCF243D8DA3EB3EDB164D3DFFFA93BE1FB861BD452FD83E9FF34A3E333DA43E9BA5E9BEBD73F0BE42478FBE7DD065BE59728E3D4D5FD03E06F60D3FC80BEB3EF5C9393F00CC3A3DC7E8F9BEA8F38B3E38FFABBEC19B0D3D07F7C13EA82120BE1FFE08BF2AD7953DE4241DBFDE6826BE24DE433FFBFBBCBD076BB03E13938EBE670EC3BD1F886D3D098BB4BE3551423FA938A5BE54263F3D200B333FBC5D3B3E131096BD693405BF0D89DF3E4D53A5BEC6FF1FBFB226153FCD782FBEF08790BB34B22F3E356DC1BE89719CBD5A73A33ED0DAD23EFBC1813E0D69733C9305103FEA953ABE88CA0BBFB6BF043FA772043EFDC3943EE096523BA3A63D3EC3030D3EE53A2DBF9BB6B53DC4FA013E026B613ECCAD36BF308896BDBE94273FDBC1543FDB4E823B1F4813BC554AA13EEEBF4A3C9321DEBD1E0AB4BE670485BDAF618B3E980408BFC7ED26BE91EF1BBF059994BEF7306A3D88BB103E851BF13D865485BE207E753EFED2483E4A4A5EBD2373193E091B86BE360C9B3E3DCE043E62EE87BEA3AFCF3E748435BFB36F943E92B41BBEDDB7A53E3376753D071CA5BE6BC2DB3E9096523D1597A53E7502A73ED9F4453F33CCE53D50D89DBEC40CA83EFF9797BD22260BBE0761423E2B1D373E68E85EBEB0AE23BE687F5DBE19D12BBED21FDF3EBCA2CB3D5B18933ECFB74BBD3877663EC34791BC9FFAD83EE102BB3E40C19DBE35F291BB9235CB3DF82B58BEBFE4D5BE8060F33D72E8D6BE8B0E89BEC5A1353F8D1EFF3E7FD58ABE519BC0BE1297F9BE3175CCBE433499BC1DE86F3E9D51FFBEB838FBBE778DBD3EDE7604BEF9F51DBD232BD1BEFA99E83C1D8AFC3E97B8A8BE3BEFB6BCA8F180BF3A4EE4BD55885D3FC706443E9013EABE5ADCF13DBD2E603FE27C85BEC3E7393F5A60543DE20EEEBEF373543F384663BD2B0C5ABDB28ABE3EB6E110BF436550BFCAC435BED2BA7EBEF0BD78BE6B8C0EBFB5299FBE9665A73ED94B2DBEE24B8FBECF0A6D3E1C1E2FBFFAEDD53E1E129E3E9705193D87B4F5BE2F2B4EBE5720E43E636A63BED7BB43BE9AC3603E010E06BD25CB56BE003E25BCB740B23E440A083E6B1E573F4A7BC3BD99DEBCBE1C86C83E43F6363FF07812BEF75A12BD082A35BE2377BC3E39F1B8BEBF1B643FE2E460BE7B645A3F5D9A233E7237EC3D5FB556BED89ED63E4FD6F2BDF852F13E4D2B943F7BDD193DB5A456BD9A4EAA3EEE2F98BE4AB1E63E2AEEB0BE0608A1BE700FD439F1BD0C3F",
      torch_tensor_1_40_torch.int64_1: "0x080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_1_40_torch.int64: "0x0800000000000000000000000100000000000000020000000000000003000000000000000400000000000000050000000000000006000000000000000700000000000000080000000000000009000000000000000A000000000000000B000000000000000C000000000000000D000000000000000E000000000000000F0000000000000010000000000000001100000000000000120000000000000013000000000000001400000000000000150000000000000016000000000000001700000000000000180000000000000019000000000000001A000000000000001B000000000000001C000000000000001D000000000000001E000000000000001F0000000000000020000000000000002100000000000000220000000000000023000000000000002400000000000000250000000000000026000000000000002700000000000000"
    }
  }
#-}
