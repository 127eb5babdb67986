//===- Expander.cpp - Runs a block for all points of one axis at once -----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Expander.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StructuredOpsUtils.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace mlir::uop;

/// Shorter runs are as quick to load one by one.
static constexpr int64_t kMinTransposed = 4;

/// Returns 0, `step`, 2 `step` and so on.
static Value createRamp(OpBuilder &builder, Location loc, VectorType type,
                        int64_t step) {
  auto values = llvm::map_to_vector(
      llvm::seq(type.getNumElements()), [&](int64_t lane) -> Attribute {
        return IntegerAttr::get(type.getElementType(), lane * step);
      });
  return arith::ConstantOp::create(builder, loc,
                                   DenseElementsAttr::get(type, values));
}

SmallVector<Value> Expander::getWide(Value value) {
  if (auto found = wide.find(value); found != wide.end())
    return found->second;
  Location loc = value.getLoc();
  if (mode == Mode::Copies)
    return llvm::map_to_vector(llvm::seq(width), [&](int64_t point) {
      return getPoint(value, point);
    });
  VectorType type = getVectorType(value.getType());
  if (value == axis)
    return {createRamp(builder, loc, type, 1)};
  return {builder.createOrFold<vector::BroadcastOp>(
      loc, type, shared.lookupOrDefault(value))};
}

Value Expander::getPoint(Value value, int64_t point) {
  Location loc = value.getLoc();
  if (value == axis)
    return arith::ConstantIndexOp::create(builder, loc, point);
  auto found = wide.find(value);
  if (found == wide.end())
    return shared.lookupOrDefault(value);
  if (mode == Mode::Copies)
    return found->second[point];
  // Index arithmetic is cheaper to redo, and stays open to simplification.
  if (Operation *op = value.getDefiningOp();
      isa_and_present<IndexOp, GateOp>(op)) {
    auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
      return getPoint(operand, point);
    });
    return mlir::clone(builder, op, op->getResultTypes(), operands)
        ->getResult(0);
  }
  return builder.createOrFold<vector::ExtractOp>(loc, found->second.front(),
                                                 point);
}

Value Expander::getGate(Value gate) {
  if (!gate)
    return {};
  return dependents.contains(gate) ? getVector(gate)
                                   : shared.lookupOrDefault(gate);
}

std::optional<int64_t> Expander::getStride(IndexMath &math, AffineExpr expr) {
  for (Value value : math.getValues(expr))
    if (value != axis && dependents.contains(value))
      return std::nullopt;
  return math.getStride(expr, axis);
}

BoundMap Expander::bindFirst(IndexMath &math, ArrayRef<AffineExpr> exprs) {
  BoundMap bound = math.bind(llvm::map_to_vector(exprs, [&](AffineExpr expr) {
    return math.substitute(expr, axis, math.get(int64_t{0}));
  }));
  for (Value &operand : bound.operands)
    operand = getPoint(operand, 0);
  return bound;
}

Value Expander::vectorizeIndex(IndexOp op) {
  IndexMath math(op.getContext());
  AffineExpr expr = math.get(op);
  std::optional<int64_t> stride = getStride(math, expr);
  if (!stride)
    return {};
  Location loc = op.getLoc();
  VectorType type = getVectorType(op.getType());
  BoundMap first = bindFirst(math, expr);
  Value base = vector::BroadcastOp::create(
      builder, loc, type,
      IndexOp::create(builder, loc, first.map, first.operands));
  return arith::AddIOp::create(builder, loc, base,
                               createRamp(builder, loc, type, *stride));
}

Value Expander::vectorizeGate(GateOp op) {
  Location loc = op.getLoc();
  IndexMath math(op.getContext());
  SmallVector<AffineExpr> conditions = *math.getConditions(op);
  Value mask;
  for (AffineExpr condition : conditions) {
    std::optional<int64_t> stride = getStride(math, condition);
    if (!stride)
      return {};
    BoundMap first = bindFirst(math, condition);
    Value base = IndexOp::create(builder, loc, first.map, first.operands);
    if (getBounds(base).isWithin(INT32_MIN, INT32_MAX) &&
        std::abs(*stride) <= INT32_MAX / width)
      base =
          arith::IndexCastOp::create(builder, loc, builder.getI32Type(), base);
    VectorType type = getVectorType(base.getType());
    base = vector::BroadcastOp::create(builder, loc, type, base);
    Value holds =
        arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::sge, base,
                              createRamp(builder, loc, type, -*stride));
    mask = mask ? arith::AndIOp::create(builder, loc, mask, holds) : holds;
  }
  return mask;
}

