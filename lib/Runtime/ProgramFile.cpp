//===- ProgramFile.cpp - Saved programs -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A file is the magic, a 32-bit version, a 64-bit XXH3 of the rest, and the
// program's fields. A number is an SLEB128, and a list starts with its length.
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Program.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace uoprt;

static constexpr StringLiteral kMagic = "\x89UOP\r\n\x1a\n";
static constexpr uint32_t kVersion = 2;

/// Passes the fields of `item` to `visit`, in the order that files have them.
template <typename T>
static void visitFields(T &item, auto &visit) {
  using Type = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Type, Instruction>)
    visit(item.opcode, item.operands);
  else if constexpr (std::is_same_v<Type, Extent>)
    visit(item.opcode, item.value, item.operands);
  else if constexpr (std::is_same_v<Type, Parameter>)
    visit(item.type, item.kind, item.image);
  else if constexpr (std::is_same_v<Type, std::array<int64_t, 2>>)
    visit(item[0], item[1]);
  else if constexpr (std::is_same_v<Type, TensorMap>)
    visit(item.parameter, item.shape, item.box);
  else if constexpr (std::is_same_v<Type, Kernel>)
    visit(item.name, item.source, item.safety, item.parameters, item.tensorMaps,
          item.startsEarly, item.staticSharedBytes, item.dynamicSharedBytes);
  else if constexpr (std::is_same_v<Type, Message>)
    visit(item.text, item.numValues, item.locations);
  else if constexpr (std::is_same_v<Type, SizeParameter>)
    visit(item.name, item.sizeClass, item.value);
  else if constexpr (std::is_same_v<Type, ValueType>)
    visit.version == 1
        ? visit(item.element, item.shape, item.isScalar)
        : visit(item.element, item.shape, item.isScalar, item.lanes);
  else if constexpr (std::is_same_v<Type, Array>)
    visit(item.type.element, item.type.shape, item.bytes);
  else
    visit(item.name, item.target, item.language, item.types, item.prelude,
          item.kernels, item.checks, item.messages, item.sizes, item.constants,
          item.inputs, item.results, item.updatedInputs, item.numSymbols,
          item.numBuffers, item.registers, item.code);
}

namespace {
template <typename T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;
template <typename T>
concept List = requires(T list) { list.resize(0); };
template <typename T>
concept Bytes = List<T> && std::is_same_v<typename T::value_type, char>;
template <typename T>
concept Optional = requires(T item) { item.has_value(); };

struct Writer {
  void operator()(const auto &...fields) { (write(fields), ...); }

  template <typename T>
  void write(const T &item) {
    if constexpr (Number<T>) {
      encodeSLEB128(static_cast<int64_t>(item), os);
    } else if constexpr (Bytes<T>) {
      write(item.size());
      os.write(item.data(), item.size());
    } else if constexpr (List<T>) {
      write(item.size());
      for (const auto &element : item)
        write(element);
    } else if constexpr (Optional<T>) {
      write(item.has_value());
      if (item)
        write(*item);
    } else {
      visitFields(item, *this);
    }
  }

  raw_ostream &os;
  uint32_t version = kVersion;
};

/// After a fault it reads only zeros, so that callers need not check.
struct Reader {
  void operator()(auto &...fields) { (read(fields), ...); }

  int64_t readNumber(int64_t least, int64_t most) {
    unsigned length = 0;
    const char *error = nullptr;
    // LLVM's decoder shifts too far if a number is padded beyond its 10 bytes.
    int64_t value = decodeSLEB128(rest.bytes_begin(), &length,
                                  rest.take_front(10).bytes_end(), &error);
    rest = rest.substr(length);
    isValid &= !error && value >= least && value <= most && depth <= kMaxDepth;
    return isValid ? value : 0;
  }
  size_t readLength() {
    size_t length = readNumber(0, INT64_MAX);
    isValid &= length <= rest.size();
    return isValid ? length : 0;
  }

  template <typename T>
  void read(T &item) {
    if constexpr (std::is_enum_v<T>) {
      item = static_cast<T>(readNumber(0, static_cast<int64_t>(T::Last)));
    } else if constexpr (Number<T>) {
      item = readNumber(std::numeric_limits<T>::min(),
                        std::numeric_limits<T>::max());
    } else if constexpr (Bytes<T>) {
      size_t length = readLength();
      item.assign(rest.begin(), rest.begin() + length);
      rest = rest.drop_front(length);
    } else if constexpr (List<T>) {
      SaveAndRestore nested(depth, depth + 1);
      for (size_t count = readLength(); count != 0 && isValid; --count)
        read(item.emplace_back());
    } else if constexpr (Optional<T>) {
      if (readNumber(0, 1))
        read(item.emplace());
    } else {
      visitFields(item, *this);
    }
  }

  /// Extents nest, and are read by recursion.
  static constexpr unsigned kMaxDepth = 8192;

  StringRef rest;
  uint32_t version;
  bool isValid = true;
  unsigned depth = 0;
};
} // namespace

void uoprt::saveProgram(const Program &program, raw_ostream &os) {
  std::string fields;
  raw_string_ostream stream(fields);
  Writer{stream}.write(program);
  os << kMagic;
  support::endian::write(os, kVersion, endianness::little);
  support::endian::write(os, xxh3_64bits(fields), endianness::little);
  os << fields;
}

bool uoprt::isSavedProgram(StringRef contents) {
  return contents.starts_with(kMagic.take_front(4));
}

Expected<Program> uoprt::loadProgram(StringRef contents) {
  auto damaged = [](const Twine &problem) {
    return createStringError("the saved program is damaged: " + problem);
  };
  if (!isSavedProgram(contents))
    return createStringError("not a saved program");
  constexpr size_t kHeaderBytes = sizeof(uint32_t) + sizeof(uint64_t);
  if (!contents.consume_front(kMagic) || contents.size() < kHeaderBytes)
    return damaged("its header is cut off or changed");
  uint32_t version = support::endian::read32le(contents.data());
  if (version < 1 || version > kVersion)
    return createStringError("the program is saved in format %u, but this "
                             "version of uopc reads only formats 1 to %u",
                             version, kVersion);
  Reader reader{contents.drop_front(kHeaderBytes), version};
  if (xxh3_64bits(reader.rest) !=
      support::endian::read64le(contents.data() + sizeof(version)))
    return damaged("it is cut off or changed");
  Program program;
  reader.read(program);
  if (!reader.isValid || !reader.rest.empty())
    return damaged("a field is out of range");
  if (Error error = program.verify())
    return damaged(toString(std::move(error)));
  return program;
}
