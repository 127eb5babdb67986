//===- UOpOps.td - Operations of the uop dialect --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_UOPOPS_TD
#define UOP_DIALECT_UOP_IR_UOPOPS_TD

include "mlir/Dialect/Vector/IR/VectorAttributes.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/InferIntRangeInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "uop/Dialect/UOp/IR/UOpAttrs.td"
include "uop/Dialect/UOp/IR/UOpInterfaces.td"
include "uop/Dialect/UOp/IR/UOpTypes.td"

class UOp_Op<string mnemonic, list<Trait> traits = []>
    : Op<UOp_Dialect, mnemonic, traits>;

def UOp_Scalar : AnyTypeOf<[AnySignlessInteger, Index, AnyFloat], "a scalar">;
def UOp_Vector : FixedVectorOfRankAndType<[1], [UOp_Scalar]>;
def UOp_Value : AnyTypeOf<[UOp_Scalar, UOp_Vector], "a scalar or 1-D vector">;
def UOp_Gate : AnyTypeOf<[I1, FixedVectorOfRankAndType<[1], [I1]>],
                         "i1 or a 1-D vector of i1">;
def UOp_Buffer : ConfinedType<MemRefOf<[UOp_Scalar]>,
    [CPred<"::mlir::uop::detail::isBuffer($_self)">],
    "a contiguous memref with a static shape or a #uop.shape",
    "::mlir::MemRefType">;

def UOp_InfersRanges
    : DeclareOpInterfaceMethods<InferIntRangeInterface, ["inferResultRanges"]>;

include "uop/Dialect/UOp/IR/UOpAsyncOps.td"
include "uop/Dialect/UOp/IR/UOpFailureOps.td"
include "uop/Dialect/UOp/IR/UOpHostOps.td"
include "uop/Dialect/UOp/IR/UOpKernelOps.td"
include "uop/Dialect/UOp/IR/UOpMemoryOps.td"
include "uop/Dialect/UOp/IR/UOpThreadOps.td"

#endif // UOP_DIALECT_UOP_IR_UOPOPS_TD
