//===- TensorBuilder.h - Builds tensors from their elements ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_CONVERSION_DECOMPOSE_TENSORBUILDER_H
#define UOP_LIB_CONVERSION_DECOMPOSE_TENSORBUILDER_H

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace mlir::uop {

using Values = SmallVector<Value>;

/// Returns `values` with `value` at `position`.
Values replaceAt(ValueRange values, unsigned position, Value value);

/// Sizes and coordinates are values of type `index`. They are folded as they
/// are built, so that a tensor's type is static wherever it can be.
class TensorBuilder : public ImplicitLocOpBuilder {
public:
  explicit TensorBuilder(Operation *before)
      : ImplicitLocOpBuilder(before->getLoc(), before) {}

  template <typename Op, typename... Args>
  Value make(Args &&...args) {
    return createOrFold<Op>(std::forward<Args>(args)...);
  }
  Value index(int64_t value) { return make<arith::ConstantIndexOp>(value); }
  Value constant(TypedAttr value) { return make<arith::ConstantOp>(value); }
  Value add(Value a, Value b) { return make<arith::AddIOp>(a, b); }
  Value sub(Value a, Value b) { return make<arith::SubIOp>(a, b); }
  Value min(Value a, Value b) { return make<arith::MinSIOp>(a, b); }
  Value max(Value a, Value b) { return make<arith::MaxSIOp>(a, b); }
  Value less(Value a, Value b) {
    return make<arith::CmpIOp>(arith::CmpIPredicate::slt, a, b);
  }
  Value equal(Value a, Value b) {
    return make<arith::CmpIOp>(arith::CmpIPredicate::eq, a, b);
  }
  Value select(Value condition, Value a, Value b) {
    return make<arith::SelectOp>(condition, a, b);
  }
  Value negate(Value condition) {
    return make<arith::XOrIOp>(condition, constant(getBoolAttr(true)));
  }
  /// Converts between integer types, or between float types.
  Value convert(Value scalar, Type type);
  /// Evaluates `expr`, whose dimensions are `operands`.
  Value apply(AffineExpr expr, ValueRange operands);
  /// Copies the block of `region` for these arguments, and returns its result.
  Value call(Region &region, ValueRange arguments);

  Values getSizes(Value tensor);
  Value read(Value tensor, ValueRange at) {
    return tensor::ExtractOp::create(*this, tensor, at);
  }
  Values readAll(ValueRange tensors, ValueRange at);
  Value empty(ValueRange sizes, Type element);
  Value fill(ValueRange sizes, Value scalar);
  /// Returns the part of `tensor` that starts at its origin.
  Value crop(Value tensor, ValueRange sizes);
  Value pad(Value tensor, unsigned dim, int64_t low, int64_t high,
            Value scalar);
  /// Gives `value` a type that differs in which extents are dynamic.
  Value castTo(Type type, Value value);

  /// Returns tensors whose elements are what `elements` gives at each point.
  Values generateAll(ValueRange sizes,
                     function_ref<Values(ValueRange)> elements);
  Value generate(ValueRange sizes, function_ref<Value(ValueRange)> element);
  /// Updates each element of `initial` by `step`, for each number below
  /// `count`.
  Value
  reduce(Value initial, Value count,
         function_ref<Value(ValueRange at, Value number, Value sofar)> step);

  /// Updates `state` by `body`, at one point after another.
  Values loopAll(ValueRange first, ValueRange end, ValueRange state,
                 function_ref<Values(ValueRange at, ValueRange state)> body);
  Value loop(ValueRange first, ValueRange end, Value state,
             function_ref<Value(ValueRange at, Value state)> body);
  /// Replaces `state` by `step` of it for as long as `goesOn`.
  Values repeat(ValueRange state, function_ref<Value(ValueRange)> goesOn,
                function_ref<Values(ValueRange)> step);
  /// Returns the first number from `first` on for which `holds` fails, or else
  /// `end`. Having failed, it must fail for all later numbers.
  Value bisect(Value first, Value end, function_ref<Value(Value)> holds);
};

} // namespace mlir::uop

#endif // UOP_LIB_CONVERSION_DECOMPOSE_TENSORBUILDER_H
