//===- Parse.h - Reads a module -------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_DRIVER_PARSE_H
#define UOP_LIB_DRIVER_PARSE_H

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/SourceMgr.h"

namespace mlir::uop {

/// Parses the main buffer of `sources`. What only a later MLIR writes gets an
/// error that says what to do.
OwningOpRef<ModuleOp> parseInput(llvm::SourceMgr &sources,
                                 MLIRContext *context);

} // namespace mlir::uop

#endif // UOP_LIB_DRIVER_PARSE_H
