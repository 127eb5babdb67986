// INPUT: f32(arange(50 * 300).reshape(50, 300) % 7)
// INPUT: i64(arange(37) * 11 % 50)
// RESULT: x0[x1]
func.func @rows(%table: tensor<?x?xf32>, %at: tensor<?xi64>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = tensor.dim %at, %c0 : tensor<?xi64>
  %w = tensor.dim %table, %c1 : tensor<?x?xf32>
  %e = tensor.empty(%n, %w) : tensor<?x?xf32>
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%at : tensor<?xi64>) outs(%e : tensor<?x?xf32>) {
  ^bb0(%a: i64, %o: f32):
    %i = arith.index_cast %a : i64 to index
    %j = linalg.index 1 : index
    // FAILS: x1[36] = 4321 => index 4321 is outside 0..49
    // FAILS: x1[0] = -1 => index -1 is outside 0..49
    // FAILS: x1[5] = 2**32 => index 4294967296 is outside 0..49
    // FAILS: x0 = x0[:0]; x1[:] = 0 => index 0 is outside 0..-1
    %x = tensor.extract %table[%i, %j] : tensor<?x?xf32>
    linalg.yield %x : f32
  } -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// -----

// The sum is shared out among threads. The divisor of a bad row would be 0.
// INPUT: f32(arange(50 * 300).reshape(50, 300) % 7) * (arange(50) > 0)[:, None].astype(f32(0).dtype)
// INPUT: i64(arange(37) * 11 % 49 + 1)
// RESULT: 100000 // i32(x0[x1].sum(1))
func.func @row_sums(%table: tensor<?x?xf32>, %at: tensor<?xi64>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = tensor.dim %at, %c0 : tensor<?xi64>
  %w = tensor.dim %table, %c1 : tensor<?x?xf32>
  %e = tensor.empty(%n, %w) : tensor<?x?xf32>
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%at : tensor<?xi64>) outs(%e : tensor<?x?xf32>) {
  ^bb0(%a: i64, %o: f32):
    %i = arith.index_cast %a : i64 to index
    %j = linalg.index 1 : index
    // FAILS: x1[20] = 50 => index 50 is outside 0..49
    %x = tensor.extract %table[%i, %j] : tensor<?x?xf32>
    linalg.yield %x : f32
  } -> tensor<?x?xf32>
  %zero = arith.constant 0.0 : f32
  %zeros = tensor.splat %zero[%n] : tensor<?xf32>
  %sums = linalg.reduce { arith.addf } ins(%r : tensor<?x?xf32>) outs(%zeros : tensor<?xf32>) dimensions = [1]
  %whole = arith.fptosi %sums : tensor<?xf32> to tensor<?xi32>
  %many = arith.constant 100000 : i32
  %all = tensor.splat %many[%n] : tensor<?xi32>
  // FAILS: x1[20] = 0 => cannot divide 100000 by zero
  %q = arith.divsi %all, %whole : tensor<?xi32>
  return %q : tensor<?xi32>
}

// -----

// INPUT: f32(arange(50 * 300).reshape(50, 300) % 7)
// INPUT: i64(arange(37) * 11 % 50)
// INPUT: f32(arange(300 * 70).reshape(300, 70) % 5)
// RESULT: x0[x1] @ x2
func.func @product(%table: tensor<?x?xf32>, %at: tensor<?xi64>, %b: tensor<?x70xf32>) -> tensor<?x70xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = tensor.dim %at, %c0 : tensor<?xi64>
  %w = tensor.dim %table, %c1 : tensor<?x?xf32>
  %e = tensor.empty(%n, %w) : tensor<?x?xf32>
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%at : tensor<?xi64>) outs(%e : tensor<?x?xf32>) {
  ^bb0(%a: i64, %o: f32):
    %i = arith.index_cast %a : i64 to index
    %j = linalg.index 1 : index
    %first = arith.constant 0 : index
    %rows = tensor.dim %table, %first : tensor<?x?xf32>
    %small = arith.cmpi slt, %i, %rows : index
    // FAILS: x1[9] = 50 => index must be smaller than dim size
    cf.assert %small, "index must be smaller than dim size"
    // FAILS: x1[9] = -3 => index -3 is outside 0..49
    %x = tensor.extract %table[%i, %j] : tensor<?x?xf32>
    linalg.yield %x : f32
  } -> tensor<?x?xf32>
  %zero = arith.constant 0.0 : f32
  %zeros = tensor.splat %zero[%n] : tensor<?x70xf32>
  %c = linalg.matmul ins(%r, %b : tensor<?x?xf32>, tensor<?x70xf32>) outs(%zeros : tensor<?x70xf32>) -> tensor<?x70xf32>
  return %c : tensor<?x70xf32>
}

