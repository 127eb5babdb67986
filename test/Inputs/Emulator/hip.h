// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// AMD's built-ins, for the host. Their signatures are those of Clang's
// BuiltinsAMDGPU.def, and their meanings those of AMD's ISA guides.

#include "layouts.h"
#include "machine.h"

#define global unused
#define device unused
#define amdgpu_flat_work_group_size(least, most) unused

// The OCML User Guide, "Naming convention" and "Supported functions".
#define EMU_UNARY(name)                                                        \
  float __ocml_##name##_f32(float x) { return __builtin_##name(x); }           \
  double __ocml_##name##_f64(double x) { return __builtin_##name(x); }
#define EMU_BINARY(name)                                                       \
  float __ocml_##name##_f32(float x, float y) {                                \
    return __builtin_##name(x, y);                                             \
  }                                                                            \
  double __ocml_##name##_f64(double x, double y) {                             \
    return __builtin_##name(x, y);                                             \
  }

extern "C" {
EMU_UNARY_FUNCTIONS(EMU_UNARY)
EMU_OTHER_FUNCTIONS(EMU_UNARY)
EMU_BINARY_FUNCTIONS(EMU_BINARY)
float __ocml_rsqrt_f32(float x) { return 1 / __builtin_sqrt(x); }
double __ocml_rsqrt_f64(double x) { return 1 / __builtin_sqrt(x); }
float __ocml_fma_f32(float x, float y, float z) {
  return __builtin_fmaf(x, y, z);
}
double __ocml_fma_f64(double x, double y, double z) {
  return __builtin_fma(x, y, z);
}

// HIP's headers define `blockIdx` and `threadIdx` by these.
__SIZE_TYPE__ __ockl_get_group_id(unsigned at) { return emu_group_id(at); }
__SIZE_TYPE__ __ockl_get_local_id(unsigned at) { return emu_local_id(at); }
}

// HIP's `__syncthreads` and `__syncwarp` are these barriers between two fences.
// Threads switch only where they meet, so a fence has nothing to order.
inline void __builtin_amdgcn_fence(int order, const char *) {
  emu_require(order != __ATOMIC_RELAXED && order != __ATOMIC_CONSUME);
}
inline void __builtin_amdgcn_s_barrier() { emu_barrier(); }
inline void __builtin_amdgcn_wave_barrier() { emu_ballot(0); }

// V_MBCNT_LO_U32_B32 and V_MBCNT_HI_U32_B32 count the bits of one half of a
// mask that stand for lower lanes. HIP's `__lane_id` is the two in a row.
inline unsigned __builtin_amdgcn_mbcnt_lo(unsigned mask, unsigned sum) {
  return sum + __builtin_popcount(mask & ((1ul << emu_lane()) - 1));
}
inline unsigned __builtin_amdgcn_mbcnt_hi(unsigned mask, unsigned sum) {
  return sum + __builtin_popcount(mask & ((1ul << emu_lane()) - 1) >> 32);
}

/// DS_BPERMUTE_B32: a lane has four bytes of addresses, which wrap around.
inline int __builtin_amdgcn_ds_bpermute(unsigned address, int value) {
  auto *all = static_cast<const int *>(emu_gather(&value, sizeof(value)));
  return all[address / 4 % emu_warp_size()];
}

// HIP's `__ballot`: bit N is lane N's condition.
inline unsigned __builtin_amdgcn_ballot_w32(bool x) {
  emu_require(emu_warp_size() == 32);
  return emu_ballot(x);
}
inline unsigned long __builtin_amdgcn_ballot_w64(bool x) {
  emu_require(emu_warp_size() == 64);
  return emu_ballot(x);
}

namespace emu {

#ifdef __gfx942__
constexpr bool kIsFnuz = true;
#else
constexpr bool kIsFnuz = false;
#endif

/// A float of 8 bits, of which `Fraction` are the fraction: table 30 of the
/// CDNA3 ISA (7.2) and of the CDNA4 ISA (7.3). Conversions round to nearest
/// even. By the rule for FP16_OVFL = 0, any value above the largest overflows.
template <int Fraction>
struct Fp8 {
  static constexpr int kOverflow = kIsFnuz ? 0x80 : Fraction == 3 ? 0x7f : 0x7c;

