// INPUT: normal((33, 40), f32)
// INPUT: normal((40, 70), f32)
// INPUT: normal((33, 70), f32)
// RESULT-NEAR 1e-5: x2 + x0 @ x1
func.func @accumulate(%a: memref<?x40xf32>, %b: memref<40x70xf32>, %c: memref<?x70xf32>) {
  linalg.matmul ins(%a, %b : memref<?x40xf32>, memref<40x70xf32>) outs(%c : memref<?x70xf32>)
  return
}

// -----

// Many threads share each sum that is updated.
// INPUT: i32(arange(3 * 5000).reshape(3, 5000) % 7)
// INPUT: i32([1, 2, 3])
// RESULT: x1 + x0.sum(1, int32)
func.func @long_sums(%x: memref<3x5000xi32>, %sums: memref<3xi32>) {
  linalg.reduce { arith.addi } ins(%x : memref<3x5000xi32>) outs(%sums : memref<3xi32>) dimensions = [1]
  return
}

// -----

// A temporary, views, a strided argument, and a returned buffer.
// INPUT: normal((4, 6), f32)
// INPUT: normal((8, 6), f32)
// RESULT: x0 + x0
// RESULT: stack([x1[::2], x0 + x0], 1).reshape(8, 6)
func.func @views(%x: memref<4x6xf32, strided<[?, ?], offset: ?>>, %y: memref<8x6xf32>) -> memref<4x6xf32> {
  %t = memref.alloc() : memref<4x6xf32>
  %kept = memref.alloc() : memref<4x6xf32>
  linalg.add ins(%x, %x : memref<4x6xf32, strided<[?, ?], offset: ?>>, memref<4x6xf32, strided<[?, ?], offset: ?>>)
      outs(%t : memref<4x6xf32>)
  %odd = memref.subview %y[1, 0] [4, 6] [2, 1] : memref<8x6xf32> to memref<4x6xf32, strided<[12, 1], offset: 6>>
  memref.copy %t, %odd : memref<4x6xf32> to memref<4x6xf32, strided<[12, 1], offset: 6>>
  %from = memref.collapse_shape %t [[0, 1]] : memref<4x6xf32> into memref<24xf32>
  %to = memref.collapse_shape %kept [[0, 1]] : memref<4x6xf32> into memref<24xf32>
  memref.copy %from, %to : memref<24xf32> to memref<24xf32>
  memref.dealloc %t : memref<4x6xf32>
  return %kept : memref<4x6xf32>
}

// -----

// INPUT: normal((64, 200), f32)
// RESULT: concatenate([x0[:1], x0[:-1]])
func.func @shift(%x: memref<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m = memref.dim %x, %c0 : memref<?x?xf32>
  %n = memref.dim %x, %c1 : memref<?x?xf32>
  %k = arith.subi %m, %c1 : index
  %from = memref.subview %x[0, 0] [%k, %n] [1, 1] : memref<?x?xf32> to memref<?x?xf32, strided<[?, 1]>>
  %to = memref.subview %x[1, 0] [%k, %n] [1, 1] : memref<?x?xf32> to memref<?x?xf32, strided<[?, 1], offset: ?>>
  linalg.copy ins(%from : memref<?x?xf32, strided<[?, 1]>>) outs(%to : memref<?x?xf32, strided<[?, 1], offset: ?>>)
  return
}

// -----

// INPUT: normal((300, 5, 5), f32)
// RESULT: x0.transpose(0, 2, 1)
func.func @transpose(%x: memref<?x5x5xf32>) {
  linalg.transpose ins(%x : memref<?x5x5xf32>) outs(%x : memref<?x5x5xf32>) permutation = [0, 2, 1]
  return
}

// -----

// INPUT: normal((9, 70), f32)
// RESULT-NEAR 1e-5: exp(x0) / exp(x0).sum(1, keepdims=True)
func.func @softmax(%x: memref<9x70xf32>) {
  linalg.softmax dimension(1) ins(%x : memref<9x70xf32>) outs(%x : memref<9x70xf32>)
  return
}

