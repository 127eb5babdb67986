//===- CpuContraction.cpp - Default schedules for products on CPUs --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One work item packs a panel of the right operand, which stays in the cache,
// and runs register tiles down a block of rows against it. Lanes run along the
// columns, and elements of the left operand are broadcast. Either operand may
// take either part.
//
// Costs are in cycles of one core.
//
//===----------------------------------------------------------------------===//

#include "CpuModel.h"
#include "Legality.h"

using namespace mlir;
using namespace mlir::uop;

using enum AxisKind;

/// What it costs to pack an element: in whole vectors, in transposed squares,
/// and by itself.
static constexpr double kCopyCost = 0.15, kTransposeCost = 0.35,
                        kGatherCost = 1.2;
/// The same for a padded operand, each of whose vectors needs a new mask.
static constexpr double kPaddedCost = 3;
/// A copy in a kernel of its own: for each element, and for its launch.
static constexpr double kRepackCost = 0.5, kLaunchCost = 3000;
/// Broadcasting an element that must be computed, or that lies apart from the
/// last one.
static constexpr double kComputedCost = 0.7, kScatteredCost = 0.25;
/// Starting and ending the loop of one register tile.
static constexpr double kTileCost = 30;
static constexpr int64_t kFirstCacheBytes = 32 << 10;

double RegisterTile::estimateStep() const {
  // Two FMA units of four cycles' latency, and two loads a cycle.
  constexpr int64_t kInFlight = 8;
  return (std::max({rows * vectors, rows + vectors, kInFlight}) +
          0.3 * (rows + vectors)) /
         2;
}

namespace {
/// One way to give the operands their parts.
struct Arrangement {
  /// `repeats` are row axes that stay out of the tiles.
  AxisIds outer, repeats, rows, columns;
  unsigned left, right;
  /// The cost of packing one element of the right operand.
  double packCost;
  bool copiesLeft = false, copiesRight = false;
  /// The result, if it lies along the rows and not along the lanes.
  std::optional<unsigned> transposed = std::nullopt;
  RegisterTile tile = {1, 1};
};

class ContractionModel {
public:
  ContractionModel(Planner &planner, bool isParallel)
      : planner(planner), target(planner.target), isParallel(isParallel) {}
  void plan();

private:
  using Options = SmallVector<std::pair<double, Arrangement>, 0>;

  bool isDynamic(ArrayRef<unsigned> axes) {
    return llvm::any_of(axes,
                        [&](unsigned axis) { return planner.isDynamic(axis); });
  }
  bool isConstant(unsigned argument) {
    return copyable.contains(argument) && planner.isConstant(argument) &&
           findSizes(getAccess(argument).op).empty();
  }
  Access getAccess(unsigned argument);
  unsigned getLongestDepth();
  void packWords();
  Arrangement arrange(const Contraction &contraction);
  double estimateBroadcast(const Arrangement &arrangement);
  void addOptions(const Contraction &contraction, Options &options);
  void copyLeft();
  bool shouldPack();
  int64_t chooseBlockDepth();
  int64_t chooseBlockTiles(bool keepsSums);
  void makeTiles();

  Planner &planner;
  const Target &target;
  bool isParallel;

  /// The arguments that a kernel of their own could copy.
  llvm::SmallDenseSet<unsigned> copyable;
  /// The registers that a step needs beside its sums and its right operand.
  int64_t spare = 2;
  AxisIds depth;
  int64_t bytes = 0, lanes = 0, panelWidth = 0;
  Arrangement chosen;
};
} // namespace

Access ContractionModel::getAccess(unsigned argument) {
  SmallVector<Access> loads = planner.getAccesses(planner.getMovableReduce());
  return *llvm::find_if(
      loads, [&](const Access &access) { return access.argument == argument; });
}

unsigned ContractionModel::getLongestDepth() {
  return *llvm::max_element(
      llvm::reverse(depth), [&](unsigned lhs, unsigned rhs) {
        return planner.getExtent(lhs) < planner.getExtent(rhs);
      });
}

void ContractionModel::packWords() {
  constexpr int64_t kLeastDepth = 8;
  ReduceOp reduce = planner.getMovableReduce();
  if (matchSumOfProducts(reduce))
    spare = 1;
  std::optional<PackedKind> kind = findPackedKind(reduce, target);
  if (!kind || !planner.canAddKernels() ||
      planner.getExtent(getLongestDepth()) < kLeastDepth ||
      !planner.vary("packs words", true))
    return;
  planner.add(PackedDotStepAttr::get(reduce.getContext(), getLongestDepth()));
  // That instruction may leave the addition to another.
  if (kind == PackedKind::I16)
    spare = 2;
}

