//===- Registry.h - Targets that a host adds ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_TARGET_REGISTRY_H
#define UOP_TARGET_REGISTRY_H

#include "uop/Target/Target.h"

#include <functional>

namespace mlir::uop {

/// Returns a target, given what follows the colon in its name, or says what is
/// wrong with that. Any thread may call it, and it may call `Target::parse`.
using TargetDescriber =
    std::function<llvm::Expected<Target>(StringRef options)>;

/// Makes `family` and `family:OPTIONS` names of targets, for the whole process.
/// Fails if the family is taken.
llvm::Error registerTarget(StringRef family, TargetDescriber describe);

} // namespace mlir::uop

#endif // UOP_TARGET_REGISTRY_H