// -----

// Two arguments change places three times.
// INPUT: f32([1, 2, 3])
// INPUT: f32([4, 5, 6])
// RESULT: x1
// RESULT: x0
func.func @swap(%a: memref<3xf32>, %b: memref<3xf32>) {
  affine.for %i = 0 to 3 {
    %t = memref.alloca() : memref<3xf32>
    memref.copy %a, %t : memref<3xf32> to memref<3xf32>
    memref.copy %b, %a : memref<3xf32> to memref<3xf32>
    memref.copy %t, %b : memref<3xf32> to memref<3xf32>
  }
  return
}

// -----

// The same through tensors.
// INPUT: f32([1, 2, 3])
// INPUT: f32([4, 5, 6])
// RESULT: x1
// RESULT: x0
func.func @swap_tensors(%a: memref<3xf32>, %b: memref<3xf32>) {
  %x = bufferization.to_tensor %a restrict writable : memref<3xf32> to tensor<3xf32>
  %y = bufferization.to_tensor %b restrict writable : memref<3xf32> to tensor<3xf32>
  bufferization.materialize_in_destination %y in writable %a : (tensor<3xf32>, memref<3xf32>) -> ()
  %r = bufferization.materialize_in_destination %x in %y : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

// A cache takes a row. What was read before keeps the old one.
// INPUT: i32(arange(40).reshape(5, 8))
// INPUT: i32(-arange(8))
// INPUT: i64(2)
// RESULT: x0[2]
// RESULT: x0.sum(0, int32) - x0[2] + x1
// RESULT: concatenate([x0[:2], [x1], x0[3:]])
func.func @cache(%cache: memref<?x8xi32>, %row: tensor<8xi32>, %at: index) -> (tensor<8xi32>, tensor<8xi32>) {
  %zero = arith.constant dense<0> : tensor<8xi32>
  %old = bufferization.to_tensor %cache restrict writable : memref<?x8xi32> to tensor<?x8xi32>
  %was = tensor.extract_slice %old[%at, 0] [1, 8] [1, 1] : tensor<?x8xi32> to tensor<8xi32>
  %new = tensor.insert_slice %row into %old[%at, 0] [1, 8] [1, 1] : tensor<8xi32> into tensor<?x8xi32>
  bufferization.materialize_in_destination %new in writable %cache : (tensor<?x8xi32>, memref<?x8xi32>) -> ()
  %sum = linalg.reduce { arith.addi } ins(%new : tensor<?x8xi32>) outs(%zero : tensor<8xi32>) dimensions = [0]
  return %was, %sum : tensor<8xi32>, tensor<8xi32>
}

// -----

// INPUT: f32(arange(8))
// INPUT: f32([-1, -2, -3])
// INPUT: i64(4)
// RESULT: f32([0, 1, 2, 3, -1, -2, -3, 7])
func.func @writable(%x: tensor<8xf32> {bufferization.writable = true}, %part: tensor<3xf32>,
                    %place: tensor<index>) -> tensor<8xf32> {
  %at = tensor.extract %place[] : tensor<index>
  %r = tensor.insert_slice %part into %x[%at] [3] [1] : tensor<3xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}

// -----

// INPUT: f32(arange(8))
// INPUT: f32([-1, -2, -3])
// INPUT: i64(6)
func.func @bad_offset(%x: tensor<8xf32> {bufferization.writable = true}, %part: tensor<3xf32>,
                      %place: tensor<index>) -> tensor<8xf32> {
  %at = tensor.extract %place[] : tensor<index>
  // FAULT: index 6 is outside 0..5
  %r = tensor.insert_slice %part into %x[%at] [3] [1] : tensor<3xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}

// -----

// A write to a tensor's buffer leaves the tensor alone.
// INPUT: f32([1, 2, 3])
// RESULT: f32([1, 9, 3])
// RESULT: x0
func.func @to_buffer(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %c1 = arith.constant 1 : index
  %nine = arith.constant 9.0 : f32
  %b = bufferization.to_buffer %x : tensor<3xf32> to memref<3xf32>
  memref.store %nine, %b[%c1] : memref<3xf32>
  %y = bufferization.to_tensor %b restrict : memref<3xf32> to tensor<3xf32>
  return %y, %x : tensor<3xf32>, tensor<3xf32>
}

// -----

// INPUT: normal((17, 23), f32)
// INPUT: normal((23, 40), f32)
// INPUT: normal((17, 40), f32)
// RESULT-NEAR 1e-5: x2 + x0 @ x1
func.func @affine_matmul(%a: memref<17x23xf32>, %b: memref<23x40xf32>, %c: memref<17x40xf32>) {
  affine.for %i = 0 to 17 {
    affine.for %j = 0 to 40 {
      affine.for %k = 0 to 23 {
        %x = affine.load %a[%i, %k] : memref<17x23xf32>
        %y = affine.load %b[%k, %j] : memref<23x40xf32>
        %z = affine.load %c[%i, %j] : memref<17x40xf32>
        %p = arith.mulf %x, %y : f32
        %s = arith.addf %z, %p : f32
        affine.store %s, %c[%i, %j] : memref<17x40xf32>
      }
    }
  }
  return
}

// -----

// INPUT: normal((17, 23), f32)
// INPUT: normal((23, 40), f32)
// INPUT: normal((17, 40), f32)
// RESULT-NEAR 1e-5: x0 @ x1
func.func @parallel_matmul(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %m = memref.dim %c, %c0 : memref<?x?xf32>
  %n = memref.dim %c, %c1 : memref<?x?xf32>
  scf.parallel (%i, %j) = (%c0, %c0) to (%m, %n) step (%c1, %c1) {
    %depth = memref.dim %a, %c1 : memref<?x?xf32>
    %sum = scf.for %k = %c0 to %depth step %c1 iter_args(%z = %zero) -> f32 {
      %x = memref.load %a[%i, %k] : memref<?x?xf32>
      %y = memref.load %b[%k, %j] : memref<?x?xf32>
      %p = arith.mulf %x, %y : f32
      %s = arith.addf %z, %p : f32
      scf.yield %s : f32
    }
    memref.store %sum, %c[%i, %j] : memref<?x?xf32>
  }
  return
}

// -----

// Each element needs the one before it, through a view.
// INPUT: i32(arange(6 * 50).reshape(6, 50))
// INPUT: i64(50)
// RESULT: concatenate([x0[:2], cumsum(x0[2:], 1, int32)])
func.func @prefix_sums(%x: memref<6x50xi32>, %n: index) {
  %v = memref.subview %x[2, 0] [4, 50] [1, 1] : memref<6x50xi32> to memref<4x50xi32, strided<[50, 1], offset: 100>>
  affine.for %i = 0 to 4 {
    affine.for %j = 1 to %n {
      %a = affine.load %v[%i, %j - 1] : memref<4x50xi32, strided<[50, 1], offset: 100>>
      %b = affine.load %v[%i, %j] : memref<4x50xi32, strided<[50, 1], offset: 100>>
      %s = arith.addi %a, %b : i32
      affine.store %s, %v[%i, %j] : memref<4x50xi32, strided<[50, 1], offset: 100>>
    }
  }
  return
}

// -----

// A triangular nest transposes in place.
// INPUT: normal((9, 9), f32)
// RESULT: x0.T
func.func @triangle(%x: memref<9x9xf32>) {
  affine.for %i = 0 to 9 {
    affine.for %j = 0 to affine_map<(d) -> (d)>(%i) {
      %a = affine.load %x[%i, %j] : memref<9x9xf32>
      %b = affine.load %x[%j, %i] : memref<9x9xf32>
      affine.store %a, %x[%j, %i] : memref<9x9xf32>
      affine.store %b, %x[%i, %j] : memref<9x9xf32>
    }
  }
  return
}

// -----

// A histogram of the values that fit, and their count.
// INPUT: i32(arange(500) * 7 % 23 - 3)
// INPUT: i32(ones(16))
// RESULT: i32(((x0 >= 0) & (x0 < 16)).sum())
// RESULT: i32(bincount(x0[(x0 >= 0) & (x0 < 16)]))
func.func @histogram(%x: memref<500xi32>, %bins: memref<16xi32>) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c16 = arith.constant 16 : i32
  linalg.fill ins(%c0 : i32) outs(%bins : memref<16xi32>)
  %count = affine.for %i = 0 to 500 iter_args(%n = %c0) -> i32 {
    %v = affine.load %x[%i] : memref<500xi32>
    %fits = arith.cmpi ult, %v, %c16 : i32
    scf.if %fits {
      %at = arith.index_cast %v : i32 to index
      %old = memref.load %bins[%at] : memref<16xi32>
      %new = arith.addi %old, %c1 : i32
      memref.store %new, %bins[%at] : memref<16xi32>
    }
    %one = arith.extui %fits : i1 to i32
    %m = arith.addi %n, %one : i32
    affine.yield %m : i32
  }
  return %count : i32
}

