// INPUT: [i64(normal((2, 2100), f32) * 99), i64([0, 0])]
// RESULT: cumsum(x0, 1)
// RESULT: x0.sum(1)
func.func @cumsum(%x: tensor<2x2100xi64>, %start: tensor<2xi64>) -> (tensor<2x2100xi64>, tensor<2xi64>) {
  %0:2 = tm_tensor.scan dimension(1) inclusive(true) ins(%x : tensor<2x2100xi64>) outs(%x, %start : tensor<2x2100xi64>, tensor<2xi64>) {
  ^bb0(%sofar: i64, %next: i64):
    %1 = arith.addi %sofar, %next : i64
    tm_tensor.yield %1 : i64
  } -> tensor<2x2100xi64>, tensor<2xi64>
  return %0#0, %0#1 : tensor<2x2100xi64>, tensor<2xi64>
}

// -----

// INPUT: [normal((1100, 3), f32), f32([0, 0, 0])]
// RESULT-NEAR 1e-4: cumsum(f64(x0), 0)
func.func @dynamic_cumsum(%x: tensor<?x?xf32>, %start: tensor<?xf32>) -> tensor<?x?xf32> {
  %0:2 = tm_tensor.scan dimension(0) inclusive(true) ins(%x : tensor<?x?xf32>) outs(%x, %start : tensor<?x?xf32>, tensor<?xf32>) {
  ^bb0(%sofar: f32, %next: f32):
    %1 = arith.addf %sofar, %next : f32
    tm_tensor.yield %1 : f32
  } -> tensor<?x?xf32>, tensor<?xf32>
  return %0#0 : tensor<?x?xf32>
}

// -----

// INPUT: [normal((0, 3), f32), f32([1, 2, 3])]
// RESULT: x0
// RESULT: x1
func.func @empty_cumsum(%x: tensor<?x?xf32>, %start: tensor<?xf32>) -> (tensor<?x?xf32>, tensor<?xf32>) {
  %0:2 = tm_tensor.scan dimension(0) inclusive(true) ins(%x : tensor<?x?xf32>) outs(%x, %start : tensor<?x?xf32>, tensor<?xf32>) {
  ^bb0(%sofar: f32, %next: f32):
    %1 = arith.addf %sofar, %next : f32
    tm_tensor.yield %1 : f32
  } -> tensor<?x?xf32>, tensor<?xf32>
  return %0#0, %0#1 : tensor<?x?xf32>, tensor<?xf32>
}

// -----

// A sum in f16 would stop at 2048.
// INPUT: [f16(ones(3000)), f16(0)]
// RESULT: f16(arange(1, 3001))
func.func @f16_cumsum(%x: tensor<3000xf16>, %start: tensor<f16>) -> tensor<3000xf16> {
  %0:2 = tm_tensor.scan dimension(0) inclusive(true) ins(%x : tensor<3000xf16>) outs(%x, %start : tensor<3000xf16>, tensor<f16>) {
  ^bb0(%sofar: f16, %next: f16):
    %1 = arith.addf %sofar, %next : f16
    tm_tensor.yield %1 : f16
  } -> tensor<3000xf16>, tensor<f16>
  return %0#0 : tensor<3000xf16>
}

// -----

// INPUT: [i32(normal(100, f32) * 99), i32(5)]
// RESULT: maximum.accumulate(append(x1, x0[:-1]))
func.func @exclusive(%x: tensor<100xi32>, %start: tensor<i32>) -> tensor<100xi32> {
  %0:2 = tm_tensor.scan dimension(0) inclusive(false) ins(%x : tensor<100xi32>) outs(%x, %start : tensor<100xi32>, tensor<i32>) {
  ^bb0(%sofar: i32, %next: i32):
    %1 = arith.maxsi %sofar, %next : i32
    tm_tensor.yield %1 : i32
  } -> tensor<100xi32>, tensor<i32>
  return %0#0 : tensor<100xi32>
}

// -----

// INPUT: [i32(normal((3, 100), f32) * 99), i32([0, 0, 0])]
// RESULT: i32(subtract.accumulate(x0, 1))
func.func @not_associative(%x: tensor<3x100xi32>, %start: tensor<3xi32>) -> tensor<3x100xi32> {
  %0:2 = tm_tensor.scan dimension(1) inclusive(true) ins(%x : tensor<3x100xi32>) outs(%x, %start : tensor<3x100xi32>, tensor<3xi32>) {
  ^bb0(%sofar: i32, %next: i32):
    %1 = arith.subi %sofar, %next : i32
    tm_tensor.yield %1 : i32
  } -> tensor<3x100xi32>, tensor<3xi32>
  return %0#0 : tensor<3x100xi32>
}

