//===- ThreadPool.cpp - Shares a grid among the CPU's cores ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ThreadPool.h"

#include <chrono>
#include <thread>

using namespace uoprt;

/// Kernels keep up to 2 MiB of tiles on the stack.
static constexpr std::optional<unsigned> kStackBytes = 8U << 20;
static constexpr std::chrono::microseconds kSpinTime(500);

/// Polls `done` for a short while, and returns its last answer. It yields now
/// and then, because the thread that it waits for may need this core.
template <typename Predicate>
static bool spinUntil(Predicate done) {
  auto end = std::chrono::steady_clock::now() + kSpinTime;
  do {
    for (unsigned poll = 0; poll != 2048; ++poll)
      if (done())
        return true;
    std::this_thread::yield();
  } while (std::chrono::steady_clock::now() < end);
  return false;
}

ThreadPool::ThreadPool(unsigned threads) {
  for (unsigned count = 1; count < threads; ++count)
    workers.emplace_back(kStackBytes, [this] { serve(); });
}

ThreadPool::~ThreadPool() {
  stopping = true;
  advanceEpoch();
  for (llvm::thread &worker : workers)
    worker.join();
}

void ThreadPool::advanceEpoch() {
  ++epoch;
  if (sleepers == 0)
    return;
  std::scoped_lock lock(sleepMutex);
  wakeUp.notify_all();
}

/// Chunks shrink as the job drains, so that the threads finish together.
void ThreadPool::takeChunks() {
  auto parts = static_cast<int64_t>(4 * (workers.size() + 1));
  for (int64_t first = nextItem; first < jobCount;) {
    int64_t last = first + std::max<int64_t>((jobCount - first) / parts, 1);
    if (!nextItem.compare_exchange_weak(first, last))
      continue;
    jobWork(first, last);
    first = nextItem;
  }
}

void ThreadPool::serve() {
  uint64_t seen = 0;
  auto changed = [&] { return epoch != seen; };
  while (!stopping) {
    if (!spinUntil(changed)) {
      std::unique_lock lock(sleepMutex);
      ++sleepers;
      wakeUp.wait(lock, changed);
      --sleepers;
    }
    seen = epoch;
    if (seen % 2 == 0 || stopping)
      continue;
    // The caller may have closed the job before it saw this worker join.
    ++joined;
    if (!changed())
      takeChunks();
    --joined;
  }
}

void ThreadPool::run(int64_t count, Work work) {
  if (count == 1 || workers.empty())
    return work(0, count);
  std::scoped_lock lock(callerMutex);
  jobWork = work;
  jobCount = count;
  nextItem = 0;
  advanceEpoch();
  takeChunks();
  ++epoch;
  while (!spinUntil([&] { return joined == 0; }))
    ;
}
