//===- MatrixInstructions.cpp - The matrix-unit table ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Target/Target.h"

#include "mlir/IR/Builders.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::uop;

int64_t FragmentLayout::getNumElements() const {
  int64_t count = 1;
  for (const FragmentDigit &digit : element)
    count *= digit.extent;
  return count;
}

std::array<int64_t, 2> FragmentLayout::getCoordinates(int64_t laneId,
                                                      int64_t index) const {
  std::array<int64_t, 2> coordinates = {0, 0};
  auto addDigits = [&](ArrayRef<FragmentDigit> digits, int64_t number) {
    for (const FragmentDigit &digit : digits) {
      coordinates[digit.dim] += number % digit.extent * digit.stride;
      number /= digit.extent;
    }
  };
  addDigits(lane, laneId);
  addDigits(element, index);
  return coordinates;
}

Type uop::getElementType(MatrixType type, MLIRContext *context) {
  switch (type) {
  case MatrixType::F16:
    return Float16Type::get(context);
  case MatrixType::BF16:
    return BFloat16Type::get(context);
  case MatrixType::TF32:
  case MatrixType::F32:
    return Float32Type::get(context);
  case MatrixType::E4M3:
    return Float8E4M3FNType::get(context);
  case MatrixType::E5M2:
    return Float8E5M2Type::get(context);
  case MatrixType::E4M3FNUZ:
    return Float8E4M3FNUZType::get(context);
  case MatrixType::E5M2FNUZ:
    return Float8E5M2FNUZType::get(context);
  case MatrixType::S8:
    return IntegerType::get(context, 8);
  case MatrixType::S32:
    return IntegerType::get(context, 32);
  }
  llvm_unreachable("unknown matrix type");
}

StringRef uop::getName(MatrixType type) {
  static constexpr StringLiteral names[] = {
      "f16",  "bf16",     "tf32",     "f32", "e4m3",
      "e5m2", "e4m3fnuz", "e5m2fnuz", "s8",  "s32"};
  return names[static_cast<int>(type)];
}

/// Returns the layout of the transposed matrix.
static FragmentLayout transpose(FragmentLayout layout) {
  for (FragmentDigit &digit :
       llvm::concat<FragmentDigit>(layout.lane, layout.element))
    digit.dim = !digit.dim;
  return layout;
}

namespace {
/// Instructions that differ only in their types.
struct Family {
  StringLiteral prefix;
  int64_t m, n, k;
  FragmentLayout a, b, c;
  int64_t maxColumns = 0, maxTerms = 0;
};

/// The types of A and B, and of C.
using Types = std::pair<MatrixType, MatrixType>;
} // namespace

/// NVIDIA's `mma.sync`. A register holds `packed` consecutive values of k, and
/// four neighbouring lanes hold consecutive registers of one row.
static Family describeMmaSync(int64_t k, int64_t packed) {
  int64_t run = 4 * packed;
  return {"mma",
          16,
          8,
          k,
          {{{4, 1, packed}, {8, 0, 1}},
           {{packed, 1, 1}, {2, 0, 8}, {k / run, 1, run}}},
          {{{4, 0, packed}, {8, 1, 1}}, {{packed, 0, 1}, {k / run, 0, run}}},
          {{{4, 1, 2}, {8, 0, 1}}, {{2, 1, 1}, {2, 0, 8}}}};
}

/// NVIDIA's `wgmma`. Each of four warps holds 16 rows as for `mma.sync`. No
/// lane holds B.
static Family describeWgmma(int64_t k, int64_t packed, int64_t maxTerms = 0) {
  Family warp = describeMmaSync(k, packed);
  Family group = {"wgmma", 64, 16, k, warp.a, {}, warp.c, 256, maxTerms};
  group.a.lane.push_back({4, 0, 16});
  group.c.lane.push_back({4, 0, 16});
  group.c.element.push_back({2, 1, 8});
  return group;
}

/// RDNA3's WMMA. The upper half of a wave repeats the operands of the lower.
static Family describeRdna3() {
  FragmentLayout a = {{{16, 0, 1}, {2, 0, 0}}, {{16, 1, 1}}};
  return {"wmma_gfx11",
          16,
          16,
          16,
          a,
          transpose(a),
          {{{16, 1, 1}, {2, 0, 1}}, {{8, 0, 2}}}};
}

