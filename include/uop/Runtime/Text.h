//===- Text.h - Text as editors save it -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_TEXT_H
#define UOP_RUNTIME_TEXT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/ConvertUTF.h"

namespace uoprt {

/// Returns `contents` without its byte order mark. If that says UTF-16, the
/// result is UTF-8 in `converted`.
inline llvm::StringRef decodeText(llvm::StringRef contents,
                                  std::string &converted) {
  if (llvm::ArrayRef bytes(contents.data(), contents.size());
      llvm::hasUTF16ByteOrderMark(bytes) &&
      llvm::convertUTF16ToUTF8String(bytes, converted))
    contents = converted;
  // A tool that takes the mark for text saves it behind another.
  while (contents.consume_front("\xEF\xBB\xBF"))
    continue;
  return contents;
}

} // namespace uoprt

#endif // UOP_RUNTIME_TEXT_H
