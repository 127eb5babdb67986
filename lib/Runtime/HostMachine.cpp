//===- HostMachine.cpp - The interpreter of host code ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ExecutableState.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace uoprt;

/// A long loop's commands are run in lists of this many.
static constexpr size_t kMaxCommands = 1 << 15;

static Error fail(const char *format, const auto &...values) {
  return createStringError(formatv(format, values...));
}

/// Returns the value of a scalar as registers hold it: an i1 as 0 or 1, and any
/// other extended by its sign.
static int64_t extend(ElementType type, int64_t bits) {
  return type == ElementType::I1 ? bits & 1
                                 : SignExtend64(bits, getByteWidth(type) * 8);
}

namespace {
class HostMachine {
public:
  HostMachine(Executable::State &state, ArrayRef<Argument> inputs,
              ResultAllocator allocator)
      : state(state), program(state.program), inputs(inputs),
        allocator(allocator), registers(program.registers),
        buffers(program.numBuffers), symbols(program.numSymbols) {}

  Expected<Trace> run();

private:
  using Operands = ArrayRef<uint32_t>;

  Error bindInputs();
  Error checkInputs() const;
  Error define(unsigned symbol, int64_t value);
  std::string describeSource(const Extent &extent) const;

  Error step(const Instruction &instruction);
  SmallVector<int64_t, 4> getValues(Operands operands) const;
  Expected<BufferRef> getBuffer(uint32_t operand) const;
  Error addResult(Operands operands);
  Error allocate(Operands operands);
  Error keep(Operands operands);
  Error read(Operands operands);
  Error copy(Operands operands);
  Error launch(Operands operands);
  Error checkLimits(const Kernel &kernel, const Launch &launch) const;
  Error flush();

  Executable::State &state;
  const Program &program;
  ArrayRef<Argument> inputs;
  ResultAllocator allocator;

  size_t next = 0;
  std::vector<int64_t> registers;
  std::vector<BufferRef> buffers;
  std::vector<std::optional<int64_t>> symbols;
  Trace trace;
};
} // namespace

//===----------------------------------------------------------------------===//
// Inputs and symbols
//===----------------------------------------------------------------------===//

Error HostMachine::bindInputs() {
  if (Error error = checkNumInputs(program, inputs.size()))
    return error;
  for (auto [position, input, type] : enumerate(inputs, program.inputs)) {
    ArrayType given{input.element, to_vector<4>(input.shape), type.lanes};
    if (given.element != type.element ||
        given.shape.size() != type.shape.size() || !given.isAddressable())
      return rejectArgument("input {0} is {1}, but should be {2}", position,
                            given.str(), type.str());
    trace.inputs.push_back(
        type.isScalar
            ? nullptr
            : std::make_shared<Buffer>(given.getNumBytes(), input.address));
    for (auto [dimension, extent, size] : enumerate(type.shape, given.shape)) {
      if (extent.opcode != Opcode::Symbol || symbols[extent.value])
        continue;
      if (size > kMaxSize)
        return rejectArgument(
            "dimension {0} of input {1} is {2}, but a dynamic size can "
            "be at most {3}",
            dimension, position, size, kMaxSize);
      symbols[extent.value] = size;
    }
  }
  return checkInputs();
}

/// Says where each symbol of `extent` got its value.
std::string HostMachine::describeSource(const Extent &extent) const {
  if (extent.opcode != Opcode::Symbol) {
    std::string text;
    for (const Extent &operand : extent.operands)
      text += describeSource(operand);
    return text;
  }
  int64_t value = symbols[extent.value].value_or(0);
  for (auto [position, type] : enumerate(program.inputs))
    for (auto [dimension, other] : enumerate(type.shape))
      if (other.opcode == Opcode::Symbol && other.value == extent.value)
        return formatv("; s{0} is {1}, from dimension {2} of input {3}",
                       extent.value, value, dimension, position);
  return formatv("; s{0} is defined as {1}", extent.value, value);
}

/// Checks each dimension whose symbols all have values by now.
Error HostMachine::checkInputs() const {
  auto isKnown = [&](auto &self, const Extent &extent) -> bool {
    return extent.opcode == Opcode::Symbol
               ? symbols[extent.value].has_value()
               : all_of(extent.operands,
                        [&](const Extent &each) { return self(self, each); });
  };
  for (auto [position, input, type] : enumerate(inputs, program.inputs))
    for (auto [dimension, extent, size] : enumerate(type.shape, input.shape))
      if (extent.evaluate(symbols) != size && isKnown(isKnown, extent))
        return rejectArgument(
            "dimension {0} of input {1} is {2}, but should be {3}{4}",
            dimension, position, size, extent.str(), describeSource(extent));
  return Error::success();
}

Error HostMachine::define(unsigned symbol, int64_t value) {
  if (value < 0 || value > kMaxSize)
    return fail("the size s{0} is {1}, but must be from 0 to {2}", symbol,
                value, kMaxSize);
  symbols[symbol] = value;
  return checkInputs();
}

