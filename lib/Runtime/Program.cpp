//===- Program.cpp - A compiled program and its verifier ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Program.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace uoprt;

namespace {
struct OpcodeInfo {
  StringLiteral name;
  StringLiteral operands = "Rrr";
};
} // namespace

/// An operand is an integer `r`egister or a `b`uffer register, in capitals if
/// it is written; or it is the position of a `l`abel, `m`essage, s`y`mbol,
/// `s`ize, si`z`e class, `i`nput, result (`o`), `c`onstant, `t`ype or `k`ernel.
static constexpr OpcodeInfo kOpcodes[] = {{"add"},
                                          {"sub"},
                                          {"mul"},
                                          {"mulhi"},
                                          {"umulhi"},
                                          {"div"},
                                          {"rem"},
                                          {"udiv"},
                                          {"urem"},
                                          {"floordiv"},
                                          {"ceildiv"},
                                          {"mod"},
                                          {"and"},
                                          {"or"},
                                          {"xor"},
                                          {"shl"},
                                          {"shr"},
                                          {"ushr"},
                                          {"eq"},
                                          {"lt"},
                                          {"ult"},
                                          {"mul_sizes"},
                                          {"move", "Rr"},
                                          {"select", "Rrrr"},
                                          {"jump", "l"},
                                          {"jump_unless", "rl"},
                                          {"assert", "rm"},
                                          {"symbol", "Ry"},
                                          {"define", "yr"},
                                          {"size", "Rs"},
                                          {"max_size", "Rz"},
                                          {"scalar", "Ri"},
                                          {"input", "Bi"},
                                          {"result", "Bo"},
                                          {"constant", "Bc"},
                                          {"allocate", "Bt"},
                                          {"alias", "Bb"},
                                          {"release", "b"},
                                          {"read", "Rbtr"},
                                          {"copy", "bb"},
                                          {"launch", "krrrrrr"},
                                          {"keep", "Bt"},
                                          {"once", "l"}};
static_assert(std::size(kOpcodes) == to_underlying(Opcode::Last) + 1);

StringRef uoprt::getName(Opcode opcode) {
  return kOpcodes[to_underlying(opcode)].name;
}

StringRef uoprt::getName(SizeClass sizeClass) {
  static constexpr StringLiteral names[] = {
      "group_size", "num_groups",    "tile",   "register_tile",
      "threshold",  "shared_memory", "bespoke"};
  return names[to_underlying(sizeClass)];
}

StringRef uoprt::getName(SafetyLevel level) {
  static constexpr StringLiteral names[] = {"none", "cheap", "full"};
  return names[to_underlying(level)];
}

ArrayRef<Parameter> uoprt::getLeadingParameters(SafetyLevel level) {
  static constexpr Parameter all[] = {{ElementType::I32, Parameter::Buffer},
                                      {ElementType::I32, Parameter::Scalar},
                                      {ElementType::I64, Parameter::Buffer}};
  static constexpr size_t counts[] = {0, 1, 3};
  return {all, counts[to_underlying(level)]};
}

std::string Message::format(ArrayRef<int64_t> values) const {
  return format([&](size_t position) { return itostr(values[position]); });
}

std::string Message::format(function_ref<std::string(size_t)> getValue) const {
  std::string result = locations.empty() ? "" : locations.front() + ": ";
  for (StringRef rest = text; !rest.empty();) {
    StringRef after = rest;
    if (size_t position = 0; after.consume_front("{") &&
                             !after.consumeInteger(10, position) &&
                             after.consume_front("}") && position < numValues) {
      result += getValue(position);
      rest = after;
    } else {
      result += rest.front();
      rest = rest.drop_front();
    }
  }
  for (size_t caller = 1; caller < locations.size(); ++caller)
    result += "\n  called from " + locations[caller];
  return result;
}

std::optional<ArrayType>
ValueType::evaluate(ArrayRef<std::optional<int64_t>> symbols) const {
  ArrayType type{element, {}};
  for (const Extent &extent : shape) {
    std::optional<int64_t> value = extent.evaluate(symbols);
    if (!value)
      return std::nullopt;
    type.shape.push_back(*value);
  }
  return type;
}

std::string ValueType::str() const {
  std::string text = getName(element).str();
  if (isScalar)
    return text;
  return text + "[" + join(map_range(shape, std::mem_fn(&Extent::str)), ",") +
         "]" + (lanes == 1 ? "" : " aosoa<" + std::to_string(lanes) + ">");
}

std::string Program::getSource() const {
  std::string source = prelude;
  for (const Kernel &kernel : kernels)
    source += kernel.source;
  return source;
}

std::string Program::getOperandKinds(const Instruction &instruction) const {
  const auto &[opcode, operands] = instruction;
  std::string kinds = kOpcodes[to_underlying(opcode)].operands.str();
  if (opcode == Opcode::Allocate || opcode == Opcode::Keep)
    kinds.resize(operands.size(), 'r');
  else if (opcode == Opcode::Assert)
    kinds.append(messages[operands[1]].numValues, 'r');
  else if (opcode == Opcode::Launch)
    for (const Parameter &parameter : kernels[operands[0]].getOwnParameters())
      kinds += parameter.kind == Parameter::Buffer ? 'b' : 'r';
  return kinds;
}

