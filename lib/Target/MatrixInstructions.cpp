//===- MatrixInstructions.cpp - The matrix-unit table ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MatrixInstructions.h"

#include "mlir/IR/Builders.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::uop;

int64_t FragmentLayout::getNumElements() const {
  int64_t count = 1;
  for (const FragmentDigit &digit : element)
    count *= digit.extent;
  return count;
}

std::array<int64_t, 2> FragmentLayout::getCoordinates(int64_t laneId,
                                                      int64_t index) const {
  std::array<int64_t, 2> coordinates = {0, 0};
  auto addDigits = [&](ArrayRef<FragmentDigit> digits, int64_t number) {
    for (const FragmentDigit &digit : digits) {
      coordinates[digit.dim] += number % digit.extent * digit.stride;
      number /= digit.extent;
    }
  };
  addDigits(lane, laneId);
  addDigits(element, index);
  return coordinates;
}

Type uop::getElementType(MatrixType type, MLIRContext *context) {
  switch (type) {
  case MatrixType::F16:
    return Float16Type::get(context);
  case MatrixType::BF16:
    return BFloat16Type::get(context);
  case MatrixType::TF32:
  case MatrixType::F32:
    return Float32Type::get(context);
  case MatrixType::E4M3:
    return Float8E4M3FNType::get(context);
  case MatrixType::E5M2:
    return Float8E5M2Type::get(context);
  }
  llvm_unreachable("unknown matrix type");
}

StringRef uop::getName(MatrixType type) {
  static constexpr StringLiteral names[] = {"f16", "bf16", "tf32",
                                            "f32", "e4m3", "e5m2"};
  return names[static_cast<int>(type)];
}

/// Describes `mma.sync.m16n8kK`. A register holds `packed` consecutive values
/// of k, and four neighbouring lanes hold consecutive registers of one row.
static MatrixInstruction describeMmaSync(int64_t k, int64_t packed,
                                         MatrixType input,
                                         MatrixType accumulator) {
  MatrixInstruction mma = {
      .name = llvm::formatv("mma_m16n8k{0}_{1}_{2}", k, getName(input),
                            getName(accumulator)),
      .m = 16,
      .n = 8,
      .k = k,
      .lanes = 32,
      .input = input,
      .accumulator = accumulator,
      .a = {.lane = {{4, 1, packed}, {8, 0, 1}},
            .element = {{packed, 1, 1},
                        {2, 0, 8},
                        {k / (4 * packed), 1, 4 * packed}}},
      .b = {.lane = {{4, 0, packed}, {8, 1, 1}},
            .element = {{packed, 0, 1}, {k / (4 * packed), 0, 4 * packed}}},
      .c = {.lane = {{4, 1, 2}, {8, 0, 1}}, .element = {{2, 1, 1}, {2, 0, 8}}}};
  for (FragmentLayout *layout : {&mma.a, &mma.b})
    llvm::erase_if(layout->element,
                   [](FragmentDigit digit) { return digit.extent == 1; });
  return mma;
}

ArrayRef<CudaMatrixRow> uop::getCudaMatrixRows() {
  using enum MatrixType;
  static const CudaMatrixRow rows[] = {{89, describeMmaSync(32, 4, E4M3, F32)},
                                       {89, describeMmaSync(32, 4, E5M2, F32)},
                                       {80, describeMmaSync(16, 2, F16, F32)},
                                       {80, describeMmaSync(16, 2, F16, F16)},
                                       {80, describeMmaSync(16, 2, BF16, F32)},
                                       {80, describeMmaSync(8, 1, TF32, F32)},
                                       {75, describeMmaSync(8, 2, F16, F32)},
                                       {75, describeMmaSync(8, 2, F16, F16)}};
  return rows;
}

const MatrixInstruction *uop::lookupMatrixInstruction(StringRef name) {
  for (const CudaMatrixRow &row : getCudaMatrixRows())
    if (row.instruction.name == name)
      return &row.instruction;
  return nullptr;
}
