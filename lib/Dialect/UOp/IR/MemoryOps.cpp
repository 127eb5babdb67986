//===- MemoryOps.cpp - Indices, buffers and accesses ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Syntax.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/TypeUtilities.h"

#include "uop/Dialect/UOp/IR/IndexMath.h"
#include "uop/Dialect/UOp/IR/Sizes.h"
#include "uop/Dialect/UOp/IR/UOp.h"

using namespace mlir;
using namespace mlir::uop;

//===----------------------------------------------------------------------===//
// Maps
//===----------------------------------------------------------------------===//

LogicalResult uop::detail::verifyMap(Operation *op, AffineMap map,
                                     ValueRange indices) {
  if (map.getNumDims() != indices.size())
    return op->emitOpError("map needs one dimension for each index");
  for (AffineExpr result : map.getResults()) {
    WalkResult walk = result.walk([](AffineExpr expr) {
      auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
      if (!binary || expr.getKind() == AffineExprKind::Add)
        return WalkResult::advance();
      AffineExpr rhs = binary.getRHS();
      return WalkResult(success(rhs.isSymbolicOrConstant() &&
                                (expr.getKind() == AffineExprKind::Mul ||
                                 getStaticSize(rhs).value_or(1) > 0)));
    });
    if (walk.wasInterrupted())
      return op->emitOpError(kOperandRule);
  }
  return success();
}

static LogicalResult verifyCoordinates(Operation *op, Value buffer,
                                       AffineMap map, ValueRange indices) {
  int64_t rank = cast<ShapedType>(buffer.getType()).getRank();
  if (map.getNumResults() != rank)
    return op->emitOpError("has ")
           << map.getNumResults() << " coordinates for a rank of " << rank;
  return uop::detail::verifyMap(op, map, indices);
}

LogicalResult uop::detail::verifyAccess(Operation *op) {
  auto access = cast<AccessOpInterface>(op);
  return verifyCoordinates(op, access.getAccessed(), access.getMap(),
                           access.getIndices());
}

/// Rewrites a map and its operands to `simpler`. Fails if they are the same.
static LogicalResult updateMap(PatternRewriter &rewriter, Operation *op,
                               StringRef name, MutableOperandRange indices,
                               const BoundMap &simpler) {
  auto map = AffineMapAttr::get(simpler.map);
  if (op->getAttr(name) == map &&
      llvm::equal(indices.getAsOperandRange(), simpler.operands))
    return failure();
  rewriter.modifyOpInPlace(op, [&] {
    op->setAttr(name, map);
    indices.assign(simpler.operands);
  });
  return success();
}

static LogicalResult simplifyMap(PatternRewriter &rewriter, Operation *op,
                                 StringRef name, MutableOperandRange indices) {
  IndexMath math(op->getContext());
  AffineMap map = op->getAttrOfType<AffineMapAttr>(name).getValue();
  return updateMap(rewriter, op, name, indices,
                   math.bind(math.get(map, indices.getAsOperandRange())));
}

//===----------------------------------------------------------------------===//
// IndexOp and GateOp
//===----------------------------------------------------------------------===//

LogicalResult IndexOp::verify() {
  if (getMap().getNumResults() != 1)
    return emitOpError("map must have one result");
  return uop::detail::verifyMap(*this, getMap(), getIndices());
}

OpFoldResult IndexOp::fold(FoldAdaptor) {
  AffineExpr expr = getMap().getResult(0);
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return IntegerAttr::get(getType(), constant.getValue());
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return getIndices()[dim.getPosition()];
  return {};
}

LogicalResult IndexOp::canonicalize(IndexOp op, PatternRewriter &rewriter) {
  return simplifyMap(rewriter, op, "map", op.getIndicesMutable());
}

static ConstantIntRanges toRanges(Interval bounds) {
  constexpr unsigned width = IndexType::kInternalStorageBitWidth;
  return ConstantIntRanges::fromSigned(
      APInt(width, bounds.lo, /*isSigned=*/true),
      APInt(width, bounds.hi, /*isSigned=*/true));
}

void IndexOp::inferResultRanges(ArrayRef<ConstantIntRanges> operands,
                                SetIntRangeFn setRange) {
  auto dims = llvm::map_to_vector(operands, [](const ConstantIntRanges &range) {
    return Interval{range.smin().getSExtValue(), range.smax().getSExtValue()};
  });
  setRange(*this, toRanges(getBounds(getMap().getResult(0), dims)));
}

LogicalResult GateOp::verify() {
  if (getMap().getNumResults() == 0)
    return emitOpError("needs a condition");
  return uop::detail::verifyMap(*this, getMap(), getIndices());
}

OpFoldResult GateOp::fold(FoldAdaptor) {
  if (!getMap().isConstant())
    return {};
  return BoolAttr::get(getContext(),
                       *llvm::min_element(getMap().getConstantResults()) >= 0);
}

