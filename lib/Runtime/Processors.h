//===- Processors.h - How many CPUs a process may use -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_RUNTIME_PROCESSORS_H
#define UOP_LIB_RUNTIME_PROCESSORS_H

#include "llvm/Support/VirtualFileSystem.h"

namespace uoprt {

/// Returns the tightest quota of this process's control groups, in CPUs and
/// rounded up, if there is any.
std::optional<unsigned> getCpuQuota(llvm::vfs::FileSystem &files);

/// Returns the threads that this process's affinity and quota let run at once.
unsigned countUsableCpus();

} // namespace uoprt

#endif // UOP_LIB_RUNTIME_PROCESSORS_H
