//===- Signature.h - What a host function tells its caller ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_SIGNATURE_H
#define UOP_DIALECT_UOP_IR_SIGNATURE_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

namespace mlir::uop {

/// Marks an argument or result whose integers the caller takes as unsigned.
constexpr StringLiteral kUnsignedAttrName = "uop.unsigned";

/// Marks one whose last dimension holds the two parts of complex numbers.
constexpr StringLiteral kComplexAttrName = "uop.complex";

/// Marks an input that counts as updated, even if no launch writes it.
constexpr StringLiteral kUpdatedAttrName = "uop.updated";

/// Holds the `#uop.aosoa` that was the encoding of an argument or result.
constexpr StringLiteral kAosoaAttrName = "uop.aosoa";

/// Marks a buffer whose first dimension counts groups of sites, and whose last
/// counts the lanes of a group. It holds the number of sites, as a
/// `#uop.shape`.
constexpr StringLiteral kSitesAttrName = "uop.sites";

} // namespace mlir::uop

#endif // UOP_DIALECT_UOP_IR_SIGNATURE_H