Arrangement ContractionModel::arrange(const Contraction &contraction) {
  Arrangement result = {.outer = contraction.batch,
                        .repeats = {},
                        .rows = contraction.rows,
                        .columns = contraction.columns,
                        .left = contraction.left.front(),
                        .right = contraction.right.front(),
                        .packCost = kGatherCost};
  // Short rows of results leave lanes idle, so they are joined.
  int64_t width = countLanesFor(planner, INT32_MAX);
  while (result.columns.size() > 1 &&
         planner.countPoints(ArrayRef(result.columns).drop_front()) >=
             width * 3 / 4) {
    result.outer.push_back(result.columns.front());
    result.columns.erase(result.columns.begin());
  }

  auto isAlong = [&](const Access &access, unsigned axis) {
    return planner.getStride(access, axis) == 1;
  };
  Access right = getAccess(result.right);
  if (cast<LoadOp>(*right.op).getGate())
    result.packCost = kPaddedCost;
  else if (result.columns.size() == 1 && isAlong(right, result.columns.back()))
    result.packCost = kCopyCost;
  else if (llvm::any_of(depth, [&](unsigned axis) {
             return planner.getExtent(axis) >= width && isAlong(right, axis);
           }))
    result.packCost = kTransposeCost;

  auto stores =
      llvm::filter_to_vector(planner.getAccesses(), [](const Access &access) {
        return !access.isLoad();
      });
  if (stores.size() == 1 && stores[0].op.getAccessed().hasOneUse() &&
      !isAlong(stores[0], result.columns.back()) &&
      isAlong(stores[0], result.rows.back()))
    result.transposed = stores[0].argument;
  // Only rows that are neighbours among the results are stored together.
  while (result.transposed && result.rows.size() > 1 &&
         planner.getStride(stores[0], result.rows.front()) !=
             planner.countPoints(ArrayRef(result.rows).drop_front()) &&
         planner.countPoints(ArrayRef(result.rows).drop_front()) >= 4 * width) {
    result.repeats.push_back(result.rows.front());
    result.rows.erase(result.rows.begin());
  }

  // A copy must not be larger than its source, as one of windows would be.
  double copied = static_cast<double>(planner.countPoints(depth)) *
                  planner.countPoints(contraction.columns) * bytes;
  bool isFree = isConstant(result.right) && !isDynamic(result.outer) &&
                !isDynamic(result.columns) && !isDynamic(depth);
  result.copiesRight = copyable.contains(result.right) &&
                       right.footprint * right.bytes >= copied &&
                       (isFree || !result.repeats.empty());
  if (isFree && result.copiesRight)
    result.packCost = 0;
  return result;
}

/// Returns what it costs, beyond a load, to read the left operand as it lies.
double ContractionModel::estimateBroadcast(const Arrangement &arrangement) {
  constexpr int64_t kNearBytes = 16;
  Access left = getAccess(arrangement.left);
  auto load = cast<LoadOp>(*left.op);
  Dependents byColumn(
      llvm::map_to_vector(arrangement.columns, [&](unsigned axis) {
        return planner.getValue(axis);
      }));
  if (load.getGate() || llvm::any_of(load->getUsers(), [&](Operation *user) {
        return !byColumn.contains(user);
      }))
    return kComputedCost;
  std::optional<int64_t> stride = planner.getStride(left, getLongestDepth());
  bool isScattered =
      left.footprint * left.bytes > kFirstCacheBytes &&

      planner.getStride(left, depth.back()) != 1 &&
      std::abs(stride.value_or(INT32_MAX)) * left.bytes > kNearBytes;
  return isScattered ? kScatteredCost : 0;
}

