!matrix = tensor<?x?xf32>
#all = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>

func.func @matmul(%a: !matrix, %b: !matrix, %c: !matrix) -> !matrix {
  %r = linalg.matmul ins(%a, %b : !matrix, !matrix) outs(%c : !matrix) -> !matrix
  return %r : !matrix
}

func.func @row_sum(%x: !matrix, %y: tensor<?xf32>) -> tensor<?xf32> {
  %r = linalg.reduce { arith.addf } ins(%x : !matrix) outs(%y : tensor<?xf32>) dimensions = [1]
  return %r : tensor<?xf32>
}

func.func @softmax(%x: !matrix, %y: !matrix) -> !matrix {
  %r = linalg.softmax dimension(1) ins(%x : !matrix) outs(%y : !matrix) -> !matrix
  return %r : !matrix
}

func.func @transpose(%x: !matrix, %y: !matrix) -> !matrix {
  %r = linalg.transpose ins(%x : !matrix) outs(%y : !matrix) permutation = [1, 0]
  return %r : !matrix
}

func.func @argmax(%x: !matrix) -> tensor<?xindex> {
  %c0 = arith.constant 0 : index
  %lowest = arith.constant 0xFF800000 : f32
  %rows = tensor.dim %x, %c0 : !matrix
  %best = tensor.splat %lowest[%rows] : tensor<?xf32>
  %place = tensor.splat %c0[%rows] : tensor<?xindex>
  %r:2 = linalg.generic {indexing_maps = [#all, #row, #row], iterator_types = ["parallel", "reduction"]}
      ins(%x : !matrix) outs(%best, %place : tensor<?xf32>, tensor<?xindex>) {
  ^bb0(%in: f32, %most: f32, %at: index):
    %j = linalg.index 1 : index
    %wins = arith.cmpf ogt, %in, %most : f32
    %next = arith.select %wins, %in, %most : f32
    %next_at = arith.select %wins, %j, %at : index
    linalg.yield %next, %next_at : f32, index
  } -> (tensor<?xf32>, tensor<?xindex>)
  return %r#1 : tensor<?xindex>
}

func.func @attention(%q: tensor<?x16xf32>, %k: tensor<?x16xf32>, %v: tensor<?x24xf32>) -> tensor<?x24xf32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %lowest = arith.constant 0xFF800000 : f32
  %m = tensor.dim %q, %c0 : tensor<?x16xf32>
  %n = tensor.dim %k, %c0 : tensor<?x16xf32>
  %zeros = tensor.splat %zero[%m, %n] : !matrix
  %scores = linalg.matmul indexing_maps = [
      affine_map<(i, j, d) -> (i, d)>, affine_map<(i, j, d) -> (j, d)>, affine_map<(i, j, d) -> (i, j)>]
      ins(%q, %k : tensor<?x16xf32>, tensor<?x16xf32>) outs(%zeros : !matrix) -> !matrix
  %masked = linalg.generic {indexing_maps = [#all], iterator_types = ["parallel", "parallel"]} outs(%scores : !matrix) {
  ^bb0(%score: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %later = arith.cmpi sgt, %j, %i : index
    %x = arith.select %later, %lowest, %score : f32
    linalg.yield %x : f32
  } -> !matrix
  %weights = linalg.softmax dimension(1) ins(%masked : !matrix) outs(%zeros : !matrix) -> !matrix
  %start = tensor.splat %zero[%m] : tensor<?x24xf32>
  %r = linalg.matmul ins(%weights, %v : !matrix, tensor<?x24xf32>) outs(%start : tensor<?x24xf32>) -> tensor<?x24xf32>
  return %r : tensor<?x24xf32>
}
