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

static AffineExpr getRight(AffineExpr expr) {
  return cast<AffineBinaryOpExpr>(expr).getRHS();
}

/// Whether `expr` is an operation of this kind with a constant on its right.
static bool isByConstant(AffineExpr expr, AffineExprKind kind) {
  return expr.getKind() == kind && isa<AffineConstantExpr>(getRight(expr));
}

/// Returns the constant on the right of a product, quotient or remainder.
static int64_t getRightConstant(AffineExpr expr) {
  return cast<AffineConstantExpr>(getRight(expr)).getValue();
}

static AffineExpr getLeft(AffineExpr expr) {
  return cast<AffineBinaryOpExpr>(expr).getLHS();
}

//===----------------------------------------------------------------------===//
// Bounds
//===----------------------------------------------------------------------===//

/// A product of sizes counts what is in memory, so it is far below this.
static constexpr int64_t kMaxCount = int64_t{1} << 50;

/// Arithmetic that may overflow wraps, so nothing is known of its result.
static Interval makeInterval(std::optional<int64_t> one,
                             std::optional<int64_t> other) {
  if (!one || !other)
    return {};
  return {std::min(*one, *other), std::max(*one, *other)};
}

/// Returns bounds on an operation that is monotonic in each operand.
static Interval
getCornerBounds(Interval left, Interval right,
                function_ref<std::optional<int64_t>(int64_t, int64_t)> apply) {
  Interval bounds = {INT64_MAX, INT64_MIN};
  for (int64_t lhs : {left.lo, left.hi}) {
    for (int64_t rhs : {right.lo, right.hi}) {
      std::optional<int64_t> corner = apply(lhs, rhs);
      if (!corner)
        return {};
      bounds = {std::min(bounds.lo, *corner), std::max(bounds.hi, *corner)};
    }
  }
  return bounds;
}

Interval uop::getBounds(AffineExpr expr, ArrayRef<Interval> dims) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return {constant.getValue(), constant.getValue()};
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return dims[dim.getPosition()];
  if (isa<AffineSymbolExpr>(expr))
    return {0, kMaxSize};
  Interval left = getBounds(getLeft(expr), dims);
  Interval right = getBounds(getRight(expr), dims);
  Interval divisor = {std::max<int64_t>(right.lo, 1),
                      std::max<int64_t>(right.hi, 1)};
  switch (expr.getKind()) {
  case AffineExprKind::Add:
    return makeInterval(llvm::checkedAdd(left.lo, right.lo),
                        llvm::checkedAdd(left.hi, right.hi));
  case AffineExprKind::Mul:
    if (right.lo != right.hi && left.isWithin(0, kMaxCount) && right.lo >= 0)
      return {0,
              std::min(llvm::checkedMul(left.hi, right.hi).value_or(kMaxCount),
                       kMaxCount)};
    return getCornerBounds(left, right, llvm::checkedMul<int64_t>);
  case AffineExprKind::FloorDiv:
    return getCornerBounds(left, divisor, divideFloorSigned<int64_t, int64_t>);
  case AffineExprKind::CeilDiv:
    return getCornerBounds(left, divisor,
                           llvm::divideCeilSigned<int64_t, int64_t>);
  default:
    return {0, divisor.hi - 1};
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
  if (auto size = dyn_cast<AffineSymbolExpr>(lhs))
    return size.getPosition() <=> cast<AffineSymbolExpr>(rhs).getPosition();
  if (auto constant = dyn_cast<AffineConstantExpr>(lhs))
    return constant.getValue() <=> cast<AffineConstantExpr>(rhs).getValue();
  if (auto order = compare(getLeft(lhs), getLeft(rhs)); std::is_neq(order))
    return order;
  return compare(getRight(lhs), getRight(rhs));
}

/// Index arithmetic wraps.
static int64_t multiplyAdd(int64_t a, int64_t b, int64_t c) {
  return static_cast<int64_t>(static_cast<uint64_t>(a) * b + c);
}

