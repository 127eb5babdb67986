//===- Names.h - The names in standalone source ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_TOOLS_COMPILE_NAMES_H
#define UOP_TOOLS_COMPILE_NAMES_H

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/Error.h"

namespace mlir::uop {

/// Returns the C name for the entry: `wanted`, or else one made of `symbol`.
llvm::Expected<std::string> getEntryName(StringRef wanted, StringRef symbol);

/// Has the name of each kernel hold `entry`, so that it clashes with none in a
/// library or in other standalone source.
void prefixKernels(ModuleOp module, StringRef entry);

} // namespace mlir::uop

#endif // UOP_TOOLS_COMPILE_NAMES_H
