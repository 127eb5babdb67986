//===- TargetFuzzer.cpp - Fuzzes the reader of target names ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"

#include "uop/Target/Target.h"

using namespace mlir::uop;

void uop_fuzz::tryInput(llvm::StringRef input) {
  std::optional<Target> target = expectedToOptional(Target::parse(input));
  if (!target)
    return;
  require(target->name == input, "the name has changed");
  for (int64_t limit :
       {target->processors, target->maxThreads, target->warpSize,
        target->sharedBytes, target->registers, target->maxBlock[2]})
    require(limit > 0 && limit <= INT32_MAX, "a limit is out of range");
  require(target->warpSize <= target->maxThreads, "a warp does not fit");
}
