//===- Recording.h - What expressions call in the library -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The body of an `each` runs on the host, and computes nothing. Its operators
// add nodes to a list, which is the key to a compiled kernel.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_FIELD_RECORDING_H
#define UOP_FIELD_RECORDING_H

#include "uop/Field/Lattice.h"
#include "uop/Field/Tensor.h"

#include <source_location>

namespace uopfield::detail {

// clang-format off
enum class Op : uint16_t {
  // Sites, and what is known of them.
  Here, Shift, Coordinate, Index,
  Load, Store,
  Zero, Identity, HostValue,
  // On whole tensors.
  Extract, Insert, Transpose, Trace, MatrixProduct,
  // On each element. A scalar operand stands for all of them.
  Convert, Negate, Conjugate, RealPart, ImaginaryPart, TimesI,
  Add, Subtract, Multiply, Divide, Remainder, And, Or, Xor, Min, Max,
  Less, LessOrEqual, Equal, Not, Select,
  Abs, Sqrt, Exp, Log, Sin, Cos, Tan, Tanh, Floor, Pow, Atan2
};
// clang-format on

/// Names a node of one recording.
struct Handle {
  int32_t node = -1;
  uint32_t recording = 0;
};

// These add a node to the thread's open recording.
Handle record(Op op, TensorType type, std::initializer_list<Handle> operands,
              int32_t element = 0);
Handle recordHostValue(TensorType type, const void *value);
Handle recordShift(Handle site, int dimension, int64_t distance);
Handle recordCoordinate(Handle site, int dimension);
Handle recordLoad(const std::shared_ptr<Storage> &field, Handle site);
/// Stores where `load` has read.
void recordStore(Handle load, Handle value);

/// Returns an element's position, or throws if there is none such.
int32_t locateElement(TensorType type, int row, int column);

/// The thread's open recording, for as long as it lives.
class Recording {
public:
  Recording(const Lattice &lattice, std::source_location location);
  Recording(const Recording &) = delete;
  ~Recording();

  /// Runs the assignments at all sites.
  void run();
  /// Does the same, and sums `term` into `result`, which has its type.
  void run(Handle term, void *result);
};

} // namespace uopfield::detail

#endif // UOP_FIELD_RECORDING_H
