//===- Executable.cpp - A program on a device -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ExecutableState.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace uoprt;

template <typename T>
static MutableArrayRef<char> getBytes(MutableArrayRef<T> values) {
  return {reinterpret_cast<char *>(values.data()), values.size() * sizeof(T)};
}

static Array getClearWord() {
  Array word({ElementType::I32, {}});
  word.setBits(0, kNoFailure);
  return word;
}

Error uoprt::checkSupport(const Device &device, const Program &program) {
  if (device.getLanguage() != program.language)
    return createStringError(
        formatv("the device runs {0}, not {1}; choose another with --device",
                device.getTarget(), program.target));
  for (ElementType type : program.types)
    if (!device.computesIn(type))
      return createStringError(
          formatv("the program computes in {0}, which {1} lacks", getName(type),
                  device.getName()));
  return Error::success();
}

Error uoprt::checkNumInputs(const Program &program, size_t count) {
  if (count == program.inputs.size())
    return Error::success();
  return rejectArgument("{0} has {1} inputs, but was given {2}", program.name,
                        program.inputs.size(), count);
}

Error uoprt::checkNumResults(const Program &program, size_t count) {
  if (count == program.results.size())
    return Error::success();
  return rejectArgument("{0} has {1} results, but was given arrays for {2}",
                        program.name, program.results.size(), count);
}

void uoprt::limitSizes(const Device &device, Program &program) {
  Limits limits = device.getLimits();
  for (SizeParameter &size : program.sizes)
    size.value = std::min(size.value, limits.getMaxSize(size.sizeClass));
}

Expected<Executable> Executable::build(Device &device, Program program,
                                       const CodeCache &cache) {
  if (Error error = checkSupport(device, program))
    return error;
  limitSizes(device, program);
  auto state = std::make_unique<State>(device, std::move(program));
  if (Error error = device.build(state->program, cache).moveInto(state->module))
    return error;
  return Executable(std::move(state));
}

Executable::Executable(std::unique_ptr<State> state)
    : state(std::move(state)) {}
Executable::Executable(Executable &&) noexcept = default;

Executable::~Executable() {
  // Queued kernels must not outlive their code and their memory.
  if (state)
    consumeError(state->device.synchronize());
}

Device &Executable::getDevice() const { return state->device; }

const Program &Executable::getProgram() const { return state->program; }

size_t Executable::getNumLaunches() const {
  return state->lastCall ? state->lastCall->numLaunches : 0;
}

static Expected<BufferRef> upload(Executable::State &state,
                                  ArrayRef<char> bytes) {
  Expected<DeviceMemory> memory = state.device.allocate(bytes.size());
  if (!memory)
    return memory.takeError();
  if (!bytes.empty())
    if (Error error = state.device.write(memory->get(), bytes))
      return error;
  void *address = state.ownMemory.emplace_back(std::move(*memory)).get();
  return std::make_shared<Buffer>(bytes.size(), address);
}

/// Puts on the device what every call needs, unless it is there.
static Error uploadOnce(Executable::State &state) {
  Program &program = state.program;
  for (Array &constant :
       drop_begin(program.constants, state.constants.size())) {
    Expected<BufferRef> buffer = upload(state, constant.bytes);
    if (!buffer)
      return buffer.takeError();
    state.constants.push_back(*buffer);
    constant.bytes = std::vector<char>();
  }
  if (state.failureValues || all_of(program.kernels, [](const Kernel &kernel) {
        return kernel.safety == SafetyLevel::None;
      }))
    return Error::success();
  unsigned numValues = 1;
  for (const Message &check : program.checks)
    numValues = std::max(numValues, check.numValues);
  if (Error error =
          upload(state, getClearWord().bytes).moveInto(state.failureWord))
    return error;
  return upload(state, Array({ElementType::I64, {numValues}}).bytes)
      .moveInto(state.failureValues);
}

Error Executable::State::run(Trace &trace, bool hasMoved) {
  if (hasMoved || boundFlag != mayHaveFailed) {
    if (Error error = trace.commands.bind(mayHaveFailed))
      return error;
    boundFlag = mayHaveFailed;
  }
  mayHaveFailed |= trace.canFail;
  return trace.commands.run(device, *module);
}

