//===- Assembler.cpp - Turns a kernel into a program ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Assembler.h"

#include "llvm/Support/SaveAndRestore.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir;
using namespace mlir::uop;
using namespace mlir::uop::interp;

/// The most elements that one value, or all of a workgroup, may hold.
static constexpr int64_t kMaxElements = int64_t{1} << 28;

int64_t interp::getNumRegisters(Type type) {
  return isa<VectorType, TileType>(type)
             ? cast<ShapedType>(type).getNumElements()
             : 1;
}

static uint64_t getSaturatedProduct(ArrayRef<int64_t> extents) {
  uint64_t product = 1;
  for (uint64_t extent : extents)
    product = llvm::SaturatingMultiply(product, extent);
  return product;
}

static LogicalResult checkType(Operation *op, Type type) {
  auto vectorType = dyn_cast<VectorType>(type);
  auto memref = dyn_cast<MemRefType>(type);
  if (!Format::isRepresentable(type) || isa<TensorType>(type) ||
      (vectorType && (vectorType.getRank() != 1 || vectorType.isScalable())) ||
      (memref && !(uop::detail::isBuffer(memref) &&
                   isSupportedScalar(memref.getElementType()))))
    return op->emitError("cannot interpret values of type ") << type;

  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped || (memref && !isa<BufferOp>(op)))
    return success();
  if (getSaturatedProduct(shaped.getShape()) > kMaxElements)
    return op->emitError() << type << " is too large to interpret";
  return success();
}

LogicalResult Assembler::assembleKernel(ArrayRef<int64_t> scalars) {
  SmallVector<unsigned> positions = kernel.getSizeParameters();
  for (auto [position, size] :
       llvm::zip_equal(positions, scalars.take_back(positions.size())))
    sizes[position] = size;
  uint64_t threads = getSaturatedProduct(evaluate(kernel.getBlockSizes()));
  if (threads > UINT16_MAX)
    return kernel.emitError("the block is too large to interpret");
  program.numThreads = static_cast<int64_t>(threads);
  uint64_t workgroups = getSaturatedProduct(evaluate(kernel.getGridSizes()));
  if (workgroups > INT32_MAX)
    return kernel.emitError("the grid is too large to interpret");
  program.numWorkgroups = static_cast<int64_t>(workgroups);
  program.warpSize = target.warpSize;
  if (ProducerOp producer = kernel.getProducer())
    program.numProducers = kernel.getBlock() ? producer.getThreads() : 1;
  threads += program.numProducers;

  for (Value argument : kernel.getArguments()) {
    if (isSharedBuffer(argument.getType()))
      scalars.consume_front();
    else if (isa<MemRefType>(argument.getType()))
      addBuffer(argument, /*isCommon=*/threads * workgroups > 1);
    else
      setConstant(get(argument),
                  Format(argument.getType()).wrap(scalars.consume_front()));
  }
  size_t numArguments = program.buffers.size();
  for (Value argument : kernel.getArguments())
    if (isSharedBuffer(argument.getType()))
      addBuffer(argument, /*isCommon=*/true);
  if (failed(assemble(*kernel.getBody())))
    return failure();

  uint64_t elements = program.numRegisters * threads;
  for (const BufferInfo &info : llvm::drop_begin(program.buffers, numArguments))
    elements += info.size * (info.isCommon ? 1 : threads);
  if (elements > kMaxElements)
    return kernel.emitError("a workgroup holds too much to interpret");
  return success();
}

static LogicalResult assembleOp(Assembler &assembler, Operation *op) {
  for (Type type : op->getResultTypes())
    if (failed(checkType(op, type)))
      return failure();
  for (auto *family : {assembleAccess, assembleArithmetic, assembleAsyncOp,
                       assembleControlFlow, assembleFailureOp, assembleMatrixOp,
                       assembleThreadOp, assembleVectorOp})
    if (Outcome outcome = family(assembler, op))
      return *outcome;
  return op->emitError("cannot interpret '") << op->getName() << "'";
}

LogicalResult Assembler::assemble(Block &block) {
  for (Operation &op : block)
    if (!op.hasTrait<OpTrait::IsTerminator>() && failed(assembleOp(*this, &op)))
      return failure();
  return success();
}

LogicalResult Assembler::assembleProducer(ProducerOp op) {
  llvm::SaveAndRestore inside(isInProducer, true);
  return assemble(*op.getBody());
}

Register Assembler::allocate(int64_t count) {
  return std::exchange(program.numRegisters, program.numRegisters + count);
}

Register Assembler::get(Value value) {
  auto [entry, isNew] = registers.try_emplace(value);
  if (isNew)
    entry->second = allocate(getNumRegisters(value.getType()));
  return entry->second;
}

SmallVector<Register> Assembler::getAll(ValueRange values) {
  SmallVector<Register> all;
  for (Value value : values)
    llvm::append_range(
        all,
        llvm::seq(get(value), get(value) + getNumRegisters(value.getType())));
  return all;
}

static bool isOnlyRead(Value memref) {
  return llvm::all_of(memref.getUsers(), [&](Operation *user) {
    if (auto alias = dyn_cast<ViewLikeOpInterface>(user))
      return isOnlyRead(alias.getViewDest());
    if (auto box = dyn_cast<LoadBoxOp>(user))
      return box.getArray() == memref;
    auto copy = dyn_cast<CopyAsyncOp>(user);
    return copy ? copy.getDest() != memref : isa<LoadOp>(user);
  });
}

