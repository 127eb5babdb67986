//===- Updates.cpp - Writes to buffers in place ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "FunctionConverter.h"
#include "Lifetimes.h"
#include "Prepare.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "uop/Dialect/UOp/Utils/Checks.h"

using namespace mlir;
using namespace mlir::uop;

void FunctionConverter::own(Value original, Value buffer) {
  builder.bind(original, buffer);
  owned[original] = buffer;
}

Value FunctionConverter::findDying(OpOperand &use) {
  Value buffer = owned.lookup(use.get());
  return buffer && isLastUse(use) ? buffer : Value();
}

Value FunctionConverter::takeBuffer(OpOperand &use) {
  Value buffer = findDying(use);
  return buffer ? buffer : copyToNewBuffer(use.get());
}

static void storeSlice(StageBuilder &builder, tensor::InsertSliceOp op,
                       Value buffer) {
  Location loc = op.getLoc();
  Shape shape = builder.shapes.get(op.getSource());
  llvm::SmallBitVector dropped = op.getDroppedDims();
  builder.createRange(loc, shape, [&](ArrayRef<AffineExpr> at) {
    builder.getOpenOps().back()->setAttr(kInsideAttrName,
                                         builder.getUnitAttr());
    Value element = builder.read(loc, op.getSource(), at);
    ArrayRef<AffineExpr> sizes = shape;
    SmallVector<AffineExpr> coordinates, conditions;
    for (auto [dim, offset, stride, extent] : llvm::enumerate(
             op.getMixedOffsets(), op.getStaticStrides(), getSizes(buffer))) {
      AffineExpr first = builder.readIndex(loc, offset);
      AffineExpr step = builder.math.get(int64_t{0}), span = step;
      if (!dropped[dim]) {
        step = at.consume_front() * stride;
        span = (sizes.consume_front() - 1) * stride;
      }
      if (builder.isKnownOnHost(first)) {
        coordinates.push_back(builder.requireInside(loc, first + step, extent));
        continue;
      }
      // Checking the offset alone keeps the points apart.
      coordinates.push_back(builder.check(loc, first, extent - span) + step);
      conditions.push_back(extent - span - 1);
    }
    builder.math.createStore(builder, loc, element, buffer, coordinates,
                             builder.math.createGate(builder, loc, conditions));
  });
}

bool FunctionConverter::updateInPlace(Operation *op) {
  if (auto slice = dyn_cast<tensor::InsertSliceOp>(op)) {
    Value buffer = findDying(slice.getDestMutable());
    if (!buffer || llvm::any_of(slice.getStaticStrides(),
                                [](int64_t stride) { return stride < 1; }))
      return false;
    storeSlice(builder, slice, buffer);
    own(slice, buffer);
    return true;
  }
  auto insert = dyn_cast<tensor::InsertOp>(op);
  Value buffer = insert ? findDying(insert.getDestMutable()) : Value();
  if (!buffer)
    return false;
  IRMapping scalars;
  scalars.map(insert.getDest(), buffer);
  builder.createRange(op->getLoc(), {}, [&](ArrayRef<AffineExpr>) {
    builder.copyScalarOp(op, scalars);
  });
  own(insert, buffer);
  return true;
}

void FunctionConverter::convertNest(Operation *op) {
  IRMapping buffers;
  auto loop = dyn_cast<scf::ForOp>(op);
  for (OpResult result : op->getResults()) {
    Type type = result.getType();
    Value buffer =
        isa<TensorType>(type)
            ? takeBuffer(*loop.getTiedLoopInit(result))
            : createAlloc(builder, op->getLoc(), MemRefType::get({}, type));
    buffers.map(result, buffer);
    builder.shapes.set(result, getSizes(buffer));
    own(result, buffer);
  }
  builder.createNest(op, buffers);
}

/// Stores the results that update arguments. All are read before any is stored.
void FunctionConverter::updateArguments(func::ReturnOp returned) {
  Location loc = returned.getLoc();
  SmallVector<std::pair<Value, Value>> copies;
  for (auto [index, value] : llvm::enumerate(returned.getOperands())) {
    auto number =
        function.getResultAttrOfType<IntegerAttr>(index, kUpdatesAttrName);
    if (!number)
      continue;
    Value home = owned.at(function.getArgument(number.getInt()));
    if (owned.lookup(value) == home)
      continue;
    Shape shape = getSizes(home);
    for (auto [dim, size, extent] :
         llvm::enumerate(builder.shapes.get(value), shape))
      builder.shapes.require(loc, {size - extent, extent - size},
                             "dimension " + Twine(dim) +
                                 " of a tensor is {0}, but its buffer's is {1}",
                             {size, extent});
    if (isEmpty(shape))
      continue;
    StageOp stage = builder.createStage(
        loc, shape, getElementTypeOrSelf(value), [&](ArrayRef<AffineExpr> at) {
          return SmallVector<Value>{builder.read(loc, value, at)};
        });
    copies.emplace_back(stage.getResult(0), home);
  }
  for (auto [tile, home] : copies)
    createCopy(loc, tile, home);
}
