//===- Functions.cpp - A function on tensors as a list of stages ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "FunctionConverter.h"
#include "Prepare.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "uop/Dialect/UOp/IR/Signature.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace mlir::uop;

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
    return fail() << "but no encoding other than #uop.aosoa is supported";
  return checkBytes(loc, tensor);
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

static MemRefType getTypeOfBuffer(const Shapes &shapes, Value value) {
  return getBufferType(shapes.get(value), getElementTypeOrSelf(value));
}

/// Returns a buffer that holds `value`, in a new global.
static FailureOr<Value> createConstantBuffer(OpBuilder &builder, Location loc,
                                             MemRefType type, Attribute value,
                                             func::FuncOp function,
                                             SymbolTable &symbols) {
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(value)) {
    size_t bytes = type.getNumElements() * getByteWidth(type.getElementType());
    if (resource.getData().size() != bytes)
      return emitError(loc, "the constant needs ")
             << bytes << " bytes, but resource '"
             << resource.getRawHandle().getKey() << "' has "
             << resource.getData().size();
  } else if (!isa<DenseElementsAttr>(value)) {
    return emitError(
        loc, "a constant is not supported unless its elements are dense");
  }

  OpBuilder detached(builder.getContext());
  auto global = memref::GlobalOp::create(
      detached, loc, (function.getName() + "_constant").str(),
      builder.getStringAttr("private"), type, value, /*constant=*/true,
      /*alignment=*/nullptr);
  return memref::GetGlobalOp::create(
             builder, loc, type,
             symbols.insert(global, function->getIterator()))
      .getResult();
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
  MemRefType type = getTypeOfBuffer(builder.shapes, op);
  if (type.getNumElements() == 0)
    return success();
  if (auto splat = dyn_cast<SplatElementsAttr>(value)) {
    builder.define(op, [&](ArrayRef<AffineExpr>) {
      return arith::ConstantOp::create(builder, loc,
                                       splat.getSplatValue<TypedAttr>());
    });
    return success();
  }
  FailureOr<Value> buffer = createConstantBuffer(
      builder, loc, type, value, op->getParentOfType<func::FuncOp>(), symbols);
  if (succeeded(buffer))
    builder.bind(op, *buffer);
  return buffer;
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
  if (op->getNumResults() == 1 && op->getResult(0).getType().isIndex() &&
      builder.shapes.isKnownOnHost(op->getResult(0))) {
    builder.bind(op->getResult(0),
                 builder.shapes.createOnHost(op->getResult(0)));
    return success();
  }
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

void FunctionConverter::convertPending() {
  builder.shapes.freeze();
  for (auto [input, buffer] : std::exchange(inputs, {})) {
    Value view = createReshape(builder, input.getLoc(), buffer,
                               getTypeOfBuffer(builder.shapes, input));
    builder.bind(input, view);
    if (owned.contains(input))
      owned[input] = view;
    if (homes.contains(buffer))
      homes.insert(view);
  }
  for (Operation *op : std::exchange(pending, {}))
    hasFailed = hasFailed ||
                (!updateInPlace(op) && failed(convertOp(builder, op, symbols)));
}

LogicalResult FunctionConverter::convertOps(ArrayRef<Operation *> ops) {
  for (Operation *op : ops) {
    if (failed(checkOp(op)))
      return failure();
    if (!isa<scf::ForOp, scf::IfOp, scf::WhileOp>(op)) {
      builder.shapes.infer(op);
      pending.push_back(op);
      continue;
    }
    convertPending();
    if (hasFailed || failed(convertControlFlow(op)))
      return failure();
  }
  convertPending();
  return failure(hasFailed);
}

void FunctionConverter::createCopy(Location loc, ArrayRef<Value> values,
                                   ArrayRef<Value> buffers) {
  if (hasFailed)
    return;
  builder.createRange(
      loc, getSizes(buffers.front()), [&](ArrayRef<AffineExpr> at) {
        for (auto [value, buffer] : llvm::zip_equal(values, buffers))
          builder.math.createStore(builder, loc, builder.read(loc, value, at),
                                   buffer, at);
      });
}

Value FunctionConverter::copyToNewBuffer(Value original) {
  Location loc = original.getLoc();
  Value buffer =
      createAlloc(builder, loc, getTypeOfBuffer(builder.shapes, original));
  createCopy(loc, original, buffer);
  return buffer;
}

Value FunctionConverter::readOnHost(Value original, ArrayRef<AffineExpr> at) {
  Location loc = original.getLoc();
  if (isa<BlockArgument>(original) && !isa<TensorType>(original.getType()))
    return builder.read(loc, original, {});
  convertPending();
  Value buffer = copyToNewBuffer(original);
  return memref::LoadOp::create(
      builder, loc, buffer, llvm::map_to_vector(at, [&](AffineExpr index) {
        return builder.math.createIndex(builder, loc, index);
      }));
}

