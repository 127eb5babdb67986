// A log-sum-exp of a product, in which the first row is wholly masked.
// INPUT: [normal((70, 24), f16), normal((150, 24), f16)]
// RESULT-NEAR 1e-5: logaddexp.reduce(where(tri(70, 150, -1), f64(x0) @ f64(x1).T, -inf), 1)
!matrix = tensor<70x?xf32>
!column = tensor<70xf32>
#all = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @log_sum_exp(%q: tensor<70x24xf16>, %k: tensor<?x24xf16>) -> !column {
  %c0 = arith.constant 0 : index
  %none = arith.constant 0.0 : f32
  %hidden = arith.constant 0xFF800000 : f32
  %zero = arith.constant dense<0.0> : !column
  %lowest = arith.constant dense<0xFF800000> : !column
  %infinity = arith.constant dense<0x7F800000> : !column
  %length = tensor.dim %k, %c0 : tensor<?x24xf16>
  %start = tensor.splat %none[%length] : !matrix
  %scores = linalg.matmul indexing_maps = [
      affine_map<(i, j, d) -> (i, d)>, affine_map<(i, j, d) -> (j, d)>, affine_map<(i, j, d) -> (i, j)>]
      ins(%q, %k : tensor<70x24xf16>, tensor<?x24xf16>) outs(%start : !matrix) -> !matrix
  %rows = linalg.generic {indexing_maps = [#all], iterator_types = ["parallel", "parallel"]} outs(%scores : !matrix) {
  ^bb0(%score: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %earlier = arith.cmpi slt, %j, %i : index
    %x = arith.select %earlier, %score, %hidden : f32
    linalg.yield %x : f32
  } -> !matrix
  %most = linalg.reduce { arith.maximumf } ins(%rows : !matrix) outs(%lowest : !column) dimensions = [1]
  %size = math.absf %most : !column
  %finite = arith.cmpf one, %size, %infinity : !column
  %shift = arith.select %finite, %most, %zero : tensor<70xi1>, !column
  %total = linalg.generic {indexing_maps = [#all, #row, #row], iterator_types = ["parallel", "reduction"]}
      ins(%rows, %shift : !matrix, !column) outs(%zero : !column) {
  ^bb0(%x: f32, %m: f32, %sum: f32):
    %below = arith.subf %x, %m : f32
    %term = math.exp %below : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> !column
  %log = math.log %total : !column
  %result = arith.addf %log, %shift : !column
  return %result : !column
}

// -----

// Whole blocks of a row are hidden before any score shows, and all of the first row is.
// INPUT: [rint(normal((40, 16), f32)), rint(normal((200, 16), f32)), normal((200, 16), f32)]
// INPUT: f32(where(arange(200) >= 200 - 5 * arange(40)[:, None], -60000, -inf))
// RESULT-NEAR 1e-5: (lambda w: w / w.sum(1, keepdims=True))(exp(f64(x0) @ x1.T + x3 + 60000)) @ x2
!scores = tensor<40x200xf32>
func.func @hidden(%q: tensor<40x16xf32>, %k: tensor<200x16xf32>, %v: tensor<200x16xf32>, %bias: !scores) -> tensor<40x16xf32> {
  %none = arith.constant dense<0.0> : !scores
  %products = linalg.matmul indexing_maps = [
      affine_map<(i, j, d) -> (i, d)>, affine_map<(i, j, d) -> (j, d)>, affine_map<(i, j, d) -> (i, j)>]
      ins(%q, %k : tensor<40x16xf32>, tensor<200x16xf32>) outs(%none : !scores) -> !scores
  %scores = arith.addf %products, %bias : !scores
  %weights = linalg.softmax dimension(1) ins(%scores : !scores) outs(%none : !scores) -> !scores
  %zero = arith.constant dense<0.0> : tensor<40x16xf32>
  %0 = linalg.matmul ins(%weights, %v : !scores, tensor<200x16xf32>) outs(%zero : tensor<40x16xf32>) -> tensor<40x16xf32>
  return %0 : tensor<40x16xf32>
}
