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

#include "GpuContraction.h"

using namespace mlir;
using namespace mlir::uop;

using enum AxisKind;

/// An operand is worth copying to a better layout if it is read this often, in
/// a product of this many terms.
static constexpr int64_t kRepackReuse = 512;
static constexpr double kRepackTerms = 1e9;

/// A warpgroup is worth starting for a product of this many terms.
static constexpr double kWarpgroupTerms = 1 << 22;

/// Two workgroups should share a multiprocessor, where memory is that large.
static int64_t getSharedBudget(const Target &target) {
  constexpr int64_t kSmallShared = 48 << 10;
  return std::max(target.sharedBytes / 2,
                  std::min(target.sharedBytes, kSmallShared));
}

namespace {
class ContractionModel : ProductSize {
public:
  ContractionModel(Planner &planner, const Contraction &contraction)
      : ProductSize{planner.countPoints(contraction.batch),
                    planner.countPoints(contraction.rows),
                    planner.countPoints(contraction.columns),
                    planner.countPoints(contraction.depth)},
        planner(planner), target(planner.target), contraction(contraction),
        reduce(cast<ReduceOp>(*planner.getInnerOps().front())),
        instruction(findMatrixInstruction(reduce, target)),
        outer(contraction.batch), depths(contraction.depth) {}

  bool plan();

private:
  /// The largest load of one side of the product.
  struct Operand {
    unsigned argument;
    /// The axis that should run along the rows of a copy, if that matters.
    AxisId along = std::nullopt;
    /// Whether it is read in overlapping windows, as a convolution's image is.
    bool hasWindows = false;
    bool isRepacked = false;
    /// Whether it, or its copy, can be loaded in wide pieces.
    bool isWide = false;
  };

  double countTerms() const {
    return static_cast<double>(batches) * rows * columns * terms;
  }
  /// Returns the shared memory that the tiles of one step take, at the most.
  int64_t countSlotBytes(TileShape shape, int64_t rowBytes) const {
    return (shape.rows * contraction.left.size() +
            shape.columns * contraction.right.size()) *
           (rowBytes + target.vectorBytes);
  }
  bool hasWarpgroups() const {
    return instruction && instruction->isWarpgroup();
  }
  int64_t chooseParts(TileShape shape) const;
  double estimateThreadTime(TileShape shape) const;
  TileShape chooseTile() const;
  AxisId findChannels(const Access &access);
  Operand examine(unsigned argument, int64_t reuse, bool forWarpgroups);
  bool chooseInstruction();
  void chooseStep();
  void makeTiles();
  void planWarpgroups();
  void planWarps();

  Planner &planner;
  const Target &target;
  const Contraction &contraction;
  ReduceOp reduce;
  const MatrixInstruction *instruction;

  SmallVector<Operand, 2> operands;
  TileShape shape = {};
  /// The terms that one step takes in, and the bytes of an operand's element.
  int64_t step = 0, bytes = 0;
  AxisIds outer, depths;
  unsigned depth = 0, tileRow = 0, tileColumn = 0, tileDepth = 0;
  bool hasPairs = false;
};
} // namespace

/// Returns the parts to cut the depth into, if the tiles alone are too few to
/// give each multiprocessor several.
int64_t ContractionModel::chooseParts(TileShape shape) const {
  constexpr int64_t kBlocksPerProcessor = 4;
  // Each step of a lone workgroup waits for memory, so a few steps are worth a
  // part.
  constexpr int64_t kLeastDepth = 256;
  int64_t parts = std::min(kBlocksPerProcessor * target.processors /
                               shape.countBlocks(*this),
                           terms / kLeastDepth);
  // A convolution gathers its operand, and small tiles hide that better.
  int64_t least = kBlocksPerProcessor * (contraction.depth.size() > 1 ? 4 : 1);
  return parts >= least && planner.canAddKernels()
             ? llvm::bit_floor<uint64_t>(parts)
             : 1;
}

