//===- Buffers.cpp - Making buffers of any shape --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/Utils/Utils.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;
using namespace mlir::uop;

static OpFoldResult createSize(OpBuilder &builder, Location loc,
                               AffineExpr size) {
  if (std::optional<int64_t> constant = getStaticSize(size))
    return builder.getIndexAttr(*constant);
  return IndexMath(builder.getContext()).createIndex(builder, loc, size);
}

Value uop::createAlloc(OpBuilder &builder, Location loc, MemRefType type) {
  SmallVector<Value> dynamic;
  for (AffineExpr size : getSizes(type))
    if (auto value = dyn_cast<Value>(createSize(builder, loc, size)))
      dynamic.push_back(value);
  return memref::AllocOp::create(builder, loc, type, dynamic);
}

Value uop::createReshape(OpBuilder &builder, Location loc, Value buffer,
                         MemRefType type) {
  if (buffer.getType() == type)
    return buffer;
  SmallVector<AffineExpr> shape = getSizes(type);
  SmallVector<OpFoldResult> sizes, strides;
  for (auto [dim, stride] : llvm::enumerate(type.getStridesAndOffset().first)) {
    sizes.push_back(createSize(builder, loc, shape[dim]));
    AffineExpr step =
        multiplySizes(ArrayRef(shape).drop_front(dim + 1), type.getContext());
    strides.push_back(
        ShapedType::isStatic(stride)
            ? OpFoldResult(builder.getIndexAttr(stride))
            : IndexMath(type.getContext()).createIndex(builder, loc, step));
  }
  return memref::ReinterpretCastOp::create(
      builder, loc, type, buffer, builder.getIndexAttr(0), sizes, strides);
}
