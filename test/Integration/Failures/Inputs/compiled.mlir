// INPUT: f32(arange(50 * 300).reshape(50, 300) % 7)
// INPUT: i64(arange(37) * 11 % 50)
// RESULT: x0[x1]
func.func @rows(%table: tensor<50x300xf32>, %at: tensor<37xi64>) -> tensor<37x300xf32> {
  %e = tensor.empty() : tensor<37x300xf32>
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%at : tensor<37xi64>) outs(%e : tensor<37x300xf32>) {
  ^bb0(%a: i64, %o: f32):
    %i = arith.index_cast %a : i64 to index
    %j = linalg.index 1 : index
    // FAILS: x1[36] = 4321 => index 4321 is outside 0..49
    // FAILS: x1[0] = -1 => index -1 is outside 0..49
    // FAILS: x1[5] = 2**32 => index 4294967296 is outside 0..49
    %x = tensor.extract %table[%i, %j] : tensor<50x300xf32>
    linalg.yield %x : f32
  } -> tensor<37x300xf32>
  return %r : tensor<37x300xf32>
}

// -----

// The sum is shared out among threads. The divisor of a bad row would be 0.
// INPUT: f32(arange(50 * 300).reshape(50, 300) % 7) * (arange(50) > 0)[:, None].astype(f32(0).dtype)
// INPUT: i64(arange(37) * 11 % 49 + 1)
// RESULT: 100000 // i32(x0[x1].sum(1))
func.func @row_sums(%table: tensor<50x300xf32>, %at: tensor<37xi64>) -> tensor<37xi32> {
  %e = tensor.empty() : tensor<37x300xf32>
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%at : tensor<37xi64>) outs(%e : tensor<37x300xf32>) {
  ^bb0(%a: i64, %o: f32):
    %i = arith.index_cast %a : i64 to index
    %j = linalg.index 1 : index
    // FAILS: x1[20] = 50 => index 50 is outside 0..49
    %x = tensor.extract %table[%i, %j] : tensor<50x300xf32>
    linalg.yield %x : f32
  } -> tensor<37x300xf32>
  %zero = arith.constant 0.0 : f32
  %zeros = tensor.splat %zero : tensor<37xf32>
  %sums = linalg.reduce { arith.addf } ins(%r : tensor<37x300xf32>) outs(%zeros : tensor<37xf32>) dimensions = [1]
  %whole = arith.fptosi %sums : tensor<37xf32> to tensor<37xi32>
  %many = arith.constant 100000 : i32
  %all = tensor.splat %many : tensor<37xi32>
  // FAILS: x1[20] = 0 => cannot divide 100000 by zero
  %q = arith.divsi %all, %whole : tensor<37xi32>
  return %q : tensor<37xi32>
}

// -----

// INPUT: f32(arange(50 * 300).reshape(50, 300) % 7)
// INPUT: i64(arange(37) * 11 % 50)
// INPUT: f32(arange(300 * 70).reshape(300, 70) % 5)
// RESULT: x0[x1] @ x2
func.func @product(%table: tensor<50x300xf32>, %at: tensor<37xi64>, %b: tensor<300x70xf32>) -> tensor<37x70xf32> {
  %e = tensor.empty() : tensor<37x300xf32>
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]} ins(%at : tensor<37xi64>) outs(%e : tensor<37x300xf32>) {
  ^bb0(%a: i64, %o: f32):
    %i = arith.index_cast %a : i64 to index
    %j = linalg.index 1 : index
    %first = arith.constant 0 : index
    %rows = tensor.dim %table, %first : tensor<50x300xf32>
    %small = arith.cmpi slt, %i, %rows : index
    // FAILS: x1[9] = 50 => index must be smaller than dim size
    cf.assert %small, "index must be smaller than dim size"
    // FAILS: x1[9] = -3 => index -3 is outside 0..49
    %x = tensor.extract %table[%i, %j] : tensor<50x300xf32>
    linalg.yield %x : f32
  } -> tensor<37x300xf32>
  %zero = arith.constant 0.0 : f32
  %zeros = tensor.splat %zero : tensor<37x70xf32>
  %c = linalg.matmul ins(%r, %b : tensor<37x300xf32>, tensor<300x70xf32>) outs(%zeros : tensor<37x70xf32>) -> tensor<37x70xf32>
  return %c : tensor<37x70xf32>
}

