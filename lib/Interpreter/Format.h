//===- Format.h - The meaning of a scalar's bits --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_INTERPRETER_FORMAT_H
#define UOP_LIB_INTERPRETER_FORMAT_H

#include "mlir/IR/Types.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/Support/MathExtras.h"

#include <bit>

namespace mlir::uop::interp {

/// A scalar as memory holds it, zero-extended.
using Bits = uint64_t;

/// Converts between the bits of one scalar type and numbers.
class Format {
public:
  /// Takes the element type of `type`, which must be `isRepresentable`.
  explicit Format(Type type);

  /// Whether the elements of `type` fit in `Bits`, and floats in a double.
  static bool isRepresentable(Type type);

  unsigned getWidth() const { return width; }
  unsigned getBytes() const { return llvm::divideCeil(width, 8); }
  Bits getSignBit() const { return Bits{1} << (width - 1); }
  bool isFloat() const { return semantics; }

  /// Returns what stands for an undefined value: NaN, or a junk integer.
  Bits getPoison() const { return wrap(isFloat() ? ~Bits{0} : kJunk); }

  Bits wrap(Bits bits) const { return bits & (~Bits{0} >> (64 - width)); }
  int64_t toSigned(Bits bits) const { return llvm::SignExtend64(bits, width); }
  APInt toAPInt(Bits bits) const { return {width, bits}; }
  APFloat toAPFloat(Bits bits) const { return {*semantics, toAPInt(bits)}; }

  double toDouble(Bits bits) const {
    if (width == 32)
      return std::bit_cast<float>(static_cast<uint32_t>(bits));
    return width == 64 ? std::bit_cast<double>(bits) : narrowValues[bits];
  }

  /// Rounds to nearest, with ties to even.
  Bits fromDouble(double value) const {
    if (width == 32)
      return std::bit_cast<uint32_t>(static_cast<float>(value));
    if (width == 64)
      return std::bit_cast<Bits>(value);
    return fromAPFloat(APFloat(value));
  }

  Bits
  fromAPFloat(APFloat value,
              llvm::RoundingMode mode = APFloat::rmNearestTiesToEven) const;

  /// Rounds once; a double in between would round wide integers twice.
  Bits fromInteger(const APInt &value, bool isSigned) const;

private:
  static constexpr Bits kJunk = 0xA5A5A5A5A5A5A5A5;

  unsigned width;
  const llvm::fltSemantics *semantics = nullptr;
  /// For a float of 16 bits or fewer, the value of every bit pattern.
  const float *narrowValues = nullptr;
};

} // namespace mlir::uop::interp

#endif // UOP_LIB_INTERPRETER_FORMAT_H