/// Returns the time without a matrix unit, in products of one multiprocessor.
double ContractionModel::estimateThreadTime(TileShape shape) const {
  // What it takes to read an element from shared memory, and to put it there.
  constexpr double kReadCost = 2, kLoadCost = 8;
  // The threads that keep a multiprocessor busy.
  constexpr double kBusyThreads = 256;
  // A second kernel, and each element that goes through memory to it.
  constexpr double kLaunchCost = 4e5, kPartCost = 40;
  double area = shape.rows * shape.columns;
  double blocks = llvm::divideCeil(shape.countBlocks(*this), target.processors);
  double step =
      area +
      kReadCost * (shape.rows * shape.across + shape.columns * shape.down) +
      kLoadCost * (shape.rows + shape.columns);
  double idleness =
      std::max(kBusyThreads / (blocks * shape.down * shape.across), 1.0);
  return blocks * step * std::sqrt(idleness) * terms / shape.parts +
         (shape.parts > 1 ? kLaunchCost + blocks * area * kPartCost : 0);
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
      {128, 128, 16, 16}, {64, 128, 8, 16}, {64, 64, 8, 8}, {128, 64, 16, 16},
      {64, 64, 16, 16},   {32, 64, 8, 16},  {32, 32, 8, 8}, {8, 128, 2, 32},
      {128, 8, 32, 2},    {16, 16, 8, 4}};
  int64_t leastRowBytes =
      instruction
          ? instruction->k * getByteWidth(getElementType(instruction->input,
                                                         reduce->getContext()))
          : 32;
  // Loading one element of an operand costs as much as this many products.
  constexpr double kLoadCost = 64;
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
    if (!instruction)
      return estimateThreadTime(shape);
    // Each part's results go to memory and come back.
    constexpr double kPartCost = 512;
    double area = shape.rows * shape.columns;
    return llvm::divideCeil(shape.countBlocks(*this), target.processors) *
           ((area + kLoadCost * (shape.rows + shape.columns)) * terms /
                shape.parts +
            (shape.parts > 1 ? kPartCost * area : 0));
  };
  SmallVector<std::pair<double, TileShape>> options;
  for (TileShape shape :
       instruction ? ArrayRef(kWarpShapes) : ArrayRef(kThreadShapes)) {
    constexpr int64_t kLeastPartDepth = 64;
    shape.parts = instruction ? chooseParts(shape) : 1;
    do {
      options.emplace_back(getTime(shape), shape);
      shape.parts *= 2;
    } while (!instruction && planner.canAddKernels() &&
             shape.hasUsefulParts(*this, kLeastPartDepth, target));
  }
  TileShape best = planner.chooseCheapest("tile", std::move(options));

  if (planner.canAddKernels())
    best.parts = planner.vary("parts", best.parts, 1, terms);
  return best;
}

void uop::planThreadTile(Planner &planner, unsigned row, unsigned column,
                         int64_t down, int64_t across,
                         std::array<int64_t, 2> runs, bool pairs) {
  AxisId lane = planner.split(column, runs[1], Upcast);
  AxisId columnThread = planner.split(column, across, Local);
  AxisId rowRun = planner.split(row, runs[0], Upcast);
  AxisId pair = planner.split(row, pairs ? 2 : 1, Local);
  AxisId rowThread = planner.split(row, pairs ? down / 2 : down, Local);
  planner.assign(row, Upcast);
  planner.assign(column, Upcast);
  planner.reorder({rowThread, columnThread, pair, row, rowRun, column, lane});
}

/// Returns the longest axis of the depth that slides in no window.
AxisId ContractionModel::findChannels(const Access &access) {
  IndexMath math(reduce.getContext());
  SmallVector<AffineExpr> at = math.getCoordinates(access.op);
  auto slides = [&](Value axis) {
    return llvm::any_of(at, [&](AffineExpr coordinate) {
      return math.dependsOn(coordinate, axis) &&
             llvm::any_of(planner.getRoot().getAxisValues(), [&](Value other) {
               int64_t stride = math.getStride(coordinate, other).value_or(0);
               return stride != 0 && stride < estimatePoints(axis);
             });
    });
  };
  AxisId found;
  for (unsigned axis : depths)
    if (!slides(planner.getValue(axis)) &&
        (!found || planner.getExtent(axis) > planner.getExtent(*found)))
      found = axis;
  return found;
}

/// Decides whether a copy of the operand in global memory would pay for itself,
/// by turning narrow or computed loads into wide plain ones.
ContractionModel::Operand ContractionModel::examine(unsigned argument,
                                                    int64_t reuse,
                                                    bool forWarpgroups) {
  Operand operand = {argument};
  Access access =
      *llvm::find_if(planner.getAccesses(reduce), [&](const Access &each) {
        return each.argument == argument;
      });
  operand.hasWindows = access.executions / reuse > 2 * access.footprint;
  operand.isWide = isReadWidely(access, bytes, target);
  if (operand.hasWindows || (forWarpgroups && bytes != 2)) {
    operand.along = findChannels(access);
    operand.isWide = operand.along &&
                     isPacked(access.op, planner.getValue(*operand.along),
                              target.vectorBytes / bytes) &&
                     operand.isWide;
  }
  // Narrow loads cost the more, the faster the matrix unit is.
  int64_t eagerness = operand.isWide                            ? 1
                      : operand.hasWindows || depths.size() > 1 ? 32
                      : forWarpgroups                           ? 4
                                                                : 1;
  bool paysOff =
      planner.isPackedForFree(argument) ||
      planner.vary(argument == contraction.left.front() ? "repacks left"
                                                        : "repacks right",
                   reuse * eagerness >= kRepackReuse &&
                       countTerms() * eagerness >= kRepackTerms);
  operand.isRepacked = !(isFactor(access) && operand.isWide) && paysOff &&
                       planner.canAddKernels() &&
                       access.op.getAccessed().hasOneUse() &&
                       (operand.along || !operand.hasWindows);
  operand.isWide |= operand.isRepacked;
  return operand;
}

