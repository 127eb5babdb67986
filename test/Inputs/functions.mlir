// What the tests of the C API and of Python call.

func.func @scale(%x: tensor<?xf32>, %factor: f32) -> tensor<?xf32> {
  %y = linalg.map ins(%x : tensor<?xf32>) outs(%x : tensor<?xf32>)
      (%element: f32, %old: f32) {
    %product = arith.mulf %element, %factor : f32
    linalg.yield %product : f32
  }
  return %y : tensor<?xf32>
}

// Each element of the result reads a whole row and a whole column.
func.func @multiply(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %rows = tensor.dim %a, %c0 : tensor<?x?xf32>
  %columns = tensor.dim %b, %c1 : tensor<?x?xf32>
  %zeros = tensor.splat %zero[%rows, %columns] : tensor<?x?xf32>
  %c = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<?x?xf32>)
      outs(%zeros : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %c : tensor<?x?xf32>
}

func.func @accumulate(%sums: memref<?x?xf32>, %a: memref<?x?xf32>, %b: memref<?x?xf32>) {
  linalg.matmul ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>)
      outs(%sums : memref<?x?xf32>)
  return
}

func.func @both(%a: tensor<?xf32>, %b: tensor<?xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %sum = arith.addf %a, %b : tensor<?xf32>
  %remainder = arith.remf %a, %b : tensor<?xf32>
  return %sum, %remainder : tensor<?xf32>, tensor<?xf32>
}

func.func @take(%x: tensor<4xf32>, %at: index) -> f32 {
  %y = tensor.extract %x[%at] : tensor<4xf32>
  return %y : f32
}

func.func @divide(%a: tensor<4xi32>, %b: tensor<4xi32>) -> tensor<4xi32> {
  %c = arith.divsi %a, %b : tensor<4xi32>
  return %c : tensor<4xi32>
}
