//===- Processors.cpp - How many CPUs a process may use -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Processors.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"

using namespace llvm;

static std::string readText(vfs::FileSystem &files, const Twine &path) {
  auto file = files.getBufferForFile(path, /*FileSize=*/-1,
                                     /*RequiresNullTerminator=*/false,
                                     /*IsVolatile=*/true);
  return file ? (*file)->getBuffer().trim().str() : "";
}

std::optional<unsigned> uoprt::getCpuQuota(vfs::FileSystem &files) {
  std::optional<unsigned> least;
  auto limit = [&](StringRef quota, StringRef period) {
    // No limit is "max" or -1.
    uint64_t allowed = 0, whole = 0;
    if (to_integer(quota, allowed, 10) && to_integer(period, whole, 10) &&
        allowed != 0 && whole != 0)
      least = std::min<uint64_t>(divideCeil(allowed, whole),
                                 least.value_or(UINT_MAX));
  };
  std::string groups = readText(files, "/proc/self/cgroup");
  for (StringRef line : split(groups, '\n')) {
    // A line is `number:controllers:path`. Version 2 names no controller.
    auto [controllers, path] = line.split(':').second.split(':');
    if (!controllers.empty() && !is_contained(split(controllers, ','), "cpu"))
      continue;
    // A container may see only the last groups of its path, at the top.
    for (; !path.empty(); path = sys::path::parent_path(path)) {
      auto read = [&](StringRef name) {
        SmallString<128> file("/sys/fs/cgroup");
        sys::path::append(file, controllers.empty() ? "." : "cpu", path, name);
        return readText(files, file);
      };
      if (!controllers.empty()) {
        limit(read("cpu.cfs_quota_us"), read("cpu.cfs_period_us"));
        continue;
      }
      std::string both = read("cpu.max");
      std::apply(limit, StringRef(both).split(' '));
    }
  }
  return least;
}

unsigned uoprt::countUsableCpus() {
  static const std::optional<unsigned> quota =
      getCpuQuota(*vfs::getRealFileSystem());
  return std::min(hardware_concurrency().compute_thread_count(),
                  quota.value_or(UINT_MAX));
}
