//===- Indices.cpp - Affine maps as C expressions -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each step of an expression is computed in `int` if its bounds allow, and in
// 64 bits otherwise.
//
//===----------------------------------------------------------------------===//

#include "Printer.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::uop;

/// Returns the bounds of `lhs` and `rhs` joined by an affine operator.
static Interval combine(AffineExprKind kind, Interval lhs, Interval rhs,
                        MLIRContext *context) {
  AffineExpr left = getAffineDimExpr(0, context),
             right = getAffineDimExpr(1, context);
  return getBounds(getAffineBinaryOpExpr(kind, left, right), {lhs, rhs});
}

SmallVector<Printer::IndexExpr> Printer::getDims(ValueRange operands,
                                                 bool named) {
  return llvm::map_to_vector(operands, [&](Value value) -> IndexExpr {
    Interval bounds = getBounds(value);
    return {named ? getNamed(value) : get(value), bounds, !fitsInt(bounds)};
  });
}

Printer::IndexExpr Printer::applyOperator(const IndexExpr &lhs,
                                          StringRef symbol,
                                          const IndexExpr &rhs,
                                          MLIRContext *context) {
  Interval right = symbol == "-" ? combine(AffineExprKind::Mul, rhs.bounds,
                                           {-1, -1}, context)
                                 : rhs.bounds;
  Interval bounds =
      combine(symbol == "*" ? AffineExprKind::Mul : AffineExprKind::Add,
              lhs.bounds, right, context);
  bool isWide = lhs.isWide || rhs.isWide;
  Expr left = isWide || fitsInt(bounds)
                  ? lhs.expr
                  : makeCast(getTypeName(IndexType::get(context)), lhs.expr);
  return {makeBinary(left, symbol, rhs.expr), bounds,
          isWide || !fitsInt(bounds)};
}

Printer::IndexExpr Printer::getSum(const LinearSum &sum,
                                   ArrayRef<IndexExpr> dims) {
  auto getConstant = [](int64_t value) -> IndexExpr {
    return {makeInteger(value), {value, value}, !fitsInt({value, value})};
  };
  if (sum.terms.empty())
    return getConstant(sum.constant);
  auto apply = [&](const IndexExpr &lhs, StringRef symbol,
                   const IndexExpr &rhs) {
    return applyOperator(lhs, symbol, rhs, sum.terms.front().atom.getContext());
  };
  auto isSubtracted = [](int64_t factor) {
    return factor < 0 && factor != INT64_MIN;
  };

  // A sum reads best if it starts with something positive.
  auto terms = sum.terms;
  std::stable_partition(
      terms.begin(), terms.end(),
      [](const LinearSum::Term &term) { return term.factor > 0; });
  std::optional<IndexExpr> total;
  int64_t constant = sum.constant;
  if (isSubtracted(terms.front().factor))
    total = getConstant(std::exchange(constant, 0));
  for (auto [atom, factor] : terms) {
    IndexExpr term = getIndexExpr(atom, dims);
    if (int64_t magnitude = isSubtracted(factor) ? -factor : factor;
        magnitude != 1)
      term = apply(term, "*", getConstant(magnitude));
    total =
        total ? apply(*total, isSubtracted(factor) ? "-" : "+", term) : term;
  }
  if (constant == 0)
    return *total;
  return isSubtracted(constant) ? apply(*total, "-", getConstant(-constant))
                                : apply(*total, "+", getConstant(constant));
}

Printer::IndexExpr Printer::getQuotient(AffineBinaryOpExpr expr,
                                        ArrayRef<IndexExpr> dims) {
  IndexExpr divisor = getIndexExpr(expr.getRHS(), dims);
  int64_t constant = getStaticSize(expr.getRHS()).value_or(0);
  bool isMod = expr.getKind() == AffineExprKind::Mod;
  IndexExpr dividend = getIndexExpr(expr.getKind() == AffineExprKind::CeilDiv
                                        ? expr.getLHS() + (expr.getRHS() - 1)
                                        : expr.getLHS(),
                                    dims);
  Interval bounds =
      combine(isMod ? AffineExprKind::Mod : AffineExprKind::FloorDiv,
              dividend.bounds, divisor.bounds, expr.getContext());
  bool isWide = dividend.isWide || divisor.isWide;
  std::string type =
      isWide ? getTypeName(IndexType::get(expr.getContext())) : "int";
  Expr lhs =
      isWide == dividend.isWide ? dividend.expr : makeCast(type, dividend.expr);
  Expr rhs = divisor.expr, result;
  if (divisor.bounds.lo < 1)
    rhs = callHelper("divisor_" + type, type, type + " size",
                     "return size < 1 ? 1 : size;", rhs);
  StringRef symbol = isMod ? "%" : "/";
  bool isNonNegative = dividend.bounds.lo >= 0;
  if (isNonNegative && !spellings.dividesUnsigned)
    result = makeBinary(lhs, symbol, rhs);
  else if (llvm::isPowerOf2_64(constant))
    result = isMod
                 ? makeBinary(lhs, "&", makeInteger(constant - 1))
                 : makeBinary(lhs, ">>", makeInteger(llvm::Log2_64(constant)));
  else if (isNonNegative)
    result = makeCast(
        type,
        makeBinary(makeCast(isWide ? "unsigned " + spellings.longType.str()
                                   : "unsigned",
                            lhs),
                   symbol, rhs));
  else
    // C rounds toward zero, and these round down.
    result = callHelper((isMod ? "mod_" : "floordiv_") + type, type,
                        llvm::formatv("{0} a, {0} b", type),
                        isMod ? "return a % b + (a % b < 0 ? b : 0);"
                              : "return a / b - (a % b < 0);",
                        {lhs, rhs});
  return {result, bounds, isWide};
}

