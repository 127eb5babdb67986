//===- Simt.cpp - Queries and warp ops ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Languages differ on shuffles that leave the warp, so each shuffle is given a
// lane that exists. Votes become ballots. Where a target's warps can exchange
// nothing, the whole workgroup does so together through shared memory.
//
//===----------------------------------------------------------------------===//

#include "Formula.h"
#include "Patterns.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "uop/Dialect/UOp/Utils/Checks.h"
#include "uop/Dialect/UOp/Utils/Layout.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

//===----------------------------------------------------------------------===//
// Divergence
//===----------------------------------------------------------------------===//

/// Returns the branches and loops that the threads of a workgroup may not all
/// take alike.
static DenseSet<Operation *> findDivergentOps(KernelOp kernel) {
  SetVector<Value> varying;
  kernel.walk([&](Operation *op) {
    auto special = dyn_cast<SpecialOp>(op);
    auto buffer = dyn_cast<BufferOp>(op);
    if (isa<AtomicOp>(op) ||
        (special && special.getKind() == SpecialKind::Local) ||
        (buffer && getSpace(buffer.getType()) == Space::Register))
      varying.insert(op->getResult(0));
  });
  addDerivedValues(varying);
  DenseSet<Operation *> divergent;
  for (Value value : varying)
    for (OpOperand &use : value.getUses())
      if (Operation *controlled = getControlledOp(use))
        divergent.insert(controlled);
  return divergent;
}

//===----------------------------------------------------------------------===//
// Rewrites
//===----------------------------------------------------------------------===//

namespace {
class SimtLegalizer {
public:
  SimtLegalizer(KernelOp kernel, const Target &target)
      : kernel(kernel), target(target), rewriter(kernel.getContext()),
        math(kernel.getContext()),
        threads(kernel.getNumThreads().value_or(target.maxThreads)) {}

  LogicalResult run();

private:
  AffineExpr getThread();
  AffineExpr getLane() { return getThread() % target.warpSize; }
  AffineExpr getAnswer(QueryOp op);
  Value createSourceLane(ShuffleOp op);
  Value createBallot(Location loc, Value condition);
  /// Gives `read` a function that loads the `value` of a lane of this warp.
  using LaneReader = function_ref<Value(Value lane)>;
  Value exchange(Location loc, Value value,
                 function_ref<Value(LaneReader)> read);

  void rewrite(BallotOp op);
  void rewrite(ShuffleOp op);
  void rewrite(VoteOp op);
  void rewrite(WarpBarrierOp op);
  LogicalResult checkBarriers();

  KernelOp kernel;
  const Target &target;
  IRRewriter rewriter;
  IndexMath math;
  /// The most that the block may have.
  int64_t threads;
  AffineExpr thread;
  /// For each type, a shared buffer with an element for each thread.
  DenseMap<Type, Value> mailboxes;
  /// The workgroup's barriers that stand in for those of a warp.
  SmallVector<BarrierOp> barriers;
};
} // namespace

AffineExpr SimtLegalizer::getThread() {
  if (!thread)
    thread = createThreadId(rewriter, math, kernel);
  return thread;
}

AffineExpr SimtLegalizer::getAnswer(QueryOp op) {
  unsigned dim = op.getDimension().value_or(0);
  AffineExpr grid = kernel.getGridSizes()[dim];
  AffineExpr block = kernel.getBlockSizes()[dim];
  auto getIndex = [&](SpecialKind kind) {
    return math.get(SpecialOp::create(rewriter, op.getLoc(), kind, dim));
  };
  switch (op.getKind()) {
  case QueryKind::BlockSize:
    return block;
  case QueryKind::GridSize:
    return grid;
  case QueryKind::GlobalIndex: {
    AffineExpr first = getIndex(SpecialKind::Group) * block;
    return first + getIndex(SpecialKind::Local);
  }
  case QueryKind::GlobalSize:
    return grid * block;
  case QueryKind::Lane:
    return getLane();
  case QueryKind::WarpSize:
    return math.get(target.warpSize);
  }
  llvm_unreachable("unknown query");
}

Value SimtLegalizer::createSourceLane(ShuffleOp op) {
  Formula mask(rewriter, op.getLoc(), op.getMask());
  if (op.getKind() == ShuffleKind::Indexed)
    return mask & (target.warpSize - 1);
  Formula lane = mask.lift(math.createIndex(rewriter, op.getLoc(), getLane()))
                     .to<arith::IndexCastOp>(mask.getElementType());
  Formula source = op.getKind() == ShuffleKind::Down ? lane + mask
                   : op.getKind() == ShuffleKind::Up
                       ? lane - mask
                       : lane.apply<arith::XOrIOp>(mask);
  // Read as unsigned, a negative number is past the warp too.
  return lane.unless((source | mask) < target.warpSize, source);
}

