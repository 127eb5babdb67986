//===- InFlight.cpp - What a thread has started and not finished ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine.h"

using namespace mlir;
using namespace mlir::uop;
using namespace mlir::uop::interp;

LogicalResult Thread::landCopies(int64_t group) {
  for (; !pendingWrites.empty() && pendingWrites.front().group < group;
       pendingWrites.pop_front()) {
    const PendingWrite &write = pendingWrites.front();
    if (failed(write.memory->write(*this, write.op, write.offset, write.bits)))
      return failure();
  }
  return success();
}

void Thread::passAsyncFence() {
  asyncFences.push_back(++launch.now);
  knownAtFence = ordering;
}

bool Thread::followsAsyncFence(const Moment &write) const {
  if (!asyncFences.empty() && write.time < asyncFences.back() &&
      knownAtFence.follows(write))
    return true;
  ArrayRef<Time> theirs = workgroup.getThread(write.thread).asyncFences;
  const Time *next = llvm::upper_bound(theirs, write.time);
  return next != theirs.end() &&
         ordering.follows({*next, write.workgroup, write.thread});
}

LogicalResult InFlight::read(Thread &thread, Memory &memory, int64_t offset) {
  reads.push_back({&memory, offset, memory.get(offset)});
  return success(succeeded(memory.noteRead(thread, op, offset)) &&
                 succeeded(memory.checkFenced(thread, op, offset)));
}

InFlight &Thread::start(Operation *op, Queue queue) {
  return inFlight.emplace_back(op, queue, getCommits(queue));
}

bool Thread::isComputing(const Memory &sums, int64_t first,
                         int64_t count) const {
  return llvm::any_of(inFlight, [&](const InFlight &product) {
    return product.sums == &sums && product.first == first &&
           product.count == count;
  });
}

LogicalResult Thread::finish(Queue queue, int64_t group,
                             ArrayRef<Memory *> named) {
  for (auto position = inFlight.begin(); position != inFlight.end();) {
    auto current = position++;
    if (current->queue != queue || current->group >= group)
      continue;
    auto changed = [&] {
      return emitFault(current->op)
             << "has an operand that is written before it is waited for";
    };
    for (auto [memory, offset, bits] : std::exchange(current->reads, {})) {
      if (failed(memory->noteRead(*this, current->op, offset)))
        return failure();
      if (memory->get(offset) != bits)
        return changed();
    }
    Memory *sums = current->sums;
    if (sums && !llvm::is_contained(named, sums))
      continue;
    if (sums && !sums->isFenced)
      return changed();
    int64_t first = current->first, count = current->count;
    inFlight.erase(current);
    if (sums && !isComputing(*sums, first, count))
      for (int64_t offset : llvm::seq(first, first + count))
        sums->restore(offset);
  }
  return success();
}
