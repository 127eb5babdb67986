//===- HostBuilder.h - Appends host code to a program ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A register holds an i1 as 0 or 1, any other integer extended by its sign, and
// a float as its bits. Arithmetic on constants is done at once.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_EMIT_HOSTBUILDER_H
#define UOP_LIB_EMIT_HOSTBUILDER_H

#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/Operation.h"
#include "uop/Runtime/Program.h"

#include <map>

namespace mlir::uop {

using Register = uint32_t;

class HostBuilder {
public:
  using Opcode = uoprt::Opcode;

  explicit HostBuilder(uoprt::Program &program) : program(program) {}

  Register addVariable();
  Register addBuffer() { return program.numBuffers++; }
  Register getConstant(int64_t value);

  void emit(Opcode opcode, ArrayRef<uint32_t> operands);
  /// Emits an instruction whose first operand is a new variable.
  Register emitValue(Opcode opcode, ArrayRef<uint32_t> others);
  Register compute(Opcode opcode, Register left, Register right);
  Register select(Register condition, Register ifTrue, Register ifFalse);
  void emitAssert(Register condition, Location loc, const Twine &text,
                  ArrayRef<Register> values = {});

  /// Returns the position of the next instruction.
  uint32_t getLabel() const { return program.code.size(); }
  /// Emits a jump, and returns its position. A forward one is given no label
  /// here, but by `land`.
  uint32_t jump(uint32_t label = 0);
  uint32_t jumpUnless(Register condition);
  void land(uint32_t jump) { program.code[jump].operands.back() = getLabel(); }

  Register get(Value value) const { return registers.at(value); }
  SmallVector<Register> get(ValueRange values) const;
  bool has(Value value) const { return registers.contains(value); }
  void set(Value value, Register place) { registers[value] = place; }
  Register getSigned(Value value);
  Register getUnsigned(Value value);
  /// Returns the low bits of `wide` as a register holds a value of `type`.
  Register truncate(Register wide, Type type);

  /// Makes a symbol that has got its value available to `expand`.
  void loadSymbol(unsigned position);
  void forgetSymbol(unsigned position) { symbols.erase(position); }
  /// Returns a symbol of `expr` that has not been loaded, if there is one.
  std::optional<unsigned> findMissingSymbol(AffineExpr expr) const;
  Register expand(AffineExpr expr, ValueRange dims = {});

  /// Emits an arith op on integers. Returns false if `op` is anything else.
  bool emitArithmetic(Operation *op);

private:
  std::optional<Register> getArithmetic(Operation *op);
  Register getComparison(Operation *op);
  Register getDivisor(Operation *op, bool isSigned);

  uoprt::Program &program;
  DenseMap<Value, Register> registers;
  std::map<int64_t, Register> constants;
  DenseSet<Register> variables;
  DenseMap<unsigned, Register> symbols;
};

/// Returns an expression of run-time sizes as a program holds it.
uoprt::Extent getExtent(AffineExpr size);

} // namespace mlir::uop

#endif // UOP_LIB_EMIT_HOSTBUILDER_H
