// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The built-ins of OpenCL C and of Intel's extensions, for the host. Section
// numbers are those of OpenCL C 1.2.

#include "layouts.h"
#include "machine.h"

#include <opencl-c-base.h>

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define EMU_FUNCTION static inline __attribute__((overloadable))

// 6.12.2, "Math Functions", and 6.12.3, "Integer Functions".
#define EMU_UNARY(name)                                                        \
  EMU_FUNCTION float name(float x) { return __builtin_##name(x); }             \
  EMU_FUNCTION double name(double x) { return __builtin_##name(x); }
#define EMU_BINARY(name)                                                       \
  EMU_FUNCTION float name(float x, float y) { return __builtin_##name(x, y); } \
  EMU_FUNCTION double name(double x, double y) {                               \
    return __builtin_##name(x, y);                                             \
  }
EMU_UNARY_FUNCTIONS(EMU_UNARY)
EMU_OTHER_FUNCTIONS(EMU_UNARY)
EMU_BINARY_FUNCTIONS(EMU_BINARY)
#define rsqrt(x) (1 / sqrt(x))
#define fma __builtin_elementwise_fma
#define clz(x) ((__typeof__(x))__builtin_clzg(x, (int)sizeof(x) * 8))
#define popcount(x) ((__typeof__(x))__builtin_popcountg(x))

// 6.12.1, "Work-Item Functions", and 6.12.8, "Synchronization Functions".
#define get_group_id emu_group_id
#define get_local_id emu_local_id
#define barrier(flags) emu_barrier()

// 6.12.7, "Vector Data Load and Store Functions".
EMU_FUNCTION float vload_half(size_t at, const half *data) { return data[at]; }
EMU_FUNCTION void vstore_half_rte(float x, size_t at, half *data) {
  data[at] = x;
}

// cl_intel_bfloat16_conversions, "bfloat16 Conversions": to nearest even.
EMU_FUNCTION float intel_convert_as_bfloat16_float(ushort x) {
  return as_float((uint)x << 16);
}
EMU_FUNCTION ushort intel_convert_bfloat16_as_ushort(float x) {
  uint word = as_uint(x);
  return x != x ? 0x7fc0 : (word + 0x7fff + (word >> 16 & 1)) >> 16;
}

// cl_intel_subgroups, "Sub Group Shuffle Functions". A lane out of range is
// undefined.
EMU_FUNCTION uint intel_sub_group_shuffle(uint x, uint lane) {
  emu_require(lane < emu_warp_size());
  return ((const uint *)emu_gather(&x, sizeof(x)))[lane];
}
EMU_FUNCTION uint intel_sub_group_shuffle_xor(uint x, uint mask) {
  return intel_sub_group_shuffle(x, emu_lane() ^ mask);
}

// Its additions to the work group, work item and synchronization functions.
EMU_FUNCTION uint sub_group_reduce_add(uint x) {
  const uint *all = emu_gather(&x, sizeof(x));
  uint sum = 0;
  for (uint lane = 0; lane != emu_warp_size(); ++lane)
    sum += all[lane];
  return sum;
}
#define get_sub_group_local_id emu_lane
#define sub_group_barrier(flags) emu_ballot(0)

// 6.12.9, "Explicit Memory Fence Functions", and 6.12.11, "Atomic Functions".
// Threads switch only where they meet, so every update is atomic and in order.
#define mem_fence(flags)
#define EMU_ATOMIC(pointer, updated)                                           \
  ({                                                                           \
    __auto_type at = (pointer);                                                \
    __auto_type old = *at;                                                     \
    _Static_assert(sizeof(old) == 4, "these atomics take no long");            \
    *at = (updated);                                                           \
    old;                                                                       \
  })
#define atomic_add(p, x) EMU_ATOMIC(p, old + (x))
#define atomic_min(p, x) EMU_ATOMIC(p, (x) < old ? (x) : old)
#define atomic_max(p, x) EMU_ATOMIC(p, (x) > old ? (x) : old)
#define atomic_and(p, x) EMU_ATOMIC(p, old &(x))
#define atomic_or(p, x) EMU_ATOMIC(p, old | (x))
#define atomic_xor(p, x) EMU_ATOMIC(p, old ^ (x))
#define atomic_xchg(p, x) EMU_ATOMIC(p, x)
#define atomic_cmpxchg(p, expected, x)                                         \
  EMU_ATOMIC(p, old == (expected) ? (x) : old)

static inline ushort emu_get_item(const void *items, int item) {
  const uchar *bytes = (const uchar *)items + 2 * item;
  return bytes[0] | bytes[1] << 8;
}
static inline float emu_from_f16(ushort x) { return as_half(x); }
#define emu_from_bf16 intel_convert_as_bfloat16_float

/// cl_intel_subgroup_matrix_multiply_accumulate, "New OpenCL C Functions", for
/// M = 8. The type of `a` goes with the size of the sub-group.
#define EMU_MATRIX_MAD(type, Rows, lanes)                                      \
  EMU_FUNCTION float8 intel_sub_group_##type##_##type##_matrix_mad_k16(        \
      Rows a, int8 b, float8 sums) {                                           \
    emu_require(emu_warp_size() == lanes);                                     \
    const Rows *all = emu_gather(&a, sizeof(a));                               \
    for (int i = 0; i != 8; ++i) {                                             \
      for (int k = 0; k != 16; ++k) {                                          \
        EmuPlace left = locateIntelA(lanes, i, k);                             \
        EmuPlace right = locateIntelColumn(k, emu_lane());                     \
        sums[locateIntelColumn(i, emu_lane()).item] +=                         \
            emu_from_##type(emu_get_item(&all[left.lane], left.item)) *        \
            emu_from_##type(emu_get_item(&b, right.item));                     \
      }                                                                        \
    }                                                                          \
    return sums;                                                               \
  }
EMU_MATRIX_MAD(f16, int8, 8)
EMU_MATRIX_MAD(bf16, int8, 8)
EMU_MATRIX_MAD(f16, short8, 16)
EMU_MATRIX_MAD(bf16, short8, 16)
