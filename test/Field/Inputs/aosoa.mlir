// A batch of complex products, whose number is known only at run time.
// INPUT: [(normal((37, 3, 3), f32) + 1j * normal((37, 3, 3), f32)) for _ in range(2)]
// RESULT-NEAR 1e-5: x0 @ x1
!links = tensor<?x3x3xcomplex<f32>, #uop.aosoa<8>>
func.func @product(%a: !links, %b: !links) -> !links {
  %c0 = arith.constant 0 : index
  %sites = tensor.dim %a, %c0 : !links
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %empty = tensor.empty(%sites) : !links
  %zeros = linalg.fill ins(%zero : complex<f32>) outs(%empty : !links) -> !links
  %c = linalg.batch_matmul ins(%a, %b : !links, !links) outs(%zeros : !links) -> !links
  return %c : !links
}

// -----
// Layouts may be mixed, in constants too.
// INPUT: [i32(arange(10).reshape(5, 2) * k) for k in (1, 100, 10000)]
// RESULT: x0 + x1 + x2 + i32(arange(10).reshape(5, 2))
#id = affine_map<(s, e) -> (s, e)>
func.func @mixed(%a: tensor<5x2xi32, #uop.aosoa<3>>, %b: tensor<5x2xi32, #uop.aosoa<1>>, %c: tensor<5x2xi32>)
    -> tensor<5x2xi32, #uop.aosoa<2>> {
  %k = arith.constant dense<[[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]]> : tensor<5x2xi32, #uop.aosoa<2>>
  %r = linalg.generic {indexing_maps = [#id, #id, #id, #id], iterator_types = ["parallel", "parallel"]}
      ins(%a, %b, %c : tensor<5x2xi32, #uop.aosoa<3>>, tensor<5x2xi32, #uop.aosoa<1>>, tensor<5x2xi32>)
      outs(%k : tensor<5x2xi32, #uop.aosoa<2>>) {
  ^bb0(%x: i32, %y: i32, %z: i32, %w: i32):
    %0 = arith.addi %x, %y : i32
    %1 = arith.addi %z, %w : i32
    %2 = arith.addi %0, %1 : i32
    linalg.yield %2 : i32
  } -> tensor<5x2xi32, #uop.aosoa<2>>
  return %r : tensor<5x2xi32, #uop.aosoa<2>>
}

// -----
// A reduction over the sites leaves the padding out.
// INPUT: -1 - abs(normal((1001, 5), f32))
// RESULT: x0.max(axis=0)
func.func @most(%a: tensor<?x5xf32, #uop.aosoa<32>>) -> tensor<5xf32> {
  %least = arith.constant dense<0xFF800000> : tensor<5xf32>
  %r = linalg.reduce { arith.maximumf } ins(%a : tensor<?x5xf32, #uop.aosoa<32>>) outs(%least : tensor<5xf32>) dimensions = [0]
  return %r : tensor<5xf32>
}

// -----
// INPUT: [normal((70, 24), f32), normal((24, 40), f32)]
// RESULT-NEAR 1e-5: x0 @ x1
func.func @matmul(%a: tensor<70x24xf32, #uop.aosoa>, %b: tensor<24x40xf32, #uop.aosoa<16>>) -> tensor<70x40xf32, #uop.aosoa<4>> {
  %zeros = arith.constant dense<0.0> : tensor<70x40xf32, #uop.aosoa<4>>
  %r = linalg.matmul ins(%a, %b : tensor<70x24xf32, #uop.aosoa>, tensor<24x40xf32, #uop.aosoa<16>>)
      outs(%zeros : tensor<70x40xf32, #uop.aosoa<4>>) -> tensor<70x40xf32, #uop.aosoa<4>>
  return %r : tensor<70x40xf32, #uop.aosoa<4>>
}

// -----
// INPUT: normal((19, 33), f32)
// RESULT-NEAR 1e-6: exp(x0) / exp(x0).sum(axis=1, keepdims=True)
!rows = tensor<19x33xf32, #uop.aosoa>
func.func @softmax(%a: !rows) -> !rows {
  %empty = tensor.empty() : !rows
  %r = linalg.softmax dimension(1) ins(%a : !rows) outs(%empty : !rows) -> !rows
  return %r : !rows
}

// -----
// An update in place, across two groups.
// INPUT: [i32(arange(22).reshape(11, 2)), i32([[-1, -2], [-3, -4], [-5, -6]]), i64(3)]
// RESULT: concatenate([x0[:3], x1, x0[6:]])
!sites = tensor<?x2xi32, #uop.aosoa<4>>
func.func @update(%a: !sites {bufferization.writable = true}, %rows: tensor<3x2xi32>, %at: index) -> !sites {
  %r = tensor.insert_slice %rows into %a[%at, 0] [3, 2] [1, 1] : tensor<3x2xi32> into !sites
  return %r : !sites
}

// -----
// Host code carries the tensors, and a call sees them.
// INPUT: [i32(arange(22).reshape(11, 2)), i64(3)]
// RESULT: x0 * 8
// RESULT: x0 * 8
!sites = tensor<?x2xi32, #uop.aosoa<4>>
func.func private @double(%a: !sites) -> !sites {
  %r = arith.addi %a, %a : !sites
  return %r : !sites
}
func.func @loop(%a: !sites, %count: index) -> (!sites, !sites) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %count step %c1 iter_args(%now = %a) -> !sites {
    %next = func.call @double(%now) : (!sites) -> !sites
    scf.yield %next : !sites
  }
  return %r, %r : !sites, !sites
}

// -----
// Each site needs the one before, so the sites keep their order.
// INPUT: i32(arange(33).reshape(11, 3))
// RESULT: i32(cumsum(x0, axis=0))
!sites = tensor<11x3xi32, #uop.aosoa<4>>
func.func @running(%a: !sites {bufferization.writable = true}) -> !sites {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c11 = arith.constant 11 : index
  %r = scf.for %s = %c1 to %c11 step %c1 iter_args(%outer = %a) -> !sites {
    %row = scf.for %e = %c0 to %c3 step %c1 iter_args(%now = %outer) -> !sites {
      %before = arith.subi %s, %c1 : index
      %x = tensor.extract %now[%before, %e] : !sites
      %y = tensor.extract %now[%s, %e] : !sites
      %sum = arith.addi %x, %y : i32
      %next = tensor.insert %sum into %now[%s, %e] : !sites
      scf.yield %next : !sites
    }
    scf.yield %row : !sites
  }
  return %r : !sites
}

// -----
// INPUT: f32(zeros((0, 2)))
// RESULT: x0
func.func @empty(%a: tensor<?x2xf32, #uop.aosoa>) -> tensor<?x2xf32, #uop.aosoa> {
  %r = arith.negf %a : tensor<?x2xf32, #uop.aosoa>
  return %r : tensor<?x2xf32, #uop.aosoa>
}

// -----
// The padding is out of bounds.
// INPUT: [i32(arange(10).reshape(5, 2)), i64([6])]
func.func @gather(%a: tensor<5x2xi32, #uop.aosoa>, %at: tensor<1xindex>) -> i32 {
  %c0 = arith.constant 0 : index
  %site = tensor.extract %at[%c0] : tensor<1xindex>
  // FAULT: index 6 is outside 0..4
  %r = tensor.extract %a[%site, %c0] : tensor<5x2xi32, #uop.aosoa>
  return %r : i32
}
