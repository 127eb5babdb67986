//===- Sizes.cpp - Sizes that are known only at run time ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/IR/Sizes.h"

#include "uop/Dialect/UOp/IR/IndexMath.h"
#include "llvm/Support/CheckedArithmetic.h"

#include <set>

using namespace mlir;
using namespace mlir::uop;

/// What a size is taken to be where the kernel expects nothing of it.
static constexpr int64_t kTypicalSize = 1024;

AffineMap uop::getIndexMap(unsigned numDims, ArrayRef<AffineExpr> results,
                           MLIRContext *context) {
  int64_t lastDim = -1, lastSymbol = -1;
  getMaxDimAndSymbol<ArrayRef<AffineExpr>>(results, lastDim, lastSymbol);
  return AffineMap::get(numDims, lastSymbol + 1, results, context);
}

AffineExpr uop::simplifySize(AffineExpr size) {
  return simplifyIndex(size, {});
}

AffineExpr uop::multiplySizes(ArrayRef<AffineExpr> sizes,
                              MLIRContext *context) {
  return simplifySize(
      llvm::product_of(sizes, getAffineConstantExpr(1, context)));
}

std::optional<int64_t> uop::getStaticSize(AffineExpr size) {
  if (auto constant = dyn_cast<AffineConstantExpr>(size))
    return constant.getValue();
  return std::nullopt;
}

bool uop::hasSize(AffineExpr expr) {
  return expr
      .walk([](AffineExpr part) {
        return WalkResult(success(!isa<AffineSymbolExpr>(part)));
      })
      .wasInterrupted();
}

int64_t uop::getSizeDivisor(AffineExpr size) {
  return IndexMath(size.getContext()).getDivisor(size);
}

int64_t uop::evaluateSize(AffineExpr size,
                          function_ref<int64_t(unsigned)> values) {
  if (std::optional<int64_t> constant = getStaticSize(size))
    return *constant;
  if (auto symbol = dyn_cast<AffineSymbolExpr>(size))
    return values(symbol.getPosition());
  auto binary = cast<AffineBinaryOpExpr>(size);
  int64_t lhs = evaluateSize(binary.getLHS(), values);
  int64_t rhs = evaluateSize(binary.getRHS(), values);
  int64_t divisor = std::max<int64_t>(rhs, 1);
  switch (size.getKind()) {
  case AffineExprKind::Add:
    return llvm::checkedAdd(lhs, rhs).value_or(INT64_MAX);
  case AffineExprKind::Mul:
    return llvm::checkedMul(lhs, rhs).value_or(INT64_MAX);
  case AffineExprKind::FloorDiv:
    return llvm::divideFloorSigned(lhs, divisor);
  case AffineExprKind::CeilDiv:
    return llvm::divideCeilSigned(lhs, divisor);
  default:
    return llvm::mod(lhs, divisor);
  }
}

int64_t uop::estimateSize(AffineExpr size, Operation *op) {
  int64_t estimate = evaluateSize(size, [&](unsigned position) {
    auto kernel = isa<KernelOp>(op) ? cast<KernelOp>(op)
                                    : op->getParentOfType<KernelOp>();
    ArrayRef<int64_t> expected;
    if (kernel && kernel.getExpected())
      expected = *kernel.getExpected();
    return position < expected.size() && expected[position] > 0
               ? expected[position]
               : kTypicalSize;
  });
  return std::max<int64_t>(estimate, 1);
}

SmallVector<AffineExpr> uop::getSizes(MemRefType type) {
  if (auto shape = dyn_cast<ShapeAttr>(type.getLayout()))
    return llvm::to_vector(shape.getSizes());
  return getAffineConstantExprs(type.getShape(), type.getContext());
}

