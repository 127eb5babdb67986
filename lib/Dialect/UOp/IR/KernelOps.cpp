//===- KernelOps.cpp - Kernels, their ranges and tiles --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/TypeUtilities.h"
#include "uop/Dialect/UOp/IR/Sizes.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

//===----------------------------------------------------------------------===//
// KernelOp and LaunchOp
//===----------------------------------------------------------------------===//

void KernelOp::build(OpBuilder &builder, OperationState &state, StringRef name,
                     TypeRange arguments) {
  Properties &properties = state.getOrAddProperties<Properties>();
  properties.sym_name = builder.getStringAttr(name);
  properties.function_type =
      TypeAttr::get(builder.getFunctionType(arguments, {}));
  state.addRegion()->emplaceBlock().addArguments(
      arguments, SmallVector<Location>(arguments.size(), state.location));
}

LogicalResult KernelOp::verify() {
  if (getFunctionType().getNumResults() != 0)
    return emitOpError("cannot return values; store them to a buffer");
  for (auto [index, type] : llvm::enumerate(getArgumentTypes())) {
    auto buffer = dyn_cast<MemRefType>(type);
    if (isSharedBuffer(type) && !getBlock())
      return emitOpError("takes shared memory, so it needs a block");
    bool isBuffer = uop::detail::isBuffer(type) &&
                    (!buffer.getMemorySpace() || isSharedBuffer(type));
    if (!isSupportedScalar(isBuffer ? buffer.getElementType() : type))
      return emitOpError("argument ")
             << index << " has type " << type
             << ", which is no supported scalar or contiguous buffer with a "
                "static shape or a #uop.shape";
  }
  if (getGridSizes().size() != 3)
    return emitOpError("needs a grid of three dimensions");
  auto isNegative = [](AffineExpr size) {
    return getStaticSize(size).value_or(0) < 0;
  };
  if (llvm::any_of(getGridSizes(), isNegative) ||
      llvm::any_of(getBlockSizes(), isNegative))
    return emitOpError("has a negative extent in its grid or its block");
  int64_t threads = 1;
  for (AffineExpr size : getBlockSizes())
    if (llvm::MulOverflow(threads, getSizeDivisor(size), threads))
      return emitOpError("has more threads in its block than can be counted");
  if (int64_t cluster = getCluster().value_or(1);
      getGrid() && getSizeDivisor(getGridSizes()[0]) % cluster != 0)
    return emitOpError("needs a grid of whole clusters");
  auto shape = dyn_cast_if_present<ShapeAttr>(getBlockAttr());
  if (!shape)
    return success();
  if (shape.getSizes().size() != 3 || llvm::none_of(shape.getSizes(), hasSize))
    return emitOpError("needs a #uop.shape for its block to have three "
                       "dimensions and a run-time size");
  if (!getGrid() || walk([](AxisOpInterface) {
                      return WalkResult::interrupt();
                    }).wasInterrupted())
    return emitOpError("has a dynamic block, so it needs a grid and no axes");
  return success();
}

static SmallVector<AffineExpr, 3> getLaunchSizes(Attribute attribute,
                                                 MLIRContext *context) {
  if (auto shape = dyn_cast_if_present<ShapeAttr>(attribute))
    return llvm::to_vector<3>(shape.getSizes());
  if (auto extents = cast_if_present<DenseI64ArrayAttr>(attribute))
    return getAffineConstantExprs(extents.asArrayRef(), context);
  return SmallVector<AffineExpr, 3>(3, getAffineConstantExpr(1, context));
}

SmallVector<AffineExpr, 3> KernelOp::getGridSizes() {
  return getLaunchSizes(getGridAttr(), getContext());
}

SmallVector<AffineExpr, 3> KernelOp::getBlockSizes() {
  return getLaunchSizes(getBlockAttr(), getContext());
}

void KernelOp::setBlockSizes(ArrayRef<int64_t> sizes) {
  setBlockAttr(DenseI64ArrayAttr::get(getContext(), sizes));
}

std::optional<int64_t> KernelOp::getNumThreads() {
  if (isa_and_present<ShapeAttr>(getBlockAttr()))
    return std::nullopt;
  return getThreadDivisor();
}

int64_t KernelOp::getThreadDivisor() {
  return llvm::product_of(llvm::map_range(getBlockSizes(), getSizeDivisor));
}

