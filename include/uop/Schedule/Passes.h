//===- Passes.h - Choosing and applying schedules -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_SCHEDULE_PASSES_H
#define UOP_SCHEDULE_PASSES_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"

namespace mlir::uop {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "uop/Schedule/Passes.h.inc"

} // namespace mlir::uop

#endif // UOP_SCHEDULE_PASSES_H
