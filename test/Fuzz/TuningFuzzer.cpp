//===- TuningFuzzer.cpp - Fuzzes the reader of tuning files ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"

#include "uop/Runtime/Tuning.h"

using namespace llvm;
using namespace uoprt;

void uop_fuzz::tryInput(StringRef input) {
  std::string path = (getScratchDirectory() + "/tuning").str();
  writeFile(path, input);
  Expected<Tuning> tuning = Tuning::read(path);
  if (!tuning)
    return require(StringRef(toString(tuning.takeError())).starts_with(path),
                   "the error has no place");
  Program program;
  program.sizes = {{"a", SizeClass::GroupSize, 1},
                   {"b", SizeClass::Threshold, 0}};
  consumeError(tuning->setSizes(program));
  require(!errorToBool(program.verify()), "a size is out of range");

  // The tuner rewrites the file.
  writeFile(path, capture([&](raw_ostream &os) {
              tuning->writeWith({{"k", "pad(0 to 2)"}}, os);
            }));
  std::optional<Tuning> again = expectedToOptional(Tuning::read(path));
  require(again && again->sizes.size() == tuning->sizes.size() &&
              count_if(again->schedules,
                       [](const auto &entry) {
                         return entry.name == "k" &&
                                StringRef(entry.value).trim() == "pad(0 to 2)";
                       }) == 1,
          "the rewritten file says something else");
}
