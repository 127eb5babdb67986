//===- ThreadPool.h - Shares a grid among the CPU's cores -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_RUNTIME_THREADPOOL_H
#define UOP_LIB_RUNTIME_THREADPOOL_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/thread.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <vector>

namespace uoprt {

/// Unlike LLVM's pool, this one starts a job in well under a microsecond: its
/// workers spin for a while before they sleep, and nothing is allocated.
class ThreadPool {
public:
  using Work = llvm::function_ref<void(int64_t first, int64_t last)>;

  /// The caller of `run` counts as one of the `threads`.
  explicit ThreadPool(unsigned threads);
  ~ThreadPool();

  /// Calls `work` on half-open runs that together cover 0 to `count`.
  void run(int64_t count, Work work);

private:
  void serve();
  void takeChunks();
  void advanceEpoch();

  std::vector<llvm::thread> workers;
  std::mutex callerMutex, sleepMutex;
  std::condition_variable wakeUp;

  /// Odd while a job is open for workers to join.
  alignas(64) std::atomic<uint64_t> epoch = 0;
  std::atomic<bool> stopping = false;
  std::atomic<unsigned> sleepers = 0;
  Work jobWork;
  int64_t jobCount = 0;

  alignas(64) std::atomic<int64_t> nextItem = 0;
  /// The workers that may be reading the job.
  alignas(64) std::atomic<unsigned> joined = 0;
};

} // namespace uoprt

#endif // UOP_LIB_RUNTIME_THREADPOOL_H
