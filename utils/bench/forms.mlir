// One program for each form of input. forms.py has the same in PyTorch, and fills in the batch size, N.

!x = tensor<${N}x1024x1024xf32>
func.func private @square(%x: !x) -> !x {
  %y = arith.mulf %x, %x : !x
  return %y : !x
}
func.func @calls(%x: !x, %y: !x) -> !x {
  %0 = call @square(%x) : (!x) -> !x
  %1 = call @square(%y) : (!x) -> !x
  %2 = arith.addf %0, %1 : !x
  return %2 : !x
}

// -----

!h = tensor<${N}x16x256xf32>
!w = tensor<${N}x256x256xf32>
func.func @scf_for(%start: !h, %w: !w) -> !h {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  %scale = arith.constant dense<0.03125> : !h
  %last = scf.for %t = %c0 to %c32 step %c1 iter_args(%h = %start) -> !h {
    %0 = linalg.batch_matmul ins(%h, %w : !h, !w) outs(%start : !h) -> !h
    %1 = arith.mulf %0, %scale : !h
    %2 = math.tanh %1 : !h
    scf.yield %2 : !h
  }
  return %last : !h
}

// -----

!x = tensor<${N}x1024x1024xf32>
func.func @scf_if(%x: !x) -> !x {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %first = tensor.extract %x[%c0, %c0, %c0] : !x
  %positive = arith.cmpf ogt, %first, %zero : f32
  %y = scf.if %positive -> !x {
    %0 = math.exp %x : !x
    scf.yield %0 : !x
  } else {
    %0 = math.tanh %x : !x
    scf.yield %0 : !x
  }
  return %y : !x
}

// -----

!x = tensor<${N}x512x512xf32>
func.func @scf_while(%start: !x) -> !x {
  %limit = arith.constant 1000.0 : f32
  %zero = arith.constant dense<0.0> : tensor<f32>
  %y = scf.while (%x = %start) : (!x) -> !x {
    %0 = linalg.reduce { arith.maximumf } ins(%x : !x) outs(%zero : tensor<f32>) dimensions = [0, 1, 2]
    %most = tensor.extract %0[] : tensor<f32>
    %more = arith.cmpf olt, %most, %limit : f32
    scf.condition(%more) %x : !x
  } do {
  ^bb0(%x: !x):
    %0 = arith.addf %x, %x : !x
    scf.yield %0 : !x
  }
  return %y : !x
}

// -----

!x = tensor<${N}x1024x1024xf32>
ml_program.global private mutable @most(dense<0.0> : !x) : !x
func.func @globals(%x: !x) -> !x {
  %0 = ml_program.global_load @most : !x
  %1 = arith.maximumf %0, %x : !x
  ml_program.global_store @most = %1 : !x
  %2 = arith.subf %1, %x : !x
  return %2 : !x
}

// -----

!pixels = tensor<${N}x1024x1024xui8>
!bytes = tensor<${N}x1024x1024xi8>
!x = tensor<${N}x1024x1024xf32>
func.func @unsigned(%pixels: !pixels) -> !x {
  %range = arith.constant dense<255.0> : !x
  %0 = builtin.unrealized_conversion_cast %pixels : !pixels to !bytes
  %1 = arith.uitofp %0 : !bytes to !x
  %2 = arith.divf %1, %range : !x
  return %2 : !x
}

// -----

!x = tensor<${N}x64x113x113xf32>
!y = tensor<${N}x64x56x56xf32>
func.func @max_pool(%x: !x) -> !y {
  %lowest = arith.constant dense<0xFF800000> : !y
  %window = tensor.empty() : tensor<3x3xf32>
  %0 = linalg.pooling_nchw_max {strides = dense<2> : vector<2xi64>} ins(%x, %window : !x, tensor<3x3xf32>) outs(%lowest : !y) -> !y
  return %0 : !y
}

// -----

