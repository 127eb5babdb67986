//===- Threads.cpp - Indices, fences, atomics and warp ops ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Access.h"

#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;
using namespace mlir::uop::interp;

//===----------------------------------------------------------------------===//
// Indices
//===----------------------------------------------------------------------===//

static int64_t getCoordinate(int64_t linear, ArrayRef<int64_t> sizes,
                             unsigned dim) {
  return linear / llvm::product_of(sizes.take_front(dim)) % sizes[dim];
}

static LogicalResult assemble(Assembler &assembler, SpecialOp op) {
  KernelOp kernel = assembler.getKernel();
  bool isGroup = op.getKind() == SpecialKind::Group;
  assembler.emit([isGroup,
                  sizes = assembler.evaluate(isGroup ? kernel.getGridSizes()
                                                     : kernel.getBlockSizes()),
                  dim = op.getDimension(),
                  result = assembler.get(op)](Thread &thread) {
    thread[result] = getCoordinate(isGroup ? thread.workgroup.getIndex()
                                           : thread.getIdInTeam(),
                                   sizes, dim);
  });
  return success();
}

static LogicalResult assemble(Assembler &assembler, QueryOp op) {
  KernelOp kernel = assembler.getKernel();
  auto answer = [kind = op.getKind(), dim = op.getDimension().value_or(0),
                 grid = assembler.evaluate(kernel.getGridSizes()),
                 block = assembler.evaluate(kernel.getBlockSizes()),
                 warpSize =
                     assembler.getWarpSize()](Thread &thread) -> int64_t {
    switch (kind) {
    case QueryKind::BlockSize:
      return block[dim];
    case QueryKind::GridSize:
      return grid[dim];
    case QueryKind::GlobalIndex:
      return getCoordinate(thread.workgroup.getIndex(), grid, dim) *
                 block[dim] +
             getCoordinate(thread.getIdInTeam(), block, dim);
    case QueryKind::GlobalSize:
      return grid[dim] * block[dim];
    case QueryKind::Lane:
      return thread.id % warpSize;
    case QueryKind::WarpSize:
      return warpSize;
    }
    llvm_unreachable("unknown query");
  };
  assembler.emit([answer, result = assembler.get(op)](Thread &thread) {
    thread[result] = answer(thread);
  });
  return success();
}

//===----------------------------------------------------------------------===//
// Barriers, fences and atomics
//===----------------------------------------------------------------------===//

void interp::passBarrier(ArrayRef<Thread *> team, Ordering::Team kind) {
  Ordering::passBarrier(
      llvm::map_to_vector(team,
                          [](Thread *thread) { return &thread->ordering; }),
      kind, ++team.front()->launch.now);
}

static LogicalResult assemble(Assembler &assembler, WarpBarrierOp op) {
  return assembler.emitForWarp(
      op, /*lanes=*/std::nullopt,
      [](ArrayRef<Thread *> warp) { passBarrier(warp, Ordering::Team::Warp); });
}

static LogicalResult assemble(Assembler &assembler, FenceOp op) {
  assembler.emit([scope = op.getScope()](Thread &thread) {
    thread.ordering.passFence(scope, ++thread.launch.now);
  });
  return success();
}

/// Returns the element's new value, given the old one and the operand.
static Combiner getUpdate(AtomicKind kind, Format format) {
  using vector::CombiningKind;
  switch (kind) {
  case AtomicKind::Add:
    return getCombiner(CombiningKind::ADD, format);
  case AtomicKind::Sub:
    return [=](Bits old, Bits value) { return format.wrap(old - value); };
  case AtomicKind::MinSI:
    return getCombiner(CombiningKind::MINSI, format);
  case AtomicKind::MinUI:
    return getCombiner(CombiningKind::MINUI, format);
  case AtomicKind::MaxSI:
    return getCombiner(CombiningKind::MAXSI, format);
  case AtomicKind::MaxUI:
    return getCombiner(CombiningKind::MAXUI, format);
  case AtomicKind::And:
    return std::bit_and<>();
  case AtomicKind::Or:
    return std::bit_or<>();
  case AtomicKind::Xor:
    return std::bit_xor<>();
  case AtomicKind::Exchange:
  case AtomicKind::CompareAndSwap:
    return [](Bits, Bits value) { return value; };
  }
  llvm_unreachable("unknown atomic");
}

