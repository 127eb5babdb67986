//===- PackedDot.cpp - The packed_dot step --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legality.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::Error;

static constexpr unsigned kWordWidth = 32;

static bool isUnsigned(OpOperand *factor) {
  return isa<arith::ExtUIOp>(factor->getOwner());
}

static bool fits(PackedKind kind, OpOperand *factor) {
  Type type = factor->get().getType();
  switch (kind) {
  case PackedKind::BF16:
    return type.isBF16();
  case PackedKind::I16:
    return type.isInteger(8) || (type.isInteger(16) && !isUnsigned(factor));
  case PackedKind::I8:
    return type.isInteger(8) && !isUnsigned(factor);
  case PackedKind::U8I8:
    return type.isInteger(8);
  }
  llvm_unreachable("unknown kind");
}

std::optional<PackedKind> uop::findPackedKind(ReduceOp reduce,
                                              const Target &target) {
  auto factors = matchSumOfProducts(reduce);
  if (!factors ||
      !(reduce.getType(0).isF32() || reduce.getType(0).isInteger(kWordWidth)) ||
      !llvm::all_of(*factors, [&](OpOperand *factor) {
        return factor->getOwner()->getResult(0).getType() == reduce.getType(0);
      }))
    return std::nullopt;
  bool isPrecise = reduce->getParentOfType<KernelOp>().getPrecise();
  for (PackedKind kind : target.packedDots)
    if (llvm::all_of(*factors, std::bind_front(fits, kind)) &&
        !(kind == PackedKind::BF16 && isPrecise) &&
        !(kind == PackedKind::U8I8 && llvm::all_of(*factors, isUnsigned)))
      return kind;
  return std::nullopt;
}

/// If `load` reads neighbours as `part` goes from 0, and is its argument's only
/// use, has the kernel see them as one integer. Returns a load of that.
static Value loadGroup(RewriterBase &rewriter, LoadOp load, Value part) {
  auto argument = dyn_cast<BlockArgument>(load.getBuffer());
  auto type = dyn_cast<MemRefType>(load.getBuffer().getType());
  int64_t count = getExtent(part);
  MemRefType grouped = type ? getGroupedType(type, count) : MemRefType();
  Dependents dependents(part);
  if (!argument || !argument.hasOneUse() || !grouped || !load->hasOneUse() ||
      load.getFill() || dependents.contains(load.getGate()))
    return {};
  IndexMath math(load.getContext());
  SmallVector<AffineExpr> at = math.getCoordinates(load);
  at.back() = math.simplify(at.back() - math.get(part));
  if (math.getDivisor(at.back()) % count != 0 ||
      llvm::any_of(at, [&](AffineExpr coordinate) {
        return llvm::any_of(math.getValues(coordinate), [&](Value value) {
          return dependents.contains(value);
        });
      }))
    return {};
  at.back() = math.simplify(at.back().floorDiv(count));
  argument.setType(grouped);
  auto kernel = load->getParentOfType<KernelOp>();
  kernel.setType(
      rewriter.getFunctionType(kernel.getBody()->getArgumentTypes(), {}));
  return math.createLoad(rewriter, load.getLoc(), argument, at, load.getGate());
}

/// Returns the values of `factor` along `part` in one word, the first lowest.
static Value createWord(RewriterBase &rewriter, OpOperand *factor, Value part) {
  Value element = factor->get();
  Location loc = element.getLoc();
  Type word = rewriter.getIntegerType(kWordWidth);
  auto load = element.getDefiningOp<LoadOp>();
  Value group = load ? loadGroup(rewriter, load, part) : Value();
  if (group && group.getType() == word)
    return group;

  int64_t count = getExtent(part);
  unsigned width = element.getType().getIntOrFloatBitWidth();
  auto shift = [&]<typename Op>(Value value, int64_t bits) {
    return rewriter.createOrFold<Op>(
        loc, value,
        arith::ConstantIntOp::create(rewriter, loc, value.getType(), bits));
  };
  Value result;
  for (int64_t position : llvm::seq(count)) {
    Value value;
    if (group) {
      value = arith::TruncIOp::create(
          rewriter, loc, rewriter.getIntegerType(width),
          shift.operator()<arith::ShRUIOp>(group, position * width));
    } else {
      IRMapping mapping;
      mapping.map(part,
                  arith::ConstantIndexOp::create(rewriter, loc, position));
      value = rewriter.createOrFold<arith::BitcastOp>(
          loc, rewriter.getIntegerType(width),
          cloneSlice(rewriter, element, part.getParentBlock()->getParentOp(),
                     mapping)[0]);
    }
    if (width * count != kWordWidth && !isUnsigned(factor))
      value = arith::ExtSIOp::create(
          rewriter, loc, rewriter.getIntegerType(kWordWidth / count), value);
    value = shift.operator()<arith::ShLIOp>(
        arith::ExtUIOp::create(rewriter, loc, word, value),
        position * kWordWidth / count);
    result =
        result ? arith::OrIOp::create(rewriter, loc, result, value) : value;
  }
  return result;
}