LogicalResult GateOp::canonicalize(GateOp op, PatternRewriter &rewriter) {
  IndexMath math(op.getContext());
  SmallVector<AffineExpr> conditions =
      math.simplifyConditions(math.get(op.getMap(), op.getIndices()));
  if (conditions.empty())
    conditions.push_back(math.get(int64_t{0}));
  return updateMap(rewriter, op, "map", op.getIndicesMutable(),
                   math.bind(conditions));
}

//===----------------------------------------------------------------------===//
// BufferOp and ViewOp
//===----------------------------------------------------------------------===//

void BufferOp::build(OpBuilder &builder, OperationState &state,
                     ArrayRef<int64_t> shape, Type elementType, Space space) {
  state.addTypes(MemRefType::get(shape, elementType,
                                 MemRefLayoutAttrInterface(),
                                 builder.getAttr<SpaceAttr>(space)));
}

LogicalResult BufferOp::verify() {
  if (getSpace(getType()) == Space::Global)
    return emitOpError("must be in shared or register space");
  if (!getType().hasStaticShape() && (*this)->getParentOfType<KernelOp>())
    return emitOpError("needs a static shape inside a kernel");
  MemRefType type = getType();
  bool isOwn = isSharedBuffer(type) && (*this)->getParentOfType<KernelOp>();
  if (getSwizzled() &&
      (!isOwn || type.getRank() != 4 ||
       type.getDimSize(2) % Panel::kPeriod != 0 ||
       type.getDimSize(3) > Panel::kMaxRowBytes ||
       !llvm::is_contained({32, 64, 128}, Panel::of(*this)->getRowBytes())))
    return emitOpError("can be swizzled only as a kernel's shared slots of "
                       "panels, with 8n rows of 32, 64 or 128 bytes");
  if (getClustered() && !getArrivals())
    return emitOpError("is clustered, but holds no signals");
  if (getArrivals() &&
      (!isOwn || type.getRank() != 1 || !type.getElementType().isInteger(64) ||
       !llvm::all_of((*this)->getUsers(),
                     llvm::IsaPred<ArriveOp, AwaitOp, LoadBoxOp>)))
    return emitOpError("can hold signals only as a kernel's shared row of i64, "
                       "which is not used in other ways");
  return success();
}

LogicalResult ViewOp::verify() {
  MemRefType ring = getBuffer().getType();
  if (getBuffer().getDefiningOp<BufferOp>() && Panel::of(getBuffer()))
    ring = ring.clone({ring.getDimSize(0), ring.getDimSize(2),
                       ring.getDimSize(1) * ring.getDimSize(3)});
  if (ring.getRank() == 0 || !ring.hasStaticShape() ||
      ring.getElementType() != getType().getElementType() ||
      !llvm::all_of_zip(getType().getShape(), ring.getShape().drop_front(),
                        std::less_equal<>()))
    return emitOpError("tile does not fit a slot of the buffer");
  return success();
}

//===----------------------------------------------------------------------===//
// LoadOp and StoreOp
//===----------------------------------------------------------------------===//

bool uop::isImmutable(Value source) {
  if (isa<TileType>(source.getType()))
    return true;
  auto argument = dyn_cast<BlockArgument>(source);
  if (!argument)
    return false;
  auto kernel = dyn_cast<KernelOp>(argument.getOwner()->getParentOp());
  return kernel && kernel.getArgAttr(argument.getArgNumber(),
                                     UOpDialect::kReadOnlyAttrName);
}

static LogicalResult verifyValue(Operation *op, Value buffer, Type type,
                                 Value gate) {
  if (getElementTypeOrSelf(type) != getElementTypeOrSelf(buffer.getType()))
    return op->emitOpError("cannot access ")
           << buffer.getType() << " as " << type;
  if (gate && isa<VectorType>(gate.getType()) &&
      failed(verifyCompatibleShape(gate.getType(), type)))
    return op->emitOpError("gate must have one bit for each lane");
  return success();
}

void LoadOp::build(OpBuilder &builder, OperationState &state, Value buffer,
                   AffineMap map, ValueRange indices, Value gate, Value fill) {
  build(builder, state, getElementTypeOrSelf(buffer.getType()), buffer, map,
        indices, gate, gate ? fill : Value(), /*alignment=*/nullptr);
}

LogicalResult LoadOp::verify() {
  if (getFill() && (!getGate() || getFill().getType() != getType()))
    return emitOpError("'else' needs a gate, and the result's type");
  return verifyValue(*this, getBuffer(), getType(), getGate());
}

/// A stage outside a kernel is a rule for a tensor, which has one value.
static bool readsImmutable(LoadOp op) {
  return isImmutable(op.getBuffer()) ||
         (op->getParentOfType<StageOp>() && !op->getParentOfType<KernelOp>());
}

void LoadOp::getEffects(
    SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  if (!readsImmutable(*this))
    effects.emplace_back(MemoryEffects::Read::get(), &getBufferMutable());
}

Speculation::Speculatability LoadOp::getSpeculatability() {
  // An op with axes lets its body be evaluated whether or not it has a point.
  return readsImmutable(*this) && isa<AxisOpInterface>((*this)->getParentOp())
             ? Speculation::Speculatable
             : Speculation::NotSpeculatable;
}

