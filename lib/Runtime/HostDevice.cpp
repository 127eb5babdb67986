//===- HostDevice.cpp - Memory and time in this process -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Device.h"
#include "llvm/TargetParser/Host.h"

#include <chrono>
#include <sys/mman.h>

using namespace llvm;
using namespace uoprt;

std::string HostDevice::getName() const {
  return llvm::sys::getHostCPUName().str();
}

static constexpr size_t kCacheLine = 64;
static constexpr size_t kHugePage = size_t{2} << 20;

Expected<DeviceMemory> uoprt::allocateOnHost(size_t bytes) {
  size_t alignment = bytes >= kHugePage ? kHugePage : kCacheLine;
  size_t size = alignTo(std::max<size_t>(bytes, 1), alignment);
  void *memory = std::aligned_alloc(alignment, size);
  if (!memory)
    return createStringError("cannot allocate %zu bytes of memory", bytes);
  if (alignment == kHugePage)
    madvise(memory, size, MADV_HUGEPAGE);
  return DeviceMemory(memory, std::free);
}

Error HostDevice::write(void *memory, ArrayRef<char> data) {
  std::memcpy(memory, data.data(), data.size());
  return Error::success();
}

Error HostDevice::read(const void *memory, size_t offset,
                       MutableArrayRef<char> data) {
  std::memcpy(data.data(), static_cast<const char *>(memory) + offset,
              data.size());
  return Error::success();
}

Error HostDevice::copy(void *to, const void *from, size_t bytes) {
  std::memcpy(to, from, bytes);
  return Error::success();
}

Error HostDevice::time(function_ref<Error()> work,
                       MutableArrayRef<double> microseconds) {
  using Clock = std::chrono::steady_clock;
  for (double &sample : microseconds) {
    Clock::time_point start = Clock::now();
    if (Error error = work())
      return error;
    sample =
        std::chrono::duration<double, std::micro>(Clock::now() - start).count();
  }
  return Error::success();
}