Value SimtLegalizer::exchange(Location loc, Value value,
                              function_ref<Value(LaneReader)> read) {
  Value &mailbox = mailboxes[value.getType()];
  if (!mailbox) {
    OpBuilder atStart = OpBuilder::atBlockBegin(kernel.getBody());
    mailbox =
        BufferOp::create(atStart, loc, threads, value.getType(), Space::Shared);
  }
  math.createStore(rewriter, loc, value, mailbox, getThread());
  barriers.push_back(BarrierOp::create(rewriter, loc));
  Value result = read([&](Value lane) -> Value {
    return math.createLoad(rewriter, loc, mailbox,
                           getThread().floorDiv(target.warpSize) *
                                   target.warpSize +
                               math.get(lane));
  });
  barriers.push_back(BarrierOp::create(rewriter, loc));
  return result;
}

Value SimtLegalizer::createBallot(Location loc, Value condition) {
  if (target.hasShuffle)
    return BallotOp::create(rewriter, loc, condition);
  return exchange(loc, condition, [&](LaneReader readLane) -> Value {
    Type word = rewriter.getI64Type();
    Value none = arith::ConstantIntOp::create(rewriter, loc, word, 0);
    Formula first(rewriter, loc,
                  arith::ConstantIndexOp::create(rewriter, loc, 0));
    Value end = first.lift(target.warpSize), step = first.lift(1);
    auto loop = scf::ForOp::create(rewriter, loc, first, end, step, none);
    OpBuilder::InsertionGuard guard(rewriter);
    rewriter.setInsertionPointToStart(loop.getBody());
    Formula lane = first.lift(loop.getInductionVar());
    Formula bit = lane.lift(readLane(lane)).to<arith::ExtUIOp>(word);
    Value gathered =
        (bit << lane.to<arith::IndexCastOp>(word)) | loop.getRegionIterArg(0);
    scf::YieldOp::create(rewriter, loc, gathered);
    return loop.getResult(0);
  });
}

void SimtLegalizer::rewrite(BallotOp op) {
  rewriter.replaceOp(op, createBallot(op.getLoc(), op.getCondition()));
}

void SimtLegalizer::rewrite(VoteOp op) {
  Formula ballot(rewriter, op.getLoc(),
                 createBallot(op.getLoc(), op.getCondition()));
  Value result = op.getKind() == VoteKind::All
                     ? ballot.equals(llvm::maxUIntN(target.warpSize))
                     : ballot > 0;
  rewriter.replaceOp(op, result);
}

void SimtLegalizer::rewrite(ShuffleOp op) {
  Location loc = op.getLoc();
  int64_t mask = getConstantIntValue(op.getMask()).value_or(-1);
  if (target.hasShuffle && op.getKind() == ShuffleKind::Xor && mask >= 0 &&
      mask < target.warpSize)
    return;
  Formula source(rewriter, loc, createSourceLane(op));
  if (target.hasShuffle) {
    rewriter.replaceOpWithNewOp<ShuffleOp>(op, ShuffleKind::Indexed,
                                           op.getValue(), source);
    return;
  }
  rewriter.replaceOp(
      op, exchange(loc, op.getValue(), [&](LaneReader readLane) {
        return readLane(source.to<arith::IndexCastOp>(rewriter.getIndexType()));
      }));
}

void SimtLegalizer::rewrite(WarpBarrierOp op) {
  if (!target.hasShuffle)
    barriers.push_back(rewriter.replaceOpWithNewOp<BarrierOp>(op));
}

LogicalResult SimtLegalizer::checkBarriers() {
  if (barriers.empty() || threads == target.warpSize)
    return success();
  DenseSet<Operation *> divergent = findDivergentOps(kernel);
  for (BarrierOp barrier : barriers) {
    for (Operation *op = barrier; op != kernel; op = op->getParentOp()) {
      if (!divergent.contains(op))
        continue;
      InFlightDiagnostic error = emitError(barrier.getLoc());
      error << "on " << target.name
            << " a warp op goes through shared memory, so the whole workgroup "
               "must reach it";
      error.attachNote(op->getLoc()) << "threads may part ways here";
      return error;
    }
  }
  return success();
}

LogicalResult SimtLegalizer::run() {
  kernel.walk([&](QueryOp op) {
    rewriter.setInsertionPoint(op);
    rewriter.replaceOp(op,
                       math.createIndex(rewriter, op.getLoc(), getAnswer(op)));
  });
  if (!target.hasWorkgroups())
    return success();
  WalkResult result = kernel.walk([&](Operation *operation) {
    return TypeSwitch<Operation *, WalkResult>(operation)
        .Case<BallotOp, ShuffleOp, VoteOp, WarpBarrierOp>(
            [&](auto op) -> WalkResult {
              if (kernel.getThreadDivisor() % target.warpSize != 0)
                return op.emitOpError("needs a block that is a multiple of ")
                       << target.warpSize << " threads";
              rewriter.setInsertionPoint(op);
              rewrite(op);
              return WalkResult::advance();
            })
        .Default(WalkResult::advance());
  });
  return failure(result.wasInterrupted() || failed(checkBarriers()));
}

LogicalResult uop::legalizeSimtOps(KernelOp kernel, const Target &target) {
  return SimtLegalizer(kernel, target).run();
}
