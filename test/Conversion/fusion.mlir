// RUN: uop-opt %s --split-input-file --convert-linalg-to-uop | FileCheck %s
// RUN: uop-opt %s --split-input-file --convert-linalg-to-uop=precise | FileCheck %s --check-prefix=PRECISE

// PRECISE-NOT: fastmath

// CHECK-LABEL: uop.kernel @views_0
// CHECK-NEXT:    uop.range %[[I:.*]] = loop 0 : 4, %[[J:.*]] = loop 1 : 2 {
// CHECK-NEXT:      uop.load %arg1[%[[J]] * 3 + 1, %[[I]]]
// CHECK-NEXT:      uop.store
// CHECK:       func.func @views(%arg0: memref<6x4xf32>, %arg1: memref<4x2xf32> {uop.result})
// CHECK-NEXT:    uop.launch @views_0(%arg1, %arg0)
// CHECK-NEXT:    return
func.func @views(%x: tensor<6x4xf32>) -> tensor<4x2xf32> {
  %flat = tensor.collapse_shape %x [[0, 1]] : tensor<6x4xf32> into tensor<24xf32>
  %cube = tensor.expand_shape %flat [[0, 1, 2]] output_shape [2, 3, 4]
      : tensor<24xf32> into tensor<2x3x4xf32>
  %slice = tensor.extract_slice %cube[0, 1, 0] [2, 1, 4] [1, 1, 1]
      : tensor<2x3x4xf32> to tensor<2x4xf32>
  %e = tensor.empty() : tensor<4x2xf32>
  %r = linalg.transpose ins(%slice : tensor<2x4xf32>) outs(%e : tensor<4x2xf32>)
      permutation = [1, 0]
  return %r : tensor<4x2xf32>
}

// -----

// A producer and a consumer join their matmul, and padding is a gate.
// CHECK-LABEL: uop.kernel @around_0
// CHECK:         uop.reduce add
// CHECK:           %[[GATE:.*]] = uop.gate -%{{.*}} + 249 >= 0
// CHECK:           uop.load {{.*}} if %[[GATE]] else
// CHECK:           arith.sitofp
// CHECK:         math.tanh %{{[0-9]+}} : f32
// CHECK-NOT:   uop.kernel
// CHECK:       func.func
func.func @around(%a: tensor<256x250xf32>, %b: tensor<256x256xi8>, %c: tensor<256x256xf32>)
    -> tensor<256x256xf32> {
  %zero = arith.constant 0.0 : f32
  %padded = tensor.pad %a low[0, 0] high[0, 6] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<256x250xf32> to tensor<256x256xf32>
  %wide = arith.sitofp %b : tensor<256x256xi8> to tensor<256x256xf32>
  %p = linalg.matmul ins(%padded, %wide : tensor<256x256xf32>, tensor<256x256xf32>)
      outs(%c : tensor<256x256xf32>) -> tensor<256x256xf32>
  %r = math.tanh %p : tensor<256x256xf32>
  return %r : tensor<256x256xf32>
}

// -----

// A matmul is not computed again for each use.
// CHECK-LABEL: func.func @chain
// CHECK-NEXT:    %[[T:.*]] = memref.alloc() : memref<64x64xf32>
// CHECK-NEXT:    uop.launch @chain_0(%[[T]],
// CHECK-NEXT:    uop.launch @chain_1({{.*}}%[[T]]
// CHECK-NEXT:    return
func.func @chain(%a: tensor<64x64xf32>, %c: tensor<64x64xf32>) -> tensor<64x64xf32> {
  %p = linalg.matmul ins(%a, %a : tensor<64x64xf32>, tensor<64x64xf32>)
      outs(%c : tensor<64x64xf32>) -> tensor<64x64xf32>
  %q = linalg.matmul ins(%p, %a : tensor<64x64xf32>, tensor<64x64xf32>)
      outs(%c : tensor<64x64xf32>) -> tensor<64x64xf32>
  return %q : tensor<64x64xf32>
}

// -----

// A row's reductions run once for it, and a narrow result allows a quick exp.
// CHECK-LABEL: uop.kernel @rows_0
// CHECK:         uop.range %{{.*}} = loop 0 : 128 {
// CHECK-NEXT:      uop.reduce max
// CHECK:           uop.reduce add
// CHECK:           uop.range %{{.*}} = loop 3 : 512 {
// CHECK:             math.exp %{{.*}} fastmath<arcp,afn>
// CHECK-NOT:   uop.kernel
// CHECK:       func.func
func.func @rows(%x: tensor<128x512xf32>) -> tensor<128x512xf16> {
  %e = tensor.empty() : tensor<128x512xf32>
  %s = linalg.softmax dimension(1) ins(%x : tensor<128x512xf32>)
      outs(%e : tensor<128x512xf32>) -> tensor<128x512xf32>
  %r = arith.truncf %s : tensor<128x512xf32> to tensor<128x512xf16>
  return %r : tensor<128x512xf16>
}

// -----

// Without its unused index, an argmax is a plain maximum.
// CHECK-LABEL: uop.kernel @unused_index_0
// CHECK:         uop.reduce maximumf
// CHECK-NOT:     combine
func.func @unused_index(%x: tensor<99xf32>, %m: tensor<f32>, %at: tensor<index>) -> tensor<f32> {
  %r:2 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>,
                                          affine_map<(i) -> ()>], iterator_types = ["reduction"]}
      ins(%x : tensor<99xf32>) outs(%m, %at : tensor<f32>, tensor<index>) {
  ^bb0(%a: f32, %best: f32, %where: index):
    %i = linalg.index 0 : index
    %max = arith.maximumf %a, %best : f32
    %greater = arith.cmpf ogt, %a, %best : f32
    %new = arith.select %greater, %i, %where : index
    linalg.yield %max, %new : f32, index
  } -> (tensor<f32>, tensor<index>)
  return %r#0 : tensor<f32>
}
