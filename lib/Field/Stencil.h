//===- Stencil.h - Where a body reads and writes its fields -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_FIELD_STENCIL_H
#define UOP_LIB_FIELD_STENCIL_H

#include "Body.h"
#include "Partition.h"

namespace uopfield::detail {

struct FieldUse {
  /// Whether new values must go to other memory, as neighbours read the old.
  bool isReplaced() const { return isWritten && !neighbours.empty(); }

  TensorType type;
  bool isWritten = false;
  /// Where it is read, besides the site itself.
  llvm::SmallVector<Offset, 0> neighbours;
};

struct Stencil {
  /// Throws if the result would depend on the order of the sites.
  Stencil(const Body &body, const Partition &partition);

  bool isHere(int32_t site) const {
    return llvm::all_of(offsets[site],
                        [](int64_t steps) { return steps == 0; });
  }

  /// That of each node which is a site.
  std::vector<Offset> offsets;
  std::vector<FieldUse> fields;
};

} // namespace uopfield::detail

#endif // UOP_LIB_FIELD_STENCIL_H
