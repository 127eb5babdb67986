//===- CudaPrinter.h - The printer of CUDA ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_EMIT_CUDAPRINTER_H
#define UOP_LIB_EMIT_CUDAPRINTER_H

#include "GpuPrinter.h"

namespace mlir::uop {

/// Collects the operands of an `asm` statement.
struct AsmOperands {
  /// Adds a value, and returns its name in PTX.
  std::string add(StringRef constraint, const Expr &value) {
    list.push_back(makeCall("\"" + constraint + "\"", value));
    return "%" + std::to_string(list.size() - 1);
  }
  /// Adds the elements of an array, and returns them as a PTX list.
  std::string addArray(StringRef constraint, const Twine &array, int64_t count,
                       StringRef conversion = "") {
    SmallVector<Expr> names;
    for (int64_t index : llvm::seq(count)) {
      Expr value = Expr(array + "[" + Twine(index) + "]");
      names.emplace_back(add(constraint, conversion.empty()
                                             ? value
                                             : makeCall(conversion, value)));
    }
    return "{" + join(names) + "}";
  }
  /// The same for a vector's fields.
  std::string add(StringRef constraint, StringRef vector, VectorType type,
                  StringRef conversion = "") {
    return addArray(constraint, vector + ".v", getNumFields(type), conversion);
  }

  SmallVector<Expr> list;
};

class CudaPrinter : public GpuPrinter {
public:
  explicit CudaPrinter(Target target);

private:
  std::optional<LogicalResult> printOwnOp(Operation *op) override;
  void completeParameters(KernelOp kernel,
                          SmallVectorImpl<Expr> &parameters) override;
  std::string getQualifiers(KernelOp kernel, int64_t threads) override;
  LogicalResult printKernelBody(KernelOp kernel) override;
  bool printLanguageOp(Operation *op) override;
  std::string getMatrixBody(const MatrixInstruction &mma, WmmaOp op) override;
  Expr getBitcast(Type to, const Expr &value) override;

  Expr callInstruction(StringRef instruction, ArrayRef<Expr> arguments);
  std::optional<Expr> getApproximation(Operation *op);
  std::optional<Expr> getOwnArithmetic(Operation *op);
  Expr getNanExtreme(Operation *op, StringRef name);
  Expr getPairedNarrowing(arith::TruncFOp op);

  Expr getSharedAddress(const Expr &pointer);
  Expr getSharedOperand();
  void printLoadMatrix(LoadMatrixOp op);
  void printCopyAsync(CopyAsyncOp op);

  void printInstruction(const Twine &text);
  void printClusterBarrier();
  void printEarlyStart();
  void printPins(ValueRange buffers);
  Expr getElementAddress(Value buffer, Value offset);
  Expr getDescriptor(Value buffer, Value offset);
  void printBox(BoxOpInterface op);
  LogicalResult print(ArriveOp op);
  LogicalResult print(AsyncFenceOp op);
  LogicalResult print(AwaitOp op);
  LogicalResult print(CommitOp op);
  LogicalResult print(ProducerOp op);
  LogicalResult print(WaitOp op);
  LogicalResult print(WgmmaOp op);

  /// Those of the kernel being printed.
  std::optional<TensorMapTable> tensorMaps;
};

} // namespace mlir::uop

#endif // UOP_LIB_EMIT_CUDAPRINTER_H
