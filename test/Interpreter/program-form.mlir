// RUN: %check-values %s --device=interp --as-is

// INPUT: i64(zeros((2, 3, 5, 4)))
// RESULT: i64(arange(120).reshape(2, 3, 5, 4))
uop.kernel @indices(%out: memref<2x3x5x4xindex>)
    attributes {grid = array<i64: 3, 1, 2>, block = array<i64: 4, 5, 1>} {
  %a = uop.special gidx 2
  %b = uop.special gidx 0
  %c = uop.special lidx 1
  %d = uop.special lidx 0
  %flat = uop.index %a * 60 + %b * 20 + %c * 4 + %d
  uop.store %flat, %out[%a, %b, %c, %d] : memref<2x3x5x4xindex>
}

// -----

// The second loop never runs, and the third would wrap if it took one more step.
// INPUT: i8([[-5, 6, 3], [4, 4, 1], [100, 127, 20]])
// INPUT: i8(zeros(3))
// RESULT: i8([5 + 2 + 1 + 4, 0, 220 - 256])
uop.kernel @loops(%bounds: memref<3x3xi8>, %out: memref<3xi8>) {
  %zero = arith.constant 0 : i8
  uop.range %row = loop 0 : 3 {
    %loop = uop.load %bounds[%row, 0] : memref<3x3xi8>, vector<3xi8>
    %first, %end, %step = vector.to_elements %loop : vector<3xi8>
    %sum = scf.for %i = %first to %end step %step iter_args(%total = %zero) -> i8 : i8 {
      %negative = arith.cmpi slt, %i, %zero : i8
      %next = scf.if %negative -> i8 {
        %less = arith.subi %total, %i : i8
        scf.yield %less : i8
      } else {
        %more = arith.addi %total, %i : i8
        scf.yield %more : i8
      }
      scf.yield %next : i8
    }
    uop.store %sum, %out[%row] : memref<3xi8>
  }
}

// -----

// INPUT: i16([[1, 2, 3, 4], [0] * 4, [0] * 4, [0] * 4])
// RESULT: i16([[4, 1, 3, 0], [2, 3, 24, 1], [1, 2, 3, 24], [0x0201, 0x0403] * 2])
uop.kernel @lanes(%data: memref<4x4xi16>) {
  %flat = memref.collapse_shape %data [[0, 1]] : memref<4x4xi16> into memref<16xi16>
  %v = uop.load %flat[0] : memref<16xi16>, vector<4xi16>
  %steps = vector.step : vector<4xindex>
  %count = arith.index_cast %steps : vector<4xindex> to vector<4xi16>
  %mixed = vector.shuffle %v, %count [3, 0, 7, 4] : vector<4xi16>, vector<4xi16>
  uop.store %mixed, %data[0, 0] : memref<4x4xi16>, vector<4xi16>

  %middle = vector.extract_strided_slice %v {offsets = [1], sizes = [2], strides = [1]}
      : vector<4xi16> to vector<2xi16>
  %product = vector.reduction <mul>, %v : vector<4xi16> into i16
  %first = vector.extract %v[0] : i16 from vector<4xi16>
  %pair = vector.from_elements %product, %first : vector<2xi16>
  uop.store %middle, %flat[4] : memref<16xi16>, vector<2xi16>
  uop.store %pair, %flat[6] : memref<16xi16>, vector<2xi16>

  %changed = vector.insert %product, %v[3] : i16 into vector<4xi16>
  uop.store %changed, %flat[8] : memref<16xi16>, vector<4xi16>

  %bytes = arith.trunci %v : vector<4xi16> to vector<4xi8>
  %words = vector.bitcast %bytes : vector<4xi8> to vector<2xi16>
  uop.store %words, %flat[12] : memref<16xi16>, vector<2xi16>
  uop.store %words, %flat[14] : memref<16xi16>, vector<2xi16>
}

// -----

// Lanes that are gated off may be out of bounds. They are poison.
// INPUT: f32([1, 2])
// INPUT: f32(zeros(5))
// RESULT: f32([nan, 1, 2, nan, 0])
uop.kernel @poison(%in: memref<2xf32>, %out: memref<5xf32>) {
  %inside = arith.constant dense<[false, true, true, false]> : vector<4xi1>
  %v = uop.load %in[-1] if lanes %inside : memref<2xf32>, vector<4xf32>
  uop.store %v, %out[0] : memref<5xf32>, vector<4xf32>
}

// -----

// The older group has landed after the first wait.
// INPUT: f32([1, 2])
// INPUT: f32(zeros((2, 3)))
// RESULT: f32([[1, 0, 0], [1, 2, 0]])
uop.kernel @late_copies(%in: memref<2xf32>, %out: memref<2x3xf32>) {
  %off = arith.constant false
  %slots = uop.buffer : memref<3xf32, #uop.space<shared>>
  %old = arith.constant dense<7.0> : vector<3xf32>
  uop.store %old, %slots[0] : memref<3xf32, #uop.space<shared>>, vector<3xf32>
  uop.copy_async 1 from %in[0] to %slots[0] : memref<2xf32>, memref<3xf32, #uop.space<shared>>
  uop.commit
  uop.copy_async 1 from %in[1] to %slots[1] : memref<2xf32>, memref<3xf32, #uop.space<shared>>
  uop.copy_async 1 from %in[2] to %slots[2] if %off : memref<2xf32>, memref<3xf32, #uop.space<shared>>
  uop.commit
  uop.wait 1
  %some = uop.load %slots[0] : memref<3xf32, #uop.space<shared>>
  uop.wait 0
  %all = uop.load %slots[0] : memref<3xf32, #uop.space<shared>>, vector<3xf32>
  uop.store %some, %out[0, 0] : memref<2x3xf32>
  uop.store %all, %out[1, 0] : memref<2x3xf32>, vector<3xf32>
}

// -----

// Each thread has its own register buffer, and writing the same bits is no race.
// INPUT: i64(zeros(4))
// RESULT: i64([5, 6, 7, 8])
uop.kernel @spaces(%out: memref<4xindex>) attributes {block = array<i64: 4, 1, 1>} {
  %own = uop.buffer : memref<index, #uop.space<register>>
  %common = uop.buffer : memref<index, #uop.space<shared>>
  %t = uop.special lidx 0
  %five = arith.constant 5 : index
  uop.store %t, %own[] : memref<index, #uop.space<register>>
  uop.store %five, %common[] : memref<index, #uop.space<shared>>
  %x = uop.load %common[] : memref<index, #uop.space<shared>>
  uop.barrier
  %y = uop.load %own[] : memref<index, #uop.space<register>>
  %sum = uop.index %x + %y
  uop.store %sum, %out[%t] : memref<4xindex>
}
