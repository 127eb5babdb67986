//===- CpuDevice.cpp - Runs C kernels on a thread pool --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ClangJit.h"
#include "Processors.h"
#include "ThreadPool.h"
#include "uop/Runtime/Device.h"
#include "llvm/ADT/StringExtras.h"

#include <pthread.h>

using namespace uoprt;

using llvm::ArrayRef;
using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

/// Returns the process's one pool, as two would compete for the cores. It is
/// never destroyed. A forked child has none of its threads, and makes another.
static ThreadPool &getPool(unsigned threads) {
  static std::atomic<ThreadPool *> shared;
  ThreadPool *pool = shared;
  if (pool)
    return *pool;
  [[maybe_unused]] static int registered =
      pthread_atfork(nullptr, nullptr, [] { shared = nullptr; });
  auto fresh = std::make_unique<ThreadPool>(threads);
  return shared.compare_exchange_strong(pool, fresh.get()) ? *fresh.release()
                                                           : *pool;
}

namespace {
class CpuModule : public Module {
public:
  using Wrapper = void(void *const *buffers, const int64_t *values);

  CpuModule(unsigned threads, std::unique_ptr<llvm::orc::LLJIT> code,
            std::vector<Wrapper *> wrappers)
      : threads(threads), code(std::move(code)), wrappers(std::move(wrappers)) {
  }

  Error launch(const Launch &launch) override {
    getPool(threads).run(launch.grid[0], [&](int64_t first, int64_t last) {
      llvm::SmallVector<int64_t, 32> values(ArrayRef(launch.scalars));
      values.append({first, last});
      wrappers[launch.kernel](launch.buffers.data(), values.data());
    });
    return Error::success();
  }

private:
  unsigned threads;
  std::unique_ptr<llvm::orc::LLJIT> code;
  std::vector<Wrapper *> wrappers;
};

class CpuDevice : public HostDevice {
public:
  explicit CpuDevice(unsigned threads) : threads(threads) {}

  Limits getLimits() const override { return {}; }
  Expected<std::unique_ptr<Module>> build(const Program &program,
                                          const CodeCache &cache) override {
    auto code = buildC(program, cache);
    if (!code)
      return code.takeError();
    std::vector<CpuModule::Wrapper *> wrappers;
    for (const Kernel &kernel : program.kernels) {
      auto address = (*code)->lookup(kernel.name);
      if (!address)
        return address.takeError();
      wrappers.push_back(address->toPtr<CpuModule::Wrapper>());
    }
    return std::make_unique<CpuModule>(threads, std::move(*code),
                                       std::move(wrappers));
  }

private:
  unsigned threads;
};
} // namespace

Expected<std::unique_ptr<Device>> uoprt::openCpuDevice() {
  static constexpr unsigned kMaxThreads = 1024;
  unsigned threads = countUsableCpus();
  StringRef count = std::getenv("CPU_COUNT");
  if (!count.empty() && (!llvm::to_integer(count, threads, 10) ||
                         threads == 0 || threads > kMaxThreads))
    return llvm::createStringError("CPU_COUNT is '" + count +
                                   "', but must be a number from 1 to " +
                                   llvm::Twine(kMaxThreads));
  if (StringRef(std::getenv("THREADS")) == "0")
    threads = 1;
  return std::make_unique<CpuDevice>(threads);
}
