//===- Tuning.h - Tuning files --------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_TUNING_H
#define UOP_RUNTIME_TUNING_H

#include "uop/Runtime/Program.h"

namespace uoprt {

/// The sizes and schedules that a tuning file sets.
struct Tuning {
  template <typename T>
  struct Entry {
    std::string name;
    T value;
    unsigned line;
  };

  static llvm::Expected<Tuning> read(llvm::StringRef path);

  /// Sets the sizes of `program`, which must have each that the file names.
  llvm::Error setSizes(Program &program) const;
  /// Returns an error about a line of the file.
  llvm::Error createError(unsigned line, const llvm::Twine &problem) const;

  /// Writes the file with these steps for these kernels, and all else as it
  /// was.
  void writeWith(llvm::ArrayRef<std::pair<std::string, std::string>> steps,
                 llvm::raw_ostream &os) const;

  std::string path, text;
  std::vector<Entry<int64_t>> sizes;
  /// The steps for each kernel that it names.
  std::vector<Entry<std::string>> schedules;
};

/// Writes the sizes of `program` as a tuning file.
void writeSizes(const Program &program, llvm::raw_ostream &os);

} // namespace uoprt

#endif // UOP_RUNTIME_TUNING_H
