//===- TensorBuilder.cpp - Builds tensors from their elements -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TensorBuilder.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::uop;

Values uop::replaceAt(ValueRange values, unsigned position, Value value) {
  Values copy = values;
  copy[position] = value;
  return copy;
}

//===----------------------------------------------------------------------===//
// Scalars
//===----------------------------------------------------------------------===//

Value TensorBuilder::convert(Value scalar, Type type) {
  if (scalar.getType().isIndex() || type.isIndex())
    return getValueOrCreateCastToIndexLike(*this, getLoc(), type, scalar);
  return convertScalarToDtype(*this, getLoc(), scalar, type,
                              /*isUnsignedCast=*/false);
}

Value TensorBuilder::apply(AffineExpr expr, ValueRange operands) {
  return make<affine::AffineApplyOp>(AffineMap::get(operands.size(), 0, expr),
                                     operands);
}

Value TensorBuilder::call(Region &region, ValueRange arguments) {
  IRMapping mapping;
  mapping.map(region.getArguments(), arguments);
  for (Operation &op : region.front().without_terminator())
    clone(op, mapping);
  return mapping.lookupOrDefault(region.front().back().getOperand(0));
}

//===----------------------------------------------------------------------===//
// Tensors
//===----------------------------------------------------------------------===//

Values TensorBuilder::getSizes(Value tensor) {
  return getValueOrCreateConstantIndexOp(
      *this, getLoc(), tensor::getMixedSizes(*this, getLoc(), tensor));
}

Values TensorBuilder::readAll(ValueRange tensors, ValueRange at) {
  return llvm::map_to_vector(tensors,
                             [&](Value tensor) { return read(tensor, at); });
}

Value TensorBuilder::empty(ValueRange sizes, Type element) {
  return tensor::EmptyOp::create(*this, getAsOpFoldResult(sizes), element);
}

Value TensorBuilder::fill(ValueRange sizes, Value scalar) {
  return generate(sizes, [&](ValueRange) { return scalar; });
}

Value TensorBuilder::crop(Value tensor, ValueRange sizes) {
  SmallVector<OpFoldResult> offsets(sizes.size(), getIndexAttr(0)),
      strides(sizes.size(), getIndexAttr(1));
  return tensor::ExtractSliceOp::create(*this, tensor, offsets,
                                        getAsOpFoldResult(sizes), strides);
}

Value TensorBuilder::pad(Value tensor, unsigned dim, int64_t low, int64_t high,
                         Value scalar) {
  SmallVector<OpFoldResult> lows(cast<ShapedType>(tensor.getType()).getRank(),
                                 getIndexAttr(0)),
      highs = lows;
  lows[dim] = getIndexAttr(low);
  highs[dim] = getIndexAttr(high);
  return tensor::PadOp::create(*this, Type(), tensor, lows, highs, scalar);
}

Value TensorBuilder::castTo(Type type, Value value) {
  return value.getType() == type ? value
                                 : tensor::CastOp::create(*this, type, value);
}

static Values createPoint(TensorBuilder &builder, size_t rank) {
  return llvm::map_to_vector(llvm::seq(rank), [&](size_t dim) -> Value {
    return linalg::IndexOp::create(builder, dim);
  });
}

Values TensorBuilder::generateAll(ValueRange sizes,
                                  function_ref<Values(ValueRange)> elements) {
  // The body comes first, as it decides the types.
  Region region;
  Values yielded;
  {
    InsertionGuard guard(*this);
    createBlock(&region);
    yielded = elements(createPoint(*this, sizes.size()));
    linalg::YieldOp::create(*this, yielded);
  }
  Values outputs;
  for (Value element : yielded) {
    outputs.push_back(empty(sizes, element.getType()));
    region.addArgument(element.getType(), getLoc());
  }
  auto op = linalg::GenericOp::create(
      *this, ValueRange(outputs).getTypes(), ValueRange(), outputs,
      SmallVector<AffineMap>(outputs.size(),
                             getMultiDimIdentityMap(sizes.size())),
      SmallVector<utils::IteratorType>(sizes.size(),
                                       utils::IteratorType::parallel));
  op.getRegion().takeBody(region);
  return op.getResults();
}

Value TensorBuilder::generate(ValueRange sizes,
                              function_ref<Value(ValueRange)> element) {
  return generateAll(sizes, [&](ValueRange at) { return Values{element(at)}; })
      .front();
}

Value TensorBuilder::reduce(
    Value initial, Value count,
    function_ref<Value(ValueRange, Value, Value)> step) {
  unsigned rank = cast<ShapedType>(initial.getType()).getRank();
  AffineMap all = getMultiDimIdentityMap(rank + 1);
  SmallVector<utils::IteratorType> iterators(rank,
                                             utils::IteratorType::parallel);
  iterators.push_back(utils::IteratorType::reduction);
  // A loop takes its extent from an operand.
  Value extent = empty(count, getI1Type());
  auto buildBody = [&](OpBuilder &, Location, ValueRange arguments) {
    Values at = createPoint(*this, rank + 1);
    Value number = at.pop_back_val();
    linalg::YieldOp::create(*this, step(at, number, arguments.back()));
  };
  return linalg::GenericOp::create(
             *this, initial.getType(), extent, initial,
             ArrayRef{all.getMinorSubMap(1), all.dropResult(rank)}, iterators,
             buildBody)
      .getResult(0);
}

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

Values
TensorBuilder::loopAll(ValueRange first, ValueRange end, ValueRange state,
                       function_ref<Values(ValueRange, ValueRange)> body) {
  return scf::buildLoopNest(
             *this, getLoc(), first, end, Values(end.size(), index(1)), state,
             [&](OpBuilder &, Location, ValueRange at, ValueRange carried) {
               return body(at, carried);
             })
      .results;
}

Value TensorBuilder::loop(ValueRange first, ValueRange end, Value state,
                          function_ref<Value(ValueRange, Value)> body) {
  return loopAll(first, end, state,
                 [&](ValueRange at, ValueRange carried) {
                   return Values{body(at, carried.front())};
                 })
      .front();
}

Values TensorBuilder::repeat(ValueRange state,
                             function_ref<Value(ValueRange)> goesOn,
                             function_ref<Values(ValueRange)> step) {
  return scf::WhileOp::create(
             *this, state.getTypes(), state,
             [&](OpBuilder &, Location, ValueRange current) {
               scf::ConditionOp::create(*this, goesOn(current), current);
             },
             [&](OpBuilder &, Location, ValueRange current) {
               scf::YieldOp::create(*this, step(current));
             })
      .getResults();
}

Value TensorBuilder::bisect(Value first, Value end,
                            function_ref<Value(Value)> holds) {
  auto isOpen = [&](ValueRange range) { return less(range[0], range[1]); };
  auto halve = [&](ValueRange range) {
    Value middle = make<arith::ShRUIOp>(add(range[0], range[1]), index(1));
    Value isBefore = holds(middle);
    return Values{select(isBefore, add(middle, index(1)), range[0]),
                  select(isBefore, range[1], middle)};
  };
  return repeat({first, end}, isOpen, halve).front();
}
