//===- DialectFuzzer.cpp - Fuzzes the dialect's parser and verifiers ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IrFuzzer.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Parser/Parser.h"
#include "uop/Dialect/UOp/IR/UOp.h"

using namespace mlir;

void uop_fuzz::loadDialects(MLIRContext &context) {
  context.loadDialect<uop::UOpDialect, func::FuncDialect, math::MathDialect,
                      memref::MemRefDialect, scf::SCFDialect,
                      vector::VectorDialect>();
}

void uop_fuzz::tryModule(ModuleOp module, StringRef,
                         const std::string &problem) {
  for (bool isGeneric : {false, true}) {
    std::string text = capture([&](raw_ostream &os) {
      module->print(os, OpPrintingFlags().printGenericOpForm(isGeneric));
    });
    // Upstream cannot read this number back in an affine map.
    if (isGeneric && StringRef(text).contains("9223372036854775808"))
      return;
    require(bool(parseSourceString<ModuleOp>(text, module.getContext())),
            "what is printed does not parse: " + problem + "\n" + text);
  }
}
