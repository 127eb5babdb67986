// An index times a large number needs all 64 bits.
// INPUT: i64(1500000000)
// RESULT: arange(9) * 1500000000
func.func @wide_iota(%step: i64) -> tensor<9xi64> {
  %result = tensor.generate {
  ^bb0(%i: index):
    %wide = arith.index_cast %i : index to i64
    %r = arith.muli %wide, %step : i64
    tensor.yield %r : i64
  } : tensor<9xi64>
  return %result : tensor<9xi64>
}

// -----

// C would promote the sum to int, and keep its carry.
// INPUT: i8([-128, -1, 3])
// RESULT: i32([0, 254, 6])
func.func @no_promotion(%x: tensor<3xi8>) -> tensor<3xi32> {
  %empty = tensor.empty() : tensor<3xi32>
  %result = linalg.map ins(%x : tensor<3xi8>) outs(%empty : tensor<3xi32>)
      (%a: i8, %unused: i32) {
    %sum = arith.addi %a, %a : i8
    %r = arith.extui %sum : i8 to i32
    linalg.yield %r : i32
  }
  return %result : tensor<3xi32>
}

// -----

// C may assume that signed arithmetic does not overflow.
// INPUT: i32([2147483647, -2147483648])
// RESULT: i64([-2, 0])
func.func @signed_overflow(%x: tensor<2xi32>) -> tensor<2xi64> {
  %empty = tensor.empty() : tensor<2xi64>
  %result = linalg.map ins(%x : tensor<2xi32>) outs(%empty : tensor<2xi64>)
      (%a: i32, %unused: i64) {
    %two = arith.constant 2 : i32
    %twice = arith.muli %a, %two : i32
    %r = arith.extsi %twice : i32 to i64
    linalg.yield %r : i64
  }
  return %result : tensor<2xi64>
}

// -----

// INPUT: i8([-128, -128, 127, -1, 0])
// INPUT: i8([7, -7, 7, 2, -3])
// RESULT: i8([-18, 19, 19, 0, 0])
func.func @ceil_division(%x: tensor<5xi8>, %y: tensor<5xi8>) -> tensor<5xi8> {
  %empty = tensor.empty() : tensor<5xi8>
  %result = linalg.map ins(%x, %y : tensor<5xi8>, tensor<5xi8>) outs(%empty : tensor<5xi8>)
      (%a: i8, %b: i8, %unused: i8) {
    %r = arith.ceildivsi %a, %b : i8
    linalg.yield %r : i8
  }
  return %result : tensor<5xi8>
}

// -----

// Signed division of an index rounds towards zero, and floordiv does not.
// INPUT: i64(0)
// RESULT: i64([-3, -2, -1, 0, 0, 1, 2])
func.func @index_division(%offset: i64) -> tensor<7xi64> {
  %two = arith.constant 2 : index
  %seven = arith.constant 7 : index
  %result = tensor.generate {
  ^bb0(%i: index):
    %twice = arith.muli %i, %two : index
    %odd = arith.subi %twice, %seven : index
    %half = arith.divsi %odd, %two : index
    %wide = arith.index_cast %half : index to i64
    %r = arith.addi %wide, %offset : i64
    tensor.yield %r : i64
  } : tensor<7xi64>
  return %result : tensor<7xi64>
}

// -----

// Lanes past the end must not divide by zero.
// INPUT: i32(full(6, 1111))
// INPUT: x0
// RESULT: i32(zeros(6))
func.func @padded_remainder(%x: tensor<6xi32>, %y: tensor<6xi32>) -> tensor<6xi32> {
  %empty = tensor.empty() : tensor<6xi32>
  %result = linalg.map ins(%x, %y : tensor<6xi32>, tensor<6xi32>) outs(%empty : tensor<6xi32>)
      (%a: i32, %b: i32, %unused: i32) {
    %r = arith.remsi %a, %b : i32
    linalg.yield %r : i32
  }
  return %result : tensor<6xi32>
}

// -----

// INPUT: i32(arange(1021) * 7)
// INPUT: i32(arange(1021) % 5 + 1)
// RESULT: x0 // x1
func.func @padded_quotient(%x: tensor<1021xi32>, %y: tensor<1021xi32>) -> tensor<1021xi32> {
  %empty = tensor.empty() : tensor<1021xi32>
  %result = linalg.map ins(%x, %y : tensor<1021xi32>, tensor<1021xi32>) outs(%empty : tensor<1021xi32>)
      (%a: i32, %b: i32, %unused: i32) {
    %r = arith.divsi %a, %b : i32
    linalg.yield %r : i32
  }
  return %result : tensor<1021xi32>
}
