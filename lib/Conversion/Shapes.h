//===- Shapes.h - The shapes of a function's tensors ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_CONVERSION_SHAPES_H
#define UOP_LIB_CONVERSION_SHAPES_H

#include "uop/Dialect/UOp/Utils/Utils.h"

namespace mlir::uop {

using Shape = SmallVector<AffineExpr>;

/// Returns the result of `map`, whose symbols have operands as its dimensions
/// do.
AffineExpr applyMap(IndexMath &math, AffineMap map, ValueRange operands);

/// Writes each extent, and each integer that follows from extents, in terms of
/// run-time sizes. What an op demands of them becomes an assertion in the host
/// function, and two sizes that must be equal become one.
class Shapes {
public:
  /// Gives the host an element of a tensor, or a scalar, of the function.
  using ReadOnHost = std::function<Value(Value, ArrayRef<AffineExpr>)>;

  Shapes(OpBuilder &host, ReadOnHost readOnHost)
      : host(host), readOnHost(std::move(readOnHost)) {}

  /// While it lives, host code goes to the end of a block of a region. What is
  /// computed there is forgotten afterwards.
  class Scope {
  public:
    Scope(Shapes &shapes, Block *block);
    ~Scope();
    /// Whether one of `sizes` has a value only in this scope.
    bool definesAny(ArrayRef<AffineExpr> sizes) const;

  private:
    Shapes &shapes;
    OpBuilder::InsertionGuard guard;
    size_t numSizes, numComputed;
  };

  /// Gives each dynamic extent of an argument a size of its own.
  void addArgument(BlockArgument argument);
  void set(Value value, Shape shape) { shapes[value] = std::move(shape); }
  void setOnHost(Value integer, Value onHost);
  /// Returns a new size that has the value of `onHost`.
  AffineExpr define(Location loc, Value onHost);
  Value createOnHost(Value integer);
  /// Finds what `op` defines. Its operands' ops must have been seen.
  void infer(Operation *op);
  /// Keeps the sizes so far from being replaced, as stages now use them.
  void freeze() { numFrozen = replacements.size(); }

  /// Returns the extents of a tensor, tile or buffer; none for a scalar.
  Shape get(Value value) const;
  /// Returns an integer as an expression of sizes, or null if it is none.
  AffineExpr lookup(OpFoldResult integer) const;
  /// Whether the host can compute `value` without waiting for a kernel.
  bool isKnownOnHost(Value value) const;

  /// Fails the call unless all `conditions` are non-negative.
  void require(Location loc, ArrayRef<AffineExpr> conditions,
               const Twine &message, ArrayRef<AffineExpr> values);
  /// Fails the call unless `first` to `last` lie within `extent`, or one of
  /// `counts` is 0.
  void requireInside(const IndexMath &math, Location loc, AffineExpr first,
                     AffineExpr last, AffineExpr extent,
                     ArrayRef<AffineExpr> counts);

private:
  AffineExpr resolve(AffineExpr size) const;
  AffineExpr makeSize();
  /// Returns an integer as an extent, with a new size for it if need be.
  AffineExpr getExtent(Location loc, OpFoldResult integer);
  std::optional<bool> decide(Value condition) const;
  AffineExpr evaluate(Operation *op);
  Shape getSliceShape(OffsetSizeAndStrideOpInterface slice,
                      const llvm::SmallBitVector &dropped);
  Shape inferTensor(Operation *op);
  void inferDemands(Operation *op);
  void learn(Value condition);

  /// `message` has `{0}` and `{1}` for the two values.
  void requireEqual(Location loc, AffineExpr lhs, AffineExpr rhs,
                    const Twine &message);
  void requireShape(Operation *op, Value operand, ArrayRef<AffineExpr> shape);
  void unify(AffineExpr lhs, AffineExpr rhs);

  OpBuilder &host;
  ReadOnHost readOnHost;
  DenseMap<Value, Shape> shapes;
  DenseMap<Value, AffineExpr> integers;
  DenseMap<Value, Value> hostValues;
  DenseSet<Value> knownOnHost;
  /// The integers that host code has been built for, in order.
  SmallVector<Value> computed;
  /// What stands for each size; the size itself, unless it equals another.
  SmallVector<AffineExpr> replacements;
  size_t numFrozen = 0;
};

} // namespace mlir::uop

#endif // UOP_LIB_CONVERSION_SHAPES_H
