//===- CodeCache.h - Compiled code on disk --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_CODECACHE_H
#define UOP_RUNTIME_CODECACHE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/Error.h"

namespace uoprt {

/// Returns what tells the executable or library at `address` from other builds.
std::string identifyBuild(const void *address);

/// A directory that any number of processes may share. Whatever goes wrong with
/// it is a miss.
class CodeCache {
public:
  /// Makes a cache that holds nothing.
  CodeCache() = default;
  /// Returns the user's cache, with the bounds that `UOP_CACHE_POLICY` gives.
  static llvm::Expected<CodeCache> open();

  /// Returns the code whose key is `parts` and our own build, from the cache or
  /// else from `make`.
  llvm::Expected<std::string>
  get(llvm::ArrayRef<llvm::StringRef> parts,
      llvm::function_ref<llvm::Expected<std::string>()> make) const;
  /// Removes the entries that are beyond its bounds, if that is due.
  void prune() const;

private:
  std::string directory;
  llvm::CachePruningPolicy policy;
};

} // namespace uoprt

#endif // UOP_RUNTIME_CODECACHE_H
