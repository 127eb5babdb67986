//===- ExecutableTest.cpp - Calls of hand-built programs ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Executable.h"

#include "llvm/Support/Endian.h"
#include "llvm/Support/xxhash.h"

#include <gtest/gtest.h>

using namespace llvm;
using namespace uoprt;

namespace {
/// Does nothing but remember what it is asked.
struct RecordingDevice : HostDevice {
  struct RecordingGraph : Graph {
    explicit RecordingGraph(RecordingDevice &device) : device(device) {}
    Error update(size_t position, const Launch &launch) override {
      device.launches[position] = launch;
      device.updates.push_back(position);
      return Error::success();
    }
    Error launch() override { return Error::success(); }
    RecordingDevice &device;
  };
  struct RecordingModule : Module {
    explicit RecordingModule(RecordingDevice &device) : device(device) {}
    Error launch(const Launch &launch) override {
      device.launches.push_back(launch);
      return Error::success();
    }
    Expected<std::unique_ptr<Graph>>
    createGraph(ArrayRef<Launch> launches) override {
      device.launches = launches;
      return std::make_unique<RecordingGraph>(device);
    }
    RecordingDevice &device;
  };

  Limits getLimits() const override { return {}; }
  Sharing getSharing() const override { return sharing; }
  Expected<std::unique_ptr<Module>> build(const Program &,
                                          const CodeCache &) override {
    return std::make_unique<RecordingModule>(*this);
  }
  Expected<DeviceMemory> allocate(size_t bytes) override {
    allocations.push_back(bytes);
    return HostDevice::allocate(bytes);
  }

  Sharing sharing = Sharing::Offsets;
  std::vector<Launch> launches;
  std::vector<size_t> allocations, updates;
};
} // namespace

/// Returns a program that passes i32[s0] through `kernels` in turn.
static Program createChain(std::vector<Kernel> kernels) {
  using enum Opcode;
  constexpr uint32_t kOne = 0, kLength = 1;
  uint32_t count = kernels.size(), i32 = to_underlying(ElementType::I32);
  Program program;
  program.language = "C";
  program.inputs = program.results = {{ElementType::I32, {{Symbol, 0, {}}}}};
  program.numSymbols = 1;
  program.numBuffers = count + 1;
  program.registers = {1, 0};
  program.code = {
      {Input, {0, 0}}, {Result, {count, 0}}, {Symbol, {kLength, 0}}};
  for (uint32_t step = 0; step != count; ++step) {
    Kernel &kernel = kernels[step];
    kernel.parameters = getLeadingParameters(kernel.safety);
    kernel.parameters.resize(kernel.parameters.size() + 2);
    if (step + 1 != count)
      program.code.push_back({Allocate, {step + 1, i32, kLength}});
    program.code.push_back(
        {Launch, {step, kOne, kOne, kOne, kOne, kOne, kOne, step, step + 1}});
  }
  program.kernels = std::move(kernels);
  cantFail(program.verify());
  return program;
}

static Error call(Executable &executable, int32_t *input, int32_t *result,
                  int64_t length = 1) {
  return executable.call(Argument{ElementType::I32, length, input},
                         [&](unsigned, const ArrayType &) { return result; });
}

static Kernel createKernel(StringRef name, SafetyLevel safety, StringRef body) {
  return {name.str(),
          ("void " + name + "(int **b, long long *v) {" + body + "}").str(),
          safety,
          {}};
}

static Program createCheckedProgram() {
  Program program = createChain(
      {createKernel("check", SafetyLevel::Full,
                    "if (v[0] && *b[0] != -1) return;"
                    "if (*b[2] < 50) { *b[3] = *b[2]; return; }"
                    "*b[0] = 1; long long *values = (long long *)b[1];"
                    "values[0] = *b[2]; values[1] = 49;"),
       createKernel("next", SafetyLevel::Cheap,
                    "if (*b[0] == -1) *b[2] = *b[1] + 1;")});
  program.checks = {
      {"unused", 0, {}},
      {"index {0} is outside 0..{1}", 2, {"take.mlir:8:10", "take.mlir:2:3"}}};
  return program;
}

