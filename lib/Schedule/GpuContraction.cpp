//===- GpuContraction.cpp - Default schedules for products on GPUs --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A workgroup owns a tile of the results. It steps along the depth, staging a
// tile of each operand in shared memory while it multiplies the last.
//
//===----------------------------------------------------------------------===//

#include "Planner.h"

using namespace mlir;
using namespace mlir::uop;

using enum AxisKind;

/// An operand is worth copying to a better layout if it is read this often, in
/// a product of this many terms.
static constexpr int64_t kRepackReuse = 512;
static constexpr double kRepackTerms = 1e9;

static constexpr int64_t kSmallShared = 48 << 10;

namespace {
/// A workgroup's tile, and how many warps or threads share each of its sides.
struct TileShape {
  int64_t rows, columns, down, across;
};

class ContractionModel {
public:
  ContractionModel(Planner &planner, const Contraction &contraction)
      : planner(planner), target(planner.target), contraction(contraction),
        reduce(cast<ReduceOp>(*planner.getInnerOps().front())),
        instruction(findMatrixInstruction(reduce, target)),
        batches(planner.countPoints(contraction.batch)),
        rows(planner.countPoints(contraction.rows)),
        columns(planner.countPoints(contraction.columns)),
        terms(planner.countPoints(contraction.depth)) {}
  bool plan();

private:
  int64_t countBlocks(TileShape shape) const {
    return batches * llvm::divideCeil(rows, shape.rows) *
           llvm::divideCeil(columns, shape.columns);
  }
  /// Returns the shared memory that the tiles of one step take, at the most.
  int64_t countSlotBytes(TileShape shape, int64_t rowBytes) const {
    return (shape.rows * contraction.left.size() +
            shape.columns * contraction.right.size()) *
           (rowBytes + target.vectorBytes);
  }
  int64_t chooseParts(TileShape shape) const;
  TileShape chooseTile() const;
  bool needsRepack(unsigned argument, int64_t reuse);

  Planner &planner;
  const Target &target;
  const Contraction &contraction;
  ReduceOp reduce;
  const MatrixInstruction *instruction;
  int64_t batches, rows, columns, terms;
};
} // namespace

/// Returns the parts to cut the depth into, if the tiles alone are too few to
/// give each multiprocessor several.
int64_t ContractionModel::chooseParts(TileShape shape) const {
  constexpr int64_t kBlocksPerProcessor = 4, kMinPartDepth = 512;
  int64_t parts =
      std::min(kBlocksPerProcessor * target.processors / countBlocks(shape),
               terms / kMinPartDepth);
  // A convolution gathers its operand, and small tiles hide that better.
  int64_t least = kBlocksPerProcessor * (contraction.depth.size() > 1 ? 4 : 1);
  return parts >= least && planner.canAddKernels()
             ? llvm::bit_floor<uint64_t>(parts)
             : 1;
}

