//===- Batches.cpp - Compiling kernels in parallel ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Batches.h"

#include "Processors.h"
#include "llvm/ADT/Sequence.h"

#include "llvm/Support/thread.h"

using namespace llvm;
using namespace uoprt;

/// Less source than this is not worth starting a compiler once more.
static constexpr size_t kMinBatchBytes = 2048;
/// Clang recurses deeply.
static constexpr std::optional<unsigned> kStackBytes = 8U << 20;

/// Gives each kernel in turn, the longest first, to the shortest batch.
static std::vector<Batch> divide(ArrayRef<Kernel> kernels) {
  auto getBytes = [&](unsigned kernel) {
    return kernels[kernel].source.size();
  };
  auto order = to_vector(seq<unsigned>(kernels.size()));
  std::ranges::stable_sort(order, std::greater(), getBytes);
  size_t count = std::min<size_t>(
      {kernels.size(), countUsableCpus(),
       std::max<size_t>(sum_of(map_range(order, getBytes)) / kMinBatchBytes,
                        1)});
  std::vector<Batch> batches(count);
  std::vector<size_t> bytes(count);
  for (unsigned kernel : order) {
    size_t shortest = min_element(bytes) - bytes.begin();
    bytes[shortest] += getBytes(kernel);
    batches[shortest].kernels.push_back(kernel);
  }
  return batches;
}

Expected<std::vector<Batch>>
uoprt::compileInBatches(const Program &program, const CodeCache &cache,
                        const SourceCompiler &compiler) {
  std::string theirs = identifyBuild(compiler.library);
  std::vector<Batch> batches = divide(program.kernels);
  std::vector<std::optional<std::string>> problems(batches.size());
  auto compile = [&](size_t position) {
    std::string source = program.prelude;
    for (unsigned kernel : batches[position].kernels)
      source += program.kernels[kernel].source;
    if (Error error = cache
                          .get({theirs, compiler.options, source},
                               [&] { return compiler.compile(source); })
                          .moveInto(batches[position].code))
      problems[position] = toString(std::move(error));
  };
  std::vector<llvm::thread> threads;
  for (size_t position = 1; position < batches.size(); ++position)
    threads.emplace_back(kStackBytes, compile, position);
  if (!batches.empty())
    compile(0);
  for (llvm::thread &thread : threads)
    thread.join();
  cache.prune();
  for (const std::optional<std::string> &problem : problems)
    if (problem)
      return createStringError(*problem);
  return batches;
}
