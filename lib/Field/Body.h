//===- Body.h - What the body of an each has recorded -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_FIELD_BODY_H
#define UOP_LIB_FIELD_BODY_H

#include "uop/Field/Recording.h"
#include "uop/Runtime/Array.h"

#include <array>

namespace uopfield::detail {

/// Nodes are compared as bytes, so they have no padding.
struct Node {
  Op op;
  TensorType type;
  /// The positions of earlier nodes.
  std::array<int32_t, 3> operands = {};
  /// The position of an element, a field or a first scalar; or a dimension.
  int32_t position = 0;
  /// A shift's, from 0 to the dimension's extent less 1.
  int32_t distance = 0;
};
static_assert(std::has_unique_object_representations_v<Node>);

/// A number that the kernel takes as an argument.
struct Scalar {
  Real type;
  int64_t bits;
};

/// The nodes and the term decide the kernel. The fields and the scalars are its
/// arguments.
struct Body {
  std::vector<Node> nodes;
  /// The node to sum over all sites, if any.
  std::optional<int32_t> term;
  std::vector<std::shared_ptr<Storage>> fields;
  std::vector<Scalar> scalars;
  std::source_location location;
};

inline uoprt::ElementType getElementType(Real type) {
  using enum uoprt::ElementType;
  return std::array{I1, I32, I64, F32, F64}[llvm::to_underlying(type)];
}

} // namespace uopfield::detail

#endif // UOP_LIB_FIELD_BODY_H
