//===- Batches.h - Compiling kernels in parallel --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_RUNTIME_BATCHES_H
#define UOP_LIB_RUNTIME_BATCHES_H

#include "uop/Runtime/CodeCache.h"
#include "uop/Runtime/Program.h"

namespace uoprt {

struct SourceCompiler {
  /// An address in the library that does the work, and all else that the code
  /// depends on besides its source and our own build.
  const void *library;
  llvm::StringRef options;

  /// It is called from several threads at once.
  llvm::function_ref<llvm::Expected<std::string>(llvm::StringRef)> compile;
};

/// Some of a program's kernels, and their code.
struct Batch {
  llvm::SmallVector<unsigned> kernels;
  std::string code;
};

/// Compiles each kernel of `program` in one of a few batches.
llvm::Expected<std::vector<Batch>>
compileInBatches(const Program &program, const CodeCache &cache,
                 const SourceCompiler &compiler);

} // namespace uoprt

#endif // UOP_LIB_RUNTIME_BATCHES_H
