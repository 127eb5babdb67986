//===- Errors.h - Failures as exceptions ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Programs that use fields see no LLVM. Nothing may be thrown through MLIR's
// own frames, which have no cleanups.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_FIELD_ERRORS_H
#define UOP_LIB_FIELD_ERRORS_H

#include "uop/Field/Lattice.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"

#include <source_location>

namespace uopfield::detail {

[[noreturn]] void fail(const char *format, const auto &...values) {
  throw Error(llvm::formatv(format, values...));
}

[[noreturn]] void fail(std::source_location location, const char *format,
                       const auto &...values) {
  fail("{0}:{1}:{2}: {3}", location.file_name(), location.line(),
       location.column(), llvm::formatv(format, values...).str());
}

inline void check(llvm::Error error) {
  if (error)
    throw Error(llvm::toString(std::move(error)));
}

template <typename T>
T check(llvm::Expected<T> value) {
  check(value.takeError());
  return std::forward<T>(*value);
}

} // namespace uopfield::detail

#endif // UOP_LIB_FIELD_ERRORS_H
