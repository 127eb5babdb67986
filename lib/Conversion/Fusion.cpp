//===- Fusion.cpp - Chooses which tensors get a buffer --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Stages are visited from the last. By then every reader of a stage lies in a
// range that will be a kernel, so it is known how often, and where, the stage
// would be evaluated if it were inlined.
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

#include "uop/Target/Target.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Transforms/RegionUtils.h"
#include "uop/Dialect/UOp/Utils/Reuse.h"

#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace mlir::uop;

// Costs are in instructions, as `estimateWork` counts them.
static constexpr double kLoadCost = 2, kStoreCost = 16, kLaunchCost = 1 << 14;
/// More copies than this of one stage bloat a kernel.
static constexpr size_t kMaxCopies = 8;
/// Some targets give a kernel 31 arguments, and schedule steps add a few.
static constexpr size_t kMaxSources = 20;
/// Each reshape can multiply the size of an index; a buffer starts afresh.
static constexpr size_t kMaxIndexSize = 128;
/// Up to this many evaluations an element, a stage is judged by its own work.
/// Beyond, by that of its producers too, which would have to follow it.
static constexpr double kFewRepeats = 4;
/// Staging evaluates an operand once a tile, so this much work in it is free.
static constexpr int64_t kMaxOperandWork = 8;
/// A reduce this short is no more than a long expression.
static constexpr int64_t kShortReduce = 64;
/// One workgroup or core takes a whole row, so rows must be many or short.
static constexpr int64_t kManyRows = 64, kShortRow = 1 << 14;
static constexpr int64_t kColumnsTogether = 128;
/// Below this extent an axis gives no reuse worth tiling for.
static constexpr int64_t kMinReuse = 8;

namespace {
/// What inlining a stage, and then its producers, would bring along.
struct Profile {
  llvm::SmallDenseSet<Value> sources;
  int64_t work = 0;
  int64_t chainWork = 0;
  /// The points of the stage's own reduce; 0 if it has none.
  int64_t terms = 0;
  bool chainReduces = false;
  /// The size of the largest constant that it is made of, if it is made of
  /// constants alone.
  std::optional<int64_t> constantBytes;
  /// Whether the reduce reuses its operands along two axes, as a matmul does.
  bool isContraction = false;
};

/// Loads of one stage that a single evaluation of it serves.
struct Site {
  SmallVector<LoadOp> loads;
  RangeOp kernel;
  /// The outermost block that has the coordinates.
  Block *block = nullptr;
  /// The kernel's axes that the coordinates depend on, if `block` is its body.
  SmallVector<unsigned> axes;
  bool isLinear = true;
  /// The number of operations in the coordinates.
  size_t indexSize = 0;

  bool isTopLevel() { return block == kernel.getBody(); }
};

struct KernelState {
  /// The tiles and buffers that the kernel reads.
  llvm::SmallDenseSet<Value> sources;
  /// The axes that row-wise reduces depend on. They nest outside the others.
  std::optional<SmallVector<unsigned>> rowAxes;
  bool hasContraction = false;
  bool hasLongReduce = false;
  bool isConstant = false;
  /// Whether its last axis is not its tensor's, to suit what reads it.
  bool isPermuted = false;
};

class Fusion {
public:
  Fusion(func::FuncOp function, const Target &target)
      : function(function), target(target), rewriter(function.getContext()) {}
  void run();

private:
  Profile computeProfile(StageOp stage);
  SmallVector<Site> findSites(StageOp stage);
  bool isRowSite(const Profile &profile, Site &site);
  bool admitsContraction(Site &site, size_t numSites);
  bool admitsReduce(const Profile &profile, Site &site, size_t numSites);
  double countEvaluations(const Profile &profile, Site &site);
  StringRef findReasonToStore(StageOp stage, MutableArrayRef<Site> sites);
  void inlineAt(StageOp stage, Site &site);
  Value takeResultBuffer(Value tile);
  std::optional<unsigned> findFastestDimension(LoadOp load);
  SmallVector<unsigned> chooseOrder(StageOp stage);
  void materialize(StageOp stage);
  void nestRows(RangeOp kernel, ArrayRef<unsigned> rowAxes);

