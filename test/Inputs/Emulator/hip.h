// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// AMD's built-ins, for the host. The matrix layouts go from an element of the
// matrix to its lane and register, the reverse of the compiler's table.

#include "machine.h"

#define global unused
#define device unused
#define amdgpu_flat_work_group_size(least, most) unused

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
__SIZE_TYPE__ __ockl_get_group_id(unsigned at) { return emu_group_id(at); }
__SIZE_TYPE__ __ockl_get_local_id(unsigned at) { return emu_local_id(at); }
}

inline void __builtin_amdgcn_fence(int, const char *) {}
inline void __builtin_amdgcn_s_barrier() { emu_barrier(); }

/// These count the bits of one half of a mask that stand for lower lanes.
inline unsigned __builtin_amdgcn_mbcnt_lo(unsigned mask, unsigned sum) {
  return sum + __builtin_popcount(mask & ((1ul << emu_lane()) - 1));
}
inline unsigned __builtin_amdgcn_mbcnt_hi(unsigned mask, unsigned sum) {
  return sum + __builtin_popcount(mask & ((1ul << emu_lane()) - 1) >> 32);
}

inline int __builtin_amdgcn_ds_bpermute(unsigned address, int value) {
  auto *all = static_cast<const int *>(emu_gather(&value, sizeof(value)));
  return all[address / 4 % emu_warp_size()];
}

inline void __builtin_amdgcn_wave_barrier() { emu_ballot(0); }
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

/// A float of 8 bits, of which `Fraction` are the fraction.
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
    int code = 0;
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

/// A lane, and the number of an element among those in its registers.
struct Place {
  int lane, item;
};

/// `getOperand` locates A[i][k] and B[k][i], and `getSum` C[i][j].
template <typename In, typename Out, int K, typename Input, typename Sums>
Sums multiply(Input a, Input b, Sums c, Place getOperand(int i, int k),
              Place getSum(int i, int j)) {
  Input mine[] = {a, b};
  auto *all = static_cast<const Input *>(emu_gather(mine, sizeof(mine)));
  auto read = [&](int operand, Place place) -> float {
    return reinterpret_cast<const In *>(
        &all[2 * place.lane + operand])[place.item];
  };
  Out *sums = reinterpret_cast<Out *>(&c);
  for (int i = 0; i != 16; ++i) {
    for (int j = 0; j != 16; ++j) {
      Place place = getSum(i, j);
      if (place.lane != emu_lane())
        continue;
      float sum = sums[place.item];
      for (int k = 0; k != K; ++k)
        sum += read(0, getOperand(i, k)) * read(1, getOperand(j, k));
      sums[place.item] = sum;
    }
  }
  return c;
}

/// Each half of the wave reads the operands from its own lanes.
inline Place getRdna3Operand(int i, int k) {
  return {int(emu_lane()) / 16 * 16 + i, k};
}
template <int ItemsPerRegister>
Place getRdna3Sum(int i, int j) {
  return {16 * i % 32 + j, i / 2 * ItemsPerRegister};
}
inline Place getRdna4Operand(int i, int k) {
  return {16 * (k / 4 % 2) + i, 2 * (2 * (k / 8) + k / 2 % 2) + k % 2};
}
inline Place getRdna4Sum(int i, int j) { return {16 * (i / 8) + j, i % 8}; }
template <int K>
Place getCdnaOperand(int i, int k) {
  if (K == 128)
    return {i + 16 * (k % 64 / 16), k % 16 + 16 * (k / 64)};
  return {i + 16 * (k / (K / 4)), k % (K / 4)};
}
inline Place getCdnaSum(int i, int j) { return {j + 16 * (i / 4), i % 4}; }

template <typename T, int N>
using Vector __attribute__((vector_size(sizeof(T) * N))) = T;

} // namespace emu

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

#define EMU_WMMA(name, In, Out, Stored, inputs, Sum, sums, operand, sum)       \
  inline auto __builtin_amdgcn_wmma_##name(emu::Vector<Stored, inputs> a,      \
                                           emu::Vector<Stored, inputs> b,      \
                                           emu::Vector<Sum, sums> c) {         \
    return emu::multiply<In, Out, 16>(a, b, c, emu::operand, emu::sum);        \
  }
#define EMU_MFMA(name, In, K, Input)                                           \
  inline auto __builtin_amdgcn_mfma_f32_##name(Input a, Input b,               \
                                               emu::Vector<float, 4> c,        \
                                               int cbsz, int abid, int blgp) { \
    emu_require(!cbsz && !abid && !blgp);                                      \
    return emu::multiply<In, float, K>(a, b, c, emu::getCdnaOperand<K>,        \
                                       emu::getCdnaSum);                       \
  }

using EmuHalf4 = emu::Vector<_Float16, 4>;
using EmuHalf8 = emu::Vector<_Float16, 8>;
using EmuShort4 = emu::Vector<short, 4>;
using EmuBrain8 = emu::Vector<__bf16, 8>;

// clang-format off
EMU_WMMA(f32_16x16x16_f16_w32, _Float16, float, _Float16, 16, float, 8, getRdna3Operand, getRdna3Sum<1>)
EMU_WMMA(f32_16x16x16_bf16_w32, emu::Brain, float, short, 16, float, 8, getRdna3Operand, getRdna3Sum<1>)
EMU_WMMA(f32_16x16x16_f16_w32_gfx12, _Float16, float, _Float16, 8, float, 8, getRdna4Operand, getRdna4Sum)
EMU_WMMA(f16_16x16x16_f16_w32_gfx12, _Float16, _Float16, _Float16, 8, _Float16, 8, getRdna4Operand, getRdna4Sum)
EMU_WMMA(f32_16x16x16_bf16_w32_gfx12, emu::Brain, float, short, 8, float, 8, getRdna4Operand, getRdna4Sum)
EMU_WMMA(bf16_16x16x16_bf16_w32_gfx12, emu::Brain, emu::Brain, short, 8, short, 8, getRdna4Operand, getRdna4Sum)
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
  return emu::multiply<_Float16, _Float16, 16>(a, b, c, emu::getRdna3Operand,
                                               emu::getRdna3Sum<2>);
}

inline auto __builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4(
    emu::Vector<int, 8> a, emu::Vector<int, 8> b, emu::Vector<float, 4> c,
    int formatA, int formatB, int, int scaleA, int, int scaleB) {
  using namespace emu;
  emu_require(formatA == formatB && formatA < 2 && !scaleA && !scaleB);
  return formatA == 0
             ? multiply<Fp8<3>, float, 128>(a, b, c, getCdnaOperand<128>,
                                            getCdnaSum)
             : multiply<Fp8<2>, float, 128>(a, b, c, getCdnaOperand<128>,
                                            getCdnaSum);
}