// -----

// INPUT: f32(arange(50))
// INPUT: i32(arange(1001)[:, None] % 50)
// RESULT: x0[x1[:, 0]]
func.func @elements(%table: tensor<?xf32>, %at: tensor<?x1xi32>) -> tensor<?xf32> {
  // FAILS: x1[1000] = 4321 => index 4321 is outside 0..49
  // FAILS: x1[517] = -7 => index -7 is outside 0..49
  %r = tensor.gather %table[%at] gather_dims([0]) : (tensor<?xf32>, tensor<?x1xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----

// Neither the padding nor a ragged end divides by zero.
// INPUT: i32(arange(1001) * 3)
// INPUT: i32(arange(1001) % 5 + 1)
// RESULT: pad(x0 % x1, (3, 9))
func.func @remainders(%x: tensor<?xi32>, %y: tensor<?xi32>) -> tensor<?xi32> {
  // FAILS: x1[1000] = 0 => cannot divide 3000 by zero
  %r = arith.remui %x, %y : tensor<?xi32>
  %zero = arith.constant 0 : i32
  %p = tensor.pad %r low[3] high[9] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<?xi32> to tensor<?xi32>
  return %p : tensor<?xi32>
}

// -----

// The op's result is unused, and the message is only text.
// INPUT: i32(arange(1001) + 1)
// RESULT: x0
func.func @unused(%x: tensor<?xi32>) -> tensor<?xi32> {
  %zero = arith.constant 0 : i32
  %r = linalg.map ins(%x : tensor<?xi32>) outs(%x : tensor<?xi32>) (%a: i32, %o: i32) {
    %positive = arith.cmpi sgt, %a, %zero : i32
    // FAILS: x0[1000] = 0 => "{0}" */ %n\nis not positive
    cf.assert %positive, "\"{0}\" */ %n\nis not positive"
    linalg.yield %a : i32
  }
  return %x : tensor<?xi32>
}

// -----

// With no terms, what is the same in all of them does not fail.
// INPUT: [i32(zeros((3, 0))), i32([9, 9, 9]), i32([0, 0])]
// RESULT: x1
func.func @no_terms(%x: tensor<3x?xi32>, %at: tensor<3xi32>, %table: tensor<2xi32>) -> tensor<3xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>, affine_map<(i, k) -> (i)>],
      iterator_types = ["parallel", "reduction"]} ins(%x, %at : tensor<3x?xi32>, tensor<3xi32>) outs(%at : tensor<3xi32>) {
  ^bb0(%a: i32, %b: i32, %sum: i32):
    %i = arith.index_cast %b : i32 to index
    %eight = arith.constant 8 : i32
    %known = arith.cmpi ne, %b, %eight : i32
    // FAILS: x0 = i32(ones((3, 1))); x1[:] = 8 => eight
    cf.assert %known, "eight"
    // FAILS: x0 = i32(ones((3, 1))) => index 9 is outside 0..1
    %t = tensor.extract %table[%i] : tensor<2xi32>
    %term = arith.muli %a, %t : i32
    %next = arith.addi %sum, %term : i32
    linalg.yield %next : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

// Host code checks the offsets that are arguments.
// INPUT: f32(arange(10))
// INPUT: [i64(6), i64(2), i64(9)]
// RESULT: f32([0, 1, 6, 7, 8, 9, 6, 7, 8, 0.5])
func.func @slices(%x: tensor<10xf32>, %from: index, %to: index, %at: index) -> tensor<10xf32> {
  // FAILS: x1 = i64(7) => index 10 is outside 0..9
  %s = tensor.extract_slice %x[%from] [4] [1] : tensor<10xf32> to tensor<4xf32>
  // FAILS: x2 = i64(7) => index 10 is outside 0..9
  // FAILS: x2 = i64(-2) => index -2 is outside 0..9
  %t = tensor.insert_slice %s into %x[%to] [4] [1] : tensor<4xf32> into tensor<10xf32>
  %half = arith.constant 0.5 : f32
  // FAILS: x3 = i64(10) => index 10 is outside 0..9
  %r = tensor.insert %half into %t[%at] : tensor<10xf32>
  return %r : tensor<10xf32>
}