std::optional<LaneCondition> LaneCondition::match(arith::CmpIOp op) {
  auto broadcast = op.getLhs().getDefiningOp<vector::BroadcastOp>();
  DenseIntElementsAttr thresholds;
  if (op.getPredicate() != arith::CmpIPredicate::sge || !broadcast ||
      !matchPattern(op.getRhs(), m_Constant(&thresholds)))
    return std::nullopt;
  Value base = broadcast.getSource();
  if (auto cast = base.getDefiningOp<arith::IndexCastOp>();
      cast && base.getType().isInteger(32) &&
      getBounds(cast.getIn()).isWithin(INT32_MIN, INT32_MAX))
    base = cast.getIn();
  if (!base.getType().isIndex())
    return std::nullopt;
  int64_t threshold = INT64_MIN;
  for (const APInt &value : thresholds)
    threshold = std::max(threshold, value.getSExtValue());
  return LaneCondition{base, threshold};
}

SmallVector<AffineExpr> uop::getConditions(IndexMath &math, Operation *op) {
  if (auto gate = dyn_cast<GateOp>(op))
    return *math.getConditions(gate);
  if (auto compare = dyn_cast<arith::CmpIOp>(op))
    if (std::optional<LaneCondition> lanes = LaneCondition::match(compare))
      return {math.get(lanes->base) - lanes->threshold};
  return {};
}

/// Reads every second element by two vectors, which end where the lanes do. An
/// element between two lanes is read if both are on.
Value Expander::loadAlternate(LoadOp load) {
  Location loc = load.getLoc();
  IndexMath math(load.getContext());
  VectorType type = getVectorType(load.getType());
  Value gate = getGate(load.getGate());
  SmallVector<Value> halves;
  for (int64_t first : {int64_t{0}, width - 1}) {
    auto spread = [&](int64_t rounding) -> Value {
      return builder.createOrFold<vector::ShuffleOp>(
          loc, gate, gate,
          llvm::map_to_vector(llvm::seq(width), [&](int64_t lane) {
            return (first + lane + rounding) / 2;
          }));
    };
    Value mask = gate;
    if (gate && isa<VectorType>(gate.getType())) {
      mask = spread(0);
      mask = arith::AndIOp::create(builder, loc, mask, spread(1));
    }
    SmallVector<AffineExpr> coordinates = math.getCoordinates(load);
    coordinates.back() = coordinates.back() + first;
    BoundMap at = bindFirst(math, coordinates);
    halves.push_back(LoadOp::create(
        builder, loc, type, shared.lookupOrDefault(load.getBuffer()), at.map,
        at.operands, mask, load.getFill() ? getVector(load.getFill()) : Value(),
        /*alignment=*/nullptr));
  }
  return vector::ShuffleOp::create(
      builder, loc, halves[0], halves[1],
      llvm::map_to_vector(llvm::seq(width), [&](int64_t lane) {
        return 2 * lane + (2 * lane >= width);
      }));
}

Value Expander::vectorizeLoad(LoadOp load) {
  Location loc = load.getLoc();
  IndexMath math(load.getContext());
  std::optional<int64_t> stride = getStride(math, math.getOffset(load));
  Value buffer = shared.lookupOrDefault(load.getBuffer());
  VectorType type = getVectorType(load.getType());
  BoundMap at = bindFirst(math, math.getCoordinates(load));
  if (stride == 1) {
    Value gate = getGate(load.getGate());
    return LoadOp::create(builder, loc, type, buffer, at.map, at.operands, gate,
                          load.getFill() ? getVector(load.getFill()) : Value(),
                          /*alignment=*/nullptr);
  }

  if (stride == 2 && width >= kMinTransposed && width % 2 == 0 &&
      isPure(load) && !dependents.contains(load.getFill()) &&
      Target::of(load)->hasVectorArithmetic)
    return loadAlternate(load);

  // One element serves all lanes, if it is there whenever any lane is on.
  auto conditions = math.getConditions(load.getGate());
  if (stride != 0 || !conditions ||
      !llvm::all_of(*conditions, [&](AffineExpr condition) {
        return getStride(math, condition).value_or(1) <= 0;
      }))
    return {};
  Value gate = load.getGate() ? getPoint(load.getGate(), 0) : Value();
  Value all = vector::BroadcastOp::create(
      builder, loc, type,
      LoadOp::create(builder, loc, buffer, at.map, at.operands, gate));
  if (!load.getFill())
    return all;
  gate = getGate(load.getGate());
  return arith::SelectOp::create(builder, loc, gate, all,
                                 getVector(load.getFill()));
}

