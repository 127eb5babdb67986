//===- Expressions.cpp - Syntax of index expressions ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The syntax is that of affine expressions over SSA values. Upstream's parser
// has no way to name a symbol that lacks an operand.
//
//===----------------------------------------------------------------------===//

#include "Syntax.h"

#include "uop/Dialect/UOp/IR/Sizes.h"

using namespace mlir;
using namespace mlir::uop;

using Unresolved = OpAsmParser::UnresolvedOperand;

/// Bounds the tables that are indexed by a size's number.
static constexpr unsigned kMaxSizeNumber = 1 << 20;
/// Bounds the recursion of everything that walks an expression.
static constexpr unsigned kMaxOperators = 2048;

namespace {
class ExprParser {
public:
  /// Parses a value into a dimension, if one comes next.
  using ParseValue = function_ref<OptionalParseResult(AffineExpr &)>;

  ExprParser(AsmParser &parser, ParseValue parseValue)
      : parser(parser), parseValue(parseValue) {}

  ParseResult parseSum(AffineExpr &sum);

private:
  ParseResult parseProduct(AffineExpr &product);
  ParseResult parseFactor(AffineExpr &factor, bool isNegated = false);
  std::optional<AffineExprKind> parseOptionalOperator();

  AsmParser &parser;
  ParseValue parseValue;
  unsigned operators = 0;
};
} // namespace

static ParseResult parseSizeNumber(AsmParser &parser, unsigned &position) {
  SMLoc loc = parser.getCurrentLocation();
  StringRef name;
  if (parser.parseOptionalKeyword(&name) || !name.consume_front("s") ||
      !llvm::to_integer(name, position, 10) || position > kMaxSizeNumber)
    return parser.emitError(loc, "expected an integer or a size such as s0");
  return success();
}

ParseResult ExprParser::parseFactor(AffineExpr &factor, bool isNegated) {
  if (++operators > kMaxOperators)
    return parser.emitError(parser.getCurrentLocation(),
                            "the expression has more than ")
           << kMaxOperators << " terms";
  if (succeeded(parser.parseOptionalMinus())) {
    if (parseFactor(factor, /*isNegated=*/true))
      return failure();
    std::optional<int64_t> constant = getStaticSize(factor);
    factor = constant == INT64_MIN ? factor : -factor;
    return success();
  }
  if (succeeded(parser.parseOptionalLParen()))
    return failure(parseSum(factor) || parser.parseRParen());
  SMLoc loc = parser.getCurrentLocation();
  uint64_t magnitude = 0;
  if (auto found = parser.parseOptionalInteger(magnitude); found.has_value()) {
    if (magnitude > uint64_t{INT64_MAX} + isNegated)
      return parser.emitError(loc, "integer value too large");
    factor = getAffineConstantExpr(static_cast<int64_t>(magnitude),
                                   parser.getContext());
    return *found;
  }
  if (parseValue)
    if (OptionalParseResult found = parseValue(factor); found.has_value())
      return *found;
  unsigned position = 0;
  if (parseSizeNumber(parser, position))
    return failure();
  factor = getAffineSymbolExpr(position, parser.getContext());
  return success();
}

std::optional<AffineExprKind> ExprParser::parseOptionalOperator() {
  using enum AffineExprKind;
  if (succeeded(parser.parseOptionalStar()))
    return Mul;
  for (auto [name, kind] :
       {std::pair("floordiv", FloorDiv), std::pair("ceildiv", CeilDiv),
        std::pair("mod", Mod)})
    if (succeeded(parser.parseOptionalKeyword(name)))
      return kind;
  return std::nullopt;
}

ParseResult ExprParser::parseProduct(AffineExpr &product) {
  if (parseFactor(product))
    return failure();
  while (std::optional<AffineExprKind> kind = parseOptionalOperator()) {
    SMLoc loc = parser.getCurrentLocation();
    AffineExpr rhs;
    if (parseFactor(rhs))
      return failure();
    if (kind == AffineExprKind::Mul && product.isSymbolicOrConstant())
      std::swap(product, rhs);
    if (!rhs.isSymbolicOrConstant() ||
        (kind != AffineExprKind::Mul && getStaticSize(rhs).value_or(1) < 1))
      return parser.emitError(loc, kOperandRule);
    product = getAffineBinaryOpExpr(*kind, product, rhs);
  }
  return success();
}

