//===- Offsets.cpp - Flat buffers and the offsets into them ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Patterns.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "uop/Dialect/UOp/Utils/Utils.h"

#include <map>

using namespace mlir;
using namespace mlir::uop;

namespace {
/// One of the places that an op reads or writes.
struct Address {
  OpOperand &buffer;
  StringRef mapName;
  MutableOperandRange indices;

  SmallVector<AffineExpr> getCoordinates(IndexMath &math) const {
    return math.get(
        buffer.getOwner()->getAttrOfType<AffineMapAttr>(mapName).getValue(),
        indices.getAsOperandRange());
  }
  void setOffset(const BoundMap &offset) {
    buffer.getOwner()->setAttr(mapName, AffineMapAttr::get(offset.map));
    indices.assign(offset.operands);
  }
};
} // namespace

static void forEachAddress(KernelOp kernel,
                           function_ref<void(Operation *, Address)> callback) {
  kernel.walk([&](Operation *op) {
    if (auto access = dyn_cast<AccessOpInterface>(op)) {
      OpOperand &buffer = op->getOpOperand(isa<StoreOp>(op) ? 1 : 0);
      callback(op, {buffer, "map", access.getIndicesMutable()});
    } else if (auto copy = dyn_cast<CopyAsyncOp>(op)) {
      callback(op, {copy.getSourceMutable(), "source_map",
                    copy.getSourceIndicesMutable()});
      callback(op, {copy.getDestMutable(), "dest_map",
                    copy.getDestIndicesMutable()});
    }
  });
}

//===----------------------------------------------------------------------===//
// Flattening
//===----------------------------------------------------------------------===//

static unsigned getDepth(Value value) {
  unsigned depth = 0;
  for (Region *region = value.getParentRegion(); region;
       region = region->getParentRegion())
    ++depth;
  return depth;
}

/// Returns how deeply nested the innermost value in `expr` is.
static unsigned getDepth(const IndexMath &math, AffineExpr expr) {
  unsigned deepest = 0;
  for (Value value : math.getValues(expr))
    deepest = std::max(deepest, getDepth(value));
  return deepest;
}

/// Returns the nearest value to `index` from 0 to `extent - 1`.
static AffineExpr clamp(OpBuilder &builder, Location loc, IndexMath &math,
                        AffineExpr index, AffineExpr extent) {
  bool isLow = !math.isNonNegative(index),
       isHigh = !math.isNonNegative(extent - 1 - index);
  if (!isLow && !isHigh)
    return index;
  Value value = math.createIndex(builder, loc, index);
  if (isLow)
    value = builder.createOrFold<arith::MaxSIOp>(
        loc, value, arith::ConstantIndexOp::create(builder, loc, 0));
  if (isHigh)
    value = builder.createOrFold<arith::MinSIOp>(
        loc, value, math.createIndex(builder, loc, extent - 1));
  return math.get(value);
}

/// Whether each coordinate is within its dimension wherever `gate` is on.
static bool staysInside(IndexMath &math, Value gate,
                        ArrayRef<AffineExpr> coordinates,
                        ArrayRef<AffineExpr> shape) {
  SmallVector<AffineExpr> conditions =
      math.getConditions(gate).value_or(SmallVector<AffineExpr>());
  SmallVector<AffineExpr> given = math.simplifyConditions(conditions);
  conditions.append(getBoundsConditions(coordinates, shape));
  return math.simplifyConditions(conditions) == given;
}

/// Returns the load's offset with 0, where its gate is off, for the part that
/// is known as early as the gate. Returns null if the rest may leave the
/// buffer.
static AffineExpr getGatedOffset(LoadOp load, IndexMath &math,
                                 ArrayRef<AffineExpr> shape) {
  SmallVector<AffineExpr> inner = math.getCoordinates(load);
  for (auto [coordinate, extent] : llvm::zip_equal(inner, shape)) {
    LinearSum late;
    for (auto [atom, factor] : LinearSum::of(coordinate).terms)
      if (getDepth(math, atom) > getDepth(load.getGate()))
        late.add(atom, factor);
    coordinate = late.toExpr(load.getContext());
    if (coordinate != 0 && (!math.isNonNegative(coordinate) ||
                            !math.isNonNegative(extent - 1 - coordinate)))
      return {};
  }
  AffineExpr rest = math.getOffset(inner, shape);
  AffineExpr outer = math.simplify(math.getOffset(load) - rest);
  if (rest == 0 || getDepth(math, outer) > getDepth(load.getGate()))
    return {};
  OpBuilder builder(load);
  Location loc = load.getLoc();
  return math.get(arith::SelectOp::create(
             builder, loc, load.getGate(),
             math.createIndex(builder, loc, outer),
             arith::ConstantIndexOp::create(builder, loc, 0))) +
         rest;
}

