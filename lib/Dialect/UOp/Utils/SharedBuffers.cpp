//===- SharedBuffers.cpp - The buffers that hold shared tiles -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/Utils/Layout.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::uop;

SmallVector<int64_t> uop::getPaddedShape(Value tile, const Target &target) {
  auto type = cast<TileType>(tile.getType());
  SmallVector<int64_t> shape(type.getShape());
  if (!target.hasWorkgroups() || shape.size() < 2)
    return shape;
  // Products and their biases read rows in wide pieces; a transpose reads
  // single words.
  bool isWide = llvm::any_of(tile.getUsers(), [](Operation *user) {
    auto stage = dyn_cast<StageOp>(user->getParentOp());
    return isa<DotOp>(user) || user->getParentOfType<ReduceOp>() ||
           (stage && stage.getSpace() == Space::Register);
  });
  int64_t unit = llvm::divideCeil(isWide ? target.vectorBytes : 4,
                                  getByteWidth(type.getElementType()));
  // An odd number of units to a row puts each row in other banks.
  shape.back() = (llvm::divideCeil(shape.back(), unit) | 1) * unit;
  return shape;
}

static BufferOp createAtStart(Value tile, ArrayRef<int64_t> shape) {
  auto builder = OpBuilder::atBlockBegin(
      tile.getParentRegion()->getParentOfType<KernelOp>().getBody());
  return BufferOp::create(builder, tile.getLoc(), shape,
                          getElementTypeOrSelf(tile), Space::Shared);
}

Value uop::createSwizzledBuffer(Value tile, int64_t slots, int64_t width) {
  ArrayRef<int64_t> shape = cast<TileType>(tile.getType()).getShape();
  int64_t bytes = getByteWidth(getElementTypeOrSelf(tile));
  int64_t columns = std::gcd(width, Panel::kMaxRowBytes / bytes);
  if (shape[0] % Panel::kPeriod != 0 || columns * bytes < Panel::kMinRowBytes)
    return {};
  BufferOp buffer =
      createAtStart(tile, {slots, shape[1] / columns, shape[0], columns});
  buffer.setSwizzled(true);
  return buffer;
}

Value uop::createSharedBuffer(Value tile, int64_t slots, const Target &target) {
  // What one instruction reads must not start in the middle of a panel.
  int64_t width = 0;
  for (OpOperand &use : tile.getUses()) {
    auto dot = dyn_cast<DotOp>(use.getOwner());
    const MatrixInstruction *instruction =
        dot ? lookupMatrixInstruction(dot.getInstruction()) : nullptr;
    if (!instruction || !instruction->isWarpgroup())
      continue;
    int64_t columns = cast<TileType>(tile.getType()).getDimSize(1);
    if (&use == &dot.getAMutable() && dot.getTransposeA())
      columns = instruction->m;
    else if (&use == &dot.getBMutable() && !dot.getTransposeB())
      columns /= dot.getWarps()[1];
    width = std::gcd(width, columns);
  }
  if (width != 0)
    if (Value buffer =
            createSwizzledBuffer(tile, std::max<int64_t>(slots, 1), width))
      return buffer;
  SmallVector<int64_t> shape = getPaddedShape(tile, target);
  if (slots != 0)
    shape.insert(shape.begin(), slots);
  return createAtStart(tile, shape);
}

SmallVector<AffineExpr> uop::locateInBuffer(IndexMath &math, Value buffer,
                                            Value slot,
                                            ArrayRef<AffineExpr> at) {
  if (std::optional<Panel> panel = Panel::of(buffer))
    return {slot ? math.get(slot) : math.get(int64_t{0}),
            at[1].floorDiv(panel->columns), at[0], at[1] % panel->columns};
  auto coordinates = llvm::to_vector(at);
  if (slot)
    coordinates.insert(coordinates.begin(), math.get(slot));
  return coordinates;
}

/// Whether the ops in `scope` that a shared tile needs can run anywhere.
static bool canBeFilledApart(StageOp stage, Operation *scope) {
  return stage.getSpace() == Space::Shared && stage.getNumResults() == 1 &&
         llvm::all_of(stage->getUsers(), llvm::IsaPred<LoadOp, DotOp>) &&
         llvm::all_of(getSlice(stage.getResults(), scope), [&](Operation *op) {
           return isPure(op) && (op == stage || op->getNumRegions() == 0);
         });
}

bool uop::canRunAhead(StageOp stage, RangeOp loop) {
  return canBeFilledApart(stage, loop) &&
         !Dependents(loop.getRegionIterArgs()).contains(stage.getResult(0));
}

bool uop::canProduce(StageOp stage) {
  Operation *op = stage->getParentOp();
  for (; !isa<KernelOp>(op); op = op->getParentOp()) {
    auto range = dyn_cast<RangeOp>(op);
    if (!range || !canRunAhead(stage, range) ||
        !llvm::all_of(range.getAxisList(), [](AxisAttr axis) {
          using enum AxisKind;
          return llvm::is_contained({Global, Loop, Reduce}, axis.getKind());
        }))
      return false;
  }

  return hasOnlyOpenAxes(stage) && !stage->use_empty() &&
         canBeFilledApart(stage, op);
}
