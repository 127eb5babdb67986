//===- Sort.cpp - Sorting as rounds of merges -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Short blocks are sorted by counting, for each element, those that precede it.
// Sorted runs are then merged in pairs. With many threads each place of the
// result finds its element by bisection, so none waits for another.
//
//===----------------------------------------------------------------------===//

#include "Decompose.h"

using namespace mlir;
using namespace mlir::uop;

static constexpr int64_t kBlock = 64;
/// Up to this many first elements, a core is faster if it keeps a list of them.
static constexpr int64_t kMaxListed = 256;

/// Groups smaller than this rule out too little to be worth a shortlist.
static constexpr int64_t kMinGroup = 8;

namespace {
class Sorter {
public:
  Sorter(TensorBuilder &builder, Values sizes, unsigned dim, Order order)
      : b(builder), sizes(std::move(sizes)), dim(dim), order(order) {}

  /// Sorts each `block` elements, and keeps the first `run` of them.
  Values sortBlocks(ValueRange tensors, int64_t block, int64_t run);
  /// Merges runs of length `run` into ones of length `merged`, which is the
  /// same power of two or the next.
  Values mergeByBisection(ValueRange tensors, Value run, Value merged);
  Values mergeInOrder(ValueRange tensors, Value run, Value merged);
  /// Returns the first `count` elements, from one pass along each row.
  Values listFirst(ValueRange tensors, int64_t count);
  /// Returns few elements, among which are the first `count`. Last comes a
  /// tensor of their places.
  Values shortlist(ValueRange tensors, int64_t count, int64_t group);
  /// The order of elements that are followed by their places.
  Value ranksHigher(ValueRange lhs, ValueRange rhs);
  Value getLength(Value tensor) { return b.getSizes(tensor)[dim]; }

private:
  /// Where two neighbouring runs meet and end, and the last place of their row.
  struct Pair {
    Value middle, end, last;
  };

  Pair getPair(Value start, Value run, Value length);
  /// Compares two places in the row of `at`. Of equals, the left comes first.
  Value leftWins(ValueRange tensors, ValueRange at, Value left, Value right);
  /// The same for the cursors of a merge, either of which may be at its end.
  Value takesLeft(ValueRange tensors, ValueRange at, const Pair &pair,
                  Value left, Value right);
  /// Whether `lhs` comes before `rhs`; `ifEqual` if either may.
  Value precedes(ValueRange lhs, ValueRange rhs, Value ifEqual);
  /// Returns the sizes that are left if `kept` of each `group` elements are.
  Values getKeptSizes(Value length, Value group, Value kept);
  Value rankInBlocks(ValueRange tensors, int64_t block);

  TensorBuilder &b;
  Values sizes;
  unsigned dim;
  Order order;
};
} // namespace

Value Sorter::precedes(ValueRange lhs, ValueRange rhs, Value ifEqual) {
  Value forward = order(lhs, rhs), backward = order(rhs, lhs);
  return b.select(b.make<arith::XOrIOp>(forward, backward), forward, ifEqual);
}

Values Sorter::getKeptSizes(Value length, Value group, Value kept) {
  if (isEqualConstantIntOrValue(group, kept))
    return sizes;
  Value whole =
      b.make<arith::MulIOp>(b.make<arith::DivSIOp>(length, group), kept);
  Value rest = b.min(b.make<arith::RemSIOp>(length, group), kept);
  return replaceAt(sizes, dim, b.add(whole, rest));
}

Value Sorter::rankInBlocks(ValueRange tensors, int64_t block) {
  AffineExpr i, j;
  bindDims(b.getContext(), i, j);
  Values padded = llvm::map_to_vector(tensors, [&](Value tensor) {
    return b.pad(tensor, dim, 0, block,
                 b.read(b.empty({}, getElementTypeOrSelf(tensor)), {}));
  });
  return b.reduce(
      b.fill(sizes, b.constant(b.getI32IntegerAttr(0))), b.index(block),
      [&](ValueRange at, Value number, Value count) {
        Value other = b.apply(i.floorDiv(block) * block + j, {at[dim], number});
        Values theirs = b.readAll(padded, replaceAt(at, dim, other));
        Values ours = b.readAll(tensors, at);
        Value isFirst = precedes(theirs, ours, b.less(other, at[dim]));
        isFirst = b.make<arith::AndIOp>(isFirst, b.less(other, sizes[dim]));
        return b.add(count, b.make<arith::ExtUIOp>(count.getType(), isFirst));
      });
}