static Family describeRdna4() {
  FragmentLayout a = {{{16, 0, 1}, {2, 1, 4}}, {{4, 1, 1}, {2, 1, 8}}};
  return {"wmma_gfx12",
          16,
          16,
          16,
          a,
          transpose(a),
          {{{16, 1, 1}, {2, 0, 8}}, {{8, 0, 1}}}};
}

/// CDNA's MFMA. A lane holds runs of at most 16 consecutive values of k.
static Family describeMfma(int64_t k) {
  int64_t run = std::min<int64_t>(k / 4, 16);
  FragmentLayout a = {{{16, 0, 1}, {4, 1, run}},
                      {{run, 1, 1}, {k / (4 * run), 1, 4 * run}}};
  return {"mfma",
          16,
          16,
          k,
          a,
          transpose(a),
          {{{16, 1, 1}, {4, 0, 4}}, {{4, 0, 1}}}};
}

/// Apple's SIMD-group matrices, which all have one layout.
static Family describeSimdgroup() {
  FragmentLayout all = {{{2, 1, 2}, {4, 0, 1}, {2, 1, 4}, {2, 0, 4}},
                        {{2, 1, 1}}};
  return {"simdgroup", 8, 8, 8, all, all, all};
}

/// Intel's `matrix_mad`. A lane holds a column of B and C, and a part of each
/// row of A.
static Family describeMatrixMad(int64_t lanes) {
  int64_t run = 16 / lanes;
  return {"mad",
          8,
          lanes,
          16,
          {{{lanes, 1, run}}, {{run, 1, 1}, {8, 0, 1}}},
          {{{lanes, 1, 1}}, {{16, 0, 1}}},
          {{{lanes, 1, 1}}, {{8, 0, 1}}}};
}

static std::vector<MatrixInstruction> buildTable() {
  std::vector<MatrixInstruction> table;
  auto add = [&](Family family, ArrayRef<Types> variants) {
    for (FragmentLayout *layout : {&family.a, &family.b})
      llvm::erase_if(layout->element,
                     [](FragmentDigit digit) { return digit.extent == 1; });
    int64_t lanes = family.m * family.n / family.c.getNumElements();
    for (auto [input, accumulator] : variants)
      table.push_back({llvm::formatv("{0}_m{1}n{2}k{3}_{4}_{5}", family.prefix,
                                     family.m, family.n, family.k,
                                     getName(input), getName(accumulator)),
                       family.m, family.n, family.k, lanes, input, accumulator,
                       family.a, family.b, family.c, family.maxColumns,
                       family.maxTerms});
  };
  using enum MatrixType;
  add(describeMmaSync(32, 4), {{E4M3, F32}, {E5M2, F32}, {S8, S32}});
  add(describeMmaSync(16, 2), {{F16, F32}, {F16, F16}, {BF16, F32}});
  add(describeMmaSync(8, 1), {{TF32, F32}});
  add(describeMmaSync(8, 2), {{F16, F32}, {F16, F16}});
  // These sums keep about 14 bits.
  add(describeWgmma(32, 4, /*maxTerms=*/128), {{E4M3, F32}, {E5M2, F32}});
  add(describeWgmma(32, 4), {{S8, S32}});
  add(describeWgmma(16, 2), {{F16, F32}, {BF16, F32}});
  add(describeRdna3(), {{F16, F32}, {F16, F16}, {BF16, F32}});
  add(describeRdna4(), {{F16, F32}, {F16, F16}, {BF16, F32}, {BF16, BF16}});
  add(describeMfma(128), {{E4M3, F32}, {E5M2, F32}});
  add(describeMfma(32), {{E4M3, F32},
                         {E5M2, F32},
                         {E4M3FNUZ, F32},
                         {E5M2FNUZ, F32},
                         {F16, F32},
                         {BF16, F32}});
  add(describeMfma(16), {{F16, F32}, {BF16, F32}});
  add(describeSimdgroup(),
      {{F32, F32}, {F16, F32}, {F16, F16}, {BF16, F32}, {BF16, BF16}});
  add(describeMatrixMad(8), {{F16, F32}, {BF16, F32}});
  add(describeMatrixMad(16), {{F16, F32}, {BF16, F32}});
  return table;
}

ArrayRef<MatrixInstruction> uop::getMatrixInstructions() {
  static const std::vector<MatrixInstruction> table = buildTable();
  return table;
}

const MatrixInstruction *uop::lookupMatrixInstruction(StringRef name) {
  for (const MatrixInstruction &instruction : getMatrixInstructions())
    if (instruction.name == name)
      return &instruction;
  return nullptr;
}
