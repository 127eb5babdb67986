//===- HostFunction.cpp - Host code for functions, loops and branches -----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HostReader.h"
#include "mlir/IR/TypeUtilities.h"
#include "uop/Dialect/UOp/IR/Signature.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

static uoprt::ElementType getUnsigned(uoprt::ElementType type) {
  using enum uoprt::ElementType;
  switch (type) {
  case I8:
    return UI8;
  case I16:
    return UI16;
  case I32:
    return UI32;
  case I64:
    return UI64;
  default:
    return type;
  }
}

static uoprt::ElementType getComplex(uoprt::ElementType type) {
  using enum uoprt::ElementType;
  if (type == F32)
    return CF32;
  return type == F64 ? CF64 : type;
}

static_assert(AosoaAttr::kMaxLanes == uoprt::kMaxLanes);

static ShapeAttr getSites(BlockArgument value) {
  return cast<func::FuncOp>(value.getOwner()->getParentOp())
      .getArgAttrOfType<ShapeAttr>(value.getArgNumber(), kSitesAttrName);
}

/// Checks that a buffer which is marked as holding sites has room for them.
static LogicalResult checkSites(BlockArgument value) {
  ShapeAttr sites = getSites(value);
  if (!sites)
    return success();
  SmallVector<AffineExpr> sizes = getSizes(value);
  int64_t lanes =
      sizes.size() < 2 ? 0 : getStaticSize(sizes.back()).value_or(0);
  if (lanes < 1 || lanes > uoprt::kMaxLanes || sites.getSizes().size() != 1 ||
      simplifySize(sites.getSizes().front().ceilDiv(lanes)) != sizes.front())
    return emitError(value.getLoc())
           << value.getType() << " is not the groups and lanes of " << sites
           << " sites";
  return success();
}

/// Returns the shape of an argument as its caller sees it.
static SmallVector<AffineExpr> getCallerSizes(BlockArgument value) {
  SmallVector<AffineExpr> sizes = getSizes(value);
  if (ShapeAttr sites = getSites(value)) {
    sizes.front() = sites.getSizes().front();
    sizes.pop_back();
  }
  return sizes;
}

uoprt::ValueType HostReader::getValueType(BlockArgument value) {
  SmallVector<AffineExpr> sizes = getCallerSizes(value);
  uoprt::ValueType type{
      getRuntimeType(getElementTypeOrSelf(value)), {}, !isBuffer(value)};
  if (function.getArgAttr(value.getArgNumber(), kUnsignedAttrName))
    type.element = getUnsigned(type.element);
  if (function.getArgAttr(value.getArgNumber(), kComplexAttrName) &&
      !sizes.empty() && sizes.back() == 2)
    type.element = getComplex(type.element);
  for (AffineExpr size : sizes)
    type.shape.push_back(getExtent(size));
  if (getSites(value))
    type.lanes = *getStaticSize(getSizes(value).back());
  return type;
}

