// RUN: uop-opt %s --uop-offload | %lower | %run | FileCheck %s
// RUN: uop-opt %s --uop-offload=target=opencl | %lower | %run | FileCheck %s

func.func private @printMemrefF32(tensor<*xf32> {bufferization.access = "read"})

func.func private @show(%x: tensor<?x?xf32>) {
  %any = tensor.cast %x : tensor<?x?xf32> to tensor<*xf32>
  call @printMemrefF32(%any) : (tensor<*xf32>) -> ()
  return
}

// Its argument may be written, but the caller still gets a result.
func.func private @scale(%x: tensor<?x?xf32> {bufferization.writable = true}, %by: f32)
    -> tensor<?x?xf32> attributes {uop.offload} {
  %y = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>],
                       iterator_types = ["parallel", "parallel"]}
      outs(%x : tensor<?x?xf32>) {
  ^bb0(%element: f32):
    %scaled = arith.mulf %element, %by : f32
    linalg.yield %scaled : f32
  } -> tensor<?x?xf32>
  return %y : tensor<?x?xf32>
}

// It calls another offloaded function, which it takes in.
func.func private @quadruple(%x: tensor<?x?xf32>) -> tensor<?x?xf32>
    attributes {uop.offload = "precise"} {
  %two = arith.constant 2.0 : f32
  %y = call @scale(%x, %two) : (tensor<?x?xf32>, f32) -> tensor<?x?xf32>
  %z = call @scale(%y, %two) : (tensor<?x?xf32>, f32) -> tensor<?x?xf32>
  return %z : tensor<?x?xf32>
}

func.func private @shapes() {
  %x = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %ten = arith.constant 10.0 : f32

  // CHECK: sizes = [2, 2]
  // CHECK-NEXT: [10, 30]
  // CHECK-NEXT: [40, 60]
  %columns = tensor.extract_slice %x[0, 0] [2, 2] [1, 2] : tensor<2x3xf32> to tensor<2x2xf32>
  %strided = tensor.cast %columns : tensor<2x2xf32> to tensor<?x?xf32>
  %a = call @scale(%strided, %ten) : (tensor<?x?xf32>, f32) -> tensor<?x?xf32>
  call @show(%a) : (tensor<?x?xf32>) -> ()

  // CHECK: sizes = [1, 3]
  // CHECK-NEXT: [40, 50, 60]
  %row = tensor.extract_slice %x[1, 0] [1, 3] [1, 1] : tensor<2x3xf32> to tensor<1x3xf32>
  %offset = tensor.cast %row : tensor<1x3xf32> to tensor<?x?xf32>
  %b = call @scale(%offset, %ten) : (tensor<?x?xf32>, f32) -> tensor<?x?xf32>
  call @show(%b) : (tensor<?x?xf32>) -> ()

  // CHECK: sizes = [0, 3]
  %nothing = tensor.empty() : tensor<0x3xf32>
  %empty = tensor.cast %nothing : tensor<0x3xf32> to tensor<?x?xf32>
  %c = call @scale(%empty, %ten) : (tensor<?x?xf32>, f32) -> tensor<?x?xf32>
  call @show(%c) : (tensor<?x?xf32>) -> ()

  // A larger call than those before, and a result that is passed on.
  // CHECK: sizes = [2, 3]
  // CHECK-NEXT: [40, 80, 120]
  // CHECK-NEXT: [160, 200, 240]
  %whole = tensor.cast %x : tensor<2x3xf32> to tensor<?x?xf32>
  %d = call @scale(%whole, %ten) : (tensor<?x?xf32>, f32) -> tensor<?x?xf32>
  %e = call @quadruple(%d) : (tensor<?x?xf32>) -> tensor<?x?xf32>
  call @show(%e) : (tensor<?x?xf32>) -> ()
  return
}

