// RUN: uop-compile %S/host-code.mlir --entry=collatz --emit=program -o %t.uop
// RUN: uop-run %t.uop --input=27 --mlir-timing 2>&1 | FileCheck %s --implicit-check-not=Pass
// CHECK: result 0: i32[] = 111

// This file was saved in format 1, and must keep running.
// RUN: uop-run %S/Inputs/format-1.uop --input=5 | FileCheck %s --check-prefix=OLD
// RUN: uop-run %s --input=5 | FileCheck %s --check-prefix=OLD
// OLD: result 0: f32[5] = 0.5 1.5 0.5 1.5 0.5

// RUN: uop-compile %s --emit=listing > %t.listing
// RUN: uop-compile %s --emit=program | uop-compile --emit=listing | diff - %t.listing
// RUN: FileCheck %s --check-prefix=LISTING < %t.listing
// LISTING: program repeat for clang
// LISTING-NEXT: types: {{.*}}f32
// LISTING-NEXT: input 0: i64
// LISTING-NEXT: result 0: f32[s0]
// LISTING-NEXT: constant 0: f32[2]
// LISTING-NEXT: size least: threshold, 1
// LISTING: kernel fill(f32*, f32*, i32), safety none
// LISTING: host:
// LISTING: assert r{{[0-9]+}}, "too short" at {{.*}}saved.mlir:
// LISTING: define s0, r0
// LISTING: launch fill{{.*}}(b0, b1, r{{[0-9]+}}) grid(
// LISTING: source:
// LISTING: void fill{{.*}}(

// RUN: head -c 200 %t.uop | not uop-run 2>&1 | FileCheck %s --check-prefix=DAMAGED
// RUN: head -c 9 %t.uop | not uop-run 2>&1 | FileCheck %s --check-prefix=DAMAGED
// RUN: sed s/collatz/collats/ %t.uop | not uop-run 2>&1 | FileCheck %s --check-prefix=DAMAGED
// DAMAGED: error: '<stdin>': the saved program is damaged
// RUN: %python -c "b = bytearray(open('%t.uop', 'rb').read()); b[8] = 3; open('%t.new', 'wb').write(b)"
// RUN: not uop-run %t.new 2>&1 | grep 'saved in format 3, but this version of uopc reads only formats 1 to 2'
// RUN: not uop-run %t.uop --device=opencl 2>&1 | grep 'the device runs .*, not clang'
// RUN: not uop-run %t.uop --check 2>&1 | grep 'a saved program has no IR'
// RUN: not uop-run %t.uop --tf32 2>&1 | grep 'tf32 cannot change a saved program'

!list = memref<?xf32, #uop.shape<s0>>
memref.global "private" constant @pair : memref<2xf32> = dense<[0.5, 1.5]>

uop.kernel @fill(%pair: memref<2xf32>, %out: !list) {
  uop.range %i = loop 0 : s0 {
    %x = uop.load %pair[%i mod 2] : memref<2xf32>
    uop.store %x, %out[%i] : !list
  }
}

func.func @repeat(%n: index, %out: !list {uop.result}) {
  %enough = uop.threshold "least" default 1 <= %n
  cf.assert %enough, "too short"
  uop.define s0 = %n
  %pair = memref.get_global @pair : memref<2xf32>
  uop.launch @fill(%pair, %out) : memref<2xf32>, !list
  return
}