  func::FuncOp function;
  const Target &target;
  IRRewriter rewriter;
  DenseMap<Operation *, Profile> profiles;
  llvm::MapVector<Operation *, KernelState> kernels;
  /// How often each row-wise reduce runs.
  DenseMap<Operation *, int64_t> rowsOfReduce;
};
} // namespace

/// Returns the innermost block in `kernel` that defines one of `values`.
static Block *findInnermostBlock(RangeOp kernel, ValueRange values) {
  Block *block = kernel.getBody();
  for (Value value : values)
    if (block->getParent()->isProperAncestor(value.getParentRegion()))
      block = value.getParentBlock();
  return block;
}

static int64_t countRows(Site &site) {
  return estimatePoints(
      llvm::map_to_vector(site.axes, [&](unsigned axis) -> Value {
        return site.kernel.getAxisValues()[axis];
      }));
}

/// Whether the site's rows are enough to keep a device busy.
static bool hasManyRows(Site &site) {
  // Rows that lie side by side in memory are taken a vector or a warp at a
  // time.
  unsigned end = site.kernel.getNumAxes();
  while (end != 0 && site.kernel.getAxis(end - 1).getSize() == 1)
    --end;
  bool areColumns = llvm::is_contained(site.axes, end - 1) &&
                    countRows(site) != estimatePoints(site.kernel);
  return countRows(site) >= kManyRows * (areColumns ? kColumnsTogether : 1);
}

bool uop::isContraction(StageOp stage) {
  auto reduces = stage.getBody()->getOps<ReduceOp>();
  if (!llvm::hasSingleElement(reduces))
    return stage->hasAttr(kChainAttrName);
  ReduceOp reduce = *reduces.begin();
  Dependents terms(reduce.getAxisValues());
  SmallVector<Operation *> loads;
  for (LoadOp load : reduce.getBody()->getOps<LoadOp>())
    if (terms.contains(load.getResult()))
      loads.push_back(load);
  // A complex product has a result for each part.
  return (reduce.getNumResults() > 1
              ? reduce.isReorderable()
              : matchSumOfProducts(reduce) && loads.size() == 2) &&
         estimatePoints(reduce) >= kMinReuse &&
         Reuse(stage.getAxisValues(), loads).countLeast() >= kMinReuse;
}

static llvm::SmallDenseSet<Value> getSources(Operation *op) {
  llvm::SmallDenseSet<Value> sources;
  op->walk([&](LoadOp load) { sources.insert(load.getBuffer()); });
  return sources;
}

static int64_t countBytes(Value source) {
  auto type = cast<ShapedType>(source.getType());
  return type.getNumElements() * getByteWidth(type.getElementType());
}

static bool readsScalars(StageOp stage) {
  SetVector<Value> used;
  getUsedValuesDefinedAbove(stage.getRegion(), used);
  return llvm::any_of(used, [](Value value) {
    return !isa<ShapedType>(value.getType()) &&
           !matchPattern(value, m_Constant());
  });
}

