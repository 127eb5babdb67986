//===- Shapes.cpp - Sizes, and what is required of them -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Shapes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

//===----------------------------------------------------------------------===//
// Sizes
//===----------------------------------------------------------------------===//

AffineExpr Shapes::makeSize() {
  return replacements.emplace_back(
      host.getAffineSymbolExpr(replacements.size()));
}

AffineExpr Shapes::resolve(AffineExpr size) const {
  return hasSize(size) ? simplifySize(size.replaceSymbols(replacements)) : size;
}

Shapes::Scope::Scope(Shapes &shapes, Block *block)
    : shapes(shapes), guard(shapes.host), numSizes(shapes.replacements.size()),
      numComputed(shapes.computed.size()) {
  shapes.freeze();
  shapes.host.setInsertionPointToEnd(block);
}

Shapes::Scope::~Scope() {
  while (shapes.computed.size() != numComputed) {
    Value integer = shapes.computed.pop_back_val();
    shapes.hostValues.erase(integer);
    if (AffineExpr size = shapes.integers.lookup(integer);
        size && definesAny(size))
      shapes.integers.erase(integer);
  }
}

bool Shapes::Scope::definesAny(ArrayRef<AffineExpr> sizes) const {
  return llvm::any_of(llvm::seq(numSizes, shapes.replacements.size()),
                      [&](size_t position) {
                        return llvm::any_of(sizes, [&](AffineExpr size) {
                          return size.isFunctionOfSymbol(position);
                        });
                      });
}

void Shapes::addArgument(BlockArgument argument) {
  auto tensor = dyn_cast<RankedTensorType>(argument.getType());
  if (!tensor)
    return void(knownOnHost.insert(argument));
  shapes[argument] =
      llvm::map_to_vector(tensor.getShape(), [&](int64_t extent) {
        return ShapedType::isDynamic(extent)
                   ? makeSize()
                   : host.getAffineConstantExpr(extent);
      });
}

Shape Shapes::get(Value value) const {
  if (auto found = shapes.find(value); found != shapes.end())
    return llvm::map_to_vector(found->second,
                               [&](AffineExpr size) { return resolve(size); });
  if (auto tensor = dyn_cast<RankedTensorType>(value.getType()))
    return getAffineConstantExprs(tensor.getShape(), value.getContext());
  return getSizes(value);
}

AffineExpr Shapes::lookup(OpFoldResult integer) const {
  auto value = dyn_cast<Value>(integer);
  if (value &&
      (!value.getType().isIntOrIndex() || value.getType().isInteger(1)))
    return {};
  if (std::optional<int64_t> constant = getConstantIntValue(integer))
    return host.getAffineConstantExpr(*constant);
  AffineExpr size = integers.lookup(value);
  return size ? resolve(size) : size;
}

AffineExpr Shapes::define(Location loc, Value onHost) {
  if (!onHost.getType().isIndex())
    onHost = arith::IndexCastOp::create(host, loc, host.getIndexType(), onHost);
  DefineOp::create(host, loc, replacements.size(), onHost);
  return makeSize();
}

AffineExpr Shapes::getExtent(Location loc, OpFoldResult integer) {
  if (AffineExpr size = lookup(integer)) {
    require(loc, size, "a size is {0}, which is negative", size);
    return size;
  }
  auto value = cast<Value>(integer);
  AffineExpr size = define(loc, createOnHost(value));
  computed.push_back(value);
  return integers[value] = size;
}

//===----------------------------------------------------------------------===//
// Requirements
//===----------------------------------------------------------------------===//

void Shapes::require(Location loc, ArrayRef<AffineExpr> conditions,
                     const Twine &message, ArrayRef<AffineExpr> values) {
  IndexMath math(host.getContext());
  Value holds = math.createGate(host, loc, conditions);
  if (!holds)
    return;
  AssertOp::create(host, loc, holds, host.getStringAttr(message),
                   llvm::map_to_vector(values, [&](AffineExpr value) {
                     return math.createIndex(host, loc, value);
                   }));
}

