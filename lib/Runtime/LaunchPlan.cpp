//===- LaunchPlan.cpp - A static program as JSON --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Program.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

#include <map>

using namespace llvm;
using namespace uoprt;

namespace {
/// Follows host code that is a fixed list of launches.
class Planner {
public:
  Planner(const Program &program, std::string *weights)
      : program(program), weights(weights), variables(program.getVariables()),
        inputs(program.inputs.size()), results(program.results.size()) {}
  std::optional<json::Object> run();

private:
  unsigned addSlot(const ArrayType &type, bool isScalar = false,
                   ArrayRef<char> constant = {});
  unsigned addScalar(ElementType type, int64_t bits);
  bool addArgument(unsigned &slot, const ValueType &type);
  std::optional<SmallVector<int64_t, 4>>
  getConstants(ArrayRef<uint32_t> operands) const;
  void addFailure();
  bool addLaunch(ArrayRef<uint32_t> operands);
  bool add(const Instruction &instruction);

  const Program &program;
  std::string *weights;
  std::vector<bool> variables;
  json::Object plan;
  json::Array slots, launches;
  std::map<unsigned, json::Value> kernels;
  std::vector<unsigned> inputs, results;
  /// The slot that each register holds.
  DenseMap<uint32_t, unsigned> buffers, scalars;
  /// The slots of a full kernel's leading parameters.
  SmallVector<unsigned> leading;
};
} // namespace

unsigned Planner::addSlot(const ArrayType &type, bool isScalar,
                          ArrayRef<char> constant) {
  json::Object slot{{"type", getName(type.element)},
                    {"shape", json::Array(type.shape)},
                    {"scalar", isScalar}};
  if (!constant.empty())
    slot["constant"] = toHex(StringRef(constant.data(), constant.size()));
  slots.push_back(std::move(slot));
  return slots.size() - 1;
}

unsigned Planner::addScalar(ElementType type, int64_t bits) {
  Array scalar({type, {}});
  scalar.setBits(0, bits);
  return addSlot(scalar.type, /*isScalar=*/true, scalar.bytes);
}

bool Planner::addArgument(unsigned &slot, const ValueType &type) {
  std::optional<ArrayType> known =
      type.evaluate(std::vector<std::optional<int64_t>>(program.numSymbols));
  if (!known)
    return false;
  known->lanes = type.lanes;
  slot = addSlot(known->getStorage(), type.isScalar);
  return true;
}

std::optional<SmallVector<int64_t, 4>>
Planner::getConstants(ArrayRef<uint32_t> operands) const {
  SmallVector<int64_t, 4> values;
  for (uint32_t operand : operands) {
    if (variables[operand])
      return std::nullopt;
    values.push_back(program.registers[operand]);
  }
  return values;
}

void Planner::addFailure() {
  Array word({ElementType::I32, {}});
  word.setBits(0, kNoFailure);
  int64_t numValues = 1;
  json::Array checks;
  for (const Message &check : program.checks) {
    numValues = std::max<int64_t>(numValues, check.numValues);
    json::Array locations;
    for (const std::string &location : check.locations)
      locations.push_back(json::fixUTF8(location));
    checks.push_back(json::Object{{"text", json::fixUTF8(check.text)},
                                  {"values", check.numValues},
                                  {"locations", std::move(locations)}});
  }
  leading = {addSlot(word.type, /*isScalar=*/false, word.bytes),
             addScalar(ElementType::I32, 1),
             addSlot({ElementType::I64, {numValues}})};
  plan["failure"] = json::Object{{"word", leading[0]},
                                 {"values", leading[2]},
                                 {"checks", std::move(checks)}};
}

