// INPUT: [i32(arange(50) + 1), i32(arange(301) % 50), i32(arange(301)[::-1]), i32(zeros(301))]
// RESULT: i32(1000 // x0[x1])[::-1]
uop.kernel @scatter(%table: memref<50xi32>, %from: memref<301xi32>, %to: memref<301xi32>, %out: memref<301xi32>) {
  %many = arith.constant 1000 : i32
  uop.range %i = loop 0 : 301 {
    %a = uop.load %from[%i] : memref<301xi32>
    %b = uop.load %to[%i] : memref<301xi32>
    %source = arith.index_cast %a : i32 to index
    %dest = arith.index_cast %b : i32 to index
    // FAILS: x1[300] = 50 => index 50 is outside 0..49
    %x = uop.load %table[%source] : memref<50xi32>
    // FAILS: x0[7] = 0 => cannot divide 1000 by zero
    %q = arith.divsi %many, %x : i32
    // FAILS: x2[3] = 10**9 => index 1000000000 is outside 0..300
    uop.store %q, %out[%dest] : memref<301xi32>
  }
}

// -----

// An assert comes before the load that it guards, though that could be hoisted.
// INPUT: [f32(arange(50)), i64(arange(67) % 50), f32(zeros((67, 33)))]
// RESULT: x0[x1][:, None] + x2
uop.kernel @guard(%table: memref<50xf32>, %at: memref<67xindex>, %out: memref<67x33xf32>) {
  %rows = arith.constant 50 : index
  uop.range %i = loop 0 : 67, %j = loop 1 : 33 {
    %row = uop.load %at[%i] : memref<67xindex>
    %inside = arith.cmpi ult, %row, %rows : index
    // FAILS: x1[66] = 10**12 => label 66 is 1000000000000
    uop.assert %inside, "label {0} is {1}"(%i, %row) : index, index
    %x = uop.load %table[%row] : memref<50xf32>
    uop.store %x, %out[%i, %j] : memref<67x33xf32>
  }
}

// -----

// A loop whose end is bad does not run to that end.
// INPUT: [i32(arange(20)), i64([0, 5, 5, 20]), i32(zeros(3))]
// RESULT: i32([10, 0, 180])
uop.kernel @segments(%in: memref<20xi32>, %ends: memref<4xindex>, %out: memref<3xi32>) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : index
  uop.range %i = loop 0 : 3 {
    %first = uop.load %ends[%i] : memref<4xindex>
    %end = uop.load %ends[%i + 1] : memref<4xindex>
    %total = scf.for %k = %first to %end step %one iter_args(%sum = %zero) -> i32 {
      // FAILS: x1[3] = 2**62 => index 20 is outside 0..19
      %x = uop.load %in[%k] : memref<20xi32>
      %next = arith.addi %sum, %x : i32
      scf.yield %next : i32
    }
    uop.store %total, %out[%i] : memref<3xi32>
  }
}

// -----

// The second kernel would never end on what the first leaves when it fails.
// INPUT: i32([3, 4])
// RESULT: i32([0, 0])
uop.kernel @validate(%in: memref<2xi32>, %out: memref<2xi32>) {
  %zero = arith.constant 0 : i32
  uop.range %i = loop 0 : 2 {
    %x = uop.load %in[%i] : memref<2xi32>
    %positive = arith.cmpi sgt, %x, %zero : i32
    // FAILS: x0[1] = 0 => not positive
    cf.assert %positive, "not positive"
    uop.store %x, %out[%i] : memref<2xi32>
  }
}
uop.kernel @count_down(%in: memref<2xi32>, %steps: memref<2xi32>, %out: memref<2xi32>) {
  %zero = arith.constant 0 : i32
  %start = arith.constant 12 : i32
  uop.range %i = loop 0 : 2 {
    %step = uop.load %in[%i] : memref<2xi32>
    %left = scf.while (%x = %start) : (i32) -> i32 {
      %more = arith.cmpi sgt, %x, %zero : i32
      scf.condition(%more) %x : i32
    } do {
    ^bb0(%x: i32):
      %next = arith.subi %x, %step : i32
      uop.store %next, %steps[%i] : memref<2xi32>
      scf.yield %next : i32
    }
    uop.store %left, %out[%i] : memref<2xi32>
  }
}
func.func @main(%in: memref<2xi32>, %out: memref<2xi32> {uop.result}) {
  %steps = memref.alloc() : memref<2xi32>
  uop.launch @validate(%in, %steps) : memref<2xi32>, memref<2xi32>
  uop.launch @count_down(%in, %steps, %out) : memref<2xi32>, memref<2xi32>, memref<2xi32>
  return
}

// -----

// A run must end inside its buffer too.
// INPUT: [f32(arange(50)), i64([46]), f32(zeros(4))]
// RESULT: x0[46:]
uop.kernel @run(%table: memref<50xf32>, %at: memref<1xindex>, %out: memref<4xf32>) {
  %first = uop.load %at[0] : memref<1xindex>
  // FAILS: x1[0] = 47 => index 50 is outside 0..49
  // FAILS: x1[0] = -1 => index -1 is outside 0..49
  %x = uop.load %table[%first] : memref<50xf32>, vector<4xf32>
  uop.store %x, %out[0] : memref<4xf32>, vector<4xf32>
}