void Shapes::requireInside(const IndexMath &math, Location loc,
                           AffineExpr first, AffineExpr last, AffineExpr extent,
                           ArrayRef<AffineExpr> counts) {
  for (auto [index, margin] :
       {std::pair(first, first), std::pair(last, extent - 1 - last)}) {
    Value holds = math.createGate(host, loc, margin);
    if (!holds)
      continue;
    for (AffineExpr count : counts)
      if (!getStaticSize(count))
        holds = arith::OrIOp::create(host, loc, holds,
                                     math.createGate(host, loc, -count));
    AssertOp::create(host, loc, holds, "index {0} is outside 0..{1}",
                     ValueRange{math.createIndex(host, loc, index),
                                math.createIndex(host, loc, extent - 1)});
  }
}

/// Replaces the latest size for which the equation can be solved.
void Shapes::unify(AffineExpr lhs, AffineExpr rhs) {
  IndexMath math(host.getContext());
  AffineExpr difference = math.simplify(lhs - rhs);
  LinearSum sum = LinearSum::of(difference);
  for (auto [atom, factor] : llvm::reverse(sum.terms)) {
    auto size = dyn_cast<AffineSymbolExpr>(atom);
    if (!size || size.getPosition() < numFrozen || std::abs(factor) != 1)
      continue;
    // The simplifier must not forget that the size is never negative.
    AffineExpr value = math.simplify(atom - difference * factor);
    if (value.isFunctionOfSymbol(size.getPosition()) ||
        !math.isNonNegative(value))
      continue;
    for (AffineExpr &replacement : replacements)
      replacement = replacement.replace(atom, value);
    return;
  }
}

void Shapes::requireEqual(Location loc, AffineExpr lhs, AffineExpr rhs,
                          const Twine &message) {
  lhs = resolve(lhs);
  rhs = resolve(rhs);
  if (lhs == rhs)
    return;
  require(loc, {lhs - rhs, rhs - lhs}, message, {lhs, rhs});
  unify(lhs, rhs);
}

/// Takes the equalities in an asserted condition to hold from here on.
void Shapes::learn(Value condition) {
  if (auto both = condition.getDefiningOp<arith::AndIOp>()) {
    learn(both.getLhs());
    learn(both.getRhs());
  }
  auto compare = condition.getDefiningOp<arith::CmpIOp>();
  if (compare && compare.getPredicate() == arith::CmpIPredicate::eq &&
      lookup(compare.getLhs()) && lookup(compare.getRhs()))
    unify(lookup(compare.getLhs()), lookup(compare.getRhs()));
}

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

AffineExpr uop::applyMap(IndexMath &math, AffineMap map, ValueRange operands) {
  auto exprs = llvm::map_to_vector(
      operands, [&](Value operand) { return math.get(operand); });
  return map.getResult(0).replaceDimsAndSymbols(
      ArrayRef(exprs).take_front(map.getNumDims()),
      ArrayRef(exprs).drop_front(map.getNumDims()));
}

static bool isIntegerArithmetic(Operation *op) {
  auto isInteger = [](Type type) { return type.isIntOrIndex(); };
  if (auto apply = dyn_cast<affine::AffineApplyOp>(op))
    return apply.getMap().getResult(0).isPureAffine();
  return isa_and_present<arith::ArithDialect>(op->getDialect()) &&
         llvm::all_of(op->getOperandTypes(), isInteger) &&
         llvm::all_of(op->getResultTypes(), isInteger);
}

bool Shapes::isKnownOnHost(Value value) const {
  return lookup(value) || knownOnHost.contains(value);
}

Value Shapes::createOnHost(Value integer) {
  if (Value known = hostValues.lookup(integer))
    return known;
  Location loc = integer.getLoc();
  Operation *op = integer.getDefiningOp();
  Value value;
  if (AffineExpr size = lookup(integer)) {
    value = IndexMath(host.getContext()).createIndex(host, loc, size);
    if (!integer.getType().isIndex())
      value = arith::IndexCastOp::create(host, loc, integer.getType(), value);
  } else if (op && isIntegerArithmetic(op)) {
    auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
      return createOnHost(operand);
    });
    IndexMath math(host.getContext());
    if (auto apply = dyn_cast<affine::AffineApplyOp>(op))
      value =
          math.createIndex(host, loc, applyMap(math, apply.getMap(), operands));
    else
      value = mlir::clone(host, op, op->getResultTypes(), operands)
                  ->getResult(cast<OpResult>(integer).getResultNumber());
  } else {
    value = readOnHost(integer, {});
  }
  computed.push_back(integer);
  return hostValues[integer] = value;
}

void Shapes::setOnHost(Value integer, Value onHost) {
  knownOnHost.insert(integer);
  hostValues[integer] = onHost;
}

