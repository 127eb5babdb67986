//===- Async.cpp - Interpreting producers, signals and boxes --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An asynchronous op does its work when it starts, and leaves what it wrote
// undefined until it is waited for. What it read, it reads again then. So a
// program is caught whether the hardware would have been early or late.
//
//===----------------------------------------------------------------------===//

#include "Assembler.h"

#include "uop/Dialect/UOp/Utils/Layout.h"

#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;
using namespace mlir::uop::interp;

static LogicalResult assemble(Assembler &assembler, ProducerOp op) {
  size_t *skip = assembler.emitForwardJump(
      [](Thread &thread) { return !thread.isProducer(); });
  if (failed(assembler.assembleProducer(op)))
    return failure();
  assembler.emit(
      [](Thread &thread) { thread.pc = thread.launch.program.code.size(); });
  assembler.bind(skip);
  return success();
}

//===----------------------------------------------------------------------===//
// Queues and fences
//===----------------------------------------------------------------------===//

static LogicalResult assemble(Assembler &assembler, CommitOp op) {
  assembler.emit(
      [queue = op.getQueue()](Thread &thread) { ++thread.getCommits(queue); });
  return success();
}

static LogicalResult assemble(Assembler &assembler, WaitOp op) {
  assembler.emit([queue = op.getQueue(),
                  pending = static_cast<int64_t>(op.getPending()),
                  buffers = assembler.getAll(op.getBuffers())](Thread &thread) {
    int64_t group = thread.getCommits(queue) - pending;
    if (queue == Queue::Copies)
      return thread.landCopies(group);
    return thread.finish(queue, group,
                         llvm::map_to_vector(buffers, [&](Register buffer) {
                           return &thread.getMemory(buffer);
                         }));
  });
  return success();
}

static LogicalResult assemble(Assembler &assembler, AsyncFenceOp op) {
  assembler.emit([buffers = assembler.getAll(op.getBuffers()),
                  isShared = llvm::any_of(op.getBuffers().getTypes(),
                                          isSharedBuffer)](Thread &thread) {
    for (Register buffer : buffers)
      thread.getMemory(buffer).isFenced = true;
    if (isShared)
      thread.passAsyncFence();
  });
  return success();
}

//===----------------------------------------------------------------------===//
// Signals
//===----------------------------------------------------------------------===//

namespace {
/// Finds the signal that an op names.
class SignalAccess {
public:
  SignalAccess(Assembler &assembler, Operation *op, Value signals, Value slot)
      : op(op), type(cast<MemRefType>(signals.getType())),
        arrivals(*signals.getDefiningOp<BufferOp>().getArrivals()),
        signals(assembler.get(signals)), slot(assembler.get(slot)) {}

  /// Reports a slot that is out of bounds.
  LogicalResult check(Thread &thread) const {
    if (std::cmp_less(thread[slot], type.getNumElements()))
      return success();
    return thread.emitFault(op)
           << "is out of bounds: element " << thread[slot] << " of " << type;
  }
  Signal &get(Thread &thread) const {
    return thread.workgroup.signals[{thread[signals], thread[slot]}];
  }
  void arrive(Thread &thread, int64_t count) const {
    Signal &signal = get(thread);
    thread.ordering.release(signal.gathered, ++thread.launch.now);
    ++thread.launch.progress;
    if ((signal.arrivals += count) < arrivals)
      return;
    signal.arrivals -= arrivals;
    ++signal.phases;
    signal.released = signal.gathered;
    llvm::append_range(signal.landed, std::exchange(signal.landing, {}));
  }

private:
  Operation *op;
  MemRefType type;
  int64_t arrivals;
  Register signals, slot;
};
} // namespace

static LogicalResult assemble(Assembler &assembler, ArriveOp op) {
  SignalAccess access(assembler, op, op.getSignals(), op.getSlot());
  assembler.emit([access, copies = op.getCopies()](Thread &thread) {
    if (failed(access.check(thread)))
      return failure();
    if (copies)
      for (const PendingWrite &write : std::exchange(thread.pendingWrites, {}))
        access.get(thread).landing.emplace_back(write.memory, write.offset);
    return success();
  });
  KernelOp kernel = assembler.getKernel();
  if (kernel.getBlock())
    return assembler.emitForWarp(op, /*lanes=*/std::nullopt,
                                 [access](ArrayRef<Thread *> warp) {
                                   passBarrier(warp, Ordering::Team::Warp);
                                   access.arrive(*warp.front(), 1);
                                 });
  // One thread stands for all.
  int64_t threads = op->getParentOfType<ProducerOp>()
                        ? ProducerOp::kAddedThreads
                        : getBlockSize(kernel, assembler.getTarget());
  assembler.emit([access, warps = threads / assembler.getWarpSize()](
                     Thread &thread) { access.arrive(thread, warps); });
  return success();
}

