//===- Workspace.cpp - Memory for intermediate buffers --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workspace.h"

using namespace llvm;
using namespace uoprt;

/// That of a GPU's own allocations.
static constexpr size_t kArenaAlignment = 256;

size_t ArenaLayout::take(size_t bytes) {
  bytes = alignTo(std::max<size_t>(bytes, 1), kArenaAlignment);
  size_t offset = 0;
  for (auto [start, end] : taken) {
    if (start - offset >= bytes)
      break;
    offset = end;
  }
  size_t end = std::min<size_t>(offset + bytes, INT64_MAX);
  taken[offset] = end;
  size = std::max(size, end);
  return offset;
}

Expected<char *> Workspace::getArena(size_t bytes) {
  if (bytes > arena.bytes) {
    if (Error error = device.synchronize())
      return error;
    arena = {};
    if (Error error = device.allocate(bytes).moveInto(arena.memory))
      return error;
    arena.bytes = bytes;
  }
  return static_cast<char *>(arena.memory.get());
}

Expected<DeviceMemory> Workspace::borrow(size_t bytes) {
  if (getSharing() == Sharing::None)
    return device.allocate(bytes);
  Block *block = nullptr;
  if (auto best = freeBlocks.lower_bound(bytes); best != freeBlocks.end()) {
    block = freeBlocks.extract(best).mapped();
  } else {
    Expected<DeviceMemory> memory = device.allocate(bytes);
    if (!memory)
      return memory;
    block = &blocks.emplace_back(std::move(*memory), bytes);
  }
  block->wasBorrowed = true;
  return DeviceMemory(block->memory.get(), [this, block](void *) {
    freeBlocks.emplace(block->bytes, block);
  });
}

Error Workspace::trim() {
  if (std::erase_if(freeBlocks, [](const auto &entry) {
        return !entry.second->wasBorrowed;
      }) != 0) {
    if (Error error = device.synchronize())
      return error;
    blocks.remove_if([](const Block &block) { return !block.wasBorrowed; });
  }
  for (Block &block : blocks)
    block.wasBorrowed = false;
  return Error::success();
}
