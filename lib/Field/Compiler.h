//===- Compiler.h - Takes a job through the pipeline ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_FIELD_COMPILER_H
#define UOP_LIB_FIELD_COMPILER_H

#include "Function.h"
#include "LatticeState.h"

#include "uop/Driver/Driver.h"
#include "uop/Runtime/Executable.h"

namespace uopfield::detail {

struct CompiledJob {
  /// Only an interpreted job has these two.
  mlir::OwningOpRef<mlir::ModuleOp> module;
  std::unique_ptr<uoprt::Device> interpreter;
  uoprt::Executable executable;
};

/// It must outlive what it has compiled.
class Compiler {
public:
  explicit Compiler(const Options &options);

  CompiledJob compile(const Job &job, const Part &part);

private:
  const Options &options;
  mlir::uop::Session session;
  uoprt::CodeCache cache;
};

} // namespace uopfield::detail

#endif // UOP_LIB_FIELD_COMPILER_H
