//===- Expr.h - Expressions of C-like languages, as text ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_EMIT_EXPR_H
#define UOP_LIB_EMIT_EXPR_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Twine.h"

#include <string>

namespace mlir::uop {

/// From the tightest. Shifts and bitwise operators share a level, and always
/// get parentheses when they meet, since few readers know their order.
enum class Precedence {
  Postfix,
  Unary,
  Product,
  Sum,
  Comparison,
  Bitwise,
  And,
  Conditional
};

struct Expr {
  Expr() = default;
  Expr(const Twine &text, Precedence precedence = Precedence::Postfix)
      : text(text.str()), precedence(precedence) {}

  /// Returns the text, in parentheses if it binds more loosely than `loosest`.
  std::string within(Precedence loosest) const {
    return precedence <= loosest ? text : "(" + text + ")";
  }

  std::string text;
  Precedence precedence = Precedence::Postfix;
};

/// Returns a literal of type `int`, or of 64 bits if that is too narrow.
Expr makeInteger(int64_t value);
Expr makeUnary(StringRef symbol, const Expr &operand);
Expr makeCast(StringRef type, const Expr &operand);
Expr makeBinary(const Expr &lhs, StringRef symbol, const Expr &rhs);
Expr makeConditional(const Expr &condition, const Expr &on, const Expr &off);
Expr makeCall(const Twine &function, ArrayRef<Expr> arguments);

/// Returns the expressions with commas between them.
std::string join(ArrayRef<Expr> list);

} // namespace mlir::uop

#endif // UOP_LIB_EMIT_EXPR_H
