//===- Complex.cpp - Complex values as pairs of real ones -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Inside a function a complex tensor becomes two tensors. Arguments, results
// and constants hold the parts side by side, in a last dimension of two.
//
//===----------------------------------------------------------------------===//

#include "Decompose.h"

#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Func/Transforms/FuncConversions.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/Transforms/Patterns.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/Transforms/DialectConversion.h"
#include "uop/Dialect/UOp/IR/Signature.h"

using namespace mlir;
using namespace mlir::uop;

/// Returns the type of each part of a complex scalar or tensor, or else null.
static Type getPartType(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  auto complex = dyn_cast<ComplexType>(tensor ? tensor.getElementType() : type);
  if (!complex)
    return {};
  return tensor ? tensor.clone(complex.getElementType())
                : complex.getElementType();
}

//===----------------------------------------------------------------------===//
// Parts side by side
//===----------------------------------------------------------------------===//

static RankedTensorType getInterleavedType(Type type) {
  SmallVector<int64_t> shape;
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    llvm::append_range(shape, tensor.getShape());
  shape.push_back(2);
  return RankedTensorType::get(shape, getElementTypeOrSelf(getPartType(type)));
}

static Value fromInterleaved(TensorBuilder &b, Value parts, Type type) {
  auto getElement = [&](ValueRange at) -> Value {
    Values place = at;
    place.push_back(b.index(0));
    Value real = b.read(parts, place);
    place.back() = b.index(1);
    return complex::CreateOp::create(b, getElementTypeOrSelf(type), real,
                                     b.read(parts, place));
  };
  return isa<ComplexType>(type)
             ? getElement({})
             : b.generate(ArrayRef(b.getSizes(parts)).drop_back(), getElement);
}

static Value toInterleaved(TensorBuilder &b, Value value) {
  bool isScalar = isa<ComplexType>(value.getType());
  Values sizes = isScalar ? Values() : b.getSizes(value);
  sizes.push_back(b.index(2));
  return b.castTo(
      getInterleavedType(value.getType()),
      b.generate(sizes, [&](ValueRange at) {
        Value element = isScalar ? value : b.read(value, at.drop_back());
        Value real = b.make<complex::ReOp>(element),
              imaginary = b.make<complex::ImOp>(element);
        return b.select(b.equal(at.back(), b.index(0)), real, imaginary);
      }));
}

static void interleaveSignature(func::FuncOp function) {
  Block &body = function.front();
  TensorBuilder b(&body.front());
  for (BlockArgument argument : body.getArguments()) {
    Type type = argument.getType();
    if (!getPartType(type))
      continue;
    auto uses = llvm::to_vector(llvm::make_pointer_range(argument.getUses()));
    argument.setType(getInterleavedType(type));
    Value joined = fromInterleaved(b, argument, type);
    for (OpOperand *use : uses)
      use->set(joined);
    function.setArgAttr(argument.getArgNumber(), kComplexAttrName,
                        b.getUnitAttr());
  }
  SmallVector<Type> results(function.getResultTypes());
  for (auto [index, type] : llvm::enumerate(results)) {
    if (!getPartType(type))
      continue;
    type = getInterleavedType(type);
    function.setResultAttr(index, kComplexAttrName, b.getUnitAttr());
    for (func::ReturnOp returned : function.getOps<func::ReturnOp>()) {
      TensorBuilder atEnd(returned);
      returned.setOperand(index,
                          toInterleaved(atEnd, returned.getOperand(index)));
    }
  }
  function.setType(b.getFunctionType(body.getArgumentTypes(), results));
}

static void interleaveConstant(arith::ConstantOp op) {
  auto type = dyn_cast<RankedTensorType>(op.getType());
  if (!type || !getPartType(type))
    return;
  TensorBuilder b(op);
  Value value;
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(op.getValue())) {
    value =
        fromInterleaved(b,
                        b.constant(DenseResourceElementsAttr::get(
                            getInterleavedType(type), resource.getRawHandle())),
                        type);
  } else if (auto dense = dyn_cast<DenseElementsAttr>(op.getValue())) {
    Type stored = dense.isSplat() ? type.getElementType() : type;
    value =
        fromInterleaved(b,
                        b.constant(DenseElementsAttr::getFromRawBuffer(
                            getInterleavedType(stored), dense.getRawData())),
                        stored);
    if (dense.isSplat())
      value = b.fill(b.getSizes(op), value);
  } else {
    return;
  }
  op.replaceAllUsesWith(value);
  op.erase();
}

//===----------------------------------------------------------------------===//
// Parts apart
//===----------------------------------------------------------------------===//

static Values flatten(ArrayRef<ValueRange> groups) {
  Values values;
  for (ValueRange group : groups)
    llvm::append_range(values, group);
  return values;
}

namespace {
/// Splits the ops that are left once upstream has expanded the arithmetic.
struct SplitOp : ConversionPattern {
  SplitOp(const TypeConverter &converter, MLIRContext *context)
      : ConversionPattern(converter, MatchAnyOpTypeTag(), 1, context) {
    setHasBoundedRewriteRecursion();
  }