/// Whether nothing in the op that has `axis` can change what `load` reads.
static bool isSettled(LoadOp load, Value axis) {
  Operation *scope = axis.getParentBlock()->getParentOp();
  return isPure(load) ||
         (load.getBuffer().getDefiningOp<BufferOp>() &&
          getSpace(cast<MemRefType>(load.getBuffer().getType())) ==
              Space::Register &&
          llvm::all_of(load.getBuffer().getUsers(), [&](Operation *user) {
            return isa<LoadOp>(user) ||
                   (isa<StoreOp>(user) && !scope->isAncestor(user));
          }));
}

/// If `op` fetches one lane of a vector, and its copies would fetch neighbours,
/// reads those as one vector. `uop-upcast` then transposes them in registers.
LogicalResult Expander::loadAcross(Operation *op) {
  auto load = dyn_cast<LoadOp>(op);
  IndexMath math(op->getContext());
  if (!load || !load->hasOneUse() ||
      !isa<vector::FromElementsOp>(*load->user_begin()) ||
      !isSettled(load, axis) || !llvm::has_single_bit<uint64_t>(width) ||
      width < kMinTransposed || getStride(math, math.getOffset(load)) != 1 ||
      dependents.contains(load.getFill()))
    return failure();
  Value gate =
      load.getGate() ? shared.lookupOrDefault(load.getGate()) : Value();
  if (dependents.contains(load.getGate())) {
    auto conditions = load.getGate().getDefiningOp<GateOp>();
    gate = conditions ? vectorizeGate(conditions) : Value();
    if (!gate)
      return failure();
  }
  Location loc = load.getLoc();
  VectorType type = getVectorType(load.getType());
  Value fill = load.getFill();
  if (fill)
    fill = vector::BroadcastOp::create(builder, loc, type,
                                       shared.lookupOrDefault(fill));
  BoundMap at = bindFirst(math, math.getCoordinates(load));
  Value run = LoadOp::create(builder, loc, type,
                             shared.lookupOrDefault(load.getBuffer()), at.map,
                             at.operands, gate, fill, /*alignment=*/nullptr);
  for (int64_t point = 0; point != width; ++point)
    wide[load].push_back(vector::ExtractOp::create(builder, loc, run, point));
  return success();
}

LogicalResult Expander::vectorizeStore(StoreOp store) {
  IndexMath math(store.getContext());
  if (getStride(math, math.getOffset(store)) != 1)
    return failure();
  BoundMap at = bindFirst(math, math.getCoordinates(store));
  Value gate = getGate(store.getGate());
  StoreOp::create(builder, store.getLoc(), getVector(store.getValue()),
                  shared.lookupOrDefault(store.getBuffer()), at.map,
                  at.operands, gate);
  return success();
}

/// Returns the vector form of an op with one result, or null if it has none.
Value Expander::vectorize(Operation *op) {
  if (auto load = dyn_cast<LoadOp>(op))
    return vectorizeLoad(load);
  if (auto index = dyn_cast<IndexOp>(op))
    return vectorizeIndex(index);
  if (auto gate = dyn_cast<GateOp>(op))
    return vectorizeGate(gate);
  if (auto check = dyn_cast<CheckOp>(op)) {
    Value value = getVector(check.getValue());
    Value other = getVector(check.getOther());
    return CheckOp::create(builder, op->getLoc(), check.getKind(), value, other,
                           getGate(check.getGate()));
  }
  if (!op->hasTrait<OpTrait::Vectorizable>() || op->getNumResults() != 1)
    return {};
  auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
    bool isCondition =
        isa<arith::SelectOp>(op) && operand == op->getOperand(0) &&
        !llvm::is_contained(op->getOperands().drop_front(), operand);
    return isCondition ? getGate(operand) : getVector(operand);
  });
  return mlir::clone(builder, op, getVectorType(op->getResult(0).getType()),
                     operands)
      ->getResult(0);
}

/// Copies `ops` a point at a time, so that few values are alive at once.
void Expander::expandByCopies(ArrayRef<Operation *> ops) {
  for (int64_t point = 0; point != width; ++point) {
    for (Operation *op : ops) {
      SetVector<Value> used(op->operand_begin(), op->operand_end());
      getUsedValuesDefinedAbove(op->getRegions(), used);
      IRMapping mapping;
      for (Value value : used)
        mapping.map(value, getPoint(value, point));
      Operation *copy = builder.clone(*op, mapping);
      for (auto [result, copied] :
           llvm::zip(op->getResults(), copy->getResults()))
        wide[result].push_back(copied);
    }
  }
}

