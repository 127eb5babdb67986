//===- IrFuzzer.h - What the fuzzers of IR share --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef IRFUZZER_H
#define IRFUZZER_H

#include "Fuzzer.h"

#include "mlir/IR/BuiltinOps.h"

namespace uop_fuzz {

/// Each fuzzer of IR defines these. `problem` gathers the diagnostics.
void loadDialects(mlir::MLIRContext &context);
void tryModule(mlir::ModuleOp module, llvm::StringRef input,
               const std::string &problem);

} // namespace uop_fuzz

#endif // IRFUZZER_H
