//===- Interface.cpp - The header, and the functions in it ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Unit.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace uoprt;
using namespace uoprt::standalone;

/// What an extent's arithmetic reports an overflow to.
static constexpr StringLiteral kDryCall =
    "  uop_call dry = uop_dry_call(), *call = &dry;\n";

static bool isDynamic(const ValueType &type) {
  return any_of(type.shape, [](const Extent &extent) {
    return extent.opcode != Opcode::Constant;
  });
}

/// A float that C lacks is passed as its bits.
static std::string getScalarType(ElementType type) {
  size_t width = 8 * getByteWidth(type);
  if (type == ElementType::I1)
    return "bool";
  if (getSemantics(type) && width >= 32)
    return width == 32 ? "float" : "double";
  return formatv("{0}int{1}_t",
                 isUnsigned(type) || getSemantics(type) ? "u" : "", width);
}

/// Only integers can decide a size.
static bool isInteger(const ValueType &type) {
  return type.isScalar && !getSemantics(type.element);
}

namespace {
struct Function {
  std::string comment, signature, body;
};

class Interface {
public:
  explicit Interface(const Unit &unit)
      : unit(unit), program(unit.program), platform(unit.platform),
        name(unit.options.name) {}

  std::vector<Function> getFunctions() const;

private:
  std::string declare(const ValueType &type, const Twine &variable,
                      bool isWritten) const;
  SmallVector<std::string> getParameters(bool isQuery) const;
  std::string getSetUp(bool isQuery) const;
  std::string getSignature(StringRef result, StringRef suffix,
                           ArrayRef<std::string> parameters) const {
    return formatv("{0}{1}{2}({3})", result, name, suffix,
                   parameters.empty() ? "void" : join(parameters, ", "));
  }
  Function getEntry() const;
  void addShape(size_t result, SmallVectorImpl<std::string> &parameters,
                std::string &body) const;
  void addShapesFunction(std::vector<Function> &functions) const;
  void addWorkspaceFunctions(std::vector<Function> &functions) const;

  const Unit &unit;
  const Program &program;
  const Platform &platform;
  StringRef name;
};
} // namespace

std::string Interface::declare(const ValueType &type, const Twine &variable,
                               bool isWritten) const {
  std::string scalar = getScalarType(type.element);
  if (type.isScalar || !platform.buffer.empty())
    return formatv("{0} {1}", type.isScalar ? scalar : platform.buffer.str(),
                   variable);
  bool isNarrowFloat =
      getSemantics(type.element) && getByteWidth(type.element) < 4;
  return formatv("{0}{1} *{2}", isWritten ? "" : "const ",
                 isNarrowFloat ? "void" : scalar, variable);
}

/// A query is about sizes, and takes only what they may depend on.
SmallVector<std::string> Interface::getParameters(bool isQuery) const {
  SmallVector<std::string> parameters;
  for (auto [position, type] : enumerate(program.inputs))
    if (!isQuery || isInteger(type))
      parameters.push_back(
          declare(type, "input" + Twine(position),
                  is_contained(program.updatedInputs, position)));
  for (auto [position, type] : enumerate(program.results))
    if (!isQuery)
      parameters.push_back(
          declare(type, "result" + Twine(position), /*isWritten=*/true));
  for (unsigned symbol : unit.sizes)
    parameters.push_back("int64_t s" + utostr(symbol));
  return parameters;
}

