//===- ClangJit.h - Compiles C into this process --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_RUNTIME_CLANGJIT_H
#define UOP_LIB_RUNTIME_CLANGJIT_H

#include "uop/Runtime/CodeCache.h"
#include "uop/Runtime/Program.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"

namespace uoprt {

/// Compiles the kernels of `program` for the CPU of this process.
llvm::Expected<std::unique_ptr<llvm::orc::LLJIT>>
buildC(const Program &program, const CodeCache &cache);

} // namespace uoprt

#endif // UOP_LIB_RUNTIME_CLANGJIT_H
