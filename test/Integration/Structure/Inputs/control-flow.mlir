// A recurrence with a product in it, whose states are collected.
// INPUT: normal((6, 8, 16), f32)
// INPUT: normal((16, 16), f32) / 4
// RESULT-NEAR 1e-4: stack(list(__import__("itertools").accumulate(x0, lambda h, x: tanh(x + h @ x1), initial=zeros((8, 16))))[1:])
func.func @rnn(%xs: tensor<?x8x16xf32>, %w: tensor<16x16xf32>) -> tensor<?x8x16xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = tensor.dim %xs, %c0 : tensor<?x8x16xf32>
  %h0 = arith.constant dense<0.0> : tensor<8x16xf32>
  %e = tensor.empty(%n) : tensor<?x8x16xf32>
  %r:2 = scf.for %t = %c0 to %n step %c1 iter_args(%h = %h0, %all = %e)
      -> (tensor<8x16xf32>, tensor<?x8x16xf32>) {
    %x = tensor.extract_slice %xs[%t, 0, 0] [1, 8, 16] [1, 1, 1] : tensor<?x8x16xf32> to tensor<8x16xf32>
    %p = linalg.matmul ins(%h, %w : tensor<8x16xf32>, tensor<16x16xf32>) outs(%x : tensor<8x16xf32>) -> tensor<8x16xf32>
    %next = math.tanh %p : tensor<8x16xf32>
    %more = tensor.insert_slice %next into %all[%t, 0, 0] [1, 8, 16] [1, 1, 1] : tensor<8x16xf32> into tensor<?x8x16xf32>
    scf.yield %next, %more : tensor<8x16xf32>, tensor<?x8x16xf32>
  }
  return %r#1 : tensor<?x8x16xf32>
}

// -----

// Upstream's tiling of a matmul, with ragged tiles.
// INPUT: normal((21, 13), f32)
// INPUT: normal((13, 19), f32)
// INPUT: normal((21, 19), f32)
// RESULT-NEAR 1e-5: x2 + x0 @ x1
func.func @tiled(%a: tensor<21x13xf32>, %b: tensor<13x19xf32>, %c: tensor<21x19xf32>) -> tensor<21x19xf32> {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %c13 = arith.constant 13 : index
  %c21 = arith.constant 21 : index
  %r = scf.for %i = %c0 to %c21 step %c8 iter_args(%outer = %c) -> tensor<21x19xf32> {
    %s = scf.for %k = %c0 to %c13 step %c8 iter_args(%inner = %outer) -> tensor<21x19xf32> {
      %m = affine.min affine_map<(d) -> (21 - d, 8)>(%i)
      %d = affine.min affine_map<(d) -> (13 - d, 8)>(%k)
      %x = tensor.extract_slice %a[%i, %k] [%m, %d] [1, 1] : tensor<21x13xf32> to tensor<?x?xf32>
      %y = tensor.extract_slice %b[%k, 0] [%d, 19] [1, 1] : tensor<13x19xf32> to tensor<?x19xf32>
      %z = tensor.extract_slice %inner[%i, 0] [%m, 19] [1, 1] : tensor<21x19xf32> to tensor<?x19xf32>
      %p = linalg.matmul ins(%x, %y : tensor<?x?xf32>, tensor<?x19xf32>) outs(%z : tensor<?x19xf32>) -> tensor<?x19xf32>
      %u = tensor.insert_slice %p into %inner[%i, 0] [%m, 19] [1, 1] : tensor<?x19xf32> into tensor<21x19xf32>
      scf.yield %u : tensor<21x19xf32>
    }
    scf.yield %s : tensor<21x19xf32>
  }
  return %r : tensor<21x19xf32>
}

// -----

