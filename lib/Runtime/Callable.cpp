//===- Callable.cpp - Calls on arrays that a caller owns ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Callable.h"

#include "uop/Runtime/Aosoa.h"

using namespace llvm;
using namespace uoprt;

Expected<std::unique_ptr<Callable>>
Callable::build(std::shared_ptr<Device> device, Program program,
                bool takesHostArrays) {
  Expected<CodeCache> cache = CodeCache::open();
  if (!cache)
    return cache.takeError();
  std::unique_ptr<Callable> callable;
  if (Error error = device->whileSelected([&] {
        auto built = Executable::build(*device, std::move(program), *cache);
        if (built)
          callable.reset(
              new Callable(device, std::move(*built), takesHostArrays));
        return built.takeError();
      }))
    return error;
  return callable;
}

Callable::Callable(std::shared_ptr<Device> device, Executable built,
                   bool takesHostArrays)
    : device(device), isGpu(!takesHostArrays && !device->isHost() &&
                            device->getSharing() == Sharing::Offsets),
      executable(std::move(built)), arguments(getProgram().inputs.size()) {
  auto addSlots = [&](ArrayRef<ValueType> types, StringRef noun,
                      bool areWritten) {
    for (auto [position, type] : enumerate(types)) {
      Slot &slot = slots.emplace_back();
      slot.name = formatv("{0} {1}", noun, position);
      slot.lanes = type.lanes;
      slot.isWritten = areWritten;
    }
  };
  addSlots(getProgram().inputs, "input", /*areWritten=*/false);
  addSlots(getProgram().results, "result", /*areWritten=*/true);
  for (unsigned input : getProgram().updatedInputs)
    slots[input].isWritten = true;
}

Callable::~Callable() {
  consumeError(device->whileSelected([&] {
    // The caller may have destroyed its stream.
    Error error = device->setStream(nullptr);
    executable.reset();
    slots.clear();
    return error;
  }));
}

//===----------------------------------------------------------------------===//
// Copies
//===----------------------------------------------------------------------===//

/// Decides whether kernels get the caller's memory or a copy, and makes room.
Error Callable::place(Slot &slot, bool mustCopy) {
  // A GPU reads vectors whole, and a CPU reads narrow factors in words.
  size_t alignment =
      isGpu ? 16 : std::max<size_t>(getByteWidth(slot.type.element), 4);
  bool isReordered = !slot.strides.empty() || slot.lanes != 1;
  if (isGpu && isReordered)
    return rejectArgument("{0} is on a GPU, so it must be contiguous and "
                          "row-major, for the caller and for the program",
                          slot.name);
  // Even an empty array needs an address, for loads whose value is not used.
  slot.isCopied = mustCopy || isReordered || !(isGpu || device->isHost()) ||
                  slot.begin == slot.end ||
                  !isAddrAligned(Align(alignment), slot.data);
  if (!slot.isCopied)
    return Error::success();
  size_t bytes = slot.getDeviceType().getNumBytes();
  if (slot.copy && bytes <= slot.capacity)
    return Error::success();
  // Queued launches may still use the memory that this replaces.
  if (Error error = device->synchronize())
    return error;
  slot.copy.reset();
  slot.capacity = bytes;
  return device->allocate(bytes).moveInto(slot.copy);
}

Error Callable::copyIn(const Slot &slot) {
  if (!slot.isCopied || slot.begin == slot.end)
    return Error::success();
  if (isGpu)
    return device->copy(slot.copy.get(), slot.data, slot.end - slot.begin);
  if (slot.strides.empty())
    return writeRows(*device, slot.getDeviceType(), slot.copy.get(),
                     {slot.begin, slot.end});
  if (device->isHost() && slot.lanes == 1) {
    slot.gather(static_cast<char *>(slot.copy.get()));
    return Error::success();
  }
  std::vector<char> rows(slot.type.getNumBytes());
  slot.gather(rows.data());
  return writeRows(*device, slot.getDeviceType(), slot.copy.get(), rows);
}

Error Callable::copyOut(const Slot &slot) {
  if (!slot.isCopied || slot.begin == slot.end)
    return Error::success();
  if (isGpu)
    return device->copy(slot.data, slot.copy.get(), slot.end - slot.begin);
  if (slot.strides.empty())
    return readRows(*device, slot.getDeviceType(), slot.copy.get(),
                    {slot.begin, slot.end});
  if (device->isHost() && slot.lanes == 1) {
    slot.scatter(static_cast<const char *>(slot.copy.get()));
    return Error::success();
  }
  std::vector<char> rows(slot.type.getNumBytes());
  if (Error error =
          readRows(*device, slot.getDeviceType(), slot.copy.get(), rows))
    return error;
  slot.scatter(rows.data());
  return Error::success();
}

