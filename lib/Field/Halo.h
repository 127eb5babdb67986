//===- Halo.h - Copies of the sites that other devices have -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_FIELD_HALO_H
#define UOP_LIB_FIELD_HALO_H

#include "Storage.h"

namespace uopfield::detail {

/// For each of this rank's parts, the groups of one field that it reaches:
/// those before its own, and then those after.
class Halo {
public:
  Halo(LatticeState &lattice, llvm::ArrayRef<Offset> neighbours,
       size_t groupBytes);

  const Reach &getReach(size_t part) const { return copies[part].reach; }
  void *getMemory(size_t part) const { return copies[part].memory.get(); }

  /// Starts to bring the groups of `field` to this rank's host memory, unless
  /// the devices have them already.
  void start(const Storage &field);
  /// Once the ranks have waited, hands those to the devices.
  void finish();

private:
  struct Copy {
    Reach reach;
    std::vector<char> onHost;
    uoprt::DeviceMemory memory;
  };
  /// A run of one part's groups that another needs. Its offsets are in bytes.
  struct Transfer {
    int64_t from, to;
    size_t sourceOffset, haloOffset, bytes;
    /// Holds what goes to another rank.
    std::vector<char> outgoing = {};
  };

  void addTransfers(int64_t to, const Reach &reach, size_t groupBytes);

  LatticeState &lattice;
  std::vector<Copy> copies;
  /// Those that this rank takes part in. All ranks list them in one order.
  std::vector<Transfer> transfers;
  /// The versions of the field that are under way, and on the devices.
  uint64_t started = 0, finished = 0;
};

} // namespace uopfield::detail

#endif // UOP_LIB_FIELD_HALO_H
