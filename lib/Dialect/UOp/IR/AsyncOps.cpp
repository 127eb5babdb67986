//===- AsyncOps.cpp - Ops that run beside their threads -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/IR/Sizes.h"
#include "uop/Dialect/UOp/IR/UOp.h"

using namespace mlir;
using namespace mlir::uop;

Value uop::stripViews(Value buffer) {
  // Verifiers run before dominance is checked, so views may form a cycle.
  SmallPtrSet<Operation *, 4> seen;
  while (auto view = buffer.getDefiningOp<ViewLikeOpInterface>()) {
    if (!seen.insert(view).second)
      break;
    buffer = view.getViewSource();
  }
  return buffer;
}

std::optional<Panel> Panel::of(Value buffer) {
  auto op = stripViews(buffer).getDefiningOp<BufferOp>();
  // A use that comes before the buffer is also verified before it.
  if (!op || !op.getSwizzled() || op.getType().getRank() != 4)
    return std::nullopt;
  MemRefType type = op.getType();
  return Panel{type.getDimSize(2), type.getDimSize(3),
               getByteWidth(type.getElementType())};
}

ProducerOp KernelOp::getProducer() {
  auto producers = getOps<ProducerOp>();
  return producers.empty() ? ProducerOp() : *producers.begin();
}

SmallVector<AffineExpr, 3> KernelOp::getLaunchedBlockSizes() {
  SmallVector<AffineExpr, 3> block = getBlockSizes();
  if (getProducer())
    block[0] = block[0] + ProducerOp::kAddedThreads;
  return block;
}

static bool isIn(Value buffer, Space space) {
  auto op = buffer.getDefiningOp<BufferOp>();
  return op && !op.getArrivals() && getSpace(op.getType()) == space;
}

static bool isSwizzled(Value buffer) {
  return isIn(buffer, Space::Shared) && Panel::of(buffer);
}

LogicalResult WaitOp::verify() {
  for (Value buffer : getBuffers())
    if (getQueue() != Queue::Products || !isIn(buffer, Space::Register))
      return emitOpError("names only the register buffers of products");
  return success();
}

LogicalResult AsyncFenceOp::verify() {
  for (Value buffer : getBuffers())
    if (!isIn(buffer, Space::Register) && !isSwizzled(buffer))
      return emitOpError("takes only register and swizzled buffers");
  return success();
}

LogicalResult WgmmaOp::verify() {
  bool holdsA = isIn(getA(), Space::Register) && !getTransposeA();
  if (!isIn(getC(), Space::Register) || !isSwizzled(getB()) ||
      !(holdsA || isSwizzled(getA())))
    return emitOpError("needs C in registers, B in a swizzled buffer, and A in "
                       "either");
  if (getByteWidth(getB().getType().getElementType()) != 2 &&
      (getTransposeA() || !getTransposeB()))
    return emitOpError("needs 16-bit operands to have the depth across rows");
  return success();
}

LogicalResult ProducerOp::verify() {
  auto kernel = cast<KernelOp>((*this)->getParentOp());
  if (getThreads() != 1 && getThreads() != kAddedThreads)
    return emitOpError("has 1 or ") << kAddedThreads << " threads";
  if (kernel.getBlock() &&
      (kernel.getNumThreads().value_or(1) % kAddedThreads != 0 ||
       kernel.getBlockSizes()[0] != *kernel.getNumThreads()))
    return emitOpError("needs a block of one dimension, a multiple of ")
           << kAddedThreads;
  for (Operation *op = (*this)->getPrevNode(); op; op = op->getPrevNode())
    if (!isa<BufferOp>(op) && !isMemoryEffectFree(op))
      return op->emitOpError("has an effect, so it must follow the producer");
  WalkResult result = walk([](Operation *op) -> WalkResult {
    if (isa<BarrierOp, StageOp>(op) ||
        (isa<BufferOp>(op) &&
         llvm::any_of(op->getResultTypes(), isSharedBuffer)))
      return op->emitOpError("belongs to the block, not to its producer");
    return WalkResult::advance();
  });
  return failure(result.wasInterrupted());
}

static LogicalResult verifySignals(Operation *op, Value signals) {
  auto buffer = signals.getDefiningOp<BufferOp>();
  if (!buffer || !buffer.getArrivals())
    return op->emitOpError("needs a uop.buffer that has 'arrivals'");
  return success();
}

LogicalResult ArriveOp::verify() { return verifySignals(*this, getSignals()); }

LogicalResult AwaitOp::verify() { return verifySignals(*this, getSignals()); }

static LogicalResult verifyBox(BoxOpInterface op) {
  MemRefType type = op.getArray().getType();
  auto argument = dyn_cast<BlockArgument>(stripViews(op.getArray()));
  if (!argument || !isa<KernelOp>(argument.getOwner()->getParentOp()) ||
      getSpace(type) != Space::Global || !isSwizzled(op.getRing()) ||
      type.getElementType() != op.getRing().getType().getElementType())
    return op.emitOpError("copies one element type between a kernel's argument "
                          "and a swizzled buffer");
  if (type.getRank() > Panel::kMaxRank ||
      std::cmp_not_equal(op.getOrigin().size(), type.getRank()) ||
      op.getRowDimension() >= type.getRank() - 1)
    return op.emitOpError("needs a coordinate for each of up to ")
           << Panel::kMaxRank << " dimensions, and rows along one but the last";
  Panel panel = *Panel::of(op.getRing());
  if (getSizeDivisor(getSizes(type).back()) * panel.elementBytes %
          Panel::kPieceBytes !=
      0)
    return op.emitOpError("needs the argument's rows to be multiples of ")
           << Panel::kPieceBytes << " bytes";
  if (panel.rows > Panel::kMaxBoxRows)
    return op.emitOpError("copies at most ") << Panel::kMaxBoxRows << " rows";
  return success();
}

LogicalResult LoadBoxOp::verify() {
  if (failed(verifyBox(*this)) || failed(verifySignals(*this, getSignals())))
    return failure();
  int64_t cluster =
      (*this)->getParentOfType<KernelOp>().getCluster().value_or(1);
  if (getMulticast() &&
      (cluster == 1 ||
       Panel::of(getRing())->rows % (cluster * Panel::kPeriod) != 0))
    return emitOpError("needs a cluster whose workgroups can each read a "
                       "multiple of ")
           << Panel::kPeriod << " rows";
  return success();
}

LogicalResult StoreBoxOp::verify() { return verifyBox(*this); }
