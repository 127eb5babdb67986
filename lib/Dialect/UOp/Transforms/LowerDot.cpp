//===- LowerDot.cpp - Tile products as matrix instructions ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles.h"

#include "mlir/IR/Matchers.h"

#include <numeric>

using namespace mlir;
using namespace mlir::uop;

/// `uop.load_matrix` reads up to four matrices of eight rows, a word a lane.
static constexpr int64_t kMaxMatrices = 4, kMatrixRows = 8, kWordBytes = 4;

namespace {
/// One operand of the product, as a warp sees it.
struct Operand {
  const TileStorage &storage;
  const FragmentLayout &fragment;
  /// The dimension of the fragment along which products are summed.
  unsigned depthDim;
  bool isTransposed;
  /// The warp's fragments along the other dimension: how many, how far apart
  /// and from where.
  int64_t count, spacing;
  AffineExpr start;
};

class DotLowering {
public:
  DotLowering(RewriterBase &rewriter, DotOp dot,
              const MatrixInstruction &instruction, const Target &target)
      : rewriter(rewriter), dot(dot), loc(dot.getLoc()),
        instruction(instruction), target(target), math(dot.getContext()),
        nextId(getFreeAxisId(dot->getParentOfType<KernelOp>())) {}
  void lowerForWarps(const TileStorage &a, const TileStorage &b,
                     const TileStorage &c);
  void lowerForWarpgroups(const TileStorage &a, const TileStorage &b,
                          const TileStorage &c);

private:
  std::array<AffineExpr, 2> enterWarps();
  AffineExpr enter(AxisKind kind, int64_t extent, int64_t stride = 0);
  SmallVector<AffineExpr> locate(const Operand &operand, AffineExpr fragment,
                                 std::array<AffineExpr, 2> within);
  Value loadFragments(const Operand &operand);
  Value loadVector(Value buffer, AffineExpr index, int64_t length);

  RewriterBase &rewriter;
  DotOp dot;
  Location loc;
  const MatrixInstruction &instruction;
  const Target &target;
  IndexMath math;
  unsigned nextId;
  AffineExpr lane, step;
};
} // namespace

/// Starts a range of one axis, and goes on building inside it.
AffineExpr DotLowering::enter(AxisKind kind, int64_t extent, int64_t stride) {
  if (extent == 1)
    return math.get(int64_t{0});
  auto range = RangeOp::create(
      rewriter, loc,
      AxisAttr::get(dot.getContext(), kind, nextId++, extent, stride));
  rewriter.setInsertionPointToStart(range.getBody());
  return math.get(range.getAxisValues()[0]);
}

static void addDigits(std::array<AffineExpr, 2> &at,
                      ArrayRef<FragmentDigit> digits, AffineExpr number) {
  for (const FragmentDigit &digit : digits) {
    at[digit.dim] = at[digit.dim] + number % digit.extent * digit.stride;
    number = number.floorDiv(digit.extent);
  }
}

/// Returns the coordinates in shared memory of a point in one of the fragments.
SmallVector<AffineExpr> DotLowering::locate(const Operand &operand,
                                            AffineExpr fragment,
                                            std::array<AffineExpr, 2> within) {
  unsigned depth = operand.depthDim;
  within[depth] = within[depth] + step * instruction.k;
  within[!depth] = within[!depth] + operand.start + fragment * operand.spacing;
  return locateInBuffer(
      math, operand.storage.buffer, operand.storage.slot,
      {within[operand.isTransposed], within[!operand.isTransposed]});
}

