//===- Searches.cpp - Argmax and its kin as reorderable reduces -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A reduce that keeps the terms at the best key so far must see them in order,
// so one thread runs all of it. Where that would leave the device idle, it
// becomes a plain maximum of integers that hold the key above the position.
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

using namespace mlir;
using namespace mlir::uop;

using arith::CmpFPredicate;
using arith::CmpIPredicate;
using vector::CombiningKind;

/// Shorter searches are quick enough in order, and so are more of them at once.
static constexpr int64_t kMinLength = 512, kMaxSearches = 4096;

namespace {
/// A combiner that compares one term, the key, with one accumulator.
struct Search {
  static std::optional<Search> match(ReduceOp reduce);

  Operation *compare = nullptr;
  unsigned key = 0, best = 0;
  bool seeksLeast = false, takesLast = false;
  /// Whether the best key turns to NaN with the first NaN, ending the search.
  bool stopsAtNaN = false;
  /// For each accumulator, the term that it takes from the winner.
  SmallVector<unsigned> terms;
};
} // namespace

/// Reads `lhs > rhs` and its kin as whether they seek the least, and whether
/// they hold for equals.
static std::optional<std::pair<bool, bool>> readComparison(Operation *op) {
  if (auto compare = dyn_cast_if_present<arith::CmpFOp>(op)) {
    using enum CmpFPredicate;
    CmpFPredicate predicate = compare.getPredicate();
    if (llvm::is_contained({OGT, OGE, OLT, OLE}, predicate))
      return {{predicate == OLT || predicate == OLE,
               predicate == OGE || predicate == OLE}};
  } else if (auto compare = dyn_cast_if_present<arith::CmpIOp>(op)) {
    using enum CmpIPredicate;
    CmpIPredicate predicate = compare.getPredicate();
    if (llvm::is_contained({sgt, sge, slt, sle}, predicate))
      return {{predicate == slt || predicate == sle,
               predicate == sge || predicate == sle}};
  }
  return std::nullopt;
}

std::optional<Search> Search::match(ReduceOp reduce) {
  Block &combiner = reduce.getCombiner().front();
  unsigned count = reduce.getNumResults();
  auto accumulators = combiner.getArguments().take_front(count);
  auto terms = combiner.getArguments().drop_front(count);
  auto find = [](ArrayRef<BlockArgument> values, Value value) -> unsigned {
    return llvm::find(values, value) - values.begin();
  };

  Search search;
  for (auto select : combiner.getOps<arith::SelectOp>())
    search.compare = select.getCondition().getDefiningOp();
  auto comparison = readComparison(search.compare);
  if (!comparison)
    return std::nullopt;
  std::tie(search.seeksLeast, search.takesLast) = *comparison;
  Value key = search.compare->getOperand(0),
        best = search.compare->getOperand(1);
  if (llvm::is_contained(accumulators, key)) {
    std::swap(key, best);
    search.seeksLeast = !search.seeksLeast;
  }
  search.key = find(terms, key);
  search.best = find(accumulators, best);
  if (search.key == terms.size() || search.best == count ||
      getByteWidth(key.getType()) > 4)
    return std::nullopt;

  for (auto [accumulator, next] :
       llvm::zip(accumulators, combiner.back().getOperands())) {
    Operation *op = next.getDefiningOp();
    auto select = dyn_cast_if_present<arith::SelectOp>(op);
    if (select && select.getCondition().getDefiningOp() == search.compare &&
        select.getFalseValue() == accumulator &&
        llvm::is_contained(terms, select.getTrueValue()) &&
        (accumulator != best || select.getTrueValue() == key)) {
      search.terms.push_back(find(terms, select.getTrueValue()));
      continue;
    }
    bool isExtremum =
        search.seeksLeast
            ? isa_and_present<arith::MinimumFOp, arith::MinSIOp>(op)
            : isa_and_present<arith::MaximumFOp, arith::MaxSIOp>(op);
    if (accumulator != best || !isExtremum ||
        !llvm::is_contained(op->getOperands(), key) ||
        !llvm::is_contained(op->getOperands(), best))
      return std::nullopt;
    search.stopsAtNaN = isa<FloatType>(key.getType());
    search.terms.push_back(search.key);
  }
  return search;
}

