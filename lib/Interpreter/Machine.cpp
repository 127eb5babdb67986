//===- Machine.cpp - Threads, memory and programs -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine.h"

#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::uop::interp;

/// How many iterations a thread does in one turn, and how many turns pass
/// before one more workgroup starts.
static constexpr uint64_t kTimeSlice = 64;
/// Lanes that loop together are at most one iteration apart, so after this many
/// each has done a whole one in which nothing changed.
static constexpr uint64_t kSpinningIterations = 3;
/// The most threads that run side by side.
static constexpr int64_t kMaxResidentThreads = 1 << 16;

//===----------------------------------------------------------------------===//
// Thread
//===----------------------------------------------------------------------===//

InFlightDiagnostic Thread::emitFault(Operation *op) const {
  InFlightDiagnostic fault = emitError(op->getLoc());
  fault << "'" << op->getName() << "' ";
  fault.attachNote() << "in thread " << id << " of workgroup "
                     << workgroup.getIndex();
  return fault;
}

bool Thread::isProducer() const { return id >= launch.program.numThreads; }

unsigned Thread::getIdInTeam() const { return id % launch.program.numThreads; }

Step Thread::repeat(Operation *loop, bool hasChanged) {
  launch.progress += hasChanged;
  lastLoop = loop;
  if (std::exchange(progressSeen, launch.progress) != launch.progress)
    idleIterations = 0;
  else
    ++idleIterations;
  return idleIterations != 0 || ++iterations % kTimeSlice == 0 ? Step::Suspend
                                                               : Step::Next;
}

bool Thread::isSpinning() const {
  return progressSeen == launch.progress &&
         idleIterations >= kSpinningIterations;
}

//===----------------------------------------------------------------------===//
// Workgroup
//===----------------------------------------------------------------------===//

Workgroup::Workgroup(Launch &launch) : program(launch.program) {
  for (unsigned id = 0; id < program.numThreads + program.numProducers; ++id) {
    Thread &thread = threads.emplace_back(launch, *this, id);
    thread.registers.resize(program.numRegisters);
    for (auto [number, bits] : program.constants)
      thread[number] = bits;
  }
  for (auto [number, info] : llvm::enumerate(program.buffers)) {
    Memory *common = nullptr;
    if (number < launch.arguments.size()) {
      common = &launch.arguments[number];
    } else if (info.isCommon) {
      common = &memories.emplace_back(info);
      sharedMemories.push_back(common);
    }
    for (Thread &thread : threads)
      thread.memories.push_back(common ? common : &memories.emplace_back(info));
  }
}

LogicalResult Workgroup::resume(Thread &thread) {
  ArrayRef<Instruction> code = program.code;
  Step step = Step::Next;
  while (step == Step::Next && thread.pc < code.size())
    step = code[thread.pc++](thread);
  if (step == Step::Next && !thread.inFlight.empty())
    return thread.emitFault(thread.inFlight.front().op)
           << "is never waited for";
  return failure(step == Step::Fault);
}

/// Runs the collective of each team whose threads have all reached it, and
/// returns whether there was one.
bool Workgroup::runReadyTeams() {
  llvm::SmallSetVector<const Collective *, 2> awaited;
  for (Thread &thread : threads)
    if (thread.awaited)
      awaited.insert(thread.awaited);

  bool anyReady = false;
  for (const Collective *collective : awaited) {
    for (ArrayRef<unsigned> team : collective->teams) {
      if (llvm::any_of(team, [&](unsigned id) {
            return threads[id].awaited != collective;
          }))
        continue;
      SmallVector<Thread *, 64> members;
      for (unsigned id : team) {
        threads[id].awaited = nullptr;
        members.push_back(&threads[id]);
      }
      collective->run(members);
      anyReady = true;
    }
  }
  return anyReady;
}

LogicalResult Workgroup::reportStuck(Thread &waiting) {
  ArrayRef<unsigned> team =
      *llvm::find_if(waiting.awaited->teams, [&](ArrayRef<unsigned> ids) {
        return llvm::is_contained(ids, waiting.id);
      });
  Thread &absent = threads[*llvm::find_if(team, [&](unsigned id) {
    return threads[id].awaited != waiting.awaited;
  })];
  InFlightDiagnostic fault = waiting.emitFault(waiting.awaited->op);
  fault << "is never reached by thread " << absent.id;
  if (absent.awaited)
    fault.attachNote(absent.awaited->op->getLoc()) << "which waits here";
  return fault;
}

void Workgroup::start(int64_t groupIndex) {
  index = groupIndex;
  for (Memory *memory : sharedMemories)
    memory->discard();
  signals.clear();
  for (Thread &thread : threads) {
    thread.pc = 0;
    thread.pendingWrites.clear();
    thread.idleIterations = 0;
    thread.asyncFences.clear();
    thread.ordering =
        Ordering(index | (thread.isProducer() ? Moment::kProducerBit : 0),
                 thread.id, program.warpSize);
  }
}

LogicalResult Workgroup::takeTurn() {
  bool givesWay = false;
  do {
    for (Thread &thread : threads) {
      if (!thread.awaited && failed(resume(thread)))
        return failure();
      givesWay |= isRunnable(thread);
    }
  } while (runReadyTeams() && !givesWay);

  if (!givesWay)
    for (Thread &thread : threads)
      if (thread.awaited)
        return reportStuck(thread);
  return success();
}

bool Workgroup::isDone() const {
  return llvm::none_of(threads, [&](const Thread &thread) {
    return thread.awaited || isRunnable(thread);
  });
}

bool Workgroup::isSpinning() const {
  return llvm::any_of(threads, std::mem_fn(&Thread::isSpinning)) &&
         llvm::all_of(threads, [&](const Thread &thread) {
           return !isRunnable(thread) || thread.isSpinning();
         });
}

LogicalResult Workgroup::reportSpinning() const {
  const Thread &thread =
      *llvm::find_if(threads, std::mem_fn(&Thread::isSpinning));
  return thread.emitFault(thread.lastLoop)
         << "never ends: no running thread will write what it waits for";
}

//===----------------------------------------------------------------------===//
// Launch
//===----------------------------------------------------------------------===//

Launch::Launch(const Program &program, ArrayRef<void *> buffers,
               WrittenElements &written)
    : program(program) {
  for (auto [info, data] : llvm::zip(program.buffers, buffers)) {
    auto entry = written.find(data);
    arguments.emplace_back(info, data,
                           entry == written.end() ? nullptr : &entry->second);
  }
}

LogicalResult Launch::run() {
  std::list<Workgroup> running, spare;
  int64_t next = 0;
  for (uint64_t turn = 1; next != program.numWorkgroups || !running.empty();
       ++turn) {
    bool allSpin = llvm::all_of(running, std::mem_fn(&Workgroup::isSpinning));
    bool canStart =
        next != program.numWorkgroups &&
        std::ssize(running) * program.numThreads < kMaxResidentThreads;
    if (allSpin && !canStart)
      return running.front().reportSpinning();
    if (canStart && (allSpin || turn % kTimeSlice == 0)) {
      if (spare.empty())
        spare.emplace_back(*this);
      running.splice(running.end(), spare, spare.begin());
      running.back().start(next++);
    }
    for (auto position = running.begin(); position != running.end();) {
      auto workgroup = position++;
      if (failed(workgroup->takeTurn()))
        return failure();
      if (workgroup->isDone())
        spare.splice(spare.end(), running, workgroup);
    }
  }
  return success();
}
