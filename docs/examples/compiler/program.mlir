// uopc compiles this function, for any sizes.
func.func private @square(%a: tensor<?x?xf32>) -> tensor<?x?xf32>
    attributes {uop.offload} {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %n = tensor.dim %a, %c0 : tensor<?x?xf32>
  %zeros = tensor.splat %zero[%n, %n] : tensor<?x?xf32>
  %product = linalg.matmul ins(%a, %a : tensor<?x?xf32>, tensor<?x?xf32>)
      outs(%zeros : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %product : tensor<?x?xf32>
}

// The host keeps this one. With a[i, j] = i - j, it returns the element at
// (3, 5) of a * a: the sum of (3 - k) * (k - 5) for k below 100, or -290250.
func.func @main() -> f32 {
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %n = arith.constant 100 : index
  %a = tensor.generate %n, %n {
  ^bb0(%i: index, %j: index):
    %difference = arith.subi %i, %j : index
    %integer = arith.index_cast %difference : index to i32
    %real = arith.sitofp %integer : i32 to f32
    tensor.yield %real : f32
  } : tensor<?x?xf32>
  %product = call @square(%a) : (tensor<?x?xf32>) -> tensor<?x?xf32>
  %element = tensor.extract %product[%c3, %c5] : tensor<?x?xf32>
  return %element : f32
}