// -----

// The last of several updates wins.
// INPUT: [normal((10, 4), f32), i64([[7], [2], [7], [0]]), normal((4, 1, 4), f32)]
// RESULT: references.scatter(x0, x1[:, 0], x2[:, 0], lambda new, old: new)
func.func @index_put(%x: tensor<10x4xf32>, %at: tensor<4x1xi64>, %updates: tensor<4x1x4xf32>) -> tensor<10x4xf32> {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(false) ins(%updates, %at : tensor<4x1x4xf32>, tensor<4x1xi64>) outs(%x : tensor<10x4xf32>) {
  ^bb0(%new: f32, %old: f32):
    tm_tensor.yield %new : f32
  } -> tensor<10x4xf32>
  return %0 : tensor<10x4xf32>
}

// -----

// Floats are added in their order.
// INPUT: [normal((5, 7), f32), i32(normal((200, 2), f32) * 99) % i32([7, 5]), normal(200, f32)]
// RESULT: references.scatter(x0, zip(x1[:, 1], x1[:, 0]), x2, add)
func.func @scatter_add(%x: tensor<?x?xf32>, %at: tensor<?x2xi32>, %updates: tensor<?xf32>) -> tensor<?x?xf32> {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 1, 0>} unique_indices(false) ins(%updates, %at : tensor<?xf32>, tensor<?x2xi32>) outs(%x : tensor<?x?xf32>) {
  ^bb0(%new: f32, %old: f32):
    %1 = arith.addf %old, %new : f32
    tm_tensor.yield %1 : f32
  } -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// INPUT: [normal((6, 5), f32), i32([[4], [1], [4]]), normal((3, 4, 1), f32)]
// RESULT: references.scatter(x0, [s_[:4, at] for at in x1[:, 0]], x2[..., 0], add)
func.func @narrow_columns(%x: tensor<6x5xf32>, %at: tensor<3x1xi32>, %updates: tensor<3x4x1xf32>) -> tensor<6x5xf32> {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 1>} unique_indices(false) ins(%updates, %at : tensor<3x4x1xf32>, tensor<3x1xi32>) outs(%x : tensor<6x5xf32>) {
  ^bb0(%new: f32, %old: f32):
    %1 = arith.addf %old, %new : f32
    tm_tensor.yield %1 : f32
  } -> tensor<6x5xf32>
  return %0 : tensor<6x5xf32>
}

// -----

// INPUT: [normal(9, f32), i32([[4], [1], [3]]), normal((3, 3), f32)]
// RESULT: references.scatter(x0, [s_[at : at + 3] for at in x1[:, 0]], x2, add)
func.func @overlapping(%x: tensor<9xf32>, %at: tensor<3x1xi32>, %updates: tensor<3x3xf32>) -> tensor<9xf32> {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(false) ins(%updates, %at : tensor<3x3xf32>, tensor<3x1xi32>) outs(%x : tensor<9xf32>) {
  ^bb0(%new: f32, %old: f32):
    %1 = arith.addf %old, %new : f32
    tm_tensor.yield %1 : f32
  } -> tensor<9xf32>
  return %0 : tensor<9xf32>
}

// -----

// INPUT: [normal(9, f32), i32([[4], [9], [3]]), normal(3, f32)]
func.func @outside(%x: tensor<9xf32>, %at: tensor<3x1xi32>, %updates: tensor<3xf32>) -> tensor<9xf32> {
  // FAULT: index 9 is outside 0..8
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(false) ins(%updates, %at : tensor<3xf32>, tensor<3x1xi32>) outs(%x : tensor<9xf32>) {
  ^bb0(%new: f32, %old: f32):
    tm_tensor.yield %new : f32
  } -> tensor<9xf32>
  return %0 : tensor<9xf32>
}

// -----

