//===- Stages.h - The phases of convert-linalg-to-uop ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Between the phases, a function is a list of `uop.stage`s in global space, one
// for each tensor. They read each other, the arguments and constant globals.
// After them come `uop.range`s that store the results.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_CONVERSION_STAGES_H
#define UOP_LIB_CONVERSION_STAGES_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "uop/Dialect/UOp/Utils/Utils.h"

namespace mlir::uop {

struct Target;

/// Marks a stage that must get a buffer, whatever that costs, or a range into
/// which no stage may be inlined.
constexpr StringLiteral kPinnedAttrName = "uop.pinned";

/// Marks a stage whose reduces run in one pass, and make a product.
constexpr StringLiteral kChainAttrName = "uop.chain";

/// Marks a stage that the kernel of a product should store, unless that kernel
/// can go on to its readers.
constexpr StringLiteral kEpilogueAttrName = "uop.epilogue";

/// Returns the stages or ranges of a function, in its loops and branches too.
template <typename Op>
SmallVector<Op> getHostOps(func::FuncOp function) {
  SmallVector<Op> ops;
  function.walk<WalkOrder::PreOrder>([&](AxisOpInterface op) {
    if (auto wanted = dyn_cast<Op>(*op))
      ops.push_back(wanted);
    return WalkResult::skip();
  });
  return ops;
}

/// Whether `buffer` is a result, which one store fills and nothing reads.
bool isResult(Value buffer);

/// Whether the stage's reduce reuses its operands along two axes, as a matmul
/// does.
bool isContraction(StageOp stage);

/// Whether `index` divides no axis.
bool isLinear(AffineExpr index);

/// Builds the body of the stage that `load` reads, for the load's coordinates
/// and under its gate. Returns the stage's elements there.
SmallVector<Value> cloneStageFor(RewriterBase &rewriter, LoadOp load);

/// Replaces a load of a stage by the one of its `elements` that it reads.
void replaceByElement(RewriterBase &rewriter, LoadOp load, ValueRange elements);

/// Rewrites the signature of `function` to buffers and its body to stages.
LogicalResult convertToStages(func::FuncOp function, SymbolTable &symbols);

/// Marks the float ops whose only way out of `function` is through results of
/// 16 bits or fewer as ones that may be approximated.
void allowApproximations(func::FuncOp function);

/// Makes narrow float sums accumulate in f32, and small powers products.
void populatePrecisionPatterns(RewritePatternSet &patterns);

/// Narrows the operands of fused products, so that a matrix unit can take them.
void populateNarrowProductPatterns(RewritePatternSet &patterns);

/// Leaves plain bytes in quantized products, for the target's instructions.
void populateZeroPointPatterns(RewritePatternSet &patterns,
                               const Target &target);

/// Makes long argmax-like reduces reorderable, with the same ties and NaNs.
void populateSearchPatterns(RewritePatternSet &patterns);

/// Pins the stages that would be wrong if they were evaluated where they are
/// used: after a write to a buffer that they read, or in a loop of a kernel.
void pinHazards(func::FuncOp function);

/// Joins the stages between a product and a sum that decays with its maximum,
/// where all can run in one pass.
void fuseChains(func::FuncOp function);

/// Marks, after each product, the last of its narrowest elementwise successors.
void markEpilogues(func::FuncOp function);

/// Inlines each stage into those that read it, where that pays, and turns the
/// others into ranges that fill buffers.
void fuseStages(func::FuncOp function, const Target &target);

/// Where a result is a copy of a buffer that was updated in place, has those
/// updates work on the result itself.
void buildResultsInPlace(func::FuncOp function);

/// Has independent reduces that stream through the same buffer share a pass.
void fuseSiblings(func::FuncOp function);

/// Gives the arguments and results that were `#uop.aosoa` that layout.
void layOutSites(func::FuncOp function);

/// Where a range would make a kernel of more than `limit` arguments, has it
/// read its smallest inputs from one copy of them all.
void limitArguments(func::FuncOp function, int64_t limit);

/// Turns each range into a kernel and a launch.
void outlineKernels(func::FuncOp function, SymbolTable &symbols, bool precise);

} // namespace mlir::uop

#endif // UOP_LIB_CONVERSION_STAGES_H