  LogicalResult
  matchAndRewrite(Operation *op, ArrayRef<ValueRange> operands,
                  ConversionPatternRewriter &rewriter) const override {
    if (isa<complex::ReOp, complex::ImOp>(op))
      rewriter.replaceOp(op, operands[0][isa<complex::ImOp>(op)]);
    else if (isa<complex::CreateOp>(op))
      rewriter.replaceOpWithMultiple(op, {flatten(operands)});
    else if (isa<linalg::YieldOp>(op))
      rewriter.replaceOpWithNewOp<linalg::YieldOp>(op, flatten(operands));
    else if (auto dim = dyn_cast<tensor::DimOp>(op))
      rewriter.replaceOpWithNewOp<tensor::DimOp>(op, operands[0][0],
                                                 operands[1][0]);
    else if (auto constant = dyn_cast<complex::ConstantOp>(op))
      split(constant, rewriter);
    else if (auto generic = dyn_cast<linalg::GenericOp>(op))
      return split(generic, operands, rewriter);
    else
      return splitMove(op, operands, rewriter);
    return success();
  }

private:
  static void split(complex::ConstantOp op,
                    ConversionPatternRewriter &rewriter) {
    Values parts;
    for (auto part : op.getValue().getAsRange<TypedAttr>())
      parts.push_back(arith::ConstantOp::create(rewriter, op.getLoc(), part));
    rewriter.replaceOpWithMultiple(op, {parts});
  }

  LogicalResult split(linalg::GenericOp op, ArrayRef<ValueRange> operands,
                      ConversionPatternRewriter &rewriter) const {
    if (!op.hasPureTensorSemantics())
      return failure();
    SmallVector<AffineMap> maps;
    for (auto [map, parts] :
         llvm::zip_equal(op.getIndexingMapsArray(), operands))
      maps.append(parts.size(), map);
    ArrayRef<ValueRange> groups = operands.take_back(op.getNumResults());
    Values outputs = flatten(groups);
    auto copy = linalg::GenericOp::create(
        rewriter, op.getLoc(), ValueRange(outputs).getTypes(),
        flatten(operands.drop_back(groups.size())), outputs, maps,
        op.getIteratorTypesArray());
    rewriter.inlineRegionBefore(op.getRegion(), copy.getRegion(),
                                copy.getRegion().end());
    if (failed(rewriter.convertRegionTypes(&copy.getRegion(), *typeConverter)))
      return failure();
    SmallVector<Values> results;
    ValueRange rest = copy.getResults();
    for (ValueRange group : groups) {
      results.emplace_back(rest.take_front(group.size()));
      rest = rest.drop_front(group.size());
    }
    rewriter.replaceOpWithMultiple(op, std::move(results));
    return success();
  }

  /// An op that only moves elements is done once for each part.
  static LogicalResult splitMove(Operation *op, ArrayRef<ValueRange> operands,
                                 ConversionPatternRewriter &rewriter) {
    if (!(isa<arith::SelectOp>(op) ||
          isa_and_present<tensor::TensorDialect>(op->getDialect())) ||
        op->getNumResults() != 1 || !getPartType(op->getResult(0).getType()))
      return failure();
    Values parts;
    for (bool isReal : {true, false}) {
      Operation *copy = cloneWithoutRegions(
          rewriter, op, getPartType(op->getResult(0).getType()),
          llvm::map_to_vector(operands, [&](ValueRange group) {
            return isReal ? group.front() : group.back();
          }));
      parts.push_back(copy->getResult(0));
      for (auto [from, to] : llvm::zip(op->getRegions(), copy->getRegions())) {
        OpBuilder::InsertionGuard guard(rewriter);
        IRMapping mapping;
        rewriter.createBlock(
            &to, {}, from.getArgumentTypes(),
            SmallVector<Location>(from.getNumArguments(), op->getLoc()));
        mapping.map(from.getArguments(), to.getArguments());
        for (Operation &nested : from.front().without_terminator())
          rewriter.clone(nested, mapping);
        Value element =
            mapping.lookupOrDefault(from.front().back().getOperand(0));
        element =
            isReal
                ? Value(complex::ReOp::create(rewriter, op->getLoc(), element))
                : complex::ImOp::create(rewriter, op->getLoc(), element);
        tensor::YieldOp::create(rewriter, op->getLoc(), element);
      }
    }
    rewriter.replaceOpWithMultiple(op, {parts});
    return success();
  }
};
} // namespace

LogicalResult uop::splitComplex(ModuleOp module) {
  for (auto function : module.getOps<func::FuncOp>())
    if (function.isPublic() && !function.isExternal())
      interleaveSignature(function);
  module.walk(interleaveConstant);

  TypeConverter converter;
  converter.addConversion([](Type type, SmallVectorImpl<Type> &types) {
    Type part = getPartType(type);
    types.append(part ? 2 : 1, part ? part : type);
    return success();
  });
  ConversionTarget target(*module.getContext());
  target.markUnknownOpDynamicallyLegal([](Operation *op) {
    return !hasElementType(op, llvm::IsaPred<ComplexType>);
  });
  RewritePatternSet patterns(module.getContext());
  patterns.add<SplitOp>(converter, module.getContext());
  populateFunctionOpInterfaceTypeConversionPattern<func::FuncOp>(patterns,
                                                                 converter);
  populateCallOpTypeConversionPattern(patterns, converter);
  populateReturnOpTypeConversionPattern(patterns, converter);
  scf::populateSCFStructuralTypeConversions(converter, patterns);
  return applyPartialConversion(module, target, std::move(patterns));
}