TEST(Executable, ReportsTheFirstFailureAndRecovers) {
  std::unique_ptr<Device> device = cantFail(openCpuDevice());
  Executable executable =
      cantFail(Executable::build(*device, createCheckedProgram(), {}));
  int32_t good = 7, bad = 4321, worse = 9999, result = 0;
  for (int32_t *input : {&bad, &worse, &good})
    cantFail(call(executable, input, &result));
  EXPECT_EQ(toString(executable.synchronize()),
            "take.mlir:8:10: index 4321 is outside 0..49\n"
            "  called from take.mlir:2:3");
  EXPECT_EQ(result, 0);

  cantFail(call(executable, &good, &result));
  EXPECT_EQ(toString(executable.synchronize()), "");
  EXPECT_EQ(result, 8);
}

TEST(Executable, FlagsOnlyWhatMayFollowAFailure) {
  RecordingDevice device;
  Kernel full = createKernel("full", SafetyLevel::Full, "");
  Executable executable =
      cantFail(Executable::build(device, createChain({full, full}), {}));
  int32_t input = 0, result = 0;
  auto getFlags = [&] {
    cantFail(call(executable, &input, &result));
    return std::vector{device.launches[0].scalars[0],
                       device.launches[1].scalars[0]};
  };
  EXPECT_EQ(getFlags(), (std::vector<int64_t>{0, 1}));
  cantFail(call(executable, &input, &result));
  EXPECT_EQ(getFlags(), (std::vector<int64_t>{1, 1}));
  cantFail(executable.synchronize());
  EXPECT_EQ(getFlags(), (std::vector<int64_t>{0, 1}));
}

TEST(Executable, SharesMemoryAndKeepsIt) {
  for (const auto &[sharing, expected] :
       {std::pair(Sharing::Offsets, std::vector<size_t>{8192, 16384}),
        {Sharing::Allocations, {4096, 4096, 8192, 8192}}}) {
    RecordingDevice device;
    device.sharing = sharing;
    Executable executable = cantFail(
        Executable::build(device, createChain(std::vector<Kernel>(50)), {}));
    int32_t input = 0, result = 0;
    for (int64_t length : {1024, 1024, 100, 1024, 2048})
      cantFail(call(executable, &input, &result, length));
    EXPECT_EQ(device.allocations, expected);
    for (const Launch &launch : device.launches)
      EXPECT_NE(launch.buffers[0], launch.buffers[1]);
  }
}

TEST(Executable, UpdatesOnlyTheLaunchesWhoseBuffersMoved) {
  RecordingDevice device;
  Executable executable = cantFail(
      Executable::build(device, createChain(std::vector<Kernel>(5)), {}));
  int32_t input = 0, first = 0, second = 0;
  for (int32_t *result : {&first, &first, &first, &second})
    cantFail(call(executable, &input, result));
  EXPECT_EQ(device.updates, std::vector<size_t>{4});
  EXPECT_EQ(device.launches.back().buffers[1], &second);
}

static constexpr size_t kChecksum = 12, kFields = 20;

static void mendChecksum(std::string &saved) {
  support::endian::write64le(&saved[kChecksum],
                             xxh3_64bits(saved.substr(kFields)));
}

/// With its checksum mended, each damaged byte must meet the other checks.
TEST(SavedProgram, IsRefusedOrSound) {
  std::string saved;
  raw_string_ostream os(saved);
  saveProgram(createCheckedProgram(), os);
  size_t refused = 0;
  for (size_t position = kFields; position != saved.size(); ++position) {
    for (char byte : {'\x00', '\x05', '\x3f', '\x7f', '\xff'}) {
      std::string damaged = saved;
      damaged[position] = byte;
      mendChecksum(damaged);
      std::optional<Program> program = expectedToOptional(loadProgram(damaged));
      refused += !program;
      if (!program)
        continue;
      program->print(nulls());
      RecordingDevice device;
      int32_t input = 0, result = 0;
      auto executable = Executable::build(device, std::move(*program), {});
      consumeError(executable ? call(*executable, &input, &result)
                              : executable.takeError());
    }
  }
  EXPECT_GT(refused, saved.size());
}

// A launch plan puts the name in JSON.
TEST(SavedProgram, HasOnlyAsciiInKernelNames) {
  Program program = createCheckedProgram();
  program.kernels[0].name = "\xff";
  EXPECT_EQ(toString(program.verify()), "kernel 0 is not valid");
}

TEST(SavedProgram, HasNoNumberOfMoreThanTenBytes) {
  std::string saved;
  raw_string_ostream os(saved);
  saveProgram(Program(), os);
  // The first field is a length of 0, which this pads.
  saved.insert(kFields, 10, '\x80');
  mendChecksum(saved);
  EXPECT_EQ(toString(loadProgram(saved).takeError()),
            "the saved program is damaged: a field is out of range");
}