// Ties keep their order, and NaNs are the greatest.
// INPUT: [floor(log(normal((2, 300), f32) + 1) * 5), tile(arange(300), (2, 1))]
// RESULT: sort(x0, kind="stable")
// RESULT: argsort(x0, kind="stable")
func.func @sort(%x: tensor<2x300xf32>, %numbers: tensor<2x300xi64>) -> (tensor<2x300xf32>, tensor<2x300xi64>) {
  %0:2 = tm_tensor.sort dimension(1) outs(%x, %numbers : tensor<2x300xf32>, tensor<2x300xi64>) {
  ^bb0(%a: f32, %b: f32, %i: i64, %j: i64):
    %1 = arith.cmpf ole, %a, %b : f32
    tm_tensor.yield %1 : i1
  } -> tensor<2x300xf32>, tensor<2x300xi64>
  return %0#0, %0#1 : tensor<2x300xf32>, tensor<2x300xi64>
}

// -----

// INPUT: [floor(log(normal((2, 7), f32) + 1) * 5), tile(arange(7), (2, 1))]
// RESULT: sort(x0)[:, ::-1][:, :7]
// RESULT: references.descending(x0)[:, :7]
func.func @short_sort(%x: tensor<2x7xf32>, %numbers: tensor<2x7xi64>) -> (tensor<2x7xf32>, tensor<2x7xi64>) {
  %0:2 = tm_tensor.sort dimension(1) outs(%x, %numbers : tensor<2x7xf32>, tensor<2x7xi64>) {
  ^bb0(%a: f32, %b: f32, %i: i64, %j: i64):
    %1 = arith.cmpf ogt, %a, %b : f32
    tm_tensor.yield %1 : i1
  } -> tensor<2x7xf32>, tensor<2x7xi64>
  return %0#0, %0#1 : tensor<2x7xf32>, tensor<2x7xi64>
}

// -----

// INPUT: [floor(log(normal((2, 261), f32) + 1) * 5), tile(arange(261), (2, 1))]
// RESULT: sort(x0, kind="stable")
// RESULT: argsort(x0, kind="stable")
func.func @dynamic_sort(%x: tensor<?x?xf32>, %numbers: tensor<?x?xi64>) -> (tensor<?x?xf32>, tensor<?x?xi64>) {
  %0:2 = tm_tensor.sort dimension(1) outs(%x, %numbers : tensor<?x?xf32>, tensor<?x?xi64>) {
  ^bb0(%a: f32, %b: f32, %i: i64, %j: i64):
    %1 = arith.cmpf ole, %a, %b : f32
    tm_tensor.yield %1 : i1
  } -> tensor<?x?xf32>, tensor<?x?xi64>
  return %0#0, %0#1 : tensor<?x?xf32>, tensor<?x?xi64>
}

// -----

// INPUT: [floor(log(normal((2, 0), f32) + 1) * 5), tile(arange(0), (2, 1))]
// RESULT: sort(x0, kind="stable")
// RESULT: argsort(x0, kind="stable")
func.func @empty_sort(%x: tensor<?x?xf32>, %numbers: tensor<?x?xi64>) -> (tensor<?x?xf32>, tensor<?x?xi64>) {
  %0:2 = tm_tensor.sort dimension(1) outs(%x, %numbers : tensor<?x?xf32>, tensor<?x?xi64>) {
  ^bb0(%a: f32, %b: f32, %i: i64, %j: i64):
    %1 = arith.cmpf ole, %a, %b : f32
    tm_tensor.yield %1 : i1
  } -> tensor<?x?xf32>, tensor<?x?xi64>
  return %0#0, %0#1 : tensor<?x?xf32>, tensor<?x?xi64>
}

// -----

// INPUT: [floor(log(normal((2, 323), f32) + 1) * 5), tile(arange(323), (2, 1))]
// RESULT: sort(x0)[:, ::-1][:, :5]
// RESULT: references.descending(x0)[:, :5]
func.func @first_five(%x: tensor<2x323xf32>, %numbers: tensor<2x323xi64>) -> (tensor<2x5xf32>, tensor<2x5xi64>) {
  %0:2 = tm_tensor.sort dimension(1) outs(%x, %numbers : tensor<2x323xf32>, tensor<2x323xi64>) {
  ^bb0(%a: f32, %b: f32, %i: i64, %j: i64):
    %1 = arith.cmpf oge, %a, %b : f32
    tm_tensor.yield %1 : i1
  } -> tensor<2x323xf32>, tensor<2x323xi64>
  %2 = tensor.extract_slice %0#0[0, 0] [2, 5] [1, 1] : tensor<2x323xf32> to tensor<2x5xf32>
  %3 = tensor.extract_slice %0#1[0, 0] [2, 5] [1, 1] : tensor<2x323xi64> to tensor<2x5xi64>
  return %2, %3 : tensor<2x5xf32>, tensor<2x5xi64>
}

