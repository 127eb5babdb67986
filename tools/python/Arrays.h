//===- Arrays.h - Python's arrays and numbers as views --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_TOOLS_PYTHON_ARRAYS_H
#define UOP_TOOLS_PYTHON_ARRAYS_H

#include "DLPack.h"

#include "uop/Runtime/View.h"

namespace uopc {

namespace nb = nanobind;

/// The fields of a `uopc._frameworks.Framework`, which explains them.
struct Framework {
  /// Returns the one for objects of `type`, which lasts as long as the process.
  static const Framework &of(nb::handle type);

  bool hasArrays, isNumPy, isImmutable;
  const dlpack::ExchangeApi *exchange;
  nb::object check, touch, asBits, wrap, empty;
};

/// Returns the name that NumPy, PyTorch and JAX have for a type.
const char *getDtypeName(uoprt::ElementType type);
dlpack::DataType getDataType(uoprt::ElementType type);
/// Whether NumPy has the type only through `ml_dtypes`.
bool isForeignToNumPy(uoprt::ElementType type);

/// Returns the place of the arrays that a device with this name takes.
dlpack::Device getMemoryOf(llvm::StringRef device);
inline bool isGpu(dlpack::Device device) {
  return device.device_type != nb::device::cpu::value;
}

/// Says which argument a message is about.
struct Role {
  const char *noun;
  size_t position;
};

/// Keeps the memory of an argument alive. It must not move once it has a view.
class Borrowed {
public:
  /// The array must lie on `device`, where it is made ready for `stream`
  /// unless it comes through the exchange API.
  uoprt::View borrowArray(nb::handle object, const Framework &framework,
                          Role role, dlpack::Device device, void *stream,
                          bool isWritten, bool avoidsExchange);
  uoprt::View convertNumber(nb::handle object, Role role,
                            uoprt::ElementType type);

private:
  struct Release {
    void operator()(dlpack::Managed *tensor) const {
      if (tensor->deleter)
        tensor->deleter(tensor);
    }
  };

  std::unique_ptr<dlpack::Managed, Release> managed;
  /// It is never marked as used, so it frees its tensor itself.
  nb::object capsule;
  /// Another thread may reshape the array once the GIL is released.
  llvm::SmallVector<int64_t, 8> sizes;
  uint64_t bits = 0;
};

} // namespace uopc

#endif // UOP_TOOLS_PYTHON_ARRAYS_H
