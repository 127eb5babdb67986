// INPUT: f32([inf, -1, 1])
// RESULT: f32([nan, -0.0, 0])
func.func @times_zero(%x: tensor<3xf32>) -> tensor<3xf32> {
  %empty = tensor.empty() : tensor<3xf32>
  %result = linalg.map ins(%x : tensor<3xf32>) outs(%empty : tensor<3xf32>)
      (%a: f32, %unused: f32) {
    %zero = arith.constant 0.0 : f32
    %r = arith.mulf %a, %zero : f32
    linalg.yield %r : f32
  }
  return %result : tensor<3xf32>
}

// -----

// INPUT: f32([inf, 1])
// RESULT: f32([nan, 0])
func.func @minus_itself(%x: tensor<2xf32>) -> tensor<2xf32> {
  %empty = tensor.empty() : tensor<2xf32>
  %result = linalg.map ins(%x : tensor<2xf32>) outs(%empty : tensor<2xf32>)
      (%a: f32, %unused: f32) {
    %r = arith.subf %a, %a : f32
    linalg.yield %r : f32
  }
  return %result : tensor<2xf32>
}

// -----

// Ties go to the even neighbour.
// INPUT: f32([259, 257, nan, 3.4e38])
// RESULT: bf16([260, 256, nan, inf])
func.func @to_bf16(%x: tensor<4xf32>) -> tensor<4xbf16> {
  %empty = tensor.empty() : tensor<4xbf16>
  %result = linalg.map ins(%x : tensor<4xf32>) outs(%empty : tensor<4xbf16>)
      (%a: f32, %unused: bf16) {
    %r = arith.truncf %a : f32 to bf16
    linalg.yield %r : bf16
  }
  return %result : tensor<4xbf16>
}

// -----

// Narrowing never saturates.
// INPUT: f32([448, 464, 465, inf])
// RESULT: e4m3([448, 448, nan, nan])
func.func @to_e4m3(%x: tensor<4xf32>) -> tensor<4xf8E4M3FN> {
  %empty = tensor.empty() : tensor<4xf8E4M3FN>
  %result = linalg.map ins(%x : tensor<4xf32>) outs(%empty : tensor<4xf8E4M3FN>)
      (%a: f32, %unused: f8E4M3FN) {
    %r = arith.truncf %a : f32 to f8E4M3FN
    linalg.yield %r : f8E4M3FN
  }
  return %result : tensor<4xf8E4M3FN>
}

// -----

// INPUT: f32([1e9, 3e38])
// RESULT-NEAR 3e-7: sin(f64(x0))
func.func @far_sine(%x: tensor<2xf32>) -> tensor<2xf32> {
  %empty = tensor.empty() : tensor<2xf32>
  %result = linalg.map ins(%x : tensor<2xf32>) outs(%empty : tensor<2xf32>)
      (%a: f32, %unused: f32) {
    %r = math.sin %a : f32
    linalg.yield %r : f32
  }
  return %result : tensor<2xf32>
}

// -----

// INPUT: f32([50, -100, inf])
// RESULT: f32([1, -1, 1])
func.func @far_tanh(%x: tensor<3xf32>) -> tensor<3xf32> {
  %empty = tensor.empty() : tensor<3xf32>
  %result = linalg.map ins(%x : tensor<3xf32>) outs(%empty : tensor<3xf32>)
      (%a: f32, %unused: f32) {
    %r = math.tanh %a : f32
    linalg.yield %r : f32
  }
  return %result : tensor<3xf32>
}

// -----

// INPUT: f32([-2, -2, -2])
// INPUT: f32([3, 2, 0.5])
// RESULT-NEAR 1e-6: [-8, 4, nan]
func.func @negative_base(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %empty = tensor.empty() : tensor<3xf32>
  %result = linalg.map ins(%x, %y : tensor<3xf32>, tensor<3xf32>) outs(%empty : tensor<3xf32>)
      (%a: f32, %b: f32, %unused: f32) {
    %r = math.powf %a, %b : f32
    linalg.yield %r : f32
  }
  return %result : tensor<3xf32>
}

// -----

