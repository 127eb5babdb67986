//===- NpyFuzzer.cpp - Fuzzes the reader of .npy files --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The first two bytes choose the expected type and rank.
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"

#include "uop/Runtime/Npy.h"

using namespace llvm;
using namespace uoprt;

void uop_fuzz::tryInput(StringRef input) {
  if (input.size() < 2)
    return;
  ValueType type;
  type.element = static_cast<ElementType>(
      input.bytes_begin()[0] % (to_underlying(ElementType::Last) + 1));
  type.shape.assign(input.bytes_begin()[1] % 6, {Opcode::Symbol, 0, {}});
  std::optional<Array> array =
      expectedToOptional(readNpy(input.drop_front(2), type));
  if (!array)
    return;
  std::optional<Array> again = expectedToOptional(
      readNpy(capture([&](raw_ostream &os) { writeNpy(*array, os); }), type));
  require(again && again->type.shape == array->type.shape &&
              again->bytes == array->bytes,
          "the array changes when it is saved");
}
