//===- Epilogues.cpp - Where a product's epilogue should end --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Fusion works backwards, and would give a product's cheap elementwise
// successors to whatever reads them. The product would then store its wide
// sums, and a later product would compute its operand on each load. So the
// place to store is chosen first, going forwards.
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::uop;

namespace {
/// A product, and the stages that can be computed from it element by element.
struct Family {
  /// The best stage to store so far.
  StageOp end;
  /// The loads of members that lie outside the members seen so far.
  int64_t openLoads = 0;
  /// A view of `end`, which all that follows passes through.
  StageOp view = nullptr;
};
} // namespace

/// Whether `atom` is sizes, times at most one dimension.
static bool isLinearAtom(AffineExpr atom) {
  if (atom.getKind() != AffineExprKind::Mul)
    return isa<AffineDimExpr>(atom) || atom.isSymbolicOrConstant();
  auto product = cast<AffineBinaryOpExpr>(atom);
  return isLinearAtom(product.getLHS()) && isLinearAtom(product.getRHS());
}

bool uop::isLinear(AffineExpr index) {
  return llvm::all_of(LinearSum::of(index).terms, [](LinearSum::Term term) {
    return isLinearAtom(term.atom);
  });
}

static bool isElementwise(StageOp stage) {
  return stage.getNumResults() == 1 &&
         llvm::all_of(*stage.getBody(),
                      [](Operation &op) { return op.getNumRegions() == 0; });
}

static bool isView(StageOp stage) {
  return isa<LoadOp>(stage.getBody()->front()) &&
         llvm::hasSingleElement(stage.getBody()->without_terminator());
}

/// Whether each point of `stage` takes an element of its own by `load`.
static bool takesEachElement(StageOp stage, LoadOp load) {
  IndexMath math(stage.getContext());
  return !load.getGate() &&
         multiplySizes(stage.getAxisSizes(), stage.getContext()) ==
             multiplySizes(getSizes(load.getBuffer()), stage.getContext()) &&
         llvm::all_of(math.getValues(math.getOffset(load)), getAxisOf);
}

static int64_t getElementBytes(StageOp stage) {
  return getByteWidth(getElementTypeOrSelf(stage.getResult(0)));
}

void uop::markEpilogues(func::FuncOp function) {
  SmallVector<Family> families;
  DenseMap<Operation *, size_t> familyOf;
  for (StageOp stage : getHostOps<StageOp>(function)) {
    auto countUses = [&] { return llvm::range_size(stage->getUses()); };
    if (isContraction(stage) && stage.getNumResults() == 1) {
      familyOf[stage] = families.size();
      families.push_back({stage, static_cast<int64_t>(countUses())});
      continue;
    }
    if (!isElementwise(stage))
      continue;

    // A kernel holds one product, so a stage that reads two goes with the
    // later.
    std::optional<size_t> number;
    SmallVector<LoadOp> loads;
    for (LoadOp load : stage.getBody()->getOps<LoadOp>()) {
      auto found = familyOf.find(load.getBuffer().getDefiningOp());
      if (found == familyOf.end() || found->second < number ||
          found->first->getBlock() != stage->getBlock())
        continue;
      if (std::exchange(number, found->second) != found->second)
        loads.clear();
      loads.push_back(load);
    }
    if (!number || !llvm::all_of(loads, [&](LoadOp load) {
          return takesEachElement(stage, load);
        }))
      continue;

    Family &family = families[*number];
    IndexMath math(stage.getContext());
    if (!llvm::all_of(loads, [&](LoadOp load) {
          return llvm::all_of(math.getCoordinates(load), isLinear);
        })) {
      // Rows that are made of several are best stored whole.
      if (family.view == loads[0].getBuffer().getDefiningOp() &&
          !isLinear(math.getCoordinates(loads[0]).back()))
        family.end = family.view;
      continue;
    }
    familyOf[stage] = *number;
    family.openLoads -= std::ssize(loads);
    if (family.openLoads == 0 &&
        getElementBytes(stage) <= getElementBytes(family.end)) {
      family.view = isView(stage) ? stage : nullptr;
      if (!family.view)
        family.end = stage;
    }
    family.openLoads += static_cast<int64_t>(countUses());
  }
  for (Family &family : families)
    if (!isContraction(family.end))
      family.end->setAttr(kEpilogueAttrName,
                          UnitAttr::get(function.getContext()));
}
