//===- StageBuilder.cpp - Builds the stage for each tensor ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "StageBuilder.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "uop/Dialect/UOp/Utils/Checks.h"

using namespace mlir;
using namespace mlir::uop;

bool uop::isEmpty(ArrayRef<AffineExpr> shape) {
  return llvm::any_of(
      shape, [](AffineExpr size) { return getBounds(size, {}).hi < 1; });
}

bool uop::isScalarOp(Operation *op) {
  if (op->getNumRegions() != 0)
    return isScalarControlFlow(op);
  if (auto apply = dyn_cast<affine::AffineApplyOp>(op))
    return apply.getMap().getResult(0).isPureAffine();
  if (auto dim = dyn_cast<tensor::DimOp>(op))
    return dim.getConstantIndex().value_or(-1) >= 0 &&
           dim.getConstantIndex() < dim.getSource().getType().getRank();
  return isa<cf::AssertOp, tensor::ExtractOp>(op) ||
         (isa_and_present<arith::ArithDialect, math::MathDialect>(
              op->getDialect()) &&
          llvm::all_of(op->getResultTypes(), isSupportedScalar));
}

StageOp StageBuilder::createStage(Location loc, ArrayRef<AffineExpr> shape,
                                  TypeRange elementTypes, Elements elements) {
  auto stage = StageOp::create(*this, loc, getAxes(AxisKind::Loop, shape),
                               Space::Global, elementTypes);
  InsertionGuard guard(*this);
  setInsertionPointToStart(stage.getBody());
  math = IndexMath(getContext());
  YieldOp::create(*this, loc,
                  elements(math.get(stage.getLayout(), stage.getAxisValues())));
  return stage;
}

RangeOp
StageBuilder::createRange(Location loc, ArrayRef<AffineExpr> shape,
                          function_ref<void(ArrayRef<AffineExpr>)> body) {
  if (isEmpty(shape))
    return {};
  auto range = RangeOp::create(*this, loc, getAxes(AxisKind::Loop, shape));
  InsertionGuard guard(*this);
  setInsertionPointToStart(range.getBody());
  math = IndexMath(getContext());
  body(math.get(getMultiDimIdentityMap(shape.size()), range.getAxisValues()));
  return range;
}

void StageBuilder::define(Value original, Element element) {
  Shape shape = shapes.get(original);
  if (isEmpty(shape))
    return;
  StageOp stage = createStage(
      original.getLoc(), shape, getElementTypeOrSelf(original),
      [&](ArrayRef<AffineExpr> at) { return SmallVector<Value>{element(at)}; });
  bind(original, stage.getResult(0));
}

Value StageBuilder::createZero(Location loc, Type type) {
  return arith::ConstantOp::create(*this, loc, getZeroAttr(type));
}

Value StageBuilder::createSize(Location loc, AffineExpr size, Type type) {
  Value index = math.createIndex(*this, loc, size);
  return type.isIndex() ? index
                        : createOrFold<arith::IndexCastOp>(loc, type, index);
}

Value StageBuilder::read(Location loc, Value original,
                         ArrayRef<AffineExpr> coordinates,
                         ArrayRef<AffineExpr> conditions, Value otherwise) {
  if (AffineExpr size = shapes.lookup(original))
    return createSize(loc, size, original.getType());
  if (isEmpty(shapes.get(original)))
    return otherwise ? otherwise
                     : createZero(loc, getElementTypeOrSelf(original));
  Value source = sources.lookup(original);
  if (!source)
    source = original;
  if (!isa<ShapedType>(source.getType()))
    return source;
  return math.createLoad(*this, loc, source, coordinates,
                         math.createGate(*this, loc, conditions), otherwise);
}

AffineExpr StageBuilder::readIndex(Location loc, OpFoldResult index) {
  if (AffineExpr size = shapes.lookup(index))
    return size;
  return math.get(read(loc, cast<Value>(index), {}));
}

Value StageBuilder::lookupScalar(Value original, IRMapping &scalars) {
  if (Value known = scalars.lookupOrNull(original))
    return known;
  return read(original.getLoc(), original, {});
}

void StageBuilder::copyScalarOp(Operation *op, IRMapping &scalars) {
  Location loc = op->getLoc();
  auto lookup = [&](Value value) { return lookupScalar(value, scalars); };
  if (auto assertion = dyn_cast<cf::AssertOp>(op))
    return copyAssert(assertion, scalars);
  if (op->getNumRegions() != 0)
    return copyControlFlow(op, scalars);
  if (isa<tensor::InsertOp>(op))
    return copyInsert(op, scalars);
  if (auto extract = dyn_cast<tensor::ExtractOp>(op)) {
    Value source = scalars.lookupOrDefault(Value(extract.getTensor()));
    return scalars.map(
        extract.getResult(),
        readChecked(loc, source,
                    locate(loc, source, extract.getIndices(), scalars)));
  }
  if (auto dim = dyn_cast<tensor::DimOp>(op)) {
    Shape shape = shapes.get(scalars.lookupOrDefault(Value(dim.getSource())));
    return scalars.map(
        dim.getResult(),
        math.createIndex(*this, loc, shape[*dim.getConstantIndex()]));
  }
  SmallVector<Value> operands = llvm::map_to_vector(op->getOperands(), lookup);
  if (auto apply = dyn_cast<affine::AffineApplyOp>(op))
    return scalars.map(
        apply.getResult(),
        math.createIndex(*this, loc, applyMap(math, apply.getMap(), operands)));
  // An op that maps over tensors comes here too, for one element.
  auto types = llvm::map_to_vector(op->getResultTypes(), [](Type type) {
    return getElementTypeOrSelf(type);
  });
  Operation *copy = mlir::clone(*this, op, types, operands);
  copy->setDiscardableAttrs(getDictionaryAttr({}));
  if (needsDivisorCheck(copy))
    checkDivisor(*this, copy, active);
  scalars.map(op->getResults(), copy->getResults());
  if (Value recovered = recoverIndex(*this, copy))
    scalars.map(op->getResult(0), recovered);
}
