//===- HostCode.cpp - Arithmetic of host code -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/HostCode.h"

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace llvm;
using namespace uoprt;

static int64_t divide(Opcode opcode, int64_t left, int64_t right) {
  bool isRemainder = opcode == Opcode::Rem || opcode == Opcode::Mod;
  // The least integer would overflow.
  if (right == -1)
    return isRemainder ? 0 : static_cast<int64_t>(-static_cast<uint64_t>(left));
  switch (opcode) {
  case Opcode::Div:
    return left / right;
  case Opcode::Rem:
    return left % right;
  case Opcode::FloorDiv:
    return divideFloorSigned(left, right);
  case Opcode::CeilDiv:
    return divideCeilSigned(left, right);
  default:
    int64_t rest = left % right;
    return rest != 0 && (rest < 0) != (right < 0) ? rest + right : rest;
  }
}

std::optional<int64_t> uoprt::evaluate(Opcode opcode, int64_t left,
                                       int64_t right) {
  using enum Opcode;
  uint64_t x = left, y = right, divisor = std::max<uint64_t>(y, 1);
  switch (opcode) {
  case Add:
    return x + y;
  case Sub:
    return x - y;
  case Mul:
    return x * y;
  case MulHigh:
    return APIntOps::mulhs(APInt(64, x), APInt(64, y)).getZExtValue();
  case MulHighUnsigned:
    return APIntOps::mulhu(APInt(64, x), APInt(64, y)).getZExtValue();
  case Div:
  case Rem:
  case FloorDiv:
  case CeilDiv:
  case Mod:
    return divide(opcode, left, static_cast<int64_t>(divisor));
  case DivUnsigned:
    return x / divisor;
  case RemUnsigned:
    return x % divisor;
  case And:
    return x & y;
  case Or:
    return x | y;
  case Xor:
    return x ^ y;
  case ShiftLeft:
    return x << y % 64;
  case ShiftRight:
    return left >> y % 64;
  case ShiftRightUnsigned:
    return x >> y % 64;
  case Equal:
    return x == y;
  case Less:
    return left < right;
  case LessUnsigned:
    return x < y;
  case MulSizes:
    return checkedMul(left, right);
  default:
    llvm_unreachable("expected an arithmetic opcode");
  }
}

std::optional<int64_t>
Extent::evaluate(ArrayRef<std::optional<int64_t>> symbols) const {
  if (operands.empty())
    return opcode == Opcode::Symbol ? symbols[value] : value;
  std::optional<int64_t> left = operands[0].evaluate(symbols),
                         right = operands[1].evaluate(symbols);
  return left && right ? uoprt::evaluate(opcode, *left, *right) : std::nullopt;
}

std::string Extent::str() const {
  if (operands.empty())
    return (opcode == Opcode::Symbol ? "s" : "") + itostr(value);
  auto format = [&](const Extent &operand) {
    return operand.operands.empty() || opcode == Opcode::Add
               ? operand.str()
               : "(" + operand.str() + ")";
  };
  StringRef sign = opcode == Opcode::Add        ? "+"
                   : opcode == Opcode::MulSizes ? "*"
                                                : getName(opcode);
  return join_items(" ", format(operands[0]), sign, format(operands[1]));
}
