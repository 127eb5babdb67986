//===- Device.cpp - What all devices have in common -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Device.h"

#include <cmath>

using namespace llvm;
using namespace uoprt;

int64_t uoprt::layOutSharedMemory(const Kernel &kernel, const Launch &launch,
                                  function_ref<void(int64_t)> visit) {
  int64_t end = kernel.dynamicSharedBytes;
  ArrayRef<int64_t> scalars = launch.scalars;
  for (const Parameter &parameter : kernel.parameters) {
    if (parameter.kind == Parameter::Buffer)
      continue;
    int64_t bytes = scalars.consume_front();
    if (parameter.kind == Parameter::Scalar)
      continue;
    int64_t offset = divideCeilSigned(end, kDynamicSharedAlignment) *
                     kDynamicSharedAlignment;
    if (visit)
      visit(offset);
    // No device has so much, and the sum cannot overflow.
    end = offset + (isUInt<40>(bytes) ? bytes : int64_t{1} << 40);
  }
  return end;
}

int64_t Limits::getMaxSize(SizeClass sizeClass) const {
  switch (sizeClass) {
  case SizeClass::GroupSize:
    return std::min(threads, block[0]);
  case SizeClass::NumGroups:
    return std::min(grid[0], kMaxSize);
  case SizeClass::Tile:
    return static_cast<int64_t>(std::sqrt(threads));
  case SizeClass::SharedMemory:
    return sharedBytes;
  default:
    return kMaxSize;
  }
}