/// Returns a condition's value, if it is the same for all sizes.
std::optional<bool> Shapes::decide(Value condition) const {
  if (std::optional<int64_t> constant = getConstantIntValue(condition))
    return *constant != 0;
  Operation *op = condition.getDefiningOp();
  if (isa_and_present<arith::AndIOp, arith::OrIOp>(op)) {
    bool dominant = isa<arith::OrIOp>(op);
    auto lhs = decide(op->getOperand(0)), rhs = decide(op->getOperand(1));
    if (lhs == dominant || rhs == dominant)
      return dominant;
    return lhs && rhs ? lhs : std::nullopt;
  }
  auto compare = dyn_cast_if_present<arith::CmpIOp>(op);
  AffineExpr lhs = compare ? lookup(compare.getLhs()) : AffineExpr();
  AffineExpr rhs = lhs ? lookup(compare.getRhs()) : AffineExpr();
  if (!rhs)
    return std::nullopt;
  IndexMath math(host.getContext());
  auto holds = [&](arith::CmpIPredicate predicate) {
    using enum arith::CmpIPredicate;
    auto exceeds = [&](AffineExpr high, AffineExpr low, int64_t margin) {
      return math.isNonNegative(high - low - margin);
    };
    if (predicate == sge || predicate == sgt)
      return exceeds(lhs, rhs, predicate == sgt);
    if (predicate == sle || predicate == slt)
      return exceeds(rhs, lhs, predicate == slt);
    if (predicate == ne)
      return exceeds(lhs, rhs, 1) || exceeds(rhs, lhs, 1);
    return predicate == eq && lhs == rhs;
  };
  if (holds(compare.getPredicate()))
    return true;
  if (holds(arith::invertPredicate(compare.getPredicate())))
    return false;
  return std::nullopt;
}

/// Products are multiplied out, so repeated ones would grow without bound.
static AffineExpr multiplyIfShort(AffineExpr lhs, AffineExpr rhs) {
  constexpr int64_t kMaxNodes = 128;
  AffineExpr product = simplifySize(lhs * rhs);
  int64_t nodes = 0;
  product.walk([&](AffineExpr) { ++nodes; });
  return nodes <= kMaxNodes ? product : AffineExpr();
}

/// Returns the result of an op on integers in terms of sizes, or null.
AffineExpr Shapes::evaluate(Operation *op) {
  if (auto dim = dyn_cast<tensor::DimOp>(op)) {
    Shape shape = get(dim.getSource());
    std::optional<int64_t> index = dim.getConstantIndex();
    return index && *index >= 0 && *index < std::ssize(shape) ? shape[*index]
                                                              : AffineExpr();
  }
  if (auto select = dyn_cast<arith::SelectOp>(op)) {
    std::optional<bool> taken = decide(select.getCondition());
    AffineExpr lhs = lookup(select.getTrueValue());
    AffineExpr rhs = lookup(select.getFalseValue());
    if (taken || lhs == rhs)
      return taken.value_or(true) ? lhs : rhs;
    return {};
  }
  if (isa<arith::ExtUIOp>(op) && op->getOperand(0).getType().isInteger(1)) {
    std::optional<bool> bit = decide(op->getOperand(0));
    return bit ? host.getAffineConstantExpr(*bit) : AffineExpr();
  }
  auto operands = llvm::map_to_vector(
      op->getOperands(), [&](Value operand) { return lookup(operand); });
  if (operands.empty() || llvm::is_contained(operands, AffineExpr()))
    return {};
  IndexMath math(host.getContext());
  AffineExpr lhs = operands.front(), rhs = operands.back();
  bool isNatural = math.isNonNegative(lhs) && math.isNonNegative(rhs);
  auto divide = [&](AffineExprKind kind, bool isExact) -> AffineExpr {
    if (!isExact || !math.isNonNegative(rhs) || rhs == 0)
      return {};
    // Exporters find a size of a reshape as a product over some of its factors.
    if (!hasSize(rhs) || math.simplify(lhs % rhs) != 0)
      require(op->getLoc(), rhs - 1, "cannot divide {0} by zero", lhs);
    return getAffineBinaryOpExpr(kind, lhs, rhs);
  };
  auto choose = [&](bool takesLarger) -> AffineExpr {
    if (math.isNonNegative(lhs - rhs))
      return takesLarger ? lhs : rhs;
    if (math.isNonNegative(rhs - lhs))
      return takesLarger ? rhs : lhs;
    return {};
  };
  using enum AffineExprKind;
  return TypeSwitch<Operation *, AffineExpr>(op)
      .Case([&](affine::AffineApplyOp apply) {
        unsigned numDims = apply.getMap().getNumDims();
        return apply.getMap().getResult(0).replaceDimsAndSymbols(
            ArrayRef(operands).take_front(numDims),
            ArrayRef(operands).drop_front(numDims));
      })
      .Case<arith::ExtSIOp, arith::IndexCastOp, arith::TruncIOp>(
          [&](auto) { return lhs; })
      .Case<arith::ExtUIOp, arith::IndexCastUIOp>(
          [&](auto) { return isNatural ? lhs : AffineExpr(); })
      .Case([&](arith::AddIOp) { return lhs + rhs; })
      .Case([&](arith::SubIOp) { return lhs - rhs; })
      .Case([&](arith::MulIOp) { return multiplyIfShort(lhs, rhs); })
      .Case([&](arith::FloorDivSIOp) { return divide(FloorDiv, true); })
      .Case([&](arith::CeilDivSIOp) { return divide(CeilDiv, true); })
      .Case([&](arith::CeilDivUIOp) { return divide(CeilDiv, isNatural); })
      .Case<arith::DivSIOp, arith::DivUIOp>(
          [&](auto) { return divide(FloorDiv, isNatural); })
      .Case<arith::RemSIOp, arith::RemUIOp>(
          [&](auto) { return divide(Mod, isNatural); })
      .Case([&](arith::MaxSIOp) { return choose(/*takesLarger=*/true); })
      .Case([&](arith::MinSIOp) { return choose(/*takesLarger=*/false); })
      .Default(AffineExpr());
}