// -----

// The host's loop and branch hold a structured op and a nest.
// INPUT: f32(arange(40).reshape(4, 10))
// RESULT: x0 * f32([[4], [1], [4], [1]])
func.func @even_rows(%x: memref<4x10xf32>) {
  affine.for %i = 0 to 4 {
    affine.if affine_set<(d) : (d mod 2 == 0)>(%i) {
      %row = memref.subview %x[%i, 0] [1, 10] [1, 1] : memref<4x10xf32> to memref<10xf32, strided<[1], offset: ?>>
      linalg.add ins(%row, %row : memref<10xf32, strided<[1], offset: ?>>, memref<10xf32, strided<[1], offset: ?>>)
          outs(%row : memref<10xf32, strided<[1], offset: ?>>)
      affine.for %j = 0 to 10 {
        %a = affine.load %x[%i, %j] : memref<4x10xf32>
        %b = arith.addf %a, %a : f32
        affine.store %b, %x[%i, %j] : memref<4x10xf32>
      }
    }
  }
  return
}

// -----

// INPUT: f32([1, 2, 3])
// INPUT: i64(4)
func.func @too_far(%x: memref<3xf32>, %n: index) {
  %zero = arith.constant 0.0 : f32
  affine.for %i = 0 to %n {
    // FAULT: index 3 is outside 0..2
    affine.store %zero, %x[%i] : memref<3xf32>
  }
  return
}