// Carried tensors change places, and the first values outlive the loop.
// INPUT: i32([0, 1, 2])
// INPUT: i32([1, 1, 1])
// INPUT: i64(10)
// RESULT: 34 * x0 + 55 * x1
// RESULT: x0
// RESULT: f32(1024)
// RESULT: i64(45)
func.func @fibonacci(%a: tensor<?xi32>, %b: tensor<?xi32>, %count: tensor<i64>)
    -> (tensor<?xi32>, tensor<?xi32>, f32, i64) {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %one = arith.constant 1.0 : f32
  %n = tensor.extract %count[] : tensor<i64>
  %r:4 = scf.for %i = %c0 to %n step %c1 iter_args(%x = %a, %y = %b, %f = %one, %s = %c0)
      -> (tensor<?xi32>, tensor<?xi32>, f32, i64) : i64 {
    %z = arith.addi %x, %y : tensor<?xi32>
    %g = arith.addf %f, %f : f32
    %t = arith.addi %s, %i : i64
    scf.yield %y, %z, %g, %t : tensor<?xi32>, tensor<?xi32>, f32, i64
  }
  return %r#0, %a, %r#2, %r#3 : tensor<?xi32>, tensor<?xi32>, f32, i64
}

// -----

// A row that was read before it was overwritten is used afterwards.
// INPUT: normal((6, 70), f32)
// RESULT: x0[::-1]
func.func @swap_rows(%x: tensor<6x70xf32>) -> tensor<6x70xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %x) -> tensor<6x70xf32> {
    %j = affine.apply affine_map<(d) -> (5 - d)>(%i)
    %a = tensor.extract_slice %t[%i, 0] [1, 70] [1, 1] : tensor<6x70xf32> to tensor<70xf32>
    %b = tensor.extract_slice %t[%j, 0] [1, 70] [1, 1] : tensor<6x70xf32> to tensor<70xf32>
    %u = tensor.insert_slice %b into %t[%i, 0] [1, 70] [1, 1] : tensor<70xf32> into tensor<6x70xf32>
    %v = tensor.insert_slice %a into %u[%j, 0] [1, 70] [1, 1] : tensor<70xf32> into tensor<6x70xf32>
    scf.yield %v : tensor<6x70xf32>
  }
  return %r : tensor<6x70xf32>
}

// -----

// The old tensor is read after the update, which cannot be in place.
// INPUT: f32([1, 2, 3, 4])
// RESULT: f32([0, 0, 0, 0])
// RESULT: f32([1, 4, 9, 16])
func.func @old_is_read(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0.0 : f32
  %none = arith.constant dense<0.0> : tensor<4xf32>
  %r:2 = scf.for %i = %c0 to %c4 step %c1 iter_args(%t = %x, %s = %none) -> (tensor<4xf32>, tensor<4xf32>) {
    %u = tensor.insert %zero into %t[%i] : tensor<4xf32>
    %sum = arith.addf %s, %t : tensor<4xf32>
    scf.yield %u, %sum : tensor<4xf32>, tensor<4xf32>
  }
  return %r#0, %r#1 : tensor<4xf32>, tensor<4xf32>
}

// -----

// Rows are updated where their first element is positive, at offsets from data.
// INPUT: f32([[1, 2, 3], [-1, 5, 6], [7, 8, 9]])
// INPUT: i64([2, 1, 0])
// RESULT: f32([[7, 8, 9, 0], [0, 0, 0, 0], [1, 2, 3, 0]])
func.func @some_rows(%x: tensor<3x3xf32>, %places: tensor<3xindex>) -> tensor<3x4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0.0 : f32
  %none = arith.constant dense<0.0> : tensor<3x4xf32>
  %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %none) -> tensor<3x4xf32> {
    %first = tensor.extract %x[%i, %c0] : tensor<3x3xf32>
    %wanted = arith.cmpf ogt, %first, %zero : f32
    %u = scf.if %wanted -> tensor<3x4xf32> {
      %row = tensor.extract_slice %x[%i, 0] [1, 3] [1, 1] : tensor<3x3xf32> to tensor<3xf32>
      %at = tensor.extract %places[%i] : tensor<3xindex>
      %v = tensor.insert_slice %row into %t[%at, 0] [1, 3] [1, 1] : tensor<3xf32> into tensor<3x4xf32>
      scf.yield %v : tensor<3x4xf32>
    } else {
      scf.yield %t : tensor<3x4xf32>
    }
    scf.yield %u : tensor<3x4xf32>
  }
  return %r : tensor<3x4xf32>
}

// -----

