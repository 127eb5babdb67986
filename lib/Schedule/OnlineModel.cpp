//===- OnlineModel.cpp - Default schedules for two products and a softmax -===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A work item owns a block of rows. It keeps their operand of the first product
// in a tile, and steps through the other operands a block at a time.
//
//===----------------------------------------------------------------------===//

#include "CpuModel.h"
#include "GpuContraction.h"
#include "Legality.h"

#include "uop/Dialect/UOp/Utils/Layout.h"
#include "uop/Dialect/UOp/Utils/ReduceChain.h"

using namespace mlir;
using namespace mlir::uop;
using enum AxisKind;

/// A wider result is made in parts, each of which computes the scores again.
static constexpr int64_t kMaxColumns = 256;

std::optional<ProductChain> Planner::findProductChain() {
  SmallVector<AxisOpInterface> inner = getInnerOps();
  auto last = inner.size() < 2 ? ReduceOp() : dyn_cast<ReduceOp>(*inner.back());
  if (!last || !llvm::all_of(inner, [&](AxisOpInterface op) {
        return isa<ReduceOp>(op) && op.getAxisSizes() == last.getAxisSizes();
      }))
    return std::nullopt;
  llvm::Expected<ReduceChain> chain = ReduceChain::match(last);
  if (!chain)
    return llvm::consumeError(chain.takeError()), std::nullopt;
  const ReduceChain::Member &sum = chain->getMembers().back();
  auto products = llvm::to_vector(chain->getTerms().getOps<ReduceOp>());
  if (sum.decays.empty() || products.size() != 1 ||
      !products[0].isReorderable() ||
      !llvm::all_of(products[0].getAxisSizes(), getStaticSize))
    return std::nullopt;

  ProductChain found;
  found.position = last.getAxis(0).getId();
  found.depth = uop::countPoints(products[0].getAxisList());
  found.scoreInstruction = findMatrixInstruction(products[0], target);
  if (const MatrixInstruction *group =
          findMatrixInstruction(last, target, /*warpgroups=*/true);
      group && !group->maxTerms &&
      group == findMatrixInstruction(products[0], target, /*warpgroups=*/true))
    found.groupInstruction = group;

  Value score = chain->getMembers()[sum.decays[0].maximum].term;
  Dependents byPosition(chain->getTerms().getAxisValues());
  for (unsigned axis : getIds(getRoot())) {
    // Rows share all that the first product reads along the position.
    Dependents dependents(getValue(axis));
    bool isRow = llvm::none_of(products[0].getBody()->getOps<LoadOp>(),
                               [&](LoadOp load) {
                                 return byPosition.contains(load.getResult()) &&
                                        dependents.contains(load.getResult());
                               });
    (!dependents.contains(score) ? found.columns
     : isRow                     ? found.rows
                                 : found.batch)
        .push_back(axis);
  }
  if (found.rows.empty() ||
      !(found.columns.empty() || matchSumOfProducts(last)))
    return std::nullopt;
  found.sumInstruction = found.columns.empty()
                             ? found.scoreInstruction
                             : findMatrixInstruction(last, target);
  return found;
}

AxisId Planner::findSpreadAxis() {
  auto reduces = getRoot().getOps<ReduceOp>();
  if (reduces.empty())
    return std::nullopt;
  ReduceOp first = *reduces.begin();
  llvm::Expected<ReduceChain> chain = ReduceChain::match(first);
  if (!chain)
    return llvm::consumeError(chain.takeError()), std::nullopt;
  ArrayRef<ReduceChain::Member> members = chain->getMembers();
  if (!chain->getTerms().getOps<ReduceOp>().empty() ||
      llvm::none_of(members, [](auto &member) { return member.spread; }) ||
      !llvm::all_of(members,
                    [](auto &member) { return member.decays.empty(); }))
    return std::nullopt;
  return first.getAxis(0).getId();
}

