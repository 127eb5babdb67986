//===- Fuzzer.cpp - What the fuzzers share --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

void uop_fuzz::require(bool property, const Twine &message) {
  if (property)
    return;
  errs() << "fault: " << message << "\n";
  std::abort();
}

StringRef uop_fuzz::getScratchDirectory() {
  static struct Directory {
    Directory() {
      require(!sys::fs::createUniqueDirectory("uop-fuzz", path),
              "cannot make a directory");
    }
    ~Directory() { sys::fs::remove_directories(path); }
    SmallString<64> path;
  } directory;
  return directory.path;
}

void uop_fuzz::writeFile(StringRef path, StringRef contents) {
  std::error_code code;
  raw_fd_ostream os(path, code);
  require(!code, "cannot write " + path);
  os << contents;
}

std::string uop_fuzz::capture(function_ref<void(raw_ostream &)> write) {
  std::string text;
  raw_string_ostream os(text);
  write(os);
  return text;
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer and ASan name these.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  uop_fuzz::tryInput({data, size});
  return 0;
}

/// LLVM's inline allocators would poison memory that its libraries, which are
/// not instrumented, then hand out.
extern "C" const char *__asan_default_options() {
  return "allow_user_poisoning=0:detect_container_overflow=0";
}
// NOLINTEND(readability-identifier-naming)
