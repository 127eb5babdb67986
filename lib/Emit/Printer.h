//===- Printer.h - Prints kernels in a C-like language --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The printer only reads the IR. It holds what the languages share, and each
// language adds its spellings in a subclass.
//
// An integer is held in an unsigned type, so that it wraps, and is cast where
// an op reads it as signed. An index is an `int` if its bounds allow, and else
// an `i64`. A narrow float is held as its bits.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_EMIT_PRINTER_H
#define UOP_LIB_EMIT_PRINTER_H

#include "Expr.h"
#include "KernelInfo.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Support/IndentedOstream.h"
#include "uop/Dialect/UOp/IR/IndexMath.h"
#include "uop/Emit/Emit.h"
#include "uop/Target/Target.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlir::uop {

/// How a language spells an op on 32-bit and on 64-bit values. `{0}` stands for
/// the first operand, and so on.
struct Builtin {
  StringLiteral op;
  const char *for32, *for64;
};

/// The words in which the languages differ.
struct Spellings {
  StringLiteral boolType;
  StringLiteral restrictKeyword;
  /// What precedes the definition of a helper function.
  StringLiteral helperQualifiers;
  /// The names of the math library's f32 and f64 functions, where `{0}` is the
  /// name that C has for f64.
  const char *function32, *function64;
  /// What precedes their declarations, if the language needs any.
  StringLiteral functionQualifiers = "";
  ArrayRef<Builtin> builtins;
  /// Whether to spare an index's division the steps for negative numbers, which
  /// the language's compiler would keep.
  bool dividesUnsigned = false;
  /// The 64-bit integer, and the suffix of its unsigned literals.
  StringLiteral longType = "long long", unsignedLongSuffix = "ull";
  /// What precedes the type that a pointer points to, for each `Space`.
  std::array<StringLiteral, 3> spaces = {"", "", ""};
  /// What takes the place of the first in a kernel with a device fence, if the
  /// language needs to be told that workgroups see each other's writes.
  StringLiteral coherentSpace = "";
  /// Says that the condition `{0}` seldom holds, if the language has a way to.
  const char *unlikely = nullptr;
};

class Printer {
public:
  Printer(Target target, const Spellings &spellings)
      : target(std::move(target)), spellings(spellings) {}
  virtual ~Printer() = default;

  struct Source {
    std::string prelude;
    llvm::MapVector<Operation *, std::string> kernels;
  };
  FailureOr<Source> printModule(ModuleOp module);

protected:
  //===--------------------------------------------------------------------===//
  // What each language supplies
  //===--------------------------------------------------------------------===//

  /// Prints a kernel's signature, calls `printBody`, and closes it.
  virtual LogicalResult printKernel(KernelOp kernel) = 0;
  /// Returns the definition of the type that holds a vector.
  virtual std::string defineVectorType(VectorType type, StringRef name) = 0;
  virtual Expr getVector(VectorType type, ArrayRef<Expr> lanes) = 0;
  virtual Expr getSplat(VectorType type, const Expr &lane) = 0;
  virtual Expr getLane(VectorType type, const Expr &vector, int64_t lane) = 0;
  /// Reads the bits of a 32- or 64-bit scalar as the other kind of number.
  virtual Expr getBitcast(Type to, const Expr &value) = 0;
  /// Swaps a word of global memory at once, and returns its old value. The
  /// `arguments` are a pointer, the new value and the value expected.
  virtual Expr getCompareAndSwap(Type type, ArrayRef<Expr> arguments) = 0;
  /// Returns `on` where `test` holds, which may be lane by lane, or else `off`.
  virtual Expr getChoice(Type type, const Expr &test, const Expr &on,
                         const Expr &off) {
    return makeConditional(test, on, off);
  }
  virtual void printLoopPragma(AxisKind kind) {
    if (kind == AxisKind::Thread)
      os << "#pragma unroll\n";
  }
  /// Prints an op in the language's own way. Returns nothing for an op that it
  /// leaves to the shared code.
  virtual std::optional<LogicalResult> printOwnOp(Operation *op) = 0;

