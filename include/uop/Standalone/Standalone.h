//===- Standalone.h - Source that needs nothing of uopc -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_STANDALONE_STANDALONE_H
#define UOP_STANDALONE_STANDALONE_H

#include "uop/Runtime/Device.h"

namespace uoprt {

struct StandaloneOptions {
  /// The C name of the entry, and the start of every other name in the header.
  std::string name;
  /// The path of the files, less their extensions.
  std::string stem;
  /// Those of the program's target.
  Limits limits;
};

struct StandaloneFile {
  std::string path, contents;
};

/// Returns the source of `program` with its host code and a header, or for
/// Metal with its launch plan. Large constants get a file of their own. C
/// kernels must be portable ones.
llvm::Expected<std::vector<StandaloneFile>>
getStandaloneFiles(const Program &program, const StandaloneOptions &options);

} // namespace uoprt

#endif // UOP_STANDALONE_STANDALONE_H
