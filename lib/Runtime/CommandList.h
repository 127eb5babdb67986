//===- CommandList.h - Launches and copies that wait to run ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Host code does not launch at once. By the time that a list runs, the first
// and last use of each buffer is known, and so buffers can share memory.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_RUNTIME_COMMANDLIST_H
#define UOP_LIB_RUNTIME_COMMANDLIST_H

#include "Workspace.h"

namespace uoprt {

struct Buffer {
  size_t bytes = 0;
  void *address = nullptr;
  /// An intermediate has no address until a list that uses it is placed.
  bool needsPlace = false;
  /// An allocation that holds it alone.
  DeviceMemory memory = nullptr;

  /// What `CommandList::place` finds.
  size_t lastUse = 0;
  std::optional<size_t> offset = std::nullopt;
};

using BufferRef = std::shared_ptr<Buffer>;

class CommandList {
public:
  /// The launch's own `buffers` are filled in later. A launch that is given
  /// `takesFlag` is told whether anything before the list may have failed.
  void addLaunch(Launch launch, llvm::SmallVector<BufferRef, 4> buffers,
                 bool takesFlag);
  void addCopy(BufferRef to, BufferRef from);
  size_t size() const { return commands.size(); }

  /// Gives memory to the intermediates. Those in `live` outlast the list.
  llvm::Error place(Workspace &workspace, llvm::ArrayRef<BufferRef> live);
  /// Has the launches take their buffers' present addresses, and the flag.
  llvm::Error bind(bool mayHaveFailed);
  /// Queues the commands. From the second time on, it uses graphs.
  llvm::Error run(Device &device, Module &module);

private:
  /// Launches that follow each other, and the copy after them if there is one.
  struct Stretch {
    size_t firstCommand = 0, firstLaunch = 0, numLaunches = 0;
    bool endsInCopy = false;
    std::unique_ptr<Graph> graph = nullptr;
  };

  Stretch &getOpenStretch();

  /// The buffers of each launch or copy.
  std::vector<llvm::SmallVector<BufferRef, 4>> commands;
  std::vector<Launch> launches;
  std::vector<Stretch> stretches;
  std::optional<size_t> flagged;
  size_t numRuns = 0;
};

} // namespace uoprt

#endif // UOP_LIB_RUNTIME_COMMANDLIST_H
