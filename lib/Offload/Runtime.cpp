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

#include "uop/Runtime/Callable.h"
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

/// An open device, which takes one call at a time.
struct Queue {
  std::mutex mutex;
  std::shared_ptr<Device> device;
  std::string target;
  std::map<uint64_t, std::unique_ptr<Callable>> callees;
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

/// Takes the words of one of the host's buffers off the front of `words`.
static View takeView(const ValueType &wanted, MutableArrayRef<int64_t> &words) {
  bool hasParts = isComplex(wanted.element);
  auto width = static_cast<int64_t>(getByteWidth(wanted.element)) << hasParts;
  size_t rank = wanted.shape.size() - hasParts;
  View view = {wanted.element, words.slice(2, rank),
               words.slice(2 + rank, rank),
               reinterpret_cast<void *>(words[0] + words[1] * width)};
  words = words.drop_front(2 + 2 * rank);
  return view;
}

static Error call(Callable &callee, MutableArrayRef<int64_t> words) {
  SmallVector<View> inputs;
  for (const ValueType &wanted : callee.getProgram().inputs)
    inputs.push_back(takeView(wanted, words));

  struct Result {
    ArrayType type;
    std::unique_ptr<void, decltype(&std::free)> memory = {nullptr, std::free};
  };
  SmallVector<Result, 1> results(callee.getProgram().results.size());
  auto allocate = [&](unsigned position,
                      const ArrayType &type) -> Expected<View> {
    constexpr size_t kAlignment = 64;
    size_t bytes = type.getNumBytes();
    Result &result = results[position];
    result.type = type;
    result.memory.reset(
        std::aligned_alloc(kAlignment, alignTo(bytes + 1, kAlignment)));
    if (!result.memory)
      return createStringError("cannot allocate %zu bytes of memory", bytes);
    return View::of(result.type, result.memory.get());
  };
  if (Error error =
          callee.call(inputs, allocate, /*stream=*/nullptr, /*waits=*/true))
    return error;

  int64_t *word = words.begin();
  for (auto &[type, memory] : results) {
    View view = View::of(type, memory.release());
    *word++ = reinterpret_cast<int64_t>(view.data);
    *word++ = static_cast<int64_t>(type.getNumBytes());
    word = copy(view.shape, word);
  }
  return Error::success();
}

Expected<Queue &> Queues::open(StringRef device) {
  std::scoped_lock lock(mutex);
  Queue &queue = byDevice[device];
  if (!queue.device) {
    if (Error error = findDevice(device).moveInto(queue.device))
      return error;
    queue.target = queue.device->getTarget();
  }
  return queue;
}

static Error call(uint64_t key, StringRef blob,
                  MutableArrayRef<int64_t> words) {
  auto [device, saved] = blob.split('\0');
  Expected<Queue &> queue = Queues::get().open(device);
  if (!queue)
    return queue.takeError();
  std::scoped_lock lock(queue->mutex);
  std::unique_ptr<Callable> &callee = queue->callees[key];
  if (!callee) {
    Expected<Program> program = loadProgram(saved);
    if (!program)
      return program.takeError();
    if (Error error = Callable::build(queue->device, std::move(*program),
                                      /*takesHostArrays=*/true)
                          .moveInto(callee))
      return error;
  }
  return call(*callee, words);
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