Printer::IndexExpr Printer::getIndexExpr(AffineExpr expr,
                                         ArrayRef<IndexExpr> dims) {
  if (auto size = namedSizes.find(expr); size != namedSizes.end())
    return size->second;
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (expr.getKind() == AffineExprKind::Mul &&
      !getStaticSize(binary.getRHS())) {
    IndexExpr lhs = getIndexExpr(binary.getLHS(), dims);
    return applyOperator(lhs, "*", getIndexExpr(binary.getRHS(), dims),
                         expr.getContext());
  }
  switch (expr.getKind()) {
  case AffineExprKind::DimId:
    return dims[cast<AffineDimExpr>(expr).getPosition()];
  case AffineExprKind::Mod:
  case AffineExprKind::FloorDiv:
  case AffineExprKind::CeilDiv:
    return getQuotient(binary, dims);
  default:
    return getSum(LinearSum::of(expr), dims);
  }
}

SmallVector<Expr> Printer::declareSizes(KernelOp kernel) {
  namedSizes.clear();
  return llvm::map_to_vector(
      kernel.getSizeParameters(), [&](unsigned position) -> Expr {
        Expr name("size" + Twine(position));
        namedSizes.try_emplace(
            getAffineSymbolExpr(position, kernel.getContext()),
            IndexExpr{name, {0, kMaxSize}, /*isWide=*/false});
        return {"int " + name.text};
      });
}

void Printer::printDerivedSizes(KernelOp kernel) {
  auto name = [&](AffineExpr expr) {
    if (!isa<AffineBinaryOpExpr>(expr) ||
        expr.getKind() <= AffineExprKind::Mul || !expr.isSymbolicOrConstant() ||
        namedSizes.contains(expr))
      return;
    IndexExpr size = getIndexExpr(expr, {});
    size.isWide = !fitsInt(size.bounds);
    Expr variable(makeName("count"));
    os << (size.isWide ? getTypeName(IndexType::get(kernel.getContext()))
                       : "int")
       << " " << variable.text << " = " << size.expr.text << ";\n";
    size.expr = variable;
    namedSizes.try_emplace(expr, size);
  };
  kernel.walk([&](Operation *op) {
    if (isOnlyShape(op))
      return;
    for (NamedAttribute attribute : op->getAttrDictionary())
      if (auto map = dyn_cast<AffineMapAttr>(attribute.getValue()))
        map.getValue().walkExprs(name);
  });
}

/// Whether the map reads any of its dimensions more than once.
static bool repeatsDims(AffineMap map) {
  unsigned reads = 0;
  map.walkExprs([&](AffineExpr expr) { reads += isa<AffineDimExpr>(expr); });
  return reads > map.getNumDims();
}

Expr Printer::getIndex(AffineMap map, ValueRange operands) {
  SmallVector<IndexExpr> dims = getDims(operands, /*named=*/repeatsDims(map));
  IndexExpr index = getIndexExpr(map.getResult(0), dims);
  // Users take a value to be wide unless the map as written proves it narrow.
  Interval bounds = getBounds(
      map.getResult(0), llvm::map_to_vector(dims, [](const IndexExpr &dim) {
        return dim.bounds;
      }));
  if (!index.isWide && !fitsInt(bounds))
    return makeCast(getTypeName(IndexType::get(map.getContext())), index.expr);
  return index.expr;
}

Expr Printer::getGate(GateOp op) {
  SmallVector<IndexExpr> dims =
      getDims(op.getIndices(), /*named=*/repeatsDims(op.getMap()));
  std::optional<Expr> all;
  for (AffineExpr condition : op.getMap().getResults()) {
    // What is subtracted moves to the other side: `9 - i >= 0` is `i <= 9`.
    LinearSum sum = LinearSum::of(condition), greater, lesser;
    for (auto [atom, factor] : sum.terms)
      (factor > 0 ? greater : lesser).add(atom, std::abs(factor));
    bool isUpperBound = greater.terms.empty();
    if (isUpperBound || sum.constant > 0)
      greater.constant = sum.constant;
    else
      lesser.constant = -sum.constant;
    Expr high = getSum(greater, dims).expr, low = getSum(lesser, dims).expr;
    Expr test = isUpperBound ? makeBinary(low, "<=", high)
                             : makeBinary(high, ">=", low);
    all = all ? makeBinary(*all, "&&", test) : test;
  }
  return *all;
}
