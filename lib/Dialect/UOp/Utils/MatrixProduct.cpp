//===- MatrixProduct.cpp - Sums of products that suit a matrix unit -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/Utils/Layout.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::uop;

/// Whether `factor` is an integer that keeps its sign all the way to `sum`.
static bool isSigned(OpOperand *factor, Type sum) {
  auto widened = dyn_cast<arith::ExtSIOp>(factor->getOwner());
  return widened && widened.getType() == sum;
}

const MatrixInstruction *uop::findMatrixInstruction(ReduceOp reduce,
                                                    const Target &target,
                                                    bool warpgroups) {
  auto factors = matchSumOfProducts(reduce);
  if (!factors || (reduce.getType(0).isInteger() &&
                   !llvm::all_of(*factors, [&](OpOperand *factor) {
                     return isSigned(factor, reduce.getType(0));
                   })))
    return nullptr;
  bool allowsTf32 = reduce->getParentOfType<KernelOp>().getTf32();
  const MatrixInstruction *found = nullptr;
  for (const MatrixInstruction *instruction : target.matrixInstructions) {
    Type input = getElementType(instruction->input, reduce.getContext());
    if (instruction->isWarpgroup() != warpgroups ||
        (*factors)[0]->get().getType() != input ||
        (*factors)[1]->get().getType() != input ||
        reduce.getType(0) !=
            getElementType(instruction->accumulator, reduce.getContext()) ||
        (instruction->input == MatrixType::TF32 && !allowsTf32))
      continue;
    // A shallower instruction will do where the deepest does not fit.
    if (getSizeDivisor(
            multiplySizes(reduce.getAxisSizes(), reduce.getContext())) %
            instruction->k ==
        0)
      return instruction;
    found = found ? found : instruction;
  }
  return found;
}

llvm::Expected<MatrixProduct> MatrixProduct::match(ReduceOp reduce,
                                                   ArrayRef<int64_t> warps,
                                                   const Target &target,
                                                   bool warpgroups) {
  auto factors = matchSumOfProducts(reduce);
  if (!factors)
    return llvm::createStringError("the reduce is not one sum of products");
  MatrixProduct product;
  product.a = (*factors)[0]->get();
  product.b = (*factors)[1]->get();
  product.instruction = findMatrixInstruction(reduce, target, warpgroups);
  if (!product.instruction)
    return llvm::createStringError(llvm::formatv(
        "{0} has no {1} instruction that sums {2} times {3} in {4}{5}",
        target.name, warpgroups ? "warpgroup" : "matrix", product.a.getType(),
        product.b.getType(), reduce.getType(0),
        product.a.getType().isF32() && !warpgroups ? " (see the tf32 option)"
                                                   : ""));

  auto tile = dyn_cast<AxisOpInterface>(reduce->getParentOp());
  if (!tile || tile.getNumAxes() != 2 || !hasOnlyOpenAxes(tile) ||
      reduce.getNumAxes() != 1 ||
      reduce.getAxis(0).getKind() != AxisKind::Reduce)
    return llvm::createStringError(
        "the reduce must have one reduce axis, and the op around it two loop "
        "axes; split, merge and reorder to get there");
  if (llvm::any_of(getEnclosingAxes(tile), [](Value axis) {
        return getAxisOf(axis).isThreadBound() ||
               getAxisOf(axis).getKind() == AxisKind::Upcast;
      }))
    return llvm::createStringError(
        "the tile is inside a thread-bound or upcast axis");
  if (!isPure(reduce))
    return llvm::createStringError("the reduce reads memory that is written");
  if (followsWrite(reduce))
    return llvm::createStringError("the range writes memory before the reduce");

  product.row = tile.getAxisValues()[0];
  product.column = tile.getAxisValues()[1];
  product.depth = reduce.getAxisValues()[0];
  Dependents byRow(product.row), byColumn(product.column);
  if (byColumn.contains(product.a) || byRow.contains(product.b))
    std::swap(product.a, product.b);
  if (byColumn.contains(product.a) || byRow.contains(product.b))
    return llvm::createStringError(
        "one factor must not depend on the rows, nor the other on the columns");

  const MatrixInstruction &instruction = *product.instruction;
  if (warps[0] < 1 || warps[1] < 1 || warps[0] > target.maxThreads ||
      warps[1] > target.maxThreads / (warps[0] * instruction.lanes))
    return llvm::createStringError(llvm::formatv(
        "a workgroup has 1 to {0} {1}", target.maxThreads / instruction.lanes,
        warpgroups ? "warpgroups" : "warps"));
  for (auto [axis, unit] : {std::pair(product.row, instruction.m * warps[0]),
                            std::pair(product.column, instruction.n * warps[1]),
                            std::pair(product.depth, instruction.k)})
    if (getAxisOf(axis).isDynamic() || getExtent(axis) % unit != 0)
      return llvm::createStringError(llvm::formatv(
          "axis {0} has extent {1}, but {2} needs a multiple of {3} there",
          getAxisOf(axis).getId(), getSize(axis), instruction.name, unit));
  for (auto [axis, most] :
       {std::pair(product.column, instruction.maxColumns * warps[1]),
        std::pair(product.depth, instruction.maxTerms)})
    if (most != 0 && getExtent(axis) > most)
      return llvm::createStringError(llvm::formatv(
          "axis {0} has extent {1}, but {2} takes at most {3} there",
          getAxisOf(axis).getId(), getSize(axis), instruction.name, most));
  return product;
}
