// RUN: uop-opt %s --split-input-file --verify-diagnostics

uop.kernel @some_threads() {
  // expected-error @below {{has 1 or 128 threads}}
  uop.producer 32 {
  ^bb0:
  }
}

// -----

uop.kernel @half_a_group() attributes {block = array<i64: 64, 1, 1>} {
  // expected-error @below {{needs a block of one dimension, a multiple of 128}}
  uop.producer 1 {
  ^bb0:
  }
}

// -----

uop.kernel @early_effect() {
  // expected-error @below {{has an effect, so it must follow the producer}}
  uop.barrier
  uop.producer 1 {
  ^bb0:
  }
}

// -----

uop.kernel @producers_barrier() {
  uop.producer 128 {
    // expected-error @below {{belongs to the block, not to its producer}}
    uop.barrier
  }
}

// -----

!words = memref<1xi64, #uop.space<shared>>
uop.kernel @no_signals() {
  %zero = arith.constant 0 : index
  %words = uop.buffer : !words
  // expected-error @below {{needs a uop.buffer that has 'arrivals'}}
  uop.arrive %words[%zero] : !words
}

// -----

!tile = memref<1x1x64x64xf16, #uop.space<shared>>
uop.kernel @plain_fence() {
  %tile = uop.buffer : !tile
  // expected-error @below {{takes only register and swizzled buffers}}
  uop.async_fence %tile : !tile
}

// -----

!sums = memref<32xf32, #uop.space<register>>
!tile = memref<1x1x64x64xf16, #uop.space<shared>>
uop.kernel @plain_operands() {
  %zero = arith.constant 0 : index
  %c = uop.buffer : !sums
  %a = uop.buffer : !tile
  // expected-error @below {{needs C in registers, B in a swizzled buffer}}
  uop.wgmma "wgmma_m64n16k16_f16_f32" %c[%zero], %a[%zero], %a[%zero] {columns = 64}
      : !sums, !tile, !tile
}

// -----

!ring = memref<1x1x16x32xf16, #uop.space<shared>>
!signals = memref<1xi64, #uop.space<shared>>
uop.kernel @odd_rows(%rows: memref<64x36xf16>) {
  %zero = arith.constant 0 : index
  %ring = uop.buffer {swizzled} : !ring
  %full = uop.buffer {arrivals = 1} : !signals
  // expected-error @below {{needs the argument's rows to be multiples of 16 bytes}}
  uop.load_box %rows[%zero, %zero] along 0 to %ring[%zero, %zero] signal %full
      : memref<64x36xf16>, !ring, !signals
}

// -----

!ring = memref<1x1x16x32xf16, #uop.space<shared>>
!signals = memref<1xi64, #uop.space<shared>>
uop.kernel @no_cluster(%rows: memref<64x32xf16>) {
  %zero = arith.constant 0 : index
  %ring = uop.buffer {swizzled} : !ring
  %full = uop.buffer {arrivals = 1} : !signals
  // expected-error @below {{needs a cluster}}
  uop.load_box %rows[%zero, %zero] along 0 to %ring[%zero, %zero] signal %full multicast
      : memref<64x32xf16>, !ring, !signals
}
