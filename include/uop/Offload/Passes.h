//===- Passes.h - Handing functions over from a host ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_OFFLOAD_PASSES_H
#define UOP_OFFLOAD_PASSES_H

#include "mlir/Pass/Pass.h"

namespace mlir::uop {

/// Marks a function for `uop-offload`. It is a unit, or a string of options.
constexpr StringLiteral kOffloadAttrName = "uop.offload";

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "uop/Offload/Passes.h.inc"

} // namespace mlir::uop

#endif // UOP_OFFLOAD_PASSES_H
