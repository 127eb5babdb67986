//===- ControlFlow.cpp - Loops and branches that the host runs ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The host carries integers, and a buffer for any other value. A region passes
// on the buffer that a tensor is already in where it can, and else a new one.
//
//===----------------------------------------------------------------------===//

#include "FunctionConverter.h"
#include "Lifetimes.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StructuredOpsUtils.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

/// Returns the type of a buffer for `original` that does not say its sizes.
static MemRefType getShapelessType(Value original) {
  auto tensor = cast<RankedTensorType>(original.getType());
  return MemRefType::get(tensor.getShape(), tensor.getElementType());
}

static bool isShapeless(Type type) {
  return isa<MemRefType>(type) && !uop::detail::isBuffer(type);
}

/// Gives `op` results of these types, which were not known when it was made.
static Operation *setResults(Operation *op, TypeRange types) {
  OpBuilder builder(op);
  Operation *copy = cloneWithoutRegions(builder, op, types, op->getOperands());
  for (auto [to, from] : llvm::zip(copy->getRegions(), op->getRegions()))
    to.takeBody(from);
  op->erase();
  return copy;
}

static SmallVector<Location> repeat(Location loc, size_t count) {
  return SmallVector<Location>(count, loc);
}

//===----------------------------------------------------------------------===//
// Edges
//===----------------------------------------------------------------------===//

/// Returns the host's value for `use`: an integer, or a buffer that nothing
/// else needs. Of the homes, only `home` will do.
Value FunctionConverter::release(OpOperand &use, Value home) {
  if (use.get().getType().isIntOrIndex())
    return builder.shapes.createOnHost(use.get());
  Value buffer = findDying(use);
  return buffer && (buffer == home || !homes.contains(buffer))
             ? buffer
             : copyToNewBuffer(use.get());
}

SmallVector<Value> FunctionConverter::releaseAll(MutableOperandRange uses,
                                                 ArrayRef<Slot> slots) {
  SmallVector<Value> values;
  for (auto [index, use] : llvm::enumerate(uses))
    values.push_back(
        release(use, index < slots.size() ? slots[index].home : Value()));
  return values;
}

/// Returns the operands that take `values` through `slots`.
SmallVector<Value> FunctionConverter::pack(ValueRange originals,
                                           ValueRange values,
                                           ArrayRef<Slot> slots) {
  SmallVector<Value> operands;
  for (auto [original, value, slot] :
       llvm::zip_equal(originals, values, slots)) {
    Location loc = original.getLoc();
    auto type = dyn_cast<MemRefType>(slot.type);
    if (!isShapeless(slot.type)) {
      operands.push_back(type ? createReshape(builder, loc, value, type)
                              : value);
      continue;
    }
    operands.push_back(memref::CastOp::create(builder, loc, type, value));
    for (auto [size, extent] : llvm::zip(getSizes(value), type.getShape()))
      if (ShapedType::isDynamic(extent))
        operands.push_back(
            IndexMath(builder.getContext()).createIndex(builder, loc, size));
  }
  return operands;
}

/// Binds `originals` to the `values` that came through `slots`. A buffer that
/// may be a slot's home is copied there, which is free if it is.
void FunctionConverter::unpack(ValueRange originals, ValueRange values,
                               ArrayRef<Slot> slots) {
  auto next = values.begin();
  for (auto [original, slot] : llvm::zip_equal(originals, slots)) {
    Location loc = original.getLoc();
    Value value = *next++;
    auto type = dyn_cast<MemRefType>(slot.type);
    if (!type) {
      builder.shapes.setOnHost(original, value);
      builder.bind(original, value);
    } else if (isShapeless(type)) {
      Shape shape;
      for (int64_t extent : type.getShape())
        shape.push_back(ShapedType::isDynamic(extent)
                            ? builder.shapes.define(loc, *next++)
                            : builder.getAffineConstantExpr(extent));
      value = createReshape(builder, loc, value,
                            getBufferType(shape, type.getElementType()));
      builder.shapes.set(original, shape);
      own(original, value);
      inputs.emplace_back(original, value);
    } else {
      if (slot.home)
        memref::CopyOp::create(builder, loc, value, slot.home);
      builder.shapes.set(original, getSizes(type));
      own(original, slot.home ? slot.home : value);
    }
  }
}

