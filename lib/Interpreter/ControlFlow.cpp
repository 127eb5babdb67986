//===- ControlFlow.cpp - Loops, branches and ops with axes ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Assembler.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;
using namespace mlir::uop::interp;

//===----------------------------------------------------------------------===//
// The program form
//===----------------------------------------------------------------------===//

/// Assembles `block`, and copies what it yields to `results`.
static LogicalResult assembleInto(Assembler &assembler, Block &block,
                                  ValueRange results) {
  if (failed(assembler.assemble(block)))
    return failure();
  assembler.emitCopy(results, block.back().getOperands());
  return success();
}

static LogicalResult assemble(Assembler &assembler, scf::ForOp op) {
  Format format(op.getInductionVar().getType());
  Register counter = assembler.get(op.getInductionVar());
  Register end = assembler.get(op.getUpperBound());
  Register step = assembler.get(op.getStep());
  // Flipping the sign bits turns a signed comparison into an unsigned one.
  Bits flip = op.getUnsignedCmp() ? 0 : format.getSignBit();

  assembler.emitCopy(op.getInductionVar(), op.getLowerBound());
  assembler.emitCopy(op.getRegionIterArgs(), op.getInitArgs());
  size_t *exit = assembler.emitForwardJump([=](Thread &thread) {
    return (thread[counter] ^ flip) >= (thread[end] ^ flip);
  });
  size_t top = assembler.getPosition();
  if (failed(assembleInto(assembler, *op.getBody(), op.getRegionIterArgs())))
    return failure();
  assembler.emit([=](Thread &thread) -> LogicalResult {
    if ((thread[step] ^ flip) <= flip)
      return thread.emitFault(op) << "has a step that is not positive";
    if (format.wrap(thread[end] - thread[counter]) > thread[step]) {
      thread[counter] = format.wrap(thread[counter] + thread[step]);
      thread.pc = top;
    }
    return success();
  });
  assembler.bind(exit);
  assembler.emitCopy(op.getResults(), op.getRegionIterArgs());
  return success();
}

static LogicalResult assemble(Assembler &assembler, scf::IfOp op) {
  Register condition = assembler.get(op.getCondition());
  size_t *skip = assembler.emitForwardJump(
      [=](Thread &thread) { return !thread[condition]; });
  if (failed(assembleInto(assembler, *op.thenBlock(), op.getResults())))
    return failure();
  if (op.elseBlock()) {
    size_t *exit = assembler.emitForwardJump([](Thread &) { return true; });
    assembler.bind(std::exchange(skip, exit));
    if (failed(assembleInto(assembler, *op.elseBlock(), op.getResults())))
      return failure();
  }
  assembler.bind(skip);
  return success();
}

static LogicalResult assemble(Assembler &assembler, scf::WhileOp op) {
  assembler.emitCopy(op.getBeforeArguments(), op.getInits());
  size_t top = assembler.getPosition();
  if (failed(assembler.assemble(*op.getBeforeBody())))
    return failure();
  scf::ConditionOp test = op.getConditionOp();
  size_t *exit = assembler.emitForwardJump(
      [condition = assembler.get(test.getCondition())](Thread &thread) {
        return !thread[condition];
      });
  assembler.emitCopy(op.getAfterArguments(), test.getArgs());
  if (failed(assembler.assemble(*op.getAfterBody())))
    return failure();
  // The second region cannot see `carried`, so `next` does not overlap it.
  assembler.emit(
      [=, carried = assembler.getAll(op.getBeforeArguments()),
       next = assembler.getAll(op.getYieldedValues())](Thread &thread) {
        bool hasChanged = false;
        for (auto [to, from] : llvm::zip_equal(carried, next))
          hasChanged |= std::exchange(thread[to], thread[from]) != thread[from];
        thread.pc = top;
        return thread.repeat(op, hasChanged);
      });
  assembler.bind(exit);
  assembler.emitCopy(op.getResults(), test.getArgs());
  assembler.emit([](Thread &thread) { ++thread.launch.progress; });
  return success();
}

/// Emits a barrier at which the `discarded` shared buffers lose their contents.
static void emitBarrier(Assembler &assembler, Operation *op,
                        const SmallVector<Register> &discarded = {}) {
  if (assembler.getNumThreads() == 1)
    return;
  assembler.emitCollective(
      op, [](int64_t) { return 0; },
      [discarded](ArrayRef<Thread *> threads) {
        passBarrier(threads, Ordering::Team::Workgroup);
        for (Register buffer : discarded)
          threads.front()->getMemory(buffer).discard();
      });
}

