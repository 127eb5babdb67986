//===- uop-compile.cpp - Compiles MLIR to source --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "uop/Driver/Driver.h"
#include "uop/Emit/Emit.h"
#include "llvm/Support/InitLLVM.h"

using namespace mlir;
using namespace mlir::uop;

namespace cl = llvm::cl;

namespace {
struct Flags : CompileFlags {
  cl::opt<std::string> output{
      "o", cl::desc("The file to write, or - for standard output"),
      cl::init("-"), cl::cat(category)};
  cl::opt<std::string> plan{
      "plan", cl::desc("Also write the entry's buffers and launches, as JSON"),
      cl::cat(category)};
  cl::opt<bool> noWrapper{"no-wrapper",
                          cl::desc("Give C kernels their typed signatures"),
                          cl::cat(category)};
};
} // namespace

static LogicalResult compile(const Flags &flags) {
  Session session;
  OwningOpRef<ModuleOp> module = session.parse(flags.input);
  if (!module || failed(setTarget(*module, flags.target)))
    return failure();
  FailureOr<StringAttr> entry = StringAttr();
  if (!flags.entry.empty() || !flags.plan.empty())
    entry = selectEntry(*module, flags.entry);
  if (failed(entry) ||
      failed(session.runPasses(*module, [&](OpPassManager &manager) {
        flags.addPipeline(manager);
      })))
    return failure();
  FailureOr<std::string> source =
      emitSource(*module, {.wrapper = !flags.noWrapper});
  if (failed(source))
    return failure();
  SmallVector<std::string> paths = {flags.output};
  FailureOr<HostProgram> program = HostProgram();
  if (!flags.plan.empty()) {
    paths.push_back(flags.plan);
    program = readHostFunction(module->lookupSymbol<func::FuncOp>(*entry));
  }
  if (failed(program))
    return failure();
  return session.report(writeFiles(paths, [&](size_t file, raw_ostream &os) {
    if (file == 0)
      os << *source;
    else
      writeJson(program->plan, os);
  }));
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  Flags flags;
  flags.parse(argc, argv, "Compiles linalg or uop to source\n");
  return failed(compile(flags)) ? EXIT_FAILURE : EXIT_SUCCESS;
}
