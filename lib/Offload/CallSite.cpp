//===- CallSite.cpp - The body of an offloaded function -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CallSite.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "uop/Dialect/UOp/IR/UOp.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace mlir::uop;

/// Whether the host and a program lay out values of `type` alike.
static bool isCarried(Type type) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return !tensor.getEncoding() &&
           (isa<ComplexType>(tensor.getElementType()) ||
            isCarried(tensor.getElementType()));
  if (auto buffer = dyn_cast<MemRefType>(type))
    return buffer.isStrided() && !buffer.getMemorySpace() &&
           isCarried(buffer.getElementType());
  if (auto integer = dyn_cast<IntegerType>(type))
    type = IntegerType::get(type.getContext(), integer.getWidth());
  return isSupportedScalar(type);
}

LogicalResult uop::verifyCallable(func::FuncOp function) {
  auto refuse = [&](StringRef verb, Type type) {
    return emitError(function.getLoc(), "an offloaded function cannot ")
           << verb << " " << type;
  };
  for (auto [position, type] : llvm::enumerate(function.getArgumentTypes())) {
    if (!isCarried(type))
      return refuse("take", type);
    if (function.getArgAttr(position, UOpDialect::kResultAttrName))
      return refuse("take a uop.result of", type);
  }
  for (Type type : function.getResultTypes())
    if (!isCarried(type) || isa<MemRefType>(type))
      return refuse("return", type);
  return success();
}

/// Returns the dense buffer that holds a tensor or a scalar.
static MemRefType getDenseType(Type type) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return MemRefType::get(tensor.getShape(), tensor.getElementType());
  return MemRefType::get({}, type);
}

static Value toBuffer(ImplicitLocOpBuilder &b, Value value) {
  if (isa<MemRefType>(value.getType()))
    return value;
  // With any layout allowed, bufferization never has to copy.
  if (auto tensor = dyn_cast<TensorType>(value.getType()))
    return bufferization::ToBufferOp::create(
        b, bufferization::getMemRefTypeWithFullyDynamicLayout(tensor), value,
        /*read_only=*/true);
  Value cell = memref::AllocaOp::create(b, getDenseType(value.getType()));
  memref::StoreOp::create(b, value, cell);
  return cell;
}

static Value fromBuffer(ImplicitLocOpBuilder &b, Value buffer, Type type) {
  if (!isa<TensorType>(type))
    return memref::LoadOp::create(b, buffer);
  return bufferization::ToTensorOp::create(b, type, buffer, /*restrict=*/true,
                                           /*writable=*/true);
}

static FailureOr<func::FuncOp> declare(SymbolTable &symbols, Location loc,
                                       StringRef name, FunctionType type) {
  if (Operation *existing = symbols.lookup(name)) {
    auto function = dyn_cast<func::FuncOp>(existing);
    if (!function || !function.isExternal() ||
        function.getFunctionType() != type)
      return emitError(existing->getLoc(), "the name '")
             << name << "' is needed for calls of offloaded functions";
    return function;
  }
  auto function = func::FuncOp::create(loc, name, type);
  function.setPrivate();
  function->setAttr("llvm.emit_c_interface", UnitAttr::get(loc.getContext()));
  symbols.insert(function);
  return function;
}

static Value createBlob(ImplicitLocOpBuilder &b, func::FuncOp function,
                        StringRef blob, SymbolTable &symbols) {
  auto type = MemRefType::get({std::ssize(blob)}, b.getI8Type());
  auto bytes = DenseElementsAttr::getFromRawBuffer(
      RankedTensorType::get(type.getShape(), b.getI8Type()),
      ArrayRef(blob.data(), blob.size()));
  OpBuilder detached(b.getContext());
  auto global = memref::GlobalOp::create(
      detached, b.getLoc(), (function.getName() + "_program").str(),
      b.getStringAttr("private"), type, bytes, /*constant=*/true,
      /*alignment=*/nullptr);
  return memref::GetGlobalOp::create(
      b, type, symbols.insert(global, function->getIterator()));
}

LogicalResult uop::replaceByCall(func::FuncOp function, StringRef blob,
                                 SymbolTable &symbols) {
  ImplicitLocOpBuilder b(function.getLoc(), function.getContext());
  Type index = b.getIndexType();
  auto bytesType = MemRefType::get({ShapedType::kDynamic}, b.getI8Type());
  auto wordsType = MemRefType::get({ShapedType::kDynamic}, index);
  FailureOr<func::FuncOp> call =
      declare(symbols, b.getLoc(), "uoprtCall",
              b.getFunctionType({b.getI64Type(), bytesType, wordsType}, {}));
  FailureOr<func::FuncOp> adopt =
      declare(symbols, b.getLoc(), "uoprtAdopt",
              b.getFunctionType({index, index}, {bytesType}));
  if (failed(call) || failed(adopt))
    return failure();

  function.eraseBody();
  b.setInsertionPointToStart(function.addEntryBlock());
  // Inputs go by address, so a caller that saw the body might free them early.
  function.setNoInline(true);
  auto constant = [&](int64_t value) -> Value {
    return arith::ConstantIndexOp::create(b, value);
  };

  SmallVector<Value> inputs;
  for (Value argument : function.getArguments()) {
    Value buffer = toBuffer(b, argument);
    inputs.push_back(memref::ExtractAlignedPointerAsIndexOp::create(b, buffer));
    llvm::append_range(inputs,
                       memref::ExtractStridedMetadataOp::create(b, buffer)
                           .getResults()
                           .drop_front());
  }
  int64_t numWords = std::ssize(inputs);
  for (Type type : function.getResultTypes())
    numWords += 2 + getDenseType(type).getRank();
  Value words = memref::AllocaOp::create(b, MemRefType::get({numWords}, index));
  int64_t position = 0;
  for (Value word : inputs)
    memref::StoreOp::create(b, word, words, constant(position++));
  func::CallOp::create(
      b, *call,
      ValueRange{arith::ConstantIntOp::create(
                     b, static_cast<int64_t>(llvm::xxh3_64bits(blob)), 64),
                 memref::CastOp::create(b, bytesType,
                                        createBlob(b, function, blob, symbols)),
                 memref::CastOp::create(b, wordsType, words)});

  auto readWord = [&]() -> Value {
    return memref::LoadOp::create(b, words, constant(position++));
  };
  SmallVector<Value> results;
  for (Type type : function.getResultTypes()) {
    Value bytes =
        func::CallOp::create(b, *adopt, ValueRange{readWord(), readWord()})
            .getResult(0);
    MemRefType dense = getDenseType(type);
    SmallVector<Value> extents;
    for (int64_t extent : dense.getShape()) {
      if (ShapedType::isDynamic(extent))
        extents.push_back(readWord());
      else
        ++position;
    }
    results.push_back(fromBuffer(
        b, memref::ViewOp::create(b, dense, bytes, constant(0), extents),
        type));
  }
  func::ReturnOp::create(b, results);
  return success();
}