// -----

// INPUT: f32(arange(50))
// INPUT: i32(arange(1001)[:, None] % 50)
// RESULT: x0[x1[:, 0]]
func.func @elements(%table: tensor<50xf32>, %at: tensor<1001x1xi32>) -> tensor<1001xf32> {
  // FAILS: x1[1000] = 4321 => index 4321 is outside 0..49
  // FAILS: x1[517] = -7 => index -7 is outside 0..49
  %r = tensor.gather %table[%at] gather_dims([0]) : (tensor<50xf32>, tensor<1001x1xi32>) -> tensor<1001xf32>
  return %r : tensor<1001xf32>
}

// -----

// Neither the padding nor a ragged end divides by zero.
// INPUT: i32(arange(1001) * 3)
// INPUT: i32(arange(1001) % 5 + 1)
// RESULT: pad(x0 % x1, (3, 9))
func.func @remainders(%x: tensor<1001xi32>, %y: tensor<1001xi32>) -> tensor<1013xi32> {
  // FAILS: x1[1000] = 0 => cannot divide 3000 by zero
  %r = arith.remui %x, %y : tensor<1001xi32>
  %zero = arith.constant 0 : i32
  %p = tensor.pad %r low[3] high[9] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<1001xi32> to tensor<1013xi32>
  return %p : tensor<1013xi32>
}

// -----

// The op's result is unused, and the message is only text.
// INPUT: i32(arange(1001) + 1)
// RESULT: x0
func.func @unused(%x: tensor<1001xi32>) -> tensor<1001xi32> {
  %zero = arith.constant 0 : i32
  %r = linalg.map ins(%x : tensor<1001xi32>) outs(%x : tensor<1001xi32>) (%a: i32, %o: i32) {
    %positive = arith.cmpi sgt, %a, %zero : i32
    // FAILS: x0[1000] = 0 => "{0}" */ %n\nis not positive
    cf.assert %positive, "\"{0}\" */ %n\nis not positive"
    linalg.yield %a : i32
  }
  return %x : tensor<1001xi32>
}

// -----

// INPUT: i32([5, 6, 7])
// RESULT: x0
func.func @top_level(%x: tensor<3xi32>) -> tensor<3xi32> {
  %c1 = arith.constant 1 : index
  %six = arith.constant 6 : i32
  %a = tensor.extract %x[%c1] : tensor<3xi32>
  %same = arith.cmpi eq, %a, %six : i32
  // FAILS: x0[1] = 0 => not six
  cf.assert %same, "not six"
  return %x : tensor<3xi32>
}

// -----

// INPUT: i32(ones((5, 203)))
// RESULT: i32(x0.sum(1))
func.func @running_sums(%x: tensor<5x203xi32>) -> tensor<5xi32> {
  %zeros = arith.constant dense<0> : tensor<5xi32>
  %zero = arith.constant 0 : i32
  %r = linalg.reduce ins(%x : tensor<5x203xi32>) outs(%zeros : tensor<5xi32>) dimensions = [1]
      (%a: i32, %sum: i32) {
    %next = arith.addi %sum, %a : i32
    %positive = arith.cmpi sgt, %next, %zero : i32
    // FAILS: x0[4, 100] = -100 => overdrawn
    cf.assert %positive, "overdrawn"
    linalg.yield %next : i32
  }
  return %r : tensor<5xi32>
}

// -----

// A padding value counts only where it is taken.
// INPUT: i32([7, 7])
// INPUT: i32([1, 0, 0, 2])
// RESULT: i32([12, 7, 7, 6])
func.func @padding(%x: tensor<2xi32>, %d: tensor<4xi32>) -> tensor<4xi32> {
  %twelve = arith.constant 12 : i32
  %r = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    %a = tensor.extract %d[%i] : tensor<4xi32>
    // FAILS: x1[3] = 0 => cannot divide 12 by zero
    %q = arith.divsi %twelve, %a : i32
    tensor.yield %q : i32
  } : tensor<2xi32> to tensor<4xi32>
  return %r : tensor<4xi32>
}