Values Sorter::sortBlocks(ValueRange tensors, int64_t block, int64_t run) {
  AffineExpr i, j;
  bindDims(b.getContext(), i, j);
  auto locate = [&](ValueRange at, Value number) {
    return replaceAt(at, dim,
                     b.apply(i.floorDiv(run) * block + j, {at[dim], number}));
  };
  Value ranks = b.pad(rankInBlocks(tensors, block), dim, 0, block,
                      b.constant(b.getI32IntegerAttr(-1)));
  Values kept = getKeptSizes(sizes[dim], b.index(block), b.index(run));
  Value zero = b.constant(b.getI32IntegerAttr(0));
  Value sources = b.reduce(
      b.fill(kept, zero), b.index(block),
      [&](ValueRange at, Value number, Value found) {
        Value wanted = b.convert(b.apply(i % run, at[dim]), found.getType());
        Value isIt = b.equal(b.read(ranks, locate(at, number)), wanted);
        return b.max(found,
                     b.select(isIt, b.convert(number, found.getType()), zero));
      });
  return b.generateAll(kept, [&](ValueRange at) {
    Value source = b.convert(b.read(sources, at), b.getIndexType());
    return b.readAll(tensors, locate(at, source));
  });
}

Sorter::Pair Sorter::getPair(Value start, Value run, Value length) {
  Value middle = b.min(b.add(start, run), length);
  return {middle, b.min(b.add(middle, run), length), b.sub(length, b.index(1))};
}

Value Sorter::leftWins(ValueRange tensors, ValueRange at, Value left,
                       Value right) {
  Values lhs = b.readAll(tensors, replaceAt(at, dim, left));
  Values rhs = b.readAll(tensors, replaceAt(at, dim, right));
  return precedes(lhs, rhs, b.constant(b.getBoolAttr(true)));
}

Value Sorter::takesLeft(ValueRange tensors, ValueRange at, const Pair &pair,
                        Value left, Value right) {
  Value safeLeft = b.min(left, pair.last), safeRight = b.min(right, pair.last);
  Value wins = leftWins(tensors, at, safeLeft, safeRight);
  wins = b.make<arith::AndIOp>(wins, b.less(left, pair.middle));
  return b.make<arith::OrIOp>(wins, b.equal(right, pair.end));
}

Values Sorter::mergeByBisection(ValueRange tensors, Value run, Value merged) {
  Value length = getLength(tensors.front()), both = b.add(run, run);
  Value one = b.index(1), mask = b.sub(merged, one);
  Value isCut = b.less(merged, both);
  return b.generateAll(getKeptSizes(length, both, merged), [&](ValueRange at) {
    Value rank = b.make<arith::AndIOp>(at[dim], mask);
    Value start = b.sub(at[dim], rank);
    start = b.select(isCut, b.add(start, start), start);
    Pair pair = getPair(start, run, length);

    // After `rank` steps of a serial merge, its two cursors add up to this.
    Value sum = b.add(b.add(start, pair.middle), rank);
    Value lowest = b.max(start, b.sub(sum, pair.end));
    Value highest = b.min(pair.middle, b.add(start, rank));
    Value left = b.bisect(lowest, highest, [&](Value place) {
      return leftWins(tensors, at, place, b.sub(b.sub(sum, place), one));
    });
    Value right = b.sub(sum, left);
    Value source =
        b.select(takesLeft(tensors, at, pair, left, right), left, right);
    return b.readAll(tensors, replaceAt(at, dim, source));
  });
}