static LogicalResult assemble(Assembler &assembler, BarrierOp op) {
  emitBarrier(assembler, op);
  return success();
}

//===----------------------------------------------------------------------===//
// The kernel form
//===----------------------------------------------------------------------===//

/// Whether each thread takes one value of `axis`, in place of a loop.
static bool isSpread(Assembler &assembler, Operation *op, AxisAttr axis) {
  // A tile is a value, so each thread computes all of it.
  return assembler.getKernel().getBlock() && axis.isThreadBound() &&
         !isa<StageOp>(op);
}

static int64_t getValueInThread(AxisAttr axis, int64_t thread) {
  return axis.getExtent() == 1 ? 0
                               : thread / axis.getStride() % axis.getExtent();
}

/// Ends an iteration of a global axis, so that the next one starts as a new
/// workgroup would.
static void emitWorkgroupEnd(Assembler &assembler, Operation *op) {
  assembler.emit([](Thread &thread) { thread.pendingWrites.clear(); });
  SmallVector<Register> shared;
  op->walk([&](BufferOp buffer) {
    if (getSpace(buffer.getType()) == Space::Shared)
      shared.push_back(assembler.get(buffer));
  });
  emitBarrier(assembler, op, shared);
}

static bool isEmpty(Assembler &assembler, AxisOpInterface op) {
  return llvm::any_of(op.getAxisSizes(), [&](AffineExpr size) {
    return assembler.evaluate(size) < 1;
  });
}

/// Runs what `assembleBody` appends once for each point of the axes.
static LogicalResult
assembleForEachPoint(Assembler &assembler, AxisOpInterface op,
                     function_ref<LogicalResult()> assembleBody) {
  struct Loop {
    AxisAttr axis;
    Register counter;
    size_t top;
  };
  if (isEmpty(assembler, op))
    return success();
  SmallVector<Loop> loops;
  for (auto [axis, value] : llvm::zip(op.getAxisList(), op.getAxisValues())) {
    Register counter = assembler.get(value);
    if (!isSpread(assembler, op, axis)) {
      assembler.emit([=](Thread &thread) { thread[counter] = 0; });
      loops.push_back({axis, counter, assembler.getPosition()});
      continue;
    }
    int64_t threads = assembler.getNumThreads();
    if (axis.getExtent() != 1 &&
        (axis.getStride() == 0 ||
         (threads - 1) / axis.getStride() < axis.getExtent() - 1))
      return op.emitOpError("axis ")
             << axis.getId() << " needs a stride that spreads it over "
             << threads << " threads";
    assembler.emit([=](Thread &thread) {
      thread[counter] = getValueInThread(axis, thread.getIdInTeam());
    });
  }
  if (failed(assembleBody()))
    return failure();
  for (const Loop &loop : llvm::reverse(loops)) {
    if (loop.axis.getKind() == AxisKind::Global &&
        !op->getParentOfType<ProducerOp>())
      emitWorkgroupEnd(assembler, op);
    Bits extent = assembler.evaluate(loop.axis.getSize());
    assembler.emit([=](Thread &thread) {
      if (++thread[loop.counter] != extent)
        thread.pc = loop.top;
    });
  }
  return success();
}

static LogicalResult assemble(Assembler &assembler, RangeOp op) {
  assembler.emitCopy(op.getRegionIterArgs(), op.getInits());
  if (failed(assembleForEachPoint(assembler, op, [&] {
        return assembleInto(assembler, *op.getBody(), op.getRegionIterArgs());
      })))
    return failure();
  assembler.emitCopy(op.getResults(), op.getRegionIterArgs());
  return success();
}

static LogicalResult assembleOrderedReduce(Assembler &assembler, ReduceOp op) {
  Block &combiner = op.getCombiner().front();
  ValueRange arguments = combiner.getArguments();
  ValueRange accumulators = arguments.take_front(op.getNumResults());
  assembler.emitCopy(accumulators, op.getInitial());
  if (failed(assembleForEachPoint(assembler, op, [&] {
        return success(
            succeeded(assembleInto(assembler, *op.getBody(),
                                   arguments.drop_front(op.getNumResults()))) &&
            succeeded(assembleInto(assembler, combiner, accumulators)));
      })))
    return failure();
  assembler.emitCopy(op.getResults(), accumulators);
  return success();
}

namespace {
/// One lane of one result of a reduce with named combiners.
struct Accumulator {
  Combiner combine;
  Register initial, term, result;
};
} // namespace

