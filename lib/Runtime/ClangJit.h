//===- ClangJit.h - Compiles C into this process --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_RUNTIME_CLANGJIT_H
#define UOP_LIB_RUNTIME_CLANGJIT_H

#include "llvm/ExecutionEngine/Orc/LLJIT.h"

namespace uoprt {

/// Compiles `source`, which needs no headers, for the CPU of this process.
llvm::Expected<std::unique_ptr<llvm::orc::LLJIT>>
compileC(llvm::StringRef source);

} // namespace uoprt

#endif // UOP_LIB_RUNTIME_CLANGJIT_H
