//===- ProcessorsTest.cpp - Tests of the quota of CPUs --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../../lib/Runtime/Processors.h"

#include "gtest/gtest.h"

using namespace llvm;

static std::optional<unsigned>
getQuota(StringRef groups, ArrayRef<std::pair<StringRef, StringRef>> limits) {
  vfs::InMemoryFileSystem files;
  files.addFile("/proc/self/cgroup", 0, MemoryBuffer::getMemBuffer(groups));
  for (auto [path, text] : limits)
    files.addFile("/sys/fs/cgroup/" + path, 0,
                  MemoryBuffer::getMemBuffer(text));
  return uoprt::getCpuQuota(files);
}

TEST(CpuQuota, IsAbsentWithoutALimit) {
  EXPECT_EQ(getQuota("", {}), std::nullopt);
  EXPECT_EQ(getQuota("0::/\n", {{"cpu.max", "max 100000\n"}}), std::nullopt);
  EXPECT_EQ(
      getQuota("3:cpu,cpuacct:/\n", {{"cpu/cpu.cfs_quota_us", "-1\n"},
                                     {"cpu/cpu.cfs_period_us", "100000\n"}}),
      std::nullopt);
}

TEST(CpuQuota, IsTheTightestOnThePathRoundedUp) {
  EXPECT_EQ(getQuota("0::/a/b\n", {{"a/b/cpu.max", "800000 100000\n"},
                                   {"a/cpu.max", "250000 100000\n"},
                                   {"other/cpu.max", "100000 100000\n"}}),
            3u);
}

TEST(CpuQuota, IsFoundAtTheTopInAContainer) {
  EXPECT_EQ(getQuota("4:cpuset:/x\n3:cpu,cpuacct:/docker/abc\n",
                     {{"cpu/cpu.cfs_quota_us", "200000\n"},
                      {"cpu/cpu.cfs_period_us", "100000\n"}}),
            2u);
}
