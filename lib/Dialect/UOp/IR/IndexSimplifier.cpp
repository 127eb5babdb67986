//===- IndexSimplifier.cpp - Bounds-aware affine simplifier ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An expression is kept as a sum of multiples of atoms. Each `floordiv` and
// `mod` is reduced as it is built, by what the bounds and the common factors of
// its terms prove, and digits of one number are put back together in a sum.
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/IR/IndexMath.h"
#include "llvm/Support/CheckedArithmetic.h"

#include <numeric>

using namespace mlir;
using namespace mlir::uop;

using llvm::divideFloorSigned;

/// Returns the constant on the right of a product, quotient or remainder.
static int64_t getRightConstant(AffineExpr expr) {
  return cast<AffineConstantExpr>(cast<AffineBinaryOpExpr>(expr).getRHS())
      .getValue();
}

static AffineExpr getLeft(AffineExpr expr) {
  return cast<AffineBinaryOpExpr>(expr).getLHS();
}

//===----------------------------------------------------------------------===//
// Bounds
//===----------------------------------------------------------------------===//

/// Arithmetic that may overflow wraps, so nothing is known of its result.
static Interval makeInterval(std::optional<int64_t> one,
                             std::optional<int64_t> other) {
  if (!one || !other)
    return {};
  return {std::min(*one, *other), std::max(*one, *other)};
}

Interval uop::getBounds(AffineExpr expr, ArrayRef<Interval> dims) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return {constant.getValue(), constant.getValue()};
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return dims[dim.getPosition()];
  Interval left = getBounds(getLeft(expr), dims);
  if (expr.getKind() == AffineExprKind::Add) {
    Interval right = getBounds(cast<AffineBinaryOpExpr>(expr).getRHS(), dims);
    return makeInterval(llvm::checkedAdd(left.lo, right.lo),
                        llvm::checkedAdd(left.hi, right.hi));
  }
  int64_t right = getRightConstant(expr);
  switch (expr.getKind()) {
  case AffineExprKind::Mul:
    return makeInterval(llvm::checkedMul(left.lo, right),
                        llvm::checkedMul(left.hi, right));
  case AffineExprKind::FloorDiv:
    return {divideFloorSigned(left.lo, right),
            divideFloorSigned(left.hi, right)};
  case AffineExprKind::CeilDiv:
    return {llvm::divideCeilSigned(left.lo, right),
            llvm::divideCeilSigned(left.hi, right)};
  default:
    return {0, right - 1};
  }
}

//===----------------------------------------------------------------------===//
// LinearSum
//===----------------------------------------------------------------------===//

/// A total order on expressions that does not depend on their addresses.
static std::strong_ordering compare(AffineExpr lhs, AffineExpr rhs) {
  if (lhs == rhs)
    return std::strong_ordering::equal;
  if (lhs.getKind() != rhs.getKind())
    return rhs.getKind() <=> lhs.getKind();
  if (auto dim = dyn_cast<AffineDimExpr>(lhs))
    return dim.getPosition() <=> cast<AffineDimExpr>(rhs).getPosition();
  if (auto constant = dyn_cast<AffineConstantExpr>(lhs))
    return constant.getValue() <=> cast<AffineConstantExpr>(rhs).getValue();
  if (auto order = compare(getLeft(lhs), getLeft(rhs)); std::is_neq(order))
    return order;
  return compare(cast<AffineBinaryOpExpr>(lhs).getRHS(),
                 cast<AffineBinaryOpExpr>(rhs).getRHS());
}

/// Index arithmetic wraps.
static int64_t multiplyAdd(int64_t a, int64_t b, int64_t c) {
  return static_cast<int64_t>(static_cast<uint64_t>(a) * b + c);
}

void LinearSum::add(AffineExpr atom, int64_t factor) {
  Term *term = llvm::partition_point(terms, [&](const Term &other) {
    return std::is_lt(compare(other.atom, atom));
  });
  if (term == terms.end() || term->atom != atom)
    term = terms.insert(term, {atom, 0});
  term->factor = multiplyAdd(factor, 1, term->factor);
  if (term->factor == 0)
    terms.erase(term);
}

void LinearSum::add(const LinearSum &other, int64_t factor) {
  for (const Term &term : other.terms)
    add(term.atom, multiplyAdd(term.factor, factor, 0));
  constant = multiplyAdd(other.constant, factor, constant);
}

/// Adds `expr * factor` to `sum`, with `expand` giving the sum for each atom.
static void accumulate(LinearSum &sum, AffineExpr expr, int64_t factor,
                       function_ref<LinearSum(AffineExpr)> expand) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr)) {
    sum.constant = multiplyAdd(constant.getValue(), factor, sum.constant);
  } else if (expr.getKind() == AffineExprKind::Add) {
    accumulate(sum, getLeft(expr), factor, expand);
    accumulate(sum, cast<AffineBinaryOpExpr>(expr).getRHS(), factor, expand);
  } else if (expr.getKind() == AffineExprKind::Mul) {
    accumulate(sum, getLeft(expr),
               multiplyAdd(factor, getRightConstant(expr), 0), expand);
  } else {
    sum.add(expand(expr), factor);
  }
}

