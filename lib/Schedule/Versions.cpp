//===- Versions.cpp - Versions of a kernel for ranges of sizes ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each version tells the cost model to expect other sizes. All versions are
// right for any size, so a threshold can only change the speed.
//
//===----------------------------------------------------------------------===//

#include "Planner.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::uop;

namespace {
/// A case that is taken if `measure` is on one side of a threshold, and no
/// earlier case was. The last case of a kernel has no measure.
struct Regime {
  /// The name of the version, and of the threshold.
  StringRef name;
  AffineExpr measure;
  int64_t threshold = 0;
  bool isBelow = true;
  /// What some expressions of sizes are expected to be; earlier ones prevail.
  SmallVector<std::pair<AffineExpr, int64_t>> typical;
  bool wantsTwin = true;
};

struct Version {
  Regime regime;
  KernelOp general;
  /// The version for sizes that meet the twin's conditions, if that matters.
  KernelOp twin;
};

/// What lets a kernel have a better schedule, but holds only for some sizes.
struct Twin {
  explicit Twin(StringRef name) : name(name) {}

  StringRef name;
  /// All of these are non-negative where it may run.
  SmallVector<AffineExpr> conditions;
  /// What equals each size there, and shows that it meets them.
  DenseMap<AffineExpr, AffineExpr> shown;
};
} // namespace

static constexpr int64_t kFew = 4, kRow = 1 << 10, kMany = 1 << 20;

namespace {
/// The ways to divide a kernel that is a plain nest into cases.
class Regimes {
public:
  explicit Regimes(Planner &planner);

  /// Returns the cases that suit the kernel. Before them come those of other
  /// kinds of kernels that `isWanted` names.
  SmallVector<Regime> choose(function_ref<bool(StringRef)> isWanted) const;

private:
  SmallVector<Regime> ofProduct() const;
  SmallVector<Regime> ofRows() const;
  SmallVector<Regime> ofPoints() const;

  Planner &planner;
  bool isGpu;
  std::optional<Contraction> contraction;
  /// The points of the outer range, and of the longest inner one.
  AffineExpr points, length;
};
} // namespace

Regimes::Regimes(Planner &planner)
    : planner(planner), isGpu(planner.target.hasWorkgroups()),
      contraction(planner.findContraction()) {
  RangeOp root = planner.getRoot();
  MLIRContext *context = root.getContext();
  points = multiplySizes(root.getAxisSizes(), context);
  length = getAffineConstantExpr(1, context);
  for (AxisOpInterface op : planner.getInnerOps())
    if (AffineExpr size = multiplySizes(op.getAxisSizes(), context);
        estimateSize(size, op) > estimateSize(length, op))
      length = size;
}

SmallVector<Regime> Regimes::ofProduct() const {
  auto getValue = [&](unsigned axis) {
    return getSize(planner.getValue(axis));
  };
  auto count = [&](AxisIds Contraction::*side) {
    return multiplySizes(
        llvm::map_to_vector(contraction ? *contraction.*side : AxisIds(),
                            getValue),
        points.getContext());
  };
  AffineExpr rows = count(&Contraction::rows),
             columns = count(&Contraction::columns);
  // Large tiles need to be one for each multiprocessor.
  int64_t enough = planner.target.processors * 128 * 96;

  // Fewer terms than this are done before a second thread would have started.
  constexpr int64_t kFewTerms = 3 << 14;
  if (!isGpu)
    return {{"few_rows", rows, kFew, true, {{rows, 1}}, false},
            {"few_columns", columns, kFew, true, {{columns, 1}}, false},
            {"tiny",
             contraction ? points * length : AffineExpr(),
             kFewTerms,
             true,
             {{points * length, kFewTerms / 12}},
             false},
            {"", {}, 0, true, {{rows, kRow}, {points, kMany / 4}}}};
  return {{"few_rows", rows, kFew, true, {{rows, 1}}},
          {"tiny", points, enough / 8, true, {{points, enough / 32}}},
          {"small", points, enough / 3, true, {{points, enough / 6}}},
          {"medium", points, enough, true, {{points, enough / 3}}},
          {"large", points, 3 * enough, true, {{points, enough * 3 / 2}}},
          {"", {}, 0, true, {{points, std::max(8 * enough, kMany)}}}};
}

