// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What the vendors' built-ins are made of. This is C, C++ and OpenCL C.

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __OPENCL_C_VERSION__
#define EMU_GLOBAL __global
#else
#define EMU_GLOBAL
#endif

/// Runs the current thread of a launch. It is appended to the kernels' source.
void emu_kernel(int launch, EMU_GLOBAL char *memory);

unsigned emu_group_id(unsigned dimension);
unsigned emu_local_id(unsigned dimension);
unsigned emu_warp_size(void);
unsigned emu_lane(void);
void emu_barrier(void);
/// Waits for the warp, and returns what each of its lanes gave, end to end.
const void *emu_gather(const void *mine, unsigned long bytes);
/// Waits for the warp, and returns a bit from each of its lanes.
unsigned long emu_ballot(int condition);
void emu_require(int condition);

#ifdef __cplusplus
}

/// Converts to a pointer of any type.
struct EmuBuffer {
  void *address;
  template <typename T>
  operator T *() const {
    return static_cast<T *>(address);
  }
};
#define BUFFER(address)                                                        \
  EmuBuffer { address }
#else
#define BUFFER(address) (EMU_GLOBAL void *)(address)
#endif
#define SCALAR(type, address) *(EMU_GLOBAL type *)(address)

/// The functions of C's library that all three languages have.
// clang-format off
#define EMU_UNARY_FUNCTIONS(DO)                                                \
  DO(acos) DO(acosh) DO(asin) DO(asinh) DO(atan) DO(atanh) DO(ceil) DO(cos)    \
  DO(cosh) DO(exp) DO(exp2) DO(fabs) DO(floor) DO(log) DO(log10) DO(log2)      \
  DO(rint) DO(round) DO(sin) DO(sinh) DO(sqrt) DO(tan) DO(tanh) DO(trunc)
// clang-format on
#define EMU_BINARY_FUNCTIONS(DO)                                               \
  DO(atan2) DO(copysign) DO(fmax) DO(fmin) DO(fmod) DO(pow)
/// Those that Metal lacks.
#define EMU_OTHER_FUNCTIONS(DO) DO(cbrt) DO(erf) DO(erfc) DO(expm1) DO(log1p)
