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

using namespace uoprt;

using llvm::ArrayRef;
using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

namespace {
class CpuModule : public Module {
public:
  using Wrapper = void(void *const *buffers, const int64_t *values);

  CpuModule(ThreadPool &pool, std::unique_ptr<llvm::orc::LLJIT> code,
            std::vector<Wrapper *> wrappers)
      : pool(pool), code(std::move(code)), wrappers(std::move(wrappers)) {}

  Error launch(const Launch &launch) override {
    pool.run(launch.grid[0], [&](int64_t first, int64_t last) {
      llvm::SmallVector<int64_t, 32> values(ArrayRef(launch.scalars));
      values.append({first, last});
      wrappers[launch.kernel](launch.buffers.data(), values.data());
    });
    return Error::success();
  }

private:
  ThreadPool &pool;
  std::unique_ptr<llvm::orc::LLJIT> code;
  std::vector<Wrapper *> wrappers;
};

class CpuDevice : public HostDevice {
public:
  explicit CpuDevice(unsigned threads) : pool(threads) {}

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
    return std::make_unique<CpuModule>(pool, std::move(*code),
                                       std::move(wrappers));
  }

private:
  ThreadPool pool;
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
