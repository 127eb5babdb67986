//===- uop-compile.cpp - Compiles MLIR to source --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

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
  cl::opt<bool> noWrapper{"no-wrapper",
                          cl::desc("Give C kernels their typed signatures"),
                          cl::cat(category)};
};
} // namespace

static LogicalResult compile(const Flags &flags) {
  Session session;
  OwningOpRef<ModuleOp> module = session.parse(flags.input);
  if (!module || failed(setTarget(*module, flags.target)) ||
      (!flags.entry.empty() && failed(selectEntry(*module, flags.entry))) ||
      failed(session.runPasses(*module, [&](OpPassManager &manager) {
        flags.addPipeline(manager);
      })))
    return failure();
  FailureOr<std::string> source =
      emitSource(*module, {.wrapper = !flags.noWrapper});
  if (failed(source))
    return failure();
  return session.report(
      writeFiles(flags.output.getValue(),
                 [&](size_t, raw_ostream &os) { os << *source; }));
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  Flags flags;
  flags.parse(argc, argv, "Compiles linalg or uop to source\n");
  return failed(compile(flags)) ? EXIT_FAILURE : EXIT_SUCCESS;
}
