// RUN: uop-opt %s --uop-offload | %lower | not %run 2>&1 | FileCheck %s
// RUN: uop-opt %s --uop-offload=target=opencl | %lower | not %run 2>&1 | FileCheck %s
// RUN: uop-opt %s --uop-offload='target=opencl device=opencl:99' | %lower | not %run 2>&1 \
// RUN:   | FileCheck %s --check-prefix=DEVICE
// DEVICE: error: {{.*}}OpenCL{{.*}}99

func.func private @take(%x: tensor<4xf32>, %at: index) -> f32 attributes {uop.offload} {
  // CHECK: error: {{.*}}failures.mlir:[[@LINE+1]]:14: index 7 is outside 0..3
  %element = tensor.extract %x[%at] : tensor<4xf32>
  return %element : f32
}

func.func @main() {
  %x = arith.constant dense<1.0> : tensor<4xf32>
  %at = arith.constant 7 : index
  %element = call @take(%x, %at) : (tensor<4xf32>, index) -> f32
  return
}
