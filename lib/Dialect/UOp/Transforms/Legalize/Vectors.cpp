//===- Vectors.cpp - The vector ops and accesses that a target has --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With vector arithmetic, what remains are elementwise ops, broadcasts of
// scalars and shuffles of equal lengths. Without it, vectors are only built,
// taken apart, loaded, stored and given to matrix instructions.
//
//===----------------------------------------------------------------------===//

#include "Formula.h"
#include "Patterns.h"
#include "uop/Dialect/UOp/Utils/Utils.h"

using namespace mlir;
using namespace mlir::uop;

static int64_t getLength(Value vector) {
  return cast<VectorType>(vector.getType()).getNumElements();
}

static SmallVector<Value> getLanes(OpBuilder &builder, Location loc,
                                   Value value, int64_t count) {
  return llvm::map_to_vector(llvm::seq(count), [&](int64_t lane) {
    return getLane(builder, loc, value, lane);
  });
}

static Value createVector(OpBuilder &builder, Location loc, ValueRange lanes) {
  return vector::FromElementsOp::create(
      builder, loc, VectorType::get(lanes.size(), lanes.front().getType()),
      lanes);
}

/// Returns `count` lanes from `first` on; a scalar if that is just one.
static Value getSlice(OpBuilder &builder, Location loc, Value value,
                      int64_t first, int64_t count) {
  if (count == 1 || !value)
    return getLane(builder, loc, value, first);
  return vector::ShuffleOp::create(
      builder, loc, value, value,
      llvm::to_vector(llvm::seq(first, first + count)));
}

LogicalResult uop::scalarize(Operation *op, PatternRewriter &rewriter) {
  if (!isa<VectorType>(op->getResult(0).getType()))
    return failure();
  Location loc = op->getLoc();
  SmallVector<SmallVector<Value>> results(op->getNumResults());
  for (int64_t lane : llvm::seq(getLength(op->getResult(0)))) {
    auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
      return getLane(rewriter, loc, operand, lane);
    });
    Operation *copy = cloneWith(rewriter, op, operands, [](Type type) {
      return getElementTypeOrSelf(type);
    });
    for (auto [lanes, value] : llvm::zip_equal(results, copy->getResults()))
      lanes.push_back(value);
  }
  rewriter.replaceOp(op, llvm::map_to_vector(results, [&](ValueRange lanes) {
                       return createVector(rewriter, loc, lanes);
                     }));
  return success();
}

//===----------------------------------------------------------------------===//
// On every target
//===----------------------------------------------------------------------===//

static LogicalResult expandStep(vector::StepOp op, PatternRewriter &rewriter) {
  rewriter.replaceOpWithNewOp<arith::ConstantOp>(
      op,
      rewriter.getIndexVectorAttr(llvm::to_vector(llvm::seq(getLength(op)))));
  return success();
}

static LogicalResult expandSlice(vector::ExtractStridedSliceOp op,
                                 PatternRewriter &rewriter) {
  int64_t first = op.getOffsets().empty()
                      ? 0
                      : cast<IntegerAttr>(op.getOffsets()[0]).getInt();
  rewriter.replaceOpWithNewOp<vector::ShuffleOp>(
      op, op.getSource(), op.getSource(),
      llvm::to_vector(llvm::seq(first, first + getLength(op))));
  return success();
}

static LogicalResult expandInsert(vector::InsertOp op,
                                  PatternRewriter &rewriter) {
  if (op.hasDynamicPosition() || op.getNumIndices() != 1 ||
      op.getStaticPosition().front() < 0)
    return failure();
  SmallVector<int64_t> mask = llvm::to_vector(llvm::seq(getLength(op)));
  mask[op.getStaticPosition().front()] += getLength(op);
  Value splat = vector::BroadcastOp::create(rewriter, op.getLoc(), op.getType(),
                                            op.getValueToStore());
  rewriter.replaceOpWithNewOp<vector::ShuffleOp>(op, op.getDest(), splat, mask);
  return success();
}

static LogicalResult broadcastFromScalar(vector::BroadcastOp op,
                                         PatternRewriter &rewriter) {
  if (!isa<VectorType>(op.getSourceType()) ||
      op.getSourceType() == op.getType())
    return failure();
  rewriter.replaceOpWithNewOp<vector::BroadcastOp>(
      op, op.getType(), getLane(rewriter, op.getLoc(), op.getSource(), 0));
  return success();
}

static LogicalResult expandReduction(vector::ReductionOp op,
                                     PatternRewriter &rewriter) {
  Location loc = op.getLoc();
  auto combine = [&](Value lhs, Value rhs) {
    return rhs ? vector::makeArithReduction(rewriter, loc, op.getKind(), lhs,
                                            rhs)
               : lhs;
  };
  Value rest = op.getVector(), leftOver = op.getAcc();
  for (int64_t length = getLength(rest); length != 1; length /= 2) {
    if (length % 2 != 0)
      leftOver = combine(getLane(rewriter, loc, rest, length - 1), leftOver);
    Value low = getSlice(rewriter, loc, rest, 0, length / 2);
    rest = combine(low, getSlice(rewriter, loc, rest, length / 2, length / 2));
  }
  rewriter.replaceOp(op, combine(getLane(rewriter, loc, rest, 0), leftOver));
  return success();
}

/// A CPU tests a whole mask with one instruction.
static LogicalResult expandUnlessMaskTest(vector::ReductionOp op,
                                          PatternRewriter &rewriter) {
  if (op.getKind() == vector::CombiningKind::OR && op.getType().isInteger(1) &&
      !op.getAcc())
    return failure();
  return expandReduction(op, rewriter);
}