//===----------------------------------------------------------------------===//
// Buffers
//===----------------------------------------------------------------------===//

SmallVector<int64_t, 4> HostMachine::getValues(Operands operands) const {
  SmallVector<int64_t, 4> values;
  for (uint32_t operand : operands)
    values.push_back(registers[operand]);
  return values;
}

Expected<BufferRef> HostMachine::getBuffer(uint32_t operand) const {
  if (!buffers[operand])
    return fail("host code uses b{0}, which holds no buffer", operand);
  return buffers[operand];
}

static Expected<BufferRef> createBuffer(const ArrayType &type) {
  if (!type.isAddressable())
    return fail("cannot make a buffer of {0}", type.str());
  return std::make_shared<Buffer>(type.getNumBytes());
}

Error HostMachine::addResult(Operands operands) {
  unsigned position = operands[1];
  std::optional<ArrayType> type = program.results[position].evaluate(symbols);
  if (!type)
    return fail("the size of result {0} overflows", position);
  type->lanes = program.results[position].lanes;
  BufferRef &buffer = buffers[operands[0]];
  if (Error error = createBuffer(*type).moveInto(buffer))
    return error;
  trace.results[position] = {*type, buffer};
  return allocator(position, *type).moveInto(buffer->address);
}

Error HostMachine::allocate(Operands operands) {
  BufferRef &buffer = buffers[operands[0]];
  if (Error error = createBuffer({static_cast<ElementType>(operands[1]),
                                  getValues(operands.drop_front(2))})
                        .moveInto(buffer))
    return error;
  buffer->needsPlace = true;
  return Error::success();
}

Error HostMachine::keep(Operands operands) {
  if (Error error = allocate(operands))
    return error;
  BufferRef &buffer = buffers[operands[0]], &kept = state.kept[next];
  if (!kept || kept->bytes != buffer->bytes) {
    Expected<DeviceMemory> memory = state.device.allocate(buffer->bytes);
    if (!memory)
      return memory.takeError();
    kept = std::make_shared<Buffer>(
        buffer->bytes, state.ownMemory.emplace_back(std::move(*memory)).get());
  }
  buffer = kept;
  return Error::success();
}

Error HostMachine::read(Operands operands) {
  Expected<BufferRef> buffer = getBuffer(operands[1]);
  if (!buffer)
    return buffer.takeError();
  if (Error error = flush())
    return error;
  if (Error error = state.synchronize())
    return error;
  auto type = static_cast<ElementType>(operands[2]);
  size_t width = getByteWidth(type), position = registers[operands[3]];
  if (position >= (*buffer)->bytes / width || (*buffer)->needsPlace)
    return fail(
        "host code reads element {0} of a buffer that lacks it, or that "
        "nothing has written",
        position);
  int64_t bits = 0;
  if (Error error = state.device.read((*buffer)->address, position * width,
                                      {reinterpret_cast<char *>(&bits), width}))
    return error;
  registers[operands[0]] = extend(type, bits);
  return Error::success();
}

Error HostMachine::copy(Operands operands) {
  BufferRef to, from;
  if (Error error = joinErrors(getBuffer(operands[0]).moveInto(to),
                               getBuffer(operands[1]).moveInto(from)))
    return error;
  if (to->bytes != from->bytes)
    return fail("cannot copy {0} bytes to a buffer of {1}", from->bytes,
                to->bytes);
  if (to != from && to->bytes != 0)
    trace.commands.addCopy(std::move(to), std::move(from));
  return Error::success();
}

//===----------------------------------------------------------------------===//
// Launches
//===----------------------------------------------------------------------===//

Error HostMachine::checkLimits(const Kernel &kernel,
                               const Launch &launch) const {
  const Limits &limits = state.limits;
  auto exceeds = [&](StringRef noun, auto &sizes, const auto &limit) {
    return fail("cannot launch {0} with a {1} of [{2}]; the device's limit is "
                "{3}",
                kernel.name, noun, iterator_range(sizes), limit);
  };
  auto isWithin = [](int64_t size, int64_t most) {
    return size >= 1 && size <= most;
  };
  if (!all_of_zip(launch.block, limits.block, isWithin))
    return exceeds("block", launch.block,
                   formatv("[{0}]", iterator_range(limits.block)).str());
  if (product_of(launch.block) > limits.threads)
    return exceeds("block", launch.block,
                   formatv("{0} threads", limits.threads).str());
  std::array<int64_t, 3> grid = limits.grid;
  for (auto [groups, threads] : zip_equal(grid, launch.block))
    groups = std::min(groups, limits.globalSize / threads);
  if (!all_of_zip(launch.grid, grid, isWithin))
    return exceeds("grid", launch.grid,
                   formatv("[{0}]", iterator_range(grid)).str());
  int64_t bytes = kernel.staticSharedBytes + layOutSharedMemory(kernel, launch);
  if (bytes > limits.sharedBytes)
    return fail("{0} needs {1} bytes of shared memory, but the device has {2}",
                kernel.name, bytes, limits.sharedBytes);
  return Error::success();
}