//===----------------------------------------------------------------------===//
// Calls
//===----------------------------------------------------------------------===//

Error Callable::assign(Slot &slot, const View &view, ElementType wanted) {
  if (Error error = slot.assign(view))
    return rejectArgument("{0} {1}", slot.name, toString(std::move(error)));
  // A signless integer may be given as unsigned.
  if (isUnsigned(view.element) && wanted >= ElementType::I8 &&
      wanted <= ElementType::I64 &&
      getByteWidth(view.element) == getByteWidth(wanted))
    slot.type.element = wanted;
  if (slot.isWritten && slot.mayRepeat())
    return rejectArgument("{0} is written, but its elements overlap each other",
                          slot.name);
  return Error::success();
}

static Error rejectOverlap(StringRef first, StringRef second) {
  return rejectArgument("{0} and {1} are both written, and must not overlap",
                        first, second);
}

Error Callable::bindInputs(ArrayRef<View> views) {
  const Program &program = getProgram();
  if (Error error = checkNumInputs(program, views.size()))
    return error;
  for (auto [view, slot, wanted] : zip_first(views, slots, program.inputs))
    if (Error error = assign(slot, view, wanted.element))
      return error;
  for (auto [argument, slot, wanted] :
       zip_first(arguments, slots, program.inputs)) {
    argument = {slot.type.element, slot.type.shape};
    // The executable refuses an array of another rank.
    if (slot.type.shape.size() != wanted.shape.size())
      continue;
    if (wanted.isScalar) {
      std::memcpy(&argument.bits, slot.data, slot.end - slot.begin);
      // LLVM does not say what the other bits of an i1's byte are.
      if (slot.type.element == ElementType::I1)
        argument.bits &= 1;
      slot.end = slot.begin;
      continue;
    }
    bool isOverwritten = false;
    for (unsigned updated : program.updatedInputs) {
      const Slot &other = slots[updated];
      if (&other == &slot || !slot.mayOverlap(other))
        continue;
      if (slot.isWritten)
        return rejectOverlap(slot.name, other.name);
      isOverwritten = true;
    }
    if (Error error = place(slot, isOverwritten))
      return error;
    if (Error error = copyIn(slot))
      return error;
    argument.address = slot.getAddress();
  }
  return Error::success();
}

Expected<void *> Callable::bindResult(Slot &slot, const ArrayType &type,
                                      const View &view) {
  if (Error error = assign(slot, view, type.element))
    return error;
  if (slot.type.element != type.element || slot.type.shape != type.shape)
    return rejectArgument("the array for {0} is {1}, but should be {2}",
                          slot.name, slot.type.str(), type.str());
  bool overwrites = false;
  for (const Slot &other : slots) {
    if (&other == &slot || !slot.mayOverlap(other))
      continue;
    if (other.isWritten)
      return rejectOverlap(other.name, slot.name);
    overwrites |= !other.isCopied;
  }
  if (Error error = place(slot, overwrites))
    return error;
  return slot.getAddress();
}

Error Callable::run(ArrayRef<View> views, ResultProvider provide, bool waits) {
  auto results = MutableArrayRef(slots).drop_front(arguments.size());
  for (Slot &result : results)
    result.end = result.begin;
  if (Error error = bindInputs(views))
    return error;
  Error error = executable->call(
      arguments,
      [&](unsigned position, const ArrayType &type) -> Expected<void *> {
        Expected<View> view = provide(position, type);
        if (!view)
          return view.takeError();
        return bindResult(results[position], type, *view);
      });
  for (const Slot &slot : slots)
    if (!error && slot.isWritten)
      error = copyOut(slot);
  if (error || waits || !isGpu)
    return joinErrors(executable->synchronize(), std::move(error));
  return error;
}

Error Callable::call(ArrayRef<View> inputs, ResultProvider provide,
                     void *stream, bool waits) {
  std::scoped_lock lock(mutex);
  return device->whileSelected([&] {
    Error error = device->setStream(stream);
    return error ? std::move(error) : run(inputs, provide, waits);
  });
}

Error Callable::wait() {
  std::scoped_lock lock(mutex);
  return device->whileSelected([&] { return executable->synchronize(); });
}
