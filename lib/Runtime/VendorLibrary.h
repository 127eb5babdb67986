//===- VendorLibrary.h - Opens a vendor's library at run time -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_RUNTIME_VENDORLIBRARY_H
#define UOP_LIB_RUNTIME_VENDORLIBRARY_H

#include "llvm/Support/Error.h"

#include <dlfcn.h>
#include <mutex>

namespace uoprt {

/// Opens the first of `files` that loads, and sets the `address` of each of
/// `functions` to the symbol with its `name`.
template <typename... Functions>
llvm::Error bindLibrary(llvm::StringRef description,
                        std::initializer_list<const char *> files,
                        Functions &...functions) {
  for (const char *file : files)
    if (void *library = dlopen(file, RTLD_NOW | RTLD_LOCAL)) {
      if (((functions.address = dlsym(library, functions.name)) && ...))
        return llvm::Error::success();
      break;
    }
  return llvm::createStringError("cannot load " + description + ": " +
                                 dlerror());
}

/// Calls `Load`, unless that has succeeded before.
template <llvm::Error (*Load)()>
llvm::Error loadOnce() {
  static std::mutex mutex;
  static bool isLoaded = false;
  std::scoped_lock lock(mutex);
  if (!isLoaded)
    if (llvm::Error error = Load())
      return error;
  isLoaded = true;
  return llvm::Error::success();
}

} // namespace uoprt

#endif // UOP_LIB_RUNTIME_VENDORLIBRARY_H