!x = tensor<${N}x64x112x112xf32>
!y = tensor<${N}x64x56x56xf32>
func.func @sum_pool(%x: !x) -> !y {
  %zero = arith.constant dense<0.0> : !y
  %window = tensor.empty() : tensor<2x2xf32>
  %0 = linalg.pooling_nchw_sum {strides = dense<2> : vector<2xi64>} ins(%x, %window : !x, tensor<2x2xf32>) outs(%zero : !y) -> !y
  return %0 : !y
}

// -----

!x = tensor<${N}x64x57x57xf32>
!w = tensor<128x64x3x3xf32>
!y = tensor<${N}x128x28x28xf32>
func.func @strided_conv(%x: !x, %w: !w) -> !y {
  %zero = arith.constant dense<0.0> : !y
  %0 = linalg.conv_2d_nchw_fchw {strides = dense<2> : vector<2xi64>} ins(%x, %w : !x, !w) outs(%zero : !y) -> !y
  return %0 : !y
}

// -----

!x = tensor<${N}x64x60x60xf32>
!w = tensor<64x64x3x3xf32>
!y = tensor<${N}x64x56x56xf32>
func.func @dilated_conv(%x: !x, %w: !w) -> !y {
  %zero = arith.constant dense<0.0> : !y
  %0 = linalg.conv_2d_nchw_fchw {dilations = dense<2> : vector<2xi64>} ins(%x, %w : !x, !w) outs(%zero : !y) -> !y
  return %0 : !y
}

// -----

!x = tensor<${N}x16x16x30x30xf32>
!w = tensor<16x16x16x3x3xf32>
!y = tensor<${N}x16x16x28x28xf32>
func.func @grouped_conv(%x: !x, %w: !w) -> !y {
  %zero = arith.constant dense<0.0> : !y
  %0 = linalg.conv_2d_ngchw_gfchw ins(%x, %w : !x, !w) outs(%zero : !y) -> !y
  return %0 : !y
}

// -----

!x = tensor<${N}x144x58x58xf32>
!w = tensor<144x3x3xf32>
!y = tensor<${N}x144x56x56xf32>
func.func @depthwise_conv(%x: !x, %w: !w) -> !y {
  %zero = arith.constant dense<0.0> : !y
  %0 = linalg.depthwise_conv_2d_nchw_chw ins(%x, %w : !x, !w) outs(%zero : !y) -> !y
  return %0 : !y
}

// -----

!x = tensor<${N}x1024x1024xf32>
func.func @softmax(%x: !x) -> !x {
  %empty = tensor.empty() : !x
  %0 = linalg.softmax dimension(2) ins(%x : !x) outs(%empty : !x) -> !x
  return %0 : !x
}

// -----

!x = tensor<${N}x1024x1024xf32>
!tiles = tensor<${N}x128x32x8x32xf32>
func.func @pack(%x: !x) -> !tiles {
  %empty = tensor.empty() : !tiles
  %0 = linalg.pack %x inner_dims_pos = [1, 2] inner_tiles = [8, 32] into %empty : !x -> !tiles
  return %0 : !tiles
}

// -----

!x = tensor<${N}x1024x1024xf32>
!tiles = tensor<${N}x128x32x8x32xf32>
func.func @unpack(%tiles: !tiles) -> !x {
  %empty = tensor.empty() : !x
  %0 = linalg.unpack %tiles inner_dims_pos = [1, 2] inner_tiles = [8, 32] into %empty : !tiles -> !x
  return %0 : !x
}

// -----

!x = tensor<${N}x256x256xcomplex<f32>>
func.func @complex_matmul(%a: !x, %b: !x) -> !x {
  %zero = arith.constant dense<(0.0, 0.0)> : !x
  %0 = linalg.batch_matmul ins(%a, %b : !x, !x) outs(%zero : !x) -> !x
  return %0 : !x
}

// -----