void KernelOp::setGridSizes(ArrayRef<AffineExpr> sizes) {
  if (!llvm::all_of(sizes, getStaticSize))
    return setGridAttr(ShapeAttr::get(getContext(), sizes));
  setGridAttr(DenseI64ArrayAttr::get(
      getContext(), llvm::map_to_vector(sizes, [](AffineExpr size) {
        return *getStaticSize(size);
      })));
}

/// Whether two types differ at most in how they round run-time sizes, and in
/// that the second groups elements.
static bool agree(Type lhs, Type rhs) {
  if (int64_t count = countGrouped(lhs, rhs); count > 1)
    lhs = getGroupedType(cast<MemRefType>(lhs), count);
  auto unround = [](Type type) -> Type {
    auto buffer = dyn_cast<MemRefType>(type);
    if (!buffer)
      return type;
    // No rounding changes a multiple of this.
    constexpr int64_t kRound = 256;
    SmallVector<AffineExpr> sizes = getSizes(buffer), multiples;
    for (unsigned position :
         llvm::seq(getIndexMap(0, sizes, type.getContext()).getNumSymbols()))
      multiples.push_back(getAffineSymbolExpr(position, type.getContext()) *
                          kRound);
    for (AffineExpr &size : sizes)
      size = simplifySize(size.replaceSymbols(multiples));
    return getBufferType(sizes, buffer.getElementType(),
                         buffer.getMemorySpace());
  };
  return lhs && (lhs == rhs || unround(lhs) == unround(rhs));
}

LogicalResult LaunchOp::verifySymbolUses(SymbolTableCollection &symbols) {
  auto kernel =
      symbols.lookupNearestSymbolFrom<KernelOp>(*this, getKernelAttr());
  if (!kernel)
    return emitOpError() << getKernelAttr() << " is not a kernel";
  if (!llvm::equal(getOperandTypes(), kernel.getArgumentTypes(), agree))
    return emitOpError("arguments do not match the kernel's type ")
           << kernel.getFunctionType();
  llvm::SmallDenseMap<Value, bool> onlyRead;
  for (auto [value, argument] :
       llvm::zip(getArguments(), kernel.getArguments())) {
    bool written =
        isa<MemRefType>(value.getType()) &&
        llvm::any_of(argument.getUsers(), llvm::IsaPred<AtomicOp, StoreOp>);
    auto [entry, isNew] = onlyRead.try_emplace(value, !written);
    if (!isNew && (written || !entry->second))
      return emitOpError("passes twice a buffer that the kernel writes");
  }
  return success();
}

//===----------------------------------------------------------------------===//
// What the ops with axes share
//===----------------------------------------------------------------------===//

bool uop::admitsKind(Operation *op, AxisKind kind) {
  using enum AxisKind;
  if (isa<ReduceOp>(op))
    return llvm::is_contained({GroupReduce, Reduce, Upcast, Unroll, Thread},
                              kind);
  if (isa<RangeOp>(op) && op->getNumResults() != 0)
    return kind == Reduce || kind == Unroll || kind == Thread;
  if (isa<StageOp>(op))
    return kind != GroupReduce && kind != Reduce && kind != Global;
  return kind != GroupReduce;
}

AxisAttr uop::getAxisOf(Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  if (!argument || !argument.getOwner()->getParent())
    return {};
  auto op =
      dyn_cast_if_present<AxisOpInterface>(argument.getOwner()->getParentOp());
  if (!op || argument.getOwner() != op.getBody() ||
      argument.getArgNumber() >= op.getNumAxes())
    return {};
  return op.getAxis(argument.getArgNumber());
}

LogicalResult uop::detail::verifyAxes(Operation *operation) {
  auto op = cast<AxisOpInterface>(operation);
  SmallVector<Type> expected(op.getNumAxes(), IndexType::get(op->getContext()));
  if (isa<RangeOp>(operation))
    llvm::append_range(expected, op->getResultTypes());
  if (!llvm::equal(op.getBody()->getArgumentTypes(), expected))
    return op.emitOpError("body arguments do not match the axes");
  for (Region &region : op->getRegions())
    if (!region.empty() && !isa<YieldOp>(region.front().back()))
      return op.emitOpError("regions must end with uop.yield");

  llvm::SmallDenseSet<unsigned> ids;
  for (AxisAttr axis : op.getAxisList()) {
    if (!admitsKind(op, axis.getKind()))
      return op.emitOpError("cannot have an axis of kind ")
             << stringifyEnum(axis.getKind());
    if (axis.getId() > INT32_MAX)
      return op.emitOpError("axis id ") << axis.getId() << " is too large";
    if (!ids.insert(axis.getId()).second)
      return op.emitOpError("has two axes with id ") << axis.getId();
    if (axis.getStride() && !axis.isThreadBound())
      return op.emitOpError("axis ")
             << axis.getId() << " has a stride but is not bound to threads";
  }
  return success();
}