namespace {
/// The axes of a tile that sums products, and of its reduce.
struct ProductTile {
  AxisIds axes;
  unsigned depth;
};

class OnlineModel {
public:
  OnlineModel(Planner &planner, const ProductChain &chain)
      : planner(planner), target(planner.target), chain(chain),
        outer(chain.batch) {}

  void plan();

private:
  void makeTiles(int64_t rows, int64_t length, bool rowsAreLast);
  void stageOperands(unsigned level, unsigned along);
  int64_t stageBiases(int64_t room);
  bool isReadAsItLies(const ProductTile &tile);
  void planForCpu();
  void planForGpu();
  bool planForWarpgroups();

  Planner &planner;
  const Target &target;
  const ProductChain &chain;
  AxisIds outer;
  unsigned row = 0, tileRow = 0;
  /// With no columns there is no second product, and `sums` is not used.
  AxisId column;
  ProductTile scores, sums;
};
} // namespace

void OnlineModel::makeTiles(int64_t rows, int64_t length, bool rowsAreLast) {
  tileRow = *planner.split(row, rows, Loop);
  outer.push_back(row);
  planner.reorder(SmallVector<AxisId>(outer.begin(), outer.end()));
  AxisIds over = {tileRow};
  if (column)
    over.insert(rowsAreLast ? over.begin() : over.end(), *column);
  planner.add(OnlineStepAttr::get(planner.getKernel().getContext(),
                                  chain.position, length, over));
  SmallVector<std::pair<AxisIds, AxisIds>> products;
  planner.getKernel().walk([&](ReduceOp reduce) {
    if (auto stage = dyn_cast<StageOp>(reduce->getParentOp());
        stage && stage.getNumAxes() == 2)
      products.emplace_back(Planner::getIds(stage), Planner::getIds(reduce));
  });
  scores = {products.front().first, *planner.merge(products.front().second)};
  sums = {products.back().first, products.back().second.front()};
}

/// Stages, once for each value of `level`, what a product reads along an axis.
void OnlineModel::stageOperands(unsigned level, unsigned along) {
  auto findUnstaged = [&]() -> std::optional<unsigned> {
    Dependents dependents(planner.getValue(along));
    for (const Access &access : planner.getAccesses())
      if (isa<ReduceOp>(access.op->getParentOp()) &&
          dependents.contains(access.op))
        return access.argument;
    return std::nullopt;
  };
  llvm::SmallDenseSet<unsigned> staged;
  for (auto argument = findUnstaged();
       argument && staged.insert(*argument).second; argument = findUnstaged())
    planner.stage(*argument, level, Space::Shared, along);
}

/// Stages the masks and biases of the scores, for which threads would wait in
/// mid-loop. Returns the bytes of their tiles, at most `room`.
int64_t OnlineModel::stageBiases(int64_t room) {
  SmallVector<unsigned> arguments;
  int64_t total = 0;
  Dependents byRow(planner.getValue(scores.axes[0])),
      byPosition(planner.getValue(scores.axes[1]));
  for (Access access : planner.getAccesses()) {
    if (!byPosition.contains(access.op) || !access.op.getAccessed().hasOneUse())
      continue;
    // A tile of one row may hold something wider than what was loaded.
    bool hasRows = byRow.contains(access.op);
    int64_t length = planner.getExtent(scores.axes[1]);
    int64_t bytes = hasRows ? planner.getExtent(scores.axes[0]) *
                                  (length * access.bytes + target.vectorBytes)
                            : length * sizeof(double);
    if (total + bytes > room ||
        (hasRows && !isReadWidely(access, access.bytes, target)))
      continue;
    total += bytes;
    arguments.push_back(access.argument);
  }
  if (arguments.empty() || !planner.vary("stages biases", true))
    return 0;
  for (unsigned argument : arguments)
    planner.stage(argument, chain.position, Space::Shared);
  return total;
}

