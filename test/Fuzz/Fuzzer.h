//===- Fuzzer.h - What the fuzzers share ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef FUZZER_H
#define FUZZER_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace uop_fuzz {

/// Each fuzzer defines this. It must crash if `input` shows a fault.
void tryInput(llvm::StringRef input);

/// Crashes unless `property` holds.
void require(bool property, const llvm::Twine &message);

/// Returns a directory that is removed when the fuzzer ends.
llvm::StringRef getScratchDirectory();

void writeFile(llvm::StringRef path, llvm::StringRef contents);

/// Returns what `write` writes.
std::string capture(llvm::function_ref<void(llvm::raw_ostream &)> write);

} // namespace uop_fuzz

#endif // FUZZER_H