/// Adds `axes` and a body that takes them and then values of `carried` types.
static Block &buildBody(OpBuilder &builder, OperationState &state,
                        ArrayRef<AxisAttr> axes, TypeRange carried = {}) {
  state.addAttribute("axes",
                     builder.getArrayAttr(llvm::to_vector_of<Attribute>(axes)));
  Block &body = state.addRegion()->emplaceBlock();
  for (size_t count = axes.size(); count != 0; --count)
    body.addArgument(builder.getIndexType(), state.location);
  for (Type type : carried)
    body.addArgument(type, state.location);
  return body;
}

static void inferAxisRanges(AxisOpInterface op, SetIntRangeFn setRange) {
  constexpr unsigned width = IndexType::kInternalStorageBitWidth;
  for (auto [value, axis] : llvm::zip(op.getAxisValues(), op.getAxisList()))
    setRange(value,
             ConstantIntRanges::fromSigned(
                 APInt(width, 0), APInt(width, axis.getMaxExtent() - 1)));
  for (Value result : op->getResults())
    if (result.getType().isIntOrIndex())
      setRange(result, IntegerValueRange::getMaxRange(result).getValue());
}

/// Checks that a body which passes may repeat or skip changes no argument.
static LogicalResult verifyNoWrites(Operation *op) {
  WalkResult result = op->walk([&](Operation *nested) {
    auto store = dyn_cast<StoreOp>(nested);
    if (!store || getSpace(store.getBuffer().getType()) != Space::Global)
      return WalkResult::advance();
    nested->emitOpError("cannot write global memory inside ") << op->getName();
    return WalkResult::interrupt();
  });
  return failure(result.wasInterrupted());
}

/// Returns the yielded values whose results are not `dead`.
static SmallVector<Value> dropDead(ValueRange values, const BitVector &dead) {
  SmallVector<Value> kept;
  for (auto [index, value] : llvm::enumerate(values))
    if (!dead[index])
      kept.push_back(value);
  return kept;
}

/// Replaces `op` by `rebuilt`, which takes over its regions and lacks its
/// `dead` results.
static void replaceDroppingResults(PatternRewriter &rewriter, Operation *op,
                                   Operation *rebuilt, const BitVector &dead) {
  for (auto [from, to] : llvm::zip(op->getRegions(), rebuilt->getRegions()))
    to.takeBody(from);
  for (auto [from, to] :
       llvm::zip(dropDead(op->getResults(), dead), rebuilt->getResults()))
    rewriter.replaceAllUsesWith(from, to);
  rewriter.eraseOp(op);
}

static BitVector getUnusedResults(Operation *op) {
  BitVector unused(op->getNumResults());
  for (OpResult result : op->getResults())
    unused[result.getResultNumber()] = result.use_empty();
  return unused;
}

//===----------------------------------------------------------------------===//
// RangeOp
//===----------------------------------------------------------------------===//

void RangeOp::build(OpBuilder &builder, OperationState &state,
                    ArrayRef<AxisAttr> axes, ValueRange inits) {
  state.addOperands(inits);
  state.addTypes(inits.getTypes());
  Block &body = buildBody(builder, state, axes, inits.getTypes());
  if (inits.empty()) {
    OpBuilder inside(builder.getContext());
    body.push_back(YieldOp::create(inside, state.location));
  }
}

void RangeOp::inferResultRanges(ArrayRef<ConstantIntRanges>,
                                SetIntRangeFn setRange) {
  inferAxisRanges(*this, setRange);
}

SmallVector<Region *> RangeOp::getLoopRegions() { return {&getRegion()}; }

Block::BlockArgListType RangeOp::getRegionIterArgs() {
  return getBody()->getArguments().take_back(getNumResults());
}