// -----

// Two sums read a row, and a store to the row comes between them.
// INPUT: i32(arange(5 * 300).reshape(5, 300))
// INPUT: i32(zeros(5))
// RESULT: concatenate([x0.sum(1, int32)[:, None], x0[:, 1:]], 1)
// RESULT: 2 * x0.sum(1, int32) - x0[:, 0]
func.func @sums_around_a_store(%x: memref<5x300xi32>, %y: memref<5xi32>) {
  %c0 = arith.constant 0 : i32
  affine.for %i = 0 to 5 {
    %first = affine.for %j = 0 to 300 iter_args(%s = %c0) -> i32 {
      %a = affine.load %x[%i, %j] : memref<5x300xi32>
      %t = arith.addi %s, %a : i32
      affine.yield %t : i32
    }
    affine.store %first, %x[%i, 0] : memref<5x300xi32>
    %second = affine.for %j = 0 to 300 iter_args(%s = %c0) -> i32 {
      %a = affine.load %x[%i, %j] : memref<5x300xi32>
      %t = arith.addi %s, %a : i32
      affine.yield %t : i32
    }
    affine.store %second, %y[%i] : memref<5xi32>
  }
  return
}

// -----

// The host's `while` updates an argument until its first element is large.
// INPUT: f32([1, 2, 3])
// RESULT: x0 * 128
func.func @double_until(%x: memref<3xf32>) {
  %c0 = arith.constant 0 : index
  %limit = arith.constant 100.0 : f32
  scf.while : () -> () {
    %first = memref.load %x[%c0] : memref<3xf32>
    %go = arith.cmpf olt, %first, %limit : f32
    scf.condition(%go)
  } do {
    linalg.add ins(%x, %x : memref<3xf32>, memref<3xf32>) outs(%x : memref<3xf32>)
    scf.yield
  }
  return
}