// -----

// INPUT: [floor(log(normal((2, 400), f32) + 1) * 5), tile(arange(400), (2, 1))]
// RESULT: sort(x0)[:, ::-1][:, :70]
// RESULT: references.descending(x0)[:, :70]
func.func @dynamic_first_seventy(%x: tensor<2x?xf32>, %numbers: tensor<2x?xi64>) -> (tensor<2x70xf32>, tensor<2x70xi64>) {
  %0:2 = tm_tensor.sort dimension(1) outs(%x, %numbers : tensor<2x?xf32>, tensor<2x?xi64>) {
  ^bb0(%a: f32, %b: f32, %i: i64, %j: i64):
    %1 = arith.cmpf oge, %a, %b : f32
    tm_tensor.yield %1 : i1
  } -> tensor<2x?xf32>, tensor<2x?xi64>
  %2 = tensor.extract_slice %0#0[0, 0] [2, 70] [1, 1] : tensor<2x?xf32> to tensor<2x70xf32>
  %3 = tensor.extract_slice %0#1[0, 0] [2, 70] [1, 1] : tensor<2x?xi64> to tensor<2x70xi64>
  return %2, %3 : tensor<2x70xf32>, tensor<2x70xi64>
}

// -----

// INPUT: floor(normal((3, 150), f32) * 9)
// RESULT: sort(x0)[:, :5]
// RESULT: i32(argsort(x0, kind="stable")[:, :5])
func.func @topk(%x: tensor<3x?xf32>) -> (tensor<3x5xf32>, tensor<3x5xi32>) {
  %values = arith.constant dense<0x7F800000> : tensor<3x5xf32>
  %indices = arith.constant dense<2147483647> : tensor<3x5xi32>
  %0:2 = tm_tensor.topk dimension(1) ins(%x : tensor<3x?xf32>) outs(%values, %indices : tensor<3x5xf32>, tensor<3x5xi32>) {
  ^bb0(%a: f32, %b: f32):
    %1 = arith.cmpf olt, %a, %b : f32
    tm_tensor.yield %1 : i1
  } -> tensor<3x5xf32>, tensor<3x5xi32>
  return %0#0, %0#1 : tensor<3x5xf32>, tensor<3x5xi32>
}

// -----

// INPUT: [normal((2, 64, 32), f16), normal((2, 128, 32), f16), normal((2, 128, 32), f16)]
// RESULT-NEAR 2e-3: references.attention(x0, x1, x2)
func.func @attention(%q: tensor<2x64x32xf16>, %k: tensor<2x128x32xf16>, %v: tensor<2x128x32xf16>) -> tensor<2x64x32xf16> {
  %0 = tm_tensor.attention ins(%q, %k, %v : tensor<2x64x32xf16>, tensor<2x128x32xf16>, tensor<2x128x32xf16>) outs(%q : tensor<2x64x32xf16>) -> tensor<2x64x32xf16>
  return %0 : tensor<2x64x32xf16>
}

// -----

// INPUT: [normal((2, 19, 16), f32), normal((2, 70, 16), f32), normal((2, 70, 16), f32)]
// INPUT: normal((2, 19, 70), f32)
// RESULT-NEAR 1e-5: references.attention(*inputs)
func.func @biased(%q: tensor<2x?x16xf32>, %k: tensor<2x?x16xf32>, %v: tensor<2x?x16xf32>, %mask: tensor<2x?x?xf32>) -> tensor<2x?x16xf32> {
  %0 = tm_tensor.attention ins(%q, %k, %v, %mask : tensor<2x?x16xf32>, tensor<2x?x16xf32>, tensor<2x?x16xf32>, tensor<2x?x?xf32>) outs(%q : tensor<2x?x16xf32>) -> tensor<2x?x16xf32>
  return %0 : tensor<2x?x16xf32>
}

// -----

