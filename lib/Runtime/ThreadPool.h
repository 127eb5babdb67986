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
  /// The items that one thread starts with. It gets the same ones of equal
  /// jobs, and so finds their data in its cache.
  struct alignas(64) Share {
    std::atomic<int64_t> next = 0;
    int64_t end = 0;
    /// Whether its thread may be reading the job.
    std::atomic<bool> isJoined = false;
  };

  void serve(size_t thread);
  void takeChunks(size_t thread);
  void advanceEpoch();

  std::vector<Share> shares;
  std::vector<llvm::thread> workers;
  std::mutex callerMutex, sleepMutex;
  std::condition_variable wakeUp;

  /// Odd while a job is open for workers to join.
  alignas(64) std::atomic<uint64_t> epoch = 0;
  std::atomic<bool> stopping = false;
  std::atomic<unsigned> sleepers = 0;
  Work jobWork;
};

} // namespace uoprt

#endif // UOP_LIB_RUNTIME_THREADPOOL_H