// The length of its first result depends on data.
func.func private @prefix(%x: tensor<4xi32>, %negate: i1, %add: i8)
    -> (tensor<?xi32>, i32) attributes {uop.offload} {
  %c0 = arith.constant 0 : index
  %first = tensor.extract %x[%c0] : tensor<4xi32>
  %count = arith.index_cast %first : i32 to index
  %part = tensor.extract_slice %x[0] [%count] [1] : tensor<4xi32> to tensor<?xi32>
  %wide = arith.extsi %add : i8 to i32
  %sum = arith.addi %first, %wide : i32
  %difference = arith.subi %first, %wide : i32
  %chosen = arith.select %negate, %difference, %sum : i32
  return %part, %chosen : tensor<?xi32>, i32
}

func.func private @scalars() {
  %x = arith.constant dense<[3, 7, 9, 11]> : tensor<4xi32>
  %true = arith.constant true
  %add = arith.constant -5 : i8
  %part, %chosen = call @prefix(%x, %true, %add) : (tensor<4xi32>, i1, i8) -> (tensor<?xi32>, i32)
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %count = tensor.dim %part, %c0 : tensor<?xi32>
  %last = tensor.extract %part[%c2] : tensor<?xi32>
  // CHECK-NEXT: {{^}}3{{$}}
  // CHECK-NEXT: {{^}}9{{$}}
  // CHECK-NEXT: {{^}}8{{$}}
  vector.print %count : index
  vector.print %last : i32
  vector.print %chosen : i32
  return
}

func.func private @square(%x: tensor<?xcomplex<f32>>) -> tensor<?xcomplex<f32>>
    attributes {uop.offload} {
  %y = linalg.mul ins(%x, %x : tensor<?xcomplex<f32>>, tensor<?xcomplex<f32>>)
      outs(%x : tensor<?xcomplex<f32>>) -> tensor<?xcomplex<f32>>
  return %y : tensor<?xcomplex<f32>>
}

func.func private @complex() {
  %x = arith.constant dense<[(0.0, 0.0), (1.0, 1.0), (9.0, 9.0), (3.0, 2.0)]> : tensor<4xcomplex<f32>>
  %odd = tensor.extract_slice %x[1] [2] [2] : tensor<4xcomplex<f32>> to tensor<2xcomplex<f32>>
  %any = tensor.cast %odd : tensor<2xcomplex<f32>> to tensor<?xcomplex<f32>>
  %y = call @square(%any) : (tensor<?xcomplex<f32>>) -> tensor<?xcomplex<f32>>
  %c1 = arith.constant 1 : index
  %last = tensor.extract %y[%c1] : tensor<?xcomplex<f32>>
  %re = complex.re %last : complex<f32>
  %im = complex.im %last : complex<f32>
  // CHECK-NEXT: {{^}}5{{$}}
  // CHECK-NEXT: {{^}}12{{$}}
  vector.print %re : f32
  vector.print %im : f32
  return
}

func.func private @fill(%x: memref<?xi32, strided<[?], offset: ?>>, %value: i32)
    attributes {uop.offload} {
  linalg.fill ins(%value : i32) outs(%x : memref<?xi32, strided<[?], offset: ?>>)
  return
}

func.func private @updates() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %x = memref.alloc() : memref<5xi32>
  %all = memref.cast %x : memref<5xi32> to memref<?xi32, strided<[?], offset: ?>>
  call @fill(%all, %one) : (memref<?xi32, strided<[?], offset: ?>>, i32) -> ()
  %odd = memref.subview %x[1] [2] [2] : memref<5xi32> to memref<2xi32, strided<[2], offset: 1>>
  %some = memref.cast %odd : memref<2xi32, strided<[2], offset: 1>> to memref<?xi32, strided<[?], offset: ?>>
  call @fill(%some, %two) : (memref<?xi32, strided<[?], offset: ?>>, i32) -> ()
  // CHECK-NEXT: ( 1, 2, 1, 2, 1 )
  %elements = vector.load %x[%c0] : memref<5xi32>, vector<5xi32>
  vector.print %elements : vector<5xi32>
  return
}

func.func @main() {
  call @shapes() : () -> ()
  call @scalars() : () -> ()
  call @complex() : () -> ()
  call @updates() : () -> ()
  return
}
