//===- CPrinter.h - Prints kernels in Clang's C ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_EMIT_CPRINTER_H
#define UOP_LIB_EMIT_CPRINTER_H

#include "Printer.h"

namespace mlir::uop {

class CPrinter : public Printer {
public:
  CPrinter(Target target, const EmitOptions &options);

protected:
  LogicalResult printKernel(KernelOp kernel) override;
  std::optional<LogicalResult> printOwnOp(Operation *op) override;

  std::string defineVectorType(VectorType type, StringRef name) override;
  Expr getVector(VectorType type, ArrayRef<Expr> lanes) override {
    return {"(" + getTypeName(type) + "){" + join(lanes) + "}"};
  }
  Expr getSplat(VectorType type, const Expr &lane) override {
    return makeCast(getTypeName(type), lane);
  }
  Expr getLane(VectorType type, const Expr &vector, int64_t lane) override {
    return {vector.within(Precedence::Postfix) + "[" + Twine(lane) + "]"};
  }
  Expr getBitcast(Type to, const Expr &value) override {
    return reinterpret(getTypeName(to), value);
  }
  Expr getCompareAndSwap(Type, ArrayRef<Expr> arguments) override {
    return makeCall("__sync_val_compare_and_swap",
                    {arguments[0], arguments[2], arguments[1]});
  }

  /// Returns the attribute that makes a vector of an element type.
  virtual std::string getVectorAttribute(int64_t lanes, int64_t laneBytes);
  /// Returns the function that does what Clang's `__builtin_NAME` does.
  virtual std::string getBuiltin(StringRef name, VectorType type) {
    return ("__builtin_" + name).str();
  }
  virtual Expr reinterpret(StringRef type, const Expr &value) {
    return makeCall("__builtin_bit_cast", {{type}, value});
  }
  /// Returns what precedes the function that hosts call.
  virtual StringRef getWrapperQualifiers() const { return ""; }

  static VectorType getMaskType(VectorType type) {
    return type.clone(IntegerType::get(type.getContext(), 1));
  }

private:
  void printWrapper(KernelOp kernel, const uoprt::Kernel &launch,
                    StringRef body);
  Expr getWrapperScalar(Type type, const Expr &word);
  Expr getMask(VectorType type, Value gate);
  Expr toMemory(VectorType type, const Expr &value);
  Expr getMemoryPointer(AccessOpInterface access);
  std::string getMaskedFunction(VectorType type, bool isLoad);
  void printVectorLoad(LoadOp op, VectorType type);
  void printPrefetches(StoreOp op);
  void printVectorStore(StoreOp op, VectorType type);
  Expr getHalfConversion(Operation *op);
  Expr getPackedDot(PackedDotOp op);

  EmitOptions options;
};

} // namespace mlir::uop

#endif // UOP_LIB_EMIT_CPRINTER_H
