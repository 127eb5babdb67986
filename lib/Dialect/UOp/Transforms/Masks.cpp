//===- Masks.cpp - Skips the masks of tiles that have no edge -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A mask on a tile in registers takes two instructions for each element, though
// most tiles lie wholly inside it. Those run a copy of the loops without it.
//
//===----------------------------------------------------------------------===//

#include "Expander.h"

using namespace mlir;
using namespace mlir::uop;

static bool isThreadLoop(Operation *op) {
  auto axis = op->getAttrOfType<AxisAttr>(UOpDialect::kAxisAttrName);
  return isa<scf::ForOp>(op) && axis && axis.getKind() == AxisKind::Thread;
}

/// Returns how many elements `nest` goes through, or 0 unless it does nothing
/// but fill registers from registers and shared memory.
static int64_t countElements(scf::ForOp nest) {
  int64_t most = 0;
  WalkResult result = nest.walk([&](Operation *op) {
    auto access = dyn_cast<AccessOpInterface>(op);
    if (!isa<LoadOp, StoreOp>(op))
      return WalkResult(success(isThreadLoop(op) ||
                                (op->getNumRegions() == 0 && isPure(op))));
    auto type = cast<MemRefType>(access.getAccessed().getType());
    if (isa<LoadOp>(op))
      return WalkResult(success(getSpace(type) != Space::Global));
    if (getSpace(type) != Space::Register)
      return WalkResult::interrupt();
    most = std::max(most, type.getNumElements());
    return WalkResult::advance();
  });
  return result.wasInterrupted() ? 0 : most;
}

/// Returns the least that `condition` is inside `nest`, for any thread.
static AffineExpr getLeast(IndexMath &math, AffineExpr condition,
                           scf::ForOp nest) {
  auto varies = [&](Value value) {
    auto special = value.getDefiningOp<SpecialOp>();
    return !nest.isDefinedOutsideOfLoop(value) ||
           (special && special.getKind() == SpecialKind::Local);
  };
  LinearSum sum = LinearSum::of(condition), fixed, varying;
  for (auto [atom, factor] : sum.terms)
    (llvm::any_of(math.getValues(atom), varies) ? varying : fixed)
        .add(atom, factor);
  int64_t least = math.getBounds(varying.toExpr(nest.getContext())).lo;
  if (fixed.terms.empty() || least < -kMaxSize)
    return {};
  return fixed.toExpr(nest.getContext()) + sum.constant + least;
}

static void skipMasksOf(RewriterBase &rewriter, scf::ForOp nest) {
  IndexMath math(nest.getContext());
  SmallVector<AffineExpr> inside;
  SmallVector<Operation *> masks;
  nest.walk([&](Operation *op) {
    auto least =
        llvm::map_to_vector(getConditions(math, op), [&](AffineExpr condition) {
          return getLeast(math, condition, nest);
        });
    if (least.empty() || llvm::any_of(least, [&](AffineExpr bound) {
          return !bound || math.getBounds(bound).hi < 0;
        }))
      return;
    inside.append(least);
    masks.push_back(op);
  });
  Location loc = nest.getLoc();
  rewriter.setInsertionPoint(nest);
  Value isInside = math.createGate(rewriter, loc, inside);
  if (!isInside)
    return;
  auto branch =
      scf::IfOp::create(rewriter, loc, isInside, /*withElseRegion=*/true);
  rewriter.setInsertionPointToStart(branch.thenBlock());
  IRMapping mapping;
  rewriter.clone(*nest, mapping);
  for (Operation *mask : masks) {
    Operation *copy = mapping.lookup(mask);
    rewriter.setInsertionPoint(copy);
    rewriter.replaceOpWithNewOp<arith::ConstantOp>(
        copy, rewriter.getOneAttr(copy->getResult(0).getType()));
  }
  rewriter.moveOpBefore(nest, branch.elseYield());
}

void uop::skipMasks(KernelOp kernel) {
  constexpr int64_t kLeastElements = 16;
  SmallVector<scf::ForOp> nests;
  kernel.walk([&](scf::ForOp loop) {
    if (!isThreadLoop(loop->getParentOp()) && loop.getNumResults() == 0 &&
        countElements(loop) >= kLeastElements)
      nests.push_back(loop);
  });
  IRRewriter rewriter(kernel.getContext());
  for (scf::ForOp nest : nests)
    skipMasksOf(rewriter, nest);
}
