//===- Functions.cpp - A function on tensors as a list of stages ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "StageBuilder.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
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
  if (!tensor.hasRank())
    return fail() << "but only ranked tensors are supported";
  if (cast<RankedTensorType>(tensor).getEncoding())
    return fail() << "but encodings are not supported";
  std::optional<int64_t> bytes = getByteWidth(tensor.getElementType());
  for (int64_t extent : tensor.getShape())
    if (bytes && ShapedType::isStatic(extent))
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

static MemRefType getBufferType(const Shapes &shapes, Value value) {
  return getBufferType(shapes.get(value), getElementTypeOrSelf(value));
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
  MemRefType type = getBufferType(builder.shapes, op);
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
  // Sizes are made where they are read, and the host checks what it can.
  if (op->getNumResults() == 1 && builder.shapes.lookup(op->getResult(0)))
    return success();
  if (auto assertion = dyn_cast<cf::AssertOp>(op)) {
    if (!builder.shapes.isKnownOnHost(assertion.getArg()))
      builder.createAssertions(op->getLoc(), {}, [&](ArrayRef<AffineExpr>) {
        IRMapping scalars;
        builder.copyScalarOp(op, scalars);
      });
    return success();
  }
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

namespace {
/// Converts ops a run at a time. The shapes of a whole run are found first, so
/// that its stages know which sizes are equal. A run ends where a size depends
/// on a tensor's contents.
class FunctionConverter {
public:
  FunctionConverter(func::FuncOp function, SymbolTable &symbols)
      : function(function), symbols(symbols),
        builder(function.getContext(),
                std::bind_front(&FunctionConverter::readOnHost, this)) {}

  LogicalResult run();

private:
  void convertPending();
  /// Builds a range that stores each of `values`, of one shape, to its buffer.
  void createCopy(Location loc, ArrayRef<Value> values,
                  ArrayRef<Value> buffers);
  Value readOnHost(Value original, ArrayRef<AffineExpr> at);
  void convertResults(func::ReturnOp returned);

  func::FuncOp function;
  SymbolTable &symbols;
  StageBuilder builder;
  /// Each tensor argument and its buffer, until the first run is converted.
  SmallVector<std::pair<Value, Value>> inputs;
  SmallVector<Operation *> pending;
  bool hasFailed = false;
};
} // namespace

void FunctionConverter::convertPending() {
  builder.shapes.freeze();
  for (auto [input, buffer] : std::exchange(inputs, {}))
    builder.bind(input, createReshape(builder, input.getLoc(), buffer,
                                      getBufferType(builder.shapes, input)));
  for (Operation *op : std::exchange(pending, {}))
    hasFailed = hasFailed || failed(convertOp(builder, op, symbols));
}

void FunctionConverter::createCopy(Location loc, ArrayRef<Value> values,
                                   ArrayRef<Value> buffers) {
  Shape shape = getSizes(buffers.front());
  if (isEmpty(shape) || hasFailed)
    return;
  auto range = RangeOp::create(builder, loc, getAxes(AxisKind::Loop, shape));
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(range.getBody());
  builder.math = IndexMath(builder.getContext());
  SmallVector<AffineExpr> at = builder.math.get(
      builder.getMultiDimIdentityMap(shape.size()), range.getAxisValues());
  for (auto [value, buffer] : llvm::zip_equal(values, buffers))
    builder.math.createStore(builder, loc, builder.read(loc, value, at), buffer,
                             at);
}

Value FunctionConverter::readOnHost(Value original, ArrayRef<AffineExpr> at) {
  Location loc = original.getLoc();
  if (isa<BlockArgument>(original) && !isa<TensorType>(original.getType()))
    return builder.read(loc, original, {});
  convertPending();
  Value buffer =
      createAlloc(builder, loc, getBufferType(builder.shapes, original));
  createCopy(loc, original, buffer);
  return memref::LoadOp::create(
      builder, loc, buffer, llvm::map_to_vector(at, [&](AffineExpr index) {
        return builder.math.createIndex(builder, loc, index);
      }));
}

/// Adds a buffer argument for each returned value, and the ranges that fill
/// them. Results of one shape share a range, and so the work they have in
/// common.
void FunctionConverter::convertResults(func::ReturnOp returned) {
  Location loc = returned.getLoc();
  llvm::MapVector<Type, std::pair<SmallVector<Value>, SmallVector<Value>>>
      groups;
  for (Value value : returned.getOperands()) {
    MemRefType type = getBufferType(builder.shapes, value);
    auto &[values, buffers] = groups[type.clone(builder.getI1Type())];
    values.push_back(value);
    buffers.push_back(function.front().addArgument(type, loc));
  }
  for (auto &[values, buffers] : llvm::make_second_range(groups))
    for (size_t first = 0; first < values.size(); first += kMaxSiblings)
      createCopy(loc,
                 ArrayRef(values).drop_front(first).take_front(kMaxSiblings),
                 ArrayRef(buffers).drop_front(first).take_front(kMaxSiblings));
  func::ReturnOp::create(builder, loc);
}

LogicalResult FunctionConverter::run() {
  Block &body = function.front();
  auto returned = dyn_cast<func::ReturnOp>(body.back());
  if (!returned || !function.getBody().hasOneBlock())
    return reportUnsupported(&body.back());
  unsigned numInputs = body.getNumArguments();
  for (unsigned index = 0; index != numInputs; ++index) {
    BlockArgument input = body.getArgument(index);
    Type type = input.getType();
    if (failed(checkType(input.getLoc(), "argument " + Twine(index), type)))
      return failure();
    builder.shapes.addArgument(input);
    if (isa<TensorType>(type))
      inputs.emplace_back(input,
                          body.addArgument(getBufferType(builder.shapes, input),
                                           input.getLoc()));
    else
      builder.bind(input, body.addArgument(type, input.getLoc()));
  }

  auto originals = llvm::to_vector(llvm::make_pointer_range(body));
  builder.setInsertionPointToEnd(&body);
  for (Operation *op : llvm::drop_end(originals)) {
    if (failed(checkOp(op)))
      return failure();
    builder.shapes.infer(op);
    pending.push_back(op);
  }
  convertPending();
  if (hasFailed)
    return failure();
  convertResults(returned);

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

LogicalResult uop::convertToStages(func::FuncOp function,
                                   SymbolTable &symbols) {
  return FunctionConverter(function, symbols).run();
}
