//===- ShapeRules.cpp - The shape that each op gives and demands ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Shapes.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::uop;

static std::string describe(unsigned operand, size_t dim) {
  return llvm::formatv("dimension {0} of operand {1}", dim, operand);
}

void Shapes::requireShape(Operation *op, Value operand,
                          ArrayRef<AffineExpr> shape) {
  unsigned number = llvm::find(op->getOperands(), operand).getIndex();
  for (auto [dim, size, wanted] : llvm::enumerate(get(operand), shape))
    requireEqual(op->getLoc(), size, wanted,
                 describe(number, dim) + " is {0}, but must be {1}");
}

Shape Shapes::getSliceShape(OffsetSizeAndStrideOpInterface slice,
                            const llvm::SmallBitVector &dropped) {
  Shape shape;
  for (auto [dim, size] : llvm::enumerate(slice.getMixedSizes()))
    if (!dropped[dim])
      shape.push_back(getExtent(slice.getLoc(), size));
  return shape;
}

/// Equates the extents that an op with a destination needs to be equal.
void Shapes::inferDemands(Operation *op) {
  if (auto insert = dyn_cast<tensor::InsertSliceOp>(op))
    requireShape(op, insert.getSource(),
                 getSliceShape(insert, insert.getDroppedDims()));
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  if (!structured)
    return;
  SmallVector<std::pair<AffineExpr, std::string>> loops(
      structured.getNumLoops());
  for (OpOperand &operand : op->getOpOperands()) {
    AffineMap map = structured.getMatchingIndexingMap(&operand);
    for (auto [dim, size, coordinate] :
         llvm::enumerate(get(operand.get()), map.getResults())) {
      auto loop = dyn_cast<AffineDimExpr>(coordinate);
      if (!loop)
        continue;
      std::string place = describe(operand.getOperandNumber(), dim);
      auto &[extent, firstPlace] = loops[loop.getPosition()];
      if (extent)
        requireEqual(op->getLoc(), extent, size,
                     firstPlace + " is {0}, but " + place + " is {1}");
      else
        loops[loop.getPosition()] = {size, place};
    }
  }
}

/// Returns the shape of the result of an op that has no destination.
Shape Shapes::inferTensor(Operation *op) {
  Location loc = op->getLoc();
  MLIRContext *context = op->getContext();
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  auto getExtents = [&](ArrayRef<OpFoldResult> sizes) {
    return llvm::map_to_vector(
        sizes, [&](OpFoldResult size) { return getExtent(loc, size); });
  };
  auto requireCount = [&](ArrayRef<AffineExpr> from, ArrayRef<AffineExpr> to) {
    requireEqual(loc, multiplySizes(from, context), multiplySizes(to, context),
                 "cannot reshape {0} elements into {1}");
  };
  auto pick = [](const Shape &shape, ArrayRef<int64_t> dims) {
    return llvm::map_to_vector(dims, [&](int64_t dim) { return shape[dim]; });
  };

  return TypeSwitch<Operation *, Shape>(op)
      .Case<tensor::EmptyOp, tensor::GenerateOp, tensor::SplatOp>([&](auto) {
        return getExtents(getMixedValues(
            type.getShape(),
            op->getOperands().take_back(type.getNumDynamicDims()), context));
      })
      .Case<tensor::BitcastOp, tensor::CastOp>(
          [&](auto cast) { return get(cast.getSource()); })
      .Case([&](tensor::CollapseShapeOp collapse) {
        Shape source = get(collapse.getSrc());
        return llvm::map_to_vector<6>(
            collapse.getReassociationIndices(), [&](ArrayRef<int64_t> group) {
              return multiplySizes(pick(source, group), context);
            });
      })
      .Case([&](tensor::ExpandShapeOp expand) {
        Shape shape = getExtents(expand.getMixedOutputShape());
        for (auto [size, group] :
             llvm::zip(get(expand.getSrc()), expand.getReassociationIndices()))
          requireCount(size, pick(shape, group));
        return shape;
      })
      .Case([&](tensor::ReshapeOp reshape) {
        auto listed =
            reshape.getShape().getDefiningOp<tensor::FromElementsOp>();
        DenseIntElementsAttr constant;
        Shape shape;
        for (auto [dim, extent] : llvm::enumerate(type.getShape())) {
          if (ShapedType::isStatic(extent))
            shape.push_back(host.getAffineConstantExpr(extent));
          else if (listed)
            shape.push_back(getExtent(loc, listed.getElements()[dim]));
          else if (matchPattern(reshape.getShape(), m_Constant(&constant)))
            shape.push_back(
                getExtent(loc, constant.getValues<Attribute>()[dim]));
          else
            shape.push_back(
                define(loc, readOnHost(reshape.getShape(),
                                       host.getAffineConstantExpr(
                                           static_cast<int64_t>(dim)))));
        }
        requireCount(get(reshape.getSource()), shape);
        return shape;
      })
      .Case([&](tensor::ExtractSliceOp slice) {
        return getSliceShape(slice, slice.getDroppedDims());
      })
      .Case([&](tensor::PadOp pad) {
        Shape shape = get(pad.getSource());
        for (auto [size, low, high] :
             llvm::zip(shape, pad.getMixedLowPad(), pad.getMixedHighPad())) {
          size = size + getExtent(loc, low);
          size = simplifySize(size + getExtent(loc, high));
        }
        return shape;
      })
      .Case([&](tensor::ConcatOp concat) {
        Shape shape = get(concat.getInputs().front());
        AffineExpr length = host.getAffineConstantExpr(0);
        for (Value input : concat.getInputs()) {
          shape[concat.getDim()] = get(input)[concat.getDim()];
          requireShape(op, input, shape);
          length = length + shape[concat.getDim()];
        }
        shape[concat.getDim()] = simplifySize(length);
        return shape;
      })
      .Case([&](tensor::GatherOp gather) {
        Shape shape = get(gather.getIndices()),
              source = get(gather.getSource());
        shape.pop_back();
        bool keepsUnitDims = type.getRank() - shape.size() == source.size();
        for (auto [dim, size] : llvm::enumerate(source)) {
          if (!llvm::is_contained(gather.getGatherDims(),
                                  static_cast<int64_t>(dim)))
            shape.push_back(size);
          else if (keepsUnitDims)
            shape.push_back(host.getAffineConstantExpr(1));
        }
        return shape;
      })
      .Default([&](Operation *) {
        Shape shape;
        if (!OpTrait::hasElementwiseMappableTraits(op))
          return shape;
        for (Value operand : op->getOperands()) {
          if (shape.empty())
            shape = get(operand);
          else if (isa<TensorType>(operand.getType()))
            requireShape(op, operand, shape);
        }
        return shape;
      });
}