/// Returns an offset that is always safe to read, and that is the load's where
/// its gate is on. Clamping coordinate by coordinate lets a ragged row's clamp
/// leave the loop along that row.
static AffineExpr getClampedOffset(LoadOp load, IndexMath &math,
                                   MemRefType type) {
  OpBuilder builder(load);
  SmallVector<AffineExpr> coordinates = math.getCoordinates(load);
  SmallVector<AffineExpr> shape = getSizes(type);
  if (!staysInside(math, load.getGate(), coordinates, shape)) {
    if (AffineExpr offset = getGatedOffset(load, math, shape))
      return math.simplify(offset);
    return clamp(builder, load.getLoc(), math, math.getOffset(load),
                 multiplySizes(shape, load.getContext()));
  }
  for (auto [coordinate, extent] : llvm::zip_equal(coordinates, shape))
    coordinate = clamp(builder, load.getLoc(), math, coordinate, extent);
  return math.getOffset(coordinates, shape);
}

/// Whether the buffer has an element whenever `load` runs: were a size of it 0,
/// so would be the grid or the count of a loop around the load.
static bool hasElements(LoadOp load) {
  SmallVector<AffineExpr> counts =
      load->getParentOfType<KernelOp>().getGridSizes();
  for (auto loop = load->getParentOfType<scf::ForOp>(); loop;
       loop = loop->getParentOfType<scf::ForOp>())
    if (Interval range = getBounds(loop.getInductionVar());
        range.lo >= 0 && range.end)
      counts.push_back(range.end);
  auto isPositive = [&](AffineExpr size) {
    if (getBounds(size, {}).lo > 0)
      return true;
    auto zero = getAffineConstantExpr(0, load.getContext());
    return llvm::any_of(counts, [&](AffineExpr count) {
      return simplifySize(count.replace(size, zero)) == 0;
    });
  };
  return llvm::all_of(getSizes(load.getBuffer()), isPositive);
}

/// The kernel's signature stays as it is, so that its launches remain valid.
static Value createFlatView(Value buffer) {
  OpBuilder builder(buffer.getContext());
  builder.setInsertionPointAfterValue(buffer);
  auto type = cast<MemRefType>(buffer.getType());
  return createReshape(
      builder, buffer.getLoc(), buffer,
      getBufferType(multiplySizes(getSizes(type), type.getContext()),
                    type.getElementType(), type.getMemorySpace()));
}

void uop::flattenBuffers(KernelOp kernel, const Target &target) {
  DenseMap<Value, Value> views;
  forEachAddress(kernel, [&](Operation *op, Address address) {
    Value buffer = address.buffer.get();
    auto type = cast<MemRefType>(buffer.getType());
    IndexMath math(kernel.getContext());
    // Without predicated loads a gate is a branch, which a clamp avoids. But
    // a clamp could land on an element that another thread is writing.
    auto load = dyn_cast<LoadOp>(op);
    bool clamps = target.hasVectorArithmetic && load && load.getGate() &&
                  !load.getFill() && !isa<VectorType>(load.getType()) &&
                  hasElements(load) &&
                  (isImmutable(buffer) || getSpace(type) != Space::Global);
    AffineExpr offset =
        clamps ? getClampedOffset(load, math, type)
               : math.getOffset(address.getCoordinates(math), getSizes(type));
    if (type.getRank() != 1) {
      Value &view = views[buffer];
      if (!view)
        view = createFlatView(buffer);
      address.buffer.set(view);
    }
    address.setOffset(math.bind(offset));
    if (clamps) {
      load.getGateMutable().clear();
      load.removeAlignmentAttr();
    }
  });
}

//===----------------------------------------------------------------------===//
// Splitting
//===----------------------------------------------------------------------===//

/// Adds `base`, if there is one, to the result of `bound`.
static BoundMap addBase(BoundMap bound, Value base) {
  if (!base)
    return bound;
  AffineExpr rest = bound.map.shiftDims(1).getResult(0);
  bound.operands.insert(bound.operands.begin(), base);
  bound.map = getIndexMap(bound.operands.size(),
                          getAffineDimExpr(0, base.getContext()) + rest,
                          base.getContext());
  return bound;
}

void uop::splitOffsets(KernelOp kernel) {
  MLIRContext *context = kernel.getContext();
  forEachAddress(kernel, [&](Operation *op, Address address) {
    IndexMath math(context);
    LinearSum offset = LinearSum::of(address.getCoordinates(math).front());
    std::map<unsigned, LinearSum> parts;
    for (auto [atom, factor] : offset.terms)
      parts[getDepth(math, atom)].add(atom, factor);

    OpBuilder builder(op);
    Value base;
    for (const LinearSum &part : llvm::make_second_range(parts)) {
      BoundMap bound = addBase(math.bind(part.toExpr(context)), base);
      base = builder.createOrFold<IndexOp>(op->getLoc(), bound.map,
                                           bound.operands);
    }
    address.setOffset(addBase(math.bind(math.get(offset.constant)), base));
  });
}
