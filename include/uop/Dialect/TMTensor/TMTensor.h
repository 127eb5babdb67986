//===- TMTensor.h - torch-mlir's ops beyond linalg ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_TMTENSOR_TMTENSOR_H
#define UOP_DIALECT_TMTENSOR_TMTENSOR_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "uop/Dialect/TMTensor/TMTensorDialect.h.inc"

#define GET_OP_CLASSES
#include "uop/Dialect/TMTensor/TMTensorOps.h.inc"

#endif // UOP_DIALECT_TMTENSOR_TMTENSOR_H
