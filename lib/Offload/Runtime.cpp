//===- Runtime.cpp - What runs offloaded functions ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// CallSite.h says what a call passes.
//
//===----------------------------------------------------------------------===//

#include "uop/Offload/Runtime.h"

#include "uop/Runtime/Executable.h"
#include "llvm/ADT/StringMap.h"

#include <atomic>
#include <map>
#include <mutex>

using namespace llvm;
using namespace uoprt;

namespace {
/// A memref of rank 1, as MLIR's C interface passes it.
template <typename T>
struct MemRef {
  T *allocated, *aligned;
  int64_t offset, size, stride;
};

/// One of the host's buffers, with the two parts of a complex number as a last
/// dimension.
struct HostView {
  /// Takes its words off the front of `words`.
  HostView(const ValueType &wanted, MutableArrayRef<int64_t> &words);

  bool isDense() const;
  /// Calls `visit` with each element's address, and its offset if it were
  /// dense.
  void forEach(function_ref<void(char *, size_t)> visit) const;

  ArrayType type;
  char *first;
  /// In bytes.
  SmallVector<int64_t, 4> strides;
};

/// Device memory that stands for one input or result, from call to call.
struct Mirror {
  DeviceMemory memory;
  size_t capacity = 0;
};

/// A program on its device.
class Callee {
public:
  Callee(Executable executable, bool sharesMemory)
      : executable(std::move(executable)), sharesMemory(sharesMemory),
        inputs(this->executable.getProgram().inputs.size()),
        results(this->executable.getProgram().results.size()) {}

  Error call(MutableArrayRef<int64_t> words);

private:
  Expected<void *> reserve(Mirror &mirror, size_t bytes);
  Expected<void *> upload(const HostView &view, Mirror &mirror);
  Error download(const HostView &view, const void *memory);

  Executable executable;
  /// Whether kernels can read and write the host's buffers.
  bool sharesMemory;
  std::vector<Mirror> inputs, results;
};

/// An open device, which takes one call at a time.
struct Queue {
  std::mutex mutex;
  std::unique_ptr<Device> device;
  std::string target;
  std::map<uint64_t, Callee> callees;
};

struct Queues {
  /// It is never destroyed, since a driver may be gone before it at exit.
  static Queues &get() {
    static auto *queues = new Queues;
    return *queues;
  }

  Expected<Queue &> open(StringRef device);

  std::mutex mutex;
  StringMap<Queue> byDevice;
};
} // namespace

HostView::HostView(const ValueType &wanted, MutableArrayRef<int64_t> &words)
    : type{wanted.element, {}} {
  auto width = static_cast<int64_t>(getByteWidth(type.element));
  bool hasParts = isComplex(type.element);
  int64_t step = hasParts ? 2 * width : width;
  size_t rank = wanted.shape.size() - hasParts;
  first = reinterpret_cast<char *>(words[0] + words[1] * step);
  append_range(type.shape, words.slice(2, rank));
  for (int64_t stride : words.slice(2 + rank, rank))
    strides.push_back(stride * step);
  words = words.drop_front(2 + 2 * rank);
  if (hasParts) {
    type.shape.push_back(2);
    strides.push_back(width);
  }
}

bool HostView::isDense() const {
  auto step = static_cast<int64_t>(getByteWidth(type.element));
  for (auto [extent, stride] : zip(reverse(type.shape), reverse(strides))) {
    if (extent != 1 && stride != step)
      return false;
    step *= extent;
  }
  return true;
}

void HostView::forEach(function_ref<void(char *, size_t)> visit) const {
  SmallVector<int64_t, 4> at(strides.size());
  char *element = first;
  for (size_t offset = 0, end = type.getNumBytes(); offset != end;
       offset += getByteWidth(type.element)) {
    visit(element, offset);
    for (size_t dim = at.size(); dim-- != 0;) {
      element += strides[dim];
      if (++at[dim] != type.shape[dim])
        break;
      element -= strides[dim] * std::exchange(at[dim], 0);
    }
  }
}

Expected<void *> Callee::reserve(Mirror &mirror, size_t bytes) {
  if (!mirror.memory || mirror.capacity < bytes) {
    mirror = {};
    if (Error error =
            executable.getDevice().allocate(bytes).moveInto(mirror.memory))
      return error;
    mirror.capacity = bytes;
  }
  return mirror.memory.get();
}

Expected<void *> Callee::upload(const HostView &view, Mirror &mirror) {
  if (sharesMemory && view.isDense())
    return view.first;
  ArrayRef<char> bytes(view.first, view.type.getNumBytes());
  Expected<void *> memory = reserve(mirror, bytes.size());
  if (!memory || bytes.empty())
    return memory;
  std::vector<char> gathered;
  if (!view.isDense()) {
    gathered.resize(bytes.size());
    view.forEach([&](char *element, size_t offset) {
      std::memcpy(&gathered[offset], element, getByteWidth(view.type.element));
    });
    bytes = gathered;
  }
  if (Error error = executable.getDevice().write(*memory, bytes))
    return error;
  return memory;
}

Error Callee::download(const HostView &view, const void *memory) {
  size_t bytes = view.type.getNumBytes();
  if (memory == view.first || bytes == 0)
    return Error::success();
  Device &device = executable.getDevice();
  if (view.isDense())
    return device.read(memory, /*offset=*/0, {view.first, bytes});
  std::vector<char> gathered(bytes);
  if (Error error = device.read(memory, /*offset=*/0, gathered))
    return error;
  view.forEach([&](char *element, size_t offset) {
    std::memcpy(element, &gathered[offset], getByteWidth(view.type.element));
  });
  return Error::success();
}

