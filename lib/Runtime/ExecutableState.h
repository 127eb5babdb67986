//===- ExecutableState.h - What an executable keeps between calls ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_RUNTIME_EXECUTABLESTATE_H
#define UOP_LIB_RUNTIME_EXECUTABLESTATE_H

#include "CommandList.h"

#include "uop/Runtime/Executable.h"
#include "llvm/ADT/DenseSet.h"

namespace uoprt {

/// What host code did in one call.
struct Trace {
  struct Result {
    ArrayType type;
    BufferRef buffer;
  };

  /// A scalar input has no buffer.
  std::vector<BufferRef> inputs;
  std::vector<Result> results;
  /// The commands since host code last waited. They have been placed.
  CommandList commands;
  /// Whether those are all, so that the call can be made again from them.
  bool isWhole = true;
  bool canFail = false;
  size_t numLaunches = 0;
};

struct Executable::State {
  State(Device &device, Program program)
      : device(device), limits(device.getLimits()), program(std::move(program)),
        workspace(device) {}

  /// Queues the commands of `trace`, whose buffers may have moved.
  llvm::Error run(Trace &trace, bool hasMoved);
  llvm::Error synchronize();

  Device &device;
  Limits limits;
  Program program;
  std::unique_ptr<Module> module;
  Workspace workspace;

  /// These hold the constants and kept buffers, the failure word and its
  /// values.
  std::vector<DeviceMemory> ownMemory;
  std::vector<BufferRef> constants;
  BufferRef failureWord, failureValues;
  /// By position in the code: what each `Keep` gives, and each `Once` that has
  /// run.
  llvm::DenseMap<size_t, BufferRef> kept;
  llvm::DenseSet<size_t> done;
  /// Whether a kernel that can fail was launched since the word was last read.
  bool mayHaveFailed = false;
  /// The flag that the commands of `lastCall` were last bound with.
  bool boundFlag = false;

  std::optional<Trace> lastCall;
  /// All that host code could see of that call's inputs, and room for the next.
  std::vector<int64_t> lastKey, key;
};

/// Runs the host code of a call. The last commands are left to the caller.
llvm::Expected<Trace> runHostCode(Executable::State &state,
                                  llvm::ArrayRef<Argument> inputs,
                                  ResultAllocator allocate);

} // namespace uoprt

#endif // UOP_LIB_RUNTIME_EXECUTABLESTATE_H
