//===- Syntax.h - Syntax that several operations share --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_DIALECT_UOP_IR_SYNTAX_H
#define UOP_LIB_DIALECT_UOP_IR_SYNTAX_H

#include "mlir/IR/OpImplementation.h"

namespace mlir::uop {

/// Parses `[%i * 2, %j]`.
ParseResult
parseCoordinates(OpAsmParser &parser, AffineMapAttr &map,
                 SmallVectorImpl<OpAsmParser::UnresolvedOperand> &indices);
void printCoordinates(OpAsmPrinter &printer, Operation *op, AffineMapAttr map,
                      ValueRange indices);

} // namespace mlir::uop

#endif // UOP_LIB_DIALECT_UOP_IR_SYNTAX_H
