// INPUT: load(here / "resnet.npz")["arr_0"]
// RESULT-NEAR 1e-05: load(here / "resnet.npz")["arr_1"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, 0)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @main(%arg0: tensor<2x3x30x30xf32>) -> tensor<2x5xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 0xFF800000 : f32
    %cst_2 = arith.constant dense_resource<torch_tensor_5_torch.float32> : tensor<5xf32>
    %cst_3 = arith.constant dense_resource<torch_tensor_5_8_torch.float32> : tensor<5x8xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_8_torch.float32_11> : tensor<8xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_8_torch.float32_10> : tensor<8xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_8_torch.float32_9> : tensor<8xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_8_torch.float32_8> : tensor<8xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_8_4_1_1_torch.float32> : tensor<8x4x1x1xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_8_torch.float32_7> : tensor<8xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_8_torch.float32_6> : tensor<8xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_8_torch.float32_5> : tensor<8xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_8_torch.float32_4> : tensor<8xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_8_8_3_3_torch.float32> : tensor<8x8x3x3xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_8_torch.float32_3> : tensor<8xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_8_torch.float32_2> : tensor<8xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_8_torch.float32_1> : tensor<8xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_8_torch.float32> : tensor<8xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_8_4_3_3_torch.float32> : tensor<8x4x3x3xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_4_torch.float32_11> : tensor<4xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_4_torch.float32_10> : tensor<4xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_4_torch.float32_9> : tensor<4xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_4_torch.float32_8> : tensor<4xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32_1> : tensor<4x4x3x3xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_4_torch.float32_7> : tensor<4xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_4_torch.float32_6> : tensor<4xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_4_torch.float32_5> : tensor<4xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_4_torch.float32_4> : tensor<4xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_4_4_3_3_torch.float32> : tensor<4x4x3x3xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_4_torch.float32_3> : tensor<4xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_4_torch.float32_2> : tensor<4xf32>
    %cst_31 = arith.constant 1.000000e-05 : f64
    %cst_32 = arith.constant dense_resource<torch_tensor_4_torch.float32_1> : tensor<4xf32>
    %cst_33 = arith.constant dense_resource<torch_tensor_4_torch.float32> : tensor<4xf32>
    %cst_34 = arith.constant dense_resource<torch_tensor_4_3_7_7_torch.float32> : tensor<4x3x7x7xf32>
    %cst_35 = arith.constant 1.600000e+01 : f32
    %padded = tensor.pad %arg0 low[0, 0, 3, 3] high[0, 0, 3, 3] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<2x3x30x30xf32> to tensor<2x3x36x36xf32>
    %0 = tensor.empty() : tensor<2x4x15x15xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<2x4x15x15xf32>) -> tensor<2x4x15x15xf32>
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded, %cst_34 : tensor<2x3x36x36xf32>, tensor<4x3x7x7xf32>) outs(%1 : tensor<2x4x15x15xf32>) -> tensor<2x4x15x15xf32>
    %3 = tensor.empty() : tensor<4xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_32 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.truncf %cst_31 : f64 to f32
      %76 = arith.addf %in, %75 : f32
      linalg.yield %76 : f32
    } -> tensor<4xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%4 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = math.sqrt %in : f32
      linalg.yield %75 : f32
    } -> tensor<4xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%5 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.cmpf one, %in, %cst : f32
      cf.assert %75, "unimplemented: tensor with zero element"
      %76 = arith.divf %cst_0, %in : f32
      linalg.yield %76 : f32
    } -> tensor<4xf32>
    %expanded = tensor.expand_shape %cst_33 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %expanded_36 = tensor.expand_shape %6 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2, %expanded : tensor<2x4x15x15xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<2x4x15x15xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.subf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x4x15x15xf32>
    %8 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %expanded_36 : tensor<2x4x15x15xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<2x4x15x15xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.mulf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x4x15x15xf32>
    %expanded_37 = tensor.expand_shape %cst_30 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %expanded_37 : tensor<2x4x15x15xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<2x4x15x15xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.mulf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x4x15x15xf32>
    %expanded_38 = tensor.expand_shape %cst_29 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %10 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9, %expanded_38 : tensor<2x4x15x15xf32>, tensor<4x1x1xf32>) outs(%0 : tensor<2x4x15x15xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.addf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x4x15x15xf32>
    %11 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%10 : tensor<2x4x15x15xf32>) outs(%0 : tensor<2x4x15x15xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.cmpf ugt, %in, %cst : f32
      %76 = arith.select %75, %in, %cst : f32
      linalg.yield %76 : f32
    } -> tensor<2x4x15x15xf32>
    %padded_39 = tensor.pad %11 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst_1 : f32
    } : tensor<2x4x15x15xf32> to tensor<2x4x17x17xf32>
    %12 = tensor.empty() : tensor<2x4x8x8xf32>
    %13 = linalg.fill ins(%cst_1 : f32) outs(%12 : tensor<2x4x8x8xf32>) -> tensor<2x4x8x8xf32>
    %14 = tensor.empty() : tensor<3x3xf32>
    %15 = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_39, %14 : tensor<2x4x17x17xf32>, tensor<3x3xf32>) outs(%13 : tensor<2x4x8x8xf32>) -> tensor<2x4x8x8xf32>
    %padded_40 = tensor.pad %15 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<2x4x8x8xf32> to tensor<2x4x10x10xf32>
    %16 = linalg.fill ins(%cst : f32) outs(%12 : tensor<2x4x8x8xf32>) -> tensor<2x4x8x8xf32>
    %17 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_40, %cst_28 : tensor<2x4x10x10xf32>, tensor<4x4x3x3xf32>) outs(%16 : tensor<2x4x8x8xf32>) -> tensor<2x4x8x8xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_26 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.truncf %cst_31 : f64 to f32
      %76 = arith.addf %in, %75 : f32
      linalg.yield %76 : f32
    } -> tensor<4xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%18 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = math.sqrt %in : f32
      linalg.yield %75 : f32
    } -> tensor<4xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%19 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.cmpf one, %in, %cst : f32
      cf.assert %75, "unimplemented: tensor with zero element"
      %76 = arith.divf %cst_0, %in : f32
      linalg.yield %76 : f32
    } -> tensor<4xf32>
    %expanded_41 = tensor.expand_shape %cst_27 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %expanded_42 = tensor.expand_shape %20 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %21 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17, %expanded_41 : tensor<2x4x8x8xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<2x4x8x8xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.subf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x4x8x8xf32>
    %22 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%21, %expanded_42 : tensor<2x4x8x8xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<2x4x8x8xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.mulf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x4x8x8xf32>
    %expanded_43 = tensor.expand_shape %cst_25 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%22, %expanded_43 : tensor<2x4x8x8xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<2x4x8x8xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.mulf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x4x8x8xf32>
    %expanded_44 = tensor.expand_shape %cst_24 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%23, %expanded_44 : tensor<2x4x8x8xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<2x4x8x8xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.addf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x4x8x8xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%24 : tensor<2x4x8x8xf32>) outs(%12 : tensor<2x4x8x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.cmpf ugt, %in, %cst : f32
      %76 = arith.select %75, %in, %cst : f32
      linalg.yield %76 : f32
    } -> tensor<2x4x8x8xf32>
    %padded_45 = tensor.pad %25 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<2x4x8x8xf32> to tensor<2x4x10x10xf32>
    %26 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_45, %cst_23 : tensor<2x4x10x10xf32>, tensor<4x4x3x3xf32>) outs(%16 : tensor<2x4x8x8xf32>) -> tensor<2x4x8x8xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_21 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.truncf %cst_31 : f64 to f32
      %76 = arith.addf %in, %75 : f32
      linalg.yield %76 : f32
    } -> tensor<4xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%27 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = math.sqrt %in : f32
      linalg.yield %75 : f32
    } -> tensor<4xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%28 : tensor<4xf32>) outs(%3 : tensor<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.cmpf one, %in, %cst : f32
      cf.assert %75, "unimplemented: tensor with zero element"
      %76 = arith.divf %cst_0, %in : f32
      linalg.yield %76 : f32
    } -> tensor<4xf32>
    %expanded_46 = tensor.expand_shape %cst_22 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %expanded_47 = tensor.expand_shape %29 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %30 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%26, %expanded_46 : tensor<2x4x8x8xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<2x4x8x8xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.subf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x4x8x8xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30, %expanded_47 : tensor<2x4x8x8xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<2x4x8x8xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.mulf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x4x8x8xf32>
    %expanded_48 = tensor.expand_shape %cst_20 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %32 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%31, %expanded_48 : tensor<2x4x8x8xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<2x4x8x8xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.mulf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x4x8x8xf32>
    %expanded_49 = tensor.expand_shape %cst_19 [[0, 1, 2]] output_shape [4, 1, 1] : tensor<4xf32> into tensor<4x1x1xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32, %expanded_49 : tensor<2x4x8x8xf32>, tensor<4x1x1xf32>) outs(%12 : tensor<2x4x8x8xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.addf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x4x8x8xf32>
    %34 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%33, %15 : tensor<2x4x8x8xf32>, tensor<2x4x8x8xf32>) outs(%12 : tensor<2x4x8x8xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.addf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x4x8x8xf32>
    %35 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%34 : tensor<2x4x8x8xf32>) outs(%12 : tensor<2x4x8x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.cmpf ugt, %in, %cst : f32
      %76 = arith.select %75, %in, %cst : f32
      linalg.yield %76 : f32
    } -> tensor<2x4x8x8xf32>
    %padded_50 = tensor.pad %35 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<2x4x8x8xf32> to tensor<2x4x10x10xf32>
    %36 = tensor.empty() : tensor<2x8x4x4xf32>
    %37 = linalg.fill ins(%cst : f32) outs(%36 : tensor<2x8x4x4xf32>) -> tensor<2x8x4x4xf32>
    %38 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_50, %cst_18 : tensor<2x4x10x10xf32>, tensor<8x4x3x3xf32>) outs(%37 : tensor<2x8x4x4xf32>) -> tensor<2x8x4x4xf32>
    %39 = tensor.empty() : tensor<8xf32>
    %40 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_16 : tensor<8xf32>) outs(%39 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.truncf %cst_31 : f64 to f32
      %76 = arith.addf %in, %75 : f32
      linalg.yield %76 : f32
    } -> tensor<8xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%40 : tensor<8xf32>) outs(%39 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = math.sqrt %in : f32
      linalg.yield %75 : f32
    } -> tensor<8xf32>
    %42 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%41 : tensor<8xf32>) outs(%39 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.cmpf one, %in, %cst : f32
      cf.assert %75, "unimplemented: tensor with zero element"
      %76 = arith.divf %cst_0, %in : f32
      linalg.yield %76 : f32
    } -> tensor<8xf32>
    %expanded_51 = tensor.expand_shape %cst_17 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %expanded_52 = tensor.expand_shape %42 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %43 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38, %expanded_51 : tensor<2x8x4x4xf32>, tensor<8x1x1xf32>) outs(%36 : tensor<2x8x4x4xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.subf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x8x4x4xf32>
    %44 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43, %expanded_52 : tensor<2x8x4x4xf32>, tensor<8x1x1xf32>) outs(%36 : tensor<2x8x4x4xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.mulf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x8x4x4xf32>
    %expanded_53 = tensor.expand_shape %cst_15 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %45 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%44, %expanded_53 : tensor<2x8x4x4xf32>, tensor<8x1x1xf32>) outs(%36 : tensor<2x8x4x4xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.mulf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x8x4x4xf32>
    %expanded_54 = tensor.expand_shape %cst_14 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %46 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %expanded_54 : tensor<2x8x4x4xf32>, tensor<8x1x1xf32>) outs(%36 : tensor<2x8x4x4xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.addf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x8x4x4xf32>
    %47 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%46 : tensor<2x8x4x4xf32>) outs(%36 : tensor<2x8x4x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.cmpf ugt, %in, %cst : f32
      %76 = arith.select %75, %in, %cst : f32
      linalg.yield %76 : f32
    } -> tensor<2x8x4x4xf32>
    %padded_55 = tensor.pad %47 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<2x8x4x4xf32> to tensor<2x8x6x6xf32>
    %48 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_55, %cst_13 : tensor<2x8x6x6xf32>, tensor<8x8x3x3xf32>) outs(%37 : tensor<2x8x4x4xf32>) -> tensor<2x8x4x4xf32>
    %49 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_11 : tensor<8xf32>) outs(%39 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.truncf %cst_31 : f64 to f32
      %76 = arith.addf %in, %75 : f32
      linalg.yield %76 : f32
    } -> tensor<8xf32>
    %50 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%49 : tensor<8xf32>) outs(%39 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = math.sqrt %in : f32
      linalg.yield %75 : f32
    } -> tensor<8xf32>
    %51 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%50 : tensor<8xf32>) outs(%39 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.cmpf one, %in, %cst : f32
      cf.assert %75, "unimplemented: tensor with zero element"
      %76 = arith.divf %cst_0, %in : f32
      linalg.yield %76 : f32
    } -> tensor<8xf32>
    %expanded_56 = tensor.expand_shape %cst_12 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %expanded_57 = tensor.expand_shape %51 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %52 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%48, %expanded_56 : tensor<2x8x4x4xf32>, tensor<8x1x1xf32>) outs(%36 : tensor<2x8x4x4xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.subf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x8x4x4xf32>
    %53 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%52, %expanded_57 : tensor<2x8x4x4xf32>, tensor<8x1x1xf32>) outs(%36 : tensor<2x8x4x4xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.mulf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x8x4x4xf32>
    %expanded_58 = tensor.expand_shape %cst_10 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %54 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%53, %expanded_58 : tensor<2x8x4x4xf32>, tensor<8x1x1xf32>) outs(%36 : tensor<2x8x4x4xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.mulf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x8x4x4xf32>
    %expanded_59 = tensor.expand_shape %cst_9 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %55 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54, %expanded_59 : tensor<2x8x4x4xf32>, tensor<8x1x1xf32>) outs(%36 : tensor<2x8x4x4xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.addf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x8x4x4xf32>
    %56 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%35, %cst_8 : tensor<2x4x8x8xf32>, tensor<8x4x1x1xf32>) outs(%37 : tensor<2x8x4x4xf32>) -> tensor<2x8x4x4xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_6 : tensor<8xf32>) outs(%39 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.truncf %cst_31 : f64 to f32
      %76 = arith.addf %in, %75 : f32
      linalg.yield %76 : f32
    } -> tensor<8xf32>
    %58 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%57 : tensor<8xf32>) outs(%39 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = math.sqrt %in : f32
      linalg.yield %75 : f32
    } -> tensor<8xf32>
    %59 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%58 : tensor<8xf32>) outs(%39 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.cmpf one, %in, %cst : f32
      cf.assert %75, "unimplemented: tensor with zero element"
      %76 = arith.divf %cst_0, %in : f32
      linalg.yield %76 : f32
    } -> tensor<8xf32>
    %expanded_60 = tensor.expand_shape %cst_7 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %expanded_61 = tensor.expand_shape %59 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %60 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%56, %expanded_60 : tensor<2x8x4x4xf32>, tensor<8x1x1xf32>) outs(%36 : tensor<2x8x4x4xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.subf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x8x4x4xf32>
    %61 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%60, %expanded_61 : tensor<2x8x4x4xf32>, tensor<8x1x1xf32>) outs(%36 : tensor<2x8x4x4xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.mulf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x8x4x4xf32>
    %expanded_62 = tensor.expand_shape %cst_5 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %62 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%61, %expanded_62 : tensor<2x8x4x4xf32>, tensor<8x1x1xf32>) outs(%36 : tensor<2x8x4x4xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.mulf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x8x4x4xf32>
    %expanded_63 = tensor.expand_shape %cst_4 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %63 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%62, %expanded_63 : tensor<2x8x4x4xf32>, tensor<8x1x1xf32>) outs(%36 : tensor<2x8x4x4xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.addf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x8x4x4xf32>
    %64 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%55, %63 : tensor<2x8x4x4xf32>, tensor<2x8x4x4xf32>) outs(%36 : tensor<2x8x4x4xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.addf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x8x4x4xf32>
    %65 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%64 : tensor<2x8x4x4xf32>) outs(%36 : tensor<2x8x4x4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.cmpf ugt, %in, %cst : f32
      %76 = arith.select %75, %in, %cst : f32
      linalg.yield %76 : f32
    } -> tensor<2x8x4x4xf32>
    %66 = tensor.empty() : tensor<2x8x1x1xf32>
    %67 = linalg.fill ins(%cst : f32) outs(%66 : tensor<2x8x1x1xf32>) -> tensor<2x8x1x1xf32>
    %68 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%65 : tensor<2x8x4x4xf32>) outs(%67 : tensor<2x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.addf %in, %out : f32
      linalg.yield %75 : f32
    } -> tensor<2x8x1x1xf32>
    %69 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%68 : tensor<2x8x1x1xf32>) outs(%66 : tensor<2x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %75 = arith.divf %in, %cst_35 : f32
      linalg.yield %75 : f32
    } -> tensor<2x8x1x1xf32>
    %collapsed = tensor.collapse_shape %69 [[0], [1, 2, 3]] : tensor<2x8x1x1xf32> into tensor<2x8xf32>
    %70 = tensor.empty() : tensor<8x5xf32>
    %transposed = linalg.transpose ins(%cst_3 : tensor<5x8xf32>) outs(%70 : tensor<8x5xf32>) permutation = [1, 0] 
    %71 = tensor.empty() : tensor<2x5xf32>
    %72 = linalg.fill ins(%cst : f32) outs(%71 : tensor<2x5xf32>) -> tensor<2x5xf32>
    %73 = linalg.matmul ins(%collapsed, %transposed : tensor<2x8xf32>, tensor<8x5xf32>) outs(%72 : tensor<2x5xf32>) -> tensor<2x5xf32>
    %74 = linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel"]} ins(%73, %cst_2 : tensor<2x5xf32>, tensor<5xf32>) outs(%71 : tensor<2x5xf32>) {
    ^bb0(%in: f32, %in_64: f32, %out: f32):
      %75 = arith.addf %in, %in_64 : f32
      linalg.yield %75 : f32
    } -> tensor<2x5xf32>
    return %74 : tensor<2x5xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_5_torch.float32: "0x0400000076C3523E7815D7BD94B334BE0EFF06BE7900BE3B",
      torch_tensor_5_8_torch.float32: "0x04000000CBE1223FE38D5A3F6839AABDFAE539BF536E993FF298313C1B5D2B3E13640EBFB32D453E7B101E3ED6593E3EA498CCBE195902BF14300A3F1C9BA6BEB040883D45924DBE64351A3B2D28043EDA73543C956BE53D80065EBA23C3F5BE87DB263FAB48393FDEF2473FC32849BC22ADAE3B097FC93DB0497ABE7F40683FD4A891BE7B3DFA3ED74B3FBE076B393EACA2CCBE63741FBF9A09803C25F1A83E04228BBE",
      torch_tensor_8_torch.float32_11: "0x040000005BCECC3EEF50ACBE24B1C5BDD92726BD56E63FBF06B9C9BE82009ABD0F6835BF",
      torch_tensor_8_torch.float32_10: "0x04000000DF46E33DAA97C33E97C75E3D3EF4C03D60F71B3C7D38CEBE75B2D23EEADCA23D",
      torch_tensor_8_torch.float32_9: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_8_torch.float32_8: "0x040000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_8_4_1_1_torch.float32: "0x04000000A34D1CBF0BF0D8BE8B62DCBE2FA3ECBECD45BF3C2727BF3E6FC72A3EDB11923E1E5BCCBE47533C3E05D2DB3E329E423ED7F267BE5DA0DD3EEFAA9C3D65C5643EBB0F593F2AA1D03EC9A20A3DC03F2ABFE66F023E8063DFBED93849BECA45FDBD6F3092BE8E982A3E6BFE12BE9BD7F4BC9CCBBBBE98AF3BBE4174B63EDFB8883D",
      torch_tensor_8_torch.float32_7: "0x04000000B495ABBC1603083FD98FD43E04537F3D451285BD73AD073ECE9079BE8F3FEA3E",
      torch_tensor_8_torch.float32_6: "0x040000000814DABE09996DBFCCF6BEBD68CEA03EBEA001BF94C0353F0307883E02FBEE3E",
      torch_tensor_8_torch.float32_5: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_8_torch.float32_4: "0x040000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_8_8_3_3_torch.float32: "0x040000006AAB7ABEC5B4003F072FF53D6F2F753E530900BD2F4F493E81D00B3F934F923E463C423E2F13013FED749F3EE83A763EE0301E3FE7BF673E5BB11DBF9D55F73D81211D3E6AED3ABF4F4B84BED3AC343F731FF13E4740B33E5DA2A2BDDA0009BFDFCABC3D1AF9BEBEC891753E75976B3E93A420BC4138333F404ECDBB99483F3E545639BFED70A0BE15278FBEFD1279BE42EE1FBF5B91A63EF3F2AEBD8075BF3D4BD0E13E5BA1B4BC6B78B1BF6305A53D9863F03EB85717BF63B6003E3230503ED0D169BF6018653E8AE6E8BEFD7C66BFCBD118BEC8042F3FBAA3143FE5F680BE01DCBA3EC1B496BEC6EAB43EF2F0A1BEF6021B3EFFC778BEC2743B3F505B8DBD796E493F2B88F23D5C15463F129E35BEEB5C8BBE0BE2EC3DB2BB6D3E9FFE453F6E132EBF8DEA693CF1ED2A3C97E4653FD7E7063FF36AF3BD6F50123F1FD767BD7FE248BC484EEDBDD69D10BE5FBB3EBFC3EB733E93842CBEF711523E69E328BF6038243D68B0CDBD3D56D33EB8A74ABE6F5FFE3E49B696BD101E51BF9B7F063E49C4AE3E573BCE3E4F3311BE7FAC4FBFC5261A3FC6FE8FBE075D023FEDABD93ECFBB8BBEBCEA153E5C7F9D3D1CA933BCDB8B53BE8B1F943E32BEA63EF14E9C3F9AF5FA3C17A6CF3EF3A2FC3ED57CE83E95D7C73EBAC50D3E979F903ED46E043F7B5876BE6FD617BD83828A3E1ACBF73E983A593EB59EE9BEDD31EC3E10A9E93EAE001E3E20506FBEE147883D7A5E7ABE0A327B3E1CB64B3E8CE8B9BE8B9EBFBEBF6B5E3ECF29FABDA09974BF24DE973E235E83BECF6F333F0442A43E2C5C81BD60BFAF3DBD23AF3EB6AB05BE8FD8E43D76E5BCBEF57914BE856ACFBCB02BE0BE6AE2D8BD7703CF3EFE4E3DBE5B0358BE63E7123F7B8EC9BE2FFB133FC5E2E3BE760E0C3ED4EB18BD65925DBDA75088BF4B3596BD2F5931BF6BD70F3E130920BEED76173FC78543BD46B4063FEA20D2BED201BA3BF2C3F03E3E7AC63E903AF13E2AC2BEBECC9B193FEDBD623EB01922BF30D6AFBE33212EBE9FDA9ABE8149B83CD7D08CBFEDA02B3FD632263FB01DA0BC866E833E483081BFFBEC6E3F4E20253EDC210CBE2D4FEEBD0D152BBE59698C3E95A6733DBA38DCBC00A342BF874E4BBF984A1D3E7A5353BF57871BBE608E9D3D23DD2A3E08B7B93E12CBD2BEBC56113F3B11F13DB676C7BD9F0D0F3F7F4067BEE62826BE8A53AE3EA70D143E4399E53D91AA93BE4722593FC8E960BE880CF33ED6DBC1BD30A2E53ECF3041BFE15D9CBE084677BF53C81DBEB150073FF654C13D1D9FF53E191EB6BE0DBE693FD79582BDDD3CD3BDB3F71C3F752B043EE8B3063E93306B3EBF971A3E7ED30CBEAF4C07BE9758D6BE1F09133EE71B5E3EEA26013E493194BD8FB6BE3EA7A5123D63F5813E2CD0913D77B2493E015E093EAAF1AA3EC86DBC3E9506C8BD07E5F83EC0E7CCBEDEE79ABF802DCDBE0E4EB03D187F1D3DA8DD993EC65408BE347DB33DDAAE0CBFF3A20F3CD4B6073F584817BE66D121BD1B70EC3EC7D00BBE1A97023F6CD20A3E28B5DBBECF5E88BDB34D5EBD277B65BE8F21FBBE11D6B63EF505193F1710D7BEEA4EEF3EDF8BD2BE43B9223F2DB9E83CAC2645BE8CCC48BED8CB183F66730B3DF597D23D5B2A403F2D19193F6CAC45BEF7FE84BE9C480EBF87A7D43DE802D83E1105213F876AE53E4F785ABF3C5211BF871E83BE04E5C4BEB12A883ECB8A69BE99169EBDE5430B3FF85A2E3F000CD0BEBBAE3CBF073431BFCA3669BF934394BE6D0BE8BE48B3D0BE531F803DB139A03DFB47BABEDFA3E33EB72954BF1C5E083EFF7E843D689A4E3E428603BE5A9BF5BE23AB1C3ED35EDEBE259BCF3CA3A9313E168BBDBECD2005BE06C8993D52C65FBDD7353EBF16C242BEEFC2C83EFFFCBF3E7FDEE73D900C6FBE08B89BBE83BADB3E9A1A9B3D3FEC4E3F8510023EA3BE5E3E73C5FE3E8D74553F563A143F90E1B2BEFD6A473F97B6C13DDF0FAEBE1B4632BFC17C9ABB0B0845BE80CEFA3E28B998BEB3B8AB3EEF35173E4DDA793E9117B33D33DE14BE88FE49BE628B073FD10CB53E13D766BE3D3BCEBEF77F583D5B40B2BE4F0B37BF52C629BEED0A533FE3A96BBD9379723EE321193E521129BE596A163DC2F41FBD8838B53E0130A83ECA19F9BBE57C94BE623A64BEE3D5C2BDFE433A3E89A80D3EB28C09BFE9842D3E81D9C43C3B9AE2BDA121043F13AE4D3E2FA38B3EC5E668BF63E1813EE733A33D4F1BBEBEEF0190BE5076E8BE4A39C83E8BEE5C3E62634CBE378E853E8F270ABE279990BEA6DF253F641DAEBEE73AB2BE7FE391BE72EBF73E1803DD3E45D1673E078CC4BE58A7D9BD4FE2523E5F2A5D3C189D2D3E1135493F8549543EF84ABCBE50A75E3D3728FA3E8087023C5721D13ECBA2C93EBB05D13E3F0834BFA4D440BEB072E53EC04A79BEEF4E87BFF70A4FBDCCE782BE93C0E0BE3D28593E9AEB57BFAE0A86BE73C0F83D904827BE984B08BF29172C3EB7ACF43D1260CDBE1F36BFBD01BEB7BC532CC9BE13F9A73E2738D4BEC0A3923E6711403EB219CFBE0B0B22BDD499293D2F6A7DBE2D09E93E12C3E23E6D1CDCBE6AA8503C1A9FACBD7032B3BE6F21153D17DD42BE08B8A23E9270193F7F77123F5B817EBE91778B3D8A8965BEF335543D442EAB3DCF6977BDCC59823D9DE0BCBE1FF7A7BED1000D3FCBFEC1BE5F0EF63EFF9C993D34E50BBEEF6C0EBF6D27D1BE8F3EEF3E74F70FBD5BD1E03EE5F651BE8023833E23B7013F03888E3E7396FA3B75FD7F3E33E633BDB15BB73E418649BC91763DBE25A019BCF7EC8A3E8B55363EAB59FBBAB415263F5FCDF03E959C1D3E25F74C3F6530D23D7FEE5EBF926A503D9AEA293ED065B6BD6D57123E6C6F1BBF68FC1A3F427D6F3F36669E3DF3EE80BEAF78B53D52E127BFABEF3A3EBF6D253E98594D3F5D1D673DD3C5BABE571A983E5A4717BF1704613FB470CCBE67413EBED37B3CBF1509ED3EBA55083FDAD693BE9FFAB83ED8137D3E1EEAA6BE0590E2BDD06EE3BE4C2A45BEA454B33DF2C38F3E11C0343ED2E1093FC5DC86BD6837013D57208FBEFBE25C3F728DA7BD4A0497BD456E40BE77493F3FD0CAF73DF555A9BEFBB8D9BE203CC0BE9A9350BEDB453DBF93510EBDE987A23E7CF023BFBDCB5DBE48588E3FF76D083F5D15CC3C64DC01BF882ECDBD838F5B3EDC2D00BF8A86DF3C1FCC8A3E6755A33DB29A773E0CF20CBE1F008BBE4346C9BDBF5192BDEB46D9BE4B4B0FBF4757193EF73AC7BEA068F53D",
      torch_tensor_8_torch.float32_3: "0x0400000048ED80BDF25EC6BE9ADC2ABE9EA77DBEA553233FB37232BEC0F3183E9CFE8A3E",
      torch_tensor_8_torch.float32_2: "0x040000001F82DB3E51D70D3EE10E0D3FA98AD03EB2D909BEAF3E463D27EB143E90AEDF3D",
      torch_tensor_8_torch.float32_1: "0x040000000000803F0000803F0000803F0000803F0000803F0000803F0000803F0000803F",
      torch_tensor_8_torch.float32: "0x040000000000000000000000000000000000000000000000000000000000000000000000",
      torch_tensor_8_4_3_3_torch.float32: "0x0400000092988F3EE7F5023B27CE463F2DAB57BD27967D3F92F6A8BE98F3D7BD8709553EFBA2B63EB28EA13E873E613D70D0DB3ED8BF70BE084BBC3D0BF11BBC49ED203D8F2B2E3B8EE300BE81678FBC0B24853E8391A9BDAB028EBEE27A4D3E3A54F5BED132203F3CF2313E3431C7BECDA2A9BEF03C633EFF6E683EF3F16D3E28D7833E52BE1F3EDD3AAC3C7D4B7DBDEFB28DBEAB004BBC0D985FBEF16FA23E092692BE47AE1A3EECF5303E147836BD5A265F3DBD160D3FA5172D3DD2788A3EE723D63E100FF13E826952BFBF06CABE59C127BEB304F33D05D91CBF1049083D4F67CE3E11C891BE63CF2D3E0F7F073F6D57F4BD527A303F5D849CBED795A63ED7E5213FF30F4D3BE135C93ECE9030BEF86585BE6D1C8DBE5BBA193FEBE05BBFD512023DC1D8C53D054AE1BE7F2AE4BDA3693C3E6C0182BF4456043F8B42973DE94B0C3DFA43DA3DEF08E03DFEE789BEBA6711BDEAEEDDBD42F3633E70A58FBB6BD854BD4DF5DE3BC4D706BF6CEE94BD0C81053E53D4ED3ECBD215BF4C67013FD657943E4B29143F48DF493F320587BD1B6C6CBE77F850BE18E7DD3E72C28C3E01DE2C3E7722183F0044DE3D3C7A2ABFF712303F2B1A8DBEE702BE3E516C36BE6F73A4BE091FB5BECE1C07BE674A59BE882966BE33118CBD604B1B3D4636043F6FA5A73DEB4899BE234B04BFA78831BF323CF13EADA5663E213F143FAF2EC63ED53C2B3FF3D4703F3FF5E8BDABA3AABE71BEA13E17D924BEF7D008BFF5C7503D3A08C9BE1357483E17D8B1BDF2B4613F89CC23BEF7CE44BF2F9476BE6EB3313E88FCD53DE15011BEB769193E6B5FAA3D3FEE37BF4B0509BE9341423B7B13FF3CFB89A13DAA04BEBD8DF228BF43E78F3ED094EE3E7F5198BE77D3C5BEEBF6453FBD0555BEB55407BE37065DBDDF5DA3BE173DEB3ECF78E53EDACD333B58C2C33E64AE803EC53E6DBEDD3EDABEF59CFC3EA7F3483E86ED98BEF3E7CC3E43510CBE40F0EEBE9EF9C5BD1F0708BE2F6BF43B5860D8BD635DD13C851991BE697317BF2085483E1EE11D3FA3F5B43EEDF8D03E0B08F03E23A794BEA80E8B3CB4B3C13E7D59A43E6029E7BE308BE5BE7F7083BED4A1BC3E740D0DBFB73C9EBC1BCACD3E5FCABFBEFB8043BFB229EC3DDD5EF43D58FF19BECF58A7BD07603A3E305DFDBD8DA89CBE6B0A193E1F300EBE0F2831BE971F153FF7E9C13E4FE9B4BEA8F281BDA3FC2A3F1D145F3E3EC8103FDF99EC3C00F2B53ED74D423DBA26D83EEF9DB5BE4B15A43EAF8A01BF0D9DD73E1F4677BFCF6831BEAF1F713DB8D530BF609F34BC4168043EC29AED3EB4E91C3EF705C23DEDB8C5BE739A443ED7DEA0BE9E0546BE63A570BE30EE83BEA0C0CF3E08CE9A3D65F79DBEBB51103E1F99AABDFAB8093FE06D8C3E86E59EBEC3EA7FBFBFE2243F5E50963E60DDDD3EDB0B2E3E449190BDF7465F3DFC22C63EF8C487BE4F2036BF1CC6A6BEF43600BECA1122BFF74A963E1BCB8EBEB22334BF933D2BBCEAC9933EAA9DED3D308E1BBFFF7D37BE4367163F424C0B3FAFAD1E3E26D7803D0D2B6ABE92E7EB3D6F3480BEC230FABE13B9833CB8925D3E536AA23E915787BD5A0CCABE7922AD3EBEB500BD439502BF36B187BF4B71E73E",
      torch_tensor_4_torch.float32_11: "0x04000000F9B03FBFDAA389BE2A7FF8BEAD1F98BF",
      torch_tensor_4_torch.float32_10: "0x040000008F42143F3CF61CBF330620BFB1572D3F",
      torch_tensor_4_torch.float32_9: "0x040000000000803F0000803F0000803F0000803F",
      torch_tensor_4_torch.float32_8: "0x0400000000000000000000000000000000000000",
      torch_tensor_4_4_3_3_torch.float32_1: "0x04000000BF6AB03EC303ACBD477123BE0D1342BF7599423F0B8861BD581FEBBEEB6270BF77BB943EB820B4BE5DFDA63EEA7F38BD6B7A22BD7F33323F937BBFBE7BA8E0BDCFD1DEBEE73D733E0B67313E7993103E5B561BBE4333783E79A21FBE629381BE21B405BFA860DB3E68FA1D3EC1C5203FB8A335BD9323AF3ED173A83EC927853EBF0A74BD136E02BE9C092E3EFC463C3E58BD83BE3530F53E432D86BE3F20053F4DF563BEF76CD4BC4117313FE215EBBD7F8A34BF373F483F7B60A8BCCC5B84BE3035CEBC3FE467BFCE9A383E3AC24D3E3848133F1B8BAFBE128EAF3E44B79D3E8394DA3D3AD7EA3D678B113F5C08B0BBE20D1F3C74AF2E3EB672153F627E8D3E7A026A3E45A9DBBED52500BF35427B38E866D13CADF07A3D9ADA21BFD74D073F8D6A9EBE84CC003F70B2BB3E2417993EBFE4673D1E70A03EAA03903EE2EEDD3E0B9D44BDBF64DEBEA38352BE775BBABEA7B80E3E45DC5BBCC218623E1B23CDBB480E4F3E8F7C89BE0DBE39BEAA1F1F3E3D3DF73DBBDB063FDD6C1B3F43C0043FFD66C4BC87D2C6BEC92D923D41A3853E7211903E20CF593E0F02E9BEE9818FBC420AF6BE636E71BF56531ABFE3ACBDBE2A61DA3E7FA09D3EF879213FE74504BF475D3ABC825627BC8B826A3E605F243F1B75FD3EF5EA12BEC85030BD8DC6E23EAA32863ED7A86FBD3377D43D1D6D153E1D7B103FF3A5C8BEDB71A0BE73F811BF6942C6BE7A21DF3EAF0AA73EEBDC033F4CF492BF77754ABF3F2854BFC3DCB0BE2A2D93BD85CD6C3F573CF83E265E1D3ECC90213F29A231BE8DAAE53E7EBC1ABF",
      torch_tensor_4_torch.float32_7: "0x04000000A22EA03F98834FBE1DDD173FCB14BC3E",
      torch_tensor_4_torch.float32_6: "0x04000000704EADBE1EFC25BF73EE1DBF858630BF",
      torch_tensor_4_torch.float32_5: "0x040000000000803F0000803F0000803F0000803F",
      torch_tensor_4_torch.float32_4: "0x0400000000000000000000000000000000000000",
      torch_tensor_4_4_3_3_torch.float32: "0x04000000B3C583BE3481A83EF8D40B3F2D29B4BE3FE3093FD44B283FF63C8FBDDDCFBC3EB7758B3EA08905BE181ADABDC0646C3FBF0EDA3EB4F105BF7AC8283E8292173E77B86EBF97D101BF5918AF3DCF6126BE78E8DBBDCA445DBDA31BD13E03ECBA3E6AEE2B3F668224BF6FCA01BFF178B03E44F431BF8F108F3D93CAB13E4813E83D2D6EEE3DAD75E4BD0849213FAF16B13E4FA479BCFE26A53EE2FD81BD99A3C33EA3A6D8BE0FE646BD4BC4923EA1E1C8BEA174943EB9C3213E6D460D3C206711BF4875743E6A125ABE7E0C24BF19A0073F884FC23ECDAB07BFDDA7E63E71B58C3EE5EB6ABE23FBED3E667795BE8D1E74BE3726BEBEFB57F13D7A92D83EB510103FA03AF1BE481FA53EE6C5083F25680A3FAFA6D8BCEC85A83C0F659EBE8BE107BE0259873D794836BE48A317BF66D9953ECB3168BD7AA40D3F5343D1BEC529B1BD93CFA1BDDBF558BDC8E02C3FE2E428BF1A81023F356982BEB7F149BEF1448BBDC3F10EBF3A22763F1071E4BE527519BFC416BEBEBBC381BEE0CD5E3F9A8951BCD393AEBE376694BE39AC1C3FAAFA223C3847F23EB2194EBE0341213DE8D312BE46333C3D4633033FD77F10BFFCE9CABEDCE41A3F4B09523E01B2233F7A27813CCFBD783EE53F63BE186C95BDED09FBBE156C8C3EA1580EBF5B41833EFEC691BFEBAB503EC6428D3EB5DA24BE433282BDE85CCCBD6D26D73DB1B7253F8604173FF2A3563FE51FF33E2E68193E8BCEE83C3DAAFA3E48A2E7BE2876DC3E2B5068BD112B413FDE58143F2899853E326050BEBD53E1BED00B9E3EDF1D0E3F85C7D43C",
      torch_tensor_4_torch.float32_3: "0x040000000E999F3EB0FC243D6A028D3E9D700C3E",
      torch_tensor_4_torch.float32_2: "0x04000000CE574CBEED6856BFB5C3E73E8F06193F",
      torch_tensor_4_torch.float32_1: "0x040000000000803F0000803F0000803F0000803F",
      torch_tensor_4_torch.float32: "0x0400000000000000000000000000000000000000",
      torch_tensor_4_3_7_7_torch.float32: "0x04000000C3AD8ABEF5BF833B3534A63F54101C3E97F07FBF1FE8003FE89C51BEC5DE55BE54EEC83E72B7C73DAD47DC3966BC833E08B6CB3D2F651E3F1010D33E960034BF1E43BABDA87932BD3F2C0D3FE1D792BD32C58C3D41049A3E3098A8BD23DC29BF7D8E923C6433123FC7B2C93E3B9A6ABE3EB289BE5C1A1CBF77D49DBECF24E6BEEFDD603F0FDD92BDD1949C3DF09C03BF5A4AF23E0BDF15BFE771A2BE38811CBF26E302BF41AABBBEA11C3A3F9D804ABFCF2AA73C432C613D0D27ADBEA378B5BE79CEC93D056D633E7A826E3EDB80AFBD1A2C53BF2393AABE2E260FBD3B23623D3BC2493D77CEEF3E4B99443E58A99CBDEBD2ED3BEBE7B43EC2F050BDCCB4C83E2FD29B3EB247183F35BD44BE43F6CEBE38CA4DBD7754F9BD5ABADFBE8F20273F3E51463E8DBF143ED35B863EDDAB72BE50BA52BE2D396FBEEBF5173E858C593E0E08A8BE5042D9BEB017E83EC84A00BFDBF2093C3CF19BBD06CE183FA3DE5EBE825ED23E8B6357BD9DAC753E34880D3DF8ECD4BDB03F01BE7F05FB3E4BC2A6BE576644BE3BA1EFBEBC18ACBE79A8903E703F68BEF265E9BE6DCFD73E951A563E9BAF35BFC7C716BF30D18DBDC53069BE1811D33D5787D93EE5FC263F0FEF0BBECB5E7E3E7A58643F0DD9723E65AB13BD07FC033FFFBA9B3DC57994BD9FF0883E3DF2203FDAEB20BE2B4C2FBE0A0CDA3EA94F383ED5798C3C23DC7C3C732C403E7348103E7793F7BE2AFF75BEEC9694BE2FA2D4BE5865EABE08ABB13E93FD0F3B93357BBE65B7B43E85DF783EDF60E63D83E6243D48D5623F398116BF7B6006BF33D0EE3E2A6DDD3C946909BE7DE1713E3D7FDC3EF3DD063FA79E32BFFAD0523D48D5963FADE3A0BD3EA6863DDAC2423E2882533EE248D1BDAA9DB93D750EFEBDF857603D737DE7BEF2C9CABEDE9ABD3CE0A3773ED62F3ABE322650BBCA6F643DA5D30ABE5E92B6BBBDB7CF3E72D841BECD90FDBED57BE83CEDEB8EBDD7C0F33E8B750FBEA02AE73D4C77053D4F8F05BF3C35073E07C1CBBE477F2ABE4585E8BDDFA6B8BD9A27FABEBD1D923E0F68E23E474AC43EEB01033EBBB13D3EDA36D0BE3055BD3E87AC0CBFDD83303F0D2255BDFBCFCBBEDCC2C4BE83CDA23E67BA0ABD2723A3BEB7AEBD3E8FFD9C3DA00807BD8377CC3E273FD7BDF9A2A93EAF96F33EB233D4BE4BFE87BF883F233C5C9C19BFF6F20B3FD7A110BE7A712E3FAFC7123E9D5F943ED57F58BF434785BD55DACD3ECBF46BBE888A403E0874793F5BF78A3E658704BF53615DBEB741DBBEB7C9BFBD1CA3BB3E705F8DBD67A65D3F13922A3FBAEEACB9D4C2ACBCD906163FDDF0313E50FCC4BE042BC63E2A78E2BD938F653E5C73BB3EC8E479BE589B5BBF170558BD2762A2BE8AAF103EB992103EE56AAEBD08B5DDBEEF7C5DBECD741F3EBA68E83EB64ACCBE08B93CBF5977C43ED259EA3DD3A3683E4DDE94BD8730E83E1574DF3EDCEE423ECADFA63DAB4F873D392BA53ED3B30E3F236C80BE730A44BF8BD3633FF5F1AD3EA83D5CBFD5D672BECE88C63E100CD33DFEE647BEA53BF43E6304A6BCA4FF29BF8F3A083EA8B43BBFD148AB3EAA4DE53E56BB0C3E870D8CBEA50F81BE4A54373ECF80A63EFFEB223F30F57BBD1A9E523E2F9515BF77EC1BBF7B79BF3EEB624C3E93302FBF648D073EDF6DC73E186C023F2BB01ABFFABFD03E0C0DA83E19168FBD9C8C2C3FCF22FA3E2786C43EC38874BFE84F73BFC2D9EEBE73F7F53C51F406BE0451283D2B20493F12B3CFBDA540573F9832673DB2C47C3FC8688F3FC734773E7EDC91BDDA3F64BD31BC1CBE8393423E8DCE6D3E502686BED0BBCB3D3AC4723DCF406BBF84D1A03E2F455ABDD3EE1B3DEC15493EF549B1BE6A5F133F923C593EF0BC1CBF917308BE68D587BEE14C2CBD177EA73E55FF1B3E2F120ABEE34AAE3E22A1773EFF39A3BE6D2AEEBEA336633F1DDFDBBE5FE76BBE5B5E0F3F12A50CBF7512D3BD8FB2B1BE0FDD2D3FDBB07A3EC721223FEF8E203E3385EA3C0BA2C93D1B47163F03D4F73EAAC6FE3ED93B25BE3A44603DD0AF97BC55E808BFB1F2383E3F0835BD8B42023FEFFD21BF8521FD3C0B1C0EBE4B58B4BDB595ECBDDF6DAFBB5585333DDB898F3CB7F62B3E3D1229BF46A9173E032504BF9E098C3EF0BCE33D36BA17BF676DA7BE7AD7693E90C8893E9A7009BF4E12BC3E38E1343D71EF40BF398C933E1FBE953EE979BEBE5335EB3E9ABEAB3EAD378CBC08D99A3EA5AEE23E8DC0553F60B2F53E659935BF0FCF99BCA5288ABF451DDABE2A767FBCE32B4C3E0036DB3C978FDBBEC47C043E2778D9BDA7623D3E8B9008BB05CC243EEA9316BEE8057CBEFC6D3ABF269C96BFEF442EBF3ACF6D3E07789CBE1FB6363E8DC9543E8B5D8A3E9BB8E23E277E1A3F4DC8553F24FE863C6AF767BE9B607DBEEB5875BECA68DB3E283974BFD310C33E3F4CE4BEFF2CD03D32B488BEBF32E53D5CD213BE4BB96A3D7A060FBF730A04BE4E691DBECCC3A33CBFF552BEE0FA95BE4F26D2BDEEC597BED807EA3EDC1C8EBE20BC6BBD3F58A53D508867BE6576A1BEBCE793BD44811E3DE379D6BED3532ABFDBAAC1BE057041BF32705DBE2BAA00BFFD8FDA3E9F6017BFEEA399BE8056363FA5AED9BB4DF9F3BE750F6BBFA0C1053F484405BD1D48653F7731C03EBD69373F4F3DFE3E0C95463E0595B83EC21CF5BE7AD28A3E541D023F6B475D3E78DA92BE8FCE5EBFC0B2DD3E57221D3F42CDC33ECB4F953E98C402BE7D73F0BE71E5233F4E6C06BED00BE3BD83D0343EC5DBD53DE0A152BDE9E78DBDC9C908BEECDE8F3E1371503F22D0FEBE6BA9553E436E273FF17C363F4E2C913EA2A91B3E2CDFAFBEE51B0CBFD471443FFA0ACD3E5309383E6A5597BEEAF7B2BEF1471CBE7C668C3E842A33BEB51040BE63DDD43EEB70873EF38B4C3EB3F635BE90917F3E8BF4DABD181F3DBF97623EBD7FE932BF38FDE33E0AD05A3EA74C9D3D390521BE3AF7293E5A4889BF6FA431BFABC573BD4A16153F6B317E3C5300B8BD2FE6EA3DC8BD8D3D040A35BFDD590DBF64892A3F9F4C3DBF0A0716BEB45F423F0BBBBFBCCB3160BDC47901BDA453BABCF51C6BBECA2D22BFBDD16BBE3FFC3E3DE3A106BFC327143E456B003E33B0B8BE0F9E853D0167AFBE471D01BFA32FC8BE03BFC03D3B1B02BE5FA2583E7AD614BA9380BC3D3308A23E776AAFBDE77AA4BC96EA263ED34E12BE202FC1BE489366BE6AD813BF42B75ABEB5C8FEBC810D4BBFE98D893E73BE8D3ECC9C243D37AC0D3ECF27DD3E664DB53CAFD4CA3EF14C803ED27B07BFF25F0D3E8B6B963E2C38343E12D4993EE77A483E"
    }
  }
#-}
