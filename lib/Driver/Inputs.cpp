//===- Inputs.cpp - Inputs from the command line --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Driver/Runner.h"
#include "uop/Runtime/Npy.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::uop;

using uoprt::Array;

/// No vector or tile divides it.
static constexpr unsigned kDefaultDim = 67;

static llvm::Expected<Array> readInput(StringRef spec,
                                       const uoprt::ValueType &type) {
  if (type.shape.empty() && !spec.ends_with(".npy") &&
      !llvm::sys::fs::exists(spec))
    return Array::parseScalar(spec, type.element);
  auto file = llvm::MemoryBuffer::getFile(spec, /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false);
  llvm::Expected<Array> array = file
                                    ? uoprt::readNpy((*file)->getBuffer(), type)
                                    : llvm::errorCodeToError(file.getError());
  if (!array)
    return llvm::createFileError(spec, array.takeError());
  return array;
}

static llvm::Error fail(const char *format, const auto &...values) {
  return llvm::createStringError(llvm::formatv(format, values...));
}

llvm::Expected<std::vector<Array>>
uop::readInputs(const uoprt::Program &program, ArrayRef<std::string> specs) {
  std::vector<Array> inputs;
  for (auto [position, spec, type] : llvm::enumerate(specs, program.inputs))
    if (llvm::Error error =
            readInput(spec, type).moveInto(inputs.emplace_back()))
      return fail("input {0}: {1}", position, toString(std::move(error)));
  return inputs;
}

llvm::Expected<std::vector<Array>>
uop::getRandomInputs(const uoprt::Program &program, ArrayRef<unsigned> dims) {
  SetVector<int64_t> order;
  for (const uoprt::ValueType &type : program.inputs)
    for (const uoprt::Extent &extent : type.shape)
      if (extent.opcode == uoprt::Opcode::Symbol)
        order.insert(extent.value);
  if (dims.size() != order.size() && dims.size() > (order.empty() ? 0 : 1))
    return fail("the inputs ({0}) have {1} dynamic sizes, but --dims gives {2}",
                llvm::join(llvm::map_range(program.inputs,
                                           std::mem_fn(&uoprt::ValueType::str)),
                           ", "),
                order.size(), dims.size());
  std::vector<std::optional<int64_t>> symbols(program.numSymbols);
  for (auto [position, symbol] : llvm::enumerate(order))
    symbols[symbol] = dims.empty() ? kDefaultDim : dims[position % dims.size()];

  std::vector<Array> inputs;
  for (auto [position, type] : llvm::enumerate(program.inputs)) {
    std::optional<uoprt::ArrayType> known = type.evaluate(symbols);
    if (!known || !known->isAddressable())
      return fail("cannot make a random {0} for input {1}; give other --dims, "
                  "or --input",
                  type.str(), position);
    inputs.push_back(Array::getRandom(*known, /*seed=*/position));
  }
  return inputs;
}
