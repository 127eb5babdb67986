//===- Access.cpp - Indices, buffers and accesses -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Access.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;
using namespace mlir::uop::interp;

//===----------------------------------------------------------------------===//
// Access
//===----------------------------------------------------------------------===//

Access::Access(Assembler &assembler, Operation *op, Value buffer, AffineMap map,
               ValueRange indices, int64_t count, Value gate, int64_t alignment)
    : op(op), type(cast<ShapedType>(buffer.getType())),
      isTile(isa<TileType>(type)),
      size(llvm::product_of(assembler.evaluate(getSizes(buffer)))),
      buffer(assembler.get(buffer)),
      start(assembler.linearizeOffset(buffer, map, indices)), count(count),
      elementBytes(getByteWidth(type.getElementType())), alignment(alignment) {
  if (gate) {
    this->gate = assembler.get(gate);
    gateStep = isa<VectorType>(gate.getType());
  }
}

template <typename Visitor>
LogicalResult Access::forEachElement(Thread &thread, Visitor visit) const {
  Bits first = start.evaluate(thread);
  // An alias may claim more elements than its buffer has.
  Bits limit =
      isTile ? size : std::min(size, thread.getMemory(buffer).getSize());
  auto firstByte = static_cast<int64_t>(first * elementBytes);
  bool isAligned = alignment <= 1 || firstByte % alignment == 0;
  for (int64_t lane = 0; lane < count; ++lane) {
    if (gate && !thread[*gate + lane * gateStep])
      continue;
    auto offset = static_cast<int64_t>(first + lane);
    if (first + lane >= limit)
      return thread.emitFault(op)
             << "is out of bounds: element " << offset << " of " << type;
    if (!isAligned)
      return thread.emitFault(op) << "is misaligned: byte " << firstByte
                                  << " is no multiple of " << alignment;
    if (failed(visit(lane, offset)))
      return failure();
  }
  return success();
}

LogicalResult Access::read(Thread &thread, Register to) const {
  if (isTile)
    return forEachElement(thread, [&](int64_t lane, int64_t offset) {
      thread[to + lane] = thread[buffer + offset];
      return success();
    });
  Memory &memory = thread.getMemory(buffer);
  return forEachElement(thread, [&](int64_t lane, int64_t offset) {
    thread[to + lane] = memory.get(offset);
    return memory.noteRead(thread, op, offset);
  });
}

LogicalResult Access::write(Thread &thread, Register from) const {
  Memory &memory = thread.getMemory(buffer);
  return forEachElement(thread, [&](int64_t lane, int64_t offset) {
    return memory.write(thread, op, offset, thread[from + lane]);
  });
}

LogicalResult Access::writeLater(Thread &thread, Register from) const {
  Memory &memory = thread.getMemory(buffer);
  return forEachElement(thread, [&](int64_t lane, int64_t offset) {
    Bits bits = thread[from + lane];
    thread.pendingWrites.push_back(
        {op, &memory, offset, bits, thread.getCommits(Queue::Copies)});
    return memory.writeLater(thread, op, offset, bits);
  });
}