/// The same for a loop's arguments. One that may be the home of its slot
/// becomes that.
SmallVector<FunctionConverter::Slot>
FunctionConverter::unpackArguments(ValueRange originals, ValueRange values,
                                   SmallVector<Slot> slots) {
  auto hadHome = llvm::map_to_vector(slots, [](Slot &slot) {
    return static_cast<bool>(std::exchange(slot.home, {}));
  });
  unpack(originals, values, slots);
  for (auto [original, slot, isHome] : llvm::zip(originals, slots, hadHome))
    if (isHome)
      homes.insert(slot.home = owned.at(original));
  return slots;
}

/// Chooses a slot for each value that `loop` carries, and returns its operands.
SmallVector<Value> FunctionConverter::enterLoop(LoopLikeOpInterface loop,
                                                SmallVectorImpl<Slot> &slots) {
  SmallVector<Value> values;
  for (auto [init, carried] :
       llvm::zip_equal(loop.getInitsMutable(), loop.getRegionIterArgs())) {
    auto tensor = dyn_cast<RankedTensorType>(carried.getType());
    bool isUpdated = tensor && isOwnDestination(carried);
    Value value = values.emplace_back(
        release(init, isUpdated ? findDying(init) : Value()));
    if (tensor && !tensor.hasStaticShape() && !isUpdated)
      slots.push_back({getShapelessType(carried)});
    else
      slots.push_back(
          {value.getType(), homes.contains(value) ? value : Value()});
  }
  return pack(loop.getInits(), values, slots);
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

LogicalResult FunctionConverter::convertBody(Block &body) {
  return convertOps(
      llvm::to_vector(llvm::make_pointer_range(body.without_terminator())));
}

LogicalResult FunctionConverter::convert(scf::ForOp op) {
  Shapes &shapes = builder.shapes;
  auto bounds = llvm::map_to_vector(
      op->getOperands().take_front(op.getNumControlOperands()),
      [&](Value bound) { return shapes.createOnHost(bound); });
  SmallVector<Slot> slots;
  SmallVector<Value> inits = enterLoop(op, slots);
  auto loop = scf::ForOp::create(
      builder, op.getLoc(), bounds[0], bounds[1], bounds[2], inits,
      [](OpBuilder &, Location, Value, ValueRange) {}, op.getUnsignedCmp());
  {
    Shapes::Scope scope(shapes, loop.getBody());
    Value counter = op.getInductionVar();
    unpack(counter, loop.getInductionVar(), Slot{counter.getType()});
    SmallVector<Slot> inner = unpackArguments(op.getRegionIterArgs(),
                                              loop.getRegionIterArgs(), slots);
    if (failed(convertBody(*op.getBody())))
      return failure();
    auto yield = cast<scf::YieldOp>(op.getBody()->back());
    SmallVector<Value> values = releaseAll(yield.getResultsMutable(), inner);
    scf::YieldOp::create(builder, yield.getLoc(),
                         pack(yield.getResults(), values, inner));
  }
  unpack(op.getResults(), loop.getResults(), slots);
  return success();
}

LogicalResult FunctionConverter::convert(scf::WhileOp op) {
  Shapes &shapes = builder.shapes;
  Location loc = op.getLoc();
  SmallVector<Slot> slots;
  SmallVector<Value> inits = enterLoop(op, slots);
  auto loop = scf::WhileOp::create(builder, loc, TypeRange(), inits);
  auto addBlock = [&](Region &region, ValueRange like) {
    Block &block = region.emplaceBlock();
    block.addArguments(like.getTypes(), repeat(loc, like.size()));
    return &block;
  };

  SmallVector<Slot> exits;
  SmallVector<Value> passed;
  {
    Shapes::Scope scope(shapes, addBlock(loop.getBefore(), inits));
    SmallVector<Slot> inner = unpackArguments(op.getBeforeArguments(),
                                              loop.getBeforeArguments(), slots);
    if (failed(convertBody(*op.getBeforeBody())))
      return failure();
    scf::ConditionOp condition = op.getConditionOp();
    Value goesOn = shapes.createOnHost(condition.getCondition());
    passed = releaseAll(condition.getArgsMutable(), inner);
    for (auto [index, value] : llvm::enumerate(passed))
      exits.push_back({scope.definesAny(getSizes(value))
                           ? getShapelessType(op.getResult(index))
                           : value.getType(),
                       index < slots.size() ? slots[index].home : Value()});
    passed = pack(condition.getArgs(), passed, exits);
    scf::ConditionOp::create(builder, condition.getLoc(), goesOn, passed);
  }
  {
    Shapes::Scope scope(shapes, addBlock(loop.getAfter(), passed));
    SmallVector<Slot> inner = unpackArguments(op.getAfterArguments(),
                                              loop.getAfterArguments(), exits);
    if (failed(convertBody(*op.getAfterBody())))
      return failure();
    scf::YieldOp yield = op.getYieldOp();
    SmallVector<Value> values = releaseAll(yield.getResultsMutable(), inner);
    scf::YieldOp::create(builder, yield.getLoc(),
                         pack(yield.getResults(), values, slots));
  }
  unpack(op.getResults(),
         setResults(loop, ValueRange(passed).getTypes())->getResults(), exits);
  return success();
}

LogicalResult FunctionConverter::convert(scf::IfOp op) {
  Shapes &shapes = builder.shapes;
  auto branch = scf::IfOp::create(builder, op.getLoc(), TypeRange(),
                                  shapes.createOnHost(op.getCondition()),
                                  /*addThenBlock=*/true,
                                  /*addElseBlock=*/op.elseBlock() != nullptr);
  SmallVector<Slot> slots(op.getNumResults());
  SmallVector<SmallVector<Value>> sides;
  for (auto [from, to] : llvm::zip(op->getRegions(), branch->getRegions())) {
    if (from.empty())
      continue;
    Shapes::Scope scope(shapes, &to.front());
    if (failed(convertBody(from.front())))
      return failure();
    SmallVector<Value> &values = sides.emplace_back();
    for (auto [use, slot, result] : llvm::zip_equal(
             from.front().back().getOpOperands(), slots, op.getResults())) {
      // A home is passed on only where both sides are built in it.
      Value destination =
          isa<TensorType>(result.getType()) ? findDestination(result) : result;
      Value buffer = destination != result ? findDying(use) : Value();
      if (!slot.home && homes.contains(buffer) &&
          !llvm::is_contained(llvm::map_range(slots, std::mem_fn(&Slot::home)),
                              buffer))
        slot.home = buffer;
      Type type = values.emplace_back(release(use, slot.home)).getType();
      slot.type =
          !slot.type || slot.type == type ? type : getShapelessType(result);
    }
  }

  SmallVector<Value> passed;
  for (auto [values, region] : llvm::zip(sides, branch->getRegions())) {
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPointToEnd(&region.front());
    passed = pack(op.getResults(), values, slots);
    scf::YieldOp::create(builder, op.getLoc(), passed);
  }
  unpack(op.getResults(),
         setResults(branch, ValueRange(passed).getTypes())->getResults(),
         slots);
  return success();
}

/// Whether each trip of `op` runs loops that write the same places again, as a
/// step in time does. Those can be parallel only as kernels of their own.
static bool repeatsLoops(Operation *op) {
  auto loop = dyn_cast<scf::ForOp>(op);
  if (!loop)
    return false;
  Dependents moving(loop.getInductionVar());
  auto varies = [&](Value index) { return moving.contains(index); };
  auto sweeps = [&](scf::ForOp inner) {
    return inner
        .walk([&](tensor::InsertOp insert) {
          return WalkResult(success(llvm::any_of(insert.getIndices(), varies)));
        })
        .wasInterrupted();
  };
  return llvm::count_if(loop.getOps<scf::ForOp>(), sweeps) > 1;
}

LogicalResult FunctionConverter::convertControlFlow(Operation *op) {
  auto branch = dyn_cast<scf::IfOp>(op);
  if (isScalarNest(op) && !repeatsLoops(op) &&
      !(branch && builder.shapes.isKnownOnHost(branch.getCondition()))) {
    convertNest(op);
    return success();
  }
  return TypeSwitch<Operation *, LogicalResult>(op)
      .Case<scf::ForOp, scf::IfOp, scf::WhileOp>(
          [&](auto known) { return convert(known); });
}
