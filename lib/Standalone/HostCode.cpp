//===- HostCode.cpp - Prints host code as C -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The code calls the files in Support. After a failure they do nothing, so only
// what could loop on garbage has to test for one.
//
//===----------------------------------------------------------------------===//

#include "Unit.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <set>

using namespace llvm;
using namespace uoprt;
using namespace uoprt::standalone;

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

/// What `uoprt::evaluate` gives for each opcode, as C. `a` and `b` are signed,
/// and `x` and `y` are the same bits unsigned.
static constexpr StringLiteral kFormulas[] = {
    "x + y",
    "x - y",
    "x * y",
    "__extension__((__int128)a * b >> 64)",
    "__extension__((unsigned __int128)x * y >> 64)",
    "b == 0 ? a : b == -1 ? (long long)(0 - x) : a / b",
    "b == 0 || b == -1 ? 0 : a % b",
    "y == 0 ? x : x / y",
    "y == 0 ? 0 : x % y",
    ("b == 0 ? a : b == -1 ? (long long)(0 - x) : "
     "a / b - (a % b != 0 && (a < 0) != (b < 0))"),
    ("b == 0 ? a : b == -1 ? (long long)(0 - x) : "
     "a / b + (a % b != 0 && (a < 0) == (b < 0))"),
    ("b == 0 || b == -1 ? 0 : "
     "a % b + (a % b != 0 && (a < 0) != (b < 0) ? b : 0)"),
    "a & b",
    "a | b",
    "a ^ b",
    "x << y % 64",
    "a >> y % 64",
    "x >> y % 64",
    "a == b",
    "a < b",
    "x < y"};
static_assert(std::size(kFormulas) == to_underlying(Opcode::MulSizes));

static std::string formatArithmetic(Opcode opcode, StringRef left,
                                    StringRef right) {
  return formatv("uop_{0}({1}{2}, {3})", getName(opcode),
                 opcode == Opcode::MulSizes ? "call, " : "", left, right);
}

std::string standalone::format(const Extent &extent,
                               function_ref<std::string(int64_t)> getSymbol) {
  if (extent.operands.empty())
    return extent.opcode == Opcode::Symbol ? getSymbol(extent.value)
                                           : itostr(extent.value) + "LL";
  return formatArithmetic(extent.opcode, format(extent.operands[0], getSymbol),
                          format(extent.operands[1], getSymbol));
}

void standalone::printArithmetic(const Unit &unit, raw_ostream &os) {
  const Program &program = unit.program;
  std::set<Opcode> used;
  auto addShape = [&](ArrayRef<Extent> shape) {
    for (const Extent &extent : shape)
      visitParts(extent, [&](const Extent &part) { used.insert(part.opcode); });
  };
  for (const Instruction &instruction : program.code)
    used.insert(instruction.opcode);
  for (const ValueType &type :
       concat<const ValueType>(program.inputs, program.results)) {
    addShape(type.shape);
    if (type.lanes != 1)
      used.insert(Opcode::CeilDiv);
  }
  for (const Kernel &kernel : program.kernels)
    for (const TensorMap &map : kernel.tensorMaps)
      addShape(map.shape);
  for (Opcode opcode : used) {
    if (opcode >= Opcode::MulSizes)
      break;
    StringRef formula = kFormulas[to_underlying(opcode)];
    os << formatv(
        "\nUOP_HELPER long long uop_{0}(long long a, long long b) {{\n",
        getName(opcode));
    os << "  __attribute__((unused)) unsigned long long x = a, y = b;\n"
       << "  return " << formula << ";\n}\n";
  }
}

//===----------------------------------------------------------------------===//
// Instructions
//===----------------------------------------------------------------------===//

/// Returns a statement that fails the call with `message`.
static std::string formatFailure(Message message,
                                 function_ref<std::string(size_t)> getValue) {
  auto escape = [](std::string &text) { text = join(split(text, '%'), "%%"); };
  escape(message.text);
  for_each(message.locations, escape);
  std::string values;
  std::string text = message.format([&](size_t position) {
    values += ", " + getValue(position);
    return "%lld";
  });
  return formatv("return uop_fail(call, {0}{1});", quote(text), values);
}

namespace {
class HostPrinter {
public:
  HostPrinter(const Unit &unit, raw_ostream &os)
      : unit(unit), program(unit.program), variables(program.getVariables()),
        os(os) {}

  void printReport();
  void printRun();

private:
  using Operands = ArrayRef<uint32_t>;

  std::string get(uint32_t operand) const;
  std::string getBytes(ElementType element, ArrayRef<std::string> shape) const;
  std::string getGiven(const ValueType &type, size_t position) const;
  std::string getBuffer(Opcode opcode, Operands operands,
                        size_t position) const;
  std::string getValue(Opcode opcode, Operands operands) const;
  std::string getLaunch(Operands operands) const;
  std::string getStatement(const Instruction &instruction,
                           size_t position) const;
  /// Returns `if (condition) `. A dry run cannot follow the data, so in a
  /// program that reads any it takes no branch and passes every check.
  std::string getIf(const Twine &condition) const {
    return formatv("if ({0}{1}) ", unit.readsData ? "!call->is_dry && " : "",
                   condition);
  }
  std::string getSizeCheck(unsigned symbol) const {
    return getIf(formatv("uop_check_size(call, {0}, s[{0}])", symbol)) +
           "return 1;";
  }

