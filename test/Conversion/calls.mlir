// A failure in a callee lists the calls that led to it.
// RUN: not uop-run %s --input=0 2>&1 | FileCheck %s

func.func private @inner(%x: i32) -> i32 {
  %seven = arith.constant 7 : i32
  // CHECK: calls.mlir:[[# @LINE + 1]]:8: cannot divide 7 by zero
  %r = arith.divsi %seven, %x : i32
  return %r : i32
}

func.func private @outer(%x: i32) -> i32 {
  // CHECK: calls.mlir:[[# @LINE + 1]]:8
  %r = call @inner(%x) : (i32) -> i32
  return %r : i32
}

func.func @main(%x: i32) -> i32 {
  // CHECK: calls.mlir:[[# @LINE + 1]]:8
  %r = call @outer(%x) : (i32) -> i32
  return %r : i32
}
