// Vectors that GNU C must pad. The padding would divide by zero.
// INPUT: [i32([-7, 8, 9, 1, 2, 3]), i32([2, -3, 4, 1, 1, 2])]
// RESULT: i32([-3, -2, 2, 1, 2, 1])
uop.kernel @divide(%a: memref<6xi32>, %b: memref<6xi32>, %c: memref<6xi32>) {
  uop.range %i = loop 0 : 2, %j = upcast 1 : 3 {
    %x = uop.load %a[%i * 3 + %j] : memref<6xi32>
    %y = uop.load %b[%i * 3 + %j] : memref<6xi32>
    %q = arith.divsi %x, %y : i32
    uop.store %q, %c[%i * 3 + %j] : memref<6xi32>
  }
}
func.func @host(%a: memref<6xi32>, %b: memref<6xi32>, %c: memref<6xi32> {uop.result}) {
  uop.launch @divide(%a, %b, %c) : memref<6xi32>, memref<6xi32>, memref<6xi32>
  return
}

// -----

// A shuffle of two padded vectors.
// INPUT: f32([1, 2, 3, 4, 5, 6])
// RESULT: f32([6, 1, 4, 3, 5, 6])
uop.kernel @shuffle(%a: memref<6xf32>) {
  %x = uop.load %a[0] : memref<6xf32>, vector<3xf32>
  %y = uop.load %a[3] : memref<6xf32>, vector<3xf32>
  %z = vector.shuffle %x, %y [5, 0, 3, 2, 4] : vector<3xf32>, vector<3xf32>
  uop.store %z, %a[0] : memref<6xf32>, vector<5xf32>
}

// -----

// What only Clang has builtins for, on NaNs and signed zeros.
// INPUT: [f32([nan, 1, 0, -0.0, 2.5, -3.5]), f32([1, nan, -0.0, 0, 7, -9])]
// RESULT: f32([nan, nan, 0, 0, 7, -3.5])
// RESULT: f32([nan, nan, -0.0, -0.0, 2.5, -9])
// RESULT: f32([1, 1, 0, 0, 7, 3.5])
// RESULT: f32([nan, 1, 0, -0.0, 2, -4])
// RESULT: f32([nan, 1, 0, -0.0, 3, -4])
!t = tensor<6xf32>
func.func @extremes(%x: !t, %y: !t) -> (!t, !t, !t, !t, !t) {
  %high = arith.maximumf %x, %y : !t
  %low = arith.minimumf %x, %y : !t
  %number = arith.maxnumf %x, %y : !t
  %size = math.absf %number : !t
  %even = math.roundeven %x : !t
  %away = math.round %x : !t
  return %high, %low, %size, %even, %away : !t, !t, !t, !t, !t
}

// -----

// INPUT: [i64([0, 1, -1, 2**40, 6]), i1([1, 0, 1, 1, 0])]
// RESULT: i64([64, 1, 0, 23, 2])
// RESULT: x1 ^ (x0 > 0)
!t = tensor<5xi64>
func.func @bits(%x: !t, %which: tensor<5xi1>) -> (!t, tensor<5xi1>) {
  %zero = arith.constant dense<0> : !t
  %leading = math.ctlz %x : !t
  %ones = math.ctpop %x : !t
  %count = arith.select %which, %leading, %ones : tensor<5xi1>, !t
  %positive = arith.cmpi sgt, %x, %zero : !t
  %either = arith.xori %which, %positive : tensor<5xi1>
  return %count, %either : !t, tensor<5xi1>
}