static bool isOn(Value gate) { return gate && matchPattern(gate, m_One()); }
static bool isOff(Value gate) { return gate && matchPattern(gate, m_Zero()); }

LogicalResult LoadOp::canonicalize(LoadOp op, PatternRewriter &rewriter) {
  if (isOn(op.getGate())) {
    rewriter.modifyOpInPlace(op, [&] {
      op.getFillMutable().clear();
      op.getGateMutable().clear();
    });
    return success();
  }
  if (isOff(op.getGate())) {
    if (op.getFill())
      rewriter.replaceOp(op, op.getFill());
    else
      rewriter.replaceOpWithNewOp<arith::ConstantOp>(
          op, rewriter.getZeroAttr(op.getType()));
    return success();
  }
  return simplifyMap(rewriter, op, "map", op.getIndicesMutable());
}

void StoreOp::build(OpBuilder &builder, OperationState &state, Value value,
                    Value buffer, AffineMap map, ValueRange indices,
                    Value gate) {
  build(builder, state, value, buffer, map, indices, gate,
        /*alignment=*/nullptr);
}

LogicalResult StoreOp::verify() {
  return verifyValue(*this, getBuffer(), getValue().getType(), getGate());
}

LogicalResult StoreOp::canonicalize(StoreOp op, PatternRewriter &rewriter) {
  if (isOn(op.getGate())) {
    rewriter.modifyOpInPlace(op, [&] { op.getGateMutable().clear(); });
    return success();
  }
  if (isOff(op.getGate())) {
    rewriter.eraseOp(op);
    return success();
  }
  return simplifyMap(rewriter, op, "map", op.getIndicesMutable());
}

//===----------------------------------------------------------------------===//
// CopyAsyncOp, LoadMatrixOp and SpecialOp
//===----------------------------------------------------------------------===//

LogicalResult CopyAsyncOp::verify() {
  MemRefType source = getSource().getType(), dest = getDest().getType();
  if (getSpace(source) != Space::Global || getSpace(dest) != Space::Shared ||
      source.getElementType() != dest.getElementType())
    return emitOpError("copies one element type from global to shared memory");
  uint64_t bytes = llvm::SaturatingMultiply<uint64_t>(
      getCount(), getByteWidth(source.getElementType()));
  if (bytes != 4 && bytes != 8 && bytes != 16)
    return emitOpError("copies 4, 8 or 16 bytes, not ") << bytes;
  return failure(failed(verifyCoordinates(*this, getSource(), getSourceMap(),
                                          getSourceIndices())) ||
                 failed(verifyCoordinates(*this, getDest(), getDestMap(),
                                          getDestIndices())));
}

LogicalResult CopyAsyncOp::canonicalize(CopyAsyncOp op,
                                        PatternRewriter &rewriter) {
  if (isOn(op.getGate())) {
    rewriter.modifyOpInPlace(op, [&] { op.getGateMutable().clear(); });
    return success();
  }
  return success(succeeded(simplifyMap(rewriter, op, "source_map",
                                       op.getSourceIndicesMutable())) ||
                 succeeded(simplifyMap(rewriter, op, "dest_map",
                                       op.getDestIndicesMutable())));
}

LogicalResult LoadMatrixOp::verify() {
  if (getSpace(getBuffer().getType()) != Space::Shared)
    return emitOpError("reads shared memory only");
  int64_t width = getByteWidth(getType().getElementType());
  uint64_t bytes =
      llvm::SaturatingMultiply<uint64_t>(width, getType().getNumElements());
  if (width > 4 || (bytes != 4 && bytes != 8 && bytes != 16))
    return emitOpError("gives each lane one, two or four 32-bit words");
  if (getTranspose() && width != 2)
    return emitOpError("transposes 16-bit elements only");
  return verifyValue(*this, getBuffer(), getType(), /*gate=*/{});
}

LogicalResult LoadMatrixOp::canonicalize(LoadMatrixOp op,
                                         PatternRewriter &rewriter) {
  return simplifyMap(rewriter, op, "map", op.getIndicesMutable());
}

LogicalResult SpecialOp::verify() {
  auto kernel = (*this)->getParentOfType<KernelOp>();
  if (!kernel || !(getKind() == SpecialKind::Group ? kernel.getGridAttr()
                                                   : kernel.getBlockAttr()))
    return emitOpError("needs a kernel with a '")
           << (getKind() == SpecialKind::Group ? "grid" : "block") << "'";
  return success();
}

AffineExpr SpecialOp::getSize() {
  auto kernel = (*this)->getParentOfType<KernelOp>();
  if (getKind() == SpecialKind::Group)
    return kernel.getGridSizes()[getDimension()];
  return kernel.getBlockSizes()[getDimension()];
}

void SpecialOp::inferResultRanges(ArrayRef<ConstantIntRanges>,
                                  SetIntRangeFn setRange) {
  setRange(*this, toRanges(getBounds(getResult())));
}
