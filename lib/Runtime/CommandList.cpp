//===- CommandList.cpp - Launches and copies that wait to run -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CommandList.h"

using namespace llvm;
using namespace uoprt;

CommandList::Stretch &CommandList::getOpenStretch() {
  if (stretches.empty() || stretches.back().endsInCopy)
    stretches.push_back({commands.size(), launches.size()});
  return stretches.back();
}

void CommandList::addLaunch(Launch launch, SmallVector<BufferRef, 4> buffers,
                            bool takesFlag) {
  ++getOpenStretch().numLaunches;
  if (takesFlag)
    flagged = launches.size();
  launch.buffers.resize(buffers.size());
  launches.push_back(std::move(launch));
  commands.push_back(std::move(buffers));
}

void CommandList::addCopy(BufferRef to, BufferRef from) {
  getOpenStretch().endsInCopy = true;
  commands.push_back({std::move(to), std::move(from)});
}

Error CommandList::place(Workspace &workspace, ArrayRef<BufferRef> live) {
  constexpr size_t kNever = SIZE_MAX;
  for (auto [position, buffers] : enumerate(commands))
    for (const BufferRef &buffer : buffers)
      buffer->lastUse = position;
  for (const BufferRef &buffer : live)
    if (buffer)
      buffer->lastUse = kNever;

  // The arena holds only what dies within one list, so it is free to move.
  Sharing sharing = workspace.getSharing();
  ArenaLayout layout;
  std::vector<Buffer *> inArena;
  for (auto [position, buffers] : enumerate(commands)) {
    for (const BufferRef &buffer : buffers) {
      if (!std::exchange(buffer->needsPlace, false))
        continue;
      if (sharing == Sharing::Offsets && buffer->lastUse != kNever) {
        buffer->offset = layout.take(buffer->bytes);
        inArena.push_back(buffer.get());
        continue;
      }
      if (Error error =
              workspace.borrow(buffer->bytes).moveInto(buffer->memory))
        return error;
      buffer->address = buffer->memory.get();
    }
    for (const BufferRef &buffer : buffers) {
      if (buffer->lastUse != position || sharing == Sharing::None)
        continue;
      if (buffer->offset)
        layout.giveBack(*buffer->offset);
      buffer->memory.reset();
    }
  }

  Expected<char *> arena = workspace.getArena(layout.getSize());
  if (!arena)
    return arena.takeError();
  for (Buffer *buffer : inArena)
    buffer->address = *arena + *buffer->offset;
  return Error::success();
}

Error CommandList::bind(bool mayHaveFailed) {
  for (Stretch &stretch : stretches) {
    for (size_t step = 0; step != stretch.numLaunches; ++step) {
      Launch &launch = launches[stretch.firstLaunch + step];
      bool hasChanged = false;
      auto set = [&](auto &argument, auto value) {
        hasChanged |= std::exchange(argument, value) != value;
      };
      for (auto [address, buffer] :
           zip_equal(launch.buffers, commands[stretch.firstCommand + step]))
        set(address, buffer->address);
      if (flagged == stretch.firstLaunch + step)
        set(launch.scalars.front(), int64_t{mayHaveFailed});
      if (hasChanged && stretch.graph)
        if (Error error = stretch.graph->update(step, launch))
          return error;
    }
  }
  return Error::success();
}

Error CommandList::run(Device &device, Module &module) {
  ++numRuns;
  for (Stretch &stretch : stretches) {
    auto some =
        ArrayRef(launches).slice(stretch.firstLaunch, stretch.numLaunches);
    if (numRuns == 2)
      if (Error error = module.createGraph(some).moveInto(stretch.graph))
        return error;
    if (stretch.graph) {
      if (Error error = stretch.graph->launch())
        return error;
    } else {
      for (const Launch &launch : some)
        if (Error error = module.launch(launch))
          return error;
    }
    if (!stretch.endsInCopy)
      continue;
    ArrayRef<BufferRef> copy = commands[stretch.firstCommand + some.size()];
    if (Error error =
            device.copy(copy[0]->address, copy[1]->address, copy[0]->bytes))
      return error;
  }
  return Error::success();
}
