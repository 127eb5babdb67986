//===- Syntax.h - Syntax that several operations share --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_DIALECT_UOP_IR_SYNTAX_H
#define UOP_LIB_DIALECT_UOP_IR_SYNTAX_H

#include "mlir/IR/OpImplementation.h"

namespace mlir::uop {

constexpr StringLiteral kOperandRule =
    "may only multiply by constants and sizes, and divide by positive "
    "constants and sizes";

/// Parses `%i * 2 + s0`, whose values join `indices`.
ParseResult
parseIndex(OpAsmParser &parser, AffineExpr &expr,
           SmallVectorImpl<OpAsmParser::UnresolvedOperand> &indices);
void printIndex(OpAsmPrinter &printer, AffineExpr expr, ValueRange indices);

/// Parses `s0 ceildiv 4`.
ParseResult parseSize(AsmParser &parser, AffineExpr &size);
void printSize(AsmPrinter &printer, AffineExpr size);

/// Parses `s0, 4`.
ParseResult parseSizes(AsmParser &parser, SmallVector<AffineExpr> &sizes);
void printSizes(AsmPrinter &printer, ArrayRef<AffineExpr> sizes);

/// Parses `s0`.
ParseResult parseSizeName(AsmParser &parser, IntegerAttr &position);
void printSizeName(AsmPrinter &printer, Operation *op, IntegerAttr position);

/// Parses `[%i * 2, %j]`.
ParseResult
parseCoordinates(OpAsmParser &parser, AffineMapAttr &map,
                 SmallVectorImpl<OpAsmParser::UnresolvedOperand> &indices);
void printCoordinates(OpAsmPrinter &printer, Operation *op, AffineMapAttr map,
                      ValueRange indices);

} // namespace mlir::uop

#endif // UOP_LIB_DIALECT_UOP_IR_SYNTAX_H