// The first row is wholly masked.
// INPUT: [normal((2, 19, 16), f32), normal((2, 70, 16), f32), normal((2, 70, 16), f32)]
// INPUT: tri(19, 70, -1, bool)[None]
// RESULT-NEAR 1e-5: references.attention(x0, x1, x2, log(f32(x3)))
func.func @masked(%q: tensor<2x19x16xf32>, %k: tensor<2x70x16xf32>, %v: tensor<2x70x16xf32>, %mask: tensor<1x19x70xi1>) -> tensor<2x19x16xf32> {
  %0 = tm_tensor.attention ins(%q, %k, %v, %mask : tensor<2x19x16xf32>, tensor<2x70x16xf32>, tensor<2x70x16xf32>, tensor<1x19x70xi1>) outs(%q : tensor<2x19x16xf32>) -> tensor<2x19x16xf32>
  return %0 : tensor<2x19x16xf32>
}

// -----

// INPUT: [complex64([1+1j,2,3j]), complex64(0)]
// RESULT: cumsum(x0)
func.func @complex_cumsum(%x: tensor<?xcomplex<f32>>, %s: tensor<complex<f32>>) -> tensor<?xcomplex<f32>> {
  %0:2 = tm_tensor.scan dimension(0) inclusive(true) ins(%x : tensor<?xcomplex<f32>>) outs(%x, %s : tensor<?xcomplex<f32>>, tensor<complex<f32>>) {
  ^bb0(%a: complex<f32>, %b: complex<f32>):
    %1 = complex.add %a, %b : complex<f32>
    tm_tensor.yield %1 : complex<f32>
  } -> tensor<?xcomplex<f32>>, tensor<complex<f32>>
  return %0#0 : tensor<?xcomplex<f32>>
}

// -----

// INPUT: normal((700,3),f16)
// RESULT: sort(x0,0)[:300]
func.func @sort_columns(%x: tensor<?x3xf16>) -> tensor<300x3xf16> {
  %0 = tm_tensor.sort dimension(0) outs(%x : tensor<?x3xf16>) {
  ^bb0(%a: f16, %b: f16):
    %1 = arith.cmpf olt, %a, %b : f16
    tm_tensor.yield %1 : i1
  } -> tensor<?x3xf16>
  %1 = tensor.extract_slice %0[0,0][300,3][1,1] : tensor<?x3xf16> to tensor<300x3xf16>
  return %1 : tensor<300x3xf16>
}

// -----

// INPUT: [f32([1,2]), i32(zeros((0,1))), f32([])]
// RESULT: x0
func.func @no_updates(%x: tensor<?xf32>, %at: tensor<?x1xi32>, %u: tensor<?xf32>) -> tensor<?xf32> {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(false) ins(%u, %at : tensor<?xf32>, tensor<?x1xi32>) outs(%x : tensor<?xf32>) {
  ^bb0(%new: f32, %old: f32):
    tm_tensor.yield %new : f32
  } -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// The later half runs out first in the last merge.
// INPUT: f32(arange(128))[::-1]
// RESULT: x0[::-1]
func.func @reversed_sort(%x: tensor<128xf32>) -> tensor<128xf32> {
  %0 = tm_tensor.sort dimension(0) outs(%x : tensor<128xf32>) {
  ^bb0(%a: f32, %b: f32):
    %1 = arith.cmpf ole, %a, %b : f32
    tm_tensor.yield %1 : i1
  } -> tensor<128xf32>
  return %0 : tensor<128xf32>
}

// -----

// A few of very many, with ties and NaNs, and with the best ones in a ragged end.
// INPUT: f32([floor(log(normal(4099, f32) + 3.2) * 3), arange(4099), zeros(4099)])
// INPUT: tile(arange(4099), (3, 1))
// RESULT: references.descending(x0)[:, :7]
func.func @few_of_many(%x: tensor<3x4099xf32>, %numbers: tensor<3x4099xi64>) -> tensor<3x7xi64> {
  %0:2 = tm_tensor.sort dimension(1) outs(%x, %numbers : tensor<3x4099xf32>, tensor<3x4099xi64>) {
  ^bb0(%a: f32, %b: f32, %i: i64, %j: i64):
    %1 = arith.cmpf oge, %a, %b : f32
    tm_tensor.yield %1 : i1
  } -> tensor<3x4099xf32>, tensor<3x4099xi64>
  %first = tensor.extract_slice %0#1[0, 0] [3, 7] [1, 1] : tensor<3x4099xi64> to tensor<3x7xi64>
  return %first : tensor<3x7xi64>
}
