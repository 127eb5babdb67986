//===- MatrixInstructions.h - The matrix-unit table -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_TARGET_MATRIXINSTRUCTIONS_H
#define UOP_LIB_TARGET_MATRIXINSTRUCTIONS_H

#include "uop/Target/Target.h"

namespace mlir::uop {

struct CudaMatrixRow {
  /// The first architecture that has the instruction.
  unsigned since;
  MatrixInstruction instruction;
};

ArrayRef<CudaMatrixRow> getCudaMatrixRows();

} // namespace mlir::uop

#endif // UOP_LIB_TARGET_MATRIXINSTRUCTIONS_H
