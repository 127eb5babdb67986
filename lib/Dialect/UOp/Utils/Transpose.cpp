//===- Transpose.cpp - Transposes in registers ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Dialect/UOp/Utils/Transpose.h"

using namespace mlir;

LogicalResult uop::transposeInRegisters(vector::FromElementsOp op,
                                        PatternRewriter &rewriter) {
  int64_t lanes = op.getType().getNumElements();
  auto first = op.getElements().front().getDefiningOp<vector::ExtractOp>();
  if (!first || !llvm::has_single_bit<uint64_t>(lanes) || lanes == 1)
    return failure();
  SmallVector<Value> nodes;
  for (Value element : op.getElements()) {
    auto extract = element.getDefiningOp<vector::ExtractOp>();
    if (!extract ||
        extract.getSourceVectorType() != first.getSourceVectorType() ||
        extract.getStaticPosition() != first.getStaticPosition())
      return failure();
    nodes.push_back(extract.getSource());
  }
  int64_t columns = first.getSourceVectorType().getNumElements();
  int64_t column = first.getStaticPosition()[0];
  if (column < 0 || !llvm::has_single_bit<uint64_t>(columns))
    return failure();
  for (int64_t rows = 2; rows <= lanes; rows *= 2) {
    int64_t kept = std::min(columns, lanes / rows);
    SmallVector<int64_t> mask;
    for (int64_t lane = 0; lane != rows * kept; ++lane)
      mask.push_back(lane / kept * columns + column / kept * kept +
                     lane % kept);
    for (size_t pair = 0; pair != nodes.size() / 2; ++pair)
      nodes[pair] = vector::ShuffleOp::create(
          rewriter, op.getLoc(), nodes[2 * pair], nodes[2 * pair + 1], mask);
    nodes.truncate(nodes.size() / 2);
    columns = kept;
    column %= kept;
  }
  rewriter.replaceOp(op, nodes);
  return success();
}
