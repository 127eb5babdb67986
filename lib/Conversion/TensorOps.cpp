//===- TensorOps.cpp - Tensor ops as index arithmetic ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "StageBuilder.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "uop/Dialect/UOp/Utils/Checks.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::uop;

using Coordinates = ArrayRef<AffineExpr>;

/// An element of a concatenation tests each input in turn, and a kernel takes
/// only so many buffers. Longer ones are made of stored pieces of this many.
static constexpr size_t kMaxConcatInputs = 16;

/// Any op whose result holds the elements of its first operand in order.
static void convertReshape(StageBuilder &builder, Operation *op) {
  Value source = op->getOperand(0), result = op->getResult(0);
  builder.define(result, [&](Coordinates at) {
    AffineExpr offset = builder.math.getOffset(at, builder.shapes.get(result));
    return builder.read(op->getLoc(), source,
                        getDigits(offset, builder.shapes.get(source)));
  });
}

static void convert(StageBuilder &builder, tensor::EmptyOp op) {
  builder.define(op, [&](Coordinates) {
    return builder.createZero(op.getLoc(), op.getType().getElementType());
  });
}

static void convert(StageBuilder &builder, tensor::SplatOp op) {
  builder.define(op, [&](Coordinates) {
    return builder.read(op.getLoc(), op.getInput(), {});
  });
}

static void convert(StageBuilder &builder, tensor::BitcastOp op) {
  builder.define(op, [&](Coordinates at) {
    return arith::BitcastOp::create(
        builder, op.getLoc(), op.getType().getElementType(),
        builder.read(op.getLoc(), op.getSource(), at));
  });
}

/// Returns what a region that takes an element's indices yields.
static Value copyGenerator(StageBuilder &builder, Block &body, Coordinates at) {
  IRMapping scalars;
  for (auto [argument, coordinate] : llvm::zip_equal(body.getArguments(), at))
    scalars.map(argument, builder.math.createIndex(builder, argument.getLoc(),
                                                   coordinate));
  for (Operation &op : body.without_terminator())
    builder.copyScalarOp(&op, scalars);
  return builder.lookupScalar(body.getTerminator()->getOperand(0), scalars);
}

static void convert(StageBuilder &builder, tensor::GenerateOp op) {
  if (!op.getOps<cf::AssertOp>().empty())
    builder.createAssertions(op.getLoc(), builder.shapes.get(op),
                             [&](Coordinates at) {
                               copyGenerator(builder, op.getBody().front(), at);
                             });
  builder.define(op, [&](Coordinates at) {
    return copyGenerator(builder, op.getBody().front(), at);
  });
}

/// Reads `source` at `at` if that lies inside it, and else gives `otherwise`.
static Value readIfInside(StageBuilder &builder, Location loc, Value source,
                          Coordinates at, Value otherwise,
                          SmallVector<AffineExpr> conditions = {}) {
  conditions.append(getBoundsConditions(at, builder.shapes.get(source)));
  return builder.read(loc, source, at, conditions, otherwise);
}

static void convert(StageBuilder &builder, tensor::PadOp op) {
  Location loc = op.getLoc();
  auto getElement = [&](Coordinates at) {
    SmallVector<AffineExpr> inner;
    for (auto [coordinate, low] : llvm::zip_equal(at, op.getMixedLowPad()))
      inner.push_back(coordinate - builder.readIndex(loc, low));
    Value inside = builder.math.createGate(
        builder, loc,
        getBoundsConditions(inner, builder.shapes.get(op.getSource())));
    Value on = arith::ConstantIntOp::create(builder, loc, 1, 1);
    llvm::SaveAndRestore<Value> outside(
        builder.active,
        arith::XOrIOp::create(builder, loc, inside ? inside : on, on));
    return readIfInside(builder, loc, op.getSource(), inner,
                        copyGenerator(builder, op.getRegion().front(), at));
  };
  if (!op.getOps<cf::AssertOp>().empty())
    builder.createAssertions(loc, builder.shapes.get(op), getElement);
  builder.define(op, getElement);
}

