// RUN: uop-opt %s --convert-linalg-to-uop --uop-schedule=target=cuda:sm_90 --uop-apply-schedule | FileCheck %s

// Each row gets a thread, though only the host knows that the bounds fit.
// CHECK-LABEL: uop.kernel @prefix_sums_0
// CHECK:         uop.range %{{.*}} = global {{.*}} = local {{[0-9]+}} : 128, %{{.*}} = reduce
func.func @prefix_sums(%x: memref<?x?xf32>, %m: index, %n: index) {
  affine.for %i = 0 to %m {
    affine.for %j = 1 to %n {
      %a = affine.load %x[%i, %j - 1] : memref<?x?xf32>
      %b = affine.load %x[%i, %j] : memref<?x?xf32>
      %s = arith.addf %a, %b : f32
      affine.store %s, %x[%i, %j] : memref<?x?xf32>
    }
  }
  return
}

// An offset from data leaves a slice's points independent.
// CHECK-LABEL: uop.kernel @append_0
// CHECK-NOT:     = reduce
// CHECK:         = local
// CHECK-NOT:     = reduce
// CHECK:       func.func @append
func.func @append(%cache: tensor<?x?xf32> {bufferization.writable = true}, %new: tensor<8x1024xf32>,
                  %place: tensor<index>) -> tensor<?x?xf32> {
  %at = tensor.extract %place[] : tensor<index>
  %r = tensor.insert_slice %new into %cache[0, %at] [8, 1024] [1, 1] : tensor<8x1024xf32> into tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
