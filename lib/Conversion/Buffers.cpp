//===- Buffers.cpp - Replaces memrefs and globals by tensors --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A buffer holds one tensor at each point of a program. Naming those tensors
// lets fusion see through memory, and gives an op that reads what it writes the
// result that it would have out of place. Updates are put back in place later,
// where that is safe.
//
//===----------------------------------------------------------------------===//

#include "Prepare.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

using bufferization::MaterializeInDestinationOp;

static bool isMemRef(Value value) {
  return isa<BaseMemRefType>(value.getType());
}

static RankedTensorType getTensorType(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped
             ? RankedTensorType::get(shaped.getShape(), shaped.getElementType())
             : RankedTensorType::get({}, type);
}

static bool isView(Operation *op) {
  return isa_and_present<memref::AssumeAlignmentOp, memref::CastOp,
                         memref::CollapseShapeOp, memref::ExpandShapeOp,
                         memref::SubViewOp>(op);
}

static Value getRoot(Value buffer) {
  while (isView(buffer.getDefiningOp()))
    buffer = buffer.getDefiningOp()->getOperand(0);
  return buffer;
}

/// Returns the buffers that `op` itself writes.
static SmallVector<Value> getWritten(Operation *op) {
  if (auto store = dyn_cast<memref::StoreOp>(op))
    return {store.getMemRef()};
  if (auto copy = dyn_cast<memref::CopyOp>(op))
    return {copy.getTarget()};
  if (auto style = dyn_cast<DestinationStyleOpInterface>(op))
    return llvm::filter_to_vector(style.getDpsInits(), isMemRef);
  return {};
}

/// Returns the buffers from outside `op` that it may write.
static SmallVector<Value> findWrittenRoots(Operation *op) {
  SetVector<Value> roots;
  op->walk([&](Operation *nested) {
    for (Value root : llvm::map_to_vector(getWritten(nested), getRoot))
      if (!op->isAncestor(root.getParentRegion()->getParentOp()))
        roots.insert(root);
  });
  return roots.takeVector();
}

//===----------------------------------------------------------------------===//
// Globals and destinations
//===----------------------------------------------------------------------===//

namespace {
struct Global {
  Type type;
  Attribute value;
  bool isMutable;
};
} // namespace

static Global describe(Operation *op) {
  if (auto global = dyn_cast<ml_program::GlobalOp>(op))
    return {global.getType(), global.getValueAttr(), global.getIsMutable()};
  auto global = cast<memref::GlobalOp>(op);
  return {global.getType(), global.getInitialValueAttr(),
          !global.getConstant()};
}

/// Turns the uses of globals into uses of buffers. A mutable global's buffer is
/// a new argument.
static LogicalResult replaceGlobals(func::FuncOp function,
                                    SymbolTable &symbols) {
  IRRewriter rewriter(function.getContext());
  DenseMap<Operation *, Value> buffers;
  WalkResult result = function.walk([&](Operation *op) -> WalkResult {
    if (!isa<memref::GetGlobalOp, ml_program::GlobalLoadConstOp,
             ml_program::GlobalLoadOp, ml_program::GlobalStoreOp>(op))
      return success();
    Location loc = op->getLoc();
    StringAttr name = op->getAttrOfType<SymbolRefAttr>(
                            isa<memref::GetGlobalOp>(op) ? "name" : "global")
                          .getRootReference();
    Operation *symbol = symbols.lookup(name);
    auto [type, value, isMutable] = describe(symbol);
    auto fail = [&] {
      return emitError(loc, "the global '") << name.getValue() << "' ";
    };
    if (auto shaped = dyn_cast<ShapedType>(type);
        shaped && !shaped.hasStaticShape())
      return fail() << "needs a static shape";
    RankedTensorType tensor = getTensorType(type);
    if (isMutable && (!value || isa<UnitAttr>(value)))
      value = rewriter.getZeroAttr(tensor);
    else if (isa_and_present<IntegerAttr, FloatAttr>(value) &&
             cast<TypedAttr>(value).getType() == type)
      value = DenseElementsAttr::get(tensor, value);
    auto elements = dyn_cast_if_present<ElementsAttr>(value);
    if (!elements || elements.getType() != tensor)
      return fail() << "has no value of type " << type;

    Value &buffer = buffers[symbol];
    auto bufferType =
        MemRefType::get(tensor.getShape(), tensor.getElementType());
    rewriter.setInsertionPointToStart(&function.front());
    if (!buffer && isMutable) {
      (void)function.insertArgument(
          function.getNumArguments(), bufferType,
          rewriter.getDictionaryAttr({{kInitialAttrName, value}}), loc);
      buffer = function.getArguments().back();
    } else if (!buffer) {
      buffer = bufferization::ToBufferOp::create(
          rewriter, loc, bufferType,
          arith::ConstantOp::create(rewriter, loc, elements));
    }

    rewriter.setInsertionPoint(op);
    if (isa<memref::GetGlobalOp>(op))
      rewriter.replaceOp(op, buffer);
    else if (op->getNumResults() != 0 && type == tensor)
      rewriter.replaceOpWithNewOp<bufferization::ToTensorOp>(op, type, buffer);
    else if (op->getNumResults() != 0)
      rewriter.replaceOpWithNewOp<memref::LoadOp>(op, buffer);
    else if (type == tensor)
      rewriter.replaceOpWithNewOp<MaterializeInDestinationOp>(
          op, op->getOperand(0), buffer);
    else
      rewriter.replaceOpWithNewOp<memref::StoreOp>(op, op->getOperand(0),
                                                   buffer);
    return success();
  });
  return failure(result.wasInterrupted());
}

