// A size from a scalar argument.
// INPUT: i64(5)
// RESULT: i64(arange(5) * 5)
func.func @iota(%n: index) -> tensor<?xindex> {
  %r = tensor.generate %n {
  ^bb0(%i: index):
    %x = arith.muli %i, %n : index
    tensor.yield %x : index
  } : tensor<?xindex>
  return %r : tensor<?xindex>
}

// -----

// A size from a tensor's contents, which the host waits for.
// INPUT: f32(arange(20))
// INPUT: i32([3, 0, 4, 2])
// RESULT: x0[:9] * 2
func.func @prefix(%x: tensor<?xf32>, %counts: tensor<?xi32>) -> tensor<?xf32> {
  %zero = arith.constant dense<0> : tensor<i32>
  %sum = linalg.reduce { arith.addi } ins(%counts : tensor<?xi32>) outs(%zero : tensor<i32>) dimensions = [0]
  %count = tensor.extract %sum[] : tensor<i32>
  %n = arith.index_cast %count : i32 to index
  %head = tensor.extract_slice %x[0] [%n] [1] : tensor<?xf32> to tensor<?xf32>
  %r = arith.addf %head, %head : tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// A shape from a tensor's contents.
// INPUT: f32(arange(12))
// INPUT: i64([3, 4])
// RESULT: x0.reshape(3, 4)
func.func @reshape(%x: tensor<?xf32>, %shape: tensor<2xi64>) -> tensor<?x?xf32> {
  %r = tensor.reshape %x(%shape) : (tensor<?xf32>, tensor<2xi64>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// -----

// An exporter's broadcast, of one row and then of a size that is equal.
// INPUT: f32([[1, 2, 3]])
// INPUT: f32(ones((4, 3)))
// RESULT: x0 * x1
func.func @broadcast(%x: tensor<?x?xf32>, %like: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = tensor.dim %x, %c0 : tensor<?x?xf32>
  %columns = tensor.dim %x, %c1 : tensor<?x?xf32>
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      outs(%like : tensor<?x?xf32>) {
  ^bb0(%out: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %one_row = arith.cmpi eq, %rows, %c1 : index
    %one_column = arith.cmpi eq, %columns, %c1 : index
    %row = arith.select %one_row, %c0, %i : index
    %column = arith.select %one_column, %c0, %j : index
    %y = tensor.extract %x[%row, %column] : tensor<?x?xf32>
    linalg.yield %y : f32
  } -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// -----

// All padding, around nothing.
// INPUT: f32(zeros((0, 300)))
// RESULT: f32(full((3, 301), 7))
func.func @pad(%x: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %seven = arith.constant 7.0 : f32
  %r = tensor.pad %x low[1, 0] high[2, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %seven : f32
  } : tensor<?x?xf32> to tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// -----

// INPUT: f32(ones((2, 5)))
// INPUT: f32(ones((6, 3)))
// INPUT: f32(ones((2, 3)))
func.func @disagree(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> tensor<?x?xf32> {
  // FAULT: dimension 1 of operand 0 is 5, but dimension 0 of operand 1 is 6
  %r = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// -----

// INPUT: f32(ones(10))
func.func @uneven(%x: tensor<?xf32>) -> tensor<?x4xf32> {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %n = tensor.dim %x, %c0 : tensor<?xf32>
  %rows = arith.divui %n, %c4 : index
  // FAULT: cannot reshape 10 elements into 8
  %r = tensor.expand_shape %x [[0, 1]] output_shape [%rows, 4] : tensor<?xf32> into tensor<?x4xf32>
  return %r : tensor<?x4xf32>
}

// -----

// INPUT: f32(ones(6))
// INPUT: f32(ones(3))
// INPUT: f32(ones(5))
func.func @short_image(%x: tensor<?xf32>, %w: tensor<?xf32>, %y: tensor<?xf32>) -> tensor<?xf32> {
  // FAULT: index 6 is outside 0..5
  %r = linalg.conv_1d ins(%x, %w : tensor<?xf32>, tensor<?xf32>) outs(%y : tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// INPUT: f32(ones(2))
func.func @negative(%x: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %n = tensor.dim %x, %c0 : tensor<?xf32>
  %m = arith.subi %n, %c3 : index
  // FAULT: a size is -1, which is negative
  %r = tensor.extract_slice %x[3] [%m] [1] : tensor<?xf32> to tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// INPUT: f32(ones(2))
// INPUT: f32(ones(3))
func.func @asserted(%x: tensor<?xf32>, %y: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %x, %c0 : tensor<?xf32>
  %m = tensor.dim %y, %c0 : tensor<?xf32>
  %same = arith.cmpi eq, %n, %m : index
  // FAULT: mismatched size for broadcast
  cf.assert %same, "mismatched size for broadcast"
  %r = arith.addf %x, %y : tensor<?xf32>
  return %r : tensor<?xf32>
}