static int64_t negate(int64_t factor) { return multiplyAdd(factor, -1, 0); }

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
    accumulate(sum, getRight(expr), factor, expand);
  } else if (isByConstant(expr, AffineExprKind::Mul)) {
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
// Products with sizes
//===----------------------------------------------------------------------===//

using Factors = SmallVector<AffineExpr, 4>;

static Factors getFactors(AffineExpr atom) {
  Factors factors;
  for (; atom.getKind() == AffineExprKind::Mul; atom = getLeft(atom))
    factors.push_back(getRight(atom));
  factors.push_back(atom);
  return factors;
}

/// Returns `scale` times the product of `factors`, of which at most one depends
/// on a dimension.
static LinearSum makeProduct(Factors factors, int64_t scale) {
  if (factors.empty())
    return {{}, scale};
  llvm::sort(factors, [](AffineExpr lhs, AffineExpr rhs) {
    if (lhs.isSymbolicOrConstant() != rhs.isSymbolicOrConstant())
      return rhs.isSymbolicOrConstant();
    return std::is_lt(compare(lhs, rhs));
  });
  return {
      {{llvm::product_of(llvm::drop_begin(factors), factors.front()), scale}},
      0};
}

static LinearSum multiply(const LinearSum &lhs, const LinearSum &rhs) {
  LinearSum product;
  product.add(lhs, rhs.constant);
  for (const LinearSum::Term &right : rhs.terms) {
    product.add(right.atom, multiplyAdd(right.factor, lhs.constant, 0));
    for (const LinearSum::Term &left : lhs.terms) {
      Factors factors = getFactors(left.atom);
      factors.append(getFactors(right.atom));
      product.add(makeProduct(factors, left.factor), right.factor);
    }
  }
  return product;
}

/// Returns `term` divided by `divisor`, if that leaves nothing over.
static std::optional<LinearSum> divideTerm(LinearSum::Term term,
                                           LinearSum::Term divisor) {
  Factors factors = getFactors(term.atom);
  for (AffineExpr factor : getFactors(divisor.atom)) {
    auto *found = llvm::find(factors, factor);
    if (found == factors.end())
      return std::nullopt;
    factors.erase(found);
  }
  if (divisor.factor < 1 || term.factor % divisor.factor != 0)
    return std::nullopt;
  return makeProduct(factors, term.factor / divisor.factor);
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

  bool isNonNegative(const LinearSum &sum);

private:
  LinearSum expand(AffineExpr atom);
  LinearSum expandBinary(AffineExpr atom);
  Digits divideBySize(const LinearSum &sum, const LinearSum &size);
  bool joinSizedDigit(LinearSum &sum, LinearSum::Term low);
  AffineExpr getExtreme(AffineExpr expr, bool isUpper);
  std::optional<int64_t> sample(AffineExpr expr, bool isLast) const;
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
  /// Each digit of a merged axis holds those above it, and so recurs.
  DenseMap<AffineExpr, LinearSum> expanded;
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

/// Returns an expression of sizes that `expr` never passes, or null.
AffineExpr Simplifier::getExtreme(AffineExpr expr, bool isUpper) {
  if (expr.isSymbolicOrConstant())
    return expr;
  if (auto dim = dyn_cast<AffineDimExpr>(expr)) {
    Interval range = dims[dim.getPosition()];
    if (isUpper && range.end)
      return range.end - 1;
    return range.isWithin(-kMaxCount, kMaxCount)
               ? getAffineConstantExpr(isUpper ? range.hi : range.lo, context)
               : AffineExpr();
  }
  AffineExprKind kind = expr.getKind();
  AffineExpr right = getRight(expr);
  if (kind == AffineExprKind::Mod)
    return isUpper ? right - 1 : getAffineConstantExpr(0, context);
  bool flips = false;
  if (kind == AffineExprKind::Add) {
    right = getExtreme(right, isUpper);
  } else if (kind == AffineExprKind::Mul) {
    Interval factor = getBounds(right, {});
    flips = factor.hi < 0;
    if (!flips && factor.lo < 0)
      return {};
  }
  AffineExpr left = getExtreme(getLeft(expr), isUpper != flips);
  return left && right ? getAffineBinaryOpExpr(kind, left, right)
                       : AffineExpr();
}

/// Returns `expr` at the first or last point of every dimension, for sizes that
/// nothing divides; or nothing if there is no such point.
std::optional<int64_t> Simplifier::sample(AffineExpr expr, bool isLast) const {
  static constexpr int64_t kPrimes[] = {1009, 773, 1301, 541, 1543};
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue();
  if (auto size = dyn_cast<AffineSymbolExpr>(expr))
    return kPrimes[size.getPosition() % std::size(kPrimes)];
  if (auto dim = dyn_cast<AffineDimExpr>(expr)) {
    Interval range = dims[dim.getPosition()];
    if (range.end)
      range.hi = std::min(range.hi, sample(range.end, isLast).value_or(0) - 1);
    return range.lo <= range.hi ? std::optional(isLast ? range.hi : range.lo)
                                : std::nullopt;
  }
  std::optional<int64_t> left = sample(getLeft(expr), isLast),
                         right = sample(getRight(expr), isLast);
  if (!left || !right)
    return std::nullopt;
  if (expr.getKind() == AffineExprKind::Add)
    return llvm::checkedAdd(*left, *right);
  if (expr.getKind() == AffineExprKind::Mul)
    return llvm::checkedMul(*left, *right);
  if (*right < 1)
    return std::nullopt;
  return expr.getKind() == AffineExprKind::Mod ? llvm::mod(*left, *right)
         : expr.getKind() == AffineExprKind::CeilDiv
             ? llvm::divideCeilSigned(*left, *right)
             : divideFloorSigned(*left, *right);
}

bool Simplifier::isNonNegative(const LinearSum &sum) {
  if (bound(sum).lo >= 0)
    return true;
  // A counterexample is far quicker to find than a proof is to fail.
  for (bool isLast : {true, false}) {
    std::optional<int64_t> total = sum.constant;
    for (auto [atom, factor] : sum.terms)
      if (std::optional<int64_t> value = sample(atom, isLast); total)
        total =
            value ? llvm::checkedMulAdd(*value, factor, *total) : std::nullopt;
    if (total.value_or(0) < 0)
      return false;
  }
  AffineExpr expr = sum.toExpr(context);
  AffineExpr least =
      hasSize(expr) ? getExtreme(expr, /*isUpper=*/false) : AffineExpr();
  if (!least)
    return false;
  LinearSum lower = simplify(least), exact = lower;
  // a (x / a) = x - x % a, and x may then cancel.
  for (auto [atom, factor] : lower.terms) {
    if (!isByConstant(atom, AffineExprKind::FloorDiv) ||
        factor % getRightConstant(atom) != 0)
      continue;
    exact.add(atom, negate(factor));
    exact.add(LinearSum::of(getLeft(atom) - getLeft(atom) % getRight(atom)),
              factor / getRightConstant(atom));
  }
  // x % a is at most x.
  LinearSum loose = lower;
  for (auto [atom, factor] : lower.terms) {
    if (factor > 0 || !isByConstant(atom, AffineExprKind::Mod) ||
        getBounds(getLeft(atom), {}).lo < 0)
      continue;
    loose.add(atom, negate(factor));
    loose.add(LinearSum::of(getLeft(atom)), factor);
  }
  auto grows = [&](const LinearSum::Term &term) {
    return term.factor > 0 && getBounds(term.atom, {}).lo >= 0;
  };
  return (lower.constant >= 0 && llvm::all_of(lower.terms, grows)) ||
         bound(lower).lo >= 0 || bound(exact).lo >= 0 || bound(loose).lo >= 0;
}

/// Returns the quotient and the remainder. The size is taken to be positive.
Digits Simplifier::divideBySize(const LinearSum &sum, const LinearSum &size) {
  Digits digits = {{}, sum};
  auto carry = [&](const LinearSum &part) {
    digits.high.add(part, 1);
    digits.low.add(multiply(part, size), -1);
  };
  for (const LinearSum::Term &term : sum.terms)
    if (auto part = divideTerm(term, size.terms.back()))
      carry(*part);
  // The low digit is often that of the last point, `size - 1`.
  if (digits.low.terms.empty() && digits.low.constant == -1) {
    carry({{}, -1});
    return digits;
  }
  LinearSum room = size;
  room.add(digits.low, -1);
  --room.constant;
  if (digits.low == LinearSum() ||
      (isNonNegative(digits.low) && isNonNegative(room)))
    return digits;
  // Taking multiples out of a sum of sizes can only make it harder to bound.
  if (size.terms.size() != 1 || size.constant != 0)
    digits = {{}, sum};
  AffineExpr rest = digits.low.toExpr(context), divisor = size.toExpr(context);
  digits.high.add(rest.floorDiv(divisor), 1);
  digits.low = makeAtom(rest % divisor);
  return digits;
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
  if (isa<AffineSymbolExpr>(atom))
    return makeAtom(atom);
  if (auto found = expanded.find(atom); found != expanded.end())
    return found->second;
  return expanded.try_emplace(atom, expandBinary(atom)).first->second;
}

LinearSum Simplifier::expandBinary(AffineExpr atom) {
  LinearSum left = simplify(getLeft(atom)), right = simplify(getRight(atom));
  if (atom.getKind() == AffineExprKind::Mul)
    return multiply(left, right);
  if (right.terms.empty())
    right.constant = std::max<int64_t>(right.constant, 1);
  if (atom.getKind() == AffineExprKind::CeilDiv) {
    left.add(right, 1);
    --left.constant;
  }
  bool isMod = atom.getKind() == AffineExprKind::Mod;
  if (right.terms.empty())
    return isMod ? modulo(left, right.constant) : divide(left, right.constant);
  Digits digits = divideBySize(left, right);
  return isMod ? digits.low : digits.high;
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
      (isByConstant(rest.terms[0].atom, AffineExprKind::FloorDiv) ||
       isByConstant(rest.terms[0].atom, AffineExprKind::Mod))) {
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
    if (!isByConstant(term.atom, AffineExprKind::Mod) ||
        getRightConstant(term.atom) %
                (modulus / std::gcd(term.factor % modulus, modulus)) !=
            0)
      continue;
    rest.add(term.atom, negate(term.factor));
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
    else if (isByConstant(high.atom, AffineExprKind::Mod) &&
             modulo(above, getRightConstant(high.atom)) == makeAtom(high.atom))
      joined = modulo(number, radix * getRightConstant(high.atom));
    else
      continue;
    LinearSum candidate = sum;
    candidate.add(low.atom, negate(low.factor));
    candidate.add(high.atom, negate(high.factor));
    candidate.add(joined, low.factor);
    // `modulo` may have taken the number apart again.
    if (candidate == sum)
      continue;
    sum = std::move(candidate);
    return true;
  }
  return false;
}

/// Given a term `k (x % a)` in which k or a holds a size, looks for the terms
/// of `k a (x / a)`.
bool Simplifier::joinSizedDigit(LinearSum &sum, LinearSum::Term low) {
  Factors factors = getFactors(low.atom);
  AffineExpr digit = factors.pop_back_val();
  if (digit.getKind() != AffineExprKind::Mod || digit.isSymbolicOrConstant())
    return false;
  LinearSum scale = makeProduct(factors, low.factor);
  AffineExpr number = getLeft(digit), radix = getRight(digit);
  LinearSum high = multiply(simplify(number.floorDiv(radix) * radix), scale);
  LinearSum rest = sum;
  rest.add(high, -1);
  if (high.terms.empty() ||
      rest.terms.size() + high.terms.size() != sum.terms.size())
    return false;
  rest.add(low.atom, negate(low.factor));
  rest.add(multiply(LinearSum::of(number), scale), 1);
  sum = std::move(rest);
  return true;
}

void Simplifier::joinDigits(LinearSum &sum) {
  for (size_t index = 0; index < sum.terms.size(); ++index)
    if (LinearSum::Term term = sum.terms[index];
        isByConstant(term.atom, AffineExprKind::Mod)
            ? joinDigit(sum, term)
            : joinSizedDigit(sum, term))
      return joinDigits(sum);
}

bool uop::isNonNegative(AffineExpr expr, ArrayRef<Interval> dims) {
  return Simplifier(expr.getContext(), dims).isNonNegative(LinearSum::of(expr));
}

AffineExpr uop::simplifyIndex(AffineExpr expr, ArrayRef<Interval> dims) {
  MLIRContext *context = expr.getContext();
  return Simplifier(context, dims).simplify(expr).toExpr(context);
}
