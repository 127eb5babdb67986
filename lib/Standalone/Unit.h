//===- Unit.h - What the parts of standalone source share -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_STANDALONE_UNIT_H
#define UOP_LIB_STANDALONE_UNIT_H

#include "uop/Standalone/Standalone.h"
#include "llvm/ADT/DenseSet.h"

namespace uoprt::standalone {

/// How host code reaches the devices of one language.
struct Platform {
  bool isGpu() const { return !stream.empty(); }

  llvm::StringLiteral language, extension;
  /// What the header needs for the types that follow.
  llvm::StringLiteral includes = "";
  /// The type of a stream, and that of a buffer unless it is a pointer.
  llvm::StringLiteral stream = "", buffer = "";
  /// The command that builds the source.
  llvm::StringLiteral compiler;
};

/// A program, and where its data go.
struct Unit {
  Unit(const Program &program, const StandaloneOptions &options,
       const Platform &platform);

  /// Whether the shape is known only once kernels have run.
  bool dependsOnData(const ValueType &type) const;

  const Program &program;
  const StandaloneOptions &options;
  const Platform &platform;

  /// The symbols that take their values from the inputs' shapes, in order.
  llvm::SmallVector<unsigned> sizes;
  /// Whether host code reads a buffer, and so depends on the data.
  bool readsData = false;
  llvm::DenseSet<int64_t> dataSymbols;
  /// All the constants, and where each starts.
  std::string weights;
  llvm::SmallVector<int64_t> constantOffsets;

  /// The lasting part of a workspace holds the failure word, then its values,
  /// the kept buffers and, on a GPU, the weights.
  int64_t numFailureValues = 1, weightsOffset = 0, lastingBytes = 0;
  /// By position in the code: a `Keep`'s offset, and a `Once`'s number.
  llvm::DenseMap<size_t, int64_t> keptOffsets, onceNumbers;
};

/// That of an OpenCL sub-buffer on NVIDIA's devices, which ask for the most.
constexpr int64_t kAlignment = 512;

/// Returns `text` as a C string literal.
std::string quote(llvm::StringRef text);

/// Returns a C expression for `extent`, given one for each symbol. It may use
/// what `printArithmetic` defines.
std::string format(const Extent &extent,
                   llvm::function_ref<std::string(int64_t)> getSymbol);

/// Returns a run-time size as `uop_run` has it.
inline std::string formatSymbol(int64_t symbol) {
  return "s[" + std::to_string(symbol) + "]";
}

/// Visits `extent` and all the extents in it.
void visitParts(const Extent &extent,
                llvm::function_ref<void(const Extent &)> visit);

/// Prints the functions for the arithmetic opcodes that `unit` may use.
void printArithmetic(const Unit &unit, llvm::raw_ostream &os);
/// Prints `uop_report`, which gives a check's message, and `uop_run`.
void printHostCode(const Unit &unit, llvm::raw_ostream &os);

void printHeader(const Unit &unit, llvm::raw_ostream &os);
/// Prints the functions that the header declares.
void printEntries(const Unit &unit, llvm::raw_ostream &os);

} // namespace uoprt::standalone

#endif // UOP_LIB_STANDALONE_UNIT_H