  const Unit &unit;
  const Program &program;
  std::vector<bool> variables;
  raw_ostream &os;
};
} // namespace

std::string HostPrinter::get(uint32_t operand) const {
  if (variables[operand])
    return formatv("r[{0}]", operand);
  int64_t value = program.registers[operand];
  return value == INT64_MIN ? "LLONG_MIN" : itostr(value) + "LL";
}

std::string HostPrinter::getBytes(ElementType element,
                                  ArrayRef<std::string> shape) const {
  // Most shapes are static.
  ArrayType type{element, {}};
  for (StringRef extent : shape)
    if (extent.consume_back("LL"))
      to_integer(extent, type.shape.emplace_back());
  if (type.shape.size() == shape.size() && type.isAddressable())
    return utostr(type.getNumBytes());
  return formatv("uop_bytes(call, {0}, {1}, {2})", getByteWidth(element),
                 shape.size(), join(shape, ", "));
}

std::string HostPrinter::getGiven(const ValueType &type,
                                  size_t position) const {
  auto shape = map_to_vector(type.shape, [](const Extent &extent) {
    return format(extent, formatSymbol);
  });
  if (type.lanes != 1) {
    shape.push_back(itostr(type.lanes) + "LL");
    shape.front() =
        formatArithmetic(Opcode::CeilDiv, shape.front(), shape.back());
  }
  std::string bytes = getBytes(type.element, shape);
  if (position >= program.inputs.size() && unit.dependsOnData(type))
    bytes = formatv("uop_check_room(call, {0}, {1}, scalars[{2}])",
                    position - program.inputs.size(), bytes, position);
  return formatv("uop_given(call, buffers[{0}], {1})", position, bytes);
}

std::string HostPrinter::getBuffer(Opcode opcode, Operands operands,
                                   size_t position) const {
  if (opcode == Opcode::Input)
    return getGiven(program.inputs[operands[1]], operands[1]);
  if (opcode == Opcode::Result)
    return getGiven(program.results[operands[1]],
                    program.inputs.size() + operands[1]);
  if (opcode == Opcode::Alias)
    return formatv("uop_alias(call, b[{0}])", operands[1]);
  if (opcode == Opcode::Constant)
    return formatv("uop_constant(call, {0}, {1})",
                   unit.constantOffsets[operands[1]],
                   program.constants[operands[1]].bytes.size());
  std::string bytes =
      getBytes(static_cast<ElementType>(operands[1]),
               map_to_vector(operands.drop_front(2),
                             [&](uint32_t each) { return get(each); }));
  if (opcode == Opcode::Keep)
    return formatv("uop_lasting(call, {0}, {1})", unit.keptOffsets.at(position),
                   bytes);
  return "uop_allocate(call, " + bytes + ")";
}

std::string HostPrinter::getValue(Opcode opcode, Operands operands) const {
  const Limits &limits = unit.options.limits;
  switch (opcode) {
  case Opcode::Move:
    return get(operands[1]);
  case Opcode::Select:
    return formatv("{0} != 0 ? {1} : {2}", get(operands[1]), get(operands[2]),
                   get(operands[3]));
  case Opcode::Symbol:
    return formatSymbol(operands[1]);
  case Opcode::Scalar:
    return formatv("scalars[{0}]", operands[1]);
  case Opcode::Size: {
    const SizeParameter &size = program.sizes[operands[1]];
    return itostr(std::min(size.value, limits.getMaxSize(size.sizeClass)));
  }
  case Opcode::MaxSize:
    return itostr(limits.getMaxSize(static_cast<SizeClass>(operands[1])));
  case Opcode::Read: {
    auto type = static_cast<ElementType>(operands[2]);
    return formatv("uop_read_element(call, b[{0}], {1}, {2}){3}", operands[1],
                   getByteWidth(type), get(operands[3]),
                   type == ElementType::I1 ? " & 1" : "");
  }
  default:
    return formatArithmetic(opcode, get(operands[1]), get(operands[2]));
  }
}