!a = tensor<${N}x512x512xi8>
!b = tensor<512x512xi8>
!c = tensor<${N}x512x512xi32>
func.func @quantized_matmul(%a: !a, %b: !b) -> !c {
  %three = arith.constant 3 : i32
  %none = arith.constant 0 : i32
  %zero = arith.constant dense<0> : !c
  %empty = tensor.empty() : !a
  %each = linalg.broadcast ins(%b : !b) outs(%empty : !a) dimensions = [0]
  %0 = linalg.quantized_batch_matmul ins(%a, %each, %three, %none : !a, !a, i32, i32) outs(%zero : !c) -> !c
  return %0 : !c
}

// -----

!x = tensor<${N}x2048xf32>
!packed = tensor<2048x1024xi8>
!halves = tensor<2048x1024x2xf32>
!w = tensor<2048x2048xf32>
func.func @i4_weights(%x: !x, %packed: !packed) -> !x {
  %empty = tensor.empty() : !halves
  %halves = linalg.generic {
      indexing_maps = [affine_map<(n, k, h) -> (n, k)>, affine_map<(n, k, h) -> (n, k, h)>],
      iterator_types = ["parallel", "parallel", "parallel"]} ins(%packed : !packed) outs(%empty : !halves) {
  ^bb0(%byte: i8, %out: f32):
    %half = linalg.index 2 : index
    %number = arith.index_cast %half : index to i8
    %four = arith.constant 4 : i8
    %shift = arith.muli %number, %four : i8
    %shifted = arith.shrui %byte, %shift : i8
    %nibble = arith.trunci %shifted : i8 to i4
    %weight = arith.sitofp %nibble : i4 to f32
    linalg.yield %weight : f32
  } -> !halves
  %w = tensor.collapse_shape %halves [[0], [1, 2]] : !halves into !w
  %zero = arith.constant dense<0.0> : !x
  %0 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%x, %w : !x, !w) outs(%zero : !x) -> !x
  return %0 : !x
}

// -----

!x = tensor<${N}x512x512xbf16>
func.func @bf16_accumulator(%a: !x, %b: !x) -> !x {
  %zero = arith.constant dense<0.0> : !x
  %0 = linalg.batch_matmul ins(%a, %b : !x, !x) outs(%zero : !x) -> !x
  return %0 : !x
}

// -----

!x = tensor<${N}x256x4096xf32>
!last = tensor<${N}x256xf32>
func.func @scan(%x: !x) -> !x {
  %zero = arith.constant dense<0.0> : !last
  %empty = tensor.empty() : !x
  %0:2 = tm_tensor.scan dimension(2) inclusive(true) ins(%x : !x) outs(%empty, %zero : !x, !last) {
  ^bb0(%sofar: f32, %next: f32):
    %1 = arith.addf %sofar, %next : f32
    tm_tensor.yield %1 : f32
  } -> !x, !last
  return %0#0 : !x
}

// -----

!x = tensor<1024x256xf32>
!at = tensor<${N}000x1xi32>
!rows = tensor<${N}000x1x256xf32>
func.func @scatter(%x: !x, %at: !at, %rows: !rows) -> !x {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(false) ins(%rows, %at : !rows, !at) outs(%x : !x) {
  ^bb0(%new: f32, %old: f32):
    %1 = arith.addf %old, %new : f32
    tm_tensor.yield %1 : f32
  } -> !x
  return %0 : !x
}

// -----

!x = tensor<${N}x64x1024xf32>
func.func @sort(%x: !x) -> !x {
  %0 = tm_tensor.sort dimension(2) outs(%x : !x) {
  ^bb0(%a: f32, %b: f32):
    %1 = arith.cmpf ole, %a, %b : f32
    tm_tensor.yield %1 : i1
  } -> !x
  return %0 : !x
}

// -----

