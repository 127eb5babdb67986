// RUN: uop-compile %s --entry=folds --target=metal:apple7 | not grep -E 'double|f64'
// RUN: not uop-compile %s --entry=variance --target=qcom 2>&1 | FileCheck %s
// RUN: uop-compile %s --entry=variance --target=qcom --demote-f64 | not grep double
// RUN: uop-opt %s --uop-lower='target=opencl demote-f64' | not grep -E 'arith.(addf|mulf).*f64'
// RUN: uop-compile %s --entry=variance --target=opencl:cl_khr_fp64 | grep double

func.func @folds(%x: f32) -> (f32, i1) {
  %tenth = arith.constant 0.1 : f64
  %narrow = arith.truncf %tenth : f64 to f32
  %sum = arith.addf %x, %narrow : f32
  %wide = arith.extf %x : f32 to f64
  %less = arith.cmpf olt, %wide, %tenth : f64
  return %sum, %less : f32, i1
}

func.func @variance(%x: f32) -> f32 {
  // CHECK: lower-f64.mlir:[[@LINE+1]]:11: error: qcom has no f64; with --demote-f64 this is computed in f32
  %wide = arith.extf %x : f32 to f64
  %square = arith.mulf %wide, %wide : f64
  %narrow = arith.truncf %square : f64 to f32
  return %narrow : f32
}
