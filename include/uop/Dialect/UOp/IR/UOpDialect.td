//===- UOpDialect.td - The uop dialect ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_UOPDIALECT_TD
#define UOP_DIALECT_UOP_IR_UOPDIALECT_TD

include "mlir/IR/DialectBase.td"

def UOp_Dialect : Dialect {
  let name = "uop";
  let cppNamespace = "::mlir::uop";
  let summary = "Kernels as a few operations over typed loop ranges";
  let description = [{
    The dialect holds what upstream MLIR lacks for describing a compute kernel.
    Arithmetic is `arith` and `math`. A kernel takes one of two forms:

    - The **kernel form** nests `uop.range`, `uop.reduce` and `uop.stage`. Each
      has *axes*, written `%i = kind id : extent`. A schedule names axes by id.
    - The **program form** has `scf` loops, vectors, buffers and hardware
      indices. It is what each thread runs, and what the emitters print.

    A **run-time size** is written `s0`, `s1` and so on, and lies between 0 and
    2,000,000,000. It may stand in any index, extent or `#uop.shape`, also as a
    factor or a divisor. Dividing by a size of 0 gives an unspecified value.

    The module attribute `uop.target` names the target. The argument attribute
    `uop.readonly` promises that a kernel never writes a buffer,
    `uop.constant` tells the cost model that it is the same in every call,
    `uop.streamed` asks a CPU to write it past the caches, and
    `uop.result` marks the buffer in which a host function leaves a result. An
    `scf.for` may carry the `uop.axis` that it came from.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect"];
  let hasConstantMaterializer = 1;
  let hasRegionArgAttrVerify = 1;
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
  let extraClassDeclaration = [{
    static constexpr ::llvm::StringLiteral kTargetAttrName = "uop.target";
    static constexpr ::llvm::StringLiteral kReadOnlyAttrName = "uop.readonly";
    static constexpr ::llvm::StringLiteral kConstantAttrName = "uop.constant";
    static constexpr ::llvm::StringLiteral kStreamedAttrName = "uop.streamed";
    static constexpr ::llvm::StringLiteral kResultAttrName = "uop.result";
    static constexpr ::llvm::StringLiteral kAxisAttrName = "uop.axis";

  private:
    void registerAttributes();
    void registerTypes();
  }];
}

#endif // UOP_DIALECT_UOP_IR_UOPDIALECT_TD
