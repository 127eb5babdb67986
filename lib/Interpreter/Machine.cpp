//===- Machine.cpp - Threads, memory and programs -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Endian.h"

using namespace mlir;
using namespace mlir::uop::interp;

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

Memory::Memory(const BufferInfo &info, void *data)
    : format(info.format), size(info.size),
      data(static_cast<std::byte *>(data)) {}

Memory::Memory(const BufferInfo &info, bool detectRaces)
    : format(info.format), size(info.size), storage(size * format.getBytes()),
      data(storage.data()), history(detectRaces ? size : 0) {}

void Memory::poison() {
  // Every byte of a poison value is the same.
  llvm::fill(storage, static_cast<std::byte>(format.getPoison()));
}

/// Calls `callback` with a zero of the unsigned type that holds an element.
template <typename Callback>
static auto withStorageType(const Format &format, Callback callback) {
  switch (format.getBytes()) {
  case 1:
    return callback(uint8_t{});
  case 2:
    return callback(uint16_t{});
  case 4:
    return callback(uint32_t{});
  default:
    return callback(uint64_t{});
  }
}

Bits Memory::get(int64_t offset) const {
  return withStorageType(format, [&]<typename T>(T) {
    return format.wrap(llvm::support::endian::read<T>(
        data + offset * sizeof(T), llvm::endianness::native));
  });
}

void Memory::set(int64_t offset, Bits bits) {
  withStorageType(format, [&]<typename T>(T) {
    llvm::support::endian::write<T>(data + offset * sizeof(T), bits,
                                    llvm::endianness::native);
  });
}

Memory::History &Memory::getHistory(Thread &thread, int64_t offset) {
  History &element = history[offset];
  if (element.epoch != thread.workgroup.getEpoch()) {
    element.epoch = thread.workgroup.getEpoch();
    element.writers.clear();
    element.readers.clear();
  }
  return element;
}

static LogicalResult reportRace(Thread &thread, Operation *op, StringRef verb,
                                int64_t offset, unsigned other,
                                Operation *otherOp, StringRef otherVerb) {
  InFlightDiagnostic fault = thread.emitFault(op);
  fault << "races: it " << verb << " shared element " << offset
        << ", which thread " << other << " " << otherVerb
        << " with no barrier between";
  fault.attachNote(otherOp->getLoc()) << "the other access is here";
  return fault;
}

LogicalResult Memory::checkRead(Thread &thread, Operation *op, int64_t offset) {
  History &element = getHistory(thread, offset);
  if (!element.writers.empty() &&
      !llvm::is_contained(element.writers, thread.id))
    return reportRace(thread, op, "reads", offset, element.writers.back(),
                      element.writeOp, "wrote");
  if (element.readers.empty() ||
      (element.readers.size() == 1 && element.readers[0].first != thread.id))
    element.readers.emplace_back(thread.id, op);
  return success();
}

LogicalResult Memory::checkWrite(Thread &thread, Operation *op, int64_t offset,
                                 Bits bits) {
  History &element = getHistory(thread, offset);
  if (bits != element.written) {
    for (unsigned writer : element.writers)
      if (writer != thread.id)
        return reportRace(thread, op, "writes", offset, writer, element.writeOp,
                          "wrote");
    for (auto [reader, readOp] : element.readers)
      if (reader != thread.id)
        return reportRace(thread, op, "writes", offset, reader, readOp, "read");
  }
  element.written = bits;
  element.writeOp = op;
  if (!llvm::is_contained(element.writers, thread.id))
    element.writers.push_back(thread.id);
  return success();
}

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

LogicalResult Thread::landCopies(int64_t group) {
  for (; !pendingWrites.empty() && pendingWrites.front().group < group;
       pendingWrites.pop_front()) {
    const PendingWrite &write = pendingWrites.front();
    if (failed(
            write.memory->noteWrite(*this, write.op, write.offset, write.bits)))
      return failure();
    write.memory->set(write.offset, write.bits);
  }
  return success();
}

//===----------------------------------------------------------------------===//
// Workgroup
//===----------------------------------------------------------------------===//

Workgroup::Workgroup(const Program &program, ArrayRef<void *> arguments)
    : program(program) {
  for (unsigned id = 0; id < program.numThreads; ++id) {
    Thread &thread = threads.emplace_back(*this, id);
    thread.registers.resize(program.numRegisters);
    for (auto [number, bits] : program.constants)
      thread[number] = bits;
  }
  for (auto [number, info] : llvm::enumerate(program.buffers)) {
    Memory *common = nullptr;
    if (number < arguments.size()) {
      common = &memories.emplace_back(info, arguments[number]);
    } else if (info.isShared) {
      common = &memories.emplace_back(info, /*detectRaces=*/true);
      sharedMemories.push_back(common);
    }
    for (Thread &thread : threads)
      thread.memories.push_back(
          common ? common
                 : &memories.emplace_back(info, /*detectRaces=*/false));
  }
}

LogicalResult Workgroup::resume(Thread &thread) {
  ArrayRef<Instruction> code = program.code;
  Step step = Step::Next;
  while (step == Step::Next && thread.pc < code.size())
    step = code[thread.pc++](thread);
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

LogicalResult Workgroup::run(int64_t groupIndex) {
  index = groupIndex;
  passBarrier();
  for (Memory *memory : sharedMemories)
    memory->poison();
  for (Thread &thread : threads) {
    thread.pc = 0;
    thread.pendingWrites.clear();
  }

  do {
    for (Thread &thread : threads)
      if (!thread.awaited && failed(resume(thread)))
        return failure();
  } while (runReadyTeams());

  for (Thread &thread : threads)
    if (thread.awaited)
      return reportStuck(thread);
  return success();
}
