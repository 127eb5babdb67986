//===- KernelInfo.h - What source and launch plans agree on ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_EMIT_KERNELINFO_H
#define UOP_LIB_EMIT_KERNELINFO_H

#include "uop/Emit/Emit.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::uop {

/// The buffers of one space, laid end to end.
struct BufferLayout {
  BufferLayout(KernelOp kernel, Space space, int64_t alignment);

  DenseMap<Operation *, int64_t> offsets;
  int64_t bytes = 0;
  /// What the first must be aligned to.
  int64_t alignment;
};

/// Returns the bytes after which a buffer's swizzle repeats; 1 if it has none.
int64_t getSwizzleAlignment(BufferOp op);

/// Numbers the ways in which a kernel's boxes see its arguments.
class TensorMapTable {
public:
  explicit TensorMapTable(KernelOp kernel);

  size_t size() const { return numbers.size(); }
  unsigned getNumber(BoxOpInterface op) const {
    return numbers.lookup(getKey(op));
  }
  std::vector<uoprt::TensorMap> describe(KernelOp kernel) const;

private:
  /// The argument, the type that it is seen in, and the box.
  using Key = std::tuple<Value, MemRefType, Attribute>;
  static Key getKey(BoxOpInterface op);

  llvm::MapVector<Key, unsigned> numbers;
};

using uoprt::kDynamicSharedAlignment;
constexpr int64_t kImageChannels = 4;

uoprt::ElementType getRuntimeType(Type type);

/// Returns the width and height of the image that a kernel's argument is read
/// as, if it is one.
std::optional<std::array<int64_t, 2>> getImageSize(Value argument,
                                                   const Target &target);

/// Returns the name that `kernel` has in source, and what it takes.
uoprt::Kernel describeKernel(KernelOp kernel, const Target &target);

uoprt::SafetyLevel getSafetyLevel(KernelOp kernel);
/// Whether `kernel` itself waits for the one before it.
bool startsEarly(KernelOp kernel, const Target &target);

/// Numbers the failures that the kernels of a module can report.
class CheckTable {
public:
  explicit CheckTable(ModuleOp module);

  unsigned getNumber(FailOp op) const { return numbers.lookup(getKey(op)); }
  std::vector<uoprt::Message> getMessages() const;

private:
  using Key = std::tuple<Location, StringAttr, unsigned>;
  static Key getKey(FailOp op) {
    return {op.getLoc(), op.getMessageAttr(), op.getNumOperands()};
  }

  llvm::MapVector<Key, unsigned> numbers;
};

/// Returns the types that `kernels` use, but for floats that are only
/// converted.
std::vector<uoprt::ElementType> getComputedTypes(ArrayRef<KernelOp> kernels,
                                                 const Target &target);

} // namespace mlir::uop

#endif // UOP_LIB_EMIT_KERNELINFO_H
