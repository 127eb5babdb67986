// A division stands in the way of the panel that the cost model asks for.
// INPUT: i64(arange(24).reshape(3, 8))
// INPUT: i64([[5, 6, 7]])
// RESULT: (x0 // (x0 & 7 | 1)).sum(0) + i64([-3, 0, 0, 3, 0, 0, 5, 0])
func.func @refused_panel(%x: tensor<3x8xi64>, %part: tensor<1x3xi64>) -> tensor<8xi64> {
  %seven = arith.constant dense<7> : tensor<3x8xi64>
  %one = arith.constant dense<1> : tensor<3x8xi64>
  %zeros = arith.constant dense<0> : tensor<8xi64>
  %low = arith.andi %x, %seven : tensor<3x8xi64>
  %odd = arith.ori %low, %one : tensor<3x8xi64>
  %y = arith.divsi %x, %odd : tensor<3x8xi64>
  %z = tensor.insert_slice %part into %y[1, 0] [1, 3] [2, 3] : tensor<1x3xi64> into tensor<3x8xi64>
  %r = linalg.reduce { arith.addi } ins(%z : tensor<3x8xi64>) outs(%zeros : tensor<8xi64>) dimensions = [0]
  return %r : tensor<8xi64>
}

// -----

// The image does not vary along the longest axis of the window.
// INPUT: f32(arange(63).reshape(1, 63, 1, 1) % 5)
// INPUT: f16(ones((3, 1, 1, 4)))
// INPUT: f32(zeros((1, 21, 1, 4)))
// RESULT: x2 + x0.reshape(1, 21, 3, 1).sum(2, keepdims=True)
!image = tensor<1x?x1x1xf16>
!sums = tensor<?x21x?x?xf32>
func.func @refused_copy(%x: tensor<1x?x1x1xf32>, %w: tensor<3x?x?x?xf16>, %start: !sums) -> !sums {
  %image = arith.truncf %x : tensor<1x?x1x1xf32> to !image
  %r = linalg.conv_2d_nhwc_hwcf {strides = dense<3> : vector<2xi64>, dilations = dense<1> : vector<2xi64>}
      ins(%image, %w : !image, tensor<3x?x?x?xf16>) outs(%start : !sums) -> !sums
  return %r : !sums
}

// -----

// Only the op after the loop says that the size is zero.
// INPUT: i64(zeros((1, 0)))
// INPUT: i64(zeros((1, 0)))
// RESULT: x0
!row = tensor<1x?xi64>
func.func @empty_after_loop(%x: !row, %none: tensor<1x0xi64>) -> !row {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %y = scf.for %i = %c0 to %c2 step %c1 iter_args(%sum = %x) -> !row {
    %next = linalg.add ins(%x, %sum : !row, !row) outs(%sum : !row) -> !row
    scf.yield %next : !row
  }
  %r = linalg.add ins(%none, %y : tensor<1x0xi64>, !row) outs(%x : !row) -> !row
  return %r : !row
}

// -----

// Half the mask of a load of 8 lanes is off, whatever the row.
// INPUT: i64(arange(40).reshape(5, 8))
// INPUT: i64([[-1], [-2], [-3]])
// INPUT: i64([[-4, -5, -6, -7]])
// RESULT: i64([[*range(7), -1], range(8, 16), [*range(16, 23), -2], range(24, 32), [-4, 33, -5, 35, -6, 37, -7, -3]])
!all = tensor<5x8xi64>
func.func @half_mask(%x: !all, %column: tensor<3x1xi64>, %row: tensor<1x4xi64>) -> !all {
  %y = tensor.insert_slice %column into %x[0, 7] [3, 1] [2, 1] : tensor<3x1xi64> into !all
  %z = tensor.insert_slice %row into %y[4, 0] [1, 4] [1, 2] : tensor<1x4xi64> into !all
  return %z : !all
}
