//===- Hazards.cpp - Keeps stages from being evaluated after a write ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A stage is evaluated where it is used, and by then a buffer that it reads may
// have changed. Such a stage is pinned, so that it runs where it stands.
//
//===----------------------------------------------------------------------===//

#include "Lifetimes.h"
#include "Stages.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::uop;

static void pin(Operation *stage) {
  stage->setAttr(kPinnedAttrName, UnitAttr::get(stage->getContext()));
}

/// Returns the stage or range of the host function that holds `op`, or `op`.
static Operation *getHostOp(Operation *op) {
  Operation *outermost = op;
  while ((op = op->getParentOfType<AxisOpInterface>()))
    outermost = op;
  return outermost;
}

namespace {
/// Finds whether each point of a range reads a buffer only where it writes it.
class OverlapFinder {
public:
  OverlapFinder(StoreOp store, const SetVector<Operation *> &readers)
      : math(store.getContext()), buffer(store.getBuffer()),
        written(math.getCoordinates(store)), readers(readers) {}

  /// `values` are those of the `axes` around `load`.
  bool staysInPlace(LoadOp load, ValueRange axes = {},
                    ArrayRef<AffineExpr> values = {}) {
    auto stage = load.getBuffer().getDefiningOp<StageOp>();
    if (load.getBuffer() != buffer &&
        (!readers.contains(stage) || stage->hasAttr(kPinnedAttrName)))
      return true;
    SmallVector<AffineExpr> at = math.getCoordinates(load);
    for (AffineExpr &coordinate : at)
      for (auto [axis, value] : llvm::zip_equal(axes, values))
        coordinate = math.substitute(coordinate, axis, value);
    if (!stage)
      return at == written;
    if (auto [found, isNew] = visits.try_emplace(stage, at); !isNew)
      return found->second == at;
    return !stage
                .walk([&](LoadOp inner) {
                  return WalkResult(
                      success(staysInPlace(inner, stage.getAxisValues(), at)));
                })
                .wasInterrupted();
  }

private:
  IndexMath math;
  Value buffer;
  SmallVector<AffineExpr> written;
  const SetVector<Operation *> &readers;
  DenseMap<Operation *, SmallVector<AffineExpr>> visits;
};
} // namespace

/// `user` may change `buffer`, or hands it to ops that may.
static void pinReaders(Value buffer, Operation *user) {
  Operation *writer = getHostOp(user);
  auto store = dyn_cast<StoreOp>(user);
  SetVector<Operation *> readers;
  auto addReaders = [&](auto users) {
    for (Operation *reader : llvm::map_range(users, getHostOp))
      if (isa<StageOp>(reader) && !mayFollow(reader, writer) &&
          !reader->hasAttr(kPinnedAttrName))
        readers.insert(reader);
  };
  addReaders(buffer.getUsers());
  for (size_t done = 0; done != readers.size();) {
    Operation *stage = readers[done++];
    if (llvm::any_of(stage->getUsers(), [&](Operation *load) {
          return mayFollow(load, writer) &&
                 !(store && writer->isAncestor(load));
        }))
      pin(stage);
    else
      addReaders(stage->getUsers());
  }
  if (store && !readers.empty())
    writer->walk([&](LoadOp load) {
      auto stage = load.getBuffer().getDefiningOp<StageOp>();
      if (stage && !OverlapFinder(store, readers).staysInPlace(load))
        pin(stage);
    });
}

/// Whether `stage` only rearranges another.
static bool isViewOfStage(StageOp stage) {
  auto load = stage.getYielded().front().getDefiningOp<LoadOp>();
  return load && !load.getGate() && load.getBuffer().getDefiningOp<StageOp>() &&
         stage.getNumResults() == 1 && !stage->hasAttr(kPinnedAttrName) &&
         llvm::hasSingleElement(stage.getBody()->without_terminator());
}

/// Fusion knows no loops but those of reduces, and would reorder others.
static void pinAroundLoops(Operation *op) {
  bool hasLoops = isa<RangeOp>(op) && op->removeAttr(kPinnedAttrName);
  op->walk([&](Operation *nested) {
    hasLoops |= nested != op && isa<RangeOp, scf::ForOp, scf::WhileOp>(nested);
  });
  if (!hasLoops)
    return;
  if (isa<StageOp>(op))
    pin(op);
  IRRewriter rewriter(op->getContext());
  op->walk([&](LoadOp load) {
    auto stage = load.getBuffer().getDefiningOp<StageOp>();
    // A view of a pinned stage needs no buffer of its own.
    while (stage && isViewOfStage(stage)) {
      rewriter.setInsertionPoint(load);
      Value element = cloneStageFor(rewriter, load).front();
      replaceByElement(rewriter, load, element);
      load = element.getDefiningOp<LoadOp>();
      stage = load.getBuffer().getDefiningOp<StageOp>();
    }
    if (stage)
      pin(stage);
  });
}

void uop::pinHazards(func::FuncOp function) {
  for (Operation *op : getHostOps<AxisOpInterface>(function))
    pinAroundLoops(op);
  function.walk<WalkOrder::PreOrder>([](Operation *op) {
    auto copy = dyn_cast<memref::CopyOp>(op);
    if (isa<LoadOp, memref::LoadOp>(op))
      return;
    for (Value operand : op->getOperands())
      if (isa<MemRefType>(operand.getType()) &&
          (!copy || operand == copy.getTarget()))
        pinReaders(operand, op);
  });
}
