//===- ProgramFuzzer.cpp - Fuzzes the reader of saved programs ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"

#include "uop/Runtime/Program.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace uoprt;

void uop_fuzz::tryInput(StringRef input) {
  consumeError(loadProgram(input).takeError());
  // With its checksum mended, the input meets the other checks.
  constexpr size_t kChecksum = 12, kFields = 20;
  if (input.size() < kFields)
    return;
  std::vector<char> mended(input.begin(), input.end());
  support::endian::write64le(&mended[kChecksum],
                             xxh3_64bits(input.drop_front(kFields)));
  std::optional<Program> program =
      expectedToOptional(loadProgram({mended.data(), mended.size()}));
  if (!program)
    return;
  consumeError(getLaunchPlan(*program).takeError());
  std::optional<Program> again = expectedToOptional(loadProgram(
      capture([&](raw_ostream &os) { saveProgram(*program, os); })));
  require(again && capture([&](raw_ostream &os) { program->print(os); }) ==
                       capture([&](raw_ostream &os) { again->print(os); }),
          "the program changes when it is saved");
}