Error HostMachine::launch(Operands operands) {
  const Kernel &kernel = program.kernels[operands[0]];
  Launch launch{operands[0], {}, {}, {}, {}};
  llvm::copy(getValues(operands.slice(1, 3)), launch.grid.begin());
  llvm::copy(getValues(operands.slice(4, 3)), launch.block.begin());
  if (is_contained(launch.grid, 0))
    return Error::success();

  SmallVector<BufferRef, 4> arguments;
  bool canFail = kernel.safety == SafetyLevel::Full;
  if (kernel.safety != SafetyLevel::None)
    arguments.push_back(state.failureWord);
  if (canFail) {
    launch.scalars.push_back(1);
    arguments.push_back(state.failureValues);
  }
  for (auto [parameter, operand] :
       zip_equal(kernel.getOwnParameters(), operands.drop_front(7))) {
    if (parameter.kind != Parameter::Buffer)
      launch.scalars.push_back(registers[operand]);
    else if (Error error =
                 getBuffer(operand).moveInto(arguments.emplace_back()))
      return error;
  }
  if (Error error = checkLimits(kernel, launch))
    return error;
  trace.commands.addLaunch(std::move(launch), std::move(arguments),
                           /*takesFlag=*/canFail && !trace.canFail);
  trace.canFail |= canFail;
  ++trace.numLaunches;
  return Error::success();
}

Error HostMachine::flush() {
  trace.isWhole = false;
  if (Error error = trace.commands.place(state.workspace, buffers))
    return error;
  Error error = state.run(trace, /*hasMoved=*/true);
  trace.commands = {};
  trace.canFail = false;
  return error;
}

//===----------------------------------------------------------------------===//
// Dispatch
//===----------------------------------------------------------------------===//

Error HostMachine::step(const Instruction &instruction) {
  Operands operands = instruction.operands;
  auto at = [&](size_t position) -> int64_t & {
    return registers[operands[position]];
  };
  switch (instruction.opcode) {
  case Opcode::Move:
    at(0) = at(1);
    break;
  case Opcode::Select:
    at(0) = at(1) ? at(2) : at(3);
    break;
  case Opcode::Jump:
    next = operands[0];
    break;
  case Opcode::JumpUnless:
    if (!at(0))
      next = operands[1];
    break;
  case Opcode::Assert:
    if (!at(0))
      return createStringError(program.messages[operands[1]].format(
          getValues(operands.drop_front(2))));
    break;
  case Opcode::Symbol:
    at(0) = symbols[operands[1]].value_or(0);
    break;
  case Opcode::Define:
    return define(operands[0], at(1));
  case Opcode::Size:
    at(0) = program.sizes[operands[1]].value;
    break;
  case Opcode::MaxSize:
    at(0) = state.limits.getMaxSize(static_cast<SizeClass>(operands[1]));
    break;
  case Opcode::Scalar:
    at(0) = extend(inputs[operands[1]].element, inputs[operands[1]].bits);
    break;
  case Opcode::Input:
    buffers[operands[0]] = trace.inputs[operands[1]];
    break;
  case Opcode::Result:
    return addResult(operands);
  case Opcode::Constant:
    buffers[operands[0]] = state.constants[operands[1]];
    break;
  case Opcode::Allocate:
    return allocate(operands);
  case Opcode::Keep:
    return keep(operands);
  case Opcode::Once:
    if (state.done.insert(next).second)
      trace.isWhole = false;
    else
      next = operands[0];
    break;
  case Opcode::Alias:
    buffers[operands[0]] = buffers[operands[1]];
    break;
  case Opcode::Release:
    buffers[operands[0]] = nullptr;
    break;
  case Opcode::Read:
    return read(operands);
  case Opcode::Copy:
    return copy(operands);
  case Opcode::Launch:
    return launch(operands);
  default:
    std::optional<int64_t> value = evaluate(instruction.opcode, at(1), at(2));
    if (!value)
      return fail("the product of the sizes {0} and {1} overflows", at(1),
                  at(2));
    at(0) = *value;
  }
  return Error::success();
}

Expected<Trace> HostMachine::run() {
  trace.results.resize(program.results.size());
  if (Error error = bindInputs())
    return error;
  while (next != program.code.size()) {
    if (trace.commands.size() == kMaxCommands)
      if (Error error = flush())
        return error;
    if (Error error = step(program.code[next++]))
      return error;
  }
  for (auto [position, result] : enumerate(trace.results))
    if (!result.buffer)
      return fail("host code never made result {0}", position);
  if (Error error = trace.commands.place(state.workspace, /*live=*/{}))
    return error;
  return std::move(trace);
}

Expected<Trace> uoprt::runHostCode(Executable::State &state,
                                   ArrayRef<Argument> inputs,
                                   ResultAllocator allocate) {
  return HostMachine(state, inputs, allocate).run();
}