/// Whether what a product broadcasts needs no work, and lies close together.
bool OnlineModel::isReadAsItLies(const ProductTile &tile) {
  constexpr int64_t kNearBytes = 512;
  Dependents dependents(planner.getValue(tile.axes[0]));
  return llvm::all_of(planner.getAccesses(), [&](const Access &access) {
    if (!isa<ReduceOp>(access.op->getParentOp()) ||
        !dependents.contains(access.op))
      return true;
    auto isNear = [&](unsigned axis) {
      return planner.getStride(access, axis).value_or(kNearBytes) *
                 access.bytes <=
             kNearBytes;
    };
    return isFactor(access) && !cast<LoadOp>(*access.op).getGate() &&
           access.bytes == planner.getComputeBytes() && isNear(tile.axes[0]) &&
           isNear(tile.depth);
  });
}

/// Each lane has a row of its own, so no reduction crosses lanes, and the other
/// operands are broadcast as they lie.
void OnlineModel::planForCpu() {
  constexpr int64_t kLength = 64, kShortest = 24;
  int64_t lanes = target.vectorBytes / planner.getComputeBytes();
  int64_t all = llvm::divideCeil(planner.getExtent(row), lanes);
  int64_t columns = column ? planner.getExtent(*column) : 0;
  SmallVector<std::pair<double, RegisterTile>> shapes;
  // Of equals the widest is taken, which stages the operands least often.
  for (int64_t across = std::min(all, kChains); across != 0; --across)
    for (int64_t down : {2, 4, 8})
      if (RegisterTile tile = {down, across};
          (down + 1) * across < target.registers)
        shapes.emplace_back(tile.estimateStep() / down *
                                llvm::divideCeil(all, across) *
                                (chain.depth + llvm::alignTo(columns, down)),
                            tile);
  auto [height, vectors] = planner.chooseCheapest("tile", std::move(shapes));
  int64_t length =
      planner.isDynamic(chain.position)
          ? kLength / 2
          : llvm::alignTo(chooseFactor(planner.getExtent(chain.position),
                                       kShortest, kLength),
                          height);
  makeTiles(lanes * vectors,
            planner.vary("length", length, 2 * height, 4 * kLength),
            /*rowsAreLast=*/true);
  auto product = cast<ReduceOp>(
      planner.getValue(scores.depth).getParentBlock()->getParentOp());
  if (findPackedKind(product, target) == PackedKind::BF16 && isPure(product) &&
      planner.vary("packs words", true))
    planner.add(PackedDotStepAttr::get(product.getContext(), scores.depth));
  llvm::SmallDenseMap<unsigned, AxisId> heights;
  for (const ProductTile *tile : {&scores, &sums}) {
    if (tile == &sums && !column)
      break;
    if (planner.vary("stages", !isReadAsItLies(*tile)))
      stageOperands(chain.position, tile->axes[0]);
    heights[tile->axes[0]] = planner.split(tile->axes[0], height, Upcast);
  }

  SmallVector<AxisIds> tiles;
  planner.getKernel().walk([&](StageOp stage) {
    if (stage.getSpace() == Space::Register && stage.getNumAxes() != 0)
      tiles.push_back(Planner::getIds(stage));
  });
  AxisId scoreLane;
  for (ArrayRef<unsigned> axes : tiles) {
    AxisId lane = planner.split(axes.back(), lanes, Upcast);
    planner.assign(axes.back(), Upcast);
    if (axes.size() > 1)
      planner.assign(axes.front(), Loop);
    // One broadcast at a time then takes a register.
    if (AxisId down = heights.lookup(axes.front()))
      planner.reorder({axes.front(), down, axes.back(), lane});
    if (axes.back() == scores.axes[1])
      scoreLane = lane;
  }
  stageOperands(row, *scoreLane);
  planner.reorder({tileRow, column});
  unsigned last = column.value_or(tileRow);
  planner.split(last,
                std::min<int64_t>(
                    lanes, llvm::bit_ceil<uint64_t>(planner.getExtent(last))),
                Upcast);
}