/// Adds the arrangement with each tile of accumulators that fits the registers.
void ContractionModel::addOptions(const Contraction &contraction,
                                  Options &options) {
  constexpr int64_t kMaxRows = 12;
  Arrangement option = arrange(contraction);
  int64_t rows = planner.countPoints(option.rows);
  int64_t columns = planner.countPoints(option.columns);
  int64_t width = countLanesFor(planner, columns);
  int64_t vectors = llvm::divideCeil(columns, width);
  double outer = planner.countPoints(option.outer),
         repeats = planner.countPoints(option.repeats),
         terms = planner.countPoints(depth);
  double broadcast = estimateBroadcast(option);
  double copy =
      !copyable.contains(option.left) ? INFINITY
      : isConstant(option.left) && getAccess(option.left).bytes == bytes
          ? 1
          : kLaunchCost + kRepackCost * getAccess(option.left).footprint;
  // The operands of a complex product have as many parts as its results.
  int64_t results = planner.getMovableReduce().getNumResults();
  for (int64_t across = 1; across <= std::min(kChains, vectors); ++across) {
    int64_t most = std::max<int64_t>(
        (target.registers - (across + spare) * results) / (across * results),
        across == 1);
    for (int64_t down = 1; down <= std::min({most, rows, kMaxRows}); ++down) {
      option.tile = {down, across};
      double panels = outer * llvm::divideCeil(vectors, across);
      double tiles = panels * repeats * llvm::divideCeil(rows, down);
      double reading = tiles * down * terms * broadcast;
      option.copiesLeft = copy < reading;
      double packing = panels * (option.copiesRight ? 1 : repeats) * across *
                       width * terms * option.packCost;
      double storing = option.transposed
                           ? tiles * down * across * width * kTransposeCost
                           : 0;
      options.emplace_back(
          tiles * (terms * option.tile.estimateStep() + kTileCost) +
              std::min(copy, reading) + packing + storing,
          option);
    }
  }
}

/// Gives the left operand a plain copy whose rows run along the inner loop.
void ContractionModel::copyLeft() {
  unsigned longest = getLongestDepth();
  llvm::erase(depth, longest);
  depth.push_back(longest);
  planner.reorder(SmallVector<AxisId>(depth.begin(), depth.end()));
  planner.stage(chosen.left, std::nullopt, Space::Global, longest);
}

/// Whether a work item should make a panel of the right operand.
bool ContractionModel::shouldPack() {
  constexpr int64_t kFewTiles = 4;
  ArrayRef<unsigned> rest = ArrayRef(depth).drop_front();
  if (isDynamic(rest) ||
      planner.countPoints(rest) * panelWidth * bytes > target.cacheBytes)
    return false;
  // A small operand is as near as a panel, but masks would take registers.
  Access right = getAccess(chosen.right);
  bool isNear = right.footprint * bytes <= kFirstCacheBytes / 4.0 &&
                right.bytes == bytes && isFactor(right) &&
                (chosen.tile.rows + 2) * chosen.tile.vectors < target.registers;
  return planner.vary("packs",
                      chosen.packCost > kCopyCost ||
                          planner.countPoints(chosen.rows) >
                              chosen.tile.rows * (isNear ? kFewTiles : 1));
}

/// Returns how much of the first depth axis a panel holds, or 0 for all of it.
int64_t ContractionModel::chooseBlockDepth() {
  ArrayRef<unsigned> rest = ArrayRef(depth).drop_front();
  int64_t sliceBytes = planner.countPoints(rest) * panelWidth * bytes;
  int64_t panelBytes =
      planner.vary("panel", target.cacheBytes / 2, 1, target.cacheBytes);
  int64_t most = std::max<int64_t>(panelBytes / sliceBytes, 1);
  // A panel has a static size, so only a depth with a bound can be left whole.
  int64_t bound = getAxisOf(planner.getValue(depth.front())).getMaxExtent();
  bool isLoose = planner.isDynamic(depth.front()) || chosen.transposed;
  return bound <= most * (isLoose ? 2 : 1) ? 0 : most;
}

int64_t ContractionModel::chooseBlockTiles(bool keepsSums) {
  int64_t rows = planner.countPoints(chosen.rows);
  int64_t columns = planner.countPoints(chosen.columns);
  int64_t rowBytes = planner.countPoints(depth) * bytes;
  int64_t tiles = llvm::divideCeil(rows, chosen.tile.rows);
  int64_t panels = planner.countPoints(chosen.outer) *
                   planner.countPoints(chosen.repeats) *
                   llvm::divideCeil(columns, panelWidth);
  // Packing is paid for once a block, and should be a few percent of it.
  int64_t least =
      chosen.copiesRight ? 8 : static_cast<int64_t>(100 * chosen.packCost);
  int64_t blocks =
      isParallel
          ? llvm::divideCeil(kItemsPerProcessor * target.processors, panels)
          : 1;
  // The panels of a block read its rows again, and write beside each other.
  constexpr int64_t kLeastShared = 48;
  int64_t most =
      columns * rowBytes <= target.cacheBytes / 2
          ? 2 * least
          : std::max(4 * target.cacheBytes / (rowBytes * chosen.tile.rows),
                     kLeastShared);
  blocks = std::clamp<int64_t>(
      std::max<int64_t>(blocks, llvm::divideCeil(tiles, most)), 1,
      std::max<int64_t>(llvm::divideNearest(tiles, least), 1));
  if (keepsSums)
    blocks = std::max<int64_t>(
        blocks, llvm::divideCeil(tiles * chosen.tile.rows * panelWidth * bytes,
                                 target.cacheBytes / 4));
  int64_t wanted =
      llvm::divideCeil(tiles, planner.vary("blocks", blocks, 1, tiles));
  if (isDynamic(chosen.rows))
    return wanted;
  // The last block is padded, so a height that divides the tiles is better.
  int64_t best = wanted;
  for (int64_t height = wanted; 3 * height >= 2 * wanted; --height)
    if (llvm::alignTo(tiles, height) < llvm::alignTo(tiles, best))
      best = height;
  return best;
}

