// INPUT: load(here / "half.npz")["arr_0"]
// INPUT: load(here / "half.npz")["arr_1"]
// INPUT: load(here / "half.npz")["arr_2"]
// RESULT-NEAR 0.001: load(here / "half.npz")["arr_3"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0, d1) -> (0, d1)>
#map5 = affine_map<(d0, d1) -> (d0, 0)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map9 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  func.func @main(%arg0: tensor<?x?x?x16xf16>, %arg1: tensor<?x?x?x16xf16>, %arg2: tensor<?x?x?x16xf16>) -> tensor<?x?x?x16xf16> {
    %c1_i64 = arith.constant 1 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c16_i64 = arith.constant 16 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %true = arith.constant true
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_2 = arith.constant dense<0xFF800000> : tensor<f32>
    %cst_3 = arith.constant dense<true> : tensor<i1>
    %cst_4 = arith.constant 0xFFF0000000000000 : f64
    %cst_5 = arith.constant 5.000000e-01 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x?x?x16xf16>
    %0 = arith.index_cast %dim : index to i64
    %dim_6 = tensor.dim %arg0, %c2 : tensor<?x?x?x16xf16>
    %1 = arith.index_cast %dim_6 : index to i64
    %dim_7 = tensor.dim %arg1, %c1 : tensor<?x?x?x16xf16>
    %2 = arith.index_cast %dim_7 : index to i64
    %dim_8 = tensor.dim %arg1, %c2 : tensor<?x?x?x16xf16>
    %3 = arith.index_cast %dim_8 : index to i64
    %dim_9 = tensor.dim %arg0, %c1 : tensor<?x?x?x16xf16>
    %4 = tensor.empty(%dim, %dim_9, %dim_6) : tensor<?x?x?x16xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : tensor<?x?x?x16xf16>) outs(%4 : tensor<?x?x?x16xf32>) {
    ^bb0(%in: f16, %out: f32):
      %176 = arith.extf %in : f16 to f32
      linalg.yield %176 : f32
    } -> tensor<?x?x?x16xf32>
    %dim_10 = tensor.dim %arg1, %c0 : tensor<?x?x?x16xf16>
    %6 = tensor.empty(%dim_10, %dim_7, %dim_8) : tensor<?x?x?x16xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg1 : tensor<?x?x?x16xf16>) outs(%6 : tensor<?x?x?x16xf32>) {
    ^bb0(%in: f16, %out: f32):
      %176 = arith.extf %in : f16 to f32
      linalg.yield %176 : f32
    } -> tensor<?x?x?x16xf32>
    %dim_11 = tensor.dim %arg2, %c0 : tensor<?x?x?x16xf16>
    %dim_12 = tensor.dim %arg2, %c1 : tensor<?x?x?x16xf16>
    %dim_13 = tensor.dim %arg2, %c2 : tensor<?x?x?x16xf16>
    %8 = tensor.empty(%dim_11, %dim_12, %dim_13) : tensor<?x?x?x16xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg2 : tensor<?x?x?x16xf16>) outs(%8 : tensor<?x?x?x16xf32>) {
    ^bb0(%in: f16, %out: f32):
      %176 = arith.extf %in : f16 to f32
      linalg.yield %176 : f32
    } -> tensor<?x?x?x16xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%5 : tensor<?x?x?x16xf32>) outs(%4 : tensor<?x?x?x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.mulf %in, %cst_5 : f32
      linalg.yield %176 : f32
    } -> tensor<?x?x?x16xf32>
    %11 = arith.cmpi sge, %1, %c0_i64 : i64
    cf.assert %11, "negative values not allowed in new dimensions"
    %12 = arith.cmpi sge, %3, %c0_i64 : i64
    cf.assert %12, "negative values not allowed in new dimensions"
    %13 = tensor.empty(%dim_6, %dim_8) : tensor<?x?xi1>
    %14 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel"]} ins(%cst_3 : tensor<i1>) outs(%13 : tensor<?x?xi1>) {
    ^bb0(%in: i1, %out: i1):
      linalg.yield %in : i1
    } -> tensor<?x?xi1>
    %15 = tensor.empty(%dim_8) : tensor<?xi64>
    %16 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel"]} outs(%15 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %176 = linalg.index 0 : index
      %177 = arith.index_cast %176 : index to i64
      linalg.yield %177 : i64
    } -> tensor<?xi64>
    %expanded = tensor.expand_shape %16 [[0, 1]] output_shape [1, %dim_8] : tensor<?xi64> into tensor<1x?xi64>
    %17 = tensor.empty(%dim_6) : tensor<?xi64>
    %18 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel"]} outs(%17 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %176 = linalg.index 0 : index
      %177 = arith.index_cast %176 : index to i64
      linalg.yield %177 : i64
    } -> tensor<?xi64>
    %expanded_14 = tensor.expand_shape %18 [[0, 1]] output_shape [%dim_6, 1] : tensor<?xi64> into tensor<?x1xi64>
    %19 = tensor.empty(%dim_6, %dim_8) : tensor<?x?xi64>
    %20 = linalg.generic {indexing_maps = [#map4, #map5, #map2], iterator_types = ["parallel", "parallel"]} ins(%expanded, %expanded_14 : tensor<1x?xi64>, tensor<?x1xi64>) outs(%19 : tensor<?x?xi64>) {
    ^bb0(%in: i64, %in_26: i64, %out: i64):
      %176 = arith.subi %in, %in_26 : i64
      linalg.yield %176 : i64
    } -> tensor<?x?xi64>
    %21 = tensor.empty(%dim_6, %dim_8) : tensor<?x?xi1>
    %22 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%20 : tensor<?x?xi64>) outs(%21 : tensor<?x?xi1>) {
    ^bb0(%in: i64, %out: i1):
      %176 = arith.cmpi sle, %in, %c0_i64 : i64
      linalg.yield %176 : i1
    } -> tensor<?x?xi1>
    cf.assert %true, "mismatched size for broadcast"
    cf.assert %true, "mismatched size for broadcast"
    %23 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%22, %14 : tensor<?x?xi1>, tensor<?x?xi1>) outs(%21 : tensor<?x?xi1>) {
    ^bb0(%in: i1, %in_26: i1, %out: i1):
      %176 = arith.andi %in, %in_26 : i1
      linalg.yield %176 : i1
    } -> tensor<?x?xi1>
    %24 = tensor.empty(%dim_6, %dim_8) : tensor<?x?xf32>
    %25 = linalg.generic {indexing_maps = [#map2, #map1, #map1, #map2], iterator_types = ["parallel", "parallel"]} ins(%23, %cst_1, %cst_2 : tensor<?x?xi1>, tensor<f32>, tensor<f32>) outs(%24 : tensor<?x?xf32>) {
    ^bb0(%in: i1, %in_26: f32, %in_27: f32, %out: f32):
      %176 = arith.select %in, %in_26, %in_27 : f32
      linalg.yield %176 : f32
    } -> tensor<?x?xf32>
    %26 = tensor.empty(%dim_10, %dim_7, %dim_8) : tensor<?x?x16x?xf32>
    %transposed = linalg.transpose ins(%7 : tensor<?x?x?x16xf32>) outs(%26 : tensor<?x?x16x?xf32>) permutation = [0, 1, 3, 2] 
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed : tensor<?x?x16x?xf32>) outs(%26 : tensor<?x?x16x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.mulf %in, %cst_5 : f32
      linalg.yield %176 : f32
    } -> tensor<?x?x16x?xf32>
    %28 = arith.muli %0, %2 : i64
    %29 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %29, "unimplemented: dynamic negative broadcast sizes"
    %30 = arith.cmpi sge, %2, %c0_i64 : i64
    cf.assert %30, "unimplemented: dynamic negative broadcast sizes"
    %31 = arith.cmpi sge, %1, %c0_i64 : i64
    cf.assert %31, "unimplemented: dynamic negative broadcast sizes"
    %32 = tensor.empty(%dim, %dim_7, %dim_6) : tensor<?x?x?x16xf32>
    %33 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%32 : tensor<?x?x?x16xf32>) {
    ^bb0(%out: f32):
      %176 = linalg.index 0 : index
      %177 = linalg.index 1 : index
      %178 = linalg.index 2 : index
      %179 = linalg.index 3 : index
      %180 = arith.cmpi eq, %dim, %c1 : index
      %181 = arith.select %180, %c0, %176 : index
      %182 = arith.cmpi eq, %dim_9, %c1 : index
      %183 = arith.select %182, %c0, %177 : index
      %184 = arith.cmpi eq, %dim_6, %c1 : index
      %185 = arith.select %184, %c0, %178 : index
      %extracted = tensor.extract %10[%181, %183, %185, %179] : tensor<?x?x?x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x?x?x16xf32>
    %34 = arith.cmpi slt, %28, %c0_i64 : i64
    %35 = arith.select %34, %c1_i64, %28 : i64
    %36 = arith.extui %34 : i1 to i64
    %37 = arith.muli %35, %1 : i64
    %38 = arith.addi %36, %c1_i64 : i64
    %39 = arith.cmpi slt, %1, %c0_i64 : i64
    %40 = arith.select %39, %35, %37 : i64
    %41 = arith.select %39, %38, %36 : i64
    %42 = arith.muli %40, %c16_i64 : i64
    %43 = arith.cmpi sle, %41, %c1_i64 : i64
    cf.assert %43, "must have at most one inferred (negative) dimension"
    %44 = arith.muli %28, %1 : i64
    %45 = arith.muli %44, %c16_i64 : i64
    %46 = arith.divsi %45, %42 : i64
    %47 = arith.select %34, %46, %28 : i64
    %48 = arith.select %39, %46, %1 : i64
    %from_elements = tensor.from_elements %47, %48, %c16_i64 : tensor<3xi64>
    %reshape = tensor.reshape %33(%from_elements) : (tensor<?x?x?x16xf32>, tensor<3xi64>) -> tensor<?x?x16xf32>
    cf.assert %29, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %30, "unimplemented: dynamic negative broadcast sizes"
    %49 = arith.cmpi sge, %3, %c0_i64 : i64
    cf.assert %49, "unimplemented: dynamic negative broadcast sizes"
    %50 = tensor.empty(%dim, %dim_7, %dim_8) : tensor<?x?x16x?xf32>
    %51 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%50 : tensor<?x?x16x?xf32>) {
    ^bb0(%out: f32):
      %176 = linalg.index 0 : index
      %177 = linalg.index 1 : index
      %178 = linalg.index 2 : index
      %179 = linalg.index 3 : index
      %180 = arith.cmpi eq, %dim_10, %c1 : index
      %181 = arith.select %180, %c0, %176 : index
      %182 = arith.cmpi eq, %dim_7, %c1 : index
      %183 = arith.select %182, %c0, %177 : index
      %184 = arith.cmpi eq, %dim_8, %c1 : index
      %185 = arith.select %184, %c0, %179 : index
      %extracted = tensor.extract %27[%181, %183, %178, %185] : tensor<?x?x16x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x?x16x?xf32>
    %52 = arith.muli %35, %c16_i64 : i64
    %53 = arith.muli %52, %3 : i64
    %54 = arith.cmpi slt, %3, %c0_i64 : i64
    %55 = arith.select %54, %52, %53 : i64
    %56 = arith.select %54, %38, %36 : i64
    %57 = arith.cmpi sle, %56, %c1_i64 : i64
    cf.assert %57, "must have at most one inferred (negative) dimension"
    %58 = arith.muli %28, %c16_i64 : i64
    %59 = arith.muli %58, %3 : i64
    %60 = arith.divsi %59, %55 : i64
    %61 = arith.select %34, %60, %28 : i64
    %62 = arith.select %54, %60, %3 : i64
    %from_elements_15 = tensor.from_elements %61, %c16_i64, %62 : tensor<3xi64>
    %reshape_16 = tensor.reshape %51(%from_elements_15) : (tensor<?x?x16x?xf32>, tensor<3xi64>) -> tensor<?x16x?xf32>
    %63 = arith.index_cast %47 : i64 to index
    %64 = arith.index_cast %48 : i64 to index
    %65 = arith.index_cast %62 : i64 to index
    %66 = arith.cmpi eq, %47, %61 : i64
    cf.assert %66, "mismatching contracting dimension"
    %67 = tensor.empty(%63, %64, %65) : tensor<?x?x?xf32>
    %68 = linalg.fill ins(%cst : f32) outs(%67 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %69 = linalg.batch_matmul ins(%reshape, %reshape_16 : tensor<?x?x16xf32>, tensor<?x16x?xf32>) outs(%68 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %70 = arith.cmpi slt, %0, %c0_i64 : i64
    %71 = arith.select %70, %c1_i64, %0 : i64
    %72 = arith.extui %70 : i1 to i64
    %73 = arith.muli %71, %2 : i64
    %74 = arith.addi %72, %c1_i64 : i64
    %75 = arith.cmpi slt, %2, %c0_i64 : i64
    %76 = arith.select %75, %71, %73 : i64
    %77 = arith.select %75, %74, %72 : i64
    %78 = arith.muli %76, %1 : i64
    %79 = arith.addi %77, %c1_i64 : i64
    %80 = arith.select %39, %76, %78 : i64
    %81 = arith.select %39, %79, %77 : i64
    %82 = arith.muli %80, %3 : i64
    %83 = arith.addi %81, %c1_i64 : i64
    %84 = arith.select %54, %80, %82 : i64
    %85 = arith.select %54, %83, %81 : i64
    %86 = arith.cmpi sle, %85, %c1_i64 : i64
    cf.assert %86, "must have at most one inferred (negative) dimension"
    %87 = arith.muli %47, %48 : i64
    %88 = arith.muli %87, %62 : i64
    %89 = arith.divsi %88, %84 : i64
    %90 = arith.select %70, %89, %0 : i64
    %91 = arith.select %75, %89, %2 : i64
    %92 = arith.select %39, %89, %1 : i64
    %93 = arith.select %54, %89, %3 : i64
    %from_elements_17 = tensor.from_elements %90, %91, %92, %93 : tensor<4xi64>
    %reshape_18 = tensor.reshape %69(%from_elements_17) : (tensor<?x?x?xf32>, tensor<4xi64>) -> tensor<?x?x?x?xf32>
    %94 = arith.index_cast %90 : i64 to index
    %95 = arith.index_cast %91 : i64 to index
    %96 = arith.index_cast %92 : i64 to index
    %97 = arith.index_cast %93 : i64 to index
    %98 = arith.cmpi eq, %96, %dim_6 : index
    cf.assert %98, "mismatched size for broadcast"
    %99 = arith.cmpi eq, %97, %dim_8 : index
    cf.assert %99, "mismatched size for broadcast"
    %100 = tensor.empty(%94, %95, %96, %97) : tensor<?x?x?x?xf32>
    %101 = linalg.generic {indexing_maps = [#map, #map6, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_18, %25 : tensor<?x?x?x?xf32>, tensor<?x?xf32>) outs(%100 : tensor<?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %176 = arith.addf %in, %in_26 : f32
      linalg.yield %176 : f32
    } -> tensor<?x?x?x?xf32>
    %102 = tensor.empty(%94, %95, %96) : tensor<?x?x?xi64>
    %103 = linalg.fill ins(%c0_i64 : i64) outs(%102 : tensor<?x?x?xi64>) -> tensor<?x?x?xi64>
    %104 = tensor.empty(%94, %95, %96) : tensor<?x?x?xf32>
    %105 = linalg.fill ins(%cst_0 : f32) outs(%104 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %106:2 = linalg.generic {indexing_maps = [#map, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%101 : tensor<?x?x?x?xf32>) outs(%105, %103 : tensor<?x?x?xf32>, tensor<?x?x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_26: i64):
      %176 = linalg.index 3 : index
      %177 = arith.index_cast %176 : index to i64
      %178 = arith.maximumf %in, %out : f32
      %179 = arith.cmpf ogt, %in, %out : f32
      %180 = arith.select %179, %177, %out_26 : i64
      linalg.yield %178, %180 : f32, i64
    } -> (tensor<?x?x?xf32>, tensor<?x?x?xi64>)
    %expanded_19 = tensor.expand_shape %106#0 [[0], [1], [2, 3]] output_shape [%94, %95, %96, 1] : tensor<?x?x?xf32> into tensor<?x?x?x1xf32>
    %107 = linalg.generic {indexing_maps = [#map, #map8, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%101, %expanded_19 : tensor<?x?x?x?xf32>, tensor<?x?x?x1xf32>) outs(%100 : tensor<?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %176 = arith.subf %in, %in_26 : f32
      linalg.yield %176 : f32
    } -> tensor<?x?x?x?xf32>
    %108 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%107 : tensor<?x?x?x?xf32>) outs(%100 : tensor<?x?x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = math.exp %in : f32
      linalg.yield %176 : f32
    } -> tensor<?x?x?x?xf32>
    %109 = tensor.empty(%94, %95, %96) : tensor<?x?x?x1xf32>
    %110 = linalg.fill ins(%cst : f32) outs(%109 : tensor<?x?x?x1xf32>) -> tensor<?x?x?x1xf32>
    %111 = linalg.generic {indexing_maps = [#map, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%108 : tensor<?x?x?x?xf32>) outs(%110 : tensor<?x?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.addf %in, %out : f32
      linalg.yield %176 : f32
    } -> tensor<?x?x?x1xf32>
    %112 = linalg.generic {indexing_maps = [#map, #map8, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%108, %111 : tensor<?x?x?x?xf32>, tensor<?x?x?x1xf32>) outs(%100 : tensor<?x?x?x?xf32>) {
    ^bb0(%in: f32, %in_26: f32, %out: f32):
      %176 = arith.divf %in, %in_26 : f32
      linalg.yield %176 : f32
    } -> tensor<?x?x?x?xf32>
    %113 = tensor.empty(%94, %95, %96, %97) : tensor<?x?x?x?xi1>
    %114 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%101 : tensor<?x?x?x?xf32>) outs(%113 : tensor<?x?x?x?xi1>) {
    ^bb0(%in: f32, %out: i1):
      %176 = arith.extf %in : f32 to f64
      %177 = arith.cmpf oeq, %176, %cst_4 : f64
      linalg.yield %177 : i1
    } -> tensor<?x?x?x?xi1>
    %115 = tensor.empty(%94, %95, %96) : tensor<?x?x?x1xi1>
    %116 = linalg.fill ins(%true : i1) outs(%115 : tensor<?x?x?x1xi1>) -> tensor<?x?x?x1xi1>
    %117 = linalg.generic {indexing_maps = [#map, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%114 : tensor<?x?x?x?xi1>) outs(%116 : tensor<?x?x?x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %176 = arith.andi %in, %out : i1
      linalg.yield %176 : i1
    } -> tensor<?x?x?x1xi1>
    %118 = arith.cmpi sge, %90, %c0_i64 : i64
    cf.assert %118, "negative values not allowed in new dimensions"
    %119 = arith.index_cast %90 : i64 to index
    %120 = arith.cmpi sge, %91, %c0_i64 : i64
    cf.assert %120, "negative values not allowed in new dimensions"
    %121 = arith.index_cast %91 : i64 to index
    %122 = arith.cmpi sge, %92, %c0_i64 : i64
    cf.assert %122, "negative values not allowed in new dimensions"
    %123 = arith.index_cast %92 : i64 to index
    %124 = arith.cmpi sge, %93, %c0_i64 : i64
    cf.assert %124, "negative values not allowed in new dimensions"
    %125 = arith.index_cast %93 : i64 to index
    %126 = tensor.empty(%119, %121, %123, %125) : tensor<?x?x?x?xf32>
    %127 = linalg.generic {indexing_maps = [#map9, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_1 : tensor<f32>) outs(%126 : tensor<?x?x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x?x?x?xf32>
    %128 = arith.cmpi eq, %94, %119 : index
    cf.assert %128, "mismatched size for broadcast"
    %129 = arith.cmpi eq, %95, %121 : index
    cf.assert %129, "mismatched size for broadcast"
    %130 = arith.cmpi eq, %96, %123 : index
    cf.assert %130, "mismatched size for broadcast"
    %131 = arith.cmpi eq, %125, %97 : index
    cf.assert %131, "mismatched size for broadcast"
    %132 = tensor.empty(%94, %95, %96, %125) : tensor<?x?x?x?xf32>
    %133 = linalg.generic {indexing_maps = [#map8, #map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%117, %127, %112 : tensor<?x?x?x1xi1>, tensor<?x?x?x?xf32>, tensor<?x?x?x?xf32>) outs(%132 : tensor<?x?x?x?xf32>) {
    ^bb0(%in: i1, %in_26: f32, %in_27: f32, %out: f32):
      %176 = arith.select %in, %in_26, %in_27 : f32
      linalg.yield %176 : f32
    } -> tensor<?x?x?x?xf32>
    cf.assert %29, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %30, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %31, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %49, "unimplemented: dynamic negative broadcast sizes"
    %134 = tensor.empty(%dim, %dim_7, %dim_6, %dim_8) : tensor<?x?x?x?xf32>
    %135 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%134 : tensor<?x?x?x?xf32>) {
    ^bb0(%out: f32):
      %176 = linalg.index 0 : index
      %177 = linalg.index 1 : index
      %178 = linalg.index 2 : index
      %179 = linalg.index 3 : index
      %180 = arith.cmpi eq, %94, %c1 : index
      %181 = arith.select %180, %c0, %176 : index
      %182 = arith.cmpi eq, %95, %c1 : index
      %183 = arith.select %182, %c0, %177 : index
      %184 = arith.cmpi eq, %96, %c1 : index
      %185 = arith.select %184, %c0, %178 : index
      %186 = arith.cmpi eq, %125, %c1 : index
      %187 = arith.select %186, %c0, %179 : index
      %extracted = tensor.extract %133[%181, %183, %185, %187] : tensor<?x?x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x?x?x?xf32>
    %136 = arith.muli %40, %3 : i64
    %137 = arith.addi %41, %c1_i64 : i64
    %138 = arith.select %54, %40, %136 : i64
    %139 = arith.select %54, %137, %41 : i64
    %140 = arith.cmpi sle, %139, %c1_i64 : i64
    cf.assert %140, "must have at most one inferred (negative) dimension"
    %141 = arith.muli %44, %3 : i64
    %142 = arith.divsi %141, %138 : i64
    %143 = arith.select %34, %142, %28 : i64
    %144 = arith.select %39, %142, %1 : i64
    %145 = arith.select %54, %142, %3 : i64
    %from_elements_20 = tensor.from_elements %143, %144, %145 : tensor<3xi64>
    %reshape_21 = tensor.reshape %135(%from_elements_20) : (tensor<?x?x?x?xf32>, tensor<3xi64>) -> tensor<?x?x?xf32>
    cf.assert %29, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %30, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %49, "unimplemented: dynamic negative broadcast sizes"
    %146 = tensor.empty(%dim, %dim_7, %dim_8) : tensor<?x?x?x16xf32>
    %147 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%146 : tensor<?x?x?x16xf32>) {
    ^bb0(%out: f32):
      %176 = linalg.index 0 : index
      %177 = linalg.index 1 : index
      %178 = linalg.index 2 : index
      %179 = linalg.index 3 : index
      %180 = arith.cmpi eq, %dim_11, %c1 : index
      %181 = arith.select %180, %c0, %176 : index
      %182 = arith.cmpi eq, %dim_12, %c1 : index
      %183 = arith.select %182, %c0, %177 : index
      %184 = arith.cmpi eq, %dim_13, %c1 : index
      %185 = arith.select %184, %c0, %178 : index
      %extracted = tensor.extract %9[%181, %183, %185, %179] : tensor<?x?x?x16xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x?x?x16xf32>
    %148 = arith.muli %35, %3 : i64
    %149 = arith.select %54, %35, %148 : i64
    %150 = arith.muli %149, %c16_i64 : i64
    cf.assert %57, "must have at most one inferred (negative) dimension"
    %151 = arith.muli %28, %3 : i64
    %152 = arith.muli %151, %c16_i64 : i64
    %153 = arith.divsi %152, %150 : i64
    %154 = arith.select %34, %153, %28 : i64
    %155 = arith.select %54, %153, %3 : i64
    %from_elements_22 = tensor.from_elements %154, %155, %c16_i64 : tensor<3xi64>
    %reshape_23 = tensor.reshape %147(%from_elements_22) : (tensor<?x?x?x16xf32>, tensor<3xi64>) -> tensor<?x?x16xf32>
    %156 = arith.index_cast %143 : i64 to index
    %157 = arith.index_cast %144 : i64 to index
    %158 = arith.cmpi eq, %143, %154 : i64
    cf.assert %158, "mismatching contracting dimension"
    %159 = arith.cmpi eq, %145, %155 : i64
    cf.assert %159, "mismatching contracting dimension"
    %160 = tensor.empty(%156, %157) : tensor<?x?x16xf32>
    %161 = linalg.fill ins(%cst : f32) outs(%160 : tensor<?x?x16xf32>) -> tensor<?x?x16xf32>
    %162 = linalg.batch_matmul ins(%reshape_21, %reshape_23 : tensor<?x?x?xf32>, tensor<?x?x16xf32>) outs(%161 : tensor<?x?x16xf32>) -> tensor<?x?x16xf32>
    %163 = arith.muli %80, %c16_i64 : i64
    %164 = arith.cmpi sle, %81, %c1_i64 : i64
    cf.assert %164, "must have at most one inferred (negative) dimension"
    %165 = arith.muli %143, %144 : i64
    %166 = arith.muli %165, %c16_i64 : i64
    %167 = arith.divsi %166, %163 : i64
    %168 = arith.select %70, %167, %0 : i64
    %169 = arith.select %75, %167, %2 : i64
    %170 = arith.select %39, %167, %1 : i64
    %from_elements_24 = tensor.from_elements %168, %169, %170, %c16_i64 : tensor<4xi64>
    %reshape_25 = tensor.reshape %162(%from_elements_24) : (tensor<?x?x16xf32>, tensor<4xi64>) -> tensor<?x?x?x16xf32>
    %171 = arith.index_cast %168 : i64 to index
    %172 = arith.index_cast %169 : i64 to index
    %173 = arith.index_cast %170 : i64 to index
    %174 = tensor.empty(%171, %172, %173) : tensor<?x?x?x16xf16>
    %175 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_25 : tensor<?x?x?x16xf32>) outs(%174 : tensor<?x?x?x16xf16>) {
    ^bb0(%in: f32, %out: f16):
      %176 = arith.truncf %in : f32 to f16
      linalg.yield %176 : f16
    } -> tensor<?x?x?x16xf16>
    return %175 : tensor<?x?x?x16xf16>
  }
}
