//===- Outline.cpp - Ranges as kernels and launches -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Stages.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Transforms/RegionUtils.h"
#include "uop/Dialect/UOp/Utils/Checks.h"

using namespace mlir;
using namespace mlir::uop;

/// A gated load gives its `else` value by itself; it needs no select.
static LogicalResult foldSelectIntoLoad(arith::SelectOp op,
                                        PatternRewriter &rewriter) {
  auto load = op.getTrueValue().getDefiningOp<LoadOp>();
  if (!load || load.getGate() != op.getCondition() || load.getFill())
    return failure();
  rewriter.replaceOpWithNewOp<LoadOp>(op, load.getBuffer(), load.getMap(),
                                      load.getIndices(), load.getGate(),
                                      op.getFalseValue());
  return success();
}

/// Loops over elements start a sum in memory, which would keep it from moving.
static LogicalResult forwardStore(StoreOp op, PatternRewriter &rewriter) {
  Operation *next = op->getNextNode();
  while (next && isMemoryEffectFree(next))
    next = next->getNextNode();
  auto isAlike = [&](auto access) {
    return access && !op.getGate() && !access.getGate() &&
           access.getBuffer() == op.getBuffer() &&
           access.getMap() == op.getMap() &&
           access.getIndices() == op.getIndices();
  };
  if (isAlike(dyn_cast_if_present<LoadOp>(next)))
    rewriter.replaceOp(next, op.getValue());
  else if (isAlike(dyn_cast_if_present<StoreOp>(next)))
    rewriter.eraseOp(op);
  else
    return failure();
  return success();
}

static LogicalResult removeProvenAssert(AssertOp op,
                                        PatternRewriter &rewriter) {
  if (!matchPattern(op->getOperand(0), m_One()))
    return failure();
  rewriter.eraseOp(op);
  return success();
}

/// Numbers the axes from the outermost.
static void numberAxes(KernelOp kernel) {
  unsigned id = 0;
  kernel.walk<WalkOrder::PreOrder>([&](AxisOpInterface op) {
    setAxes(op, llvm::map_to_vector(op.getAxisList(), [&](AxisAttr axis) {
              return axis.withId(id++);
            }));
  });
}

/// Returns a kernel with a copy of `range`, and launches it in the range's
/// place. The buffers that it writes are its first arguments.
static KernelOp outline(RewriterBase &rewriter, RangeOp range, StringRef name,
                        SymbolTable &symbols, DenseSet<Value> &constants) {
  SetVector<Value> arguments, captured;
  range.walk([&](StoreOp store) { arguments.insert(store.getBuffer()); });
  size_t numWritten = arguments.size();
  getUsedValuesDefinedAbove(range.getRegion(), captured);
  for (Value value : captured)
    if (!value.getDefiningOp<arith::ConstantOp>())
      arguments.insert(value);

  rewriter.clearInsertionPoint();
  auto kernel =
      KernelOp::create(rewriter, range.getLoc(), name,
                       ValueRange(arguments.getArrayRef()).getTypes());
  bool isConstant = findSizes(range).empty();
  for (size_t index = numWritten; index != arguments.size(); ++index) {
    Value argument = arguments[index];
    if (isa<MemRefType>(argument.getType()))
      kernel.setArgAttr(index, UOpDialect::kReadOnlyAttrName,
                        rewriter.getUnitAttr());
    if (argument.getDefiningOp<memref::GetGlobalOp>() ||
        constants.contains(argument))
      kernel.setArgAttr(index, UOpDialect::kConstantAttrName,
                        rewriter.getUnitAttr());
    else
      isConstant = false;
  }
  if (isConstant)
    constants.insert_range(arguments.getArrayRef().take_front(numWritten));
  IRMapping mapping;
  mapping.map(arguments, kernel.getArguments());
  rewriter.setInsertionPointToStart(kernel.getBody());
  for (Value value : captured)
    if (!mapping.contains(value))
      rewriter.clone(*value.getDefiningOp(), mapping);
  rewriter.clone(*range, mapping);

  symbols.insert(kernel, range->getParentOfType<func::FuncOp>()->getIterator());
  rewriter.setInsertionPoint(range);
  SetVector<Location> sources;
  sources.insert(range.getLoc());
  range.walk([&](Operation *op) { sources.insert(op->getLoc()); });
  LaunchOp::create(rewriter, rewriter.getFusedLoc(sources.getArrayRef()),
                   kernel.getName(), arguments.getArrayRef());
  rewriter.eraseOp(range);
  return kernel;
}

void uop::outlineKernels(func::FuncOp function, SymbolTable &symbols,
                         bool precise) {
  IRRewriter rewriter(function.getContext());
  simplify(function);
  unsigned count = 0;
  DenseSet<Value> constants;
  for (RangeOp range : getHostOps<RangeOp>(function)) {
    std::string name = (function.getName() + "_" + Twine(count++)).str();
    Operation *next = range->getNextNode();
    KernelOp kernel = outline(rewriter, range, name, symbols, constants);
    Operation *launch = next->getPrevNode();

    kernel.walk([&](AxisOpInterface op) { (void)dropUnitAxes(rewriter, op); });
    kernel.setPrecise(precise);
    RewritePatternSet recoveries(function.getContext());
    populateRecoverIndexPatterns(recoveries);
    (void)applyWithSimplifications(kernel, std::move(recoveries));
    hoistAndMerge(kernel);
    numberAxes(kernel);
    RewritePatternSet patterns(function.getContext());
    patterns.add(foldSelectIntoLoad)
        .add(forwardStore)
        .add(removeProvenAssert)
        .add(removeProvenCheck);
    (void)applyWithSimplifications(kernel, std::move(patterns));
    if (kernel.getBody()->empty()) {
      rewriter.eraseOp(launch);
      symbols.erase(kernel);
    }
  }
  simplify(function);
}