/// Returns the writable buffer that `tensor` is a slice of, as that slice.
static Value findBufferOf(OpBuilder &builder, Value tensor) {
  if (auto source = tensor.getDefiningOp<bufferization::ToTensorOp>())
    return source.getWritable() ? source.getBuffer() : Value();
  auto slice = tensor.getDefiningOp<tensor::ExtractSliceOp>();
  Value whole = slice ? findBufferOf(builder, slice.getSource()) : Value();
  if (!whole)
    return {};
  MemRefType type = memref::SubViewOp::inferRankReducedResultType(
      slice.getType().getShape(), cast<MemRefType>(whole.getType()),
      slice.getMixedOffsets(), slice.getMixedSizes(), slice.getMixedStrides());
  return memref::SubViewOp::create(
      builder, slice.getLoc(), type, whole, slice.getMixedOffsets(),
      slice.getMixedSizes(), slice.getMixedStrides());
}

void uop::resolveDestinations(func::FuncOp function) {
  IRRewriter rewriter(function.getContext());
  function.walk([&](bufferization::ToBufferOp op) {
    rewriter.setInsertionPoint(op);
    if (Value buffer = findBufferOf(rewriter, op.getTensor());
        buffer && !op.getReadOnly())
      rewriter.replaceOpWithNewOp<memref::CastOp>(op, op.getType(), buffer);
  });
  function.walk([&](MaterializeInDestinationOp op) {
    if (isMemRef(op.getDest()))
      return;
    rewriter.setInsertionPoint(op);
    Value source = op.getSource();
    if (Value buffer = findBufferOf(rewriter, op.getDest())) {
      MaterializeInDestinationOp::create(rewriter, op.getLoc(), source, buffer);
      rewriter.replaceOp(op, source);
    } else {
      rewriter.replaceOpWithNewOp<linalg::CopyOp>(op, source, op.getDest());
    }
  });
}

//===----------------------------------------------------------------------===//
// Buffers
//===----------------------------------------------------------------------===//

namespace {
class BufferReplacer {
public:
  explicit BufferReplacer(func::FuncOp function)
      : function(function), rewriter(function.getContext()) {}
  LogicalResult run();

private:
  Value createCast(Value tensor, Type like);
  Value read(Value buffer);
  void write(Value buffer, Value tensor);
  LogicalResult replaceIn(Block &block);
  LogicalResult replace(Operation *op);
  LogicalResult replaceControlFlow(Operation *op);
  void replaceStructured(DestinationStyleOpInterface op);

  func::FuncOp function;
  IRRewriter rewriter;
  /// What each buffer holds now, and what it held first.
  DenseMap<Value, Value> contents, firstContents;
  /// The ops that make buffers and views, in order.
  SmallVector<Operation *> obsolete;
};
} // namespace

Value BufferReplacer::createCast(Value tensor, Type like) {
  return rewriter.createOrFold<tensor::CastOp>(tensor.getLoc(),
                                               getTensorType(like), tensor);
}

/// Returns the buffer that has the elements of `buffer` at the same indices.
static Value skipCasts(Value buffer) {
  while (isa_and_present<memref::AssumeAlignmentOp, memref::CastOp>(
      buffer.getDefiningOp()))
    buffer = buffer.getDefiningOp()->getOperand(0);
  return buffer;
}

Value BufferReplacer::read(Value buffer) {
  Operation *op = buffer.getDefiningOp();
  if (!isView(op))
    return contents.at(buffer);
  Location loc = op->getLoc();
  Value source = read(op->getOperand(0));
  RankedTensorType type = getTensorType(buffer.getType());
  if (auto view = dyn_cast<memref::SubViewOp>(op))
    return tensor::ExtractSliceOp::create(
        rewriter, loc, type, source, view.getMixedOffsets(),
        view.getMixedSizes(), view.getMixedStrides());
  if (auto view = dyn_cast<memref::CollapseShapeOp>(op))
    return tensor::CollapseShapeOp::create(rewriter, loc, type, source,
                                           view.getReassociationIndices());
  if (auto view = dyn_cast<memref::ExpandShapeOp>(op))
    return tensor::ExpandShapeOp::create(rewriter, loc, type, source,
                                         view.getReassociationIndices(),
                                         view.getMixedOutputShape());
  return createCast(source, type);
}

