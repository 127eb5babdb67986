//===- HostBuilder.cpp - Appends host code to a program -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HostBuilder.h"

#include "KernelInfo.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

using uoprt::Opcode;

//===----------------------------------------------------------------------===//
// Registers and instructions
//===----------------------------------------------------------------------===//

Register HostBuilder::addVariable() {
  Register place = program.registers.size();
  program.registers.push_back(0);
  variables.insert(place);
  return place;
}

Register HostBuilder::getConstant(int64_t value) {
  auto [entry, isNew] = constants.try_emplace(value, program.registers.size());
  if (isNew)
    program.registers.push_back(value);
  return entry->second;
}

SmallVector<Register> HostBuilder::get(ValueRange values) const {
  return llvm::map_to_vector(values, [&](Value value) { return get(value); });
}

void HostBuilder::emit(Opcode opcode, ArrayRef<uint32_t> operands) {
  program.code.push_back({opcode, llvm::to_vector<4>(operands)});
}

Register HostBuilder::emitValue(Opcode opcode, ArrayRef<uint32_t> others) {
  Register result = addVariable();
  emit(opcode, result);
  llvm::append_range(program.code.back().operands, others);
  return result;
}

Register HostBuilder::compute(Opcode opcode, Register left, Register right) {
  if (!variables.contains(left) && !variables.contains(right))
    if (std::optional<int64_t> value = uoprt::evaluate(
            opcode, program.registers[left], program.registers[right]))
      return getConstant(*value);
  return emitValue(opcode, {left, right});
}

Register HostBuilder::select(Register condition, Register ifTrue,
                             Register ifFalse) {
  if (!variables.contains(condition))
    return program.registers[condition] != 0 ? ifTrue : ifFalse;
  return emitValue(Opcode::Select, {condition, ifTrue, ifFalse});
}

void HostBuilder::emitAssert(Register condition, Location loc,
                             const Twine &text, ArrayRef<Register> values) {
  if (!variables.contains(condition) && program.registers[condition] != 0)
    return;
  emit(Opcode::Assert,
       {condition, static_cast<uint32_t>(program.messages.size())});
  llvm::append_range(program.code.back().operands, values);
  program.messages.push_back(describeCheck(loc, text.str(), values.size()));
}

uint32_t HostBuilder::jump(uint32_t label) {
  emit(Opcode::Jump, label);
  return getLabel() - 1;
}

uint32_t HostBuilder::jumpUnless(Register condition) {
  emit(Opcode::JumpUnless, {condition, 0});
  return getLabel() - 1;
}

//===----------------------------------------------------------------------===//
// Affine expressions
//===----------------------------------------------------------------------===//

static Opcode getOpcode(AffineBinaryOpExpr expr) {
  switch (expr.getKind()) {
  case AffineExprKind::Add:
    return Opcode::Add;
  case AffineExprKind::Mul:
    return expr.isSymbolicOrConstant() ? Opcode::MulSizes : Opcode::Mul;
  case AffineExprKind::FloorDiv:
    return Opcode::FloorDiv;
  case AffineExprKind::CeilDiv:
    return Opcode::CeilDiv;
  default:
    return Opcode::Mod;
  }
}

uoprt::Extent uop::getExtent(AffineExpr size) {
  if (auto symbol = dyn_cast<AffineSymbolExpr>(size))
    return {Opcode::Symbol, symbol.getPosition(), {}};
  if (auto constant = dyn_cast<AffineConstantExpr>(size))
    return {Opcode::Constant, constant.getValue(), {}};
  auto binary = cast<AffineBinaryOpExpr>(size);
  return {getOpcode(binary),
          0,
          {getExtent(binary.getLHS()), getExtent(binary.getRHS())}};
}

void HostBuilder::loadSymbol(unsigned position) {
  program.numSymbols = std::max(program.numSymbols, position + 1);
  symbols[position] = emitValue(Opcode::Symbol, position);
}

std::optional<unsigned> HostBuilder::findMissingSymbol(AffineExpr expr) const {
  std::optional<unsigned> missing;
  expr.walk([&](AffineExpr part) {
    if (auto symbol = dyn_cast<AffineSymbolExpr>(part);
        symbol && !symbols.contains(symbol.getPosition()))
      missing = symbol.getPosition();
  });
  return missing;
}

Register HostBuilder::expand(AffineExpr expr, ValueRange dims) {
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return get(dims[dim.getPosition()]);
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return symbols.at(symbol.getPosition());
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return getConstant(constant.getValue());
  auto binary = cast<AffineBinaryOpExpr>(expr);
  Register left = expand(binary.getLHS(), dims);
  return compute(getOpcode(binary), left, expand(binary.getRHS(), dims));
}

//===----------------------------------------------------------------------===//
// arith
//===----------------------------------------------------------------------===//

static unsigned getWidth(Type type) {
  return type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
}

Register HostBuilder::getSigned(Value value) {
  return value.getType().isInteger(1)
             ? compute(Opcode::Sub, getConstant(0), get(value))
             : get(value);
}

Register HostBuilder::getUnsigned(Value value) {
  unsigned width = getWidth(value.getType());
  return width == 1 || width == 64
             ? get(value)
             : compute(Opcode::And, get(value),
                       getConstant(llvm::maxIntN(width + 1)));
}

Register HostBuilder::truncate(Register wide, Type type) {
  unsigned width = getWidth(type);
  if (width == 64)
    return wide;
  if (width == 1)
    return compute(Opcode::And, wide, getConstant(1));
  Register shift = getConstant(64 - width);
  return compute(Opcode::ShiftRight, compute(Opcode::ShiftLeft, wide, shift),
                 shift);
}