Profile Fusion::computeProfile(StageOp stage) {
  Profile profile;
  profile.sources = getSources(stage);
  for (Operation &op : *stage.getBody()) {
    profile.work += isa<LoadOp>(op) ? 0 : estimateWork(&op);
    if (auto reduce = dyn_cast<ReduceOp>(op))
      profile.terms = estimatePoints(reduce);
  }
  profile.isContraction = isContraction(stage);
  profile.chainWork = profile.work;
  profile.chainReduces = profile.terms != 0;
  profile.constantBytes = findSizes(stage).empty() && !readsScalars(stage)
                              ? std::optional<int64_t>(0)
                              : std::nullopt;
  for (Value source : profile.sources) {
    Operation *op = source.getDefiningOp();
    std::optional<int64_t> bytes = isa_and_present<memref::GetGlobalOp>(op)
                                       ? countBytes(source)
                                       : profiles[op].constantBytes;
    profile.constantBytes = bytes && profile.constantBytes
                                ? std::max(bytes, profile.constantBytes)
                                : std::nullopt;
  }
  llvm::SmallDenseSet<Operation *> producers;
  for (LoadOp load : stage.getBody()->getOps<LoadOp>())
    producers.insert(load.getBuffer().getDefiningOp());
  for (Operation *producer : producers) {
    // What a product stores is only loaded, whatever it took to make.
    if (producer && producer->hasAttr(kEpilogueAttrName))
      continue;
    const Profile &before = profiles[producer];
    profile.chainWork =
        std::min<int64_t>(profile.chainWork + before.chainWork, INT32_MAX);
    profile.chainReduces |= before.chainReduces;
  }
  return profile;
}

/// Returns the coordinates of `load`, followed by the conditions of its gate.
static BoundMap getAddress(LoadOp load) {
  IndexMath math(load.getContext());
  SmallVector<AffineExpr> exprs = math.getCoordinates(load);
  exprs.append(*math.getConditions(load.getGate()));
  return math.bind(exprs);
}

SmallVector<Site> Fusion::findSites(StageOp stage) {
  SmallVector<Site> sites;
  std::map<SmallVector<const void *>, size_t> positions;
  for (Operation *user : stage->getUsers()) {
    auto load = cast<LoadOp>(user);
    auto kernel = load->getParentOfType<RangeOp>();
    BoundMap address = getAddress(load);
    SmallVector<const void *> key = {kernel, address.map.getAsOpaquePointer()};
    for (Value operand : address.operands)
      key.push_back(operand.getAsOpaquePointer());
    auto [position, isNew] = positions.try_emplace(key, sites.size());
    if (!isNew) {
      sites[position->second].loads.push_back(load);
      continue;
    }
    Site &site = sites.emplace_back();
    site.loads = {load};
    site.kernel = kernel;
    site.block = findInnermostBlock(kernel, address.operands);
    bool isGather = !llvm::all_of(address.operands, getAxisOf);
    for (BlockArgument axis : kernel.getAxisValues())
      if (isGather ? estimatePoints(axis) > 1
                   : llvm::is_contained(address.operands, axis))
        site.axes.push_back(axis.getArgNumber());
    address.map.walkExprs([&](AffineExpr) { ++site.indexSize; });
    for (AffineExpr coordinate : address.map.getResults())
      site.isLinear &= !isGather && isLinear(coordinate);
  }
  return sites;
}

/// Whether the site can be evaluated once for each row of its kernel.
bool Fusion::isRowSite(const Profile &profile, Site &site) {
  KernelState &state = kernels[site.kernel];
  if (!site.isTopLevel() || state.hasContraction)
    return false;
  if (state.rowAxes)
    return *state.rowAxes == site.axes;
  int64_t rows = countRows(site);
  int64_t length = estimatePoints(site.kernel) / rows;
  return profile.chainReduces && length > 1 &&
         (hasManyRows(site) || length <= kShortRow);
}

bool Fusion::admitsContraction(Site &site, size_t numSites) {
  KernelState &state = kernels[site.kernel];
  return numSites == 1 && !site.loads.front().getGate() && site.isTopLevel() &&
         site.isLinear && countRows(site) == estimatePoints(site.kernel) &&
         !state.hasContraction && !state.hasLongReduce && !state.rowAxes;
}

/// Whether the kernel can still be scheduled well with this reduce in it.
bool Fusion::admitsReduce(const Profile &profile, Site &site, size_t numSites) {
  KernelState &state = kernels[site.kernel];
  if (site.loads.front().getGate())
    return false;
  if (profile.isContraction)
    return admitsContraction(site, numSites);
  if (state.hasContraction)
    return false;
  if (profile.terms <= kShortReduce)
    return true;
  // A reduce that is alone in its kernel can be split over the whole device.
  return site.isTopLevel() &&
         (hasManyRows(site) || profile.terms <= kShortRow ||
          (!state.hasLongReduce && !isRowSite(profile, site)));
}

