//===- ReduceChain.h - Reductions that can share one pass -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_DIALECT_UOP_UTILS_REDUCECHAIN_H
#define UOP_DIALECT_UOP_UTILS_REDUCECHAIN_H

#include "uop/Dialect/UOp/Utils/Utils.h"
#include "llvm/Support/Error.h"

namespace mlir::uop {

/// Looks through conversions, and products with positive constants.
Value skipPositiveScale(Value value);

/// The reduces of one block that run over the same range, where later ones use
/// the results of earlier ones, and why they can still run as one pass.
///
/// A sum may use earlier results in three ways.
///  - A factor that is the same for all terms comes out of the sum.
///  - A factor `exp(x - max x)` may use the maximum so far. When that grows
///  from
///    `a` to `b`, the sum so far is multiplied by `exp(a - b)`.
///  - A term `(x - mean x)^2` may use the mean so far. When that moves from `a`
///    to `b`, the sum of `n` terms gains `(a - b) (2 sum(x - a) + n (a - b))`.
class ReduceChain {
public:
  /// An `exp` whose operand falls as member `maximum` grows.
  struct Decay {
    Operation *exp;
    unsigned maximum;
    /// Whether it takes an infinite maximum as 0, as log-sum-exp does.
    bool isGuarded;
  };

  /// What a term is the squared distance between.
  struct Spread {
    Value sample, mean;
  };

  /// One result of one of the reduces.
  struct Member {
    OpResult result;
    Value initial;
    vector::CombiningKind kind;
    /// Its term, in the body of `getTerms`.
    Value term;
    /// Where the sum passes through an op that can wait until it is complete,
    /// from the innermost.
    SmallVector<OpOperand *> deferred;
    SmallVector<Decay> decays;
    std::optional<Spread> spread;

    bool isDependent() const {
      return !deferred.empty() || !decays.empty() || spread;
    }
  };

  /// Matches the reduces beside `reduce` that have its extent, or says why they
  /// need several passes. The chain adds an op after them while it lives.
  static llvm::Expected<ReduceChain> match(ReduceOp reduce);

  /// Returns a range over the common axis that computes every term, and each
  /// part that they have in common once.
  RangeOp getTerms() const { return *terms; }
  ArrayRef<Member> getMembers() const { return members; }

private:
  bool isMeanOf(Value mean, Value sample) const;
  bool findSpread(Member &member, const Dependents &byResults) const;
  bool factor(Member &member, Value value, const Dependents &byResults,
              const Dependents &byAxis);

  OwningOpRef<RangeOp> terms;
  SmallVector<Member, 4> members;
};

} // namespace mlir::uop

#endif // UOP_DIALECT_UOP_UTILS_REDUCECHAIN_H