Register HostBuilder::getComparison(Operation *op) {
  using enum arith::CmpIPredicate;
  arith::CmpIPredicate predicate = cast<arith::CmpIOp>(op).getPredicate();
  auto isAny = [&](std::initializer_list<arith::CmpIPredicate> predicates) {
    return llvm::is_contained(predicates, predicate);
  };
  // Extending by the sign keeps the unsigned order too.
  Register left = getSigned(op->getOperand(0));
  Register right = getSigned(op->getOperand(1));
  if (isAny({sgt, sle, ugt, ule}))
    std::swap(left, right);
  Register test = compute(isAny({eq, ne})               ? Opcode::Equal
                          : isAny({slt, sle, sgt, sge}) ? Opcode::Less
                                                        : Opcode::LessUnsigned,
                          left, right);
  return isAny({ne, sle, sge, ule, uge})
             ? compute(Opcode::Xor, test, getConstant(1))
             : test;
}

Register HostBuilder::getDivisor(Operation *op, bool isSigned) {
  Value divisor = op->getOperand(1);
  emitAssert(get(divisor), op->getLoc(), "division by zero");
  return isSigned ? getSigned(divisor) : getUnsigned(divisor);
}

/// Returns the op's first result, whose high bits may need truncating.
std::optional<Register> HostBuilder::getArithmetic(Operation *op) {
  using enum Opcode;
  auto x = [&](bool isSigned) {
    return isSigned ? getSigned(op->getOperand(0))
                    : getUnsigned(op->getOperand(0));
  };
  auto plain = [&](Opcode opcode) {
    return [&, opcode](Operation *) {
      return compute(opcode, get(op->getOperand(0)), get(op->getOperand(1)));
    };
  };
  auto divide = [&](Opcode opcode, bool isSigned) {
    return [&, opcode, isSigned](Operation *) {
      Register divisor = getDivisor(op, isSigned);
      return compute(opcode, x(isSigned), divisor);
    };
  };
  auto choose = [&](Opcode less, bool takesLeast) {
    return [&, less, takesLeast](Operation *) {
      Register left = x(true), right = getSigned(op->getOperand(1));
      Register isLess = compute(less, left, right);
      return takesLeast ? select(isLess, left, right)
                        : select(isLess, right, left);
    };
  };
  return TypeSwitch<Operation *, std::optional<Register>>(op)
      .Case<arith::AddIOp, arith::AddUIExtendedOp>(plain(Add))
      .Case<arith::SubIOp>(plain(Sub))
      .Case<arith::MulIOp, arith::MulSIExtendedOp, arith::MulUIExtendedOp>(
          plain(Mul))
      .Case<arith::AndIOp>(plain(And))
      .Case<arith::OrIOp>(plain(Or))
      .Case<arith::XOrIOp>(plain(Xor))
      .Case<arith::ShLIOp>(plain(ShiftLeft))
      .Case<arith::ShRSIOp>(plain(ShiftRight))
      .Case([&](arith::ShRUIOp shift) {
        return compute(ShiftRightUnsigned, x(false), get(shift.getRhs()));
      })
      .Case<arith::DivSIOp>(divide(Div, true))
      .Case<arith::RemSIOp>(divide(Rem, true))
      .Case<arith::FloorDivSIOp>(divide(FloorDiv, true))
      .Case<arith::CeilDivSIOp>(divide(CeilDiv, true))
      .Case<arith::DivUIOp>(divide(DivUnsigned, false))
      .Case<arith::RemUIOp>(divide(RemUnsigned, false))
      .Case([&](arith::CeilDivUIOp) {
        Register right = getDivisor(op, false), left = x(false);
        Register rest = compute(RemUnsigned, left, right);
        Register carry = compute(LessUnsigned, getConstant(0), rest);
        return compute(Add, compute(DivUnsigned, left, right), carry);
      })
      .Case<arith::MinSIOp>(choose(Less, true))
      .Case<arith::MaxSIOp>(choose(Less, false))
      .Case<arith::MinUIOp>(choose(LessUnsigned, true))
      .Case<arith::MaxUIOp>(choose(LessUnsigned, false))
      .Case([&](arith::CmpIOp) { return getComparison(op); })
      .Case<arith::ExtSIOp, arith::IndexCastOp, arith::TruncIOp>(
          [&](Operation *) { return x(true); })
      .Case<arith::ExtUIOp, arith::IndexCastUIOp>(
          [&](Operation *) { return x(false); })
      .Default(std::nullopt);
}

bool HostBuilder::emitArithmetic(Operation *op) {
  if (!llvm::all_of(op->getOperandTypes(),
                    llvm::IsaPred<IntegerType, IndexType>))
    return false;
  std::optional<Register> wide = getArithmetic(op);
  if (!wide)
    return false;
  Value result = op->getResult(0);
  set(result,
      isa<arith::CmpIOp>(op) ? *wide : truncate(*wide, result.getType()));
  if (auto sum = dyn_cast<arith::AddUIExtendedOp>(op)) {
    set(sum.getOverflow(),
        compute(Opcode::LessUnsigned, get(result), get(sum.getLhs())));
  } else if (op->getNumResults() == 2) {
    bool isSigned = isa<arith::MulSIExtendedOp>(op);
    auto factors = llvm::map_to_vector(op->getOperands(), [&](Value factor) {
      return isSigned ? getSigned(factor) : getUnsigned(factor);
    });
    // An integer has 64 bits or at most 32, and then the whole product fits.
    unsigned width = getWidth(result.getType());
    Register high =
        width == 64
            ? compute(isSigned ? Opcode::MulHigh : Opcode::MulHighUnsigned,
                      factors[0], factors[1])
            : compute(Opcode::ShiftRight,
                      compute(Opcode::Mul, factors[0], factors[1]),
                      getConstant(width));
    set(op->getResult(1), truncate(high, result.getType()));
  }
  return true;
}