TileShape ContractionModel::chooseTile() const {
  static constexpr TileShape kWarpShapes[] = {
      {128, 128, 2, 2},
      {128, 64, 2, 2},
      {64, 128, 2, 2},
      {64, 64, 2, 2},
      {128, 32, 4, 1},
      {32, 128, 1, 4},
      {64, 32, 2, 2},
      {32, 64, 2, 2},
      {32, 32, 2, 2},
      {16, 64, 1, 4},
      {64, 16, 4, 1},
      {16, 16, 1, 1},
      // Narrow warps reach the large tiles only in greater numbers.
      {128, 128, 4, 4},
      {128, 64, 4, 4},
      {64, 64, 4, 2}};
  static constexpr TileShape kThreadShapes[] = {
      {128, 128, 16, 16}, {128, 64, 16, 16}, {64, 64, 16, 16}, {32, 64, 8, 16},
      {32, 32, 8, 8},     {8, 128, 2, 32},   {128, 8, 32, 2},  {16, 16, 8, 4}};
  int64_t leastRowBytes =
      instruction
          ? instruction->k * getByteWidth(getElementType(instruction->input,
                                                         reduce->getContext()))
          : 32;
  // Loading one element of an operand costs as much as this many products.
  double loadCost = instruction ? 64 : 16;
  int64_t words =
      reduce->getNumResults() *
      llvm::divideCeil(getByteWidth(reduce->getResultTypes()[0]), 4);
  auto getTime = [&](TileShape shape) -> double {
    int64_t threads =
        shape.down * shape.across * (instruction ? instruction->lanes : 1);
    if (shape.rows * shape.columns * words / threads >
            (target.registers + 1) / (instruction ? 2 : 4) ||
        threads > target.maxThreads ||
        2 * countSlotBytes(shape, leastRowBytes) > target.sharedBytes ||
        (instruction && (shape.rows % (shape.down * instruction->m) != 0 ||
                         shape.columns % (shape.across * instruction->n) != 0)))
      return INFINITY;
    // Each part's results go to memory and come back.
    constexpr double kPartCost = 512;
    int64_t parts = chooseParts(shape);
    double area = shape.rows * shape.columns;
    return llvm::divideCeil(countBlocks(shape) * parts, target.processors) *
           ((area + loadCost * (shape.rows + shape.columns)) * terms / parts +
            (parts > 1 ? kPartCost * area : 0));
  };
  return *llvm::min_element(instruction ? ArrayRef(kWarpShapes)
                                        : ArrayRef(kThreadShapes),
                            [&](TileShape lhs, TileShape rhs) {
                              return getTime(lhs) < getTime(rhs);
                            });
}

/// Whether a copy of the operand in global memory would pay for itself, by
/// turning narrow or computed loads into wide plain ones.
bool ContractionModel::needsRepack(unsigned argument, int64_t reuse) {
  bool paysOff =
      planner.isPackedForFree(argument) ||
      (reuse >= kRepackReuse &&
       static_cast<double>(batches) * rows * columns * terms >= kRepackTerms);
  if (!instruction || !planner.canAddKernels() || !paysOff ||
      !planner.getKernel().getArgument(argument).hasOneUse())
    return false;
  for (const Access &access : planner.getAccesses(reduce)) {
    if (access.argument != argument)
      continue;
    // A copy that repeats elements, as of a convolution's image, is too large.
    if (access.executions / reuse > 2 * access.footprint)
      return false;
    bool isFactor =
        llvm::any_of(*matchSumOfProducts(reduce), [&](OpOperand *factor) {
          return factor->get().getDefiningOp() == access.op;
        });
    int64_t width = target.vectorBytes / access.bytes;
    return !isFactor ||
           llvm::none_of(getEnclosingAxes(access.op), [&](Value axis) {
             return isPacked(access.op, axis, width);
           });
  }
  return false;
}

void uop::planThreadTile(Planner &planner, unsigned row, unsigned column,
                         int64_t down, int64_t across, int64_t run) {
  AxisId lane = planner.split(column, run, Upcast);
  AxisId columnThread = planner.split(column, across, Local);
  AxisId rowThread = planner.split(row, down, Local);
  planner.assign(row, Upcast);
  planner.assign(column, Upcast);
  planner.reorder({rowThread, columnThread, row, column, lane});
}