void OnlineModel::planForGpu() {
  const MatrixInstruction *first = chain.scoreInstruction,
                          *second = chain.sumInstruction;
  bool hasUnit = first && second;
  // Without a matrix unit, a square of threads shares each tile.
  constexpr int64_t kSide = 16;
  int64_t columnUnit = hasUnit ? second->n : kSide;
  if (column)
    planner.pad(*column, columnUnit);
  int64_t columns = column ? planner.getExtent(*column) : 0;
  int64_t depth = llvm::alignTo(chain.depth, hasUnit ? first->k : 1);
  int64_t bytes = hasUnit ? getByteWidth(getElementType(
                                first->input, planner.getKernel().getContext()))
                          : planner.getComputeBytes();
  auto countBytes = [&](int64_t rows, int64_t length, int64_t slots) {
    auto getRow = [&](int64_t elements) {
      return elements * bytes + 2 * target.vectorBytes;
    };
    // Only some matrix units leave a result where the next one's operand goes.
    int64_t weights = hasUnit && target.hasLoadMatrix
                          ? 0
                          : rows * (length + kSide) * planner.getComputeBytes();
    return rows * getRow(depth) +
           slots * length * (getRow(depth) + getRow(columns)) + weights;
  };

  int64_t leastRows = hasUnit ? first->m : kSide;
  int64_t leastLength =
      hasUnit ? std::max({first->n, second->k, kSide}) : kSide;
  int64_t rows =
      hasUnit && columns <= kMaxColumns / 2 ? 8 * leastRows : 4 * leastRows;
  int64_t length = columns <= kMaxColumns / 2 ? 64 : 32;
  int64_t batches = planner.countPoints(outer);
  while (rows > leastRows &&
         ((hasUnit && rows / leastRows * first->lanes > target.maxThreads) ||
          (rows > 2 * leastRows &&
           batches * llvm::divideCeilSigned(planner.getExtent(row), rows) <
               target.processors)))
    rows /= 2;
  while (length > leastLength &&
         length / 2 >= planner.getExtent(chain.position))
    length /= 2;
  while (countBytes(rows, length, 1) > target.sharedBytes &&
         (rows > leastRows || length > leastLength))
    (length > leastLength && (length >= rows || rows == leastRows) ? length
                                                                   : rows) /= 2;
  rows = planner.vary("rows", rows, leastRows, 8 * leastRows);
  length = planner.vary("length", length, leastLength, 128);
  hasUnit &= countBytes(rows, length, 1) <= target.sharedBytes;

  makeTiles(rows, length, /*rowsAreLast=*/false);
  if (hasUnit)
    planner.pad(scores.depth, first->k);
  if (countBytes(rows, length, 1) <= target.sharedBytes) {
    stageOperands(row, scores.axes[0]);
    stageOperands(chain.position, scores.axes[1]);
    if (column)
      stageOperands(chain.position, sums.axes[1]);
  }
  MLIRContext *context = planner.getKernel().getContext();
  for (const ProductTile *tile : {&scores, &sums}) {
    if (tile == &sums && !column)
      break;
    if (hasUnit) {
      // Warps share the rows alone, so a row's reductions stay within a warp.
      planner.add(TensorCoreStepAttr::get(
          context, tile->depth, /*warpgroups=*/false, rows / leastRows, 1));
      continue;
    }
    int64_t run = tile == &sums ? std::gcd(columns / kSide, int64_t{4}) : 1;
    planThreadTile(planner, tile->axes[0], tile->axes[1], std::min(rows, kSide),
                   kSide, {1, run}, /*pairs=*/false);
    planner.split(tile->depth,
                  chooseFactor(planner.getExtent(tile->depth), 2, 8), Unroll);
  }
  if (countBytes(rows, length, 2) <= target.sharedBytes / (hasUnit ? 1 : 2) &&
      (planner.isDynamic(chain.position) ||
       planner.getExtent(chain.position) > 1))
    planner.add(PipelineStepAttr::get(context, chain.position, 2));
}

