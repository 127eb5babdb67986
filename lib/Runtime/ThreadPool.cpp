//===- ThreadPool.cpp - Shares a grid among the CPU's cores ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ThreadPool.h"

#include "Pool.inc"

using namespace uoprt;

ThreadPool::ThreadPool(unsigned threads) : pool(std::make_unique<uop_pool>()) {
  uop_start_pool(pool.get(), static_cast<int>(threads));
}

ThreadPool::~ThreadPool() { uop_stop_pool(pool.get()); }

void ThreadPool::run(int64_t count, Work work) {
  uop_run_job(
      pool.get(), count,
      [](void *context, long long first, long long last) {
        (*static_cast<Work *>(context))(first, last);
      },
      &work);
}
