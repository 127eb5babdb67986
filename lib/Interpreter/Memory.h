//===- Memory.h - Buffers, and the checks on their accesses ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_INTERPRETER_MEMORY_H
#define UOP_LIB_INTERPRETER_MEMORY_H

#include "Format.h"
#include "Ordering.h"
#include "llvm/ADT/BitVector.h"

namespace mlir::uop::interp {

class Thread;

struct BufferInfo {
  Format format;
  int64_t size;
  Space space;
  /// Whether several threads see the same elements.
  bool isCommon;
  /// Whether they may also write them.
  bool mayRace;
};

/// The elements of one buffer. Offsets must be in bounds. An access is reported
/// if it reads what is undefined, or races with an earlier one. A write that
/// leaves an element as it was races only with writes that change it.
class Memory {
public:
  /// Wraps a buffer argument. `written` is null if it is wholly defined.
  Memory(const BufferInfo &info, void *data, llvm::BitVector *written);
  /// Allocates a buffer of the kernel's own.
  explicit Memory(const BufferInfo &info);

  int64_t getSize() const { return info.size; }
  /// Makes all elements of the kernel's own buffer undefined, or just one.
  void discard();
  void discard(int64_t offset) { written->reset(offset); }
  /// Makes a discarded element defined again, as it was.
  void restore(int64_t offset) { written->set(offset); }

  /// Returns an element without a check, which is left to `noteRead`.
  Bits get(int64_t offset) const;
  LogicalResult noteRead(Thread &thread, Operation *op, int64_t offset) {
    return history.empty() && isDefined(offset) ? success()
                                                : checkRead(thread, op, offset);
  }
  LogicalResult write(Thread &thread, Operation *op, int64_t offset, Bits bits);
  /// Writes an element of the kernel's own buffer, and leaves it undefined.
  LogicalResult writeLater(Thread &thread, Operation *op, int64_t offset,
                           Bits bits);
  /// Reports a write that an asynchronous reader may miss for lack of a fence.
  LogicalResult checkFenced(Thread &thread, Operation *op,
                            int64_t offset) const;
  /// Reads and writes atomically.
  LogicalResult update(Thread &thread, Operation *op, int64_t offset,
                       Bits bits);

  /// Of registers: whether a fence has followed the last ordinary write.
  bool isFenced = false;

private:
  struct Event {
    Moment moment;
    Operation *op = nullptr;
  };
  using Events = SmallVector<Event, 0>;

  /// What has happened to an element since it was last changed by a store.
  struct Sequel {
    Events reads, equalWrites, atomicReads, atomicWrites;
    Releases releases;
  };
  struct History {
    Sequel &getSequel();

    Event change;
    std::unique_ptr<Sequel> sequel;
  };

  /// An access that is being checked.
  struct Attempt {
    Thread &thread;
    Operation *op;
    int64_t offset;
    StringRef verb;
  };

  bool isDefined(int64_t offset) const {
    return !written || (*written)[offset];
  }
  void set(int64_t offset, Bits bits);

  LogicalResult checkRead(Thread &thread, Operation *op, int64_t offset);
  LogicalResult checkDefined(const Attempt &attempt) const;
  LogicalResult checkFollowsChange(const Attempt &attempt) const;
  LogicalResult checkFollows(const Attempt &attempt, ArrayRef<Event> events,
                             StringRef verb) const;
  LogicalResult checkStore(const Attempt &attempt, bool changes);
  static void record(const Attempt &attempt, Events &events);

  BufferInfo info;
  std::vector<std::byte> storage;
  std::byte *data;
  llvm::BitVector ownWritten;
  llvm::BitVector *written;
  std::vector<History> history;
};

} // namespace mlir::uop::interp

#endif // UOP_LIB_INTERPRETER_MEMORY_H
