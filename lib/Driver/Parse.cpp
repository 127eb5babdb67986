//===- Parse.cpp - Reads a module -----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Parse.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Parser/Parser.h"
#include "uop/Runtime/Text.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace mlir;

/// Patterns for a line that does not parse, and the way round each.
static constexpr std::pair<StringLiteral, StringLiteral> kLaterSyntax[] = {
    {"dense<\"0x[0-9A-Fa-f]*\"> *: *tensor<[0-9x]*i1>",
     "print the module with --mlir-print-elementsattrs-with-hex-if-larger=-1"},
    {"linalg\\.elementwise *<",
     "write 'kind=#linalg.elementwise_kind<add>' for '<add>', or run "
     "--linalg-generalize-named-ops before printing the module"}};

static void explain(Diagnostic &error, StringRef what, StringRef wayRound) {
  error << llvm::formatv(
               "; this is {0} of a later MLIR, and uopc reads MLIR {1}: {2}",
               what, LLVM_VERSION_MAJOR, wayRound)
               .str();
}

static bool isLaterBytecode(llvm::MemoryBufferRef buffer) {
  // The magic number and a byte of version come before the producer's name.
  StringRef producer = buffer.getBuffer().substr(5);
  unsigned major = 0;
  return isBytecode(buffer) && producer.consume_front("MLIR") &&
         !producer.consumeInteger(10, major) && major > LLVM_VERSION_MAJOR;
}

static void explainBytecode(Diagnostic &error) {
  explain(error, "bytecode", "save the module as text");
}

static StringRef getLine(llvm::SourceMgr &sources, Location loc) {
  auto place = dyn_cast<FileLineColLoc>(loc);
  SMLoc start = sources.FindLocForLineAndColumn(sources.getMainFileID(),
                                                place ? place.getLine() : 0, 0);
  if (!start.isValid())
    return {};
  return StringRef(start.getPointer()).split('\n').first;
}

/// A later MLIR stores `i1` elements differently, and nothing tells the reader.
static LogicalResult rejectBooleans(ModuleOp module) {
  return failure(module
                     .walk([](Operation *op) {
                       return op->getAttrDictionary().walk(
                           [&](DenseIntElementsAttr dense) {
                             if (!dense.getElementType().isInteger(1))
                               return WalkResult::advance();
                             emitError(op->getLoc(),
                                       "cannot read a constant of i1");
                             return WalkResult::interrupt();
                           });
                     })
                     .wasInterrupted());
}

/// Returns what follows the string whose opening quote `text` follows.
static StringRef skipString(StringRef text) {
  while (true) {
    auto [inside, rest] = text.split('"');
    if ((inside.size() - inside.rtrim('\\').size()) % 2 == 0)
      return rest;
    text = rest;
  }
}

/// MLIR's parser recurses at each bracket, and would overflow the stack.
static LogicalResult checkBrackets(llvm::SourceMgr &sources, StringRef text,
                                   MLIRContext *context) {
  constexpr size_t kMaxDepth = 512;
  SmallString<64> open;
  while (!text.empty()) {
    char next = text.front();
    if (text.starts_with("//")) {
      text = text.split('\n').second;
    } else if (text.consume_front("\"")) {
      text = skipString(text);
    } else if (!text.consume_front("->")) {
      // A < or > may also be a comparison, which has no partner.
      if (llvm::is_contained({'(', '[', '{', '<'}, next))
        open.push_back(next);
      else if (llvm::is_contained({')', ']', '}'}, next))
        open.truncate(std::max<size_t>(open.str().rtrim('<').size(), 1) - 1);
      else if (next == '>' && open.ends_with("<"))
        open.pop_back();
      if (open.size() > kMaxDepth)
        break;
      text = text.drop_front();
    }
  }
  if (text.empty())
    return success();
  auto [line, column] =
      sources.getLineAndColumn(SMLoc::getFromPointer(text.data()));
  StringRef name =
      sources.getMemoryBuffer(sources.getMainFileID())->getBufferIdentifier();
  return emitError(FileLineColLoc::get(context, name, line, column),
                   "brackets nest deeper than ")
         << kMaxDepth << ", which is the limit";
}

std::unique_ptr<llvm::MemoryBuffer>
uop::decodeInput(std::unique_ptr<llvm::MemoryBuffer> file) {
  std::string converted;
  StringRef text = uoprt::decodeText(file->getBuffer(), converted);
  if (text.data() == file->getBufferStart())
    return file;
  return llvm::MemoryBuffer::getMemBufferCopy(text,
                                              file->getBufferIdentifier());
}

OwningOpRef<ModuleOp> uop::parseInput(llvm::SourceMgr &sources,
                                      MLIRContext *context) {
  llvm::MemoryBufferRef buffer =
      *sources.getMemoryBuffer(sources.getMainFileID());
  if (!isBytecode(buffer) &&
      failed(checkBrackets(sources, buffer.getBuffer(), context)))
    return {};
  bool isLater = isLaterBytecode(buffer);
  ScopedDiagnosticHandler explainer(context, [&](Diagnostic &diagnostic) {
    if (isLater)
      explainBytecode(diagnostic);
    else if (!isBytecode(buffer))
      for (auto [pattern, wayRound] : kLaterSyntax)
        if (llvm::Regex(pattern).match(
                getLine(sources, diagnostic.getLocation())))
          explain(diagnostic, "syntax", wayRound);
    // The next handler prints it.
    return failure();
  });
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(sources, context);
  if (module && isLater && failed(rejectBooleans(*module)))
    return {};
  return module;
}
