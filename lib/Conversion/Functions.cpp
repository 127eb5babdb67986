//===- Functions.cpp - A function on tensors as a list of stages ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "StageBuilder.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace mlir::uop;

static constexpr int64_t kMaxBytes = int64_t{1} << 48;
/// The most results that one kernel is asked to write together.
static constexpr size_t kMaxSiblings = 8;

static LogicalResult checkType(Location loc, const Twine &what, Type type) {
  auto fail = [&] {
    return emitError(loc) << what << " has type " << type << ", ";
  };
  auto tensor = dyn_cast<TensorType>(type);
  if (!isSupportedScalar(tensor ? tensor.getElementType() : type))
    return fail() << "which is not supported";
  if (!tensor)
    return success();
  if (!tensor.hasStaticShape())
    return fail() << "but only static shapes are supported";
  if (cast<RankedTensorType>(tensor).getEncoding())
    return fail() << "but encodings are not supported";
  std::optional<int64_t> bytes = getByteWidth(tensor.getElementType());
  for (int64_t extent : tensor.getShape())
    if (bytes)
      bytes = llvm::checkedMul(*bytes, extent);
  if (!bytes || *bytes > kMaxBytes)
    return fail()
           << "which is more than the 256 TiB of memory that can be addressed";
  return success();
}

static LogicalResult checkResultTypes(Operation *op) {
  for (Type type : op->getResultTypes())
    if (failed(checkType(op->getLoc(),
                         "a result of '" + op->getName().getStringRef() + "'",
                         type)))
      return failure();
  return success();
}

static LogicalResult reportUnsupported(Operation *op) {
  return emitError(op->getLoc())
         << "'" << op->getName() << "' is not supported";
}

/// Checks the types that `op` makes and the scalar ops inside it.
static LogicalResult checkOp(Operation *op) {
  if (failed(checkResultTypes(op)))
    return failure();
  if (!isa<linalg::LinalgOp, tensor::GenerateOp, tensor::PadOp>(op))
    return success();
  for (Operation &nested : op->getRegion(0).front().without_terminator()) {
    if (failed(checkResultTypes(&nested)))
      return failure();
    if (!isScalarOp(&nested) && !isa<linalg::IndexOp>(nested))
      return reportUnsupported(&nested);
  }
  return success();
}

static MemRefType getBufferType(Type type) {
  return MemRefType::get(getShapeOf(type), getElementTypeOrSelf(type));
}

static LogicalResult convertConstant(StageBuilder &builder,
                                     arith::ConstantOp op,
                                     SymbolTable &symbols) {
  Location loc = op.getLoc();
  TypedAttr value = op.getValue();
  if (!isa<ShapedType>(op.getType())) {
    builder.bind(op, arith::ConstantOp::create(builder, loc, value));
    return success();
  }
  MemRefType type = getBufferType(op.getType());
  if (type.getNumElements() == 0)
    return success();
  if (auto splat = dyn_cast<SplatElementsAttr>(value)) {
    builder.define(op, [&](ArrayRef<AffineExpr>) {
      return arith::ConstantOp::create(builder, loc,
                                       splat.getSplatValue<TypedAttr>());
    });
    return success();
  }
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(value)) {
    size_t bytes = type.getNumElements() * getByteWidth(type.getElementType());
    if (resource.getData().size() != bytes)
      return op.emitOpError("needs ") << bytes << " bytes, but resource '"
                                      << resource.getRawHandle().getKey()
                                      << "' has " << resource.getData().size();
  } else if (!isa<DenseElementsAttr>(value)) {
    return op.emitOpError("is not supported unless its elements are dense");
  }

  auto function = op->getParentOfType<func::FuncOp>();
  OpBuilder detached(op.getContext());
  auto global = memref::GlobalOp::create(
      detached, loc, (function.getName() + "_constant").str(),
      builder.getStringAttr("private"), type, value, /*constant=*/true,
      /*alignment=*/nullptr);
  builder.bind(op, memref::GetGlobalOp::create(
                       builder, loc, type,
                       symbols.insert(global, function->getIterator())));
  return success();
}

