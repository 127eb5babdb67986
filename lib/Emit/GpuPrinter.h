//===- GpuPrinter.h - What the languages of GPUs share --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A vector is a list of fields that only loads, stores and matrix instructions
// act on. Lanes of fewer than 32 bits are packed in words, as the hardware has
// them, and any other lane is a field of its own.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_EMIT_GPUPRINTER_H
#define UOP_LIB_EMIT_GPUPRINTER_H

#include "KernelInfo.h"
#include "Printer.h"

namespace mlir::uop {

/// The bodies of the helpers for a narrow float, which is held as its bits.
struct NarrowFloat {
  APFloat::Semantics format;
  /// These convert `x` to f32, and from it.
  const char *widen, *narrow;
  /// Combines `x` and `y`: `{0}` is the operator, and `{1}` a name like `add`.
  const char *compute = nullptr;
};

/// How a language updates memory atomically.
struct AtomicSpellings {
  /// Its words for add, min, max, and, or, xor and exchange.
  std::array<const char *, 7> verbs;
  /// Does `{0}`, a verb, with `x` at the pointer `{1}`. `{2}` is `widths`'
  /// entry.
  const char *update;
  /// The body of a function that swaps `x` for `expected` at the pointer `{1}`.
  /// `{0}` is their type, and `{2}` as above.
  const char *compareAndSwap;
  /// What sets the names for 32 bits apart from those for 64.
  std::array<const char *, 2> widths = {"", ""};
  /// The type that atomics see an element of type `{0}` as.
  const char *element = "{0}";
  bool addsFloats = false;
};

/// The words in which the languages of GPUs differ.
struct GpuSpellings {
  Spellings common;
  /// A kernel's head: `{0}` is its name, `{1}` its parameters, `{2}` its number
  /// of threads, `{3}` the three sizes of its block and `{4}` its qualifiers.
  const char *kernel;
  /// The head for a dynamic block, if it differs. `{2}` is then the most
  /// threads.
  const char *kernelOfAnyBlock = nullptr;
  /// The hardware indices: `{0}` is the dimension, and `{1}` its letter.
  const char *groupIndex, *localIndex;
  /// What precedes an array in shared memory.
  StringLiteral shared;
  /// Whether a shared argument is a pointer, to vectors so that it is aligned.
  /// Otherwise it is an offset in the dynamic shared memory.
  bool passesSharedPointers = false;
  /// Aligns an array or a struct to `{0}` bytes.
  const char *aligned = "__attribute__((aligned({0})))";
  /// Reads the bits of `{1}` as type `{0}`.
  const char *bitcast = nullptr;
  const char *barrier, *warpBarrier, *blockFence, *deviceFence;
  /// Reads the word `{0}` in the lane whose number differs by the bits `{1}`.
  const char *shuffleXor;
  /// Reads the word `{0}` in lane `{1}`.
  const char *shuffleIndexed;
  /// Gathers the condition `{0}` from a warp of `{1}` lanes.
  const char *ballot;
  AtomicSpellings atomics;
  /// Whether `float4` and its kin are the way to a wide access.
  bool hasVectorTypes = false;
  ArrayRef<NarrowFloat> narrowFloats;
};

int64_t getNumFields(VectorType type);

class GpuPrinter : public Printer {
public:
  GpuPrinter(Target target, const GpuSpellings &spellings)
      : Printer(std::move(target), spellings.common), gpu(spellings) {}

protected:
  //===--------------------------------------------------------------------===//
  // What a language may supply, besides its spellings
  //===--------------------------------------------------------------------===//

  /// Returns the body of a helper that takes the fragments `a`, `b` and `c` of
  /// `op`, and returns its result.
  virtual std::string getMatrixBody(const MatrixInstruction &mma,
                                    WmmaOp op) = 0;
  /// Prints an op in the language's own way, and returns whether it did.
  virtual bool printLanguageOp(Operation *op) { return false; }
  /// Changes the declarations of a kernel's parameters, or adds to them.
  virtual void completeParameters(KernelOp kernel,
                                  SmallVectorImpl<Expr> &parameters) {}
  virtual std::string getQualifiers(KernelOp kernel, int64_t threads) {
    return "";
  }
  /// Prints a kernel's body, with anything that must come before or after it.
  virtual LogicalResult printKernelBody(KernelOp kernel) {
    return printBody(*kernel.getBody());
  }
  /// Returns a vector, given its fields.
  virtual Expr getAggregate(VectorType type, ArrayRef<Expr> fields);

  //===--------------------------------------------------------------------===//
  // What it may use
  //===--------------------------------------------------------------------===//

  Expr getVector(VectorType type, ArrayRef<Expr> lanes) override;
  Expr getLane(VectorType type, const Expr &vector, int64_t lane) override;
  Expr getBitcast(Type to, const Expr &value) override;
  /// Whether `type` is one of the language's vectors, and not a struct.
  bool isNativeVector(VectorType type) const;
  Expr getField(VectorType type, const Expr &vector, int64_t field) const;

  const GpuSpellings &gpu;
  /// What divides the threads in a workgroup of the kernel being printed.
  int64_t threadDivisor = 1;

  std::optional<LogicalResult> printOwnOp(Operation *op) override;
  LogicalResult checkCapabilities(Operation *op);

private:
  LogicalResult printKernel(KernelOp kernel) override;
  std::string defineVectorType(VectorType type, StringRef name) override;
  Expr getSplat(VectorType type, const Expr &lane) override;
  Expr getCompareAndSwap(Type type, ArrayRef<Expr> arguments) override {
    return callAtomic(AtomicKind::CompareAndSwap, type, Space::Global,
                      arguments);
  }

  void printBuffer(BufferOp op, const BufferLayout *dynamic = nullptr);
  Expr pack(VectorType type, ArrayRef<Expr> lanes);
  Expr getPackedVector(vector::FromElementsOp op);
  const NarrowFloat &getHelpers(Type type) const;
  Expr getAsF32(Value value);
  std::optional<Expr> getNarrowArithmetic(Operation *op);
  Expr getNanExtreme(Operation *op, bool isMaximum);
  Expr getShuffle(ShuffleOp op);
  Expr callAtomic(AtomicKind kind, Type type, Space space,
                  ArrayRef<Expr> arguments);
  void printAtomic(AtomicOp op);
  /// Prints a barrier, fence, atomic, shuffle or ballot, if `op` is one.
  bool printSimtOp(Operation *op);
  LogicalResult printWmma(WmmaOp op);
};

} // namespace mlir::uop

#endif // UOP_LIB_EMIT_GPUPRINTER_H