  static double getSize(int code) {
    int bias = (1 << (6 - Fraction)) - 1 + kIsFnuz, exponent = code >> Fraction;
    int digits = code % (1 << Fraction) + (exponent ? 1 << Fraction : 0);
    return __builtin_ldexp(digits, (exponent ? exponent : 1) - bias - Fraction);
  }
  static int round(float x) {
    if (x != x)
      return kIsFnuz ? 0x80 : 0x7f;
    int code = __builtin_fabs(x) > getSize(kOverflow - 1) ? kOverflow : 0;
    for (; code != kOverflow; ++code) {
      double middle = (getSize(code) + getSize(code + 1)) / 2;
      if (code % 2 ? __builtin_fabs(x) < middle : __builtin_fabs(x) <= middle)
        break;
    }
    return __builtin_signbit(x) && (code || !kIsFnuz) ? code | 0x80 : code;
  }
  operator float() const {
    int code = bits & 0x7f;
    if (kIsFnuz ? bits == 0x80 : code >= kOverflow + (Fraction == 2))
      return __builtin_nanf("");
    float size = code == kOverflow ? __builtin_inff() : getSize(code);
    return bits & 0x80 ? -size : size;
  }

  unsigned char bits;
};

struct Brain {
  Brain(float x) {
    unsigned word = __builtin_bit_cast(unsigned, x);
    bits = (word + 0x7fff + (word >> 16 & 1)) >> 16;
  }
  operator float() const { return __builtin_bit_cast(float, bits << 16); }

  unsigned short bits;
};

/// A register of RDNA3's f16 sums, of which OPSEL = 0 takes the low half.
struct LowHalf {
  void operator=(float x) { low = x; }
  operator float() const { return low; }

  _Float16 low, high;
};

/// D = A * B + C, for 16 by 16 sums. Where a wave holds its operands twice,
/// each half reads its own copy.
template <typename In, typename Out, int K, typename Input, typename Sums>
Sums multiply(Input a, Input b, Sums c, EmuPlace locateOperand(int i, int k),
              EmuPlace locateSum(int i, int j)) {
  int period = 16 * K * sizeof(In) / sizeof(Input);
  Input mine[] = {a, b};
  auto *all = static_cast<const Input(*)[2]>(emu_gather(mine, sizeof(mine))) +
              emu_lane() / period * period;
  auto read = [&](int operand, EmuPlace place) -> float {
    return reinterpret_cast<const In *>(&all[place.lane][operand])[place.item];
  };
  Out *sums = reinterpret_cast<Out *>(&c);
  for (int i = 0; i != 16; ++i) {
    for (int j = 0; j != 16; ++j) {
      EmuPlace place = locateSum(i, j);
      if (place.lane != emu_lane())
        continue;
      float sum = sums[place.item];
      for (int k = 0; k != K; ++k)
        sum += read(0, locateOperand(i, k)) * read(1, locateOperand(j, k));
      sums[place.item] = sum;
    }
  }
  return c;
}

template <int K>
EmuPlace locateMfmaOperand(int i, int k) {
  return locateCdnaOperand(K, i, k);
}

template <typename T, int N>
using Vector __attribute__((vector_size(sizeof(T) * N))) = T;

} // namespace emu

/// V_MED3_F32, which HIP's amd_hip_fp8.h clamps with.
inline float __builtin_amdgcn_fmed3f(float x, float y, float z) {
  return __builtin_fmaxf(__builtin_fminf(x, y),
                         __builtin_fminf(__builtin_fmaxf(x, y), z));
}

// CVT_F32_FP8 and CVT_PK_FP8_F32, and the same for BF8. IntrinsicsAMDGPU.td
// names the operands.
#define EMU_FP8(name, fraction)                                                \
  inline float __builtin_amdgcn_cvt_f32_##name(int word, int byte) {           \
    return emu::Fp8<fraction>{(unsigned char)(word >> 8 * byte)};              \
  }                                                                            \
  inline int __builtin_amdgcn_cvt_pk_##name##_f32(float x, float y, int old,   \
                                                  bool isHigh) {               \
    int pair = emu::Fp8<fraction>::round(x) | emu::Fp8<fraction>::round(y)     \
                                                  << 8;                        \
    return isHigh ? pair << 16 | (old & 0xffff) : pair | (old & ~0xffff);      \
  }
