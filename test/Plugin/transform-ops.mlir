// RUN: uop-opt %s --split-input-file --transform-interpreter --verify-diagnostics \
// RUN:   | uop-opt --split-input-file | FileCheck %s

// Steps follow those that the kernel has. One that is refused leaves no trace.
// CHECK: schedule = #uop.schedule<pad(0 to 8), split(0 by 4 into upcast 7), assign(0 to global)>
// CHECK-NEXT: loop 0 : 30
module attributes {transform.with_named_sequence} {
  uop.kernel @k(%x: memref<30xindex>) attributes {schedule = #uop.schedule<pad(0 to 8)>} {
    uop.range %i = loop 0 : 30 {
      uop.store %i, %x[%i] : memref<30xindex>
    }
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %k = transform.structured.match ops{["uop.kernel"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.uop.split %k (0 by 4 into upcast 7) : !transform.any_op
    transform.sequence %k : !transform.any_op failures(suppress) {
    ^bb0(%same: !transform.any_op):
      transform.uop.assign %same (0 to local) : !transform.any_op
    }
    transform.uop.assign %k (0 to global) : !transform.any_op
    transform.yield
  }

  // CHECK-LABEL: @each_step
  // CHECK-NEXT: transform.uop.split %arg0 (0 evenly by 512 into reduce)
  // CHECK-NEXT: transform.uop.merge %arg0 (0, 1)
  // CHECK-NEXT: transform.uop.assign %arg0 (0 to global)
  // CHECK-NEXT: transform.uop.pad %arg0 (0 to 32)
  // CHECK-NEXT: transform.uop.reorder %arg0 (1, 0)
  // CHECK-NEXT: transform.uop.stage %arg0 (1 along 6 at 4 in shared)
  // CHECK-NEXT: transform.uop.tensor_core %arg0 (5 warps 2 by 4)
  // CHECK-NEXT: transform.uop.packed_dot %arg0 (2)
  // CHECK-NEXT: transform.uop.share %arg0 (2, 3)
  // CHECK-NEXT: transform.uop.stream %arg0 (0)
  // CHECK-NEXT: transform.uop.pipeline %arg0 (2 depth 3)
  // CHECK-NEXT: transform.uop.producers %arg0 (depth 1)
  // CHECK-NEXT: transform.uop.persist %arg0 (132)
  // CHECK-NEXT: transform.uop.cluster %arg0 (2)
  // CHECK-NEXT: transform.uop.split_reduce %arg0 (1 into 64 as 7)
  // CHECK-NEXT: transform.uop.online %arg0 (5 by 64 over 1, 2)
  transform.named_sequence @each_step(%k: !transform.op<"uop.kernel"> {transform.readonly}) {
    transform.uop.split %k (0 evenly by 512 into reduce) : !transform.op<"uop.kernel">
    transform.uop.merge %k (0, 1) : !transform.op<"uop.kernel">
    transform.uop.assign %k (0 to global) : !transform.op<"uop.kernel">
    transform.uop.pad %k (0 to 32) : !transform.op<"uop.kernel">
    transform.uop.reorder %k (1, 0) : !transform.op<"uop.kernel">
    transform.uop.stage %k (1 along 6 at 4 in shared) : !transform.op<"uop.kernel">
    transform.uop.tensor_core %k (5 warps 2 by 4) : !transform.op<"uop.kernel">
    transform.uop.packed_dot %k (2) : !transform.op<"uop.kernel">
    transform.uop.share %k (2, 3) : !transform.op<"uop.kernel">
    transform.uop.stream %k (0) : !transform.op<"uop.kernel">
    transform.uop.pipeline %k (2 depth 3) : !transform.op<"uop.kernel">
    transform.uop.producers %k (depth 1) : !transform.op<"uop.kernel">
    transform.uop.persist %k (132) : !transform.op<"uop.kernel">
    transform.uop.cluster %k (2) : !transform.op<"uop.kernel">
    transform.uop.split_reduce %k (1 into 64 as 7) : !transform.op<"uop.kernel">
    transform.uop.online %k (5 by 64 over 1, 2) : !transform.op<"uop.kernel">
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-note @below {{the payload is here}}
  uop.kernel @k() {
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %k = transform.structured.match ops{["uop.kernel"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{cannot apply pad(3 to 8) to @k: there is no axis 3}}
    transform.uop.pad %k (3 to 8) : !transform.any_op
    transform.yield
  }
}

// -----

// expected-note @below {{the payload is here}}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    // expected-error @below {{expected a uop.kernel, but the payload is a builtin.module}}
    transform.uop.pad %root (0 to 8) : !transform.any_op
    transform.yield
  }
}
