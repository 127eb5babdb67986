//===- CacheFuzzer.cpp - Fuzzes the reader of cache entries ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The input is a mask of bits to flip in a sound entry, after a byte that gives
// the entry's new length.
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"

#include "uop/Runtime/CodeCache.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace uoprt;

void uop_fuzz::tryInput(StringRef input) {
  if (input.empty())
    return;
  std::string home = getScratchDirectory().str();
  setenv("XDG_CACHE_HOME", home.c_str(), /*overwrite=*/1);
  CodeCache cache = cantFail(CodeCache::open());
  bool isMade = false;
  auto get = [&] {
    isMade = false;
    std::string code = cantFail(cache.get({"key"}, [&] {
      isMade = true;
      return std::string("code");
    }));
    require(code == "code", "a damaged entry is believed");
  };
  get();

  std::error_code code;
  std::string path = sys::fs::directory_iterator(home + "/uopc", code)->path();
  std::string sound = (*MemoryBuffer::getFile(path))->getBuffer().str();
  std::string damaged = sound;
  damaged.resize(input.bytes_begin()[0]);
  for (auto [byte, mask] : zip(damaged, input.drop_front()))
    byte ^= mask;
  writeFile(path, damaged);
  get();
  require(isMade == (damaged != sound), "a sound entry is missed");
  get();
  require(!isMade, "a damaged entry stays");
}
