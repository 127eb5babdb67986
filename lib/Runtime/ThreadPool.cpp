//===- ThreadPool.cpp - Shares a grid among the CPU's cores ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ThreadPool.h"

#include "llvm/Support/MathExtras.h"

#include <chrono>
#include <thread>

using namespace uoprt;

/// Kernels keep up to 2 MiB of tiles on the stack.
static constexpr std::optional<unsigned> kStackBytes = 8U << 20;
static constexpr std::chrono::microseconds kSpinTime(500);

/// Leaves the core to its other hardware thread for a moment.
static void relax() {
#if defined(__x86_64__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  __asm__ volatile("yield");
#endif
}

/// Polls `done` for a short while, and returns its last answer. It yields now
/// and then, because the thread that it waits for may need this core.
template <typename Predicate>
static bool spinUntil(Predicate done) {
  auto end = std::chrono::steady_clock::now() + kSpinTime;
  do {
    for (unsigned poll = 0; poll != 256; ++poll, relax())
      if (done())
        return true;
    std::this_thread::yield();
  } while (std::chrono::steady_clock::now() < end);
  return false;
}

ThreadPool::ThreadPool(unsigned threads) : shares(threads) {
  for (unsigned thread = 1; thread < threads; ++thread)
    workers.emplace_back(kStackBytes, [this, thread] { serve(thread); });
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

/// Does the thread's own share, and then helps with the others. Chunks shrink
/// as a share drains, so that the threads finish together.
void ThreadPool::takeChunks(size_t thread) {
  constexpr int64_t kParts = 3;
  for (size_t step = 0; step != shares.size(); ++step) {
    Share &share = shares[(thread + step) % shares.size()];
    for (int64_t first = share.next; first < share.end;) {
      int64_t last = first + std::max<int64_t>((share.end - first) / kParts, 1);
      if (!share.next.compare_exchange_weak(first, last))
        continue;
      jobWork(first, last);
      first = share.next;
    }
  }
}

void ThreadPool::serve(size_t thread) {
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
    shares[thread].isJoined = true;
    if (!changed())
      takeChunks(thread);
    shares[thread].isJoined.store(false, std::memory_order_release);
  }
}

void ThreadPool::run(int64_t count, Work work) {
  if (count == 1 || workers.empty())
    return work(0, count);
  std::scoped_lock lock(callerMutex);
  jobWork = work;
  int64_t first = 0, left = std::ssize(shares);
  for (Share &share : shares) {
    share.next.store(first, std::memory_order_relaxed);
    share.end = first += llvm::divideCeilSigned(count - first, left--);
  }
  advanceEpoch();
  takeChunks(0);
  ++epoch;
  for (Share &share : shares)
    while (share.isJoined && !spinUntil([&] { return !share.isJoined; }))
      ;
}
