//===- Encodings.cpp - Takes #uop.aosoa off tensors -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Only a caller can see a tensor's layout. So the encoding becomes a mark on
// arguments and results, which `layOutSites` obeys once they are buffers.
//
//===----------------------------------------------------------------------===//

#include "Decompose.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "uop/Dialect/UOp/IR/Signature.h"
#include "uop/Dialect/UOp/IR/UOp.h"

using namespace mlir;
using namespace mlir::uop;

static AosoaAttr getAosoa(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor ? dyn_cast_if_present<AosoaAttr>(tensor.getEncoding())
                : AosoaAttr();
}

bool uop::isAosoa(Type type) { return static_cast<bool>(getAosoa(type)); }

static RankedTensorType getPlainType(Type type) {
  auto tensor = cast<RankedTensorType>(type);
  return RankedTensorType::get(tensor.getShape(), tensor.getElementType());
}

/// Calls `mark` for those of `types` that are not in row-major order.
static LogicalResult markTypes(Location loc, StringRef noun, TypeRange types,
                               function_ref<void(unsigned, AosoaAttr)> mark) {
  for (auto [index, type] : llvm::enumerate(types)) {
    AosoaAttr layout = getAosoa(type);
    if (layout && cast<ShapedType>(type).getRank() == 0)
      return emitError(loc) << noun << " " << index << " has type " << type
                            << ", but no dimension for the sites";
    if (layout && layout.getLanes() != 1)
      mark(index, layout);
  }
  return success();
}

LogicalResult uop::stripAosoa(ModuleOp module) {
  for (auto function : module.getOps<func::FuncOp>())
    if (function.isPublic() &&
        (failed(markTypes(function.getLoc(), "argument",
                          function.getArgumentTypes(),
                          [&](unsigned index, AosoaAttr layout) {
                            function.setArgAttr(index, kAosoaAttrName, layout);
                          })) ||
         failed(
             markTypes(function.getLoc(), "result", function.getResultTypes(),
                       [&](unsigned index, AosoaAttr layout) {
                         function.setResultAttr(index, kAosoaAttrName, layout);
                       }))))
      return failure();

  AttrTypeReplacer replacer;
  replacer.addReplacement([](Type type) -> std::optional<Type> {
    return isAosoa(type) ? getPlainType(type) : std::optional<Type>();
  });
  // The replacer does not look at the types of these.
  replacer.addReplacement([](ElementsAttr value) -> std::optional<Attribute> {
    if (!isAosoa(value.getType()))
      return std::nullopt;
    RankedTensorType type = getPlainType(value.getType());
    if (auto dense = dyn_cast<DenseElementsAttr>(value))
      return dense.reshape(type);
    if (auto resource = dyn_cast<DenseResourceElementsAttr>(value))
      return DenseResourceElementsAttr::get(type, resource.getRawHandle());
    return std::nullopt;
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
  return success();
}
