//===- ThreadPool.h - Shares a grid among the CPU's cores -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_RUNTIME_THREADPOOL_H
#define UOP_LIB_RUNTIME_THREADPOOL_H

#include "llvm/ADT/STLFunctionalExtras.h"

#include <memory>

struct uop_pool; // NOLINT(readability-identifier-naming): it is C.

namespace uoprt {

/// Owns a pool of Pool.inc.
class ThreadPool {
public:
  using Work = llvm::function_ref<void(int64_t first, int64_t last)>;

  /// The caller of `run` counts as one of the `threads`.
  explicit ThreadPool(unsigned threads);
  ~ThreadPool();

  /// Calls `work` on half-open runs that together cover 0 to `count`.
  void run(int64_t count, Work work);

private:
  std::unique_ptr<uop_pool> pool;
};

} // namespace uoprt

#endif // UOP_LIB_RUNTIME_THREADPOOL_H
