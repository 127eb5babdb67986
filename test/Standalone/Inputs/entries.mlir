func.func @main(%x: tensor<?xf32>, %factor: f32) -> tensor<?xf32> {
  %y = linalg.map ins(%x : tensor<?xf32>) outs(%x : tensor<?xf32>) (%in: f32, %out: f32) {
    %product = arith.mulf %in, %factor : f32
    linalg.yield %product : f32
  }
  return %y : tensor<?xf32>
}

func.func @take(%table: tensor<50xf32>, %at: index, %ok: i1) -> f32 {
  cf.assert %ok, "100% \"wrong\" ??/ %n */\0Aagain"
  %value = tensor.extract %table[%at] : tensor<50xf32>
  return %value : f32
}

func.func @prefix(%x: tensor<20xf32>, %count: tensor<index>) -> tensor<?xf32> {
  %n = tensor.extract %count[] : tensor<index>
  %head = tensor.extract_slice %x[0] [%n] [1] : tensor<20xf32> to tensor<?xf32>
  return %head : tensor<?xf32>
}
