// RUN: not uop-run %s --entry=input 2>&1 | FileCheck %s --check-prefix=INPUT
// RUN: not uop-run %s --entry=temporary 2>&1 | FileCheck %s --check-prefix=TEMPORARY
// RUN: not uop-run %s --entry=overflow 2>&1 | FileCheck %s --check-prefix=OVERFLOW

// INPUT: error: out of memory
func.func @input(%x: memref<1000000000x1000000000xi8>, %result: memref<i8> {uop.result}) {
  return
}

// TEMPORARY: error: cannot allocate 2000000000000000000 bytes
func.func @temporary(%result: memref<i8> {uop.result}) {
  %x = memref.alloc() : memref<1000000000x1000000000xi8>
  %y = memref.alloc() : memref<1000000000x1000000000xi8>
  memref.copy %x, %y : memref<1000000000x1000000000xi8> to memref<1000000000x1000000000xi8>
  return
}

// OVERFLOW: too-large.mlir:[[@LINE+1]]:21: error: {{.*}} is too large to address
func.func @overflow(%x: memref<4000000000x4000000000xi8>, %result: memref<i8> {uop.result}) {
  return
}
