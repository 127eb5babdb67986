//===- Assembler.h - Turns a kernel into a program ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_INTERPRETER_ASSEMBLER_H
#define UOP_LIB_INTERPRETER_ASSEMBLER_H

#include "Machine.h"

#include "uop/Dialect/UOp/IR/Sizes.h"
#include "uop/Dialect/UOp/IR/UOp.h"
#include "uop/Target/Target.h"

namespace mlir::uop::interp {

/// A constant plus multiples of registers. It wraps, as index values do.
struct LinearForm {
  Bits constant = 0;
  SmallVector<std::pair<Register, Bits>, 4> terms;

  int64_t evaluate(Thread &thread) const {
    Bits sum = constant;
    for (auto [number, factor] : terms)
      sum += thread[number] * factor;
    return static_cast<int64_t>(sum);
  }
};

using Combiner = std::function<Bits(Bits, Bits)>;

/// Returns the function that a reduction of this kind applies.
Combiner getCombiner(vector::CombiningKind kind, Format format);

/// Orders what each of `team`, a workgroup or a warp, has done before what any
/// of them does next.
void passBarrier(ArrayRef<Thread *> team, Ordering::Team kind);

/// Returns the number of registers that a value of this type takes.
int64_t getNumRegisters(Type type);

/// Gives each value its registers, and appends the instructions of each op.
class Assembler {
public:
  Assembler(KernelOp kernel, const Target &target, Program &program)
      : kernel(kernel), target(target), program(program) {}

  LogicalResult assembleKernel(ArrayRef<int64_t> scalars);
  /// Assembles all ops but the terminator.
  LogicalResult assemble(Block &block);

  LogicalResult assembleProducer(ProducerOp op);

  KernelOp getKernel() const { return kernel; }
  const Target &getTarget() const { return target; }
  /// Returns what a size is in this launch.
  int64_t evaluate(AffineExpr size) const {
    return evaluateSize(size,
                        [&](unsigned position) { return sizes.at(position); });
  }
  SmallVector<int64_t> evaluate(ArrayRef<AffineExpr> shape) const {
    return llvm::map_to_vector(shape,
                               [&](AffineExpr size) { return evaluate(size); });
  }
  /// Returns the threads that run what is being assembled.
  int64_t getNumThreads() const {
    return isInProducer ? program.numProducers : program.numThreads;
  }
  int64_t getWarpSize() const { return program.warpSize; }

  /// Returns the first register of `value`.
  Register get(Value value);
  /// Returns every register of every value, in order.
  SmallVector<Register> getAll(ValueRange values);
  /// Returns the first of `count` new registers.
  Register allocate(int64_t count = 1);
  /// Makes a register hold `bits` from start to end.
  void setConstant(Register number, Bits bits) {
    program.constants.emplace_back(number, bits);
  }
  /// Makes `memref` refer to a new buffer.
  void addBuffer(Value memref, bool isCommon);

  /// Appends a function of a thread that returns a `Step`, a `LogicalResult`
  /// that fails on a fault, or nothing.
  template <typename Function>
  void emit(Function function) {
    using Result = std::invoke_result_t<Function, Thread &>;
    program.code.emplace_back([function = std::move(function)](Thread &thread) {
      if constexpr (std::is_void_v<Result>)
        return function(thread), Step::Next;
      else if constexpr (std::is_same_v<Result, LogicalResult>)
        return succeeded(function(thread)) ? Step::Next : Step::Fault;
      else
        return function(thread);
    });
  }

  /// Copies registers as if all at once.
  void emitCopy(ArrayRef<Register> to, ArrayRef<Register> from);
  void emitCopy(ValueRange to, ValueRange from) {
    emitCopy(getAll(to), getAll(from));
  }

  void emitPoison(Value value);

  /// Returns the position of the next instruction.
  size_t getPosition() const { return program.code.size(); }
  /// Appends a jump that is taken where `condition` holds. It leads to where
  /// `bind` is called with the result.
  template <typename Condition>
  size_t *emitForwardJump(Condition condition) {
    auto target = std::make_unique<size_t>();
    size_t *label = target.get();
    emit([condition, target = std::move(target)](Thread &thread) {
      if (condition(thread))
        thread.pc = *target;
    });
    return label;
  }
  void bind(size_t *label) const { *label = getPosition(); }

  /// Makes threads wait for all others with the same `getTeam`, and then does
  /// `run` once for the team.
  void emitCollective(Operation *op, function_ref<int64_t(int64_t)> getTeam,
                      decltype(Collective::run) run);
  /// Does `run` once all lanes of a warp have arrived. If the op works with
  /// only one warp size, that is `lanes`.
  LogicalResult emitForWarp(Operation *op, std::optional<int64_t> lanes,
                            decltype(Collective::run) run);

  /// Returns `expr` over `indices`, after appending what computes its
  /// divisions.
  LinearForm linearize(AffineExpr expr, ValueRange indices);
  /// Returns the row-major offset that `map` gives in `buffer`.
  LinearForm linearizeOffset(Value buffer, AffineMap map, ValueRange indices);

private:
  void addTerms(LinearForm &form, AffineExpr expr, ValueRange indices,
                Bits factor);

  KernelOp kernel;
  const Target &target;
  Program &program;
  DenseMap<Value, Register> registers;
  DenseMap<unsigned, int64_t> sizes;
  bool isInProducer = false;
};

// Each of these assembles one family of ops, and returns nothing for an op of
// another family.
using Outcome = std::optional<LogicalResult>;
Outcome assembleAccess(Assembler &assembler, Operation *op);
Outcome assembleArithmetic(Assembler &assembler, Operation *op);
Outcome assembleAsyncOp(Assembler &assembler, Operation *op);
Outcome assembleControlFlow(Assembler &assembler, Operation *op);
Outcome assembleFailureOp(Assembler &assembler, Operation *op);
Outcome assembleMatrixOp(Assembler &assembler, Operation *op);
Outcome assembleThreadOp(Assembler &assembler, Operation *op);
Outcome assembleVectorOp(Assembler &assembler, Operation *op);

} // namespace mlir::uop::interp

#endif // UOP_LIB_INTERPRETER_ASSEMBLER_H
