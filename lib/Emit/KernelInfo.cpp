//===- KernelInfo.cpp - What source and launch plans agree on -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "KernelInfo.h"

#include "uop/Emit/Emit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::uop;

/// A kernel must opt in to more than this, and lay it out itself.
static constexpr int64_t kMaxStaticSharedBytes = 48 << 10;

BufferLayout::BufferLayout(KernelOp kernel, Space space, int64_t alignment) {
  kernel.walk([&](BufferOp op) {
    MemRefType type = op.getType();
    if (getSpace(type) != space)
      return;
    offsets[op] = bytes;
    bytes += llvm::alignTo(
        type.getNumElements() * getByteWidth(type.getElementType()), alignment);
  });
}

/// Whether a function may have this name in every language that we print.
static bool isFreeName(StringRef name) {
  // A capital would start a macro, and an underscore a name of the compiler's.
  static const llvm::Regex plain("^[a-z][A-Za-z0-9_]*$");
  static const llvm::Regex taken(
#include "ReservedNames.inc"
  );
  return plain.match(name) && !taken.match(name);
}

/// Different symbols get different names, because `uop_` starts no free one.
static std::string getSourceName(StringRef symbol) {
  if (isFreeName(symbol))
    return symbol.str();
  std::string name = "uop_kernel_";
  for (char letter : symbol)
    name += llvm::isAlnum(letter) ? std::string(1, letter)
                                  : "_" + llvm::toHex(StringRef(&letter, 1));
  return name;
}

uoprt::Kernel uop::describeKernel(KernelOp kernel) {
  uoprt::Kernel description;
  description.name = getSourceName(kernel.getName());
  llvm::copy(kernel.getGrid().value_or(ArrayRef<int64_t>()),
             description.grid.begin());
  llvm::copy(kernel.getBlock().value_or(ArrayRef<int64_t>()),
             description.block.begin());
  BufferLayout shared(kernel, Space::Shared, kDynamicSharedAlignment);
  if (shared.bytes > kMaxStaticSharedBytes)
    description.dynamicSharedBytes = shared.bytes;
  for (Type type : kernel.getArgumentTypes())
    description.isScalar.push_back(!isa<MemRefType>(type));
  return description;
}

bool uop::isWritten(Value buffer) {
  return llvm::any_of(buffer.getUsers(), [&](Operation *user) {
    if (auto view = dyn_cast<ViewLikeOpInterface>(user))
      return isWritten(view.getViewDest());
    auto store = dyn_cast<StoreOp>(user);
    return store && store.getBuffer() == buffer;
  });
}
