//===- Constants.cpp - Gives arguments fixed values -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Constants.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/AsmState.h"

using namespace mlir;
using namespace mlir::uop;

/// Whether a resource of `type` can have the bytes of an array of `given`.
static bool matches(RankedTensorType type, const uoprt::ArrayType &given) {
  Type element = type.getElementType();
  if (type.getShape() != ArrayRef(given.shape) || type.getEncoding() ||
      isComplex(given.element) || given.element == uoprt::ElementType::I1)
    return false;
  if (const llvm::fltSemantics *semantics = getSemantics(given.element))
    return isa<FloatType>(element) &&
           &cast<FloatType>(element).getFloatSemantics() == semantics;
  return element.isSignlessInteger(getByteWidth(given.element) * 8);
}

LogicalResult uop::bindConstants(func::FuncOp function,
                                 const Constants &constants) {
  if (constants.empty())
    return success();
  if (!SymbolTable::symbolKnownUseEmpty(function, function->getParentOp()))
    return function.emitError(
        "a function that is called cannot take constants");
  function.getContext()->loadDialect<arith::ArithDialect>();
  auto builder = OpBuilder::atBlockBegin(&function.front());
  BitVector bound(function.getNumArguments());
  for (const auto &[position, array] : constants) {
    if (position >= bound.size())
      return function.emitError("there is no input ")
             << position << " to make a constant";
    Value argument = function.getArgument(position);
    auto type = dyn_cast<RankedTensorType>(argument.getType());
    if (!type || !matches(type, array.type))
      return function.emitError("input ")
             << position << " is " << argument.getType()
             << ", and cannot be a constant of " << array.type.str()
             << "; both must be tensors of one static shape, and of floats or "
                "signless integers of 8 bits or more";
    auto value = DenseResourceElementsAttr::get(
        type, "constant",
        UnmanagedAsmResourceBlob::allocateWithAlign(
            array.bytes, getByteWidth(array.type.element)));
    argument.replaceAllUsesWith(
        arith::ConstantOp::create(builder, argument.getLoc(), value));
    bound.set(position);
  }
  return function.eraseArguments(bound);
}