static LogicalResult scalarizeShuffle(vector::ShuffleOp op,
                                      PatternRewriter &rewriter) {
  int64_t length = getLength(op.getV1());
  auto lanes = llvm::map_to_vector(op.getMask(), [&](int64_t lane) {
    // A negative lane is poison, so any will do.
    return lane < length
               ? getLane(rewriter, op.getLoc(), op.getV1(),
                         std::max<int64_t>(lane, 0))
               : getLane(rewriter, op.getLoc(), op.getV2(), lane - length);
  });
  rewriter.replaceOp(op, createVector(rewriter, op.getLoc(), lanes));
  return success();
}

static LogicalResult scalarizeUnevenShuffle(vector::ShuffleOp op,
                                            PatternRewriter &rewriter) {
  return op.getV1().getType() == op.getV2().getType()
             ? failure()
             : scalarizeShuffle(op, rewriter);
}

//===----------------------------------------------------------------------===//
// Without vector arithmetic
//===----------------------------------------------------------------------===//

static LogicalResult scalarizeBroadcast(vector::BroadcastOp op,
                                        PatternRewriter &rewriter) {
  if (op.getSourceType() == op.getType())
    return failure();
  Value lane = getLane(rewriter, op.getLoc(), op.getSource(), 0);
  rewriter.replaceOp(op, createVector(rewriter, op.getLoc(),
                                      SmallVector<Value>(getLength(op), lane)));
  return success();
}

namespace {
struct ScalarizeArithmetic : RewritePattern {
  explicit ScalarizeArithmetic(MLIRContext *context)
      : RewritePattern(MatchAnyOpTypeTag(), kScalarize, context) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    return isArithmetic(op) ? scalarize(op, rewriter) : failure();
  }
};

/// Cuts a vector access into the widest pieces that are aligned to their size
/// and have one gate.
template <typename Op>
class CutAccess : public OpRewritePattern<Op> {
public:
  CutAccess(MLIRContext *context, int64_t maxBytes)
      : OpRewritePattern<Op>(context), maxBytes(maxBytes) {}

  LogicalResult matchAndRewrite(Op op,
                                PatternRewriter &rewriter) const override {
    Value whole = getValue(op), gate = op.getGate();
    if (!isa<VectorType>(whole.getType()))
      return failure();
    Location loc = op.getLoc();
    int64_t length = getLength(whole);
    IndexMath math(op.getContext());
    AffineExpr offset = math.getOffset(op);
    SmallVector<Value> gates = getLanes(rewriter, loc, gate, length);
    int64_t count = getPieceLength(op, math, offset, gates, 0);
    if (count == length && count != 1 && gates.front() == gate)
      return failure();

    SmallVector<Value> lanes;
    for (int64_t first = 0; first != length; first += count) {
      count = getPieceLength(op, math, offset, gates, first);
      BoundMap bound = math.bind(offset + first);
      Type type = getElementTypeOrSelf(whole);
      IntegerAttr alignment;
      if (count != 1) {
        alignment = rewriter.getI64IntegerAttr(count * getByteWidth(type));
        type = VectorType::get(count, type);
      }
      if constexpr (std::is_same_v<Op, LoadOp>) {
        Value piece = LoadOp::create(
            rewriter, loc, type, op.getBuffer(), bound.map, bound.operands,
            gates[first], getSlice(rewriter, loc, op.getFill(), first, count),
            alignment);
        llvm::append_range(lanes, getLanes(rewriter, loc, piece, count));
      } else {
        StoreOp::create(
            rewriter, loc, getSlice(rewriter, loc, whole, first, count),
            op.getBuffer(), bound.map, bound.operands, gates[first], alignment);
      }
    }
    if (lanes.empty())
      rewriter.eraseOp(op);
    else
      rewriter.replaceOp(op, createVector(rewriter, loc, lanes));
    return success();
  }

private:
  static Value getValue(LoadOp op) { return op; }
  static Value getValue(StoreOp op) { return op.getValue(); }

  /// Returns how many lanes, from `first` on, one instruction can move.
  int64_t getPieceLength(Op op, const IndexMath &math, AffineExpr offset,
                         ArrayRef<Value> gates, int64_t first) const {
    constexpr int64_t kWordBytes = 4;
    auto buffer = cast<MemRefType>(op.getBuffer().getType());
    int64_t width = getByteWidth(buffer.getElementType());
    // A buffer stays in registers if it is accessed a register at a time.
    int64_t limit = getSpace(buffer) == Space::Register ? kWordBytes : maxBytes;
    auto proven =
        llvm::MinAlign(math.getDivisor(offset + first) * width, limit);
    auto promised = llvm::MinAlign(
        llvm::MinAlign(op.getAlignment().value_or(1), first * width), limit);
    size_t run =
        gates.drop_front(first)
            .take_while([&](Value gate) { return gate == gates[first]; })
            .size();
    auto bytes = static_cast<int64_t>(
        std::min(std::max(proven, promised), llvm::bit_floor(run) * width));
    return bytes < kWordBytes ? 1 : std::max<int64_t>(bytes / width, 1);
  }

  int64_t maxBytes;
};
} // namespace

void uop::populateVectorPatterns(RewritePatternSet &patterns,
                                 const Target &target) {
  patterns.add(expandStep).add(expandSlice).add(expandInsert);
  patterns.add(target.hasVectorArithmetic ? expandUnlessMaskTest
                                          : expandReduction);
  if (target.hasVectorArithmetic) {
    patterns.add(broadcastFromScalar).add(scalarizeUnevenShuffle);
    return;
  }
  patterns.add(scalarizeBroadcast).add(scalarizeShuffle);
  patterns.add<ScalarizeArithmetic>(patterns.getContext());
  patterns.add<CutAccess<LoadOp>, CutAccess<StoreOp>>(patterns.getContext(),
                                                      target.vectorBytes);
}
