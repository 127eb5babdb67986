//===- IndexMath.h - Affine index arithmetic with bounds ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_IR_INDEXMATH_H
#define UOP_DIALECT_UOP_IR_INDEXMATH_H

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/Builders.h"
#include "uop/Dialect/UOp/IR/Sizes.h"

#include <limits>

namespace mlir::uop {

/// An inclusive range of integers. The limits of int64_t stand for no bound.
struct Interval {
  int64_t lo = std::numeric_limits<int64_t>::min();
  int64_t hi = std::numeric_limits<int64_t>::max();

  /// An expression of run-time sizes that the integers stay below, if any.
  AffineExpr end = {};

  /// Returns the integers from 0 to `size - 1`.
  static Interval below(AffineExpr size);

  bool isWithin(int64_t low, int64_t high) const {
    return lo >= low && hi <= high;
  }
};

/// Returns bounds on an index value.
Interval getBounds(Value value);

/// Returns bounds on `expr`, given those of its dimensions.
Interval getBounds(AffineExpr expr, ArrayRef<Interval> dims);

/// Returns a canonical expression that equals `expr` while each dimension
/// stays within its bounds.
AffineExpr simplifyIndex(AffineExpr expr, ArrayRef<Interval> dims);

/// Whether `expr`, which `simplifyIndex` returned, is provably never negative.
bool isNonNegative(AffineExpr expr, ArrayRef<Interval> dims);

/// A constant plus multiples of atoms: dimensions, sizes, `floordiv`s, `mod`s,
/// and products of one of those with sizes.
struct LinearSum {
  struct Term {
    AffineExpr atom;
    int64_t factor;
  };
  SmallVector<Term, 4> terms;
  int64_t constant = 0;

  /// Splits an expression that `simplifyIndex` returned into its terms.
  static LinearSum of(AffineExpr expr);

  void add(AffineExpr atom, int64_t factor);
  void add(const LinearSum &other, int64_t factor);
  AffineExpr toExpr(MLIRContext *context) const;
};

/// An affine map together with its operands.
struct BoundMap {
  AffineMap map;
  SmallVector<Value> operands;
};

/// Does affine arithmetic on index values. Each value that it meets becomes a
/// dimension, so expressions from different ops can be compared and combined.
class IndexMath {
public:
  explicit IndexMath(MLIRContext *context) : context(context) {}

  /// Returns `value` as an expression, looking through the index arithmetic
  /// that defines it.
  AffineExpr get(Value value);
  AffineExpr get(int64_t constant) const {
    return getAffineConstantExpr(constant, context);
  }
  /// Returns the results of `map` at `operands`, simplified.
  SmallVector<AffineExpr> get(AffineMap map, ValueRange operands);
  SmallVector<AffineExpr> getCoordinates(AccessOpInterface access) {
    return get(access.getMap(), access.getIndices());
  }
  /// Returns the row-major offset of `coordinates` in `shape`.
  AffineExpr getOffset(ArrayRef<AffineExpr> coordinates,
                       ArrayRef<AffineExpr> shape) const;
  AffineExpr getOffset(ArrayRef<AffineExpr> coordinates,
                       ArrayRef<int64_t> shape) const {
    return getOffset(coordinates, getAffineConstantExprs(shape, context));
  }
  AffineExpr getOffset(AccessOpInterface access);
  /// Returns expressions that are all non-negative exactly when `gate` is on,
  /// or nothing if it is not made of `uop.gate`s. A null gate is always on.
  std::optional<SmallVector<AffineExpr>> getConditions(Value gate);

  /// Returns a new dimension that stands for no value.
  AffineExpr addUnknown(Interval range);
  /// Returns the value that a dimension stands for.
  Value getValue(AffineDimExpr dim) const { return values[dim.getPosition()]; }
  /// Returns the values that `expr` depends on.
  SmallVector<Value> getValues(AffineExpr expr) const;
  /// Narrows what is known of `value`.
  void assume(Value value, Interval range);

  AffineExpr simplify(AffineExpr expr) const {
    return simplifyIndex(expr, bounds);
  }
  Interval getBounds(AffineExpr expr) const {
    return uop::getBounds(expr, bounds);
  }
  bool isNonNegative(AffineExpr expr) const {
    return uop::isNonNegative(simplify(expr), bounds);
  }

  /// Returns `expr` with `replacement` in the place of `value`, simplified.
  AffineExpr substitute(AffineExpr expr, Value value, AffineExpr replacement);
  bool dependsOn(AffineExpr expr, Value value) const;
  /// Returns by how much `expr` grows for each step of `value`, if by a
  /// constant.
  std::optional<int64_t> getStride(AffineExpr expr, Value value);
  /// Returns a number that always divides `expr`; 0 if `expr` is 0.
  int64_t getDivisor(AffineExpr expr) const;
  /// Simplifies conditions of the form `expr >= 0` and drops those that hold.
  /// If one never holds, the result is the constant -1 alone.
  SmallVector<AffineExpr>
  simplifyConditions(ArrayRef<AffineExpr> conditions) const;

  /// Returns `exprs` as a map over just the values that they use.
  BoundMap bind(ArrayRef<AffineExpr> exprs) const;
  Value createIndex(OpBuilder &builder, Location loc, AffineExpr expr) const;
  /// Returns a gate for the conditions, or null if they always hold.
  Value createGate(OpBuilder &builder, Location loc,
                   ArrayRef<AffineExpr> conditions) const;
  LoadOp createLoad(OpBuilder &builder, Location loc, Value buffer,
                    ArrayRef<AffineExpr> coordinates, Value gate = {},
                    Value fill = {}) const;
  StoreOp createStore(OpBuilder &builder, Location loc, Value value,
                      Value buffer, ArrayRef<AffineExpr> coordinates,
                      Value gate = {}) const;
  /// Makes `access` address `coordinates`.
  void setCoordinates(AccessOpInterface access,
                      ArrayRef<AffineExpr> coordinates) const;

private:
  MLIRContext *context;
  SmallVector<Value> values;
  SmallVector<Interval> bounds;
  llvm::SmallDenseMap<Value, AffineExpr, 8> known;
};

/// Returns expressions that are all non-negative where `at` lies in `shape`.
SmallVector<AffineExpr> getBoundsConditions(ArrayRef<AffineExpr> at,
                                            ArrayRef<AffineExpr> shape);

/// Returns a gate that is on where both are. Either may be null, for "on".
Value createConjunction(OpBuilder &builder, Location loc, Value lhs, Value rhs);

} // namespace mlir::uop

#endif // UOP_DIALECT_UOP_IR_INDEXMATH_H
