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
  if (auto extract = dyn_cast<tensor::ExtractOp>(op)) {
    SmallVector<AffineExpr> coordinates;
    for (auto [index, extent] : llvm::zip_equal(
             extract.getIndices(), shapes.get(extract.getTensor()))) {
      AffineExpr coordinate = math.get(lookup(index));
      coordinates.push_back(active || !hasSize(extent - coordinate)
                                ? check(loc, coordinate, extent)
                                : requireInside(loc, coordinate, extent));
    }
    return scalars.map(extract.getResult(),
                       readChecked(loc, extract.getTensor(), coordinates));
  }
  if (auto dim = dyn_cast<tensor::DimOp>(op))
    return scalars.map(
        dim.getResult(),
        math.createIndex(*this, loc,
                         shapes.get(dim.getSource())[*dim.getConstantIndex()]));
  SmallVector<Value> operands = llvm::map_to_vector(op->getOperands(), lookup);
  if (auto apply = dyn_cast<affine::AffineApplyOp>(op)) {
    auto exprs = llvm::map_to_vector(
        operands, [&](Value operand) { return math.get(operand); });
    AffineMap map = apply.getMap();
    AffineExpr expr = map.getResult(0).replaceDimsAndSymbols(
        ArrayRef(exprs).take_front(map.getNumDims()),
        ArrayRef(exprs).drop_front(map.getNumDims()));
    return scalars.map(apply.getResult(), math.createIndex(*this, loc, expr));
  }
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
