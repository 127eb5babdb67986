//===- Asserts.cpp - Stopping threads that fail ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A thread that fails an assert is stopped: it touches no more memory, but
// still takes part in what its warp or workgroup does together. Before each
// such op the team agrees on whether any of it has stopped. If so all stop, and
// none acts on what one failed to give.
//
//===----------------------------------------------------------------------===//

#include "Formula.h"
#include "Patterns.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "uop/Dialect/UOp/Utils/Checks.h"
#include "uop/Dialect/UOp/Utils/Layout.h"

using namespace mlir;
using namespace mlir::uop;

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

template <typename... Ops>
static bool contains(Operation *root) {
  return root
      ->walk([](Operation *op) { return WalkResult(failure(isa<Ops...>(op))); })
      .wasInterrupted();
}

static bool canStop(Operation *op) { return contains<AssertOp, FailedOp>(op); }

/// Rewrites `loop` in the form that a thread can leave early.
static void convertToWhile(RewriterBase &rewriter, scf::ForOp loop) {
  Location loc = loop.getLoc();
  SmallVector<Value> inits = {loop.getLowerBound()};
  llvm::append_range(inits, loop.getInitArgs());
  auto less = loop.getUnsignedCmp() ? arith::CmpIPredicate::ult
                                    : arith::CmpIPredicate::slt;
  rewriter.setInsertionPoint(loop);
  auto open = scf::WhileOp::create(
      rewriter, loc, ValueRange(inits).getTypes(), inits,
      [&](OpBuilder &builder, Location, ValueRange carried) {
        Formula counter(builder, loc, carried.front());
        scf::ConditionOp::create(
            builder, loc, counter.compare(less, loop.getUpperBound()), carried);
      },
      /*afterBuilder=*/nullptr);
  Block *body = open.getAfterBody();
  rewriter.mergeBlocks(loop.getBody(), body, body->getArguments());
  rewriter.setInsertionPoint(body->getTerminator());
  body->getTerminator()->insertOperands(
      0, Value(Formula(rewriter, loc, body->getArgument(0)) + loop.getStep()));
  rewriter.replaceOp(loop, open.getResults().drop_front());
}

/// Sees to it that no loop outlasts a failure.
static void prepareLoops(RewriterBase &rewriter, KernelOp kernel,
                         bool canFail) {
  // A loop may be waiting for a thread that has stopped.
  kernel.walk([&](scf::WhileOp loop) {
    rewriter.setInsertionPointToStart(loop.getBeforeBody());
    if (canFail && contains<AtomicOp, FenceOp>(loop))
      FailedOp::create(rewriter, loop.getLoc(), /*earlier=*/false);
  });
  // If data do not give its bounds, a loop can idle to its end.
  SetVector<Value> data = findDataDependentValues(kernel);
  SmallVector<scf::ForOp> unbounded;
  kernel.walk([&](scf::ForOp loop) {
    if (data.contains(loop.getInductionVar()) &&
        (canStop(loop) || contains<BarrierOp>(loop)))
      unbounded.push_back(loop);
  });
  for (scf::ForOp loop : unbounded)
    convertToWhile(rewriter, loop);
}

//===----------------------------------------------------------------------===//
// The protocol
//===----------------------------------------------------------------------===//

namespace {
enum class Team { Thread, Warp, Workgroup };

/// What is known of a thread at a place in the kernel.
struct Status {
  /// Whether it has not stopped; null if it cannot have.
  Value runs;
  /// The largest team whose threads all have the same `runs`.
  Team agreed = Team::Workgroup;
};

class Stopper {
public:
  Stopper(KernelOp kernel, const Target &target)
      : kernel(kernel), target(target), rewriter(kernel.getContext()),
        math(kernel.getContext()), loc(kernel.getLoc()),
        origin(math.get(int64_t{0})) {}
  void run();

private:
  Team getTeam(Operation *root);
  Formula lift(Value value) { return {rewriter, loc, value}; }
  Status reload() {
    return {math.createLoad(rewriter, loc, runsBuffer, origin), Team::Thread};
  }
  void stopUnless(Status &status, Value condition);
  Value getSharedFlag();
  void agree(Status &status, Team team);
  void skipUnless(Operation *op, Value runs);
  void lower(Operation *op, Status &status);
  void lowerRegions(Operation *op, Status entry);

