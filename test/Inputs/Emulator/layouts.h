// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Where the vendors say that each element of a matrix lies. These go from an
// element to its lane, the reverse of the compiler's table. The built-ins and
// Unit/FragmentLayoutTest.cpp both use them. This is C++ and OpenCL C.

#ifndef UOP_TEST_INPUTS_EMULATOR_LAYOUTS_H
#define UOP_TEST_INPUTS_EMULATOR_LAYOUTS_H

/// A lane, and the number of an element among those that the lane holds.
typedef struct { // NOLINT(modernize-use-using)
  int lane, item;
} EmuPlace;

static inline EmuPlace makePlace(int lane, int item) {
  EmuPlace place = {lane, item};
  return place;
}

// AMD's operand formulas locate both A[i][k] and B[k][i].

/// RDNA3, by the gfx11 formulas of AMD's Matrix Instruction Calculator, for 32
/// lanes. The lane 16 further on holds each operand too.
static inline EmuPlace locateRdna3Operand(int i, int k) {
  return makePlace(i, k);
}
/// Each sum has a register to itself, whatever its width.
static inline EmuPlace locateRdna3Sum(int i, int j) {
  return makePlace(16 * i % 32 + j, 16 * i / 32);
}

/// RDNA4 ISA 7.12.2, "Matrix Element Storage in VGPRs", for 16-bit operands and
/// 32 lanes.
static inline EmuPlace locateRdna4Operand(int i, int k) {
  int vgpr = (k >> 3 & 1) << 1 | (k >> 1 & 1);
  return makePlace((k >> 2 & 1) << 4 | i, 2 * vgpr + (k & 1));
}
static inline EmuPlace locateRdna4Sum(int i, int j) {
  return makePlace(i / 8 * 16 + j, i % 8);
}

/// CDNA3 and CDNA4 ISA 7.1.4, "General input and output layout", for one block
/// of 16 by 16 sums.
static inline EmuPlace locateCdnaOperand(int depth, int i, int k) {
  int run = depth / (64 / 16);
  return makePlace(i + 16 * (k / run), k % run);
}
static inline EmuPlace locateCdnaSum(int i, int j) {
  return makePlace(j + 16 * (i / 4), i % 4);
}
/// CDNA4 ISA 7.1.5.1, the FP8 table for 16x16x128: registers 0 to 3 hold the
/// first 64 values of k, and registers 4 to 7 the rest.
static inline EmuPlace locateCdnaDeepOperand(int i, int k) {
  return makePlace(i + 16 * (k % 64 / 16), k / 64 * 16 + k % 16);
}

/// Metal leaves this unspecified (section 2.4). It is the inverse of what
/// Apple's MLX relies on, in `BlockMMA` of kernels/steel/gemm/mma.h.
static inline EmuPlace locateAppleElement(int row, int column) {
  int quad = (row & 4) + (column & 4) / 2 + (row & 2) / 2;
  return makePlace(4 * quad + row % 2 * 2 + column / 2 % 2, column % 2);
}

/// SPV_INTEL_subgroup_matrix_multiply_accumulate, "Mapping Matrix Data to
/// Invocations", which the OpenCL extension's sample agrees with. Component i
/// of `a` is a lane's share of row i, and lower lanes have lower columns.
static inline EmuPlace locateIntelA(int lanes, int i, int k) {
  int share = 16 / lanes;
  return makePlace(k / share, i * share + k % share);
}
/// A lane holds one column of B, and one of the sums.
static inline EmuPlace locateIntelColumn(int row, int column) {
  return makePlace(column, row);
}

#endif // UOP_TEST_INPUTS_EMULATOR_LAYOUTS_H
