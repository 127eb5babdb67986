// RUN: not uop-run %s --entry=input 2>&1 | FileCheck %s --check-prefix=INPUT
// RUN: not uop-run %s --entry=temporary 2>&1 | FileCheck %s --check-prefix=TEMPORARY
// RUN: not uop-run %s --entry=overflow --input=2000000000 --input=1 2>&1 | FileCheck %s --check-prefix=OVERFLOW

// INPUT: error: out of memory
func.func @input(%x: memref<16000000x16000000xi8>, %result: memref<i8> {uop.result}) {
  return
}

// TEMPORARY: error: cannot allocate 512000000000000 bytes
func.func @temporary(%result: memref<i8> {uop.result}) {
  %x = memref.alloc() : memref<16000000x16000000xi8>
  %y = memref.alloc() : memref<16000000x16000000xi8>
  memref.copy %x, %y : memref<16000000x16000000xi8> to memref<16000000x16000000xi8>
  return
}

// OVERFLOW: error: cannot make a buffer of i64[2000000000,2000000000]
func.func @overflow(%n: index, %value: i64) -> tensor<?x?xi64> {
  %x = tensor.splat %value[%n, %n] : tensor<?x?xi64>
  return %x : tensor<?x?xi64>
}