bool ContractionModel::plan() {
  constexpr int64_t kMinSide = 16;
  auto explain = [&](const Twine &reason) {
    if (!target.matrixInstructions.empty())
      remarkMissed(reduce.getLoc(), kMatrixRemarks,
                   "the matrix unit is not used: " + reason);
  };
  if (std::max(rows, columns) < kMinSide || terms < kMinSide / 2) {
    explain("the product is too small");
    return false;
  }
  if (!instruction)
    explain(llvm::toString(
        MatrixProduct::match(reduce, {1, 1}, target).takeError()));
  if (auto factors = matchSumOfProducts(reduce); instruction) {
    // Each factor must go with one side, or there is no product of matrices.
    auto getValue = [&](unsigned axis) { return planner.getValue(axis); };
    Dependents byRow(llvm::map_to_vector(contraction.rows, getValue));
    Dependents byColumn(llvm::map_to_vector(contraction.columns, getValue));
    for (OpOperand *factor : *factors)
      if (byRow.contains(factor->get()) == byColumn.contains(factor->get()))
        instruction = nullptr;
    if (!instruction)
      explain(
          "a factor varies along both the rows and the columns, or neither");
  }
  TileShape shape = chooseTile();
  int64_t bytes = instruction ? getByteWidth(getElementType(
                                    instruction->input, reduce.getContext()))
                              : planner.getComputeBytes();
  int64_t unit = instruction ? instruction->k : 4;
  int64_t step = (instruction ? 128 : 64) / bytes;

  // Stepping along one depth axis alone keeps the tiles' indices affine, which
  // is worth some padding.
  AxisIds depths = contraction.depth;
  unsigned longest =
      *llvm::max_element(depths, [&](unsigned lhs, unsigned rhs) {
        return planner.getExtent(lhs) < planner.getExtent(rhs);
      });
  if (planner.getExtent(longest) >= step / 2) {
    llvm::erase(depths, longest);
    depths.push_back(longest);
    planner.reorder(SmallVector<AxisId>(depths.begin(), depths.end()));
  } else {
    depths = {*planner.merge(depths)};
  }
  // Two workgroups should share a multiprocessor, where memory is that large.
  int64_t budget = std::max(target.sharedBytes / 2,
                            std::min(target.sharedBytes, kSmallShared));
  unsigned depth = depths.back();
  int64_t length = planner.getExtent(depth);
  while (step > unit &&
         (llvm::alignTo(length, step) > llvm::alignTo(length, unit) * 9 / 8 ||
          2 * countSlotBytes(shape, step * bytes) > budget))
    step /= 2;

  AxisIds outer = contraction.batch;
  unsigned row = *planner.merge(contraction.rows);
  unsigned column = *planner.merge(contraction.columns);
  SmallVector<unsigned> repacked;
  for (auto [argument, reuse] : {std::pair(contraction.left.front(), columns),
                                 std::pair(contraction.right.front(), rows)})
    if (needsRepack(argument, reuse))
      repacked.push_back(argument);

  if (int64_t parts = std::min<int64_t>(
          chooseParts(shape), llvm::bit_floor<uint64_t>(length / step));
      parts > 1) {
    planner.pad(depth, parts * step);
    outer.insert(outer.begin(), planner.splitReduce(depth, parts));
  }
  planner.pad(row, shape.rows);
  planner.pad(column, shape.columns);
  planner.pad(depth, step);
  for (unsigned argument : repacked)
    planner.stage(argument, std::nullopt, Space::Global);

  unsigned tileRow = *planner.split(row, shape.rows, Loop);
  unsigned tileColumn = *planner.split(column, shape.columns, Loop);
  unsigned tileDepth = *planner.split(depth, step, Reduce);
  depth = *planner.merge(depths);
  outer.append({row, column});
  SmallVector<AxisId> order(outer.begin(), outer.end());
  order.append({depth, tileRow, tileColumn});
  planner.reorder(order);
  for (unsigned argument :
       llvm::concat<const unsigned>(contraction.left, contraction.right)) {
    // A tile made for another argument may have taken this one in.
    bool isRead =
        llvm::any_of(planner.getAccesses(), [&](const Access &access) {
          return access.argument == argument &&
                 access.op->getParentOfType<ReduceOp>();
        });
    if (isRead)
      planner.stage(argument, depth, Space::Shared);
  }

  MLIRContext *context = planner.getKernel().getContext();
  if (instruction) {
    planner.add(
        TensorCoreStepAttr::get(context, tileDepth, shape.down, shape.across));
  } else {
    constexpr int64_t kRun = 4;
    planThreadTile(planner, tileRow, tileColumn, shape.down, shape.across,
                   std::min(kRun, shape.columns / shape.across));
    planner.assign(tileDepth, Unroll);
  }
  int64_t slots = instruction && target.hasAsyncCopy &&
                          3 * countSlotBytes(shape, step * bytes) <= budget
                      ? 3
                      : 2;
  if (planner.getExtent(depth) > 1)
    planner.add(PipelineStepAttr::get(
        context, depth, std::min(slots, planner.getExtent(depth))));
  for (unsigned axis : outer)
    planner.assign(axis, Global);
  return true;
}

bool uop::planGpuContraction(Planner &planner, const Contraction &contraction) {
  return ContractionModel(planner, contraction).plan();
}
