//===- Arithmetic.cpp - Arith and math ops as C expressions ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Printer.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

static int64_t getLaneBytes(Value value) {
  return getByteWidth(getElementTypeOrSelf(value));
}
static bool isBool(Value value) {
  return getElementTypeOrSelf(value).isInteger(1);
}
static bool isIndex(Value value) {
  return getElementTypeOrSelf(value).isIndex();
}
static bool isVector(Value value) { return isa<VectorType>(value.getType()); }

Expr Printer::convert(Type to, StringRef name, const Expr &value) {
  if (isa<VectorType>(to))
    return makeCall("__builtin_convertvector", {value, {name}});
  return makeCast(name, value);
}

Expr Printer::convert(Value result, const Expr &value) {
  return convert(result.getType(), getTypeName(result), value);
}

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

Expr Printer::getInteger(Value value, bool isSigned, bool named) {
  Expr expr = named ? getNamed(value) : get(value);
  if (isSigned == isIndex(value) || isBool(value))
    return expr;
  if (APInt constant; isSigned && !isVector(value) &&
                      matchPattern(value, m_ConstantInt(&constant)))
    return constant.getBitWidth() == 64
               ? makeCast(getIntegerName(value.getType(), isSigned),
                          makeInteger(constant.getSExtValue()))
               : makeInteger(constant.getSExtValue());
  return makeCast(getIntegerName(value.getType(), isSigned), expr);
}

Expr Printer::getIntegerOp(Operation *op, StringRef symbol, bool isSigned) {
  Value result = op->getResult(0);
  Expr lhs = getInteger(op->getOperand(0), isSigned);
  // C promotes a narrow scalar to `int`, which a product may overflow.
  bool isPromoted =
      !isVector(result) && !isBool(result) && getLaneBytes(result) < 4;
  if (isPromoted && symbol == "*")
    lhs = makeCast("unsigned", lhs);
  // A narrow index may be shifted by more than its own width.
  if (result.getType().isIndex() && isSigned && symbol == ">>")
    lhs = makeCast(getTypeName(result.getType()), lhs);
  Expr expr = makeBinary(lhs, symbol, getInteger(op->getOperand(1), isSigned));
  return isPromoted || isSigned || isIndex(result)
             ? makeCast(getTypeName(result), expr)
             : expr;
}

Expr Printer::getExtreme(Operation *op, StringRef symbol, bool isSigned) {
  Value lhs = op->getOperand(0), rhs = op->getOperand(1),
        result = op->getResult(0);
  Expr left = getInteger(lhs, isSigned, /*named=*/true);
  Expr test =
      makeBinary(left, symbol, getInteger(rhs, isSigned, /*named=*/true));
  Expr expr = getChoice(result.getType(), test, get(lhs), get(rhs));
  bool isWideIndex = result.getType().isIndex() && !fitsInt(getBounds(result));
  return isWideIndex ? convert(result, expr) : expr;
}

//===----------------------------------------------------------------------===//
// Comparisons and choices
//===----------------------------------------------------------------------===//

/// Returns the operator for the last two letters of a predicate's name.
static StringRef getRelation(StringRef predicate) {
  return llvm::StringSwitch<StringRef>(predicate.take_back(2))
      .Case("eq", "==")
      .Case("ne", "!=")
      .Case("lt", "<")
      .Case("le", "<=")
      .Case("gt", ">")
      .Case("ge", ">=");
}

Expr Printer::getComparison(arith::CmpIOp op) {
  StringRef predicate = stringifyEnum(op.getPredicate());
  bool isSigned =
      predicate.size() == 2 ? isIndex(op.getLhs()) : predicate.front() == 's';
  Expr lhs = getInteger(op.getLhs(), isSigned);
  Expr test = makeBinary(lhs, getRelation(predicate),
                         getInteger(op.getRhs(), isSigned));
  return isVector(op) ? convert(op, test) : test;
}