/// Returns the definitions of the arrays that `uop_run` takes.
std::string Interface::getSetUp(bool isQuery) const {
  std::string text =
      formatv("  long long s[{0}] = {{0}, scalars[{1}] = {{0};\n"
              "  uop_memory buffers[{1}] = {{0};\n",
              program.numSymbols + 1,
              program.inputs.size() + program.results.size() + 1);
  for (unsigned symbol : unit.sizes)
    text += formatv("  s[{0}] = s{0};\n", symbol);
  for (auto [position, type] : enumerate(program.inputs))
    if (!isQuery || isInteger(type))
      text += formatv(
          type.isScalar
              ? "  scalars[{0}] = uop_extend(&input{0}, sizeof input{0});\n"
              : "  buffers[{0}] = (uop_memory)input{0};\n",
          position);
  for (size_t position = 0; !isQuery && position != program.results.size();
       ++position)
    text += formatv("  buffers[{0}] = (uop_memory)result{1};\n",
                    program.inputs.size() + position, position);
  return text;
}

Function Interface::getEntry() const {
  std::string comment =
      "Returns 0, or 1 if it fails. Arrays are row-major, and "
      "one that is written\noverlaps no other.";
  if (platform.isGpu())
    comment += unit.readsData
                   ? " It waits for the stream wherever it depends on the data."
                   : " It only queues work on the stream.";
  for (auto [position, type] : enumerate(program.inputs))
    comment += formatv(
        "\n  input{0}: {1}{2}", position, type.str(),
        is_contained(program.updatedInputs, position) ? ", updated" : "");
  for (auto [position, type] : enumerate(program.results))
    comment += formatv("\n  result{0}: {1}", position, type.str());
  SmallVector<std::string> parameters = getParameters(/*isQuery=*/false);
  std::string body = getSetUp(/*isQuery=*/false), shapes;
  for (auto [position, type] : enumerate(program.results)) {
    if (!unit.dependsOnData(type))
      continue;
    comment +=
        formatv("\nThe data decide the shape of result{0}, which has room "
                "for result{0}_bytes.\nThe call sets shape{0}, even if "
                "it fails for lack of that room.",
                position);
    parameters.push_back(formatv("size_t result{0}_bytes", position));
    body += formatv("  scalars[{0}] = (long long)result{1}_bytes;\n",
                    program.inputs.size() + position, position);
    addShape(position, parameters, shapes);
  }
  if (platform.isGpu())
    parameters.append({(name + "_workspace *workspace").str(),
                       (platform.stream + " stream").str()});
  body += formatv("  call->status = uop_enter({0}s, scalars, buffers);\n",
                  platform.isGpu() ? "workspace, stream, " : "");
  return {comment, getSignature("int ", "", parameters),
          kDryCall.str() + body + shapes + "  return call->status;\n"};
}

void Interface::addShape(size_t result,
                         SmallVectorImpl<std::string> &parameters,
                         std::string &body) const {
  ArrayRef<Extent> shape = program.results[result].shape;
  parameters.push_back(formatv("int64_t shape{0}[{1}]", result, shape.size()));
  for (auto [dimension, extent] : enumerate(shape))
    body += formatv("  shape{0}[{1}] = {2};\n", result, dimension,
                    format(extent, formatSymbol));
}

void Interface::addShapesFunction(std::vector<Function> &functions) const {
  SmallVector<std::string> parameters = getParameters(/*isQuery=*/true);
  std::string shapes;
  for (auto [position, type] : enumerate(program.results))
    if (isDynamic(type) && !unit.dependsOnData(type))
      addShape(position, parameters, shapes);
  if (!shapes.empty())
    functions.push_back(
        {"Gives the shapes that follow from the sizes. Returns 0, or 1 if "
         "those "
         "are wrong.",
         getSignature("int ", "_shapes", parameters),
         formatv("{0}{1}  if (uop_run(call, s, scalars, buffers)) return 1;\n"
                 "{2}  return call->status;\n",
                 kDryCall, getSetUp(/*isQuery=*/true), shapes)});
}