double Fusion::countEvaluations(const Profile &profile, Site &site) {
  if (isRowSite(profile, site))
    return countRows(site);
  Operation *end = site.block->getTerminator();
  double count =
      rowsOfReduce.lookup_or(site.kernel.getBody()->findAncestorOpInBlock(*end),
                             estimatePoints(site.kernel));
  SmallVector<Value> axes = getEnclosingAxes(end);
  for (Value axis : llvm::drop_begin(axes, site.kernel.getNumAxes()))
    count *= estimatePoints(axis);
  return count;
}

/// Whether the stage only widens what it loads, which is then the less to read.
static bool isWidening(StageOp stage) {
  Operation *op = stage.getYielded()[0].getDefiningOp();
  return isa_and_present<arith::ExtFOp, arith::ExtSIOp, arith::ExtUIOp>(op) &&
         op->getOperand(0).getDefiningOp<LoadOp>() &&
         llvm::hasNItems(stage.getBody()->without_terminator(), 2);
}

/// Returns nothing if the stage is better inlined.
StringRef Fusion::findReasonToStore(StageOp stage,
                                    MutableArrayRef<Site> sites) {
  const Profile &profile = profiles[stage];
  auto overflows = [&](Site &site) {
    const auto &sources = kernels[site.kernel].sources;
    size_t added = llvm::count_if(profile.sources, [&](Value source) {
      return !sources.contains(source);
    });
    return (added > 1 && sources.size() + added > kMaxSources) ||
           (!profile.sources.empty() && site.indexSize > kMaxIndexSize);
  };
  if (stage->hasAttr(kPinnedAttrName) || llvm::any_of(sites, overflows))
    return "its reader would have too many inputs, or too long an index";
  if (stage->hasAttr(kEpilogueAttrName) &&
      !llvm::all_of(sites, [&](Site &site) {
        return admitsContraction(site, sites.size());
      }))
    return "it ends a product's epilogue";
  if ((profile.work == 0 &&
       llvm::range_size(stage.getBody()->getOps<LoadOp>()) <= 1) ||
      isWidening(stage))
    return {};
  if (llvm::any_of(sites, [&](Site &site) {
        return site.kernel->getParentOfType<LoopLikeOpInterface>() !=
               stage->getParentOfType<LoopLikeOpInterface>();
      }))
    return "it is read in a loop";
  // A constant is computed in the first call alone, and is then as cheap to
  // read as what it was made of.
  bool isRead = llvm::any_of(
      sites, [&](Site &site) { return !kernels[site.kernel].isConstant; });
  if (isRead && profile.constantBytes &&
      *profile.constantBytes >= countBytes(stage.getResult(0)))
    return "it is constant, and so is computed once";
  if (sites.size() > kMaxCopies)
    return "it is read in too many ways";

  double evaluations = 0;
  bool isOperand = true;
  for (Site &site : sites) {
    if (profile.terms && !admitsReduce(profile, site, sites.size()))
      return "its reduction could not be scheduled well inside its reader";
    evaluations += countEvaluations(profile, site);
    isOperand &= !site.isTopLevel();
  }
  double elements = estimatePoints(stage);
  bool repeats = evaluations > kFewRepeats * elements;
  if (repeats && isOperand && !profile.chainReduces &&
      profile.chainWork <= kMaxOperandWork)
    return {};
  double work = repeats ? profile.chainWork : profile.work;
  if ((evaluations - elements) * work >
      kLaunchCost + elements * kStoreCost + evaluations * kLoadCost)
    return "computing it again would cost more than reading it";
  return {};
}

