//===- DLPack.h - What nanobind does not declare of DLPack 1.3 ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_TOOLS_PYTHON_DLPACK_H
#define UOP_TOOLS_PYTHON_DLPACK_H

#include <nanobind/ndarray.h>

namespace uopc::dlpack {

using Code = nanobind::dlpack::dtype_code;
using DataType = nanobind::dlpack::dtype;
using Device = nanobind::dlpack::device;
using Tensor = nanobind::dlpack::dltensor;

constexpr uint32_t kMajor = 1, kMinor = 3;
constexpr uint64_t kReadOnly = 1, kIsCopied = 2;

/// `DLManagedTensorVersioned`.
struct Managed {
  uint32_t major = kMajor, minor = kMinor;
  void *context = nullptr;
  void (*deleter)(Managed *) = nullptr;
  uint64_t flags = 0;
  Tensor tensor;
};

/// `DLPackExchangeAPI`. Each function returns 0, or else has set a Python
/// error. None waits for a stream.
struct ExchangeApi {
  uint32_t major, minor;
  const ExchangeApi *previous;
  void *allocate;
  int (*fromObject)(void *object, Managed **tensor);
  /// Takes the tensor over.
  int (*toObject)(Managed *tensor, void **object);
  void *borrow;
  int (*getCurrentStream)(int32_t deviceType, int32_t deviceId, void **stream);
};

} // namespace uopc::dlpack

#endif // UOP_TOOLS_PYTHON_DLPACK_H