// -----

// Rows are independent, but the loops in one must keep their order.
// INPUT: f32(arange(1, 7 * 300 + 1).reshape(7, 300))
// RESULT: (x0 + x0)[:, ::-1]
// RESULT: x0 + x0
// INPUT: f32(zeros((7, 300)))
func.func @two_passes(%x: memref<7x300xf32>, %t: memref<7x300xf32>) {
  affine.for %i = 0 to 7 {
    affine.for %j = 0 to 300 {
      %a = affine.load %x[%i, %j] : memref<7x300xf32>
      %b = arith.addf %a, %a : f32
      affine.store %b, %t[%i, %j] : memref<7x300xf32>
    }
    affine.for %j = 0 to 300 {
      %a = affine.load %t[%i, 299 - %j] : memref<7x300xf32>
      affine.store %a, %x[%i, %j] : memref<7x300xf32>
    }
  }
  return
}

// -----

// A temporary for each iteration.
// INPUT: f32(arange(6))
// RESULT: x0 * 3
func.func @scratch(%x: memref<6xf32>) {
  affine.for %i = 0 to 6 {
    %t = memref.alloca() : memref<f32>
    %z = arith.constant 0.0 : f32
    affine.store %z, %t[] : memref<f32>
    affine.for %j = 0 to 3 {
      %a = affine.load %x[%i] : memref<6xf32>
      %b = affine.load %t[] : memref<f32>
      %c = arith.addf %a, %b : f32
      affine.store %c, %t[] : memref<f32>
    }
    %r = affine.load %t[] : memref<f32>
    affine.store %r, %x[%i] : memref<6xf32>
  }
  return
}

// -----

// Steps in time.
// INPUT: f32(arange(50) ** 2)
// INPUT: f32(zeros(50))
// RESULT: concatenate([convolve(convolve(x0, f32([1, 1]), "valid"), f32([1, 1]), "valid"), [x0[48] + x0[49] + x0[49], x0[49]]])
// RESULT: concatenate([convolve(convolve(x0, f32([1, 1]), "valid"), f32([1, 1]), "valid"), f32([x0[48] + x0[49] + x0[49], 0])])
func.func @stencil(%x: memref<50xf32>, %y: memref<50xf32>) {
  affine.for %t = 0 to 2 {
    affine.for %i = 0 to 49 {
      %a = affine.load %x[%i] : memref<50xf32>
      %b = affine.load %x[%i + 1] : memref<50xf32>
      %c = arith.addf %a, %b : f32
      affine.store %c, %y[%i] : memref<50xf32>
    }
    affine.for %i = 0 to 49 {
      %a = affine.load %y[%i] : memref<50xf32>
      affine.store %a, %x[%i] : memref<50xf32>
    }
  }
  return
}

// -----

// An argument is updated even if nothing changes.
// INPUT: f32([1, 2])
// INPUT: i64(0)
// RESULT: x0
func.func @noop(%x: memref<2xf32>, %n: index) {
  %t = bufferization.to_tensor %x restrict writable : memref<2xf32> to tensor<2xf32>
  bufferization.materialize_in_destination %t in writable %x : (tensor<2xf32>, memref<2xf32>) -> ()
  return
}

// -----

// INPUT: f32(arange(12))
// RESULT: f32(arange(12) + repeat([0, 1, 2], 4))
func.func @expanded(%x: memref<12xf32>) {
  %v = memref.expand_shape %x [[0, 1]] output_shape [3, 4] : memref<12xf32> into memref<3x4xf32>
  affine.for %i = 0 to 3 {
    %k = arith.index_cast %i : index to i32
    %f = arith.sitofp %k : i32 to f32
    affine.for %j = 0 to 4 {
      %a = affine.load %v[%i, %j] : memref<3x4xf32>
      %b = arith.addf %a, %f : f32
      affine.store %b, %v[%i, %j] : memref<3x4xf32>
    }
  }
  return
}