std::string HostPrinter::getLaunch(Operands operands) const {
  const Kernel &kernel = program.kernels[operands[0]];
  static constexpr const char *kLeading[] = {"uop_word(call)", "1LL",
                                             "uop_values(call)"};
  SmallVector<std::string> arguments(ArrayRef(kLeading).take_front(
      getLeadingParameters(kernel.safety).size()));
  for (auto [parameter, operand] :
       zip_equal(kernel.getOwnParameters(), operands.drop_front(7)))
    arguments.push_back(parameter.kind == Parameter::Buffer
                            ? formatv("b[{0}]", operand)
                            : get(operand));
  // A map's words follow the parameters. The driver lists dimensions from the
  // last.
  SmallVector<std::string> maps;
  for (const TensorMap &map : kernel.tensorMaps) {
    maps.append({arguments[map.parameter],
                 utostr(getByteWidth(kernel.parameters[map.parameter].type)),
                 utostr(map.box.size())});
    for (auto [extent, box] : zip_equal(reverse(map.shape), reverse(map.box)))
      maps.append(
          {format(extent, [&](int64_t symbol) { return arguments[symbol]; }),
           utostr(box)});
  }
  std::string text = formatv("uop_launch(call, {0}", operands[0]);
  for (uint32_t operand : operands.slice(1, 6))
    text += ", " + get(operand);
  for (const std::string &argument : concat<std::string>(arguments, maps))
    text += ", " + argument;
  return text + "); // " + kernel.name;
}

std::string HostPrinter::getStatement(const Instruction &instruction,
                                      size_t position) const {
  Operands operands = instruction.operands;
  switch (Opcode opcode = instruction.opcode) {
  case Opcode::Jump:
    return formatv("{0}goto L{1};", unit.readsData ? "if (!call->is_dry) " : "",
                   operands[0]);
  case Opcode::JumpUnless:
    return formatv("{0}goto L{1};", getIf(get(operands[0]) + " == 0"),
                   operands[1]);
  case Opcode::Once:
    return formatv("if (!uop_is_first(call, {0})) goto L{1};",
                   unit.onceNumbers.at(position), operands[0]);
  case Opcode::Assert:
    return getIf(get(operands[0]) + " == 0") +
           formatFailure(program.messages[operands[1]], [&](size_t value) {
             return get(operands[2 + value]);
           });
  case Opcode::Define:
    return formatv("s[{0}] = {1};\n  {2}", operands[0], get(operands[1]),
                   getSizeCheck(operands[0]));
  case Opcode::Release:
    return formatv("uop_assign(call, &b[{0}], uop_none);", operands[0]);
  case Opcode::Copy:
    return formatv("uop_copy_buffer(call, b[{0}], b[{1}]);", operands[0],
                   operands[1]);
  case Opcode::Launch:
    return getLaunch(operands);
  default:
    if (program.getOperandKinds(instruction).starts_with("B"))
      return formatv("uop_assign(call, &b[{0}], {1});", operands[0],
                     getBuffer(opcode, operands, position));
    return formatv(
        "{0} = {1};{2}", get(operands[0]), getValue(opcode, operands),
        opcode == Opcode::Read ? "\n  " + getIf("call->status") + "return 1;"
                               : "");
  }
}

void HostPrinter::printReport() {
  os << "\nstatic int uop_report(uop_call *call, int check, const long long "
        "*values) {\n  (void)values;\n";
  for (auto [number, check] : enumerate(program.checks))
    os << formatv("  if (check == {0}) {1}\n", number,
                  formatFailure(check, [](size_t value) {
                    return formatv("values[{0}]", value).str();
                  }));
  os << "  return uop_fail(call, \"a kernel reported the unknown check %d\", "
        "check);\n}\n";
}

void HostPrinter::printRun() {
  DenseSet<uint32_t> labels, aliases;
  for (const Instruction &instruction : program.code) {
    for (auto [kind, operand] :
         zip_equal(program.getOperandKinds(instruction), instruction.operands))
      if (kind == 'l')
        labels.insert(operand);
    if (instruction.opcode == Opcode::Alias)
      aliases.insert(instruction.operands[0]);
  }
  os << formatv(R"(
// `s` has the sizes. `scalars` and `buffers` have the inputs, then the results,
// whose scalars are their room.
static int uop_run(uop_call *call, long long *s, const long long *scalars,
                   const uop_memory *buffers) {{
  long long r[{0}] = {{0};
  uop_buffer b[{1}];
  (void)r, (void)s, (void)scalars, (void)buffers;
  memset(b, 0, sizeof b);
  uop_block blocks[{1}];
  call->blocks = blocks;
)",
                program.registers.size() + 1, program.numBuffers + 1);
  if (unit.readsData)
    os << "  call->unseen_blocks = " << aliases.size() + 1 << ";\n";
  for (auto [number, value] : enumerate(program.registers))
    if (variables[number] && value != 0)
      os << formatv("  r[{0}] = {1};\n", number, value);
  for (unsigned symbol : unit.sizes)
    os << formatv("  if (uop_check_size(call, {0}, s[{0}])) return 1;\n",
                  symbol);
  for (size_t position = 0;; ++position) {
    if (labels.contains(position))
      os << "L" << position << ":\n";
    if (position == program.code.size())
      break;
    os << "  " << getStatement(program.code[position], position) << "\n";
  }
  os << "  return call->status;\n}\n";
}

void standalone::printHostCode(const Unit &unit, raw_ostream &os) {
  HostPrinter printer(unit, os);
  printer.printReport();
  printer.printRun();
}