std::vector<bool> Program::getVariables() const {
  std::vector<bool> variables(registers.size());
  for (const auto &[opcode, operands] : code)
    if (kOpcodes[to_underlying(opcode)].operands.starts_with("R"))
      variables[operands[0]] = true;
  return variables;
}

//===----------------------------------------------------------------------===//
// Verification
//===----------------------------------------------------------------------===//

/// Returns how many things an operand of this kind can name.
static size_t getOperandLimit(const Program &program, char kind) {
  switch (toLower(kind)) {
  case 'r':
    return program.registers.size();
  case 'b':
    return program.numBuffers;
  case 'l':
    return program.code.size() + 1;
  case 'm':
    return program.messages.size();
  case 'y':
    return program.numSymbols;
  case 's':
    return program.sizes.size();
  case 'z':
    return to_underlying(SizeClass::Last) + 1;
  case 'i':
    return program.inputs.size();
  case 'o':
    return program.results.size();
  case 'c':
    return program.constants.size();
  case 't':
    return to_underlying(ElementType::Last) + 1;
  default:
    return program.kernels.size();
  }
}

static bool isValid(const Program &program, const Instruction &instruction) {
  const auto &[opcode, operands] = instruction;
  auto areInRange = [&](StringRef kinds) {
    return kinds.size() <= operands.size() &&
           all_of(enumerate(kinds), [&](auto kind) {
             return operands[kind.index()] <
                    getOperandLimit(program, kind.value());
           });
  };
  if (!areInRange(kOpcodes[to_underlying(opcode)].operands))
    return false;
  if (opcode == Opcode::Scalar || opcode == Opcode::Input)
    return operands.size() == 2 &&
           program.inputs[operands[1]].isScalar == (opcode == Opcode::Scalar);
  std::string kinds = program.getOperandKinds(instruction);
  return kinds.size() == operands.size() && areInRange(kinds);
}

static bool isValid(size_t numSymbols, const Extent &extent) {
  if (isArithmetic(extent.opcode))
    return extent.operands.size() == 2 &&
           isValid(numSymbols, extent.operands[0]) &&
           isValid(numSymbols, extent.operands[1]);
  return extent.operands.empty() &&
         (extent.opcode == Opcode::Constant ||
          (extent.opcode == Opcode::Symbol && extent.value >= 0 &&
           std::cmp_less(extent.value, numSymbols)));
}

static bool isValid(const Program &program, const ValueType &type) {
  return (!type.isScalar || type.shape.empty()) && type.lanes >= 1 &&
         type.lanes <= (type.shape.empty() ? 1 : kMaxLanes) &&
         all_of(type.shape, [&](const Extent &extent) {
           return isValid(program.numSymbols, extent);
         });
}

static bool isValid(ArrayRef<Parameter> parameters, const TensorMap &map) {
  return map.parameter < parameters.size() &&
         parameters[map.parameter].kind == Parameter::Buffer &&
         !map.shape.empty() && map.shape.size() == map.box.size() &&
         all_of(
             map.shape,
             [&](const Extent &extent) {
               return isValid(parameters.size(), extent);
             });
}

static bool isValid(const Program &, const Kernel &kernel) {
  ArrayRef<Parameter> leading = getLeadingParameters(kernel.safety);
  return isASCII(kernel.name) && isUInt<31>(kernel.staticSharedBytes) &&
         isUInt<31>(kernel.dynamicSharedBytes) &&
         all_of(kernel.tensorMaps,
                [&](const TensorMap &map) {
                  return isValid(kernel.parameters, map);
                }) &&
         equal(leading, ArrayRef(kernel.parameters).take_front(leading.size()));
}

static bool isValid(const Program &, const Message &message) {
  return isUInt<16>(message.numValues);
}

static bool isValid(const Program &, const SizeParameter &size) {
  return size.value >= size.getMinimum() && size.value <= kMaxSize;
}

static bool isValid(const Program &, const Array &constant) {
  return constant.type.isAddressable() &&
         constant.type.getNumBytes() == constant.bytes.size();
}

static bool isValid(const Program &program, unsigned updatedInput) {
  return updatedInput < program.inputs.size() &&
         !program.inputs[updatedInput].isScalar;
}

Error Program::verify() const {
  std::string problem;
  auto check = [&](StringRef noun, const auto &items) {
    for (auto [position, item] : enumerate(items))
      if (problem.empty() && !isValid(*this, item))
        problem = formatv("{0} {1} is not valid", noun, position);
  };
  if (numBuffers > code.size() || !isUInt<24>(numSymbols))
    problem = "it has more registers than it can use";
  check("kernel", kernels);
  check("check", checks);
  check("message", messages);
  check("size", sizes);
  check("constant", constants);
  check("input", inputs);
  check("result", results);
  check("updated input", updatedInputs);
  check("instruction", code);
  return problem.empty() ? Error::success() : createStringError(problem);
}
