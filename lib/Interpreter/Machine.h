//===- Machine.h - Threads, memory and programs ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The machine that kernels are assembled for. Each thread has a file of
// registers and a program counter. The threads of a workgroup run one after
// another, each until it finishes or needs others.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_INTERPRETER_MACHINE_H
#define UOP_LIB_INTERPRETER_MACHINE_H

#include "Format.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/FunctionExtras.h"

#include <deque>

namespace mlir::uop::interp {

class Thread;
class Workgroup;

/// The number of a register. A vector or tile is a run of registers, and a
/// memref is one that holds the number of its `Memory`.
using Register = size_t;

enum class Step { Next, Suspend, Fault };

/// Does the work of one op, or part of it, on one thread.
using Instruction = llvm::unique_function<Step(Thread &) const>;

/// Something that a team of threads does once all of them have reached it.
struct Collective {
  Operation *op;
  /// The threads of each team, in rising order.
  std::vector<SmallVector<unsigned>> teams;
  llvm::unique_function<void(ArrayRef<Thread *>) const> run;
};

struct BufferInfo {
  Format format;
  int64_t size;
  /// Whether the threads of a workgroup all see the same elements.
  bool isShared;
};

/// A kernel, ready to run.
struct Program {
  std::vector<Instruction> code;
  std::deque<Collective> collectives;
  /// The buffer arguments, and then the kernel's own buffers.
  std::vector<BufferInfo> buffers;
  /// The registers that have one value from start to end.
  std::vector<std::pair<Register, Bits>> constants;
  size_t numRegisters = 0;
  int64_t numThreads = 1;
};

/// The elements of one buffer. Offsets must be in bounds.
class Memory {
public:
  /// Wraps a buffer argument.
  Memory(const BufferInfo &info, void *data);
  /// Allocates a buffer of the kernel's own.
  Memory(const BufferInfo &info, bool detectRaces);

  int64_t getSize() const { return size; }
  const Format &getFormat() const { return format; }
  void poison();

  Bits get(int64_t offset) const;
  void set(int64_t offset, Bits bits);

  /// Notes an access, and reports it if it races with an earlier one.
  LogicalResult noteRead(Thread &thread, Operation *op, int64_t offset) {
    return history.empty() ? success() : checkRead(thread, op, offset);
  }
  LogicalResult noteWrite(Thread &thread, Operation *op, int64_t offset,
                          Bits bits) {
    return history.empty() ? success() : checkWrite(thread, op, offset, bits);
  }

private:
  /// What has happened to an element since the last barrier.
  struct History {
    uint64_t epoch = 0;
    Bits written = 0;
    Operation *writeOp = nullptr;
    SmallVector<unsigned, 2> writers;
    /// Two readers are enough for any writer to differ from one.
    SmallVector<std::pair<unsigned, Operation *>, 2> readers;
  };

  History &getHistory(Thread &thread, int64_t offset);
  LogicalResult checkRead(Thread &thread, Operation *op, int64_t offset);
  LogicalResult checkWrite(Thread &thread, Operation *op, int64_t offset,
                           Bits bits);

  Format format;
  int64_t size;
  std::vector<std::byte> storage;
  std::byte *data;
  std::vector<History> history;
};

/// One element of an asynchronous copy that has yet to land.
struct PendingWrite {
  Operation *op;
  Memory *memory;
  int64_t offset;
  Bits bits;
  /// The number of commits before the copy started.
  int64_t group;
};

class Thread {
public:
  Thread(Workgroup &workgroup, unsigned id) : workgroup(workgroup), id(id) {}

  Bits &operator[](Register number) { return registers[number]; }
  Memory &getMemory(Register memref) { return *memories[registers[memref]]; }

  /// Starts an error at `op`, with a note that names this thread.
  InFlightDiagnostic emitFault(Operation *op) const;

  /// Lands the asynchronous copies of the groups before `group`.
  LogicalResult landCopies(int64_t group);

  Workgroup &workgroup;
  unsigned id;
  size_t pc = 0;
  const Collective *awaited = nullptr;
  std::vector<Bits> registers;
  std::vector<Memory *> memories;
  std::deque<PendingWrite> pendingWrites;
  int64_t commits = 0;
};

class Workgroup {
public:
  Workgroup(const Program &program, ArrayRef<void *> arguments);

  /// Runs every thread to its end, as the workgroup of this linear index.
  LogicalResult run(int64_t index);

  int64_t getIndex() const { return index; }
  /// Returns a number that changes at every barrier.
  uint64_t getEpoch() const { return epoch; }
  void passBarrier() { ++epoch; }

private:
  LogicalResult resume(Thread &thread);
  bool runReadyTeams();
  LogicalResult reportStuck(Thread &waiting);

  const Program &program;
  std::deque<Memory> memories;
  SmallVector<Memory *> sharedMemories;
  std::deque<Thread> threads;
  int64_t index = 0;
  uint64_t epoch = 0;
};

} // namespace mlir::uop::interp

#endif // UOP_LIB_INTERPRETER_MACHINE_H
