//===- Scatter.cpp - Scatters as loops or as gathers ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With many threads, the updates are sorted by where they go. Each element of
// the result then applies its own in their order, so no atomics are needed and
// every run gives the bits that the serial loop would.
//
//===----------------------------------------------------------------------===//

#include "Decompose.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;
using namespace mlir::uop;

namespace {
class Scatterer {
public:
  Scatterer(TensorBuilder &builder, tm_tensor::ScatterOp op)
      : b(builder), op(op), updates(op.getInputs()[0]),
        original(op.getOutputs()[0]), sizes(b.getSizes(original)),
        updateSizes(b.getSizes(updates)),
        firstSliceDim(sizes.size() + 1 - updateSizes.size()) {}

  /// Whether two slices either coincide or have nothing in common.
  bool slicesAreAligned();
  Value scatterInOrder();
  Value gatherSorted();

private:
  Value readOffset(Value number, size_t column) {
    return b.convert(b.read(op.getInputs()[1], {number, b.index(column)}),
                     b.getIndexType());
  }
  /// Numbers the slices of the result, given an offset for each column.
  Value linearize(function_ref<Value(size_t column, int64_t dim)> getOffset);
  Value applyUpdates(ValueRange at, Value starts, Value numbers);

  TensorBuilder &b;
  tm_tensor::ScatterOp op;
  Value updates, original;
  Values sizes, updateSizes;
  int64_t firstSliceDim;
};
} // namespace

bool Scatterer::slicesAreAligned() {
  return llvm::all_of(op.getDimensionMap(), [&](int64_t dim) {
    return dim < firstSliceDim ||
           isOneInteger(updateSizes[dim - firstSliceDim + 1]);
  });
}

Value Scatterer::scatterInOrder() {
  Value zero = b.index(0);
  return b.loop(
      Values(updateSizes.size(), zero), updateSizes, original,
      [&](ValueRange from, Value tensor) {
        Values to(firstSliceDim, zero);
        llvm::append_range(to, from.drop_front());
        for (auto [column, dim] : llvm::enumerate(op.getDimensionMap()))
          to[dim] = b.add(readOffset(from[0], column), to[dim]);
        Value element =
            b.call(op.getRegion(), {b.read(updates, from), b.read(tensor, to)});
        return b.make<tensor::InsertOp>(element, tensor, to);
      });
}

Value Scatterer::linearize(function_ref<Value(size_t, int64_t)> getOffset) {
  Value key = b.index(0);
  for (auto [column, dim] : llvm::enumerate(op.getDimensionMap())) {
    key = b.make<arith::MulIOp>(key, sizes[dim]);
    key = b.add(key, getOffset(column, dim));
  }
  return key;
}

Value Scatterer::applyUpdates(ValueRange at, Value starts, Value numbers) {
  Value key = linearize([&](size_t, int64_t dim) { return at[dim]; });
  Value one = b.index(1), first = b.read(starts, key);
  Value end = b.read(starts, b.add(key, one));
  Values from(updateSizes.size(), b.index(0));
  for (int64_t dim : llvm::seq(firstSliceDim, std::ssize(sizes))) {
    if (llvm::is_contained(op.getDimensionMap(), dim))
      continue;
    size_t updateDim = dim - firstSliceDim + 1;
    from[updateDim] = at[dim];
    end = b.select(b.less(at[dim], updateSizes[updateDim]), end, first);
  }
  // If an update overwrites, only the last counts.
  if (op.getRegion().getArgument(1).use_empty())
    first = b.max(first, b.sub(end, one));
  return b.loop(
      first, end, b.read(original, at), [&](ValueRange place, Value current) {
        from[0] = b.read(numbers, place);
        return b.call(op.getRegion(), {b.read(updates, from), current});
      });
}

Value Scatterer::gatherSorted() {
  // An offset is checked by looking it up among the valid ones.
  Values valid = llvm::map_to_vector(sizes, [&](Value size) {
    return b.generate(size, [](ValueRange at) { return at[0]; });
  });
  Values slice(firstSliceDim, b.index(0));
  llvm::append_range(slice, llvm::drop_begin(updateSizes));
  for (auto [size, extent] : llvm::zip_equal(slice, sizes))
    if (Value fits = b.negate(b.less(extent, size));
        !matchPattern(fits, m_One()))
      cf::AssertOp::create(
          b, b.make<arith::OrIOp>(fits, b.equal(updateSizes[0], b.index(0))),
          "the updates of a scatter are larger than its output");

  Value count = updateSizes[0];
  Values keyed = b.generateAll(count, [&](ValueRange at) {
    Value key = linearize([&](size_t column, int64_t dim) {
      return b.read(valid[dim], readOffset(at[0], column));
    });
    return Values{key, at[0]};
  });
  keyed = sortStably(
      b, keyed, 0,
      [&](ValueRange lhs, ValueRange rhs) { return b.less(lhs[0], rhs[0]); },
      /*manyThreads=*/true);
  Value numKeys = b.index(1);
  for (int64_t dim : op.getDimensionMap())
    numKeys = b.make<arith::MulIOp>(numKeys, sizes[dim]);
  Value starts = b.generate(b.add(numKeys, b.index(1)), [&](ValueRange key) {
    return b.bisect(b.index(0), count, [&](Value place) {
      return b.less(b.read(keyed[0], place), key[0]);
    });
  });
  return b.generate(
      sizes, [&](ValueRange at) { return applyUpdates(at, starts, keyed[1]); });
}

Values uop::decompose(TensorBuilder &b, tm_tensor::ScatterOp op,
                      bool manyThreads) {
  Scatterer scatterer(b, op);
  return {manyThreads && scatterer.slicesAreAligned()
              ? scatterer.gatherSorted()
              : scatterer.scatterInOrder()};
}