static LogicalResult checkType(Value value) {
  auto buffer = dyn_cast<MemRefType>(value.getType());
  if (buffer ? !isSupportedScalar(buffer.getElementType()) ||
                   !uop::detail::isBuffer(buffer)
             : !isSupportedScalar(value.getType()))
    return emitError(value.getLoc(),
                     "a host function holds only supported scalars, and "
                     "contiguous buffers with a static shape or a #uop.shape, "
                     "not ")
           << value.getType();
  if (buffer && getSpace(buffer) != Space::Global &&
      (getSpace(buffer) != Space::Shared || !value.getDefiningOp<BufferOp>() ||
       !llvm::all_of(value.getUsers(), llvm::IsaPred<LaunchOp>)))
    return emitError(value.getLoc(),
                     "a host function's buffers are global, but for a shared "
                     "uop.buffer that it only gives to launches");
  if (buffer && buffer.hasStaticShape() &&
      !uoprt::ArrayType{getRuntimeType(buffer.getElementType()),
                        llvm::to_vector<4>(buffer.getShape())}
           .isAddressable())
    return emitError(value.getLoc()) << buffer << " is too large to address";
  return success();
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

/// Gives each of `values` a new register, which it has in common with the one
/// of `sharers` at its position.
void HostReader::addPlaces(ValueRange values, ValueRange sharers) {
  for (Value value : values)
    builder.set(value,
                isBuffer(value) ? builder.addBuffer() : builder.addVariable());
  for (auto [value, sharer] : llvm::zip(values, sharers))
    builder.set(sharer, builder.get(value));
}

void HostReader::move(bool isBuffer, Register to, Register from) {
  builder.emit(isBuffer ? Opcode::Alias : Opcode::Move, {to, from});
}

/// The assignments happen at once, so several go through copies.
void HostReader::assign(ValueRange targets, ValueRange values) {
  bool needsCopies = values.size() > 1;
  SmallVector<Register> sources = builder.get(values);
  if (needsCopies)
    for (auto [value, source] : llvm::zip_equal(values, sources)) {
      Register copy =
          isBuffer(value) ? builder.addBuffer() : builder.addVariable();
      move(isBuffer(value), copy, source);
      source = copy;
    }
  for (auto [value, source] : llvm::zip_equal(targets, sources)) {
    move(isBuffer(value), builder.get(value), source);
    if (needsCopies && isBuffer(value))
      builder.emit(Opcode::Release, source);
  }
}

LogicalResult HostReader::add(scf::IfOp op) {
  addPlaces(op.getResults());
  uint32_t skip = builder.jumpUnless(builder.get(op.getCondition()));
  if (failed(readBlock(*op.thenBlock(), op.getResults())))
    return failure();
  if (op.elseBlock()) {
    builder.land(std::exchange(skip, builder.jump()));
    if (failed(readBlock(*op.elseBlock(), op.getResults())))
      return failure();
  }
  builder.land(skip);
  return success();
}

LogicalResult HostReader::add(OnceOp op) {
  uint32_t skip = builder.getLabel();
  builder.emit(Opcode::Once, skip);
  if (failed(readBlock(*op.getBody())))
    return failure();
  builder.land(skip);
  return success();
}

LogicalResult HostReader::add(scf::ForOp op) {
  auto widen = [&](Value value) {
    return op.getUnsignedCmp() ? builder.getUnsigned(value)
                               : builder.getSigned(value);
  };
  Opcode less = op.getUnsignedCmp() ? Opcode::LessUnsigned : Opcode::Less;
  Register end = widen(op.getUpperBound()), step = widen(op.getStep());
  builder.emitAssert(builder.compute(less, builder.getConstant(0), step),
                     op.getLoc(), "the step is {0}, but must be positive",
                     step);
  addPlaces(op.getResults(), op.getRegionIterArgs());
  assign(op.getResults(), op.getInitArgs());
  Register counter = builder.emitValue(Opcode::Move, widen(op.getLowerBound()));
  uint32_t top = builder.getLabel();
  uint32_t exit = builder.jumpUnless(builder.compute(less, counter, end));
  builder.set(op.getInductionVar(),
              builder.truncate(counter, op.getInductionVar().getType()));
  if (failed(readBlock(*op.getBody(), op.getResults())))
    return failure();
  builder.emit(Opcode::Add, {counter, counter, step});
  builder.jump(top);
  builder.land(exit);
  return success();
}

LogicalResult HostReader::add(scf::WhileOp op) {
  addPlaces(op.getBeforeArguments());
  addPlaces(op.getResults(), op.getAfterArguments());
  assign(op.getBeforeArguments(), op.getInits());
  uint32_t top = builder.getLabel();
  if (failed(readBlock(*op.getBeforeBody(), op.getResults())))
    return failure();
  uint32_t exit =
      builder.jumpUnless(builder.get(op.getConditionOp().getCondition()));
  if (failed(readBlock(*op.getAfterBody(), op.getBeforeArguments())))
    return failure();
  builder.jump(top);
  builder.land(exit);
  return success();
}

//===----------------------------------------------------------------------===//
// Blocks and functions
//===----------------------------------------------------------------------===//

LogicalResult HostReader::checkSymbols(Operation *op,
                                       ArrayRef<AffineExpr> sizes) {
  for (AffineExpr size : sizes)
    if (std::optional<unsigned> position = builder.findMissingSymbol(size))
      return emitError(op->getLoc(), "the size s")
             << *position
             << " has no value here; it must be a dimension of an input, or "
                "follow its uop.define";
  return success();
}

/// Whether `op` can take, or give, a buffer whose type does not say its sizes.
static bool allowsShapeless(Operation *op, bool isResult) {
  return isa<scf::ConditionOp, scf::ForOp, scf::IfOp, scf::WhileOp,
             scf::YieldOp>(op) ||
         (isResult ? isa<memref::CastOp>(op)
                   : isa<memref::ReinterpretCastOp>(op));
}

bool HostReader::isShapeless(Value value) {
  auto type = dyn_cast<MemRefType>(value.getType());
  return type && type.getLayout().isIdentity() && !uop::detail::isBuffer(type);
}

LogicalResult HostReader::checkOp(Operation *op) {
  for (Value value : llvm::concat<Value>(op->getOperands(), op->getResults()))
    if (!(isShapeless(value) &&
          allowsShapeless(op, value.getDefiningOp() == op)) &&
        (failed(checkType(value)) || failed(checkSymbols(op, getSizes(value)))))
      return failure();
  return success();
}

LogicalResult HostReader::readOp(Operation *operation) {
  return TypeSwitch<Operation *, LogicalResult>(operation)
      .Case<arith::ConstantOp, arith::SelectOp, cf::AssertOp, memref::AllocOp,
            memref::CastOp, memref::CopyOp, memref::DimOp, memref::GetGlobalOp,
            memref::LoadOp, memref::ReinterpretCastOp, scf::ForOp, scf::IfOp,
            scf::WhileOp, AssertOp, BufferOp, DefineOp, GateOp, IndexOp, KeepOp,
            LaunchOp, MaxSizeOp, OnceOp, SizeOp, ThresholdOp>(
          [&](auto op) { return add(op); })
      .Default([&](Operation *op) -> LogicalResult {
        if (builder.emitArithmetic(op))
          return success();
        return op->emitOpError("is not supported in a host function");
      });
}

LogicalResult HostReader::readBlock(Block &block, ValueRange targets) {
  // The buffers that each op is the last to use.
  DenseMap<Operation *, SmallVector<Value, 2>> dying;
  for (Operation &op : block) {
    if (failed(checkOp(&op)))
      return failure();
    if (op.getParentOp() == function)
      addResultsFor(&op);
    if (op.hasTrait<OpTrait::IsTerminator>())
      assign(targets, op.getOperands().take_back(targets.size()));
    else if (failed(readOp(&op)))
      return failure();

    for (Value buffer : llvm::make_filter_range(op.getResults(), &isBuffer)) {
      Operation *last = &op;
      for (Operation *user : buffer.getUsers())
        if (user = block.findAncestorOpInBlock(*user);
            last->isBeforeInBlock(user))
          last = user;
      if (!isa<BufferOp, memref::GetGlobalOp>(op))
        dying[last].push_back(buffer);
    }
    for (Value buffer : dying.lookup(&op))
      builder.emit(Opcode::Release, builder.get(buffer));
  }
  if (block.getParentOp() != function)
    for (DefineOp op : block.getOps<DefineOp>())
      builder.forgetSymbol(op.getPosition());
  return success();
}

/// Asks for the results that `op` needs. A dynamic one waits until then, so
/// that the asserts on its sizes come first.
void HostReader::addResultsFor(Operation *op) {
  for (auto [position, result] : llvm::enumerate(results)) {
    SmallVector<AffineExpr> sizes = getSizes(result);
    bool isNeeded =
        isa<func::ReturnOp>(op) || llvm::all_of(sizes, getStaticSize) ||
        llvm::any_of(result.getUsers(),
                     [&](Operation *user) { return op->isAncestor(user); });
    if (!builder.has(result) && isNeeded &&
        llvm::none_of(sizes, [&](AffineExpr size) {
          return builder.findMissingSymbol(size).has_value();
        }))
      addBuffer(result, Opcode::Result, static_cast<uint32_t>(position));
  }
}

LogicalResult HostReader::readArguments() {
  for (BlockArgument argument : function.getArguments()) {
    if (failed(checkType(argument)) || failed(checkSites(argument)))
      return failure();
    if (function.getArgAttr(argument.getArgNumber(),
                            UOpDialect::kResultAttrName)) {
      if (!isBuffer(argument))
        return emitError(argument.getLoc(), "a result must be a buffer");
      results.push_back(argument);
      program.results.push_back(getValueType(argument));
      continue;
    }
    uint32_t position = inputs.size();
    inputs.push_back(argument);
    program.inputs.push_back(getValueType(argument));
    if (isBuffer(argument))
      addBuffer(argument, Opcode::Input, position);
    else
      builder.set(argument, builder.emitValue(Opcode::Scalar, position));
    for (AffineExpr size : getCallerSizes(argument))
      if (auto symbol = dyn_cast<AffineSymbolExpr>(size);
          symbol && builder.findMissingSymbol(symbol))
        builder.loadSymbol(symbol.getPosition());
  }
  return success();
}

void HostReader::findUpdatedInputs() {
  DenseMap<Register, SmallVector<Register, 2>> sources;
  for (const auto &[opcode, operands] : program.code)
    if (opcode == Opcode::Alias)
      sources[operands[0]].push_back(operands[1]);
  for (size_t position = 0; position != written.size(); ++position)
    written.insert_range(sources.lookup(written[position]));
  for (auto [position, input] : llvm::enumerate(inputs))
    if (isBuffer(input) &&
        (written.contains(builder.get(input)) ||
         function.getArgAttr(cast<BlockArgument>(input).getArgNumber(),
                             kUpdatedAttrName)))
      program.updatedInputs.push_back(position);
}

FailureOr<HostProgram> HostReader::read() {
  if (function.getNumResults() != 0 || !function.getBody().hasOneBlock())
    return emitError(function.getLoc(),
                     "a host function has one block and returns nothing");
  if (failed(readArguments()) || failed(readBlock(function.front())))
    return failure();
  for (Value argument : function.getArguments())
    if (failed(checkSymbols(function, getSizes(argument))))
      return failure();
  findUpdatedInputs();
  program.name = function.getName();
  program.target = target.name;
  program.language = getName(target.language);
  program.checks =
      CheckTable(function->getParentOfType<ModuleOp>()).getMessages();
  program.types = getComputedTypes(host.kernels, target);
  return std::move(host);
}

FailureOr<HostProgram> uop::readHostFunction(func::FuncOp function) {
  FailureOr<Target> target = Target::of(function);
  if (failed(target))
    return failure();
  return HostReader(*target, function).read();
}