static void convert(StageBuilder &builder, tensor::ExtractSliceOp op) {
  Location loc = op.getLoc();
  llvm::SmallBitVector dropped = op.getDroppedDims();
  builder.define(op, [&](Coordinates at) {
    SmallVector<AffineExpr> coordinates;
    for (auto [dim, offset, stride, extent] :
         llvm::enumerate(op.getMixedOffsets(), op.getStaticStrides(),
                         builder.shapes.get(op.getSource()))) {
      AffineExpr coordinate = builder.readIndex(loc, offset);
      if (!dropped[dim])
        coordinate = coordinate + at.consume_front() * stride;
      coordinates.push_back(builder.requireInside(loc, coordinate, extent));
    }
    return builder.readChecked(loc, op.getSource(), coordinates);
  });
}

/// Returns the offsets of a slice whose first and last elements are checked.
static SmallVector<AffineExpr> checkOffsets(StageBuilder &builder,
                                            tensor::InsertSliceOp op) {
  Location loc = op.getLoc();
  Shape source = builder.shapes.get(op.getSource());
  ArrayRef<AffineExpr> sizes = source;
  llvm::SmallBitVector dropped = op.getDroppedDims();
  llvm::SaveAndRestore nonEmpty(builder.active,
                                createNonEmptyGate(builder, loc, source));
  SmallVector<AffineExpr> offsets;
  for (auto [dim, offset, stride, extent] :
       llvm::enumerate(op.getMixedOffsets(), op.getStaticStrides(),
                       builder.shapes.get(op))) {
    AffineExpr first = builder.readIndex(loc, offset);
    AffineExpr count =
        dropped[dim] ? builder.math.get(1) : sizes.consume_front();
    AffineExpr span = builder.math.simplify((count - 1) * stride);
    if (first.isSymbolicOrConstant()) {
      builder.requireOnHost(loc, stride < 0 ? first + span : first,
                            stride < 0 ? first : first + span, extent, source);
      offsets.push_back(first);
      continue;
    }
    first = builder.check(loc, first, extent);
    offsets.push_back(
        span == 0 ? first : builder.check(loc, first + span, extent) - span);
  }
  return offsets;
}

static void convert(StageBuilder &builder, tensor::InsertSliceOp op) {
  Location loc = op.getLoc();
  llvm::SmallBitVector dropped = op.getDroppedDims();
  builder.define(op, [&](Coordinates at) {
    SmallVector<AffineExpr> inner, conditions;
    for (auto [dim, coordinate, offset, stride] : llvm::enumerate(
             at, checkOffsets(builder, op), op.getStaticStrides())) {
      AffineExpr distance = coordinate - offset;
      if (dropped[dim] || stride == 0)
        conditions.append({distance, -distance});
      if (dropped[dim])
        continue;
      if (stride < 0)
        distance = -distance;
      int64_t step = std::max<int64_t>(std::abs(stride), 1);
      conditions.push_back(-(distance % step));
      inner.push_back(distance.floorDiv(step));
    }
    return readIfInside(builder, loc, op.getSource(), inner,
                        builder.read(loc, op.getDest(), at), conditions);
  });
}

/// Returns `value` where `difference`s are all zero, and else `otherwise`.
static Value selectIfZero(StageBuilder &builder, Location loc,
                          ArrayRef<AffineExpr> differences, Value value,
                          Value otherwise) {
  SmallVector<AffineExpr> conditions;
  for (AffineExpr difference : differences)
    conditions.append({difference, -difference});
  Value gate = builder.math.createGate(builder, loc, conditions);
  return gate ? arith::SelectOp::create(builder, loc, gate, value, otherwise)
              : value;
}

static void convert(StageBuilder &builder, tensor::InsertOp op) {
  Location loc = op.getLoc();
  builder.define(op, [&](Coordinates at) {
    SmallVector<AffineExpr> differences;
    for (auto [coordinate, index, extent] :
         llvm::zip_equal(at, op.getIndices(), builder.shapes.get(op)))
      differences.push_back(
          coordinate -
          builder.check(loc, builder.readIndex(loc, index), extent));
    Value scalar = builder.read(loc, op.getScalar(), {});
    return selectIfZero(builder, loc, differences, scalar,
                        builder.read(loc, op.getDest(), at));
  });
}

