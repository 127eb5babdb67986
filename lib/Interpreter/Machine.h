//===- Machine.h - Threads, memory and programs ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The machine that kernels are assembled for. Each thread has a file of
// registers and a program counter. The threads of a workgroup run one after
// another, each until it finishes, needs others or has looped for a while.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_INTERPRETER_MACHINE_H
#define UOP_LIB_INTERPRETER_MACHINE_H

#include "Memory.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Operation.h"
#include "uop/Interpreter/Interpreter.h"
#include "llvm/ADT/FunctionExtras.h"

#include <deque>
#include <list>
#include <map>

namespace mlir::uop::interp {

class Launch;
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
  /// The threads of a producer, which come after those.
  int64_t numProducers = 0;
  int64_t numWorkgroups = 1;
  int64_t warpSize = 1;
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

/// A product or a store that has not been waited for.
struct InFlight {
  InFlight(Operation *op, Queue queue, int64_t group)
      : op(op), queue(queue), group(group) {}

  /// Checks a read now, and notes it for another check at the wait.
  LogicalResult read(Thread &thread, Memory &memory, int64_t offset);

  Operation *op;
  Queue queue;
  int64_t group;
  std::vector<std::tuple<Memory *, int64_t, Bits>> reads;
  /// The registers that a product writes.
  Memory *sums = nullptr;
  int64_t first = 0, count = 0;
};

struct Signal {
  int64_t arrivals = 0;
  Bits phases = 0;
  /// What the arrivals know, and the elements that come with them: in the phase
  /// under way, and in those completed.
  Clock gathered, released;
  std::vector<std::pair<Memory *, int64_t>> landing, landed;
};

class Thread {
public:
  Thread(Launch &launch, Workgroup &workgroup, unsigned id)
      : launch(launch), workgroup(workgroup), id(id) {}

  Bits &operator[](Register number) { return registers[number]; }
  Memory &getMemory(Register memref) { return *memories[registers[memref]]; }

  /// Starts an error at `op`, with a note that names this thread.
  InFlightDiagnostic emitFault(Operation *op) const;

  bool isProducer() const;
  /// Returns its number in the block, or in the producer.
  unsigned getIdInTeam() const;

  int64_t &getCommits(Queue queue) {
    return commits[llvm::to_underlying(queue)];
  }
  InFlight &start(Operation *op, Queue queue);
  /// Whether a product of these very registers is in flight.
  bool isComputing(const Memory &sums, int64_t first, int64_t count) const;
  /// Ends the ops of the groups before `group`, and gives back their sums in
  /// the `named` buffers.
  LogicalResult finish(Queue queue, int64_t group, ArrayRef<Memory *> named);
  void passAsyncFence();
  /// Whether its asynchronous ops see an ordinary write of shared memory.
  bool followsAsyncFence(const Moment &write) const;
  /// Lands the asynchronous copies of the groups before `group`.
  LogicalResult landCopies(int64_t group);

  /// Ends an iteration of `loop`, and lets other threads run now and then.
  /// `hasChanged` tells whether the values that the loop carries did.
  Step repeat(Operation *loop, bool hasChanged);
  /// Whether it will repeat one iteration until another thread writes.
  bool isSpinning() const;

  Launch &launch;
  Workgroup &workgroup;
  unsigned id;
  size_t pc = 0;
  const Collective *awaited = nullptr;
  std::vector<Bits> registers;
  std::vector<Memory *> memories;
  std::deque<PendingWrite> pendingWrites;
  Ordering ordering;

private:
  friend class Workgroup;

  std::array<int64_t, getMaxEnumValForQueue() + 1> commits = {};
  std::list<InFlight> inFlight;
  /// When it passed fences for shared memory, and what it knew at the last.
  std::vector<Time> asyncFences;
  Ordering knownAtFence;

  Operation *lastLoop = nullptr;
  uint64_t iterations = 0;
  /// The iterations since the launch's progress reached `progressSeen`.
  uint64_t idleIterations = 0, progressSeen = 0;
};

class Workgroup {
public:
  explicit Workgroup(Launch &launch);

  /// Resets every thread, as the workgroup of this linear index.
  void start(int64_t index);
  /// Runs until all threads are done, or some give way to other workgroups.
  LogicalResult takeTurn();

  int64_t getIndex() const { return index; }
  bool isDone() const;
  /// Whether only another workgroup can get any thread further.
  bool isSpinning() const;
  LogicalResult reportSpinning() const;

  const Thread &getThread(unsigned id) const { return threads[id]; }

  /// By the number of their buffer, and their slot.
  std::map<std::pair<Bits, Bits>, Signal> signals;

private:
  bool isRunnable(const Thread &thread) const {
    return !thread.awaited && thread.pc < program.code.size();
  }
  LogicalResult resume(Thread &thread);
  bool runReadyTeams();
  LogicalResult reportStuck(Thread &waiting);

  const Program &program;
  std::deque<Memory> memories;
  SmallVector<Memory *> sharedMemories;
  std::deque<Thread> threads;
  int64_t index = 0;
};

/// One run of a program. Workgroups run one after another, unless one takes
/// many turns: it may be waiting for a later one, which then starts beside it.
class Launch {
public:
  Launch(const Program &program, ArrayRef<void *> buffers,
         WrittenElements &written);

  LogicalResult run();

  const Program &program;
  std::deque<Memory> arguments;
  /// Advances at each barrier and fence.
  Time now = 1;
  /// Advances whenever something happens that could end a thread's spinning.
  uint64_t progress = 0;
  std::optional<Failure> firstFailure;
  /// Whether it was an assert, and no fault, that ended the run.
  bool isStopped = false;
};

} // namespace mlir::uop::interp

#endif // UOP_LIB_INTERPRETER_MACHINE_H
