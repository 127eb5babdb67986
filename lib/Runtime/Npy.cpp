//===- Npy.cpp - NumPy's array files --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Npy.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace uoprt;

static constexpr StringLiteral kMagic = "\x93NUMPY";

namespace {
struct Header {
  /// NumPy's name of the item type, such as `<f4`.
  StringRef descr;
  bool fortranOrder = false;
  SmallVector<int64_t, 4> shape;
};
} // namespace

/// Returns NumPy's letters for the kinds that may hold `type`, the usual first.
static StringRef getKinds(ElementType type) {
  switch (type) {
  case ElementType::I1:
    return "b";
  case ElementType::BF16:
  case ElementType::E4M3:
    return "V";
  case ElementType::E5M2:
  case ElementType::E4M3FNUZ:
  case ElementType::E5M2FNUZ:
    // ml_dtypes gives this one type the kind of NumPy's own floats.
    return "Vf";
  case ElementType::CF32:
  case ElementType::CF64:
    return "c";
  default:
    if (isUnsigned(type))
      return "ui";
    return getSemantics(type) ? "f" : "iu";
  }
}

/// Returns how many elements make one of NumPy's items.
static size_t countParts(ElementType type) { return isComplex(type) ? 2 : 1; }

/// Returns what the group in `pattern` matches, in the dictionary's entry.
static std::optional<StringRef> findEntry(StringRef text, StringRef key,
                                          StringRef pattern) {
  SmallVector<StringRef, 2> groups;
  if (!Regex(("['\"]" + key + "['\"] *: *" + pattern).str())
           .match(text, &groups))
    return std::nullopt;
  return groups[1];
}

/// Reads the header, and leaves only the data in `contents`.
static Expected<Header> consumeHeader(StringRef &contents) {
  if (!contents.consume_front(kMagic))
    return createStringError("not a .npy file");
  // Two bytes of version, the header's length, and a dictionary.
  size_t start = contents.starts_with("\x01") ? 4 : 6;
  if (contents.size() < start)
    return createStringError("the header is cut off");
  if (contents[0] < 1 || contents[0] > 3)
    return createStringError("unknown .npy version %d", contents[0]);
  size_t length = start == 4 ? support::endian::read16le(contents.data() + 2)
                             : support::endian::read32le(contents.data() + 2);
  if (contents.size() - start < length)
    return createStringError("the header is cut off");
  StringRef text = contents.substr(start, length);
  contents = contents.drop_front(start + length);

  auto descr = findEntry(text, "descr", "['\"]([<>|=][a-zA-Z][0-9]*)['\"]");
  auto order = findEntry(text, "fortran_order", "(True|False)");
  auto shape = findEntry(text, "shape", "\\(([0-9L, ]*)\\)");
  if (!descr || !order || !shape)
    return createStringError(
        "the header does not describe an array of numbers");
  Header header{*descr, *order == "True", {}};
  SmallVector<StringRef> extents;
  SplitString(*shape, extents, "L, ");
  for (StringRef extent : extents)
    if (!to_integer(extent, header.shape.emplace_back(), 10))
      return createStringError("the extent " + extent + " is too large");
  return header;
}

/// Copies column-major `data` to `array`.
static void transposeInto(Array &array, ArrayRef<int64_t> shape,
                          StringRef data) {
  size_t width =
      getByteWidth(array.type.element) * countParts(array.type.element);
  for (size_t index = 0, end = array.bytes.size() / width; index != end;
       ++index) {
    size_t rest = index, source = 0;
    for (int64_t extent : reverse(shape)) {
      source = source * extent + rest % extent;
      rest /= extent;
    }
    std::memcpy(&array.bytes[index * width], data.data() + source * width,
                width);
  }
}

Expected<Array> uoprt::readNpy(StringRef contents, const ValueType &expected) {
  Expected<Header> header = consumeHeader(contents);
  if (!header)
    return header.takeError();
  ArrayType type{expected.element, header->shape};
  if (isComplex(type.element))
    type.shape.push_back(2);
  size_t width = getByteWidth(type.element);
  auto fits = [](const Extent &extent, int64_t size) {
    return extent.opcode != Opcode::Constant || extent.value == size;
  };
  if (!getKinds(type.element).contains(header->descr[1]) ||
      header->descr.drop_front(2) != utostr(width * countParts(type.element)) ||
      !all_of_zip(expected.shape, type.shape, fits))
    return createStringError(
        formatv("expected {0}, but the file holds '{1}' of shape [{2:$[,]}]",
                expected.str(), header->descr, iterator_range(header->shape)));
  if (!type.isAddressable())
    return createStringError(type.str() + " is too large to address");
  if (contents.size() < type.getNumBytes())
    return createStringError(
        formatv("the data are cut off after {0} of {1} bytes", contents.size(),
                type.getNumBytes()));

  Array array(type);
  if (header->fortranOrder)
    transposeInto(array, header->shape, contents);
  else
    copy(contents.take_front(array.bytes.size()), array.bytes.begin());
  if (header->descr.front() == '>')
    for (auto item = array.bytes.begin(); item != array.bytes.end();
         item += width)
      std::reverse(item, item + width);
  if (type.element == ElementType::I1)
    for (char &byte : array.bytes)
      byte = static_cast<char>(byte != 0);
  return array;
}

void uoprt::writeNpy(const Array &array, raw_ostream &os) {
  const ArrayType &type = array.type;
  size_t width = getByteWidth(type.element) * countParts(type.element);
  auto shape = ArrayRef(type.shape)
                   .drop_back(isComplex(type.element) && !type.shape.empty());
  std::string text = formatv(
      "{{'descr': '{0}{1}{2}', 'fortran_order': False, 'shape': ({3}{4}), }",
      width == 1 ? '|' : '<', getKinds(type.element).front(), width,
      iterator_range(shape), shape.size() == 1 ? "," : "");
  // The data start at a multiple of 64 bytes, after a newline.
  size_t start = kMagic.size() + 4;
  text.resize(alignTo(start + text.size() + 1, 64) - start, ' ');
  text.back() = '\n';
  os << kMagic << '\x01' << '\x00';
  support::endian::write<uint16_t>(os, text.size(), endianness::little);
  os << text << StringRef(array.bytes.data(), array.bytes.size());
}
