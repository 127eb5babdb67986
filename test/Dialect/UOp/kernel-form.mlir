// RUN: uop-opt %s | FileCheck %s
// RUN: uop-opt %s --mlir-print-op-generic | uop-opt | FileCheck %s
// RUN: uop-opt %s --emit-bytecode | uop-opt | FileCheck %s

// CHECK-LABEL: uop.kernel @copy
// CHECK-NEXT: uop.range %[[I:.*]] = loop 0 : 64 {
// CHECK-NEXT: %[[X:.*]] = uop.load %arg0[%[[I]]] : memref<64xf32>
// CHECK-NEXT: uop.store %[[X]], %arg1[%[[I]]] : memref<64xf32>
uop.kernel @copy(%in: memref<64xf32>, %out: memref<64xf32>) {
  uop.range %i = loop 0 : 64 {
    %x = uop.load %in[%i] : memref<64xf32>
    uop.store %x, %out[%i] : memref<64xf32>
  }
}