std::optional<MutableArrayRef<OpOperand>> RangeOp::getYieldedValuesMutable() {
  return getBody()->back().getOpOperands();
}

std::optional<ResultRange> RangeOp::getLoopResults() { return getResults(); }

OperandRange RangeOp::getEntrySuccessorOperands(RegionSuccessor) {
  return getInits();
}

void RangeOp::getSuccessorRegions(RegionBranchPoint point,
                                  SmallVectorImpl<RegionSuccessor> &regions) {
  regions.emplace_back(&getRegion(), getRegionIterArgs());
  // Static extents are positive, so the body then runs at least once.
  if (!point.isParent() || !llvm::all_of(getAxisSizes(), getStaticSize))
    regions.emplace_back(getOperation(), getResults());
}

//===----------------------------------------------------------------------===//
// ReduceOp
//===----------------------------------------------------------------------===//

void ReduceOp::build(OpBuilder &builder, OperationState &state,
                     ArrayRef<AxisAttr> axes, ValueRange inits,
                     ArrayRef<vector::CombiningKind> kinds) {
  state.addOperands(inits);
  state.addTypes(inits.getTypes());
  if (!kinds.empty())
    state.addAttribute(
        "kinds", builder.getArrayAttr(llvm::map_to_vector(
                     kinds, [&](vector::CombiningKind kind) -> Attribute {
                       return builder.getAttr<vector::CombiningKindAttr>(kind);
                     })));
  buildBody(builder, state, axes);
  state.addRegion();
}

SmallVector<vector::CombiningKind> ReduceOp::getKindList() {
  if (!getKinds())
    return {};
  return llvm::map_to_vector(*getKinds(), [](Attribute kind) {
    return cast<vector::CombiningKindAttr>(kind).getValue();
  });
}

static bool canCombine(vector::CombiningKind kind, Type type) {
  using enum vector::CombiningKind;
  return kind == ADD || kind == MUL ||
         isa<FloatType>(getElementTypeOrSelf(type)) ==
             llvm::is_contained({MINNUMF, MAXNUMF, MINIMUMF, MAXIMUMF}, kind);
}

LogicalResult ReduceOp::verifyRegions() {
  if (getNumResults() == 0)
    return emitOpError("needs at least one result");
  if (getKinds().has_value() != isReorderable())
    return emitOpError("needs either named combiners or a combine region");
  if (isReorderable()) {
    if (getKinds()->size() != getNumResults() ||
        !llvm::equal(getYielded().getTypes(), getResultTypes()))
      return emitOpError("needs one combiner and one term for each result, "
                         "the term of the result's type");
    for (auto [kind, type] : llvm::zip(getKindList(), getResultTypes()))
      if (!canCombine(kind, type))
        return emitOpError("cannot combine ")
               << type << " by " << stringifyEnum(kind);
    return verifyNoWrites(*this);
  }

  Block &combiner = getCombiner().front();
  SmallVector<Type> expected(getResultTypes());
  llvm::append_range(expected, getYielded().getTypes());
  if (!llvm::equal(combiner.getArgumentTypes(), expected) ||
      !llvm::equal(combiner.back().getOperandTypes(), getResultTypes()))
    return emitOpError("combiner must take the accumulators and the terms, "
                       "and yield the accumulators");
  for (AxisAttr axis : getAxisList())
    if (axis.isThreadBound() || axis.getKind() == AxisKind::Upcast)
      return emitOpError("combines in order, so cannot have an axis of kind ")
             << stringifyEnum(axis.getKind());
  return verifyNoWrites(*this);
}

/// Returns the accumulators that no used result depends on.
static BitVector findDeadAccumulators(ReduceOp op) {
  BitVector dead = getUnusedResults(op);
  if (op.isReorderable() || dead.none())
    return dead;
  Block &combiner = op.getCombiner().front();
  Operation &yield = combiner.back();
  SmallVector<Value> worklist = dropDead(yield.getOperands(), dead);
  llvm::SmallDenseSet<Value> live;
  while (!worklist.empty()) {
    Value value = worklist.pop_back_val();
    if (!op.getCombiner().isAncestor(value.getParentRegion()) ||
        !live.insert(value).second)
      continue;
    if (Operation *def = value.getDefiningOp()) {
      def->walk([&](Operation *nested) {
        llvm::append_range(worklist, nested->getOperands());
      });
      continue;
    }
    auto argument = cast<BlockArgument>(value);
    if (argument.getOwner() == &combiner &&
        argument.getArgNumber() < dead.size()) {
      dead.reset(argument.getArgNumber());
      worklist.push_back(yield.getOperand(argument.getArgNumber()));
    }
  }
  return dead;
}

