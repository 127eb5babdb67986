//===- Array.cpp - Dense arrays in host memory ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Array.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <bit>
#include <cmath>
#include <numeric>
#include <random>

using namespace llvm;
using namespace uoprt;

static_assert(std::endian::native == std::endian::little,
              "a scalar is the low bytes of a 64-bit word");

namespace {
struct ElementInfo {
  StringLiteral name;
  size_t bytes;
  std::optional<APFloat::Semantics> semantics = std::nullopt;
};
} // namespace

static const ElementInfo &getInfo(ElementType type) {
  static constexpr ElementInfo infos[] = {
      {"i1", 1},
      {"i8", 1},
      {"i16", 2},
      {"i32", 4},
      {"i64", 8},
      {"f8E4M3FN", 1, APFloat::S_Float8E4M3FN},
      {"f8E5M2", 1, APFloat::S_Float8E5M2},
      {"f8E4M3FNUZ", 1, APFloat::S_Float8E4M3FNUZ},
      {"f8E5M2FNUZ", 1, APFloat::S_Float8E5M2FNUZ},
      {"f16", 2, APFloat::S_IEEEhalf},
      {"bf16", 2, APFloat::S_BFloat},
      {"f32", 4, APFloat::S_IEEEsingle},
      {"f64", 8, APFloat::S_IEEEdouble},
      {"ui8", 1},
      {"ui16", 2},
      {"ui32", 4},
      {"ui64", 8},
      {"cf32", 4, APFloat::S_IEEEsingle},
      {"cf64", 8, APFloat::S_IEEEdouble}};
  return infos[static_cast<int>(type)];
}

StringRef uoprt::getName(ElementType type) { return getInfo(type).name; }

size_t uoprt::getByteWidth(ElementType type) { return getInfo(type).bytes; }

const fltSemantics *uoprt::getSemantics(ElementType type) {
  std::optional<APFloat::Semantics> semantics = getInfo(type).semantics;
  return semantics ? &APFloat::EnumToSemantics(*semantics) : nullptr;
}

ArrayType ArrayType::getStorage() const {
  ArrayType storage{element, shape};
  if (lanes != 1) {
    storage.shape.front() = llvm::divideCeilSigned(shape.front(), lanes);
    storage.shape.push_back(lanes);
  }
  return storage;
}

bool ArrayType::isAddressable() const {
  if (lanes != 1)
    return shape.front() >= 0 && getStorage().isAddressable();
  auto bytes = static_cast<int64_t>(getByteWidth(element));
  bool overflows = false;
  for (int64_t extent : shape) {
    if (extent < 0)
      return false;
    overflows |= MulOverflow(bytes, extent, bytes) != 0;
  }
  return !overflows || is_contained(shape, 0);
}

size_t ArrayType::getNumElements() const {
  // The extents before a zero may overflow, so the product must wrap.
  return product_of(shape, size_t{1});
}

std::string ArrayType::str() const {
  return formatv("{0}[{1:$[,]}]", getName(element), iterator_range(shape));
}

uint64_t Array::getBits(size_t index) const {
  size_t width = getByteWidth(type.element);
  uint64_t bits = 0;
  std::memcpy(&bits, &bytes[index * width], width);
  return bits;
}

void Array::setBits(size_t index, uint64_t bits) {
  size_t width = getByteWidth(type.element);
  std::memcpy(&bytes[index * width], &bits, width);
}

double Array::getNumber(size_t index) const {
  unsigned width = getByteWidth(type.element) * 8;
  if (const fltSemantics *semantics = getSemantics(type.element))
    return APFloat(*semantics, APInt(width, getBits(index))).convertToDouble();
  if (isUnsigned(type.element))
    return static_cast<double>(getBits(index));
  return static_cast<double>(SignExtend64(getBits(index), width));
}

std::string Array::format(size_t index) const {
  if (isUnsigned(type.element))
    return utostr(getBits(index));
  if (!getSemantics(type.element))
    return itostr(SignExtend64(getBits(index), getByteWidth(type.element) * 8));
  std::string text;
  raw_string_ostream(text) << llvm::format(
      "%.*g", type.element == ElementType::F64 ? 17 : 9, getNumber(index));
  return text;
}

