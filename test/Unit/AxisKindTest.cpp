//===- AxisKindTest.cpp - Tests of the kinds of axes ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/IR/UOp.h"

#include <gtest/gtest.h>

using namespace mlir;
using namespace mlir::uop;

TEST(AxisKind, HasItsOrderNamePriorityAndLetter) {
  struct Row {
    StringRef name;
    int priority;
    char letter;
  };
  const Row rows[] = {{"global", 0, 'g'},       {"warp", 1, 'w'},
                      {"local", 2, 'l'},        {"loop", -1, 'L'},
                      {"group_reduce", 2, 'G'}, {"reduce", 4, 'R'},
                      {"upcast", 3, 'u'},       {"unroll", 5, 'r'},
                      {"thread", 0, 't'},       {"placeholder", 6, '?'}};
  ASSERT_EQ(std::size(rows), getMaxEnumValForAxisKind() + 1);
  for (auto [position, row] : llvm::enumerate(rows)) {
    SCOPED_TRACE(row.name.str());
    auto kind = static_cast<AxisKind>(position);
    EXPECT_EQ(stringifyEnum(kind), row.name);
    EXPECT_EQ(symbolizeAxisKind(row.name), kind);
    EXPECT_EQ(getPriority(kind), row.priority);
    EXPECT_EQ(getLetter(kind), row.letter);
  }
}