!x = tensor<${N}x16x32768xf32>
!values = tensor<${N}x16x16xf32>
!places = tensor<${N}x16x16xi32>
func.func @top_k(%x: !x) -> !values {
  %lowest = arith.constant dense<0xFF800000> : !values
  %none = arith.constant dense<0> : !places
  %0:2 = tm_tensor.topk dimension(2) ins(%x : !x) outs(%lowest, %none : !values, !places) {
  ^bb0(%a: f32, %b: f32):
    %1 = arith.cmpf ogt, %a, %b : f32
    tm_tensor.yield %1 : i1
  } -> !values, !places
  return %0#0 : !values
}

// -----

!x = tensor<${N}0x512x64xf32>
func.func @attention(%q: !x, %k: !x, %v: !x) -> !x {
  %empty = tensor.empty() : !x
  %0 = tm_tensor.attention ins(%q, %k, %v : !x, !x, !x) outs(%empty : !x) -> !x
  return %0 : !x
}

// -----

!x = tensor<${N}x32x32x64xf32>
!w = tensor<64x3x3x64xf32>
func.func @tosa_conv(%x: !x, %w: !w, %bias: tensor<64xf32>) -> !x {
  %none = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.conv2d %x, %w, %bias, %none, %none
      {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>}
      : (!x, !w, tensor<64xf32>, tensor<1xf32>, tensor<1xf32>) -> !x
  %1 = tosa.clamp %0 {min_val = 0.0 : f32, max_val = 6.0 : f32} : (!x) -> !x
  return %1 : !x
}

// -----

!x = memref<${N}x512x512xf32>
func.func @memref_matmul(%a: !x, %b: !x, %c: !x) {
  %zero = arith.constant 0.0 : f32
  linalg.fill ins(%zero : f32) outs(%c : !x)
  linalg.batch_matmul ins(%a, %b : !x, !x) outs(%c : !x)
  return
}

// -----

!strided = memref<${N}x1024x1024xf32, strided<[2097152, 2048, 1]>>
!x = tensor<${N}x1024x1024xf32>
func.func @strided_argument(%buffer: !strided) -> !x {
  %x = bufferization.to_tensor %buffer restrict : !strided to !x
  %0 = math.exp %x : !x
  return %0 : !x
}

// -----

!x = memref<${N}x256x256xf32>
func.func @affine_loops(%a: !x, %b: !x, %c: !x) {
  %zero = arith.constant 0.0 : f32
  affine.for %n = 0 to $N {
    affine.for %i = 0 to 256 {
      affine.for %j = 0 to 256 {
        affine.store %zero, %c[%n, %i, %j] : !x
        affine.for %k = 0 to 256 {
          %0 = affine.load %a[%n, %i, %k] : !x
          %1 = affine.load %b[%n, %k, %j] : !x
          %2 = affine.load %c[%n, %i, %j] : !x
          %3 = arith.mulf %0, %1 : f32
          %4 = arith.addf %2, %3 : f32
          affine.store %4, %c[%n, %i, %j] : !x
        }
      }
    }
  }
  return
}

// -----

!x = memref<${N}000x1025xf32>
!y = memref<${N}000x1024xf32>
func.func @scf_loops(%x: !x, %y: !y) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %y, %c0 : !y
  %columns = memref.dim %y, %c1 : !y
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %columns step %c1 {
      %next = arith.addi %j, %c1 : index
      %0 = memref.load %x[%i, %next] : !x
      %1 = memref.load %x[%i, %j] : !x
      %2 = arith.subf %0, %1 : f32
      memref.store %2, %y[%i, %j] : !y
    }
  }
  return
}

// -----

!cache = tensor<${N}x1024x1024xf32>
!row = tensor<${N}x1024xf32>
func.func @cache_update(%cache: !cache {bufferization.writable = true}, %row: !row) -> !cache {
  %0 = tensor.insert_slice %row into %cache[0, 100, 0] [$N, 1, 1024] [1, 1, 1] : !row into !cache
  return %0 : !cache
}
