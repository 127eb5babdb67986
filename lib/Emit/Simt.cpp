//===- Simt.cpp - Barriers, fences, atomics and warp ops ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GpuPrinter.h"

#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::uop;

using llvm::formatv;

/// A value goes from lane to lane a word at a time.
Expr GpuPrinter::getShuffle(ShuffleOp op) {
  bool isXor = op.getKind() == ShuffleKind::Xor;
  Type type = op.getType();
  bool isWide = getByteWidth(type) == 8;
  bool isReal = isa<FloatType>(type) && !isHeldAsBits(type);
  Type bits = IntegerType::get(op.getContext(), isWide ? 64 : 32);
  auto shuffle = [&](const Expr &word) {
    return makeCast(getTypeName(bits),
                    {spell(isXor ? gpu.shuffleXor : gpu.shuffleIndexed,
                           makeCast("unsigned", word).text, "mask")});
  };
  Expr x = isReal ? getBitcast(bits, {"x"}) : Expr("x"), moved = shuffle(x);
  if (isWide)
    moved = makeBinary(
        moved, "|",
        makeBinary(shuffle(makeBinary(x, ">>", {"32"})), "<<", {"32"}));
  std::string name = getTypeName(type);
  return callHelper((isXor ? "shuffle_xor_" : "shuffle_") + name, name,
                    name + " x, unsigned mask",
                    "return " +
                        (isReal ? getBitcast(type, moved) : moved).text + ";",
                    {get(op.getValue()), get(op.getMask())});
}

/// Returns the place of `kind` among a language's verbs.
static unsigned getVerb(AtomicKind kind) {
  switch (kind) {
  case AtomicKind::Add:
  case AtomicKind::Sub:
    return 0;
  case AtomicKind::MinSI:
  case AtomicKind::MinUI:
    return 1;
  case AtomicKind::MaxSI:
  case AtomicKind::MaxUI:
    return 2;
  case AtomicKind::And:
    return 3;
  case AtomicKind::Or:
    return 4;
  case AtomicKind::Xor:
    return 5;
  case AtomicKind::Exchange:
  case AtomicKind::CompareAndSwap:
    return 6;
  }
  llvm_unreachable("unknown atomic");
}

/// `arguments` are a pointer, the operand and, for a swap, the value expected.
Expr GpuPrinter::callAtomic(AtomicKind kind, Type type, Space space,
                            ArrayRef<Expr> arguments) {
  const AtomicSpellings &atomics = gpu.atomics;
  StringRef qualifier = spellings.spaces[llvm::to_underlying(space)];
  const char *width = atomics.widths[getByteWidth(type) == 8];
  bool isSigned = kind == AtomicKind::MinSI || kind == AtomicKind::MaxSI;
  std::string name = getTypeName(type);
  std::string operand =
      isSigned ? getIntegerName(type, /*isSigned=*/true) : name;
  std::string element = spell(atomics.element, operand);
  std::string pointer =
      element == name ? "p" : formatv("({0}{1} *)p", qualifier, element).str();
  std::string parameters =
      formatv("{0}{1} *p, {2} x", qualifier, name, operand);

  std::string body;
  if (kind == AtomicKind::CompareAndSwap) {
    parameters += ", " + name + " expected";
    body = spell(atomics.compareAndSwap, name, pointer, width);
  } else if (isa<FloatType>(type) && !atomics.addsFloats) {
    Type bits =
        IntegerType::get(type.getContext(), type.getIntOrFloatBitWidth());
    Expr old = getBitcast(type, {"old"});
    Expr swap =
        callAtomic(AtomicKind::CompareAndSwap, bits, space,
                   {makeCast(qualifier.str() + getTypeName(bits) + " *", {"p"}),
                    getBitcast(bits, makeBinary(old, "+", {"x"})),
                    {"old"}});
    body = formatv("{0} old = 0, seen;\nwhile ((seen = {1}) != old)\n  old = "
                   "seen;\nreturn {2};",
                   getTypeName(bits), swap.text, old.text);
  } else {
    // Not every language subtracts in every width.
    body = kind == AtomicKind::Sub ? "x = 0 - x;\nreturn " : "return ";
    body +=
        spell(atomics.update, atomics.verbs[getVerb(kind)], pointer, width) +
        ";";
  }
  return callHelper(formatv("atomic_{0}_{1}_{2}", stringifyEnum(kind),
                            stringifyEnum(space), name)
                        .str(),
                    name, parameters, body, arguments);
}

void GpuPrinter::printAtomic(AtomicOp op) {
  Space space = getSpace(op.getBuffer().getType());
  Expr pointer = getPointer(op.getBuffer(), op.getMap(), op.getIndices());
  // An atomic is coherent whatever its pointer says.
  if (StringRef plain = spellings.spaces[llvm::to_underlying(space)];
      plain != getSpaceQualifier(op.getBuffer()))
    pointer = makeCast(plain.str() + getTypeName(op.getType()) + " *", pointer);
  SmallVector<Expr> arguments = {pointer, get(op.getValue())};
  if (op.getExpected())
    arguments.push_back(get(op.getExpected()));
  Expr call = callAtomic(op.getKind(), op.getType(), space, arguments);
  if (op->use_empty())
    return printEffect(call.text);
  flushLoads();
  declare(op, call);
}

bool GpuPrinter::printSimtOp(Operation *operation) {
  bool printed = true;
  TypeSwitch<Operation *>(operation)
      .Case([&](BarrierOp) { printEffect(gpu.barrier); })
      .Case([&](WarpBarrierOp) { printEffect(gpu.warpBarrier); })
      .Case([&](FenceOp op) {
        printEffect(op.getScope() == FenceScope::Block ? gpu.blockFence
                                                       : gpu.deviceFence);
      })
      .Case([&](AtomicOp op) { printAtomic(op); })
      .Case([&](ShuffleOp op) {
        printed = op.getKind() == ShuffleKind::Xor ||
                  op.getKind() == ShuffleKind::Indexed;
        if (printed)
          declare(op, getShuffle(op));
      })
      .Case([&](BallotOp op) {
        declare(op, {spell(gpu.ballot, get(op.getCondition()).text,
                           target.warpSize)});
      })
      .Default([&](Operation *) { printed = false; });
  return printed;
}
