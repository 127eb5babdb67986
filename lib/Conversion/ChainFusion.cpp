//===- ChainFusion.cpp - Fusing across dependent reductions ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A product whose left operand is a softmax of another product can run in one
// pass that stores neither. That does not show in any one stage, so all the
// stages between the two are first joined on trial. The same goes for a
// log-sum-exp of a product.
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

#include "mlir/IR/Matchers.h"
#include "uop/Dialect/UOp/Utils/ReduceChain.h"

using namespace mlir;
using namespace mlir::uop;
using vector::CombiningKind;

/// The most stages that are looked at, and the most ops that they may become.
static constexpr size_t kMaxStages = 96, kMaxOps = 2048;
/// An operand of the first product stays in a tile, with all its depth.
static constexpr int64_t kMaxDepth = 256;

static ReduceOp getReduce(StageOp stage) {
  auto reduces = stage.getBody()->getOps<ReduceOp>();
  return reduces.empty() ? ReduceOp() : *reduces.begin();
}

static SmallVector<StageOp> getProducers(Operation *op) {
  SmallVector<StageOp> producers;
  op->walk([&](LoadOp load) {
    if (auto stage = load.getBuffer().getDefiningOp<StageOp>();
        stage && stage->getBlock() == op->getBlock())
      producers.push_back(stage);
  });
  return producers;
}

/// Returns the stages that `roots` need, in their order, up to any that reduce
/// over something other than `size`.
static SmallVector<StageOp> findUpstream(ArrayRef<StageOp> roots,
                                         ArrayRef<AffineExpr> size) {
  SetVector<StageOp> found(roots.begin(), roots.end());
  for (size_t index = 0; index != found.size() && index != kMaxStages;
       ++index) {
    StageOp stage = found[index];
    ReduceOp reduce = getReduce(stage);
    if (!reduce || (!isContraction(stage) && reduce.getAxisSizes() == size))
      found.insert_range(getProducers(stage));
  }
  SmallVector<StageOp> stages = found.takeVector();
  llvm::sort(stages, [](StageOp lhs, StageOp rhs) {
    return lhs->isBeforeInBlock(rhs);
  });
  return stages;
}

/// Returns the stages from a first product to `last`, by way of a maximum over
/// `size`, and the constants beside them; none if there is no such path.
static SmallVector<StageOp> findGroup(StageOp last, ArrayRef<AffineExpr> size) {
  SmallVector<StageOp> upstream = findUpstream(getProducers(last), size);
  auto maxima = llvm::filter_to_vector(upstream, [&](StageOp stage) {
    ReduceOp reduce = getReduce(stage);
    return reduce && reduce.getAxisSizes() == size &&
           llvm::any_of(reduce.getKindList(), [](CombiningKind kind) {
             return kind == CombiningKind::MAXIMUMF ||
                    kind == CombiningKind::MAXNUMF;
           });
  });
  SmallVector<StageOp> scores = findUpstream(maxima, size);
  auto products = llvm::filter_to_vector(scores, isContraction);
  if (products.size() != 1 ||
      countPoints(getReduce(products[0]).getAxisList()) > kMaxDepth)
    return {};

  SetVector<StageOp> group;
  DenseSet<Operation *> constants;
  for (StageOp stage : upstream) {
    SmallVector<StageOp> producers = getProducers(stage);
    bool readsConstants = !stage
                               .walk([&](LoadOp load) {
                                 return WalkResult(success(constants.contains(
                                     load.getBuffer().getDefiningOp())));
                               })
                               .wasInterrupted();
    ReduceOp reduce = getReduce(stage);
    if (stage->hasAttr(kPinnedAttrName) ||
        (reduce && stage != products[0] &&
         (isContraction(stage) || reduce.getAxisSizes() != size)))
      continue;
    if (readsConstants && !reduce)
      constants.insert(stage);
    if (constants.contains(stage) || llvm::is_contained(scores, stage) ||
        llvm::any_of(producers, [&](StageOp producer) {
          return group.contains(producer) && !constants.contains(producer);
        }))
      group.insert(stage);
  }
  return group.takeVector();
}

/// Whether a stage of `group` that needs its product has a reader besides them
/// and `last`, so that it would be computed twice.
static bool isReadElsewhere(ArrayRef<StageOp> group, StageOp last) {
  DenseSet<Operation *> scores;
  for (StageOp stage : group) {
    if (!isContraction(stage) &&
        llvm::none_of(getProducers(stage), [&](StageOp producer) {
          return scores.contains(producer);
        }))
      continue;
    scores.insert(stage);
    for (Operation *user : stage->getUsers())
      if (auto reader = user->getParentOfType<StageOp>();
          reader != last && !llvm::is_contained(group, reader))
        return true;
  }
  return false;
}

