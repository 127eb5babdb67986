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

/// Returns `file` in UTF-8 with no byte order mark, as MLIR's parser needs it.
std::unique_ptr<llvm::MemoryBuffer>
decodeInput(std::unique_ptr<llvm::MemoryBuffer> file);

/// Parses the main buffer of `sources`. What only a later MLIR writes gets an
/// error that says what to do.
OwningOpRef<ModuleOp> parseInput(llvm::SourceMgr &sources,
                                 MLIRContext *context);

} // namespace mlir::uop

#endif // UOP_LIB_DRIVER_PARSE_H
