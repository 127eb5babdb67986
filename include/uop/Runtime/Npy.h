//===- Npy.h - NumPy's array files ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_NPY_H
#define UOP_RUNTIME_NPY_H

#include "uop/Runtime/Program.h"

namespace uoprt {

/// Reads the contents of a `.npy` file, which must hold an array of `type`.
/// An extent that is not a constant may be any. bf16 and fp8 are raw items of
/// their size, and integers may have either sign.
llvm::Expected<Array> readNpy(llvm::StringRef contents, const ValueType &type);

void writeNpy(const Array &array, llvm::raw_ostream &os);

} // namespace uoprt

#endif // UOP_RUNTIME_NPY_H