Error Scheduler::apply(PackedDotStepAttr step) {
  llvm::Expected<Place> place = findOnly(step.getAxis());
  if (!place)
    return place.takeError();
  auto reduce = dyn_cast<ReduceOp>(*place->op);
  std::optional<PackedKind> kind =
      reduce ? findPackedKind(reduce, target) : std::nullopt;
  if (!kind || place->getAxis().getKind() != AxisKind::Reduce ||
      !isPure(reduce))
    return refuse("axis {0} must be the reduce axis of a sum of narrow "
                  "products that {1} has an instruction for",
                  step.getAxis(), target.name);
  Location loc = reduce.getLoc();
  auto [first, second] = *matchSumOfProducts(reduce);
  if (isUnsigned(first) != (*kind == PackedKind::U8I8))
    std::swap(first, second);

  // The instruction needs an unsigned factor, and x y = (x + 128) y - 128 y.
  bool isBiased = *kind == PackedKind::U8I8 && !isUnsigned(first);
  if (isBiased) {
    rewriter.setInsertionPoint(reduce);
    ReduceOp sum =
        createSumOf(rewriter, second->getOwner()->getResult(0), reduce,
                    getAxes(AxisKind::Reduce, reduce.getAxisSizes(),
                            getFreeAxisId(kernel)));
    auto axes = llvm::filter_to_vector(getEnclosingAxes(sum), [&](Value axis) {
      return Dependents(axis).contains(sum.getResult(0));
    });
    MemRefType type =
        getBufferType(llvm::map_to_vector(axes, getSize), reduce.getType(0));
    if (Error error =
            precompute(sum.getResult(0), axes, type, kernel.getNumArguments()))
      return error;
    rewriter.eraseOp(sum);
    (void)kernel.insertArgument(
        kernel.getNumArguments(), type,
        rewriter.getDictionaryAttr(rewriter.getNamedAttr(
            UOpDialect::kReadOnlyAttrName, rewriter.getUnitAttr())),
        loc);
    rewriter.setInsertionPoint(reduce);
    Value excess = arith::MulIOp::create(
        rewriter, loc,
        LoadOp::create(rewriter, loc, kernel.getArguments().back(),
                       rewriter.getMultiDimIdentityMap(axes.size()), axes),
        arith::ConstantIntOp::create(rewriter, loc, 128, kWordWidth));
    reduce.getInitialMutable().assign(
        arith::SubIOp::create(rewriter, loc, reduce.getInitial()[0], excess));
  }

  int64_t count = kWordWidth / PackedDotOp::getElementWidth(*kind);
  if (Error error = pad(*place, count))
    return error;
  AxisAttr axis = place->getAxis();
  splitAxis(rewriter, reduce, place->position,
            {axis.withSize(axis.getSize().floorDiv(count)),
             axis.withId(getFreeAxisId(kernel)).withExtent(count)});
  Value part = reduce.getAxisValues()[place->position + 1];
  Operation *yield = reduce.getBody()->getTerminator();
  rewriter.setInsertionPoint(yield);
  Value a = createWord(rewriter, first, part);
  if (isBiased)
    a = arith::XOrIOp::create(
        rewriter, loc, a,
        arith::ConstantIntOp::create(rewriter, loc, a.getType(),
                                     APInt(kWordWidth, 0x80808080)));
  Value b = createWord(rewriter, second, part);
  SmallVector<Operation *> old = getSlice(yield->getOperands(), reduce);
  yield->setOperand(
      0, PackedDotOp::create(rewriter, loc, reduce.getType(0), *kind, a, b,
                             createIdentity(rewriter, loc,
                                            vector::CombiningKind::ADD,
                                            reduce.getType(0))));
  for (Operation *op : llvm::reverse(old))
    if (op->use_empty())
      rewriter.eraseOp(op);
  rewriter.setInsertionPoint(reduce);
  eraseAxis(rewriter, reduce, place->position + 1,
            arith::ConstantIndexOp::create(rewriter, loc, 0));
  return Error::success();
}
