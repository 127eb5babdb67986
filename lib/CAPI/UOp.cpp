//===- UOp.cpp - The C API ------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop-c/UOp.h"

#include "mlir/CAPI/Wrap.h"
#include "uop/Driver/Compiler.h"
#include "uop/Runtime/Callable.h"

using namespace llvm;
using namespace uoprt;

using mlir::uop::CompiledProgram;

static_assert(UOpElementF32 == to_underlying(ElementType::F32) &&
              UOpElementComplexF64 == to_underlying(ElementType::Last));

namespace {
struct DescribedProgram : CompiledProgram {
  /// Those of the inputs, and then of the results.
  std::vector<ArrayType> types = {};
};
} // namespace

DEFINE_C_API_PTR_METHODS(UOpError, std::string)
DEFINE_C_API_PTR_METHODS(UOpProgram, DescribedProgram)
DEFINE_C_API_PTR_METHODS(UOpExecutable, Callable)

//===----------------------------------------------------------------------===//
// Errors and arrays
//===----------------------------------------------------------------------===//

static UOpError toHandle(Error error) {
  return error ? wrap(new std::string(toString(std::move(error)))) : UOpError();
}

const char *uopErrorGetMessage(UOpError error) {
  return uopErrorIsNull(error) ? "" : unwrap(error)->c_str();
}

void uopErrorDestroy(UOpError error) { delete unwrap(error); }

static UOpArray wrap(const ArrayType &type) {
  View view = View::of(type, /*data=*/nullptr);
  return {static_cast<UOpElementType>(view.element), std::ssize(view.shape),
          view.shape.data(), /*strides=*/nullptr, /*data=*/nullptr};
}

static Error unwrap(StringRef noun, intptr_t count, const UOpArray *arrays,
                    SmallVectorImpl<View> &views) {
  if (count < 0 || (count != 0 && !arrays))
    return rejectArgument("there is no list of {0} {1}s", count, noun);
  for (auto [position, array] : enumerate(ArrayRef(arrays, count))) {
    if (static_cast<unsigned>(array.element) > UOpElementComplexF64)
      return rejectArgument("{0} {1} has an unknown element type", noun,
                            position);
    if (array.rank < 0 || (array.rank != 0 && !array.shape))
      return rejectArgument("{0} {1} has no shape of rank {2}", noun, position,
                            array.rank);
    views.push_back({static_cast<ElementType>(array.element),
                     ArrayRef(array.shape, array.rank),
                     ArrayRef(array.strides, array.strides ? array.rank : 0),
                     array.data});
  }
  return Error::success();
}

//===----------------------------------------------------------------------===//
// Programs
//===----------------------------------------------------------------------===//

UOpError uopProgramCompile(const void *data, size_t length,
                           const UOpCompileOptions *options,
                           UOpProgram *program) {
  *program = {};
  if (!data && length != 0)
    return toHandle(createStringError("the input is null"));
  UOpCompileOptions given = options ? *options : UOpCompileOptions();
  std::unique_ptr<Device> device;
  if (given.device)
    if (Error error = findDevice(given.device).moveInto(device))
      return toHandle(std::move(error));
  auto copy = [](StringRef text) { return text.str(); };
  Expected<CompiledProgram> compiled = mlir::uop::compile(
      {static_cast<const char *>(data), length},
      given.name ? given.name : "<input>",
      {copy(given.target), copy(given.entry), copy(given.schedule),
       copy(given.tuning), given.tf32, given.precise, given.demoteF64},
      device.get());
  if (!compiled)
    return toHandle(compiled.takeError());

  auto *described = new DescribedProgram{std::move(*compiled)};
  std::vector<std::optional<int64_t>> unknown(described->program.numSymbols);
  for (const ValueType &type :
       concat<ValueType>(described->program.inputs, described->program.results))
    described->types.push_back(
        {type.element, map_to_vector<4>(type.shape, [&](const Extent &extent) {
           return extent.evaluate(unknown).value_or(-1);
         })});
  *program = wrap(described);
  return {};
}

void uopProgramDestroy(UOpProgram program) { delete unwrap(program); }

