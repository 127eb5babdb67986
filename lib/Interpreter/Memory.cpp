//===- Memory.cpp - Buffers, and the checks on their accesses -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine.h"

#include "llvm/Support/Endian.h"

using namespace mlir;
using namespace mlir::uop;
using namespace mlir::uop::interp;

//===----------------------------------------------------------------------===//
// Storage
//===----------------------------------------------------------------------===//

Memory::Memory(const BufferInfo &info, void *data, llvm::BitVector *written)
    : info(info), data(static_cast<std::byte *>(data)), written(written),
      history(info.mayRace ? info.size : 0) {
  if (written)
    written->resize(info.size);
}

Memory::Memory(const BufferInfo &info) : Memory(info, nullptr, nullptr) {
  storage.resize(info.size * info.format.getBytes());
  data = storage.data();
  ownWritten.resize(info.size);
  written = &ownWritten;
}

void Memory::discard() {
  written->reset();
  for (History &element : history)
    element = {};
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
  return withStorageType(info.format, [&]<typename T>(T) {
    return info.format.wrap(llvm::support::endian::read<T>(
        data + offset * sizeof(T), llvm::endianness::native));
  });
}

void Memory::set(int64_t offset, Bits bits) {
  withStorageType(info.format, [&]<typename T>(T) {
    llvm::support::endian::write<T>(data + offset * sizeof(T), bits,
                                    llvm::endianness::native);
  });
}

//===----------------------------------------------------------------------===//
// Checks
//===----------------------------------------------------------------------===//

Memory::Sequel &Memory::History::getSequel() {
  if (!sequel)
    sequel = std::make_unique<Sequel>();
  return *sequel;
}

void Memory::record(const Attempt &attempt, Events &events) {
  const Ordering &ordering = attempt.thread.ordering;
  // Whatever races with an access that precedes this one races with it too.
  if (!events.empty() && ordering.isSelf(events.back().moment))
    events.pop_back();
  if (events.size() == events.capacity()) {
    llvm::erase_if(events, [&](const Event &event) {
      return ordering.follows(event.moment);
    });
    events.reserve(2 * events.size() + 4);
  }
  events.push_back({ordering.at(attempt.thread.launch.now), attempt.op});
}

LogicalResult Memory::checkDefined(const Attempt &attempt) const {
  if (isDefined(attempt.offset))
    return success();
  return attempt.thread.emitFault(attempt.op)
         << "reads " << stringifyEnum(info.space) << " element "
         << attempt.offset << ", which has not been written";
}

LogicalResult Memory::checkFollows(const Attempt &attempt,
                                   ArrayRef<Event> events,
                                   StringRef verb) const {
  for (const Event &event : events) {
    if (!event.op || attempt.thread.ordering.follows(event.moment))
      continue;
    InFlightDiagnostic fault = attempt.thread.emitFault(attempt.op);
    fault << "races: it " << attempt.verb << " " << stringifyEnum(info.space)
          << " element " << attempt.offset << ", which thread "
          << event.moment.thread;
    if (uint32_t workgroup = event.moment.workgroup & ~Moment::kProducerBit;
        workgroup != attempt.thread.workgroup.getIndex())
      fault << " of workgroup " << workgroup;
    fault << " " << verb << ", and no barrier or fence orders the two";
    fault.attachNote(event.op->getLoc()) << "the other access is here";
    return fault;
  }
  return success();
}

/// It is enough to follow any of the stores that wrote the element's value.
LogicalResult Memory::checkFollowsChange(const Attempt &attempt) const {
  const History &element = history[attempt.offset];
  auto precedes = [&](const Event &event) {
    return attempt.thread.ordering.follows(event.moment);
  };
  if (precedes(element.change) ||
      (element.sequel && llvm::any_of(element.sequel->equalWrites, precedes)))
    return success();
  return checkFollows(attempt, element.change, "wrote");
}

LogicalResult Memory::checkRead(Thread &thread, Operation *op, int64_t offset) {
  Attempt attempt = {thread, op, offset, "reads"};
  if (!history.empty()) {
    Sequel &sequel = history[offset].getSequel();
    if (failed(checkFollowsChange(attempt)) ||
        failed(checkFollows(attempt, sequel.atomicWrites, "updated")))
      return failure();
    record(attempt, sequel.reads);
  }
  return checkDefined(attempt);
}

LogicalResult Memory::checkStore(const Attempt &attempt, bool changes) {
  History &element = history[attempt.offset];
  Sequel *sequel = element.sequel.get();
  if (sequel && failed(checkFollows(attempt, sequel->atomicWrites, "updated")))
    return failure();
  if (!changes) {
    record(attempt, element.getSequel().equalWrites);
    return success();
  }
  if (failed(checkFollows(attempt, element.change, "wrote")))
    return failure();
  if (sequel) {
    if (failed(checkFollows(attempt, sequel->equalWrites, "wrote")) ||
        failed(checkFollows(attempt, sequel->reads, "read")) ||
        failed(checkFollows(attempt, sequel->atomicReads, "read")))
      return failure();
    for (Events *events : {&sequel->reads, &sequel->equalWrites,
                           &sequel->atomicReads, &sequel->atomicWrites})
      events->clear();
    sequel->releases.clear();
  }
  element.change = {attempt.thread.ordering.at(attempt.thread.launch.now),
                    attempt.op};
  return success();
}

LogicalResult Memory::write(Thread &thread, Operation *op, int64_t offset,
                            Bits bits) {
  bool changes = !isDefined(offset) || get(offset) != bits;
  isFenced &= isa<WgmmaOp>(op);
  thread.launch.progress += changes;
  set(offset, bits);
  if (written)
    written->set(offset);
  return history.empty() ? success()
                         : checkStore({thread, op, offset, "writes"}, changes);
}

LogicalResult Memory::writeLater(Thread &thread, Operation *op, int64_t offset,
                                 Bits bits) {
  // Even the value that is already there comes anew.
  discard(offset);
  LogicalResult status = write(thread, op, offset, bits);
  discard(offset);
  return status;
}

LogicalResult Memory::checkFenced(Thread &thread, Operation *op,
                                  int64_t offset) const {
  if (history.empty())
    return success();
  const Event &change = history[offset].change;
  if (isa<LoadBoxOp>(change.op) || thread.followsAsyncFence(change.moment))
    return success();
  InFlightDiagnostic fault = thread.emitFault(op);
  fault << "reads shared element " << offset
        << ", and no uop.async_fence follows its write";
  fault.attachNote(change.op->getLoc()) << "the write is here";
  return fault;
}

LogicalResult Memory::update(Thread &thread, Operation *op, int64_t offset,
                             Bits bits) {
  Attempt attempt = {thread, op, offset, "updates"};
  bool changes = get(offset) != bits;
  thread.launch.progress += changes;
  set(offset, bits);
  if (!history.empty()) {
    Sequel &sequel = history[offset].getSequel();
    if (failed(checkFollowsChange(attempt)) ||
        (changes &&
         (failed(checkFollows(attempt, sequel.equalWrites, "wrote")) ||
          failed(checkFollows(attempt, sequel.reads, "read")))))
      return failure();
    record(attempt, changes ? sequel.atomicWrites : sequel.atomicReads);
    thread.ordering.passAtomic(sequel.releases);
  }
  return checkDefined(attempt);
}
