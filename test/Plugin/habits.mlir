// RUN: uop-opt %s --split-input-file --uop-lower --mlir-print-ir-after-all --mlir-timing \
// RUN:   2>&1 > %t.out | FileCheck %s --check-prefix=WATCH
// RUN: FileCheck %s < %t.out
// WATCH: IR Dump After ConvertLinalgToUOpPass (convert-linalg-to-uop)
// WATCH: IR Dump After LegalizePass (uop-legalize)
// WATCH: Execution time report
// WATCH: ApplySchedulePass

// RUN: uop-translate --uop-to-source --split-input-file %t.out | FileCheck %s --check-prefix=SOURCE
// SOURCE: void f_0(
// SOURCE: __kernel {{.*}} f_0(

// A reproducer's pipeline does what the original did, with options that are
// empty and with ones that hold spaces.
// DEFINE: %{matmul} = %uop_source_dir/docs/examples/matmul.mlir
// RUN: uop-opt %{matmul} --uop-lower --mlir-generate-reproducer=%t.default -o %t.expected
// RUN: uop-opt --run-reproducer %t.default | diff - %t.expected
// RUN: uop-opt %{matmul} --uop-lower='target=cuda:sm_80,units=20 tf32' \
// RUN:   --mlir-generate-reproducer=%t.options -o %t.expected
// RUN: uop-opt --run-reproducer %t.options | diff - %t.expected
// RUN: uop-opt %S/../Offload/failures.mlir --uop-offload=target=opencl --mlir-generate-reproducer=%t.offload
// RUN: uop-opt --run-reproducer %t.offload | grep '@take_program .*"0x6F70656E636C00'

// DEFINE: %{steps} = split(0 by 8 into upcast), assign(2 to global)
// RUN: not uop-opt %{matmul} --uop-lower='schedule={%{steps}}' --mlir-pass-pipeline-crash-reproducer=%t.whole
// RUN: not uop-opt --run-reproducer %t.whole 2>&1 | FileCheck %s --check-prefix=FAILS
// RUN: not uop-run %{matmul} --schedule='%{steps}' --mlir-pass-pipeline-crash-reproducer=%t.run
// RUN: not uop-opt --run-reproducer %t.run 2>&1 | FileCheck %s --check-prefix=FAILS
// RUN: not uop-compile %{matmul} --schedule='%{steps}' --mlir-pass-pipeline-crash-reproducer=%t.local \
// RUN:   --mlir-pass-pipeline-local-reproducer --mlir-disable-threading
// RUN: grep 'pipeline: "builtin.module(uop-apply-schedule)"' %t.local
// RUN: not uop-opt --run-reproducer %t.local 2>&1 | FileCheck %s --check-prefix=FAILS
// FAILS: error: cannot apply step 2 of @matmul_0, assign(2 to global)

// CHECK: uop.kernel @f_0
// CHECK: arith.negf
func.func @f(%x: tensor<64xf32>) -> tensor<64xf32> {
  %y = arith.negf %x : tensor<64xf32>
  return %y : tensor<64xf32>
}

// -----

// CHECK: uop.target = "opencl"
// CHECK: arith.addf
module attributes {uop.target = "opencl"} {
  func.func @f(%x: tensor<64xf32>) -> tensor<64xf32> {
    %y = arith.addf %x, %x : tensor<64xf32>
    return %y : tensor<64xf32>
  }
}
