//===- Failures.cpp - Checks and asserts ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Assembler.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;
using namespace mlir::uop::interp;

static void record(Thread &thread, Operation *op, StringRef message,
                   ArrayRef<int64_t> values) {
  if (thread.launch.firstFailure)
    return;
  thread.launch.firstFailure = {op->getLoc(), message,
                                llvm::to_vector<2>(values)};
  ++thread.launch.progress;
}

/// Returns a number of `format` as a message shows it.
static int64_t show(Format format, Bits bits) {
  return format.getWidth() == 1 ? static_cast<int64_t>(bits)
                                : format.toSigned(bits);
}

/// Returns a function of a thread that records a failure with `values`.
static auto getRecorder(Assembler &assembler, Operation *op, StringRef message,
                        ValueRange values) {
  auto sources = llvm::map_to_vector(values, [&](Value value) {
    return std::pair(Format(value.getType()), assembler.get(value));
  });
  return [=](Thread &thread) {
    record(thread, op, message, llvm::map_to_vector(sources, [&](auto source) {
             return show(source.first, thread[source.second]);
           }));
  };
}

/// Until `uop-legalize` has made it safe to go on, an assert ends the launch.
static void emitAssert(Assembler &assembler, Operation *op, StringRef message) {
  assembler.emit([condition = assembler.get(op->getOperand(0)),
                  fail = getRecorder(assembler, op, message,
                                     op->getOperands().drop_front())](
                     Thread &thread) -> LogicalResult {
    if (thread[condition])
      return success();
    fail(thread);
    thread.launch.isStopped = true;
    return failure();
  });
}

static void assemble(Assembler &assembler, AssertOp op) {
  emitAssert(assembler, op, op.getMessage());
}

static void assemble(Assembler &assembler, cf::AssertOp op) {
  emitAssert(assembler, op, op.getMsg());
}

static void assemble(Assembler &assembler, CheckOp op) {
  Format format(op.getType());
  CheckKind kind = op.getKind();
  Value gate = op.getGate();
  for (int64_t lane = 0; lane < getNumRegisters(op.getType()); ++lane) {
    std::optional<Register> on;
    if (gate)
      on = assembler.get(gate) + (isa<VectorType>(gate.getType()) ? lane : 0);
    assembler.emit([=, value = assembler.get(op.getValue()) + lane,
                    other = assembler.get(op.getOther()) + lane,
                    result = assembler.get(op) + lane](Thread &thread) {
      bool isIndex = kind == CheckKind::Index;
      bool isBad = isIndex ? thread[value] >= thread[other] : !thread[value];
      thread[result] = isBad ? !isIndex : thread[value];
      if (!isBad || (on && !thread[*on]))
        return;
      int64_t second = show(format, thread[other]);
      if (isIndex)
        record(thread, op, getMessage(kind),
               {show(format, thread[value]), second - 1});
      else
        record(thread, op, getMessage(kind), second);
    });
  }
}

static void assemble(Assembler &assembler, FailOp op) {
  assembler.emit(getRecorder(assembler, op, op.getMessage(), op.getValues()));
}

static void assemble(Assembler &assembler, FailedOp op) {
  assembler.emit([result = assembler.get(op)](Thread &thread) {
    thread[result] = thread.launch.firstFailure.has_value();
  });
}

Outcome interp::assembleFailureOp(Assembler &assembler, Operation *operation) {
  return TypeSwitch<Operation *, Outcome>(operation)
      .Case<cf::AssertOp, AssertOp, CheckOp, FailOp, FailedOp>([&](auto op) {
        assemble(assembler, op);
        return success();
      })
      .Default(std::nullopt);
}
