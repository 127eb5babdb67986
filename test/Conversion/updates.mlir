// RUN: uop-opt %s --split-input-file --convert-linalg-to-uop | FileCheck %s

// One kernel writes one row, and nothing is copied.
// CHECK-LABEL: uop.kernel @append_0
// CHECK-NEXT:    uop.range %{{.*}} = loop 0 : 128 attributes
// CHECK-NOT:   uop.kernel
// CHECK:       func.func @append(%[[CACHE:.*]]: memref<4096x128xf32> {uop.updated}, %{{.*}}: memref<128xf32>, %{{.*}}: index) {
// CHECK-NOT:     memref.
// CHECK:         uop.launch @append_0(%[[CACHE]],
// CHECK-NEXT:    return
func.func @append(%cache: tensor<4096x128xf32> {bufferization.writable = true}, %row: tensor<128xf32>, %at: index)
    -> tensor<4096x128xf32> {
  %new = tensor.insert_slice %row into %cache[%at, 0] [1, 128] [1, 1] : tensor<128xf32> into tensor<4096x128xf32>
  return %new : tensor<4096x128xf32>
}

// -----

// An iteration updates its row where it lies.
// CHECK-LABEL: uop.kernel @rows_1
// CHECK-NEXT:    uop.range %{{.*}} = loop 0 : 128 attributes
// CHECK:       scf.for {{.*}} iter_args(%[[ALL:.*]] = %
// CHECK-NOT:     memref.
// CHECK:         uop.launch @rows_1(%[[ALL]],
// CHECK-NEXT:    scf.yield %[[ALL]]
func.func @rows(%x: tensor<64x128xf32>) -> tensor<64x128xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  %r = scf.for %i = %c0 to %c64 step %c1 iter_args(%t = %x) -> tensor<64x128xf32> {
    %row = tensor.extract_slice %t[%i, 0] [1, 128] [1, 1] : tensor<64x128xf32> to tensor<128xf32>
    %new = math.exp %row : tensor<128xf32>
    %u = tensor.insert_slice %new into %t[%i, 0] [1, 128] [1, 1] : tensor<128xf32> into tensor<64x128xf32>
    scf.yield %u : tensor<64x128xf32>
  }
  return %r : tensor<64x128xf32>
}

// -----

// Fusion sees through a temporary.
// CHECK-LABEL: func.func @temporary
// CHECK-NEXT:    uop.launch
// CHECK-NEXT:    return
func.func @temporary(%a: memref<64x64xf32>, %c: memref<64x64xf32>) {
  %zero = arith.constant 0.0 : f32
  %t = memref.alloc() : memref<64x64xf32>
  linalg.fill ins(%zero : f32) outs(%t : memref<64x64xf32>)
  linalg.matmul ins(%a, %a : memref<64x64xf32>, memref<64x64xf32>) outs(%t : memref<64x64xf32>)
  linalg.add ins(%t, %c : memref<64x64xf32>, memref<64x64xf32>) outs(%c : memref<64x64xf32>)
  memref.dealloc %t : memref<64x64xf32>
  return
}