Values Sorter::mergeInOrder(ValueRange tensors, Value run, Value merged) {
  Value length = getLength(tensors.front()), both = b.add(run, run);
  Value zero = b.index(0), one = b.index(1);
  Values kept = getKeptSizes(length, both, merged);
  Values outputs = llvm::map_to_vector(tensors, [&](Value tensor) {
    return b.empty(kept, getElementTypeOrSelf(tensor));
  });
  auto mergePair = [&](ValueRange at, ValueRange before) {
    Value start = b.make<arith::MulIOp>(at[dim], both);
    Pair pair = getPair(start, run, length);
    auto takeNext = [&](ValueRange place, ValueRange state) {
      Value left = state.drop_back().back(), right = state.back();
      Value isLeft = takesLeft(tensors, at, pair, left, right);
      Values next =
          b.readAll(tensors, replaceAt(at, dim, b.select(isLeft, left, right)));
      for (auto [element, output] : llvm::zip(next, state))
        element = b.make<tensor::InsertOp>(element, output,
                                           replaceAt(at, dim, place[0]));
      Value step = b.make<arith::IndexCastUIOp>(b.getIndexType(), isLeft);
      next.push_back(b.add(left, step));
      next.push_back(b.sub(b.add(right, one), step));
      return next;
    };
    Value first = b.make<arith::MulIOp>(at[dim], merged);
    Values state = before;
    state.append({start, pair.middle});
    state = b.loopAll(first, b.min(b.add(first, merged), kept[dim]), state,
                      takeNext);
    state.pop_back_n(2);
    return state;
  };
  Value pairs = b.make<arith::DivSIOp>(b.add(length, b.sub(both, one)), both);
  return b.loopAll(Values(sizes.size(), zero), replaceAt(sizes, dim, pairs),
                   outputs, mergePair);
}

Values Sorter::listFirst(ValueRange tensors, int64_t count) {
  Value zero = b.index(0), one = b.index(1), last = b.index(count - 1);
  Value no = b.constant(b.getBoolAttr(false));
  auto offer = [&](ValueRange at, Value list) {
    auto slot = [&](Value place) { return replaceAt(at, dim, place); };
    auto beats = [&](Value from, Value place) {
      Values ours = b.readAll(tensors, at);
      return precedes(ours, b.readAll(tensors, slot(b.read(from, slot(place)))),
                      no);
    };
    auto insert = [&](ValueRange, Value from) {
      Value end = b.min(at[dim], last);
      Value place = b.bisect(
          zero, end, [&](Value rank) { return b.negate(beats(from, rank)); });
      Value moved = b.loop(
          zero, b.sub(end, place), from, [&](ValueRange step, Value moving) {
            Value to = b.sub(end, step[0]);
            return b.make<tensor::InsertOp>(
                b.read(moving, slot(b.sub(to, one))), moving, slot(to));
          });
      return b.make<tensor::InsertOp>(at[dim], moved, slot(place));
    };
    // Few elements enter. A loop skips its body, where a branch would gate it.
    Value enters = beats(list, last);
    enters = b.make<arith::OrIOp>(enters, b.less(at[dim], b.index(count)));
    return b.loop(zero, b.select(enters, one, zero), list, insert);
  };
  Value list =
      b.loop(Values(sizes.size(), zero), sizes,
             b.fill(replaceAt(sizes, dim, b.index(count)), zero), offer);
  return b.generateAll(replaceAt(sizes, dim, b.min(sizes[dim], b.index(count))),
                       [&](ValueRange at) {
                         return b.readAll(tensors,
                                          replaceAt(at, dim, b.read(list, at)));
                       });
}

Value Sorter::ranksHigher(ValueRange lhs, ValueRange rhs) {
  Value isEarlier = b.less(lhs.back(), rhs.back());
  Value bothExist = b.less(b.max(lhs.back(), rhs.back()), sizes[dim]);
  return b.select(bothExist,
                  precedes(lhs.drop_back(), rhs.drop_back(), isEarlier),
                  isEarlier);
}

