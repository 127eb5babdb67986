//===- Aosoa.h - Sites in groups of lanes -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_AOSOA_H
#define UOP_RUNTIME_AOSOA_H

#include "uop/Runtime/Array.h"

namespace uoprt {

/// Copies the sites of an array from row-major order to the layout that its
/// `type` has on a device. The padding is left as it is.
void packSites(const ArrayType &type, const char *rows, char *groups);

/// Copies them back.
void unpackSites(const ArrayType &type, const char *groups, char *rows);

} // namespace uoprt

#endif // UOP_RUNTIME_AOSOA_H