static LinearSum makeAtom(AffineExpr atom) { return {{{atom, 1}}, 0}; }

LinearSum LinearSum::of(AffineExpr expr) {
  LinearSum sum;
  accumulate(sum, expr, 1, makeAtom);
  return sum;
}

AffineExpr LinearSum::toExpr(MLIRContext *context) const {
  AffineExpr expr = getAffineConstantExpr(0, context);
  for (const Term &term : terms)
    expr = expr + term.atom * term.factor;
  return expr + constant;
}

//===----------------------------------------------------------------------===//
// Simplifier
//===----------------------------------------------------------------------===//

namespace {
/// A number written as `high * radix + low`.
struct Digits {
  LinearSum high, low;
};

class Simplifier {
public:
  Simplifier(MLIRContext *context, ArrayRef<Interval> dims)
      : context(context), dims(dims) {}

  LinearSum simplify(AffineExpr expr) {
    LinearSum sum;
    accumulate(sum, expr, 1, [&](AffineExpr atom) { return expand(atom); });
    joinDigits(sum);
    return sum;
  }

private:
  LinearSum expand(AffineExpr atom);
  LinearSum divide(const LinearSum &sum, int64_t divisor);
  LinearSum modulo(const LinearSum &sum, int64_t modulus);
  void joinDigits(LinearSum &sum);
  bool joinDigit(LinearSum &sum, LinearSum::Term low);

  Interval bound(const LinearSum &sum) const;
  Digits split(const LinearSum &sum, int64_t radix) const;
  std::optional<Digits> splitExactly(const LinearSum &sum, int64_t radix) const;
  std::optional<std::pair<int64_t, Digits>>
  splitByFactor(const LinearSum &sum, int64_t divisor) const;

  MLIRContext *context;
  ArrayRef<Interval> dims;
};
} // namespace

static bool operator==(const LinearSum &lhs, const LinearSum &rhs) {
  LinearSum difference = lhs;
  difference.add(rhs, -1);
  return difference.terms.empty() && difference.constant == 0;
}

Interval Simplifier::bound(const LinearSum &sum) const {
  Interval total = {sum.constant, sum.constant};
  for (const LinearSum::Term &term : sum.terms) {
    Interval atom = getBounds(term.atom, dims);
    if (term.factor < 0)
      std::swap(atom.lo, atom.hi);
    total = makeInterval(llvm::checkedMulAdd(atom.lo, term.factor, total.lo),
                         llvm::checkedMulAdd(atom.hi, term.factor, total.hi));
  }
  return total;
}

/// Moves the multiples of `radix` to the high digit.
Digits Simplifier::split(const LinearSum &sum, int64_t radix) const {
  Digits digits;
  for (const LinearSum::Term &term : sum.terms) {
    if (term.factor % radix == 0)
      digits.high.terms.push_back({term.atom, term.factor / radix});
    else
      digits.low.terms.push_back(term);
  }
  digits.high.constant = divideFloorSigned(sum.constant, radix);
  digits.low.constant = llvm::mod(sum.constant, radix);
  return digits;
}

/// Splits so that the low digit lies in [0, radix), if that can be done.
std::optional<Digits> Simplifier::splitExactly(const LinearSum &sum,
                                               int64_t radix) const {
  Digits digits = split(sum, radix);
  Interval low = bound(digits.low);
  int64_t carry = divideFloorSigned(low.lo, radix);
  if (carry != divideFloorSigned(low.hi, radix))
    return std::nullopt;
  digits.high.constant += carry;
  digits.low.constant -= carry * radix;
  return digits;
}

/// Splits exactly by the largest proper factor of `divisor` that allows it.
std::optional<std::pair<int64_t, Digits>>
Simplifier::splitByFactor(const LinearSum &sum, int64_t divisor) const {
  SmallVector<int64_t, 8> factors;
  for (const LinearSum::Term &term : sum.terms) {
    int64_t factor = std::gcd(term.factor % divisor, divisor);
    for (size_t index = 0, count = factors.size(); index != count; ++index)
      if (int64_t common = std::gcd(factor, factors[index]);
          !llvm::is_contained(factors, common))
        factors.push_back(common);
    factors.push_back(factor);
  }
  llvm::sort(factors, std::greater<>());
  for (int64_t factor : factors)
    if (factor > 1 && factor < divisor)
      if (std::optional<Digits> digits = splitExactly(sum, factor))
        return {{factor, std::move(*digits)}};
  return std::nullopt;
}

