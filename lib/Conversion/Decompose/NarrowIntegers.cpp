//===- NarrowIntegers.cpp - Integers of less than a byte ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Such an integer lives in the low bits of a byte. The high bits hold anything,
// until an op that would see them extends its operands.
//
//===----------------------------------------------------------------------===//

#include "Decompose.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/DialectResourceBlobManager.h"

using namespace mlir;
using namespace mlir::uop;

/// Returns the width of a narrow integer or of a tensor's, and else 0.
static unsigned getNarrowWidth(Type type) {
  auto integer = dyn_cast<IntegerType>(getElementTypeOrSelf(type));
  return integer && integer.getWidth() > 1 && integer.getWidth() < 8
             ? integer.getWidth()
             : 0;
}

bool uop::isNarrowInteger(Type type) { return getNarrowWidth(type) != 0; }

static Value castBits(TensorBuilder &b, Value value, Type type) {
  return UnrealizedConversionCastOp::create(b, type, value).getResult(0);
}

static Type getByteType(Type type) {
  Type byte = IntegerType::get(type.getContext(), 8);
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? shaped.clone(byte) : byte;
}

/// Returns a constant's elements, a byte each.
static FailureOr<SmallVector<int8_t>> getElements(arith::ConstantOp op) {
  if (auto dense = dyn_cast<DenseIntElementsAttr>(op.getValue()))
    return llvm::map_to_vector(dense, [](const APInt &element) {
      return static_cast<int8_t>(element.getSExtValue());
    });
  auto resource = dyn_cast<DenseResourceElementsAttr>(op.getValue());
  if (!resource)
    return emitError(
        op.getLoc(),
        "a constant is not supported unless its elements are dense");
  ArrayRef<char> data = resource.getData();
  if (std::ssize(data) != resource.getNumElements())
    return emitError(op.getLoc(), "the constant needs ")
           << resource.getNumElements() << " bytes, but resource '"
           << resource.getRawHandle().getKey() << "' has " << data.size();
  return SmallVector<int8_t>(data.begin(), data.end());
}

/// Returns the constant in bytes, read from one with several elements in each.
static FailureOr<Value> packConstant(TensorBuilder &b, arith::ConstantOp op) {
  auto type = dyn_cast<ShapedType>(op.getType());
  auto createByte = [&](const APInt &value) {
    return b.constant(b.getIntegerAttr(b.getI8Type(), value.sext(8)));
  };
  if (!type)
    return createByte(cast<IntegerAttr>(op.getValue()).getValue());
  if (auto splat = dyn_cast<SplatElementsAttr>(op.getValue()))
    return b.fill(b.getSizes(op), createByte(splat.getSplatValue<APInt>()));
  FailureOr<SmallVector<int8_t>> elements = getElements(op);
  if (failed(elements))
    return failure();

  int64_t width = getNarrowWidth(type), perByte = 8 / width;
  if (type.getRank() == 0 || type.getShape().back() % perByte != 0)
    perByte = 1;
  SmallVector<uint8_t> bytes(elements->size() / perByte);
  for (auto [index, element] : llvm::enumerate(*elements))
    bytes[index / perByte] |= (element & ((1 << width) - 1))
                              << (index % perByte * width);
  SmallVector<int64_t> shape(type.getShape());
  if (perByte != 1)
    shape.back() /= perByte;
  Value packed = b.constant(DenseElementsAttr::get(
      type.clone(shape, b.getI8Type()), ArrayRef(bytes)));
  if (perByte == 1)
    return packed;
  return b.generate(b.getSizes(op), [&](ValueRange at) {
    AffineExpr column = b.getAffineDimExpr(0);
    Value byte =
        b.read(packed, replaceAt(at, at.size() - 1,
                                 b.apply(column.floorDiv(perByte), at.back())));
    Value shift = b.apply(column % perByte * width, at.back());
    return b.make<arith::ShRUIOp>(byte, b.convert(shift, b.getI8Type()));
  });
}

/// Has `use` see the high bits that its value's sign, or else zero, gives.
static void extend(OpOperand &use, bool isSigned) {
  Type type = use.get().getType(), bytes = getByteType(type);
  unsigned width = getNarrowWidth(type);
  if (width == 0)
    return;
  TensorBuilder b(use.getOwner());
  auto extendByte = [&](Value byte) {
    Value spare =
        b.constant(b.getI8IntegerAttr(static_cast<int8_t>(8 - width)));
    Value high = b.make<arith::ShLIOp>(byte, spare);
    return isSigned ? b.make<arith::ShRSIOp>(high, spare)
                    : b.make<arith::ShRUIOp>(high, spare);
  };
  Value value = castBits(b, use.get(), bytes);
  use.set(castBits(b,
                   isa<RankedTensorType>(type)
                       ? b.castTo(bytes, b.generate(b.getSizes(value),
                                                    [&](ValueRange at) {
                                                      return extendByte(
                                                          b.read(value, at));
                                                    }))
                       : extendByte(value),
                   type));
}

