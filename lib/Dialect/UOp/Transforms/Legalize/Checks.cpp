//===- Checks.cpp - Lowering uop.check ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A CPU tests each check with a branch that it predicts. On a GPU a branch
// would keep a thread from having the loads on both sides of it in flight at
// once, so there a thread notes its first failure in registers, and reports it
// later.
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/Utils/Checks.h"
#include "Formula.h"
#include "Patterns.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::uop;

namespace {
/// Builds the parts of one check, at the builder's place.
class CheckParts {
public:
  CheckParts(OpBuilder &builder, CheckOp op)
      : builder(builder), op(op), value(getOperand(builder, op, 0)),
        isIndex(op.getKind() == CheckKind::Index) {}

  /// Returns the lanes that have a bad value, whatever the gate.
  Formula createIsBad() const {
    return isIndex ? value.compare(arith::CmpIPredicate::uge, op->getOperand(1))
                   : value.equals(0);
  }
  /// Returns what takes the place of a bad value.
  Formula createHarmless() const { return value.lift(isIndex ? 0 : 1); }
  /// Returns the op's result, in a form whose bounds can be read off.
  Value createResult(Value isBad) const {
    if (!isIndex)
      return value.unless(isBad, 1);
    return value.apply<arith::MinSIOp>(getOperand(builder, op, 1) - 1)
        .apply<arith::MaxSIOp>(0);
  }
  /// Gives `visit` whether each lane fails, and the values of its message.
  void forEachLane(Value isBad, function_ref<void(Formula, ValueRange)> visit);

private:
  OpBuilder &builder;
  CheckOp op;
  Formula value;
  bool isIndex;
};

/// Keeps a thread's first failure in registers until it is reported.
class FailureNotes {
public:
  /// Starts the notes at the rewriter's place.
  FailureNotes(RewriterBase &rewriter, Location loc, ArrayRef<CheckOp> checks);

  /// Replaces `op`, and notes its failure at the rewriter's place.
  void lower(CheckOp op);
  /// Reports the failure that has been noted, if any.
  void createReport();
  size_t countSources() const { return sources.size(); }

private:
  AffineExpr at(int64_t position) const { return math.get(position); }

  RewriterBase &rewriter;
  IndexMath math;
  /// The checks, with one entry for all the copies that passes made of each.
  SetVector<std::pair<Location, CheckKind>> sources;
  /// The failed one's place among `sources`, counted from 1, and its values.
  Value number, values;
};
} // namespace

void CheckParts::forEachLane(Value isBad,
                             function_ref<void(Formula, ValueRange)> visit) {
  Location loc = op.getLoc();
  for (int64_t lane : llvm::seq(countLanes(op.getType()))) {
    auto get = [&](Value whole) {
      return value.lift(getLane(builder, loc, whole, lane));
    };
    Formula fails = op.getGate() ? get(isBad) & get(op.getGate()) : get(isBad);
    SmallVector<Value> shown = {get(op.getOther())};
    if (isIndex)
      shown = {get(value), get(op.getOther()) - 1};
    visit(fails, widenMessageValues(builder, loc, shown));
  }
}

SmallVector<Value> uop::widenMessageValues(OpBuilder &builder, Location loc,
                                           ValueRange values) {
  return llvm::map_to_vector(values, [&](Value value) -> Value {
    Formula integer(builder, loc, value);
    Type word = builder.getI64Type();
    if (value.getType().isIndex())
      return integer.to<arith::IndexCastOp>(word);
    return integer.getWidth() == 1 ? integer.to<arith::ExtUIOp>(word)
                                   : integer.to<arith::ExtSIOp>(word);
  });
}

void uop::createFailIf(OpBuilder &builder, Location loc, Value fails,
                       StringRef message, ValueRange values) {
  auto branch =
      scf::IfOp::create(builder, loc, fails, /*withElseRegion=*/false);
  OpBuilder inside = branch.getThenBodyBuilder();
  FailOp::create(inside, loc, message, values);
}

//===----------------------------------------------------------------------===//
// With a branch, or as asserts
//===----------------------------------------------------------------------===//

static void lowerToBranch(RewriterBase &rewriter, CheckOp op) {
  Location loc = op.getLoc();
  CheckParts parts(rewriter, op);
  Formula isBad = parts.createIsBad();
  Value isAnyBad = isBad;
  if (isa<VectorType>(op.getType()))
    isAnyBad = vector::ReductionOp::create(rewriter, loc,
                                           vector::CombiningKind::OR, isBad);
  auto branch = scf::IfOp::create(rewriter, loc, op.getType(), isAnyBad,
                                  /*withElseRegion=*/true);
  rewriter.setInsertionPointToStart(branch.thenBlock());
  parts.forEachLane(isBad, [&](Formula fails, ValueRange values) {
    createFailIf(rewriter, loc, fails, getMessage(op.getKind()), values);
  });
  scf::YieldOp::create(
      rewriter, loc,
      Value(getOperand(rewriter, op).unless(isBad, parts.createHarmless())));
  rewriter.setInsertionPointToStart(branch.elseBlock());
  scf::YieldOp::create(rewriter, loc, op.getValue());
  rewriter.replaceOp(op, branch);
}