// The sides of a branch differ in shape, and the one not taken would fail.
// INPUT: f32([1, 2, 3])
// INPUT: i1(False)
// RESULT: concatenate([x0, x0])
func.func @sides(%x: tensor<?xf32>, %short: i1) -> tensor<?xf32> {
  %r = scf.if %short -> tensor<?xf32> {
    %s = tensor.extract_slice %x[0] [7] [1] : tensor<?xf32> to tensor<7xf32>
    %t = tensor.cast %s : tensor<7xf32> to tensor<?xf32>
    scf.yield %t : tensor<?xf32>
  } else {
    %t = tensor.concat dim(0) %x, %x : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    scf.yield %t : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}

// -----

// A tensor grows until its sum is large enough.
// INPUT: f32([1, 2])
// RESULT: tile(x0, 8)
// RESULT: f32(24)
// RESULT: i32(3)
func.func @grow(%x: tensor<?xf32>) -> (tensor<?xf32>, f32, i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %limit = arith.constant 20.0 : f32
  %zero = arith.constant dense<0.0> : tensor<f32>
  %r:3 = scf.while (%t = %x, %n = %c0) : (tensor<?xf32>, i32) -> (f32, i32, tensor<?xf32>) {
    %sum = linalg.reduce { arith.addf } ins(%t : tensor<?xf32>) outs(%zero : tensor<f32>) dimensions = [0]
    %s = tensor.extract %sum[] : tensor<f32>
    %small = arith.cmpf olt, %s, %limit : f32
    scf.condition(%small) %s, %n, %t : f32, i32, tensor<?xf32>
  } do {
  ^bb0(%s: f32, %n: i32, %t: tensor<?xf32>):
    %u = tensor.concat dim(0) %t, %t : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    %m = arith.addi %n, %c1 : i32
    scf.yield %u, %m : tensor<?xf32>, i32
  }
  return %r#2, %r#0, %r#1 : tensor<?xf32>, f32, i32
}

// -----

// A loop as JAX writes it, with its counter in a tensor.
// INPUT: normal((5, 33), f32)
// RESULT: cumsum(x0, 0)
func.func @scan(%x: tensor<5x33xf32>) -> tensor<5x33xf32> {
  %start = arith.constant dense<1> : tensor<i32>
  %end = arith.constant dense<5> : tensor<i32>
  %r:2 = scf.while (%i = %start, %t = %x) : (tensor<i32>, tensor<5x33xf32>) -> (tensor<i32>, tensor<5x33xf32>) {
    %less = arith.cmpi slt, %i, %end : tensor<i32>
    %go = tensor.extract %less[] : tensor<i1>
    scf.condition(%go) %i, %t : tensor<i32>, tensor<5x33xf32>
  } do {
  ^bb0(%i: tensor<i32>, %t: tensor<5x33xf32>):
    %k = tensor.extract %i[] : tensor<i32>
    %at = arith.index_cast %k : i32 to index
    %before = affine.apply affine_map<(d) -> (d - 1)>(%at)
    %a = tensor.extract_slice %t[%before, 0] [1, 33] [1, 1] : tensor<5x33xf32> to tensor<1x33xf32>
    %b = tensor.extract_slice %t[%at, 0] [1, 33] [1, 1] : tensor<5x33xf32> to tensor<1x33xf32>
    %s = arith.addf %a, %b : tensor<1x33xf32>
    %u = tensor.insert_slice %s into %t[%at, 0] [1, 33] [1, 1] : tensor<1x33xf32> into tensor<5x33xf32>
    %j = arith.addi %i, %start : tensor<i32>
    scf.yield %j, %u : tensor<i32>, tensor<5x33xf32>
  }
  return %r#1 : tensor<5x33xf32>
}

// -----

// A loop that never runs gives its first values.
// INPUT: f32([1, 2])
// INPUT: i64(-3)
// RESULT: x0 + x0
func.func @no_trips(%x: tensor<2xf32>, %n: index) -> tensor<2xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %y = arith.addf %x, %x : tensor<2xf32>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %y) -> tensor<2xf32> {
    %u = arith.mulf %t, %y : tensor<2xf32>
    scf.yield %u : tensor<2xf32>
  }
  return %r : tensor<2xf32>
}