LinearSum Simplifier::expand(AffineExpr atom) {
  if (auto dim = dyn_cast<AffineDimExpr>(atom)) {
    Interval range = dims[dim.getPosition()];
    return range.lo == range.hi ? LinearSum{{}, range.lo} : makeAtom(atom);
  }
  LinearSum left = simplify(getLeft(atom));
  int64_t right = getRightConstant(atom);
  if (atom.getKind() == AffineExprKind::Mod)
    return modulo(left, right);
  if (atom.getKind() == AffineExprKind::CeilDiv)
    left.constant += right - 1;
  return divide(left, right);
}

LinearSum Simplifier::divide(const LinearSum &sum, int64_t divisor) {
  if (std::optional<Digits> digits = splitExactly(sum, divisor))
    return digits->high;
  auto [quotient, rest] = split(sum, divisor);
  if (auto factored = splitByFactor(rest, divisor)) {
    quotient.add(divide(factored->second.high, divisor / factored->first), 1);
    return quotient;
  }
  if (rest.terms.size() == 1 && rest.terms[0].factor == 1 &&
      !isa<AffineDimExpr>(rest.terms[0].atom)) {
    AffineExpr atom = rest.terms[0].atom;
    LinearSum inner = LinearSum::of(getLeft(atom));
    int64_t right = getRightConstant(atom);
    // (x / a + k) / b = (x + a k) / (a b)
    if (std::optional<int64_t> both = llvm::checkedMul(right, divisor);
        both && atom.getKind() == AffineExprKind::FloorDiv) {
      inner.constant += right * rest.constant;
      quotient.add(divide(inner, *both), 1);
      return quotient;
    }
    // x % (a b) / a = x / a % b
    if (atom.getKind() == AffineExprKind::Mod && rest.constant == 0 &&
        right % divisor == 0) {
      quotient.add(modulo(divide(inner, divisor), right / divisor), 1);
      return quotient;
    }
  }
  quotient.add(LinearSum::of(rest.toExpr(context).floorDiv(divisor)), 1);
  return quotient;
}

LinearSum Simplifier::modulo(const LinearSum &sum, int64_t modulus) {
  if (std::optional<Digits> digits = splitExactly(sum, modulus))
    return digits->low;
  LinearSum rest = split(sum, modulus).low;
  if (auto factored = splitByFactor(rest, modulus)) {
    auto &[factor, digits] = *factored;
    digits.low.add(modulo(digits.high, modulus / factor), factor);
    return digits.low;
  }
  // An inner remainder changes nothing if it drops multiples of the modulus.
  for (LinearSum::Term term : rest.terms) {
    if (term.atom.getKind() != AffineExprKind::Mod ||
        getRightConstant(term.atom) %
                (modulus / std::gcd(term.factor % modulus, modulus)) !=
            0)
      continue;
    rest.add(term.atom, -term.factor);
    rest.add(LinearSum::of(getLeft(term.atom)), term.factor);
    return modulo(rest, modulus);
  }
  return LinearSum::of(rest.toExpr(context) % modulus);
}

/// Given a term `k (x % a)`, looks for the digit of x above it.
bool Simplifier::joinDigit(LinearSum &sum, LinearSum::Term low) {
  int64_t radix = getRightConstant(low.atom);
  std::optional<int64_t> weight = llvm::checkedMul(low.factor, radix);
  if (!weight)
    return false;
  LinearSum number = LinearSum::of(getLeft(low.atom));
  LinearSum above = divide(number, radix);
  for (LinearSum::Term high : sum.terms) {
    if (high.factor != *weight || isa<AffineDimExpr>(high.atom))
      continue;
    LinearSum joined;
    if (above == makeAtom(high.atom))
      joined = number;
    else if (high.atom.getKind() == AffineExprKind::Mod &&
             modulo(above, getRightConstant(high.atom)) == makeAtom(high.atom))
      joined = modulo(number, radix * getRightConstant(high.atom));
    else
      continue;
    LinearSum candidate = sum;
    candidate.add(low.atom, -low.factor);
    candidate.add(high.atom, -high.factor);
    candidate.add(joined, low.factor);
    // `modulo` may have taken the number apart again.
    if (candidate == sum)
      continue;
    sum = std::move(candidate);
    return true;
  }
  return false;
}

void Simplifier::joinDigits(LinearSum &sum) {
  for (size_t index = 0; index < sum.terms.size(); ++index)
    if (sum.terms[index].atom.getKind() == AffineExprKind::Mod &&
        joinDigit(sum, sum.terms[index]))
      return joinDigits(sum);
}

AffineExpr uop::simplifyIndex(AffineExpr expr, ArrayRef<Interval> dims) {
  MLIRContext *context = expr.getContext();
  return Simplifier(context, dims).simplify(expr).toExpr(context);
}