LogicalResult Access::update(Thread &thread,
                             function_ref<Bits(Bits)> next) const {
  Memory &memory = thread.getMemory(buffer);
  return forEachElement(thread, [&](int64_t, int64_t offset) {
    return memory.update(thread, op, offset, next(memory.get(offset)));
  });
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

static void assemble(Assembler &assembler, IndexOp op) {
  assembler.emit(
      [form = assembler.linearize(op.getMap().getResult(0), op.getIndices()),
       result = assembler.get(op)](Thread &thread) {
        thread[result] = form.evaluate(thread);
      });
}

static void assemble(Assembler &assembler, GateOp op) {
  SmallVector<LinearForm, 2> conditions;
  for (AffineExpr condition : op.getMap().getResults())
    conditions.push_back(assembler.linearize(condition, op.getIndices()));
  assembler.emit([conditions, result = assembler.get(op)](Thread &thread) {
    thread[result] = llvm::all_of(conditions, [&](const LinearForm &form) {
      return form.evaluate(thread) >= 0;
    });
  });
}

static void assemble(Assembler &assembler, BufferOp op) {
  bool isShared =
      getSpace(op.getType()) == Space::Shared &&
      (assembler.getNumThreads() > 1 || assembler.getKernel().getProducer());
  assembler.addBuffer(op, isShared);
  // Other threads may have passed this op, so the workgroup discards what they
  // share.
  if (!isShared)
    assembler.emit([buffer = assembler.get(op)](Thread &thread) {
      thread.getMemory(buffer).discard();
    });
}

static void assemble(Assembler &assembler, LoadOp op) {
  Register result = assembler.get(op);
  int64_t count = getNumRegisters(op.getType());
  if (op.getFill())
    assembler.emitCopy(op.getResult(), op.getFill());
  else if (op.getGate())
    assembler.emitPoison(op);
  Access access(assembler, op, op.getBuffer(), op.getMap(), op.getIndices(),
                count, op.getGate(), op.getAlignment().value_or(1));
  assembler.emit([=](Thread &thread) { return access.read(thread, result); });
}

static void assemble(Assembler &assembler, StoreOp op) {
  Access access(assembler, op, op.getBuffer(), op.getMap(), op.getIndices(),
                getNumRegisters(op.getValue().getType()), op.getGate(),
                op.getAlignment().value_or(1));
  assembler.emit([=, value = assembler.get(op.getValue())](Thread &thread) {
    return access.write(thread, value);
  });
}

/// Reads the slot into the tile's registers, row by row.
static void assemble(Assembler &assembler, ViewOp op) {
  MLIRContext *context = op.getContext();
  ArrayRef<int64_t> shape = op.getType().getShape();
  std::optional<Panel> panel = Panel::of(op.getBuffer());
  int64_t rowLength = shape.empty() ? 1 : shape.back();
  if (panel)
    rowLength = std::gcd(rowLength, panel->columns);
  SmallVector<int64_t> strides = computeStrides(shape);
  for (int64_t first = 0; first < op.getType().getNumElements();
       first += rowLength) {
    SmallVector<AffineExpr> coordinates = {getAffineDimExpr(0, context)};
    llvm::append_range(coordinates, getAffineConstantExprs(
                                        delinearize(first, strides), context));
    if (panel)
      coordinates = {coordinates[0], coordinates[2].floorDiv(panel->columns),
                     coordinates[1], coordinates[2] % panel->columns};
    Access row(assembler, op, op.getBuffer(),
               AffineMap::get(1, 0, coordinates, context), op.getSlot(),
               rowLength, /*gate=*/{}, /*alignment=*/1);
    assembler.emit([row, to = assembler.get(op) + first](Thread &thread) {
      return row.read(thread, to);
    });
  }
}

static void assemble(Assembler &assembler, CopyAsyncOp op) {
  auto count = static_cast<int64_t>(op.getCount());
  int64_t bytes = count * getByteWidth(op.getDest().getType().getElementType());
  Access source(assembler, op, op.getSource(), op.getSourceMap(),
                op.getSourceIndices(), count, op.getGate(), bytes);
  Access dest(assembler, op, op.getDest(), op.getDestMap(), op.getDestIndices(),
              count, /*gate=*/{}, bytes);
  Register data = assembler.allocate(count);
  assembler.emit([=](Thread &thread) {
    std::fill_n(&thread[data], count, 0);
    return source.read(thread, data);
  });
  assembler.emit([=](Thread &thread) { return dest.writeLater(thread, data); });
}

Outcome interp::assembleAccess(Assembler &assembler, Operation *operation) {
  return TypeSwitch<Operation *, Outcome>(operation)
      .Case<BufferOp, CopyAsyncOp, GateOp, IndexOp, LoadOp, StoreOp, ViewOp>(
          [&](auto op) {
            assemble(assembler, op);
            return success();
          })
      .Case<memref::CollapseShapeOp, memref::ExpandShapeOp,
            memref::ReinterpretCastOp>([&](Operation *alias) {
        assembler.emitCopy(alias->getResult(0), alias->getOperand(0));
        return success();
      })
      .Default(std::nullopt);
}