  //===--------------------------------------------------------------------===//
  // Types and constants
  //===--------------------------------------------------------------------===//

  /// Puts `definition` before the kernels, unless `name` already has one.
  void require(StringRef name, const Twine &definition);
  /// Requires the function `name`, and returns a call of it.
  Expr callHelper(StringRef name, StringRef result, const Twine &parameters,
                  const Twine &body, ArrayRef<Expr> arguments);
  std::string getTypeName(Type type);
  /// Also knows which index values are narrow.
  std::string getTypeName(Value value);
  std::string getIntegerName(Type type, bool isSigned);
  /// Whether a float of this type is held as its bits.
  bool isHeldAsBits(Type type) const;
  Expr getLiteral(Attribute value);
  Expr getZero(Type type);

  //===--------------------------------------------------------------------===//
  // Values
  //===--------------------------------------------------------------------===//

  /// Returns `value`, perhaps as the whole of its expression. The caller must
  /// use it once, in the next statement or definition.
  Expr get(Value value);
  /// Returns `value` as a name or literal, which may be used freely.
  Expr getNamed(Value value);
  /// Gives `value` an expression, and a variable unless it can go inline.
  void define(Value value, const Expr &expr);
  /// Gives `value` a variable here and now.
  void declare(Value value, const Expr &expr);
  /// Has every use of `value` repeat `expr`.
  void alias(Value value, const Expr &expr) { expressions[value] = expr; }
  std::string makeName(StringRef prefix);

  //===--------------------------------------------------------------------===//
  // Statements
  //===--------------------------------------------------------------------===//

  /// Names the kernel's arguments and sizes, and returns their declarations.
  SmallVector<Expr> declareParameters(KernelOp kernel);
  /// Returns the type of a pointer to the failure word or to its values.
  std::string getFailurePointerType(MLIRContext *context, unsigned width);
  /// Gives a variable to each quotient and remainder of sizes.
  void printDerivedSizes(KernelOp kernel);
  /// Returns what precedes the type in a pointer into `buffer`.
  StringRef getSpaceQualifier(Value buffer) const;
  std::string getPointerType(Value buffer);
  LogicalResult printBody(Block &block);
  /// Gives variables to the loads that wait to go inline, so that none moves
  /// past what is printed next.
  void flushLoads();
  /// Prints a statement that has side effects.
  void printEffect(const Twine &statement);
  void openScope(const Twine &header);
  void closeScope();

  //===--------------------------------------------------------------------===//
  // Indices and accesses
  //===--------------------------------------------------------------------===//

  Expr getIndex(AffineMap map, ValueRange operands);
  Expr getGate(GateOp op);
  /// Returns where an element lies in memory, which a swizzle may change.
  Expr getOffset(Value buffer, AffineMap map, ValueRange indices);
  Expr getPointer(Value buffer, AffineMap map, ValueRange indices);
  /// Returns the scalar or vector that `access` addresses, as an lvalue.
  Expr getPlace(AccessOpInterface access, Type type);
  /// Prints a load that reads as `loaded` if its scalar gate is on.
  void printLoad(LoadOp op, const Expr &loaded);
  void printStore(StoreOp op, const Expr &statement);

  const Target target;
  const Spellings &spellings;
  std::string text;
  llvm::raw_string_ostream stream{text};
  raw_indented_ostream os{stream};

private:
  /// An affine expression as it is printed.
  struct IndexExpr {
    Expr expr;
    Interval bounds;
    /// Whether its type is certainly 64 bits wide.
    bool isWide;
  };
  IndexExpr getIndexExpr(AffineExpr expr, ArrayRef<IndexExpr> dims);
  IndexExpr applyOperator(const IndexExpr &lhs, StringRef symbol,
                          const IndexExpr &rhs, MLIRContext *context);
  IndexExpr getSum(const LinearSum &sum, ArrayRef<IndexExpr> dims);
  IndexExpr getQuotient(AffineBinaryOpExpr expr, ArrayRef<IndexExpr> dims);
  SmallVector<IndexExpr> getDims(ValueRange operands, bool named);

