// RUN: uop-opt %s --uop-lower=target=clang:x86_64 | FileCheck %s
// RUN: uop-run %s --calls=3 --dims=5,5,40,40,5,5 --check
// RUN: uop-run %s --calls=3 --dims=5,5,40,40,5,5 --check --device=opencl
// RUN: uop-run %s --dims=40 --bench --bench-ms=1 --json | FileCheck %s --check-prefix=WARM

// The weights are scaled and packed in the first call alone.
// CHECK-LABEL: func.func @layer
// CHECK:         %[[SCALED:.*]] = uop.keep
// CHECK-NEXT:    uop.once {
// CHECK-NEXT:      uop.launch @layer_0(%[[SCALED]],
// CHECK:         %[[PACKED:.*]] = uop.keep
// CHECK-NEXT:    uop.once {
// CHECK-NEXT:      uop.launch @layer_1{{.*}}_pack({{.*}}%[[SCALED]]{{.*}}%[[PACKED]])
// CHECK-NEXT:    }
// CHECK-NEXT:    uop.launch @layer_1{{.*}}%[[PACKED]]
// WARM: "kernels":1,
func.func @layer(%x: tensor<?x8xf32>, %start: tensor<?x16xf32>) -> tensor<?x16xf32> {
  %weights = arith.constant dense<[
    [-3.0, 0.0, 3.0, -1.0, 2.0, -2.0, 1.0, -3.0, 0.0, 3.0, -1.0, 2.0, -2.0, 1.0, -3.0, 0.0],
    [2.0, -2.0, 1.0, -3.0, 0.0, 3.0, -1.0, 2.0, -2.0, 1.0, -3.0, 0.0, 3.0, -1.0, 2.0, -2.0],
    [0.0, 3.0, -1.0, 2.0, -2.0, 1.0, -3.0, 0.0, 3.0, -1.0, 2.0, -2.0, 1.0, -3.0, 0.0, 3.0],
    [-2.0, 1.0, -3.0, 0.0, 3.0, -1.0, 2.0, -2.0, 1.0, -3.0, 0.0, 3.0, -1.0, 2.0, -2.0, 1.0],
    [3.0, -1.0, 2.0, -2.0, 1.0, -3.0, 0.0, 3.0, -1.0, 2.0, -2.0, 1.0, -3.0, 0.0, 3.0, -1.0],
    [1.0, -3.0, 0.0, 3.0, -1.0, 2.0, -2.0, 1.0, -3.0, 0.0, 3.0, -1.0, 2.0, -2.0, 1.0, -3.0],
    [-1.0, 2.0, -2.0, 1.0, -3.0, 0.0, 3.0, -1.0, 2.0, -2.0, 1.0, -3.0, 0.0, 3.0, -1.0, 2.0],
    [-3.0, 0.0, 3.0, -1.0, 2.0, -2.0, 1.0, -3.0, 0.0, 3.0, -1.0, 2.0, -2.0, 1.0, -3.0, 0.0]]> : tensor<8x16xf32>
  %scaled = linalg.map { math.tanh } ins(%weights : tensor<8x16xf32>) outs(%weights : tensor<8x16xf32>)
  %y = linalg.matmul ins(%x, %scaled : tensor<?x8xf32>, tensor<8x16xf32>) outs(%start : tensor<?x16xf32>) -> tensor<?x16xf32>
  return %y : tensor<?x16xf32>
}