SmallVector<Regime> Regimes::ofRows() const {
  return {{"short_rows",
           length,
           isGpu ? 24 : 12,
           true,
           {{length, kFew}, {points, kMany}},
           false},
          {"long_rows",
           length.floorDiv(points),
           4 * kRow,
           false,
           {{length, kMany}, {points, kFew}},
           isGpu},
          {"wide_rows",
           isGpu ? length : AffineExpr(),
           3 * kRow,
           false,
           {{length, 4 * kRow}, {points, 16 * kRow}}},
          {"", {}, 0, true, {{length, kRow}, {points, 16 * kRow}}}};
}

SmallVector<Regime> Regimes::ofPoints() const {
  RangeOp root = planner.getRoot();
  double workOfPoint =
      static_cast<double>(std::max<int64_t>(estimateWork(root), 1)) /
      estimatePoints(root);
  // Below this a GPU wants more threads for each point, and a CPU no others.
  int64_t enough = std::max<int64_t>(
      isGpu ? planner.target.processors * 2 * kRow /
                  std::min(estimateSize(length, root), kRow / 4)
            : static_cast<int64_t>(kMany / 2.0 / workOfPoint),
      kFew);
  return {{"small", points, enough, true, {{points, enough / kFew}}},
          {"", {}, 0, true, {{points, 64 * enough}}}};
}

SmallVector<Regime>
Regimes::choose(function_ref<bool(StringRef)> isWanted) const {
  SmallVector<Regime> regimes = contraction || planner.findProductChain()
                                    ? ofProduct()
                                : hasSize(length) ? ofRows()
                                                  : ofPoints();
  for (const SmallVector<Regime> &others : {ofPoints(), ofRows(), ofProduct()})
    for (const Regime &other : others)
      if (!llvm::is_contained(
              llvm::map_range(regimes, std::mem_fn(&Regime::name)),
              other.name) &&
          isWanted(other.name))
        regimes.insert(regimes.begin(), other);
  llvm::erase_if(regimes, [](const Regime &regime) {
    return !regime.name.empty() && !(regime.measure && hasSize(regime.measure));
  });
  return regimes;
}

/// Gives the sizes in each expression one value, which makes it about typical.
static SmallVector<int64_t> solveForSizes(KernelOp kernel,
                                          const Regime &regime) {
  SmallVector<int64_t> expected(kernel.getSizeParameters().back() + 1);
  for (auto [size, typical] : regime.typical) {
    int64_t common = 1;
    auto getValue = [&](unsigned position) {
      return expected[position] ? expected[position] : common;
    };
    while (common < kMaxSize / 2 && evaluateSize(size, getValue) < typical)
      common *= 2;
    for (unsigned position : llvm::seq(expected.size()))
      if (size.isFunctionOfSymbol(position))
        expected[position] = getValue(position);
  }
  return expected;
}

/// Returns the twin for rows that all start where the widest access is aligned.
static Twin findAlignedTwin(KernelOp kernel, const Target &target) {
  llvm::MapVector<AffineExpr, int64_t> multiples;
  for (Value argument : kernel.getArguments()) {
    SmallVector<AffineExpr> shape = getSizes(argument);
    if (shape.empty())
      continue;
    int64_t width =
        target.vectorBytes / getByteWidth(getElementTypeOrSelf(argument));
    if (isa<AffineSymbolExpr>(shape.back()) && width > 1)
      multiples[shape.back()] = std::max(multiples[shape.back()], width);
  }
  Twin twin("aligned");
  for (auto [size, multiple] : multiples) {
    twin.conditions.push_back(-(size % multiple));
    twin.shown[size] = size.floorDiv(multiple) * multiple;
  }
  return twin;
}

/// Returns the twin for inner loops that are short enough to fill a tile each.
static Twin findBoundedTwin(Planner &planner) {
  int64_t limit = planner.findContraction() ? 1 << 12 : 1 << 16;
  Twin twin("bounded");
  for (AxisOpInterface op : planner.getInnerOps())
    if (AffineExpr size = op.getAxis(0).getSize();
        op.getNumAxes() == 1 && isa<AffineSymbolExpr>(size) &&
        !planner.findProductChain() &&
        twin.shown.try_emplace(size, size % (limit + 1)).second)
      twin.conditions.push_back(limit - size);
  return twin;
}

/// Makes `kernel` a twin. Only alignment needs to show in its types.
static void showSizes(KernelOp kernel, const Twin &twin, const Target &target) {
  if (target.hasWorkgroups())
    return replaceSizes(
        kernel, [&](AffineExpr expr) { return expr.replace(twin.shown); });
  for (AxisOpInterface op :
       (*kernel.getOps<RangeOp>().begin()).getOps<AxisOpInterface>())
    setAxes(op, llvm::map_to_vector(op.getAxisList(), [&](AxisAttr axis) {
              return axis.withSize(axis.getSize().replace(twin.shown));
            }));
}