  SmallVector<Expr> declareFailureParameters(KernelOp kernel);
  void printFail(FailOp op);
  void printFailed(FailedOp op);
  /// Returns the condition, marked as unlikely if it only leads to a failure.
  Expr getBranchCondition(scf::IfOp branch);

  SmallVector<Expr> declareSizes(KernelOp kernel);
  Expr getUnsigned(const APInt &bits, bool hexadecimal) const;

  /// Gives variables to those waiting values that `filter` accepts.
  void flush(function_ref<bool(Value)> filter);
  void printVariable(Value value, const Expr &expr);
  /// Returns the loop-carried variable whose next value is `value`, if `expr`
  /// is its only reader and so may overwrite it at once.
  std::optional<Expr> getUpdatedVariable(Value value, const Expr &expr);

  LogicalResult checkLaunch(KernelOp kernel);
  LogicalResult printOp(Operation *op);
  LogicalResult printFor(scf::ForOp loop);
  LogicalResult printIf(scf::IfOp branch);
  LogicalResult printWhile(scf::WhileOp loop);
  void printCondition(scf::ConditionOp op);
  void printAssignments(ValueRange variables, ValueRange values);
  void printYield(scf::YieldOp yield);
  void printConstant(arith::ConstantOp op);

  /// Returns the result of an arith or math op, or nothing if it is not legal.
  std::optional<Expr> getArithmetic(Operation *op);
  std::optional<Expr> getMathCall(Operation *op);
  Expr getInteger(Value value, bool isSigned, bool named = false);
  Expr getIntegerOp(Operation *op, StringRef symbol, bool isSigned);
  Expr getExtreme(Operation *op, StringRef symbol, bool isSigned);
  Expr getComparison(arith::CmpIOp op);
  Expr getComparison(arith::CmpFOp op);
  Expr getSelect(arith::SelectOp op);
  Expr getBitcast(arith::BitcastOp op);
  Expr convert(Type to, StringRef name, const Expr &value);
  Expr convert(Value result, const Expr &value);

  std::string prelude;
  llvm::StringSet<> required;

  DenseMap<Value, Expr> expressions;
  DenseMap<AffineExpr, IndexExpr> namedSizes;
  /// The values that wait to go inline, and whether each reads memory.
  DenseMap<Value, bool> pending;
  /// The same in the order of their ops, among some that no longer wait.
  SmallVector<Value> pendingOrder;
  /// Whether the op being printed reads memory, itself or by an inline operand.
  bool readsMemory = false;
  /// Whether the kernel being printed needs `coherentSpace`.
  bool isCoherent = false;
  uoprt::SafetyLevel safety = uoprt::SafetyLevel::None;
  std::optional<CheckTable> checks;
  llvm::StringMap<unsigned> nameCounts;
};

/// Whether every value in `bounds` is an `int`, and so is its negation.
inline bool fitsInt(Interval bounds) {
  return bounds.isWithin(-INT32_MAX, INT32_MAX);
}

/// Whether `op` does no more than give the extent of a flat view.
inline bool isOnlyShape(Operation *op) {
  return isa<IndexOp>(op) &&
         llvm::all_of(op->getUsers(), llvm::IsaPred<ViewLikeOpInterface>);
}

/// Fills in a spelling, which need not use all of `arguments`.
std::string spell(const char *spelling, const auto &...arguments) {
  return llvm::formatv(/*Validate=*/false, spelling, arguments...);
}

std::unique_ptr<Printer> createCPrinter(Target target,
                                        const EmitOptions &options);
std::unique_ptr<Printer> createPortableCPrinter(Target target);
std::unique_ptr<Printer> createCudaPrinter(Target target);
std::unique_ptr<Printer> createHipPrinter(Target target);
std::unique_ptr<Printer> createMetalPrinter(Target target);
std::unique_ptr<Printer> createOpenCLPrinter(Target target);

} // namespace mlir::uop

#endif // UOP_LIB_EMIT_PRINTER_H
