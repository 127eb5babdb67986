// RUN: uop-opt %s --split-input-file --uop-decompose --verify-diagnostics

func.func @dimension(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @below {{'tm_tensor.sort' op has no dimension -1}}
  %0 = tm_tensor.sort dimension(-1) outs(%x : tensor<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    %1 = arith.cmpf ole, %a, %b : f32
    tm_tensor.yield %1 : i1
  } -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @region(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @below {{needs a region of type '(f32, f32) -> i1'}}
  %0 = tm_tensor.sort dimension(0) outs(%x : tensor<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    tm_tensor.yield %a : f32
  } -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

func.func @map(%x: tensor<4x4xf32>, %at: tensor<2x1xi32>, %new: tensor<2xf32>) -> tensor<4x4xf32> {
  // expected-error @below {{with all that the slices lack}}
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(true)
      ins(%new, %at : tensor<2xf32>, tensor<2x1xi32>) outs(%x : tensor<4x4xf32>) {
  ^bb0(%a: f32, %b: f32):
    tm_tensor.yield %a : f32
  } -> tensor<4x4xf32>
  return %0 : tensor<4x4xf32>
}

// -----

!matrix = tensor<4x8xf32>
func.func @keys(%x: !matrix, %k: tensor<4x7xf32>) -> !matrix {
  // expected-error @below {{needs keys of type 'tensor<4x8xf32>'}}
  %0 = tm_tensor.attention ins(%x, %k, %x : !matrix, tensor<4x7xf32>, !matrix) outs(%x : !matrix) -> !matrix
  return %0 : !matrix
}

// -----

!matrix = tensor<4x8xf32>
func.func @unknown_attribute(%x: !matrix) -> !matrix {
  // expected-error @below {{is not supported with attribute "scale"}}
  %0 = tm_tensor.attention {scale = 0.5} ins(%x, %x, %x : !matrix, !matrix, !matrix) outs(%x : !matrix) -> !matrix
  return %0 : !matrix
}

// -----

func.func @narrow(%x: i4) -> i4 {
  // expected-error @below {{'math.ctlz' op is not supported on integers of less than 8 bits}}
  %0 = math.ctlz %x : i4
  return %0 : i4
}

// -----

// expected-error @below {{a memref cannot hold complex numbers, or integers of 2 to 7 bits}}
func.func @buffer(%x: memref<2xi4>) {
  return
}

// -----

!v = vector<4xi32>
func.func @vectors(%x: tensor<100x!v>, %start: tensor<!v>) -> tensor<100x!v> {
  // expected-error @below {{takes 'tensor<100xvector<4xi32>>', whose elements are not numbers}}
  %0:2 = tm_tensor.scan dimension(0) inclusive(false) ins(%x : tensor<100x!v>) outs(%x, %start : tensor<100x!v>, tensor<!v>) {
  ^bb0(%sofar: !v, %next: !v):
    %1 = arith.maxsi %sofar, %next : !v
    tm_tensor.yield %1 : !v
  } -> tensor<100x!v>, tensor<!v>
  return %0#0 : tensor<100x!v>
}
