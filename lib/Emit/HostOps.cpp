//===- HostOps.cpp - Host code for ops without regions --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HostReader.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::uop;

static_assert(kMaxSize == uoprt::kMaxSize);

/// Returns the bytes of a constant of `type`, or fewer if it has no data.
static std::vector<char> getBytes(Attribute value,
                                  const uoprt::ArrayType &type) {
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(value))
    return resource.getData().vec();
  auto dense = dyn_cast<DenseElementsAttr>(value);
  if (isa<IntegerAttr, FloatAttr>(value))
    dense = DenseElementsAttr::get(
        RankedTensorType::get({}, cast<TypedAttr>(value).getType()), value);
  if (!dense)
    return {};
  if (type.element == uoprt::ElementType::I1)
    return {dense.value_begin<bool>(), dense.value_end<bool>()};
  std::vector<char> bytes;
  for (int64_t copies = dense.isSplat() ? dense.size() : 1; copies != 0;
       --copies)
    llvm::append_range(bytes, dense.getRawData());
  return bytes;
}

static uint32_t getTypeOperand(Value value) {
  return llvm::to_underlying(getRuntimeType(getElementTypeOrSelf(value)));
}

//===----------------------------------------------------------------------===//
// Buffers and launches
//===----------------------------------------------------------------------===//

void HostReader::addBuffer(Value buffer, Opcode opcode,
                           ArrayRef<uint32_t> others) {
  SmallVector<uint32_t> operands = {builder.addBuffer()};
  llvm::append_range(operands, others);
  builder.set(buffer, operands.front());
  builder.emit(opcode, operands);
}

SmallVector<uint32_t> HostReader::getAllocation(Value buffer) {
  SmallVector<uint32_t> operands = {getTypeOperand(buffer)};
  for (AffineExpr size : getSizes(buffer))
    operands.push_back(builder.expand(size));
  return operands;
}

LogicalResult HostReader::add(memref::AllocOp op) {
  addBuffer(op, Opcode::Allocate, getAllocation(op));
  return success();
}

LogicalResult HostReader::add(KeepOp op) {
  addBuffer(op, Opcode::Keep, getAllocation(op));
  return success();
}

/// A shared buffer's register holds its bytes.
LogicalResult HostReader::add(BufferOp op) {
  builder.set(op, builder.expand(
                      multiplySizes(getSizes(op.getType()), op.getContext()) *
                      getByteWidth(op.getType().getElementType())));
  return success();
}

LogicalResult HostReader::add(memref::GetGlobalOp op) {
  auto global =
      symbols.lookupNearestSymbolFrom<memref::GlobalOp>(op, op.getNameAttr());
  Attribute value = global.getConstantInitValue();
  if (!value)
    return op.emitOpError("must name a constant that has a value");
  auto [entry, isNew] = globals.try_emplace(global, globals.size());
  if (isNew) {
    uoprt::Array &constant = program.constants.emplace_back();
    constant.type = {getRuntimeType(op.getType().getElementType()),
                     llvm::to_vector<4>(op.getType().getShape())};
    constant.bytes = getBytes(value, constant.type);
    if (constant.bytes.size() != constant.type.getNumBytes())
      return emitError(op.getLoc(), "the constant has ")
             << constant.bytes.size() << " bytes of data, but needs "
             << constant.type.getNumBytes();
  }
  addBuffer(op, Opcode::Constant, entry->second);
  return success();
}

void HostReader::assertInside(Location loc, Value index, Register size) {
  Register place = builder.get(index);
  Register last = builder.compute(Opcode::Sub, size, builder.getConstant(1));
  builder.emitAssert(builder.compute(Opcode::LessUnsigned, place, size), loc,
                     "index {0} is outside 0..{1}", {place, last});
}

void HostReader::assertSameShape(Location loc, Value buffer, Value other) {
  SmallVector<AffineExpr> sizes = getSizes(other);
  if (int64_t count = countGrouped(buffer.getType(), other.getType());
      count > 1)
    sizes.back() = simplifySize(sizes.back() * count);
  for (auto [dimension, left, right] :
       llvm::enumerate(getSizes(buffer), sizes)) {
    if (left == right)
      continue;
    Register given = builder.expand(left), needed = builder.expand(right);
    builder.emitAssert(builder.compute(Opcode::Equal, given, needed), loc,
                       "dimension " + Twine(dimension) +
                           " of a buffer is {0}, but should be {1}",
                       {given, needed});
  }
}