/// Returns a register buffer with the operand's fragments for this step.
Value DotLowering::loadFragments(const Operand &operand) {
  Value source = operand.storage.buffer;
  auto type = cast<MemRefType>(source.getType());
  int64_t length = operand.fragment.getNumElements();
  Value fragments = BufferOp::create(rewriter, loc, operand.count * length,
                                     type.getElementType(), Space::Register);
  OpBuilder::InsertionGuard guard(rewriter);
  std::array<AffineExpr, 2> within = {math.get(int64_t{0}),
                                      math.get(int64_t{0})};
  int64_t packed = kWordBytes / getByteWidth(type.getElementType());
  bool isDepthMajor = (operand.depthDim == 1) == operand.isTransposed;
  if (!target.hasLoadMatrix || (isDepthMajor && packed != 2) ||
      type.getShape().back() % (packed * kMaxMatrices) != 0) {
    AffineExpr fragment = enter(AxisKind::Thread, operand.count);
    AffineExpr element = enter(AxisKind::Thread, length);
    addDigits(within, operand.fragment.lane, lane);
    addDigits(within, operand.fragment.element, element);
    math.createStore(rewriter, loc,
                     math.createLoad(rewriter, loc, source,
                                     locate(operand, fragment, within)),
                     fragments, fragment * length + element);
    return fragments;
  }

  // Each word of a fragment is one matrix. A load takes as many as it can.
  int64_t words = length / packed;
  int64_t together = std::gcd(operand.count, kMaxMatrices / words);
  AffineExpr first =
      enter(AxisKind::Thread, operand.count / together) * together;
  AffineExpr matrix = lane.floorDiv(kMatrixRows) % (words * together);
  addDigits(within, operand.fragment.element, matrix % words * packed);
  unsigned rowDim = isDepthMajor ? operand.depthDim : !operand.depthDim;
  within[rowDim] = within[rowDim] + lane % kMatrixRows;
  BoundMap at =
      math.bind(locate(operand, first + matrix.floorDiv(words), within));
  Value loaded = LoadMatrixOp::create(
      rewriter, loc, VectorType::get(length * together, type.getElementType()),
      source, at.map, at.operands, isDepthMajor);
  math.createStore(rewriter, loc, loaded, fragments, first * length);
  return fragments;
}

Value DotLowering::loadVector(Value buffer, AffineExpr index, int64_t length) {
  LoadOp load = math.createLoad(rewriter, loc, buffer, index * length);
  load.getResult().setType(VectorType::get(length, load.getType()));
  return load;
}

/// Returns the first row and column of the part that a thread's warp computes.
std::array<AffineExpr, 2> DotLowering::enterWarps() {
  ArrayRef<int64_t> warps = dot.getWarps(), shape = dot.getType().getShape();
  AffineExpr row =
      enter(AxisKind::Local, warps[0], instruction.lanes * warps[1]);
  AffineExpr column = enter(AxisKind::Local, warps[1], instruction.lanes);
  return {row * (shape[0] / warps[0]), column * (shape[1] / warps[1])};
}

void DotLowering::lowerForWarps(const TileStorage &a, const TileStorage &b,
                                const TileStorage &c) {
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPoint(dot);
  ArrayRef<int64_t> warps = dot.getWarps(), shape = dot.getType().getShape();
  int64_t rows = shape[0] / warps[0], columns = shape[1] / warps[1];
  int64_t steps =
      dot.getB().getType().getShape()[dot.getTransposeB()] / instruction.k;
  auto [firstRow, firstColumn] = enterWarps();
  lane = enter(AxisKind::Warp, instruction.lanes, 1);
  step = enter(AxisKind::Thread, steps);

  Operand left = {a,
                  instruction.a,
                  1,
                  dot.getTransposeA(),
                  rows / instruction.m,
                  instruction.m,
                  firstRow};
  Operand right = {b,
                   instruction.b,
                   0,
                   dot.getTransposeB(),
                   columns / instruction.n,
                   instruction.n,
                   firstColumn};
  Value lefts = a.layout ? a.buffer : loadFragments(left);
  Value rights = loadFragments(right);
  AffineExpr row = enter(AxisKind::Thread, left.count);
  AffineExpr column = enter(AxisKind::Thread, right.count);
  AffineExpr sum = row * right.count + column;
  int64_t length = instruction.c.getNumElements();
  Value fragmentA = loadVector(lefts, a.layout ? row * steps + step : row,
                               instruction.a.getNumElements());
  Value fragmentB = loadVector(rights, column, instruction.b.getNumElements());
  Value result = WmmaOp::create(rewriter, loc, instruction.name, fragmentA,
                                fragmentB, loadVector(c.buffer, sum, length));
  math.createStore(rewriter, loc, result, c.buffer, sum * length);
}

bool uop::overwritesZeros(DotOp dot) {
  const MatrixInstruction *instruction =
      lookupMatrixInstruction(dot.getInstruction());
  auto stage = dot.getC().getDefiningOp<StageOp>();
  return instruction && instruction->isWarpgroup() && stage &&
         stage.getNumResults() == 1 &&
         (matchPattern(stage.getYielded()[0], m_AnyZeroFloat()) ||
          matchPattern(stage.getYielded()[0], m_Zero()));
}

