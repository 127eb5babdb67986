// RUN: uop-compile %s --target=metal:apple7 -o %t.metal --plan=%t.json
// RUN: FileCheck %s < %t.json

// CHECK: {"inputs":[0],"kernels":[{"block":[{{[0-9,]+}}],"dynamic_shared_bytes":0,"grid":[1,1,1],"images":{},"name":"add_0","tensor_maps":[]}],
// CHECK-SAME: "launches":[{"kernel":0,"slots":[1,0,2]}],"results":[1],
// CHECK-SAME: "slots":[{"scalar":false,"shape":[2],"type":"i16"},{"scalar":false,"shape":[2],"type":"i16"},
// CHECK-SAME: {"constant":"01000201","scalar":false,"shape":[2],"type":"i16"}]}
func.func @add(%x: tensor<2xi16>) -> tensor<2xi16> {
  %y = arith.constant dense<[1, 258]> : tensor<2xi16>
  %sum = arith.addi %x, %y : tensor<2xi16>
  return %sum : tensor<2xi16>
}