SmallVector<AffineExpr> uop::getSizes(Value value) {
  if (auto buffer = dyn_cast<MemRefType>(value.getType()))
    return getSizes(buffer);
  if (auto stage = value.getDefiningOp<StageOp>();
      stage && stage.getSpace() == Space::Global &&
      stage.getLayout().isIdentity())
    return stage.getAxisSizes();
  if (auto tile = dyn_cast<TileType>(value.getType()))
    return getAffineConstantExprs(tile.getShape(), value.getContext());
  return {};
}

MemRefType uop::getBufferType(ArrayRef<AffineExpr> sizes, Type elementType,
                              Attribute space) {
  auto shape = llvm::map_to_vector(sizes, [](AffineExpr size) {
    return getStaticSize(size).value_or(ShapedType::kDynamic);
  });
  MemRefLayoutAttrInterface layout;
  if (ShapedType::isDynamicShape(shape))
    layout = ShapeAttr::get(elementType.getContext(), sizes);
  return MemRefType::get(shape, elementType, layout, space);
}

void uop::replaceSizes(Operation *root,
                       function_ref<AffineExpr(AffineExpr)> replace) {
  MLIRContext *context = root->getContext();
  auto replaceAll = [&](ArrayRef<AffineExpr> sizes) {
    return llvm::map_to_vector(
        sizes, [&](AffineExpr size) { return simplifySize(replace(size)); });
  };
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](AffineMapAttr attr) {
    AffineMap map = attr.getValue();
    return AffineMapAttr::get(
        getIndexMap(map.getNumDims(),
                    llvm::map_to_vector(map.getResults(), replace), context));
  });
  replacer.addReplacement(
      [&](AxisAttr axis) { return axis.withSize(replace(axis.getSize())); });
  replacer.addReplacement([&](ShapeAttr shape) {
    return std::pair(ShapeAttr::get(context, replaceAll(shape.getSizes())),
                     WalkResult::skip());
  });
  replacer.addReplacement([&](MemRefType type) {
    if (isa<ShapeAttr>(type.getLayout()))
      type = getBufferType(replaceAll(getSizes(type)), type.getElementType(),
                           type.getMemorySpace());
    return std::pair<Type, WalkResult>(type, WalkResult::skip());
  });
  replacer.recursivelyReplaceElementsIn(root, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}

SmallVector<unsigned> KernelOp::getSizeParameters() { return findSizes(*this); }

SmallVector<unsigned> uop::findSizes(Operation *root) {
  std::set<unsigned> positions;
  auto note = [&](ArrayRef<AffineExpr> exprs) {
    for (AffineExpr expr : exprs)
      expr.walk([&](AffineExpr part) {
        if (auto symbol = dyn_cast<AffineSymbolExpr>(part))
          positions.insert(symbol.getPosition());
      });
  };
  AttrTypeWalker walker;
  walker.addWalk([&](AffineMapAttr map) { note(map.getValue().getResults()); });
  walker.addWalk([&](AxisAttr axis) { note(axis.getSize()); });
  walker.addWalk([&](ShapeAttr shape) { note(shape.getSizes()); });
  root->walk([&](Operation *op) {
    walker.walk(op->getAttrDictionary());
    for (Type type : op->getOperandTypes())
      walker.walk(type);
  });
  return {positions.begin(), positions.end()};
}

//===----------------------------------------------------------------------===//
// ShapeAttr
//===----------------------------------------------------------------------===//

AffineMap ShapeAttr::getAffineMap() const {
  return AffineMap::getMultiDimIdentityMap(getSizes().size(), getContext());
}

LogicalResult
ShapeAttr::verifyLayout(ArrayRef<int64_t> shape,
                        function_ref<InFlightDiagnostic()> emitError) const {
  if (!ShapedType::isDynamicShape(shape) ||
      !llvm::equal(shape, getSizes(), [](int64_t extent, AffineExpr size) {
        return extent == getStaticSize(size).value_or(ShapedType::kDynamic);
      }))
    return emitError() << "a #uop.shape needs a run-time size for each '?' of "
                          "a dynamic memref, and repeats its other extents";
  return success();
}
