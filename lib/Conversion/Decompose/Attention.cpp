//===- Attention.cpp - Attention as two products and a softmax ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Decompose.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace mlir::uop;

/// Returns the scaled and masked products of the queries and the keys.
static Value computeScores(TensorBuilder &b, tm_tensor::AttentionOp op,
                           FloatType type) {
  Value queries = op.getInputs()[0], keys = op.getInputs()[1];
  Values sizes = b.getSizes(queries);
  unsigned row = sizes.size() - 2, column = row + 1;
  Value depth = std::exchange(sizes[column], b.getSizes(keys)[row]);
  Value products = b.reduce(
      b.fill(sizes, b.constant(b.getZeroAttr(type))), depth,
      [&](ValueRange at, Value number, Value sum) {
        Values place = replaceAt(at, column, number);
        Value query = b.convert(b.read(queries, place), type);
        Value key =
            b.convert(b.read(keys, replaceAt(place, row, at[column])), type);
        return b.make<arith::AddFOp>(sum, b.make<arith::MulFOp>(query, key));
      });
  Value root = b.make<math::SqrtOp>(
      b.make<arith::SIToFPOp>(type, b.convert(depth, b.getI64Type())));
  Value scale =
      b.make<arith::DivFOp>(b.constant(b.getFloatAttr(type, 1)), root);
  return b.generate(sizes, [&](ValueRange at) {
    Value score = b.make<arith::MulFOp>(b.read(products, at), scale);
    if (op.getInputs().size() == 3)
      return score;
    auto mask = cast<TypedValue<ShapedType>>(op.getInputs()[3]);
    Values place = at;
    for (auto [coordinate, extent] :
         llvm::zip(place, mask.getType().getShape()))
      if (extent == 1)
        coordinate = b.index(0);
    Value bias = b.read(mask, place);
    if (isa<FloatType>(bias.getType()))
      return b.make<arith::AddFOp>(score, b.convert(bias, type));
    return b.select(bias, score, b.constant(b.getFloatAttr(type, -INFINITY)));
  });
}

/// Fails the call unless the operands agree on their extents.
static void requireExtents(TensorBuilder &b, tm_tensor::AttentionOp op) {
  Values queries = b.getSizes(op.getInputs()[0]),
         keys = b.getSizes(op.getInputs()[1]);
  unsigned row = queries.size() - 2, column = row + 1;
  auto require = [&](Value size, Value expected, const Twine &what) {
    cf::AssertOp::create(
        b, b.equal(size, expected),
        ("the " + what + " of an attention does not fit its queries and keys")
            .str());
  };
  for (auto [size, expected] :
       llvm::zip(keys, replaceAt(queries, row, keys[row])))
    require(size, expected, "shape of the keys");
  for (auto [size, expected] :
       llvm::zip(b.getSizes(op.getInputs()[2]), ArrayRef(keys).drop_back()))
    require(size, expected, "shape of the values");
  if (op.getInputs().size() == 4)
    for (auto [size, expected] :
         llvm::zip(b.getSizes(op.getInputs()[3]),
                   replaceAt(queries, column, keys[row])))
      if (!isOneInteger(size))
        require(size, expected, "mask");
}

Values uop::decompose(TensorBuilder &b, tm_tensor::AttentionOp op) {
  requireExtents(b, op);
  Value values = op.getInputs()[2];
  Type element = getElementTypeOrSelf(values);
  FloatType type = element.isF64() ? FloatType(b.getF64Type()) : b.getF32Type();
  Value scores = computeScores(b, op, type);
  Values sizes = b.getSizes(scores);
  Value length = sizes.pop_back_val(), zero = b.constant(b.getZeroAttr(type));
  auto readRow = [&](Value tensor, ValueRange row, Value number) {
    Values at = row;
    at.push_back(number);
    return b.read(tensor, at);
  };

  // From a finite start, a row that is wholly masked has weights of zero.
  APFloat lowest =
      APFloat::getLargest(type.getFloatSemantics(), /*Negative=*/true);
  Value peaks = b.reduce(
      b.fill(sizes, b.constant(b.getFloatAttr(type, lowest))), length,
      [&](ValueRange at, Value number, Value peak) {
        return b.make<arith::MaximumFOp>(peak, readRow(scores, at, number));
      });
  Value weights = b.generate(b.getSizes(scores), [&](ValueRange at) {
    Value score = b.read(scores, at);
    return b.make<math::ExpOp>(
        b.make<arith::SubFOp>(score, b.read(peaks, at.drop_back())));
  });
  Value totals = b.reduce(
      b.fill(sizes, zero), length, [&](ValueRange at, Value number, Value sum) {
        return b.make<arith::AddFOp>(sum, readRow(weights, at, number));
      });

  Value shares = b.generate(b.getSizes(scores), [&](ValueRange at) {
    // Any other row has a weight of one.
    Value one = b.constant(b.getFloatAttr(type, 1));
    Value total =
        b.make<arith::MaximumFOp>(b.read(totals, at.drop_back()), one);
    // A matrix unit takes two operands of one type.
    return b.convert(b.make<arith::DivFOp>(b.read(weights, at), total),
                     element);
  });

  sizes.push_back(b.getSizes(values).back());
  Value sums = b.reduce(
      b.fill(sizes, zero), length, [&](ValueRange at, Value number, Value sum) {
        Value share = b.convert(readRow(shares, at.drop_back(), number), type);
        Value value = b.convert(
            b.read(values, replaceAt(at, at.size() - 2, number)), type);
        return b.make<arith::AddFOp>(sum, b.make<arith::MulFOp>(share, value));
      });
  return {b.generate(sizes, [&](ValueRange at) {
    return b.convert(b.read(sums, at), element);
  })};
}