ParseResult ExprParser::parseSum(AffineExpr &sum) {
  if (parseProduct(sum))
    return failure();
  while (true) {
    bool subtracts = succeeded(parser.parseOptionalMinus());
    if (!subtracts && failed(parser.parseOptionalPlus()))
      return success();
    AffineExpr term;
    if (parseProduct(term))
      return failure();
    sum = subtracts ? sum - term : sum + term;
  }
}

ParseResult uop::parseIndex(OpAsmParser &parser, AffineExpr &expr,
                            SmallVectorImpl<Unresolved> &indices) {
  auto parseValue = [&](AffineExpr &dim) {
    Unresolved value;
    OptionalParseResult result = parser.parseOptionalOperand(value);
    if (!result.has_value() || failed(*result))
      return result;
    auto *found = llvm::find_if(indices, [&](const Unresolved &index) {
      return index.name == value.name && index.number == value.number;
    });
    dim = getAffineDimExpr(found - indices.begin(), parser.getContext());
    if (found == indices.end())
      indices.push_back(value);
    return result;
  };
  return ExprParser(parser, parseValue).parseSum(expr);
}

void uop::printIndex(OpAsmPrinter &printer, AffineExpr expr,
                     ValueRange indices) {
  // Upstream's text, with a value in the place of each `d0`, `d1` and so on.
  std::string text;
  llvm::raw_string_ostream(text) << expr;
  for (StringRef rest = text; !rest.empty();) {
    char letter = rest.front();
    rest = rest.drop_front();
    unsigned position = 0;
    if (letter == 'd' && !rest.consumeInteger(10, position))
      printer << indices[position];
    else
      printer << letter;
  }
}

ParseResult uop::parseCoordinates(OpAsmParser &parser, AffineMapAttr &map,
                                  SmallVectorImpl<Unresolved> &indices) {
  SmallVector<AffineExpr> coordinates;
  if (parser.parseCommaSeparatedList(OpAsmParser::Delimiter::Square, [&] {
        return parseIndex(parser, coordinates.emplace_back(), indices);
      }))
    return failure();
  map = AffineMapAttr::get(
      getIndexMap(indices.size(), coordinates, parser.getContext()));
  return success();
}

void uop::printCoordinates(OpAsmPrinter &printer, Operation *,
                           AffineMapAttr map, ValueRange indices) {
  printer << '[';
  llvm::interleaveComma(
      map.getValue().getResults(), printer,
      [&](AffineExpr at) { printIndex(printer, at, indices); });
  printer << ']';
}

ParseResult uop::parseSize(AsmParser &parser, AffineExpr &size) {
  if (ExprParser(parser, nullptr).parseSum(size))
    return failure();
  size = simplifySize(size);
  return success();
}

void uop::printSize(AsmPrinter &printer, AffineExpr size) {
  printer.getStream() << size;
}

ParseResult uop::parseSizes(AsmParser &parser, SmallVector<AffineExpr> &sizes) {
  return parser.parseCommaSeparatedList(
      [&] { return parseSize(parser, sizes.emplace_back()); });
}

void uop::printSizes(AsmPrinter &printer, ArrayRef<AffineExpr> sizes) {
  llvm::interleaveComma(sizes, printer.getStream());
}

ParseResult uop::parseSizeName(AsmParser &parser, IntegerAttr &position) {
  unsigned number = 0;
  if (parseSizeNumber(parser, number))
    return failure();
  position = parser.getBuilder().getI32IntegerAttr(static_cast<int>(number));
  return success();
}

void uop::printSizeName(AsmPrinter &printer, Operation *,
                        IntegerAttr position) {
  printer << 's' << position.getInt();
}
