//===- FragmentLayoutTest.cpp - Fragments, against the vendors' documents -===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The interpreter and the passes read the same table, so they would agree on a
// wrong entry. This compares each element of each row with its vendor's
// formula.
//
//===----------------------------------------------------------------------===//

#include "../Inputs/Emulator/layouts.h"
#include "uop/Target/Target.h"

#include "gtest/gtest.h"

using namespace mlir;
using namespace mlir::uop;

namespace {
/// Whether item `item` of lane `lane` is the element at `row` and `column`.
using Holds = std::function<bool(int lane, int item, int row, int column)>;

/// What a vendor says of an instruction.
struct Description {
  int64_t lanes;
  Holds a, b, c;
  /// The lanes that hold each element of A and B.
  int64_t copies = 1;
};
} // namespace

/// `period` is the distance between lanes that hold the same elements.
static Holds invert(const std::function<EmuPlace(int, int)> &locate,
                    int period = INT_MAX) {
  return [=](int lane, int item, int row, int column) {
    EmuPlace place = locate(row, column);
    return place.lane == lane % period && place.item == item;
  };
}

/// The PTX ISA's matrix fragments for `mma`. `group` and `thread` are its
/// `groupID` and `threadID_in_group`.
static Description describeNvidia(bool isTf32, int64_t k) {
  using Element = std::pair<int, int>;
  auto match = [](auto getElement) -> Holds {
    return [=](int lane, int item, int row, int column) {
      return getElement(lane >> 2, lane % 4, item) == Element(row, column);
    };
  };
  auto a = [=](int group, int thread, int i) -> Element {
    if (isTf32)
      return {i == 0 || i == 2 ? group : group + 8, thread + (i < 2 ? 0 : 4)};
    if (k == 32)
      return {i < 4 || (i >= 8 && i < 12) ? group : group + 8,
              thread * 4 + (i & 3) + (i < 8 ? 0 : 16)};
    return {i < 2 || (i >= 4 && i < 6) ? group : group + 8,
            thread * 2 + (i & 1) + (i < 4 ? 0 : 8)};
  };
  auto b = [=](int group, int thread, int i) -> Element {
    if (isTf32)
      return {i == 0 ? thread : thread + 4, group};
    if (k == 32)
      return {thread * 4 + (i & 3) + (i < 4 ? 0 : 16), group};
    return {thread * 2 + (i & 1) + (i < 2 ? 0 : 8), group};
  };
  auto c = [](int group, int thread, int i) -> Element {
    return {i < 2 ? group : group + 8, thread * 2 + (i & 1)};
  };
  return {32, match(a), match(b), match(c)};
}

/// `wgmma` gives each warp 16 rows, and each 8 columns the next four registers.
static Description describeWarpgroup(int64_t k) {
  Description warp = describeNvidia(/*isTf32=*/false, k);
  return {128,
          [=](int lane, int item, int row, int column) {
            return warp.a(lane % 32, item, row - lane / 32 * 16, column);
          },
          nullptr,
          [=](int lane, int item, int row, int column) {
            return warp.c(lane % 32, item % 4, row - lane / 32 * 16,
                          column - item / 4 * 8);
          }};
}

static Description describeAmd(int lanes,
                               const std::function<EmuPlace(int, int)> &operand,
                               EmuPlace (*sum)(int, int), int copies = 1) {
  auto transposed = [=](int k, int j) { return operand(j, k); };
  return {lanes, invert(operand, lanes / copies),
          invert(transposed, lanes / copies), invert(sum), copies};
}

static std::optional<Description> describe(const MatrixInstruction &mma) {
  StringRef name = mma.name;
  if (name.starts_with("mma_m16n8"))
    return describeNvidia(mma.input == MatrixType::TF32, mma.k);
  if (name.starts_with("wgmma_m64"))
    return describeWarpgroup(mma.k);
  if (name.starts_with("wmma_gfx11_m16n16k16"))
    return describeAmd(32, locateRdna3Operand, locateRdna3Sum, /*copies=*/2);
  if (name.starts_with("wmma_gfx12_m16n16k16"))
    return describeAmd(32, locateRdna4Operand, locateRdna4Sum);
  if (name.starts_with("mfma_m16n16k128"))
    return describeAmd(64, locateCdnaDeepOperand, locateCdnaSum);
  if (name.starts_with("mfma_m16n16"))
    return describeAmd(64, std::bind_front(locateCdnaOperand, mma.k),
                       locateCdnaSum);
  if (name.starts_with("simdgroup_m8n8k8")) {
    Holds all = invert(locateAppleElement);
    return Description{32, all, all, all};
  }
  if (name.starts_with("mad_m8"))
    return Description{mma.n, invert(std::bind_front(locateIntelA, mma.n)),
                       invert(locateIntelColumn), invert(locateIntelColumn)};
  return std::nullopt;
}

static void check(const FragmentLayout &layout, const Holds &holds,
                  int64_t lanes, int64_t rows, int64_t columns,
                  int64_t copies) {
  int64_t numbered = 1;
  for (const FragmentDigit &digit : layout.lane)
    numbered *= digit.extent;
  ASSERT_EQ(numbered, lanes);
  ASSERT_EQ(layout.getNumElements() * lanes, rows * columns * copies);
  for (int64_t lane : llvm::seq(lanes)) {
    for (int64_t item : llvm::seq(layout.getNumElements())) {
      auto [row, column] = layout.getCoordinates(lane, item);
      ASSERT_TRUE(row >= 0 && row < rows && column >= 0 && column < columns &&
                  holds(lane, item, row, column))
          << "item " << item << " of lane " << lane << " is not at (" << row
          << ", " << column << ")";
    }
  }
}

TEST(FragmentLayout, MatchesVendors) {
  ASSERT_FALSE(getMatrixInstructions().empty());
  for (const MatrixInstruction &mma : getMatrixInstructions()) {
    SCOPED_TRACE(mma.name);
    std::optional<Description> vendor = describe(mma);
    if (!vendor)
      FAIL() << "no vendor's formulas for this row";
    ASSERT_EQ(mma.lanes, vendor->lanes);
    for (const auto &[name, layout, holds, rows, columns, copies] :
         {std::tuple("A", mma.a, vendor->a, mma.m, mma.k, vendor->copies),
          std::tuple("B", mma.b, vendor->b, mma.k, mma.n, vendor->copies),
          std::tuple("C", mma.c, vendor->c, mma.m, mma.n, int64_t(1))}) {
      SCOPED_TRACE(name);
      if (holds)
        check(layout, holds, mma.lanes, rows, columns, copies);
    }
  }
}
