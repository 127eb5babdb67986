// In each program axis 0 counts the rows, and axis 1 is that of the first reduce.

// The first blocks of a row may hold only -inf. A row with nothing else is NaN.
// INPUT: f32([[-inf] * 1024 + [-60000] * 2, [-inf] * 1026, arange(1026) * 200, [3] * 1025 + [inf], [nan] + [0] * 1025])
// RESULT: f32([[0] * 1024 + [0.5] * 2, [nan] * 1026, [0] * 1025 + [1], [nan] * 1026, [nan] * 1026])
func.func @hard_softmax(%x: tensor<5x1026xf32>) -> tensor<5x1026xf32> {
  %0 = linalg.softmax dimension(1) ins(%x : tensor<5x1026xf32>) outs(%x : tensor<5x1026xf32>) -> tensor<5x1026xf32>
  return %0 : tensor<5x1026xf32>
}

// -----

// INPUT: normal((4, 77), f32) * 20
// RESULT-NEAR 1e-6: references.softmax(f64(x0))
func.func @softmax(%x: tensor<4x?xf32>) -> tensor<4x?xf32> {
  %0 = linalg.softmax dimension(1) ins(%x : tensor<4x?xf32>) outs(%x : tensor<4x?xf32>) -> tensor<4x?xf32>
  return %0 : tensor<4x?xf32>
}

// -----

// An infinite maximum counts as 0.
// INPUT: f32([normal(50, f32) * 99, [-inf] * 50, [-inf] * 49 + [7], [99] * 20 + [inf] + [1] * 29, [1] * 49 + [nan]])
// RESULT-NEAR 1e-6: logaddexp.reduce(f64(x0), 1)
!matrix = tensor<5x50xf32>
!column = tensor<5xf32>
#all = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @log_sum_exp(%rows: !matrix) -> !column {
  %zero = arith.constant dense<0.0> : !column
  %lowest = arith.constant dense<0xFF800000> : !column
  %infinity = arith.constant dense<0x7F800000> : !column
  %most = linalg.reduce { arith.maximumf } ins(%rows : !matrix) outs(%lowest : !column) dimensions = [1]
  %size = math.absf %most : !column
  %endless = arith.cmpf oeq, %size, %infinity : !column
  %shift = arith.select %endless, %zero, %most : tensor<5xi1>, !column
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

// The mean of squares less the squared mean would lose every digit of the first rows.
// INPUT: f32([40000 + arange(100) % 4, 2**15 + arange(100) % 5, [1e9] + [0] * 99, [0.1] * 100, [1] * 99 + [inf], arange(100)])
// RESULT-NEAR 2e-6: ((f64(x0) - f64(x0).mean(1, keepdims=True)) ** 2).sum(1)
!matrix = tensor<6x?xf32>
!column = tensor<6xf32>
#all = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @variance(%rows: !matrix) -> !column {
  %zero = arith.constant dense<0.0> : !column
  %c1 = arith.constant 1 : index
  %length = tensor.dim %rows, %c1 : !matrix
  %whole = arith.index_cast %length : index to i64
  %count = arith.sitofp %whole : i64 to f32
  %counts = tensor.splat %count : !column
  %total = linalg.reduce { arith.addf } ins(%rows : !matrix) outs(%zero : !column) dimensions = [1]
  %mean = arith.divf %total, %counts : !column
  %squares = linalg.generic {indexing_maps = [#all, #row, #row], iterator_types = ["parallel", "reduction"]}
      ins(%rows, %mean : !matrix, !column) outs(%zero : !column) {
  ^bb0(%x: f32, %m: f32, %sum: f32):
    %distance = arith.subf %x, %m : f32
    %term = arith.mulf %distance, %distance : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> !column
  return %squares : !column
}

// -----

// The rule holds about a point that is not quite the mean, and from any start.
// INPUT: [normal((3, 45), f32) + 5, f32([1, -2, 3])]
// RESULT-NEAR 1e-6: x1 + (((x1 + f64(x0).sum(1))[:, None] / 64 - x0) ** 2).sum(1)
!matrix = tensor<3x45xf32>
!column = tensor<3xf32>
#all = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @off_center(%rows: !matrix, %start: !column) -> !column {
  %scale = arith.constant dense<0.015625> : !column
  %two = arith.constant 2.0 : f32
  %total = linalg.reduce { arith.addf } ins(%rows : !matrix) outs(%start : !column) dimensions = [1]
  %mean = arith.mulf %total, %scale : !column
  %squares = linalg.generic {indexing_maps = [#all, #row, #row], iterator_types = ["parallel", "reduction"]}
      ins(%rows, %mean : !matrix, !column) outs(%start : !column) {
  ^bb0(%x: f32, %m: f32, %sum: f32):
    %distance = arith.subf %m, %x : f32
    %term = math.powf %distance, %two : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  } -> !column
  return %squares : !column
}