Error Callee::call(MutableArrayRef<int64_t> words) {
  const Program &program = executable.getProgram();
  SmallVector<HostView> views;
  for (const ValueType &wanted : program.inputs)
    views.emplace_back(wanted, words);
  SmallVector<Argument> arguments;
  for (auto [view, wanted, mirror] : zip(views, program.inputs, inputs)) {
    Argument &argument =
        arguments.emplace_back(view.type.element, view.type.shape);
    if (wanted.isScalar) {
      std::memcpy(&argument.bits, view.first, getByteWidth(wanted.element));
      // LLVM does not say what the other bits of an i1's byte are.
      if (wanted.element == ElementType::I1)
        argument.bits &= 1;
    } else if (Error error = upload(view, mirror).moveInto(argument.address)) {
      return error;
    }
  }

  struct Result {
    ArrayType type;
    std::unique_ptr<char, decltype(&std::free)> memory = {nullptr, std::free};
  };
  SmallVector<Result, 1> made(results.size());
  Error called = executable.call(
      arguments,
      [&](unsigned position, const ArrayType &type) -> Expected<void *> {
        constexpr size_t kAlignment = 64;
        size_t bytes = type.getNumBytes();
        Result &result = made[position];
        result.type = type;
        result.memory.reset(static_cast<char *>(
            std::aligned_alloc(kAlignment, alignTo(bytes + 1, kAlignment))));
        if (!result.memory)
          return createStringError("cannot allocate %zu bytes", bytes);
        return sharesMemory ? Expected<void *>(result.memory.get())
                            : reserve(results[position], bytes);
      });
  if (Error error = joinErrors(executable.synchronize(), std::move(called)))
    return error;

  for (unsigned input : program.updatedInputs)
    if (Error error = download(views[input], arguments[input].address))
      return error;
  for (auto [result, mirror] : zip(made, results))
    if (size_t bytes = result.type.getNumBytes(); !sharesMemory && bytes != 0)
      if (Error error = executable.getDevice().read(
              mirror.memory.get(), /*offset=*/0, {result.memory.get(), bytes}))
        return error;
  int64_t *word = words.begin();
  for (auto &[type, memory] : made) {
    *word++ = reinterpret_cast<int64_t>(memory.release());
    *word++ = static_cast<int64_t>(type.getNumBytes());
    word = copy(ArrayRef(type.shape).drop_back(isComplex(type.element)), word);
  }
  return Error::success();
}

Expected<Queue &> Queues::open(StringRef device) {
  std::scoped_lock lock(mutex);
  Queue &queue = byDevice[device];
  if (!queue.device) {
    if (Error error = openDevice(device).moveInto(queue.device))
      return error;
    queue.target = queue.device->getTarget();
  }
  return queue;
}

static Expected<Executable> build(Device &device, StringRef saved) {
  Expected<Program> program = loadProgram(saved);
  if (!program)
    return program.takeError();
  Expected<CodeCache> cache = CodeCache::open();
  if (!cache)
    return cache.takeError();
  return Executable::build(device, std::move(*program), *cache);
}

static Error call(uint64_t key, StringRef blob,
                  MutableArrayRef<int64_t> words) {
  auto [device, saved] = blob.split('\0');
  Expected<Queue &> queue = Queues::get().open(device);
  if (!queue)
    return queue.takeError();
  std::scoped_lock lock(queue->mutex);
  if (Error error = queue->device->select())
    return error;
  auto found = queue->callees.find(key);
  if (found == queue->callees.end()) {
    Expected<Executable> executable = build(*queue->device, saved);
    if (!executable)
      return executable.takeError();
    found =
        queue->callees.try_emplace(key, std::move(*executable), device == "cpu")
            .first;
  }
  return found->second.call(words);
}

static std::atomic<void (*)(const char *)> failureHandler;

[[noreturn]] static void fail(Error error) {
  // A handler that jumps would skip the destructor of a local.
  static thread_local std::string message;
  message = toString(std::move(error));
  if (auto *handler = failureHandler.load())
    handler(message.c_str());
  errs() << "error: " << message << "\n";
  std::exit(EXIT_FAILURE);
}

const char *uoprtGetTarget(const char *device) {
  Expected<Queue &> queue = Queues::get().open(device);
  if (!queue)
    fail(queue.takeError());
  return queue->target.c_str();
}

void uoprtSetFailureHandler(void (*handler)(const char *)) {
  failureHandler = handler;
}

void uoprtRelease() {
  Queues &queues = Queues::get();
  std::scoped_lock lock(queues.mutex);
  for (auto &[name, queue] : queues.byDevice) {
    if (queue.device)
      consumeError(queue.device->select());
    queue.callees.clear();
  }
  queues.byDevice.clear();
}

// NOLINTBEGIN(readability-identifier-naming): MLIR chooses the prefix.
extern "C" void _mlir_ciface_uoprtCall(uint64_t key, MemRef<char> *blob,
                                       MemRef<int64_t> *words) {
  if (Error error = call(key, StringRef(blob->aligned, blob->size),
                         MutableArrayRef(words->aligned, words->size)))
    fail(std::move(error));
}

extern "C" void _mlir_ciface_uoprtAdopt(MemRef<char> *result, char *address,
                                        int64_t bytes) {
  *result = {address, address, /*offset=*/0, bytes, /*stride=*/1};
}
// NOLINTEND(readability-identifier-naming)
