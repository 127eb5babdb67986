//===- Workspace.h - Memory for intermediate buffers ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_RUNTIME_WORKSPACE_H
#define UOP_LIB_RUNTIME_WORKSPACE_H

#include "uop/Runtime/Device.h"

#include <list>
#include <map>

namespace uoprt {

/// Chooses offsets for buffers as they come and go.
class ArenaLayout {
public:
  /// Returns the lowest offset at which `bytes` are free.
  size_t take(size_t bytes);
  void giveBack(size_t offset) { taken.erase(offset); }
  size_t getSize() const { return size; }

private:
  /// Where each live buffer starts and ends.
  std::map<size_t, size_t> taken;
  size_t size = 0;
};

/// Keeps an executable's device memory from one call to the next.
class Workspace {
public:
  explicit Workspace(Device &device) : device(device) {}

  Sharing getSharing() const { return device.getSharing(); }
  /// Returns the arena. If it has to grow, its contents are lost.
  llvm::Expected<char *> getArena(size_t bytes);
  /// Returns a whole allocation, which is kept for others once it is dropped.
  llvm::Expected<DeviceMemory> borrow(size_t bytes);
  /// Frees the allocations that were not borrowed since the last time.
  llvm::Error trim();

private:
  struct Block {
    DeviceMemory memory;
    size_t bytes;
    bool wasBorrowed = false;
  };

  Device &device;
  Block arena = {};
  std::list<Block> blocks;
  std::multimap<size_t, Block *> freeBlocks;
};

} // namespace uoprt

#endif // UOP_LIB_RUNTIME_WORKSPACE_H