// INPUT: f64([1])
// RESULT: f64([pi])
func.func @f64_literal(%x: tensor<1xf64>) -> tensor<1xf64> {
  %empty = tensor.empty() : tensor<1xf64>
  %result = linalg.map ins(%x : tensor<1xf64>) outs(%empty : tensor<1xf64>)
      (%a: f64, %unused: f64) {
    %pi = arith.constant 3.141592653589793 : f64
    %r = arith.mulf %a, %pi : f64
    linalg.yield %r : f64
  }
  return %result : tensor<1xf64>
}

// -----

// INPUT: f16([1, -1])
// RESULT: f16([inf, -inf])
func.func @f16_literal(%x: tensor<2xf16>) -> tensor<2xf16> {
  %empty = tensor.empty() : tensor<2xf16>
  %result = linalg.map ins(%x : tensor<2xf16>) outs(%empty : tensor<2xf16>)
      (%a: f16, %unused: f16) {
    %infinity = arith.constant 0x7C00 : f16
    %r = arith.mulf %a, %infinity : f16
    linalg.yield %r : f16
  }
  return %result : tensor<2xf16>
}

// -----

// A NaN that only the device's compiler can see is constant.
// INPUT: f32(zeros(25))
// RESULT-NEAR 0: f32(full(25, nan))
uop.kernel @constant_nan(%out: memref<25xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c67 = arith.constant 67 : index
  %two = arith.constant 2.5 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %x, %y = scf.for %i = %c0 to %c67 step %c1 iter_args(%a = %nan, %b = %nan) -> (f32, f32) {
    scf.yield %b, %a : f32, f32
  }
  %r0 = math.exp %x : f32
  uop.store %r0, %out[0] : memref<25xf32>
  %r1 = math.exp2 %x : f32
  uop.store %r1, %out[1] : memref<25xf32>
  %r2 = math.expm1 %x : f32
  uop.store %r2, %out[2] : memref<25xf32>
  %r3 = math.sinh %x : f32
  uop.store %r3, %out[3] : memref<25xf32>
  %r4 = math.cosh %x : f32
  uop.store %r4, %out[4] : memref<25xf32>
  %r5 = math.tanh %x : f32
  uop.store %r5, %out[5] : memref<25xf32>
  %r6 = math.erf %x : f32
  uop.store %r6, %out[6] : memref<25xf32>
  %r7 = math.erfc %x : f32
  uop.store %r7, %out[7] : memref<25xf32>
  %r8 = math.log %x : f32
  uop.store %r8, %out[8] : memref<25xf32>
  %r9 = math.log2 %x : f32
  uop.store %r9, %out[9] : memref<25xf32>
  %r10 = math.log10 %x : f32
  uop.store %r10, %out[10] : memref<25xf32>
  %r11 = math.log1p %x : f32
  uop.store %r11, %out[11] : memref<25xf32>
  %r12 = math.sin %x : f32
  uop.store %r12, %out[12] : memref<25xf32>
  %r13 = math.cos %x : f32
  uop.store %r13, %out[13] : memref<25xf32>
  %r14 = math.tan %x : f32
  uop.store %r14, %out[14] : memref<25xf32>
  %r15 = math.asin %x : f32
  uop.store %r15, %out[15] : memref<25xf32>
  %r16 = math.acos %x : f32
  uop.store %r16, %out[16] : memref<25xf32>
  %r17 = math.atan %x : f32
  uop.store %r17, %out[17] : memref<25xf32>
  %r18 = math.asinh %x : f32
  uop.store %r18, %out[18] : memref<25xf32>
  %r19 = math.acosh %x : f32
  uop.store %r19, %out[19] : memref<25xf32>
  %r20 = math.atanh %x : f32
  uop.store %r20, %out[20] : memref<25xf32>
  %r21 = math.cbrt %x : f32
  uop.store %r21, %out[21] : memref<25xf32>
  %r22 = math.powf %x, %two : f32
  uop.store %r22, %out[22] : memref<25xf32>
  %r23 = math.powf %two, %x : f32
  uop.store %r23, %out[23] : memref<25xf32>
  %r24 = math.atan2 %x, %two : f32
  uop.store %r24, %out[24] : memref<25xf32>
}
