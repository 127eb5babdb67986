// DEFINE: %{device} = cpu
// DEFINE: %{run} = uop-run %s --device=%{device}
// DEFINE: %{all} = \
// DEFINE:   %{run} --entry=fibonacci --calls=3 --input=0 --input=10 --input=10 | FileCheck %s --check-prefix=FOR && \
// DEFINE:   %{run} --entry=collatz --input=27 | FileCheck %s --check-prefix=WHILE && \
// DEFINE:   %{run} --entry=either --calls=2 --input=true --input=1 --input=2 --input=false --input=1 --input=2 | FileCheck %s --check-prefix=IF && \
// DEFINE:   not %{run} --entry=iota --calls=4 --input=3 --input=-1 --input=0 --input=2 2>&1 | FileCheck %s --check-prefix=SIZED && \
// DEFINE:   not %{run} --entry=pick --calls=4 --input=1 --input=3 --input=2 --input=0 2>&1 | FileCheck %s --check-prefix=READ
// RUN: %{all}
// REDEFINE: %{device} = interp
// RUN: %{all}
// REDEFINE: %{device} = opencl
// RUN: %{all}

// A loop longer than one list of commands.
// RUN: uop-run %s --entry=fibonacci --input=100000 --json | FileCheck %s --check-prefix=LONG
// LONG: "kernels":100000,{{.*}}"results":["i32[] = 873876091"]

!cell = memref<i32>
!list = memref<?xindex, #uop.shape<s0>>

memref.global "private" constant @zero : !cell = dense<0>
memref.global "private" constant @one : !cell = dense<1>
memref.global "private" constant @table : memref<2x3xi8> = dense<[[1, 2, 3], [-4, 5, 0]]>

uop.kernel @add(%a: !cell, %b: !cell, %sum: !cell) {
  %x = uop.load %a[] : !cell
  %y = uop.load %b[] : !cell
  %z = arith.addi %x, %y : i32
  uop.store %z, %sum[] : !cell
}

uop.kernel @set(%x: i32, %out: !cell) {
  uop.store %x, %out[] : !cell
}

uop.kernel @count(%out: !list) {
  uop.range %i = loop 0 : s0 {
    uop.store %i, %out[%i] : !list
  }
}

// FOR: i32[] = 0
// FOR-COUNT-2: i32[] = 55
func.func @fibonacci(%n: index, %out: !cell {uop.result}) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = memref.get_global @zero : !cell
  %one = memref.get_global @one : !cell
  %last:2 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %zero, %b = %one) -> (!cell, !cell) {
    %sum = memref.alloc() : !cell
    uop.launch @add(%a, %b, %sum) : !cell, !cell, !cell
    scf.yield %b, %sum : !cell, !cell
  }
  memref.copy %last#0, %out : !cell to !cell
  return
}

// WHILE: i32[] = 111
func.func @collatz(%start: !cell, %out: !cell {uop.result}) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %one = memref.get_global @one : !cell
  %end:2 = scf.while (%cell = %start, %steps = %c0) : (!cell, i32) -> (i32, i32) {
    %x = memref.load %cell[] : !cell
    %more = arith.cmpi ne, %x, %c1 : i32
    scf.condition(%more) %x, %steps : i32, i32
  } do {
  ^body(%x: i32, %steps: i32):
    %odd = arith.trunci %x : i32 to i1
    %next = memref.alloc() : !cell
    scf.if %odd {
      %triple = arith.muli %x, %c3 : i32
      %scratch = memref.alloc() : !cell
      uop.launch @set(%triple, %scratch) : i32, !cell
      uop.launch @add(%scratch, %one, %next) : !cell, !cell, !cell
    } else {
      %half = arith.shrsi %x, %c1 : i32
      uop.launch @set(%half, %next) : i32, !cell
    }
    %more = arith.addi %steps, %c1 : i32
    scf.yield %next, %more : !cell, i32
  }
  uop.launch @set(%end#1, %out) : i32, !cell
  return
}

// An input that may be written through another name is a result.
// IF: result 0: i32[] = 7
// IF-NEXT: result 1: i32[] = 2
// IF-NEXT: result 0: i32[] = 1
// IF-NEXT: result 1: i32[] = 7
func.func @either(%first: i1, %a: !cell, %b: !cell) {
  %c7 = arith.constant 7 : i32
  %chosen = arith.select %first, %a, %b : !cell
  uop.launch @set(%c7, %chosen) : i32, !cell
  return
}

// SIZED-DAG: error: {{.*}}host-code.mlir:[[@LINE+6]]:3: the size s0 is -1, but must be from 0 to 2000000000
// SIZED-DAG: result 0: i64[3] = 0 1 2
// SIZED-DAG: result 0: i64[0] =
// SIZED-DAG: result 0: i64[2] = 0 1
func.func @iota(%length: memref<index>, %out: !list {uop.result}) {
  %n = memref.load %length[] : memref<index>
  uop.define s0 = %n
  uop.launch @count(%out) : !list
  return
}

// READ: error: {{.*}}:[[@LINE+7]]:8: index 3 is outside 0..2
// READ: error: {{.*}}:[[@LINE+9]]:3: column 2 holds 0 {2}
// READ: result 0: i32[] = 5
// READ: result 0: i32[] = -4
func.func @pick(%column: index, %out: !cell {uop.result}) {
  %c1 = arith.constant 1 : index
  %table = memref.get_global @table : memref<2x3xi8>
  %x = memref.load %table[%c1, %column] : memref<2x3xi8>
  %zero = arith.constant 0 : i8
  %ok = arith.cmpi ne, %x, %zero : i8
  uop.assert %ok, "column {0} holds {1} {2}"(%column, %x) : index, i8
  %wide = arith.extsi %x : i8 to i32
  uop.launch @set(%wide, %out) : i32, !cell
  return
}
