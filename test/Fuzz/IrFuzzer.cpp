//===- IrFuzzer.cpp - Mutates and parses IR -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IrFuzzer.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBufferRef.h"
#include "llvm/Support/Regex.h"

#include <random>

using namespace mlir;

/// A context keeps all that it has seen, but takes long to make.
static MLIRContext &getContext() {
  constexpr unsigned kUses = 2000;
  static std::optional<MLIRContext> context;
  static unsigned uses = 0;
  if (uses++ % kUses == 0) {
    context.emplace(MLIRContext::Threading::DISABLED);
    uop_fuzz::loadDialects(*context);
  }
  return *context;
}

/// Bytecode is all upstream's, and MLIR 22's own parser crashes on a dense
/// array of indices, a huge result number, and a bad list of linalg's. It takes
/// quadratic time over a map's symbols.
static bool isUpstreamsOwn(StringRef input) {
  static const llvm::Regex crashes("array[^a-z]*index|#[0-9]{5}|s[0-9]{4}");
  static const llvm::Regex goodList(
      "(dimensions|permutation) = \\[([0-9]{1,9}(, [0-9]{1,9})*)?]");
  for (StringRef word : {"dimensions", "permutation"})
    for (StringRef line : llvm::split(input, '\n'))
      if (line.count(word) > goodList.match(line))
        return true;
  return isBytecode(llvm::MemoryBufferRef(input, "")) || crashes.match(input);
}

void uop_fuzz::tryInput(StringRef input) {
  if (isUpstreamsOwn(input))
    return;
  MLIRContext &context = getContext();
  std::string problem;
  ScopedDiagnosticHandler handler(
      &context, [&](Diagnostic &diagnostic) { problem += diagnostic.str(); });
  auto module = parseSourceString<ModuleOp>(input.str(), &context);
  if (!module)
    return require(!problem.empty(), "it is refused with no message");
  tryModule(*module, input, problem);
}

/// Returns the names and numbers in `text`, with any sigil.
static SmallVector<StringRef> findWords(StringRef text) {
  SmallVector<StringRef> words;
  while (!text.empty()) {
    bool isNumber = llvm::isDigit(text.front());
    auto continues = [&](char letter) {
      return isNumber ? llvm::isDigit(letter)
                      : llvm::isAlnum(letter) || letter == '_' || letter == '.';
    };
    size_t length = 1;
    if (text.front() != 'x' &&
        (continues(text.front()) || StringRef("%@").contains(text.front()))) {
      length += text.drop_front().take_while(continues).size();
      words.push_back(text.take_front(length));
    }
    text = text.drop_front(length);
  }
  return words;
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" size_t LLVMFuzzerMutate(char *data, size_t size, size_t maxSize);

/// Few changes of bytes get past the parser, so most change a word for another
/// of its sort.
extern "C" size_t LLVMFuzzerCustomMutator(char *data, size_t size,
                                          size_t maxSize, unsigned seed) {
  static constexpr StringLiteral kNumbers[] = {"0",
                                               "1",
                                               "3",
                                               "-1",
                                               "64",
                                               "2147483648",
                                               "4294967296",
                                               "4611686018427387904",
                                               "9223372036854775807",
                                               "?",
                                               "s0"};
  static constexpr StringLiteral kTypes[] = {"i0",
                                             "i1",
                                             "i8",
                                             "ui8",
                                             "i64",
                                             "i128",
                                             "index",
                                             "f16",
                                             "f64",
                                             "none",
                                             "complex<f32>",
                                             "vector<4xf32>",
                                             "vector<f32>",
                                             "vector<[4]xi1>",
                                             "vector<2x2xf16>",
                                             "memref<f32>",
                                             "memref<*xf32>",
                                             "tensor<4xf32>"};
  std::minstd_rand random(seed);
  auto pick = [&](const auto &list) -> StringRef {
    return list[random() % std::size(list)];
  };
  std::string text(data, size);
  SmallVector<StringRef> words = findWords(text);
  if (words.empty() || random() % 4 == 0)
    return LLVMFuzzerMutate(data, size, maxSize);

  StringRef old = pick(words), word;
  if (llvm::isDigit(old.front())) {
    word = pick(kNumbers);
  } else if (old.size() > 1 && StringRef("if").contains(old.front()) &&
             llvm::isDigit(old[1])) {
    word = pick(kTypes);
  } else {
    word = pick(llvm::filter_to_vector(words, [&](StringRef other) {
      return llvm::isAlpha(old.front()) ? llvm::isAlpha(other.front())
                                        : other.front() == old.front();
    }));
  }
  // A type or an extent must often change wherever it stands.
  bool isEverywhere = random() % 2 == 0;
  std::string changed;
  const char *rest = text.data();
  for (StringRef other : words) {
    if (isEverywhere ? other != old : other.data() != old.data())
      continue;
    changed.append(rest, other.begin()).append(word);
    rest = other.end();
  }
  changed.append(rest, text.c_str() + size);
  return changed.copy(data, maxSize);
}
// NOLINTEND(readability-identifier-naming)