static void give(StringRef text, UOpStringCallback callback, void *userData) {
  callback(text.data(), text.size(), userData);
}

void uopProgramPrintSource(UOpProgram program, UOpStringCallback callback,
                           void *userData) {
  give(unwrap(program)->program.getSource(), callback, userData);
}

void uopProgramPrintSchedule(UOpProgram program, UOpStringCallback callback,
                             void *userData) {
  give(unwrap(program)->schedule, callback, userData);
}

void uopProgramSave(UOpProgram program, UOpStringCallback callback,
                    void *userData) {
  std::string bytes;
  raw_string_ostream os(bytes);
  saveProgram(unwrap(program)->program, os);
  give(bytes, callback, userData);
}

intptr_t uopProgramGetNumInputs(UOpProgram program) {
  return std::ssize(unwrap(program)->program.inputs);
}

intptr_t uopProgramGetNumResults(UOpProgram program) {
  return std::ssize(unwrap(program)->program.results);
}

UOpArray uopProgramGetInput(UOpProgram program, intptr_t position) {
  return wrap(unwrap(program)->types[position]);
}

UOpArray uopProgramGetResult(UOpProgram program, intptr_t position) {
  return wrap(
      unwrap(program)->types[uopProgramGetNumInputs(program) + position]);
}

bool uopProgramUpdatesInput(UOpProgram program, intptr_t position) {
  return is_contained(unwrap(program)->program.updatedInputs, position);
}

//===----------------------------------------------------------------------===//
// Executables
//===----------------------------------------------------------------------===//

UOpError uopExecutableLoad(UOpProgram program, const char *device,
                           UOpExecutable *executable) {
  *executable = {};
  if (!program.ptr)
    return toHandle(createStringError("the program is null"));
  auto found = findDevice(device ? device : "cpu");
  if (!found)
    return toHandle(found.takeError());
  auto callable = Callable::build(std::move(*found), unwrap(program)->program);
  if (!callable)
    return toHandle(callable.takeError());
  *executable = wrap(callable->release());
  return {};
}

void uopExecutableDestroy(UOpExecutable executable) {
  delete unwrap(executable);
}

static Error checkNotNull(UOpExecutable executable) {
  return executable.ptr ? Error::success()
                        : createStringError("the executable is null");
}

static Error call(UOpExecutable executable, intptr_t numInputs,
                  const UOpArray *inputs, ResultProvider provide,
                  void *stream) {
  SmallVector<View, 8> views;
  if (Error error = unwrap("input", numInputs, inputs, views))
    return error;
  return unwrap(executable)->call(views, provide, stream, /*waits=*/false);
}

UOpError uopExecutableRun(UOpExecutable executable, intptr_t numInputs,
                          const UOpArray *inputs, intptr_t numResults,
                          const UOpArray *results, void *stream) {
  SmallVector<View, 4> views;
  if (Error error = joinErrors(checkNotNull(executable),
                               unwrap("result", numResults, results, views)))
    return toHandle(std::move(error));
  if (Error error =
          checkNumResults(unwrap(executable)->getProgram(), views.size()))
    return toHandle(std::move(error));
  return toHandle(call(
      executable, numInputs, inputs,
      [&](unsigned position, const ArrayType &) { return views[position]; },
      stream));
}

UOpError uopExecutableRunWithAllocator(UOpExecutable executable,
                                       intptr_t numInputs,
                                       const UOpArray *inputs,
                                       UOpAllocator allocator, void *userData,
                                       void *stream) {
  if (Error error = checkNotNull(executable))
    return toHandle(std::move(error));
  auto provide = [&](unsigned position, const ArrayType &type) {
    size_t bytes = type.getNumElements() * getByteWidth(type.element);
    return View::of(type, allocator(position, wrap(type), bytes, userData));
  };
  return toHandle(call(executable, numInputs, inputs, provide, stream));
}

UOpError uopExecutableWait(UOpExecutable executable) {
  if (Error error = checkNotNull(executable))
    return toHandle(std::move(error));
  return toHandle(unwrap(executable)->wait());
}
