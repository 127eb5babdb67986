//===- Expr.cpp - Expressions of C-like languages, as text ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Expr.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace mlir::uop;

Expr uop::makeInteger(int64_t value) {
  // A literal has no sign, so the least value has none of its own.
  if (value == INT64_MIN)
    return {"-9223372036854775807 - 1", Precedence::Sum};
  return {Twine(value), value < 0 ? Precedence::Unary : Precedence::Postfix};
}

Expr uop::makeUnary(StringRef symbol, const Expr &operand) {
  // Two minus signs in a row would be a decrement.
  bool repeats = StringRef(operand.text).starts_with(symbol);
  return {symbol +
              operand.within(repeats ? Precedence::Postfix : Precedence::Unary),
          Precedence::Unary};
}

Expr uop::makeCast(StringRef type, const Expr &operand) {
  return {"(" + type + ")" + operand.within(Precedence::Unary),
          Precedence::Unary};
}

Expr uop::makeBinary(const Expr &lhs, StringRef symbol, const Expr &rhs) {
  using enum Precedence;
  struct Rule {
    Precedence result, left, right;
  };
  Rule rule = llvm::StringSwitch<Rule>(symbol)
                  .Cases({"*", "/", "%"}, {Product, Product, Unary})
                  .Cases({"+", "-"}, {Sum, Sum, Product})
                  .Cases({"<<", ">>", "&", "|", "^"}, {Bitwise, Unary, Unary})
                  .Case("&&", {And, And, Comparison})
                  .Default({Comparison, Sum, Sum});
  return {lhs.within(rule.left) + " " + symbol + " " + rhs.within(rule.right),
          rule.result};
}

Expr uop::makeConditional(const Expr &condition, const Expr &on,
                          const Expr &off) {
  // Clang warns of a bitwise operator there.
  bool isBitwise = condition.precedence == Precedence::Bitwise;
  return {
      condition.within(isBitwise ? Precedence::Comparison : Precedence::And) +
          " ? " + on.within(Precedence::And) + " : " +
          off.within(Precedence::And),
      Precedence::Conditional};
}

Expr uop::makeCall(const Twine &function, ArrayRef<Expr> arguments) {
  return {function + "(" + join(arguments) + ")"};
}

std::string uop::join(ArrayRef<Expr> list) {
  return llvm::join(
      llvm::map_range(list,
                      [](const Expr &expr) -> StringRef { return expr.text; }),
      ", ");
}
