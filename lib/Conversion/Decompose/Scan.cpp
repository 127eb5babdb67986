//===- Scan.cpp - Scans as loops or as levels of blocks -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Decompose.h"

#include "uop/Dialect/UOp/IR/UOp.h"

using namespace mlir;
using namespace mlir::uop;

/// Each element reads its whole block, so blocks are short.
static constexpr int64_t kBlock = 32;
/// With these, the top level of up to 2^30 elements is no more work than the
/// first.
static constexpr int kDynamicLevels = 3;

using Combine = function_ref<Value(Value, Value)>;

/// Returns the identity of a region whose terms may be reordered, or null.
static TypedAttr findIdentity(Region &region) {
  Operation *op = region.front().back().getOperand(0).getDefiningOp();
  if (!op || !llvm::hasSingleElement(region.front().without_terminator()) ||
      !std::ranges::is_permutation(Values(op->getOperands()),
                                   Values(region.getArguments())))
    return {};
  Type type = op->getResultTypes().front();
  if (isa<arith::AddFOp>(op))
    return FloatAttr::get(type, -0.0);
  if (type.isIndex() ||
      !isa<arith::AddIOp, arith::AndIOp, arith::MaximumFOp, arith::MaxSIOp,
           arith::MaxUIOp, arith::MinimumFOp, arith::MinSIOp, arith::MinUIOp,
           arith::MulFOp, arith::MulIOp, arith::OrIOp, arith::XOrIOp>(op))
    return {};
  return arith::getNeutralElement(op).value_or(TypedAttr());
}

static Value scanInOrder(TensorBuilder &b, Value input, unsigned dim,
                         Combine combine) {
  Values end = b.getSizes(input);
  Values first = replaceAt(Values(end.size(), b.index(0)), dim, b.index(1));
  return b.loop(first, end, input, [&](ValueRange at, Value tensor) {
    Value previous = b.apply(b.getAffineDimExpr(0) - 1, at[dim]);
    Value sofar = b.read(tensor, replaceAt(at, dim, previous));
    return b.make<tensor::InsertOp>(combine(sofar, b.read(tensor, at)), tensor,
                                    at);
  });
}

/// The same along the last dimension, with the result so far in a register.
static Value scanRows(TensorBuilder &b, Value input, Combine combine,
                      Value identity) {
  Values rows = b.getSizes(input);
  Value length = rows.pop_back_val(), zero = b.index(0);
  auto scanRow = [&](ValueRange row, Value tensor) {
    auto step = [&](ValueRange column, ValueRange state) {
      Values at = row;
      at.push_back(column[0]);
      Value sofar = combine(state[1], b.read(state[0], at));
      return Values{b.make<tensor::InsertOp>(sofar, state[0], at), sofar};
    };
    return b.loopAll(zero, length, {tensor, identity}, step).front();
  };
  return b.loop(Values(rows.size(), zero), rows, input, scanRow);
}

/// An element combines the blocks before its own, which a scan of their totals
/// gives, and the start of its own.
static Value scanInBlocks(TensorBuilder &b, Value input, unsigned dim,
                          Combine combine, Value identity, int level = 0) {
  Values sizes = b.getSizes(input);
  auto addPrefix = [&](Value source, ValueRange at, Value place, Value sofar) {
    Value term = b.read(source, replaceAt(at, dim, place));
    return combine(sofar, b.select(b.less(at[dim], place), identity, term));
  };
  std::optional<int64_t> length = getConstantIntValue(sizes[dim]);
  if (length ? *length <= 2 * kBlock : level == kDynamicLevels)
    return b.reduce(b.fill(sizes, identity), sizes[dim],
                    std::bind_front(addPrefix, input));

  AffineExpr i, j;
  bindDims(b.getContext(), i, j);
  Value padded = b.pad(input, dim, 0, kBlock, identity),
        block = b.index(kBlock);
  Value blocks = b.apply(i.ceilDiv(kBlock), sizes[dim]);
  Value totals = b.reduce(
      b.fill(replaceAt(sizes, dim, blocks), identity), block,
      [&](ValueRange at, Value number, Value sofar) {
        Value place = b.apply(i * kBlock + j, {at[dim], number});
        return combine(sofar, b.read(padded, replaceAt(at, dim, place)));
      });
  Value before =
      b.pad(scanInBlocks(b, totals, dim, combine, identity, level + 1), dim, 1,
            0, identity);
  Value initial = b.generate(sizes, [&](ValueRange at) {
    return b.read(before,
                  replaceAt(at, dim, b.apply(i.floorDiv(kBlock), at[dim])));
  });
  return b.reduce(
      initial, block, [&](ValueRange at, Value number, Value sofar) {
        Value place =
            b.apply(i.floorDiv(kBlock) * kBlock + j, {at[dim], number});
        return addPrefix(padded, at, place, sofar);
      });
}

Values uop::decompose(TensorBuilder &b, tm_tensor::ScanOp op,
                      bool manyThreads) {
  unsigned dim = op.getDimension();
  Value input = op.getInputs()[0], accumulator = op.getOutputs()[1];
  Values sizes = b.getSizes(input);
  Type element = getElementTypeOrSelf(input), wide = element;
  TypedAttr identity = findIdentity(op.getRegion());
  if (identity && isNarrowFloat(element) &&
      isa<arith::AddFOp>(op.getRegion().front().front())) {
    wide = b.getF32Type();
    identity = b.getF32FloatAttr(-0.0F);
  }
  auto combine = [&](Value sofar, Value term) {
    return wide == element ? b.call(op.getRegion(), {sofar, term})
                           : b.make<arith::AddFOp>(sofar, term);
  };
  // Any value will do outside the tensor.
  auto shift = [&](Value tensor) {
    return b.pad(tensor, dim, 1, 0, b.read(b.empty({}, element), {}));
  };

  if (!op.getInclusive())
    input = shift(input);
  Value terms = b.generate(sizes, [&](ValueRange at) {
    Value term = b.read(input, at);
    if (!op.getInclusive()) {
      Values row = at;
      row.erase(row.begin() + dim);
      Value isFirst = b.equal(at[dim], b.index(0));
      term = b.select(isFirst, b.read(accumulator, row), term);
    }
    return b.convert(term, wide);
  });
  Value scanned;
  if (identity && manyThreads)
    scanned = scanInBlocks(b, terms, dim, combine, b.constant(identity));
  else if (identity && dim + 1 == sizes.size())
    scanned = scanRows(b, terms, combine, b.constant(identity));
  else
    scanned = scanInOrder(b, terms, dim, combine);
  Value result = b.generate(sizes, [&](ValueRange at) {
    return b.convert(b.read(scanned, at), element);
  });

  Value shifted = shift(result), regionRan = b.less(b.index(1), sizes[dim]);
  Value last = b.generate(b.getSizes(accumulator), [&](ValueRange row) {
    Values at = row;
    at.insert(at.begin() + dim, sizes[dim]);
    Value given = b.read(shifted, at);
    return b.select(regionRan, given, b.read(accumulator, row));
  });
  return {result, last};
}