static void lowerToAsserts(RewriterBase &rewriter, CheckOp op) {
  CheckParts parts(rewriter, op);
  Value isBad = parts.createIsBad();
  parts.forEachLane(isBad, [&](Formula fails, ValueRange values) {
    AssertOp::create(rewriter, op.getLoc(), ~fails, getMessage(op.getKind()),
                     values);
  });
  rewriter.replaceOp(op, parts.createResult(isBad));
}

//===----------------------------------------------------------------------===//
// With notes
//===----------------------------------------------------------------------===//

static constexpr int64_t kMaxValues = 2;

FailureNotes::FailureNotes(RewriterBase &rewriter, Location loc,
                           ArrayRef<CheckOp> checks)
    : rewriter(rewriter), math(loc.getContext()) {
  for (CheckOp op : checks)
    sources.insert({op.getLoc(), op.getKind()});

  number = BufferOp::create(rewriter, loc, 1, rewriter.getI32Type(),
                            Space::Register);
  values = BufferOp::create(rewriter, loc, kMaxValues, rewriter.getI64Type(),
                            Space::Register);
  math.createStore(rewriter, loc,
                   arith::ConstantIntOp::create(rewriter, loc, 0, 32), number,
                   at(0));
}

void FailureNotes::lower(CheckOp op) {
  Location loc = op.getLoc();
  int64_t position =
      llvm::find(sources, std::pair(loc, op.getKind())) - sources.begin();
  OpBuilder::InsertPoint place = rewriter.saveInsertionPoint();
  rewriter.setInsertionPoint(op);
  CheckParts parts(rewriter, op);
  Value isBad = parts.createIsBad();
  Value result = parts.createResult(isBad);
  rewriter.restoreInsertionPoint(place);
  parts.forEachLane(isBad, [&](Formula fails, ValueRange shown) {
    Formula noted = fails.lift(math.createLoad(rewriter, loc, number, at(0)));
    Value isFirst = fails & noted.equals(0);
    math.createStore(rewriter, loc, noted.lift(position + 1), number, at(0),
                     isFirst);
    for (auto [place, value] : llvm::enumerate(shown))
      math.createStore(rewriter, loc, value, values,
                       at(static_cast<int64_t>(place)), isFirst);
  });
  rewriter.replaceOp(op, result);
}

void FailureNotes::createReport() {
  Formula noted(rewriter, number.getLoc(),
                math.createLoad(rewriter, number.getLoc(), number, at(0)));
  for (auto [position, source] : llvm::enumerate(sources)) {
    auto [loc, kind] = source;
    auto branch = scf::IfOp::create(rewriter, loc, noted.equals(position + 1),
                                    /*withElseRegion=*/false);
    OpBuilder inside = branch.getThenBodyBuilder();
    SmallVector<Value> shown;
    for (int64_t place : llvm::seq(kind == CheckKind::Index ? kMaxValues : 1))
      shown.push_back(math.createLoad(inside, loc, values, at(place)));
    FailOp::create(inside, loc, getMessage(kind), shown);
  }
}

/// Lowers the checks of the threads that run `block`.
static void lowerToNotes(RewriterBase &rewriter, Block &block) {
  ProducerOp producer;
  SmallVector<CheckOp> checks;
  for (Operation &op : block) {
    if (auto found = dyn_cast<ProducerOp>(op)) {
      producer = found;
      lowerToNotes(rewriter, *producer.getBody());
    }
    op.walk([&](CheckOp check) { checks.push_back(check); });
  }
  if (checks.empty())
    return;

  // Nothing before a producer may have an effect, so those checks are noted
  // after it.
  rewriter.setInsertionPoint(
      &block, producer ? std::next(producer->getIterator()) : block.begin());
  FailureNotes notes(rewriter, block.getParentOp()->getLoc(), checks);
  bool hasNewNotes = false;
  for (CheckOp check : checks) {
    if (producer && check->getBlock() == &block &&
        check->isBeforeInBlock(producer)) {
      notes.lower(check);
      hasNewNotes = true;
    }
  }
  block.walk([&](Operation *op) {
    rewriter.setInsertionPoint(op);
    if (auto check = dyn_cast<CheckOp>(op)) {
      notes.lower(check);
      hasNewNotes = true;
    } else if (isa<BarrierOp, ShuffleOp, WmmaOp, ArriveOp>(op) &&
               !(producer && producer->isAncestor(op)) &&
               notes.countSources() > 1 && std::exchange(hasNewNotes, false)) {
      // What this thread passes on could fail another check in another thread,
      // whose message would mislead.
      notes.createReport();
    }
  });
  rewriter.setInsertionPointToEnd(&block);
  notes.createReport();
}

void uop::lowerChecks(KernelOp kernel, const Target &target) {
  SmallVector<CheckOp> checks;
  bool stops = kernel.getGuarded();
  kernel.walk([&](CheckOp op) { checks.push_back(op); });
  kernel.walk([&](AssertOp) { stops = true; });
  IRRewriter rewriter(kernel.getContext());
  if (!stops && !checks.empty() && target.hasWorkgroups())
    return lowerToNotes(rewriter, *kernel.getBody());
  for (CheckOp op : checks) {
    rewriter.setInsertionPoint(op);
    (stops ? lowerToAsserts : lowerToBranch)(rewriter, op);
  }
}