static LogicalResult dropDeadAccumulators(ReduceOp op,
                                          PatternRewriter &rewriter) {
  BitVector dead = findDeadAccumulators(op);
  if (dead.none() || dead.all())
    return failure();
  SmallVector<vector::CombiningKind> kinds;
  for (auto [index, kind] : llvm::enumerate(op.getKindList()))
    if (!dead[index])
      kinds.push_back(kind);
  Block &last = op.isReorderable() ? *op.getBody() : op.getCombiner().front();
  last.back().eraseOperands(dead);
  if (!op.isReorderable()) {
    // Only dead ops read these; any value of the right type will do for them.
    for (unsigned index : dead.set_bits())
      rewriter.replaceAllUsesWith(last.getArgument(index),
                                  op.getInitial()[index]);
    BitVector deadArguments = dead;
    deadArguments.resize(last.getNumArguments());
    last.eraseArguments(deadArguments);
  }
  auto rebuilt = ReduceOp::create(rewriter, op.getLoc(), op.getAxisList(),
                                  dropDead(op.getInitial(), dead), kinds);
  rebuilt.setOrdered(op.getOrdered());
  replaceDroppingResults(rewriter, op, rebuilt, dead);
  return success();
}

static std::optional<vector::CombiningKind> getCombiningKind(Operation *op) {
  using enum vector::CombiningKind;
  return TypeSwitch<Operation *, std::optional<vector::CombiningKind>>(op)
      .Case<arith::AddFOp, arith::AddIOp>([](auto) { return ADD; })
      .Case<arith::MulFOp, arith::MulIOp>([](auto) { return MUL; })
      .Case([](arith::AndIOp) { return AND; })
      .Case([](arith::OrIOp) { return OR; })
      .Case([](arith::XOrIOp) { return XOR; })
      .Case([](arith::MinSIOp) { return MINSI; })
      .Case([](arith::MinUIOp) { return MINUI; })
      .Case([](arith::MaxSIOp) { return MAXSI; })
      .Case([](arith::MaxUIOp) { return MAXUI; })
      .Case([](arith::MinNumFOp) { return MINNUMF; })
      .Case([](arith::MaxNumFOp) { return MAXNUMF; })
      .Case([](arith::MinimumFOp) { return MINIMUMF; })
      .Case([](arith::MaximumFOp) { return MAXIMUMF; })
      .Default(std::nullopt);
}

/// Replaces a combiner region by names, if it joins each accumulator and one
/// term by an associative op.
static LogicalResult nameCombiners(ReduceOp op, PatternRewriter &rewriter) {
  if (op.isReorderable())
    return failure();
  Block &combiner = op.getCombiner().front();
  SmallVector<Attribute> kinds;
  SmallVector<Value> terms;
  for (auto [accumulator, next] :
       llvm::zip(combiner.getArguments(), combiner.back().getOperands())) {
    Operation *join = next.getDefiningOp();
    auto kind = join ? getCombiningKind(join) : std::nullopt;
    if (!kind || !llvm::is_contained(join->getOperands(), accumulator))
      return failure();
    auto term = dyn_cast<BlockArgument>(
        join->getOperand(join->getOperand(0) == accumulator));
    if (!term || term.getOwner() != &combiner ||
        term.getArgNumber() < op.getNumResults())
      return failure();
    kinds.push_back(rewriter.getAttr<vector::CombiningKindAttr>(*kind));
    terms.push_back(op.getYielded()[term.getArgNumber() - op.getNumResults()]);
  }
  rewriter.eraseBlock(&combiner);
  rewriter.modifyOpInPlace(op, [&] {
    op.setKindsAttr(rewriter.getArrayAttr(kinds));
    op.getBody()->back().setOperands(terms);
  });
  return success();
}

LogicalResult ReduceOp::canonicalize(ReduceOp op, PatternRewriter &rewriter) {
  if (op.getCombiner()
          .walk([](AssertOp) { return WalkResult::interrupt(); })
          .wasInterrupted())
    return failure();
  return success(succeeded(dropDeadAccumulators(op, rewriter)) ||
                 succeeded(nameCombiners(op, rewriter)));
}