void BufferReplacer::write(Value buffer, Value tensor) {
  tensor = createCast(tensor, buffer.getType());
  Operation *op = buffer.getDefiningOp();
  if (!isView(op))
    return void(contents[buffer] = tensor);
  Location loc = op->getLoc();
  Value source = op->getOperand(0);
  RankedTensorType type = getTensorType(source.getType());
  if (auto view = dyn_cast<memref::SubViewOp>(op))
    tensor = tensor::InsertSliceOp::create(
        rewriter, loc, tensor, read(source), view.getMixedOffsets(),
        view.getMixedSizes(), view.getMixedStrides());
  else if (auto view = dyn_cast<memref::CollapseShapeOp>(op))
    tensor = tensor::ExpandShapeOp::create(
        rewriter, loc, type, tensor, view.getReassociationIndices(),
        tensor::getMixedSizes(rewriter, loc, read(source)));
  else if (auto view = dyn_cast<memref::ExpandShapeOp>(op))
    tensor = tensor::CollapseShapeOp::create(rewriter, loc, type, tensor,
                                             view.getReassociationIndices());
  write(source, tensor);
}

void BufferReplacer::replaceStructured(DestinationStyleOpInterface op) {
  auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
    return isMemRef(operand) ? read(operand) : operand;
  });
  auto types = llvm::map_to_vector(op.getDpsInits(), [](Value init) -> Type {
    return getTensorType(init.getType());
  });
  Operation *copy = mlir::clone(rewriter, op.getOperation(), types, operands);
  for (auto [init, result] : llvm::zip(op.getDpsInits(), copy->getResults()))
    if (isMemRef(init))
      write(init, result);
  rewriter.replaceOp(op, copy->getResults().take_front(op->getNumResults()));
}

/// Has `op` carry the contents of the buffers that it writes.
LogicalResult BufferReplacer::replaceControlFlow(Operation *op) {
  SmallVector<Value> roots = findWrittenRoots(op);
  auto getContents = [&] {
    return llvm::map_to_vector(roots, [&](Value root) { return read(root); });
  };
  SmallVector<Value> before = getContents();
  bool isLoop = !isa<scf::IfOp>(op);
  for (Region &region : op->getRegions()) {
    if (region.empty() && !roots.empty())
      scf::IfOp::ensureTerminator(region, rewriter, op->getLoc());
    if (region.empty())
      continue;
    for (auto [root, tensor] : llvm::zip_equal(roots, before))
      contents[root] =
          isLoop ? region.addArgument(tensor.getType(), root.getLoc()) : tensor;
    if (failed(replaceIn(region.front())))
      return failure();
    Operation &terminator = region.front().back();
    terminator.insertOperands(terminator.getNumOperands(), getContents());
  }
  if (roots.empty())
    return success();

  SmallVector<Value> operands = op->getOperands();
  SmallVector<Type> types(op->getResultTypes());
  if (isLoop)
    operands.append(before);
  llvm::append_range(types, ValueRange(before).getTypes());
  rewriter.setInsertionPoint(op);
  Operation *carrier = cloneWithoutRegions(rewriter, op, types, operands);
  for (auto [to, from] : llvm::zip(carrier->getRegions(), op->getRegions()))
    to.takeBody(from);
  for (auto [root, result] :
       llvm::zip(roots, carrier->getResults().take_back(roots.size())))
    contents[root] = result;
  rewriter.replaceOp(op, carrier->getResults().drop_back(roots.size()));
  return success();
}

