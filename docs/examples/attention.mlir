// Attention with an online softmax, tiled by hand. Each workgroup takes 128
// queries and walks over the keys 64 at a time, carrying each row's maximum m,
// its sum l and its output O. The passes choose every layout.
uop.kernel @attention(%out: memref<2x256x64xbf16>, %q: memref<2x256x64xbf16>,
                      %k: memref<2x256x64xbf16>, %v: memref<2x256x64xbf16>) {
  %zero = arith.constant 0.0 : f32
  %lowest = arith.constant 0xFF800000 : f32
  %scale = arith.constant 0.125 : f32
  uop.range %head = global 0 : 2, %qb = global 1 : 2 {
    %Q = uop.stage shared %i = placeholder 2 : 128, %d = placeholder 3 : 64
        -> !uop.tile<128x64xbf16> {
      %x = uop.load %q[%head, %qb * 128 + %i, %d] : memref<2x256x64xbf16>
      uop.yield %x : bf16
    }
    %m0, %l0 = uop.stage register %i = placeholder 4 : 128
        -> (!uop.tile<128xf32>, !uop.tile<128xf32>) {
      uop.yield %lowest, %zero : f32, f32
    }
    %O0 = uop.stage register %i = placeholder 5 : 128, %e = placeholder 6 : 64
        -> !uop.tile<128x64xf32> {
      uop.yield %zero : f32
    }

    %last:3 = uop.range %kb = reduce 7 : 4 carry(%m = %m0, %l = %l0, %O = %O0)
        -> (!uop.tile<128xf32>, !uop.tile<128xf32>, !uop.tile<128x64xf32>) {
      %K = uop.stage shared %j = placeholder 8 : 64, %d = placeholder 9 : 64
          -> !uop.tile<64x64xbf16> {
        %x = uop.load %k[%head, %kb * 64 + %j, %d] : memref<2x256x64xbf16>
        uop.yield %x : bf16
      }
      %V = uop.stage shared %j = placeholder 10 : 64, %e = placeholder 11 : 64
          -> !uop.tile<64x64xbf16> {
        %x = uop.load %v[%head, %kb * 64 + %j, %e] : memref<2x256x64xbf16>
        uop.yield %x : bf16
      }

      %S = uop.stage register %i = placeholder 12 : 128, %j = placeholder 13 : 64
          -> !uop.tile<128x64xf32> {
        %dot = uop.reduce add %d = reduce 14 : 64 init %zero : f32 {
          %a = uop.load %Q[%i, %d] : !uop.tile<128x64xbf16>
          %b = uop.load %K[%j, %d] : !uop.tile<64x64xbf16>
          %wide_a = arith.extf %a : bf16 to f32
          %wide_b = arith.extf %b : bf16 to f32
          %product = arith.mulf %wide_a, %wide_b : f32
          uop.yield %product : f32
        }
        %score = arith.mulf %dot, %scale : f32
        uop.yield %score : f32
      }

      // The shift is the new maximum, or 0 while that is still -inf.
      %m1, %shift, %decay = uop.stage register %i = placeholder 15 : 128
          -> (!uop.tile<128xf32>, !uop.tile<128xf32>, !uop.tile<128xf32>) {
        %old = uop.load %m[%i] : !uop.tile<128xf32>
        %new = uop.reduce maximumf %j = reduce 16 : 64 init %old : f32 {
          %s = uop.load %S[%i, %j] : !uop.tile<128x64xf32>
          uop.yield %s : f32
        }
        %empty = arith.cmpf oeq, %new, %lowest : f32
        %finite = arith.select %empty, %zero, %new : f32
        %drop = arith.subf %old, %finite : f32
        %factor = math.exp %drop fastmath<afn> : f32
        uop.yield %new, %finite, %factor : f32, f32, f32
      }

      %P = uop.stage register %i = placeholder 17 : 128, %j = placeholder 18 : 64
          -> !uop.tile<128x64xf32> {
        %s = uop.load %S[%i, %j] : !uop.tile<128x64xf32>
        %top = uop.load %shift[%i] : !uop.tile<128xf32>
        %below = arith.subf %s, %top : f32
        %p = math.exp %below fastmath<afn> : f32
        uop.yield %p : f32
      }

      %l1 = uop.stage register %i = placeholder 19 : 128 -> !uop.tile<128xf32> {
        %old = uop.load %l[%i] : !uop.tile<128xf32>
        %factor = uop.load %decay[%i] : !uop.tile<128xf32>
        %kept = arith.mulf %old, %factor : f32
        %sum = uop.reduce add %j = reduce 20 : 64 init %kept : f32 {
          %p = uop.load %P[%i, %j] : !uop.tile<128x64xf32>
          uop.yield %p : f32
        }
        uop.yield %sum : f32
      }

      %O1 = uop.stage register %i = placeholder 21 : 128, %e = placeholder 22 : 64
          -> !uop.tile<128x64xf32> {
        %old = uop.load %O[%i, %e] : !uop.tile<128x64xf32>
        %factor = uop.load %decay[%i] : !uop.tile<128xf32>
        %kept = arith.mulf %old, %factor : f32
        %sum = uop.reduce add %j = reduce 23 : 64 init %kept : f32 {
          %p = uop.load %P[%i, %j] : !uop.tile<128x64xf32>
          %a = arith.truncf %p : f32 to bf16
          %b = uop.load %V[%j, %e] : !uop.tile<64x64xbf16>
          %wide_a = arith.extf %a : bf16 to f32
          %wide_b = arith.extf %b : bf16 to f32
          %product = arith.mulf %wide_a, %wide_b : f32
          uop.yield %product : f32
        }
        uop.yield %sum : f32
      }
      uop.yield %m1, %l1, %O1
          : !uop.tile<128xf32>, !uop.tile<128xf32>, !uop.tile<128x64xf32>
    }

    uop.range %i = loop 24 : 128, %e = loop 25 : 64 {
      %o = uop.load %last#2[%i, %e] : !uop.tile<128x64xf32>
      %sum = uop.load %last#1[%i] : !uop.tile<128xf32>
      %mean = arith.divf %o, %sum : f32
      %narrow = arith.truncf %mean : f32 to bf16
      uop.store %narrow, %out[%head, %qb * 128 + %i, %e] : memref<2x256x64xbf16>
    }
  }
}
