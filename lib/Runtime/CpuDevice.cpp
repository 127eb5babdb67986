//===- CpuDevice.cpp - Runs C kernels on a thread pool --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ClangJit.h"
#include "ThreadPool.h"
#include "uop/Runtime/Device.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Threading.h"

using namespace uoprt;

using llvm::ArrayRef;
using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

namespace {
class CpuModule : public Module {
public:
  using Wrapper = void(void *const *buffers, const int64_t *values);
  struct Entry {
    Wrapper *wrapper;
    int64_t grid;
  };

  CpuModule(ThreadPool &pool, std::unique_ptr<llvm::orc::LLJIT> code,
            std::vector<Entry> entries)
      : pool(pool), code(std::move(code)), entries(std::move(entries)) {}

  Error launch(unsigned kernel, ArrayRef<void *> buffers,
               ArrayRef<int64_t> scalars) override {
    const Entry &entry = entries[kernel];
    pool.run(entry.grid, [&](int64_t first, int64_t last) {
      llvm::SmallVector<int64_t, 16> values(scalars);
      values.append({first, last});
      entry.wrapper(buffers.data(), values.data());
    });
    return Error::success();
  }

private:
  ThreadPool &pool;
  std::unique_ptr<llvm::orc::LLJIT> code;
  std::vector<Entry> entries;
};

class CpuDevice : public HostDevice {
public:
  explicit CpuDevice(unsigned threads) : pool(threads) {}

  Expected<std::unique_ptr<Module>> build(StringRef source,
                                          ArrayRef<Kernel> kernels) override {
    auto code = compileC(source);
    if (!code)
      return code.takeError();
    std::vector<CpuModule::Entry> entries;
    for (const Kernel &kernel : kernels) {
      auto address = (*code)->lookup(kernel.name);
      if (!address)
        return address.takeError();
      entries.push_back({address->toPtr<CpuModule::Wrapper>(), kernel.grid[0]});
    }
    return std::make_unique<CpuModule>(pool, std::move(*code),
                                       std::move(entries));
  }

private:
  ThreadPool pool;
};
} // namespace

Expected<std::unique_ptr<Device>> uoprt::openCpuDevice() {
  static constexpr unsigned kMaxThreads = 1024;
  unsigned threads = llvm::hardware_concurrency().compute_thread_count();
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
