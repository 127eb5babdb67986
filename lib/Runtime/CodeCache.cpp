//===- CodeCache.cpp - Compiled code on disk ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An entry is a digest of its key and its code, and then the code. LLVM's own
// `localCache` has no such digest, and treats a failure to write as fatal.
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/CodeCache.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/HashBuilder.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <dlfcn.h>
#include <link.h>

using namespace llvm;
using namespace uoprt;

Expected<CodeCache> CodeCache::open() {
  // Later settings override earlier ones.
  std::string text = "prune_interval=1m:prune_after=720h:cache_size_bytes=1g:";
  text += StringRef(std::getenv("UOP_CACHE_POLICY"));
  Expected<CachePruningPolicy> policy = parseCachePruningPolicy(text);
  if (!policy)
    return createStringError("UOP_CACHE_POLICY: " +
                             toString(policy.takeError()));
  CodeCache cache;
  cache.policy = *policy;
  if (SmallString<128> path;
      sys::path::cache_directory(path) && sys::path::is_absolute(path))
    cache.directory = (path + "/uopc").str();
  return cache;
}

std::string uoprt::identifyBuild(const void *address) {
  Dl_info info;
  link_map *object = nullptr;
  dladdr1(address, &info, reinterpret_cast<void **>(&object), RTLD_DL_LINKMAP);
  StringRef path = *object->l_name ? object->l_name : "/proc/self/exe";
  sys::fs::file_status file;
  sys::fs::status(path, file);
  return formatv("{0} {1} {2} {3}", path, file.getUniqueID().getFile(),
                 file.getSize(),
                 file.getLastModificationTime().time_since_epoch().count());
}

static std::string getDigest(ArrayRef<StringRef> parts) {
  HashBuilder<BLAKE3, endianness::little> hash;
  return toHex(hash.addRange(parts).final(), /*LowerCase=*/true);
}

/// Renames a finished file into place. `writeToOutput` would do that too, but
/// it takes over the signal handlers of the process.
static void store(StringRef directory, StringRef path, StringRef entry) {
  int descriptor = -1;
  SmallString<128> temporary;
  if (sys::fs::create_directories(directory, /*IgnoreExisting=*/true,
                                  sys::fs::owner_all) ||
      sys::fs::createUniqueFile(path + ".%%%%%%%%", descriptor, temporary))
    return;
  raw_fd_ostream os(descriptor, /*shouldClose=*/true);
  os << entry;
  os.close();
  if (os.has_error() || sys::fs::rename(temporary, path))
    sys::fs::remove(temporary);
  os.clear_error();
}

Expected<std::string>
CodeCache::get(ArrayRef<StringRef> parts,
               function_ref<Expected<std::string>()> make) const {
  if (directory.empty())
    return make();
  std::string key =
      getDigest({identifyBuild(reinterpret_cast<const void *>(&store)),
                 getDigest(parts)});
  // `pruneCache` looks only at files with this prefix.
  std::string path = directory + "/llvmcache-" + key;
  if (auto file = MemoryBuffer::getFile(path, /*IsText=*/false,
                                        /*RequiresNullTerminator=*/false,
                                        /*IsVolatile=*/true)) {
    StringRef entry = (*file)->getBuffer(), code = entry.substr(key.size());
    if (entry.starts_with(getDigest({key, code})))
      return code.str();
  }
  Expected<std::string> code = make();
  if (code)
    store(directory, path, getDigest({key, *code}) + *code);
  return code;
}

void CodeCache::prune() const {
  if (!directory.empty())
    pruneCache(directory, policy);
}