/// Replaces the part in each thread's results by the total of its team.
static void emitGroupTotal(Assembler &assembler, ReduceOp op,
                           ArrayRef<AxisAttr> spread,
                           const std::vector<Accumulator> &accumulators) {
  auto getFirstOfTeam = [&](int64_t thread) {
    int64_t first = thread;
    for (AxisAttr axis : spread)
      first -= getValueInThread(axis, thread) * axis.getStride();
    return first;
  };
  assembler.emitCollective(
      op, getFirstOfTeam, [accumulators](ArrayRef<Thread *> team) {
        for (const Accumulator &lane : accumulators) {
          Bits parts = (*team.front())[lane.result];
          for (Thread *thread : team.drop_front())
            parts = lane.combine(parts, (*thread)[lane.result]);
          for (Thread *thread : team)
            (*thread)[lane.result] =
                lane.combine((*thread)[lane.initial], parts);
        }
      });
}

static LogicalResult assemble(Assembler &assembler, ReduceOp op) {
  if (!op.isReorderable())
    return assembleOrderedReduce(assembler, op);

  std::vector<Accumulator> accumulators;
  for (auto [kind, initial, term, result] : llvm::zip(
           op.getKindList(), op.getInitial(), op.getYielded(), op.getResults()))
    for (int64_t lane = 0; lane < getNumRegisters(result.getType()); ++lane)
      accumulators.push_back({getCombiner(kind, Format(result.getType())),
                              assembler.get(initial) + lane,
                              assembler.get(term) + lane,
                              assembler.get(result) + lane});
  auto spread = llvm::filter_to_vector(op.getAxisList(), [&](AxisAttr axis) {
    return isSpread(assembler, op, axis);
  });

  // A part of a group's total starts from its first term, so that the initial
  // value counts once.
  Register started = assembler.allocate();
  assembler.emitCopy(op.getResults(), op.getInitial());
  assembler.emit([=, isWhole = spread.empty()](Thread &thread) {
    thread[started] = isWhole;
  });
  if (failed(assembleForEachPoint(assembler, op, [&] {
        if (failed(assembler.assemble(*op.getBody())))
          return failure();
        assembler.emit([=](Thread &thread) {
          bool isFirst = !std::exchange(thread[started], true);
          for (const Accumulator &lane : accumulators)
            thread[lane.result] =
                isFirst ? thread[lane.term]
                        : lane.combine(thread[lane.result], thread[lane.term]);
        });
        return success();
      })))
    return failure();
  if (!spread.empty() && !isEmpty(assembler, op))
    emitGroupTotal(assembler, op, spread, accumulators);
  return success();
}

/// Stores what the body of `op` yields, unless the point is outside the tiles.
static void emitTileElements(Assembler &assembler, StageOp op) {
  SmallVector<std::pair<LinearForm, Bits>, 2> coordinates;
  for (auto [coordinate, extent] :
       llvm::zip(op.getLayout().getResults(), op.getShape()))
    coordinates.emplace_back(
        assembler.linearize(coordinate, op.getAxisValues()), extent);
  SmallVector<std::pair<Register, Register>, 2> stores;
  for (auto [tile, element] : llvm::zip(op.getResults(), op.getYielded()))
    stores.emplace_back(assembler.get(tile), assembler.get(element));
  assembler.emit([=](Thread &thread) {
    Bits offset = 0;
    for (const auto &[form, extent] : coordinates) {
      Bits coordinate = form.evaluate(thread);
      if (coordinate >= extent)
        return;
      offset = offset * extent + coordinate;
    }
    for (auto [tile, element] : stores)
      thread[tile + offset] = thread[element];
  });
}

static LogicalResult assemble(Assembler &assembler, StageOp op) {
  for (Value tile : op.getResults())
    assembler.emitPoison(tile);
  return assembleForEachPoint(assembler, op, [&] {
    if (failed(assembler.assemble(*op.getBody())))
      return failure();
    emitTileElements(assembler, op);
    return success();
  });
}

Outcome interp::assembleControlFlow(Assembler &assembler,
                                    Operation *operation) {
  return TypeSwitch<Operation *, Outcome>(operation)
      .Case<scf::ForOp, scf::IfOp, scf::WhileOp, BarrierOp, RangeOp, ReduceOp,
            StageOp>([&](auto op) { return assemble(assembler, op); })
      .Case([](StopOp) { return success(); })
      .Default(std::nullopt);
}
