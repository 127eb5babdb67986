//===- FragmentLayoutTest.cpp - NVIDIA's fragments, against the PTX ISA ---===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The interpreter and the passes read the same table, so they would agree on a
// wrong entry. The other vendors' entries meet the emulator's headers.
//
//===----------------------------------------------------------------------===//

#include "uop/Target/Target.h"

#include "gtest/gtest.h"

using namespace mlir;
using namespace mlir::uop;

using Place = std::array<int64_t, 2>;

/// `group` and `thread` are the ISA's `groupID` and `threadID_in_group`.
static Place locateA(const MatrixInstruction &mma, int64_t group,
                     int64_t thread, int64_t i) {
  if (mma.input == MatrixType::TF32)
    return {i == 0 || i == 2 ? group : group + 8, i < 2 ? thread : thread + 4};
  if (mma.k == 32)
    return {i < 4 || (i >= 8 && i < 12) ? group : group + 8,
            thread * 4 + (i & 3) + (i < 8 ? 0 : 16)};
  return {i < 2 || (i >= 4 && i < 6) ? group : group + 8,
          thread * 2 + (i & 1) + (i < 4 ? 0 : 8)};
}

static Place locateB(const MatrixInstruction &mma, int64_t group,
                     int64_t thread, int64_t i) {
  if (mma.input == MatrixType::TF32)
    return {i == 0 ? thread : thread + 4, group};
  if (mma.k == 32)
    return {thread * 4 + (i & 3) + (i < 4 ? 0 : 16), group};
  return {thread * 2 + (i & 1) + (i < 2 ? 0 : 8), group};
}

static Place locateC(const MatrixInstruction &, int64_t group, int64_t thread,
                     int64_t i) {
  return {i < 2 ? group : group + 8, thread * 2 + (i & 1)};
}

TEST(FragmentLayout, MatchesPtx) {
  Target target = llvm::cantFail(Target::parse("cuda:sm_90"));
  ASSERT_FALSE(target.matrixInstructions.empty());
  for (const MatrixInstruction *mma : target.matrixInstructions) {
    if (!StringRef(mma->name).starts_with("mma_"))
      continue;
    SCOPED_TRACE(mma->name);
    ASSERT_EQ(mma->lanes, 32);
    for (auto [layout, locate, size] :
         {std::tuple(&mma->a, &locateA, mma->m * mma->k),
          std::tuple(&mma->b, &locateB, mma->k * mma->n),
          std::tuple(&mma->c, &locateC, mma->m * mma->n)}) {
      ASSERT_EQ(layout->getNumElements() * mma->lanes, size);
      for (int64_t lane : llvm::seq(mma->lanes))
        for (int64_t i : llvm::seq(layout->getNumElements()))
          ASSERT_EQ(layout->getCoordinates(lane, i),
                    locate(*mma, lane >> 2, lane % 4, i));
    }
  }
}
