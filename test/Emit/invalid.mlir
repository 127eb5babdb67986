// RUN: uop-translate --uop-to-source --split-input-file --verify-diagnostics %s

// expected-error @below {{the CPU has no workgroups; run this kernel on a GPU, or with --device=interp}}
uop.kernel @threads() attributes {block = array<i64: 32, 1, 1>} { ^empty: }

// -----

uop.kernel @barrier() {
  // expected-error @below {{needs a workgroup, and the CPU has none}}
  uop.barrier
}

// -----

// expected-error @below {{the kernel's buffers take 4194304 bytes of stack, but the limit is 2097152}}
uop.kernel @stack(%x: f32) {
  %tile = uop.buffer : memref<1048576xf32, #uop.space<shared>>
  uop.store %x, %tile[0] : memref<1048576xf32, #uop.space<shared>>
}

// -----

uop.kernel @placeholder(%n: index, %out: memref<index>) {
  // expected-error @below {{runs along axis 3, which has not been assigned a kind}}
  scf.for %i = %n to %n step %n {
    uop.store %i, %out[] : memref<index>
  } {uop.axis = #uop.axis<placeholder 3 : 8>}
}

// -----

uop.kernel @dynamic_lane(%lane: index, %data: memref<4xf32>) {
  %all = uop.load %data[0] : memref<4xf32>, vector<4xf32>
  // expected-error @below {{cannot be printed for clang: it needs a constant position}}
  %x = vector.extract %all[%lane] : f32 from vector<4xf32>
  uop.store %x, %data[0] : memref<4xf32>
}

// -----

module attributes {uop.target = "cuda:sm_90"} {
  // expected-error @below {{a grid of [1, 65536, 1] and a block of [1, 1, 1] exceed the limits of cuda:sm_90}}
  uop.kernel @grid() attributes {grid = array<i64: 1, 65536, 1>} { ^empty: }
}

// -----

module attributes {uop.target = "cuda:sm_86"} {
  // expected-error @below {{the kernel needs 131072 bytes of shared memory, but cuda:sm_86 has 101376}}
  uop.kernel @shared(%x: f32) {
    %tile = uop.buffer : memref<32768xf32, #uop.space<shared>>
    uop.store %x, %tile[0] : memref<32768xf32, #uop.space<shared>>
  }
}

// -----

module attributes {uop.target = "cuda:sm_75"} {
  uop.kernel @asynchronous() {
    // expected-error @below {{needs asynchronous copies, which cuda:sm_75 lacks}}
    uop.commit
  }
}

// -----

module attributes {uop.target = "cuda:sm_90"} {
  uop.kernel @part_of_a_warp(%x: i32) attributes {block = array<i64: 48, 1, 1>} {
    // expected-error @below {{needs a block that is a multiple of 32 threads}}
    %y = uop.shuffle xor %x, %x : i32
  }
}

// -----

module attributes {uop.target = "cuda:sm_75"} {
  uop.kernel @instruction() attributes {block = array<i64: 32, 1, 1>} {
    %x = arith.constant dense<0.0> : vector<4xf32>
    // expected-error @below {{names an instruction that cuda:sm_75 lacks}}
    %y = uop.wmma "mma_m16n8k8_tf32_f32" %x, %x, %x : vector<4xf32>, vector<4xf32>, vector<4xf32>
  }
}

// -----

module attributes {uop.target = "cuda:sm_90"} {
  uop.kernel @fragments() attributes {block = array<i64: 32, 1, 1>} {
    %x = arith.constant dense<0.0> : vector<4xf32>
    // expected-error @below {{needs fragments of types 'vector<4xf32>', 'vector<2xf32>' and 'vector<4xf32>'}}
    %y = uop.wmma "mma_m16n8k8_tf32_f32" %x, %x, %x : vector<4xf32>, vector<4xf32>, vector<4xf32>
  }
}