Error Executable::State::synchronize() {
  if (Error error = device.synchronize())
    return error;
  if (!mayHaveFailed)
    return Error::success();
  int32_t word = kNoFailure;
  if (Error error = device.read(failureWord->address, /*offset=*/0,
                                getBytes<int32_t>(word)))
    return error;
  if (word != kNoFailure)
    if (Error error = device.write(failureWord->address, getClearWord().bytes))
      return error;
  mayHaveFailed = false;
  if (word == kNoFailure)
    return Error::success();
  // Kernels after the failure did not run.
  if (!done.empty() && lastCall)
    lastCall->isWhole = false;
  done.clear();
  if (word < 0 || std::cmp_greater_equal(word, program.checks.size()))
    return createStringError("a kernel reported the unknown check %d", word);

  const Message &check = program.checks[word];
  std::vector<int64_t> values(check.numValues);
  if (!values.empty())
    if (Error error = device.read(failureValues->address, /*offset=*/0,
                                  getBytes<int64_t>(values)))
      return error;
  return createStringError(check.format(values));
}

Error Executable::synchronize() { return state->synchronize(); }

Error Executable::timeLaunches(
    function_ref<Error()> work,
    function_ref<void(const Launch &, double)> record) {
  struct TimedModule : Module {
    Error launch(const Launch &launch) override {
      double microseconds = 0;
      Error error =
          device->time([&] { return inner->launch(launch); }, microseconds);
      record(launch, microseconds);
      return error;
    }
    Device *device;
    std::unique_ptr<Module> inner;
    function_ref<void(const Launch &, double)> record;
  };
  // A call that is replayed may be a graph, whose launches cannot be told
  // apart.
  if (Error error = synchronize())
    return error;
  state->lastCall.reset();
  auto timed = std::make_unique<TimedModule>();
  timed->device = &state->device;
  timed->record = record;
  std::unique_ptr<Module> &inner = timed->inner;
  inner = std::exchange(state->module, std::move(timed));
  Error error = work();
  state->module = std::exchange(inner, nullptr);
  return joinErrors(synchronize(), std::move(error));
}

/// Makes the last call again, perhaps on other buffers.
static Error replay(Executable::State &state, ArrayRef<Argument> inputs,
                    ResultAllocator allocate) {
  Trace &trace = *state.lastCall;
  bool hasMoved = false;
  auto move = [&](Buffer &buffer, void *address) {
    hasMoved |= std::exchange(buffer.address, address) != address;
  };
  for (auto [buffer, input] : zip_equal(trace.inputs, inputs))
    if (buffer)
      move(*buffer, input.address);
  for (auto [position, result] : enumerate(trace.results)) {
    Expected<void *> address = allocate(position, result.type);
    if (!address)
      return address.takeError();
    move(*result.buffer, *address);
  }
  return state.run(trace, hasMoved);
}

static Error record(Executable::State &state, ArrayRef<Argument> inputs,
                    ResultAllocator allocate) {
  state.lastCall.reset();
  if (Error error = uploadOnce(state))
    return error;
  if (Error error =
          runHostCode(state, inputs, allocate).moveInto(state.lastCall))
    return error;
  if (Error error = state.workspace.trim())
    return error;
  state.lastKey = state.key;
  return state.run(*state.lastCall, /*hasMoved=*/true);
}

Error Executable::call(ArrayRef<Argument> inputs, ResultAllocator allocate) {
  std::vector<int64_t> &key = state->key;
  key.clear();
  for (const Argument &input : inputs) {
    key.push_back(to_underlying(input.element));
    key.push_back(input.bits);
    key.push_back(std::ssize(input.shape));
    append_range(key, input.shape);
  }
  bool isSame =
      state->lastCall && state->lastCall->isWhole && key == state->lastKey;
  Error error = (isSame ? replay : record)(*state, inputs, allocate);
  if (error) {
    state->lastCall.reset();
    state->done.clear();
  }
  return error;
}
