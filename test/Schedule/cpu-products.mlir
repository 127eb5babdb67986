// DEFINE: %{plan} = uop-opt %s --convert-linalg-to-uop --uop-schedule=target=clang:x86_64
// RUN: %{plan} | FileCheck %s
// RUN: uop-run %s --check --entry=convolve
// RUN: uop-run %s --check --entry=convolve --device=interp --target=clang:x86_64,avx512bw
// RUN: uop-run %s --check --entry=across
// RUN: uop-run %s --check --entry=dynamic --calls=4 --dims=5,4096,4096,9,5,9,5,4097,4097,9,5,9,70,0,0,33,70,33,9,7,7,18,9,18

// The filters go along the lanes. The padding is made once, and the sums are
// transposed on their way out.
// CHECK-LABEL: uop.kernel @convolve_0
// CHECK-SAME:    stage([[#]] along [[#]] in global)
// CHECK-SAME:    stage([[#]] at [[#]] in register)
func.func @convolve(%image: tensor<2x12x13x13xf32>, %filters: tensor<32x12x3x3xf32>,
                    %start: tensor<2x32x7x7xf32>) -> tensor<2x32x7x7xf32> {
  %zero = arith.constant 0.0 : f32
  %padded = tensor.pad %image low[0, 0, 1, 1] high[0, 0, 1, 1] {
  ^bb0(%n: index, %c: index, %y: index, %x: index):
    tensor.yield %zero : f32
  } : tensor<2x12x13x13xf32> to tensor<2x12x15x15xf32>
  %y = linalg.conv_2d_nchw_fchw {strides = dense<2> : vector<2xi64>}
      ins(%padded, %filters : tensor<2x12x15x15xf32>, tensor<32x12x3x3xf32>)
      outs(%start : tensor<2x32x7x7xf32>) -> tensor<2x32x7x7xf32>
  return %y : tensor<2x32x7x7xf32>
}

// Five columns would leave lanes idle.
// CHECK-LABEL: uop.kernel @across_0
// CHECK-SAME:    split(1 by 5 into upcast
// CHECK-SAME:    stage(0 at 0 in register)
func.func @across(%a: tensor<50x137xf32>, %b: tensor<50x5xf32>, %c: tensor<137x5xf32>) -> tensor<137x5xf32> {
  %y = linalg.matmul
      indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%a, %b : tensor<50x137xf32>, tensor<50x5xf32>) outs(%c : tensor<137x5xf32>) -> tensor<137x5xf32>
  return %y : tensor<137x5xf32>
}

// A depth with a bound needs no blocks.
// CHECK-LABEL: uop.kernel @dynamic_0_bounded
// CHECK-NOT:     into reduce
// CHECK:         reduce 2 : s1 mod 4097
func.func @dynamic(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %y = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %y : tensor<?x?xf32>
}
