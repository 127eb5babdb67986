//===- Tuning.cpp - Tuning files ------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Tuning.h"

#include "uop/Runtime/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace uoprt;

Error Tuning::createError(unsigned line, const Twine &problem) const {
  return createStringError(path + ":" + Twine(line) + ": " + problem);
}

/// Adds a line that has no comment, and returns the name that it sets.
static Expected<StringRef> addLine(Tuning &tuning, StringRef text,
                                   unsigned line) {
  if (text.starts_with("@") && text.contains(':')) {
    auto [name, steps] = text.rsplit(':');
    name = name.rtrim();
    tuning.schedules.push_back({name.substr(1).str(), steps.str(), line});
    return name;
  }
  if (!text.starts_with("@") && text.contains('=')) {
    auto [name, number] = text.split('=');
    int64_t value = 0;
    if (!to_integer(number.ltrim(), value, 10))
      return tuning.createError(line,
                                "'" + number.ltrim() + "' is not an integer");
    tuning.sizes.push_back({name.rtrim().str(), value, line});
    return name.rtrim();
  }
  if (!text.consume_front("format "))
    return tuning.createError(line,
                              "expected 'name=integer' or '@kernel: steps'");
  if (text.ltrim() != "1")
    return tuning.createError(line, "the file is in format " + text.ltrim() +
                                        ", but this version of uopc reads only "
                                        "format 1");
  return "the format";
}

Expected<Tuning> Tuning::read(StringRef path) {
  auto file = MemoryBuffer::getFile(path);
  if (!file)
    return createFileError(path, file.getError());
  std::string converted;
  StringRef contents = decodeText((*file)->getBuffer(), converted);

  Tuning tuning{path.str(), contents.str(), {}, {}};
  if (hasUTF16ByteOrderMark({contents.data(), contents.size()}))
    return tuning.createError(1, "the file starts as UTF-16 does, but is not");
  StringMap<unsigned> lines;
  unsigned line = 0;
  for (StringRef text : split(contents, '\n')) {
    ++line;
    text = text.split('#').first.trim();
    if (text.empty())
      continue;
    Expected<StringRef> name = addLine(tuning, text, line);
    if (!name)
      return name.takeError();
    if (auto [entry, isNew] = lines.try_emplace(*name, line); !isNew)
      return tuning.createError(line, *name + " is already set on line " +
                                          Twine(entry->second));
  }
  return tuning;
}

Error Tuning::setSizes(Program &program) const {
  for (const auto &[name, value, line] : sizes) {
    auto size = std::ranges::find(program.sizes, name, &SizeParameter::name);
    if (size == program.sizes.end())
      return createError(line,
                         "there is no size called '" + name +
                             "'; --list-sizes shows those that there are");
    if (value < size->getMinimum() || value > kMaxSize)
      return createError(line,
                         formatv("{0} is {1}, but must be from {2} to {3}",
                                 name, value, size->getMinimum(), kMaxSize));
    size->value = value;
  }
  return Error::success();
}

void Tuning::writeWith(ArrayRef<std::pair<std::string, std::string>> steps,
                       raw_ostream &os) const {
  StringRef end = StringRef(text).contains("\r\n") ? "\r\n" : "\n";
  StringRef contents = StringRef(text).rtrim();
  SmallVector<std::string> lines;
  for (StringRef line : split(contents.empty() ? "format 1" : contents, '\n'))
    lines.emplace_back(line.rtrim());
  for (const auto &[name, own] : steps) {
    auto old = std::ranges::find(schedules, name, &Entry<std::string>::name);
    std::string &line =
        old == schedules.end() ? lines.emplace_back() : lines[old->line - 1];
    StringRef comment = StringRef(line).substr(line.find('#'));
    line = formatv("@{0}: {1}{2}{3}", name, own, comment.empty() ? "" : " ",
                   comment);
  }
  for (StringRef line : lines)
    os << line << end;
}

void uoprt::writeSizes(const Program &program, raw_ostream &os) {
  for (const SizeParameter &size : program.sizes)
    os << formatv("{0}={1} # {2}\n", size.name, size.value,
                  getName(size.sizeClass));
}
