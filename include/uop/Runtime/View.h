//===- View.h - Arrays in a caller's memory -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_VIEW_H
#define UOP_RUNTIME_VIEW_H

#include "uop/Runtime/Array.h"

namespace uoprt {

/// An array as its owner sees it, so a complex number is one element.
struct View {
  /// Returns the view of an array of `type`, which is in row-major order.
  static View of(const ArrayType &type, void *data);

  ElementType element = ElementType::F32;
  llvm::ArrayRef<int64_t> shape;
  /// In elements. There are none if the order is row-major.
  llvm::ArrayRef<int64_t> strides;
  void *data = nullptr;
};

/// A view in the terms of a program, where the parts of a complex number make a
/// last dimension.
struct StridedArray {
  /// Fails if the view has an impossible shape, or elements but no data.
  llvm::Error assign(const View &view);

  /// Whether the two lie within some of the same bytes.
  bool mayOverlap(const StridedArray &other) const {
    return std::max(begin, other.begin) < std::min(end, other.end);
  }
  /// Whether some of its own elements may share their bytes.
  bool mayRepeat() const;

  /// Each of these copies all elements to or from row-major order.
  void gather(char *rows) const;
  void scatter(const char *rows) const;

  ArrayType type;
  /// In bytes. There are none if the order is row-major.
  llvm::SmallVector<int64_t, 4> strides;
  char *data = nullptr, *begin = nullptr, *end = nullptr;
};

} // namespace uoprt

#endif // UOP_RUNTIME_VIEW_H
