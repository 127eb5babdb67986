//===- Properties.h - What the property tests share -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_TEST_UNIT_PROPERTIES_H
#define UOP_TEST_UNIT_PROPERTIES_H

#include "mlir/IR/AffineExpr.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/MathExtras.h"

#include <gtest/gtest.h>

#include <random>

namespace mlir::uop {

struct Random : std::mt19937 {
  using std::mt19937::mt19937;

  int64_t pick(ArrayRef<int64_t> choices) {
    return choices[(*this)() % choices.size()];
  }
};

/// Calls `check` with each of `count` fixed seeds, until the test fails.
inline void forEachSeed(unsigned count,
                        function_ref<void(Random &, unsigned)> check) {
  for (unsigned seed = 0; seed < count && !testing::Test::HasFailure();
       ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed);
    check(random, seed);
  }
}

/// Calls `visit` with each point of a box, in row-major order.
inline void forEachPoint(ArrayRef<int64_t> extents,
                         function_ref<void(ArrayRef<int64_t>)> visit) {
  SmallVector<int64_t> point(extents.size());
  for (int64_t left = llvm::product_of(extents); left != 0; --left) {
    visit(point);
    for (size_t dim = point.size(); dim-- != 0 && ++point[dim] == extents[dim];)
      point[dim] = 0;
  }
}

/// Computes `expr` with none of the code under test.
inline int64_t evaluate(AffineExpr expr, ArrayRef<int64_t> dims,
                        ArrayRef<int64_t> sizes) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue();
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return dims[dim.getPosition()];
  if (auto size = dyn_cast<AffineSymbolExpr>(expr))
    return sizes[size.getPosition()];
  int64_t lhs = evaluate(cast<AffineBinaryOpExpr>(expr).getLHS(), dims, sizes);
  int64_t rhs = evaluate(cast<AffineBinaryOpExpr>(expr).getRHS(), dims, sizes);
  switch (expr.getKind()) {
  case AffineExprKind::Add:
    return lhs + rhs;
  case AffineExprKind::Mul:
    return lhs * rhs;
  case AffineExprKind::FloorDiv:
    return llvm::divideFloorSigned(lhs, rhs);
  case AffineExprKind::CeilDiv:
    return llvm::divideCeilSigned(lhs, rhs);
  default:
    return llvm::mod(lhs, rhs);
  }
}

} // namespace mlir::uop

#endif // UOP_TEST_UNIT_PROPERTIES_H
