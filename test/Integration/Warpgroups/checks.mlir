// The producer checks one index, and the epilogue another.

// DEFINE: %{run} = uop-run %s --device=interp --target=cuda:sm_90
// RUN: uop-compile %s --entry=good --target=cuda:sm_90 | FileCheck %s --check-prefix=SOURCE
// SOURCE: mbarrier
// RUN: %{run} --entry=good --check
// RUN: not %{run} --entry=badRow 2>&1 | FileCheck %s --check-prefix=ROW
// ROW: index 20{{[0-7]}} is outside 0..199
// RUN: not %{run} --entry=badBias 2>&1 | FileCheck %s --check-prefix=BIAS
// BIAS: index {{9|1[0-6]}} is outside 0..8

#all = affine_map<(i, j) -> (i, j)>
!picks = tensor<128xi64>
!a = tensor<200x512xf16>
!b = tensor<512x64xf16>
!bias = tensor<9x64xf32>
!sums = tensor<128x64xf32>

func.func private @product(%picks: !picks, %a: !a, %b: !b, %bias: !bias,
                           %firstRow: i64, %firstBias: i64) -> !sums {
  %rows = tensor.generate {
  ^bb0(%i: index, %k: index):
    %pick = tensor.extract %picks[%i] : !picks
    %sum = arith.addi %pick, %firstRow : i64
    %row = arith.index_cast %sum : i64 to index
    %x = tensor.extract %a[%row, %k] : !a
    tensor.yield %x : f16
  } : tensor<128x512xf16>
  %zeros = arith.constant dense<0.0> : !sums
  %c = linalg.matmul ins(%rows, %b : tensor<128x512xf16>, !b) outs(%zeros : !sums) -> !sums
  %d = linalg.generic {indexing_maps = [#all], iterator_types = ["parallel", "parallel"]}
      outs(%c : !sums) {
  ^bb0(%product: f32):
    %c0 = arith.constant 0 : index
    %j = linalg.index 1 : index
    %pick = tensor.extract %picks[%c0] : !picks
    %sum = arith.addi %pick, %firstBias : i64
    %row = arith.index_cast %sum : i64 to index
    %x = tensor.extract %bias[%row, %j] : !bias
    %y = arith.addf %product, %x : f32
    linalg.yield %y : f32
  } -> !sums
  return %d : !sums
}

func.func @good(%picks: !picks, %a: !a, %b: !b, %bias: !bias) -> !sums {
  %row = arith.constant 192 : i64
  %choice = arith.constant 1 : i64
  %d = call @product(%picks, %a, %b, %bias, %row, %choice)
      : (!picks, !a, !b, !bias, i64, i64) -> !sums
  return %d : !sums
}

func.func @badRow(%picks: !picks, %a: !a, %b: !b, %bias: !bias) -> !sums {
  %row = arith.constant 200 : i64
  %choice = arith.constant 1 : i64
  %d = call @product(%picks, %a, %b, %bias, %row, %choice)
      : (!picks, !a, !b, !bias, i64, i64) -> !sums
  return %d : !sums
}

func.func @badBias(%picks: !picks, %a: !a, %b: !b, %bias: !bias) -> !sums {
  %row = arith.constant 192 : i64
  %choice = arith.constant 9 : i64
  %d = call @product(%picks, %a, %b, %bias, %row, %choice)
      : (!picks, !a, !b, !bias, i64, i64) -> !sums
  return %d : !sums
}
