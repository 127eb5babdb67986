//===- SetTarget.cpp - The uop-set-target pass ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PassDetail.h"

namespace mlir::uop {
#define GEN_PASS_DEF_SETTARGETPASS
#include "uop/Dialect/UOp/Transforms/Passes.h.inc"
} // namespace mlir::uop

using namespace mlir;
using namespace mlir::uop;

namespace {
struct SetTarget : uop::impl::SetTargetPassBase<SetTarget> {
  using Base::Base;

  void runOnOperation() override {
    if (!target.empty())
      getOperation()->setAttr(UOpDialect::kTargetAttrName,
                              StringAttr::get(&getContext(), target));
    if (failed(Target::of(getOperation())))
      signalPassFailure();
  }
};
} // namespace
