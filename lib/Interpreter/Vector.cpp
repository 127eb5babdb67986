//===- Vector.cpp - Constants, and ops that move lanes --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Assembler.h"

#include "mlir/Dialect/UB/IR/UBOps.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;
using namespace mlir::uop::interp;

using Registers = SmallVector<Register>;

/// Returns the register at `position` in `lanes`; a negative one gives poison.
static Register pick(Assembler &assembler, Operation *op,
                     ArrayRef<Register> lanes, int64_t position) {
  if (position >= 0)
    return lanes[position];
  Register poison = assembler.allocate();
  assembler.setConstant(poison, Format(op->getResultTypes()[0]).getPoison());
  return poison;
}

/// Returns the lanes of `dest`, with those of `part` from `position` on.
static Registers overlay(Assembler &assembler, Value dest, Value part,
                         int64_t position) {
  Registers lanes = assembler.getAll(dest);
  if (position >= 0)
    llvm::copy(assembler.getAll(part), lanes.begin() + position);
  return lanes;
}

/// Returns where each lane of the results comes from, if `operation` only
/// moves lanes.
static std::optional<Registers> getSources(Assembler &assembler,
                                           Operation *operation) {
  using Sources = std::optional<Registers>;
  auto getFirst = [](ArrayAttr values) {
    return values.empty() ? 0 : cast<IntegerAttr>(values[0]).getInt();
  };
  return TypeSwitch<Operation *, Sources>(operation)
      .Case<vector::FromElementsOp, vector::ToElementsOp, vector::ShapeCastOp>(
          [&](Operation *op) { return assembler.getAll(op->getOperands()); })
      .Case([&](vector::BroadcastOp op) {
        Registers lanes = assembler.getAll(op.getSource());
        lanes.resize(getNumRegisters(op.getType()), lanes.front());
        return lanes;
      })
      .Case([&](vector::ExtractOp op) -> Sources {
        if (op.hasDynamicPosition() || op.getNumIndices() != 1)
          return std::nullopt;
        return Registers{pick(assembler, op, assembler.getAll(op.getSource()),
                              op.getStaticPosition()[0])};
      })
      .Case([&](vector::InsertOp op) -> Sources {
        if (op.hasDynamicPosition() || op.getNumIndices() != 1)
          return std::nullopt;
        return overlay(assembler, op.getDest(), op.getValueToStore(),
                       op.getStaticPosition()[0]);
      })
      .Case([&](vector::ExtractStridedSliceOp op) {
        return Registers(ArrayRef<Register>(assembler.getAll(op.getSource()))
                             .slice(getFirst(op.getOffsets()),
                                    getNumRegisters(op.getType())));
      })
      .Case([&](vector::InsertStridedSliceOp op) {
        return overlay(assembler, op.getDest(), op.getValueToStore(),
                       getFirst(op.getOffsets()));
      })
      .Case([&](vector::InterleaveOp op) {
        Registers lanes;
        for (auto [even, odd] : llvm::zip(assembler.getAll(op.getLhs()),
                                          assembler.getAll(op.getRhs())))
          lanes.append({even, odd});
        return lanes;
      })
      .Case([&](vector::ShuffleOp op) {
        Registers lanes = assembler.getAll(op.getOperands());
        return llvm::map_to_vector(op.getMask(), [&](int64_t position) {
          return pick(assembler, op, lanes, position);
        });
      })
      .Default(std::nullopt);
}

static Bits getBits(Attribute scalar) {
  if (auto value = dyn_cast<FloatAttr>(scalar))
    return value.getValue().bitcastToAPInt().getZExtValue();
  return cast<IntegerAttr>(scalar).getValue().getZExtValue();
}

static LogicalResult assemble(Assembler &assembler, arith::ConstantOp op) {
  if (isa<FloatAttr, IntegerAttr>(op.getValue())) {
    assembler.setConstant(assembler.get(op), getBits(op.getValue()));
    return success();
  }
  auto dense = dyn_cast<DenseElementsAttr>(op.getValue());
  if (!dense || !isa<VectorType>(op.getType()))
    return op.emitOpError("must be a scalar or a dense vector");
  for (auto [lane, scalar] : llvm::enumerate(dense.getValues<Attribute>()))
    assembler.setConstant(assembler.get(op) + lane, getBits(scalar));
  return success();
}

static LogicalResult assemble(Assembler &assembler, ub::PoisonOp op) {
  if (isa<MemRefType>(op.getType()))
    return op.emitOpError("must not be a buffer");
  assembler.emitPoison(op);
  return success();
}

static LogicalResult assemble(Assembler &assembler, vector::StepOp op) {
  for (auto [lane, number] : llvm::enumerate(assembler.getAll(op.getResult())))
    assembler.setConstant(number, lane);
  return success();
}

static LogicalResult assemble(Assembler &assembler, vector::ReductionOp op) {
  assembler.emit([combine = getCombiner(op.getKind(), Format(op.getType())),
                  terms = assembler.getAll(op.getOperands()),
                  result = assembler.get(op)](Thread &thread) {
    thread[result] = thread[terms.front()];
    for (Register term : llvm::drop_begin(terms))
      thread[result] = combine(thread[result], thread[term]);
  });
  return success();
}

/// Lane 0 holds the least significant bits.
static LogicalResult assemble(Assembler &assembler, vector::BitCastOp op) {
  unsigned fromWidth = Format(op.getSourceVectorType()).getWidth();
  unsigned toWidth = Format(op.getType()).getWidth();
  assembler.emit([=, from = assembler.getAll(op.getSource()),
                  to = assembler.getAll(op.getResult())](Thread &thread) {
    APInt all(from.size() * fromWidth, 0);
    for (auto [lane, number] : llvm::enumerate(from))
      all.insertBits(thread[number], lane * fromWidth, fromWidth);
    for (auto [lane, number] : llvm::enumerate(to))
      thread[number] = all.extractBitsAsZExtValue(toWidth, lane * toWidth);
  });
  return success();
}

Outcome interp::assembleVectorOp(Assembler &assembler, Operation *operation) {
  if (std::optional<Registers> sources = getSources(assembler, operation)) {
    assembler.emitCopy(assembler.getAll(operation->getResults()), *sources);
    return success();
  }
  return TypeSwitch<Operation *, Outcome>(operation)
      .Case<arith::ConstantOp, ub::PoisonOp, vector::BitCastOp,
            vector::ReductionOp, vector::StepOp>(
          [&](auto op) { return assemble(assembler, op); })
      .Default(std::nullopt);
}
