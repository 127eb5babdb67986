// torch-mlir's export to TOSA of a small convolutional network, with PyTorch's result.
// INPUT: f32(sin(arange(128))).reshape(1, 2, 8, 8)
// RESULT-NEAR 1e-5: f32([0.4001797, 0.2484368, 0.3513835]).reshape(1, 3)
module {
  func.func @main(%arg0: tensor<1x2x8x8xf32>) -> tensor<1x3xf32> {
    %0 = "tosa.const"() <{values = dense_resource<torch_tensor_2_torch.float32_1> : tensor<2xf32>}> : () -> tensor<2xf32>
    %1 = "tosa.const"() <{values = dense_resource<torch_tensor_2_torch.float32> : tensor<2xf32>}> : () -> tensor<2xf32>
    %2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %3 = tosa.const_shape  {values = dense<[1, 1, 8]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %4 = tosa.const_shape  {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %5 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %6 = "tosa.const"() <{values = dense<[[[[-0.00176466047, 0.0623697788], [0.126440972, -0.071232304], [-0.193993598, -0.0463309065]], [[-0.173462495, -0.225177795], [-0.0907817557, -0.156101391], [0.0632052943, -0.0971619188]], [[-0.00467001135, 0.00873125345], [0.186885849, 9.318140e-02], [-0.0209171716, 0.141426727]]], [[[-0.159792244, -2.186540e-01], [-0.102639571, -0.148383513], [0.0856110975, -0.0596716218]], [[0.195724323, -0.0918767303], [-0.0485075675, 0.203646943], [0.176378772, -0.152777404]], [[-0.0379912816, -0.108501501], [0.024940623, -0.164671138], [0.21342279, -0.220749542]]]]> : tensor<2x3x3x2xf32>}> : () -> tensor<2x3x3x2xf32>
    %7 = "tosa.const"() <{values = dense<[[[[0.148739457], [0.195440412]], [[0.161557525], [-0.147831678]], [[0.0175305214], [-0.0120274629]]], [[[-0.170894504], [0.213186905]], [[0.0563948974], [0.331377715]], [[-0.311231583], [0.132294059]]], [[[-0.240855426], [0.0450309515]], [[-0.171843335], [0.223495454]], [[0.21031265], [-0.196267456]]]]> : tensor<3x3x2x1xf32>}> : () -> tensor<3x3x2x1xf32>
    %8 = "tosa.const"() <{values = dense<[[[-0.24504295, 0.0134992143, 0.307664752], [-0.182639867, 0.081919983, 0.31196022], [0.159973383, 0.219336241, 0.0703622624], [0.142185166, 0.339479864, -0.307443887], [-0.209428236, -0.272456557, 0.0325242579], [0.106810987, -0.12956661, -0.221184894], [0.194090918, 0.138949975, -0.329495549], [-0.0446245782, 0.292936444, 0.314129531]]]> : tensor<1x8x3xf32>}> : () -> tensor<1x8x3xf32>
    %9 = "tosa.const"() <{values = dense_resource<torch_tensor_3_torch.float32> : tensor<1x3xf32>}> : () -> tensor<1x3xf32>
    %10 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x2x8x8xf32>) -> tensor<1x8x8x2xf32>
    %11 = tosa.conv2d %10, %6, %1, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x8x8x2xf32>, tensor<2x3x3x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x8x2xf32>
    %12 = tosa.clamp %11 {max_val = 3.40282347E+38 : f32, min_val = 0.000000e+00 : f32} : (tensor<1x8x8x2xf32>) -> tensor<1x8x8x2xf32>
    %13 = tosa.depthwise_conv2d %12, %7, %0, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x8x8x2xf32>, tensor<3x3x2x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x8x2xf32>
    %14 = tosa.max_pool2d %13 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x8x8x2xf32>) -> tensor<1x4x4x2xf32>
    %15 = tosa.avg_pool2d %14, %2, %2 {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x4x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
    %16 = tosa.transpose %15 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
    %17 = tosa.reshape %16, %3 : (tensor<1x2x2x2xf32>, !tosa.shape<3>) -> tensor<1x1x8xf32>
    %18 = tosa.matmul %17, %8, %2, %2 : (tensor<1x1x8xf32>, tensor<1x8x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x3xf32>
    %19 = tosa.reshape %18, %4 : (tensor<1x1x3xf32>, !tosa.shape<2>) -> tensor<1x3xf32>
    %20 = tosa.add %19, %9 : (tensor<1x3xf32>, tensor<1x3xf32>) -> tensor<1x3xf32>
    %21 = tosa.reduce_max %20 {axis = 1 : i32} : (tensor<1x3xf32>) -> tensor<1x1xf32>
    %22 = tosa.sub %20, %21 : (tensor<1x3xf32>, tensor<1x1xf32>) -> tensor<1x3xf32>
    %23 = tosa.exp %22 : (tensor<1x3xf32>) -> tensor<1x3xf32>
    %24 = tosa.reduce_sum %23 {axis = 1 : i32} : (tensor<1x3xf32>) -> tensor<1x1xf32>
    %25 = tosa.reciprocal %24 : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %26 = tosa.mul %23, %25, %5 : (tensor<1x3xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<1x3xf32>
    return %26 : tensor<1x3xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_2_torch.float32_1: "0x04000000F66B7E3D9E5184BE",
      torch_tensor_2_torch.float32: "0x040000001EE40CBEC9784F3E",
      torch_tensor_3_torch.float32: "0x04000000CBA3893E6492B4BEEC86873D"
    }
  }
#-}

// -----

// Its export of argmax, cat, flip, cumsum, pad, interpolate, gather, sigmoid and erf.
// INPUT: f32(sin(arange(12))).reshape(3, 4)
// RESULT-NEAR 1e-5: i64([2.0, 3.0, 0.0]).reshape(3,)
// RESULT-NEAR 1e-5: f32([0.0, 0.841471, 0.9092974, 0.14112, -0.7568025, -0.9589243, -0.2794155, 0.6569866, 0.9893582, 0.4121185, -0.5440211, -0.9999902, 0.9893582, 0.4121185, -0.5440211, -0.9999902, -0.7568025, -0.9589243, -0.2794155, 0.6569866, 0.0, 0.841471, 0.9092974, 0.14112]).reshape(6, 4)
// RESULT-NEAR 1e-5: f32([0.0, 0.841471, 1.750768, 1.891888, -0.7568025, -1.715727, -1.995142, -1.338156, 0.9893582, 1.401477, 0.8574556, -0.1425346]).reshape(3, 4)
// RESULT-NEAR 1e-5: f32([0.0, 0.0, 0.841471, 0.9092974, 0.14112, 0.0, 0.0, -0.7568025, -0.9589243, -0.2794155, 0.6569866, 0.0, 0.0, 0.9893582, 0.4121185, -0.5440211, -0.9999902, 0.0]).reshape(3, 6)
// RESULT-NEAR 1e-5: f32([0.0, 0.2103677, 0.6311032, 0.8584276, 0.8923408, 0.717253, 0.3331643, 0.14112, -0.1892006, -0.04405743, 0.2462289, 0.4465589, 0.5569324, 0.526611, 0.3555948, 0.2700866, -0.5676019, -0.5529078, -0.5235196, -0.3771784, -0.1138843, 0.145327, 0.4004557, 0.52802, -0.3202623, -0.3942376, -0.5421883, -0.5485144, -0.4132161, -0.1984896, 0.09566508, 0.2427424, 0.5528181, 0.431953, 0.1902229, -0.06744909, -0.3410628, -0.5048388, -0.558777, -0.585746, 0.9893582, 0.8450484, 0.5564284, 0.1730836, -0.3049862, -0.6580135, -0.885998, -0.9999902]).reshape(1, 1, 6, 8)
// RESULT-NEAR 1e-5: f32([0.9092974, 0.6569866, 0.9893582]).reshape(3, 1)
// RESULT-NEAR 1e-5: f32([0.5204999, 0.6769536, 0.6866085, 0.5509008, 0.3484545, 0.3048454, 0.4574465, 0.6483415, 0.6974155, 0.6051111, 0.3964998, 0.2963094]).reshape(3, 4)
module {
  func.func @main(%arg0: tensor<3x4xf32>) -> (tensor<3xi64>, tensor<6x4xf32>, tensor<3x4xf32>, tensor<3x6xf32>, tensor<1x1x6x8xf32>, tensor<3x1xf32>, tensor<3x4xf32>) {
    %0 = "tosa.const"() <{values = dense<[[12, 12, 4, 1]]> : tensor<1x4xi32>}> : () -> tensor<1x4xi32>
    %1 = tosa.const_shape  {values = dense<[3, 4, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %3 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
    %4 = tosa.const_shape  {values = dense<[0, 0, 1, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
    %5 = tosa.const_shape  {values = dense<[0, 0, 2, 0, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
    %6 = tosa.const_shape  {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %7 = tosa.const_shape  {values = dense<[0, 0, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %8 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5]> : tensor<6xi64>}> : () -> tensor<6xi64>
    %9 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %10 = tosa.const_shape  {values = dense<[6, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %11 = "tosa.const"() <{values = dense<[0, 1, 2, 3, 4, 5, 6, 7]> : tensor<8xi64>}> : () -> tensor<8xi64>
    %12 = tosa.const_shape  {values = dense<[1, 1, 6, 1, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
    %13 = tosa.const_shape  {values = dense<[1, 1, 1, 8, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
    %14 = tosa.const_shape  {values = dense<[1, 1, 6, 8, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
    %15 = tosa.const_shape  {values = dense<[1, 12, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %16 = tosa.const_shape  {values = dense<[48, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %17 = tosa.const_shape  {values = dense<[1, 48]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %18 = tosa.const_shape  {values = dense<[1, 1, 6, 8]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %19 = tosa.const_shape  {values = dense<[1, 1, 1, 8]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %20 = tosa.const_shape  {values = dense<[1, 1, 6, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %21 = tosa.const_shape  {values = dense<[3, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %22 = tosa.const_shape  {values = dense<[3, 1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %23 = "tosa.const"() <{values = dense<[[[0]], [[1]], [[2]]]> : tensor<3x1x1xi32>}> : () -> tensor<3x1x1xi32>
    %24 = tosa.const_shape  {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %25 = tosa.const_shape  {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %26 = "tosa.const"() <{values = dense<5.000000e-01> : tensor<1xf32>}> : () -> tensor<1xf32>
    %27 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
    %28 = "tosa.const"() <{values = dense<1> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
    %29 = "tosa.const"() <{values = dense<-9223372036854775808> : tensor<1x1xi64>}> : () -> tensor<1x1xi64>
    %30 = "tosa.const"() <{values = dense<2> : tensor<1x1xi64>}> : () -> tensor<1x1xi64>
    %31 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %32 = "tosa.const"() <{values = dense<-9223372036854775808> : tensor<1xi64>}> : () -> tensor<1xi64>
    %33 = "tosa.const"() <{values = dense<3> : tensor<1xi64>}> : () -> tensor<1xi64>
    %34 = "tosa.const"() <{values = dense<0> : tensor<1x1x1x1x1xi32>}> : () -> tensor<1x1x1x1x1xi32>
    %35 = "tosa.const"() <{values = dense<0> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
    %36 = "tosa.const"() <{values = dense<3> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
    %37 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %38 = "tosa.const"() <{values = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
    %39 = "tosa.const"() <{values = dense<[[4, 1]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %40 = tosa.argmax %arg0 {axis = 1 : i32} : (tensor<3x4xf32>) -> tensor<3xi64>
    %41 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<3x4xf32>) -> tensor<3x4xf32>
    %42 = tosa.concat %arg0, %41 {axis = 0 : i32} : (tensor<3x4xf32>, tensor<3x4xf32>) -> tensor<6x4xf32>
    %43 = tosa.reshape %arg0, %1 : (tensor<3x4xf32>, !tosa.shape<3>) -> tensor<3x4x1xf32>
    %44 = tosa.pad %43, %4, %2 : (tensor<3x4x1xf32>, !tosa.shape<6>, tensor<1xf32>) -> tensor<3x5x1xf32>
    %45 = tosa.slice %44, %3, %1 : (tensor<3x5x1xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<3x4x1xf32>
    %46 = tosa.add %43, %45 : (tensor<3x4x1xf32>, tensor<3x4x1xf32>) -> tensor<3x4x1xf32>
    %47 = tosa.pad %46, %5, %2 : (tensor<3x4x1xf32>, !tosa.shape<6>, tensor<1xf32>) -> tensor<3x6x1xf32>
    %48 = tosa.slice %47, %3, %1 : (tensor<3x6x1xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<3x4x1xf32>
    %49 = tosa.add %46, %48 : (tensor<3x4x1xf32>, tensor<3x4x1xf32>) -> tensor<3x4x1xf32>
    %50 = tosa.reshape %49, %6 : (tensor<3x4x1xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
    %51 = tosa.pad %arg0, %7, %2 : (tensor<3x4xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x6xf32>
    %52 = tosa.cast %8 : (tensor<6xi64>) -> tensor<6xf32>
    %53 = tosa.add %52, %26 : (tensor<6xf32>, tensor<1xf32>) -> tensor<6xf32>
    %54 = tosa.mul %53, %26, %9 : (tensor<6xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<6xf32>
    %55 = tosa.sub %54, %26 : (tensor<6xf32>, tensor<1xf32>) -> tensor<6xf32>
    %56 = tosa.clamp %55 {max_val = 3.40282347E+38 : f32, min_val = 0.000000e+00 : f32} : (tensor<6xf32>) -> tensor<6xf32>
    %57 = tosa.reshape %56, %10 : (tensor<6xf32>, !tosa.shape<2>) -> tensor<6x1xf32>
    %58 = tosa.floor %57 : (tensor<6x1xf32>) -> tensor<6x1xf32>
    %59 = tosa.ceil %57 : (tensor<6x1xf32>) -> tensor<6x1xf32>
    %60 = tosa.greater %27, %57 : (tensor<1x1xf32>, tensor<6x1xf32>) -> tensor<6x1xi1>
    %61 = tosa.select %60, %59, %58 : (tensor<6x1xi1>, tensor<6x1xf32>, tensor<6x1xf32>) -> tensor<6x1xf32>
    %62 = tosa.cast %61 : (tensor<6x1xf32>) -> tensor<6x1xi64>
    %63 = tosa.cast %62 : (tensor<6x1xi64>) -> tensor<6x1xi32>
    %64 = tosa.add %63, %28 : (tensor<6x1xi32>, tensor<1x1xi32>) -> tensor<6x1xi32>
    %65 = tosa.cast %64 : (tensor<6x1xi32>) -> tensor<6x1xi64>
    %66 = tosa.maximum %65, %29 : (tensor<6x1xi64>, tensor<1x1xi64>) -> tensor<6x1xi64>
    %67 = tosa.minimum %66, %30 : (tensor<6x1xi64>, tensor<1x1xi64>) -> tensor<6x1xi64>
    %68 = tosa.cast %11 : (tensor<8xi64>) -> tensor<8xf32>
    %69 = tosa.add %68, %26 : (tensor<8xf32>, tensor<1xf32>) -> tensor<8xf32>
    %70 = tosa.mul %69, %26, %9 : (tensor<8xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<8xf32>
    %71 = tosa.sub %70, %26 : (tensor<8xf32>, tensor<1xf32>) -> tensor<8xf32>
    %72 = tosa.clamp %71 {max_val = 3.40282347E+38 : f32, min_val = 0.000000e+00 : f32} : (tensor<8xf32>) -> tensor<8xf32>
    %73 = tosa.floor %72 : (tensor<8xf32>) -> tensor<8xf32>
    %74 = tosa.ceil %72 : (tensor<8xf32>) -> tensor<8xf32>
    %75 = tosa.greater %2, %72 : (tensor<1xf32>, tensor<8xf32>) -> tensor<8xi1>
    %76 = tosa.select %75, %74, %73 : (tensor<8xi1>, tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
    %77 = tosa.cast %76 : (tensor<8xf32>) -> tensor<8xi64>
    %78 = tosa.cast %77 : (tensor<8xi64>) -> tensor<8xi32>
    %79 = tosa.add %78, %31 : (tensor<8xi32>, tensor<1xi32>) -> tensor<8xi32>
    %80 = tosa.cast %79 : (tensor<8xi32>) -> tensor<8xi64>
    %81 = tosa.maximum %80, %32 : (tensor<8xi64>, tensor<1xi64>) -> tensor<8xi64>
    %82 = tosa.minimum %81, %33 : (tensor<8xi64>, tensor<1xi64>) -> tensor<8xi64>
    %83 = tosa.cast %62 : (tensor<6x1xi64>) -> tensor<6x1xi32>
    %84 = tosa.add %83, %36 : (tensor<6x1xi32>, tensor<1x1xi32>) -> tensor<6x1xi32>
    %85 = tosa.greater %35, %83 : (tensor<1x1xi32>, tensor<6x1xi32>) -> tensor<6x1xi1>
    %86 = tosa.select %85, %84, %83 : (tensor<6x1xi1>, tensor<6x1xi32>, tensor<6x1xi32>) -> tensor<6x1xi32>
    %87 = tosa.cast %77 : (tensor<8xi64>) -> tensor<8xi32>
    %88 = tosa.add %87, %38 : (tensor<8xi32>, tensor<1xi32>) -> tensor<8xi32>
    %89 = tosa.greater %37, %87 : (tensor<1xi32>, tensor<8xi32>) -> tensor<8xi1>
    %90 = tosa.select %89, %88, %87 : (tensor<8xi1>, tensor<8xi32>, tensor<8xi32>) -> tensor<8xi32>
    %91 = tosa.reshape %86, %12 : (tensor<6x1xi32>, !tosa.shape<5>) -> tensor<1x1x6x1x1xi32>
    %92 = tosa.reshape %90, %13 : (tensor<8xi32>, !tosa.shape<5>) -> tensor<1x1x1x8x1xi32>
    %93 = tosa.tile %34, %14 : (tensor<1x1x1x1x1xi32>, !tosa.shape<5>) -> tensor<1x1x6x8x1xi32>
    %94 = tosa.tile %91, %13 : (tensor<1x1x6x1x1xi32>, !tosa.shape<5>) -> tensor<1x1x6x8x1xi32>
    %95 = tosa.tile %92, %12 : (tensor<1x1x1x8x1xi32>, !tosa.shape<5>) -> tensor<1x1x6x8x1xi32>
    %96 = tosa.concat %93, %93, %94, %95 {axis = 4 : i32} : (tensor<1x1x6x8x1xi32>, tensor<1x1x6x8x1xi32>, tensor<1x1x6x8x1xi32>, tensor<1x1x6x8x1xi32>) -> tensor<1x1x6x8x4xi32>
    %97 = tosa.reshape %arg0, %15 : (tensor<3x4xf32>, !tosa.shape<3>) -> tensor<1x12x1xf32>
    %98 = tosa.reshape %96, %16 : (tensor<1x1x6x8x4xi32>, !tosa.shape<2>) -> tensor<48x4xi32>
    %99 = tosa.mul %98, %0, %9 : (tensor<48x4xi32>, tensor<1x4xi32>, tensor<1xi8>) -> tensor<48x4xi32>
    %100 = tosa.reduce_sum %99 {axis = 1 : i32} : (tensor<48x4xi32>) -> tensor<48x1xi32>
    %101 = tosa.reshape %100, %17 : (tensor<48x1xi32>, !tosa.shape<2>) -> tensor<1x48xi32>
    %102 = tosa.gather %97, %101 : (tensor<1x12x1xf32>, tensor<1x48xi32>) -> tensor<1x48x1xf32>
    %103 = tosa.reshape %102, %18 : (tensor<1x48x1xf32>, !tosa.shape<4>) -> tensor<1x1x6x8xf32>
    %104 = tosa.cast %82 : (tensor<8xi64>) -> tensor<8xi32>
    %105 = tosa.add %104, %38 : (tensor<8xi32>, tensor<1xi32>) -> tensor<8xi32>
    %106 = tosa.greater %37, %104 : (tensor<1xi32>, tensor<8xi32>) -> tensor<8xi1>
    %107 = tosa.select %106, %105, %104 : (tensor<8xi1>, tensor<8xi32>, tensor<8xi32>) -> tensor<8xi32>
    %108 = tosa.reshape %107, %13 : (tensor<8xi32>, !tosa.shape<5>) -> tensor<1x1x1x8x1xi32>
    %109 = tosa.tile %108, %12 : (tensor<1x1x1x8x1xi32>, !tosa.shape<5>) -> tensor<1x1x6x8x1xi32>
    %110 = tosa.concat %93, %93, %94, %109 {axis = 4 : i32} : (tensor<1x1x6x8x1xi32>, tensor<1x1x6x8x1xi32>, tensor<1x1x6x8x1xi32>, tensor<1x1x6x8x1xi32>) -> tensor<1x1x6x8x4xi32>
    %111 = tosa.reshape %110, %16 : (tensor<1x1x6x8x4xi32>, !tosa.shape<2>) -> tensor<48x4xi32>
    %112 = tosa.mul %111, %0, %9 : (tensor<48x4xi32>, tensor<1x4xi32>, tensor<1xi8>) -> tensor<48x4xi32>
    %113 = tosa.reduce_sum %112 {axis = 1 : i32} : (tensor<48x4xi32>) -> tensor<48x1xi32>
    %114 = tosa.reshape %113, %17 : (tensor<48x1xi32>, !tosa.shape<2>) -> tensor<1x48xi32>
    %115 = tosa.gather %97, %114 : (tensor<1x12x1xf32>, tensor<1x48xi32>) -> tensor<1x48x1xf32>
    %116 = tosa.reshape %115, %18 : (tensor<1x48x1xf32>, !tosa.shape<4>) -> tensor<1x1x6x8xf32>
    %117 = tosa.cast %67 : (tensor<6x1xi64>) -> tensor<6x1xi32>
    %118 = tosa.add %117, %36 : (tensor<6x1xi32>, tensor<1x1xi32>) -> tensor<6x1xi32>
    %119 = tosa.greater %35, %117 : (tensor<1x1xi32>, tensor<6x1xi32>) -> tensor<6x1xi1>
    %120 = tosa.select %119, %118, %117 : (tensor<6x1xi1>, tensor<6x1xi32>, tensor<6x1xi32>) -> tensor<6x1xi32>
    %121 = tosa.reshape %120, %12 : (tensor<6x1xi32>, !tosa.shape<5>) -> tensor<1x1x6x1x1xi32>
    %122 = tosa.tile %121, %13 : (tensor<1x1x6x1x1xi32>, !tosa.shape<5>) -> tensor<1x1x6x8x1xi32>
    %123 = tosa.concat %93, %93, %122, %95 {axis = 4 : i32} : (tensor<1x1x6x8x1xi32>, tensor<1x1x6x8x1xi32>, tensor<1x1x6x8x1xi32>, tensor<1x1x6x8x1xi32>) -> tensor<1x1x6x8x4xi32>
    %124 = tosa.reshape %123, %16 : (tensor<1x1x6x8x4xi32>, !tosa.shape<2>) -> tensor<48x4xi32>
    %125 = tosa.mul %124, %0, %9 : (tensor<48x4xi32>, tensor<1x4xi32>, tensor<1xi8>) -> tensor<48x4xi32>
    %126 = tosa.reduce_sum %125 {axis = 1 : i32} : (tensor<48x4xi32>) -> tensor<48x1xi32>
    %127 = tosa.reshape %126, %17 : (tensor<48x1xi32>, !tosa.shape<2>) -> tensor<1x48xi32>
    %128 = tosa.gather %97, %127 : (tensor<1x12x1xf32>, tensor<1x48xi32>) -> tensor<1x48x1xf32>
    %129 = tosa.reshape %128, %18 : (tensor<1x48x1xf32>, !tosa.shape<4>) -> tensor<1x1x6x8xf32>
    %130 = tosa.concat %93, %93, %122, %109 {axis = 4 : i32} : (tensor<1x1x6x8x1xi32>, tensor<1x1x6x8x1xi32>, tensor<1x1x6x8x1xi32>, tensor<1x1x6x8x1xi32>) -> tensor<1x1x6x8x4xi32>
    %131 = tosa.reshape %130, %16 : (tensor<1x1x6x8x4xi32>, !tosa.shape<2>) -> tensor<48x4xi32>
    %132 = tosa.mul %131, %0, %9 : (tensor<48x4xi32>, tensor<1x4xi32>, tensor<1xi8>) -> tensor<48x4xi32>
    %133 = tosa.reduce_sum %132 {axis = 1 : i32} : (tensor<48x4xi32>) -> tensor<48x1xi32>
    %134 = tosa.reshape %133, %17 : (tensor<48x1xi32>, !tosa.shape<2>) -> tensor<1x48xi32>
    %135 = tosa.gather %97, %134 : (tensor<1x12x1xf32>, tensor<1x48xi32>) -> tensor<1x48x1xf32>
    %136 = tosa.reshape %135, %18 : (tensor<1x48x1xf32>, !tosa.shape<4>) -> tensor<1x1x6x8xf32>
    %137 = tosa.cast %77 : (tensor<8xi64>) -> tensor<8xf32>
    %138 = tosa.sub %72, %137 : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
    %139 = tosa.clamp %138 {max_val = 1.000000e+00 : f32, min_val = 0.000000e+00 : f32} : (tensor<8xf32>) -> tensor<8xf32>
    %140 = tosa.sub %116, %103 : (tensor<1x1x6x8xf32>, tensor<1x1x6x8xf32>) -> tensor<1x1x6x8xf32>
    %141 = tosa.reshape %139, %19 : (tensor<8xf32>, !tosa.shape<4>) -> tensor<1x1x1x8xf32>
    %142 = tosa.mul %140, %141, %9 : (tensor<1x1x6x8xf32>, tensor<1x1x1x8xf32>, tensor<1xi8>) -> tensor<1x1x6x8xf32>
    %143 = tosa.add %103, %142 : (tensor<1x1x6x8xf32>, tensor<1x1x6x8xf32>) -> tensor<1x1x6x8xf32>
    %144 = tosa.sub %136, %129 : (tensor<1x1x6x8xf32>, tensor<1x1x6x8xf32>) -> tensor<1x1x6x8xf32>
    %145 = tosa.mul %144, %141, %9 : (tensor<1x1x6x8xf32>, tensor<1x1x1x8xf32>, tensor<1xi8>) -> tensor<1x1x6x8xf32>
    %146 = tosa.add %129, %145 : (tensor<1x1x6x8xf32>, tensor<1x1x6x8xf32>) -> tensor<1x1x6x8xf32>
    %147 = tosa.cast %62 : (tensor<6x1xi64>) -> tensor<6x1xf32>
    %148 = tosa.sub %57, %147 : (tensor<6x1xf32>, tensor<6x1xf32>) -> tensor<6x1xf32>
    %149 = tosa.clamp %148 {max_val = 1.000000e+00 : f32, min_val = 0.000000e+00 : f32} : (tensor<6x1xf32>) -> tensor<6x1xf32>
    %150 = tosa.sub %146, %143 : (tensor<1x1x6x8xf32>, tensor<1x1x6x8xf32>) -> tensor<1x1x6x8xf32>
    %151 = tosa.reshape %149, %20 : (tensor<6x1xf32>, !tosa.shape<4>) -> tensor<1x1x6x1xf32>
    %152 = tosa.mul %150, %151, %9 : (tensor<1x1x6x8xf32>, tensor<1x1x6x1xf32>, tensor<1xi8>) -> tensor<1x1x6x8xf32>
    %153 = tosa.add %143, %152 : (tensor<1x1x6x8xf32>, tensor<1x1x6x8xf32>) -> tensor<1x1x6x8xf32>
    %154 = tosa.reshape %40, %21 : (tensor<3xi64>, !tosa.shape<2>) -> tensor<3x1xi64>
    %155 = tosa.cast %154 : (tensor<3x1xi64>) -> tensor<3x1xi32>
    %156 = tosa.reshape %155, %22 : (tensor<3x1xi32>, !tosa.shape<3>) -> tensor<3x1x1xi32>
    %157 = tosa.concat %23, %156 {axis = 2 : i32} : (tensor<3x1x1xi32>, tensor<3x1x1xi32>) -> tensor<3x1x2xi32>
    %158 = tosa.reshape %157, %24 : (tensor<3x1x2xi32>, !tosa.shape<2>) -> tensor<3x2xi32>
    %159 = tosa.mul %158, %39, %9 : (tensor<3x2xi32>, tensor<1x2xi32>, tensor<1xi8>) -> tensor<3x2xi32>
    %160 = tosa.reduce_sum %159 {axis = 1 : i32} : (tensor<3x2xi32>) -> tensor<3x1xi32>
    %161 = tosa.reshape %160, %25 : (tensor<3x1xi32>, !tosa.shape<2>) -> tensor<1x3xi32>
    %162 = tosa.gather %97, %161 : (tensor<1x12x1xf32>, tensor<1x3xi32>) -> tensor<1x3x1xf32>
    %163 = tosa.reshape %162, %21 : (tensor<1x3x1xf32>, !tosa.shape<2>) -> tensor<3x1xf32>
    %164 = tosa.sigmoid %arg0 : (tensor<3x4xf32>) -> tensor<3x4xf32>
    %165 = tosa.erf %164 : (tensor<3x4xf32>) -> tensor<3x4xf32>
    return %40, %42, %50, %51, %153, %163, %165 : tensor<3xi64>, tensor<6x4xf32>, tensor<3x4xf32>, tensor<3x6xf32>, tensor<1x1x6x8xf32>, tensor<3x1xf32>, tensor<3x4xf32>
  }
}

// -----

// INPUT: [normal((1,4,8), f32)]
// RESULT-NEAR 1e-4: fft.rfft2(x0).real
// RESULT-NEAR 1e-4: fft.rfft2(x0).imag
func.func @rfft(%x: tensor<1x4x8xf32>) -> (tensor<1x4x5xf32>, tensor<1x4x5xf32>) {
  %0:2 = "tosa.rfft2d"(%x) : (tensor<1x4x8xf32>) -> (tensor<1x4x5xf32>, tensor<1x4x5xf32>)
  return %0#0, %0#1 : tensor<1x4x5xf32>, tensor<1x4x5xf32>
}

// -----

// INPUT: [normal((3,4), f32), normal((1,4),f32)]
// RESULT: x0+x1
func.func @dynadd(%x: tensor<?x?xf32>, %y: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = tosa.add %x, %y : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// INPUT: [i32([1000,-1000,10,7])]
// RESULT: i8([127,-128,5,4])
func.func @rescale(%x: tensor<4xi32>) -> tensor<4xi8> {
  %m = "tosa.const"() {values = dense<1073741824> : tensor<1xi32>} : () -> tensor<1xi32>
  %s = "tosa.const"() {values = dense<31> : tensor<1xi8>} : () -> tensor<1xi8>
  %iz = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %oz = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %0 = tosa.rescale %x, %m, %s, %iz, %oz {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<4xi8>
  return %0 : tensor<4xi8>
}

// -----

// INPUT: [f32([1,2]), asarray(False)]
// RESULT: -x0
func.func @cond(%x: tensor<2xf32>, %c: tensor<i1>) -> tensor<2xf32> {
  %0 = "tosa.cond_if"(%c, %x) ({
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %a : tensor<2xf32>
  }, {
  ^bb0(%a: tensor<2xf32>):
    %1 = tosa.sub %a, %a : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %2 = tosa.sub %1, %a : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    tosa.yield %2 : tensor<2xf32>
  }) : (tensor<i1>, tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
