// RUN: uop-opt %s --split-input-file --uop-apply-schedule --verify-diagnostics | FileCheck %s

// One loop carries the sum, and the mean so far with the two sums about it.
// CHECK-LABEL: uop.kernel @variance
// CHECK:         %{{.*}}:4 = uop.range %{{.*}} = reduce 0 : 7
// CHECK:           uop.reduce add, add %{{.*}} : 16
// CHECK-NOT:     : 100 init
uop.kernel @variance(%x: memref<100xf32>, %y: memref<f32>) attributes {schedule = #uop.schedule<online(0 by 16)>} {
  %zero = arith.constant 0.0 : f32
  %count = arith.constant 100.0 : f32
  uop.range {
    %sum = uop.reduce add %i = reduce 0 : 100 init %zero : f32 {
      %a = uop.load %x[%i] : memref<100xf32>
      uop.yield %a : f32
    }
    %mean = arith.divf %sum, %count : f32
    %squares = uop.reduce add %i = reduce 1 : 100 init %zero : f32 {
      %a = uop.load %x[%i] : memref<100xf32>
      %distance = arith.subf %a, %mean : f32
      %square = arith.mulf %distance, %distance : f32
      uop.yield %square : f32
    }
    uop.store %squares, %y[] : memref<f32>
  }
}

// -----

// expected-error @+1 {{the reduce over axis 1 uses an earlier result, but not as a factor of a sum, in exp(x - max x) or in (x - mean x)^2}}
uop.kernel @deviation(%x: memref<100xf32>, %y: memref<f32>) attributes {schedule = #uop.schedule<online(0 by 16)>} {
  %zero = arith.constant 0.0 : f32
  uop.range {
    %sum = uop.reduce add %i = reduce 0 : 100 init %zero : f32 {
      %a = uop.load %x[%i] : memref<100xf32>
      uop.yield %a : f32
    }
    %total = uop.reduce add %i = reduce 1 : 100 init %zero : f32 {
      %a = uop.load %x[%i] : memref<100xf32>
      %distance = arith.subf %a, %sum : f32
      %size = math.absf %distance : f32
      uop.yield %size : f32
    }
    uop.store %total, %y[] : memref<f32>
  }
}

// -----

// The maximum so far of other numbers would not keep exp from overflowing.
// expected-error @+1 {{the reduce over axis 1 uses an earlier result}}
uop.kernel @other_maximum(%x: memref<2x100xf32>, %y: memref<f32>) attributes {schedule = #uop.schedule<online(0 by 16)>} {
  %zero = arith.constant 0.0 : f32
  uop.range {
    %most = uop.reduce maximumf %i = reduce 0 : 100 init %zero : f32 {
      %a = uop.load %x[0, %i] : memref<2x100xf32>
      uop.yield %a : f32
    }
    %total = uop.reduce add %i = reduce 1 : 100 init %zero : f32 {
      %a = uop.load %x[1, %i] : memref<2x100xf32>
      %below = arith.subf %a, %most : f32
      %weight = math.exp %below : f32
      uop.yield %weight : f32
    }
    uop.store %total, %y[] : memref<f32>
  }
}

// -----

// expected-error @+1 {{axis 0 must be that of a reduce, directly inside a range}}
uop.kernel @no_reduce(%y: memref<9xf32>) attributes {schedule = #uop.schedule<online(0 by 4)>} {
  %zero = arith.constant 0.0 : f32
  uop.range %i = loop 0 : 9 {
    uop.store %zero, %y[%i] : memref<9xf32>
  }
}