// -----

// INPUT: f32([1, 2])
func.func @past_the_end(%x: tensor<2xf32>) -> tensor<5xf32> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %e = tensor.empty() : tensor<5xf32>
  %r = scf.for %i = %c0 to %c5 step %c2 iter_args(%t = %e) -> tensor<5xf32> {
    // FAULT: index 5 is outside 0..4
    %u = tensor.insert_slice %x into %t[%i] [2] [1] : tensor<2xf32> into tensor<5xf32>
    scf.yield %u : tensor<5xf32>
  }
  return %r : tensor<5xf32>
}

// -----

// A branch in a body guards an index and a divisor.
// INPUT: i32([4, 0, -1, 2, 9])
// INPUT: i32([10, 20, 30, 40, 50])
// RESULT: i32([12, -1, -1, 15, -1])
func.func @if_in_a_body(%x: tensor<5xi32>, %table: tensor<5xi32>) -> tensor<5xi32> {
  %c1 = arith.constant 1 : i32
  %c4 = arith.constant 4 : i32
  %none = arith.constant -1 : i32
  %r = linalg.map ins(%x : tensor<5xi32>) outs(%x : tensor<5xi32>) (%a: i32, %o: i32) {
    %less = arith.subi %a, %c1 : i32
    %good = arith.cmpi ult, %less, %c4 : i32
    %v = scf.if %good -> i32 {
      %i = arith.index_cast %a : i32 to index
      %t = tensor.extract %table[%i] : tensor<5xi32>
      %q = arith.divsi %t, %a : i32
      scf.yield %q : i32
    } else {
      scf.yield %none : i32
    }
    linalg.yield %v : i32
  }
  return %r : tensor<5xi32>
}

// -----

// A branch on an accumulator.
// INPUT: i32(arange(-40, 50).reshape(3, 30))
// RESULT: i32([0, 190, 1035])
func.func @if_in_a_reduction(%x: tensor<3x30xi32>) -> tensor<3xi32> {
  %c0 = arith.constant 0 : i32
  %zero = arith.constant dense<0> : tensor<3xi32>
  %r = linalg.reduce ins(%x : tensor<3x30xi32>) outs(%zero : tensor<3xi32>) dimensions = [1] (%a: i32, %sum: i32) {
    %good = arith.cmpi sgt, %a, %c0 : i32
    %v = scf.if %good -> i32 {
      %s = arith.addi %sum, %a : i32
      scf.yield %s : i32
    } else {
      scf.yield %sum : i32
    }
    linalg.yield %v : i32
  }
  return %r : tensor<3xi32>
}

// -----

// Loops in a body: Euclid's, one with a fixed count, and one with its own.
// INPUT: i32(arange(1, 301))
// RESULT: gcd(x0, i32(360))
// RESULT: x0 * 8 + 4
// RESULT: x0 * (x0 - 1) // 2
func.func @loops_in_a_body(%x: tensor<?xi32>) -> (tensor<?xi32>, tensor<?xi32>, tensor<?xi32>) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %c360 = arith.constant 360 : i32
  %gcd = linalg.map ins(%x : tensor<?xi32>) outs(%x : tensor<?xi32>) (%a: i32, %o: i32) {
    %r:2 = scf.while (%p = %a, %q = %c360) : (i32, i32) -> (i32, i32) {
      %go = arith.cmpi ne, %q, %c0 : i32
      scf.condition(%go) %p, %q : i32, i32
    } do {
    ^bb0(%p: i32, %q: i32):
      %m = arith.remsi %p, %q : i32
      scf.yield %q, %m : i32, i32
    }
    linalg.yield %r#0 : i32
  }
  %fixed = linalg.map ins(%x : tensor<?xi32>) outs(%x : tensor<?xi32>) (%a: i32, %o: i32) {
    %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%s = %a) -> i32 : i32 {
      %t = arith.addi %s, %s : i32
      %u = arith.addi %t, %i : i32
      scf.yield %u : i32
    }
    linalg.yield %r : i32
  }
  %own = linalg.map ins(%x : tensor<?xi32>) outs(%x : tensor<?xi32>) (%a: i32, %o: i32) {
    %r = scf.for %i = %c0 to %a step %c1 iter_args(%s = %c0) -> i32 : i32 {
      %t = arith.addi %s, %i : i32
      scf.yield %t : i32
    }
    linalg.yield %r : i32
  }
  return %gcd, %fixed, %own : tensor<?xi32>, tensor<?xi32>, tensor<?xi32>
}