void Assembler::addBuffer(Value memref, bool isCommon) {
  auto type = cast<MemRefType>(memref.getType());
  setConstant(get(memref), program.buffers.size());
  program.buffers.push_back({Format(type),
                             llvm::product_of(evaluate(getSizes(type))),
                             getSpace(type), isCommon,
                             /*mayRace=*/isCommon && !isOnlyRead(memref)});
}

void Assembler::emitCopy(ArrayRef<Register> to, ArrayRef<Register> from) {
  SmallVector<std::pair<Register, Register>, 2> moves;
  DenseSet<Register> written;
  bool overlaps = false;
  for (auto [dest, source] : llvm::zip_equal(to, from)) {
    if (dest == source)
      continue;
    overlaps |= written.contains(source);
    written.insert(dest);
    moves.emplace_back(dest, source);
  }
  if (overlaps) {
    Register first = allocate(std::ssize(from));
    auto temporaries = llvm::to_vector(llvm::seq(first, first + from.size()));
    emitCopy(temporaries, from);
    emitCopy(to, temporaries);
  } else if (!moves.empty()) {
    emit([moves = std::move(moves)](Thread &thread) {
      for (auto [dest, source] : moves)
        thread[dest] = thread[source];
    });
  }
}

void Assembler::emitPoison(Value value) {
  emit([first = get(value), count = getNumRegisters(value.getType()),
        poison = Format(value.getType()).getPoison()](Thread &thread) {
    std::fill_n(&thread[first], count, poison);
  });
}

void Assembler::emitCollective(Operation *op,
                               function_ref<int64_t(int64_t)> getTeam,
                               decltype(Collective::run) run) {
  llvm::MapVector<int64_t, SmallVector<unsigned>> teams;
  for (int64_t id : llvm::seq(getNumThreads()))
    teams[getTeam(id)].push_back(id + (isInProducer ? program.numThreads : 0));
  Collective &collective = program.collectives.emplace_back();
  collective.op = op;
  llvm::append_range(collective.teams, llvm::make_second_range(teams));
  collective.run = std::move(run);
  emit([&collective](Thread &thread) {
    thread.awaited = &collective;
    return Step::Suspend;
  });
}

LogicalResult Assembler::emitForWarp(Operation *op,
                                     std::optional<int64_t> lanes,
                                     decltype(Collective::run) run) {
  int64_t size = program.warpSize;
  if (!target.hasWorkgroups() || lanes.value_or(size) != size)
    return op->emitOpError("does not fit the warps of target ") << target.name;
  if (getNumThreads() % size != 0)
    return op->emitOpError("needs a block that is a multiple of ")
           << size << " threads";
  emitCollective(
      op, [&](int64_t thread) { return thread / size; }, std::move(run));
  return success();
}

// The index simplifier is not used here, as the interpreter is its check.
void Assembler::addTerms(LinearForm &form, AffineExpr expr, ValueRange indices,
                         Bits factor) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr)) {
    form.constant += constant.getValue() * factor;
    return;
  }
  if (auto dim = dyn_cast<AffineDimExpr>(expr)) {
    form.terms.emplace_back(get(indices[dim.getPosition()]), factor);
    return;
  }
  if (isa<AffineSymbolExpr>(expr)) {
    form.constant += evaluate(expr) * factor;
    return;
  }
  auto binary = cast<AffineBinaryOpExpr>(expr);
  AffineExprKind kind = expr.getKind();
  if (kind == AffineExprKind::Add) {
    addTerms(form, binary.getLHS(), indices, factor);
    addTerms(form, binary.getRHS(), indices, factor);
    return;
  }
  int64_t rhs = evaluate(binary.getRHS());
  if (kind == AffineExprKind::Mul) {
    addTerms(form, binary.getLHS(), indices, factor * rhs);
    return;
  }
  rhs = std::max<int64_t>(rhs, 1);
  Register result = allocate();
  emit([=, lhs = linearize(binary.getLHS(), indices)](Thread &thread) {
    int64_t value = lhs.evaluate(thread);
    if (kind == AffineExprKind::Mod)
      thread[result] = llvm::mod(value, rhs);
    else if (kind == AffineExprKind::FloorDiv)
      thread[result] = llvm::divideFloorSigned(value, rhs);
    else
      thread[result] = llvm::divideCeilSigned(value, rhs);
  });
  form.terms.emplace_back(result, factor);
}

LinearForm Assembler::linearize(AffineExpr expr, ValueRange indices) {
  LinearForm form;
  addTerms(form, expr, indices, 1);
  return form;
}

LinearForm Assembler::linearizeOffset(Value buffer, AffineMap map,
                                      ValueRange indices) {
  LinearForm form;
  Bits stride = 1;
  SmallVector<int64_t> shape = evaluate(getSizes(buffer));
  for (auto [coordinate, extent] :
       llvm::reverse(llvm::zip_equal(map.getResults(), shape))) {
    addTerms(form, coordinate, indices, stride);
    stride *= extent;
  }
  return form;
}