/// Converts an op on scalars, or one that applies such an op to each element.
static void convertElementwise(StageBuilder &builder, Operation *op) {
  for (Value result : op->getResults())
    builder.define(result, [&](ArrayRef<AffineExpr> at) {
      IRMapping scalars;
      for (Value operand : op->getOperands())
        if (isa<TensorType>(operand.getType()) && !isa<tensor::ExtractOp>(op))
          scalars.map(operand, builder.read(op->getLoc(), operand, at));
      builder.copyScalarOp(op, scalars);
      return scalars.lookup(result);
    });
}

static LogicalResult convertOp(StageBuilder &builder, Operation *op,
                               SymbolTable &symbols) {
  if (failed(checkOp(op)))
    return failure();
  if (auto constant = dyn_cast<arith::ConstantOp>(op))
    return convertConstant(builder, constant, symbols);
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    return convertLinalgOp(builder, structured);
  if (isScalarOp(op) || OpTrait::hasElementwiseMappableTraits(op)) {
    convertElementwise(builder, op);
    return success();
  }
  return convertTensorOp(builder, op) ? success() : reportUnsupported(op);
}

/// Adds a buffer argument for each returned value, and the ranges that fill
/// them. Results of one shape share a range, and so the work they have in
/// common.
static void convertResults(StageBuilder &builder, func::FuncOp function,
                           func::ReturnOp returned) {
  Location loc = returned.getLoc();
  llvm::MapVector<ArrayRef<int64_t>, SmallVector<std::pair<Value, Value>>>
      groups;
  for (Value value : returned.getOperands()) {
    MemRefType type = getBufferType(value.getType());
    Value buffer = function.front().addArgument(type, loc);
    if (type.getNumElements() != 0)
      groups[type.getShape()].emplace_back(value, buffer);
  }
  for (auto &[shape, group] : groups) {
    for (size_t first = 0; first < group.size(); first += kMaxSiblings) {
      auto range = RangeOp::create(
          builder, loc, getAxes(builder.getContext(), AxisKind::Loop, shape));
      OpBuilder::InsertionGuard guard(builder);
      builder.setInsertionPointToStart(range.getBody());
      builder.math = IndexMath(builder.getContext());
      SmallVector<AffineExpr> at = builder.math.get(
          builder.getMultiDimIdentityMap(shape.size()), range.getAxisValues());
      for (auto [value, buffer] :
           ArrayRef(group).drop_front(first).take_front(kMaxSiblings))
        builder.math.createStore(builder, loc, builder.read(loc, value, at),
                                 buffer, at);
    }
  }
}

LogicalResult uop::convertToStages(func::FuncOp function,
                                   SymbolTable &symbols) {
  if (!function.getBody().hasOneBlock())
    return reportUnsupported(function.front().getTerminator());
  Block &body = function.front();
  StageBuilder builder(function.getContext());
  unsigned numInputs = body.getNumArguments();
  for (unsigned index = 0; index != numInputs; ++index) {
    BlockArgument input = body.getArgument(index);
    Type type = input.getType();
    if (failed(checkType(input.getLoc(), "argument " + Twine(index), type)))
      return failure();
    builder.bind(input, body.addArgument(
                            isa<TensorType>(type) ? getBufferType(type) : type,
                            input.getLoc()));
  }

  auto originals = llvm::to_vector(llvm::make_pointer_range(body));
  builder.setInsertionPointToEnd(&body);
  for (Operation *op : llvm::drop_end(originals))
    if (failed(convertOp(builder, op, symbols)))
      return failure();
  auto returned = dyn_cast<func::ReturnOp>(originals.back());
  if (!returned)
    return reportUnsupported(originals.back());
  convertResults(builder, function, returned);
  func::ReturnOp::create(builder, returned.getLoc());

  for (Operation *op : llvm::reverse(originals))
    op->erase();
  body.eraseArguments(0, numInputs);
  function.setType(builder.getFunctionType(body.getArgumentTypes(), {}));
  function.removeArgAttrsAttr();
  function.removeResAttrsAttr();
  for (unsigned index = numInputs; index != body.getNumArguments(); ++index)
    function.setArgAttr(index, UOpDialect::kResultAttrName,
                        builder.getUnitAttr());
  return success();
}
