//===- Driver.h - What the command-line tools share -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DRIVER_DRIVER_H
#define UOP_DRIVER_DRIVER_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/OwningOpRef.h"
#include "mlir/Support/Timing.h"
#include "uop/Runtime/Tuning.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/SourceMgr.h"

namespace mlir {
class OpPassManager;
class PassManager;
} // namespace mlir

namespace mlir::uop {

/// Each means what the flag of its name does.
struct CompileOptions {
  std::string target = {}, entry = {}, schedule = {}, tuning = {};
  bool tf32 = false, precise = false, demoteF64 = false;
};

/// The flags of the tools that compile. Making one registers them, and MLIR's
/// flags for printing IR and timing passes.
struct CompileFlags {
  CompileFlags();

  /// Parses the command line, and exits if it is wrong.
  void parse(int argc, char **argv, StringRef overview) const;
  CompileOptions getOptions() const;
  /// Whether a flag asks to see the passes at work.
  bool watchesPasses() const;

  llvm::cl::OptionCategory category;
  llvm::cl::opt<std::string> input, target, entry, schedule, tuning;
  llvm::cl::opt<bool> tf32, precise, demoteF64, listSizes, remarks;
};

/// A context that prints its diagnostics, with the source they are about.
class Session {
public:
  /// Makes a tool's session, which obeys MLIR's flags and uses standard error.
  Session();
  /// Makes a library's session, which needs no command line.
  explicit Session(
      raw_ostream &diagnostics,
      MLIRContext::Threading threading = MLIRContext::Threading::ENABLED);

  MLIRContext *getContext() { return &context; }

  /// Prints the remarks on optimizations that passes miss.
  void showRemarks();

  /// Returns a file, or standard input if `path` is `-`; null if it fails.
  std::unique_ptr<llvm::MemoryBuffer> open(StringRef path);
  /// Reads text or bytecode.
  OwningOpRef<ModuleOp> parse(std::unique_ptr<llvm::MemoryBuffer> file);
  /// Runs the passes that `populate` adds, and verifies the result once.
  LogicalResult runPasses(ModuleOp module,
                          function_ref<void(PassManager &)> populate);
  /// Returns a timer for `--mlir-timing`, which runs until it is destroyed.
  TimingScope time(StringRef name) { return rootTimer.nest(name); }

  /// Reports `error`, if it is one, after `subject` if there is one.
  LogicalResult report(llvm::Error error, const Twine &subject = {});
  /// Starts an error message that is about no place in the program.
  InFlightDiagnostic emitError() {
    return mlir::emitError(UnknownLoc::get(&context));
  }

private:
  llvm::SourceMgr sources;
  MLIRContext context;
  SourceMgrDiagnosticHandler handler;
  DefaultTimingManager timing;
  TimingScope rootTimer;
  bool obeysFlags = false;
};

/// Gives `module` the target `name`, unless that is empty.
LogicalResult setTarget(ModuleOp module, StringRef name);

/// Finds the function or kernel called `name`, or the only one if that is
/// empty, and erases the other functions and kernels that nothing uses. A
/// kernel gets a host function that launches it. Returns the function's name.
FailureOr<StringAttr> selectEntry(ModuleOp module, StringRef name);

/// Writes each file by calling `write` with its position. If any cannot be
/// written, none is left behind or overwritten. `-` is standard output.
llvm::Error writeFiles(ArrayRef<std::string> paths,
                       function_ref<void(size_t, raw_ostream &)> write);

} // namespace mlir::uop

#endif // UOP_DRIVER_DRIVER_H