// -----

// This loop never ends for 0, which a thread past the end may read.
// INPUT: i32(arange(1, 132))
// RESULT: i32(8 - floor(log2(x0)))
func.func @endless_on_garbage(%x: tensor<?xi32>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c256 = arith.constant 256 : i32
  %r = linalg.map ins(%x : tensor<?xi32>) outs(%x : tensor<?xi32>) (%a: i32, %o: i32) {
    %w:2 = scf.while (%p = %a, %n = %c0) : (i32, i32) -> (i32, i32) {
      %go = arith.cmpi ult, %p, %c256 : i32
      scf.condition(%go) %p, %n : i32, i32
    } do {
    ^bb0(%p: i32, %n: i32):
      %q = arith.addi %p, %p : i32
      %m = arith.addi %n, %c1 : i32
      scf.yield %q, %m : i32, i32
    }
    linalg.yield %w#1 : i32
  }
  return %r : tensor<?xi32>
}

// -----

// Loops in a reduction: one makes a term, and one works on the accumulator.
// INPUT: i32(arange(12).reshape(3, 4))
// RESULT: (x0 * 3 * i32([256, 64, 16, 4])).sum(1, int32)
func.func @loops_in_a_reduction(%x: tensor<3x4xi32>) -> tensor<3xi32> {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %zero = arith.constant dense<0> : tensor<3xi32>
  %r = linalg.reduce ins(%x : tensor<3x4xi32>) outs(%zero : tensor<3xi32>) dimensions = [1] (%a: i32, %sum: i32) {
    %term = scf.for %i = %c0 to %c2 step %c1 iter_args(%s = %a) -> i32 : i32 {
      %t = arith.addi %s, %a : i32
      scf.yield %t : i32
    }
    %first = arith.addi %sum, %term : i32
    %v = scf.for %i = %c0 to %c2 step %c1 iter_args(%s = %first) -> i32 : i32 {
      %t = arith.addi %s, %s : i32
      scf.yield %t : i32
    }
    linalg.yield %v : i32
  }
  return %r : tensor<3xi32>
}

// -----

// A carried index is not bounded as the loop's counter is.
// INPUT: i64(3)
// RESULT: i64(2)
func.func @carried_index(%step: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %last:2 = scf.for %i = %c0 to %c4 step %c1 iter_args(%place = %c0, %beyond = %c0) -> (index, index) {
    %is_beyond = arith.cmpi sgt, %place, %c4 : index
    %more = scf.for %j = %c0 to %c1 step %c1 iter_args(%same = %beyond) -> index {
      %one = arith.select %is_beyond, %c1, %c0 : index
      %sum = arith.addi %same, %one : index
      scf.yield %sum : index
    }
    %next = arith.addi %place, %step : index
    scf.yield %next, %more : index, index
  }
  return %last#1 : index
}

// -----

// Each iteration changes a copy of a tensor that the next one still needs.
// INPUT: [i32([1, 2, 3]), i32([10])]
// RESULT: 2 * 8 * x0 + 10
func.func @copy_in_loop(%x: tensor<3xi32>, %ten: tensor<1xi32>) -> tensor<3xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zeros = arith.constant dense<0> : tensor<3xi32>
  %start = scf.for %i = %c0 to %c3 step %c1 iter_args(%y = %x) -> tensor<3xi32> {
    %doubled = arith.addi %y, %y : tensor<3xi32>
    scf.yield %doubled : tensor<3xi32>
  }
  %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%sum = %zeros) -> tensor<3xi32> {
    %changed = tensor.insert_slice %ten into %start[%i] [1] [1] : tensor<1xi32> into tensor<3xi32>
    %next = arith.addi %sum, %changed : tensor<3xi32>
    scf.yield %next : tensor<3xi32>
  }
  return %r : tensor<3xi32>
}
