// A producer computes the tile of a mask that varies only along the keys.

// RUN: uop-opt %s --convert-linalg-to-uop --uop-schedule=target=cuda:sm_90 | FileCheck %s
// CHECK: online{{.*}}stage(3 at {{[0-9]+}} in shared){{.*}}warpgroups{{.*}}producers
// RUN: uop-run %s --device=interp --target=cuda:sm_90,units=2 --check

#keys = affine_map<(i, j) -> (j)>
#all = affine_map<(i, j) -> (i, j)>
!rows = tensor<136x32xf16>
!scores = tensor<136x136xf32>
!sums = tensor<136x32xf32>

func.func @main(%q: !rows, %k: !rows, %v: !rows, %mask: tensor<136xi64>) -> !rows {
  %zeros = arith.constant dense<0.0> : !scores
  %scores = linalg.matmul
      indexing_maps = [affine_map<(i, j, d) -> (i, d)>, affine_map<(i, j, d) -> (j, d)>,
                       affine_map<(i, j, d) -> (i, j)>]
      ins(%q, %k : !rows, !rows) outs(%zeros : !scores) -> !scores
  %masked = linalg.generic {indexing_maps = [#keys, #all], iterator_types = ["parallel", "parallel"]}
      ins(%mask : tensor<136xi64>) outs(%scores : !scores) {
  ^bb0(%flag: i64, %score: f32):
    %off = arith.constant 0 : i64
    %zero = arith.constant 0.0 : f32
    %low = arith.constant -1.0e4 : f32
    %hidden = arith.constant 0xFF800000 : f32
    %isPadding = arith.cmpi eq, %flag, %off : i64
    %bias = arith.select %isPadding, %low, %zero : f32
    %biased = arith.addf %score, %bias : f32
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %isPast = arith.cmpi sge, %i, %j : index
    %kept = arith.select %isPast, %biased, %hidden : f32
    linalg.yield %kept : f32
  } -> !scores
  %weights = linalg.softmax dimension(1) ins(%masked : !scores) outs(%zeros : !scores) -> !scores
  %narrow = arith.truncf %weights : !scores to tensor<136x136xf16>
  %start = arith.constant dense<0.0> : !sums
  %sums = linalg.matmul ins(%narrow, %v : tensor<136x136xf16>, !rows) outs(%start : !sums) -> !sums
  %result = arith.truncf %sums : !sums to !rows
  return %result : !rows
}