/// Moves each op in `ops`, and inside them, out of the reduces that it does not
/// depend on. Nothing that a point loads is written before its last store.
static void hoist(RangeOp kernel, ArrayRef<Operation *> ops) {
  for (Operation *root : ops)
    root->walk([&](Operation *op) {
      if (isa<YieldOp>(op) || !isa<ReduceOp>(op->getParentOp()))
        return;
      SmallVector<Value> used;
      op->walk([&](Operation *nested) {
        for (Value operand : nested->getOperands())
          if (!op->isAncestor(operand.getParentBlock()->getParentOp()))
            used.push_back(operand);
      });
      Block *block = findInnermostBlock(kernel, used);
      if (block != op->getBlock())
        op->moveBefore(block->findAncestorOpInBlock(*op));
    });
}

SmallVector<Value> uop::cloneStageFor(RewriterBase &rewriter, LoadOp load) {
  auto stage = load.getBuffer().getDefiningOp<StageOp>();
  IndexMath math(load.getContext());
  Value gate = math.createGate(rewriter, load.getLoc(),
                               *math.getConditions(load.getGate()));
  IRMapping mapping;
  for (auto [axis, coordinate] :
       llvm::zip_equal(stage.getAxisValues(), math.getCoordinates(load)))
    mapping.map(axis, math.createIndex(rewriter, load.getLoc(), coordinate));
  for (Operation &op : stage.getBody()->without_terminator())
    if (Operation *copy = rewriter.clone(op, mapping); gate)
      applyGate(rewriter, copy, gate);
  return llvm::map_to_vector(stage.getYielded(), [&](Value element) {
    return mapping.lookupOrDefault(element);
  });
}

void uop::replaceByElement(RewriterBase &rewriter, LoadOp load,
                           ValueRange elements) {
  Value value = elements[cast<OpResult>(load.getBuffer()).getResultNumber()];
  rewriter.setInsertionPoint(load);
  if (load.getFill())
    value = arith::SelectOp::create(rewriter, load.getLoc(), load.getGate(),
                                    value, load.getFill());
  rewriter.replaceOp(load, value);
}

void Fusion::inlineAt(StageOp stage, Site &site) {
  // A comparison may renumber the whole block, so one load makes none.
  Operation *first = nullptr;
  for (LoadOp load : site.loads)
    if (Operation *op = site.block->findAncestorOpInBlock(*load);
        !first || op->isBeforeInBlock(first))
      first = op;
  rewriter.setInsertionPoint(first);
  Operation *previous = first->getPrevNode();

  SmallVector<Value> elements = cloneStageFor(rewriter, site.loads.front());
  SmallVector<Operation *> copies;
  for (Operation *op = first->getPrevNode(); op != previous;
       op = op->getPrevNode())
    copies.push_back(op);
  std::reverse(copies.begin(), copies.end());
  // Coordinates that no longer name an inner axis let a load move out.
  IndexMath math(stage.getContext());
  for (Operation *copy : copies) {
    copy->walk([&](LoadOp load) {
      math.setCoordinates(load, math.getCoordinates(load));
    });
    if (isa<ReduceOp>(copy) && kernels[site.kernel].rowAxes == site.axes &&
        site.isTopLevel())
      rowsOfReduce[copy] = countRows(site);
  }
  hoist(site.kernel, copies);

  for (LoadOp load : site.loads)
    replaceByElement(rewriter, load, elements);
}

bool uop::isResult(Value buffer) {
  auto argument = dyn_cast<BlockArgument>(buffer);
  auto function =
      dyn_cast<func::FuncOp>(buffer.getParentBlock()->getParentOp());
  return argument && function &&
         function.getArgAttr(argument.getArgNumber(),
                             UOpDialect::kResultAttrName);
}

/// Whether `store` fills a new buffer for the region of `tile` to yield.
static bool isPassedOn(StoreOp store, Value tile) {
  Value buffer = store.getBuffer();
  return buffer.getDefiningOp<memref::AllocOp>() &&
         getSizes(buffer) == getSizes(tile) &&
         llvm::all_of(buffer.getUsers(), [&](Operation *user) {
           return user == store ||
                  user == tile.getParentBlock()->getTerminator();
         });
}

