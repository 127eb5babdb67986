//===- Array.h - Dense arrays in host memory ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_ARRAY_H
#define UOP_RUNTIME_ARRAY_H

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace uoprt {

/// An i1 takes a byte. An index is an i64. Only a program's inputs and results
/// are ever unsigned or complex. A complex element is one part of a number,
/// whose two parts make the last dimension.
enum class ElementType {
  I1,
  I8,
  I16,
  I32,
  I64,
  E4M3,
  E5M2,
  E4M3FNUZ,
  E5M2FNUZ,
  F16,
  BF16,
  F32,
  F64,
  UI8,
  UI16,
  UI32,
  UI64,
  CF32,
  CF64,
  Last = CF64
};

llvm::StringRef getName(ElementType type);
size_t getByteWidth(ElementType type);
inline bool isUnsigned(ElementType type) {
  return type >= ElementType::UI8 && type <= ElementType::UI64;
}
inline bool isComplex(ElementType type) { return type >= ElementType::CF32; }
/// Returns the format of a float type, or null for an integer.
const llvm::fltSemantics *getSemantics(ElementType type);

constexpr int64_t kMaxLanes = 1024;

struct ArrayType {
  ElementType element = ElementType::F32;
  llvm::SmallVector<int64_t, 4> shape;
  /// If more than 1, the array is on a device, laid out as `#uop.aosoa` says.
  int64_t lanes = 1;

  /// Returns the type in row-major order that has the same bytes.
  ArrayType getStorage() const;

  /// Whether no extent is negative, and an `int64_t` can count the bytes.
  bool isAddressable() const;
  size_t getNumElements() const;
  /// Counts any padding too.
  size_t getNumBytes() const {
    return lanes == 1 ? getNumElements() * getByteWidth(element)
                      : getStorage().getNumBytes();
  }
  /// Returns the type as in `f32[2,3]`.
  std::string str() const;
};

/// Elements in row-major order.
struct Array {
  Array() = default;
  /// Makes an array of zeros.
  explicit Array(const ArrayType &type)
      : type(type), bytes(type.getNumBytes()) {}

  /// Returns floats drawn uniformly from [-1, 1), or integers from 0 to 7.
  static Array getRandom(const ArrayType &type, uint64_t seed);
  /// Reads a literal such as `3.5`, `-2` or `true` as a rank-0 array.
  static llvm::Expected<Array> parseScalar(llvm::StringRef text,
                                           ElementType type);

  uint64_t getBits(size_t index) const;
  void setBits(size_t index, uint64_t bits);
  /// Returns an element's value.
  double getNumber(size_t index) const;
  /// Returns an element in decimal, with enough digits to identify it.
  std::string format(size_t index) const;

  ArrayType type;
  std::vector<char> bytes;
};

/// Fails with the first element that differs. Integers, NaNs and infinities
/// must agree exactly. Other floats may differ by what a reordered sum
/// explains, given the precision of their type and the magnitude of `expected`.
llvm::Error compare(const Array &actual, const Array &expected);

} // namespace uoprt

#endif // UOP_RUNTIME_ARRAY_H
