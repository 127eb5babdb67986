//===- ArrayTest.cpp - Tests of host arrays -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Runtime/Array.h"

#include "llvm/ADT/STLExtras.h"

#include <gtest/gtest.h>

using namespace uoprt;

using enum ElementType;

/// Returns an array of two rows.
static Array makeArray(ElementType type,
                       llvm::ArrayRef<const char *> literals) {
  Array array({type, {2, static_cast<int64_t>(literals.size() / 2)}});
  for (auto [index, literal] : llvm::enumerate(literals))
    array.setBits(index,
                  llvm::cantFail(Array::parseScalar(literal, type)).getBits(0));
  return array;
}

static std::string getDifference(ElementType type,
                                 llvm::ArrayRef<const char *> actual,
                                 llvm::ArrayRef<const char *> expected) {
  return llvm::toString(
      compare(makeArray(type, actual), makeArray(type, expected)));
}

TEST(Array, IntegersCompareExactly) {
  EXPECT_EQ(
      getDifference(I64, {"1", "2", "-9007199254740993", "5"},
                    {"1", "2", "-9007199254740992", "4"}),
      "element [1, 0] is -9007199254740993, but should be -9007199254740992");
}

TEST(Array, FloatsCompareWithinTheirPrecision) {
  EXPECT_EQ(getDifference(F32, {"100.001", "1e-4"}, {"100", "0"}), "");
  EXPECT_NE(getDifference(F32, {"100.01", "0"}, {"100", "0"}), "");
  EXPECT_NE(getDifference(F32, {"2e-20", "0"}, {"1e-20", "0"}), "");
  EXPECT_EQ(getDifference(BF16, {"101", "0"}, {"100", "0"}), "");
  EXPECT_NE(getDifference(BF16, {"104", "0"}, {"100", "0"}), "");
}

TEST(Array, SpecialValuesCompareExactly) {
  EXPECT_EQ(getDifference(F16, {"-nan", "inf"}, {"nan", "inf"}), "");
  EXPECT_NE(getDifference(F16, {"1", "65504"}, {"1", "inf"}), "");
  EXPECT_NE(getDifference(F16, {"nan", "1"}, {"1", "1"}), "");
  EXPECT_NE(getDifference(F16, {"2", "inf"}, {"1", "inf"}), "");
}

TEST(Array, LiteralsMustFitTheirType) {
  auto parses = [](const char *text, ElementType type) {
    return !llvm::errorToBool(Array::parseScalar(text, type).takeError());
  };
  EXPECT_TRUE(parses("255", I8) && parses("-128", I8) && parses("true", I1));
  EXPECT_FALSE(parses("256", I8) || parses("-129", I8) || parses("2", I1));
  EXPECT_FALSE(parses("1.5", I32) || parses("", F32) || parses("1x", F32));
}

TEST(Array, RandomFloatsCoverTheirRange) {
  for (ElementType type : {E4M3, E5M2, F16, BF16, F32, F64}) {
    Array array = Array::getRandom({type, {4096}}, /*seed=*/1);
    std::vector<double> values;
    for (size_t index = 0; index != 4096; ++index)
      values.push_back(array.getNumber(index));
    auto [least, most] = std::ranges::minmax(values);
    EXPECT_TRUE(least >= -1 && least < -0.8 && most > 0.8 && most < 1);
    EXPECT_NE(array.bytes, Array::getRandom(array.type, /*seed=*/2).bytes);
  }
}