/// If a kernel only copies `tile` to a result, removes that copy and returns
/// the result's buffer.
Value Fusion::takeResultBuffer(Value tile) {
  for (Operation *user : tile.getUsers()) {
    auto load = cast<LoadOp>(user);
    for (Operation *reader : load->getUsers()) {
      auto store = dyn_cast<StoreOp>(reader);
      IndexMath math(tile.getContext());
      if (!store || load.getGate() ||
          !(isResult(store.getBuffer()) || isPassedOn(store, tile)) ||
          multiplySizes(getSizes(store.getBuffer()), tile.getContext()) !=
              multiplySizes(getSizes(tile), tile.getContext()) ||
          math.getOffset(store) != math.getOffset(load))
        continue;
      Value buffer = store.getBuffer();
      rewriter.eraseOp(store);
      if (auto alloc = buffer.getDefiningOp<memref::AllocOp>()) {
        buffer = createAlloc(rewriter, alloc.getLoc(), alloc.getType());
        rewriter.replaceOp(alloc, buffer);
      }
      return buffer;
    }
  }
  return {};
}

/// Returns the dimension that the kernel of `load` would like to be contiguous:
/// the channels, if it is a convolution or its own result has them last.
std::optional<unsigned> Fusion::findFastestDimension(LoadOp load) {
  auto kernel = load->getParentOfType<RangeOp>();
  auto reduce = dyn_cast<ReduceOp>(load->getParentOp());
  IndexMath math(load.getContext());
  SmallVector<AffineExpr> at = math.getCoordinates(load);
  ValueRange wanted;
  if (reduce && kernels[kernel].hasContraction) {
    auto runsAlong = [&](AffineExpr coordinate, AxisOpInterface op) {
      return llvm::any_of(op.getAxisValues(), [&](Value axis) {
        return math.dependsOn(coordinate, axis);
      });
    };
    if (llvm::any_of(at, [&](AffineExpr coordinate) {
          return runsAlong(coordinate, kernel) && runsAlong(coordinate, reduce);
        }))
      wanted = reduce.getAxisValues();
  } else if (kernels[kernel].isPermuted) {
    wanted = kernel.getAxisValues().take_back();
  }
  for (auto [dimension, coordinate] : llvm::enumerate(at))
    if (llvm::any_of(wanted,
                     [&](Value axis) { return coordinate == math.get(axis); }))
      return dimension;
  return std::nullopt;
}

/// Returns the order of the dimensions in a new buffer. A matrix unit's loads
/// are wide only along the channels, so those go last.
SmallVector<unsigned> Fusion::chooseOrder(StageOp stage) {
  auto order = llvm::to_vector(llvm::seq(stage.getNumAxes()));
  if (target.matrixInstructions.empty() || stage.getNumResults() != 1 ||
      !isNarrowFloat(stage.getYielded()[0].getType()) || !isPure(stage))
    return order;
  for (Operation *user : stage->getUsers()) {
    std::optional<unsigned> last = findFastestDimension(cast<LoadOp>(user));
    if (last &&
        getSizeDivisor(stage.getAxis(*last).getSize()) % kMinReuse == 0) {
      llvm::erase(order, *last);
      order.push_back(*last);
      break;
    }
  }
  return order;
}