void DotLowering::lowerForWarpgroups(const TileStorage &a, const TileStorage &b,
                                     const TileStorage &c) {
  OpBuilder::InsertionGuard guard(rewriter);
  rewriter.setInsertionPoint(dot);
  SmallVector<Value> held = {c.buffer};
  if (a.layout)
    held.push_back(a.buffer);
  SmallVector<Value> fenced = held;
  for (const TileStorage *operand : {&a, &b})
    if (!operand->layout && llvm::any_of(operand->buffer.getUsers(),
                                         llvm::IsaPred<CopyAsyncOp, StoreOp>))
      fenced.push_back(operand->buffer);
  AsyncFenceOp::create(rewriter, loc, fenced);

  ArrayRef<int64_t> warps = dot.getWarps(), shape = dot.getType().getShape();
  int64_t count = shape[0] / warps[0] / instruction.m,
          columns = shape[1] / warps[1];
  int64_t steps =
      dot.getB().getType().getShape()[dot.getTransposeB()] / instruction.k;
  auto [firstRow, firstColumn] = enterWarps();
  Operand left = {a,     instruction.a, 1,       dot.getTransposeA(),
                  count, instruction.m, firstRow};
  Operand right = {b, instruction.b, 0,          dot.getTransposeB(),
                   1, columns,       firstColumn};
  AffineExpr zero = math.get(int64_t{0});
  auto getOffset = [&](const Operand &operand, int64_t fragment) {
    return math.getOffset(locate(operand, math.get(fragment), {zero, zero}),
                          getSizes(operand.storage.buffer));
  };
  for (int64_t depth : llvm::seq(steps)) {
    step = math.get(depth);
    for (int64_t row : llvm::seq(count)) {
      auto at = llvm::map_to_vector(
          ArrayRef{math.get(row * instruction.m * columns / instruction.lanes),
                   a.layout
                       ? (step + row * steps) * instruction.a.getNumElements()
                       : getOffset(left, row),
                   getOffset(right, 0)},
          [&](AffineExpr offset) {
            return math.createIndex(rewriter, loc, offset);
          });
      WgmmaOp::create(rewriter, loc, instruction.name, c.buffer, at[0],
                      a.buffer, at[1], b.buffer, at[2], columns,
                      dot.getTransposeA(), dot.getTransposeB(),
                      depth == 0 && c.isUnwritten);
    }
  }
  rewriter.setInsertionPoint(dot);
  CommitOp::create(rewriter, loc, Queue::Products);
  WaitOp::create(rewriter, loc, 0, Queue::Products, held);
}

LogicalResult uop::lowerDot(RewriterBase &rewriter, DotOp dot,
                            const TileStorage &a, const TileStorage &b,
                            const TileStorage &c, const Target &target) {
  const MatrixInstruction *instruction =
      lookupMatrixInstruction(dot.getInstruction());
  if (!llvm::is_contained(target.matrixInstructions, instruction))
    return dot.emitOpError("names no matrix instruction of ") << target.name;
  Type input = getElementType(instruction->input, dot.getContext());
  ArrayRef<int64_t> warps = dot.getWarps(), shape = dot.getType().getShape();
  int64_t depth = dot.getB().getType().getShape()[dot.getTransposeB()];
  if (dot.getA().getType().getElementType() != input ||
      dot.getB().getType().getElementType() != input ||
      dot.getType().getElementType() !=
          getElementType(instruction->accumulator, dot.getContext()) ||
      shape[0] % (instruction->m * warps[0]) != 0 ||
      shape[1] % (instruction->n * warps[1]) != 0 ||
      depth % instruction->k != 0)
    return dot.emitOpError("tiles do not have the types or multiples of ")
           << instruction->name;
  auto isShared = [&](const TileStorage &storage) {
    if (instruction->isWarpgroup())
      return Panel::of(storage.buffer).has_value();
    return getSpace(cast<MemRefType>(storage.buffer.getType())) ==
           Space::Shared;
  };
  bool holdsA =
      !dot.getTransposeA() &&
      a.layout == getOperandLayout(*instruction, {shape[0], depth}, warps);
  if (c.layout != getAccumulatorLayout(*instruction, shape, warps) ||
      !isShared(b) || !(holdsA || isShared(a)))
    return dot.emitOpError("tiles are not in the spaces and layouts of ")
           << instruction->name;
  DotLowering lowering(rewriter, dot, *instruction, target);
  if (instruction->isWarpgroup())
    lowering.lowerForWarpgroups(a, b, c);
  else
    lowering.lowerForWarps(a, b, c);
  return success();
}