LogicalResult BufferReplacer::replace(Operation *operation) {
  Location loc = operation->getLoc();
  bool touchesBuffers = llvm::any_of(
      llvm::concat<Value>(operation->getOperands(), operation->getResults()),
      isMemRef);
  auto refuse = [&] {
    return emitError(loc) << "'" << operation->getName() << "' ";
  };
  if (llvm::any_of(operation->getResultTypes(),
                   llvm::IsaPred<UnrankedMemRefType>))
    return refuse() << "is not supported on memrefs with no rank";
  if (isa<scf::ForOp, scf::IfOp, scf::WhileOp>(operation) && !touchesBuffers)
    return replaceControlFlow(operation);
  for (Region &region : operation->getRegions()) {
    for (Operation &nested : region.getOps())
      if (!touchesBuffers || isa<linalg::LinalgOp>(operation))
        if (!findWrittenRoots(&nested).empty())
          return refuse() << "is not supported with a write in its body";
    if (isa<scf::SCFDialect>(operation->getDialect()))
      break;
    for (Block &block : region)
      if (failed(replaceIn(block)))
        return failure();
  }
  if (!touchesBuffers)
    return success();

  rewriter.setInsertionPoint(operation);
  auto define = [&](Value buffer, Value tensor) {
    contents[buffer] = firstContents[buffer] = tensor;
    obsolete.push_back(operation);
  };
  bool isKnown = true;
  TypeSwitch<Operation *>(operation)
      .Case<memref::AllocOp, memref::AllocaOp>([&](auto op) {
        define(op, tensor::EmptyOp::create(rewriter, loc,
                                           getTensorType(op.getType()),
                                           op.getDynamicSizes()));
      })
      .Case([&](bufferization::ToBufferOp op) { define(op, op.getTensor()); })
      .Case([&](bufferization::ToTensorOp op) {
        rewriter.replaceOp(op, read(op.getBuffer()));
      })
      .Case([&](memref::DeallocOp op) { rewriter.eraseOp(op); })
      .Case([&](memref::DimOp op) {
        // The first contents have the same shape, and do not change in a loop.
        Value source = skipCasts(op.getSource());
        Value first = firstContents.lookup(source);
        rewriter.replaceOpWithNewOp<tensor::DimOp>(
            op, first ? first : read(source), op.getIndex());
      })
      .Case([&](memref::LoadOp op) {
        rewriter.replaceOpWithNewOp<tensor::ExtractOp>(
            op, read(skipCasts(op.getMemRef())), op.getIndices());
      })
      .Case([&](memref::StoreOp op) {
        Value buffer = skipCasts(op.getMemRef());
        write(buffer, tensor::InsertOp::create(rewriter, loc, op.getValue(),
                                               read(buffer), op.getIndices()));
        rewriter.eraseOp(op);
      })
      .Case([&](memref::CopyOp op) {
        Value source = read(op.getSource()), target = read(op.getTarget());
        write(
            op.getTarget(),
            linalg::CopyOp::create(rewriter, loc, source, target).getResult(0));
        rewriter.eraseOp(op);
      })
      .Case([&](MaterializeInDestinationOp op) {
        write(op.getDest(), op.getSource());
        rewriter.eraseOp(op);
      })
      .Case([&](DestinationStyleOpInterface op) { replaceStructured(op); })
      .Case([&](func::ReturnOp op) {
        for (OpOperand &operand : op->getOpOperands())
          if (isMemRef(operand.get()))
            operand.set(read(operand.get()));
      })
      .Default([&](Operation *op) {
        isKnown = isView(op);
        obsolete.push_back(op);
      });
  if (!isKnown)
    return refuse() << "is not supported on memrefs";
  return success();
}

LogicalResult BufferReplacer::replaceIn(Block &block) {
  for (Operation &op : llvm::make_early_inc_range(block))
    if (failed(replace(&op)))
      return failure();
  return success();
}

LogicalResult BufferReplacer::run() {
  Block &body = function.front();
  SetVector<Value> written;
  for (Operation &op : body)
    written.insert_range(findWrittenRoots(&op));
  // A buffer stays an argument until nothing uses it.
  unsigned numInputs = body.getNumArguments();
  for (unsigned index = 0; index != numInputs; ++index) {
    Value input = body.getArgument(index);
    if (isa<UnrankedMemRefType>(input.getType()))
      return emitError(input.getLoc(), "argument ")
             << index << " has type " << input.getType()
             << ", but only ranked memrefs are supported";
    Type type =
        isMemRef(input) ? getTensorType(input.getType()) : input.getType();
    Value replacement = body.addArgument(type, input.getLoc());
    if (isMemRef(input))
      contents[input] = firstContents[input] = replacement;
    else
      input.replaceAllUsesWith(replacement);
  }
  if (failed(replaceIn(body)))
    return failure();

  Operation &returned = body.back();
  function.setType(rewriter.getFunctionType(
      ValueRange(body.getArguments().drop_front(numInputs)).getTypes(),
      returned.getOperandTypes()));
  for (BlockArgument input : body.getArguments().take_front(numInputs)) {
    if (!written.contains(input))
      continue;
    Value last = read(input);
    returned.insertOperands(returned.getNumOperands(), last);
    (void)function.insertResult(
        function.getNumResults(), last.getType(),
        rewriter.getDictionaryAttr(
            {{kUpdatesAttrName, rewriter.getIndexAttr(input.getArgNumber())}}));
  }
  for (Operation *op : llvm::reverse(obsolete))
    op->erase();
  body.eraseArguments(0, numInputs);
  return success();
}

LogicalResult uop::replaceBuffers(func::FuncOp function, SymbolTable &symbols) {
  if (failed(replaceGlobals(function, symbols)))
    return failure();
  return BufferReplacer(function).run();
}