/// The first `count` elements lie in the `count` groups whose own first ones
/// rank highest. Groups are interleaved, so that threads read side by side.
Values Sorter::shortlist(ValueRange tensors, int64_t count, int64_t group) {
  AffineExpr i, j;
  bindDims(b.getContext(), i, j);
  Value groups = b.apply(i.ceilDiv(group), sizes[dim]);
  Value last = b.sub(sizes[dim], b.index(1));
  auto readMember = [&](ValueRange at, Value first, Value number) {
    Value place = b.add(first, b.make<arith::MulIOp>(number, groups));
    Values element = b.readAll(tensors, replaceAt(at, dim, b.min(place, last)));
    element.push_back(place);
    return element;
  };
  Values leaders =
      b.generateAll(replaceAt(sizes, dim, groups), [&](ValueRange at) {
        auto challenge = [&](ValueRange number, ValueRange best) {
          Values next = readMember(at, at[dim], number[0]);
          Value wins = ranksHigher(next, best);
          for (auto [part, held] : llvm::zip_equal(next, best))
            part = b.select(wins, part, held);
          return next;
        };
        return b.loopAll(b.index(1), b.index(group),
                         readMember(at, at[dim], b.index(0)), challenge);
      });
  Value places =
      sortStably(b, leaders, dim, std::bind_front(&Sorter::ranksHigher, this),
                 /*manyThreads=*/true, count)
          .back();
  return b.generateAll(
      replaceAt(sizes, dim, b.index(count * group)), [&](ValueRange at) {
        Value rank = b.apply(i.floorDiv(group), at[dim]);
        Value leader = b.read(places, replaceAt(at, dim, rank));
        return readMember(at, b.make<arith::RemUIOp>(leader, groups),
                          b.apply(i % group, at[dim]));
      });
}

Values uop::sortStably(TensorBuilder &b, ValueRange tensors, unsigned dim,
                       Order order, bool manyThreads,
                       std::optional<int64_t> limit) {
  Values sizes = b.getSizes(tensors.front());
  Sorter sorter(b, sizes, dim, order);
  std::optional<int64_t> length = getConstantIntValue(sizes[dim]);
  if (length && *length <= 1)
    return tensors;
  if (!manyThreads && limit && *limit > 0 && *limit <= kMaxListed)
    return sorter.listFirst(tensors, *limit);
  int64_t group = length && limit && *limit > 0
                      ? int64_t{1} << (llvm::Log2_64(*length / *limit + 1) / 2)
                      : 0;
  if (manyThreads && group >= kMinGroup) {
    Values first = sortStably(
        b, sorter.shortlist(tensors, *limit, std::min(group, kBlock)), dim,
        std::bind_front(&Sorter::ranksHigher, &sorter), manyThreads, limit);
    first.pop_back();
    return first;
  }
  // Runs stop growing at this length.
  int64_t cap =
      limit
          ? llvm::PowerOf2Ceil(std::clamp<int64_t>(*limit, 1, int64_t{1} << 60))
          : INT64_MAX;
  int64_t block = std::min(kBlock, length.value_or(kBlock));
  Values state = sorter.sortBlocks(tensors, block, std::min(block, cap));
  state.push_back(b.index(std::min(block, cap)));

  auto hasPairs = [&](ValueRange current) {
    return b.less(current.back(), sorter.getLength(current.front()));
  };
  auto mergePairs = [&](ValueRange current) {
    Value run = current.back(), merged = b.add(run, run);
    if (limit)
      merged = b.min(merged, b.index(cap));
    Values next =
        manyThreads ? sorter.mergeByBisection(current.drop_back(), run, merged)
                    : sorter.mergeInOrder(current.drop_back(), run, merged);
    next.push_back(merged);
    return next;
  };
  if (length)
    while (matchPattern(hasPairs(state), m_One()))
      state = mergePairs(state);
  else
    state = b.repeat(state, hasPairs, mergePairs);
  state.pop_back();
  if (!length && !limit)
    for (Value &tensor : state)
      tensor = b.crop(tensor, sizes);
  return state;
}