LogicalResult HostReader::add(memref::DimOp op) {
  SmallVector<AffineExpr> sizes = getSizes(op.getSource());
  assertInside(op.getLoc(), op.getIndex(),
               builder.getConstant(std::ssize(sizes)));
  builder.set(op, builder.getConstant(0));
  for (auto [dimension, size] : llvm::enumerate(sizes)) {
    Register isChosen =
        builder.compute(Opcode::Equal, builder.get(op.getIndex()),
                        builder.getConstant(static_cast<int64_t>(dimension)));
    builder.set(
        op, builder.select(isChosen, builder.expand(size), builder.get(op)));
  }
  return success();
}

LogicalResult HostReader::add(memref::LoadOp op) {
  Register position = builder.getConstant(0);
  for (auto [index, extent] :
       llvm::zip_equal(op.getIndices(), getSizes(op.getMemRefType()))) {
    Register size = builder.expand(extent);
    assertInside(op.getLoc(), index, size);
    position = builder.compute(Opcode::Add,
                               builder.compute(Opcode::Mul, position, size),
                               builder.get(index));
  }
  builder.set(op,
              builder.emitValue(Opcode::Read, {builder.get(op.getMemRef()),
                                               getTypeOperand(op), position}));
  return success();
}

LogicalResult HostReader::add(memref::CastOp op) {
  if (!isShapeless(op))
    assertSameShape(op.getLoc(), op.getSource(), op);
  addBuffer(op, Opcode::Alias, builder.get(op.getSource()));
  return success();
}

LogicalResult HostReader::add(memref::ReinterpretCastOp op) {
  auto count = [&](Value buffer) {
    return builder.expand(multiplySizes(getSizes(buffer), op.getContext()));
  };
  if (!isShapeless(op.getSource())) {
    Register had = count(op.getSource()), has = count(op);
    builder.emitAssert(builder.compute(Opcode::Equal, had, has), op.getLoc(),
                       "cannot view {0} elements as {1}", {had, has});
  }
  addBuffer(op, Opcode::Alias, builder.get(op.getSource()));
  return success();
}

LogicalResult HostReader::add(memref::CopyOp op) {
  assertSameShape(op.getLoc(), op.getSource(), op.getTarget());
  builder.emit(Opcode::Copy,
               {builder.get(op.getTarget()), builder.get(op.getSource())});
  written.insert(builder.get(op.getTarget()));
  return success();
}

LogicalResult HostReader::add(LaunchOp op) {
  auto kernel =
      symbols.lookupNearestSymbolFrom<KernelOp>(op, op.getKernelAttr());
  SmallVector<AffineExpr> sizes =
      llvm::map_to_vector(kernel.getSizeParameters(), [&](unsigned position) {
        return getAffineSymbolExpr(position, op.getContext());
      });
  SmallVector<AffineExpr> shape(kernel.getGridSizes());
  llvm::append_range(shape, kernel.getLaunchedBlockSizes());
  if (failed(checkSymbols(op, sizes)) || failed(checkSymbols(op, shape)))
    return failure();
  auto [entry, isNew] = kernels.try_emplace(kernel, kernels.size());
  if (isNew) {
    host.kernels.push_back(kernel);
    program.kernels.push_back(describeKernel(kernel, target));
  }

  SmallVector<uint32_t> operands = {entry->second};
  for (AffineExpr size : shape)
    operands.push_back(builder.expand(size));
  for (auto [value, parameter] :
       llvm::zip_equal(op.getArguments(), kernel.getArguments())) {
    operands.push_back(builder.get(value));
    assertSameShape(op.getLoc(), value, parameter);
    if (isWritten(parameter) && !isSharedBuffer(value.getType()))
      written.insert(operands.back());
  }
  for (AffineExpr size : sizes)
    operands.push_back(builder.expand(size));
  builder.emit(Opcode::Launch, operands);
  return success();
}

//===----------------------------------------------------------------------===//
// Scalars and sizes
//===----------------------------------------------------------------------===//

LogicalResult HostReader::add(arith::ConstantOp op) {
  if (isBuffer(op))
    return op.emitOpError("must be a scalar in a host function");
  auto real = dyn_cast<FloatAttr>(op.getValue());
  APInt bits = real ? real.getValue().bitcastToAPInt()
                    : cast<IntegerAttr>(op.getValue()).getValue();
  builder.set(op, builder.truncate(builder.getConstant(bits.getSExtValue()),
                                   op.getType()));
  return success();
}

LogicalResult HostReader::add(arith::SelectOp op) {
  Register condition = builder.get(op.getCondition());
  if (!isBuffer(op)) {
    builder.set(op, builder.select(condition, builder.get(op.getTrueValue()),
                                   builder.get(op.getFalseValue())));
    return success();
  }
  addBuffer(op, Opcode::Alias, builder.get(op.getFalseValue()));
  uint32_t skip = builder.jumpUnless(condition);
  assign(op.getResult(), op.getTrueValue());
  builder.land(skip);
  return success();
}

