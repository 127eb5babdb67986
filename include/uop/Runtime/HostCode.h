//===- HostCode.h - The instructions of a host program --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Host code has two files of registers: 64-bit integers, and buffers. Its
// arithmetic wraps, and is defined for all operands.
//
//===----------------------------------------------------------------------===//

#ifndef UOP_RUNTIME_HOSTCODE_H
#define UOP_RUNTIME_HOSTCODE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <optional>

namespace uoprt {

/// The largest value of a symbol, a size that is known only at run time.
constexpr int64_t kMaxSize = 2'000'000'000;

/// Saved programs hold these numbers, so new ones go last.
enum class Opcode {
  // result, left, right. Dividing by 0 divides by 1.
  Add,
  Sub,
  Mul,
  MulHigh,
  MulHighUnsigned,
  Div,
  Rem,
  DivUnsigned,
  RemUnsigned,
  FloorDiv,
  CeilDiv,
  Mod,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  Equal,
  Less,
  LessUnsigned,
  /// A product of sizes, which fails where `Mul` would wrap.
  MulSizes,

  Move,       ///< result, value
  Select,     ///< result, condition, if not zero, if zero
  Jump,       ///< label
  JumpUnless, ///< condition, label
  Assert,     ///< condition, message, the message's values...
  Symbol,     ///< result, symbol
  Define,     ///< symbol, value
  Size,       ///< result, size parameter
  MaxSize,    ///< result, size class
  Scalar,     ///< result, input

  Input,    ///< buffer, input
  Result,   ///< buffer, result
  Constant, ///< buffer, constant
  Allocate, ///< buffer, element type, extents...
  Alias,    ///< buffer, the buffer that it becomes
  Release,  ///< buffer
  Read,     ///< result, buffer, element type, position. Waits for the device.
  Copy,     ///< destination, source
  Launch,   ///< kernel, three of the grid, three of the block, arguments...
  Keep,     ///< As Allocate, but each call gets the same buffer.
  Once, ///< label. Jumps if a call has got past here and none has failed since.
  Last = Once
};

llvm::StringRef getName(Opcode opcode);

inline bool isArithmetic(Opcode opcode) { return opcode <= Opcode::MulSizes; }

/// Returns the result of an arithmetic opcode, or nothing if `MulSizes` fails.
std::optional<int64_t> evaluate(Opcode opcode, int64_t left, int64_t right);

struct Instruction {
  Opcode opcode;
  llvm::SmallVector<uint32_t, 4> operands;
};

/// The size of one dimension of an input or a result: a constant, a symbol, or
/// an arithmetic opcode on two other extents.
struct Extent {
  /// Returns the value, given those of the symbols. There is none if it needs a
  /// symbol that has none, or if it overflows.
  std::optional<int64_t>
  evaluate(llvm::ArrayRef<std::optional<int64_t>> symbols) const;
  /// Returns the expression as in `s0 * 2 + 1`.
  std::string str() const;

  Opcode opcode = Opcode::Constant;
  /// The constant, or the symbol's number.
  int64_t value = 0;
  std::vector<Extent> operands;
};

} // namespace uoprt

#endif // UOP_RUNTIME_HOSTCODE_H
