//===- Aosoa.h - Sites in groups of lanes -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_AOSOA_H
#define UOP_RUNTIME_AOSOA_H

#include "uop/Runtime/Device.h"

namespace uoprt {

/// Copies the sites of an array from row-major order to the layout that its
/// `type` has on a device. The padding is left as it is.
void packSites(const ArrayType &type, const char *rows, char *groups);

/// Copies them back.
void unpackSites(const ArrayType &type, const char *groups, char *rows);

/// Each of these copies between `rows`, which are in row-major order, and an
/// array of `type` in a device's `memory`.
llvm::Error writeRows(Device &device, const ArrayType &type, void *memory,
                      llvm::ArrayRef<char> rows);
llvm::Error readRows(Device &device, const ArrayType &type, const void *memory,
                     llvm::MutableArrayRef<char> rows);

} // namespace uoprt

#endif // UOP_RUNTIME_AOSOA_H