  KernelOp kernel;
  const Target &target;
  IRRewriter rewriter;
  IndexMath math;
  Location loc;
  AffineExpr origin, thread;
  /// A register that holds `Status::runs` across regions, and the word in which
  /// a workgroup notes that one of its threads has stopped.
  Value runsBuffer, sharedFlag;
};
} // namespace

/// Returns the threads that must reach `root` together.
Team Stopper::getTeam(Operation *root) {
  if (kernel.getNumThreads() == 1)
    return Team::Thread;
  if (contains<BarrierOp, WgmmaOp>(root))
    return Team::Workgroup;
  if (!contains<BallotOp, LoadMatrixOp, ShuffleOp, WarpBarrierOp, WmmaOp>(root))
    return Team::Thread;
  return target.hasShuffle ? Team::Warp : Team::Workgroup;
}

void Stopper::stopUnless(Status &status, Value condition) {
  status = {status.runs ? lift(status.runs) & condition : condition,
            Team::Thread};
  math.createStore(rewriter, loc, status.runs, runsBuffer, origin);
}

Value Stopper::getSharedFlag() {
  if (sharedFlag)
    return sharedFlag;
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPointAfterValue(runsBuffer);
  sharedFlag =
      BufferOp::create(rewriter, loc, 1, rewriter.getI32Type(), Space::Shared);
  math.createStore(rewriter, loc,
                   arith::ConstantIntOp::create(rewriter, loc, 0, 32),
                   sharedFlag, origin, math.createGate(rewriter, loc, -thread));
  BarrierOp::create(rewriter, loc);
  return sharedFlag;
}

void Stopper::agree(Status &status, Team team) {
  if (team <= status.agreed)
    return;
  Value stopped = ~lift(status.runs);
  if (team == Team::Warp) {
    status.runs = lift(BallotOp::create(rewriter, loc, stopped)).equals(0);
  } else {
    Value flag = getSharedFlag();
    OpBuilder inside =
        scf::IfOp::create(rewriter, loc, stopped, /*withElseRegion=*/false)
            .getThenBodyBuilder();
    AtomicOp::create(inside, loc, inside.getI32Type(), AtomicKind::Or, flag,
                     inside.getConstantAffineMap(0), ValueRange(),
                     arith::ConstantIntOp::create(inside, loc, 1, 32),
                     /*expected=*/Value());
    BarrierOp::create(rewriter, loc);
    status.runs = lift(math.createLoad(rewriter, loc, flag, origin)).equals(0);
    // No thread may set the flag anew until all have read it.
    BarrierOp::create(rewriter, loc);
  }
  status.agreed = team;
  math.createStore(rewriter, loc, status.runs, runsBuffer, origin);
}

/// Where `runs` is off, `op` does nothing and its results are zeros.
void Stopper::skipUnless(Operation *op, Value runs) {
  auto createZero = [&](Type type) -> Value {
    return arith::ConstantOp::create(rewriter, loc, rewriter.getZeroAttr(type));
  };
  if (auto load = dyn_cast<LoadOp>(op); load && !load.getFill())
    load.getFillMutable().assign(createZero(load.getType()));
  if (isa<LoadOp, StoreOp>(op))
    return applyGate(rewriter, op, runs);

  bool hasResults = op->getNumResults() != 0;
  auto branch = scf::IfOp::create(rewriter, loc, op->getResultTypes(), runs,
                                  /*withElseRegion=*/hasResults);
  rewriter.moveOpBefore(op, branch.thenBlock(), branch.thenBlock()->begin());
  if (!hasResults)
    return;
  rewriter.replaceAllOpUsesWith(op, branch.getResults());
  rewriter.setInsertionPointToEnd(branch.thenBlock());
  scf::YieldOp::create(rewriter, loc, op->getResults());
  rewriter.setInsertionPointToEnd(branch.elseBlock());
  scf::YieldOp::create(rewriter, loc,
                       llvm::map_to_vector(op->getResultTypes(), createZero));
}