void Interface::addWorkspaceFunctions(std::vector<Function> &functions) const {
  std::string workspace = (name + "_workspace *workspace").str();
  std::string stream = (platform.stream + " stream").str();
  std::string memory = platform.buffer.empty()
                           ? "void *memory"
                           : (platform.buffer + " memory").str();
  functions.push_back(
      {"Returns the device memory that a workspace needs, or 0 if the sizes "
       "are wrong.",
       getSignature("size_t ", "_workspace_bytes",
                    getParameters(/*isQuery=*/true)),
       getSetUp(/*isQuery=*/true) +
           "  return uop_measure(s, scalars, buffers);\n"});
  functions.push_back(
      {"Makes a workspace of `memory`, which stays the caller's, and copies "
       "the\n"
       "weights there. It serves one stream at a time. Returns 0, or 1 if it "
       "fails.",
       getSignature("int ", "_open",
                    {workspace, memory, "size_t bytes", stream}),
       "  return uop_open(workspace, memory, bytes, stream);\n"});
  functions.push_back(
      {"Waits for the stream. Returns 0, or 1 if a kernel has failed since the "
       "last time.",
       getSignature("int ", "_finish", {workspace, stream}),
       "  return uop_finish(workspace, stream);\n"});
  functions.push_back({"Ends the use of a workspace whose calls have finished.",
                       getSignature("void ", "_close", workspace),
                       "  uop_close(workspace);\n"});
}

std::vector<Function> Interface::getFunctions() const {
  std::vector<Function> functions = {getEntry()};
  addShapesFunction(functions);
  if (platform.isGpu())
    addWorkspaceFunctions(functions);
  functions.push_back({"Returns the message of this thread's last failure.",
                       getSignature("const char *", "_error", {}),
                       "  return uop_message;\n"});
  return functions;
}

/// Returns the flags that name the architecture of a GPU's target.
static std::string getArchitectureFlag(const Program &program) {
  StringRef arch = StringRef(program.target).split(':').second.split(',').first;
  if (program.language == "HIP")
    return (" --offload-arch=" + arch).str();
  if (program.language != "CUDA")
    return "";
  return formatv(" -gencode arch=compute_{0}{1},code=sm_{0}{1}", arch.substr(3),
                 arch == "sm_90" ? "a" : "");
}

void standalone::printHeader(const Unit &unit, raw_ostream &os) {
  const Program &program = unit.program;
  const Platform &platform = unit.platform;
  StringRef name = unit.options.name;
  os << formatv(R"(// Generated by uopc. Build the source with: {0}{1} -c

#ifndef UOP_STANDALONE_{2}_H
#define UOP_STANDALONE_{2}_H

{3}#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {{
#endif
)",
                platform.compiler, getArchitectureFlag(program), name,
                platform.includes);
  for (auto [position, type] : enumerate(program.results)) {
    std::optional<ArrayType> known =
        type.evaluate(std::vector<std::optional<int64_t>>(program.numSymbols));
    if (!known)
      continue;
    known->lanes = type.lanes;
    os << formatv("\n#define {0}_RESULT{1}_SHAPE {{{2}}\n"
                  "#define {0}_RESULT{1}_BYTES {3}\n",
                  name.upper(), position, iterator_range(known->shape),
                  known->getNumBytes());
  }
  if (platform.isGpu()) {
    os << formatv("\n// Its members are private.\ntypedef struct {{\n"
                  "  {0}memory;\n  size_t bytes;\n  bool done[{1}];\n",
                  platform.buffer.empty() ? "char *" : "cl_mem ",
                  std::max(unit.onceNumbers.size(), 1U));
    if (!platform.buffer.empty())
      os << formatv("  cl_kernel kernels[{0}];\n", program.kernels.size() + 1);
    os << "} " << name << "_workspace;\n";
  }
  for (const Function &function : Interface(unit).getFunctions())
    os << "\n// " << join(split(function.comment, '\n'), "\n// ") << "\n"
       << function.signature << ";\n";
  os << "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n";
}

void standalone::printEntries(const Unit &unit, raw_ostream &os) {
  for (const Function &function : Interface(unit).getFunctions())
    os << "\n" << function.signature << " {\n" << function.body << "}\n";
}