/// Returns false if the product is too small to gain by tiles.
bool ContractionModel::chooseInstruction() {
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
  bytes = instruction ? getByteWidth(getElementType(instruction->input,
                                                    reduce.getContext()))
                      : planner.getComputeBytes();
  if (!instruction)
    return true;

  auto examineBoth = [&](bool forWarpgroups) {
    operands = {examine(contraction.left.front(), columns, forWarpgroups),
                examine(contraction.right.front(), rows, forWarpgroups)};
  };
  if (const MatrixInstruction *group =
          findMatrixInstruction(reduce, target, /*warpgroups=*/true);
      group && countTerms() >= kWarpgroupTerms &&
      std::max(rows, columns) >= group->m && terms >= 2 * group->k &&
      planner.vary("warpgroups", true)) {
    // A producer's few threads cannot keep up with narrow loads.
    examineBoth(/*forWarpgroups=*/true);
    if (llvm::all_of(operands, std::mem_fn(&Operand::isWide))) {
      instruction = group;
      return true;
    }
  }
  examineBoth(/*forWarpgroups=*/false);
  return true;
}

/// Chooses the axis to step along, which becomes the last of `depths`.
void ContractionModel::chooseStep() {
  step = (instruction ? 128 : 64) / bytes;
  unsigned longest =
      *llvm::max_element(depths, [&](unsigned lhs, unsigned rhs) {
        return planner.getExtent(lhs) < planner.getExtent(rhs);
      });
  auto windows = llvm::make_filter_range(operands, [](const Operand &operand) {
    return operand.hasWindows && operand.isWide;
  });
  if (!windows.empty())
    longest = *windows.begin()->along;
  // Stepping along one depth axis alone keeps the tiles' indices affine, which
  // is worth some padding.
  bool isLong = planner.getExtent(longest) >= step / 2;
  if (isLong || !windows.empty()) {
    llvm::erase(depths, longest);
    depths.push_back(longest);
    planner.reorder(SmallVector<AxisId>(depths.begin(), depths.end()));
  }

  int64_t unit = instruction ? instruction->k : 4;
  int64_t length = isLong ? planner.getExtent(longest) : terms;
  while (step > unit &&
         (llvm::alignTo(length, step) >
              llvm::alignTo(length, unit) * (hasWarpgroups() ? 11 : 9) / 8 ||
          (!hasWarpgroups() &&
           2 * countSlotBytes(shape, step * bytes) > getSharedBudget(target))))
    step /= 2;
  step = planner.vary("step", step, unit, std::min(2 * step, length));

  // Windows can be seen only before their axes are merged with others.
  for (Operand &operand : windows) {
    if (!std::exchange(operand.isRepacked, false))
      continue;
    planner.pad(longest, isLong ? step : target.vectorBytes / bytes);
    planner.stage(operand.argument, std::nullopt, Space::Global, longest);
  }
  if (!isLong)
    depths = {*planner.merge(depths)};
  depth = depths.back();
}

