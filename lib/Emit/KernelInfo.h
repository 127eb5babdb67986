//===- KernelInfo.h - What source and launch plans agree on ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_EMIT_KERNELINFO_H
#define UOP_LIB_EMIT_KERNELINFO_H

#include "uop/Emit/Emit.h"

namespace mlir::uop {

/// The buffers of one space, laid end to end.
struct BufferLayout {
  BufferLayout(KernelOp kernel, Space space, int64_t alignment);

  DenseMap<Operation *, int64_t> offsets;
  int64_t bytes = 0;
};

constexpr int64_t kDynamicSharedAlignment = 128;
constexpr int64_t kImageChannels = 4;

uoprt::ElementType getRuntimeType(Type type);

/// Returns the width and height of the image that a kernel's argument is read
/// as, if it is one.
std::optional<std::array<int64_t, 2>> getImageSize(Value argument,
                                                   const Target &target);

} // namespace mlir::uop

#endif // UOP_LIB_EMIT_KERNELINFO_H