static bool takesSigned(Operation *op) {
  using enum arith::CmpIPredicate;
  if (auto compare = dyn_cast<arith::CmpIOp>(op))
    return llvm::is_contained({slt, sle, sgt, sge}, compare.getPredicate());
  return isa<arith::CeilDivSIOp, arith::DivSIOp, arith::ExtSIOp,
             arith::FloorDivSIOp, arith::IndexCastOp, arith::MaxSIOp,
             arith::MinSIOp, arith::RemSIOp, arith::ShRSIOp, arith::SIToFPOp,
             math::AbsIOp>(op);
}

static bool takesUnsigned(Operation *op) {
  return isa<arith::CeilDivUIOp, arith::CmpIOp, arith::DivUIOp, arith::ExtUIOp,
             arith::IndexCastUIOp, arith::MaxUIOp, arith::MinUIOp,
             arith::RemUIOp, arith::ShLIOp, arith::ShRUIOp, arith::UIToFPOp,
             math::CtPopOp>(op);
}

/// Whether the low bits of the result depend on only those of the operands.
static bool ignoresHighBits(Operation *op) {
  if (isa<arith::AddIOp, arith::AndIOp, arith::FPToSIOp, arith::FPToUIOp,
          arith::MulIOp, arith::OrIOp, arith::SelectOp, arith::SubIOp,
          arith::TruncIOp, arith::XOrIOp>(op))
    return true;
  // These would take a narrow integer as an index, a size or a float's bits.
  if (isa<tensor::BitcastOp, tensor::GatherOp, tensor::ReshapeOp>(op))
    return llvm::all_of(op->getOperands().drop_front(), [](Value operand) {
      return !isNarrowInteger(operand.getType());
    });
  if (auto loop = dyn_cast<scf::ForOp>(op))
    return !isNarrowInteger(loop.getStep().getType());
  return !isa_and_present<arith::ArithDialect, math::MathDialect>(
      op->getDialect());
}

/// Leaves `op` right once each narrow type is a byte.
static LogicalResult prepare(Operation *op) {
  TensorBuilder b(op);
  auto replace = [&](Value value) {
    op->getResult(0).replaceAllUsesWith(
        castBits(b, value, op->getResult(0).getType()));
    op->erase();
  };
  if (auto constant = dyn_cast<arith::ConstantOp>(op)) {
    FailureOr<Value> bytes = packConstant(b, constant);
    if (succeeded(bytes))
      replace(*bytes);
    return bytes;
  }
  bool isResult = isa<func::ReturnOp>(op);
  if (isResult || takesSigned(op) || takesUnsigned(op)) {
    for (OpOperand &use : op->getOpOperands())
      extend(use, isResult
                      ? !getElementTypeOrSelf(use.get()).isUnsignedInteger()
                      : takesSigned(op));
  } else if (!ignoresHighBits(op)) {
    return op->emitOpError("is not supported on integers of less than 8 bits");
  }
  auto fitsByte = [](Type type) {
    return isNarrowInteger(type) || getElementTypeOrSelf(type).isInteger(8);
  };
  if (isa<arith::ExtSIOp, arith::ExtUIOp, arith::TruncIOp>(op) &&
      fitsByte(op->getOperand(0).getType()) &&
      fitsByte(op->getResult(0).getType()))
    replace(op->getOperand(0));
  else if (auto flags = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op))
    op->setAttr(flags.getIntegerOverflowAttrName(),
                b.getAttr<arith::IntegerOverflowFlagsAttr>(
                    arith::IntegerOverflowFlags::none));
  return success();
}

LogicalResult uop::widenNarrowIntegers(ModuleOp module) {
  SmallVector<Operation *> ops;
  module.walk([&](Operation *op) {
    if (hasElementType(op, isNarrowInteger))
      ops.push_back(op);
  });
  for (Operation *op : ops)
    if (failed(prepare(op)))
      return failure();

  AttrTypeReplacer replacer;
  replacer.addReplacement([](IntegerType type) {
    return isNarrowInteger(type)
               ? IntegerType::get(type.getContext(), 8, type.getSignedness())
               : type;
  });
  replacer.addReplacement([&](DenseIntElementsAttr dense) {
    if (isNarrowInteger(dense.getType()))
      dense = cast<DenseIntElementsAttr>(
          dense.mapValues(replacer.replace(dense.getElementType()),
                          [](const APInt &value) { return value.sext(8); }));
    return std::pair<Attribute, WalkResult>(dense, WalkResult::skip());
  });
  // The casts that this leaves between equal types fold away.
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
  return success();
}