LogicalResult HostReader::add(IndexOp op) {
  if (failed(checkSymbols(op, op.getMap().getResults())))
    return failure();
  builder.set(op, builder.expand(op.getMap().getResult(0), op.getIndices()));
  return success();
}

LogicalResult HostReader::add(GateOp op) {
  if (failed(checkSymbols(op, op.getMap().getResults())))
    return failure();
  Register all = builder.getConstant(1);
  for (AffineExpr condition : op.getMap().getResults()) {
    Register value = builder.expand(condition, op.getIndices());
    Register holds =
        builder.compute(Opcode::Less, builder.getConstant(-1), value);
    all = builder.select(all, holds, builder.getConstant(0));
  }
  builder.set(op, all);
  return success();
}

LogicalResult HostReader::add(cf::AssertOp op) {
  builder.emitAssert(builder.get(op.getArg()), op.getLoc(), op.getMsg());
  return success();
}

LogicalResult HostReader::add(AssertOp op) {
  builder.emitAssert(builder.get(op.getCondition()), op.getLoc(),
                     op.getMessage(), builder.get(op.getValues()));
  return success();
}

LogicalResult HostReader::add(DefineOp op) {
  unsigned position = op.getPosition();
  if (!builder.findMissingSymbol(
          getAffineSymbolExpr(position, op.getContext())))
    return op.emitOpError("defines s") << position << ", which has a value";
  Register value = builder.get(op.getValue());
  builder.emitAssert(builder.compute(Opcode::LessUnsigned, value,
                                     builder.getConstant(kMaxSize + 1)),
                     op.getLoc(),
                     "the size s" + Twine(position) +
                         " is {0}, but must be from 0 to " + Twine(kMaxSize),
                     value);
  builder.emit(Opcode::Define, {position, value});
  builder.loadSymbol(position);
  return success();
}

FailureOr<Register> HostReader::readSize(Operation *op,
                                         const uoprt::SizeParameter &size) {
  if (size.name.empty() || !llvm::all_of(size.name, [](char letter) {
        return llvm::isAlnum(letter) || StringRef("_.$-").contains(letter);
      }))
    return op->emitOpError("needs a name of letters, digits and '_.$-'");
  if (size.sizeClass == uoprt::SizeClass::SharedMemory)
    return op->emitOpError("cannot be of class shared_memory, which has only a "
                           "maximum");
  if (size.value < size.getMinimum() || size.value > kMaxSize)
    return op->emitOpError("needs a default from ")
           << size.getMinimum() << " to " << kMaxSize;
  auto known =
      std::ranges::find(program.sizes, size.name, &uoprt::SizeParameter::name);
  uint32_t position = known - program.sizes.begin();
  if (known == program.sizes.end())
    program.sizes.push_back(size);
  else if (known->sizeClass != size.sizeClass || known->value != size.value)
    return op->emitOpError("gives '")
           << size.name << "' another class or default than an earlier op";
  return builder.emitValue(Opcode::Size, position);
}

/// Returns -1, which no size may be, for a class that has no default.
static int64_t getDefaultSize(SizeClass sizeClass, const Target &target) {
  switch (sizeClass) {
  case SizeClass::GroupSize:
    return 256;
  case SizeClass::NumGroups:
    return 4 * target.processors;
  case SizeClass::Tile:
    return 16;
  case SizeClass::RegisterTile:
    return 4;
  case SizeClass::Threshold:
    return target.processors * target.maxThreads;
  default:
    return -1;
  }
}

static uoprt::SizeClass getRuntimeClass(SizeClass sizeClass) {
  static_assert(getMaxEnumValForSizeClass() ==
                llvm::to_underlying(uoprt::SizeClass::Last));
  return static_cast<uoprt::SizeClass>(sizeClass);
}

LogicalResult HostReader::add(SizeOp op) {
  int64_t value = op.getPreset() ? op.getPresetAttr().getInt()
                                 : getDefaultSize(op.getKind(), target);
  FailureOr<Register> size =
      readSize(op, {op.getName().str(), getRuntimeClass(op.getKind()), value});
  if (succeeded(size))
    builder.set(op, *size);
  return size;
}

LogicalResult HostReader::add(ThresholdOp op) {
  FailureOr<Register> size =
      readSize(op, {op.getName().str(), uoprt::SizeClass::Threshold,
                    op.getPresetAttr().getInt()});
  if (failed(size))
    return failure();
  Register isBelow =
      builder.compute(Opcode::Less, builder.get(op.getValue()), *size);
  builder.set(op,
              builder.compute(Opcode::Xor, isBelow, builder.getConstant(1)));
  return success();
}

LogicalResult HostReader::add(MaxSizeOp op) {
  builder.set(op, builder.emitValue(Opcode::MaxSize,
                                    llvm::to_underlying(op.getKind())));
  return success();
}
