// A strided and dilated convolution.
// INPUT: [normal((2, 5, 14, 17), f32), normal((7, 5, 3, 3), f32)]
// RESULT-NEAR 1e-5: einsum("nchwrs,fcrs->nfhw", references.windows(x0, 3, 2, 2), x1)
func.func @main(%x: tensor<2x5x14x17xf32>, %w: tensor<7x5x3x3xf32>) -> tensor<2x7x5x7xf32> {
  %zero = arith.constant dense<0.0> : tensor<2x7x5x7xf32>
  %0 = linalg.conv_2d_nchw_fchw {strides = dense<2> : vector<2xi64>, dilations = dense<2> : vector<2xi64>}
    ins(%x, %w : tensor<2x5x14x17xf32>, tensor<7x5x3x3xf32>) outs(%zero : tensor<2x7x5x7xf32>) -> tensor<2x7x5x7xf32>
  return %0 : tensor<2x7x5x7xf32>
}

// -----

// INPUT: [normal((2, 3, 4, 9, 11), f32), normal((3, 5, 4, 3, 3), f32), normal((2, 3, 5, 4, 5), f32)]
// RESULT-NEAR 1e-5: x2 + einsum("ngchwrs,gfcrs->ngfhw", references.windows(x0.reshape(2, 12, 9, 11), 3, 2).reshape(2, 3, 4, 4, 5, 3, 3), x1)
func.func @grouped(%x: tensor<?x3x4x?x?xf32>, %w: tensor<3x5x4x3x3xf32>, %y: tensor<?x3x5x?x?xf32>) -> tensor<?x3x5x?x?xf32> {
  %0 = linalg.conv_2d_ngchw_gfchw {strides = dense<2> : vector<2xi64>}
    ins(%x, %w : tensor<?x3x4x?x?xf32>, tensor<3x5x4x3x3xf32>) outs(%y : tensor<?x3x5x?x?xf32>) -> tensor<?x3x5x?x?xf32>
  return %0 : tensor<?x3x5x?x?xf32>
}

// -----

// INPUT: [normal((2, 9, 11, 20), f32), normal((3, 3, 20), f32), normal((2, 5, 7, 20), f32)]
// RESULT-NEAR 1e-5: x2 + einsum("nchwrs,rsc->nhwc", references.windows(x0.transpose(0, 3, 1, 2), 3, 1, 2), x1)
func.func @depthwise(%x: tensor<?x?x?x20xf32>, %w: tensor<3x3x20xf32>, %y: tensor<?x?x?x20xf32>) -> tensor<?x?x?x20xf32> {
  %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<2> : vector<2xi64>}
    ins(%x, %w : tensor<?x?x?x20xf32>, tensor<3x3x20xf32>) outs(%y : tensor<?x?x?x20xf32>) -> tensor<?x?x?x20xf32>
  return %0 : tensor<?x?x?x20xf32>
}

// -----

// INPUT: [normal((2, 3, 9, 11), f32), normal((2, 3, 4, 5), f32)]
// RESULT: maximum(x1, references.windows(x0, 3, 2).max((4, 5)))
// RESULT-NEAR 1e-5: x1 + references.windows(x0, 3, 2).sum((4, 5))
func.func @pooling(%x: tensor<?x3x?x?xf32>, %y: tensor<?x3x?x?xf32>) -> (tensor<?x3x?x?xf32>, tensor<?x3x?x?xf32>) {
  %window = tensor.empty() : tensor<3x3xf32>
  %0 = linalg.pooling_nchw_max {strides = dense<2> : vector<2xi64>}
    ins(%x, %window : tensor<?x3x?x?xf32>, tensor<3x3xf32>) outs(%y : tensor<?x3x?x?xf32>) -> tensor<?x3x?x?xf32>
  %1 = linalg.pooling_nchw_sum {strides = dense<2> : vector<2xi64>}
    ins(%x, %window : tensor<?x3x?x?xf32>, tensor<3x3xf32>) outs(%y : tensor<?x3x?x?xf32>) -> tensor<?x3x?x?xf32>
  return %0, %1 : tensor<?x3x?x?xf32>, tensor<?x3x?x?xf32>
}

// -----

// INPUT: normal((3, 37, 5), f32)
// RESULT-NEAR 1e-6: references.softmax(x0, 1)
func.func @softmax(%x: tensor<?x?x5xf32>) -> tensor<?x?x5xf32> {
  %0 = linalg.softmax dimension(1) ins(%x : tensor<?x?x5xf32>) outs(%x : tensor<?x?x5xf32>) -> tensor<?x?x5xf32>
  return %0 : tensor<?x?x5xf32>
}

// -----

// INPUT: normal((13, 10), f32)
// RESULT: pad(x0, ((0, 3), (0, 2)), constant_values=7).reshape(2, 8, 3, 4).transpose(2, 0, 3, 1)
// RESULT: x0
func.func @pack(%x: tensor<13x10xf32>) -> (tensor<3x2x4x8xf32>, tensor<13x10xf32>) {
  %seven = arith.constant 7.0 : f32
  %tiles = tensor.empty() : tensor<3x2x4x8xf32>
  %0 = linalg.pack %x padding_value(%seven : f32) outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [4, 8]
    into %tiles : tensor<13x10xf32> -> tensor<3x2x4x8xf32>
  %plain = tensor.empty() : tensor<13x10xf32>
  %1 = linalg.unpack %0 outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [4, 8]
    into %plain : tensor<3x2x4x8xf32> -> tensor<13x10xf32>
  return %0, %1 : tensor<3x2x4x8xf32>, tensor<13x10xf32>
}

// -----

// INPUT: [normal((13, 10), f32), normal((3, 2, 8, 4), f32)]
// RESULT: pad(x0, ((0, 3), (0, 2)), constant_values=7).reshape(2, 8, 3, 4).transpose(2, 0, 1, 3)
// RESULT: x1.transpose(1, 2, 0, 3).reshape(16, 12)[:13, :10]
func.func @dynamic_pack(%x: tensor<?x?xf32>, %y: tensor<?x?x8x4xf32>) -> (tensor<?x?x8x4xf32>, tensor<?x?xf32>) {
  %seven = arith.constant 7.0 : f32
  %0 = linalg.pack %x padding_value(%seven : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [8, 4]
    into %y : tensor<?x?xf32> -> tensor<?x?x8x4xf32>
  %1 = linalg.unpack %y outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [8, 4]
    into %x : tensor<?x?x8x4xf32> -> tensor<?x?xf32>
  return %0, %1 : tensor<?x?x8x4xf32>, tensor<?x?xf32>
}