/// Returns those of an argument's or result's attributes that a caller needs.
static NamedAttrList keepMarks(DictionaryAttr all) {
  NamedAttrList kept;
  for (StringRef name : {kAosoaAttrName, kComplexAttrName, kUnsignedAttrName})
    if (all && all.contains(name))
      kept.set(name, all.get(name));
  return kept;
}

/// Adds a buffer argument for each returned value, and the ranges that fill
/// them. Results of one shape share a range, and so the work they have in
/// common.
void FunctionConverter::convertResults(func::ReturnOp returned) {
  Location loc = returned.getLoc();
  llvm::MapVector<Type, std::pair<SmallVector<Value>, SmallVector<Value>>>
      groups;
  for (auto [index, value] : llvm::enumerate(returned.getOperands())) {
    if (function.getResultAttr(index, kUpdatesAttrName))
      continue;
    MemRefType type = getTypeOfBuffer(builder.shapes, value);
    auto &[values, buffers] = groups[type.clone(builder.getI1Type())];
    values.push_back(value);
    buffers.push_back(function.front().addArgument(type, loc));
    attributes.push_back(keepMarks(function.getResultAttrDict(index)));
    attributes.back().set(UOpDialect::kResultAttrName, builder.getUnitAttr());
  }
  for (auto &[values, buffers] : llvm::make_second_range(groups))
    for (size_t first = 0; first < values.size(); first += kMaxSiblings)
      createCopy(loc,
                 ArrayRef(values).drop_front(first).take_front(kMaxSiblings),
                 ArrayRef(buffers).drop_front(first).take_front(kMaxSiblings));
  updateArguments(returned);
  func::ReturnOp::create(builder, loc);
}

LogicalResult FunctionConverter::addArgument(BlockArgument input,
                                             bool isUpdated) {
  Location loc = input.getLoc();
  unsigned index = input.getArgNumber();
  if (failed(checkType(loc, "argument " + Twine(index), input.getType())))
    return failure();
  builder.shapes.addArgument(input);
  auto add = [&](Type type) {
    attributes.push_back(keepMarks(function.getArgAttrDict(index)));
    return function.front().addArgument(type, loc);
  };
  if (!isa<TensorType>(input.getType())) {
    builder.bind(input, add(input.getType()));
    return success();
  }

  MemRefType type = getTypeOfBuffer(builder.shapes, input);
  Value buffer;
  if (Attribute initial = function.getArgAttr(index, kInitialAttrName)) {
    buffer = KeepOp::create(builder, loc, type);
    OpBuilder::InsertionGuard guard(builder);
    builder.createBlock(&OnceOp::create(builder, loc).getRegion());
    FailureOr<Value> first =
        createConstantBuffer(builder, loc, type, initial, function, symbols);
    if (failed(first))
      return failure();
    memref::CopyOp::create(builder, loc, *first, buffer);
  } else {
    buffer = add(type);
    if (isUpdated)
      attributes.back().set(kUpdatedAttrName, builder.getUnitAttr());
  }
  inputs.emplace_back(input, buffer);
  if (isUpdated) {
    own(input, buffer);
    homes.insert(buffer);
  }
  return success();
}

LogicalResult FunctionConverter::run() {
  Block &body = function.front();
  auto returned = cast<func::ReturnOp>(body.back());
  auto originals = llvm::to_vector(llvm::make_pointer_range(body));
  builder.setInsertionPointToEnd(&body);
  unsigned numInputs = body.getNumArguments();
  BitVector updated(numInputs);
  for (unsigned index : llvm::seq(function.getNumResults()))
    if (auto number =
            function.getResultAttrOfType<IntegerAttr>(index, kUpdatesAttrName))
      updated.set(number.getInt());
  for (unsigned index : llvm::seq(numInputs))
    if (failed(addArgument(body.getArgument(index), updated[index])))
      return failure();
  if (failed(convertOps(ArrayRef(originals).drop_back())))
    return failure();
  convertResults(returned);

  for (Operation *op : llvm::reverse(originals))
    op->erase();
  body.eraseArguments(0, numInputs);
  function.setType(builder.getFunctionType(body.getArgumentTypes(), {}));
  function.removeResAttrsAttr();
  function.setAllArgAttrs(
      llvm::map_to_vector(attributes, [&](const NamedAttrList &list) {
        return list.getDictionary(builder.getContext());
      }));
  return success();
}

LogicalResult uop::convertToStages(func::FuncOp function,
                                   SymbolTable &symbols) {
  return FunctionConverter(function, symbols).run();
}
