//===- TargetTest.cpp - Targets that a host registers ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "uop/Target/Registry.h"

#include <gtest/gtest.h>

using namespace mlir;
using namespace mlir::uop;

static llvm::Expected<Target> describeWide(StringRef options) {
  Target target;
  if (options.getAsInteger(10, target.vectorBytes))
    return llvm::createStringError("expected a width");
  return target;
}

TEST(Target, AFamilyIsRegisteredOnceAndGetsItsOptions) {
  auto add = [](StringRef family) {
    return toString(registerTarget(family, describeWide));
  };
  EXPECT_EQ(add("wide"), "");
  EXPECT_EQ(add("wide"), "there is already a target called 'wide'");
  EXPECT_EQ(add("cuda"), "there is already a target called 'cuda'");
  EXPECT_EQ(add("a:b"), "'a:b' cannot name a family of targets");
  EXPECT_EQ(add(""), "'' cannot name a family of targets");

  Target target = llvm::cantFail(Target::parse("wide:128"));
  EXPECT_EQ(target.name, "wide:128");
  EXPECT_EQ(target.vectorBytes, 128);
  EXPECT_EQ(toString(Target::parse("wide").takeError()), "expected a width");
}
