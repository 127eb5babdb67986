//===- ArenaTest.cpp - Tests of the layout of intermediates ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../../lib/Runtime/Workspace.h"
#include "Properties.h"

using namespace mlir::uop;

TEST(Arena, LiveBuffersNeverOverlap) {
  forEachSeed(100, [](Random &random, unsigned) {
    uoprt::ArenaLayout layout;
    std::vector<std::pair<size_t, size_t>> live;
    for (int step = 0; step != 100; ++step) {
      if (!live.empty() && random() % 2 == 0) {
        std::swap(live[random() % live.size()], live.back());
        layout.giveBack(live.back().first);
        live.pop_back();
        continue;
      }
      size_t bytes = random.pick({1, 255, 256, 257, 512, 700, 1024});
      size_t start = layout.take(bytes), end = start + bytes;
      ASSERT_LE(end, layout.getSize());
      for (auto [otherStart, otherEnd] : live)
        ASSERT_TRUE(end <= otherStart || otherEnd <= start);
      live.emplace_back(start, end);
    }
  });
}
