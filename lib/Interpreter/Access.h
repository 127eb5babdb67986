//===- Access.h - Checked reads and writes of runs of elements ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef UOP_LIB_INTERPRETER_ACCESS_H
#define UOP_LIB_INTERPRETER_ACCESS_H

#include "Assembler.h"

namespace mlir::uop::interp {

/// Where an op reads or writes a run of consecutive elements.
class Access {
public:
  /// `gate` may be null, or have one bit for each element. `alignment` is in
  /// bytes.
  Access(Assembler &assembler, Operation *op, Value buffer, AffineMap map,
         ValueRange indices, int64_t count, Value gate, int64_t alignment);

  /// Reads the elements whose gate is on, and leaves the others as they are.
  LogicalResult read(Thread &thread, Register to) const;
  LogicalResult write(Thread &thread, Register from) const;
  /// Starts a write that lands at a later wait.
  LogicalResult writeLater(Thread &thread, Register from) const;
  /// Replaces the element by what `next` makes of it, as one step.
  LogicalResult update(Thread &thread, function_ref<Bits(Bits)> next) const;

private:
  /// Calls `visit(lane, offset)` for each element whose gate is on.
  template <typename Visitor>
  LogicalResult forEachElement(Thread &thread, Visitor visit) const;

  Operation *op;
  ShapedType type;
  bool isTile;
  int64_t size;
  Register buffer;
  LinearForm start;
  int64_t count;
  std::optional<Register> gate;
  /// The distance between the gates of neighbouring lanes.
  int64_t gateStep = 0;
  int64_t elementBytes;
  int64_t alignment;
};

} // namespace mlir::uop::interp

#endif // UOP_LIB_INTERPRETER_ACCESS_H