/// Whether `type` holds every value of `size`. Indices wrap as an i64 does.
static bool fits(AffineExpr size, Type type) {
  if (type.isIndex() || type.isInteger(64))
    return true;
  unsigned width = type.getIntOrFloatBitWidth();
  return width > 1 && getBounds(size, {}).isWithin(llvm::minIntN(width),
                                                   llvm::maxIntN(width));
}

void Shapes::infer(Operation *op) {
  if (auto assertion = dyn_cast<cf::AssertOp>(op)) {
    Value condition = assertion.getArg();
    if (isKnownOnHost(condition) && decide(condition) != true) {
      cf::AssertOp::create(host, op->getLoc(), createOnHost(condition),
                           assertion.getMsg());
      learn(condition);
    }
    return;
  }
  if (op->getNumResults() == 1 && op->getResult(0).getType().isIntOrIndex()) {
    Value result = op->getResult(0);
    if (AffineExpr size = evaluate(op);
        size && fits(simplifySize(size), result.getType()))
      integers[result] = simplifySize(size);
    else if (isIntegerArithmetic(op) &&
             llvm::all_of(op->getOperands(), [&](Value operand) {
               return isKnownOnHost(operand);
             }))
      knownOnHost.insert(result);
    return;
  }

  auto isDynamic = [](Type type) {
    auto tensor = dyn_cast<RankedTensorType>(type);
    return tensor && !tensor.hasStaticShape();
  };
  if (llvm::none_of(op->getOperandTypes(), isDynamic) &&
      llvm::none_of(op->getResultTypes(), isDynamic))
    return;
  inferDemands(op);
  for (OpResult result : op->getResults()) {
    auto tensor = dyn_cast<RankedTensorType>(result.getType());
    if (!tensor)
      continue;
    auto style = dyn_cast<DestinationStyleOpInterface>(op);
    Shape shape =
        style ? get(style.getTiedOpOperand(result)->get()) : inferTensor(op);
    // An op that is not known is refused later; until then it needs a shape.
    if (std::ssize(shape) != tensor.getRank())
      shape.assign(tensor.getRank(), host.getAffineConstantExpr(1));
    for (auto [dim, size, extent] : llvm::enumerate(shape, tensor.getShape())) {
      if (ShapedType::isDynamic(extent))
        continue;
      AffineExpr stated = host.getAffineConstantExpr(extent);
      requireEqual(op->getLoc(), std::exchange(size, stated), stated,
                   "dimension " + Twine(dim) +
                       " of the result is {0}, but its type says {1}");
    }
    shapes[result] = std::move(shape);
  }
}
