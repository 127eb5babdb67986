// RUN: uop-run %s --profile --bench-ms=1 | FileCheck %s
// RUN: uop-run %s --profile --bench-ms=1 --json --trace=%t.trace > %t.json
// RUN: %python %S/Inputs/check_profile.py %t.json %t.trace
// RUN: uop-run %s --profile --bench-ms=1 --json --trace=%t.trace --device=opencl > %t.json
// RUN: %python %S/Inputs/check_profile.py %t.json %t.trace
// RUN: uop-compile %s --target=cuda:sm_80 --remarks -o %t.cu 2>&1 | FileCheck %s --check-prefix=REMARK
// RUN: uop-compile %s --target=cuda:sm_80 -o %t.cu 2>&1 | count 0

// The two products are one kernel, launched twice.
// CHECK:      kernel launches us GFLOP/s GB/s
// CHECK-NEXT: cube_0 2
// CHECK-NEXT:   from profile.mlir:[[@LINE+7]]-{{[0-9]+}}
// CHECK-NEXT:   schedule {{.*}}upcast
!matrix = tensor<64x64xf32>
func.func @cube(%a: !matrix, %b: !matrix, %c: !matrix) -> !matrix {
  %zero = arith.constant dense<0.0> : !matrix
  // REMARK: profile.mlir:[[@LINE+2]]:{{.*}} remark: {{.*}}uop-fusion{{.*}}the result is stored
  // REMARK: profile.mlir:[[@LINE+1]]:{{.*}} remark: {{.*}}uop-matrix-unit{{.*}}the matrix unit is not used
  %0 = linalg.matmul ins(%a, %b : !matrix, !matrix) outs(%zero : !matrix) -> !matrix
  %1 = linalg.matmul ins(%0, %c : !matrix, !matrix) outs(%zero : !matrix) -> !matrix
  return %1 : !matrix
}
