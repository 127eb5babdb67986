//===- Unit.cpp - Where a program's data go -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Unit.h"

using namespace llvm;
using namespace uoprt;
using namespace uoprt::standalone;

void standalone::visitParts(const Extent &extent,
                            function_ref<void(const Extent &)> visit) {
  visit(extent);
  for (const Extent &operand : extent.operands)
    visitParts(operand, visit);
}

/// Returns the symbols that may depend on what host code reads.
static DenseSet<int64_t> findDataSymbols(const Program &program) {
  // A register that is written twice depends on the way that the code takes.
  DenseSet<int64_t> written, registers, symbols;
  for (const Instruction &instruction : program.code)
    if (program.getOperandKinds(instruction).starts_with("R") &&
        (!written.insert(instruction.operands[0]).second ||
         instruction.opcode == Opcode::Read))
      registers.insert(instruction.operands[0]);
  // Any other is written before it is read, so one pass finds the rest.
  for (const Instruction &instruction : program.code) {
    std::string kinds = program.getOperandKinds(instruction);
    bool depends = false;
    for (auto [kind, operand] : zip_equal(kinds, instruction.operands))
      depends |= (kind == 'r' && registers.contains(operand)) ||
                 (kind == 'y' && symbols.contains(operand));
    if (depends && kinds.starts_with("R"))
      registers.insert(instruction.operands[0]);
    else if (depends && instruction.opcode == Opcode::Define)
      symbols.insert(instruction.operands[0]);
  }
  return symbols;
}

Unit::Unit(const Program &program, const StandaloneOptions &options,
           const Platform &platform)
    : program(program), options(options), platform(platform) {
  for (const ValueType &type : program.inputs)
    for (const Extent &extent : type.shape)
      if (extent.opcode == Opcode::Symbol && !is_contained(sizes, extent.value))
        sizes.push_back(extent.value);
  for (const Array &constant : program.constants) {
    weights.resize(alignTo(weights.size(), platform.isGpu() ? kAlignment : 64));
    constantOffsets.push_back(std::ssize(weights));
    weights.append(constant.bytes.begin(), constant.bytes.end());
  }

  auto take = [&](size_t bytes) {
    return std::exchange(lastingBytes,
                         alignTo(lastingBytes + bytes, kAlignment));
  };
  for (const Message &check : program.checks)
    numFailureValues = std::max<int64_t>(numFailureValues, check.numValues);
  take(sizeof(int32_t));
  take(numFailureValues * sizeof(int64_t));
  for (auto [position, instruction] : enumerate(program.code)) {
    const auto &[opcode, operands] = instruction;
    readsData |= opcode == Opcode::Read;
    if (opcode == Opcode::Once)
      onceNumbers.try_emplace(position, onceNumbers.size());
    if (opcode != Opcode::Keep)
      continue;
    ArrayType type{static_cast<ElementType>(operands[1]), {}};
    for (uint32_t operand : drop_begin(operands, 2))
      type.shape.push_back(program.registers[operand]);
    keptOffsets[position] = take(type.getNumBytes());
  }
  if (readsData)
    dataSymbols = findDataSymbols(program);
  weightsOffset = take(platform.isGpu() ? weights.size() : 0);
}

bool Unit::dependsOnData(const ValueType &type) const {
  bool depends = false;
  for (const Extent &extent : type.shape)
    visitParts(extent, [&](const Extent &part) {
      depends |=
          part.opcode == Opcode::Symbol && dataSymbols.contains(part.value);
    });
  return depends;
}