void ReduceOp::inferResultRanges(ArrayRef<ConstantIntRanges>,
                                 SetIntRangeFn setRange) {
  inferAxisRanges(*this, setRange);
}

SmallVector<Region *> ReduceOp::getLoopRegions() { return {&getRegion()}; }

//===----------------------------------------------------------------------===//
// StageOp and DotOp
//===----------------------------------------------------------------------===//

void StageOp::build(OpBuilder &builder, OperationState &state,
                    ArrayRef<AxisAttr> axes, Space space,
                    TypeRange elementTypes) {
  auto shape = llvm::map_to_vector(
      axes, [](AxisAttr axis) { return axis.getMaxExtent(); });
  for (Type type : elementTypes)
    state.addTypes(TileType::get(shape, type));
  state.addAttribute("space", builder.getAttr<SpaceAttr>(space));
  state.addAttribute(
      "layout",
      AffineMapAttr::get(builder.getMultiDimIdentityMap(axes.size())));
  buildBody(builder, state, axes);
}

LogicalResult StageOp::verifyRegions() {
  if (getNumResults() == 0 || getYielded().size() != getNumResults())
    return emitOpError("must yield one element for each tile");
  for (auto [element, type] : llvm::zip(getYielded(), getResultTypes()))
    if (!isSupportedScalar(element.getType()) ||
        type != TileType::get(getShape(), element.getType()))
      return emitOpError("cannot make ")
             << type << " from elements of type " << element.getType();
  AffineMap layout = getLayout();
  if (failed(uop::detail::verifyMap(*this, layout, getAxisValues())))
    return failure();
  if (layout.getNumResults() != getShape().size())
    return emitOpError("needs one coordinate for each dimension of the tile");
  SmallVector<int64_t> covered(getShape().size(), 1);
  for (auto [count, coordinate] : llvm::zip(covered, layout.getResults()))
    for (auto [position, axis] : llvm::enumerate(getAxisList()))
      if (coordinate.isFunctionOfDim(position))
        count = llvm::SaturatingMultiply<uint64_t>(count, axis.getMaxExtent());
  if (!llvm::all_of_zip(covered, getShape(), std::greater_equal<uint64_t>()))
    return emitOpError("axes do not cover the tile");
  return verifyNoWrites(*this);
}

LogicalResult StageOp::canonicalize(StageOp op, PatternRewriter &rewriter) {
  BitVector dead = getUnusedResults(op);
  if (dead.none() || dead.all())
    return failure();
  op.getBody()->back().eraseOperands(dead);
  SmallVector<Value> kept = dropDead(op.getResults(), dead);
  Operation *rebuilt = rewriter.insert(Operation::create(
      op.getLoc(), op->getName(), ValueRange(kept).getTypes(), {},
      op->getDiscardableAttrDictionary(), op->getPropertiesStorage(), {},
      /*numRegions=*/1));
  replaceDroppingResults(rewriter, op, rebuilt, dead);
  return success();
}

void StageOp::inferResultRanges(ArrayRef<ConstantIntRanges>,
                                SetIntRangeFn setRange) {
  inferAxisRanges(*this, setRange);
}

SmallVector<Region *> StageOp::getLoopRegions() { return {&getRegion()}; }

LogicalResult DotOp::verify() {
  ArrayRef<int64_t> a = getA().getType().getShape();
  ArrayRef<int64_t> b = getB().getType().getShape();
  ArrayRef<int64_t> c = getType().getShape();
  if (a.size() != 2 || b.size() != 2 || c.size() != 2 ||
      a[getTransposeA()] != c[0] || b[!getTransposeB()] != c[1] ||
      a[!getTransposeA()] != b[getTransposeB()])
    return emitOpError("tiles are not M×K, K×N and M×N");
  return success();
}

//===----------------------------------------------------------------------===//
// PackedDotOp
//===----------------------------------------------------------------------===//

LogicalResult PackedDotOp::verify() {
  Type sum = getElementTypeOrSelf(getType());
  bool isFloat = getKind() == PackedKind::BF16;
  if (!getElementTypeOrSelf(getA()).isInteger(32) ||
      !(isFloat ? sum.isF32() : sum.isInteger(32)))
    return emitOpError("must add words of i32 to ")
           << (isFloat ? "f32" : "i32");
  return success();
}