/// Returns false, having done nothing, if warps would do better.
bool OnlineModel::planForWarpgroups() {
  constexpr int64_t kBytes = 2, kMostSlots = 4;
  const MatrixInstruction *group = chain.groupInstruction;
  if (!group || !column || planner.getExtent(row) <= group->m / 2 ||
      chain.depth > kMaxColumns ||
      llvm::any_of(planner.getAccesses(), [&](const Access &access) {
        return isFactor(access) && !isReadWidely(access, kBytes, target);
      }))
    return false;

  planner.pad(*column, group->n);
  int64_t columns = planner.getExtent(*column);
  int64_t depth = llvm::alignTo(chain.depth, group->k);
  auto countBlocks = [&](int64_t rows) {
    return planner.countPoints(outer) *
           llvm::divideCeilSigned(planner.getExtent(row), rows);
  };
  // One warpgroup's arithmetic runs beside the other's products.
  int64_t groups = planner.getExtent(row) > group->m &&
                           countBlocks(group->m) > target.processors
                       ? 2
                       : 1;
  groups = planner.vary("groups", groups, 1, 2);
  int64_t rows = groups * group->m;
  int64_t length = std::max(columns, depth) <= kMaxColumns / 2 ? 128 : 64;
  while (length > group->n && length / 2 >= planner.getExtent(chain.position))
    length /= 2;
  length = planner.vary("length", length, 2 * group->n, 256);
  int64_t blocks = countBlocks(rows);

  makeTiles(rows, length, /*rowsAreLast=*/false);
  planner.pad(scores.depth, group->k);
  stageOperands(row, scores.axes[0]);
  stageOperands(chain.position, scores.axes[1]);
  stageOperands(chain.position, sums.axes[1]);
  int64_t slotBytes = length * (depth + columns) * kBytes;
  int64_t room = target.sharedBytes - kSignalBytes - rows * depth * kBytes;
  slotBytes += stageBiases(room / 2 - slotBytes);
  MLIRContext *context = planner.getKernel().getContext();
  for (const ProductTile *tile : {&scores, &sums})
    planner.add(TensorCoreStepAttr::get(context, tile->depth,
                                        /*warpgroups=*/true, groups, 1));

  room -= stageResults(planner, row, rows * columns, room - 2 * slotBytes);
  // A short loop runs ahead into the next tile, and needs its rows too.
  int64_t rowSlots = room - 2 * slotBytes >= rows * depth * kBytes ? 2 : 1;
  room -= (rowSlots - 1) * rows * depth * kBytes;
  if (planner.isDynamic(chain.position) ||
      planner.getExtent(chain.position) > 1)
    planner.add(PipelineStepAttr::get(context, chain.position,
                                      std::min(room / slotBytes, kMostSlots)));
  planner.add(ProducersStepAttr::get(context, rowSlots));
  // Where a mask cuts some loops short, the hardware shares out the work
  // better.
  bool isEven = !planner.getKernel()
                     .walk([](StopOp) { return WalkResult::interrupt(); })
                     .wasInterrupted();
  if (blocks > target.processors &&
      planner.vary("persists", isEven && groups > 1))
    planner.add(PersistStepAttr::get(context, target.processors));
  return true;
}

void OnlineModel::plan() {
  // A mask can be read off an axis of rows that is not merged with others.
  constexpr int64_t kManyRows = 64;
  ArrayRef<unsigned> rows = chain.rows;
  if (planner.getExtent(rows.back()) >= kManyRows) {
    llvm::append_range(outer, rows.drop_back());
    rows = rows.take_back();
  }
  row = *planner.merge(rows);
  column = planner.merge(chain.columns);
  if (column && (planner.isDynamic(*column) ||
                 planner.getExtent(*column) > kMaxColumns)) {
    outer.push_back(*column);
    column = planner.split(*column, kMaxColumns / 2, Loop);
  }
  if (!target.hasWorkgroups())
    planForCpu();
  else if (!planForWarpgroups())
    planForGpu();
  for (unsigned axis : outer)
    planner.assign(axis, Global);
}

void uop::planProductChain(Planner &planner, const ProductChain &chain) {
  OnlineModel(planner, chain).plan();
}
