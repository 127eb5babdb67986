//===- Passes.td - Conversions to the uop dialect -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_CONVERSION_PASSES_TD
#define UOP_CONVERSION_PASSES_TD

include "mlir/Pass/PassBase.td"

def CheckLimitsPass : Pass<"uop-check-limits", "::mlir::ModuleOp"> {
  let summary = "Refuse input that later passes could not finish";
  let description = [{
    Fails if a value has more than 64 dimensions or 16 dynamic ones, if regions
    and calls nest more than 128 deep, or if a function would hold more than
    4,000,000 ops with its calls inlined.
  }];
}

def DecomposePass : Pass<"uop-decompose", "::mlir::ModuleOp"> {
  let summary = "Rewrite what front ends emit to linalg on plain types";
  let description = [{
    TOSA, `linalg.pack`, `linalg.unpack` and complex arithmetic go through
    upstream's lowerings. The `tm_tensor` ops become structured ops and loops
    that suit the module's target. A complex tensor becomes two real ones, and
    an integer of less than 8 bits becomes a byte. A `#uop.aosoa` encoding
    becomes an attribute of the arguments and results that have it.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect",
    "::mlir::cf::ControlFlowDialect", "::mlir::complex::ComplexDialect",
    "::mlir::index::IndexDialect", "::mlir::linalg::LinalgDialect",
    "::mlir::math::MathDialect", "::mlir::scf::SCFDialect",
    "::mlir::tensor::TensorDialect"
  ];
}

def ConvertLinalgToUOpPass : Pass<"convert-linalg-to-uop", "::mlir::ModuleOp"> {
  let summary = "Turn functions on tensors into kernels and host functions";
  let description = [{
    Each tensor becomes a rule for one element, so views are index arithmetic.
    A rule is fused into its consumers unless storing its values costs less
    than computing them again. Each that remains becomes a kernel with a
    buffer, and the function becomes the launches of those kernels, with its
    results as trailing `uop.result` arguments.

    Kernels and host functions that are already in the module stay as they are.
  }];
  let options = [
    Option<"precise", "precise", "bool", "false",
           "Allow no approximations on the way to results of narrow types">
  ];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect",
    "::mlir::bufferization::BufferizationDialect",
    "::mlir::linalg::LinalgDialect", "::mlir::math::MathDialect",
    "::mlir::memref::MemRefDialect", "::mlir::scf::SCFDialect",
    "::mlir::tensor::TensorDialect", "::mlir::uop::UOpDialect"
  ];
}

#endif // UOP_CONVERSION_PASSES_TD