/// Returns the stage at which a chain through `sum` ends, and the others in it.
/// A plain sum is worth it only if the scores then need not be stored, so it
/// takes in the stages after it that still read the maximum.
static std::pair<StageOp, SmallVector<StageOp>> findChain(StageOp sum) {
  constexpr unsigned kMaxEpilogue = 8;
  ReduceOp reduce = getReduce(sum);
  if (!reduce ||
      !llvm::equal(reduce.getKindList(), ArrayRef(CombiningKind::ADD)))
    return {};
  StageOp last = sum;
  for (unsigned step = 0; step != kMaxEpilogue; ++step) {
    SmallVector<StageOp> group = findGroup(last, reduce.getAxisSizes());
    if (group.empty() || isContraction(sum) || !isReadElsewhere(group, last))
      return {last, group};
    if (!last->hasOneUse())
      break;
    last = last->user_begin()->getParentOfType<StageOp>();
    if (!last || getReduce(last) || last->getBlock() != sum->getBlock() ||
        estimatePoints(last) != estimatePoints(sum))
      break;
  }
  return {};
}

/// "All are -inf" is "the maximum is -inf", which is wanted anyway.
static LogicalResult testMaximumInstead(ReduceOp op,
                                        PatternRewriter &rewriter) {
  auto compare = op.getYielded().empty()
                     ? arith::CmpFOp()
                     : op.getYielded()[0].getDefiningOp<arith::CmpFOp>();
  if (!llvm::equal(op.getKindList(), ArrayRef(CombiningKind::AND)) ||
      !compare || !matchPattern(op.getInitial()[0], m_One()) ||
      compare.getPredicate() != arith::CmpFPredicate::OEQ ||
      !matchPattern(compare.getRhs(), m_NegInfFloat()))
    return failure();
  Value term = compare.getLhs();
  if (auto widened = term.getDefiningOp<arith::ExtFOp>())
    term = widened.getIn();
  if (!APFloat::semanticsHasInf(
          cast<FloatType>(term.getType()).getFloatSemantics()))
    return failure();
  Value lowest = createIdentity(rewriter, op.getLoc(), CombiningKind::MAXIMUMF,
                                term.getType());
  auto maximum = ReduceOp::create(rewriter, op.getLoc(), op.getAxisList(),
                                  lowest, CombiningKind::MAXIMUMF);
  maximum.getRegion().takeBody(op.getRegion());
  maximum.getBody()->getTerminator()->setOperand(0, term);
  rewriter.replaceOpWithNewOp<arith::CmpFOp>(op, arith::CmpFPredicate::OEQ,
                                             maximum.getResult(0), lowest);
  return success();
}

/// Inlines `group` into `joined`. Fails if that makes it too large.
static LogicalResult inlineGroup(RewriterBase &rewriter, StageOp joined,
                                 ArrayRef<StageOp> group) {
  for (StageOp stage : llvm::reverse(group)) {
    SmallVector<LoadOp> loads;
    size_t numOps = 0;
    joined.walk([&](Operation *op) {
      ++numOps;
      if (auto load = dyn_cast<LoadOp>(op);
          load && load.getBuffer().getDefiningOp() == stage)
        loads.push_back(load);
    });
    for (LoadOp load : loads) {
      if (numOps > kMaxOps || (load.getGate() && getReduce(stage)))
        return failure();
      rewriter.setInsertionPoint(load);
      replaceByElement(rewriter, load, cloneStageFor(rewriter, load));
    }
    joined.walk([&](LoadOp load) {
      IndexMath math(load.getContext());
      math.setCoordinates(load, math.getCoordinates(load));
    });
    hoistAndMerge(joined);
  }
  return success();
}

static llvm::Error checkOnePass(StageOp joined) {
  auto reduces = llvm::to_vector(joined.getBody()->getOps<ReduceOp>());
  if (reduces.empty())
    return llvm::createStringError("nothing is left of its sum");
  llvm::Expected<ReduceChain> chain = ReduceChain::match(reduces.back());
  if (!chain)
    return chain.takeError();
  if (chain->getMembers().back().decays.empty())
    return llvm::createStringError("its terms do not decay with the maximum");
  return llvm::Error::success();
}

/// Makes `joined` do the work of `group` too, or says why that is no use.
static llvm::Error join(RewriterBase &rewriter, StageOp joined,
                        ArrayRef<StageOp> group) {
  if (failed(inlineGroup(rewriter, joined, group)))
    return llvm::createStringError(
        "the ops between are too many, or pad a reduction");
  RewritePatternSet patterns(joined.getContext());
  populateRecoverIndexPatterns(patterns);
  patterns.add(testMaximumInstead);
  simplifyInside(joined, std::move(patterns));
  hoistAndMerge(joined);
  return checkOnePass(joined);
}

void uop::fuseChains(func::FuncOp function) {
  IRRewriter rewriter(function.getContext());
  DenseSet<Operation *> replaced;
  for (StageOp sum : getHostOps<StageOp>(function)) {
    if (replaced.contains(sum))
      continue;
    auto [last, group] = findChain(sum);
    if (group.empty())
      continue;
    rewriter.setInsertionPoint(last);
    auto joined = cast<StageOp>(rewriter.clone(*last));
    if (llvm::Error error = join(rewriter, joined, group)) {
      remarkMissed(last.getLoc(), kFusionRemarks,
                   "the sum does not join the product before it: " +
                       llvm::toString(std::move(error)));
      rewriter.eraseOp(joined);
      continue;
    }
    joined->setAttr(kChainAttrName, rewriter.getUnitAttr());
    replaced.insert(last);
    rewriter.replaceOp(last, joined);
  }
}
