//===- Listing.cpp - A program as text for people -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Program.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace uoprt;

static std::string format(const Message &message) {
  std::string text = "\"";
  raw_string_ostream os(text);
  os.write_escaped(message.text) << '"';
  for (const std::string &location : message.locations)
    os << " at " << location;
  return text;
}

static std::string format(const Parameter &parameter) {
  std::string type = getName(parameter.type).str();
  if (parameter.kind == Parameter::Scalar)
    return type;
  if (parameter.kind == Parameter::Shared)
    return "shared " + type + "*";
  return (parameter.image ? "image " : "") + type + "*";
}

namespace {
class CodePrinter {
public:
  CodePrinter(const Program &program, raw_ostream &os)
      : program(program), variables(program.getVariables()), os(os) {}
  void print();

private:
  std::string formatOperand(char kind, uint32_t operand) const;
  void print(const Instruction &instruction);

  const Program &program;
  std::vector<bool> variables;
  raw_ostream &os;
};
} // namespace

std::string CodePrinter::formatOperand(char kind, uint32_t operand) const {
  switch (toLower(kind)) {
  case 'r':
    return variables[operand] ? "r" + utostr(operand)
                              : itostr(program.registers[operand]);
  case 'b':
    return "b" + utostr(operand);
  case 'l':
    return "L" + utostr(operand);
  case 'y':
    return "s" + utostr(operand);
  case 'm':
    return format(program.messages[operand]);
  case 's':
    return program.sizes[operand].name;
  case 'z':
    return getName(static_cast<SizeClass>(operand)).str();
  case 't':
    return getName(static_cast<ElementType>(operand)).str();
  case 'k':
    return program.kernels[operand].name;
  default:
    return utostr(operand);
  }
}

void CodePrinter::print(const Instruction &instruction) {
  std::string kinds = program.getOperandKinds(instruction);
  SmallVector<std::string> texts;
  for (auto [kind, operand] : zip_equal(kinds, instruction.operands))
    texts.push_back(formatOperand(kind, operand));
  ArrayRef<std::string> rest = texts;
  os << "  ";
  if (isUpper(kinds.front()))
    os << rest.consume_front() << " = ";
  os << getName(instruction.opcode) << " ";
  if (instruction.opcode == Opcode::Launch)
    os << formatv("{0}({1}) grid({2}) block({3})\n", rest[0],
                  join(rest.drop_front(7), ", "), join(rest.slice(1, 3), ", "),
                  join(rest.slice(4, 3), ", "));
  else
    os << join(rest, ", ") << "\n";
}

void CodePrinter::print() {
  DenseSet<size_t> labels;
  for (const auto &[opcode, operands] : program.code)
    if (opcode == Opcode::Jump || opcode == Opcode::JumpUnless)
      labels.insert(operands.back());
  for (size_t position = 0; position <= program.code.size(); ++position) {
    if (labels.contains(position))
      os << "L" << position << ":\n";
    if (position != program.code.size())
      print(program.code[position]);
  }
}

void Program::print(raw_ostream &os) const {
  os << "program " << name << " for " << target << "\ntypes:";
  for (ElementType type : types)
    os << " " << getName(type);
  os << "\n";
  for (auto [position, type] : enumerate(inputs))
    os << formatv("input {0}: {1}{2}\n", position, type.str(),
                  is_contained(updatedInputs, position) ? ", updated" : "");
  for (auto [position, type] : enumerate(results))
    os << formatv("result {0}: {1}\n", position, type.str());
  for (auto [position, constant] : enumerate(constants))
    os << formatv("constant {0}: {1}\n", position, constant.type.str());
  for (const SizeParameter &size : sizes)
    os << formatv("size {0}: {1}, {2}\n", size.name, getName(size.sizeClass),
                  size.value);
  for (auto [position, check] : enumerate(checks))
    os << formatv("check {0}: {1}\n", position, format(check));
  for (const Kernel &kernel : kernels) {
    os << "kernel " << kernel.name << "(";
    interleaveComma(kernel.parameters, os,
                    [&](const Parameter &each) { os << format(each); });
    os << "), safety " << getName(kernel.safety) << "\n";
  }
  os << "\nhost:\n";
  CodePrinter(*this, os).print();
  os << "\nsource:\n" << getSource();
}
