//===- Function.h - A body as input to the compiler -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_FIELD_FUNCTION_H
#define UOP_LIB_FIELD_FUNCTION_H

#include "Stencil.h"

namespace mlir {
class ModuleOp;
} // namespace mlir

namespace uopfield::detail {

/// A body on some of one part's sites.
struct Job {
  const Body &body;
  const Stencil &stencil;
  const Partition &partition;
  int64_t part;
  /// The part's reach into each field.
  llvm::ArrayRef<Reach> reaches;
  /// Counted from the part's first.
  Run groups;
  /// Whether all neighbours of those are the part's own.
  bool isInterior;
};

constexpr llvm::StringLiteral kFunctionName = "each";

/// Names the location of the loop that does the assignments.
constexpr llvm::StringLiteral kAssignmentsName = "assignments";

/// Adds the job's function to `module`. For each field it takes the part's
/// groups; then others to write, if the field is replaced; then its halo, if it
/// has one. The scalars come last. It returns the reals of the sum, if there is
/// one, which are f64 in place of f32 if `sumsInF64`.
void buildFunction(mlir::ModuleOp module, const Job &job, bool sumsInF64);

} // namespace uopfield::detail

#endif // UOP_LIB_FIELD_FUNCTION_H
