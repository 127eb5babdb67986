// INPUT: f32(40000 + arange(2 * 600001).reshape(2, -1) % 4)
// RESULT-NEAR 1e-9: f64(x0).var(1) * 600001
#all = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @variance(%rows: tensor<?x?xf32>) -> tensor<?xf64> {
  %c0 = arith.constant 0 : index
  %none = arith.constant 0.0 : f64
  %scale = arith.constant 600001.0 : f64
  %count = tensor.dim %rows, %c0 : tensor<?x?xf32>
  %zero = tensor.splat %none[%count] : tensor<?xf64>
  %wide = arith.extf %rows : tensor<?x?xf32> to tensor<?x?xf64>
  %total = linalg.reduce { arith.addf } ins(%wide : tensor<?x?xf64>) outs(%zero : tensor<?xf64>) dimensions = [1]
  %squares = linalg.generic {indexing_maps = [#all, #row, #row], iterator_types = ["parallel", "reduction"]}
      ins(%wide, %total : tensor<?x?xf64>, tensor<?xf64>) outs(%zero : tensor<?xf64>) {
  ^bb0(%x: f64, %all: f64, %sum: f64):
    %mean = arith.divf %all, %scale : f64
    %distance = arith.subf %x, %mean : f64
    %square = arith.mulf %distance, %distance : f64
    %next = arith.addf %sum, %square : f64
    linalg.yield %next : f64
  } -> tensor<?xf64>
  return %squares : tensor<?xf64>
}