/// Lanes are tried one by one only if some of them fail.
void Expander::vectorizeAssert(AssertOp op) {
  Location loc = op.getLoc();
  Value holds = getVector(op.getCondition());
  Value on = arith::ConstantOp::create(builder, loc,
                                       builder.getOneAttr(holds.getType()));
  Value anyFails = vector::ReductionOp::create(
      builder, loc, vector::CombiningKind::OR,
      arith::XOrIOp::create(builder, loc, holds, on));
  auto branch =
      scf::IfOp::create(builder, loc, anyFails, /*withElseRegion=*/false);
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(branch.thenBlock());
  expandByCopies(op.getOperation());
}

void Expander::expandByVector(Operation *op) {
  if (auto assertion = dyn_cast<AssertOp>(op))
    return vectorizeAssert(assertion);
  if (auto store = dyn_cast<StoreOp>(op);
      store && succeeded(vectorizeStore(store)))
    return;
  if (Value vector = vectorize(op)) {
    wide[op->getResult(0)] = {vector};
    return;
  }
  expandByCopies(op);
  for (Value result : op->getResults())
    wide[result] = {vector::FromElementsOp::create(
        builder, op->getLoc(), getVectorType(result.getType()), wide[result])};
}

/// Builds one loop for all points. If what it carries depends on the axis, it
/// carries that for each of them.
void Expander::expandLoop(AxisOpInterface loop) {
  bool isWide = llvm::any_of(loop->getResults(), [&](Value result) {
    return dependents.contains(result);
  });
  size_t copies = isWide && mode == Mode::Copies ? width : 1;
  auto widen = [&](ValueRange values) {
    SmallVector<Value> all;
    for (Value value : values)
      all.append(isWide ? getWide(value)
                        : SmallVector<Value>{shared.lookupOrDefault(value)});
    return all;
  };
  auto define = [&](Value value, ValueRange parts) {
    if (isWide)
      wide[value] = parts;
    else
      shared.map(value, parts.front());
  };

  SmallVector<Value> inits = widen(loop->getOperands());
  Operation *built = builder.insert(Operation::create(
      loop.getLoc(), loop->getName(), ValueRange(inits).getTypes(), inits,
      loop->getDiscardableAttrDictionary(), loop->getPropertiesStorage(), {},
      loop->getNumRegions()));
  if (auto reduce = dyn_cast<ReduceOp>(built); reduce && reduce.getKinds()) {
    SmallVector<Attribute> kinds;
    for (Attribute kind : reduce.getKindsAttr())
      kinds.append(copies, kind);
    reduce.setKindsAttr(builder.getArrayAttr(kinds));
  }

  OpBuilder::InsertionGuard guard(builder);
  for (auto [from, to] : llvm::zip(loop->getRegions(), built->getRegions())) {
    if (from.empty())
      continue;
    Block *block = builder.createBlock(&to);
    for (BlockArgument argument : from.getArguments()) {
      Type type = argument.getType();
      if (getAxisOf(argument)) {
        shared.map(argument, block->addArgument(type, argument.getLoc()));
        continue;
      }
      if (isWide && mode == Mode::Vector)
        type = getVectorType(type);
      for (size_t copy = 0; copy != copies; ++copy)
        block->addArgument(type, argument.getLoc());
      define(argument, block->getArguments().take_back(copies));
    }
    expand(from.front());
    YieldOp::create(builder, loop.getLoc(),
                    widen(from.front().getTerminator()->getOperands()));
  }
  for (auto [index, result] : llvm::enumerate(loop->getResults()))
    define(result,
           ValueRange(built->getResults()).slice(index * copies, copies));
}

void Expander::expand(Block &block) {
  // Dependent ops wait here until one comes that they must not pass.
  SmallVector<Operation *> waiting;
  for (Operation &op : block.without_terminator()) {
    bool isShared = !dependents.contains(&op);
    auto loop = dyn_cast<AxisOpInterface>(op);
    if (isShared ? !wouldOpBeTriviallyDead(&op) : static_cast<bool>(loop))
      expandByCopies(std::exchange(waiting, {}));
    if (isShared)
      builder.clone(op, shared);
    else if (loop)
      expandLoop(loop);
    else if (mode == Mode::Vector)
      expandByVector(&op);
    else if (failed(loadAcross(&op)))
      waiting.push_back(&op);
  }
  expandByCopies(waiting);
}