Array Array::getRandom(const ArrayType &type, uint64_t seed) {
  Array array(type);
  std::mt19937_64 random(seed);
  const fltSemantics *semantics = getSemantics(type.element);
  auto encode = [&](int32_t fraction) -> uint64_t {
    float value = static_cast<float>(fraction >> 7) * 0x1p-24F;
    if (type.element == ElementType::F32)
      return std::bit_cast<uint32_t>(value);
    APFloat rounded(value);
    bool inexact = false;
    rounded.convert(*semantics, APFloat::rmTowardZero, &inexact);
    return rounded.bitcastToAPInt().getZExtValue();
  };
  // APFloat is slow, so narrow floats are drawn from a table.
  std::vector<uint64_t> table;
  if (semantics && getByteWidth(type.element) < 4)
    for (uint32_t step = 0; step != 1U << 14; ++step)
      table.push_back(encode(static_cast<int32_t>(step << 18)));

  for (size_t index = 0, end = type.getNumElements(); index != end; ++index) {
    uint64_t bits = random();
    if (!semantics)
      bits %= type.element == ElementType::I1 ? 2 : 8;
    else if (table.empty())
      bits = encode(static_cast<int32_t>(bits));
    else
      bits = table[bits % table.size()];
    array.setBits(index, bits);
  }
  return array;
}

static std::optional<uint64_t> parseBits(StringRef text, ElementType type) {
  if (const fltSemantics *semantics = getSemantics(type)) {
    APFloat value(*semantics);
    if (errorToBool(value.convertFromString(text, APFloat::rmNearestTiesToEven)
                        .takeError()))
      return std::nullopt;
    return value.bitcastToAPInt().getZExtValue();
  }
  if (type == ElementType::I1 && (text == "true" || text == "false"))
    return text == "true";
  unsigned width = type == ElementType::I1 ? 1 : getByteWidth(type) * 8;
  if (uint64_t value = 0; to_integer(text, value, 10) && isUIntN(width, value))
    return value;
  if (int64_t value = 0;
      width > 1 && to_integer(text, value, 10) && isIntN(width, value))
    return value;
  return std::nullopt;
}

Expected<Array> Array::parseScalar(StringRef text, ElementType type) {
  std::optional<uint64_t> bits = parseBits(text, type);
  if (!bits)
    return createStringError("'" + text + "' is not a value of type " +
                             getName(type));
  Array array({type, {}});
  array.setBits(0, *bits);
  return array;
}

/// Returns the error that is allowed, as a fraction of a result's magnitude.
/// Narrow floats are summed wider, so they differ by a few roundings at most.
static double getTolerance(ElementType type) {
  const fltSemantics &semantics = *getSemantics(type);
  double epsilon = std::ldexp(
      2.0, -static_cast<int>(APFloat::semanticsPrecision(semantics)));
  size_t bytes = getByteWidth(type);
  return epsilon * (bytes >= 4 ? 256 : bytes == 2 ? 2 : 0.5);
}

Error uoprt::compare(const Array &actual, const Array &expected) {
  if (actual.type.shape != expected.type.shape)
    return createStringError("it is " + actual.type.str() + ", but should be " +
                             expected.type.str());
  size_t count = expected.type.getNumElements();
  bool isFloat = getSemantics(expected.type.element);
  // A sum that cancels keeps the error of its terms, so each element is allowed
  // that of a typical one as well as its own.
  double typical = 0;
  for (size_t index = 0; isFloat && index != count; ++index)
    if (double value = expected.getNumber(index); std::isfinite(value))
      typical += std::abs(value) / static_cast<double>(count);

  auto agrees = [&](size_t index) {
    if (actual.getBits(index) == expected.getBits(index))
      return true;
    if (!isFloat)
      return false;
    double got = actual.getNumber(index), want = expected.getNumber(index);
    if (!std::isfinite(got) || !std::isfinite(want))
      return std::isnan(got) && std::isnan(want);
    return std::abs(got - want) <=
           getTolerance(expected.type.element) * (std::abs(want) + typical);
  };
  for (size_t index = 0; index != count; ++index) {
    if (agrees(index))
      continue;
    auto position = expected.type.shape;
    auto rest = static_cast<int64_t>(index);
    for (int64_t &digit : reverse(position))
      digit = std::exchange(rest, rest / digit) % digit;
    return createStringError(formatv(
        "element [{0}] is {1}, but should be {2}", iterator_range(position),
        actual.format(index), expected.format(index)));
  }
  return Error::success();
}