Expr Printer::getComparison(arith::CmpFOp op) {
  using enum arith::CmpFPredicate;
  arith::CmpFPredicate predicate = op.getPredicate();
  if (predicate == AlwaysFalse || predicate == AlwaysTrue)
    return predicate == AlwaysTrue
               ? getLiteral(Builder(op.getContext()).getOneAttr(op.getType()))
               : getZero(op.getType());
  // Of the predicates that a NaN satisfies, C has only `!=`.
  static constexpr std::pair<arith::CmpFPredicate, arith::CmpFPredicate>
      opposites[] = {{UEQ, ONE}, {UGT, OLE}, {UGE, OLT},
                     {ULT, OGE}, {ULE, OGT}, {UNO, ORD}};
  for (auto [unordered, ordered] : opposites)
    if (op.getPredicate() == unordered)
      predicate = ordered;
  bool isInverted = predicate != op.getPredicate();
  bool readsTwice = predicate == ONE || predicate == ORD;
  Expr lhs = readsTwice ? getNamed(op.getLhs()) : get(op.getLhs());
  Expr rhs = readsTwice ? getNamed(op.getRhs()) : get(op.getRhs());
  Expr test;
  if (predicate == ONE)
    test =
        makeBinary(makeBinary(lhs, "<", rhs), "|", makeBinary(lhs, ">", rhs));
  else if (predicate == ORD)
    test =
        makeBinary(makeBinary(lhs, "==", lhs), "&", makeBinary(rhs, "==", rhs));
  else
    test = makeBinary(lhs, getRelation(stringifyEnum(predicate)), rhs);
  if (isInverted)
    test = makeUnary(isVector(op) ? "~" : "!", test);
  return isVector(op) ? convert(op, test) : test;
}

Expr Printer::getSelect(arith::SelectOp op) {
  // An operand that went inline would be computed under a branch.
  Expr on = getNamed(op.getTrueValue()), off = getNamed(op.getFalseValue());
  Expr condition = get(op.getCondition());
  bool isByLane = isVector(op.getCondition());
  if (isBool(op) && isVector(op) && !std::exchange(isByLane, true))
    condition = getSplat(cast<VectorType>(op.getType()), condition);
  Expr expr = isByLane ? getChoice(op.getType(), condition, on, off)
                       : makeConditional(condition, on, off);
  return op.getType().isIndex() ? convert(op, expr) : expr;
}

//===----------------------------------------------------------------------===//
// Functions and dispatch
//===----------------------------------------------------------------------===//

Expr Printer::getBitcast(arith::BitcastOp op) {
  Expr value = get(op.getIn());
  if (isVector(op))
    return makeCast(getTypeName(op.getType()), value);
  return isHeldAsBits(op.getType()) || isHeldAsBits(op.getIn().getType()) ||
                 getLaneBytes(op) < 4
             ? value
             : getBitcast(op.getType(), value);
}

std::optional<Expr> Printer::getMathCall(Operation *op) {
  if (op->getNumResults() != 1 ||
      !isa<arith::ArithDialect, math::MathDialect>(op->getDialect()))
    return std::nullopt;
  Value result = op->getResult(0);
  auto operands = llvm::map_to_vector(
      op->getOperands(), [&](Value operand) { return get(operand); });
  StringRef name = op->getName().stripDialect();
  bool is64Bit = getLaneBytes(result) == 8;
  const Builtin *builtin =
      llvm::find_if(spellings.builtins,
                    [&](const Builtin &entry) { return entry.op == name; });
  if (builtin != spellings.builtins.end()) {
    operands.resize(3);
    return Expr(spell(is64Bit ? builtin->for64 : builtin->for32,
                      operands[0].text, operands[1].text, operands[2].text));
  }

  // The rest have the names of C's library, or nearly.
  if (isVector(result) || !isa<FloatType>(result.getType()) ||
      !(isa<arith::RemFOp, arith::MaxNumFOp, arith::MinNumFOp>(op) ||
        isa<math::MathDialect>(op->getDialect())))
    return std::nullopt;
  name = llvm::StringSwitch<StringRef>(name)
             .Case("absf", "fabs")
             .Case("maxnumf", "fmax")
             .Case("minnumf", "fmin")
             .Case("roundeven", "rint")
             .Case("powf", "pow")
             .Case("remf", "fmod")
             .Default(name);
  std::string function =
      spell(is64Bit ? spellings.function64 : spellings.function32, name);
  if (Expr type(getTypeName(result)); !spellings.functionQualifiers.empty())
    require(function,
            spellings.functionQualifiers + " " + type.text + " " + function +
                "(" + join(SmallVector<Expr>(operands.size(), type)) + ");");
  return makeCall(function, operands);
}