static void convert(StageBuilder &builder, tensor::FromElementsOp op) {
  Location loc = op.getLoc();
  builder.define(op, [&](Coordinates at) {
    AffineExpr offset = builder.math.getOffset(at, op.getType().getShape());
    Value result;
    for (auto [index, element] : llvm::enumerate(op.getElements())) {
      Value value = builder.read(loc, element, {});
      result = result
                   ? selectIfZero(builder, loc, offset - index, value, result)
                   : value;
    }
    return result;
  });
}

static void convert(StageBuilder &builder, tensor::ConcatOp op) {
  Location loc = op.getLoc();
  unsigned dim = op.getDim();
  Type element = op.getType().getElementType();
  auto getLength = [&](Value input) { return builder.shapes.get(input)[dim]; };
  auto readJoined = [&](ValueRange inputs, Coordinates at) {
    SmallVector<AffineExpr> inner(at);
    Value result = builder.createZero(loc, element);
    for (Value input : inputs) {
      result = readIfInside(builder, loc, input, inner, result);
      inner[dim] = inner[dim] - getLength(input);
    }
    return result;
  };

  auto inputs = llvm::filter_to_vector(op.getInputs(), [&](Value input) {
    return !isEmpty(builder.shapes.get(input));
  });
  while (inputs.size() > kMaxConcatInputs) {
    SmallVector<Value> pieces;
    for (size_t first = 0; first < inputs.size(); first += kMaxConcatInputs) {
      auto group =
          ArrayRef(inputs).drop_front(first).take_front(kMaxConcatInputs);
      Shape shape = builder.shapes.get(op);
      shape[dim] = simplifySize(llvm::sum_of(llvm::map_range(group, getLength),
                                             builder.getAffineConstantExpr(0)));
      StageOp piece =
          builder.createStage(loc, shape, element, [&](Coordinates at) {
            return SmallVector<Value>{readJoined(group, at)};
          });
      builder.pin(piece);
      pieces.push_back(piece.getResult(0));
    }
    inputs = std::move(pieces);
  }
  builder.define(op, [&](Coordinates at) { return readJoined(inputs, at); });
}

static void convert(StageBuilder &builder, tensor::GatherOp op) {
  Location loc = op.getLoc();
  Shape source = builder.shapes.get(op.getSource());
  size_t batchRank = op.getIndices().getType().getRank() - 1;
  bool keepsUnitDims = op.getType().getRank() - batchRank == source.size();
  builder.define(op, [&](Coordinates at) {
    SmallVector<AffineExpr> position(at.take_front(batchRank)), coordinates;
    at = at.drop_front(batchRank);
    position.push_back(builder.math.get(int64_t{0}));
    for (auto [dim, extent] : llvm::enumerate(source)) {
      if (!llvm::is_contained(op.getGatherDims(), static_cast<int64_t>(dim))) {
        coordinates.push_back(at.consume_front());
        continue;
      }
      Value index = builder.read(loc, op.getIndices(), position);
      if (!index.getType().isIndex())
        index = arith::IndexCastOp::create(builder, loc, builder.getIndexType(),
                                           index);
      coordinates.push_back(
          builder.check(loc, builder.math.get(index), extent));
      position.back() = position.back() + 1;
      at = at.drop_front(keepsUnitDims);
    }
    return builder.readChecked(loc, op.getSource(), coordinates);
  });
}

bool uop::convertTensorOp(StageBuilder &builder, Operation *op) {
  if (auto slice = dyn_cast<OffsetSizeAndStrideOpInterface>(op);
      slice && !slice.getStrides().empty())
    return false;
  return TypeSwitch<Operation *, bool>(op)
      .Case<tensor::CastOp, tensor::CollapseShapeOp, tensor::ExpandShapeOp,
            tensor::ReshapeOp>([&](Operation *) {
        convertReshape(builder, op);
        return true;
      })
      .Case<tensor::BitcastOp, tensor::ConcatOp, tensor::EmptyOp,
            tensor::ExtractSliceOp, tensor::FromElementsOp, tensor::GatherOp,
            tensor::GenerateOp, tensor::InsertOp, tensor::InsertSliceOp,
            tensor::PadOp, tensor::SplatOp>([&](auto known) {
        convert(builder, known);
        return true;
      })
      .Default(false);
}
