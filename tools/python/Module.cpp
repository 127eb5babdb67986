//===- Module.cpp - The extension module uopc._uopc -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Function.h"

#include "uop/Driver/Compiler.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

#include <nanobind/stl/string.h>
#include <nanobind/stl/unique_ptr.h>
#include <nanobind/stl/vector.h>

using namespace uopc;
using namespace nb::literals;

using Main = int(int argc, char **argv);
extern "C" Main uopCompileMain, uopOptMain, uopRunMain, uopTranslateMain;

static int runTool(std::vector<std::string> arguments) {
  Main *main = llvm::StringSwitch<Main *>(arguments.at(0))
                   .Case("uop-compile", uopCompileMain)
                   .Case("uop-opt", uopOptMain)
                   .Case("uop-run", uopRunMain)
                   .Case("uop-translate", uopTranslateMain)
                   .Default(nullptr);
  if (!main)
    throw nb::value_error("there is no such tool");
  std::vector<char *> argv;
  for (std::string &argument : arguments)
    argv.push_back(argument.data());
  argv.push_back(nullptr);
  return main(static_cast<int>(arguments.size()), argv.data());
}

static mlir::uop::Constants copyConstants(const nb::dict &arrays) {
  mlir::uop::Constants constants;
  for (auto [key, object] : arrays) {
    unsigned position = 0;
    if (!nb::try_cast(key, position))
      throw nb::type_error("the keys of constants must be inputs' positions");
    Borrowed borrowed;
    uoprt::StridedArray strided;
    if (llvm::Error error = strided.assign(borrowed.borrowArray(
            object, Framework::of(object.type()), {"constant", position},
            getMemoryOf("cpu"), /*stream=*/nullptr, /*isWritten=*/false,
            /*avoidsExchange=*/false)))
      throw nb::value_error(
          ("a constant " + toString(std::move(error))).c_str());
    strided.gather(
        constants.emplace(position, strided.type).first->second.bytes.data());
  }
  return constants;
}

template <typename T>
static T check(llvm::Expected<T> value) {
  if (!value)
    throw CompileError(toString(value.takeError()));
  return std::move(*value);
}

static std::unique_ptr<Function>
compile(const nb::bytes &contents, const std::string &name,
        const std::string &device, const nb::dict &arrays, std::string target,
        std::string entry, std::string schedule, std::string tuning, bool tf32,
        bool precise, bool demoteF64) {
  mlir::uop::Constants constants = copyConstants(arrays);
  llvm::StringRef text(contents.c_str(), contents.size());
  nb::gil_scoped_release release;
  std::shared_ptr<uoprt::Device> found = check(uoprt::findDevice(device));
  mlir::uop::CompiledProgram compiled = check(mlir::uop::compile(
      text, name,
      {std::move(target), std::move(entry), std::move(schedule),
       std::move(tuning), tf32, precise, demoteF64},
      found.get(), constants));
  return std::make_unique<Function>(
      check(uoprt::Callable::build(found, std::move(compiled.program))), device,
      std::move(compiled.schedule));
}

static std::vector<std::string>
describe(llvm::ArrayRef<uoprt::ValueType> types) {
  std::vector<std::string> names;
  for (const uoprt::ValueType &type : types)
    names.push_back(type.str());
  return names;
}

/// A message may quote bytes of the input that are not UTF-8.
template <typename Exception>
static void addException(nb::module_ &module, const char *name) {
  nb::handle type = PyErr_NewException(("uopc." + std::string(name)).c_str(),
                                       PyExc_RuntimeError, nullptr);
  module.attr(name) = type;
  nb::register_exception_translator(
      [](const std::exception_ptr &thrown, void *type) {
        try {
          std::rethrow_exception(thrown);
        } catch (const Exception &error) {
          PyErr_Format(static_cast<PyObject *>(type), "%s", error.what());
        }
      },
      type.ptr());
}

NB_MODULE(_uopc, module) {
  // Frameworks keep compiled functions until after Python has shut down.
  nb::set_leak_warnings(false);
  addException<CompileError>(module, "CompileError");
  addException<RunError>(module, "RunError");

  nb::class_<Function>(module, "Function", nb::is_final(),
                       nb::is_weak_referenceable())
      .def("__call__", &Function::call, "inputs"_a, "out"_a = nb::none())
      .def_ro("device", &Function::device)
      .def_ro("schedule", &Function::schedule)
      .def_prop_ro(
          "source",
          [](const Function &self) { return self.getProgram().getSource(); })
      .def_prop_ro("inputs",
                   [](const Function &self) {
                     return describe(self.getProgram().inputs);
                   })
      .def_prop_ro("results",
                   [](const Function &self) {
                     return describe(self.getProgram().results);
                   })
      .def("__repr__", [](const Function &self) {
        const uoprt::Program &program = self.getProgram();
        return llvm::formatv(
                   "<uopc.Function {0}({1}) -> ({2}) on {3}>", program.name,
                   llvm::join(describe(program.inputs), ", "),
                   llvm::join(describe(program.results), ", "), self.device)
            .str();
      });
  module.def("compile", compile);
  module.def("run_tool", runTool);
}
