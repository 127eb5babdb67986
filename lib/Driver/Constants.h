//===- Constants.h - Gives arguments fixed values -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_DRIVER_CONSTANTS_H
#define UOP_LIB_DRIVER_CONSTANTS_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "uop/Driver/Compiler.h"

namespace mlir::uop {

/// Replaces arguments of `function` by constants, which borrow their bytes.
LogicalResult bindConstants(func::FuncOp function, const Constants &constants);

} // namespace mlir::uop

#endif // UOP_LIB_DRIVER_CONSTANTS_H