std::optional<Expr> Printer::getArithmetic(Operation *operation) {
  using namespace arith;
  auto integer = [&](StringRef symbol, bool isSigned = false) {
    return getIntegerOp(operation, symbol, isSigned);
  };
  auto real = [&](StringRef symbol) {
    Expr lhs = get(operation->getOperand(0));
    return makeBinary(lhs, symbol, get(operation->getOperand(1)));
  };
  return TypeSwitch<Operation *, std::optional<Expr>>(operation)
      .Case([&](AddIOp) { return integer("+"); })
      .Case([&](SubIOp) { return integer("-"); })
      .Case([&](MulIOp) { return integer("*"); })
      .Case([&](DivUIOp) { return integer("/"); })
      .Case([&](RemUIOp) { return integer("%"); })
      .Case([&](DivSIOp) { return integer("/", /*isSigned=*/true); })
      .Case([&](RemSIOp) { return integer("%", /*isSigned=*/true); })
      .Case([&](AndIOp) { return integer("&"); })
      .Case([&](OrIOp) { return integer("|"); })
      .Case([&](XOrIOp) { return integer("^"); })
      .Case([&](ShLIOp) { return integer("<<"); })
      .Case([&](ShRUIOp) { return integer(">>"); })
      .Case([&](ShRSIOp) { return integer(">>", /*isSigned=*/true); })
      .Case([&](MinUIOp op) { return getExtreme(op, "<", /*isSigned=*/false); })
      .Case([&](MaxUIOp op) { return getExtreme(op, ">", /*isSigned=*/false); })
      .Case([&](MinSIOp op) { return getExtreme(op, "<", /*isSigned=*/true); })
      .Case([&](MaxSIOp op) { return getExtreme(op, ">", /*isSigned=*/true); })
      .Case([&](AddFOp) { return real("+"); })
      .Case([&](SubFOp) { return real("-"); })
      .Case([&](MulFOp) { return real("*"); })
      .Case([&](DivFOp) { return real("/"); })
      .Case([&](NegFOp op) { return makeUnary("-", get(op.getOperand())); })
      .Case<CmpIOp, CmpFOp>([&](auto op) { return getComparison(op); })
      .Case([&](SelectOp op) { return getSelect(op); })
      .Case([&](BitcastOp op) { return getBitcast(op); })
      .Case<ExtFOp, TruncFOp, FPToUIOp, TruncIOp>(
          [&](auto op) { return convert(op, get(op.getIn())); })
      .Case<ExtUIOp, UIToFPOp, IndexCastUIOp>([&](auto op) {
        return convert(op, getInteger(op.getIn(), /*isSigned=*/false));
      })
      .Case<ExtSIOp, SIToFPOp, IndexCastOp>([&](auto op) {
        return convert(op, getInteger(op.getIn(), /*isSigned=*/true));
      })
      .Case([&](FPToSIOp op) {
        return makeCast(getTypeName(op.getType()),
                        convert(op.getType(),
                                getIntegerName(op.getType(), /*isSigned=*/true),
                                get(op.getIn())));
      })
      .Default([&](Operation *op) { return getMathCall(op); });
}