/// torch-mlir compares floats in a way that leaves no order among NaNs, where
/// PyTorch takes them to be the greatest.
static void makeNaNsGreatest(Region &comparator) {
  using enum arith::CmpFPredicate;
  comparator.walk([](arith::CmpFOp op) {
    arith::CmpFPredicate predicate = op.getPredicate();
    bool isLess = llvm::is_contained({OLT, OLE, ULT, ULE}, predicate);
    if ((!isLess && !llvm::is_contained({OGT, OGE, UGT, UGE}, predicate)) ||
        !llvm::all_of(op.getOperands(), llvm::IsaPred<BlockArgument>))
      return;
    bool isStrict = llvm::is_contained({OLT, ULT, OGT, UGT}, predicate);
    Value low = op.getLhs(), high = op.getRhs();
    if (isLess == isStrict)
      std::swap(low, high);
    TensorBuilder b(op);
    Value isNaN = b.make<arith::CmpFOp>(UNO, high, high);
    Value atMost =
        b.make<arith::OrIOp>(isNaN, b.make<arith::CmpFOp>(OLE, low, high));
    op.replaceAllUsesWith(isStrict ? b.negate(atMost) : atMost);
    op.erase();
  });
}

/// Returns how many elements the users of a sort read, if all slice its start.
/// This is how torch-mlir writes `topk`.
static std::optional<int64_t> findLimit(tm_tensor::SortOp op) {
  unsigned dim = op.getDimension();
  int64_t limit = 0;
  for (Operation *user : op->getUsers()) {
    auto slice = dyn_cast<tensor::ExtractSliceOp>(user);
    if (!slice || slice.getStaticOffsets()[dim] != 0 ||
        slice.getStaticStrides()[dim] != 1 || slice.isDynamicSize(dim))
      return std::nullopt;
    limit = std::max(limit, slice.getStaticSize(dim));
  }
  return limit;
}

Values uop::decompose(TensorBuilder &b, tm_tensor::SortOp op,
                      bool manyThreads) {
  makeNaNsGreatest(op.getRegion());
  auto order = [&](ValueRange lhs, ValueRange rhs) {
    Values arguments;
    for (auto [first, second] : llvm::zip_equal(lhs, rhs))
      arguments.append({first, second});
    return b.call(op.getRegion(), arguments);
  };
  unsigned dim = op.getDimension();
  Values sorted =
      sortStably(b, op.getOutputs(), dim, order, manyThreads, findLimit(op));
  // What was left out is not read.
  for (auto [tensor, result] : llvm::zip_equal(sorted, op.getResults())) {
    auto type = cast<ShapedType>(tensor.getType());
    int64_t length = cast<ShapedType>(result.getType()).getDimSize(dim);
    if (ShapedType::isStatic(length) && !type.isDynamicDim(dim) &&
        type.getDimSize(dim) < length)
      tensor = b.pad(tensor, dim, 0, length - type.getDimSize(dim),
                     b.read(b.empty({}, type.getElementType()), {}));
  }
  return sorted;
}

Values uop::decompose(TensorBuilder &b, tm_tensor::TopkOp op,
                      bool manyThreads) {
  makeNaNsGreatest(op.getRegion());
  unsigned dim = op.getDimension();
  Values candidates = op.getInputs();
  if (candidates.size() == 1)
    candidates.push_back(
        b.generate(b.getSizes(candidates[0]), [&](ValueRange at) {
          return b.convert(at[dim], getElementTypeOrSelf(op.getOutputs()[1]));
        }));
  for (auto [candidate, held] : llvm::zip_equal(candidates, op.getOutputs()))
    candidate = tensor::ConcatOp::create(b, dim, ValueRange{held, candidate});

  auto order = [&](ValueRange lhs, ValueRange rhs) {
    Value better = b.call(op.getRegion(), {lhs[0], rhs[0]});
    Value worse = b.call(op.getRegion(), {rhs[0], lhs[0]});
    Value differ = b.make<arith::XOrIOp>(better, worse);
    return b.select(differ, better, b.less(lhs[1], rhs[1]));
  };
  Values sizes = b.getSizes(op.getOutputs()[0]);
  return llvm::map_to_vector(
      sortStably(b, candidates, dim, order, manyThreads,
                 getConstantIntValue(sizes[dim])),
      [&](Value tensor) { return b.crop(tensor, sizes); });
}
