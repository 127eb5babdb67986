//===- Doubles.cpp - Conversions of f64 without f64 -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A target without f64 holds one as its bits. It can move it, and convert it to
// and from f32 by integer arithmetic.
//
//===----------------------------------------------------------------------===//

#include "Formula.h"
#include "Patterns.h"

using namespace mlir;
using namespace mlir::uop;

/// How many more bits of fraction f64 has than f32, and how much more bias.
static constexpr unsigned kExtraBits = 29, kExtraBias = 1023 - 127;
static constexpr uint64_t kF32Infinity = 0x7f800000,
                          kF64Infinity = 0x7ff0000000000000;

static LogicalResult widenToBits(arith::ExtFOp op, PatternRewriter &rewriter) {
  if (!op.getIn().getType().isF32())
    return failure();
  Type i64 = rewriter.getI64Type();
  Formula bits = getOperand(rewriter, op).getBits().to<arith::ExtUIOp>(i64);
  Formula size = bits & INT32_MAX;
  // A denormal is shifted until it is normal.
  Formula shift =
      size.apply<math::CountLeadingZerosOp>().apply<arith::MaxUIOp>(40) - 40;
  Formula wide =
      ((size << (shift + kExtraBits)) + ((size.lift(kExtraBias) - shift) << 52))
          .unless(size.equals(0), 0)
          .unless(size > kF32Infinity - 1, (size << kExtraBits) | kF64Infinity);
  rewriter.replaceOp(
      op, Value((wide | ((bits >> 31) << 63)).asFloat(op.getType())));
  return success();
}

static LogicalResult narrowFromBits(arith::TruncFOp op,
                                    PatternRewriter &rewriter) {
  if (!op.getType().isF32())
    return failure();
  Formula bits = getOperand(rewriter, op).getBits(), size = bits & INT64_MAX;
  // Each step below the least exponent of f32 drops one more bit.
  Formula exponent = size >> 52;
  Formula kept = exponent.apply<arith::MaxUIOp>(kExtraBias + 1);
  Formula dropped = (kept - exponent + kExtraBits).apply<arith::MinUIOp>(63);
  constexpr uint64_t kLeadingOne = uint64_t{1} << 52;
  Formula significand = (size & (kLeadingOne - 1)) | kLeadingOne;
  Formula rounded = (significand + ((size.lift(1) << (dropped - 1)) - 1) +
                     ((significand >> dropped) & 1)) >>
                    dropped;
  Formula code = (rounded + ((kept - (kExtraBias + 1)) << 23))
                     .apply<arith::MinUIOp>(kF32Infinity)
                     .unless(size > kF64Infinity, kF32Infinity | 1 << 22);
  rewriter.replaceOp(op, Value((code | ((bits >> 63) << 31))
                                   .to<arith::TruncIOp>(rewriter.getI32Type())
                                   .asFloat(op.getType())));
  return success();
}

void uop::populateDoubleAsBitsPatterns(RewritePatternSet &patterns) {
  patterns.add(widenToBits).add(narrowFromBits);
}