void Fusion::materialize(StageOp stage) {
  Location loc = stage.getLoc();
  rewriter.setInsertionPoint(stage);
  SmallVector<unsigned> order = chooseOrder(stage);
  auto permute = [&](ArrayRef<AffineExpr> list) {
    return llvm::map_to_vector(order, [&](unsigned dim) { return list[dim]; });
  };
  auto buffers = llvm::map_to_vector(stage.getResults(), [&](Value tile) {
    Value buffer = takeResultBuffer(tile);
    if (buffer)
      llvm::sort(order);
    auto type = getBufferType(permute(stage.getAxisSizes()),
                              getElementTypeOrSelf(tile));
    return buffer ? buffer : createAlloc(rewriter, loc, type);
  });
  auto kernel = RangeOp::create(rewriter, loc, stage.getAxisList());
  kernel.getRegion().takeBody(stage.getRegion());
  Operation *yield = kernel.getBody()->getTerminator();
  rewriter.setInsertionPoint(yield);

  for (auto [tile, buffer, element] :
       llvm::zip_equal(stage.getResults(), buffers, yield->getOperands())) {
    // A result's buffer may have another shape.
    auto locate = [&](IndexMath &math, SmallVector<AffineExpr> at) {
      SmallVector<AffineExpr> shape = getSizes(buffer),
                              own = permute(stage.getAxisSizes());
      at = permute(at);
      return shape == own ? at : getDigits(math.getOffset(at, own), shape);
    };
    IndexMath math(stage.getContext());
    math.createStore(
        rewriter, loc, element, buffer,
        locate(math, math.get(stage.getLayout(), kernel.getAxisValues())));
    for (Operation *user : llvm::make_early_inc_range(tile.getUsers())) {
      auto load = cast<LoadOp>(user);
      math.setCoordinates(load, locate(math, math.getCoordinates(load)));
      load.getBufferMutable().assign(buffer);
    }
  }
  yield->setOperands({});
  hoist(kernel, llvm::to_vector(llvm::make_pointer_range(*kernel.getBody())));
  const Profile &profile = profiles[stage];
  kernels[kernel].isPermuted = !llvm::is_sorted(order);
  if (kernels[kernel].isPermuted)
    permuteAxes(rewriter, kernel, order);
  kernels[kernel].sources = profile.sources;
  kernels[kernel].isConstant = profile.constantBytes.has_value();
  kernels[kernel].hasContraction = profile.isContraction;
  kernels[kernel].hasLongReduce = profile.terms > kShortReduce;
}

void Fusion::nestRows(RangeOp kernel, ArrayRef<unsigned> rowAxes) {
  SmallVector<unsigned> order(rowAxes);
  for (unsigned axis = 0; axis != kernel.getNumAxes(); ++axis)
    if (!llvm::is_contained(rowAxes, axis))
      order.push_back(axis);
  permuteAxes(rewriter, kernel, order);
  nestRange(rewriter, kernel, rowAxes.size());
}

void Fusion::run() {
  auto stages = getHostOps<StageOp>(function);
  for (StageOp stage : stages)
    profiles.try_emplace(stage, computeProfile(stage));
  for (RangeOp kernel : getHostOps<RangeOp>(function))
    kernels[kernel].sources = getSources(kernel);

  for (StageOp stage : llvm::reverse(stages)) {
    for (Operation *user : llvm::make_early_inc_range(stage->getUsers()))
      if (user->use_empty())
        rewriter.eraseOp(user);
    SmallVector<Site> sites = findSites(stage);
    const Profile &profile = profiles[stage];
    if (StringRef reason = sites.empty() ? "" : findReasonToStore(stage, sites);
        !reason.empty()) {
      remarkMissed(stage.getLoc(), kFusionRemarks,
                   "the result is stored: " + reason);
      materialize(stage);
      sites.clear();
    }
    for (Site &site : sites) {
      KernelState &state = kernels[site.kernel];
      // A row counts only once a reduce has really come to depend on it.
      if (profile.terms && isRowSite(profile, site))
        state.rowAxes = site.axes;
      for (Value tile : stage.getResults())
        state.sources.erase(tile);
      state.sources.insert_range(profile.sources);
      state.hasContraction |= profile.isContraction;
      state.hasLongReduce |= profile.terms > kShortReduce;
      inlineAt(stage, site);
    }
    rewriter.eraseOp(stage);
  }
  for (auto &[kernel, state] : kernels)
    if (state.rowAxes)
      nestRows(cast<RangeOp>(kernel), *state.rowAxes);
}

void uop::fuseStages(func::FuncOp function, const Target &target) {
  Fusion(function, target).run();
}
