//===- Storage.h - A field's memory -----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_FIELD_STORAGE_H
#define UOP_LIB_FIELD_STORAGE_H

#include "Body.h"
#include "LatticeState.h"

namespace uopfield::detail {

class Storage {
public:
  /// Allocates this rank's parts, and fills them with zeros.
  Storage(const Lattice &lattice, TensorType type);
  Storage(const Storage &) = delete;
  ~Storage();

  /// Returns the type of so many of its sites on a device.
  uoprt::ArrayType getArrayType(int64_t sites) const;
  size_t getGroupBytes() const { return getArrayType(1).getNumBytes(); }
  size_t getSiteBytes() const {
    return getGroupBytes() / lattice->partition.lanes;
  }
  /// Says that the contents have changed.
  void touch() { version = ++lattice->numVersions; }

  const std::shared_ptr<LatticeState> lattice;
  const TensorType type;
  /// For each of this rank's parts; null for one with no sites.
  std::vector<uoprt::DeviceMemory> memory;
  uint64_t version = 0;
};

template <typename T>
llvm::MutableArrayRef<char> getBytes(std::vector<T> &values) {
  return {reinterpret_cast<char *>(values.data()), values.size() * sizeof(T)};
}

} // namespace uopfield::detail

#endif // UOP_LIB_FIELD_STORAGE_H
