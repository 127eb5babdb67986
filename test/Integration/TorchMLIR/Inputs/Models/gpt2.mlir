// INPUT: load(here / "gpt2.npz")["arr_0"]
// INPUT: load(here / "gpt2.npz")["arr_1"]
// RESULT-NEAR 1e-05: load(here / "gpt2.npz")["arr_2"]
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1, d2) -> (0, d1, d2)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map8 = affine_map<(d0, d1, d2, d3) -> ()>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, 0, 0, 0)>
#map10 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map11 = affine_map<(d0, d1, d2, d3) -> (0, d1, d2, d3)>
#map12 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map13 = affine_map<(d0, d1, d2) -> (d2)>
#map14 = affine_map<()[s0] -> (s0 * 2)>
#map15 = affine_map<(d0, d1) -> (d1)>
#map16 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map17 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<2x?xi64>, %arg1: tensor<2x?xi64>) -> tensor<2x?x20xf32> {
    %c16_i64 = arith.constant 16 : i64
    %c3_i64 = arith.constant 3 : i64
    %c2_i64 = arith.constant 2 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c20 = arith.constant 20 : index
    %c40 = arith.constant 40 : index
    %c3 = arith.constant 3 : index
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %c8_i64 = arith.constant 8 : i64
    %c4_i64 = arith.constant 4 : i64
    %cst_1 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_3 = arith.constant dense<0xFF800000> : tensor<f32>
    %cst_4 = arith.constant dense<true> : tensor<i1>
    %cst_5 = arith.constant dense_resource<torch_tensor_16_torch.float32_7> : tensor<16xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_16_torch.float32_6> : tensor<16xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_16_torch.float32_5> : tensor<16xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_24_16_torch.float32> : tensor<24x16xf32>
    %cst_9 = arith.constant 0.79788456080286541 : f64
    %cst_10 = arith.constant 4.471500e-02 : f64
    %cst_11 = arith.constant dense_resource<torch_tensor_24_torch.float32> : tensor<24xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_16_24_torch.float32> : tensor<16x24xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_16_torch.float32_4> : tensor<16xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_16_torch.float32_3> : tensor<16xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_16_torch.float32_2> : tensor<16xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_16_16_torch.float32> : tensor<16x16xf32>
    %cst_17 = arith.constant 0.59460355750136051 : f64
    %cst_18 = arith.constant 0xFFF0000000000000 : f64
    %cst_19 = arith.constant dense_resource<torch_tensor_48_torch.float32> : tensor<48xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_16_48_torch.float32> : tensor<16x48xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_16_torch.float32_1> : tensor<16xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_16_torch.float32> : tensor<16xf32>
    %cst_23 = arith.constant 1.000000e-05 : f64
    %cst_24 = arith.constant dense_resource<torch_tensor_40_16_torch.float32> : tensor<40x16xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_20_16_torch.float32> : tensor<20x16xf32>
    %cst_26 = arith.constant 1.600000e+01 : f64
    %cst_27 = arith.constant 1.600000e+01 : f32
    %c32_i64 = arith.constant 32 : i64
    %cst_28 = arith.constant 5.000000e-01 : f32
    %cst_29 = arith.constant 1.000000e+00 : f32
    %dim = tensor.dim %arg0, %c1 : tensor<2x?xi64>
    %0 = arith.index_cast %dim : index to i64
    %1 = arith.cmpi slt, %0, %c0_i64 : i64
    %2 = arith.select %1, %c1_i64, %0 : i64
    %3 = arith.select %1, %c2_i64, %c1_i64 : i64
    %4 = arith.cmpi sle, %3, %c1_i64 : i64
    cf.assert %4, "must have at most one inferred (negative) dimension"
    %5 = arith.muli %0, %c2_i64 : i64
    %6 = arith.divsi %5, %2 : i64
    %7 = arith.select %1, %6, %0 : i64
    %from_elements = tensor.from_elements %6, %7 : tensor<2xi64>
    %reshape = tensor.reshape %arg0(%from_elements) : (tensor<2x?xi64>, tensor<2xi64>) -> tensor<2x?xi64>
    %8 = arith.index_cast %7 : i64 to index
    %9 = tensor.empty(%8) : tensor<2x?x16xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape : tensor<2x?xi64>) outs(%9 : tensor<2x?x16xf32>) {
    ^bb0(%in: i64, %out: f32):
      %218 = arith.index_cast %in : i64 to index
      %219 = linalg.index 2 : index
      %220 = arith.cmpi slt, %218, %c20 : index
      cf.assert %220, "index must be smaller than dim size"
      %221 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %221, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_25[%218, %219] : tensor<20x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x?x16xf32>
    %11 = tensor.empty(%dim) : tensor<?xi64>
    %12 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%11 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %218 = linalg.index 0 : index
      %219 = arith.index_cast %218 : index to i64
      linalg.yield %219 : i64
    } -> tensor<?xi64>
    %expanded = tensor.expand_shape %12 [[0, 1]] output_shape [1, %dim] : tensor<?xi64> into tensor<1x?xi64>
    %13 = tensor.empty(%dim) : tensor<1x?x16xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<1x?xi64>) outs(%13 : tensor<1x?x16xf32>) {
    ^bb0(%in: i64, %out: f32):
      %218 = arith.index_cast %in : i64 to index
      %219 = linalg.index 2 : index
      %220 = arith.cmpi slt, %218, %c40 : index
      cf.assert %220, "index must be smaller than dim size"
      %221 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %221, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_24[%218, %219] : tensor<40x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x?x16xf32>
    %15 = arith.cmpi eq, %8, %dim : index
    cf.assert %15, "mismatched size for broadcast"
    %16 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10, %14 : tensor<2x?x16xf32>, tensor<1x?x16xf32>) outs(%9 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.addf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x16xf32>
    %dim_30 = tensor.dim %arg1, %c1 : tensor<2x?xi64>
    %17 = tensor.empty(%dim_30) : tensor<2x?xi1>
    %18 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<2x?xi64>) outs(%17 : tensor<2x?xi1>) {
    ^bb0(%in: i64, %out: i1):
      %218 = arith.cmpi ne, %in, %c0_i64 : i64
      linalg.yield %218 : i1
    } -> tensor<2x?xi1>
    %19 = tensor.empty() : tensor<2xi64>
    %20 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%19 : tensor<2xi64>) {
    ^bb0(%out: i64):
      %218 = linalg.index 0 : index
      %219 = arith.index_cast %218 : index to i64
      linalg.yield %219 : i64
    } -> tensor<2xi64>
    %expanded_31 = tensor.expand_shape %20 [[0, 1, 2, 3]] output_shape [2, 1, 1, 1] : tensor<2xi64> into tensor<2x1x1x1xi64>
    %expanded_32 = tensor.expand_shape %12 [[0, 1, 2, 3]] output_shape [1, 1, %dim, 1] : tensor<?xi64> into tensor<1x1x?x1xi64>
    %expanded_33 = tensor.expand_shape %12 [[0, 1, 2, 3]] output_shape [1, 1, 1, %dim] : tensor<?xi64> into tensor<1x1x1x?xi64>
    %21 = tensor.empty(%dim, %dim) : tensor<1x1x?x?xi1>
    %22 = linalg.generic {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_33, %expanded_32 : tensor<1x1x1x?xi64>, tensor<1x1x?x1xi64>) outs(%21 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i64, %in_69: i64, %out: i1):
      %218 = arith.cmpi sle, %in, %in_69 : i64
      linalg.yield %218 : i1
    } -> tensor<1x1x?x?xi1>
    %23 = linalg.generic {indexing_maps = [#map8, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_4, %22 : tensor<i1>, tensor<1x1x?x?xi1>) outs(%21 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i1, %in_69: i1, %out: i1):
      %218 = arith.andi %in, %in_69 : i1
      linalg.yield %218 : i1
    } -> tensor<1x1x?x?xi1>
    %dim_34 = tensor.dim %expanded_33, %c3 : tensor<1x1x1x?xi64>
    %24 = tensor.empty(%dim_34) : tensor<2x1x1x?xi1>
    %25 = linalg.generic {indexing_maps = [#map9, #map10, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_31, %expanded_33 : tensor<2x1x1x1xi64>, tensor<1x1x1x?xi64>) outs(%24 : tensor<2x1x1x?xi1>) {
    ^bb0(%in: i64, %in_69: i64, %out: i1):
      %218 = arith.cmpi slt, %in, %c0_i64 : i64
      %219 = arith.addi %in, %c2_i64 : i64
      %220 = arith.select %218, %219, %in : i64
      %221 = arith.index_cast %220 : i64 to index
      %222 = arith.cmpi slt, %in_69, %c0_i64 : i64
      %223 = arith.index_cast %dim_30 : index to i64
      %224 = arith.addi %in_69, %223 : i64
      %225 = arith.select %222, %224, %in_69 : i64
      %226 = arith.index_cast %225 : i64 to index
      %extracted = tensor.extract %18[%221, %226] : tensor<2x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<2x1x1x?xi1>
    %26 = arith.cmpi eq, %dim, %dim_34 : index
    cf.assert %26, "mismatched size for broadcast"
    %27 = tensor.empty(%dim, %dim) : tensor<2x1x?x?xi1>
    %28 = linalg.generic {indexing_maps = [#map11, #map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%23, %25 : tensor<1x1x?x?xi1>, tensor<2x1x1x?xi1>) outs(%27 : tensor<2x1x?x?xi1>) {
    ^bb0(%in: i1, %in_69: i1, %out: i1):
      %218 = arith.andi %in, %in_69 : i1
      linalg.yield %218 : i1
    } -> tensor<2x1x?x?xi1>
    %29 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %29, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %29, "unimplemented: dynamic negative broadcast sizes"
    %30 = tensor.empty(%dim, %dim) : tensor<2x1x?x?xi1>
    %31 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%30 : tensor<2x1x?x?xi1>) {
    ^bb0(%out: i1):
      %218 = linalg.index 0 : index
      %219 = linalg.index 2 : index
      %220 = linalg.index 3 : index
      %221 = arith.cmpi eq, %dim, %c1 : index
      %222 = arith.select %221, %c0, %219 : index
      %223 = arith.select %221, %c0, %220 : index
      %extracted = tensor.extract %28[%218, %c0, %222, %223] : tensor<2x1x?x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<2x1x?x?xi1>
    %32 = tensor.empty(%8) : tensor<2x?x16xf64>
    %33 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<2x?x16xf32>) outs(%32 : tensor<2x?x16xf64>) {
    ^bb0(%in: f32, %out: f64):
      %218 = arith.extf %in : f32 to f64
      linalg.yield %218 : f64
    } -> tensor<2x?x16xf64>
    %34 = tensor.empty(%8) : tensor<2x?x1xf64>
    %35 = linalg.fill ins(%cst : f64) outs(%34 : tensor<2x?x1xf64>) -> tensor<2x?x1xf64>
    %36 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%33 : tensor<2x?x16xf64>) outs(%35 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %218 = arith.addf %in, %out : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x1xf64>
    %37 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36 : tensor<2x?x1xf64>) outs(%34 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %218 = arith.divf %in, %cst_26 : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x1xf64>
    %38 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%33, %37 : tensor<2x?x16xf64>, tensor<2x?x1xf64>) outs(%32 : tensor<2x?x16xf64>) {
    ^bb0(%in: f64, %in_69: f64, %out: f64):
      %218 = arith.subf %in, %in_69 : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x16xf64>
    %39 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38, %38 : tensor<2x?x16xf64>, tensor<2x?x16xf64>) outs(%32 : tensor<2x?x16xf64>) {
    ^bb0(%in: f64, %in_69: f64, %out: f64):
      %218 = arith.mulf %in, %in_69 : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x16xf64>
    %40 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%39 : tensor<2x?x16xf64>) outs(%35 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %218 = arith.addf %in, %out : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x1xf64>
    %41 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%40 : tensor<2x?x1xf64>) outs(%34 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %218 = arith.divf %in, %cst_26 : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x1xf64>
    %42 = tensor.empty(%8) : tensor<2x?x1xf32>
    %43 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41 : tensor<2x?x1xf64>) outs(%42 : tensor<2x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %218 = arith.truncf %in : f64 to f32
      linalg.yield %218 : f32
    } -> tensor<2x?x1xf32>
    %44 = linalg.fill ins(%cst_0 : f32) outs(%42 : tensor<2x?x1xf32>) -> tensor<2x?x1xf32>
    %45 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%16 : tensor<2x?x16xf32>) outs(%44 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.addf %in, %out : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x1xf32>
    %46 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%45 : tensor<2x?x1xf32>) outs(%42 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.divf %in, %cst_27 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x1xf32>
    %47 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43 : tensor<2x?x1xf32>) outs(%42 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.truncf %cst_23 : f64 to f32
      %219 = arith.addf %in, %218 : f32
      linalg.yield %219 : f32
    } -> tensor<2x?x1xf32>
    %48 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%47 : tensor<2x?x1xf32>) outs(%42 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.rsqrt %in : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x1xf32>
    %49 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16, %46 : tensor<2x?x16xf32>, tensor<2x?x1xf32>) outs(%9 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.subf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x16xf32>
    %50 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49, %48 : tensor<2x?x16xf32>, tensor<2x?x1xf32>) outs(%9 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.mulf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x16xf32>
    %51 = linalg.generic {indexing_maps = [#map1, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%50, %cst_22 : tensor<2x?x16xf32>, tensor<16xf32>) outs(%9 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.mulf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x16xf32>
    %52 = linalg.generic {indexing_maps = [#map1, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%51, %cst_21 : tensor<2x?x16xf32>, tensor<16xf32>) outs(%9 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.addf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x16xf32>
    %collapsed = tensor.collapse_shape %52 [[0, 1], [2]] : tensor<2x?x16xf32> into tensor<?x16xf32>
    %53 = arith.index_cast %7 : i64 to index
    %54 = affine.apply #map14()[%53]
    %55 = tensor.empty(%54) : tensor<?x48xf32>
    %56 = linalg.fill ins(%cst_0 : f32) outs(%55 : tensor<?x48xf32>) -> tensor<?x48xf32>
    %57 = linalg.matmul ins(%collapsed, %cst_20 : tensor<?x16xf32>, tensor<16x48xf32>) outs(%56 : tensor<?x48xf32>) -> tensor<?x48xf32>
    %58 = linalg.generic {indexing_maps = [#map4, #map15, #map4], iterator_types = ["parallel", "parallel"]} ins(%57, %cst_19 : tensor<?x48xf32>, tensor<48xf32>) outs(%55 : tensor<?x48xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.addf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<?x48xf32>
    %59 = arith.divsi %54, %c2 : index
    %expanded_35 = tensor.expand_shape %58 [[0, 1], [2]] output_shape [2, %59, 48] : tensor<?x48xf32> into tensor<2x?x48xf32>
    %extracted_slice = tensor.extract_slice %expanded_35[0, 0, 0] [2, %59, 16] [1, 1, 1] : tensor<2x?x48xf32> to tensor<2x?x16xf32>
    %extracted_slice_36 = tensor.extract_slice %expanded_35[0, 0, 16] [2, %59, 16] [1, 1, 1] : tensor<2x?x48xf32> to tensor<2x?x16xf32>
    %extracted_slice_37 = tensor.extract_slice %expanded_35[0, 0, 32] [2, %59, 16] [1, 1, 1] : tensor<2x?x48xf32> to tensor<2x?x16xf32>
    %60 = arith.muli %0, %c2_i64 : i64
    %61 = arith.select %1, %c2_i64, %60 : i64
    %62 = arith.extui %1 : i1 to i64
    %63 = arith.addi %62, %c1_i64 : i64
    %64 = arith.muli %61, %c8_i64 : i64
    %65 = arith.cmpi sle, %63, %c1_i64 : i64
    cf.assert %65, "must have at most one inferred (negative) dimension"
    %66 = arith.index_cast %59 : index to i64
    %67 = arith.muli %66, %c32_i64 : i64
    %68 = arith.divsi %67, %64 : i64
    %69 = arith.select %1, %68, %0 : i64
    %from_elements_38 = tensor.from_elements %c2_i64, %69, %68, %c8_i64 : tensor<4xi64>
    %reshape_39 = tensor.reshape %extracted_slice_36(%from_elements_38) : (tensor<2x?x16xf32>, tensor<4xi64>) -> tensor<2x?x2x8xf32>
    %70 = arith.index_cast %69 : i64 to index
    cf.assert %65, "must have at most one inferred (negative) dimension"
    %reshape_40 = tensor.reshape %extracted_slice_37(%from_elements_38) : (tensor<2x?x16xf32>, tensor<4xi64>) -> tensor<2x?x2x8xf32>
    %71 = tensor.empty(%70) : tensor<2x2x?x8xf32>
    %transposed = linalg.transpose ins(%reshape_40 : tensor<2x?x2x8xf32>) outs(%71 : tensor<2x2x?x8xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %65, "must have at most one inferred (negative) dimension"
    %reshape_41 = tensor.reshape %extracted_slice(%from_elements_38) : (tensor<2x?x16xf32>, tensor<4xi64>) -> tensor<2x?x2x8xf32>
    %transposed_42 = linalg.transpose ins(%reshape_41 : tensor<2x?x2x8xf32>) outs(%71 : tensor<2x2x?x8xf32>) permutation = [0, 2, 1, 3] 
    %72 = tensor.empty(%dim, %dim) : tensor<2x1x?x?xf32>
    %73 = linalg.generic {indexing_maps = [#map7, #map8, #map8, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%31, %cst_2, %cst_3 : tensor<2x1x?x?xi1>, tensor<f32>, tensor<f32>) outs(%72 : tensor<2x1x?x?xf32>) {
    ^bb0(%in: i1, %in_69: f32, %in_70: f32, %out: f32):
      %218 = arith.select %in, %in_69, %in_70 : f32
      linalg.yield %218 : f32
    } -> tensor<2x1x?x?xf32>
    %74 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_42 : tensor<2x2x?x8xf32>) outs(%71 : tensor<2x2x?x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.truncf %cst_17 : f64 to f32
      %219 = arith.mulf %in, %218 : f32
      linalg.yield %219 : f32
    } -> tensor<2x2x?x8xf32>
    %75 = tensor.empty(%70) : tensor<2x2x8x?xf32>
    %transposed_43 = linalg.transpose ins(%reshape_39 : tensor<2x?x2x8xf32>) outs(%75 : tensor<2x2x8x?xf32>) permutation = [0, 2, 3, 1] 
    %76 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_43 : tensor<2x2x8x?xf32>) outs(%75 : tensor<2x2x8x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.truncf %cst_17 : f64 to f32
      %219 = arith.mulf %in, %218 : f32
      linalg.yield %219 : f32
    } -> tensor<2x2x8x?xf32>
    cf.assert %29, "unimplemented: dynamic negative broadcast sizes"
    %77 = tensor.empty(%dim) : tensor<2x2x?x8xf32>
    %78 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%77 : tensor<2x2x?x8xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 0 : index
      %219 = linalg.index 1 : index
      %220 = linalg.index 2 : index
      %221 = linalg.index 3 : index
      %222 = arith.cmpi eq, %70, %c1 : index
      %223 = arith.select %222, %c0, %220 : index
      %extracted = tensor.extract %74[%218, %219, %223, %221] : tensor<2x2x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x2x?x8xf32>
    %collapsed_44 = tensor.collapse_shape %78 [[0, 1], [2], [3]] : tensor<2x2x?x8xf32> into tensor<4x?x8xf32>
    cf.assert %29, "unimplemented: dynamic negative broadcast sizes"
    %79 = tensor.empty(%dim) : tensor<2x2x8x?xf32>
    %80 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%79 : tensor<2x2x8x?xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 0 : index
      %219 = linalg.index 1 : index
      %220 = linalg.index 2 : index
      %221 = linalg.index 3 : index
      %222 = arith.cmpi eq, %70, %c1 : index
      %223 = arith.select %222, %c0, %221 : index
      %extracted = tensor.extract %76[%218, %219, %220, %223] : tensor<2x2x8x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x2x8x?xf32>
    %collapsed_45 = tensor.collapse_shape %80 [[0, 1], [2], [3]] : tensor<2x2x8x?xf32> into tensor<4x8x?xf32>
    %81 = tensor.empty(%dim, %dim) : tensor<4x?x?xf32>
    %82 = linalg.fill ins(%cst_0 : f32) outs(%81 : tensor<4x?x?xf32>) -> tensor<4x?x?xf32>
    %83 = linalg.batch_matmul ins(%collapsed_44, %collapsed_45 : tensor<4x?x8xf32>, tensor<4x8x?xf32>) outs(%82 : tensor<4x?x?xf32>) -> tensor<4x?x?xf32>
    %84 = arith.muli %0, %c4_i64 : i64
    %85 = arith.select %1, %c4_i64, %84 : i64
    %86 = arith.muli %85, %0 : i64
    %87 = arith.select %1, %c4_i64, %86 : i64
    %88 = arith.select %1, %63, %62 : i64
    %89 = arith.cmpi sle, %88, %c1_i64 : i64
    cf.assert %89, "must have at most one inferred (negative) dimension"
    %90 = arith.muli %84, %0 : i64
    %91 = arith.divsi %90, %87 : i64
    %92 = arith.select %1, %91, %0 : i64
    %from_elements_46 = tensor.from_elements %c2_i64, %c2_i64, %92, %92 : tensor<4xi64>
    %reshape_47 = tensor.reshape %83(%from_elements_46) : (tensor<4x?x?xf32>, tensor<4xi64>) -> tensor<2x2x?x?xf32>
    %93 = arith.index_cast %92 : i64 to index
    %94 = arith.cmpi eq, %93, %dim : index
    cf.assert %94, "mismatched size for broadcast"
    cf.assert %94, "mismatched size for broadcast"
    %95 = tensor.empty(%93, %93) : tensor<2x2x?x?xf32>
    %96 = linalg.generic {indexing_maps = [#map7, #map16, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_47, %73 : tensor<2x2x?x?xf32>, tensor<2x1x?x?xf32>) outs(%95 : tensor<2x2x?x?xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.addf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x2x?x?xf32>
    %97 = tensor.empty(%93) : tensor<2x2x?xi64>
    %98 = linalg.fill ins(%c0_i64 : i64) outs(%97 : tensor<2x2x?xi64>) -> tensor<2x2x?xi64>
    %99 = tensor.empty(%93) : tensor<2x2x?xf32>
    %100 = linalg.fill ins(%cst_1 : f32) outs(%99 : tensor<2x2x?xf32>) -> tensor<2x2x?xf32>
    %101:2 = linalg.generic {indexing_maps = [#map7, #map17, #map17], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%96 : tensor<2x2x?x?xf32>) outs(%100, %98 : tensor<2x2x?xf32>, tensor<2x2x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_69: i64):
      %218 = linalg.index 3 : index
      %219 = arith.index_cast %218 : index to i64
      %220 = arith.maximumf %in, %out : f32
      %221 = arith.cmpf ogt, %in, %out : f32
      %222 = arith.select %221, %219, %out_69 : i64
      linalg.yield %220, %222 : f32, i64
    } -> (tensor<2x2x?xf32>, tensor<2x2x?xi64>)
    %expanded_48 = tensor.expand_shape %101#0 [[0], [1], [2, 3]] output_shape [2, 2, %93, 1] : tensor<2x2x?xf32> into tensor<2x2x?x1xf32>
    %102 = linalg.generic {indexing_maps = [#map7, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%96, %expanded_48 : tensor<2x2x?x?xf32>, tensor<2x2x?x1xf32>) outs(%95 : tensor<2x2x?x?xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.subf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x2x?x?xf32>
    %103 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%102 : tensor<2x2x?x?xf32>) outs(%95 : tensor<2x2x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.exp %in : f32
      linalg.yield %218 : f32
    } -> tensor<2x2x?x?xf32>
    %104 = tensor.empty(%93) : tensor<2x2x?x1xf32>
    %105 = linalg.fill ins(%cst_0 : f32) outs(%104 : tensor<2x2x?x1xf32>) -> tensor<2x2x?x1xf32>
    %106 = linalg.generic {indexing_maps = [#map7, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%103 : tensor<2x2x?x?xf32>) outs(%105 : tensor<2x2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.addf %in, %out : f32
      linalg.yield %218 : f32
    } -> tensor<2x2x?x1xf32>
    %107 = linalg.generic {indexing_maps = [#map7, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%103, %106 : tensor<2x2x?x?xf32>, tensor<2x2x?x1xf32>) outs(%95 : tensor<2x2x?x?xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.divf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x2x?x?xf32>
    %108 = tensor.empty(%93, %93) : tensor<2x2x?x?xi1>
    %109 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%96 : tensor<2x2x?x?xf32>) outs(%108 : tensor<2x2x?x?xi1>) {
    ^bb0(%in: f32, %out: i1):
      %218 = arith.extf %in : f32 to f64
      %219 = arith.cmpf oeq, %218, %cst_18 : f64
      linalg.yield %219 : i1
    } -> tensor<2x2x?x?xi1>
    %110 = tensor.empty(%93) : tensor<2x2x?x1xi1>
    %111 = linalg.fill ins(%true : i1) outs(%110 : tensor<2x2x?x1xi1>) -> tensor<2x2x?x1xi1>
    %112 = linalg.generic {indexing_maps = [#map7, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%109 : tensor<2x2x?x?xi1>) outs(%111 : tensor<2x2x?x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %218 = arith.andi %in, %out : i1
      linalg.yield %218 : i1
    } -> tensor<2x2x?x1xi1>
    %113 = arith.cmpi sge, %92, %c0_i64 : i64
    cf.assert %113, "negative values not allowed in new dimensions"
    %114 = arith.index_cast %92 : i64 to index
    cf.assert %113, "negative values not allowed in new dimensions"
    %115 = tensor.empty(%114, %114) : tensor<2x2x?x?xf32>
    %116 = linalg.generic {indexing_maps = [#map8, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_2 : tensor<f32>) outs(%115 : tensor<2x2x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x2x?x?xf32>
    %117 = arith.cmpi eq, %93, %114 : index
    cf.assert %117, "mismatched size for broadcast"
    %118 = arith.cmpi eq, %114, %93 : index
    cf.assert %118, "mismatched size for broadcast"
    %119 = tensor.empty(%93, %114) : tensor<2x2x?x?xf32>
    %120 = linalg.generic {indexing_maps = [#map6, #map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%112, %116, %107 : tensor<2x2x?x1xi1>, tensor<2x2x?x?xf32>, tensor<2x2x?x?xf32>) outs(%119 : tensor<2x2x?x?xf32>) {
    ^bb0(%in: i1, %in_69: f32, %in_70: f32, %out: f32):
      %218 = arith.select %in, %in_69, %in_70 : f32
      linalg.yield %218 : f32
    } -> tensor<2x2x?x?xf32>
    cf.assert %29, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %29, "unimplemented: dynamic negative broadcast sizes"
    %121 = tensor.empty(%dim, %dim) : tensor<2x2x?x?xf32>
    %122 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%121 : tensor<2x2x?x?xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 0 : index
      %219 = linalg.index 1 : index
      %220 = linalg.index 2 : index
      %221 = linalg.index 3 : index
      %222 = arith.cmpi eq, %93, %c1 : index
      %223 = arith.select %222, %c0, %220 : index
      %224 = arith.cmpi eq, %114, %c1 : index
      %225 = arith.select %224, %c0, %221 : index
      %extracted = tensor.extract %120[%218, %219, %223, %225] : tensor<2x2x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x2x?x?xf32>
    cf.assert %89, "must have at most one inferred (negative) dimension"
    %from_elements_49 = tensor.from_elements %c4_i64, %92, %92 : tensor<3xi64>
    %reshape_50 = tensor.reshape %122(%from_elements_49) : (tensor<2x2x?x?xf32>, tensor<3xi64>) -> tensor<4x?x?xf32>
    cf.assert %29, "unimplemented: dynamic negative broadcast sizes"
    %123 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%77 : tensor<2x2x?x8xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 0 : index
      %219 = linalg.index 1 : index
      %220 = linalg.index 2 : index
      %221 = linalg.index 3 : index
      %222 = arith.cmpi eq, %70, %c1 : index
      %223 = arith.select %222, %c0, %220 : index
      %extracted = tensor.extract %transposed[%218, %219, %223, %221] : tensor<2x2x?x8xf32>
      linalg.yield %extracted : f32
    } -> tensor<2x2x?x8xf32>
    %collapsed_51 = tensor.collapse_shape %123 [[0, 1], [2], [3]] : tensor<2x2x?x8xf32> into tensor<4x?x8xf32>
    %124 = arith.cmpi eq, %92, %0 : i64
    cf.assert %124, "mismatching contracting dimension"
    %125 = tensor.empty(%93) : tensor<4x?x8xf32>
    %126 = linalg.fill ins(%cst_0 : f32) outs(%125 : tensor<4x?x8xf32>) -> tensor<4x?x8xf32>
    %127 = linalg.batch_matmul ins(%reshape_50, %collapsed_51 : tensor<4x?x?xf32>, tensor<4x?x8xf32>) outs(%126 : tensor<4x?x8xf32>) -> tensor<4x?x8xf32>
    %expanded_52 = tensor.expand_shape %127 [[0, 1], [2], [3]] output_shape [2, 2, %93, 8] : tensor<4x?x8xf32> into tensor<2x2x?x8xf32>
    cf.assert %4, "must have at most one inferred (negative) dimension"
    %128 = arith.muli %92, %c32_i64 : i64
    %129 = arith.divsi %128, %64 : i64
    %130 = arith.select %1, %129, %0 : i64
    %from_elements_53 = tensor.from_elements %c2_i64, %129, %130, %c8_i64 : tensor<4xi64>
    %reshape_54 = tensor.reshape %expanded_52(%from_elements_53) : (tensor<2x2x?x8xf32>, tensor<4xi64>) -> tensor<2x2x?x8xf32>
    %131 = arith.index_cast %130 : i64 to index
    %132 = tensor.empty(%131) : tensor<2x?x2x8xf32>
    %transposed_55 = linalg.transpose ins(%reshape_54 : tensor<2x2x?x8xf32>) outs(%132 : tensor<2x?x2x8xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %65, "must have at most one inferred (negative) dimension"
    %133 = arith.muli %130, %c32_i64 : i64
    %134 = arith.divsi %133, %61 : i64
    %135 = arith.select %1, %134, %0 : i64
    %from_elements_56 = tensor.from_elements %c2_i64, %135, %134 : tensor<3xi64>
    %reshape_57 = tensor.reshape %transposed_55(%from_elements_56) : (tensor<2x?x2x8xf32>, tensor<3xi64>) -> tensor<2x?x16xf32>
    %collapsed_58 = tensor.collapse_shape %reshape_57 [[0, 1], [2]] : tensor<2x?x16xf32> into tensor<?x16xf32>
    %136 = arith.index_cast %135 : i64 to index
    %137 = affine.apply #map14()[%136]
    %138 = tensor.empty(%137) : tensor<?x16xf32>
    %139 = linalg.fill ins(%cst_0 : f32) outs(%138 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %140 = linalg.matmul ins(%collapsed_58, %cst_16 : tensor<?x16xf32>, tensor<16x16xf32>) outs(%139 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %141 = linalg.generic {indexing_maps = [#map4, #map15, #map4], iterator_types = ["parallel", "parallel"]} ins(%140, %cst_15 : tensor<?x16xf32>, tensor<16xf32>) outs(%138 : tensor<?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.addf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<?x16xf32>
    %142 = arith.divsi %137, %c2 : index
    %expanded_59 = tensor.expand_shape %141 [[0, 1], [2]] output_shape [2, %142, 16] : tensor<?x16xf32> into tensor<2x?x16xf32>
    %143 = arith.cmpi eq, %142, %8 : index
    cf.assert %143, "mismatched size for broadcast"
    %144 = tensor.empty(%142) : tensor<2x?x16xf32>
    %145 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_59, %16 : tensor<2x?x16xf32>, tensor<2x?x16xf32>) outs(%144 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.addf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x16xf32>
    %146 = tensor.empty(%142) : tensor<2x?x16xf64>
    %147 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%145 : tensor<2x?x16xf32>) outs(%146 : tensor<2x?x16xf64>) {
    ^bb0(%in: f32, %out: f64):
      %218 = arith.extf %in : f32 to f64
      linalg.yield %218 : f64
    } -> tensor<2x?x16xf64>
    %148 = tensor.empty(%142) : tensor<2x?x1xf64>
    %149 = linalg.fill ins(%cst : f64) outs(%148 : tensor<2x?x1xf64>) -> tensor<2x?x1xf64>
    %150 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%147 : tensor<2x?x16xf64>) outs(%149 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %218 = arith.addf %in, %out : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x1xf64>
    %151 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150 : tensor<2x?x1xf64>) outs(%148 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %218 = arith.divf %in, %cst_26 : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x1xf64>
    %152 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%147, %151 : tensor<2x?x16xf64>, tensor<2x?x1xf64>) outs(%146 : tensor<2x?x16xf64>) {
    ^bb0(%in: f64, %in_69: f64, %out: f64):
      %218 = arith.subf %in, %in_69 : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x16xf64>
    %153 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%152, %152 : tensor<2x?x16xf64>, tensor<2x?x16xf64>) outs(%146 : tensor<2x?x16xf64>) {
    ^bb0(%in: f64, %in_69: f64, %out: f64):
      %218 = arith.mulf %in, %in_69 : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x16xf64>
    %154 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%153 : tensor<2x?x16xf64>) outs(%149 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %218 = arith.addf %in, %out : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x1xf64>
    %155 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%154 : tensor<2x?x1xf64>) outs(%148 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %218 = arith.divf %in, %cst_26 : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x1xf64>
    %156 = tensor.empty(%142) : tensor<2x?x1xf32>
    %157 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%155 : tensor<2x?x1xf64>) outs(%156 : tensor<2x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %218 = arith.truncf %in : f64 to f32
      linalg.yield %218 : f32
    } -> tensor<2x?x1xf32>
    %158 = linalg.fill ins(%cst_0 : f32) outs(%156 : tensor<2x?x1xf32>) -> tensor<2x?x1xf32>
    %159 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%145 : tensor<2x?x16xf32>) outs(%158 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.addf %in, %out : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x1xf32>
    %160 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%159 : tensor<2x?x1xf32>) outs(%156 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.divf %in, %cst_27 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x1xf32>
    %161 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%157 : tensor<2x?x1xf32>) outs(%156 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.truncf %cst_23 : f64 to f32
      %219 = arith.addf %in, %218 : f32
      linalg.yield %219 : f32
    } -> tensor<2x?x1xf32>
    %162 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%161 : tensor<2x?x1xf32>) outs(%156 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.rsqrt %in : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x1xf32>
    %163 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%145, %160 : tensor<2x?x16xf32>, tensor<2x?x1xf32>) outs(%144 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.subf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x16xf32>
    %164 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%163, %162 : tensor<2x?x16xf32>, tensor<2x?x1xf32>) outs(%144 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.mulf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x16xf32>
    %165 = linalg.generic {indexing_maps = [#map1, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%164, %cst_14 : tensor<2x?x16xf32>, tensor<16xf32>) outs(%144 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.mulf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x16xf32>
    %166 = linalg.generic {indexing_maps = [#map1, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%165, %cst_13 : tensor<2x?x16xf32>, tensor<16xf32>) outs(%144 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.addf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x16xf32>
    %collapsed_60 = tensor.collapse_shape %166 [[0, 1], [2]] : tensor<2x?x16xf32> into tensor<?x16xf32>
    %167 = affine.apply #map14()[%142]
    %168 = tensor.empty(%167) : tensor<?x24xf32>
    %169 = linalg.fill ins(%cst_0 : f32) outs(%168 : tensor<?x24xf32>) -> tensor<?x24xf32>
    %170 = linalg.matmul ins(%collapsed_60, %cst_12 : tensor<?x16xf32>, tensor<16x24xf32>) outs(%169 : tensor<?x24xf32>) -> tensor<?x24xf32>
    %171 = linalg.generic {indexing_maps = [#map4, #map15, #map4], iterator_types = ["parallel", "parallel"]} ins(%170, %cst_11 : tensor<?x24xf32>, tensor<24xf32>) outs(%168 : tensor<?x24xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.addf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<?x24xf32>
    %172 = arith.divsi %167, %c2 : index
    %expanded_61 = tensor.expand_shape %171 [[0, 1], [2]] output_shape [2, %172, 24] : tensor<?x24xf32> into tensor<2x?x24xf32>
    %173 = tensor.empty(%172) : tensor<2x?x24xf32>
    %174 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_61 : tensor<2x?x24xf32>) outs(%173 : tensor<2x?x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.mulf %in, %cst_28 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x24xf32>
    %175 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_61 : tensor<2x?x24xf32>) outs(%173 : tensor<2x?x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %218 : f32
    } -> tensor<2x?x24xf32>
    %176 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%175 : tensor<2x?x24xf32>) outs(%173 : tensor<2x?x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.truncf %cst_10 : f64 to f32
      %219 = arith.mulf %in, %218 : f32
      linalg.yield %219 : f32
    } -> tensor<2x?x24xf32>
    %177 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_61, %176 : tensor<2x?x24xf32>, tensor<2x?x24xf32>) outs(%173 : tensor<2x?x24xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.addf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x24xf32>
    %178 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%177 : tensor<2x?x24xf32>) outs(%173 : tensor<2x?x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.truncf %cst_9 : f64 to f32
      %219 = arith.mulf %in, %218 : f32
      linalg.yield %219 : f32
    } -> tensor<2x?x24xf32>
    %179 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%178 : tensor<2x?x24xf32>) outs(%173 : tensor<2x?x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.tanh %in : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x24xf32>
    %180 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%179 : tensor<2x?x24xf32>) outs(%173 : tensor<2x?x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.addf %in, %cst_29 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x24xf32>
    %181 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%174, %180 : tensor<2x?x24xf32>, tensor<2x?x24xf32>) outs(%173 : tensor<2x?x24xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.mulf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x24xf32>
    %collapsed_62 = tensor.collapse_shape %181 [[0, 1], [2]] : tensor<2x?x24xf32> into tensor<?x24xf32>
    %182 = affine.apply #map14()[%172]
    %183 = tensor.empty(%182) : tensor<?x16xf32>
    %184 = linalg.fill ins(%cst_0 : f32) outs(%183 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %185 = linalg.matmul ins(%collapsed_62, %cst_8 : tensor<?x24xf32>, tensor<24x16xf32>) outs(%184 : tensor<?x16xf32>) -> tensor<?x16xf32>
    %186 = linalg.generic {indexing_maps = [#map4, #map15, #map4], iterator_types = ["parallel", "parallel"]} ins(%185, %cst_7 : tensor<?x16xf32>, tensor<16xf32>) outs(%183 : tensor<?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.addf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<?x16xf32>
    %187 = arith.divsi %182, %c2 : index
    %expanded_63 = tensor.expand_shape %186 [[0, 1], [2]] output_shape [2, %187, 16] : tensor<?x16xf32> into tensor<2x?x16xf32>
    %188 = arith.cmpi eq, %142, %187 : index
    cf.assert %188, "mismatched size for broadcast"
    %189 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%145, %expanded_63 : tensor<2x?x16xf32>, tensor<2x?x16xf32>) outs(%144 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.addf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x16xf32>
    %190 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%189 : tensor<2x?x16xf32>) outs(%146 : tensor<2x?x16xf64>) {
    ^bb0(%in: f32, %out: f64):
      %218 = arith.extf %in : f32 to f64
      linalg.yield %218 : f64
    } -> tensor<2x?x16xf64>
    %191 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%190 : tensor<2x?x16xf64>) outs(%149 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %218 = arith.addf %in, %out : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x1xf64>
    %192 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%191 : tensor<2x?x1xf64>) outs(%148 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %218 = arith.divf %in, %cst_26 : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x1xf64>
    %193 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%190, %192 : tensor<2x?x16xf64>, tensor<2x?x1xf64>) outs(%146 : tensor<2x?x16xf64>) {
    ^bb0(%in: f64, %in_69: f64, %out: f64):
      %218 = arith.subf %in, %in_69 : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x16xf64>
    %194 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%193, %193 : tensor<2x?x16xf64>, tensor<2x?x16xf64>) outs(%146 : tensor<2x?x16xf64>) {
    ^bb0(%in: f64, %in_69: f64, %out: f64):
      %218 = arith.mulf %in, %in_69 : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x16xf64>
    %195 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%194 : tensor<2x?x16xf64>) outs(%149 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %218 = arith.addf %in, %out : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x1xf64>
    %196 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%195 : tensor<2x?x1xf64>) outs(%148 : tensor<2x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %218 = arith.divf %in, %cst_26 : f64
      linalg.yield %218 : f64
    } -> tensor<2x?x1xf64>
    %197 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%196 : tensor<2x?x1xf64>) outs(%156 : tensor<2x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %218 = arith.truncf %in : f64 to f32
      linalg.yield %218 : f32
    } -> tensor<2x?x1xf32>
    %198 = linalg.generic {indexing_maps = [#map1, #map12], iterator_types = ["parallel", "parallel", "reduction"]} ins(%189 : tensor<2x?x16xf32>) outs(%158 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.addf %in, %out : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x1xf32>
    %199 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%198 : tensor<2x?x1xf32>) outs(%156 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.divf %in, %cst_27 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x1xf32>
    %200 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%197 : tensor<2x?x1xf32>) outs(%156 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.truncf %cst_23 : f64 to f32
      %219 = arith.addf %in, %218 : f32
      linalg.yield %219 : f32
    } -> tensor<2x?x1xf32>
    %201 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%200 : tensor<2x?x1xf32>) outs(%156 : tensor<2x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.rsqrt %in : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x1xf32>
    %202 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%189, %199 : tensor<2x?x16xf32>, tensor<2x?x1xf32>) outs(%144 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.subf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x16xf32>
    %203 = linalg.generic {indexing_maps = [#map1, #map12, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%202, %201 : tensor<2x?x16xf32>, tensor<2x?x1xf32>) outs(%144 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.mulf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x16xf32>
    %204 = linalg.generic {indexing_maps = [#map1, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%203, %cst_6 : tensor<2x?x16xf32>, tensor<16xf32>) outs(%144 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.mulf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x16xf32>
    %205 = linalg.generic {indexing_maps = [#map1, #map13, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%204, %cst_5 : tensor<2x?x16xf32>, tensor<16xf32>) outs(%144 : tensor<2x?x16xf32>) {
    ^bb0(%in: f32, %in_69: f32, %out: f32):
      %218 = arith.addf %in, %in_69 : f32
      linalg.yield %218 : f32
    } -> tensor<2x?x16xf32>
    %206 = arith.muli %2, %c16_i64 : i64
    cf.assert %4, "must have at most one inferred (negative) dimension"
    %207 = arith.index_cast %142 : index to i64
    %208 = arith.muli %207, %c32_i64 : i64
    %209 = arith.divsi %208, %206 : i64
    %210 = arith.select %1, %209, %0 : i64
    %from_elements_64 = tensor.from_elements %209, %210, %c16_i64 : tensor<3xi64>
    %reshape_65 = tensor.reshape %205(%from_elements_64) : (tensor<2x?x16xf32>, tensor<3xi64>) -> tensor<2x?x16xf32>
    %211 = tensor.empty() : tensor<16x20xf32>
    %transposed_66 = linalg.transpose ins(%cst_25 : tensor<20x16xf32>) outs(%211 : tensor<16x20xf32>) permutation = [1, 0] 
    %collapsed_67 = tensor.collapse_shape %reshape_65 [[0, 1], [2]] : tensor<2x?x16xf32> into tensor<?x16xf32>
    %212 = arith.index_cast %210 : i64 to index
    %213 = affine.apply #map14()[%212]
    %214 = tensor.empty(%213) : tensor<?x20xf32>
    %215 = linalg.fill ins(%cst_0 : f32) outs(%214 : tensor<?x20xf32>) -> tensor<?x20xf32>
    %216 = linalg.matmul ins(%collapsed_67, %transposed_66 : tensor<?x16xf32>, tensor<16x20xf32>) outs(%215 : tensor<?x20xf32>) -> tensor<?x20xf32>
    %217 = arith.divsi %213, %c2 : index
    %expanded_68 = tensor.expand_shape %216 [[0, 1], [2]] output_shape [2, %217, 20] : tensor<?x20xf32> into tensor<2x?x20xf32>
    return %expanded_68 : tensor<2x?x20xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_16_torch.float32_7: "0x040000004E65333E2F8255BFA2CBB6BEE51A2EBE32C5D0BDF5C8E43D174A953E9996043EE7A5943E8922A0BE470DB83DE95E463FC21BF13DC884A6BEF3E3ECBE5C4C94BD",
      torch_tensor_16_torch.float32_6: "0x04000000E891DC3E4B5172BE2844DFBE19E1C63E6A9B903E082A52BE97D90BBFE7ED65BEF3A8473F05FFA6BE2BA6A8BC7C67843E61FA093F4BF972BFC7549C3EF9264BBF",
      torch_tensor_16_torch.float32_5: "0x04000000535152BF7D35393E2CE7B53EE71D3EBD53E215BE65E24D3ECB00C13D2C0C9E3F2770073F5A3D0B3DB34FAD3E1EAE02BFBA400C3F0A99913EF26B48BF13E5583D",
      torch_tensor_24_16_torch.float32: "0x040000007DDA18BE8594EC3ECA6A5EBE1C481D3F40A43EBF653430BFD3A51B3FE1CB97BD1D03A7BE8F61CDBECEB2073F701BA93E582FF7BB508591BC4885E7BD6C3B013FED77613E9A11D33E47A746BC5A5266BFF37136BE33FD813E82634ABF5314893EFB81B5BEAD39AF3EA2E117BF7758703ED5F7093FCB4B5EBE4019FABD1A037D3F67B5713E2FEECABE0AFBF6BD0A728D3EAC7D813E23FA153C23FE1CBF113283BED2455CBEE0AF71BDEFB8053FDF1F10BD03A6C53D302672BE6D9E34BF81E29DBE2405833E80708CBD27FB983D57CBF73E1C28A2BDD7931B3D902338BFB03502BF717BC43CF31785BDDB5BA8BEB476B83E1209983EDF8412BECB08183EF556F5BDB001A23C59A932BF77B8C9BD9BCF9F3E3B936E3EF7D557BD4CB830BFA8D502BEB8E50B3E0DC2813E5A2013BDFC824BBE342D0C3E754E553EE32F183F95F863BF31C9043DC79D073FDA790B3F12AFCEBDEFCF00BEBE0DC4BEF25FEABD9D41D1BDF0520DBFF7DCD73E4FEABA3B16F6043F08DA7FBDBE9993BE84A52BBDC571C5BE0BEB7CBED997313F691FB2BC62A0E03DA66712BFA7C6133FB3CFB93ED97E063F8347443EE7151D3FED12F63D2C22B7BE14F2243F5138BA3EECF2223F5E17313EB6F3873E25F134BEDFE36B3EEBA5DFBEFE8942BD199B92BE13775ABFD3DB4BBE4361C1BD2CD6A63E6F41F83D687860BDB2305EBFC7732B3DBCA3043F931063BFB35093BEAD907E3E82E11C3FC3EB5EBF0B1EA1BEB1329DBE27710B3FBD3626BEBAAE8F3D09DEB33DAEFE21BE6045D43EC0A1ADBE50A8573EFBB64E3E3093693EAB6C443FDFF3EA3E78B306BE3E55213EF3C2203EFCEA9ABEB795E3BCEE0B1DBEE8D1F23EB1C901BF5B98CBBDD37C163F607EFEBE421AF7BD0BD475BEA5B166BEEFB78CBE1762D63E183DA43E67571A3DAF9B69BE504F613D08643BBFEF5218BEE42184BE7AF3B0BD62C54EBF9B44E13E675947BEFCF20CBFC4411FBF689466BE05EF4DBF3EFA913D2F61E3BE3A6F0B3F33FB393F53CDC1BEF30F413FF5A0313F503F1A3FBE47ABBEA9CC9EBE46BD963E5F2412BE580DE83ECAB6EFBE175367BC8B76073FF81979BD259C0BBFD5C3A2BEE71EBCBEF1913DBE3253D43C17DA443FC59D8CBE925384BF2B1C88BDA765183EAB20F93E4C7417BF8F0ADC3ED383063F2722C9BC1B05D73DB52416BE3FE7B43E9347263FE9FCB6BEF84DD33E2D3DAB3EBBAAF8BE31974B3F727298BE93028B3FE4CC99BE2D084A3ECDDC32BECF7B9F3E1BCDECBDE77DFD3D0DDED53E34A7973F4B2A05BF5724BC3E0D233FBF0F44A2BC43A6003FCBCC25BFFC351D3C4BE5AF3E7A63F83EA85FEFBE4B8B813DA062873EBA5A923EC8E0FA3EF193893E1E71363FE40EC83EAB50A5BEEF9579BDA31AD4BEE200A73E74FE303FD7CBA1BDF8B0E03E3BEA1FBF2B346C3D0F102E3E3B1679BD23A626BF233F40BF47D8383D3A25023E8E5297BE27BD543D52131FBF8751D03E87C5AA3E103B80BE9B550F3ECB086FBE8345C0BEC064B9BE154D14BFAD2F59BE75C7403E8BABA73E63AA80BEAA54B1BEC171B9BE2A8044BF21A237BDBA4FAABC9034FD3E965C023F67A0EA3D3ECE363E43378F3E44E0873F23F5033F934A31BFB9F81F3EC57114BF9CFB293FFF9A4CBF333696BEC8F8D13ED74EE3BD9BBFC6BC8DCB0FBFBB2195BEC57D963EDD8892BE423F17BE4948223EC8A5D8BEEB03433E8073F53D51794ABE03E8433E22A5F8BEB5A69FBED5316E3FC7EF0BBF7A91BABDA3AE7D3E8F57D93E83CEB73E74581CBE1BDC6FBE6758C73EAA51C13DD2A282BE03CC763ECCF6963DBFB0A1BEE3C6803E023CEB3EDBD06D3EA015FBBD01ADA23ED7CDEDBDB3E418BD56DB863E7FD43E3EFE16043FDAB3E6BAB24E50BD42D4A03ED4E408BE570C6EBFD7F9CEBE371B2B3E5B4283BE0F6A84BE2488453ED5D7EFBE8CC6173FF4253B3FE71ACABE183CF9BE641706BF7D93EFBD94EBAF3D57CF05BE9066E4BE178450BDD04733BCFBEAD7BEB5DCD8BE618F03BFF8F34C3F93DC0A3ED93E3FBF277105BE3F7BF93EC0AC603D62B97C3FFED6013E331A0D3F5AF60CBEF21F71BDD7C37B3EFF40A93E15DEF83EE46C0C3E77E656BFDF268ABF379984BE9FD21E3F61B9923E9DCFA43E36F486BEC7D8D3BECF770A3D1811653D7FD1553E",
      torch_tensor_24_torch.float32: "0x04000000743918BEF3E7B7BD5F8EA4BDB8BFF33E9BAE61BEEBEB943E529886BEA5E1EABDA3CCD0BD73FCAB3E72B200BFF8B9C23DD7380ABE37B1DFBE1E442EBE73F13E3FA3B0083FD2E3AB3E9F9A483EE037DCBBE5B0913CB3EA82BE7C85493FD3D3FD3E",
      torch_tensor_16_24_torch.float32: "0x040000006A08CEBE1364A83ED1BA4BBFAC55A13E8E85AE3EF7190FBF9BEE1BBFDD0921BEF7DD39BF6B3D003E68F4D93ECCB33E3F6D757C3E020CD2BEA0EF7C3D75D57C3E4A74D23E25D08B3EE76F81BD8F7282BDB78230BE2C9ABA3D9E624ABF859806BEF0EBFC3EA368013C4B9F8B3E4B92173F96B503BF2F72593D6B0944BE5D37F93D1D23683F35616A3E83BE623FBBFD8E3FD701D1BE7FA4F6BD5CCF3CBEA20501BEFB4AC43EC7C38DBE3DB701BF4F19BD3ECE6189BE70EEE6BED1CC3FBED0EB963EFAE9CDBEDFEAD43E192D80BE2A542ABFFF692A3F88A7CCBD5829C7BE1354923D00B8AABEC785D7BDD57A02BF9D942B3E8895AB3DFA93113EB3D6A93EBEA6033F240F1DBFDC3BB83EAA0A6B3E8F6D653E83B4BCBDB61D88BFB034C03EBF6D0E3F0C7EBFBE1391AD3B1AAB14BFA80D763F62C6BA3E0468463EBF68A0BDCB27CEBE971F043F87C19D3E405173BFD3B3A0BE8A42D1BE9E70C33E0BCE11BF021E073EC3D887BEB3701A3EE3D3813E3B04743E090AA7BE37A4A83DFDAC5EBE5F15B8BE2DA9D43D1A0AF1BD68D04F3D063E493EA9F3A73989DD0FBE1F864CBE386C2D3E98945A3D8EC610BF44FC1B3FE596613F52C71DBF2AC858BD753CC1BC380B7FBD4054653EC997B7BE09EC413EF6C00C3EB7635FBEDF6ED13D2E108F3CDAA1AABE9F9B1E3F00EAC73D071EAE3CE610913E1A78E33E62D73F3DC031F1BD8018D93E52475DBEAF4B993E9A6E86BE13C6BEBE3A2A48BE9708923D6BF5EE3EC7E6463E8BA3263F1BD408BDF30B323E9FFF943E730A123F73DB9DBE85FE923EC364E0BD39B4033C7BE077BDD50A9B3D14903C3E1822733EA5CA533E8BFC71BE4D0305BDD0FB623DB8504FBEFF9714BE6B33CC3EBB8D6EBE23BB0BBF738A203FFBD53F3F2F4498BCD8DC073F18856D3D40AD533E0BD11A3E13EAD7BE59A92DBE87CE03BF570E0D3DF3E7DF3E5F43923E3BF8803E6F2093BF8DD24DBE7371073F158ECDBDBAD233BC925007BFFB5225BE50A4053FA81D1DBEA2522ABE1D37EA3E5824B63B4FB9653F2A501A3E738B843E171BC5BE30B28D3E1FA695BEA2D8D83EEF3F9ABD908C51BEB714CEBC474B5DBFA2F85EBE7F22873F96B0273DCE32CCBD9F22ED3E527E0D3EDB84E13ED2C8A93E3ACE403DB98914BE2F7B27BED52D3F3E9D4FF3BCC3F9363E0073E03D604DBD3C9B91293FC5904F3ED5C08DBC6076D6BDEF52FE3E733E33BE0306B4BE2A98713EC1E5A43ED2F6C3BC56AA9DBE7AF3D1BEC96122BE2B7800BF274B143F4BFF0F3F1C4FC1BE9B62713F0FEA13BDAFF0833D6B017FBE495D2F3D30EB9ABEF403283F03CA1FBECDCEEDBEBF75C2BE3F6E08BEBA53633ECAC85CBDBF68573EB5F1013FA35A9C3EFABFFC3EFB19FBBDF886843D5BDA9E3E2BAB843E52D9B73E8FAE493E43E16D3EF5289ABE92801FBFCF248CBEFA8F49BD6276AF3ECEBF16BFFAD51ABEAC3C3B3D910C83BE0B0E983EF3FE683E0F4F603E8C2811BF1734D83E6B02F1BEDFCEF7BEBF410ABF29CE2DBE5AFB0B3E6FAB063FBA6ECF3D47EAFCBCA03621BFFBDC7A3ECB116E3EC2349B3E42C3473E189BFD3EB41F19BFA7F8CF3D03EA823EB3D01BBE7FB2533E42E390BE2AA35EBEBDDCEFBEF698933EAAC6DEBEF8EF4F3EAF8232BF725497BE4A01FF3E0FA31DBEBB081ABE564128BE356C5DBD0094F7BD4F06713E6332E63EA32EADBD97E5A8BE9B7FBF3E7F03ABBDAAE5013E8C75333FB70925BF1D05083E1CC197BE5C12AF3D2B140B3F122E5CBF1EFC123FABE208BF2B6B653D41C08FBC6F5FB63CEA8264BDE91B313CFD4A51BB4F16363E1F99F83EE036A4BE6275CE3DAFDC263E45D5ACBEE8A670BEBB7849BFFA3AE33EF6B3C8BE3FF4A13EDB04553EAFE44ABE10AF3CBFC6CA0E3FB250F93EC89A74BE1FF22CBF8C063EBEA2B2E33D8384A6BEC0DE113F8817F1BDF963A03D5F6662BFFF6CDA3E00601BBEFB1328BFEDF2013F2FE609BFAE43333FBA4C11BF714217BF116F053FF267EA3E4BBFBA3CFFAA8BBEE7509DBE7CC5333F8B63633EA847BE3D1B935F3FC8A6CB3E1B4A95BEA8C28FBED5E4C23E2253003FD77357BE13EF3A3F7F7C2DBE956F3B3EC2C82E3E689AB9BE554277BD51ED2DBEA0974BBE876F1D3E993627BFB38D5CBEBD987F3D1F51C93E6986493ED393CCBE",
      torch_tensor_16_torch.float32_4: "0x040000004B2A4E3DF72E10BE1FBB38BEB4DF49BFD63AA6BC91270BBD98EB1E3E8DB4F43EC896D43E0AA0DABE6821873C85B0323D6C1091BD048427BD2E6E413F1265ED3E",
      torch_tensor_16_torch.float32_3: "0x040000002087D6BD4298983EAD0454BDF7279F3DAF69ADBE0D399E3D8FD0D53E736AFFBEC5970D3FC44C1CBE7B3B163E291D963E9769923EE3E6B3BDE0E250BF0489BC3E",
      torch_tensor_16_torch.float32_2: "0x040000006D56C7BEFC9E3D3F23F8BCBE4FF716BC3290D9BEBE75A7BE04FF44BEF124483F636D1B3E61CF04BEBF2AD93D94C623BF0BD732BF0950093FCBD58CBD68643B3D",
      torch_tensor_16_16_torch.float32: "0x040000005A582C3F2002FA3EABE8873E4F545FBF2705253EB757ACBDBB0AC53EFB6D8B3E03CF11BEE642B83E7D4CBEBE7B2328BEB27C913E944D393F36EA1ABD6BCE8A3DB5C2AFBD35D2993CD1D1393DE38B09BD992C25BFABAB133FF7A01B3DEB6B503E0C0985BC754A6C3EE7E854BE7BCAF23E1315183F97F510BF4BB3483E17C12C3E906051BE1A0AA43EB58B283EB3F302BD81A8C03E3F43803CE37030BF609EAB3E3259EEBE1BB0D5BE871D3EBE78EE5F3EFF724BBC4BEA363E00E05D3E5AC0CABE1FD580BE1711DABD9B2D973D7F677B3E593F2CBF6F14C2BE5F07F23ED39A53BC25CF71BD72F431BFCF089CBE60B3123F3603C1BE3539FCBEFF11373E6BC9CE3E6BD5A3BD2870F53CFA4AEBBEBA489E3EBCA7183F4260D23E3088F03E0A28F83E76A0CC3D9F2DEC3D8C9C39BE3C83023ED1A50ABED5AA203E07C6A9BE302DDABE5E09A0BE6BE0C7BED369193EDFE5AB3EC48DB83DF01C4A3E1044133E48DAAB3DB29CDDBE758C3ABE3A740A3F01AEA3BE9BBEC6BE05D7D73C5B517F3EC3A92DBF3647A6BE52F307BE9D41CE3D5AFA0C3F1C239BBDDBC8573E00FA043D9F7348BEE0FB8C3D3D8450BE7FE9F8BE30B3EBBE675057BDBB44AB3EA57A6D3F22D036BC375E0EBF5F81A2BE32EB7F3B7D741EBFF0B25A3E15F75BBE429212BE3F97013EB33D27BF07B2163E4F4239BE6249A33EE019A4BDA8D5863E6AFE0FBFC7BC15BF2D3A13BF15C4443EFB874FBD2A8FEB3E6B1C163EF3422A3FDD90AFBE40B0EFBD830A0DBF22E9D0BE6FC04DBECBA45B3EFF0EBF3DAC0202BFB8621F3EB82A91BD67D2883BDC6BC9BEEBA9F2BDC7AD203F4F788F3D1F64A93E330B2B3EE2122C3F4F8676BEED986B3D9EE9233FEBD5C13ECBD5CC3D3EF0263F3ADBC33EABC66CBEABDD463EAFB9273DC4919E3EE7BFC6BE1524FEBE3A25523EDFC5B5BEF871FBBEB37C3A3F308D583EF331BA3CB3C87CBE859B51BED177B13E273A643DCFD33A3E2170ABBEF8703F3F645E0A3F053D6F3EF36CA13E51F7B63EED950DBF9BEA9DBD3DF80CBF468B0E3E7054CEBDD2CDE1BDC7F259BF42A7843EDA24C4BE2AB3F5BE99B1AEBE13C654BE038606BECB3D8CBE2D56D23E50CB933E8AB9D23E7BCE6A3EFAF6FA3D0BAE9DBD42D5723EB7071E3E5DDD00BFDFFE98BEB3C2E3BEEC368ABCE30A06BE0F0DADBD5A46F0BEB9C08ABF93FC713E0C9B1FBE678BA13B47E2423F836140BFA7C024BF59F102BFF286683E7419B1BE17F2D23ECD1F613E5DA4FE3CB3EBB9BEE49F103EB81F483FE640A83E2AE5D3BD3FA7B13EBF328CBD2EF3813E9597C93E4F1B50BF5EE9823BD509613F2B2AC7BDC53C7B3ECE5D023F93C201BE70BACC3EC74867BEA18C013F6D5483BEC72C97BE6313113F0D9F663F8D9309BF658E61BE5E68263EF7B5AD3E50CFD2BEC0297FBFE20D3B3E148181BE37488ABE",
      torch_tensor_48_torch.float32: "0x04000000EB26E0BD25D9AD3E221DB93EFBFF4ABEA00F14BE9A7E553FA2F099BC8A7C1BBE2458BD3D0425053F38FAAA3EE34EEA3E961623BFB7FFA53D0CEAA23EB84FE6BD30B25BBE27C2073FE922BFBEC4B8C1BEF89EDFBED911033FD3B905BF586B0C3E04F60ABEF81555BF4B4B883E6BAC20BFF624C23ECAA815BD2B26003E6494A4BEAF5E16BE35D3363EE375023E0469813DAF054F3F2DAEF5BDFC41CB3E33E2833EB297013FBC0346BEECF69DBE3B0610BE70817BBEC9352BBDFC62093E8D12203F",
      torch_tensor_16_48_torch.float32: "0x0400000006928DBEDF894E3FED43C5BDB06477BEF5ACDC3E20496DBFF61805BFAB51A0BDA82F90BE930C113E630D0FBF2A5E41BE99B22DBFC0DDB6BE883923BF659216BFE3B4DE3EF96B0EBF4F93A43CE0F58C3D23E25CBFFF90D83C93E325BFAA355EBEEDE4063F07F2BC3D917031BE8B6BCC3D70DC763E6FC678BED33ECB3CF48228BFDB50B5BEE821503E61AA34BFF7D941BF8A21533F98B814BEA86D3ABF65F66CBDD7F659BE93D974BEA0A7563E077A2A3F0120983EDF457ABDA81EE7BE602AAFBEEF9252BD374F74BE0234A13E410B00BF814DB4BEF7C3483F5369F2BEF8E641BF617D2ABEE8FCEFBD0B616ABF430C2D3EBD7B713E16D913BF74A2163EA2222C3FB06AA8BC3EF6973D75EF36BD7DA0C03D58F61E3F27A130BCAB731D3F63CB193FC53952BE0597CDBE43129CBDBB7E16BE9FFE0D3BB2CE0EBE4B629CBC4B55E9BD707D713DF721E63C4A032EBFDD1E0FBEC586BEBDA7FE8D3ECB0613BF73D404BF0C9E213E0F1421BE530EE83D37A40DBE109A4BBE4F2DEFBEC9671A3E3F0785BF1BD6B8BD4D85FBBE754F543FBA4DCD3C87DC433E63A118BF853D10BFB0A0C53ED8A89ABE00A4EB3E0A7FB8BDE766313F7B5F80BE431609BF15E33B3DB015BA3E647DA5BDA6553ABE4B0433BDAD16813E4BD5EF3E7BEF0BBF19A4C43D199C85BC2A0AD43E93F4ABBCCD77D2BD6F3398BC7D47EABEFC4183BE1695AABE80CDD03E8B0A91BDAD7D853EA28A3F3E2FBFC23EC5862BBE32C252BED0785CBFBD5D2DBD9BD0EABEDB44D9BEF25ACB3D85515F3E2A90023FDAB7A5BEC68E16BFBF41083DADECB03D7D2155BD6A7FF9BC2475C5BA831656BF775BB5BEA2AD5E3DCDD433BD4FF78CBE6F3A8A3EFD6A603D9112943E67FFA8BEC3CF3C3EEAC8DDBED1562A3D3CCD3C3D03D968BDE20CE1BEB33AC3BED12CBEBE137EF5BE92A2DA3D52D9A9BF646881BEEA4095BE9FC8B3BD0E36963F1351133F67EC36BE5B7536BE595592BE8D1E1F3F2F8EA7BE04C6153EA112C3BEB38672BE67F91F3FE45ABC3E36BAB93D32A00C3EAA55C3BEFB87C63E92E72FBEA5F0FA3DF3C805BDE3CFDC3DF7FCCCBEE76BE3BE70D0E1BE13EEC3BDBD6241BF832422BFE073123F7A2C13BF2E86423FC80ECFBE397E813FBFBFC53DB5979E3E7FCB843EDE47173FC7B835BF7326D83E488D39BEC418A4BE3FF9083E7838DDBBE8CA913E273664BE27C96E3E4AF6DFBDB5C0F9BC9868683E5EB7973D2C3A443FDCFA49BEE18DCA3E7ED4A73D8337FB3EB3D2B33D4A2AF43EDE5F99BEDF9C303D6389BF3DD8340DBF7FE478BE286A24BDA8B850BFE2C382BEEEBEA23E95647DBE63D32CBD8022FB3EEF492CBF19EA3BBEB3D8563EE4AA1A3F379E70BDF559AABEAE5D37BEF07E1EBF4445823EDD33EA3DE763893D04D2B7BD378091BD1747C73EA9CA2BBFA1138FBEB381BDBD47072E3EDDBB52BED7D26E3F03B7113ECA0FE33D90966B3E3FE050BEAC772DBF2EE092BEAFB71D3F5F42D5BEB09AE23E9A4E26BF87C8683ECB5AA1BD5C4B19BEFF63033EC71F60BEFD024FBEFAA7BD3DEED8853E019185BD5F3FC83EFBF0EA3EA2F3013F63382CBDC3C959BE0E7EB7BE6F0244BFE76D98BE8A0731BF8BF5BD3EF2585A3EA7CB19BF4608123FDA6A5A3FC2FF8E3A576C6CBEA543E4BA96299BBEECAF30BC4E7A82BE4DFF96BEC4DD0E3D273E41BF86F8A43E926BD4BEC3BBE6BE5B5A0F3EAE3243BE672C623EA3351ABF2ABC473E85B9273FF6820B3F2E5D363DE8A8C73D7C57A4BD144429BF69C741BF946C163EB367B8BEB9AF0FBE7BFFE63E15B697BFA7E9CCBEF30CA53E3AF369BE0CC8003E881AB73DBD6BF6BE4D1FCE3E0D6AC1BECBCE03BF152B6DBE5D17563F52F2E4BDB62BC73E1E0A853EC7B9D63EF0C6FB3EA26810BF93B350BF8F8D6B3E17C8293FC554D63E5B511CBEFE4CC9BEB0395FBE831553BE994A0DBFC87A5C3ECA5AFCBD4B82223E77858DBDA81698BE99A51CBD35E8AD3DF3A0903F3A171F3E6A14E3BD873A9F3ECDEB633E438A67BE549AA9BE370EC5BEE038F6BE82B324BF745BA63E4EBF2FBF7DAE58BF7A5B88BE3B0B213E396734BF00FBD53E2D24E13E579F9E3E5855443FCF6BB3BE49404CBF6486053F8FC999BE0FE9983D568C9FBE94652EBE575C513E78FD05BE91D2A9BEBEF548BE5BF1F43E9BB550BF21DF8C3DAA45613CE66A433FC2E2A8BEAB884B3EE4F1AC3E624D49BF01A60E3F3ABCE13E49E68DBFDC5518BC22DD29BEFF8686BEC7CA29BDBB2DEA3C6B9E25BF7B813C3EF25676BEC3F1AD3EAF918D3DCBCB243F4FEB0DBDC781FE3DACB03C3EEC15353F7F7DD3BEF37D51BFF08D8D3DB6532D3DE0B1453EB72FEABEA443AFBE67E216BF3E950ABFEFAC253FC5B87ABEF02B143E6BE572BFB6122E3EAC6807BF4A98163FCAFBB3BC72C5803EBC758D3EB128363FD832863DF8A11BBC3A241C3F785166BF15E6F4B9BD9D51BFAB006EBECF7013BFF70A273F129944BD35C2F4BEF303353E4BDCAE3D5F30653DCF743C3F3721ADBE95A102BFAAA7D9BE5F75A9BED7F65CBED8C266BFBFA8B43E151A1ABD8B9B9E3E382974BF05D8F4BD54D9C1BE5F9A933EEB93DE3C571385BEDB126A3E220F743C02B5DB3EEF7ED53E9B5DA03E411192BE231211BFB412BD3E4F4405BF1B09353D8F8A78BC757D69BF0CEB873D1FB72B3D372CF73EAA0F8C3B773BBBBEDBD5283E7AB874BE292EA1BDA19C0DBFA22E18BF482F9D3E88D867BE5DA0EFBE52A71F3D9F33C63C0FED27BE67BBA53C7A00A5BE399FAB3DD0E60BBCFA822A3F85378FBEB70798BD2ACC7CBD4A77CD3EB98C12BFA728273FD52C6B3E6F68293F7A62E53E9895B9BDBA27CD3D7832EFBE087F37BF6A00A8BDF52A83BD1FCC783E5F2E88BDDF6243BEC357113F63C341BDDCCB873E3321A7BD1536D83D9F13913ECBBBC5BC68D5EA3E7A8B7E3E7FC4783EDDF0CBBE9E4302BE0850D53E4F85E73D0794D7BE904C67BE4543B0BED06256BD833D063F5B9306BE8AB83ABEA8F1D53E8058583EF7172B3E0530F13E7E17913EA38D1BBED5CBBFBEA3807DBD97AD40BE8BB8FFBE8DAF8CBE0B42ECBB70AD0F3FF217E6BEDD9790BE96A60E3F4FBC9C3E5424BA3E50A92E3E475EDEBD506466BC78D8CC3EFF4810BCFF850D3E407AEABDD91D103D0177CB3D3D014E3FA3CEBF3D4F19D93D62827A3C581444BE3410253F5E0E113F427D05BF338F22BF80509E3E063D07BE44720CBFE92B323E9B2696BE3F8CB43EB83FC3BE9775B53E25301DBE2884DF3CAE52B0BC53D5013F573CCFBE40AE81BE8A5C8BBE9D6040BE9941AA3E5F6810BE7FDBB4BE77BF1B3F6BF3A93EBD6E0D3DF314F13E0AEE863DA8F0A73E934710BFD53183BEF379713F8753A53D59199BBC9F50A83EA1A1073E6C28243E64AE18BF07B28CBE29FA21BFA33FD8BDABDAC4BD96329EBE1894C13E59A015BF615EC13E0AC7AA3D027850BD36C7B9BDFF5725BFE3447B3FE143C83D88ADEEBDDD176EBE1A9D543D6D42BE3E9BE265BCB50571BF96BF1D3F05236DBEB5D7933CD327BDBE264F303F07E9323ECB63533D4203A53EC7DE14BF4738D0BD17A9EE3EB67345BC77C1173FF67A8F3E2F1E4ABFDA8D693E6FE483BE2CE0043E51BC163F9BA0073FCA9CF9BEC34F443E40D9AEBE3BB8453F253AF13CDC8CAEBDF4C9A4BE3FD02E3FCBE009BDD846F5BECB45D8BE5F1C253F21D6B2BEECD4093C47AD363E8B1A7F3E87B1843E4A971CBE37693E3E7BBEB8BEEBC1DD3EE8E18D3E683500BEC8AEFDBE2FBBC63D4369AABE52FDFBBE13178CBE97E7F23E18D836BE573204BF052B62BE2F8E123F397918BE67F38C3D065E41BFA8898B3EE85E093F2B34763EA0BB38BE351A53BF5B498BBC9F0818BFBD2F4EBEC77A2ABFF260FE3D153EAABEE09EF23D150074BE78CF603E1FC1443F8738683E3D1A253FB7A0B2BEDE601B3D5F0922BFBF80793E93E3DCBE2D7AA9BECEB6C2BE8A2193BE1739FE3E8B3183BF5B462A3F65BC18BF4806EEBE83061E3E96870FBDF873E03E97A8EA3DB5E868BEADB028BE2CB48D3B5A1A46BED8FFF7BC68C58CBD37E6F8BDB3716B3D1CC89DBECD24D0BE8DE496BE382561BE14F0AFBEAA58F83E6D84EB3CA97014BE7A3298BEFB6F26BFDD8E5B3E7590833FA737B63E6A6755BEAA8E583EAB8A003FC5ADAF3E1539633EE6AAA13E6F6E3FBD58A20CBE1824993EEF11F33E5A87EE3E616B163E4359633FAA6880BD107C673E98FA10BF0441B9BD75392EBD187D55BEB0D66BBF7D6DC13EF5674F3F529C58BDB52EBA3D4672873F30AA13BFC51005BCB92B06BDEA0B42BE573D4F3F320B273E6589F63E7A9644BEB7D99DBE",
      torch_tensor_16_torch.float32_1: "0x040000006D9ADFBC8249093FB3B1E83E3309A23D7BF6C13E24C618BF8B6AD7BD1A4062BE7528F63DB49392BE7E0313BFCE2930BE5BEEDDBD18E3F23E9CAEAB3D815885BE",
      torch_tensor_16_torch.float32: "0x0400000067D8B0BE80BECFBE67CF193D523BB6BEA331C53EA3731ABDA26872BE4F2F35BFD61B87BEA383213EDBA2553F0651243F73FC6E3E5332AA3D8BCA533FB08F623E",
      torch_tensor_40_16_torch.float32: "0x040000002A8FE23E3B971F3FD21C4D3FEBB52DBEAFF5703F966E1E3E6A46983D8336003FB02AC03D33A6DE3DB054D13E5B100A3FFFBA753E1A4A95BEED8D1EBF12A096BE1F2AC1BEAF6188BEC7D515BED9EA0E3F9F19183F414D8BBD3E681D3F42A8DCBE8F327ABE9C7A993E3082ACBE8895DF3E08655EBF2A765DBE94B788BDC20A1ABF5BA09D3E8E49AC3E477455BEB0D56D3C972C33BF27F131BDA6E6AC3EA3AD8A3E312B813EA767323F98B5953DE5B3F13EE3F591BECE81143EDE2B8A3EA7075BBF3626233E98DD803D8E7912BE5F82633B6EE832BE42631B3FA5DF103DCAE56E3EAC08B23EE4193E3E4A0F543E0AA0DEBC53B1A7BE29EABDBECF1E43BF932EB5BD5A4062BE0727983D53D128BF1DDC573EFA86753EB291433FE265463D038CAC3E60B43D3F9AC1E9BE0BD002BD905674BE1755B4BED761823ED4D0223E7293363E2AD58CBD09AEC93EF83D0DBF17F31ABEFFCA8F3E53C7B93EC313733E982D873FD733773E0BF1F7BEBEE32ABF23B0D13ED01B18BDDF5F78BFDB74563EEF6BC9BE1B778DBD183EF93E715A343E477E4D3FCA3713BE56E79FBD57D2B03E38DB5D3E331B6C3FC84F6D3D7F6CBC3ED3CC7E3E5050DABEA5DBF0BD2CAF2A3D37CECC3D1516F6BD3315CABD25DDA43ECA6D88BEA558D3BD40B5983E475F653E01CC923E978BB8BE5A78F13E5C90AABEDB94B4BE3D76C1BE079EA03E0A62E8BEB7EE7EBEAE8B1F3E6DC00DBFD343223F5E76C9BE670EED3E167F0FBEA6079A3E736C9BBEE42090BE4F4C503EF26E0E3D003CC7BE1DC8A5BED86E70BEEEA50B3E207B57BF521815BE0F6522BD49488C3D7442053F2953173EAE68903E203DB4BEDA81013D1B62213FBB5650BE6F5E95BE72596BBEFB109B3D7F37493D0CB42DBF97CA7FBE823AC1BE622DF4BD6E56A0BDD34D9BBE3EA0AB3E9876C63DB7AB65BE4FF8153FF5551B3F6F9C8E3CB25A4B3F5080A1BD44A0B53EB056823D4014EC3E8418373E2B8A523F40C6B7BE4A6CBABCFCAA06BF8C0215BF90AE203EC590BDBEE59BDF3E0FD498BD92A5B5BD69D53BBF16C90C3E431A16BECAD8E6BED14A1BBEFF38263F1C540EBE33954A3D3826DD3E80E2263F0A1B653D98BF92BD9043A3BD77B957BE60FE90BE8B62F6BC808014BE0B26B5BD472F5D3E0067B6BD3F6680BC710C0A3E80B914BFCB8B23BEE97211BEAC6B91BE5BE9693FBF44C9BEFB13BD3D08A67A3E7DF5C53D636955BF240A343ED035E2BE6DDFF13C04E923BE978F343E721363BF98552F3FF8A71ABF13D42E3AA677953DBE1B32BFFAEBEABED0D1C6BD1B4B39BFA81F92BE919A1B3FE01FACBD2F9544BEB7EBD3BEAF83EF3E6D9FB6BE2A781C3F8053B4BE57C3C6BE74391CBF147325BF57B1973EE77E813E254C9E3EE7694ABE918AAABC63F834BED2E0833EEA1A68BDDEDE943E8BFC2EBEC3BEB6BD7D75DEBC10537EBEFD63DEBDA9CA103EED3DA83E763D81BE95F715BD08C45EBE30E170BE6AF8C63D33A7C2BEE0485A3EA79290BEA4B6C33D917D1E3E2FCB8F3EFB45B4BD668491BE2F0F8F3D77AD043CCD52463FB61ECC3EDEB8223E4A526C3E877B4C3ED7FF9C3EC398F43E403EAEBEF837F73B22B94FBF53109DBE03189CBED75208BFD7CD8F3E6811083EE202293ECF08113E212141BE4A67413E3B5A2ABF4712893E565EC7BDB9100EBE878C03BF6A95D2BD9B80D5BE187A75BF8C6011BD371682BE548A333EBBB82BBF20466B3E00BDD0BE0F23D73DCB808DBE25936ABF65B9E83ECD9E0B3FAB5265BF344C003FBBB2C23DC9CCAA3EFB1080BE6B0D4E3E8BCD12BF9E6000BDF2D9A33FDD6E6B3EDD14183F57F2013FD1FAB53E2FD673BEB9B806BF1A89F8BB0539273F9C3431BEC77E563EF95F013F7326893E4A18153FC2F4D6BD9714883EE0A2AEBEC61807BF9A4E05BFB7F244BEDB2C093EA4A5863EACF521BFECAE2ABED879E13E707BCD3DEFA35B3E9D1175BED83705BE6B70C0BBC8B7CDBD2B63ACBD4707033DBB52B23EBFE1B53EF1351D3E1720B6BE8CD42DBD73D5DD3E913B3A3FC6B095BEF078273E450C54BD42BA613E75CCC9BEB713AD3E28E0C2BD7D2E173F1A17CFBE359A26BFE707223D1F78E93EDF2B0E3E6FF4A1BDD70420BF6359E3BE1502D4BD35ED043F36AA1D3E639A11BFA13E9CBEFB00B5BEDBA7C53E80FE743BCDA64A3FB076D93E21D990BDF056AABE8FE0AE3B44B993BEA9C99F3E742019BEB641223DE737933E091D433DE7B8693E6BB7913E4111AD3ED8B596BE2A4F8C3E632C04BC957F96BE503A27BFBB7FFFBE3362E9BED967A93E1A36C9BE4BBA61BE377F38BF070D5C3E856949BEEC7E20BF4E9E40BE47BF103FE1D080BE930813BFAB1826BD769F073D3F3D96BE912993BF001FC93E20F95DBEEA2AA1BE08DF96BE4730323E553EEE3DDAD494BD7B863BBEA99F083FAC8A273E55BA713E43550C3FAD9FFFBDBAB0913EAF18023FF54A6B3E3D6588BE8AEB24BFA6ACAF3EB66A8A3EA4F9983E3AF7EABE11401B3FFF304C3C87A2A6BEE20D2DBE0FD583BE3079033F1DECC1BEDD33053F14EE0BBEA36103BF77BE123EEC039BBC87B92F3EFCB3A4BE932247BF3755ACBD42F732BE2336CA3D4288B2BE775C4CBE1D33873E0DE1883E05CF073F3ED311BC47861ABD32B7E1BD2B31EF3C4CA88DBE07243FBFEB1F6FBF459F4F3E83FA153F010C923E20F79DBEEBB209BE178C14BEA64EB83E2C54A23EF3D48B3E2A5BEB3E5FD0353D3CD4AA3D56941EBF9B3FD73DDCFC083E98D68DBEE6CB913DA135C63DED5E1BBD6FE5A2BE85C1F7BE200D193FE7D2A43E10F13F3E3CA7A3BE30BA0F3F4DDDD5BE0554C8BEEB239B3C1A8A22BD57AD8B3ECF0CC4BE87D1063E0BE803BE1EBC1E3E933BC9BE0871F03EBBA99E3E313A133F65AA15BED71194BD77EB9CBDA8A3533E3F4018BF8FC9753EC357693E3B401C3D3824713E6B3792BE1C7C4BBE4122A23E79C0053F40E1033C4BE695BE2480BF3E3C64BF3E0D5A97BD13BD223F2392A8BEBB7325BC25C90B3F57610D3F6CE5053FABDF793F50C2663D0E562C3F3D0E4EBCEF4A14BF7BA405BF75826ABC873433BF0B2C86BDDF932CBEAD8E193C99378DBD492549BE14BD4BBE3BD2A53E35678D3E43C58B3E33EFF73E8E7C2A3EBBD50F3E6FEB173D4DFC9C3E4C553BBFB8BE653EFA1405BD576F353EA3988ABF0BD5253EB509FA3EC7C639BF6DE2C3BC21E71D3ECFAC053E3B84893DDC382C3F7B52DF3E6DC6DFBD086C6CBE9FF1993D94DA9DBE870C10BF4F4F0C3F8A02ED3CB85CAFBDAA7DAFBEAD5620BB7217F63E4EB9833BDBC88CBE98BCF3BDF4A90E3FAF89A3BE6263E2BE48B2F13D9DDDD03E7FFB013FD1198A3D37FBCDBDA9DF44BFB34FA13B173C9FBEFFE039BEC6F7973CC36DED3D63D2DABD84CAC13DE3FCAFBEA8EDE63EA7D21F3FE76782BEB21702BFD111213FAA826F3E4F4989BE36C21C3F6F24373E1BF85D3F836FDC3E82EA6B3D42EC0EBE85639DBEA3A335BE5A0A7A3E2B32F0BDD5BA823E17FCE93E9737BF3E2287DC3E176A7E3F0999B0BD32E3353F0363103D88789C3E22C9C23EE73A5B3F95379ABD6FE210BE8B6513BF425752BF8292A03E5A3CCBBD1BFE50BE3EBDB1BE2675873D",
      torch_tensor_20_16_torch.float32: "0x040000001384C3BE4F79DCBE220C293D177658BEFBAFB33EE886FE3EE72E213E45F8C63EAD8815BD538AFBBD4B68443E5B2228BE031E28BCDFB251BF2F2173BE631BC13EC70AB5BEDDC162BF20ADCA3DB1269CBD4FD7DB3E845911BE1BE3F1BD8D4A543ED1FF17BEE5F14F3E2AB8543F98F5583F572DE63EDBBCFF3DCB842E3F9626BDBDD1B025BFA30897BEC8DC543E5B05BE3D3EEAA83D00C7393E736A31BE049AC4BD9F8883BE860CC2BE6AFD8DBD4C2935BDD7B8243FE082E0BE9D0817BF52E765BEA8EED03E7898A63EE1A7BE3DD8D4373EA562DDBDFD4B20BEEEAB03BF2F1959BF39A2983E10391D3E0A8AD93EBC0C12BFB9E410BEC02079BEE01DAB3EB52DCF3D0F4168BE649DA9BD888C523EFF90083EFF87C13D321E783D0BBD69BEF99D283DD24EBABE1FF576BE0AF14E3D4BA9EA3D75D523BDED2251BE171C80BED7EFE3BED82F67BDDF06983E944CA33D056F48BDC18711BDE1C806BE7FEB0B3F2F5EEDBEAAC3B2BE136093BD02EDF5BC40505EBD48FF1CBFE1423A3F29101E3FD3BF613E532AF2BE33B2A1BEC3371A3EA236F53EB38D9DBED394FEBDF7EEEABD1B6023BEE8B42ABEDBC940BEB2A5E63EAE06953E57BBAABD1A7397BEA7E709BE4E3E28BF5D891BBF06A79B3DF05F293D06739B3E23082E3D33338D3EBBFAE2BD14FA853C2B3A803EE4DF423EDCDD18BF42AB243F2F9455BFE93DCABE3B5317BFEFFD633F466C07BF717B0ABE35696E3F772F493DC738A1BE15CFDD3E400312BCC317B5BD22962B3FAB9A15BF87EC0E3DF7E308BFF5E1A1BE671190BE7A160D3EF89BDB3D3D1CDDBE15C834BEBC4204BE847C90BD914E123F08491CBFC5D05A3D2995383E70ACD13EA9732D3E04A7BBBE90716F3EBB31AFBFCE924CBF1ABC283E6F6E443E470580BF5DE1533E1F0E30BF3B4BA43E0705D0BEDFB303BF55C843BE622370BEF64B2EBFF8C8893E76B489BEAB63A23E938286BEC871B03D078EC83E0D5499BEF55A83BE7039FB3EADDE753D2BBA86BEA095D0BE37285C3F6723083E8F10C4BFDEB6A3BEFFFE6ABF15CAA3BE7AD1ED3E63341E3ED887463E57A60CBFFF02483EBFC5A1BD626DB13EEDF23C3E87EA30BE45CDD83E3B7A2CBEF7CC733EF44F3EBD5B6930BFEBE9913E0BD03D3E1B2FF6BED76AFB3E709271BE846DAFBE3A33713EEF398C3EC1E841BD489A5ABF4BB87B3FBDD45ABD877A063F4ED08D3E85E69D3EDB8393BE7BDC0A3EF3A15CBE1BD1EEBE2E63BD3EFBE34B3DB5CE95BD8369A03E06FC8A3E2A7E66BD437CB63D4BF0833EA714813E76DF913EF775043F5F3696BE1E01813CEC29073F437BB23EDFA6173FD3DB39BE9FA12D3DA8FBF2BE6078553E1A7F663DFD86603DC0B70B3E1B893D3ECDBE66BE54D7813D88F77BBDCF6A143F000737BD0733193F563DAABD2D0367BE5EE91DBD98496E3EA6938D3D3F67B6BE2D5B423DB229723C78ED13BF620969BF97CFE33E76A8143E73DC6ABE0D1F633E1C50853C00C49ABE682DD3BE164C1E3FD8C42D3EA8960F3FFB0ED43E62F4EABE1EAA103F974A683E81D32BBEDF14EABD15030C3E5294EDBDDAD0D3BE86AC03BE637B81BE8290603E0FE7543FD7AF9A3E531E32BFDFCF71BE33C5E9BE6F27273F1D83C5BE67AFE8BE1A819FBD9B7944BE9C27A1BEE69C183EBDBDCC3C2F861E3FA47FC83E8FF0AC3E13EC403F32ED3C3E0FE32BBF827F59BDFB3350BF8DE1BCBEA45D8CBD6D646DBEF23DDC3D078F43BFDB09013ED5EDDCBD9562173EFFCE68BDE5E4D73E00BEB5BD2D050FBF27C4B2BC41EB46BE47E5233F8035B1BD2F53F2BE"
    }
  }
#-}
