//===- TMTensor.cpp - torch-mlir's ops beyond linalg ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/TMTensor/TMTensor.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::uop::tm_tensor;

#include "uop/Dialect/TMTensor/TMTensorDialect.cpp.inc"

#define GET_OP_CLASSES
#include "uop/Dialect/TMTensor/TMTensorOps.cpp.inc"

void TMTensorDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "uop/Dialect/TMTensor/TMTensorOps.cpp.inc"
      >();
}

static ArrayRef<int64_t> getShape(Value tensor) {
  return cast<ShapedType>(tensor.getType()).getShape();
}

static bool holdsIntegers(Value tensor) {
  return getElementTypeOrSelf(tensor).isSignlessIntOrIndex();
}

template <typename Op>
static LogicalResult verifyCounts(Op op, ArrayRef<size_t> inputs,
                                  size_t outputs) {
  if (!llvm::is_contained(inputs, op.getInputs().size()))
    return op.emitOpError("cannot take ") << op.getInputs().size() << " inputs";
  if (op.getOutputs().size() != outputs)
    return op.emitOpError("needs ") << outputs << " outputs";
  if (!llvm::equal(op.getOutputs().getTypes(), op.getResultTypes()))
    return op.emitOpError("needs results of its outputs' types");
  return success();
}

static LogicalResult verifyOperand(Operation *op, StringRef what, Value tensor,
                                   ArrayRef<int64_t> shape, Type element = {}) {
  auto type = cast<ShapedType>(tensor.getType());
  if (!element)
    element = type.getElementType();
  if (type.getElementType() == element &&
      succeeded(verifyCompatibleShape(type.getShape(), shape)))
    return success();
  return op->emitOpError("needs ")
         << what << " of type " << type.clone(shape, element);
}

static LogicalResult verifyRegion(Operation *op, ArrayRef<Type> arguments,
                                  Type result) {
  Block &body = op->getRegion(0).front();
  auto yield =
      dyn_cast_if_present<YieldOp>(body.empty() ? nullptr : &body.back());
  if (yield && llvm::equal(yield->getOperandTypes(), ArrayRef(result)) &&
      llvm::equal(body.getArgumentTypes(), arguments))
    return success();
  return op->emitOpError("needs a region of type ")
         << FunctionType::get(op->getContext(), arguments, result);
}

template <typename Op>
static LogicalResult verifyDimension(Op op) {
  if (op.getDimension() < getShape(op->getOperand(0)).size())
    return success();
  return op.emitOpError("has no dimension ") << op.getDimensionAttr().getInt();
}

LogicalResult AttentionOp::verify() {
  if (failed(verifyCounts(*this, {3, 4}, 1)))
    return failure();
  ArrayRef<int64_t> queries = getShape(getInputs()[0]),
                    values = getShape(getInputs()[2]);
  Type element = getElementTypeOrSelf(getInputs()[0]);
  if (queries.size() < 2 || values.size() < 2 || !isa<FloatType>(element))
    return emitOpError("needs matrices of floats");
  auto verifyMatrices = [&](StringRef what, Value tensor, int64_t rows,
                            int64_t columns) {
    SmallVector<int64_t> shape(queries.drop_back(2));
    shape.append({rows, columns});
    return succeeded(verifyOperand(*this, what, tensor, shape, element));
  };
  int64_t rows = queries.end()[-2], columns = values.end()[-2];
  if (!verifyMatrices("keys", getInputs()[1], columns, queries.back()) ||
      !verifyMatrices("values", getInputs()[2], columns, values.back()) ||
      !verifyMatrices("an output", getOutputs()[0], rows, values.back()))
    return failure();
  if (getInputs().size() == 3)
    return success();

  Value mask = getInputs()[3];
  if (Type type = getElementTypeOrSelf(mask);
      !isa<FloatType>(type) && !type.isSignlessInteger(1))
    return emitOpError("needs a mask of floats or of i1");
  SmallVector<int64_t> scores(queries);
  scores.back() = columns;
  for (auto [size, extent] : llvm::zip(scores, getShape(mask)))
    size = extent == 1 ? 1 : size;
  return verifyOperand(*this, "a mask", mask, scores);
}

LogicalResult ScanOp::verify() {
  if (failed(verifyCounts(*this, 1, 2)) || failed(verifyDimension(*this)))
    return failure();
  Type element = getElementTypeOrSelf(getInputs()[0]);
  SmallVector<int64_t> shape(getShape(getInputs()[0]));
  if (failed(
          verifyOperand(*this, "an output", getOutputs()[0], shape, element)))
    return failure();
  shape.erase(shape.begin() + getDimension());
  if (failed(verifyOperand(*this, "an accumulator", getOutputs()[1], shape,
                           element)))
    return failure();
  return verifyRegion(*this, {element, element}, element);
}

LogicalResult ScatterOp::verify() {
  if (failed(verifyCounts(*this, 2, 1)))
    return failure();
  Value updates = getInputs()[0], indices = getInputs()[1];
  Type element = getElementTypeOrSelf(getOutputs()[0]);
  int64_t rank = std::ssize(getShape(getOutputs()[0]));
  int64_t sliceRank = std::ssize(getShape(updates)) - 1;
  if (sliceRank < 0 || sliceRank > rank ||
      getElementTypeOrSelf(updates) != element)
    return emitOpError("needs updates that are a list of slices of the output");
  ArrayRef<int64_t> dims = getDimensionMap();
  auto isValid = [&](int64_t dim) {
    return dim >= 0 && dim < rank && llvm::count(dims, dim) == 1;
  };
  if (!llvm::all_of(dims, isValid) ||
      !llvm::all_of(llvm::seq(rank - sliceRank), isValid))
    return emitOpError("needs a dimension_map of distinct dimensions, with all "
                       "that the slices lack");
  if (!holdsIntegers(indices))
    return emitOpError("needs indices that are integers");
  if (failed(verifyOperand(*this, "indices", indices,
                           {getShape(updates)[0], std::ssize(dims)})))
    return failure();
  return verifyRegion(*this, {element, element}, element);
}

LogicalResult SortOp::verify() {
  if (failed(verifyCounts(*this, size_t{0},
                          std::max<size_t>(getOutputs().size(), 1))) ||
      failed(verifyDimension(*this)))
    return failure();
  SmallVector<Type> arguments;
  for (Value output : getOutputs()) {
    if (failed(
            verifyOperand(*this, "an output", output, getShape(getOperand(0)))))
      return failure();
    arguments.append(2, getElementTypeOrSelf(output));
  }
  return verifyRegion(*this, arguments, IntegerType::get(getContext(), 1));
}

LogicalResult TopkOp::verify() {
  if (failed(verifyCounts(*this, {1, 2}, 2)) || failed(verifyDimension(*this)))
    return failure();
  Value values = getOutputs()[0], indices = getOutputs()[1];
  if (!holdsIntegers(indices))
    return emitOpError("needs indices that are integers");
  Type element = getElementTypeOrSelf(getInputs()[0]);
  SmallVector<int64_t> shape(getShape(getInputs()[0]));
  if (getInputs().size() == 2 &&
      failed(verifyOperand(*this, "indices", getInputs()[1], shape,
                           getElementTypeOrSelf(indices))))
    return failure();
  shape[getDimension()] = ShapedType::kDynamic;
  if (failed(verifyOperand(*this, "an output", values, shape, element)) ||
      failed(verifyOperand(*this, "indices", indices, getShape(values))))
    return failure();
  return verifyRegion(*this, {element, element},
                      IntegerType::get(getContext(), 1));
}
