//===- StageBuilder.cpp - Builds the stage for each tensor ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "StageBuilder.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::uop;

ArrayRef<int64_t> uop::getShapeOf(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? shaped.getShape() : ArrayRef<int64_t>();
}

SmallVector<AxisAttr> uop::getAxes(MLIRContext *context, AxisKind kind,
                                   ArrayRef<int64_t> extents) {
  SmallVector<AxisAttr> axes;
  for (int64_t extent : extents)
    axes.push_back(AxisAttr::get(context, kind, axes.size(), extent, 0));
  return axes;
}

bool uop::isScalarOp(Operation *op) {
  if (auto apply = dyn_cast<affine::AffineApplyOp>(op))
    return apply.getMap().getResult(0).isPureAffine();
  return isa<tensor::ExtractOp>(op) ||
         (isa_and_present<arith::ArithDialect, math::MathDialect>(
              op->getDialect()) &&
          llvm::all_of(op->getResultTypes(), isSupportedScalar));
}

StageOp StageBuilder::createStage(Location loc, ArrayRef<int64_t> shape,
                                  TypeRange elementTypes, Elements elements) {
  auto stage =
      StageOp::create(*this, loc, getAxes(getContext(), AxisKind::Loop, shape),
                      Space::Global, elementTypes);
  InsertionGuard guard(*this);
  setInsertionPointToStart(stage.getBody());
  math = IndexMath(getContext());
  YieldOp::create(*this, loc,
                  elements(math.get(stage.getLayout(), stage.getAxisValues())));
  return stage;
}

void StageBuilder::define(Value original, Element element) {
  ArrayRef<int64_t> shape = getShapeOf(original.getType());
  if (llvm::is_contained(shape, 0))
    return;
  StageOp stage = createStage(
      original.getLoc(), shape, getElementTypeOrSelf(original),
      [&](ArrayRef<AffineExpr> at) { return SmallVector<Value>{element(at)}; });
  bind(original, stage.getResult(0));
}

Value StageBuilder::createZero(Location loc, Type type) {
  return arith::ConstantOp::create(*this, loc, getZeroAttr(type));
}

Value StageBuilder::read(Location loc, Value original,
                         ArrayRef<AffineExpr> coordinates,
                         ArrayRef<AffineExpr> conditions, Value otherwise) {
  if (llvm::is_contained(getShapeOf(original.getType()), 0))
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
  if (std::optional<int64_t> constant = getConstantIntValue(index))
    return math.get(*constant);
  return math.get(read(loc, cast<Value>(index), {}));
}

AffineExpr StageBuilder::clamp(Location loc, AffineExpr coordinate,
                               int64_t extent) {
  coordinate = math.simplify(coordinate);
  if (extent == 0 || math.getBounds(coordinate).isWithin(0, extent - 1))
    return coordinate;
  Value index = math.createIndex(*this, loc, coordinate);
  index = arith::MaxSIOp::create(*this, loc, index,
                                 arith::ConstantIndexOp::create(*this, loc, 0));
  return math.get(arith::MinSIOp::create(
      *this, loc, index,
      arith::ConstantIndexOp::create(*this, loc, extent - 1)));
}

Value StageBuilder::lookupScalar(Value original, IRMapping &scalars) {
  if (Value known = scalars.lookupOrNull(original))
    return known;
  return read(original.getLoc(), original, {});
}

void StageBuilder::copyScalarOp(Operation *op, IRMapping &scalars) {
  Location loc = op->getLoc();
  auto lookup = [&](Value value) { return lookupScalar(value, scalars); };
  if (auto extract = dyn_cast<tensor::ExtractOp>(op)) {
    SmallVector<AffineExpr> coordinates;
    for (auto [index, extent] : llvm::zip_equal(
             extract.getIndices(), extract.getTensor().getType().getShape()))
      coordinates.push_back(clamp(loc, math.get(lookup(index)), extent));
    return scalars.map(extract.getResult(),
                       read(loc, extract.getTensor(), coordinates));
  }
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
  scalars.map(op->getResults(), copy->getResults());
}
