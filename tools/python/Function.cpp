//===- Function.cpp - A compiled function that Python calls ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Function.h"

using namespace uopc;

using llvm::SmallVector;
using uoprt::View;

static constexpr dlpack::Device kHost = {nb::device::cpu::value, 0};

Function::Function(std::unique_ptr<uoprt::Callable> callable,
                   std::string device, std::string schedule)
    : device(std::move(device)), schedule(std::move(schedule)),
      callable(std::move(callable)), place(getMemoryOf(this->device)),
      // In `y = f(x)`, the last result is still alive when the next is made.
      memory(std::make_shared<ResultMemory>(
          isGpu(place) ? this->callable->getDevice() : nullptr,
          2 * getProgram().results.size())) {}

class Function::Call {
public:
  Call(Function &function, const nb::args &inputs, nb::handle out);
  nb::object run();

private:
  /// An input or a result.
  struct Operand {
    nb::object object;
    const Framework *framework = nullptr;
    bool isWritten = false;
    Borrowed borrowed;
    /// A result that has no object yet.
    std::unique_ptr<Result> result;
  };

  void chooseFrameworkAndStream();
  View borrow(size_t position);
  llvm::Expected<View> provide(unsigned position, const uoprt::ArrayType &type);
  nb::object takeResult(Operand &operand);

  Function &function;
  const uoprt::Program &program;
  size_t numInputs;
  SmallVector<Operand, 6> operands;
  SmallVector<View, 6> views;
  /// That of the results.
  const Framework *framework = nullptr;
  void *stream = nullptr;
  bool waits;
  std::exception_ptr exception;
};

static void checkCount(llvm::Error error) {
  if (error)
    throw nb::type_error(toString(std::move(error)).c_str());
}

Function::Call::Call(Function &function, const nb::args &inputs, nb::handle out)
    : function(function), program(function.getProgram()),
      numInputs(inputs.size()), operands(numInputs + program.results.size()),
      waits(!program.checks.empty()) {
  checkCount(checkNumInputs(program, numInputs));
  size_t numGiven = 0;
  auto add = [&](nb::handle object) {
    Operand &operand = operands[numGiven++];
    operand.object = nb::borrow(object);
    operand.framework = &Framework::of(object.type());
    operand.isWritten = numGiven > numInputs;
  };
  for (nb::handle input : inputs)
    add(input);
  if (!out.is_none()) {
    nb::tuple arrays = nb::isinstance<nb::tuple>(out)
                           ? nb::borrow<nb::tuple>(out)
                           : nb::make_tuple(out);
    checkCount(checkNumResults(program, arrays.size()));
    for (nb::handle array : arrays)
      add(array);
  }
  for (unsigned input : program.updatedInputs)
    operands[input].isWritten = true;
  chooseFrameworkAndStream();
  for (size_t position = 0; position != numGiven; ++position)
    views.push_back(borrow(position));
}

/// Both come from the first array. The call is only queued if each array is of
/// that framework, and it orders its memory by that stream.
void Function::Call::chooseFrameworkAndStream() {
  const dlpack::ExchangeApi *exchange = nullptr;
  for (auto [position, operand] : llvm::enumerate(operands)) {
    if (!operand.object || !operand.framework->hasArrays ||
        (position < numInputs && program.inputs[position].isScalar))
      continue;
    if (!framework) {
      framework = operand.framework;
      exchange = framework->exchange;
    }
    waits |= operand.framework->exchange != exchange;
  }
  if (!framework ||
      (!isGpu(function.place) && !exchange && framework->wrap.is_none()))
    framework = &Framework::of(
        isGpu(function.place)
            ? nb::borrow(nb::none().type())
            : nb::object(nb::module_::import_("numpy").attr("ndarray")));
  waits |= !exchange || framework->empty.is_none();
  if (exchange && isGpu(function.place) &&
      exchange->getCurrentStream(function.place.device_type,
                                 function.place.device_id, &stream) != 0)
    throw nb::python_error();
}

View Function::Call::borrow(size_t position) {
  Operand &operand = operands[position];
  Role role = {"result", position - numInputs};
  dlpack::Device place = function.place;
  if (position < numInputs) {
    role = {"input", position};
    const uoprt::ValueType &type = program.inputs[position];
    if (type.isScalar)
      place = kHost;
    if (!operand.framework->hasArrays && type.shape.empty() && !isGpu(place) &&
        !operand.isWritten)
      return operand.borrowed.convertNumber(operand.object, role, type.element);
  }
  // The exchange API would not order an array of another framework's stream.
  bool isForeign =
      isGpu(place) && operand.framework->exchange != framework->exchange;
  return operand.borrowed.borrowArray(operand.object, *operand.framework, role,
                                      place, stream, operand.isWritten,
                                      isForeign);
}

/// It is called without the GIL.
llvm::Expected<View> Function::Call::provide(unsigned position,
                                             const uoprt::ArrayType &type) {
  if (views.size() != numInputs)
    return views[numInputs + position];
  Operand &operand = operands[numInputs + position];
  if (isGpu(function.place) && !framework->empty.is_none()) {
    nb::gil_scoped_acquire gil;
    try {
      nb::list shape;
      for (int64_t extent : View::of(type, nullptr).shape)
        shape.append(extent);
      operand.object = framework->empty(shape, getDtypeName(type.element),
                                        function.place.device_id);
      operand.framework = framework;
      return borrow(numInputs + position);
    } catch (...) {
      exception = std::current_exception();
      return llvm::createStringError("thrown");
    }
  }
  llvm::Expected<uoprt::DeviceMemory> memory = function.memory->allocate(
      type.getNumElements() * getByteWidth(type.element));
  if (!memory)
    return memory.takeError();
  View view = View::of(type, memory->get());
  operand.result =
      std::make_unique<Result>(type, function.place, std::move(*memory));
  return view;
}

nb::object Function::Call::takeResult(Operand &operand) {
  return operand.result ? Result::giveTo(*framework, std::move(operand.result))
                        : operand.object;
}

nb::object Function::Call::run() {
  // No thread waits for the callable's lock while it holds the GIL.
  llvm::Error error = [&] {
    nb::gil_scoped_release release;
    return function.callable->call(
        llvm::ArrayRef(views).take_front(numInputs),
        [&](unsigned position, const uoprt::ArrayType &type) {
          return provide(position, type);
        },
        stream, waits);
  }();
  std::string problem;
  bool blamesArgument = false;
  handleAllErrors(std::move(error), [&](const llvm::ErrorInfoBase &info) {
    problem += (problem.empty() ? "" : "\n") + info.message();
    blamesArgument = info.convertToErrorCode() == std::errc::invalid_argument;
  });
  for (Operand &operand : operands)
    if (operand.isWritten && !operand.framework->touch.is_none())
      operand.framework->touch(operand.object);
  if (exception)
    std::rethrow_exception(exception);
  if (blamesArgument)
    throw nb::value_error(problem.c_str());
  if (!problem.empty())
    throw RunError(problem);

  auto results = llvm::MutableArrayRef(operands).drop_front(numInputs);
  if (results.size() <= 1)
    return results.empty() ? nb::none() : takeResult(results.front());
  nb::list list;
  for (Operand &result : results)
    list.append(takeResult(result));
  return nb::tuple(list);
}

nb::object Function::call(const nb::args &inputs, nb::handle out) {
  return Call(*this, inputs, out).run();
}