void ContractionModel::makeTiles() {
  RegisterTile tile = chosen.tile;
  lanes = countLanesFor(planner, planner.countPoints(chosen.columns));
  panelWidth = tile.vectors * lanes;
  bool packs = !chosen.copiesRight && shouldPack();
  int64_t blockDepth = packs || !isDynamic(depth) ? chooseBlockDepth() : 0;
  bool stagesSums = chosen.transposed && !blockDepth;
  int64_t blockTiles = chooseBlockTiles(blockDepth || stagesSums);
  // The larger operand should pass by only once.
  bool isColumnFirst =
      chosen.copiesRight &&
      planner.vary("columns first", getAccess(chosen.right).footprint >
                                        getAccess(chosen.left).footprint);

  unsigned column = *planner.merge(chosen.columns);
  unsigned row = *planner.merge(chosen.rows);
  if (!planner.isDynamic(row))
    planner.pad(row, blockTiles * tile.rows);
  planner.pad(column, panelWidth);
  AxisId tileRow = planner.split(row, tile.rows, Upcast);
  AxisId blockRow = planner.splitEvenly(row, blockTiles, Loop);
  AxisId lane = planner.split(column, lanes, Upcast);
  AxisId vector = planner.split(column, tile.vectors, Upcast);
  AxisIds outer = chosen.outer;
  outer.append(chosen.repeats);
  outer.push_back(row);
  outer.insert(isColumnFirst ? outer.begin() + chosen.outer.size()
                             : outer.end(),
               column);
  SmallVector<AxisId> order(outer.begin(), outer.end());
  if (blockDepth) {
    planner.splitEvenly(depth.front(), blockDepth, Reduce);
    order.push_back(depth.front());
  }
  AxisId level = order.back();
  order.append({blockRow, tileRow, vector, lane});
  planner.reorder(order);
  if (chosen.copiesRight)
    planner.stage(chosen.right, std::nullopt, Space::Global);
  else if (packs)
    planner.stage(chosen.right, level, Space::Shared, lane);
  if (stagesSums)
    planner.stage(*chosen.transposed, level, Space::Register);
  planner.mergeContiguousAxes(Reduce);
  // The C compiler moves the loads of unrolled steps ahead, and would spill.
  if (planner.vary("unrolls",
                   target.registers - (tile.rows + 1) * tile.vectors >=
                       kChains))
    unrollTinyReduces(planner);
  if (isParallel)
    for (unsigned axis : outer)
      planner.assign(axis, Global);
}

void ContractionModel::plan() {
  KernelOp kernel = planner.getKernel();
  if (planner.canAddKernels() && kernel.getOps<ReduceOp>().empty())
    for (BlockArgument argument : kernel.getArguments())
      if (argument.hasOneUse())
        copyable.insert(argument.getArgNumber());
  Contraction contraction = *planner.findContraction();
  depth = contraction.depth;
  packWords();
  bytes = planner.getComputeBytes();

  Options options;
  addOptions(contraction, options);
  std::swap(contraction.rows, contraction.columns);
  std::swap(contraction.left, contraction.right);
  addOptions(contraction, options);
  chosen = planner.chooseCheapest("tile", std::move(options));
  if (copyable.contains(chosen.left) &&
      planner.vary("copies left", chosen.copiesLeft))
    copyLeft();
  makeTiles();
}

void uop::planCpuContraction(Planner &planner, bool isParallel) {
  ContractionModel(planner, isParallel).plan();
}
