// RUN: uop-opt %s --uop-lower=target=cuda:sm_80 --mlir-print-ir-after=convert-linalg-to-uop -o /dev/null 2>&1 | FileCheck %s
// RUN: uop-opt %s --convert-linalg-to-uop | FileCheck %s --check-prefix=CPU
// RUN: uop-run %s --entry=layers --device=interp --target=cuda:sm_80 --check
// RUN: uop-run %s --entry=convolutions --device=interp --target=cuda:sm_80 --check

// The first product stores narrow values, which the second only loads.
// CHECK-LABEL: uop.kernel @layers_0
// CHECK:         arith.maximumf
// CHECK:         uop.store {{.*}} : memref<32x320xf16>
// CHECK-LABEL: uop.kernel @layers_1
// CHECK-NOT:     arith.maximumf
// CHECK:         uop.store

func.func @layers(%x: tensor<32x320xf16>, %w: tensor<320x320xf16>, %v: tensor<320x16xf16>)
    -> tensor<32x16xf16> {
  %wide = arith.constant dense<0.0> : tensor<32x320xf32>
  %narrow = arith.constant dense<0.0> : tensor<32x16xf32>
  %sums = linalg.matmul ins(%x, %w : tensor<32x320xf16>, tensor<320x320xf16>)
      outs(%wide : tensor<32x320xf32>) -> tensor<32x320xf32>
  %positive = arith.maximumf %sums, %wide : tensor<32x320xf32>
  %hidden = arith.truncf %positive : tensor<32x320xf32> to tensor<32x320xf16>
  %y = linalg.matmul ins(%hidden, %v : tensor<32x320xf16>, tensor<320x16xf16>)
      outs(%narrow : tensor<32x16xf32>) -> tensor<32x16xf32>
  %z = arith.truncf %y : tensor<32x16xf32> to tensor<32x16xf16>
  return %z : tensor<32x16xf16>
}



// A matrix unit wants the channels last between two convolutions.
// CHECK-LABEL: func.func @convolutions
// CHECK:         memref.alloc() : memref<2x8x6x16xf16>
// CPU-LABEL:   func.func @convolutions
// CPU:           memref.alloc() : memref<2x16x8x6xf16>
func.func @convolutions(%x: tensor<2x4x10x8xf16>, %w: tensor<16x4x3x3xf16>,
                        %v: tensor<24x16x3x3xf16>) -> tensor<2x24x6x4xf16> {
  %first = arith.constant dense<0.0> : tensor<2x16x8x6xf32>
  %second = arith.constant dense<0.0> : tensor<2x24x6x4xf32>
  %sums = linalg.conv_2d_nchw_fchw ins(%x, %w : tensor<2x4x10x8xf16>, tensor<16x4x3x3xf16>)
      outs(%first : tensor<2x16x8x6xf32>) -> tensor<2x16x8x6xf32>
  %hidden = arith.truncf %sums : tensor<2x16x8x6xf32> to tensor<2x16x8x6xf16>
  %y = linalg.conv_2d_nchw_fchw ins(%hidden, %v : tensor<2x16x8x6xf16>, tensor<24x16x3x3xf16>)
      outs(%second : tensor<2x24x6x4xf32>) -> tensor<2x24x6x4xf32>
  %z = arith.truncf %y : tensor<2x24x6x4xf32> to tensor<2x24x6x4xf16>
  return %z : tensor<2x24x6x4xf16>
}

// A narrow cube is made of products in f32.
// CHECK-LABEL: uop.kernel @cube_0
// CHECK:         arith.extf
// CHECK-COUNT-2: arith.mulf {{.*}} : f32
// CHECK:         arith.truncf
func.func @cube(%x: tensor<64xbf16>) -> tensor<64xbf16> {
  %three = arith.constant dense<3> : tensor<64xi64>
  %y = math.fpowi %x, %three : tensor<64xbf16>, tensor<64xi64>
  return %y : tensor<64xbf16>
}