EMU_FP8(fp8, 3)
EMU_FP8(bf8, 2)

// layouts.h has the source of each layout. CBSZ, ABID and BLGP of zero ask for
// no broadcast (CDNA4 ISA 7.1.6).
#define EMU_WMMA(name, In, Out, Stored, inputs, Sum, sums, operand, sum)       \
  inline auto __builtin_amdgcn_wmma_##name(emu::Vector<Stored, inputs> a,      \
                                           emu::Vector<Stored, inputs> b,      \
                                           emu::Vector<Sum, sums> c) {         \
    return emu::multiply<In, Out, 16>(a, b, c, operand, sum);                  \
  }
#define EMU_MFMA(name, In, K, Input)                                           \
  inline auto __builtin_amdgcn_mfma_f32_##name(Input a, Input b,               \
                                               emu::Vector<float, 4> c,        \
                                               int cbsz, int abid, int blgp) { \
    emu_require(!cbsz && !abid && !blgp);                                      \
    return emu::multiply<In, float, K>(a, b, c, emu::locateMfmaOperand<K>,     \
                                       locateCdnaSum);                         \
  }

using EmuHalf4 = emu::Vector<_Float16, 4>;
using EmuHalf8 = emu::Vector<_Float16, 8>;
using EmuShort4 = emu::Vector<short, 4>;
using EmuBrain8 = emu::Vector<__bf16, 8>;

// clang-format off
EMU_WMMA(f32_16x16x16_f16_w32, _Float16, float, _Float16, 16, float, 8, locateRdna3Operand, locateRdna3Sum)
EMU_WMMA(f32_16x16x16_bf16_w32, emu::Brain, float, short, 16, float, 8, locateRdna3Operand, locateRdna3Sum)
EMU_WMMA(f32_16x16x16_f16_w32_gfx12, _Float16, float, _Float16, 8, float, 8, locateRdna4Operand, locateRdna4Sum)
EMU_WMMA(f16_16x16x16_f16_w32_gfx12, _Float16, _Float16, _Float16, 8, _Float16, 8, locateRdna4Operand, locateRdna4Sum)
EMU_WMMA(f32_16x16x16_bf16_w32_gfx12, emu::Brain, float, short, 8, float, 8, locateRdna4Operand, locateRdna4Sum)
EMU_WMMA(bf16_16x16x16_bf16_w32_gfx12, emu::Brain, emu::Brain, short, 8, short, 8, locateRdna4Operand, locateRdna4Sum)
EMU_MFMA(16x16x16f16, _Float16, 16, EmuHalf4)
EMU_MFMA(16x16x16bf16_1k, emu::Brain, 16, EmuShort4)
EMU_MFMA(16x16x32_f16, _Float16, 32, EmuHalf8)
EMU_MFMA(16x16x32_bf16, emu::Brain, 32, EmuBrain8)
EMU_MFMA(16x16x32_fp8_fp8, emu::Fp8<3>, 32, long)
EMU_MFMA(16x16x32_bf8_bf8, emu::Fp8<2>, 32, long)
// clang-format on

inline auto __builtin_amdgcn_wmma_f16_16x16x16_f16_w32(
    emu::Vector<_Float16, 16> a, emu::Vector<_Float16, 16> b,
    emu::Vector<_Float16, 16> c, bool usesHighHalves) {
  emu_require(!usesHighHalves);
  return emu::multiply<_Float16, emu::LowHalf, 16>(a, b, c, locateRdna3Operand,
                                                   locateRdna3Sum);
}

/// CDNA4 ISA 7.1.5: format 0 is E4M3, and 1 is E5M2. For constant scales of
/// zero Clang selects the instruction that does not scale.
inline auto __builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4(
    emu::Vector<int, 8> a, emu::Vector<int, 8> b, emu::Vector<float, 4> c,
    int formatA, int formatB, int, int scaleA, int, int scaleB) {
  using namespace emu;
  emu_require(formatA == formatB && formatA < 2 && !scaleA && !scaleB);
  if (formatA == 0)
    return multiply<Fp8<3>, float, 128>(a, b, c, locateCdnaDeepOperand,
                                        locateCdnaSum);
  return multiply<Fp8<2>, float, 128>(a, b, c, locateCdnaDeepOperand,
                                      locateCdnaSum);
}