void Stopper::lower(Operation *op, Status &status) {
  rewriter.setInsertionPoint(op);
  if (auto assertion = dyn_cast<AssertOp>(op)) {
    Formula fails = ~lift(assertion.getCondition());
    createFailIf(rewriter, op->getLoc(),
                 status.runs ? fails & status.runs : fails,
                 assertion.getMessage(),
                 widenMessageValues(rewriter, loc, assertion.getValues()));
    stopUnless(status, assertion.getCondition());
    return rewriter.eraseOp(op);
  }
  if (auto poll = dyn_cast<FailedOp>(op)) {
    rewriter.setInsertionPointAfter(op);
    return stopUnless(status, ~lift(poll));
  }
  if (auto test = dyn_cast<scf::ConditionOp>(op)) {
    agree(status, getTeam(op->getParentOp()));
    return test.getConditionMutable().set(lift(test.getCondition()) &
                                          status.runs);
  }

  Team before = status.agreed;
  agree(status, getTeam(op));
  if (isa<BarrierOp>(op) && status.agreed != before)
    return rewriter.eraseOp(op);
  Operation *next = op->getNextNode();
  // A branch around a barrier is legal if all take it alike, but PoCL 3.1 gets
  // it wrong. So threads that have stopped go in, and do nothing there.
  bool admitsAll = contains<BarrierOp>(op);
  if (auto branch = dyn_cast<scf::IfOp>(op); branch && admitsAll && status.runs)
    branch.getConditionMutable().set(lift(branch.getCondition()) & status.runs);
  bool stops = canStop(op);
  lowerRegions(op, admitsAll ? status : Status());
  bool isHarmless =
      isa<BallotOp, BufferOp, ShuffleOp, WarpBarrierOp, WmmaOp>(op) ||
      (op->getNumRegions() == 0 && !isa<LoadOp>(op) && isMemoryEffectFree(op));
  rewriter.setInsertionPoint(op);
  if (status.runs && !admitsAll && !isHarmless)
    skipUnless(op, status.runs);
  if (stops && next) {
    rewriter.setInsertionPoint(next);
    status = reload();
  }
}

void Stopper::lowerRegions(Operation *op, Status entry) {
  bool stops = canStop(op);
  if (!stops && !entry.runs)
    return;
  for (Region &region : op->getRegions()) {
    if (region.empty())
      continue;
    auto ops = llvm::to_vector(llvm::make_pointer_range(region.front()));
    bool isFirst = region.getRegionNumber() == 0;
    Status status = entry;
    rewriter.setInsertionPointToStart(&region.front());
    // No thread that has stopped passes a condition.
    if (isa<scf::IfOp>(op) ? isFirst : !isFirst)
      status = {};
    else if (stops && !isa<scf::IfOp>(op))
      status = reload();
    for (Operation *nested : ops)
      lower(nested, status);
  }
}

void Stopper::run() {
  bool canFail = contains<AssertOp>(kernel), isGuarded = kernel.getGuarded();
  kernel.setGuarded(false);
  Block *body = kernel.getBody();
  if (body->empty() || (!canFail && !isGuarded))
    return;
  prepareLoops(rewriter, kernel, canFail);
  auto ops = llvm::to_vector(llvm::make_pointer_range(*body));
  rewriter.setInsertionPoint(ops.front());
  if (canFail) {
    thread =
        kernel.getBlock() ? createThreadId(rewriter, math, kernel) : origin;
    runsBuffer = BufferOp::create(rewriter, loc, 1, rewriter.getI1Type(),
                                  Space::Register);
    math.createStore(rewriter, loc,
                     arith::ConstantIntOp::create(rewriter, loc, 1, 1),
                     runsBuffer, origin);
  }
  Status status;
  if (isGuarded) {
    status.runs = ~lift(FailedOp::create(rewriter, loc, /*earlier=*/true));
    // Only a kernel that can fail may see the word change.
    if (canFail)
      stopUnless(status, status.runs);
  }
  if (isGuarded && getTeam(kernel) != Team::Workgroup) {
    agree(status, getTeam(kernel));
    auto branch =
        scf::IfOp::create(rewriter, loc, status.runs, /*withElseRegion=*/false);
    for (Operation *op : ops)
      rewriter.moveOpBefore(op, branch.thenYield());
    status = {};
  }
  for (Operation *op : ops)
    lower(op, status);
}

void uop::lowerAsserts(KernelOp kernel, const Target &target) {
  Stopper(kernel, target).run();
}