static LogicalResult assemble(Assembler &assembler, AwaitOp op) {
  SignalAccess access(assembler, op, op.getSignals(), op.getSlot());
  assembler.emit([=, phases = assembler.get(op.getPhases())](Thread &thread) {
    if (failed(access.check(thread)))
      return Step::Fault;
    Signal &signal = access.get(thread);
    if (signal.phases + 1 == thread[phases]) {
      --thread.pc;
      thread.repeat(op, /*hasChanged=*/false);
      return Step::Suspend;
    }
    if (signal.phases != thread[phases]) {
      thread.emitFault(op) << "waits for " << thread[phases]
                           << " phases of a signal that has completed "
                           << signal.phases;
      return Step::Fault;
    }
    thread.ordering.acquire(signal.released);
    for (auto [memory, offset] : std::exchange(signal.landed, {}))
      memory->restore(offset);
    ++thread.launch.progress;
    return Step::Next;
  });
  return success();
}

//===----------------------------------------------------------------------===//
// Boxes
//===----------------------------------------------------------------------===//

namespace {
/// Pairs the elements of a box with those of a panel.
class BoxAccess {
public:
  BoxAccess(Assembler &assembler, BoxOpInterface op)
      : array(assembler.get(op.getArray())), ring(assembler.get(op.getRing())),
        op(op), panel(*Panel::of(op.getRing())),
        shape(assembler.evaluate(getSizes(op.getArray()))),
        origin(assembler.getAll(op.getOrigin())),
        place(assembler.getAll({op.getSlot(), op.getPanel()})) {}

  /// Calls `visit` with each element's offset in the ring, and with that in the
  /// array unless it is outside.
  LogicalResult forEachElement(
      Thread &thread,
      function_ref<LogicalResult(int64_t, std::optional<int64_t>)> visit) const;

  Register array, ring;

private:
  mutable BoxOpInterface op;
  Panel panel;
  SmallVector<int64_t> shape;
  SmallVector<Register> origin, place;
};
} // namespace

LogicalResult BoxAccess::forEachElement(
    Thread &thread,
    function_ref<LogicalResult(int64_t, std::optional<int64_t>)> visit) const {
  MemRefType type = op.getRing().getType();
  Bits slot = thread[place[0]], number = thread[place[1]];
  if (std::cmp_greater_equal(slot, type.getDimSize(0)) ||
      std::cmp_greater_equal(number, type.getDimSize(1)))
    return thread.emitFault(op) << "is out of bounds: panel " << number
                                << " of slot " << slot << " of " << type;
  if (thread[origin.back()] * panel.elementBytes % Panel::kPieceBytes != 0)
    return thread.emitFault(op) << "is misaligned: its rows must start at a "
                                   "multiple of 16 bytes";
  auto inRing = static_cast<int64_t>(slot * type.getDimSize(1) + number) *
                panel.rows * panel.columns;
  for (int64_t row = 0; row != panel.rows; ++row) {
    for (int64_t column = 0; column != panel.columns; ++column) {
      Bits offset = 0;
      bool isInside = true;
      for (auto [dim, first, extent] : llvm::enumerate(origin, shape)) {
        Bits at = thread[first] + (dim == op.getRowDimension() ? row : 0) +
                  (dim + 1 == shape.size() ? column : 0);
        isInside &= std::cmp_less(at, extent);
        offset = offset * extent + at;
      }
      if (isInside &&
          std::cmp_greater_equal(offset, thread.getMemory(array).getSize()))
        return thread.emitFault(op) << "is out of bounds: element " << offset;
      if (failed(visit(inRing++, isInside ? std::optional<int64_t>(offset)
                                          : std::nullopt)))
        return failure();
    }
  }
  return success();
}

static LogicalResult assemble(Assembler &assembler, LoadBoxOp op) {
  BoxAccess box(assembler, op);
  SignalAccess access(assembler, op, op.getSignals(), op.getSlot());
  assembler.emit([=](Thread &thread) {
    if (thread.getIdInTeam() != 0)
      return success();
    Memory &array = thread.getMemory(box.array);
    Memory &ring = thread.getMemory(box.ring);
    if (failed(access.check(thread)))
      return failure();
    Signal &signal = access.get(thread);
    auto copy = [&](int64_t to, std::optional<int64_t> from) {
      signal.landing.emplace_back(&ring, to);
      return success((!from || succeeded(array.noteRead(thread, op, *from))) &&
                     succeeded(ring.writeLater(thread, op, to,
                                               from ? array.get(*from) : 0)));
    };
    if (failed(box.forEachElement(thread, copy)))
      return failure();
    access.arrive(thread, 1);
    return success();
  });
  return success();
}

static LogicalResult assemble(Assembler &assembler, StoreBoxOp op) {
  assembler.emit([op, box = BoxAccess(assembler, op)](Thread &thread) {
    if (thread.getIdInTeam() != 0)
      return success();
    Memory &array = thread.getMemory(box.array);
    Memory &ring = thread.getMemory(box.ring);
    InFlight &store = thread.start(op, Queue::Stores);
    return box.forEachElement(thread, [&](int64_t from,
                                          std::optional<int64_t> to) {
      return success(!to ||
                     (succeeded(store.read(thread, ring, from)) &&
                      succeeded(array.write(thread, op, *to, ring.get(from)))));
    });
  });
  return success();
}

Outcome interp::assembleAsyncOp(Assembler &assembler, Operation *operation) {
  return TypeSwitch<Operation *, Outcome>(operation)
      .Case<ArriveOp, AsyncFenceOp, AwaitOp, CommitOp, LoadBoxOp, ProducerOp,
            StoreBoxOp, WaitOp>(
          [&](auto op) { return assemble(assembler, op); })
      .Default(std::nullopt);
}