namespace {
class SearchRewriter {
public:
  SearchRewriter(PatternRewriter &rewriter, ReduceOp reduce,
                 const Search &search)
      : rewriter(rewriter), builder(reduce.getLoc(), rewriter), reduce(reduce),
        stage(cast<StageOp>(reduce->getParentOp())), search(search),
        length(multiplySizes(reduce.getAxisSizes(), reduce.getContext())) {}
  void run();

private:
  /// Makes a term of a key and its position, an i64.
  using MakeTerm = function_ref<Value(StageOp, Value, Value)>;

  Value createInteger(int64_t value, unsigned width = 64) {
    return arith::ConstantIntOp::create(builder, value, width);
  }
  Value read(Value tile, StageOp in) {
    return LoadOp::create(builder, tile, stage.getLayout(), in.getAxisValues());
  }
  Value createIsNaN(Value key) {
    return arith::CmpFOp::create(builder, CmpFPredicate::UNO, key, key);
  }
  Value createPass(CombiningKind kind, Type type, MakeTerm makeTerm);
  Value createRank(Value key);

  PatternRewriter &rewriter;
  ImplicitLocOpBuilder builder;
  ReduceOp reduce;
  StageOp stage;
  const Search &search;
  AffineExpr length;
};
} // namespace

/// Builds a stage before the search's own that reduces over the same keys.
Value SearchRewriter::createPass(CombiningKind kind, Type type,
                                 MakeTerm makeTerm) {
  builder.setInsertionPoint(stage);
  auto pass =
      StageOp::create(builder, stage.getAxisList(), Space::Global, type);
  builder.setInsertionPointToStart(pass.getBody());
  auto inner = ReduceOp::create(
      builder, reduce.getAxisList(),
      createIdentity(builder, builder.getLoc(), kind, type), kind);
  YieldOp::create(builder, inner.getResults());

  builder.setInsertionPointToStart(inner.getBody());
  IRMapping mapping;
  mapping.map(stage.getAxisValues(), pass.getAxisValues());
  mapping.map(reduce.getAxisValues(), inner.getAxisValues());
  Value key =
      cloneSlice(builder, reduce.getYielded()[search.key], stage, mapping)[0];
  IndexMath math(builder.getContext());
  AffineExpr offset = math.getOffset(
      math.get(builder.getMultiDimIdentityMap(inner.getNumAxes()),
               inner.getAxisValues()),
      inner.getAxisSizes());
  Value position = arith::IndexCastOp::create(
      builder, builder.getI64Type(),
      math.createIndex(builder, builder.getLoc(), offset));
  YieldOp::create(builder, makeTerm(pass, key, position));
  return pass.getResult(0);
}

/// Returns an i32 that is the greater, the better `key` is.
Value SearchRewriter::createRank(Value key) {
  Type integer = builder.getI32Type(), single = builder.getF32Type();
  if (isa<FloatType>(key.getType())) {
    // As sign and magnitude, the two zeros rank alike.
    key = builder.createOrFold<arith::BitcastOp>(
        integer, key.getType() == single
                     ? key
                     : arith::ExtFOp::create(builder, single, key));
    Value zero = createInteger(0, 32);
    Value magnitude =
        arith::AndIOp::create(builder, key, createInteger(INT32_MAX, 32));
    Value isNegative =
        arith::CmpIOp::create(builder, CmpIPredicate::slt, key, zero);
    key = arith::SelectOp::create(
        builder, isNegative, arith::SubIOp::create(builder, zero, magnitude),
        magnitude);
  } else if (key.getType() != integer) {
    key = arith::ExtSIOp::create(builder, integer, key);
  }
  return search.seeksLeast
             ? arith::XOrIOp::create(builder, key, createInteger(-1, 32))
             : key;
}