/// Builds the launch of whichever of `versions` suits the sizes.
static void createChoice(OpBuilder &builder, LaunchOp launch,
                         ArrayRef<Version> versions,
                         ArrayRef<AffineExpr> conditions) {
  OpBuilder::InsertionGuard guard(builder);
  Location loc = launch.getLoc();
  IndexMath math(builder.getContext());
  auto createBranch = [&](Value condition) {
    return scf::IfOp::create(builder, loc, condition, /*withElseRegion=*/true);
  };
  auto createLaunch = [&](KernelOp kernel) {
    LaunchOp::create(builder, loc, kernel.getName(), launch.getArguments());
  };
  const auto &[regime, general, twin] = versions.front();
  if (versions.size() > 1) {
    scf::IfOp branch = createBranch(ThresholdOp::create(
        builder, loc, (launch.getKernel() + "." + regime.name).str(),
        regime.threshold, math.createIndex(builder, loc, regime.measure)));
    builder.setInsertionPointToStart(regime.isBelow ? branch.thenBlock()
                                                    : branch.elseBlock());
    createChoice(builder, launch, versions.drop_front(), conditions);
    builder.setInsertionPointToStart(regime.isBelow ? branch.elseBlock()
                                                    : branch.thenBlock());
  }
  if (twin) {
    scf::IfOp branch = createBranch(math.createGate(builder, loc, conditions));
    builder.setInsertionPointToStart(branch.thenBlock());
    createLaunch(twin);
    builder.setInsertionPointToStart(branch.elseBlock());
  }
  createLaunch(general);
}

void uop::makeVersions(KernelOp kernel, const Target &target,
                       SymbolTable &symbols, const llvm::StringSet<> &tuned) {
  if (kernel.getExpected() || kernel.getSizeParameters().empty())
    return;
  SmallVector<LaunchOp> launches = findLaunches(kernel);
  Planner planner(kernel, target);
  if (launches.empty() || !isPlainNest(planner.getKernel()))
    return;
  Twin twin = target.hasWorkgroups() ? findAlignedTwin(kernel, target)
                                     : findBoundedTwin(planner);
  // A tuning file may name versions that the cost model sees no use for.
  auto isTuned = [&](const Twine &suffix) {
    return tuned.contains((kernel.getName() + suffix).str());
  };
  auto isWanted = [&](StringRef name) {
    return isTuned("." + name) || isTuned("_" + name) ||
           isTuned("_" + name + "_" + twin.name);
  };
  SmallVector<Regime> regimes = Regimes(planner).choose(isWanted);
  auto copy = [&](KernelOp from, const Twine &suffix) {
    KernelOp version = from.clone();
    version.setName((from.getName() + "_" + suffix).str());
    symbols.insert(version, kernel->getIterator());
    return version;
  };
  auto plan = [&](KernelOp version) {
    version.setScheduleAttr(chooseSchedule(version, target));
  };

  // The kernel itself becomes the last version.
  SmallVector<Version> versions;
  for (const Regime &regime : llvm::reverse(regimes)) {
    KernelOp general = versions.empty() ? kernel : copy(kernel, regime.name);
    general.setExpected(solveForSizes(kernel, regime));
    plan(general);
    // Sizes that find no version here go on to the next.
    if (!versions.empty() && !isWanted(regime.name) &&
        general.getScheduleAttr() == versions[0].general.getScheduleAttr() &&
        (versions.size() == 1 ||
         regime.measure == versions[0].regime.measure)) {
      symbols.erase(general);
      continue;
    }
    KernelOp special;
    bool isTwinTuned =
        tuned.contains((general.getName() + "_" + twin.name).str());
    if ((regime.wantsTwin || isTwinTuned) && !twin.shown.empty()) {
      special = copy(general, twin.name);
      showSizes(special, twin, target);
      plan(special);
      // A bound is of use only to a schedule.
      if (!target.hasWorkgroups() && !isTwinTuned &&
          special.getScheduleAttr() == general.getScheduleAttr())
        symbols.erase(std::exchange(special, {}));
    }
    versions.insert(versions.begin(), {regime, general, special});
  }
  for (LaunchOp launch : launches) {
    OpBuilder builder(launch);
    createChoice(builder, launch, versions, twin.conditions);
    launch.erase();
  }
}