bool Planner::addLaunch(ArrayRef<uint32_t> operands) {
  const Kernel &kernel = program.kernels[operands[0]];
  auto grid = getConstants(operands.slice(1, 3)),
       block = getConstants(operands.slice(4, 3));
  if (!grid || !block)
    return false;
  json::Object images;
  for (auto [position, parameter] : enumerate(kernel.parameters))
    if (parameter.image)
      images[utostr(position)] = json::Array(*parameter.image);
  json::Array maps;
  for (const TensorMap &map : kernel.tensorMaps) {
    std::optional<ArrayType> type = ValueType{{}, map.shape}.evaluate(
        std::vector<std::optional<int64_t>>(kernel.parameters.size()));
    if (!type)
      return false;
    maps.push_back(json::Object{{"parameter", map.parameter},
                                {"shape", json::Array(type->shape)},
                                {"box", json::Array(map.box)}});
  }
  kernels.try_emplace(
      operands[0],
      json::Object{{"name", kernel.name},
                   {"grid", json::Array(*grid)},
                   {"block", json::Array(*block)},
                   {"dynamic_shared_bytes", kernel.dynamicSharedBytes},
                   {"images", std::move(images)},
                   {"tensor_maps", std::move(maps)}});

  if (kernel.safety != SafetyLevel::None && leading.empty())
    addFailure();
  json::Array arguments(
      ArrayRef(leading).take_front(getLeadingParameters(kernel.safety).size()));
  for (auto [parameter, operand] :
       zip_equal(kernel.getOwnParameters(), operands.drop_front(7))) {
    if (parameter.kind == Parameter::Shared)
      return false;
    if (parameter.kind == Parameter::Buffer)
      arguments.push_back(buffers.lookup(operand));
    else if (variables[operand])
      arguments.push_back(scalars.lookup(operand));
    else
      arguments.push_back(
          addScalar(parameter.type, program.registers[operand]));
  }
  launches.push_back(
      json::Object{{"kernel", operands[0]}, {"slots", std::move(arguments)}});
  return true;
}

bool Planner::add(const Instruction &instruction) {
  ArrayRef<uint32_t> operands = instruction.operands;
  switch (instruction.opcode) {
  case Opcode::Scalar:
  case Opcode::Input: {
    const ValueType &type = program.inputs[operands[1]];
    bool isKnown = addArgument(inputs[operands[1]], type);
    (type.isScalar ? scalars : buffers)[operands[0]] = inputs[operands[1]];
    return isKnown;
  }
  case Opcode::Result: {
    bool isKnown =
        addArgument(results[operands[1]], program.results[operands[1]]);
    buffers[operands[0]] = results[operands[1]];
    return isKnown;
  }
  case Opcode::Constant: {
    const Array &constant = program.constants[operands[1]];
    buffers[operands[0]] =
        addSlot(constant.type, /*isScalar=*/false,
                weights ? ArrayRef<char>() : ArrayRef(constant.bytes));
    if (weights) {
      // Enough for a buffer over the mapped file to bind at the offset.
      weights->resize(alignTo(weights->size(), 256));
      (*slots.back().getAsObject())["offset"] = weights->size();
      weights->append(constant.bytes.begin(), constant.bytes.end());
    }
    return true;
  }
  case Opcode::Allocate:
  case Opcode::Keep: {
    auto shape = getConstants(operands.drop_front(2));
    if (shape)
      buffers[operands[0]] =
          addSlot({static_cast<ElementType>(operands[1]), *shape});
    return shape.has_value();
  }
  case Opcode::Launch:
    return addLaunch(operands);
  default:
    return instruction.opcode == Opcode::Once ||
           instruction.opcode == Opcode::Release;
  }
}

std::optional<json::Object> Planner::run() {
  for (const Instruction &instruction : program.code)
    if (!add(instruction))
      return std::nullopt;
  for (unsigned input : program.updatedInputs)
    results.push_back(inputs[input]);
  plan["kernels"] = json::Array(make_second_range(kernels));
  plan["slots"] = std::move(slots);
  plan["launches"] = std::move(launches);
  plan["inputs"] = json::Array(inputs);
  plan["results"] = json::Array(results);
  return std::move(plan);
}

Expected<std::string> uoprt::getLaunchPlan(const Program &program,
                                           std::string *weights) {
  std::optional<json::Object> plan = Planner(program, weights).run();
  if (!plan)
    return createStringError(
        "a launch plan is a fixed list of launches, but '" + program.name +
        "' has dynamic shapes or other host code; use --emit=program");
  std::string text;
  raw_string_ostream(text) << json::Value(std::move(*plan)) << "\n";
  return text;
}