void SearchRewriter::run() {
  Type wide = builder.getI64Type(), keyType = reduce.getType(search.best);
  // The low word of a score is the position, inverted if the first should win.
  int64_t flip = search.takesLast ? 0 : INT32_MAX;
  Value stops, extrema;
  CombiningKind extremum =
      search.seeksLeast ? CombiningKind::MINIMUMF : CombiningKind::MAXIMUMF;
  if (search.stopsAtNaN) {
    stops = createPass(
        CombiningKind::MINSI, wide, [&](StageOp, Value key, Value position) {
          Value isNaN = createIsNaN(key);
          return arith::SelectOp::create(builder, isNaN, position,
                                         createInteger(INT32_MAX));
        });
    extrema = createPass(extremum, keyType,
                         [](StageOp, Value key, Value) { return key; });
  }
  Value scores = createPass(
      CombiningKind::MAXSI, wide,
      [&](StageOp pass, Value key, Value position) -> Value {
        Value rank = arith::ExtSIOp::create(builder, wide, createRank(key));
        Value high = arith::ShLIOp::create(builder, rank, createInteger(32));
        Value score = arith::OrIOp::create(
            builder, high,
            arith::XOrIOp::create(builder, position, createInteger(flip)));
        if (!isa<FloatType>(keyType))
          return score;
        Value isOut = stops ? arith::CmpIOp::create(builder, CmpIPredicate::sge,
                                                    position, read(stops, pass))
                            : createIsNaN(key);
        return arith::SelectOp::create(builder, isOut, createInteger(INT64_MIN),
                                       score);
      });

  // The winner's terms are computed again, and given to the combiner's test.
  builder.setInsertionPoint(reduce);
  Value score = read(scores, stage);
  Value low = arith::AndIOp::create(builder, score, createInteger(INT32_MAX));
  Value position = arith::IndexCastOp::create(
      builder, builder.getIndexType(),
      arith::XOrIOp::create(builder, low, createInteger(flip)));
  IndexMath math(builder.getContext());
  IRMapping mapping;
  for (auto [axis, digit] :
       llvm::zip(reduce.getAxisValues(),
                 getDigits(math.get(position) % length, reduce.getAxisSizes())))
    mapping.map(axis, math.createIndex(builder, builder.getLoc(), digit));
  // A search of nothing has no winner to read.
  Value isAny = math.createGate(builder, builder.getLoc(), length - 1);
  for (Operation *op : getSlice(reduce.getYielded(), reduce))
    if (Operation *copy = builder.clone(*op, mapping); isAny)
      applyGate(rewriter, copy, isAny);
  auto terms = llvm::map_to_vector(reduce.getYielded(), [&](Value term) {
    return mapping.lookupOrDefault(term);
  });
  Block &combiner = reduce.getCombiner().front();
  mapping.map(combiner.getArguments(),
              llvm::to_vector(llvm::concat<Value>(reduce.getInitial(), terms)));
  Value wins = builder.clone(*search.compare, mapping)->getResult(0);
  if (isa<FloatType>(keyType))
    wins = arith::AndIOp::create(
        builder, wins,
        arith::CmpIOp::create(builder, CmpIPredicate::ne, score,
                              createInteger(INT64_MIN)));

  wins = createConjunction(builder, builder.getLoc(), wins, isAny);
  SmallVector<Value> results;
  for (auto [initial, term] : llvm::zip(reduce.getInitial(), search.terms))
    results.push_back(
        arith::SelectOp::create(builder, wins, terms[term], initial));
  if (extrema)
    results[search.best] = vector::makeArithReduction(
        builder, builder.getLoc(), extremum, reduce.getInitial()[search.best],
        read(extrema, stage));
  rewriter.replaceOp(reduce, results);
}

static LogicalResult parallelizeSearch(ReduceOp reduce,
                                       PatternRewriter &rewriter) {
  if (reduce.isReorderable() || estimatePoints(reduce) < kMinLength ||
      countPoints(reduce.getAxisList()) > INT32_MAX ||
      countPoints(cast<StageOp>(reduce->getParentOp()).getAxisList()) >
          kMaxSearches)
    return failure();
  std::optional<Search> search = Search::match(reduce);
  if (!search)
    return failure();
  SearchRewriter(rewriter, reduce, *search).run();
  return success();
}

void uop::populateSearchPatterns(RewritePatternSet &patterns) {
  patterns.add(parallelizeSearch);
}
