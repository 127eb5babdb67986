//===- Signs.cpp - Makes integers signless --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Prepare.h"

#include "uop/Dialect/UOp/IR/Signature.h"

#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::uop;

void uop::dropSigns(func::FuncOp function) {
  MLIRContext *context = function.getContext();
  auto isUnsigned = [](Type type) {
    return getElementTypeOrSelf(type).isUnsignedInteger();
  };
  for (auto [index, type] : llvm::enumerate(function.getArgumentTypes()))
    if (isUnsigned(type))
      function.setArgAttr(index, kUnsignedAttrName, UnitAttr::get(context));
  for (auto [index, type] : llvm::enumerate(function.getResultTypes()))
    if (isUnsigned(type))
      function.setResultAttr(index, kUnsignedAttrName, UnitAttr::get(context));

  // The casts that this leaves between equal types fold away.
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](IntegerType type) {
    return IntegerType::get(context, type.getWidth());
  });
  replacer.addReplacement([&](DenseIntElementsAttr dense) {
    return std::pair<Attribute, WalkResult>(
        dense.bitcast(replacer.replace(dense.getElementType())),
        WalkResult::skip());
  });
  replacer.addReplacement([&](DenseResourceElementsAttr resource) {
    auto type = cast<ShapedType>(replacer.replace(resource.getType()));
    return std::pair<Attribute, WalkResult>(
        DenseResourceElementsAttr::get(type, resource.getRawHandle()),
        WalkResult::skip());
  });
  replacer.recursivelyReplaceElementsIn(function, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}