void ContractionModel::makeTiles() {
  unsigned row = *planner.merge(contraction.rows);
  unsigned column = *planner.merge(contraction.columns);
  shape.parts = std::min<int64_t>(
      shape.parts,
      std::max<uint64_t>(
          llvm::bit_floor<uint64_t>(planner.getExtent(depth) / step), 1));
  if (shape.parts > 1) {
    planner.pad(depth, shape.parts * step);
    outer.insert(outer.begin(), planner.splitReduce(depth, shape.parts));
  }
  planner.pad(row, shape.rows);
  planner.pad(column, shape.columns);
  planner.pad(depth, step);
  for (const Operand &operand : operands)
    if (operand.isRepacked)
      planner.stage(operand.argument, std::nullopt, Space::Global,
                    operand.along ? AxisId(depth) : std::nullopt);

  auto liesAlong = [&](unsigned argument, unsigned axis) {
    return llvm::any_of(planner.getAccesses(reduce), [&](const Access &access) {
      return access.argument == argument &&
             planner.getStride(access, axis) == 1;
    });
  };
  bool hasRowRuns = liesAlong(contraction.left.front(), row);
  // Runs of columns would meet in the same banks if they lay along the depth.
  bool hasColumnRuns = liesAlong(contraction.right.front(), column) ||
                       !liesAlong(contraction.right.front(), depth);
  tileRow = *planner.split(row, shape.rows, Loop);
  tileColumn = *planner.split(column, shape.columns, Loop);
  tileDepth = *planner.split(depth, step, Reduce);
  depth = *planner.merge(depths);
  outer.append({row, column});
  // Tiles that run at the same time should form a square, whose operands then
  // stay in the cache.
  if (hasWarpgroups() && shape.countBlocks(*this) >= 2 * target.processors) {
    int64_t band = std::gcd(getSizeDivisor(getSize(planner.getValue(row))),
                            planner.vary("band", 16, 4, 64));
    // With no band to speak of, the larger operand should pass by only once.
    if (rows < columns && band < 8 &&
        (planner.isDynamic(row) || band < planner.getExtent(row))) {
      std::swap(outer.end()[-1], outer.end()[-2]);
    } else if (AxisId inBand = planner.split(row, band, Loop)) {
      outer.push_back(*inBand);
      hasPairs = true;
    }
  }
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
    planner.add(TensorCoreStepAttr::get(context, tileDepth, hasWarpgroups(),
                                        shape.down, shape.across));
  } else {
    constexpr int64_t kRun = 4;
    // A wide read takes half the time if threads share it in pairs.
    planThreadTile(
        planner, tileRow, tileColumn, shape.down, shape.across,
        {hasRowRuns ? std::min(kRun, shape.rows / shape.down) : 1,
         hasColumnRuns ? std::min(kRun, shape.columns / shape.across) : 1},
        /*pairs=*/true);
    planner.assign(tileDepth, Unroll);
  }
}

void ContractionModel::planWarpgroups() {
  constexpr int64_t kLeastSlots = 3, kMostSlots = 8;
  MLIRContext *context = planner.getKernel().getContext();
  int64_t blocks = shape.countBlocks(*this);
  // Two small workgroups hide each other's waits.
  int64_t residents = planner.vary(
      "residents",
      shape.down * shape.across == 1 && blocks > target.processors ? 2 : 1, 1,
      2);
  int64_t room = target.sharedBytes / residents - kSignalBytes;
  int64_t slotBytes = (shape.rows + shape.columns) * step * bytes;
  room -= stageResults(planner, outer.back(), shape.rows * shape.columns,
                       room - kLeastSlots * slotBytes);

  bool persists =
      blocks > residents * target.processors && planner.vary("persists", true);
  int64_t slots = std::min(room / slotBytes, kMostSlots);
  if (!persists && !planner.isDynamic(depth))
    slots = std::min(slots, planner.getExtent(depth));
  if (planner.getExtent(depth) > 1)
    planner.add(PipelineStepAttr::get(context, depth, slots));
  planner.add(ProducersStepAttr::get(context, slots));
  if (persists)
    planner.add(PersistStepAttr::get(context, residents * target.processors));
  if (hasPairs && persists && target.processors % 2 == 0 &&
      planner.vary("clusters", shape.rows * shape.columns >= 128 * 128))
    planner.add(ClusterStepAttr::get(context, 2));
}

void ContractionModel::planWarps() {
  int64_t slots =
      target.hasAsyncCopy &&
              3 * countSlotBytes(shape, step * bytes) <= getSharedBudget(target)
          ? 3
          : 2;
  slots = planner.vary("slots", slots, 2, 6);
  if (planner.getExtent(depth) > 1)
    planner.add(
        PipelineStepAttr::get(planner.getKernel().getContext(), depth,
                              std::min(slots, planner.getExtent(depth))));
}

bool ContractionModel::plan() {
  if (!chooseInstruction())
    return false;
  shape = hasWarpgroups() ? chooseWarpgroupTile(planner, *this, *instruction)
                          : chooseTile();
  chooseStep();
  makeTiles();
  if (hasWarpgroups())
    planWarpgroups();
  else
    planWarps();
  for (unsigned axis : outer)
    planner.assign(axis, Global);
  return true;
}

bool uop::planGpuContraction(Planner &planner, const Contraction &contraction) {
  return ContractionModel(planner, contraction).plan();
}