static LogicalResult assemble(Assembler &assembler, AtomicOp op) {
  Access access(assembler, op, op.getBuffer(), op.getMap(), op.getIndices(),
                /*count=*/1, /*gate=*/{}, /*alignment=*/1);
  std::optional<Register> expected;
  if (op.getExpected())
    expected = assembler.get(op.getExpected());
  assembler.emit([=, update = getUpdate(op.getKind(), Format(op.getType())),
                  value = assembler.get(op.getValue()),
                  result = assembler.get(op)](Thread &thread) {
    return access.update(thread, [&](Bits old) {
      thread[result] = old;
      return expected && old != thread[*expected] ? old
                                                  : update(old, thread[value]);
    });
  });
  return success();
}

//===----------------------------------------------------------------------===//
// Shuffles and votes
//===----------------------------------------------------------------------===//

static int64_t getSourceLane(ShuffleKind kind, int64_t lane, int32_t mask,
                             int64_t lanes) {
  if (kind == ShuffleKind::Indexed)
    return mask & (lanes - 1);
  int64_t source = kind == ShuffleKind::Down ? lane + mask
                   : kind == ShuffleKind::Up ? lane - mask
                                             : lane ^ mask;
  return mask >= 0 && source >= 0 && source < lanes ? source : lane;
}

static LogicalResult assemble(Assembler &assembler, ShuffleOp op) {
  return assembler.emitForWarp(
      op, /*lanes=*/std::nullopt,
      [kind = op.getKind(), value = assembler.get(op.getValue()),
       mask = assembler.get(op.getMask()),
       result = assembler.get(op)](ArrayRef<Thread *> warp) {
        for (int64_t lane : llvm::seq(std::ssize(warp))) {
          Thread &thread = *warp[lane];
          int64_t source = getSourceLane(
              kind, lane, static_cast<int32_t>(thread[mask]), std::ssize(warp));
          thread[result] = (*warp[source])[value];
        }
      });
}

/// Gives each lane what `decide` makes of the warp's ballot.
static LogicalResult emitPoll(Assembler &assembler, Operation *op,
                              std::function<Bits(Bits)> decide) {
  return assembler.emitForWarp(
      op, /*lanes=*/std::nullopt,
      [decide = std::move(decide), condition = assembler.get(op->getOperand(0)),
       result = assembler.get(op->getResult(0))](ArrayRef<Thread *> warp) {
        Bits ballot = 0;
        for (auto [lane, thread] : llvm::enumerate(warp))
          ballot |= (*thread)[condition] << lane;
        for (Thread *thread : warp)
          (*thread)[result] = decide(ballot);
      });
}

static LogicalResult assemble(Assembler &assembler, BallotOp op) {
  return emitPoll(assembler, op, std::identity());
}

static LogicalResult assemble(Assembler &assembler, VoteOp op) {
  int64_t needed = op.getKind() == VoteKind::All ? assembler.getWarpSize() : 1;
  return emitPoll(assembler, op, [=](Bits ballot) {
    return llvm::popcount(ballot) >= needed;
  });
}

Outcome interp::assembleThreadOp(Assembler &assembler, Operation *operation) {
  return TypeSwitch<Operation *, Outcome>(operation)
      .Case<AtomicOp, BallotOp, FenceOp, QueryOp, ShuffleOp, SpecialOp, VoteOp,
            WarpBarrierOp>([&](auto op) { return assemble(assembler, op); })
      .Default(std::nullopt);
}
