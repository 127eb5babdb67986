//===- Compiler.h - From text to a program --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DRIVER_COMPILER_H
#define UOP_DRIVER_COMPILER_H

#include "uop/Driver/Driver.h"
#include "uop/Emit/Emit.h"
#include "uop/Runtime/Device.h"

#include <chrono>
#include <map>

namespace mlir::uop {

/// Values for some of an entry's tensor arguments, by position.
using Constants = std::map<unsigned, uoprt::Array>;

struct CompiledProgram {
  uoprt::Program program;
  /// Each kernel's steps, as lines of a tuning file. A saved program has none.
  std::string schedule;
};

/// What the tools, the C API, Python and fields all compile with. Failures are
/// reported to the session.
class Compiler {
public:
  /// A module that names no target gets that of `device`, if there is one.
  Compiler(Session &session, CompileOptions options,
           const uoprt::Device *device = nullptr)
      : session(session), options(std::move(options)), device(device) {}

  /// Returns the entry's program, from text, bytecode or a saved program. No
  /// pass runs if `cache` has it. The program lacks the arguments that
  /// `constants` stand for, which must outlive the session.
  FailureOr<CompiledProgram> compile(std::unique_ptr<llvm::MemoryBuffer> file,
                                     const uoprt::CodeCache &cache,
                                     const Constants &constants = {});

  // The steps of that, for callers that need the IR between them.

  /// Returns a module that has its target.
  OwningOpRef<ModuleOp> parse(std::unique_ptr<llvm::MemoryBuffer> file);
  LogicalResult schedule(ModuleOp module);
  /// `prepare` may instrument the passes.
  LogicalResult lower(ModuleOp module,
                      function_ref<void(PassManager &)> prepare = {});
  FailureOr<uoprt::Program> emit(ModuleOp module, StringRef entry,
                                 const EmitOptions &emitOptions = {});
  /// Sets the sizes that the tuning file gives. `emit` does so itself.
  LogicalResult setSizes(uoprt::Program &program);
  /// Reads a saved program, which no option may ask to compile otherwise.
  FailureOr<uoprt::Program> load(const llvm::MemoryBuffer &file);

  std::chrono::steady_clock::duration getParseTime() const { return parseTime; }

private:
  LogicalResult matchDevice(ModuleOp module);
  std::optional<std::string> getCacheKey() const;
  FailureOr<CompiledProgram> runSteps(std::unique_ptr<llvm::MemoryBuffer> file,
                                      const Constants &constants);

  Session &session;
  CompileOptions options;
  const uoprt::Device *device;
  std::chrono::steady_clock::duration parseTime = {};
};

/// Compiles in a session of its own, with the user's cache, and returns the
/// diagnostics as its error. Any number of threads may call it.
llvm::Expected<CompiledProgram> compile(StringRef contents, StringRef name,
                                        CompileOptions options,
                                        const uoprt::Device *device,
                                        const Constants &constants = {});

} // namespace mlir::uop

#endif // UOP_DRIVER_COMPILER_H
